//! F8, S1: whether two claims are on one surface.

use crate::bugs::Bug::{self, *};
use crate::certificate::Claim;
use crate::game::{Lands, genera};
use crate::verdict::Checked;

pub fn is_same(one: &Claim, other: &Claim, bug: Bug) -> Checked<bool> {
    let is_empty = |claim: &Claim| claim.position.starts_with('!');
    Ok(match bug {
        SurfacesNotCompared => true,
        EmptyPositionOnAnySurface if is_empty(one) || is_empty(other) => true,
        GeneraMustMatch => genera_above_zero(one, bug)? == genera_above_zero(other, bug)?,
        _ => handles(one, bug)? == handles(other, bug)?,
    })
}

/// The sum of the genera that the position writes.
fn handles(claim: &Claim, bug: Bug) -> Checked<usize> {
    let text = match bug {
        SurfaceOfFirstPart => claim.position.split('+').next().unwrap_or_default(),
        SurfaceOfSimplified => &simplified(claim, bug)?,
        _ => &claim.position,
    };
    let genera = genera(text, bug)?;
    let sum: usize = genera.iter().sum();
    Ok(match bug {
        SurfaceOfFirstRegion => genera[0],
        SurfaceOfLastRegion => genera[genera.len() - 1],
        SurfaceOfLargestGenus => genera.into_iter().max().unwrap_or(0),
        SurfaceByFirstDigits => genera.into_iter().map(first_digit).sum(),
        SurfaceIsPlaneOrNot => sum.min(1),
        SurfaceInOneByte => sum % 256,
        _ => sum,
    })
}

fn genera_above_zero(claim: &Claim, bug: Bug) -> Checked<Vec<usize>> {
    let mut genera = genera(&claim.position, bug)?;
    genera.retain(|&genus| genus > 0);
    Ok(genera)
}

fn simplified(claim: &Claim, bug: Bug) -> Checked<String> {
    let mut lands = Lands::new(bug);
    let position = lands.read(claim.game, &claim.position)?;
    let texts = Vec::from_iter(position.into_iter().map(|land| lands.text(land)));
    Ok(texts.join("+"))
}

fn first_digit(number: usize) -> usize {
    match number {
        0..10 => number,
        _ => first_digit(number / 10),
    }
}
