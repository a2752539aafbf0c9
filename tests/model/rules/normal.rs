//! `spec/normal.md`.

use super::claims::check_each;
use crate::bugs::Bug::{self, *};
use crate::certificate::{Certificate, Game, Outcome, Row};
use crate::game::{Land, Lands};
use crate::verdict::{Checked, require};
use std::collections::BTreeMap;

pub fn judge(certificate: &Certificate, bug: Bug) -> Checked {
    let game = certificate.claims[0].game;
    let mut table = Table {
        lands: Lands::new(bug),
        listed: BTreeMap::new(),
        bug,
    };
    let mut rows = Vec::new();
    for row in &certificate.rows {
        rows.extend(table.read_row(game, row)?);
    }
    for row in &rows {
        if bug != OnlyEarlierRowsRead {
            table.list(row)?;
        }
    }
    for (index, row) in rows.iter().enumerate() {
        if table.is_checked(index, &rows, certificate) {
            table.check_row(row)?;
        }
        if bug == OnlyEarlierRowsRead {
            table.list(row)?;
        }
    }
    check_each(&certificate.claims, bug, |claim| {
        let position = table.lands.read(claim.game, &claim.position)?;
        require(table.proves(&position, claim.result), "N6")
    })
}

/// N1: what a row says.
struct Statement {
    land: Land,
    nimber: usize,
    block: usize,
}

struct Table {
    lands: Lands,
    listed: BTreeMap<Land, usize>,
    bug: Bug,
}

impl Table {
    /// N1: exactly one land, and one number.
    fn read_row(&mut self, game: Game, row: &Row) -> Checked<Option<Statement>> {
        let lands = self.lands.read(game, &row.position)?;
        require(!lands.is_empty() || self.bug == RowOfNoLand, "N1")?;
        require(lands.len() <= 1 || self.bug == RowOfTwoLands, "N1")?;
        require(!row.numbers.is_empty() || self.bug == RowOfNoNumber, "N1")?;
        require(row.numbers.len() <= 1 || self.bug == RowOfTwoNumbers, "N1")?;
        Ok(lands.first().map(|&land| Statement {
            land,
            nimber: row.numbers.first().copied().unwrap_or(0),
            block: row.block,
        }))
    }

    /// N1: of several rows for one land, any may be read.
    fn list(&mut self, row: &Statement) -> Checked {
        let is_repeated = self.listed.contains_key(&row.land);
        require(!is_repeated || self.bug != RepeatedRowRefused, "N1")?;
        if !is_repeated || matches!(self.bug, LaterRowHidesEarlier | LastRowReadFirstChecked) {
            self.listed.insert(row.land, row.nimber);
        }
        Ok(())
    }

    /// N1, N5: every row is checked, unless the bug passes over this one.
    fn is_checked(&mut self, index: usize, rows: &[Statement], certificate: &Certificate) -> bool {
        let row = &rows[index];
        let repeats = |others: &[Statement]| others.iter().any(|other| other.land == row.land);
        match self.bug {
            LaterRowHidesEarlier | FirstRowReadLastChecked => !repeats(&rows[index + 1..]),
            EarlierRowHidesLater | LastRowReadFirstChecked => !repeats(&rows[..index]),
            FirstRowUnchecked => index > 0,
            LastRowUnchecked => index + 1 < rows.len(),
            LaterBlocksUnchecked => row.block == 0,
            OnlyRowsOfClaimChecked => certificate.claims.iter().any(|claim| {
                let position = self.lands.read(claim.game, &claim.position);
                position.is_ok_and(|lands| lands.contains(&row.land))
            }),
            _ => true,
        }
    }

