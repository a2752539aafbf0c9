//! Version 2: a list of claims on one table (F2, F8).

use super::{Vector, replaced, vector};
use crate::checker::GameName::{Brussels, Sprouts};
use crate::checker::Outcome::{self, First, Second};
use crate::checker::Play::{Misere, Normal};
use crate::checker::{Fault, Limit, Nimber};
use crate::internal_tests::table::{Bundle, Table, cbor, seal, stored, verdict};

pub fn all() -> Vec<Vector> {
    let groups = [
        valid(),
        unlike_games_and_plays(),
        unlike_surfaces(),
        unproved(),
        changed_after_digest(),
        wrong_headers(),
        bad_lists(),
        past_limits(),
    ];
    groups.into_iter().flatten().collect()
}

pub fn nimber(n: u32) -> Outcome {
    Outcome::Nimber(Nimber(n))
}

/// Claims on one of `tests/data/tables`.
pub fn on(table: &str, results: &[(&str, Outcome)]) -> Bundle {
    Bundle::new(&Table::fixed(table), results)
}

/// Claims of Sprouts in normal play, on these rows.
fn on_rows(rows: &[&str], results: &[(&str, Outcome)]) -> Bundle {
    let table = Table::new("normal, 0 spots, second player wins", None, rows);
    Bundle::new(&table, results)
}

/// The claims, without rows, that the player to move loses each of these positions.
pub fn all_lost(positions: &[&str]) -> Bundle {
    let results = Vec::from_iter(positions.iter().map(|&position| (position, Second)));
    on_rows(&[], &results)
}

/// The bundle that `spec/file.md` lists byte by byte.
fn example() -> Bundle {
    on("normal-2", &[("0", nimber(0)), ("0*2", Second)])
}

/// So many true claims, and then the claim that the empty position has this result.
fn after_true_claims(count: usize, result: Outcome) -> Vec<u8> {
    let mut results = vec![("2", Second); count];
    results.push(("!", result));
    on_rows(&[], &results).bytes()
}

#[rustfmt::skip]
fn valid() -> Vec<Vector> {
    let sums = Vec::from_iter((1..=24).map(|copies| vec!["0"; copies].join("+")));
    let sums = Vec::from_iter(sums.iter().map(|sum| (sum.as_str(), Second)));
    let crosses_in_misere_play = Table::new("misere, brussels, position 2, second player wins", Some(4), &[]);
    vec![
        vector("accept/bundle-example", "F8", "the bundle that the specification lists", example().bytes()),
        vector("accept/bundle-normal", "F8", "the winners with 1 to 4 spots", on("normal-4-nimber", &[("0", Second), ("0*2", Second), ("0*3", First), ("0*4", First)]).bytes()),
        vector("accept/bundle-winners-and-nimbers", "F8", "a position has a winner and a nimber", on("normal-4-nimber", &[("0*2", nimber(0)), ("0*2", Second), ("0*3", First), ("0*3", nimber(1))]).bytes()),
        vector("accept/bundle-misere", "F8", "the winners with 1 to 4 spots", on("misere-4", &[("0", First), ("0*2", Second), ("0*3", Second), ("0*4", Second)]).bytes()),
        vector("accept/bundle-misere-winners-and-nimbers", "F8", "the heap of one claim is no part of the next", on("misere-4", &[("0", nimber(1)), ("0", First), ("0*2", Second), ("0*2", nimber(0))]).bytes()),
        vector("accept/bundle-brussels", "F8", "one cross of 2, 3 and 4 arms", on("brussels-3", &[("2", First), ("3", nimber(0)), ("4", First)]).bytes()),
        vector("accept/bundle-brussels-misere", "F8", "every land is small", Bundle::new(&crosses_in_misere_play, &[("2", Second), ("3", First), ("4", Second)]).bytes()),
        vector("accept/bundle-brussels-torus", "F8", "crosses on the torus", on("brussels-torus-3", &[("!@1", Second), ("3+3@1", nimber(0)), ("3@1", Second)]).bytes()),
        vector("accept/bundle-torus", "F8", "0, 1 and 2 spots on the torus, though only the last keeps its handle", on("torus-2", &[("!@1", Second), ("0@1", Second), ("0*2@1", Second)]).bytes()),
        vector("accept/bundle-genus-spread", "F8", "two handles in one region, in two regions and in two parts", on("torus-2", &[("0@2", Second), ("AB@1|AB@1", First), ("0+0*2@1+ABCD@1|ABCD", Second)]).bytes()),
        vector("accept/bundle-genus-of-two-digits", "F8", "12 handles are 5 and 7", all_lost(&["!@12", "2@5+2@7"]).bytes()),
        vector("accept/bundle-surface-of-genus-64", "F8", "our limit is on the genus of a region, and not on the sum", all_lost(&["2@63+2@1", "2@32+2@32"]).bytes()),
        vector("accept/bundle-of-one", "F2", "version 2 may have one claim", on("normal-2", &[("0*2", Second)]).bytes()),
        vector("accept/bundle-repeats", "F8", "a claim comes three times", on("normal-2", &[("0*2", Second), ("0*2", Second), ("0", Second), ("0*2", Second)]).bytes()),
        vector("accept/bundle-any-order", "F8", "the claims neither rise nor fall", on("normal-4-nimber", &[("0*3", First), ("0", Second), ("0*4", First), ("0*2", Second)]).bytes()),
        vector("accept/bundle-of-24", "F3", "the head of the list takes two bytes", on("normal-2", &sums).bytes()),
        vector("accept/bundle-of-256", "F3", "the head of the list takes three bytes", after_true_claims(255, Second)),
    ]
}

