//! S1 to S3: the handles of a region, which are the same in both games.

use super::Fault;
use super::limits::Limit;
use super::notation::number;

/// How many handles a region has. In the plane, none has any.
pub type Genus = u8;

/// S3: the text of a region without its suffix `@g`, and that genus.
pub fn split_genus(text: &str) -> Result<(&str, Genus), Fault> {
    let Some((region, genus)) = text.split_once('@') else { return Ok((text, 0)) };
    let genus = number(genus).filter(|&genus| genus > 0).ok_or(Fault::Notation("`@` needs a genus from 1 up"))?;
    Limit::Genus.admit(genus)?;
    Ok((region, Genus::try_from(genus).or(Err(Fault::Limit(Limit::Genus)))?))
}

/// S3: the texts between the `+` of a position. The empty position has none, on any surface.
pub fn parts(text: &str) -> Result<impl Iterator<Item = &str>, Fault> {
    let empty = text.starts_with('!') && split_genus(text)?.0 == "!";
    Ok(text.split('+').filter(move |_| !empty))
}

/// S2a: the ways for two new regions to share out the handles of the old one.
pub fn shares(genus: Genus) -> impl Iterator<Item = [Genus; 2]> {
    (0..=genus).map(move |first| [first, genus - first])
}

/// S2b: the genus that is left when a line cuts a handle, if there is one to cut.
pub fn after_cut(genus: Genus) -> Option<Genus> {
    genus.checked_sub(1)
}
