//! Claims in CSV or TSV. The header is the first line that names the columns needed, and it also
//! tells the separator.

use super::{Asked, Claims, Mistake, cells};
use crate::checker::{GameName, Play};
use crate::verdict::reason::{Advice, Reason};
use csv::{ReaderBuilder, StringRecord, Trim};

const SPOTS: &str = "spots";
const CROSSES: &str = "crosses";
const POSITION: &str = "position";
const PLAY: &str = "play";
const WINNER: &str = "winner";
const NIMBER: &str = "nimber";
const GRUNDY: &str = "misere_grundy";
const GAME: &str = "game";
const ARMS: &str = "arms";
const GENUS: &str = "genus";
/// Each of these can say where a game starts.
const STARTS: [&str; 4] = [SPOTS, CROSSES, POSITION, ARMS];
const KNOWN: [&str; 10] = [
    SPOTS, CROSSES, POSITION, GAME, ARMS, GENUS, PLAY, WINNER, NIMBER, GRUNDY,
];

/// The records of a text, each with the number of lines before it.
fn records(text: &str, separator: u8) -> Vec<(u64, StringRecord)> {
    let mut builder = ReaderBuilder::new();
    let reader = builder
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.as_bytes());
    // A record's position is that of the empty lines before it.
    let located = |record: StringRecord| {
        let start = record.position()?;
        let empty = text.as_bytes()[start.byte() as usize..]
            .iter()
            .take_while(|&&byte| byte == b'\n')
            .count();
        Some((start.line() - 1 + empty as u64, record))
    };
    // Reading valid text from memory, with any number of fields, cannot fail.
    reader
        .into_records()
        .map_while(Result::ok)
        .filter_map(located)
        .collect()
}

fn is_empty(record: &StringRecord) -> bool {
    record.iter().all(str::is_empty)
}

fn header(line: &str) -> Option<(u8, Vec<String>)> {
    let lower = line.to_lowercase();
    b",;\t"
        .iter()
        .filter(|_| STARTS.iter().any(|name| lower.contains(name)))
        .find_map(|&separator| {
            let names: Vec<_> = records(line, separator)
                .first()?
                .1
                .iter()
                .map(cells::plain)
                .collect();
            let has = |wanted: &[&str]| names.iter().any(|name| wanted.contains(&name.as_str()));
            (has(&STARTS) && has(&[WINNER, NIMBER, GRUNDY])).then_some((separator, names))
        })
}

/// `None` if no line is a header.
pub fn read(lines: &[String], play: Option<Play>) -> Option<Result<Claims, Mistake>> {
    let (above, (separator, names)) = lines
        .iter()
        .enumerate()
        .find_map(|(at, line)| Some((at, header(line)?)))?;
    let header_line = above as u64 + 1;
    if let Some(twice) = KNOWN
        .iter()
        .find(|&known| names.iter().filter(|name| name == known).count() > 1)
    {
        return Some(Err((
            header_line,
            format!("two columns are named {twice}").into(),
        )));
    }
    let has_text = |line: &str| {
        !records(line, separator)
            .iter()
            .all(|(_, record)| is_empty(record))
    };
    let titles = (1..)
        .zip(&lines[..above])
        .filter(|(_, line)| has_text(line))
        .map(|(number, _)| number)
        .collect();
    let mut claims = Vec::new();
    for (before, record) in records(&lines[above + 1..].join("\n"), separator)
        .iter()
        .filter(|(_, record)| !is_empty(record))
    {
        let line = header_line + 1 + before;
        match row(&names, record, line, play, separator) {
            Ok(found) => claims.extend(found),
            Err(cause) => return Some(Err((line, cause))),
        }
    }
    Some(Ok(Claims { claims, titles }))
}

fn row(
    names: &[String],
    record: &StringRecord,
    line: u64,
    given: Option<Play>,
    separator: u8,
) -> Result<Vec<Asked>, Reason> {
    if record.iter().skip(names.len()).any(|cell| !cell.is_empty()) {
        return Err(format!(
            "the row has {} cells and the header {}",
            record.len(),
            names.len()
        )
        .into());
    }
    // A quote that is never closed swallows the rows after it.
    let like_a_row = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit()) && text.contains(char::from(separator))
    };
    if record
        .iter()
        .any(|cell| cell.lines().skip(1).any(like_a_row))
    {
        return Err("a cell holds what looks like further rows: is a quote not closed?".into());
    }
    let filled = || {
        names
            .iter()
            .zip(record)
            .filter(|(_, cell)| !cell.is_empty())
    };
    let cell = |wanted: &str| {
        filled()
            .find(|(name, _)| *name == wanted)
            .map(|(_, cell)| cell)
    };
    if cell(CROSSES).is_some() && cell(SPOTS).is_some() {
        return Err("the row has both spots and crosses: leave one empty".into());
    }
    let setup = cells::setup(
        cell(GAME).or(cell(CROSSES).map(|_| "brussels")),
        cell(ARMS),
        cell(GENUS),
    )?;
    if cell(CROSSES).is_some() && setup.game != Some(GameName::Brussels) {
        return Err("only Brussels Sprouts has crosses".into());
    }
    let position = match (
        cell(SPOTS).or(cell(CROSSES)),
        cell(POSITION)
            .map(|text| cells::position(&setup, text))
            .transpose()?,
    ) {
        (None, None) if setup.arms.is_none() => {
            return Err("the row has neither spots nor a position".into());
        }
        (count, None) => cells::start(&setup, count)?,
        (count @ Some(_), Some(position)) if cells::start(&setup, count)? != position => {
            return Err("spots and position name different games: leave one empty".into());
        }
        (_, Some(position)) => position,
    };
    let play = match (cell(PLAY).map(cells::play).transpose()?, given) {
        (Some(own), Some(given)) if own != given => {
            return Err(Reason::advised(
                format!("the row is of {own} play"),
                Advice::NotThisPlay(given),
            ));
        }
        (own, _) => own.or(given),
    };
    let mut results = Vec::new();
    if let Some(winner) = cell(WINNER).map(cells::winner).transpose()? {
        let no_play = || {
            Reason::advised(
                "the row does not say which play: add a column play",
                Advice::OrNamePlay,
            )
        };
        results.push((play.ok_or_else(no_play)?, winner));
    }
    if let Some(nimber) = cell(NIMBER).map(cells::nimber).transpose()? {
        let own_column = names.iter().any(|name| name == GRUNDY);
        results.push((play.filter(|_| !own_column).unwrap_or(Play::Normal), nimber));
    }
    results.extend(
        cell(GRUNDY)
            .map(cells::nimber)
            .transpose()?
            .map(|value| (Play::Misere, value)),
    );
    if results.is_empty() {
        return Err("the row claims nothing: it has no winner and no value".into());
    }
    let others: Vec<_> = filled()
        .filter(|(name, _)| !KNOWN.contains(&name.as_str()))
        .map(|(_, cell)| cell)
        .collect();
    let asked = |(play, result)| Asked {
        line,
        play,
        position: position.clone(),
        result,
        note: others.join("; "),
    };
    Ok(results.into_iter().map(asked).collect())
}
