//! `spec/file.md`: from bytes to a certificate.

mod cbor;
mod inflate;
mod lines;

use crate::bugs::Bug::{self, *};
use crate::certificate::{Certificate, Claim, Game, Outcome, Play};
use crate::numbers::{Number, held};
use crate::verdict::{Checked, Stop, require};
use cbor::{Item, MALFORMED, Reader};

const MAGIC: &[u8] = b"\x6dsprouts-proof";

pub fn read(file: &[u8], bug: Bug) -> Checked<Certificate> {
    let mut reader = after_version(file, bug)?;
    let (claim, small) = header(reader.item()?, bug)?;
    let start = &file[..file.len() - reader.rest.len()];
    let Item::Array(blocks) = reader.item()? else {
        return Err(MALFORMED);
    };
    let blocks = blocks.into_iter().map(|block| block.bytes(bug));
    let blocks: Vec<_> = blocks.collect::<Checked<_>>()?;
    let digest = reader.item()?.bytes(bug)?;
    require(digest.len() == 32 || bug == ShortDigest, "F3")?;
    require(reader.rest.is_empty() || bug == BytesAfterDigest, "F3")?;

    let mut contents: Vec<Vec<u8>> = Vec::new();
    for block in &blocks {
        let before = contents.last().map_or(&[][..], Vec::as_slice);
        contents.push(inflate::inflate(block, before, bug)?);
    }

    let hashed = match bug {
        DigestWithoutHeader => contents.concat(),
        DigestOfStreams => [start, &blocks.concat()].concat(),
        DigestOfFirstBlock => [start, contents.first().map_or(&[], Vec::as_slice)].concat(),
        _ => [start, &contents.concat()].concat(),
    };
    let compared = match bug {
        DigestUnchecked => 0,
        DigestComparedInPart => 16,
        _ => digest.len(),
    };
    let hash = blake3::hash(&hashed);
    require(hash.as_bytes().starts_with(&digest[..compared]), "F6")?;

    let (forms, rows) = lines::table(&contents, bug)?;
    Ok(Certificate {
        claim,
        small,
        forms,
        rows,
    })
}

/// The claim of a file, whatever follows its header.
pub fn claim(file: &[u8]) -> Checked<Claim> {
    let mut reader = after_version(file, Sound)?;
    let (claim, _) = header(reader.item()?, Sound)?;
    Ok(claim)
}

/// F1, F2.
fn after_version(file: &[u8], bug: Bug) -> Checked<Reader<'_>> {
    require(file.starts_with(MAGIC) || bug == MagicUnchecked, "F1")?;
    let rest = file.get(MAGIC.len()..).ok_or(MALFORMED)?;
    let mut reader = Reader { rest, bug };
    let version = match reader.item()? {
        Item::Unsigned(version) => held(version.into(), Number::Version, bug)?,
        Item::True if bug == TrueForOne => 1,
        _ => return Err(MALFORMED),
    };
    require(version > 0 || bug == VersionZero, "F3")?;
    if version > 1 && bug != LaterVersionRead {
        return Err(Stop::Undecided);
    }
    Ok(reader)
}

/// The claim and `small`.
fn header(header: Item, bug: Bug) -> Checked<(Claim, Option<usize>)> {
    let [claim, small] = header.fields(["claim", "small"], bug)?;
    let keys = ["game", "play", "position", "result"];
    let [game, play, position, result] = claim.fields(keys, bug)?;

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
    let claim = Claim {
        game,
        play,
        position: position.text(bug)?,
        result: outcome(result, bug)?,
    };
    let small = match small {
        Item::Null => None,
        small => Some(unsigned(small, Number::Small, bug)?),
    };
    Ok((claim, small))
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
