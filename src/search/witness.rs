//! Notes some of the nodes of a search, for the guide to learn from.

use super::rule::{Choice, Next, Rule};
use super::tables::Tables;
use fastrand::Rng;

/// Of the expansions that end at once, and of the others, one in so many is noted.
const ONE_IN_WON: u32 = 12;
const ONE_IN_OPEN: u32 = 4;
/// Two choices of each expansion are noted: any, and the best of so many. The second kind shows the
/// guide where it is most easily misled.
const DRAWN: usize = 12;

pub struct Witness<R: Rule> {
    /// Every node that was found lost, and a sample of the others that were tried or might have
    /// been.
    pub met: Vec<R::Node>,
    random: Rng,
}

impl<R: Rule> Witness<R> {
    pub fn new(random: Rng) -> Witness<R> {
        Witness {
            met: Vec::new(),
            random,
        }
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.random.u32(..count) == 0
    }

    /// `choices` is empty if the node was won at once.
    #[cold]
    pub fn see_expansion(
        &mut self,
        rule: &mut R,
        node: &R::Node,
        choices: &[Choice<R::Edge>],
        tables: &Tables,
    ) {
        let is_won = choices.is_empty();
        if self.one_in(if is_won { ONE_IN_WON } else { ONE_IN_OPEN }) {
            self.met.push(node.clone());
        }
        let drawn = (0..DRAWN).filter_map(|_| self.random.choice(choices));
        let good = drawn.min_by(|a, b| a.numbers.price().total_cmp(&b.numbers.price()));
        for choice in good.into_iter().chain(self.random.choice(choices)) {
            if !choice.numbers.settled()
                && let Ok(Next::Option(next) | Next::Detour { node: next, .. }) =
                    rule.follow(node, &choice.edge, tables)
            {
                self.met.push(next);
            }
        }
    }
}
