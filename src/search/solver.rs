//! The front of the search: from a position to a certificate.

use super::judge::Judge;
use super::library::Library;
use super::limits::{Enforced, Limits};
use super::memory::Plan;
use super::misere::{Forms, MisereRule};
use super::normal::NormalRule;
use super::rounds::Search;
use super::sharing::{Crew, Leader};
use super::threads::on_deep_stack;
use super::{JointProof, Progress, Prove, Proved, SEARCH_REVISION, Settings, SolveError};
use crate::checker::{Limit, Lives, Play};
use crate::guide::Guide;
use crate::guide::estimates::Estimates;
use crate::notation::goal::Goal;
use crate::notation::variant::Variant;
use crate::position::Position;
use crate::position::game::generator;
use crate::position::hashing::KeySet;
use crate::table::checkpoint::{self, Owner, Refusal, Snapshot};
use crate::table::lock::Lock;
use crate::table::saver::Saver;
use crate::table::{Certificate, Table, VerifiedCertificate};
use crate::verdict::reason::{Advice, Reason};
use std::sync::Arc;
use std::time::Instant;

pub(super) enum Engine {
    Normal(Search<NormalRule>),
    Misere(Search<MisereRule>),
}

/// Solves positions in one kind of play. What it learns from one speeds up the next.
///
/// The first position or certificate that it is given sets its game and its surface.
pub struct Solver {
    play: Play,
    settings: Settings,
    pub(super) limits: Arc<Limits>,
    /// That of the checkpoint. A job that holds it between searches puts its own here.
    pub(crate) lock: Option<Lock>,
    pub(super) guide: Arc<dyn Guide>,
    /// Set if threads or ranks share the search.
    pub(super) library: Option<Arc<Library>>,
    variant: Option<Variant>,
    /// Started when the game and the size of small lands are known.
    engine: Option<Engine>,
    /// Those who are to search for it, until the engine starts.
    crew: Option<Box<dyn Crew>>,
    /// The size of small lands of the rows that were last refused for it.
    refused_small: Option<Lives>,
}

