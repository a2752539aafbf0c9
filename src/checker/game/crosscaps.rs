//! S5: the genera that a line within one boundary leaves of k crosscaps, in both games.

use super::surface::Genus;

/// S5b: a line splits the region. The Euler genera add up to k, and at least one of the two regions
/// has crosscaps.
pub fn after_split(k: u8) -> Vec<[Genus; 2]> {
    let mut pairs = Vec::new();
    for e in 0..=k {
        for first in with_euler_genus(e) {
            for second in with_euler_genus(k - e) {
                if first.is_one_sided() || second.is_one_sided() {
                    pairs.push([first, second]);
                }
            }
        }
    }
    pairs
}

/// S5c: a line cuts the region without splitting it, and leaves the Euler genus k − 2.
pub fn after_cut(k: u8) -> Vec<Genus> {
    k.checked_sub(2).map_or(Vec::new(), with_euler_genus)
}

/// S5d: a twisted line leaves the Euler genus k − 1. There is at least one crosscap.
pub fn after_twist(k: u8) -> Vec<Genus> {
    with_euler_genus(k - 1)
}

/// S4: the genera that have the Euler genus e.
fn with_euler_genus(e: u8) -> Vec<Genus> {
    let mut genera = Vec::new();
    if e.is_multiple_of(2) {
        genera.push(Genus::Handles(e / 2));
    }
    if e >= 1 {
        genera.push(Genus::Crosscaps(e));
    }
    genera
}
