//! M1 to M3: forms, and how they are simplified and added.

use crate::bugs::Bug::{self, *};
use crate::game::{Land, Lands};
use std::collections::{BTreeSet, HashMap};

/// The number of a form among those that have been made. Each set of options has one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(usize);

pub const ZERO: Form = Form(0);
pub const STAR: Form = Form(1);

pub type Set = BTreeSet<Form>;

pub struct Forms {
    options: Vec<Set>,
    numbers: HashMap<Set, Form>,
    sums: HashMap<(Form, Form), Form>,
    of_lands: HashMap<Land, Form>,
    bug: Bug,
}

impl Forms {
    pub fn new(bug: Bug) -> Forms {
        let mut forms = Forms {
            options: Vec::new(),
            numbers: HashMap::new(),
            sums: HashMap::new(),
            of_lands: HashMap::new(),
            bug,
        };
        forms.unsimplified(Set::new());
        forms.unsimplified(Set::from([ZERO]));
        forms
    }

    pub fn options(&self, form: Form) -> &Set {
        &self.options[form.0]
    }

    pub fn unsimplified(&mut self, set: Set) -> Form {
        let unused = Form(self.options.len());
        let form = *self.numbers.entry(set.clone()).or_insert(unused);
        if form == unused {
            self.options.push(set);
        }
        form
    }

    /// M1: `*n`.
    pub fn heap(&mut self, n: usize) -> Form {
        let mut smaller = Set::new();
        let mut heap = ZERO;
        for _ in 0..n {
            if self.bug == HeapHasOneOption {
                smaller.clear();
            }
            smaller.insert(heap);
            heap = self.unsimplified(smaller.clone());
        }
        heap
    }

    pub fn is_heap(&mut self, form: Form) -> bool {
        form == self.heap(self.options(form).len())
    }

    /// M1: the longest play.
    pub fn depth(&self, form: Form) -> usize {
        let plays = self
            .options(form)
            .iter()
            .map(|&option| self.depth(option) + 1);
        match self.bug {
            DepthIsShortestPlay => plays.min().unwrap_or(0),
            _ => plays.max().unwrap_or(0),
        }
    }

    fn is_lost(&self, form: Form) -> bool {
        let options = self.options(form);
        !options.is_empty() && !options.iter().any(|&option| self.is_lost(option))
    }

    /// M2.
    pub fn simplified(&mut self, g: Set) -> Form {
        let mut candidates = g.iter().flat_map(|&member| self.options(member));
        match candidates.find(|&&h| self.simplifies(&g, h)) {
            Some(&h) => h,
            None => self.unsimplified(g),
        }
    }

    fn simplifies(&self, g: &Set, h: Form) -> bool {
        let holds_options = g.is_superset(self.options(h));

        let mut others = g.difference(self.options(h));
        let leads_to_h = |&member: &Form| self.options(member).contains(&h);
        let others_lead_back = match self.bug {
            OneOtherMemberLeadsBack => others.any(leads_to_h),
            _ => others.all(leads_to_h),
        };

        let has_lost_member = g.iter().any(|&member| self.is_lost(member));
        let proviso = match self.bug {
            NoProviso => true,
            ProvisoForEveryForm => has_lost_member,
            NeverSimplifiedToZero => h != ZERO,
            _ => h != ZERO || has_lost_member,
        };
        match self.bug {
            OptionsNeedNotBeHeld => others_lead_back && proviso,
            OnlySimplifiedToZero if h != ZERO => false,
            _ => holds_options && others_lead_back && proviso,
        }
    }

    /// M3: the simplified set of the sums a' + b and a + b'.
    pub fn sum(&mut self, a: Form, b: Form) -> Form {
        if let Some(&sum) = self.sums.get(&(a, b)) {
            return sum;
        }
        if self.bug == HeapsAddByXor && self.is_heap(a) && self.is_heap(b) {
            return self.heap(self.options(a).len() ^ self.options(b).len());
        }
        let mut set = Set::new();
        for option in self.options(a).clone() {
            set.insert(self.sum(option, b));
        }
        if a == ZERO || self.bug != SumMovesInOneForm {
            for option in self.options(b).clone() {
                set.insert(self.sum(a, option));
            }
        }
        let sum = match self.bug {
            SumNotSimplified => self.unsimplified(set),
            _ => self.simplified(set),
        };
        self.sums.insert((a, b), sum);
        sum
    }

    /// M3: the simplified set of its options' forms.
    pub fn of_land(&mut self, land: Land, lands: &mut Lands) -> Form {
        if let Some(&form) = self.of_lands.get(&land) {
            return form;
        }
        // With some bugs a land comes again in its own game. The recursion must still end.
        self.of_lands.insert(land, ZERO);
        let mut set = Set::new();
        for mut option in lands.options(land) {
            match self.bug {
                FormWithoutEmptyOption if option.is_empty() => continue,
                FormOfOneLandOfOption => option.truncate(1),
                _ => {}
            }
            let mut sum = ZERO;
            for part in option {
                let form = self.of_land(part, lands);
                sum = self.sum(sum, form);
            }
            set.insert(sum);
        }
        let form = match self.bug {
            FormOfLandIsHeap => self.least_heap_outside(&set),
            FormOfLandNotSimplified => self.unsimplified(set),
            _ => self.simplified(set),
        };
        self.of_lands.insert(land, form);
        form
    }

    fn least_heap_outside(&mut self, set: &Set) -> Form {
        let mut heaps = (0..).map(|n| self.heap(n));
        heaps.find(|heap| !set.contains(heap)).unwrap()
    }
}
