//! A gadget as cells, and as lands in which the usual moves can be made.
//!
//! In a land, the far side of each port lies alone in a *tag*: a region that is never played in,
//! and that has more untouched spots than any of a gadget. Their count says which port it is.
//!
//! ```text
//! gadget   0.WX
//! land     0.WX|0*3.W|0*4.X
//! ```

use crate::position::draft::Draft;
use crate::position::land::{
    self, Cell, END_BOUNDARY, END_REGION, FIRST_LETTER, Land, ONE, RegionCells, TWO,
};
use smallvec::SmallVec;

pub const MOST_PORTS: usize = 2;
/// The letters below this are the ports.
pub const FIRST_INNER: Cell = FIRST_LETTER + MOST_PORTS as Cell;
/// The untouched spots of the first port's tag.
const FIRST_TAG: u16 = 3;

/// Its cells are like those of a land. A crowded region has one untouched spot.
#[derive(Clone, Default)]
pub struct Gadget {
    pub cells: SmallVec<[Cell; 32]>,
    pub ports: usize,
}

/// Each region of a land, with the port whose tag it is.
pub fn tags(land: &Land) -> impl Iterator<Item = (RegionCells<'_>, Option<usize>)> {
    let mut counts = land.untouched.iter();
    land::regions(&land.cells).map(move |region| {
        let count = region.is_crowded().then(|| counts.next()).flatten();
        let port = count.and_then(|count| count.checked_sub(FIRST_TAG));
        (region, port.map(usize::from))
    })
}

/// The ports of a land that are not used up, each with the spot in its tag.
pub fn ports_of(land: &Land) -> impl Iterator<Item = (usize, Cell)> {
    tags(land).filter_map(|(region, port)| Some((port?, region.boundaries().next()?[0])))
}

impl Gadget {
    /// `None` if a region has untouched spots, or a land has no port.
    pub fn of_lands(lands: &[Land]) -> Option<Gadget> {
        let (mut gadget, mut first_free) = (Gadget::default(), FIRST_INNER);
        for land in lands {
            let ports = Vec::from_iter(ports_of(land));
            gadget.ports += ports.first().map(|_| ports.len())?;
            let port_of = |cell: Cell| ports.iter().find(|&&(_, spot)| spot == cell);
            let renamed = |&cell: &Cell| match (cell, port_of(cell)) {
                (..=TWO, _) => cell,
                (_, Some(&(port, _))) => FIRST_LETTER + port as Cell,
                (_, None) => first_free + (cell - FIRST_LETTER),
            };
            for (region, _) in tags(land).filter(|(_, port)| port.is_none()) {
                if region.is_crowded() {
                    return None;
                }
                for boundary in region.boundaries() {
                    gadget.cells.extend(boundary.iter().map(renamed));
                    gadget.cells.push(END_BOUNDARY);
                }
                gadget.cells.push(END_REGION);
            }
            first_free += land.cells.len() as Cell / 2;
        }
        Some(gadget)
    }

    pub fn to_lands(&self, draft: &mut Draft) -> Vec<Land> {
        draft.clear(self.cells.len() + MOST_PORTS);
        self.add_to(draft, |letter| letter);
        for port in 0..self.ports as u16 {
            draft.extend(&[FIRST_LETTER + port]);
            draft.end_boundary();
            draft.end_region(FIRST_TAG + port, 0, 0);
        }
        draft.order();
        draft.to_lands()
    }

    /// Adds its regions to a draft, with other names for the letters.
    pub fn add_to(&self, draft: &mut Draft, name: impl Fn(Cell) -> Cell) {
        for region in land::regions(&self.cells) {
            for boundary in region.boundaries() {
                for &cell in boundary {
                    draft.extend(&[if cell > TWO { name(cell) } else { cell }]);
                }
                draft.end_boundary();
            }
            draft.end_region(region.is_crowded().into(), 0, 0);
        }
    }

    /// About how many moves it adds to a land. It is a sum over cells that ignores the names of
    /// letters, so a lighter gadget makes the whole land lighter, and rewriting comes to an end.
    pub fn weight(&self) -> u32 {
        let weight_of = |&cell: &Cell| match cell {
            END_REGION => 0,
            END_BOUNDARY => 1,
            ONE => 44,
            TWO.. => 16,
            _ => 96,
        };
        self.cells.iter().map(weight_of).sum()
    }
}
