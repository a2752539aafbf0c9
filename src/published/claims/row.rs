//! The claims of one row, or of its part in one block.

use super::header::{Column, Header, RESULTS};
use super::{Asked, ClaimList, cells};
use crate::checker::{GameName, Outcome, Play};
use crate::position::Position;
use crate::verdict::reason::{Advice, Reason};

/// `given` is the play that the user has named.
pub fn read(
    header: &Header,
    cells: &[String],
    line: u64,
    given: Option<Play>,
    list: &mut ClaimList,
) -> Result<(), Reason> {
    let width = header.width();
    if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
        return Err(format!("the row has {} cells and the header {width}", cells.len()).into());
    }
    let mut rest = cells;
    for (at, columns) in header.blocks.iter().enumerate() {
        let (cells, later) = rest.split_at(columns.len().min(rest.len()));
        rest = later;
        let added = Row { columns, cells }.add_to(list, line, given);
        added.map_err(|cause| match header.blocks.len() {
            1 => cause,
            _ => cause.behind(format_args!("block {}: ", at + 1)),
        })?;
    }
    Ok(())
}

struct Row<'a> {
    columns: &'a [Column],
    cells: &'a [String],
}

impl Row<'_> {
    fn filled(&self) -> impl Iterator<Item = (Column, &str)> {
        let all = self
            .columns
            .iter()
            .copied()
            .zip(self.cells.iter().map(String::as_str));
        all.filter(|(_, cell)| !cell.is_empty())
    }

    fn cell(&self, wanted: Column) -> Option<&str> {
        let (_, cell) = self.filled().find(|&(column, _)| column == wanted)?;
        Some(cell)
    }

    fn add_to(&self, list: &mut ClaimList, line: u64, given: Option<Play>) -> Result<(), Reason> {
        if self.filled().next().is_none() {
            return Ok(());
        }
        let position = self.position()?;
        let play = self.play(given)?;
        // The name of a surface may be one that we do not know, so the report keeps it.
        let is_note = |&(column, _): &(Column, &str)| {
            matches!(column, Column::Note | Column::Unnamed | Column::Surface)
        };
        let notes = Vec::from_iter(self.filled().filter(is_note).map(|(_, cell)| cell));

        let mut has_result = false;
        for column in RESULTS {
            let Some(cell) = self.cell(column) else {
                continue;
            };
            has_result = true;
            if cells::is_unknown(cell) {
                list.unknown += 1;
                continue;
            }
            let (play, result) = self.result(column, cell, play)?;
            let mut asked = Asked::new(line, play, position.clone(), result);
            asked.note = notes.join("; ");
            list.push(asked)?;
        }
        if !has_result {
            let cause = "the row claims nothing: it has no winner and no value; write ? for one that is unknown";
            return Err(cause.into());
        }
        Ok(())
    }

    fn position(&self) -> Result<Position, Reason> {
        let (spots, crosses) = (self.cell(Column::Spots), self.cell(Column::Crosses));
        if spots.is_some() && crosses.is_some() {
            return Err("the row has both spots and crosses: leave one empty".into());
        }
        let game = self.cell(Column::Game).or(crosses.and(Some("brussels")));
        let surface = cells::surface(self.cell(Column::Genus), self.cell(Column::Surface))?;
        let setup = cells::setup(game, self.cell(Column::Arms), surface)?;
        if crosses.is_some() && setup.game != Some(GameName::Brussels) {
            return Err("only Brussels Sprouts has crosses".into());
        }

        let written = self
            .cell(Column::Position)
            .map(|text| cells::position(&setup, text));
        match (spots.or(crosses), written.transpose()?) {
            (None, None) if setup.arms.is_none() => {
                Err("the row has neither spots nor a position".into())
            }
            (count, None) => Ok(cells::start(&setup, count)?),
            (count @ Some(_), Some(position)) if cells::start(&setup, count)? != position => {
                Err("spots and position name different games: leave one empty".into())
            }
            (_, Some(position)) => Ok(position),
        }
    }

    fn play(&self, given: Option<Play>) -> Result<Option<Play>, Reason> {
        let own = self.cell(Column::Play).map(cells::play).transpose()?;
        match (own, given) {
            (Some(own), Some(given)) if own != given => {
                let cause = format!("the row is of {own} play");
                Err(Reason::advised(cause, Advice::NotThisPlay(given)))
            }
            _ => Ok(own.or(given)),
        }
    }

    fn result(
        &self,
        column: Column,
        cell: &str,
        play: Option<Play>,
    ) -> Result<(Play, Outcome), Reason> {
        match column {
            Column::Winner => {
                let winner = cells::winner(cell)?;
                let cause = "the row does not say which play: add a column play";
                let play = play.ok_or_else(|| Reason::advised(cause, Advice::OrNamePlay))?;
                Ok((play, winner))
            }
            Column::Grundy => Ok((Play::Misere, cells::nimber(cell)?)),
            _ if self.columns.contains(&Column::Grundy) => Ok((Play::Normal, cells::nimber(cell)?)),
            _ => Ok((play.unwrap_or(Play::Normal), cells::nimber(cell)?)),
        }
    }
}
