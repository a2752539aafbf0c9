//! The findings of an audit as a table. Text from the input stays text in every format.

use super::audit::Finding;
use super::claims::Asked;
use crate::checker::{GameName, Outcome};
use crate::notation::quoting::printable;
use crate::notation::variant::{count_in_words, count_of, game_name};
use crate::position::Position;
use crate::verdict::claims::result_in_words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Aligned columns.
    Table,
    /// One object a line.
    Json,
    Csv,
    Markdown,
}

const COLUMNS: [&str; 10] = [
    "line", "game", "play", "start", "claimed", "status", "proved", "digest", "file", "note",
];
/// The first columns are those that an audit reads, so that its report can be audited again.
const CSV_COLUMNS: [&str; 13] = [
    "game", "genus", "spots", "position", "play", "winner", "nimber", "status", "proved", "digest",
    "file", "line", "note",
];

pub fn subject(game: GameName, position: &str) -> String {
    count_in_words(game, position).unwrap_or_else(|| position.into())
}

/// The widths of the columns `game` and `start`.
pub type Widths = [usize; 2];

pub fn widths(claims: &[Asked]) -> Widths {
    let widest = |cell: fn(&Position) -> String| {
        claims
            .iter()
            .map(|asked| cell(&asked.position).len())
            .fold(5, usize::max)
            .min(45)
    };
    [
        widest(|position| position.variant().to_string()),
        widest(|position| subject(position.game(), &position.to_string())),
    ]
}

pub fn head(format: Format, width: Widths) -> Option<String> {
    match format {
        Format::Table => Some(aligned(&COLUMNS.map(String::from), width)),
        Format::Json => None,
        Format::Csv => Some(CSV_COLUMNS.join(",")),
        Format::Markdown => Some(format!(
            "| {} |\n{}|",
            COLUMNS.join(" | "),
            "|---".repeat(COLUMNS.len())
        )),
    }
}

pub fn line(format: Format, finding: &Finding, width: Widths) -> String {
    let (asked, report) = (&finding.asked, finding.report());
    let (position, play, status) = (
        asked.position.to_string(),
        asked.play.to_string(),
        report.status.word().to_string(),
    );
    let proved = finding
        .evidence
        .as_ref()
        .map(|evidence| result_in_words(asked.play, evidence.claim.result));
    let proved = proved.unwrap_or_else(|reason| format!("({})", reason.with_flags()));
    let variant = asked.position.variant();
    let digest = report
        .digest
        .map(|digest| digest.to_string())
        .unwrap_or_default();
    let file = report
        .file
        .as_ref()
        .map(|file| file.to_string_lossy().into_owned())
        .unwrap_or_default();
    let line = if asked.line > 0 {
        asked.line.to_string()
    } else {
        String::new()
    };
    if format == Format::Csv {
        let (spots, position) = count_of(variant.game, &position)
            .map_or((String::new(), as_text(&position)), |n| {
                (n.to_string(), String::new())
            });
        let (winner, nimber) = match asked.result {
            Outcome::First => ("first".into(), String::new()),
            Outcome::Second => ("second".into(), String::new()),
            Outcome::Nimber(nimber) => (String::new(), nimber.0.to_string()),
        };
        return csv_line(&[
            game_name(variant.game).into(),
            variant.surface.signed_genus().to_string(),
            spots,
            position,
            play,
            winner,
            nimber,
            status,
            proved,
            digest,
            as_text(&file),
            line,
            as_text(&asked.note),
        ]);
    }
    let claimed = result_in_words(asked.play, asked.result);
    let cells = [
        line,
        variant.to_string(),
        play,
        subject(variant.game, &position),
        claimed,
        status,
        proved,
        digest,
        file,
        asked.note.clone(),
    ];
    match format {
        Format::Json => report.to_json().to_string(),
        Format::Markdown => format!("| {} |", cells.map(|cell| markdown(&cell)).join(" | ")),
        _ => aligned(&cells, width),
    }
}

/// The file and the note are left to the other formats: the digest makes the line long enough.
fn aligned(
    [line, game, play, start, claimed, status, proved, digest, ..]: &[String; 10],
    [games, starts]: Widths,
) -> String {
    format!("{line:>4}  {game:games$}  {play:6}  {start:starts$}  {claimed:18}  {status:9}  {proved:18}  {digest}")
        .trim_end()
        .into()
}

/// An apostrophe keeps a spreadsheet from reading a formula, a number or a date.
pub fn as_text(text: &str) -> String {
    let numeric = text.starts_with(|c: char| c.is_ascii_digit())
        && text
            .chars()
            .all(|c| c.is_ascii_digit() || ".,-/:eE".contains(c));
    let formula = text.trim_start().starts_with(['=', '+', '-', '@', '\'']);
    format!(
        "{}{}",
        if numeric || formula { "'" } else { "" },
        printable(text)
    )
}

pub fn csv_line(cells: &[String]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer
        .write_record(cells)
        .expect("writing to memory succeeds");
    String::from_utf8_lossy(&writer.into_inner().expect("writing to memory succeeds"))
        .trim_end_matches('\n')
        .into()
}

pub fn markdown(text: &str) -> String {
    let escaped = |c: char| {
        if "\\`*_[]<>|&~!#$:@".contains(c) {
            format!("\\{c}")
        } else {
            c.into()
        }
    };
    printable(text).chars().map(escaped).collect()
}
