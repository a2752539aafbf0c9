//! The solver's own forms. Each thread has its own numbers for them, but a form's key depends on
//! its options alone. So all threads agree on the keys of states, and can share a library.

use crate::position::game::{Game, Move, Options, Part};
use crate::position::hashing::{Key, KeyMap, mix};
use crate::position::land::Land;
use crate::position::pulse::{Interruption, Pulse};
use crate::search::SolveError;
use crate::search::library::Library;
use crate::search::limits::{Holding, Limits};
use smallvec::SmallVec;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct FormId(pub u32);

/// The work of one option of a new form, which takes a look-up or two in large maps.
const WORK_OF_OPTION: usize = 8;

pub const ZERO: FormId = FormId(0);
pub const STAR: FormId = FormId(1);
pub const STAR_KEY: Key = key_of_options(key_of_options(0));

/// The key of a form, from the sum of those of its options.
const fn key_of_options(sum: Key) -> Key {
    mix(sum.wrapping_add(1))
}

/// The forms of a state: no `0`, none that is a shallower one plus `*1`, and at most one `*1`.
#[derive(Clone, Default)]
pub struct FormSum {
    pub forms: SmallVec<[FormId; 8]>,
    pub key: Key,
}

/// What a form adds to a [`FormSum`]: itself, or a shallower one and `*1`.
#[derive(Clone, Copy)]
pub struct Summand {
    form: FormId,
    pub star: bool,
    /// These leave the star out, and are 0 for the form `0`.
    pub key: Key,
    pub depth: u16,
    pub moves: u32,
}

struct Form {
    options: Range<u32>,
    key: Key,
    depth: u16,
    lost: bool,
    /// Its nimber in normal play and its misère Grundy value, for the network.
    values: [u8; 2],
    /// Worked out when it is first needed.
    summand: Option<Summand>,
}

pub struct Forms {
    /// Its own generator, since forms are needed in the middle of the search's moves.
    game: Box<dyn Game>,
    forms: Vec<Form>,
    options: Vec<FormId>,
    by_options: KeyMap<FormId>,
    sums: KeyMap<FormId>,
    of_lands: KeyMap<FormId>,
    outcomes: KeyMap<bool>,
    /// `None` if no other thread or rank shares the search.
    library: Option<Arc<Library>>,
    pulse: Pulse,
    holding: Holding,
}

impl Forms {
    pub fn new(game: Box<dyn Game>, library: Option<Arc<Library>>, limits: &Arc<Limits>) -> Forms {
        let (forms, options, by_options, sums, of_lands, outcomes) = Default::default();
        let mut all = Forms {
            game,
            forms,
            options,
            by_options,
            sums,
            of_lands,
            outcomes,
            library,
            pulse: limits.pulse(),
            holding: limits.holding(),
        };
        all.heap(1);
        all
    }

    fn form(&self, id: FormId) -> &Form {
        &self.forms[id.0 as usize]
    }

    pub fn options(&self, id: FormId) -> &[FormId] {
        let range = &self.form(id).options;
        &self.options[range.start as usize..range.end as usize]
    }

    pub fn key(&self, id: FormId) -> Key {
        self.form(id).key
    }

    pub fn depth(&self, id: FormId) -> u16 {
        self.form(id).depth
    }

    pub fn values(&self, id: FormId) -> [u8; 2] {
        self.form(id).values
    }

    pub fn bytes(&self) -> usize {
        let maps = self.by_options.capacity()
            + self.sums.capacity()
            + self.of_lands.capacity()
            + self.outcomes.capacity();
        // A map that grows holds its old entries beside the new ones for a moment.
        size_of_val(&self.forms[..]) + size_of_val(&self.options[..]) + 30 * maps
    }

    /// Is called after so many options were worked out, for an entry of one of the maps.
    fn heed_limits(&mut self, options: usize) -> Result<(), Interruption> {
        self.holding.at_least(self.bytes());
        self.pulse.spend(WORK_OF_OPTION * options)
    }