/// `22` has one move in Sprouts. `2` has none in Sprouts, and one in Brussels Sprouts.
#[rustfmt::skip]
fn unlike_games_and_plays() -> Vec<Vector> {
    let with_game = |bundle: Bundle, index: usize, game| bundle.edited(|bundle| bundle.claims[index].game = game).bytes();
    let with_play = |bundle: Bundle, index: usize, play| bundle.edited(|bundle| bundle.claims[index].play = play).bytes();
    let normal = || on_rows(&["22 1"], &[("22", nimber(1)), ("22", First)]);
    let three = || on("normal-2", &[("0", Second), ("22", First), ("!", Second)]);
    vec![
        vector("reject/bundle-brussels-after-sprouts", "F8", "the second claim is true only of Sprouts", with_game(on("normal-2", &[("0*2", Second), ("2", Second)]), 1, Brussels)).false_claim(),
        vector("reject/bundle-sprouts-after-brussels", "F8", "the second claim is true only of Brussels Sprouts", with_game(on("brussels-3", &[("3", Second), ("2", First)]), 1, Sprouts)).false_claim(),
        vector("reject/bundle-true-of-two-games", "F8", "each claim is true of its own game, and needs no row", with_game(all_lost(&["2", "1"]), 1, Brussels)),
        vector("reject/bundle-misere-after-normal", "F8", "the second claim is true only of normal play", with_play(normal(), 1, Misere)).false_claim(),
        vector("reject/bundle-misere-before-normal", "F8", "the first claim is true only of normal play", with_play(normal(), 0, Misere)).false_claim(),
        vector("reject/bundle-normal-after-misere", "F8", "the second claim is true only of misère play", with_play(on("misere-4", &[("0*4", Second), ("0*3", Second)]), 1, Normal)).false_claim(),
        vector("reject/bundle-true-of-two-plays", "F8", "the second player wins with 2 spots in either play", with_play(on("normal-2", &[("0*2", Second), ("0*2", Second)]), 1, Misere)),
        vector("reject/bundle-other-play-in-middle", "F8", "the second of three claims is true only of normal play", with_play(three(), 1, Misere)).false_claim(),
        vector("reject/bundle-other-play-last", "F8", "the third of three claims is true only of normal play", with_play(three(), 2, Misere)).false_claim(),
    ]
}

