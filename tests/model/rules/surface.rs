//! F8, S1, S4: whether two claims are on one surface.

use crate::bugs::Bug::{self, *};
use crate::certificate::Claim;
use crate::game::genus::{Genus, euler_genus, is_one_sided};
use crate::game::{Lands, genera};
use crate::verdict::Checked;

pub fn is_same(one: &Claim, other: &Claim, bug: Bug) -> Checked<bool> {
    let is_empty = |claim: &Claim| claim.position.starts_with('!');
    Ok(match bug {
        SurfacesNotCompared => true,
        EmptyPositionOnAnySurface if is_empty(one) || is_empty(other) => true,
        GeneraMustMatch => genera_but_zero(one, bug)? == genera_but_zero(other, bug)?,
        SurfaceByEulerGenus => euler_genus(surface(one, bug)?) == euler_genus(surface(other, bug)?),
        SurfaceWithoutSign => surface(one, bug)?.abs() == surface(other, bug)?.abs(),
        _ => surface(one, bug)? == surface(other, bug)?,
    })
}

/// The genus of the surface, from the genera that the position writes.
fn surface(claim: &Claim, bug: Bug) -> Checked<Genus> {
    let text = match bug {
        SurfaceOfFirstPart => claim.position.split('+').next().unwrap_or_default(),
        SurfaceOfSimplified => &simplified(claim, bug)?,
        _ => &claim.position,
    };
    let genera = genera(text, bug)?;
    let sum = connected_sum(&genera, bug);
    Ok(match bug {
        SurfaceOfFirstRegion => genera[0],
        SurfaceOfLastRegion => genera[genera.len() - 1],
        SurfaceOfLargestGenus => genera.into_iter().max().unwrap_or(0),
        SurfaceByFirstDigits => genera.into_iter().map(first_digit).sum(),
        SurfaceIsPlaneOrNot => sum.min(1),
        SurfaceIsOneSidedOrNot => sum.max(-1),
        SurfaceInOneByte => sum % 256,
        _ => sum,
    })
}

/// S4: beside a crosscap, a handle is two more.
fn connected_sum(genera: &[Genus], bug: Bug) -> Genus {
    let has_crosscap = genera.iter().copied().any(is_one_sided);
    if !has_crosscap || bug == GeneraAddedWithSigns {
        return genera.iter().sum();
    }
    let crosscaps = genera.iter().map(|&genus| match bug {
        HandleIsOneCrosscap => genus.abs(),
        HandleIsNoCrosscap if genus > 0 => 0,
        _ => euler_genus(genus),
    });
    -crosscaps.sum::<Genus>()
}

fn genera_but_zero(claim: &Claim, bug: Bug) -> Checked<Vec<Genus>> {
    let mut genera = genera(&claim.position, bug)?;
    genera.retain(|&genus| genus != 0);
    Ok(genera)
}

fn simplified(claim: &Claim, bug: Bug) -> Checked<String> {
    let mut lands = Lands::new(bug);
    let position = lands.read(claim.game, &claim.position)?;
    let texts = Vec::from_iter(position.into_iter().map(|land| lands.text(land)));
    Ok(texts.join("+"))
}

fn first_digit(number: Genus) -> Genus {
    match number {
        -9..10 => number,
        _ => first_digit(number / 10),
    }
}
