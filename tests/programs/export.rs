//! `sprouts export` to the databases of GLOP and SPOTS.

use crate::support::{Folder, in_repository};
use sprouts_proof::checker::{Nimber, Play};
use sprouts_proof::jobs::{self, Export, ExportFormat, Resources};
use sprouts_proof::position::Position;
use sprouts_proof::solver::Goal;
use sprouts_proof::table::{Certificate, VerifiedCertificate};
use std::collections::HashMap;
use std::sync::atomic::Ordering;

fn proof_of(position: &str, goal: Goal) -> VerifiedCertificate {
    let position = position.parse().unwrap();
    jobs::prove(&position, Play::Normal, goal, &Resources::default()).unwrap()
}

/// The same proof with its rows in other words.
fn reworded(proof: &VerifiedCertificate, reword: impl Fn(&str) -> String) -> VerifiedCertificate {
    let rows = proof.certificate().rows();
    let rows = rows.map(|(land, numbers)| (reword(land), Nimber(numbers[0])));
    let bytes = Certificate::from_nimbers(proof.claim().clone(), rows).to_bytes();
    VerifiedCertificate::check(&bytes, &Default::default()).unwrap()
}

/// The rows of an export, which `import` must find to hold.
fn exported(proof: &VerifiedCertificate, format: ExportFormat) -> HashMap<String, u32> {
    let mut bytes = Vec::new();
    let export = Export::new(proof, format).unwrap();
    export.write(&mut bytes).unwrap();
    let run = Folder::new().run_with_input("sprouts import -", &bytes);
    run.exits(0).says("every row holds");

    let row = |line: &str| {
        let (land, nimber) = line.split_once(' ').unwrap();
        (land.into(), nimber.parse().unwrap())
    };
    let text = String::from_utf8(bytes).unwrap();
    text.lines().skip(1).map(row).collect()
}

/// Regions of two spots, each of which shares one with the next.
fn ring(regions: usize, letter: impl Fn(usize) -> String) -> String {
    let region = |place| letter(place) + &letter((place + 1) % regions);
    Vec::from_iter((0..regions).map(region)).join("|")
}

/// The capitals that our solver writes: `A` to `Y`, and then `Z(25)`.
fn our_capital(place: usize) -> String {
    match place {
        0..25 => char::from(b'A' + place as u8).into(),
        _ => format!("Z({place})"),
    }
}

#[test]
fn a_ring_of_28_regions_has_the_letters_1_to_28() {
    let ours = ring(28, our_capital);
    let proof = proof_of(&ours, Goal::Nimber);
    let is_the_ring = |land: &str| land.split('|').count() == 28;
    let proof = reworded(&proof, |land| {
        if is_the_ring(land) { &ours } else { land }.into()
    });

    for (format, mark) in [(ExportFormat::Spots, 'n'), (ExportFormat::Glop, 'Z')] {
        let theirs = ring(28, |place| format!("{mark}({})", place + 1));
        let rows = exported(&proof, format);
        assert_eq!(rows.get(&theirs), Some(&0));
        for land in rows.keys().filter(|land| is_the_ring(land)) {
            for index in 1..=28 {
                let corners = land.matches(&format!("{mark}({index})")).count();
                assert_eq!(corners, 2, "{index} in {land}");
            }
        }
    }
}

#[test]
fn twenty_five_capitals_stay_short() {
    let ours = ring(25, our_capital);
    let rows = exported(&proof_of(&ours, Goal::Nimber), ExportFormat::Spots);
    assert!(rows.keys().any(|land| land.contains('Y')));
    assert!(rows.keys().all(|land| !land.contains('(')));
}

#[test]
fn thirteen_small_letters_are_numbered_1_to_13() {
    let ours = "ababcdcdefefghghijijklklm(12)2m(12)";
    let proof = reworded(&proof_of(ours, Goal::Nimber), |land| {
        if land.contains("m(12)") { ours } else { land }.into()
    });

    let crossed = |first| format!("m({first})m({})", first + 1).repeat(2);
    let theirs = String::from_iter((1..12).step_by(2).map(crossed)) + "m(13)2m(13)";
    for format in [ExportFormat::Spots, ExportFormat::Glop] {
        assert!(exported(&proof, format).contains_key(&theirs));
    }
}

#[test]
fn the_letters_and_dead_regions_of_a_certificate_are_not_passed_on() {
    let proof = reworded(&proof_of("AB|AB", Goal::Nimber), |land| {
        assert_eq!(land, "AB|AB");
        "2|AZ(1)|Z(1).A".into()
    });
    let rows = exported(&proof, ExportFormat::Spots);
    assert_eq!(rows, HashMap::from([("AB|BA".into(), 1)]));
    let rows = exported(&proof, ExportFormat::Glop);
    assert_eq!(rows, HashMap::from([("AB|AB".into(), 1)]));
}

