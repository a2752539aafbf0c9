//! Each limit at its value and one past it (L1), and the budget (L2). These tests count steps.

use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::{self, Fault, Limit, Nimber, Outcome, Play, Settings, default_budget};
use crate::internal_tests::support::{land, one_thread, options, random_game, unlimited};
use crate::internal_tests::table::{Table, compressed, seal, verdict};
use fastrand::Rng;

fn within(budget: u64, bytes: &[u8]) -> Result<u64, Fault> {
    let result = checker::check(
        bytes,
        &Settings {
            budget: Some(budget),
            ..one_thread()
        },
    );
    result
        .map(|verified| verified.steps())
        .map_err(|failure| failure.fault)
}

fn normal(position: &str, result: Outcome, lines: &[&str]) -> Table {
    let table = Table::new("normal, 0 spots, second player wins", None, lines);
    table.edited(|table| (table.claim.position, table.claim.result) = (position.into(), result))
}

fn misere(position: &str, result: Outcome, small: u32) -> Table {
    normal(position, result, &[])
        .edited(|table| (table.claim.play, table.small) = (Play::Misere, Some(small)))
}

/// A list of the nim heaps up to this depth.
fn chain(depth: u32) -> Table {
    let lines = (0..=depth)
        .map(|heap| (0..heap).fold("=".to_string(), |line, option| format!("{line} {option}")))
        .collect();
    Table {
        lines,
        ..misere("!", Outcome::First, 0)
    }
}

#[test]
fn lives() {
    let twice = |land: &str| normal(&format!("{land}+{land}"), Outcome::Second, &[]).verdict();
    for (at, past) in [
        ("0*1000", "0*1000.2"),
        ("0*999.12", "0*999.11"),
        ("0*999.1A|A", "0*999.1AB|AB"),
        ("0*500|0*500", "0*500|0*501"),
    ] {
        assert_eq!(
            (twice(at), twice(past)),
            (Ok(()), Err(Fault::Limit(Limit::Lives))),
            "{at}"
        );
    }
    assert_eq!(
        twice("0*99999999999999999999"),
        Err(Fault::Limit(Limit::Lives))
    );
}

#[test]
fn moves() {
    // Boundaries of 1448, 43, 9, 4 and 3 corners have 1,047,628 + 903 + 36 + 6 + 3 = 2^20 pairs.
    let twos = |count| "2".repeat(count);
    let at = format!("{}A|A{}B|B{}C|C22D|D22", twos(1447), twos(41), twos(7));
    let first_move = |text: &str| land(text).any_option(&unlimited(), &mut |_| Ok(true));
    assert_eq!(first_move(&at), Ok(true));
    assert_eq!(
        first_move(&at.replace("|D22", "|D2E|E2")),
        Err(Fault::Limit(Limit::Moves))
    );
    assert_eq!(
        first_move(&["1"; 200].join(".")),
        Err(Fault::Limit(Limit::Moves))
    );
}

#[test]
fn the_count_of_moves_is_exact_without_letters_and_else_no_less() {
    for land in (0..6).flat_map(|seed| random_game("0*7", &mut Rng::with_seed(seed))) {
        let names = |spots: Vec<_>| {
            spots.iter().enumerate().any(|(i, &a)| {
                spots[..i]
                    .iter()
                    .any(|&b| checker::game::sprouts::Spot::is(a, b))
            })
        };
        let (counted, made) = (land.count_moves(), options(&land).len());
        assert!(
            counted == made
                || counted > made && land.regions().any(|region| names(region.spots.to_vec()))
        );
    }
}

#[test]
fn nimbers() {
    let claimed = |n| Outcome::Nimber(Nimber(n));
    let past = Err(Fault::Limit(Limit::Nimber));
    assert_eq!(
        normal("!", Outcome::Second, &["22 255"]).verdict(),
        Err(Fault::ValueNotReached(Nimber(1)))
    );
    assert_eq!(normal("!", Outcome::Second, &["22 256"]).verdict(), past);
    assert_eq!(
        normal("!", Outcome::Second, &["22 99999999999999999999"]).verdict(),
        past
    );
    assert_eq!(
        (
            normal("!", claimed(255), &[]).verdict(),
            normal("!", claimed(256), &[]).verdict()
        ),
        (Err(Fault::Unproved), past.clone())
    );
    assert_eq!(
        (
            misere("!", claimed(255), 0).verdict(),
            misere("!", claimed(256), 0).verdict()
        ),
        (Err(Fault::UnprovedInMisere), past)
    );
}

