//! The forms that any thread or rank has worked out, so that no other need do it again.
//!
//! Each thread has its own numbers for forms. Here they go by their keys, on which all agree.

use crate::position::hashing::{Key, KeyHasher};
use dashmap::DashMap;
use serde::{Deserialize, Serialize};
use std::hash::BuildHasherDefault;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};

/// What an entry of a map takes, with the room around it.
const ENTRY_BYTES: usize = 48;

type Shelf<V> = DashMap<Key, V, BuildHasherDefault<KeyHasher>>;

#[derive(Default)]
pub struct Library {
    /// The form of each small land.
    of_lands: Shelf<Key>,
    /// The options of each form. Those of a form that is here are here too.
    options: Shelf<Box<[Key]>>,
    bytes: AtomicUsize,
    /// Kept if other ranks are to hear of them.
    additions: Option<Mutex<Additions>>,
}

/// What was added to a library, as little-endian words.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Additions {
    /// For each form, its key, how many options it has, and their keys.
    #[serde(with = "serde_bytes")]
    forms: Vec<u8>,
    /// For each land, its key and that of its form.
    #[serde(with = "serde_bytes")]
    lands: Vec<u8>,
}

impl Additions {
    pub fn bytes(&self) -> usize {
        self.forms.len() + self.lands.len()
    }
}

fn words(bytes: &[u8]) -> impl Iterator<Item = u64> {
    bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes)
}

impl Library {
    pub fn of_rank() -> Library {
        Library {
            additions: Some(Mutex::default()),
            ..Library::default()
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes.load(Relaxed)
    }

    pub fn form_of(&self, land: Key) -> Option<Key> {
        self.of_lands.get(&land).map(|form| *form)
    }

    pub fn options(&self, form: Key) -> Option<Box<[Key]>> {
        self.options.get(&form).map(|options| options.clone())
    }

    /// Its options must have been added.
    pub fn add_form(&self, form: Key, options: Box<[Key]>) {
        if self.options.contains_key(&form) {
            return;
        }
        if let Some(mut additions) = self.additions() {
            let head = [form, options.len() as u64];
            let all = head.iter().chain(&options);
            additions
                .forms
                .extend(all.flat_map(|word| word.to_le_bytes()));
        }
        self.shelve_form(form, options);
    }

    /// Its form must have been added.
    pub fn add_land(&self, land: Key, form: Key) {
        if let Some(mut additions) = self.additions() {
            additions.lands.extend(land.to_le_bytes());
            additions.lands.extend(form.to_le_bytes());
        }
        self.shelve_land(land, form);
    }

    /// What its own threads have added since this was last asked.
    pub fn take_additions(&self) -> Additions {
        let taken = self.additions().map(|mut all| std::mem::take(&mut *all));
        taken.unwrap_or_default()
    }

    /// Takes in the additions of another library.
    pub fn absorb(&self, additions: &Additions) {
        let mut forms = words(&additions.forms);
        while let (Some(form), Some(count)) = (forms.next(), forms.next()) {
            self.shelve_form(form, forms.by_ref().take(count as usize).collect());
        }
        let mut lands = words(&additions.lands);
        while let (Some(land), Some(form)) = (lands.next(), lands.next()) {
            self.shelve_land(land, form);
        }
    }

    fn additions(&self) -> Option<MutexGuard<'_, Additions>> {
        let locked = self.additions.as_ref()?.lock();
        Some(locked.expect("nothing panics under this lock"))
    }

    fn shelve_form(&self, form: Key, options: Box<[Key]>) {
        let bytes = ENTRY_BYTES + size_of_val(&*options);
        if self.options.insert(form, options).is_none() {
            self.bytes.fetch_add(bytes, Relaxed);
        }
    }

    fn shelve_land(&self, land: Key, form: Key) {
        if self.of_lands.insert(land, form).is_none() {
            self.bytes.fetch_add(ENTRY_BYTES, Relaxed);
        }
    }
}