/// The table proves every claim, so only the rule on surfaces is broken.
#[rustfmt::skip]
fn unlike_surfaces() -> Vec<Vector> {
    let lost = |positions| all_lost(positions).bytes();
    vec![
        vector("reject/bundle-plane-after-torus", "F8", "the claims have 1 handle and none", on("torus-2", &[("0*2@1", Second), ("0", Second)]).bytes()),
        vector("reject/bundle-brussels-torus-after-plane", "F8", "the claims have no handle and 1", on("brussels-torus-3", &[("3", Second), ("3@1", Second)]).bytes()),
        vector("reject/bundle-genus-simplified-away", "F8", "a genus counts as it is written", on("normal-2", &[("0", Second), ("0@1", Second)]).bytes()),
        vector("reject/bundle-genus-of-empty-position", "F8", "! is in the plane", on("torus-2", &[("0*2@1", Second), ("!", Second)]).bytes()),
        vector("reject/bundle-genus-in-later-region", "F8", "the first regions agree, and the sums do not", on_rows(&[], &[("AB@1|AB", First), ("AB@1|AB@1", First)]).bytes()),
        vector("reject/bundle-genus-in-later-part", "F8", "the first parts agree, and the sums do not", lost(&["2@1", "2@1+2@1"])),
        vector("reject/bundle-genus-1-and-10", "F8", "a genus may have two digits", lost(&["2@1", "2@10"])),
        vector("reject/bundle-genus-sum-wraps-8-bits", "F8", "256 handles are not 0", lost(&["2", "2@63+2@63+2@63+2@63+2@4"])),
    ]
}

#[rustfmt::skip]
fn unproved() -> Vec<Vector> {
    let normal = |results: &[(&str, Outcome)]| on("normal-2", results).bytes();
    let misere = |results: &[(&str, Outcome)]| on("misere-4", results).bytes();
    let with_line = |bundle: Bundle, line: &str| bundle.edited(|bundle| bundle.table.lines.push(line.into())).bytes();
    vec![
        vector("reject/bundle-no-claim", "F8", "the list is empty, and the table is valid", normal(&[])),
        vector("reject/bundle-misere-no-claim", "F8", "the list is empty, and the table is valid", misere(&[])),
        vector("reject/bundle-false-first", "N6", "the first of three claims is false", normal(&[("!", First), ("0", Second), ("0*2", Second)])).false_claim(),
        vector("reject/bundle-false-in-middle", "N6", "the second of three claims is false", normal(&[("!", Second), ("0", First), ("0*2", Second)])).false_claim(),
        vector("reject/bundle-false-last", "N6", "the third of three claims is false", normal(&[("!", Second), ("0", Second), ("0*2", First)])).false_claim(),
        vector("reject/bundle-misere-false-first", "M9", "the first of three claims is false", misere(&[("0", Second), ("0*2", Second), ("0*3", Second)])).false_claim(),
        vector("reject/bundle-misere-false-in-middle", "M9", "the second of three claims is false", misere(&[("0", First), ("0*2", First), ("0*3", Second)])).false_claim(),
        vector("reject/bundle-misere-false-last", "M9", "the third of three claims is false", misere(&[("0", First), ("0*2", Second), ("0*3", nimber(1))])).false_claim(),
        vector("reject/bundle-of-one-false", "N6", "the only claim is false", normal(&[("0*2", First)])).false_claim(),
        vector("reject/bundle-false-257th", "N6", "the last of 257 claims is false", after_true_claims(256, First)).false_claim(),
        vector("reject/bundle-true-then-false", "N6", "a position has two winners, the true one first", normal(&[("0*2", Second), ("0*2", First)])).false_claim(),
        vector("reject/bundle-false-then-true", "N6", "a position has two winners, the true one last", normal(&[("0*2", First), ("0*2", Second)])).false_claim(),
        vector("reject/bundle-false-after-repeat", "N6", "a false claim follows a claim that came twice", normal(&[("0", Second), ("0", Second), ("0*2", First)])).false_claim(),
        vector("reject/bundle-false-nimber-of-true-winner", "N6", "the first player wins, but the nimber is not 2", on_rows(&["22 1"], &[("22", First), ("22", nimber(2))]).bytes()).false_claim(),
        vector("reject/bundle-result-of-first-claim", "N6", "the second claim has the result of the first, and is false", normal(&[("0*2", Second), ("22", Second)])).false_claim(),
        vector("reject/bundle-true-but-unproved", "N6", "the second claim is true, but its land has no row", normal(&[("0*2", Second), ("12", Second)])),
        vector("reject/bundle-misere-true-but-unproved", "M9", "the second claim is true, but its land has no row", on("misere-2-without-forms", &[("0*2", Second), ("0*3", Second)]).bytes()),
        vector("reject/bundle-later-position-malformed", "P2", "the second claim has a letter that is met once", normal(&[("0*2", Second), ("0+A", Second)])),
        vector("reject/bundle-later-position-empty", "P2", "the second claim has an empty text", normal(&[("0*2", Second), ("", Second)])),
        vector("reject/bundle-later-genus-zero", "P2", "genus 0 is not written, though the sums agree (S3)", normal(&[("0*2", Second), ("0@0", Second)])),
        vector("reject/bundle-false-row-not-needed", "N4b", "no claim needs the false row", with_line(example(), "0*3 0")),
        vector("reject/bundle-misere-false-row-not-needed", "M7b", "no claim needs the false row", with_line(on("misere-2-without-forms", &[("22", Second), ("!", First)]), "0")),
        vector("reject/bundle-normal-with-small", "F7", "normal play has no small lands", example().edited(|bundle| bundle.table.small = Some(0)).bytes()),
    ]
}