#[test]
fn rows_with_handles_are_left_out_of_a_proof_in_the_plane() {
    let plane = proof_of("0*2", Goal::Nimber);
    let mut table = plane.certificate().table().clone();
    let torus = proof_of("0*3@1", Goal::Nimber);
    table.join(torus.certificate().table()).unwrap();
    let bytes = Certificate::new(plane.claim().clone(), &table).to_bytes();
    let both = VerifiedCertificate::check(&bytes, &Default::default()).unwrap();

    for format in [ExportFormat::Spots, ExportFormat::Glop] {
        let rows = exported(&both, format);
        assert_eq!(rows["0*2"], 0);
        assert!(rows.keys().all(|land| !land.contains('@')));
    }
}

#[test]
fn rows_that_no_game_on_the_surface_comes_to_are_left_out() {
    let projective = proof_of("0*2@-1", Goal::Nimber);
    let mut table = projective.certificate().table().clone();
    for other in ["0*2@1", "0*2@-2"] {
        let other = proof_of(other, Goal::Nimber);
        table.join(other.certificate().table()).unwrap();
    }
    let bytes = Certificate::new(projective.claim().clone(), &table).to_bytes();
    let all = VerifiedCertificate::check(&bytes, &Default::default()).unwrap();

    let rows = exported(&all, ExportFormat::Glop);
    assert_eq!(rows["0*2@-1"], 1);
    assert!(!rows.contains_key("0*2@1"));
    assert!(!rows.contains_key("0*2@-2"));
}

/// Asserts that the export for a land has each of these texts of it.
fn assert_spelled(spellings: &[&str]) {
    // The claim is in our spelling, so that the text sought is not merely passed on.
    let land: Position = spellings[0].parse().unwrap();
    let mut claim = land.lands()[0].to_string();
    // A letter from z comes of a handle or a crosscap, which the land itself may have lost.
    if spellings[0].contains('y') {
        claim += "+22@1";
    }
    let rows = exported(&proof_of(&claim, Goal::Nimber), ExportFormat::Glop);
    for spelling in spellings {
        assert!(rows.contains_key(*spelling), "{spelling}");
    }
}

/// Each list has texts that GLOP 2.2 has written for one land.
#[test]
fn glop_gets_a_land_in_each_of_its_own_spellings() {
    for spellings in [
        &["ABC|ABD|CD", "ABC|BCD|AD"][..],
        &["2AB|ABC|CDE|DE", "2AB|ABE|CDE|CD"],
        &["0.A|1BC|BCD|AD"],
        &["2AB|2B|CDEF.A|CDEF"],
        &["0.1aAa|0.1aBa|0.A.B"],
        &["0.AB|2a2aBA"],
        &["1a1b2ba"],
        &["22aAa|2B|abBbaA"],
        &["1aza.z"],
    ] {
        assert_spelled(spellings);
    }
}

/// GLOP 2.2 has written each of these texts.
#[test]
fn glop_gets_regions_in_the_order_of_their_genera() {
    for spelling in [
        "0.A@1|0.A",
        "0.A@1|0.A@2",
        "0.A@-1|0.A@2",
        "0.A@-3|0.A@-2",
        "ABCD@9|ABCD@10",
        // The genus counts after the boundaries, but before the numbers of the letters.
        "1AB|CDEF.GH|CDEF@1|AB.GH",
        "2AB|BCDE@-1|ACDE",
    ] {
        assert_spelled(&[spelling]);
    }
}

#[test]
fn glop_gets_each_boundary_among_crosscaps_in_its_least_direction() {
    let opposed = |genus| {
        let proof = proof_of(&format!("A21.12B@{genus}|AB"), Goal::Nimber);
        exported(&proof, ExportFormat::Glop)
    };
    assert!(opposed(-1).contains_key("12A.12B@-1|AB"));

    let with_a_handle = opposed(1);
    assert!(with_a_handle.contains_key("12A.1B2@1|AB"));
    assert!(!with_a_handle.contains_key("12A.12B@1|AB"));
}

/// GLOP 2.2 has written each of these texts.
#[test]
fn glop_gets_the_letters_from_z_in_every_order_beside_a_letter_from_a() {
    assert_spelled(&["122azya.zy", "122ayza.zy"]);
    assert_spelled(&["abab.z.z.y.y"]);
    assert_spelled(&["abab.yx.yx.z.z"]);
    assert_spelled(&["2aya.zy.z@-1"]);
    assert_spelled(&["2ayzaA.yzB|AB"]);
}

#[test]
fn only_glop_takes_a_proof_on_a_surface() {
    let folder = Folder::new();
    for (start, surface, row) in [
        ("0*2@1", "the torus", "\n0*2@1 0\n"),
        ("0*2@-2", "the Klein bottle", "\n0*2@-2 1\n"),
    ] {
        folder.write("x.sproof", proof_of(start, Goal::Nimber).bytes());
        let glop = folder.run("sprouts export x.sproof --format glop");
        glop.exits(0).says(row);

        let spots = folder.run("sprouts export x.sproof --format spots");
        spots.exits(2).complains(surface).complains("GLOP");
    }
}

