//! A naive model of both games that shares nothing with the product. It plays on the whole drawing,
//! with no simplification: spots, edges, their order around each spot, and which face each side
//! of an edge is in. Boundaries are not kept but traced, and Euler's formula checks them. A cross is
//! a spot with an edge for each arm, which ends in a spot that has room for one more.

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
struct Face {
    genus: usize,
    /// One gap for each boundary.
    starts: Vec<Gap>,
}

#[derive(Clone)]
pub struct Drawing {
    /// The darts that leave each spot, clockwise.
    around: Vec<Vec<Dart>>,
    /// The most darts that may leave each spot.
    room: Vec<usize>,
    origin: Vec<usize>,
    faces: Vec<Face>,
    genus: usize,
    crosses: bool,
}

impl Drawing {
    pub fn spots(count: usize, genus: usize) -> Drawing {
        let faces = vec![Face {
            genus,
            starts: (0..count).map(|spot| Gap { spot, before: None }).collect(),
        }];
        Drawing {
            around: vec![Vec::new(); count],
            room: vec![3; count],
            origin: Vec::new(),
            faces,
            genus,
            crosses: false,
        }
    }

    pub fn crosses(arms: &[usize], genus: usize) -> Drawing {
        let mut drawing = Drawing {
            room: arms.to_vec(),
            crosses: true,
            ..Drawing::spots(arms.len(), genus)
        };
        for (spot, &arms) in arms.iter().enumerate() {
            (0..arms).for_each(|_| drawing.add_arm(Gap { spot, before: None }));
            drawing.faces[0].starts[spot] = drawing.gap_before(drawing.around[spot][0]);
        }
        drawing
    }

    fn add_spot(&mut self, room: usize) {
        self.around.push(Vec::new());
        self.room.push(room);
    }

    fn add_arm(&mut self, from: Gap) {
        self.add_spot(2);
        self.draw(from);
    }

    fn gap_before(&self, dart: Dart) -> Gap {
        Gap {
            spot: self.origin[dart],
            before: Some(dart),
        }
    }

    fn clockwise(&self, dart: Dart) -> Dart {
        let around = &self.around[self.origin[dart]];
        around[(around.iter().position(|&other| other == dart).unwrap() + 1) % around.len()]
    }

    /// The gaps passed on a walk along the boundary that begins at this one.
    fn walk(&self, start: Gap) -> Vec<Gap> {
        let next = |gap: &Gap| {
            gap.before
                .map(|dart| self.gap_before(self.clockwise(dart ^ 1)))
                .filter(|&gap| gap != start)
        };
        std::iter::successors(Some(start), next).collect()
    }

    /// Draws an edge from a gap to the newest spot, and returns its dart there.
    fn draw(&mut self, from: Gap) -> Dart {
        let (dart, newest) = (self.origin.len(), self.around.len() - 1);
        let place = self.around[from.spot]
            .iter()
            .position(|&other| Some(other) == from.before);
        self.around[from.spot].insert(place.unwrap_or(0), dart);
        self.around[newest].push(dart + 1);
        self.origin.extend([from.spot, newest]);
        dart + 1
    }

    fn options(&self) -> Vec<Drawing> {
        let mut options = Vec::new();
        for (face, Face { starts, .. }) in self.faces.iter().enumerate() {
            let gaps = starts
                .iter()
                .flat_map(|&start| self.walk(start).into_iter().map(move |gap| (start, gap)));
            let gaps = Vec::from_iter(
                gaps.filter(|(_, gap)| self.around[gap.spot].len() < self.room[gap.spot]),
            );
            for (i, &(one_start, one)) in gaps.iter().enumerate() {
                for &(other_start, other) in &gaps[i..] {
                    let mut drawn = self.clone();
                    drawn.add_spot(if self.crosses { 4 } else { 3 });
                    let sides = [one, other]
                        .map(|gap| drawn.draw(gap))
                        .map(|dart| drawn.gap_before(dart));
                    sides
                        .into_iter()
                        .filter(|_| self.crosses)
                        .for_each(|side| drawn.add_arm(side));
                    if drawn
                        .around
                        .iter()
                        .zip(&drawn.room)
                        .all(|(darts, &room)| darts.len() <= room)
                    {
                        drawn.faces[face]
                            .starts
                            .retain(|&start| start != one_start && start != other_start);
                        options.extend(drawn.with_faces(face, sides));
                    }
                }
            }
        }
        options.iter().for_each(Drawing::assert_euler);
        options
    }

