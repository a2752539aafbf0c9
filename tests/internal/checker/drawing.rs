//! A naive model of Sprouts that shares nothing with the product. It plays on the whole drawing,
//! with no simplification: spots, edges, their order around each spot, and which face each side
//! of an edge is in. Boundaries are not kept but traced, and Euler's formula checks them.

use crate::internal_tests::trees::{Tree, Trees};
use std::collections::{BTreeSet, HashMap};

/// An edge has the darts 2e and 2e + 1, one leaving each of its ends.
type Dart = usize;

/// The gap at a spot just before a dart, or all around a spot that has none.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    spot: usize,
    before: Option<Dart>,
}

#[derive(Clone)]
pub struct Drawing {
    /// The darts that leave each spot, clockwise.
    around: Vec<Vec<Dart>>,
    origin: Vec<usize>,
    /// One gap for each boundary of each face.
    faces: Vec<Vec<Gap>>,
}

impl Drawing {
    pub fn new(spots: usize) -> Drawing {
        let face = (0..spots).map(|spot| Gap { spot, before: None }).collect();
        Drawing { around: vec![Vec::new(); spots], origin: Vec::new(), faces: vec![face] }
    }

    fn gap_before(&self, dart: Dart) -> Gap {
        Gap { spot: self.origin[dart], before: Some(dart) }
    }

    fn clockwise(&self, dart: Dart) -> Dart {
        let around = &self.around[self.origin[dart]];
        around[(around.iter().position(|&other| other == dart).unwrap() + 1) % around.len()]
    }

    /// The gaps passed on a walk along the boundary that begins at this one.
    fn walk(&self, start: Gap) -> Vec<Gap> {
        let next =
            |gap: &Gap| gap.before.map(|dart| self.gap_before(self.clockwise(dart ^ 1))).filter(|&gap| gap != start);
        std::iter::successors(Some(start), next).collect()
    }

    /// Draws an edge from a gap to the newest spot, and returns its dart there.
    fn draw(&mut self, from: Gap) -> Dart {
        let (dart, newest) = (self.origin.len(), self.around.len() - 1);
        let place = self.around[from.spot].iter().position(|&other| Some(other) == from.before);
        self.around[from.spot].insert(place.unwrap_or(0), dart);
        self.around[newest].push(dart + 1);
        self.origin.extend([from.spot, newest]);
        dart + 1
    }

    fn options(&self) -> Vec<Drawing> {
        let mut options = Vec::new();
        for (face, boundaries) in self.faces.iter().enumerate() {
            let gaps = Vec::from_iter(
                boundaries.iter().flat_map(|&start| self.walk(start).into_iter().map(move |gap| (start, gap))),
            );
            for (i, &(one_start, one)) in gaps.iter().enumerate() {
                for &(other_start, other) in &gaps[i..] {
                    let mut drawn = self.clone();
                    drawn.around.push(Vec::new());
                    let sides = [one, other].map(|gap| drawn.draw(gap)).map(|dart| drawn.gap_before(dart));
                    if drawn.around.iter().all(|darts| darts.len() <= 3) {
                        drawn.faces[face].retain(|&start| start != one_start && start != other_start);
                        options.extend(drawn.with_faces(face, sides));
                    }
                }
            }
        }
        options.iter().for_each(Drawing::assert_euler);
        options
    }

    /// Gives the two sides of the new line their faces. Tracing tells whether they are one.
    fn with_faces(mut self, face: usize, [left, right]: [Gap; 2]) -> Vec<Drawing> {
        if self.walk(left).contains(&right) {
            self.faces[face].push(left);
            return vec![self];
        }
        let others = self.faces.swap_remove(face);
        let shared_out = |set: u32| {
            let mut sides = [vec![left], vec![right]];
            others.iter().enumerate().for_each(|(i, &start)| sides[(set >> i & 1) as usize].push(start));
            Drawing { faces: [&self.faces[..], &sides].concat(), ..self.clone() }
        };
        (0..1 << others.len()).map(shared_out).collect()
    }

    /// The darts connected to this one, in an order that depends only on the drawing.
    fn reached_from(&self, start: Dart) -> Vec<Dart> {
        let (mut darts, mut done) = (vec![start], 0);
        while let Some(&dart) = darts.get(done) {
            for next in [dart ^ 1, self.clockwise(dart)] {
                if !darts.contains(&next) {
                    darts.push(next);
                }
            }
            done += 1;
        }
        darts
    }

    fn assert_euler(&self) {
        let part_of = |darts: &Vec<Dart>| darts.first().map(|&dart| self.reached_from(dart).into_iter().min());
        let parts = self.around.iter().filter_map(part_of).collect::<BTreeSet<_>>().len();
        let lone = self.around.iter().filter(|darts| darts.is_empty()).count();
        let (spots, edges, faces) = (self.around.len(), self.origin.len() / 2, self.faces.len());
        assert_eq!(spots + faces, 1 + parts + lone + edges, "V - E + F = 1 + C");
        let walked = Vec::from_iter(self.faces.iter().flatten().flat_map(|&start| self.walk(start)));
        assert_eq!(
            (walked.len(), BTreeSet::from_iter(&walked).len()),
            (2 * edges + lone, 2 * edges + lone),
            "each gap is in one face"
        );
    }

    /// A description that is equal for drawings that differ only in their numbering. Faces and
    /// connected parts form a tree, which is described from its best root.
    fn description(&self) -> Vec<u8> {
        (0..self.faces.len()).map(|face| self.describe_face(face, None)).min().unwrap()
    }

    fn describe_face(&self, face: usize, but: Option<Gap>) -> Vec<u8> {
        let starts = self.faces[face].iter().filter(|&&start| Some(start) != but);
        let mut parts = Vec::from_iter(
            starts.map(|&start| self.walk(start).into_iter().map(|gap| self.describe_part(gap, face)).min().unwrap()),
        );
        parts.sort();
        [&[254][..], &parts.concat(), &[255]].concat()
    }

    fn describe_part(&self, from: Gap, outside: usize) -> Vec<u8> {
        let darts = from.before.map_or(Vec::new(), |dart| self.reached_from(dart));
        let number = |dart: Dart| darts.iter().position(|&other| other == dart).unwrap() as u8;
        let mut text = Vec::from_iter(darts.iter().flat_map(|&dart| [number(dart ^ 1), number(self.clockwise(dart))]));
        let mut inside = Vec::new();
        for (face, starts) in
            self.faces.iter().enumerate().filter(|&(face, starts)| face != outside && starts.len() > 1)
        {
            for &start in starts.iter().filter(|start| start.before.is_some_and(|dart| darts.contains(&dart))) {
                let first = self.walk(start).iter().filter_map(|gap| gap.before).map(number).min();
                inside.push([Vec::from_iter(first), self.describe_face(face, Some(start))].concat());
            }
        }
        inside.sort();
        text.push(252);
        [text, inside.concat(), vec![253]].concat()
    }

    pub fn tree(&self, trees: &mut Trees, known: &mut HashMap<Vec<u8>, Tree>) -> Tree {
        let description = self.description();
        if let Some(&tree) = known.get(&description) {
            return tree;
        }
        let options = Vec::from_iter(self.options().iter().map(|option| option.tree(trees, known)));
        *known.entry(description).or_insert(trees.tree(options))
    }
}
