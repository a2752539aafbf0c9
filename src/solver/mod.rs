//! The solver. It is never trusted: what it finds counts once the checker has verified it.
//!
//! `dfpn` is the search, for any `rule`; `search` runs it in rounds over shared `tables`; `normal`
//! and `misere` supply the rules and cut the proofs out. Moves come from `position`, never from
//! the checker.

/// Evaluates an expression for the search of either kind of play.
macro_rules! with_search {
    ($engine:expr, $search:ident => $body:expr) => {
        match $engine {
            Engine::Normal($search) => $body,
            Engine::Misere($search) => $body,
        }
    };
}

mod checkpoint;
mod crowd;
mod dfpn;
mod estimates;
#[doc(hidden)]
pub mod fitting;
mod journal;
mod memory;
mod misere;
mod normal;
pub(crate) mod numbers;
mod rule;
mod search;
mod settings;
pub(crate) mod shared_map;
mod shrink;
pub(crate) mod tables;
#[cfg(feature = "mpi")]
pub(crate) mod team;
mod threads;
mod thresholds;

pub use settings::{Goal, Progress, Settings, SolveError};
pub use shrink::shrink;

use crate::certificate::Certificate;
use crate::certificate::Listing;
use crate::checker::{Limit, Lives, Outcome, Play};
use crate::position::Position;
use crate::position::game::generator;
use crate::position::land::Land;
use crate::verdict::variant::Variant;
use checkpoint::Saver;
use estimates::Estimates;
use memory::Plan;
use misere::MisereRule;
use normal::NormalRule;
use search::Search;
use std::time::Instant;
use threads::on_deep_stack;

/// Rises whenever the search on one thread changes, and with it the digests that it gives.
pub const SEARCH_REVISION: u32 = 2;

/// What a kind of play adds to the search: from a sum of lands to a result and its table.
trait Prove {
    fn prove(&mut self, lands: Vec<Land>, goal: Goal) -> Result<(Outcome, Listing), SolveError>;
}

enum Engine {
    Normal(Search<NormalRule>),
    Misere(Search<MisereRule>),
}

/// Solves positions in one kind of play. What it learns from one speeds up the next.
///
/// The first position or certificate that it is given sets its game and its surface.
pub struct Solver {
    play: Play,
    settings: Settings,
    estimates: Estimates,
    variant: Option<Variant>,
    /// Started when the game and the size of small lands are known.
    engine: Option<Engine>,
    /// Whether it is rank 0 of a `team`.
    #[cfg(feature = "mpi")]
    pub(crate) leads: bool,
}

