//! The values of single cells, as people and spreadsheets write them.

use crate::checker::{Nimber, Outcome, Play, Surface};
use crate::notation::quoting::shortened;
use crate::notation::variant::game_named;
use crate::position::Position;
use crate::position::setup::{self, Setup};

/// Lower case, without accents, and with `_` between words.
pub fn plain(text: &str) -> String {
    // An è from a legacy code page arrives as the replacement character.
    let text = text
        .to_lowercase()
        .replace(['è', 'é', char::REPLACEMENT_CHARACTER], "e")
        .replace(['\u{300}', '\u{301}'], "");
    text.split(|c: char| c.is_whitespace() || matches!(c, '_' | '-'))
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("_")
}

/// Digits, perhaps followed by `.0` or `.00`, or a spreadsheet's `1.2E+01`. Three zeros after the
/// point could be a thousand, and are refused.
pub fn whole_number(text: &str) -> Result<u32, String> {
    if let Some(value) = text
        .parse::<f64>()
        .ok()
        .filter(|_| text.contains("E+") || text.contains("e+"))
        && f64::from(value as u32) == value
    {
        return Ok(value as u32);
    }
    let (digits, fraction) = text.split_once(['.', ',']).unwrap_or((text, "0"));
    if digits.is_empty()
        || !digits.bytes().all(|byte| byte.is_ascii_digit())
        || !matches!(fraction, "0" | "00")
    {
        return Err(format!("{:?} is not a whole number", shortened(text)));
    }
    digits
        .parse()
        .map_err(|_| format!("{} is too large", shortened(text)))
}

/// An apostrophe is how a spreadsheet, and our own CSV, keep a cell from becoming a number.
fn as_text(cell: &str) -> &str {
    cell.strip_prefix('\'').unwrap_or(cell)
}

/// The surface that the cells of a row name. Beside a genus, a name that we do not know is a note.
pub fn surface(genus: Option<&str>, name: Option<&str>) -> Result<Option<Surface>, String> {
    let by_genus = genus.map(as_text).map(signed_genus).transpose();
    let by_genus = by_genus.map_err(|cause| format!("genus: {cause}"))?;
    match (by_genus, name.map(setup::surface)) {
        (Some(one), Some(Ok(other))) if one != other => Err(format!(
            "the genus is that of {one}, but the surface is {other}: leave one empty"
        )),
        (None, named) => named.transpose(),
        (by_genus, _) => Ok(by_genus),
    }
}

/// A genus whose digits may be written as those of any whole number, such as `-1.0`.
fn signed_genus(text: &str) -> Result<Surface, String> {
    let (sign, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let plain = whole_number(digits).map_or(text.into(), |amount| format!("{sign}{amount}"));
    setup::genus(&plain)
}

pub fn setup(
    game: Option<&str>,
    arms: Option<&str>,
    surface: Option<Surface>,
) -> Result<Setup, String> {
    let read_arms = |text: &str| {
        setup::arms(
            &whole_number(text)
                .ok()
                .filter(|_| !text.contains(','))
                .map_or(text.into(), |arms| arms.to_string()),
        )
    };
    Ok(Setup {
        game: game.map(game_named).transpose()?,
        arms: arms
            .map(as_text)
            .map(read_arms)
            .transpose()
            .map_err(|cause| format!("arms: {cause}"))?,
        surface,
    })
}

pub fn start(setup: &Setup, spots: Option<&str>) -> Result<Position, String> {
    setup.start(
        spots
            .map(whole_number)
            .transpose()
            .map_err(|cause| format!("spots: {cause}"))?,
    )
}

pub fn position(setup: &Setup, text: &str) -> Result<Position, String> {
    setup.read(as_text(text))
}

pub fn play(text: &str) -> Result<Play, String> {
    match plain(text).trim_end_matches("_play") {
        "normal" => Ok(Play::Normal),
        "misere" => Ok(Play::Misere),
        _ => Err(format!(
            "the play {:?} is neither normal nor misere",
            shortened(text)
        )),
    }
}

/// Whether a cell says that its result is not known.
pub fn is_unknown(text: &str) -> bool {
    // A dash from a legacy code page arrives as the replacement character.
    let is_mark = |c: char| "?-‐‑‒–—―−\u{fffd}".contains(c);
    let text = as_text(text);
    !text.is_empty() && text.chars().all(is_mark) || text.eq_ignore_ascii_case("unknown")
}

fn named_winner(text: &str) -> Option<Outcome> {
    match plain(text)
        .trim_end_matches("_wins")
        .trim_end_matches("_player")
    {
        "first" | "1st" | "w" | "win" => Some(Outcome::First),
        "second" | "2nd" | "l" | "loss" => Some(Outcome::Second),
        _ => None,
    }
}

/// Tables often give the results of both plays in one cell, and do not agree on their order.
fn holds_two(text: &str, is_result: impl Fn(&str) -> bool) -> bool {
    let is_part = |part: &str| is_result(part.trim()) || is_unknown(part.trim());
    text.split_once('/')
        .is_some_and(|(one, other)| is_part(one) && is_part(other))
}

pub fn winner(text: &str) -> Result<Outcome, String> {
    let cell = shortened(text);
    match named_winner(text) {
        Some(winner) => Ok(winner),
        None if whole_number(text).is_ok() => Err(format!(
            "the winner {cell:?} is ambiguous, as it may be a player, a truth value or a nimber: write first or second"
        )),
        None if holds_two(text, |part| named_winner(part).is_some()) => Err(format!(
            "the cell {cell:?} holds two winners: give each a row, with a column play"
        )),
        None if holds_two_values(text) => Err(two_values(text)),
        None => Err(format!(
            "the winner {cell:?} is none of first, second, 1st, 2nd, W, L, win and loss, nor ? or a dash"
        )),
    }
}

fn heap_size(text: &str) -> Result<u32, String> {
    whole_number(text.strip_prefix('*').unwrap_or(text))
}

fn holds_two_values(text: &str) -> bool {
    holds_two(as_text(text), |part| heap_size(part).is_ok())
}

fn two_values(text: &str) -> String {
    format!(
        "the cell {:?} holds two values: put that of normal play in a column nimber, and that of misère play in a column misere_grundy",
        shortened(text)
    )
}

pub fn nimber(text: &str) -> Result<Outcome, String> {
    match heap_size(text) {
        Ok(size) => Ok(Outcome::Nimber(Nimber(size))),
        Err(_) if holds_two_values(text) => Err(two_values(text)),
        Err(cause) => Err(format!("the value {cause}")),
    }
}