/// The table proves the claims both before and after the change, so only the digest is wrong.
#[rustfmt::skip]
fn changed_after_digest() -> Vec<Vector> {
    let changed = |before: Bundle, change: fn(&mut Bundle)| replaced(&before.bytes(), &before.start(), &before.edited(change).start());
    let (two, one) = (Table::fixed("normal-2"), on("normal-2", &[("0*2", Second)]));
    vec![
        vector("reject/bundle-claim-altered", "F6", "the last claim was changed after the digest was taken", changed(example(), |bundle| bundle.claims[1].position = "0.0".into())),
        vector("reject/bundle-claim-dropped", "F6", "the last claim was dropped after the digest was taken", changed(example(), |bundle| bundle.claims.truncate(1))),
        vector("reject/bundle-claim-added", "F6", "a second claim was added after the digest was taken", changed(one.clone(), |bundle| bundle.claims.push(example().claims.remove(0)))),
        vector("reject/bundle-claim-repeated", "F6", "the last claim was repeated after the digest was taken", changed(example(), |bundle| bundle.claims.extend_from_within(1..))),
        vector("reject/bundle-claims-reordered", "F6", "the claims were swapped after the digest was taken", changed(example(), |bundle| bundle.claims.reverse())),
        vector("reject/bundle-digest-of-version-1", "F6", "the digest is that of the same claim in version 1", replaced(&two.bytes(), &two.start(), &one.start())),
    ]
}

/// The file of the table of 2 spots that begins so, but with the `new` bytes for the `old`.
fn resealed(start: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let content = Table::fixed("normal-2").content();
    seal(&replaced(start, old, new), &[&content], stored)
}

#[rustfmt::skip]
fn wrong_headers() -> Vec<Vector> {
    let two = Table::fixed("normal-2");
    let (of_one, of_list) = (two.start(), example().start());
    let list_of_one = on("normal-2", &[("0*2", Second)]).start();
    let claim_first = [&b"\xa3\x65claim"[..], &cbor(&two.claim)].concat();
    vec![
        vector("reject/version-1-with-list", "F3", "version 1 has the header of version 2 (F2)", resealed(&of_list, b"proof\x02", b"proof\x01")),
        vector("reject/version-1-with-list-of-one", "F3", "version 1 has the header of version 2, with one claim (F2)", resealed(&list_of_one, b"proof\x02", b"proof\x01")),
        vector("reject/bundle-with-header-of-version-1", "F3", "version 2 has the header of version 1 (F2)", resealed(&of_one, b"proof\x01", b"proof\x02")),
        vector("reject/bundle-with-both-keys", "F3", "the header has claim as well as claims", resealed(&of_list, b"\xa2", &claim_first)),
        vector("reject/bundle-list-under-claim", "F3", "the key of the list is claim", resealed(&of_list, b"\x66claims", b"\x65claim")),
        vector("reject/bundle-without-header", "F3", "the file ends after its version", b"\x6dsprouts-proof\x02".to_vec()),
        vector("undecided/version-3-with-list", "F2", "the next format is not version 2", resealed(&of_list, b"proof\x02", b"proof\x03")),
    ]
}

