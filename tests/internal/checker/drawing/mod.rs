//! A naive model of both games that shares nothing with the product. It plays on the whole drawing,
//! with no simplification: spots, edges, their order around each spot, which edges are twisted, and
//! which face each side of an edge is in. Boundaries are not kept but traced. A cross is a spot
//! with an edge for each arm, which ends in a spot that has room for one more.
//!
//! It has no list of what a line does to a face. `faces` tries all that could be left, and keeps
//! what can be glued back into the old face. `checks` then tests the whole surface.

mod checks;
mod description;
mod faces;

use crate::internal_tests::trees::{Tree, Trees};
use std::collections::HashMap;

/// An edge has the darts 2e and 2e + 1, one leaving each of its ends.
type Dart = usize;

/// The gap at a spot just before a dart, or all around a spot that has none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    spot: usize,
    before: Option<Dart>,
}

/// A walk goes through a gap, one way round its spot or the other.
#[derive(Clone, Copy, PartialEq)]
struct Pass {
    gap: Gap,
    clockwise: bool,
}

/// A closed surface.
#[derive(Clone, Copy)]
struct Shape {
    /// 2 for each handle, and 1 for each crosscap.
    euler_genus: usize,
    has_two_sides: bool,
}

/// A closed surface with a hole for each boundary.
#[derive(Clone)]
struct Face {
    shape: Shape,
    /// A pass of each boundary. If the face has two sides, all have it on the same hand.
    starts: Vec<Pass>,
}

#[derive(Clone)]
pub struct Drawing {
    /// The darts that leave each spot, clockwise as seen from one side of that spot.
    around: Vec<Vec<Dart>>,
    /// The most darts that may leave each spot.
    room: Vec<usize>,
    origin: Vec<usize>,
    /// For each edge, whether clockwise at one end is anticlockwise at the other.
    twisted: Vec<bool>,
    faces: Vec<Face>,
    surface: Shape,
    crosses: bool,
}

impl Pass {
    fn reversed(self) -> Pass {
        let clockwise = !self.clockwise;
        Pass { clockwise, ..self }
    }
}

impl Drawing {
    /// A negative genus counts crosscaps.
    pub fn spots(count: usize, genus: isize) -> Drawing {
        let has_two_sides = genus >= 0;
        let surface = Shape {
            euler_genus: genus.unsigned_abs() * if has_two_sides { 2 } else { 1 },
            has_two_sides,
        };
        let round = |spot| Pass {
            gap: Gap { spot, before: None },
            clockwise: true,
        };
        let face = Face {
            shape: surface,
            starts: (0..count).map(round).collect(),
        };
        Drawing {
            around: vec![Vec::new(); count],
            room: vec![3; count],
            origin: Vec::new(),
            twisted: Vec::new(),
            faces: vec![face],
            surface,
            crosses: false,
        }
    }

    pub fn crosses(arms: &[usize], genus: isize) -> Drawing {
        let mut drawing = Drawing {
            room: arms.to_vec(),
            crosses: true,
            ..Drawing::spots(arms.len(), genus)
        };
        for (spot, &arms) in arms.iter().enumerate() {
            (0..arms).for_each(|_| drawing.add_arm(Gap { spot, before: None }));
            drawing.faces[0].starts[spot].gap = drawing.gap_before(drawing.around[spot][0]);
        }
        drawing
    }

    fn add_spot(&mut self, room: usize) {
        self.around.push(Vec::new());
        self.room.push(room);
    }

    fn add_arm(&mut self, from: Gap) {
        self.add_spot(2);
        self.draw(from, false);
    }

    /// Draws an edge from a gap to the newest spot, and returns the gap before it there.
    fn draw(&mut self, from: Gap, is_twisted: bool) -> Gap {
        let (dart, newest) = (self.origin.len(), self.around.len() - 1);
        let place = self.around[from.spot]
            .iter()
            .position(|&other| Some(other) == from.before);
        self.around[from.spot].insert(place.unwrap_or(0), dart);
        self.around[newest].push(dart + 1);
        self.origin.extend([from.spot, newest]);
        self.twisted.push(is_twisted);
        self.gap_before(dart + 1)
    }