/// A good size of small land for this position in misère play. A larger one shortens the search,
/// but the solver and every later check must work out the forms of all the small lands they meet.
pub fn small_size(position: &Position) -> Lives {
    Lives(match position.lives().0 {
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
            limits: Limits::new(&settings),
            lock: settings.checkpoint.as_deref().map(Lock::new),
            library: (settings.thread_count() > 1).then(Arc::default),
            settings,
            guide: Arc::new(Estimates::built_in(play)),
            variant: None,
            engine: None,
            crew: None,
            refused_small: None,
        }
    }

    /// Sets the game and the surface, unless they are set, and returns them.
    pub(crate) fn settle(&mut self, variant: Variant) -> Variant {
        *self.variant.get_or_insert(variant)
    }

    /// Lets a crew do the searching. This must come before the first position or certificate.
    pub(crate) fn lead(&mut self, crew: Box<dyn Crew>) {
        self.library = Some(Arc::new(Library::of_rank()));
        self.crew = Some(crew);
    }

    /// Finds the result and a certificate of it, which has not been checked yet. If the search
    /// ends without a result, its work is saved in the checkpoint, and a later call goes on with
    /// it.
    pub fn solve(&mut self, position: &Position, goal: Goal) -> Result<Certificate, SolveError> {
        let held = self.lock.as_ref().map(Lock::hold).transpose();
        let _held = held.map_err(Refusal::from)?;
        match self.solve_unsaved(position, goal) {
            Err(error) if !matches!(error, SolveError::Unusable(_)) => self.save().and(Err(error)),
            other => other,
        }
    }

    /// The same, for a caller that holds the lock and sees to the last save.
    pub(crate) fn solve_unsaved(
        &mut self,
        position: &Position,
        goal: Goal,
    ) -> Result<Certificate, SolveError> {
        let Proved { result, rows, .. } = self.prove(position, goal, Arc::default())?;
        Ok(Certificate::new(position.claim(self.play, result), &rows))
    }

    /// The same, with the claim and the rows that it needs added to a proof of this solver's.
    pub(crate) fn solve_into(
        &mut self,
        proof: &mut JointProof,
        position: &Position,
        goal: Goal,
    ) -> Result<(), SolveError> {
        let proved = self.prove(position, goal, proof.keys.clone())?;
        proof.add(position.claim(self.play, proved.result), proved);
        Ok(())
    }

    fn prove(
        &mut self,
        position: &Position,
        goal: Goal,
        earlier: Arc<KeySet>,
    ) -> Result<Proved, SolveError> {
        // A position of another genus is solved all the same: moves lead to such positions.
        let ours = self.settle(position.variant());
        if position.game() != ours.game {
            return Err(SolveError::Unusable(format!(
                "this solver plays {}, not {}",
                ours.game,
                position.game()
            )));
        }
        let _limits = self.enforce_limits();
        on_deep_stack(|| {
            let engine = self.engine(small_size(position))?;
            with_search!(engine, search => search.prove(position.simplified(), goal, earlier))
        })
    }

    pub(super) fn enforce_limits(&self) -> Enforced {
        self.limits.enforce(&self.settings)
    }

    /// Takes the rows of a certificate as proved. Verify it first: a false row spoils the search.
    /// [`Solver::learn_verified`] makes sure of that.
    pub fn learn(&mut self, certificate: Certificate) -> Result<(), SolveError> {
        self.learn_certificate(&certificate)
    }

    /// Starts from the rows of a proof.
    pub fn learn_verified(&mut self, proof: &VerifiedCertificate) -> Result<(), SolveError> {
        self.learn_certificate(proof.certificate())
    }

    fn learn_certificate(&mut self, certificate: &Certificate) -> Result<(), SolveError> {
        let (theirs, ours) = (certificate.claim().play, self.play);
        if theirs != ours {
            return Err(SolveError::Unusable(format!(
                "its rows are of {theirs} play, not of {ours} play"
            )));
        }
        let theirs = certificate.claim().variant();
        let ours = self.settle(theirs);
        if theirs != ours {
            return Err(SolveError::Unusable(format!(
                "its rows are of {theirs}, not of {ours}"
            )));
        }
        self.learn_table(certificate.table())
    }

    pub(super) fn learn_table(&mut self, table: &Table) -> Result<(), SolveError> {
        on_deep_stack(|| {
            let fallback_small = table.small().unwrap_or(Lives(0));
            self.engine(fallback_small)?;
            self.admit(table, self.small())?;
            with_search!(self.engine(fallback_small)?, search => search.learn(table))
        })
    }

    /// Refuses rows whose small lands are not of the size of this search's.
    fn admit(&mut self, table: &Table, ours: Option<Lives>) -> Result<(), SolveError> {
        let (Some(Lives(theirs)), Some(Lives(ours))) = (table.small(), ours) else {
            return Ok(());
        };
        if theirs == ours {
            return Ok(());
        }
        self.refused_small = table.small();
        Err(SolveError::Unusable(format!(
            "its small lands have up to {theirs} lives and those of this search {ours}; \
             rows serve only their own size"
        )))
    }

    /// The error that it has just given, with what the user could change.
    pub(crate) fn reason(&mut self, error: &SolveError) -> Reason {
        match self.refused_small.take() {
            Some(small) => Reason::advised(error, Advice::SmallLands(small)),
            None => error.into(),
        }
    }

    /// Writes the checkpoint now, if there is one and the search has begun. If that fails, the
    /// error says where in the temporary folder the work is kept.
    pub fn save(&mut self) -> Result<(), SolveError> {
        if let Some(engine) = &mut self.engine {
            with_search!(engine, search => search.save_or_rescue()).map_err(Refusal::from)?;
        }
        Ok(())
    }

    /// For a caller that goes on, and that [`save`](Solver::save)s in the end if this has failed.
    pub(crate) fn save_or_warn(&mut self) {
        if let Some(engine) = &mut self.engine {
            with_search!(engine, search => search.save_or_warn());
        }
    }

    pub(crate) fn last_save_failed(&self) -> bool {
        let failed = |engine: &Engine| with_search!(engine, search => search.last_save_failed());
        self.engine.as_ref().is_some_and(failed)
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
        self.engine
            .as_ref()
            .map(|engine| with_search!(engine, search => search.progress()))
            .unwrap_or_default()
    }

    pub(super) fn engine(&mut self, fallback_small: Lives) -> Result<&mut Engine, SolveError> {
        let engine = match self.engine.take() {
            Some(engine) => engine,
            None => self.start(fallback_small)?,
        };
        Ok(self.engine.insert(engine))
    }

    fn start(&mut self, fallback_small: Lives) -> Result<Engine, SolveError> {
        let variant = self.variant.unwrap_or(Variant::PLAIN);
        let owner = Owner {
            variant,
            play: self.play,
            revision: SEARCH_REVISION,
        };
        let (mut snapshot, mut saver) = (None, None);
        if let (Some(path), Some(lock)) = (&self.settings.checkpoint, self.lock.clone()) {
            snapshot = checkpoint::load(path, owner)?;
            let (interval, warner) = (self.settings.save_every, self.settings.save_warner.clone());
            let new = Saver::new(path, lock, owner, interval, warner);
            saver = Some(new.map_err(Refusal::from)?);
        }
        let saved_small = snapshot.as_ref().and_then(|saved| saved.table.small());
        let small = self
            .settings
            .small
            .or(saved_small)
            .unwrap_or(fallback_small);

        let mut engine = self.new_engine(variant, small, saver)?;
        if let Some(crew) = self.crew.take() {
            let subject = (variant.game, self.play, small);
            with_search!(&mut engine, search => Leader::take_over(search, subject, crew));
        }
        if let Some(snapshot) = snapshot {
            self.resume(&mut engine, &snapshot, small)?;
        }
        Ok(engine)
    }

    fn new_engine(
        &self,
        variant: Variant,
        small: Lives,
        saver: Option<Saver>,
    ) -> Result<Engine, SolveError> {
        let Solver {
            settings,
            guide,
            limits,
            library,
            ..
        } = self;
        let tuning = guide.tuning();
        let cache = Plan::new(settings).for_cache();
        let game = |cache| generator(variant.game, tuning.costs, cache);
        match self.play {
            Play::Normal => {
                let rule = || NormalRule::new(game(cache), Judge::new(guide), limits.pulse());
                Ok(Engine::Normal(Search::new(
                    rule, guide, settings, limits, saver,
                )))
            }
            Play::Misere if small.0 > Limit::SmallLives.most() => {
                Err(SolveError::Limit(Limit::SmallLives))
            }
            Play::Misere => {
                let rule = || {
                    let forms = Forms::new(game(cache / 8), library.clone(), limits);
                    let (small, judge) = (small.0 as u16, Judge::new(guide));
                    MisereRule::new(game(cache - cache / 8), forms, small, judge, limits.pulse())
                };
                let mut search = Search::new(rule, guide, settings, limits, saver);
                search.library = library.clone();
                Ok(Engine::Misere(search))
            }
        }
    }

    fn resume(
        &mut self,
        engine: &mut Engine,
        snapshot: &Snapshot,
        small: Lives,
    ) -> Result<(), SolveError> {
        let admitted = self.admit(&snapshot.table, Some(small));
        match admitted.and_then(|()| with_search!(engine, search => search.resume(snapshot))) {
            Err(SolveError::Unusable(cause)) => Err(SolveError::Checkpoint(format!(
                "the checkpoint cannot be used: {cause}"
            ))),
            other => other,
        }
    }
}