#[test]
fn block_bytes() {
    let start = normal("!", Outcome::Second, &[]).start();
    let of_length = |length: usize| {
        verdict(&seal(
            &start,
            &[&[b"\0", &vec![b'x'; length - 2][..], b"\n"].concat()],
            compressed,
        ))
    };
    assert_eq!(of_length(1 << 20), Err(Fault::NotARow));
    assert_eq!(
        of_length((1 << 20) + 1),
        Err(Fault::Limit(Limit::BlockBytes))
    );
    assert_eq!(of_length(3 << 20), Err(Fault::Limit(Limit::BlockBytes)));
}

#[test]
fn small_lives_depth_and_parts() {
    assert_eq!(misere("0", Outcome::First, 18).verdict(), Ok(()));
    assert_eq!(
        misere("0", Outcome::First, 19).verdict(),
        Err(Fault::Limit(Limit::SmallLives))
    );
    assert_eq!(verdict(&chain(255).compressed()), Ok(()));
    assert_eq!(
        verdict(&chain(256).compressed()),
        Err(Fault::Limit(Limit::Depth))
    );
    let heaps = |count| vec!["2222"; count].join("+");
    assert_eq!(misere(&heaps(32), Outcome::Second, 4).verdict(), Ok(()));
    assert_eq!(
        misere(&heaps(33), Outcome::First, 4).verdict(),
        Err(Fault::Limit(Limit::Parts))
    );
    assert_eq!(
        misere(&format!("{}+0*2", heaps(32)), Outcome::First, 4).verdict(),
        Err(Fault::Limit(Limit::Parts))
    );
}

#[test]
fn the_budget_is_exact() {
    let mut counts = String::new();
    for name in [
        "normal-6",
        "normal-sum",
        "misere-7",
        "misere-sum",
        "torus-2",
        "brussels-torus-3",
    ] {
        let bytes = Table::fixed(name).bytes();
        let steps = within(u64::MAX, &bytes).unwrap();
        assert_eq!(
            (within(steps, &bytes), within(steps - 1, &bytes)),
            (Ok(steps), Err(Fault::Budget))
        );
        counts += &format!("{name} {steps}\n");
    }
    for (name, table) in hostile()
        .into_iter()
        .filter(|(name, _)| name.starts_with("sameness") && name.ends_with("normal"))
    {
        let [one, other] = [0, 1].map(|row| land(table.lines[row].split(' ').next().unwrap()));
        let steps = Steps::new(10_000_000);
        counts += &format!("{name} {:?} {}\n", one.same(&other, &steps), steps.spent());
    }
    let long = format!("{}.{}", "12".repeat(40), ["1a1a"; 20].join("."));
    let steps = Steps::new(u64::MAX);
    let lands = checker::game::sprouts::Land::read(&format!("{long}+{long}"), &steps).unwrap();
    counts += &format!(
        "long {:?} {}\n",
        lands[0].same(&lands[1], &steps),
        steps.spent()
    );
    counts += &format!(
        "many regions {}\n",
        land("1A|AB|BC|CD|DE|EF|FG|GH|H1").weight()
    );
    let steps = Steps::new(u64::MAX);
    checker::game::brussels::Land::read("4*3", &steps).unwrap();
    counts += &format!("three crosses {}\n", steps.spent());
    // A change here changes which files pass within a budget.
    insta::assert_snapshot!(counts);
    assert_eq!(
        (default_budget(0), default_budget(1000)),
        (1_500_000_000, 1_900_000_000)
    );
}

#[test]
fn the_deepest_match_fits_the_stack() {
    let land = ["2"; 3000].join(".");
    assert_eq!(
        normal(&format!("{land}+{land}"), Outcome::Second, &[]).verdict(),
        Ok(())
    );
}

/// Each of `tests/data/hostile` as a table of normal play, and as a claim of misère play.
fn hostile() -> Vec<(String, Table)> {
    let mut cases = Vec::new();
    for entry in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/hostile")).unwrap()
    {
        let path = entry.unwrap().path();
        let (name, text) = (
            path.file_stem().unwrap().to_string_lossy(),
            std::fs::read_to_string(&path).unwrap(),
        );
        // The chain of regions leaves its letter A open, which would end the check at once.
        let text = if name.contains("chain") {
            text.replace("|AB 0", "|AB|A2 0")
        } else {
            text
        };
        let lines = Vec::from_iter(text.lines().skip(1));
        let position = lines[lines.len() - 1].split(' ').next().unwrap();
        cases.push((
            format!("{name}-normal"),
            normal(position, Outcome::First, &lines),
        ));
        cases.push((
            format!("{name}-misere"),
            misere(position, Outcome::First, 18),
        ));
    }
    cases.sort_by(|a, b| a.0.cmp(&b.0));
    cases
}