    /// N2: the xor of the listed lands, and the open lands.
    fn read(&self, position: &[Land]) -> (usize, Vec<Land>) {
        let mut xor = 0;
        let mut unlisted = BTreeMap::new();
        for land in position {
            match (self.listed.get(land), self.bug) {
                (Some(nimber), NimbersAdded) => xor += nimber,
                (Some(nimber), OrForXor) => xor |= nimber,
                (Some(nimber), _) => xor ^= nimber,
                (None, _) => *unlisted.entry(*land).or_insert(0) += 1,
            }
        }
        let mut open = Vec::new();
        for (land, times) in unlisted {
            let left = match self.bug {
                PairsKept => times,
                ThreeCancel if times > 1 => 0,
                _ => times % 2,
            };
            open.extend(vec![land; left]);
        }
        (xor, open)
    }

    /// N3a.
    fn value(&self, position: &[Land]) -> Option<usize> {
        let (xor, open) = self.read(position);
        (open.is_empty() || self.bug == OpenLandsCountZero).then_some(xor)
    }

    /// N3b.
    fn misses(&mut self, position: &[Land], t: usize) -> bool {
        if let Some(value) = self.value(position) {
            return match self.bug {
                EveryValueMisses => true,
                OnlyLowerValuesMiss => value < t,
                _ => value != t,
            };
        }
        let (xor, open) = self.read(position);
        if open.len() > 1 && self.bug != SeveralLandsOpen {
            return false;
        }
        let wanted = match self.bug {
            OpenLandNeverMisses => return false,
            OpenLandAlwaysMisses => return true,
            OpenLandIgnoresXor => t,
            OpenLandIgnoresTarget => xor,
            _ => t ^ xor,
        };
        let options = self.lands.options(open[0]);
        options.iter().any(|option| match self.bug {
            AnswerMayBeOpen => self.read(option).0 == wanted,
            _ => self.value(option) == Some(wanted),
        })
    }

    /// N4.
    fn check_row(&mut self, row: &Statement) -> Checked {
        let n = row.nimber;
        let options = self.lands.options(row.land);

        let lower = match self.bug {
            OnlyNextLowerValue => n.saturating_sub(1)..n,
            OnlyValueZero => 0..n.min(1),
            LowerValuesFromOne => 1..n,
            LowerValuesStopShort => 0..n.saturating_sub(1),
            _ => 0..n,
        };
        for k in lower {
            let has_k = |option: &Vec<Land>| match self.bug {
                LowerValueMayBeOpen => self.read(option).0 == k,
                _ => self.value(option) == Some(k),
            };
            require(options.iter().any(has_k), "N4a")?;
        }

        let mut answered = Vec::new();
        for option in &options {
            let is_excused = match self.bug {
                OpenOptionsUnchecked => self.value(option).is_none(),
                EmptyOptionUnchecked => option.is_empty(),
                OptionsOfSeveralLandsUnchecked => option.len() > 1,
                OptionsCheckedOnlyForZero => n > 0,
                _ => false,
            };
            answered.push(is_excused || self.misses(option, n));
        }
        match self.bug {
            OneOptionMisses => require(answered.contains(&true), "N4b"),
            _ => require(!answered.contains(&false), "N4b"),
        }
    }

    /// N6.
    fn proves(&mut self, position: &[Land], result: Outcome) -> bool {
        let position = match self.bug {
            ClaimOfOneLand => &position[..position.len().min(1)],
            _ => position,
        };
        match (result, self.bug) {
            (_, ClaimUnchecked) => true,
            (Outcome::First, FirstUnlessValueZero) => self.value(position) != Some(0),
            (Outcome::First, FirstNeedsValue) => self.value(position).is_some_and(|v| v > 0),
            (Outcome::First, _) => self.misses(position, 0),
            (Outcome::Second, SecondUnlessZeroMissed) => !self.misses(position, 0),
            (Outcome::Second, _) => self.value(position) == Some(0),
            (Outcome::Nimber(n), NimberUnlessMissed) => !self.misses(position, n),
            (Outcome::Nimber(n), _) => self.value(position) == Some(n),
        }
    }
}