    fn gap_before(&self, dart: Dart) -> Gap {
        Gap {
            spot: self.origin[dart],
            before: Some(dart),
        }
    }

    /// The next dart round the same spot.
    fn beside(&self, dart: Dart, clockwise: bool) -> Dart {
        let around = &self.around[self.origin[dart]];
        let place = around.iter().position(|&other| other == dart).unwrap();
        let step = if clockwise { 1 } else { around.len() - 1 };
        around[(place + step) % around.len()]
    }

    /// Where a walk comes to when it leaves a gap and follows the edge that it meets.
    fn next(&self, pass: Pass) -> Pass {
        let Some(dart) = pass.gap.before else {
            return pass;
        };
        let leaving = match pass.clockwise {
            true => dart,
            false => self.beside(dart, false),
        };
        let clockwise = pass.clockwise != self.twisted[leaving / 2];
        let gap = match clockwise {
            true => self.gap_before(self.beside(leaving ^ 1, true)),
            false => self.gap_before(leaving ^ 1),
        };
        Pass { gap, clockwise }
    }

    /// One lap of a boundary.
    fn walk(&self, start: Pass) -> impl Iterator<Item = Pass> {
        let next = move |&pass: &Pass| Some(self.next(pass)).filter(|&next| next != start);
        std::iter::successors(Some(start), next)
    }

    fn options(&self) -> Vec<Drawing> {
        let mut options = Vec::new();
        for (index, face) in self.faces.iter().enumerate() {
            let passes = face.starts.iter().flat_map(|&start| self.walk(start));
            let has_room =
                |pass: &Pass| self.around[pass.gap.spot].len() < self.room[pass.gap.spot];
            let ends = Vec::from_iter(passes.filter(has_room));
            for (i, &one) in ends.iter().enumerate() {
                for &other in &ends[i..] {
                    // Only in a face with one side can a line arrive turned over.
                    options.extend(self.with_line(index, [one, other]));
                    if !face.shape.has_two_sides {
                        options.extend(self.with_line(index, [one, other.reversed()]));
                    }
                }
            }
        }
        for option in &options {
            option.assert_each_gap_is_in_one_face();
            option.assert_euler();
            option.assert_sides();
        }
        options
    }

    /// The drawings with one more line in a face. The line carries the direction of its first end to
    /// that of its second.
    fn with_line(&self, index: usize, [one, other]: [Pass; 2]) -> Vec<Drawing> {
        let mut drawn = self.clone();
        drawn.add_spot(if self.crosses { 4 } else { 3 });
        let left = drawn.draw(one.gap, false);
        let right = drawn.draw(other.gap, one.clockwise != other.clockwise);
        if self.crosses {
            drawn.add_arm(left);
            drawn.add_arm(right);
        }
        let mut spots = drawn.around.iter().zip(&drawn.room);
        if spots.any(|(darts, &room)| darts.len() > room) {
            return Vec::new();
        }

        let old = drawn.faces.swap_remove(index);
        let is_an_end = |pass: Pass| pass.gap == one.gap || pass.gap == other.gap;
        let mut untouched = old.starts.clone();
        untouched.retain(|&start| !self.walk(start).any(is_an_end));
        let clockwise = one.clockwise;
        let sides = [left, right].map(|gap| Pass { gap, clockwise });

        let with_faces = |new: Vec<Face>| {
            let mut option = drawn.clone();
            option.faces.extend(new);
            option
        };
        let ways = drawn.what_is_left(&old, &untouched, sides);
        ways.into_iter().map(with_faces).collect()
    }

    pub fn tree(&self, trees: &mut Trees, known: &mut HashMap<Vec<u8>, Tree>) -> Tree {
        let description = self.description();
        if let Some(&tree) = known.get(&description) {
            return tree;
        }
        let options = self.options();
        let options = Vec::from_iter(options.iter().map(|option| option.tree(trees, known)));
        *known.entry(description).or_insert(trees.tree(options))
    }
}
