//! All that the rest of a land can see of a gadget.
//!
//! Gadgets with one form can replace each other. As in misère play, a form drops each move that the
//! other player can take back, and nothing else: what is left holds in normal play too.

use super::gadget::{MOST_PORTS, ports_of, tags};
use crate::checker::GameName;
use crate::position::draft::Draft;
use crate::position::game::{Game, generator};
use crate::position::hashing::{Key, KeyMap, mix};
use crate::position::land::Land;
use crate::position::moves::Layout;
use crate::position::pricing::Unpriced;
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FormId(usize);

/// A bit for each port.
pub type Ports = u8;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Form {
    /// For each port, what is left when the other side uses it up.
    without: [Option<FormId>; MOST_PORTS],
    /// The options that use up ports, each with those ports. Sorted.
    taking: Vec<(Ports, FormId)>,
    /// The other options. Sorted.
    plain: Vec<FormId>,
}

pub struct GadgetForms {
    game: Box<dyn Game>,
    layout: Layout,
    pub draft: Draft,
    forms: Vec<Form>,
    by_options: HashMap<Form, FormId>,
    of_positions: KeyMap<FormId>,
}

/// Is shown each position whose form is worked out.
pub type Note<'a> = dyn FnMut(&[Land], Ports, FormId) + 'a;

fn all_ports(lands: &[Land]) -> Ports {
    let ports = lands.iter().flat_map(ports_of);
    ports.map(|(port, _)| 1 << port).sum()
}

/// Some lands, with others in place of one.
fn replaced(lands: &[Land], at: usize, others: impl Iterator<Item = Land>) -> Vec<Land> {
    let is_bare_tag = |land: &Land| {
        let is_tag = tags(land).all(|(_, port)| port.is_some());
        is_tag && ports_of(land).next().is_none()
    };
    let mut lands = lands.to_vec();
    lands.splice(at..=at, others.filter(|land| !is_bare_tag(land)));
    lands
}

impl GadgetForms {
    pub fn new() -> GadgetForms {
        let (layout, draft, forms, by_options, of_positions) = Default::default();
        GadgetForms {
            game: generator(GameName::Sprouts, Unpriced, 1 << 20),
            layout,
            draft,
            forms,
            by_options,
            of_positions,
        }
    }

    /// The form of a gadget, given as lands with tags.
    pub fn of(&mut self, lands: &[Land], note: &mut Note) -> FormId {
        let keys = lands.iter().map(|land| mix(land.key()));
        let key = keys.fold(0, Key::wrapping_add);
        if let Some(&known) = self.of_positions.get(&key) {
            return known;
        }

        let (ports, mut form) = (all_ports(lands), Form::default());
        for (at, land) in lands.iter().enumerate() {
            for (port, left) in self.without_each_port(land) {
                let left = replaced(lands, at, left.into_iter());
                form.without[port] = Some(self.of(&left, note));
            }
            for left in self.options(land) {
                let option = replaced(lands, at, left.into_iter());
                let id = self.of(&option, note);
                match ports & !all_ports(&option) {
                    0 => form.plain.push(id),
                    taken => form.taking.push((taken, id)),
                }
            }
        }
        let id = self.simplest(form);
        self.of_positions.insert(key, id);
        note(lands, ports, id);
        id
    }

    /// What each move outside the tags leaves.
    fn options(&mut self, land: &Land) -> Vec<Vec<Land>> {
        let is_tag = Vec::from_iter(tags(land).map(|(_, port)| port.is_some()));
        let options = self.game.options(land).expect("a gadget has few moves");
        let mut played = Vec::new();
        for (step, parts) in options.iter() {
            if !is_tag[usize::from(step.region)] {
                let left = parts.iter().map(|part| self.game.play(land, step, part));
                played.push(left.collect());
            }
        }
        played
    }

    /// Each port, with what is left when it is used up from its tag.
    fn without_each_port(&mut self, land: &Land) -> Vec<(usize, Vec<Land>)> {
        let GadgetForms { layout, draft, .. } = self;
        layout.read(land);
        let mut all = Vec::new();
        for (port, spot) in ports_of(land) {
            let tag = tags(land).position(|(_, own)| own == Some(port));
            draft.clear(land.cells.len());
            draft.dead[0] = spot;
            layout.draft_regions(&land.cells, tag, draft);
            draft.order();
            all.push((port, draft.to_lands()));
        }
        all
    }

    fn simplest(&mut self, mut form: Form) -> FormId {
        form.taking.sort_unstable();
        form.taking.dedup();
        form.plain.sort_unstable();
        form.plain.dedup();
        if let Some(&known) = self.by_options.get(&form) {
            return known;
        }

        let mut replies = form.plain.iter().flat_map(|&id| &self.form(id).plain);
        let simpler = replies.find(|&&reply| self.reduces_to(&form, reply));
        let id = simpler.copied().unwrap_or_else(|| {
            self.forms.push(form.clone());
            FormId(self.forms.len() - 1)
        });
        self.by_options.insert(form, id);
        id
    }

    fn form(&self, id: FormId) -> &Form {
        &self.forms[id.0]
    }

    /// Whether a form is the target, but for plain moves that can be taken back to the target.
    fn reduces_to(&self, form: &Form, id: FormId) -> bool {
        let target = self.form(id);
        let has_same_ports = form.without == target.without && form.taking == target.taking;
        let has_all = target.plain.iter().all(|own| form.plain.contains(own));
        let is_kept_or_taken_back = |option: &FormId| {
            target.plain.contains(option) || self.form(*option).plain.contains(&id)
        };
        // In misère play a player who has no move wins.
        let changes_winner = *target == Form::default() && self.is_lost(form);
        has_same_ports && has_all && form.plain.iter().all(is_kept_or_taken_back) && !changes_winner
    }

    /// Whether the player to move loses a form without ports, in misère play.
    fn is_lost(&self, form: &Form) -> bool {
        let mut options = form.plain.iter();
        !form.plain.is_empty() && options.all(|&option| !self.is_lost(self.form(option)))
    }
}
