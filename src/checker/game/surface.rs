//! S1 to S3: the handles of a region, which are the same in both games.

use super::{count, number};
use crate::checker::{Fault, Limit};

/// S1: how many handles a region has. In the plane, none has any.
pub type Genus = u8;

/// S2a: a line splits a region of genus g into regions of genus h and g − h.
pub fn share_handles(g: Genus) -> impl Iterator<Item = [Genus; 2]> {
    (0..=g).map(move |h| [h, g - h])
}

/// S2b: a line cuts a handle, if there is one, and leaves a region of genus g − 1.
pub fn cut_handle(g: Genus) -> Option<Genus> {
    g.checked_sub(1)
}

/// S3: the text of a region without its suffix `@g`, and that genus.
pub fn split_genus(text: &str) -> Result<(&str, Genus), Fault> {
    let Some((region, genus)) = text.split_once('@') else {
        return Ok((text, 0));
    };
    let genus = count(genus, "`@` needs a genus from 1 up")?;
    Limit::Genus.admit(genus)?;
    let genus = Genus::try_from(genus).or(Err(Fault::Limit(Limit::Genus)))?;
    Ok((region, genus))
}

/// S3: whether the text is `!`, the empty position, on any surface.
pub fn is_empty_position(text: &str) -> Result<bool, Fault> {
    if !text.starts_with('!') {
        return Ok(false);
    }
    let (position, _) = split_genus(text)?;
    Ok(position == "!")
}

/// S1: the genus of the surface of a position, which is the sum of the numbers after its `@` signs.
pub fn genus_of(position: &str) -> u32 {
    let genus = |after_sign: &str| {
        let digits = after_sign.split(|next: char| !next.is_ascii_digit()).next();
        digits.and_then(number)
    };
    let genera = position.split('@').skip(1).filter_map(genus);
    genera.fold(0, u32::saturating_add)
}
