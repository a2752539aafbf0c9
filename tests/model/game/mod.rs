//! All that the rules of a table need of a game: its lands, options, size and sameness.

mod brussels;
pub mod genus;
mod sharing;
pub mod sprouts;
mod text;

use crate::bugs::Bug::{self, *};
use crate::certificate::Game;
use crate::verdict::Checked;
use sprouts::sameness::{Mark, least_spelling};
use std::collections::{BTreeSet, HashMap};
pub use text::{genera, has_negative_genus};

/// The number of a land among those that have been met. Lands that are the same have one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Land(usize);

/// A land as it happens to be written.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    Sprouts(sprouts::Position),
    Brussels(brussels::Region),
}

/// What two lands have in common just when they are the same.
#[derive(PartialEq, Eq, Hash)]
enum Spelling {
    Sprouts(Vec<Mark>),
    Brussels(brussels::Region),
}

/// The lands that have been met, and the options of those that have been asked for.
pub struct Lands {
    pub bug: Bug,
    /// Each land as it was first met.
    shapes: Vec<Shape>,
    by_spelling: HashMap<Spelling, Land>,
    /// This only saves spelling one shape twice.
    by_shape: HashMap<Shape, Land>,
    options: HashMap<Land, Vec<Vec<Land>>>,
}

impl Lands {
    pub fn new(bug: Bug) -> Lands {
        Lands {
            bug,
            shapes: Vec::new(),
            by_spelling: HashMap::new(),
            by_shape: HashMap::new(),
            options: HashMap::new(),
        }
    }

    /// P2, B5: the lands that a text stands for.
    pub fn read(&mut self, game: Game, text: &str) -> Checked<Vec<Land>> {
        if game == Game::Brussels && self.bug != BrusselsTakenForSprouts {
            Ok(self.of_crosses(brussels::read(text, self.bug)?))
        } else {
            Ok(self.of_spots(sprouts::text::read(text, self.bug)?))
        }
    }

    /// The different options of a land, each as its lands.
    pub fn options(&mut self, land: Land) -> Vec<Vec<Land>> {
        if let Some(options) = self.options.get(&land) {
            return options.clone();
        }
        let options: BTreeSet<_> = match &self.shapes[land.0] {
            Shape::Sprouts(position) => {
                let options = sprouts::moves::options(position, self.bug).into_iter();
                options.map(|option| self.of_spots(option)).collect()
            }
            Shape::Brussels(region) => {
                let options = region.options(self.bug).into_iter();
                options.map(|option| self.of_crosses(option)).collect()
            }
        };
        let options = Vec::from_iter(options);
        self.options.insert(land, options.clone());
        options
    }

    /// G3, B3.
    pub fn size(&self, land: Land) -> usize {
        match &self.shapes[land.0] {
            Shape::Sprouts(position) => position.size(self.bug),
            Shape::Brussels(region) => region.size(self.bug),
        }
    }

    pub fn text(&self, land: Land) -> String {
        match &self.shapes[land.0] {
            Shape::Sprouts(position) => sprouts::text::write(position),
            Shape::Brussels(region) => region.text(),
        }
    }

    /// G4: the lands of a position.
    pub fn of_spots(&mut self, position: sprouts::Position) -> Vec<Land> {
        let lands = sprouts::simplify::lands(position, self.bug);
        self.numbered(lands.into_iter().map(Shape::Sprouts))
    }

    fn of_crosses(&mut self, regions: Vec<brussels::Region>) -> Vec<Land> {
        let lands = brussels::lands(regions, self.bug);
        self.numbered(lands.into_iter().map(Shape::Brussels))
    }

    fn numbered(&mut self, shapes: impl Iterator<Item = Shape>) -> Vec<Land> {
        let mut lands = Vec::from_iter(shapes.map(|shape| self.number(shape)));
        lands.sort();
        if self.bug == EqualLandsCountOnce {
            lands.dedup();
        }
        lands
    }

    fn number(&mut self, shape: Shape) -> Land {
        if let Some(&land) = self.by_shape.get(&shape) {
            return land;
        }
        let spelling = match &shape {
            Shape::Sprouts(position) => Spelling::Sprouts(least_spelling(position, self.bug)),
            Shape::Brussels(region) => Spelling::Brussels(region.in_order(self.bug)),
        };
        let unused = Land(self.shapes.len());
        let land = *self.by_spelling.entry(spelling).or_insert(unused);
        if land == unused {
            self.shapes.push(shape.clone());
        }
        self.by_shape.insert(shape, land);
        land
    }
}
