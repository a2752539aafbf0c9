//! The library, as a researcher uses it. The examples in its docs show the plain cases.

use crate::support::Folder;
use sprouts_proof::archive::Archive;
use sprouts_proof::checker::{GameName, Lives, Nimber, Outcome, Play};
use sprouts_proof::explain::{Book, Form};
use sprouts_proof::jobs::{self, Audit, Export, ExportFormat, Import, Resources, Solve, Status};
use sprouts_proof::position::Position;
use sprouts_proof::solver::{Goal, Settings, SolveError, Solver};
use sprouts_proof::table::{Certificate, JoinError, VerifiedCertificate};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn proof(text: &str, play: Play, goal: Goal) -> VerifiedCertificate {
    jobs::prove(&position(text), play, goal, &Resources::default()).unwrap()
}

fn misere_solver(small: u32) -> Solver {
    let mut settings = Settings::default();
    settings.small = Some(Lives(small));
    Solver::new(Play::Misere, settings)
}

fn mex(values: &[u32]) -> u32 {
    (0..).find(|value| !values.contains(value)).unwrap()
}

/// The nimber, or the misère Grundy value, from the options alone.
fn played_out(position: &Position, play: Play) -> u32 {
    let options = position.options().unwrap();
    if options.is_empty() && play == Play::Misere {
        return 1;
    }
    mex(&Vec::from_iter(
        options.iter().map(|option| played_out(option, play)),
    ))
}

fn grundy_value(form: &Form) -> u32 {
    match form.options() {
        [] => 1,
        options => mex(&Vec::from_iter(options.iter().map(grundy_value))),
    }
}

const SMALL_POSITIONS: [&str; 6] = ["!", "0*2", "2222+222", "1a1a+22", "0+0", "0@1"];

#[test]
fn playing_out_the_options_gives_the_value_that_a_proof_has() {
    for text in SMALL_POSITIONS {
        let proof = proof(text, Play::Normal, Goal::Nimber);
        let nimber = Book::new(&proof).unwrap().nimber(&position(text)).unwrap();
        assert_eq!(
            nimber,
            Some(Nimber(played_out(&position(text), Play::Normal))),
            "{text}"
        );
    }
}

#[test]
fn a_form_plays_as_its_position_does() {
    let proof = proof("0*4", Play::Misere, Goal::Winner);
    let mut book = Book::new(&proof).unwrap();
    for text in SMALL_POSITIONS {
        let form = book.form(&position(text)).unwrap().unwrap();
        assert_eq!(
            grundy_value(&form),
            played_out(&position(text), Play::Misere),
            "{text}"
        );
    }
    assert_eq!(book.nimber(&position("22")).unwrap(), None);
}

#[test]
fn an_option_reads_back_from_its_text_and_has_fewer_lives() {
    for (game, text) in [
        (GameName::Sprouts, "0*3@1+22"),
        (GameName::Brussels, "4*2@1+3"),
    ] {
        let start = Position::of_game(game, text).unwrap();
        let options = start.options().unwrap();
        assert!(options.len() > 3);
        for option in options {
            let read = Position::of_game(game, &option.to_string()).unwrap();
            assert_eq!(
                (read.lives(), read.lands().len()),
                (option.lives(), option.lands().len())
            );
            assert!(option.lives() < start.lives());
        }
    }
}

#[test]
fn a_land_with_too_many_moves_has_no_list_of_options() {
    let problem = position(&["12"; 30].join(".")).options().unwrap_err();
    assert!(problem.is_undecided(), "{problem}");
}

#[test]
fn a_book_refuses_a_position_of_another_game() {
    let proof = proof("0*2", Play::Normal, Goal::Winner);
    let crosses = Position::of_game(GameName::Brussels, "4").unwrap();
    let problem = Book::new(&proof).unwrap().winner(&crosses).unwrap_err();
    assert_eq!(
        problem.to_string(),
        "the proof is of Sprouts, and the position of Brussels Sprouts"
    );
}

#[test]
fn joined_tables_of_misere_play_prove_both_claims() {
    let [one, other] = ["0*5", "0*4.2"].map(|text| {
        misere_solver(6)
            .solve(&position(text), Goal::Winner)
            .unwrap()
    });
    let mut table = one.table().clone();
    table.join(other.table()).unwrap();
    assert_eq!(
        table.forms().len(),
        one.table().forms().len() + other.table().forms().len()
    );
    for claim in [one.claim(), other.claim()] {
        let bytes = Certificate::new(claim.clone(), &table).to_bytes();
        let joined = VerifiedCertificate::check(&bytes, &Default::default()).unwrap();
        assert_eq!(joined.claim(), claim);
    }
}

