//! A surface by its name and by its genus.

use crate::checker::game::number;
use crate::checker::game::surface::{Genus, surface_of};
use crate::checker::{Claim, Surface};
use std::fmt::{self, Display};

/// Names in lower case. Each of these is read, but only some are written.
const NAMES: [(&str, Surface); 9] = [
    ("plane", Surface::PLANE),
    ("sphere", Surface::PLANE),
    ("torus", Surface::Handles(1)),
    ("double torus", Surface::Handles(2)),
    ("triple torus", Surface::Handles(3)),
    ("projective plane", Surface::Crosscaps(1)),
    ("real projective plane", Surface::Crosscaps(1)),
    ("klein bottle", Surface::Crosscaps(2)),
    ("klein", Surface::Crosscaps(2)),
];

impl Surface {
    /// The plane. For a game it is the same as the sphere.
    pub const PLANE: Surface = Surface::Handles(0);

    /// Its genus as a position, a flag or a table has it: its handles, or minus its crosscaps.
    pub fn signed_genus(self) -> i64 {
        match self {
            Surface::Handles(handles) => handles.into(),
            Surface::Crosscaps(crosscaps) => -i64::from(crosscaps),
        }
    }

    /// Whether it has crosscaps.
    pub fn has_one_side(self) -> bool {
        matches!(self, Surface::Crosscaps(_))
    }

    /// The surface with so many handles, or minus so many crosscaps.
    pub(crate) fn of_genus(genus: i64) -> Surface {
        let amount = u32::try_from(genus.unsigned_abs()).unwrap_or(u32::MAX);
        match genus {
            0.. => Surface::Handles(amount),
            _ => Surface::Crosscaps(amount),
        }
    }

    /// What ends the text of a region on this surface (S3).
    pub(crate) fn suffix(self) -> String {
        match self.signed_genus() {
            0 => String::new(),
            genus => format!("@{genus}"),
        }
    }

    /// Reads a name in lower case, such as `klein bottle`, or the words that a surface displays as.
    pub(crate) fn from_words(words: &[&str]) -> Option<Surface> {
        match words {
            ["the", rest @ ..] | ["surface", "of" | "with", rest @ ..] => Surface::from_words(rest),
            ["genus", genus] => match genus.strip_prefix('-') {
                Some(crosscaps) => with_crosscaps(crosscaps),
                None => with_handles(genus),
            },
            [count, "handle" | "handles"] => with_handles(count),
            [count, "crosscap" | "crosscaps"] => with_crosscaps(count),
            _ => {
                let name = words.join(" ");
                let known = NAMES.iter().find(|(known, _)| *known == name);
                known.map(|&(_, surface)| surface)
            }
        }
    }

    /// Whether a game on this surface can come to a position on that one (S2, S5).
    pub(crate) fn leads_to(self, later: Surface) -> bool {
        match (self, later) {
            (Surface::Handles(ours), Surface::Handles(theirs)) => theirs <= ours,
            (Surface::Crosscaps(ours), Surface::Crosscaps(theirs)) => theirs <= ours,
            (Surface::Crosscaps(ours), Surface::Handles(theirs)) => theirs < ours.div_ceil(2),
            (Surface::Handles(_), Surface::Crosscaps(_)) => false,
        }
    }
}

/// A count that is too large to hold comes out as the largest, which is past the limit.
fn with_handles(count: &str) -> Option<Surface> {
    let handles = count.parse().ok().or_else(|| number(count))?;
    Some(Surface::Handles(handles))
}

fn with_crosscaps(count: &str) -> Option<Surface> {
    Some(Surface::of_genus(-with_handles(count)?.signed_genus()))
}

impl From<Genus> for Surface {
    fn from(genus: Genus) -> Surface {
        match genus {
            Genus::Handles(handles) => Surface::Handles(handles.into()),
            Genus::Crosscaps(crosscaps) => Surface::Crosscaps(crosscaps.into()),
        }
    }
}

impl Display for Surface {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Surface::Handles(0) => write!(out, "the plane"),
            Surface::Handles(1) => write!(out, "the torus"),
            Surface::Handles(handles) => write!(out, "the surface of genus {handles}"),
            Surface::Crosscaps(1) => write!(out, "the projective plane"),
            Surface::Crosscaps(2) => write!(out, "the Klein bottle"),
            Surface::Crosscaps(crosscaps) => write!(out, "the surface with {crosscaps} crosscaps"),
        }
    }
}

impl Claim {
    /// What the game is played on.
    pub fn surface(&self) -> Surface {
        surface_of(&self.position)
    }

    /// The handles of the surface: 0 for the plane, 1 for the torus. Of a surface with one side it
    /// is the crosscaps, so only the plane has 0. [`Claim::surface`] tells the two kinds apart.
    pub fn genus(&self) -> u32 {
        let (Surface::Handles(genus) | Surface::Crosscaps(genus)) = self.surface();
        genus
    }
}
