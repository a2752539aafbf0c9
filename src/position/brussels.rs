//! Brussels Sprouts as the search sees it.
//!
//! The cells of a land are the arms of its boundaries, most first, and last its genus. The first
//! end of a [`Move`] is a boundary. The second is a later boundary, for a line to it; or, with
//! `region` set to [`WITHIN`], the arms of the first of the two boundaries that the line makes.

use super::crosscaps::{WAY, Way, euler_genus, numbered_ways};
use super::game::{CUT, Game, HANDLE, Move, Part, Unlisted, Visit};
use super::hashing::mix;
use super::land::{Cell, Land};
use super::pricing::Pricing;
use super::pulse::{Interruption, Pulse};
use crate::checker::{GameName, Limit, Surface};
use crate::notation::lands::brussels_text;
use smallvec::SmallVec;

pub const WITHIN: u16 = 1;
pub type Arms = SmallVec<[Cell; 40]>;

pub struct Brussels<P>(pub P);

/// Its handles, or minus its crosscaps.
pub fn genus(land: &Land) -> i8 {
    land.cells[land.cells.len() - 1] as i8
}

pub fn arms(land: &Land) -> &[Cell] {
    &land.cells[..land.cells.len() - 1]
}

pub fn text(land: &Land) -> String {
    brussels_text(
        &Vec::from_iter(arms(land).iter().copied().map(u32::from)),
        Surface::of_genus(genus(land).into()),
    )
}

/// `None` for a region with one arm, which has no move.
pub fn land(mut cells: Arms, genus: i8) -> Option<Land> {
    let (arms, boundaries) = (cells.iter().sum::<u16>(), cells.len() as u16);
    cells.sort_unstable_by(|a, b| b.cmp(a));
    cells.push(genus.cast_unsigned().into());
    let shape = cells
        .iter()
        .fold(0, |hash, &cell| mix(hash ^ u64::from(cell)));
    let lives = arms + boundaries + euler_genus(genus) - 2;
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
    let (mut sides, mut choice) = ([Arms::new(), Arms::new()], (step.set % WAY) as usize);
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
        let joined = own_arms + all[usize::from(second)];
        [region(without(all, &step.ends), &[joined], genus), None]
    } else {
        let new = [second, own_arms - second];
        match step.way(genus) {
            Way::Cut(left) => [region(without(all, &[own]), &new, left), None],
            Way::Twist(left) => [land(all.into(), left), None],
            Way::Split([inner, outer]) => {
                let [inside, outside] = sides(before, step);
                [
                    region(inside, &new[..1], inner),
                    region(outside, &new[1..], outer),
                ]
            }
        }
    };
    lands.into_iter().flatten()
}

/// The bits of [`Move::set`] for each way to split a region of this genus, and for each way to
/// leave it whole.
fn sets_of_ways(genus: i8) -> (Vec<u32>, Vec<u32>) {
    let Ok(handles) = u32::try_from(genus) else {
        let sets = numbered_ways(genus).map(|(_, set)| set);
        return sets.partition(|set| set & CUT == 0);
    };
    let splits = (0..=handles).map(|to_first| to_first * HANDLE);
    (
        splits.collect(),
        Vec::from_iter((handles > 0).then_some(CUT)),
    )
}

/// Visits the moves of a land, until `visit` says yes. Says whether it did.
fn any_move(
    land: &Land,
    mut visit: impl FnMut(Move) -> Result<bool, Interruption>,
) -> Result<bool, Interruption> {
    let all = arms(land);
    let count = all.len() as u16;
    let is_new =
        |at: u16, from: u16| at == from || all[usize::from(at)] != all[usize::from(at) - 1];
    let (splits, whole) = sets_of_ways(genus(land));
    for own in (0..count).filter(|&own| is_new(own, 0)) {
        let step = |region, second, set| Move {
            region,
            ends: [own, second],
            untouched: 0,
            set,
        };
        let choices = 0..choices(&without(all, &[own])) as u32;
        let sets = choices.flat_map(|choice| splits.iter().map(move |set| choice + set));
        let halves = 1..=all[usize::from(own)] / 2;
        let within = (sets.chain(whole.iter().copied()))
            .flat_map(|set| halves.clone().map(move |first| step(WITHIN, first, set)));
        let later = (own + 1..count).filter(|&other| is_new(other, own + 1));
        for step in within.chain(later.map(|other| step(0, other, 0))) {
            if visit(step)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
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
        let ways = u64::from(genus(land).unsigned_abs()) + 2;
        let lines = u64::from(arms(land).iter().sum::<u16>()) * ways;
        if choices(arms(land)).saturating_mul(lines) > Limit::Moves.most().into() {
            return Err(Unlisted::TooManyMoves);
        }
        Ok(any_move(land, |step| {
            pulse.spend(land.cells.len())?;
            let parts: SmallVec<[Part; 2]> =
                after(land, step).map(|land| self.part(&land)).collect();
            Ok(visit(step, &parts))
        })?)
    }

    fn play(&mut self, land: &Land, step: Move, part: &Part) -> Land {
        after(land, step)
            .find(|land| land.key() == part.key)
            .expect("a move leaves the lands that were listed for it")
    }
}