#[test]
fn tables_that_do_not_fit_are_not_joined() {
    let [five, six] = [5, 6].map(|small| {
        misere_solver(small)
            .solve(&position("0*3"), Goal::Winner)
            .unwrap()
    });
    let normal = proof("0*3", Play::Normal, Goal::Winner);
    let mut table = five.table().clone();
    assert_eq!(
        table.join(six.table()),
        Err(JoinError::Sizes(Lives(5), Lives(6)))
    );
    assert_eq!(
        table.join(normal.certificate().table()),
        Err(JoinError::Plays)
    );
    assert_eq!(&table, five.table());
}

#[test]
fn a_proof_for_an_archive_is_always_checked() {
    let folder = Folder::new();
    let mut job = Solve::new(vec![position("0*3")], Play::Normal);
    (job.archive, job.verify) = (Some(folder.path("archive")), false);
    let mut reports = Vec::new();
    job.run(&Resources::default(), &mut reports).unwrap();
    assert_eq!(reports.remove(0).unwrap().status, Status::Verified);
    let archive = Archive::open(&folder.path("archive")).unwrap();
    assert_eq!(archive.entries()[0].claims()[0].result, Outcome::First);
}

/// Each case is a command that names a flag, and the same mistake made through the library.
#[test]
fn the_programs_name_a_flag_and_the_library_does_not() {
    let (folder, resources) = (Folder::new(), Resources::default());
    let misere = proof("0*4", Play::Misere, Goal::Winner);
    folder.write("misere.sproof", misere.bytes());
    folder.write("b.txt", "3 1\n");
    folder.write("no-play.csv", "spots,winner\n3,first\n");
    folder.write("normal.csv", "spots,play,winner\n3,normal,first\n");
    folder.write("book.zip", b"PK\x03\x04");
    folder.write("gap.spr", "[Positions+Nimber]\n22 1\n");

    let audit = |file, play| {
        Audit::of_file(&folder.path(file), play, &resources)
            .unwrap_err()
            .to_string()
    };
    let mut no_budget = Resources::default();
    no_budget.budget = Some(1);
    let mut solve = Solve::new(vec![position("0*4")], Play::Misere);
    solve.output = Some(folder.path("misere.sproof"));
    let mut import = Import::new(folder.path("gap.spr"));
    (import.positions, import.output) = (vec![position("0*3")], Some(folder.path("cut.sproof")));
    let mut imported = Vec::new();
    import.run(&resources, &mut imported).unwrap();

    let cases = [
        ("audit b.txt", "--normal", audit("b.txt", None)),
        ("audit no-play.csv", "--normal", audit("no-play.csv", None)),
        (
            "audit normal.csv --misere",
            "--misere",
            audit("normal.csv", Some(Play::Misere)),
        ),
        (
            "audit book.zip",
            "sprouts import -",
            audit("book.zip", None),
        ),
        (
            "explain misere.sproof --budget 1",
            "--budget",
            jobs::open_verified(&folder.path("misere.sproof"), &no_budget)
                .unwrap_err()
                .to_string(),
        ),
        (
            "solve 4 --misere -o misere.sproof",
            "--force",
            solve
                .run(&resources, &mut Vec::new())
                .unwrap_err()
                .to_string(),
        ),
        (
            "solve 4 --misere --small 5 --use misere.sproof",
            "--small 7",
            misere_solver(5)
                .learn_verified(&misere)
                .unwrap_err()
                .to_string(),
        ),
        (
            "export misere.sproof --format glop",
            "--format json",
            Export::new(&misere, ExportFormat::Glop)
                .err()
                .unwrap()
                .to_string(),
        ),
        (
            "import gap.spr --spots 3",
            "--complete",
            imported.remove(0).unwrap().to_string(),
        ),
    ];
    for (line, flag, library) in cases {
        let run = folder.run(&format!("sprouts {line}"));
        assert!(run.out.contains(flag) || run.err.contains(flag), "{run:#?}");
        assert!(
            !library.contains("--") && !library.contains(flag),
            "{library}"
        );
    }
    assert!(!SolveError::OutOfMemory.to_string().contains("--"));
}
