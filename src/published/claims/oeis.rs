//! Sequences of the OEIS, as a b-file or as an entry in its internal format. The term a(n) is 1 if
//! the first player wins with n spots, and 0 if not.

use super::cells::{self, whole_number};
use super::{Asked, ClaimList, Mistake, numbered};
use crate::checker::{Outcome, Play};
use crate::position::setup::Setup;
use crate::verdict::reason::{Advice, Reason};

const NO_LAYOUT: &str = "this is no b-file or OEIS entry, and no line is a header with a column \
    spots, n or position, and one winner, outcome, nimber or misere_grundy";

/// Lines of n and a(n).
pub fn b_file(text: &str, play: Option<Play>) -> Result<ClaimList, Mistake> {
    let mut list = ClaimList::default();
    for (number, line) in numbered(text) {
        let before_comment = line.split('#').next().unwrap_or_default();
        let added = match Vec::from_iter(before_comment.split_whitespace())[..] {
            [] => Ok(()),
            [spots, term] if whole_number(spots).is_ok() => {
                add_term(&mut list, number, spots, term, play)
            }
            _ if list.claims.is_empty() => Err(NO_LAYOUT.into()),
            _ => Err("a line of a b-file is a number of spots and a term".into()),
        };
        added.map_err(|cause| (number, cause))?;
    }
    Ok(list)
}

/// A line of an entry, such as `%O A164950 1,1`.
struct Field<'a> {
    line: u64,
    kind: &'a str,
    sequence: &'a str,
    content: &'a str,
}

fn field((line, text): (u64, &str)) -> Option<Field<'_>> {
    let (kind, rest) = text
        .trim()
        .strip_prefix('%')?
        .split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let (sequence, content) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    sequence.strip_prefix('A')?.parse::<u32>().ok()?;
    Some(Field {
        line,
        kind,
        sequence,
        content,
    })
}

/// `None` if the text is no entry.
pub fn entry(text: &str, play: Option<Play>) -> Option<Result<ClaimList, Mistake>> {
    let fields = Vec::from_iter(numbered(text).filter_map(field));
    let first_terms = fields.iter().find(|field| field.kind == "S")?;
    Some(terms(&fields, first_terms, play))
}

fn terms(fields: &[Field], first: &Field, play: Option<Play>) -> Result<ClaimList, Mistake> {
    let is_another = |field: &&Field| {
        field.sequence != first.sequence || field.kind == "S" && field.line != first.line
    };
    if let Some(other) = fields.iter().find(is_another) {
        return Err((other.line, "a file may hold only one OEIS entry".into()));
    }

    let mut spots = u64::from(offset(fields, first)?);
    let mut list = ClaimList::default();
    for field in fields
        .iter()
        .filter(|field| matches!(field.kind, "S" | "T" | "U"))
    {
        for term in field.content.split_terminator(',') {
            add_term(&mut list, field.line, &spots.to_string(), term.trim(), play)
                .map_err(|cause| (field.line, cause))?;
            spots += 1;
        }
    }
    Ok(list)
}

/// The n of the first term.
fn offset(fields: &[Field], first: &Field) -> Result<u32, Mistake> {
    let Some(field) = fields.iter().find(|field| field.kind == "O") else {
        let cause = "the entry has no line %O, which says how many spots its first term is for";
        return Err((first.line, cause.into()));
    };
    let offset = field.content.split(',').next().unwrap_or_default();
    whole_number(offset.trim()).map_err(|cause| (field.line, format!("the offset {cause}").into()))
}

fn add_term(
    list: &mut ClaimList,
    line: u64,
    spots: &str,
    term: &str,
    play: Option<Play>,
) -> Result<(), Reason> {
    let result = match whole_number(term) {
        Ok(1) => Outcome::First,
        Ok(0) => Outcome::Second,
        _ if cells::is_unknown(term) => {
            list.unknown += 1;
            return Ok(());
        }
        _ => return Err("a term of a sequence is 1 if the first player wins, and else 0".into()),
    };
    let no_play = || {
        Reason::advised(
            "a sequence does not say which play it is of",
            Advice::NamePlay,
        )
    };
    let play = play.ok_or_else(no_play)?;
    let position = cells::start(&Setup::default(), Some(spots))?;
    list.push(Asked::new(line, play, position, result))
}
