//! What a line can do to the crosscaps of its region, in both games.
//!
//! Here a genus has the sign that it has in text: −k is k crosscaps.

use super::game::{CUT, Move};

/// In [`Move::set`], among crosscaps: the unit of the number of the move's way. The bits from here
/// up to [`CUT`] hold it, in place of a count of handles.
pub const WAY: u32 = 1 << 22;

/// What becomes of a region when a line has both ends on one boundary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Two regions of these genera, each with one side of the line.
    Split([i8; 2]),
    /// One region of this genus, with each side of the line on a boundary of its own.
    Cut(i8),
    /// One region of this genus, with both sides of the line on one boundary.
    Twist(i8),
}

/// The ways for a region of this negative genus, as the table of S5 lists them.
fn ways(genus: i8) -> impl Iterator<Item = Way> {
    let k = -genus;
    let both_one_sided = (1..k).map(move |i| Way::Split([-i, i - k]));
    let one_two_sided = (0..=(k - 1) / 2).flat_map(move |handles| {
        let rest = 2 * handles - k;
        [Way::Split([handles, rest]), Way::Split([rest, handles])]
    });
    let whole = [
        (k >= 3).then_some(Way::Cut(2 - k)),
        (k % 2 == 0).then_some(Way::Cut((k - 2) / 2)),
        (k >= 2).then_some(Way::Twist(1 - k)),
        (k % 2 == 1).then_some(Way::Twist((k - 1) / 2)),
    ];
    both_one_sided
        .chain(one_two_sided)
        .chain(whole.into_iter().flatten())
}

/// Each way, with the bits of [`Move::set`] that name it.
pub fn numbered_ways(genus: i8) -> impl Iterator<Item = (Way, u32)> {
    ways(genus).zip(0..).map(|(way, number)| match way {
        Way::Split(_) => (way, number * WAY),
        Way::Cut(_) | Way::Twist(_) => (way, (number * WAY) | CUT),
    })
}

#[cold]
fn numbered_way(genus: i8, number: u32) -> Way {
    let way = ways(genus).nth(number as usize);
    way.expect("a move is played in the land that listed it")
}

impl Move {
    /// The way of a line within one boundary, in a region of any genus.
    #[inline]
    pub fn way(&self, genus: i8) -> Way {
        if genus < 0 {
            numbered_way(genus, self.set % CUT / WAY)
        } else if self.set & CUT != 0 {
            Way::Cut(genus - 1)
        } else {
            Way::Split([self.handles(), genus - self.handles()])
        }
    }
}

/// S4: the Euler genus, to which a handle adds 2 and a crosscap 1.
pub fn euler_genus(genus: i8) -> u16 {
    let amount = u16::from(genus.unsigned_abs());
    if genus < 0 { amount } else { 2 * amount }
}
