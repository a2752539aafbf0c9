//! G1: a position is regions, a region is boundaries, and a boundary is spots.
//!
//! A check makes a hundred positions for each row, so each is packed into three lists:
//!
//! ```text
//! text            0*5.1a1a.A|2A
//! spots           1 a 1 a A 2 A
//! boundary_ends          4 5   2     counted from the first corner of their region
//! regions                  |   |     each with its untouched spots and its genus
//! ```

use crate::checker::game::surface::Genus;

/// G1: a spot, as met at one corner of a boundary.
///
/// A spot that is met twice has a name, by which its two corners are known to be one spot. In a
/// land no other spot has a name, and every named spot has one life.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub lives: u8,
    pub name: Name,
}

pub type Name = u16;
pub const UNNAMED: Name = 0;

/// G1: a cyclic list of spots.
pub type Boundary<'a> = &'a [Spot];

/// G1: a collection of boundaries. Its untouched spots, each a boundary of its own, are only
/// counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region<'a> {
    pub untouched: u16,
    pub genus: Genus,
    /// The spot at each other corner, one boundary after another.
    pub spots: &'a [Spot],
    boundary_ends: &'a [usize],
}

/// G1: a collection of regions. It is built by adding some boundaries, ending their region, and so
/// on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    spots: Vec<Spot>,
    boundary_ends: Vec<usize>,
    regions: Vec<RegionEnd>,
}

/// Where a region ends in the lists of spots and of boundaries, and all else that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct RegionEnd {
    spots: usize,
    boundaries: usize,
    untouched: u16,
    genus: Genus,
}

impl Spot {
    pub(super) const UNTOUCHED: Spot = Spot::unnamed(3);

    pub(super) const fn unnamed(lives: u8) -> Spot {
        let name = UNNAMED;
        Spot { lives, name }
    }

    pub fn is_named(self) -> bool {
        self.name != UNNAMED
    }

    /// Whether two different corners are at one spot.
    pub fn is(self, other: Spot) -> bool {
        self.is_named() && self.name == other.name
    }
}

impl<'a> Region<'a> {
    /// The boundary with this number.
    pub fn boundary(self, b: usize) -> Boundary<'a> {
        let start = self.boundary_ends[..b].last().unwrap_or(&0);
        &self.spots[*start..self.boundary_ends[b]]
    }

    pub fn boundaries(self) -> impl ExactSizeIterator<Item = Boundary<'a>> + Clone {
        let mut start = 0;
        self.boundary_ends.iter().map(move |&end| {
            let boundary = &self.spots[start..end];
            start = end;
            boundary
        })
    }
}

impl Position {
    /// A position without a region, and with room for a usual one.
    pub fn new() -> Position {
        Position {
            spots: Vec::with_capacity(32),
            boundary_ends: Vec::with_capacity(12),
            regions: Vec::with_capacity(8),
        }
    }

    /// Removes every region, so that another position can be built in its place.
    pub(super) fn clear(&mut self) {
        self.spots.clear();
        self.boundary_ends.clear();
        self.regions.clear();
    }

    pub fn regions(&self) -> impl ExactSizeIterator<Item = Region<'_>> + Clone {
        let (mut first_spot, mut first_boundary) = (0, 0);
        self.regions.iter().map(move |&end| {
            let region = Region {
                untouched: end.untouched,
                genus: end.genus,
                spots: &self.spots[first_spot..end.spots],
                boundary_ends: &self.boundary_ends[first_boundary..end.boundaries],
            };
            (first_spot, first_boundary) = (end.spots, end.boundaries);
            region
        })
    }

    /// How many boundaries all its regions have, beside their untouched spots.
    pub(super) fn count_boundaries(&self) -> usize {
        self.boundary_ends.len()
    }

    /// The spot at each corner, but for the untouched ones.
    pub fn spots(&self) -> &[Spot] {
        &self.spots
    }

    pub(super) fn spots_mut(&mut self) -> &mut [Spot] {
        &mut self.spots
    }

    /// Adds a boundary to the region that is being built, unless it is empty.
    pub fn add_boundary(&mut self, boundary: Boundary) {
        if boundary.is_empty() {
            return;
        }
        self.spots.extend_from_slice(boundary);
        let start_of_region = self.regions.last().map_or(0, |last| last.spots);
        self.boundary_ends.push(self.spots.len() - start_of_region);
    }

    /// Makes a region of the boundaries that were added since the last one.
    pub fn end_region(&mut self, untouched: u16, genus: Genus) {
        self.regions.push(RegionEnd {
            spots: self.spots.len(),
            boundaries: self.boundary_ends.len(),
            untouched,
            genus,
        });
    }

    /// Adds a whole region. None may be half built.
    pub(super) fn add_region(&mut self, region: Region) {
        self.spots.extend_from_slice(region.spots);
        self.boundary_ends.extend_from_slice(region.boundary_ends);
        self.end_region(region.untouched, region.genus);
    }

    /// How long a list must be to have an entry for each name, and one for [`UNNAMED`].
    pub(super) fn count_names(&self) -> usize {
        let last_name = self.spots.iter().map(|spot| spot.name).max();
        usize::from(last_name.unwrap_or(UNNAMED)) + 1
    }
}
