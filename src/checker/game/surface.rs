//! S1 to S4: the genus of a region and the surface of a position, which are the same in both games.

use super::{count, number};
use crate::checker::{Fault, Limit, Surface};

/// S1, S4: what a region has beside its boundaries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Genus {
    /// It has two sides, and so many handles.
    Handles(u8),
    /// It has one side, and so many crosscaps. There is at least one.
    Crosscaps(u8),
}

impl Genus {
    /// That of every region in the plane.
    pub const ZERO: Genus = Genus::Handles(0);

    /// S4: the Euler genus, to which a handle adds as much as two crosscaps.
    pub fn euler(self) -> u8 {
        match self {
            Genus::Handles(g) => 2 * g,
            Genus::Crosscaps(k) => k,
        }
    }

    pub fn is_one_sided(self) -> bool {
        matches!(self, Genus::Crosscaps(_))
    }
}

/// S2a: a line splits a region of genus g into regions of genus h and g − h.
pub fn share_handles(g: u8) -> impl Iterator<Item = [Genus; 2]> + Clone {
    (0..=g).map(move |h| [Genus::Handles(h), Genus::Handles(g - h)])
}

/// S2b: a line cuts a handle, if there is one, and leaves a region of genus g − 1.
pub fn cut_handle(g: u8) -> Option<Genus> {
    g.checked_sub(1).map(Genus::Handles)
}

/// S3: the text of a region without its suffix `@g` or `@-k`, and that genus.
pub fn split_genus(text: &str) -> Result<(&str, Genus), Fault> {
    let Some((region, suffix)) = text.split_once('@') else {
        return Ok((text, Genus::ZERO));
    };
    let genus = match suffix.strip_prefix('-') {
        Some(k) => Genus::Crosscaps(amount(k, "`@-` needs a number of crosscaps from 1 up")?),
        None => Genus::Handles(amount(suffix, "`@` needs a number of handles from 1 up")?),
    };
    Ok((region, genus))
}

/// A number of handles or crosscaps, if it is within the limit.
fn amount(text: &str, cause: &'static str) -> Result<u8, Fault> {
    let amount = count(text, cause)?;
    Limit::Genus.admit(amount)?;
    u8::try_from(amount).or(Err(Fault::Limit(Limit::Genus)))
}

/// S3: whether the text is `!`, the empty position, on any surface.
pub fn is_empty_position(text: &str) -> Result<bool, Fault> {
    if !text.starts_with('!') {
        return Ok(false);
    }
    let (position, _) = split_genus(text)?;
    Ok(position == "!")
}

/// S3: whether a position has a region with crosscaps.
pub fn has_crosscaps(position: &str) -> bool {
    position.contains("@-")
}

/// S1, S4: the surface of a position. Beside a crosscap, a handle is two more.
pub fn surface_of(position: &str) -> Surface {
    let handles = sum_after("@", position);
    match sum_after("@-", position) {
        0 => Surface::Handles(handles),
        crosscaps => Surface::Crosscaps(handles.saturating_mul(2).saturating_add(crosscaps)),
    }
}

/// The sum of the numbers that directly follow a sign.
fn sum_after(sign: &str, position: &str) -> u32 {
    let leading_number = |after_sign: &str| {
        let digits = after_sign.split(|next: char| !next.is_ascii_digit()).next();
        digits.and_then(number)
    };
    let numbers = position.split(sign).skip(1).filter_map(leading_number);
    numbers.fold(0, u32::saturating_add)
}
