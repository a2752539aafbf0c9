//! Snapshots of the format. They come from fixed tables and are taken before compression, so
//! neither a better search nor a new compressor changes them.

use super::support::{check, normal};
use crate::checker::{self, Nimber, Outcome};
use crate::internal_tests::support::one_thread;
use crate::internal_tests::table::Table;
use crate::table::{Certificate, encode};
use std::fmt::Write;

fn two_spots() -> Certificate {
    normal(
        "0*2",
        Outcome::Second,
        &[("0*2", 0), ("0", 0), ("ABCD|ABCD", 0)],
    )
}

fn two_claims() -> Certificate {
    let one = normal("0", Outcome::Nimber(Nimber(0)), &[]);
    let claims = vec![one.claim().clone(), two_spots().claim().clone()];
    Certificate::bundle(claims, two_spots().table()).unwrap()
}

fn blocks(certificate: &Certificate) -> Vec<Vec<u8>> {
    let mut blocks = Vec::new();
    encode::each_block(certificate.table(), |content| blocks.push(content.to_vec()));
    blocks
}

fn snapshot(certificate: &Certificate) -> String {
    assert_eq!(check(certificate).unwrap().digest(), certificate.digest());
    assert_eq!(
        &Certificate::from_bytes(&certificate.to_bytes()).unwrap(),
        certificate
    );
    let start = encode::start(certificate.claims(), certificate.table());
    let blocks = blocks(certificate);
    let mut text = String::new();
    for (name, bytes) in [("start", &start)]
        .into_iter()
        .chain(blocks.iter().map(|block| ("block", block)))
    {
        for line in bytes.chunks(24) {
            writeln!(
                text,
                "{name}  {}",
                line.iter()
                    .map(|byte| format!("{byte:02x}"))
                    .collect::<String>()
            )
            .unwrap();
        }
    }
    let mut rest = &start[..];
    while !rest.is_empty() {
        let item: ciborium::Value = ciborium::from_reader(&mut rest).unwrap();
        writeln!(text, "item   {}", serde_json::to_string(&item).unwrap()).unwrap();
    }
    certificate
        .table()
        .forms()
        .for_each(|form| writeln!(text, "form   {form:?}").unwrap());
    certificate
        .rows()
        .for_each(|row| writeln!(text, "row    {row:?}").unwrap());
    text + &format!("digest {}", certificate.digest())
}

#[test]
fn the_empty_game() {
    insta::assert_snapshot!(snapshot(&normal("!", Outcome::Second, &[])));
}

#[test]
fn a_winner() {
    insta::assert_snapshot!(snapshot(&two_spots()));
}

#[test]
fn a_nimber() {
    let table = [("AB|AB", 1), ("A2|A2", 1), ("222", 0), ("2222", 2)];
    insta::assert_snapshot!(snapshot(&normal(
        "AB|AB+222+2222",
        Outcome::Nimber(Nimber(3)),
        &table
    )));
}

#[test]
fn misere_play() {
    insta::assert_snapshot!(snapshot(
        &Certificate::from_bytes(&Table::fixed("misere-sum").bytes()).unwrap()
    ));
}

#[test]
fn a_bundle() {
    insta::assert_snapshot!(snapshot(&two_claims()));
}

#[test]
fn a_bundle_of_misere_play() {
    let four = Certificate::from_bytes(&Table::fixed("misere-4").bytes()).unwrap();
    let one = "misere, 1 spot, first player wins".parse().unwrap();
    let bundle = Certificate::bundle(vec![four.claim().clone(), one], four.table());
    insta::assert_snapshot!(snapshot(&bundle.unwrap()));
}

#[test]
fn one_claim_is_written_in_version_1_and_none_is_not_written() {
    let two = two_spots();
    let bundle = Certificate::bundle(two.claims().to_vec(), two.table()).unwrap();
    assert_eq!(bundle.to_bytes(), two.to_bytes());
    assert!(two.to_bytes().starts_with(b"\x6dsprouts-proof\x01"));
    assert_eq!(Certificate::bundle(Vec::new(), two.table()), None);
}

#[test]
fn the_files_that_the_spec_explains_are_those_that_we_write() {
    let page = include_str!("../../../spec/file.md");
    let digest = |listing: &str| {
        let lines = listing.split("```").next().unwrap().lines();
        let pairs = lines.flat_map(|line| line.split('#').next().unwrap().split_whitespace());
        let bytes = Vec::from_iter(pairs.map(|pair| u8::from_str_radix(pair, 16).unwrap()));
        checker::check(&bytes, &one_thread()).unwrap().digest()
    };
    let digests = Vec::from_iter(page.split("```hex\n").skip(1).map(digest));
    assert_eq!(digests, [two_spots().digest(), two_claims().digest()]);
}

#[test]
fn a_large_table_is_cut_into_blocks() {
    let table = Vec::from_iter(
        (0..200_000_u32).map(|i| (format!("{:x}", i.wrapping_mul(0x9e37_79b1)), Nimber(i))),
    );
    let certificate =
        Certificate::from_nimbers(normal("!", Outcome::Second, &[]).claim().clone(), table);
    assert!(blocks(&certificate).len() > 1);
    assert!(Certificate::from_bytes(&certificate.to_bytes()).unwrap() == certificate);
}
