//! A whole drawing as bytes, so that it is played out only once. Equal bytes mean the same drawing.
//! Two that differ only in their numbering, or in the side from which a spot is seen, often get the
//! same bytes.

use super::{Drawing, Face, Pass};

/// In place of a number: a boundary that is one spot without an edge, the end of a connected part,
/// and the start of a face.
const LONE_SPOT: u8 = 253;
const END_OF_PART: u8 = 254;
const FACE: u8 = 255;

/// The passes that lie next to each, and the room of its spot. Each pass has an index.
struct Net {
    /// The one after it on its walk, its reverse, and the one after it round its spot.
    neighbours: Vec<[usize; 3]>,
    room: Vec<u8>,
}

fn index_of(pass: Pass) -> Option<usize> {
    Some(2 * pass.gap.before? + usize::from(pass.clockwise))
}

fn byte(number: usize) -> u8 {
    assert!(number < usize::from(LONE_SPOT));
    number as u8
}

impl Net {
    /// The connected part of a pass: a text that depends only on the drawing, and its passes in the
    /// order of that text.
    fn part_from(&self, start: usize) -> (Vec<u8>, Vec<usize>) {
        let mut number = vec![None; self.room.len()];
        number[start] = Some(0);
        let (mut text, mut order) = (Vec::new(), vec![start]);
        let mut done = 0;
        while let Some(&pass) = order.get(done) {
            for neighbour in self.neighbours[pass] {
                text.push(*number[neighbour].get_or_insert_with(|| {
                    order.push(neighbour);
                    byte(order.len() - 1)
                }));
            }
            text.push(self.room[pass]);
            done += 1;
        }
        (text, order)
    }
}

impl Drawing {
    pub(super) fn description(&self) -> Vec<u8> {
        let passes = Vec::from_iter((0..2 * self.origin.len()).map(|index| Pass {
            gap: self.gap_before(index / 2),
            clockwise: index % 2 == 1,
        }));
        let net = self.net(&passes);
        // Only the passes that look least need be tried as the start of a part.
        let look = |&pass: &Pass| (self.around[pass.gap.spot].len(), self.walk(pass).count());
        let looks = Vec::from_iter(passes.iter().map(look));

        let mut text = Vec::new();
        let mut numbers = vec![None; passes.len()];
        let mut numbered = 0;
        while numbered < passes.len() {
            let left = (0..passes.len()).filter(|&pass| numbers[pass].is_none());
            let least = left.clone().map(|pass| looks[pass]).min();
            let starts = left.filter(|&pass| Some(looks[pass]) == least);
            let (part, order) = starts.map(|start| net.part_from(start)).min().unwrap();
            text.extend(part);
            text.push(END_OF_PART);
            for pass in order {
                numbers[pass] = Some(byte(numbered));
                numbered += 1;
            }
        }

        let describe = |face| self.face_text(face, &numbers);
        let mut faces = Vec::from_iter(self.faces.iter().map(describe));
        faces.sort();
        text.extend(faces.concat());
        text
    }

    fn net(&self, passes: &[Pass]) -> Net {
        let neighbours = |&pass: &Pass| {
            let beside = self.beside(pass.gap.before.unwrap(), pass.clockwise);
            let gap = self.gap_before(beside);
            let all = [self.next(pass), pass.reversed(), Pass { gap, ..pass }];
            all.map(|neighbour| index_of(neighbour).unwrap())
        };
        let room = |pass: &Pass| byte(self.room[pass.gap.spot]);
        Net {
            neighbours: passes.iter().map(neighbours).collect(),
            room: passes.iter().map(room).collect(),
        }
    }

    /// A boundary is named by its least pass, in the direction in which it is walked.
    fn face_text(&self, face: &Face, numbers: &[Option<u8>]) -> Vec<u8> {
        let number = |pass| index_of(pass).map_or(LONE_SPOT, |index| numbers[index].unwrap());
        let name = |start: Pass| self.walk(start).map(number).min().unwrap();
        let sorted = |name: &dyn Fn(Pass) -> u8| {
            let mut names = Vec::from_iter(face.starts.iter().copied().map(name));
            names.sort_unstable();
            names
        };
        let boundaries = match face.shape.has_two_sides {
            true => sorted(&name).min(sorted(&|start| name(start.reversed()))),
            false => sorted(&|start| name(start).min(name(start.reversed()))),
        };
        let shape = [
            byte(face.shape.euler_genus),
            face.shape.has_two_sides.into(),
        ];
        [&[FACE][..], &shape, &boundaries].concat()
    }
}
