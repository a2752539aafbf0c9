//! The archive as a picture: the size of each proof of Sprouts in the plane by number of spots, and
//! who wins.

use super::Entry;
use crate::checker::{Outcome, Play};
use crate::notation::variant::Variant;
use std::collections::BTreeMap;

/// Only a file that holds this is ever replaced.
pub const MARK: &str = "<!-- Written by `sprouts archive`. -->";
const WIDTH: u32 = 760;
const LEFT: u32 = 76;
const RIGHT: u32 = WIDTH - 20;
const TOP: u32 = 70;
const BOTTOM: u32 = 350;

const STYLE: &str = "svg{--paper:#fff;--ink:#1c2128;--grid:#dde1e6;--normal:#0a62c9;--misere:#c85200;font:13px system-ui,sans-serif}\
@media(prefers-color-scheme:dark){svg{--paper:#14171c;--ink:#e6e9ee;--grid:#333a45;--normal:#6db0ff;--misere:#ffa057}}\
text{fill:var(--ink)}.grid{stroke:var(--grid)}.normal{color:var(--normal)}.misere{color:var(--misere)}\
.trend{fill:none;stroke:currentColor;opacity:.35}.first,.second{stroke:currentColor;stroke-width:1.7}\
.first{fill:currentColor}.second{fill:var(--paper)}";

/// Base-2 logarithm in 256ths, in integers, so that every machine writes the same file.
fn log(rows: usize) -> u32 {
    let (whole, mut fraction) = (rows.max(1).ilog2(), 0);
    let mut mantissa = (rows.max(1) as u128) << 32 >> whole;
    for _ in 0..8 {
        mantissa = (mantissa * mantissa) >> 32;
        let carry = (mantissa >> 33) as u32;
        (fraction, mantissa) = (2 * fraction + carry, mantissa >> carry);
    }
    256 * whole + fraction
}

/// The plays differ in shape as well as colour.
fn mark(play: Play, winner: Outcome, (x, y): (u32, u32), title: &str) -> String {
    let class = format!(
        "{play} {}",
        if winner == Outcome::First {
            "first"
        } else {
            "second"
        }
    );
    match play {
        Play::Normal => {
            format!(
                "<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"4\"><title>{title}</title></circle>\n"
            )
        }
        Play::Misere => {
            format!(
                "<path class=\"{class}\" d=\"M{x} {}l5 5-5 5-5-5z\"><title>{title}</title></path>\n",
                y - 5
            )
        }
    }
}

/// It holds only numbers and words of our own, so nothing needs escaping.
pub fn svg(entries: &[Entry]) -> String {
    let mut smallest = BTreeMap::<(Play, u32), &Entry>::new();
    let plain = entries
        .iter()
        .filter(|entry| entry.claim.variant() == Variant::PLAIN);
    for (spots, entry) in plain.filter_map(|entry| Some((entry.claim.spots()?, entry))) {
        let kept = smallest.entry((entry.claim.play, spots)).or_insert(entry);
        *kept = if entry.rows < kept.rows { entry } else { kept };
    }
    let most_spots = smallest
        .keys()
        .map(|key| key.1)
        .fold(6, u32::max)
        .min(1000)
        .next_multiple_of(6);
    let decades = smallest
        .values()
        .map(|entry| entry.rows.max(1).ilog10() + 1)
        .fold(1, u32::max)
        .min(9);
    let x = |spots: u32| LEFT + 10 + spots.min(most_spots) * (RIGHT - LEFT - 20) / most_spots;
    let y = |rows: usize| {
        BOTTOM - (log(rows) * (BOTTOM - TOP) / log(10_usize.pow(decades))).min(BOTTOM - TOP)
    };
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {WIDTH} 400\" width=\"{WIDTH}\" role=\"img\">\n{MARK}\n\
         <title>The winner and the size of the proof, by number of spots</title>\n<style>{STYLE}</style>\n\
         <rect width=\"100%\" height=\"100%\" fill=\"var(--paper)\"/>\n\
         <text x=\"16\" y=\"24\" font-weight=\"600\" font-size=\"15\">Sprouts in the plane: rows in each proof, and who wins</text>\n\
         <text x=\"{}\" y=\"392\" text-anchor=\"middle\">spots</text>\n",
        (LEFT + RIGHT) / 2
    );
    for rows in (0..=decades).map(|decade| 10_usize.pow(decade)) {
        let label = if rows == 1 {
            "0 or 1".into()
        } else {
            indicatif::HumanCount(rows as u64).to_string()
        };
        svg += &format!(
            "<path class=\"grid\" d=\"M{LEFT} {0}H{RIGHT}\"/><text x=\"{1}\" y=\"{0}\" dy=\"4\" text-anchor=\"end\">{label}</text>\n",
            y(rows),
            LEFT - 6
        );
    }
    for spots in (0..=most_spots).step_by(6 * most_spots.div_ceil(120) as usize) {
        svg += &format!(
            "<path class=\"grid\" d=\"M{0} {TOP}V{BOTTOM}\"/><text x=\"{0}\" y=\"{1}\" text-anchor=\"middle\">{spots}</text>\n",
            x(spots),
            BOTTOM + 22
        );
    }
    for (play, left) in [(Play::Normal, 22), (Play::Misere, 392)] {
        // The two plays stand a little apart, or one would hide the other.
        let x = |spots| {
            if play == Play::Normal {
                x(spots) - 3
            } else {
                x(spots) + 3
            }
        };
        let own: Vec<_> = smallest
            .iter()
            .filter(|(key, _)| key.0 == play)
            .map(|(key, entry)| (key.1, entry))
            .collect();
        for run in own.chunk_by(|a, b| a.0 + 1 == b.0) {
            let points: Vec<_> = run
                .iter()
                .map(|(spots, entry)| format!("{},{}", x(*spots), y(entry.rows)))
                .collect();
            svg += &format!(
                "<polyline class=\"{play} trend\" points=\"{}\"/>\n",
                points.join(" ")
            );
        }
        for (spots, entry) in own {
            svg += &mark(
                play,
                entry.claim.result.winner(),
                (x(spots), y(entry.rows)),
                &format!("{}: {} rows", entry.claim, entry.rows),
            );
        }
        for (winner, words, at) in [
            (Outcome::First, "first wins", left),
            (Outcome::Second, "second wins", left + 170),
        ] {
            let name = if play == Play::Normal {
                "normal"
            } else {
                "misère"
            };
            svg += &(mark(play, winner, (at, 46), words)
                + &format!("<text x=\"{}\" y=\"50\">{name}, {words}</text>\n", at + 11));
        }
    }
    svg + "</svg>\n"
}