/// Files of at most 4 KB that are made to take the most memory or time.
fn bombs() -> Vec<(String, Vec<u8>)> {
    let empty = normal("!", Outcome::Second, &[]);
    let repeated = |table: &Table, first: &str, blocks| {
        let content = [
            b"\0",
            first.as_bytes(),
            b"\n",
            &[first.len().min(255) as u8, b'\n'].repeat(500_000),
        ]
        .concat();
        seal(&table.start(), &vec![&content[..]; blocks], compressed)
    };
    let many_lands = ["22"; 340_000].join("+");
    let heaps = Table {
        lines: [
            chain(40).lines,
            vec![format!(
                "!{}",
                (9..41).map(|n| format!(" {n}")).collect::<String>()
            )],
        ]
        .concat(),
        ..chain(0)
    };
    let chiral = |last| format!("{}.12A.{last}|AB", ["1a1a"; 12].join("."));
    // Each of 40 boundaries matches in both directions, and then the last region fails.
    let symmetric = ["222"; 40].join(".");
    let two_ways_each = format!("{symmetric}.AB@-1|12A.12B+{symmetric}.AB@-1|12A.21B");
    let crosses = |position: &str, lines: &[&str]| {
        Table::new(
            &format!("brussels, normal, position {position}, first player wins"),
            None,
            lines,
        )
        .compressed()
    };
    let bombs = [
        ("many-rows", repeated(&empty, "22 1", 3)),
        (
            "many-long-rows",
            repeated(&empty, &format!("{} 0", ["2"; 127].join(".")), 3),
        ),
        ("many-forms", repeated(&chain(0), "=", 3)),
        (
            "many-numbers",
            repeated(&chain(0), &format!("={}", " 0".repeat(127)), 3),
        ),
        (
            "many-blocks",
            seal(&empty.start(), &[&b""[..]; 1300], compressed),
        ),
        (
            "many-lands",
            normal("!", Outcome::Second, &[&format!("{many_lands} 0")]).compressed(),
        ),
        (
            "many-large-lands",
            Table {
                lines: vec![many_lands],
                ..chain(0)
            }
            .compressed(),
        ),
        ("many-heaps", heaps.compressed()),
        (
            "many-matches",
            normal(
                &format!("{}+{}", chiral("12B"), chiral("21B")),
                Outcome::Second,
                &[],
            )
            .compressed(),
        ),
        (
            "many-spots",
            normal("0*1000", Outcome::First, &["0*999.2 0"]).compressed(),
        ),
        (
            "many-moves",
            normal(&format!("{0}A|{0}A2", "1.".repeat(13)), Outcome::First, &[]).compressed(),
        ),
        (
            "long-boundary",
            normal(&"2".repeat(1400), Outcome::First, &[]).compressed(),
        ),
        (
            "small-tree",
            misere("0*6+0*6+0*6", Outcome::First, 18).compressed(),
        ),
        (
            "many-handles",
            misere("0*6@63", Outcome::First, 18).compressed(),
        ),
        (
            "many-crosscaps",
            misere("0*6@-63", Outcome::First, 18).compressed(),
        ),
        (
            "many-directions",
            normal(&two_ways_each, Outcome::Second, &[]).compressed(),
        ),
        (
            "many-crosses",
            crosses(
                "1*1501+1*1501",
                &[&format!("{} 0", ["1*1501"; 140_000].join("+"))],
            ),
        ),
        (
            "many-arms",
            crosses("1.2.3.4.5.6.7.8.988", &["1.2.3.4.5.6.7.8.988 1"]),
        ),
    ];
    bombs
        .into_iter()
        .inspect(|(name, bytes)| assert!(bytes.len() <= 4096, "{name}"))
        .map(|(name, bytes)| (name.into(), bytes))
        .collect()
}

/// With `HOSTILE_FOLDER` set, the files are also written there, to be timed on the default budget.
#[test]
fn hostile_files_end_within_a_budget() {
    let mut verdicts = String::new();
    for (name, bytes) in hostile()
        .into_iter()
        .map(|(name, table)| (name, table.compressed()))
        .chain(bombs())
    {
        if let Some(folder) = std::env::var_os("HOSTILE_FOLDER") {
            std::fs::write(
                std::path::Path::new(&folder).join(format!("{name}.sproof")),
                &bytes,
            )
            .unwrap();
        }
        verdicts += &format!("{name}: {:?}\n", within(3_000_000, &bytes).map(drop));
    }
    insta::assert_snapshot!(verdicts);
}
