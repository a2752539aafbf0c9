//! What a line can leave of a face: whatever gives that face when it is glued along the line.

use super::{Drawing, Face, Pass, Shape};

impl Drawing {
    /// The line is drawn, with these two `sides` at its new spot. It has left some boundaries of the
    /// `old` face `untouched`.
    pub(super) fn what_is_left(
        &self,
        old: &Face,
        untouched: &[Pass],
        sides: [Pass; 2],
    ) -> Vec<Vec<Face>> {
        let [left, right] = sides;
        let is_one_boundary = self.walk(left).any(|pass| pass.gap == right.gap);
        let new = if is_one_boundary { &sides[..1] } else { &sides };

        // A cut raises the Euler characteristic by 1, and each piece has 2 − e − b.
        let boundaries = untouched.len() + new.len();
        let euler_genus = |pieces: usize| {
            let gained = old.shape.euler_genus + old.starts.len() + 2 * pieces;
            gained.checked_sub(3 + boundaries)
        };

        let mut ways = Vec::new();
        if let Some(e) = euler_genus(1) {
            let whole = pieces(old, e, [new, untouched].concat());
            ways.extend(whole.into_iter().map(|piece| vec![piece]));
        }
        if !is_one_boundary && let Some(total) = euler_genus(2) {
            for [with_left, with_right] in sharings(sides, untouched) {
                for e in 0..=total {
                    for first in pieces(old, e, with_left.clone()) {
                        let seconds = pieces(old, total - e, with_right.clone());
                        ways.extend(
                            seconds
                                .into_iter()
                                .map(|second| vec![first.clone(), second]),
                        );
                    }
                }
            }
        }
        ways.retain(|way| self.has_two_sides_when_glued(way, sides) == old.shape.has_two_sides);
        ways
    }

    /// Two pieces can be turned to match. One piece must go round the new spot in one direction.
    fn has_two_sides_when_glued(&self, pieces: &[Face], sides: [Pass; 2]) -> bool {
        let direction = |side: Pass| {
            let mut passes = pieces[0].starts.iter().flat_map(|&start| self.walk(start));
            passes.find(|pass| pass.gap == side.gap).unwrap().clockwise
        };
        let each_has_two = pieces.iter().all(|piece| piece.shape.has_two_sides);
        each_has_two && (pieces.len() == 2 || direction(sides[0]) == direction(sides[1]))
    }
}

/// The boundaries of two pieces: a side of the line each, and the others in every way.
fn sharings(sides: [Pass; 2], others: &[Pass]) -> impl Iterator<Item = [Vec<Pass>; 2]> {
    (0..1 << others.len()).map(move |set| {
        let mut shares = sides.map(|side| vec![side]);
        for (i, &other) in others.iter().enumerate() {
            shares[set >> i & 1].push(other);
        }
        shares
    })
}

/// Every piece of the `old` face with this Euler genus and these boundaries.
fn pieces(old: &Face, euler_genus: usize, starts: Vec<Pass>) -> Vec<Face> {
    let piece = |has_two_sides, starts| {
        let shape = Shape {
            euler_genus,
            has_two_sides,
        };
        Face { shape, starts }
    };
    let mut pieces = Vec::new();
    if euler_genus.is_multiple_of(2) {
        // A face with two sides has fixed the directions of its boundaries already.
        let directed = match old.shape.has_two_sides {
            true => vec![starts.clone()],
            false => every_direction(&starts),
        };
        pieces.extend(directed.into_iter().map(|starts| piece(true, starts)));
    }
    if euler_genus > 0 {
        pieces.push(piece(false, starts));
    }
    pieces
}

/// The first boundary keeps its direction, since to reverse them all is to look from the other side.
fn every_direction(starts: &[Pass]) -> Vec<Vec<Pass>> {
    let mut ways = vec![vec![starts[0]]];
    for &start in &starts[1..] {
        let longer =
            |way: &Vec<Pass>| [start, start.reversed()].map(|last| [way, &[last][..]].concat());
        ways = ways.iter().flat_map(longer).collect();
    }
    ways
}
