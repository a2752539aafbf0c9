//! M4 to M9: the rule of a table in misère play.

use super::fault::require;
use super::file::{Contents, Row};
use super::forms::{FormId, Forms, by_number};
use super::game::Game;
use super::limits::{Limit, Steps};
use super::table::LandTable;
use super::workers::{self, Share};
use super::{Claim, Failure, Fault, Lives, Move, Outcome, Place, Settings};
use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A sum of lands and forms. It is a state once [`Rule::state`] has rewritten it.
type Sum<G> = (Vec<G>, Vec<FormId>);

/// M8, M9: the claim is true if it follows from the rows and every row holds.
pub fn check<G: Game>(
    file: &Contents,
    small: Lives,
    share: Share,
    settings: &Settings,
    steps: &Steps,
) -> Result<(), Failure> {
    let (claim, rows) = (&file.header.claim, &file.rows);
    let mut rule = Rule::<G>::new(small, &file.forms, steps).map_err(|fault| fault.at(Place::File))?;
    for (index, row) in rows.iter().enumerate() {
        let state = rule.row(row, steps);
        state.and_then(|state| rule.listed.insert(state, steps)).map_err(row.blame(index))?;
    }
    workers::check_all(rows.len(), share, settings, steps, |mut batch, steps| {
        let won = &mut States::new();
        batch.try_for_each(|index| rule.holds(&rows[index], won, steps).map_err(rows[index].blame(index)))
    })?;
    rule.proves(claim, steps).map_err(|fault| fault.at(Place::Claim(claim.position.clone())))
}

/// A set of states. Lands that are the same get one number.
pub struct States<G> {
    numbers: LandTable<G, usize>,
    states: HashSet<(Vec<usize>, Vec<FormId>)>,
}

impl<G: Game> States<G> {
    fn new() -> Self {
        States { numbers: LandTable::default(), states: HashSet::new() }
    }

    /// The sorted numbers of the lands, if all have one.
    pub fn numbers<'a>(
        &self,
        lands: impl IntoIterator<Item = &'a G>,
        steps: &Steps,
    ) -> Result<Option<Vec<usize>>, Fault>
    where
        G: 'a,
    {
        let numbers = lands.into_iter().map(|land| self.numbers.get(land, steps));
        Ok(numbers.collect::<Result<Option<Vec<_>>, _>>()?.map(|mut numbers| {
            numbers.sort_unstable();
            numbers
        }))
    }

    fn contains(&self, (lands, forms): &Sum<G>, steps: &Steps) -> Result<bool, Fault> {
        Ok(self.numbers(lands, steps)?.is_some_and(|lands| self.states.contains(&(lands, forms.clone()))))
    }

    pub fn insert(&mut self, (lands, forms): Sum<G>, steps: &Steps) -> Result<(), Fault> {
        for land in &lands {
            if self.numbers.get(land, steps)?.is_none() {
                self.numbers.set(land.clone(), self.numbers.len(), steps)?;
            }
        }
        steps.keep(192 + 16 * (lands.len() + forms.len()))?;
        self.states.extend(self.numbers(&lands, steps)?.map(|lands| (lands, forms)));
        Ok(())
    }
}

pub struct Rule<G> {
    pub small: Lives,
    forms: Mutex<Forms<G>>,
    /// The certificate's list of forms.
    pub named: Vec<FormId>,
    pub listed: States<G>,
}

impl<G: Game> Rule<G> {
    pub fn new(small: Lives, list: &[Box<[u32]>], steps: &Steps) -> Result<Self, Fault> {
        Limit::SmallLives.admit(small.0)?;
        let mut forms = Forms::new(steps)?;
        let named = forms.of_list(list, steps)?;
        Ok(Rule { small, forms: Mutex::new(forms), named, listed: States::new() })
    }

    /// A panic in another thread ends the whole check, so a poisoned lock does not matter.
    pub fn forms(&self) -> MutexGuard<'_, Forms<G>> {
        self.forms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_large(&self, land: &G) -> bool {
        land.size() > self.small
    }

