//! G2: which pairs of corners a line can join. `moves` says what becomes of their region.

use super::{Boundary, Region, Spot};
use crate::checker::Fault;

/// Where a line can end. The untouched spots of a region are all alike, so one stands for them.
#[derive(Clone, Copy)]
pub enum Corner {
    On { boundary: usize, place: usize },
    Untouched,
}

/// The two corners of a line, in one region.
#[derive(Clone, Copy)]
pub enum Line {
    /// G2a: they are on two boundaries.
    Between(Corner, Corner),
    /// G2b: they are on one boundary, and `from` comes before `to`.
    Within {
        boundary: usize,
        from: usize,
        to: usize,
    },
    /// G2c: they are one corner.
    Loop(Corner),
}

/// What a region holds beside the boundaries that a line ends on.
#[derive(Clone)]
pub struct Others<'a> {
    pub untouched: u16,
    pub boundaries: Vec<Boundary<'a>>,
}

/// G2: visits the lines of a region. Either x and y are different spots, or the two corners are
/// one, at a spot with at least 2 lives. Every spot of a land has a life.
pub fn any_line(
    region: Region,
    mut visit: impl FnMut(Line) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    let corners = region.corners();
    for (i, &(first, x)) in corners.iter().enumerate() {
        if x.lives >= 2 && visit(Line::Loop(first))? {
            return Ok(true);
        }
        for &(second, y) in &corners[i + 1..] {
            if !x.is(y) && visit(Line::joining(first, second))? {
                return Ok(true);
            }
        }
    }
    Ok(region.untouched >= 2 && visit(Line::Between(Corner::Untouched, Corner::Untouched))?)
}

impl Line {
    /// The line from a corner to a later one.
    fn joining(first: Corner, second: Corner) -> Line {
        if let Corner::On { boundary, place } = first
            && let Corner::On {
                boundary: other,
                place: to,
            } = second
            && boundary == other
        {
            let from = place;
            return Line::Within { boundary, from, to };
        }
        Line::Between(first, second)
    }

    fn corners(self) -> [Corner; 2] {
        match self {
            Line::Between(first, second) => [first, second],
            Line::Within { boundary, from, to } => {
                [from, to].map(|place| Corner::On { boundary, place })
            }
            Line::Loop(corner) => [corner, corner],
        }
    }

    /// x and y, before the move.
    pub(super) fn spots(self, region: Region) -> [Spot; 2] {
        self.corners().map(|corner| region.spot_at(corner))
    }

    /// How many untouched spots it ends at.
    fn untouched_ends(self) -> u16 {
        match self {
            Line::Between(Corner::Untouched, Corner::Untouched) => 2,
            Line::Between(Corner::Untouched, _) | Line::Between(_, Corner::Untouched) => 1,
            Line::Loop(Corner::Untouched) => 1,
            Line::Between(..) | Line::Within { .. } | Line::Loop(_) => 0,
        }
    }

    fn ends_on(self, b: usize) -> bool {
        let is_on_it = |corner| matches!(corner, Corner::On { boundary, .. } if boundary == b);
        self.corners().into_iter().any(is_on_it)
    }
}

impl<'a> Region<'a> {
    /// Every corner and its spot, with one for all the untouched spots.
    fn corners(self) -> Vec<(Corner, Spot)> {
        let mut corners = Vec::with_capacity(self.spots.len() + 1);
        for (boundary, spots) in self.boundaries().enumerate() {
            for (place, &spot) in spots.iter().enumerate() {
                corners.push((Corner::On { boundary, place }, spot));
            }
        }
        if self.untouched > 0 {
            corners.push((Corner::Untouched, Spot::UNTOUCHED));
        }
        corners
    }

    fn spot_at(self, corner: Corner) -> Spot {
        match corner {
            Corner::On { boundary, place } => self.boundary(boundary)[place],
            Corner::Untouched => Spot::UNTOUCHED,
        }
    }

    /// P, for the corner x of the boundary x P.
    pub(super) fn rest_of_boundary(self, corner: Corner) -> Vec<Spot> {
        match corner {
            Corner::On { boundary, place } => {
                let spots = self.boundary(boundary);
                [&spots[place + 1..], &spots[..place]].concat()
            }
            Corner::Untouched => Vec::new(),
        }
    }

    pub(super) fn others(self, line: Line) -> Others<'a> {
        let is_left_alone = |&b: &usize| !line.ends_on(b);
        let left = (0..self.boundaries().len()).filter(is_left_alone);
        Others {
            untouched: self.untouched - line.untouched_ends(),
            boundaries: left.map(|b| self.boundary(b)).collect(),
        }
    }
}
