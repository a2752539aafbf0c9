//! Writes proofs under the rules of a bug, until one of them shows the bug's harm.

use super::proof::lands_to_list;
use crate::bugs::Bug::{self, Sound};
use crate::bugs::{Entry, Harm, Source};
use crate::certificate::{Certificate, Claim, Game, Outcome, Play, Row};
use crate::game::{Land, Lands, has_negative_genus};
use crate::rules::{judge, misere};
use crate::values::Values;
use std::collections::{BTreeSet, HashMap};

/// In misère play, lands up to this size are small. That is every candidate.
const SMALL: usize = 10;

/// Two copies of a larger land take too long to play out.
const LARGEST_DOUBLED: usize = 6;

/// Pruning checks the table once for each row.
const MOST_ROWS_PRUNED: usize = 30;

/// The first certificate about these lands that shows the harm of the bug.
pub fn forge(entry: &Entry, game: Game, texts: &[String]) -> Option<Certificate> {
    let mut forger = Forger {
        entry,
        game,
        truth: Values::new(Sound),
        belief: Values::new(entry.bug),
    };
    match entry.source {
        Source::Written => None,
        Source::Nimbers => forger.land(texts),
        Source::Lies => texts.iter().find_map(|text| forger.false_row(text)),
        Source::Pairs => forger.pair(texts),
        Source::Forms => forger.sum_of_small_lands(texts),
    }
}

struct Forger<'a> {
    entry: &'a Entry,
    game: Game,
    truth: Values,
    /// The values as a checker with the bug finds them.
    belief: Values,
}