    /// M4
    fn state(&self, (lands, mut forms): Sum<G>, steps: &Steps) -> Result<Sum<G>, Fault> {
        let (large, small): (Vec<G>, Vec<G>) = lands.into_iter().partition(|land| self.is_large(land));
        let mut all = self.forms();
        for land in small {
            forms.push(all.of_land(land, steps)?);
        }
        let forms = all.reduce(forms, steps)?;
        Limit::Parts.admit(large.len() + forms.len()).map(|()| (large, forms))
    }

    /// M5
    pub fn row(&self, row: &Row, steps: &Steps) -> Result<Sum<G>, Fault> {
        let lands = G::read(&row.position, steps)?;
        require(lands.iter().all(|land| self.is_large(land)), Fault::SmallLandInRow)?;
        self.state((lands, by_number(&self.named, &row.numbers)?), steps)
    }

    /// The first move of a state whose option is `sought`. It comes as the fault that it would be
    /// in a row.
    fn find_move(
        &self,
        (lands, forms): &Sum<G>,
        steps: &Steps,
        sought: &mut dyn FnMut(Sum<G>) -> Result<bool, Fault>,
    ) -> Result<Option<Fault>, Fault> {
        let weight = 16 + 4 * forms.len() + lands.iter().map(G::weight).sum::<usize>();
        for (i, &form) in forms.iter().enumerate() {
            let options = self.forms().options(form).to_vec();
            for option in options {
                steps.spend(weight)?;
                if sought((lands.clone(), [&forms[..i], &[option], &forms[i + 1..]].concat()))? {
                    let number = |form| self.named.iter().position(|&named| named == form);
                    return Ok(Some(Fault::NotWonInForm(number(form), number(option))));
                }
            }
        }
        for (i, land) in lands.iter().enumerate() {
            let mut tried = 0;
            let found = land.any_option(steps, &mut |mut option| {
                steps.spend(weight - land.weight())?;
                tried += 1;
                option.extend(lands[..i].iter().chain(&lands[i + 1..]).cloned());
                sought((option, forms.clone()))
            })?;
            if found {
                return Ok(Some(Fault::NotWon(Move { game: G::NAME, land: i, option: tried - 1 })));
            }
        }
        Ok(None)
    }

    /// M6a
    fn is_lost(&self, sum: Sum<G>, steps: &Steps) -> Result<bool, Fault> {
        // No forms are computed for a sum whose large lands are in no row.
        let large = sum.0.iter().filter(|land| self.is_large(land));
        let Some(numbers) = self.listed.numbers(large, steps)? else { return Ok(false) };
        let (large, forms) = self.state(sum, steps)?;
        match large.is_empty() {
            true => self.forms().is_lost(forms, steps),
            false => Ok(self.listed.states.contains(&(numbers, forms))),
        }
    }

    /// M6b. `won` remembers the states that were found to be.
    fn is_won(&self, sum: Sum<G>, won: &mut States<G>, steps: &Steps) -> Result<bool, Fault> {
        let state = self.state(sum, steps)?;
        if state.0.is_empty() {
            return Ok(!self.forms().is_lost(state.1, steps)?);
        } else if won.contains(&state, steps)? {
            return Ok(true);
        }
        match self.find_move(&state, steps, &mut |option| self.is_lost(option, steps))? {
            Some(_) => won.insert(state, steps).map(|()| true),
            None => Ok(false),
        }
    }

    /// M7
    fn holds(&self, row: &Row, won: &mut States<G>, steps: &Steps) -> Result<(), Fault> {
        let mut has_a_move = false;
        let not_won = self.find_move(&self.row(row, steps)?, steps, &mut |option| {
            has_a_move = true;
            Ok(!self.is_won(option, won, steps)?)
        })?;
        not_won.map_or(require(has_a_move, Fault::NoMove), Err)
    }

    /// M9
    fn proves(&self, claim: &Claim, steps: &Steps) -> Result<(), Fault> {
        let lands = G::read(&claim.position, steps)?;
        let proved = match claim.result {
            Outcome::First => self.is_won((lands, vec![]), &mut States::new(), steps)?,
            Outcome::Second => self.is_lost((lands, vec![]), steps)?,
            Outcome::Nimber(size) => {
                let heap = self.forms().heap(size.0, steps)?;
                self.is_lost((lands, vec![heap]), steps)?
            }
        };
        require(proved, Fault::UnprovedInMisere)
    }
}
