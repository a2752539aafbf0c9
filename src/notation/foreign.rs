//! Lands as GLOP and SPOTS write them.
//!
//! Their notation differs from P1 in its letters. These have no text of their own, but a scope and
//! a number from 1, so that `Z(25)` is `Y`. And a land with too many letters of one scope has all
//! of them in the long form.

use super::variant::copies;
use crate::checker::Surface;
use crate::checker::game::sprouts::{self, Land, Spot};
use crate::checker::game::surface::Genus;
use std::cmp::Reverse;

/// A program whose databases we read and write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Glop,
    Spots,
}

/// What holds both corners of a letter. Outside it, the same letter is another spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Boundary,
    /// Only GLOP has such letters.
    Region,
    Land,
}

impl Scope {
    pub const ALL: [Scope; 3] = [Scope::Boundary, Scope::Region, Scope::Land];

    /// The letters of one character, in the order of their numbers.
    pub fn alphabet(self) -> &'static str {
        match self {
            Scope::Boundary => "abcdefghijkl",
            Scope::Region => "zyxwvutsrqpo",
            Scope::Land => "ABCDEFGHIJKLMNOPQRSTUVWXY",
        }
    }

    /// The character before the brackets of a long letter.
    fn long_mark(self, program: Program) -> char {
        match (self, program) {
            (Scope::Boundary, _) => 'm',
            (Scope::Region, _) | (Scope::Land, Program::Spots) => 'n',
            (Scope::Land, Program::Glop) => 'Z',
        }
    }
}

/// One piece of a land's text. They are ordered as GLOP sorts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    /// All the untouched spots of a region, which stand as one boundary.
    Untouched(Reverse<u16>),
    /// `1` or `2`.
    Digit(u8),
    /// Its number counts from 0 here.
    Letter(Scope, u16),
    /// A genus that is not 0, negative for crosscaps. It only takes part in comparisons.
    Genus(i64),
    /// The end of a boundary or a region. It is not stored, but takes part in comparisons.
    End,
}

pub type Boundary = Vec<Sign>;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Region {
    pub boundaries: Vec<Boundary>,
    pub genus: Genus,
}

impl Region {
    /// One of the same genus, with these boundaries.
    pub fn with(&self, boundaries: Vec<Boundary>) -> Region {
        let genus = self.genus;
        Region { boundaries, genus }
    }

    pub fn signs(&self) -> impl Iterator<Item = Sign> {
        self.boundaries.iter().flatten().copied()
    }

    pub fn signs_mut(&mut self) -> impl Iterator<Item = &mut Sign> {
        self.boundaries.iter_mut().flatten()
    }
}

/// Numbers the letters of one scope in the order in which they are met.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Numbering {
    scope: Scope,
    /// The old number of each letter that has a new one.
    met: Vec<u16>,
}

impl Numbering {
    pub fn new(scope: Scope) -> Numbering {
        Numbering::having_met(scope, Vec::new())
    }

    /// One that has already met the letters with these numbers, in this order.
    pub fn having_met(scope: Scope, met: Vec<u16>) -> Numbering {
        Numbering { scope, met }
    }

    /// Gives the letters among these signs their new numbers.
    pub fn apply<'a>(&mut self, signs: impl IntoIterator<Item = &'a mut Sign>) {
        for sign in signs {
            if let Sign::Letter(scope, number) = sign
                && *scope == self.scope
            {
                *number = self.new_number(*number);
            }
        }
    }

    fn new_number(&mut self, old: u16) -> u16 {
        let known = self.met.iter().position(|&met| met == old);
        let place = known.unwrap_or_else(|| {
            self.met.push(old);
            self.met.len() - 1
        });
        place as u16
    }
}

/// The signs of a land, in the order that it has.
pub fn signs(land: &Land, program: Program) -> Vec<Region> {
    let mut capitals = Numbering::new(Scope::Land);
    let mut regions = Vec::new();
    for region in land.regions() {
        let mut region = region_signs(region, program);
        Numbering::new(Scope::Region).apply(region.signs_mut());
        capitals.apply(region.signs_mut());
        regions.push(region);
    }
    regions
}

fn region_signs(region: sprouts::Region, program: Program) -> Region {
    let mut boundaries = Vec::new();
    if region.untouched > 0 {
        boundaries.push(vec![Sign::Untouched(Reverse(region.untouched))]);
    }
    for spots in region.boundaries() {
        let sign = |&spot: &Spot| {
            if !spot.is_named() {
                Sign::Digit(3 - spot.lives)
            } else if is_met_twice(spot, spots) {
                Sign::Letter(Scope::Boundary, spot.name)
            } else if program == Program::Glop && is_met_twice(spot, region.spots) {
                Sign::Letter(Scope::Region, spot.name)
            } else {
                Sign::Letter(Scope::Land, spot.name)
            }
        };
        let mut boundary = Boundary::from_iter(spots.iter().map(sign));
        Numbering::new(Scope::Boundary).apply(&mut boundary);
        boundaries.push(boundary);
    }
    let genus = region.genus;
    Region { boundaries, genus }
}

fn is_met_twice(spot: Spot, corners: &[Spot]) -> bool {
    corners.iter().filter(|corner| corner.is(spot)).count() == 2
}

/// The text of a land.
pub fn text(regions: &[Region], program: Program) -> String {
    let long_scopes = scopes_past_their_alphabet(regions);
    let sign_text = |&sign: &Sign| match sign {
        Sign::Untouched(Reverse(count)) => copies(0, count.into()),
        Sign::Digit(digit) => digit.to_string(),
        Sign::Letter(scope, number) if long_scopes.contains(&scope) => {
            format!("{}({})", scope.long_mark(program), number + 1)
        }
        Sign::Letter(scope, number) => {
            let place = usize::from(number);
            scope.alphabet()[place..=place].into()
        }
        Sign::Genus(_) | Sign::End => String::new(),
    };
    let boundary_text = |boundary: &Boundary| String::from_iter(boundary.iter().map(sign_text));
    let region_text = |region: &Region| {
        let boundaries = Vec::from_iter(region.boundaries.iter().map(boundary_text));
        boundaries.join(".") + &Surface::from(region.genus).suffix()
    };
    Vec::from_iter(regions.iter().map(region_text)).join("|")
}

fn scopes_past_their_alphabet(regions: &[Region]) -> Vec<Scope> {
    let mut scopes = Vec::new();
    for sign in regions.iter().flat_map(Region::signs) {
        if let Sign::Letter(scope, number) = sign
            && usize::from(number) == scope.alphabet().len()
        {
            scopes.push(scope);
        }
    }
    scopes
}
