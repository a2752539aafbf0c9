//! All that the search knows about a game.

use super::brussels::Brussels;
use super::hashing::{Key, KeySet, mix};
use super::land::{self, Land};
use super::pricing::{Cost, Pricing};
use super::pulse::{Interruption, Pulse};
use super::sprouts::Sprouts;
use super::{Position, PositionError};
use crate::checker::{Fault, GameName, Limit};
use std::ops::Range;

/// What the search needs of a land in order to look it up and to weigh it, without building it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Part {
    pub key: Key,
    pub lives: u16,
    /// What the generator's [`Pricing`] makes of it.
    pub cost: Cost,
    /// The counts of its first crowded regions, as far as a byte holds them.
    pub untouched: [u8; 4],
    /// Where its generator may still have the land. Only a hint, which is checked against the key.
    pub origin: u32,
}

impl Part {
    /// The key of the same land with so many fewer untouched spots in one of its crowded regions.
    #[inline]
    pub fn key_with_fewer(&self, region: usize, spots: u16) -> Key {
        let mut taken = [0; 4];
        taken[region] = spots;
        self.key.wrapping_sub(land::key(0, taken.into_iter()))
    }
}

/// The most lands that one move can leave: two new regions, and one behind each dead end.
pub const MOST_PARTS: usize = 4;

/// A move, in terms that only the game which made it can read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub region: u16,
    pub ends: [u16; 2],
    /// How many untouched spots go to the first of two new regions.
    pub untouched: u16,
    /// Which other boundaries go to the first of two new regions, and in the high bits what becomes
    /// of the handles. `one_sided` says what it holds in a region with crosscaps.
    pub set: u32,
}

/// In [`Move::set`]: a line within one boundary leaves its region whole, as by cutting a handle.
pub const CUT: u32 = 1 << 30;
/// In [`Move::set`]: the unit of the count of handles that go to the first of two new regions.
pub const HANDLE: u32 = 1 << 24;

impl Move {
    pub fn handles(&self) -> i8 {
        (self.set % CUT / HANDLE) as i8
    }
}

/// Looks at one option, and says whether it is the one sought.
pub type Visit<'a> = dyn FnMut(Move, &[Part]) -> bool + 'a;

/// The options of one land. Two of them may be the same.
#[derive(Default)]
pub struct Options {
    moves: Vec<(Move, Range<u32>)>,
    parts: Vec<Part>,
}

impl Options {
    /// Every option of a land.
    pub fn of(
        game: &mut (impl Game + ?Sized),
        land: &Land,
        pulse: &mut Pulse,
    ) -> Result<Options, Unlisted> {
        let mut options = Options::default();
        game.any_option_while(pulse, land, &mut |step, parts| {
            let start = options.parts.len() as u32;
            options.parts.extend_from_slice(parts);
            let end = options.parts.len() as u32;
            options.moves.push((step, start..end));
            false
        })?;
        Ok(options)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Move, &[Part])> {
        let parts = |range: &Range<u32>| &self.parts[range.start as usize..range.end as usize];
        self.moves
            .iter()
            .map(move |(step, range)| (*step, parts(range)))
    }
}

/// A land has more moves than the checker would replay.
#[derive(Clone, Copy, Debug)]
pub struct TooManyMoves;

impl From<TooManyMoves> for Fault {
    fn from(_: TooManyMoves) -> Fault {
        Fault::Limit(Limit::Moves)
    }
}

/// Why not every option of a land was visited.
#[derive(Clone, Copy, Debug)]
pub enum Unlisted {
    TooManyMoves,
    Interrupted(Interruption),
}

impl From<Interruption> for Unlisted {
    fn from(cause: Interruption) -> Unlisted {
        Unlisted::Interrupted(cause)
    }
}

/// A move generator. Each thread has its own, with its own buffers.
pub trait Game: Send {
    fn name(&self) -> GameName;

    fn part(&mut self, land: &Land) -> Part;

    /// Visits the options, until `visit` says yes. Says whether it did.
    fn any_option_while(
        &mut self,
        pulse: &mut Pulse,
        land: &Land,
        visit: &mut Visit,
    ) -> Result<bool, Unlisted>;

    /// Every option of a land. Nothing interrupts it.
    fn options(&mut self, land: &Land) -> Result<Options, TooManyMoves> {
        Options::of(self, land, &mut Pulse::default()).map_err(|_| TooManyMoves)
    }

    /// One of the lands that the move leaves.
    fn play(&mut self, land: &Land, step: Move, part: &Part) -> Land;

    /// Each move with the lands that it leaves. Of those that leave the same, nearly always only
    /// one.
    fn played_options(&mut self, land: &Land) -> Result<Vec<(Move, Vec<Land>)>, TooManyMoves> {
        let options = self.options(land)?;
        let mut seen = KeySet::default();
        let mut played = Vec::new();
        for (step, parts) in options.iter() {
            let key = parts
                .iter()
                .map(|part| mix(part.key))
                .fold(0, Key::wrapping_add);
            if seen.insert(key) {
                let left = parts.iter().map(|part| self.play(land, step, part));
                played.push((step, left.collect()));
            }
        }
        Ok(played)
    }

    /// The lands of a position that a land's `Display` or a certificate has written.
    fn read(&self, text: &str) -> Result<Vec<Land>, PositionError> {
        Ok(Position::of_game(self.name(), text)?.lands)
    }
}

/// A generator of this game that remembers about `cache_bytes` of its work. The cache changes no
/// result.
pub fn generator(game: GameName, pricing: impl Pricing, cache_bytes: usize) -> Box<dyn Game> {
    match game {
        GameName::Sprouts => Box::new(Sprouts::new(pricing, cache_bytes)),
        GameName::Brussels => Box::new(Brussels(pricing)),
    }
}
