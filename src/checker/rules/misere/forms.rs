//! M1 to M3: forms, the simpler games that stand for small lands.

use crate::checker::game::Game;
use crate::checker::limits::{Limit, Steps};
use crate::checker::rules::land_map::LandMap;
use crate::checker::{Fault, Nimber, prices};
use std::collections::HashMap;

/// The number of a form, in the order in which they were met. Its options are all earlier than it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FormId(usize);

/// `0`, the empty set.
pub const ZERO: FormId = FormId(0);
/// `*1`, which is `{0}`.
pub const STAR: FormId = FormId(1);

/// M1: a form is a finite set of forms.
struct Form {
    /// In order, each once.
    options: Vec<FormId>,
    /// Its longest play.
    depth: usize,
    /// Whether the player to move loses it.
    lost: bool,
}

/// Every form met so far, each once, so that the same set always has the same number.
pub struct Forms<G> {
    forms: Vec<Form>,
    by_options: HashMap<Vec<FormId>, FormId>,
    /// What M3 has given so far.
    sums: HashMap<(FormId, FormId), FormId>,
    of_lands: LandMap<G, FormId>,
    /// What M6 has given so far: whether a sum of forms is lost.
    pub(super) evaluated: HashMap<Vec<FormId>, bool>,
}

impl<G: Game> Forms<G> {
    /// It starts with [`ZERO`] and [`STAR`].
    pub fn new(steps: &Steps) -> Result<Self, Fault> {
        let mut forms = Forms {
            forms: Vec::new(),
            by_options: HashMap::new(),
            sums: HashMap::new(),
            of_lands: LandMap::default(),
            evaluated: HashMap::new(),
        };
        forms.simplify(vec![], steps)?;
        forms.simplify(vec![ZERO], steps)?;
        Ok(forms)
    }

    pub fn options(&self, form: FormId) -> &[FormId] {
        &self.forms[form.0].options
    }

    pub fn depth(&self, form: FormId) -> usize {
        self.forms[form.0].depth
    }

    /// M1: the form that is this set, which is in order and has no repeats.
    fn form(&mut self, set: Vec<FormId>, steps: &Steps) -> Result<FormId, Fault> {
        if let Some(&known) = self.by_options.get(&set) {
            return Ok(known);
        }
        steps.keep(prices::form_bytes(set.len()))?;
        let plays = set.iter().map(|&option| self.depth(option) + 1);
        let form = Form {
            options: set.clone(),
            depth: plays.max().unwrap_or(0),
            lost: !set.is_empty() && !self.has_lost_member(&set),
        };
        let id = FormId(self.forms.len());
        self.forms.push(form);
        self.by_options.insert(set, id);
        Ok(id)
    }

    /// M1: the nim heap `*n` is the set of all smaller heaps.
    pub fn heap(&mut self, n: Nimber, steps: &Steps) -> Result<FormId, Fault> {
        Limit::Nimber.admit(n.0)?;
        let mut smaller = Vec::new();
        for _ in 0..n.0 {
            let next = self.simplify(smaller.clone(), steps)?;
            smaller.push(next);
        }
        self.simplify(smaller, steps)
    }

    /// M2: the form H that the set G simplifies to, or G itself if there is none.
    pub fn simplify(&mut self, mut g: Vec<FormId>, steps: &Steps) -> Result<FormId, Fault> {
        g.sort_unstable();
        g.dedup();
        // H is an option of some member, and so that member is later than all the options of H.
        // The latest member is then no option of H, and has H as an option by condition 2.
        if let Some(&latest) = g.last() {
            for &h in self.options(latest) {
                if self.simplifies_to(&g, h, steps)? {
                    return Ok(h);
                }
            }
        }
        self.form(g, steps)
    }

    /// M2: the three conditions, for an option H of a member of G.
    fn simplifies_to(&self, g: &[FormId], h: FormId, steps: &Steps) -> Result<bool, Fault> {
        steps.spend(prices::LOOK)?;
        // G must hold the options of H and one member more. This only saves time.
        let g_is_larger = g.len() > self.options(h).len();
        if !g_is_larger || !self.proviso(g, h) {
            return Ok(false);
        }
        steps.spend(prices::conditions(g.len()))?;
        Ok(self.holds_every_option(g, h) && self.others_lead_to(g, h))
    }

    /// M2, condition 1: G holds every option of H.
    fn holds_every_option(&self, g: &[FormId], h: FormId) -> bool {
        self.options(h).iter().all(|&option| holds(g, option))
    }

    /// M2, condition 2: each other member of G has H as an option.
    fn others_lead_to(&self, g: &[FormId], h: FormId) -> bool {
        let mut others = g.iter().filter(|&&member| !holds(self.options(h), member));
        others.all(|&member| holds(self.options(member), h))
    }

    /// M2, condition 3, the proviso: if H is `0`, then G has a member that is lost.
    fn proviso(&self, g: &[FormId], h: FormId) -> bool {
        h != ZERO || self.has_lost_member(g)
    }

    fn has_lost_member(&self, set: &[FormId]) -> bool {
        set.iter().any(|member| self.forms[member.0].lost)
    }

    /// M3: the sum of a and b is the simplified set of the sums a' + b and a + b'.
    pub fn sum(&mut self, a: FormId, b: FormId, steps: &Steps) -> Result<FormId, Fault> {
        steps.spend(prices::SUM_OF_FORMS)?;
        let (a, b) = (a.min(b), a.max(b));
        if a == ZERO {
            return Ok(b);
        }
        if let Some(&known) = self.sums.get(&(a, b)) {
            return Ok(known);
        }
        let options_of_a = self.options(a).to_vec();
        let options_of_b = self.options(b).to_vec();
        let mut options = Vec::new();
        for a_after in options_of_a {
            options.push(self.sum(a_after, b, steps)?);
        }
        for b_after in options_of_b {
            options.push(self.sum(a, b_after, steps)?);
        }
        let sum = self.simplify(options, steps)?;
        steps.keep(prices::SUM_BYTES)?;
        self.sums.insert((a, b), sum);
        Ok(sum)
    }

    /// M3: the form of a land is the simplified set of its options' forms. By M1b it equals the
    /// land.
    pub fn of_land(&mut self, land: &G, steps: &Steps) -> Result<FormId, Fault> {
        let hash = land.hash();
        if let Some(known) = self.of_lands.get(hash, land, steps)? {
            return Ok(known);
        }
        let mut options = Vec::new();
        land.any_option(steps, &mut |option| {
            options.push(self.of_position(option, steps)?);
            Ok(false)
        })?;
        let form = self.simplify(options, steps)?;
        self.of_lands.add(hash, land.clone(), form, steps)?;
        Ok(form)
    }

    /// M3: the form of an option is the sum of the forms of its lands, and `0` if it has none.
    pub fn of_position(&mut self, lands: &[G], steps: &Steps) -> Result<FormId, Fault> {
        let mut sum = ZERO;
        for land in lands {
            let form = self.of_land(land, steps)?;
            sum = self.sum(sum, form, steps)?;
        }
        Ok(sum)
    }
}

/// Whether a set, which is in order, holds this form.
fn holds(set: &[FormId], form: FormId) -> bool {
    set.binary_search(&form).is_ok()
}