    /// The simplest form equal to the game with these options.
    pub fn with_options(&mut self, mut options: Vec<FormId>) -> FormId {
        options.sort_unstable();
        options.dedup();
        let keys = options.iter().map(|&option| self.key(option));
        let key = key_of_options(keys.fold(0, Key::wrapping_add));
        if let Some(&known) = self.by_options.get(&key) {
            return known;
        }
        let lost = !options.is_empty() && options.iter().all(|&option| !self.form(option).lost);
        let simpler = self.simpler(&options, lost);
        let id = simpler.unwrap_or_else(|| self.new_form(key, options, lost));
        self.by_options.insert(key, id);
        id
    }

    fn new_form(&mut self, key: Key, mut options: Vec<FormId>, lost: bool) -> FormId {
        // In this order every thread meets the options alike.
        options.sort_unstable_by_key(|&option| (self.depth(option), self.key(option)));
        let depth = options.last().map_or(0, |&deepest| self.depth(deepest) + 1);
        let mex = |play: usize| {
            let values = options.iter().map(|&option| self.values(option)[play]);
            let met = values.fold(0, |bits, value| bits | 1_u64.unbounded_shl(value.into()));
            met.trailing_ones() as u8
        };
        let values = match options[..] {
            [] => [0, 1],
            _ => [0, 1].map(mex),
        };
        if let Some(library) = &self.library {
            let keys = options.iter().map(|&option| self.key(option));
            library.add_form(key, keys.collect());
        }

        let start = self.options.len() as u32;
        self.options.extend(options);
        self.forms.push(Form {
            options: start..self.options.len() as u32,
            key,
            depth,
            lost,
            values,
            summand: None,
        });
        FormId(self.forms.len() as u32 - 1)
    }

    /// The form with this key, if it is here or in the library.
    pub fn with_key(&mut self, key: Key) -> Option<FormId> {
        if let Some(&known) = self.by_options.get(&key) {
            return Some(known);
        }
        let keys = self.library.as_ref()?.options(key)?;
        let options = keys.iter().map(|&option| self.with_key(option));
        let options = options.collect::<Option<_>>()?;
        Some(self.with_options(options))
    }

    /// A form that the game with these sorted options becomes when reversible moves are pruned.
    fn simpler(&self, options: &[FormId], lost: bool) -> Option<FormId> {
        let deepest = *options.iter().max_by_key(|&&option| self.depth(option))?;
        self.options(deepest).iter().copied().find(|&target| {
            let kept = self.options(target);
            let reverses =
                |option: &FormId| kept.contains(option) || self.options(*option).contains(&target);
            kept.iter()
                .all(|option| options.binary_search(option).is_ok())
                && options.iter().all(reverses)
                && !(target == ZERO && lost)
        })
    }

    pub fn heap(&mut self, size: u32) -> FormId {
        let mut heaps = Vec::new();
        for _ in 0..=size {
            heaps.push(self.with_options(heaps.clone()));
        }
        heaps[size as usize]
    }

    #[inline]
    fn sum(&mut self, a: FormId, b: FormId) -> Result<FormId, Interruption> {
        if a == ZERO || b == ZERO {
            return Ok(a.max(b));
        }
        let key = self.key(a).wrapping_add(self.key(b));
        if let Some(&known) = self.sums.get(&key) {
            return Ok(known);
        }
        let mut options = Vec::new();
        for (moving, still) in [(a, b), (b, a)] {
            for at in self.form(moving).options.clone() {
                options.push(self.sum(self.options[at as usize], still)?);
            }
        }
        self.heed_limits(options.len())?;
        let sum = self.with_options(options);
        self.sums.insert(key, sum);
        Ok(sum)
    }

    /// The form of the land with this key, if some thread has worked it out.
    #[inline]
    pub fn of_known_land(&mut self, land: Key) -> Option<FormId> {
        if let Some(&known) = self.of_lands.get(&land) {
            return Some(known);
        }
        let key = self.library.as_ref()?.form_of(land)?;
        let form = self.with_key(key)?;
        self.of_lands.insert(land, form);
        Some(form)
    }

