//! Brussels Sprouts as the search sees it.
//!
//! The cells of a land are the arms of its boundaries, most first, and last its genus. The first
//! end of a [`Move`] is a boundary. The second is a later boundary, for a line to it; or, with
//! `region` set to [`WITHIN`], the arms of the first of the two boundaries that the line makes.

use super::game::{CUT, Game, HANDLE, Move, Part, Unlisted, Visit};
use super::hashing::mix;
use super::land::{Cell, Land};
use super::pricing::Pricing;
use super::pulse::Pulse;
use crate::checker::{GameName, Limit};
use crate::notation::lands::brussels_text;
use smallvec::SmallVec;

pub const WITHIN: u16 = 1;
pub type Arms = SmallVec<[Cell; 40]>;

pub struct Brussels<P>(pub P);

pub fn genus(land: &Land) -> u8 {
    land.cells[land.cells.len() - 1] as u8
}

pub fn arms(land: &Land) -> &[Cell] {
    &land.cells[..land.cells.len() - 1]
}

pub fn text(land: &Land) -> String {
    brussels_text(
        &Vec::from_iter(arms(land).iter().copied().map(u32::from)),
        genus(land).into(),
    )
}

/// `None` for a region with one arm, which has no move.
pub fn land(mut cells: Arms, genus: u8) -> Option<Land> {
    let (arms, boundaries) = (cells.iter().sum::<u16>(), cells.len() as u16);
    cells.sort_unstable_by(|a, b| b.cmp(a));
    cells.push(genus.into());
    let shape = cells
        .iter()
        .fold(0, |hash, &cell| mix(hash ^ u64::from(cell)));
    let lives = arms + boundaries + 2 * u16::from(genus) - 2;
    (arms > 1).then(|| Land {
        cells,
        untouched: SmallVec::new(),
        shape,
        lives,
        game: GameName::Brussels,
    })
}

fn without(all: &[Cell], gone: &[u16]) -> Arms {
    (0..)
        .zip(all)
        .filter(|(at, _)| !gone.contains(at))
        .map(|(_, &arms)| arms)
        .collect()
}

/// The choices of some of these boundaries, where equal ones cannot be told apart.
fn choices(arms: &[Cell]) -> u64 {
    arms.chunk_by(Cell::eq)
        .map(|equal| equal.len() as u64 + 1)
        .fold(1, u64::saturating_mul)
}

/// The other boundaries on each side of a line within one boundary.
pub fn sides(land: &Land, step: Move) -> [Arms; 2] {
    let (mut sides, mut choice) = ([Arms::new(), Arms::new()], (step.set % HANDLE) as usize);
    for equal in without(arms(land), &step.ends[..1]).chunk_by(Cell::eq) {
        let chosen = choice % (equal.len() + 1);
        (0..equal.len()).for_each(|i| sides[usize::from(i >= chosen)].push(equal[0]));
        choice /= equal.len() + 1;
    }
    sides
}

fn after(before: &Land, step: Move) -> impl Iterator<Item = Land> {
    let (all, genus, [own, second]) = (arms(before), genus(before), step.ends);
    let own_arms = all[usize::from(own)];
    let region = |mut others: Arms, new: &[Cell], genus| {
        others.extend_from_slice(new);
        land(others, genus)
    };
    let lands = if step.region != WITHIN {
        [
            region(
                without(all, &step.ends),
                &[own_arms + all[usize::from(second)]],
                genus,
            ),
            None,
        ]
    } else if step.set & CUT != 0 {
        [
            region(
                without(all, &[own]),
                &[second, own_arms - second],
                genus - 1,
            ),
            None,
        ]
    } else {
        let [inside, outside] = sides(before, step);
        [
            region(inside, &[second], step.handles()),
            region(outside, &[own_arms - second], genus - step.handles()),
        ]
    };
    lands.into_iter().flatten()
}

fn moves(land: &Land) -> impl Iterator<Item = Move> {
    let (all, genus) = (arms(land), u32::from(genus(land)));
    let count = all.len() as u16;
    let is_new =
        move |at: u16, from: u16| at == from || all[usize::from(at)] != all[usize::from(at) - 1];
    (0..count)
        .filter(move |&own| is_new(own, 0))
        .flat_map(move |own| {
            let step = move |region, second, set| Move {
                region,
                ends: [own, second],
                untouched: 0,
                set,
            };
            let joins = (own + 1..count)
                .filter(move |&other| is_new(other, own + 1))
                .map(move |other| step(0, other, 0));
            let choices = choices(&without(all, &[own])) as u32;
            let splits = (0..choices)
                .flat_map(move |choice| (0..=genus).map(move |handles| choice + handles * HANDLE));
            let sets = splits.chain((genus > 0).then_some(CUT));
            sets.flat_map(move |set| {
                (1..=all[usize::from(own)] / 2).map(move |first| step(WITHIN, first, set))
            })
            .chain(joins)
        })
}

impl<P: Pricing> Game for Brussels<P> {
    fn name(&self) -> GameName {
        GameName::Brussels
    }

    fn part(&mut self, land: &Land) -> Part {
        let cost = self.0.of_crosses(land.lives, arms(land).len());
        Part {
            key: land.key(),
            lives: land.lives,
            cost,
            ..Part::default()
        }
    }

    fn any_option_while(
        &mut self,
        pulse: &mut Pulse,
        land: &Land,
        visit: &mut Visit,
    ) -> Result<bool, Unlisted> {
        let lines = u64::from(arms(land).iter().sum::<u16>()) * (u64::from(genus(land)) + 2);
        if choices(arms(land)).saturating_mul(lines) > Limit::Moves.most().into() {
            return Err(Unlisted::TooManyMoves);
        }
        for step in moves(land) {
            pulse.spend(land.cells.len())?;
            let parts: SmallVec<[Part; 2]> =
                after(land, step).map(|land| self.part(&land)).collect();
            if visit(step, &parts) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn play(&mut self, land: &Land, step: Move, part: &Part) -> Land {
        after(land, step)
            .find(|land| land.key() == part.key)
            .expect("a move leaves the lands that were listed for it")
    }
}
