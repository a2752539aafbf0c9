//! `spec/file.md`: from bytes to a certificate.

mod cbor;
mod header;
mod inflate;
mod lines;

use crate::bugs::Bug::{self, *};
use crate::certificate::{Certificate, Claim};
use crate::game::has_negative_genus;
use crate::verdict::{Checked, require};
use cbor::{Item, MALFORMED, Reader};
use header::MAGIC;

pub fn read(file: &[u8], bug: Bug) -> Checked<Certificate> {
    let (header, mut reader) = header::read(file, bug)?;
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

    let start: &[u8] = &match bug {
        DigestOfFirstClaim => with_list_changed(start, |list| list.truncate(1))?,
        DigestOfSortedClaims => with_list_changed(start, |list| list.sort_by_key(Item::encoded))?,
        DigestWithoutRepeats => with_list_changed(start, Vec::dedup)?,
        _ => start.to_vec(),
    };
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
    let certificate = Certificate {
        claims: header.claims,
        small: header.small,
        forms,
        rows,
    };
    if header.version == 1 || bug == NoCrosscapsInVersionTwo {
        has_no_negative_genus(&certificate, bug)?;
    }
    Ok(certificate)
}

/// F2: version 1 has no surfaces with one side.
fn has_no_negative_genus(certificate: &Certificate, bug: Bug) -> Checked {
    let is_negative = |position: &str| {
        let mut regions = position.split(['+', '|']);
        match bug {
            CrosscapsSoughtInFirstRegion => regions.next().is_some_and(has_negative_genus),
            CrosscapsSoughtInLastRegion => regions.next_back().is_some_and(has_negative_genus),
            _ => regions.any(has_negative_genus),
        }
    };
    let (claims, rows) = (&certificate.claims, &certificate.rows);
    let in_claim = claims.iter().any(|claim| is_negative(&claim.position));
    let in_row = rows.iter().any(|row| is_negative(&row.position));
    require(!in_claim || bug == CrosscapsInClaimOfVersionOne, "P2")?;
    require(!in_row || bug == CrosscapsInRowOfVersionOne, "P2")
}

/// The claims of a file, whatever follows its header.
pub fn claims(file: &[u8]) -> Checked<Vec<Claim>> {
    let (header, _) = header::read(file, Sound)?;
    Ok(header.claims)
}

/// F6: the start of a file as a checker hashes it that first changes the list of claims.
fn with_list_changed(start: &[u8], change: fn(&mut Vec<Item>)) -> Checked<Vec<u8>> {
    let mut reader = Reader {
        rest: &start[MAGIC.len()..],
        bug: Sound,
    };
    let version = reader.item()?;
    let mut header = reader.item()?;
    if let Item::Map(pairs) = &mut header
        && let [(_, Item::Array(claims)), _] = &mut pairs[..]
    {
        change(claims);
    }
    Ok([MAGIC, &version.encoded(), &header.encoded()].concat())
}