impl Forger<'_> {
    fn claim(&self, play: Play, position: String, result: Outcome) -> Claim {
        Claim {
            game: self.game,
            play,
            position,
            result,
        }
    }

    fn shows_harm(&mut self, certificate: &Certificate) -> bool {
        let passes = |bug: Bug| judge(certificate, bug).is_ok();
        match self.entry.harm {
            Harm::FalseClaim => {
                !self.truth.is_true(&certificate.claims[0]) && passes(self.entry.bug)
            }
            Harm::OtherClaim | Harm::BadFile => passes(self.entry.bug) && !passes(Sound),
            Harm::Refusal => !passes(self.entry.bug) && passes(Sound),
        }
    }

    /// Tries each text, after the lands of its game. Those are worked out anyway, and are smaller.
    fn land(&mut self, texts: &[String]) -> Option<Certificate> {
        let mut met = BTreeSet::new();
        for text in texts {
            let lands = &mut self.belief.lands;
            let position = lands.read(self.game, text).unwrap_or_default();
            let mut new = newly_reached(position, &mut met, lands);
            new.sort_by_key(|&land| lands.size(land));
            let mut tries = Vec::from_iter(new.into_iter().map(|land| lands.text(land)));
            tries.push(text.clone());
            if let Some(certificate) = tries.iter().find_map(|text| self.proof_of_nimber(text)) {
                return Some(certificate);
            }
        }
        None
    }

    /// A proof of a position's nimber. Without crosscaps, it lists every land of the game.
    fn proof_of_nimber(&mut self, text: &str) -> Option<Certificate> {
        let true_position = self.truth.lands.read(self.game, text).ok()?;
        let true_nimber = self.truth.nimber(&true_position);
        // A valid file that the bug refuses is written by the true rules.
        let values = match self.entry.harm {
            Harm::Refusal => &mut self.truth,
            _ => &mut self.belief,
        };
        let position = values.lands.read(self.game, text).ok()?;
        let nimber = values.nimber(&position);
        if self.entry.harm == Harm::FalseClaim && nimber == true_nimber {
            return None;
        }

        let rows = if has_negative_genus(text) {
            rows_of(lands_to_list(&position, values), values)
        } else {
            table_of_game(position, values)
        };
        let claim = self.claim(Play::Normal, text.into(), Outcome::Nimber(nimber));
        let mut certificate = Certificate {
            rows,
            ..without_table(claim, None)
        };
        if self.entry.harm == Harm::BadFile && certificate.rows.len() <= MOST_ROWS_PRUNED {
            certificate = self.pruned(certificate);
        }
        self.shows_harm(&certificate).then_some(certificate)
    }

    /// Without the rows that the bug can spare. One of them might answer a move that it forgets.
    fn pruned(&self, mut certificate: Certificate) -> Certificate {
        for index in (0..certificate.rows.len()).rev() {
            let row = certificate.rows.remove(index);
            if judge(&certificate, self.entry.bug).is_err() {
                certificate.rows.insert(index, row);
            }
        }
        certificate
    }

    /// A table that is true but for the row of the claimed land, and that may lack one other row.
    fn false_row(&mut self, text: &str) -> Option<Certificate> {
        let position = self.truth.lands.read(self.game, text).ok()?;
        let options = self.truth.lands.options(position[0]);
        let smaller = table_of_game(options.concat(), &mut self.truth);
        for nimber in 0..=self.truth.lands.size(position[0]) {
            let claim = self.claim(Play::Normal, text.into(), Outcome::Nimber(nimber));
            for gap in 0..=smaller.len() {
                let mut certificate = without_table(claim.clone(), None);
                certificate.rows = smaller.clone();
                if gap > 0 {
                    certificate.rows.remove(gap - 1);
                }
                certificate.rows.push(row(text.into(), nimber));
                if self.shows_harm(&certificate) {
                    return Some(certificate);
                }
            }
        }
        None
    }

    /// The claim that a sum of two lands is lost, because the bug takes them for the same.
    fn pair(&mut self, texts: &[String]) -> Option<Certificate> {
        let mut first_texts = HashMap::new();
        for text in texts {
            let position = self.belief.lands.read(self.game, text).ok()?;
            let first = *first_texts.entry(position).or_insert(text);
            if first == text {
                continue;
            }
            let claim = self.claim(Play::Normal, format!("{first}+{text}"), Outcome::Second);
            let certificate = without_table(claim, None);
            if self.shows_harm(&certificate) {
                return Some(certificate);
            }
        }
        None
    }

    /// A claim of misère play that needs no row, about a land or two copies of it.
    fn sum_of_small_lands(&mut self, texts: &[String]) -> Option<Certificate> {
        // One table for all claims, so that each form is worked out once.
        let mut table = misere::Table::new(SMALL, self.entry.bug);
        let results = [
            Outcome::First,
            Outcome::Second,
            Outcome::Nimber(2),
            Outcome::Nimber(3),
        ];
        for text in texts {
            let lands = self.truth.lands.read(self.game, text).ok()?;
            let mut positions = vec![text.clone()];
            if self.truth.lands.size(lands[0]) <= LARGEST_DOUBLED {
                positions.push(format!("{text}+{text}"));
            }
            for position in positions {
                for result in results {
                    let claim = self.claim(Play::Misere, position.clone(), result);
                    let certificate = without_table(claim, Some(SMALL));
                    if table.check_claim(&certificate.claims[0]).is_ok()
                        && self.shows_harm(&certificate)
                    {
                        return Some(certificate);
                    }
                }
            }
        }
        None
    }
}

fn without_table(claim: Claim, small: Option<usize>) -> Certificate {
    Certificate {
        claims: vec![claim],
        small,
        forms: Vec::new(),
        rows: Vec::new(),
    }
}

/// The lands of a position's game that are not yet in `met`, to which they are added.
fn newly_reached(mut waiting: Vec<Land>, met: &mut BTreeSet<Land>, lands: &mut Lands) -> Vec<Land> {
    let mut reached = Vec::new();
    while let Some(land) = waiting.pop() {
        if met.insert(land) {
            reached.push(land);
            waiting.extend(lands.options(land).concat());
        }
    }
    reached
}

/// A row for every land of a position's game.
fn table_of_game(position: Vec<Land>, values: &mut Values) -> Vec<Row> {
    let lands = newly_reached(position, &mut BTreeSet::new(), &mut values.lands);
    rows_of(lands, values)
}

fn rows_of(lands: impl IntoIterator<Item = Land>, values: &mut Values) -> Vec<Row> {
    let row_of = |land| row(values.lands.text(land), values.nimber(&[land]));
    let mut rows = Vec::from_iter(lands.into_iter().map(row_of));
    rows.sort_by(|a, b| a.position.cmp(&b.position));
    rows
}

fn row(position: String, nimber: usize) -> Row {
    Row {
        position,
        numbers: vec![nimber],
        block: 0,
    }
}