#[test]
fn no_database_takes_brussels_sprouts() {
    let folder = Folder::new();
    let solve = "sprouts solve 1 --game brussels -o x.sproof";
    folder.run(solve).exits(0);
    let export = folder.run("sprouts export x.sproof --format glop");
    export.exits(2).complains("no proof of Brussels Sprouts");
}

#[test]
fn glop_gets_the_lands_of_the_claim_as_they_are_typed() {
    let rows = exported(&proof_of("B2|0.B+a1a2", Goal::Nimber), ExportFormat::Glop);
    for spelling in ["B2|0.B", "0.A|2A", "a1a2", "1a2a"] {
        assert_eq!(rows.get(spelling), Some(&1), "{spelling}");
    }
}

/// Rules N2 to N4, without the cancelling of pairs.
struct WithoutPairs(HashMap<String, u32>);

impl WithoutPairs {
    fn new(rows: &HashMap<String, u32>) -> WithoutPairs {
        let in_our_spelling = |(text, &nimber): (&String, &u32)| {
            let position: Position = text.parse().unwrap();
            (position.lands()[0].to_string(), nimber)
        };
        WithoutPairs(rows.iter().map(in_our_spelling).collect())
    }

    /// The xor of the listed lands, and the others.
    fn read(&self, position: &Position) -> (u32, Vec<Position>) {
        let (mut xor, mut open) = (0, Vec::new());
        for land in position.lands() {
            match self.0.get(&land.to_string()) {
                Some(nimber) => xor ^= nimber,
                None => open.push(land),
            }
        }
        (xor, open)
    }

    fn reaches(&self, land: &Position, value: u32) -> bool {
        let has_value = |option| self.read(option) == (value, Vec::new());
        land.options().unwrap().iter().any(has_value)
    }

    fn misses(&self, position: &Position, value: u32) -> bool {
        let (xor, open) = self.read(position);
        match &open[..] {
            [] => xor != value,
            [open] => self.reaches(open, value ^ xor),
            _ => false,
        }
    }

    fn failing_rows(&self) -> Vec<&String> {
        let holds = |text: &String| {
            let (land, nimber) = (text.parse().unwrap(), self.0[text]);
            let misses = |option| self.misses(option, nimber);
            (0..nimber).all(|lower| self.reaches(&land, lower))
                && land.options().unwrap().iter().all(misses)
        };
        self.0.keys().filter(|text| !holds(text)).collect()
    }
}

#[test]
fn the_rows_for_glop_hold_without_cancelling_pairs() {
    let file = in_repository("certificates/normal-9.sproof");
    let proof = jobs::open_verified(&file, &Resources::default()).unwrap();

    let bare = WithoutPairs::new(&exported(&proof, ExportFormat::Spots));
    assert!(!bare.failing_rows().is_empty());

    let enlarged = WithoutPairs::new(&exported(&proof, ExportFormat::Glop));
    assert_eq!(enlarged.failing_rows(), [""; 0]);
    assert!(enlarged.misses(&Position::spots(9).unwrap(), 0));
}

#[test]
fn the_rows_for_glop_hold_without_cancelling_pairs_on_surfaces() {
    for (start, nimber) in [("0*4@1", 1), ("0*5@-1", 0), ("0*4@-3", 1)] {
        let rows = exported(&proof_of(start, Goal::Nimber), ExportFormat::Glop);
        assert_eq!(rows[start], nimber);
        assert_eq!(WithoutPairs::new(&rows).failing_rows(), [""; 0]);
    }
}

#[test]
fn a_pair_in_the_claim_gets_a_row_for_glop() {
    let proof = proof_of("0*4+0*4", Goal::Winner);
    assert_eq!(proof.certificate().rows().len(), 0);

    let rows = exported(&proof, ExportFormat::Glop);
    assert_eq!(rows["0*4"], 1);
    assert_eq!(WithoutPairs::new(&rows).failing_rows(), [""; 0]);
}

#[test]
fn a_search_for_glop_that_is_stopped_leaves_the_export_undecided() {
    let proof = proof_of("0*30+0*30", Goal::Winner);
    let resources = Resources::default();
    resources.stop.store(true, Ordering::Relaxed);

    let export = Export::with_resources(&proof, ExportFormat::Glop, &resources);
    let problem = export.err().unwrap();
    assert!(problem.is_undecided());
    assert!(problem.to_string().contains("the rows that GLOP needs"));
}

#[test]
fn a_note_says_when_a_land_has_too_many_spellings() {
    let folder = Folder::new();
    let export = "sprouts export x.sproof --format glop";

    folder.write("x.sproof", proof_of("0*5", Goal::Winner).bytes());
    assert_eq!(folder.run(export).exits(0).err, "");

    let ring = ring(12, our_capital);
    folder.write("x.sproof", proof_of(&ring, Goal::Nimber).bytes());
    folder.run(export).exits(0).complains("too many spellings");
}
