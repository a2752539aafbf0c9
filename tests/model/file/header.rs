//! F1 to F3: the start of a file, which has its claims.

use super::cbor::{Item, MALFORMED, Reader};
use crate::bugs::Bug::{self, *};
use crate::certificate::{Claim, Game, Outcome, Play};
use crate::numbers::{Number, held};
use crate::verdict::{Checked, Stop, require};

pub const MAGIC: &[u8] = b"\x6dsprouts-proof";

pub struct Header {
    pub version: usize,
    pub claims: Vec<Claim>,
    pub small: Option<usize>,
}

/// The claims of a header, and its `small`.
type Fields = (Vec<Claim>, Option<usize>);

/// The header of a file, and a reader of what follows it.
pub fn read(file: &[u8], bug: Bug) -> Checked<(Header, Reader<'_>)> {
    require(file.starts_with(MAGIC) || bug == MagicUnchecked, "F1")?;
    let rest = file.get(MAGIC.len()..).ok_or(MALFORMED)?;
    let mut reader = Reader { rest, bug };
    let version = version(reader.item()?, bug)?;
    let item = reader.item()?;
    let (claims, small) = match (version, bug) {
        (1, ListInVersionOne) | (2, NoListInVersionTwo) => {
            with_one_claim(item.clone(), bug).or(with_list(item, bug))?
        }
        (1, _) => with_one_claim(item, bug)?,
        _ => with_list(item, bug)?,
    };
    let header = Header {
        version,
        claims,
        small,
    };
    Ok((header, reader))
}

/// F2: 1 or 2.
fn version(item: Item, bug: Bug) -> Checked<usize> {
    let version = match item {
        Item::Unsigned(version) => held(version.into(), Number::Version, bug)?,
        Item::True if bug == TrueForOne => 1,
        _ => return Err(MALFORMED),
    };
    match (version, bug) {
        (0, VersionZero) | (3.., LaterVersionRead) => Ok(1),
        (3.., LaterVersionReadAsTwo) => Ok(2),
        (0, _) => Err(MALFORMED),
        (1 | 2, _) => Ok(version),
        _ => Err(Stop::Undecided),
    }
}

/// The header of version 1.
fn with_one_claim(header: Item, bug: Bug) -> Checked<Fields> {
    let [only, lives] = header.fields(["claim", "small"], bug)?;
    Ok((vec![claim(only, bug)?], small(lives, bug)?))
}

/// The header of version 2.
fn with_list(header: Item, bug: Bug) -> Checked<Fields> {
    let [list, lives] = header.fields(["claims", "small"], bug)?;
    let entries = match list {
        Item::Array(entries) => entries,
        only if bug == ClaimForList => vec![only],
        _ => return Err(MALFORMED),
    };
    require(entries.len() != 1 || bug != OneClaimNeedsVersionOne, "F2")?;
    require(entries.len() < 24 || bug != ListHeadOfOneByte, "F3")?;
    require(entries.len() < 256 || bug != ListHeadOfTwoBytes, "F3")?;

    let claims = entries.into_iter().map(|entry| claim(entry, bug));
    let claims = match bug {
        MalformedClaimSkipped => claims.flatten().collect(),
        _ => claims.collect::<Checked<_>>()?,
    };
    let small = small(lives, bug)?;
    Ok((claims, small))
}

fn small(item: Item, bug: Bug) -> Checked<Option<usize>> {
    match item {
        Item::Null => Ok(None),
        _ => unsigned(item, Number::Small, bug).map(Some),
    }
}

fn claim(item: Item, bug: Bug) -> Checked<Claim> {
    let keys = ["game", "play", "position", "result"];
    let [game, play, position, result] = item.fields(keys, bug)?;

    let game = match game.text(bug)?.as_str() {
        "sprouts" => Game::Sprouts,
        "brussels" => Game::Brussels,
        _ if bug == UnknownGameIsSprouts => Game::Sprouts,
        _ => return Err(MALFORMED),
    };
    let play = match play.text(bug)?.as_str() {
        "normal" => Play::Normal,
        "misere" => Play::Misere,
        _ if bug == UnknownPlayIsNormal => Play::Normal,
        _ => return Err(MALFORMED),
    };
    Ok(Claim {
        game,
        play,
        position: position.text(bug)?,
        result: outcome(result, bug)?,
    })
}

fn outcome(result: Item, bug: Bug) -> Checked<Outcome> {
    if let Item::Map(_) = result {
        let [nimber] = result.fields(["nimber"], bug)?;
        let nimber = unsigned(nimber, Number::ClaimedNimber, bug)?;
        return Ok(Outcome::Nimber(nimber));
    }
    match result.text(bug)?.as_str() {
        "first" => Ok(Outcome::First),
        "second" => Ok(Outcome::Second),
        _ if bug == UnknownResultIsSecond => Ok(Outcome::Second),
        _ => Err(MALFORMED),
    }
}

/// The `u32` of the header.
fn unsigned(item: Item, number: Number, bug: Bug) -> Checked<usize> {
    let Item::Unsigned(value) = item else {
        return Err(MALFORMED);
    };
    let value = held(value.into(), number, bug)?;
    require(u32::try_from(value).is_ok(), "F3")?;
    Ok(value)
}