    pub fn of_land(&mut self, land: &Land) -> Result<FormId, SolveError> {
        let known = self.of_known_land(land.key());
        known.map_or_else(|| self.of_new_land(land), Ok)
    }

    fn of_new_land(&mut self, land: &Land) -> Result<FormId, SolveError> {
        let options = Options::of(&mut *self.game, land, &mut self.pulse)?;
        let mut forms = Vec::new();
        for (step, parts) in options.iter() {
            let mut sum = ZERO;
            for part in parts {
                let form = self.of_part(land, step, part)?;
                sum = self.sum(sum, form)?;
            }
            forms.push(sum);
        }
        self.heed_limits(forms.len())?;
        let form = self.with_options(forms);
        self.of_lands.insert(land.key(), form);
        if let Some(library) = &self.library {
            library.add_land(land.key(), self.key(form));
        }
        Ok(form)
    }

    /// The form of a land that a move leaves.
    #[inline]
    pub fn of_part(
        &mut self,
        parent: &Land,
        step: Move,
        part: &Part,
    ) -> Result<FormId, SolveError> {
        if let Some(known) = self.of_known_land(part.key) {
            return Ok(known);
        }
        let land = self.game.play(parent, step, part);
        self.of_new_land(&land)
    }

    #[inline(always)]
    pub fn summand(&mut self, id: FormId) -> Result<Summand, Interruption> {
        let known = self.form(id).summand;
        known.map_or_else(|| self.new_summand(id), Ok)
    }

    #[cold]
    fn new_summand(&mut self, id: FormId) -> Result<Summand, Interruption> {
        let starred = self.sum(id, STAR)?;
        let star = self.depth(starred) < self.depth(id);
        let summand = self.summand_of(if star { starred } else { id }, star);
        self.forms[id.0 as usize].summand = Some(summand);
        Ok(summand)
    }

    /// The form must not be a shallower one plus `*1`.
    pub fn summand_of(&self, form: FormId, star: bool) -> Summand {
        Summand {
            form,
            star,
            key: if form == ZERO { 0 } else { self.key(form) },
            depth: self.depth(form),
            moves: self.options(form).len() as u32,
        }
    }

    pub fn add(&mut self, sum: &mut FormSum, id: FormId) -> Result<(), Interruption> {
        let Summand { form, star, .. } = self.summand(id)?;
        if star {
            match sum.forms.iter().position(|&other| other == STAR) {
                Some(at) => *sum = self.without(sum, at),
                None => self.push(sum, STAR),
            }
        }
        if form != ZERO {
            self.push(sum, form);
        }
        Ok(())
    }

    fn push(&self, sum: &mut FormSum, form: FormId) {
        sum.forms.push(form);
        sum.key = sum.key.wrapping_add(self.key(form));
    }

    pub fn without(&self, sum: &FormSum, index: usize) -> FormSum {
        let mut forms = SmallVec::from_slice(&sum.forms);
        let key = sum.key.wrapping_sub(self.key(forms.remove(index)));
        FormSum { forms, key }
    }

    /// Whether the player to move loses a sum of forms alone.
    pub fn is_lost(&mut self, sum: &FormSum) -> Result<bool, Interruption> {
        if let [] | [_] = sum.forms[..] {
            return Ok(sum.forms.first().is_some_and(|&form| self.form(form).lost));
        } else if let Some(&known) = self.outcomes.get(&sum.key) {
            return Ok(known);
        }
        let lost = !self.has_lost_option(sum)?;
        self.outcomes.insert(sum.key, lost);
        Ok(lost)
    }

    fn has_lost_option(&mut self, sum: &FormSum) -> Result<bool, Interruption> {
        for (index, &form) in sum.forms.iter().enumerate() {
            let rest = self.without(sum, index);
            let options = self.form(form).options.clone();
            self.heed_limits(options.len())?;
            for at in options {
                let mut after = rest.clone();
                self.add(&mut after, self.options[at as usize])?;
                if self.is_lost(&after)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
