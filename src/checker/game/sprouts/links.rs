//! G4d: two regions are linked when a spot is met in both, and the connected groups are the lands.

use super::position::UNNAMED;
use super::{Land, Name, Position};

/// The names in a land begin here. Those below are for the three spots of a move.
const FIRST_NAME: Name = 4;

/// What is found out about one position. It is used again for the next.
pub struct Links {
    /// How the spot with each name is met.
    met: Vec<Met>,
    /// A number for each region, equal for those that are connected. It is that of one of them.
    group_of: Vec<usize>,
    /// The lands of the position, and after them perhaps some that are left from earlier ones.
    lands: Vec<Land>,
}

#[derive(Clone, Copy)]
enum Met {
    Never,
    Once { region: usize },
    Twice { new_name: Name },
}

impl Links {
    pub fn new() -> Links {
        Links {
            met: Vec::with_capacity(32),
            group_of: Vec::with_capacity(8),
            lands: Vec::new(),
        }
    }

    /// G4d: the lands of a position whose regions are simplified.
    pub fn split_into_lands(&mut self, position: &mut Position) -> &[Land] {
        self.find_groups(position);
        self.rename(position);

        let mut count = 0;
        let groups = (0..self.group_of.len()).filter(|&r| self.group_of[r] == r);
        for group in groups {
            if count == self.lands.len() {
                self.lands.push(Land::new());
            }
            let land = &mut self.lands[count];
            land.clear();
            for (region, &its_group) in position.regions().zip(&self.group_of) {
                if its_group == group {
                    land.add_region(region);
                }
            }
            count += 1;
        }
        &self.lands[..count]
    }

    /// Each region starts as a group of its own, and each spot that is met twice makes two one.
    fn find_groups(&mut self, position: &Position) {
        self.met.clear();
        self.met.resize(position.count_names(), Met::Never);
        self.group_of.clear();
        self.group_of.extend(0..position.regions().len());

        let mut new_name = FIRST_NAME;
        for (r, region) in position.regions().enumerate() {
            for spot in region.spots.iter().filter(|spot| spot.is_named()) {
                let met = &mut self.met[usize::from(spot.name)];
                if let Met::Once { region: first } = *met {
                    *met = Met::Twice { new_name };
                    new_name += 1;
                    join_groups(&mut self.group_of, first, r);
                } else {
                    *met = Met::Once { region: r };
                }
            }
        }
    }

    /// Gives new names to the spots that are met twice, and takes the names of all others away.
    fn rename(&self, position: &mut Position) {
        for spot in position.spots_mut() {
            spot.name = match self.met[usize::from(spot.name)] {
                Met::Twice { new_name } => new_name,
                Met::Never | Met::Once { .. } => UNNAMED,
            };
        }
    }
}

/// Makes the groups of two regions one.
fn join_groups(group_of: &mut [usize], one: usize, other: usize) {
    let (kept, absorbed) = (group_of[one], group_of[other]);
    if kept == absorbed {
        return;
    }
    for group in group_of {
        if *group == absorbed {
            *group = kept;
        }
    }
}
