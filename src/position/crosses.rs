//! Reads a position of Brussels Sprouts.

use super::Position;
use super::brussels::{self, Arms};
use super::crosscaps::euler_genus;
use super::scanner::{PositionError, Scanner};
use crate::checker::{GameName, Limit, Surface};
use crate::notation::lands::{brussels_text, sum};

pub const NO_ARMS: &str = "a cross or boundary needs a number of free arms, from 1 up";

pub fn read(text: &str) -> Result<Position, PositionError> {
    let mut input = Scanner { text, at: 0 };
    if input.take('!') {
        let text = format!("!{}", Surface::of_genus(input.genus()?.into()).suffix());
        return input.end().map(|()| Position {
            game: GameName::Brussels,
            text,
            lands: Vec::new(),
        });
    }
    let mut regions = vec![region(&mut input)?];
    // Each region is a land, so the two separators mean the same.
    while input.take('+') || input.take('|') {
        regions.push(region(&mut input)?);
    }
    input.end()?;
    let text = |(arms, genus): &(Arms, i8)| {
        brussels_text(
            &Vec::from_iter(arms.iter().map(|&arms| arms.into())),
            Surface::of_genus((*genus).into()),
        )
    };
    let text = sum(regions.iter().map(text));
    let lands = regions
        .into_iter()
        .filter_map(|(arms, genus)| brussels::land(arms, genus))
        .collect();
    Ok(Position {
        game: GameName::Brussels,
        text,
        lands,
    })
}

fn region(input: &mut Scanner) -> Result<(Arms, i8), PositionError> {
    let (mut all, mut size) = (Arms::new(), 0_u64);
    let mut grow = |input: &Scanner, at: usize, more: u64| {
        size = size.saturating_add(more);
        let most = Limit::Lives.most();
        let too_large = || {
            input.error(
                at,
                format!("the limit is size {most} a land: arms + boundaries - 2 + 2 x handles + crosscaps"),
            )
        };
        if size - 2 > most.into() {
            Err(too_large())
        } else {
            Ok(())
        }
    };
    loop {
        let (at, arms) = (input.at, input.count(NO_ARMS)?);
        let copies = if input.take('*') {
            input.count("\"*\" needs a number of boundaries, from 1 up")?
        } else {
            1
        };
        grow(input, at, arms.saturating_add(1).saturating_mul(copies))?;
        all.extend((0..copies).map(|_| arms as u16));
        if !input.take('.') {
            let (at, genus) = (input.at, input.genus()?);
            return grow(input, at, euler_genus(genus).into()).map(|()| (all, genus));
        }
    }
}
