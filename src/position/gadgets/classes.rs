//! The lightest gadget of each form.

use super::forms::{FormId, GadgetForms, Ports};
use super::gadget::Gadget;
use crate::position::Position;
use crate::position::land::Land;
use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

/// Every replacement is among the gadgets that play leads to from these: two untouched spots
/// beside one port or two, with their tags. So it does not depend on what a search has met, and all
/// threads and ranks agree on it.
const SEEDS: [&str; 3] = ["0*2.A|0*3.A", "0*2.AB|0*3.A|0*4.B", "0*2.A.B|0*3.A|0*4.B"];
/// A land with one move.
const STAR: &str = "22";

/// A gadget equals this one, beside `*1` if `star`.
#[derive(Clone)]
pub struct Replacement {
    pub gadget: Gadget,
    pub star: bool,
}

struct Classes {
    forms: GadgetForms,
    lightest: HashMap<FormId, Gadget>,
    star: Land,
}

fn lands_of(text: &str) -> Vec<Land> {
    let position: Position = text.parse().expect("the text of a land");
    position.simplified().to_vec()
}

impl Classes {
    fn new() -> Classes {
        let (mut forms, mut lightest) = (GadgetForms::new(), HashMap::<FormId, Gadget>::new());
        let mut note = |lands: &[Land], ports: Ports, form: FormId| {
            // A gadget with one port has the first.
            let Some(gadget) = Gadget::of_lands(lands).filter(|_| ports & 1 == 1) else {
                return;
            };
            let rival = lightest.get(&form);
            if rival.is_none_or(|rival| gadget.weight() < rival.weight()) {
                lightest.insert(form, gadget);
            }
        };
        for seed in SEEDS {
            forms.of(&lands_of(seed), &mut note);
        }
        let star = lands_of(STAR).remove(0);
        Classes {
            forms,
            lightest,
            star,
        }
    }

    /// Two stars cancel, so what equals the gadget beside a star replaces it beside a star.
    fn equal_to(&mut self, gadget: &Gadget, star: bool) -> Option<Replacement> {
        let mut lands = gadget.to_lands(&mut self.forms.draft);
        lands.extend(star.then(|| self.star.clone()));
        let form = self.forms.of(&lands, &mut |_, _, _| ());
        let gadget = self.lightest.get(&form)?.clone();
        Some(Replacement { gadget, star })
    }
}

/// The lightest that is known to equal a gadget, if that is lighter.
pub fn replacement(gadget: &Gadget) -> Option<Replacement> {
    static CLASSES: LazyLock<Mutex<Classes>> = LazyLock::new(|| Classes::new().into());
    let mut classes = CLASSES.lock().expect("no thread has panicked");
    let equals = [false, true].map(|star| classes.equal_to(gadget, star));
    let weight = |equal: &Replacement| equal.gadget.weight();
    let lightest = equals.into_iter().flatten().min_by_key(weight);
    lightest.filter(|equal| weight(equal) < gadget.weight())
}