#[rustfmt::skip]
fn bad_lists() -> Vec<Vector> {
    let Bundle { claims, .. } = example();
    let (start, list) = (example().start(), cbor(&claims));
    let (first, second) = (&cbor(&claims[0])[..], &cbor(&claims[1])[..]);
    let with_list = |pieces: &[&[u8]]| resealed(&start, &list, &pieces.concat());
    let with_second = |old: &[u8], new: &[u8]| with_list(&[b"\x82", first, &replaced(second, old, new)]);
    vec![
        vector("reject/bundle-long-count", "F3", "the count of 2 claims takes two bytes", with_list(&[b"\x98\x02", first, second])),
        vector("reject/bundle-indefinite-list", "F3", "the list has no definite length", with_list(&[b"\x9f", first, second, b"\xff"])),
        vector("reject/bundle-tagged-list", "F3", "the list is tagged as a set", with_list(&[b"\xd9\x01\x02", &list])),
        vector("reject/bundle-count-too-low", "F3", "two claims follow a count of 1", with_list(&[b"\x81", first, second])),
        vector("reject/bundle-count-too-high", "F3", "two claims follow a count of 3", with_list(&[b"\x83", first, second])),
        vector("reject/bundle-huge-count", "F3", "two claims follow a count of 2^62", with_list(&[b"\x9b\x40\0\0\0\0\0\0\0", first, second])),
        vector("reject/bundle-claim-for-list", "F3", "a claim stands in place of the list", with_list(&[second])),
        vector("reject/bundle-null-for-list", "F3", "null stands in place of the list", with_list(&[b"\xf6"])),
        vector("reject/bundle-null-in-list", "F3", "the second claim is null", with_list(&[b"\x82", first, b"\xf6"])),
        vector("reject/bundle-list-in-list", "F3", "the second claim is in a list of its own", with_list(&[b"\x82", first, b"\x81", second])),
        vector("reject/bundle-later-key-missing", "F3", "the second claim leaves its game to the first", with_second(b"\xa4\x64game\x67sprouts", b"\xa3")),
        vector("reject/bundle-later-surplus-key", "F3", "the second claim has a fifth key", with_second(b"\xa4", b"\xa5\x64skip\xf5")),
        vector("reject/bundle-later-keys-swapped", "F3", "the keys of the second claim are out of order", with_second(b"\x64game\x67sprouts\x64play\x66normal", b"\x64play\x66normal\x64game\x67sprouts")),
        vector("reject/bundle-later-unknown-play", "F3", "the second claim has no such play", with_second(b"normal", b"Normal")),
    ]
}

#[rustfmt::skip]
fn past_limits() -> Vec<Vector> {
    let (within, past) = ("2@32+2@32", "2@64");
    vec![
        vector("undecided/bundle-later-genus-64", "L1", "the second claim is past a limit of our checker", all_lost(&[within, past]).bytes()).valid(),
        vector("undecided/bundle-later-nimber-wraps-8-bits", "L1", "2^8 + 1 is not 1", on_rows(&["22 1"], &[("22", nimber(1)), ("22", nimber(257))]).bytes()).false_claim(),
        vector("undecided/bundle-later-count-wraps-32-bits", "L1", "2^32 + 2 spots are not 2", on("normal-2", &[("0*2", Second), ("0*4294967298", Second)]).bytes()),
        vector("undecided/bundle-false-after-limit", "L1", "a false claim follows one that is past a limit of our checker", on_rows(&[], &[(past, Second), (within, First)]).bytes()).false_claim(),
        vector("reject/bundle-false-before-limit", "N6", "a false claim comes before one that is past a limit of our checker", on_rows(&[], &[(within, First), (past, Second)]).bytes()).false_claim(),
    ]
}

/// These files take 3 MB each, which is too much to keep.
#[test]
fn the_limit_on_claims_is_65536() {
    let with_last_claim = |count: usize, result| verdict(&after_true_claims(count - 1, result));
    let past_limit = Err(Fault::Limit(Limit::Claims));
    assert_eq!(with_last_claim(65_536, Second), Ok(()));
    assert_eq!(with_last_claim(65_536, First), Err(Fault::Unproved));
    assert_eq!(with_last_claim(65_537, Second), past_limit);

    let fault = Fault::Limit(Limit::Claims);
    assert_eq!((fault.rejects(), fault.rule()), (false, "L1"));
}
