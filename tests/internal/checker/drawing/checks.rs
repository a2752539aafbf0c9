//! After every move, the faces and the edges must still make up the surface of the game.

use super::{Drawing, Face};
use std::collections::BTreeSet;

impl Drawing {
    pub(super) fn assert_each_gap_is_in_one_face(&self) {
        let lone_spots = self.around.iter().filter(|darts| darts.is_empty()).count();
        let gaps = self.origin.len() + lone_spots;
        let starts = self.faces.iter().flat_map(|face| &face.starts);
        let passes = starts.flat_map(|&start| self.walk(start));
        let walked = Vec::from_iter(passes.map(|pass| pass.gap));
        assert_eq!(walked.len(), gaps);
        assert_eq!(BTreeSet::from_iter(walked).len(), gaps);
    }

    pub(super) fn assert_euler(&self) {
        let (spots, edges) = (self.around.len(), self.twisted.len());
        let lacking = |face: &Face| face.shape.euler_genus + face.starts.len();
        let lacking: usize = self.faces.iter().map(lacking).sum();
        assert_eq!(
            spots + 2 * self.faces.len() + self.surface.euler_genus,
            2 + edges + lacking,
            "V - E + sum(2 - e - b) = 2 - e of the surface"
        );
    }

    pub(super) fn assert_sides(&self) {
        assert_eq!(self.has_two_sides(), self.surface.has_two_sides);
    }

    /// Whether each face and each spot can be turned so that every walk goes clockwise.
    fn has_two_sides(&self) -> bool {
        if self.faces.iter().any(|face| !face.shape.has_two_sides) {
            return false;
        }
        let mut is_turned = vec![None; self.around.len()];
        is_turned[0] = Some(false);
        let passes_of = |face: &Face| {
            let passes = face.starts.iter().flat_map(|&start| self.walk(start));
            Vec::from_iter(passes.map(|pass| (pass.gap.spot, pass.clockwise)))
        };
        let mut waiting = Vec::from_iter(self.faces.iter().map(passes_of));
        while !waiting.is_empty() {
            // The surface is connected, so some face has a spot that is settled.
            let turn_of = |passes: &Vec<(usize, bool)>| {
                let turn = |&(spot, clockwise): &(usize, bool)| Some(is_turned[spot]? != clockwise);
                passes.iter().find_map(turn)
            };
            let next = waiting.iter().position(|face| turn_of(face).is_some());
            let passes = waiting.swap_remove(next.unwrap());
            let turn = turn_of(&passes).unwrap();
            for (spot, clockwise) in passes {
                let needed = turn != clockwise;
                if *is_turned[spot].get_or_insert(needed) != needed {
                    return false;
                }
            }
        }
        true
    }
}
