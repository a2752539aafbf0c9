//! Names for the forms of a certificate.

use crate::checker::Nimber;
use crate::checker::game::Game;
use crate::checker::limits::Steps;
use crate::checker::rules::misere::forms::FormId;
use crate::checker::rules::misere::listed::ListedStates;

pub struct Names<'a, G>(pub &'a ListedStates<G>);

impl<G: Game> Names<'_, G> {
    /// `*2` for a heap, `F7` for another form of the list, and else its options if they are short.
    pub fn name(&self, form: FormId) -> String {
        let by_options = || self.definition(form).filter(|text| text.len() <= 40);
        self.short_name(form)
            .or_else(by_options)
            .unwrap_or("{...}".into())
    }

    fn short_name(&self, form: FormId) -> Option<String> {
        let mut forms = self.0.rewriter.forms();
        let size = forms.options(form).len() as u32;
        match forms.heap(Nimber(size), &Steps::new(u64::MAX)) == Ok(form) {
            true => Some(format!("*{size}")),
            false => self.0.number_of(form).map(|number| format!("F{number}")),
        }
    }

    fn definition(&self, form: FormId) -> Option<String> {
        let options = self.0.rewriter.forms().options(form).to_vec();
        let names = options
            .into_iter()
            .map(|option| self.short_name(option))
            .collect::<Option<Vec<_>>>()?;
        Some(format!("{{{}}}", names.join(", ")))
    }

    /// The listed forms that are no heaps, each as `F7 = {*2, F5}`.
    pub fn definitions(self) -> Vec<String> {
        let define = |&form: &FormId| {
            let name = self.short_name(form).filter(|name| name.starts_with('F'))?;
            Some(format!("{name} = {}", self.definition(form)?))
        };
        self.0.named.iter().filter_map(define).collect()
    }
}