    /// Gives the two sides of the new line their faces. Tracing tells whether they are one boundary.
    fn with_faces(mut self, face: usize, [left, right]: [Gap; 2]) -> Vec<Drawing> {
        if self.walk(left).contains(&right) {
            self.faces[face].starts.push(left);
            return vec![self];
        }
        let Face { genus, starts } = self.faces.swap_remove(face);
        let mut ways = Vec::new();
        for (set, handles) in
            (0..1 << starts.len()).flat_map(|set| (0..=genus).map(move |handles| (set, handles)))
        {
            let mut sides = vec![
                Face {
                    genus: handles,
                    starts: vec![left],
                },
                Face {
                    genus: genus - handles,
                    starts: vec![right],
                },
            ];
            starts
                .iter()
                .enumerate()
                .for_each(|(i, &start)| sides[set >> i & 1].starts.push(start));
            ways.push(sides);
        }
        if genus > 0 {
            ways.push(vec![Face {
                genus: genus - 1,
                starts: [&starts[..], &[left, right]].concat(),
            }]);
        }
        ways.into_iter()
            .map(|new| Drawing {
                faces: [self.faces.clone(), new].concat(),
                ..self.clone()
            })
            .collect()
    }

    fn assert_euler(&self) {
        let (spots, edges) = (self.around.len(), self.origin.len() / 2);
        let lone = self.around.iter().filter(|darts| darts.is_empty()).count();
        let holes: usize = self
            .faces
            .iter()
            .map(|face| 2 * face.genus + face.starts.len())
            .sum();
        assert_eq!(
            spots + 2 * self.faces.len() + 2 * self.genus,
            2 + edges + holes,
            "V - E + sum(2 - 2g - b) = 2 - 2G"
        );
        let walked = Vec::from_iter(
            self.faces
                .iter()
                .flat_map(|face| &face.starts)
                .flat_map(|&start| self.walk(start)),
        );
        assert_eq!(
            (walked.len(), BTreeSet::from_iter(&walked).len()),
            (2 * edges + lone, 2 * edges + lone),
            "each gap is in one face"
        );
    }

    /// The connected part of a dart: a description that depends only on the drawing, and its darts in that order.
    fn part_from(&self, start: Dart) -> (Vec<usize>, Vec<Dart>) {
        let (mut text, mut darts, mut number) =
            (Vec::new(), vec![start], vec![None; self.origin.len()]);
        number[start] = Some(0);
        while let Some(&dart) = darts.get(text.len() / 3) {
            for next in [dart ^ 1, self.clockwise(dart)] {
                text.push(*number[next].get_or_insert_with(|| {
                    darts.push(next);
                    darts.len() - 1
                }));
            }
            text.push(self.room[self.origin[dart]]);
        }
        (text, darts)
    }

    /// The whole drawing. Two that differ only in their numbering often get the same description.
    fn description(&self) -> Vec<u8> {
        let mut views = Vec::from_iter((0..self.origin.len()).map(|dart| self.part_from(dart)));
        views.sort();
        let (mut text, mut order) = (Vec::new(), Vec::new());
        for (part, darts) in views {
            if !order.contains(&darts[0]) {
                text.extend(part.into_iter().chain([254]));
                order.extend(darts);
            }
        }
        let number = |gap: Gap| {
            order
                .iter()
                .position(|&dart| Some(dart) == gap.before)
                .unwrap_or(253)
        };
        let describe = |face: &Face| {
            let mut boundaries = Vec::from_iter(
                face.starts
                    .iter()
                    .filter_map(|&start| self.walk(start).into_iter().map(number).min()),
            );
            boundaries.sort_unstable();
            [vec![255, face.genus], boundaries].concat()
        };
        let mut faces = Vec::from_iter(self.faces.iter().map(describe));
        faces.sort();
        text.into_iter()
            .chain(faces.concat())
            .map(|item| u8::try_from(item).unwrap())
            .collect()
    }

    pub fn tree(&self, trees: &mut Trees, known: &mut HashMap<Vec<u8>, Tree>) -> Tree {
        let description = self.description();
        if let Some(&tree) = known.get(&description) {
            return tree;
        }
        let options = Vec::from_iter(
            self.options()
                .iter()
                .map(|option| option.tree(trees, known)),
        );
        *known.entry(description).or_insert(trees.tree(options))
    }
}
