//! Game trees as numbers: equal trees get equal numbers. This is the brute force of the tests.

use super::support::{lands, options, unlimited};
use crate::checker::game::Game as _;
use crate::checker::sprouts::Land;
use crate::checker::table::LandTable;
use crate::position::game::{Game, Options};
use crate::position::land::Land as SolverLand;
use std::collections::{BTreeSet, HashMap};

pub type Tree = usize;

#[derive(Default)]
pub struct Trees {
    options: Vec<Vec<Tree>>,
    numbers: HashMap<Vec<Tree>, Tree>,
    sums: HashMap<(Tree, Tree), Tree>,
    by_checker: LandTable<Land, Tree>,
    by_solver: HashMap<String, Tree>,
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
        trees.into_iter().fold(empty, |sum, tree| self.add(sum, tree))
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
        let trees = lands.into_iter().map(|land| self.of_land(land)).collect();
        self.sum(trees)
    }

    fn of_land(&mut self, land: Land) -> Tree {
        if let Some(tree) = self.by_checker.get(&land, &unlimited()).unwrap() {
            return tree;
        }
        let mut trees = Vec::new();
        for option in options(&land) {
            assert!(option.iter().map(|land| land.size().0).sum::<u32>() < land.size().0, "G3");
            trees.push(self.of_lands(option));
        }
        let tree = self.tree(trees);
        self.by_checker.set(land, tree, &unlimited()).unwrap();
        tree
    }

    /// By the solver's moves.
    pub fn of_solver_land(&mut self, game: &mut dyn Game, land: &SolverLand) -> Tree {
        if let Some(&tree) = self.by_solver.get(&game.text(land)) {
            return tree;
        }
        let (mut options, mut trees) = (Options::default(), Vec::new());
        game.options(land, &mut options).unwrap();
        for (step, parts) in options.iter() {
            let lands = Vec::from_iter(parts.iter().map(|part| game.play(land, step, part.key)));
            let lands = lands.iter().map(|land| self.of_solver_land(game, land)).collect();
            trees.push(self.sum(lands));
        }
        let tree = self.tree(trees);
        self.by_solver.insert(game.text(land), tree);
        tree
    }
}
