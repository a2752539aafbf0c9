//! The words under a picture.

use super::Scene;
use crate::checker::{GameName, Surface};
use crate::drawing::facts::{Euler, Insect};
use crate::drawing::{Node, Player};
use crate::notation::quoting::shortened;
use crate::notation::variant::{Variant, count_in_words};
use std::collections::BTreeSet;

impl Scene<'_> {
    /// The game and the names of its players.
    pub fn title(&self) -> String {
        let start = self.drawing.start();
        let variant = Variant {
            game: start.game(),
            surface: Surface::PLANE,
        };
        let count = count_in_words(start.game(), &variant.start(start.count() as u32));
        let game = format!("{}, {} play", count.unwrap_or_default(), self.record.play);
        match &self.record.names {
            Some(names) => format!("{game}: {}", shortened(names)),
            None => game,
        }
    }

    /// The last move, and who has won if it has ended the game.
    pub fn headline(&self) -> String {
        let moves = self.moves();
        let last = match moves.checked_sub(1) {
            Some(index) => format!(
                "Move {moves}, by {}: {}",
                Player::to_move(index),
                shortened(&self.record.moves[index].1)
            ),
            None => "The start".into(),
        };
        match self.record.winner_after(moves) {
            Some(winner) => format!("{last}. Player {winner} wins."),
            None => last,
        }
    }

    /// A line or two for each overlay.
    pub fn captions(&self) -> Vec<String> {
        let mut captions = Vec::new();
        if let Some(survivors) = &self.survivors {
            captions.extend(self.of_lives(survivors.len()));
        }
        if let Some(Euler {
            vertices,
            edges,
            faces,
            components,
        }) = self.euler
        {
            captions.push("Euler: vertices − edges + faces = 1 + components".into());
            captions.push(format!("{vertices} − {edges} + {faces} = 1 + {components}"));
        }
        if let Some(colours) = &self.colours {
            let used = BTreeSet::from_iter(colours).len();
            captions.push(format!("Faces: {}. Colours: {used}.", colours.len()));
        }
        if let Some(dual) = &self.dual {
            let (points, links) = (dual.points.len(), dual.links.len());
            captions.push(format!("Dual graph. Vertices: {points}. Edges: {links}."));
        }
        if self.shows_patterns {
            captions.push(self.of_patterns());
        }
        captions
    }

    fn of_lives(&self, survivors: usize) -> Vec<String> {
        let drawing = self.drawing;
        let lives = drawing.all_lives();
        if drawing.game() == GameName::Brussels {
            return vec![format!(
                "Free arms: {lives}. Survivors, ringed: {survivors}."
            )];
        }
        let (spots, moves) = (drawing.start().count(), self.moves());
        vec![
            format!("Lives: 3 × spots − moves = 3 × {spots} − {moves} = {lives}"),
            format!("Survivors, ringed: {survivors}"),
        ]
    }

    fn of_patterns(&self) -> String {
        let Some(insects) = &self.insects else {
            return match self.drawing.game() {
                GameName::Sprouts => {
                    let moves = 2 * self.drawing.start().count();
                    format!("No pattern: only a game that ends at move {moves} has one")
                }
                GameName::Brussels => "No pattern: only Sprouts has them".into(),
            };
        };
        let is_louse = |(insect, _): &&(Insect, BTreeSet<Node>)| *insect == Insect::Louse;
        let (lice, hosts): (Vec<_>, Vec<_>) = insects.iter().partition(is_louse);
        let mut names = Vec::from_iter(hosts.iter().map(|(insect, _)| format!("1 {insect}")));
        match lice.len() {
            0 => {}
            1 => names.push("1 louse".into()),
            count => names.push(format!("{count} lice")),
        }
        format!("A shortest game: {}", names.join(" and "))
    }
}