/// A good size of small land for this position in misère play. A larger one shortens the search,
/// but the solver and every later check must work out the forms of all the small lands they meet.
pub fn small_size(position: &Position) -> Lives {
    Lives(match position.lives() {
        ..=30 => 7,
        31..=42 => 9,
        43..=51 => 10,
        _ => 11,
    })
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new(play: Play, settings: Settings) -> Solver {
        Solver {
            play,
            settings,
            estimates: Estimates::built_in(play),
            variant: None,
            engine: None,
            #[cfg(feature = "mpi")]
            leads: false,
        }
    }

    /// Sets the game and the surface, unless they are set, and returns them.
    pub(crate) fn settle(&mut self, variant: Variant) -> Variant {
        *self.variant.get_or_insert(variant)
    }

    /// Finds the result and a certificate of it, which has not been checked yet. If the search
    /// ends without a result, its work is saved in the checkpoint, and a later call goes on with it.
    pub fn solve(&mut self, position: &Position, goal: Goal) -> Result<Certificate, SolveError> {
        // A position of another genus is solved all the same: moves lead to such positions.
        let ours = self.settle(position.variant());
        if position.game() != ours.game {
            return Err(SolveError::Unusable(format!("this solver plays {}, not {}", ours.game, position.game())));
        }
        let (result, listing) = on_deep_stack(|| {
            with_search!(self.engine(small_size(position))?, search => {
                search.prove(position.lands(), goal).or_else(|error| search.save().and(Err(error)))
            })
        })?;
        Ok(Certificate::from_table(position.claim(self.play, result), listing))
    }

    /// Takes the rows of a certificate as proved. Verify it first: a false row spoils the search.
    pub fn learn(&mut self, certificate: Certificate) -> Result<(), SolveError> {
        let (theirs, ours) = (certificate.claim().play, self.play);
        if theirs != ours {
            return Err(SolveError::Unusable(format!("its rows are of {theirs} play, not of {ours} play")));
        }
        let theirs = certificate.claim().variant();
        let ours = self.settle(theirs);
        if theirs != ours {
            return Err(SolveError::Unusable(format!("its rows are of {theirs}, not of {ours}")));
        }
        self.learn_listing(&certificate.into_listing())
    }

    fn learn_listing(&mut self, listing: &Listing) -> Result<(), SolveError> {
        on_deep_stack(|| with_search!(self.engine(listing.small.unwrap_or(Lives(0)))?, search => search.learn(listing)))
    }

    /// Writes the checkpoint now, if there is one and the search has begun.
    pub fn save(&mut self) -> Result<(), SolveError> {
        self.engine.as_mut().map_or(Ok(()), |engine| with_search!(engine, search => search.save()))
    }

    /// Changes [`Settings::deadline`].
    pub fn set_deadline(&mut self, deadline: Option<Instant>) {
        self.settings.deadline = deadline;
        if let Some(engine) = &mut self.engine {
            with_search!(engine, search => search.settings.deadline = deadline);
        }
    }

    /// The size of small lands, once a search in misère play has begun.
    pub fn small(&self) -> Option<Lives> {
        match &self.engine {
            Some(Engine::Misere(search)) => Some(Lives(search.workers[0].rule.small.into())),
            _ => None,
        }
    }

    /// The work done since the solver was made.
    pub fn progress(&self) -> Progress {
        self.engine.as_ref().map(|engine| with_search!(engine, search => search.progress())).unwrap_or_default()
    }

    fn engine(&mut self, fallback_small: Lives) -> Result<&mut Engine, SolveError> {
        let engine = match self.engine.take() {
            Some(engine) => engine,
            None => self.start(fallback_small)?,
        };
        Ok(self.engine.insert(engine))
    }

    fn start(&self, fallback_small: Lives) -> Result<Engine, SolveError> {
        let Solver { settings, estimates, .. } = self;
        let variant = self.variant.unwrap_or(Variant::PLAIN);
        let (subject, path) = ((variant, self.play), settings.checkpoint.as_deref());
        let snapshot = path.map(|path| checkpoint::load(path, subject)).transpose()?.flatten();
        let saver = path.map(|path| Saver::new(path, subject, settings.save_every)).transpose()?;
        let small =
            settings.small.or(snapshot.as_ref().and_then(|saved| saved.listing.small)).unwrap_or(fallback_small);
        let (tuning, cache) = (&estimates.tuning, Plan::new(settings).for_cache());
        let game = |cache| generator(variant.game, tuning.costs, cache);
        let mut engine = match self.play {
            Play::Normal => {
                Engine::Normal(Search::new(|| NormalRule::new(game(cache), tuning), estimates, settings, saver))
            }
            Play::Misere if small.0 > Limit::SmallLives.most() => {
                return Err(SolveError::Limit(Limit::SmallLives));
            }
            Play::Misere => {
                let rule = || MisereRule::new([game(cache - cache / 8), game(cache / 8)], small.0 as u16, tuning.costs);
                Engine::Misere(Search::new(rule, estimates, settings, saver))
            }
        };
        #[cfg(feature = "mpi")]
        if self.leads {
            with_search!(&mut engine, search => team::Leader::take_over(search, (variant.game, self.play, small)));
        }
        if let Some(snapshot) = snapshot {
            with_search!(&mut engine, search => search.resume(&snapshot)).map_err(|error| match error {
                SolveError::Unusable(cause) => {
                    SolveError::Checkpoint(format!("the checkpoint cannot be used: {cause}"))
                }
                other => other,
            })?;
        }
        Ok(engine)
    }
}
