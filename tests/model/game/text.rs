//! What the texts of both games share: sums, the empty position and the genus (P1, S3, B5).

use super::genus::Genus;
use crate::bugs::Bug::{self, *};
use crate::numbers::{Number, count};
use crate::verdict::{Checked, afford};

/// The most equal boundaries that `*` may ask for. Each doubles the moves.
pub const MOST_COPIES: usize = 16;

/// The most handles or crosscaps of a region.
const LARGEST_GENUS: usize = 300;

/// The texts between `+`. The empty position has none.
pub fn parts(text: &str, bug: Bug) -> Checked<Vec<&str>> {
    let text = if bug == TextTrimmed {
        text.trim()
    } else {
        text
    };
    if text.is_empty() && bug == EmptyTextIsEmptyPosition {
        return Ok(Vec::new());
    }
    let mut parts = pieces(text, '+', bug == EmptyPart);
    if bug == EmptyPositionInSum {
        parts.retain(|&part| part != "!");
    }
    let is_empty_position = match parts[..] {
        ["!"] => true,
        [part] if part.starts_with('!') => match bug {
            AnythingAfterEmptyPosition => true,
            EmptyPositionHasNoGenus => false,
            _ => split_genus(part, bug)?.0 == "!",
        },
        _ => false,
    };
    Ok(if is_empty_position { Vec::new() } else { parts })
}

pub fn pieces(text: &str, separator: char, skip_empty: bool) -> Vec<&str> {
    let pieces = text.split(separator);
    pieces
        .filter(|piece| !(skip_empty && piece.is_empty()))
        .collect()
}

/// S3: the text of a region's boundaries, and its genus.
pub fn split_genus(region: &str, bug: Bug) -> Checked<(String, Genus)> {
    let Some((boundaries, suffix)) = region.split_once('@') else {
        return Ok((region.into(), 0));
    };
    let (written, more_boundaries) = match bug {
        GenusInsideRegion => suffix.split_at(suffix.find('.').unwrap_or(suffix.len())),
        GenusTwice => (suffix.split('@').next().unwrap_or_default(), ""),
        SignSkipped => (suffix.trim_start_matches('-'), ""),
        SignTwice if suffix.starts_with("--") => (&suffix[1..], ""),
        SignWithoutDigits if suffix == "-" => ("-1", ""),
        GenusWithoutDigits if suffix.is_empty() => ("1", ""),
        _ => (suffix, ""),
    };
    let genus = read_genus(written, bug)?;
    Ok(([boundaries, more_boundaries].concat(), genus))
}

/// S3: `["-"] count`.
fn read_genus(text: &str, bug: Bug) -> Checked<Genus> {
    let (sign, amount) = match text.strip_prefix('-') {
        Some(digits) => (-1, count(digits, Number::Crosscaps, bug)?),
        None => (1, count(text, Number::Genus, bug)?),
    };
    let genus = sign * afford(amount, LARGEST_GENUS)? as Genus;
    Ok(match bug {
        GenusDropped => 0,
        GenusInSignedByte => Genus::from(genus as i8),
        _ => genus,
    })
}

/// S1: the genus that each region of a text writes, or that the empty position does.
pub fn genera(text: &str, bug: Bug) -> Checked<Vec<Genus>> {
    let genus = |region| Ok(split_genus(region, bug)?.1);
    text.split(['+', '|']).map(genus).collect()
}

pub fn has_negative_genus(text: &str) -> bool {
    text.contains("@-")
}

/// S3: how the text of a region ends.
pub fn genus_suffix(genus: Genus) -> String {
    match genus {
        0 => String::new(),
        _ => format!("@{genus}"),
    }
}
