//! Game trees as numbers: equal trees get equal numbers. This is the brute force of the tests.

use super::support::{lands, options, unlimited};
use crate::checker::game::sprouts::Land;
use crate::checker::game::{Game, brussels};
use crate::checker::rules::land_map::LandMap;
use crate::checker::{Claim, GameName, Outcome, Play};
use std::collections::{BTreeSet, HashMap};

pub type Tree = usize;

#[derive(Default)]
pub struct Trees {
    options: Vec<Vec<Tree>>,
    numbers: HashMap<Vec<Tree>, Tree>,
    sums: HashMap<(Tree, Tree), Tree>,
    by_checker: LandMap<Land, Tree>,
    /// In normal and in misère play.
    lost: Vec<[bool; 2]>,
}

fn smaller_options<G: Game>(land: &G) -> impl Iterator<Item = Vec<G>> {
    let is_smaller =
        |option: &Vec<G>| option.iter().map(|land| land.size().0).sum::<u32>() < land.size().0;
    options(land)
        .into_iter()
        .inspect(move |option| assert!(is_smaller(option), "G3, B3"))
}

impl Trees {
    pub fn tree(&mut self, options: impl IntoIterator<Item = Tree>) -> Tree {
        let options = Vec::from_iter(BTreeSet::from_iter(options));
        *self.numbers.entry(options.clone()).or_insert_with(|| {
            self.options.push(options);
            self.options.len() - 1
        })
    }

    pub fn sum(&mut self, trees: Vec<Tree>) -> Tree {
        let empty = self.tree([]);
        trees
            .into_iter()
            .fold(empty, |sum, tree| self.add(sum, tree))
    }

    fn add(&mut self, a: Tree, b: Tree) -> Tree {
        let (a, b) = (a.min(b), a.max(b));
        if self.options[a].is_empty() {
            return b;
        } else if let Some(&sum) = self.sums.get(&(a, b)) {
            return sum;
        }
        let in_a = self.options[a].iter().map(|&option| (option, b));
        let moves = Vec::from_iter(in_a.chain(self.options[b].iter().map(|&option| (a, option))));
        let options = Vec::from_iter(moves.into_iter().map(|(a, b)| self.add(a, b)));
        let sum = self.tree(options);
        self.sums.insert((a, b), sum);
        sum
    }

    /// How many different trees a tree holds, itself included.
    pub fn count(&self, root: Tree) -> usize {
        let mut within = BTreeSet::from([root]);
        for tree in (0..=root).rev() {
            if within.contains(&tree) {
                within.extend(&self.options[tree]);
            }
        }
        within.len()
    }

    /// By the checker's moves.
    pub fn of_text(&mut self, position: &str) -> Tree {
        self.of_lands(lands(position))
    }

    pub fn of_lands(&mut self, lands: Vec<Land>) -> Tree {
        let mut known = std::mem::take(&mut self.by_checker);
        let tree = self.of_game(lands, &mut known);
        self.by_checker = known;
        tree
    }

    pub fn of_crosses(&mut self, position: &str) -> Tree {
        self.of_game(
            brussels::Land::read(position, &unlimited()).unwrap(),
            &mut LandMap::default(),
        )
    }

    fn of_game<G: Game>(&mut self, lands: Vec<G>, known: &mut LandMap<G, Tree>) -> Tree {
        let mut trees = Vec::new();
        for land in lands {
            trees.push(
                known
                    .get(land.hash(), &land, &unlimited())
                    .unwrap()
                    .unwrap_or_else(|| {
                        let options = Vec::from_iter(
                            smaller_options(&land).map(|option| self.of_game(option, known)),
                        );
                        let tree = self.tree(options);
                        known.add(land.hash(), land, tree, &unlimited()).unwrap();
                        tree
                    }),
            );
        }
        self.sum(trees)
    }

    /// Makes the moves of this very land, even if one that is the same has been met.
    pub fn by_moves(&mut self, land: &Land) -> Tree {
        let options = Vec::from_iter(smaller_options(land).map(|option| self.of_lands(option)));
        self.tree(options)
    }

    /// How many moves the games of a tree last.
    pub fn lengths(&self, root: Tree) -> BTreeSet<usize> {
        let mut all: Vec<BTreeSet<usize>> = Vec::new();
        for options in &self.options[..=root] {
            let longer = options
                .iter()
                .flat_map(|&option| &all[option])
                .map(|length| length + 1);
            all.push(longer.chain(options.is_empty().then_some(0)).collect());
        }
        all.swap_remove(root)
    }

    /// G6: whether the claim is true.
    pub fn is_true(&mut self, claim: &Claim) -> bool {
        let heap = self.heap(if let Outcome::Nimber(size) = claim.result {
            size.0
        } else {
            0
        });
        let position = if claim.game == GameName::Brussels {
            self.of_crosses(&claim.position)
        } else {
            self.of_text(&claim.position)
        };
        self.is_lost(vec![position, heap], claim.play) != (claim.result == Outcome::First)
    }

    /// Whether the line of a row is true, given the lines of the forms, which are not simplified.
    pub fn row_is_true(&mut self, row: &str, forms: &[String], play: Play) -> bool {
        let numbers = |line: &str| {
            Vec::from_iter(
                line.split(' ')
                    .skip(1)
                    .map(|word| word.parse::<usize>().unwrap()),
            )
        };
        let mut named = Vec::new();
        for form in forms {
            named.push(self.tree(numbers(form).into_iter().map(|number| named[number])));
        }
        let mut parts = vec![self.of_text(row.split(' ').next().unwrap())];
        for number in numbers(row) {
            parts.push(if play == Play::Normal {
                self.heap(number as u32)
            } else {
                named[number]
            });
        }
        self.is_lost(parts, play)
    }

    fn heap(&mut self, size: u32) -> Tree {
        let smaller = Vec::from_iter((0..size).map(|smaller| self.heap(smaller)));
        self.tree(smaller)
    }

    /// Plain minimax.
    fn is_lost(&mut self, parts: Vec<Tree>, play: Play) -> bool {
        let sum = self.sum(parts);
        // Options have smaller numbers, so one pass in order settles every tree.
        for options in &self.options[self.lost.len()..] {
            let all_won = |play: usize| options.iter().all(|&option| !self.lost[option][play]);
            self.lost
                .push([all_won(0), all_won(1) && !options.is_empty()]);
        }
        self.lost[sum][usize::from(play == Play::Misere)]
    }
}
