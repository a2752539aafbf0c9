//! M1 to M4: forms, which stand for small lands in misère play, and sums of them.

use super::Fault;
use super::game::Game;
use super::limits::{Limit, Steps};
use super::table::LandTable;
use std::collections::HashMap;

/// A form's options are all earlier than it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FormId(usize);

const ZERO: FormId = FormId(0);
const STAR: FormId = FormId(1);

struct Form {
    /// In order, each once.
    options: Vec<FormId>,
    depth: usize,
    /// Whether the player to move loses it.
    lost: bool,
}

/// Every form met so far, each once, and what has been computed about them.
pub struct Forms<G> {
    forms: Vec<Form>,
    ids: HashMap<Vec<FormId>, FormId>,
    sums: HashMap<(FormId, FormId), FormId>,
    of_lands: LandTable<G, FormId>,
    evaluated: HashMap<Vec<FormId>, bool>,
}

impl<G: Game> Forms<G> {
    pub fn new(steps: &Steps) -> Result<Self, Fault> {
        let (forms, ids, sums, of_lands, evaluated) = Default::default();
        let mut all = Forms { forms, ids, sums, of_lands, evaluated };
        all.simplify(vec![], steps)?;
        all.simplify(vec![ZERO], steps)?;
        Ok(all)
    }

    pub fn options(&self, form: FormId) -> &[FormId] {
        &self.forms[form.0].options
    }

    /// M2: the form that a set of forms simplifies to.
    pub fn simplify(&mut self, mut set: Vec<FormId>, steps: &Steps) -> Result<FormId, Fault> {
        set.sort_unstable();
        set.dedup();
        let wins = set.is_empty() || set.iter().any(|member| self.forms[member.0].lost);
        // If the set simplifies to H at all, H is an option of its latest member.
        for &h in set.last().map_or(&[][..], |&latest| self.options(latest)) {
            steps.spend(4)?;
            let has = |forms: &[FormId], form| forms.binary_search(form).is_ok();
            let options = self.options(h);
            if options.len() < set.len() && (h != ZERO || wins) {
                steps.spend(2 * set.len())?;
                if options.iter().all(|option| has(&set, option))
                    && set.iter().all(|member| has(options, member) || has(self.options(*member), &h))
                {
                    return Ok(h);
                }
            }
        }
        if let Some(&known) = self.ids.get(&set) {
            return Ok(known);
        }
        steps.keep(256 + 16 * set.len())?;
        let depth = set.iter().map(|member| self.forms[member.0].depth + 1).max().unwrap_or(0);
        self.forms.push(Form { options: set.clone(), depth, lost: !wins });
        Ok(*self.ids.entry(set).or_insert(FormId(self.forms.len() - 1)))
    }

    /// M3
    pub fn sum(&mut self, a: FormId, b: FormId, steps: &Steps) -> Result<FormId, Fault> {
        steps.spend(8)?;
        let (a, b) = (a.min(b), a.max(b));
        if let Some(sum) = if a == ZERO { Some(b) } else { self.sums.get(&(a, b)).copied() } {
            return Ok(sum);
        }
        let in_a = self.options(a).iter().map(|&option| (option, b));
        let moves = Vec::from_iter(in_a.chain(self.options(b).iter().map(|&option| (a, option))));
        let options = moves.into_iter().map(|(a, b)| self.sum(a, b, steps)).collect::<Result<_, _>>()?;
        let sum = self.simplify(options, steps)?;
        steps.keep(80)?;
        Ok(*self.sums.entry((a, b)).or_insert(sum))
    }

    /// M3
    pub fn of_land(&mut self, land: G, steps: &Steps) -> Result<FormId, Fault> {
        if let Some(known) = self.of_lands.get(&land, steps)? {
            return Ok(known);
        }
        let mut options = Vec::new();
        land.any_option(steps, &mut |lands| {
            let mut sum = ZERO;
            for land in lands {
                let form = self.of_land(land, steps)?;
                sum = self.sum(sum, form, steps)?;
            }
            options.push(sum);
            Ok(false)
        })?;
        let form = self.simplify(options, steps)?;
        self.of_lands.set(land, form, steps).map(|()| form)
    }

    /// M5: the forms of a certificate's list, each simplified again from its options.
    pub fn of_list(&mut self, list: &[Box<[u32]>], steps: &Steps) -> Result<Vec<FormId>, Fault> {
        let mut named = Vec::new();
        for options in list {
            let form = self.simplify(by_number(&named, options)?, steps)?;
            Limit::Depth.admit(self.forms[form.0].depth)?;
            named.push(form);
        }
        Ok(named)
    }

    pub fn heap(&mut self, size: u32, steps: &Steps) -> Result<FormId, Fault> {
        Limit::Nimber.admit(size)?;
        let mut smaller = Vec::new();
        for _ in 0..size {
            smaller.push(self.simplify(smaller.clone(), steps)?);
        }
        self.simplify(smaller, steps)
    }

    /// M4: the one way to write the forms of a state.
    pub fn reduce(&mut self, forms: Vec<FormId>, steps: &Steps) -> Result<Vec<FormId>, Fault> {
        let (mut reduced, mut star) = (Vec::new(), false);
        for form in forms {
            let with_star = self.sum(form, STAR, steps)?;
            let shallower = self.forms[with_star.0].depth < self.forms[form.0].depth;
            star ^= shallower;
            reduced.push(if shallower { with_star } else { form });
        }
        reduced.retain(|&form| form != ZERO);
        reduced.extend(star.then_some(STAR));
        reduced.sort_unstable();
        Ok(reduced)
    }

    /// M6: whether the player to move loses this sum of reduced forms.
    pub fn is_lost(&mut self, forms: Vec<FormId>, steps: &Steps) -> Result<bool, Fault> {
        steps.spend(32)?;
        if let Some(&known) = self.evaluated.get(&forms) {
            return Ok(known);
        }
        steps.keep(192 + 16 * forms.len())?;
        let mut lost = !forms.is_empty();
        for (i, &form) in forms.iter().enumerate() {
            for option in 0..self.options(form).len() {
                if lost {
                    let mut after = forms.clone();
                    after[i] = self.options(form)[option];
                    let after = self.reduce(after, steps)?;
                    lost = !self.is_lost(after, steps)?;
                }
            }
        }
        self.evaluated.insert(forms, lost);
        Ok(lost)
    }
}

/// M5: the forms that these numbers name, among those listed so far.
pub fn by_number(named: &[FormId], numbers: &[u32]) -> Result<Vec<FormId>, Fault> {
    let form = |&number: &u32| named.get(usize::try_from(number).ok()?).copied();
    numbers.iter().map(form).collect::<Option<_>>().ok_or(Fault::UnknownForm)
}
