//! The rows of many certificates, as a source of proofs that needs no search.
//!
//! The files are not verified, which would take long. Only the proof that is cut out of them is, so
//! a false row can make a question fail, but never gives a wrong answer.

use super::{Problem, Resources, Status};
use crate::checker::file::header::take_start;
use crate::checker::limits::Steps;
use crate::checker::{Claim, Failure, Fault, GameName, Lives, Outcome, Play, default_budget};
use crate::cut::{self, Pool};
use crate::notation::goal::Goal;
use crate::notation::quoting::printable;
use crate::notation::variant::Variant;
use crate::position::Position;
use crate::published::shelf::not_used;
use crate::table::{Certificate, VerifiedCertificate};
use crate::verdict::files::read_certificate;
use crate::verdict::problem::past_limit;
use crate::verdict::reason::Reason;
use std::collections::btree_map::{BTreeMap, Entry};
use std::path::{Path, PathBuf};

/// Rows serve only their own game and size of small land. Normal play has no such size.
type Kind = (GameName, Option<Lives>);

pub struct Stock<'a> {
    sources: BTreeMap<Kind, Source>,
    resources: &'a Resources,
    /// Is told of each file that cannot be used.
    warn: &'a dyn Fn(Problem),
}

/// The files of one kind. Each is read only when those before it have not answered a question.
struct Source {
    pool: Box<dyn Pool>,
    /// Each with its length, the shortest last.
    unread: Vec<(usize, PathBuf)>,
    bytes_read: usize,
}

impl<'a> Stock<'a> {
    pub fn new(
        files: &[PathBuf],
        resources: &'a Resources,
        warn: &'a dyn Fn(Problem),
    ) -> Result<Stock<'a>, Problem> {
        let mut stock = Stock {
            sources: BTreeMap::new(),
            resources,
            warn,
        };
        // In normal play, lands that cancel need no file at all.
        for game in [GameName::Sprouts, GameName::Brussels] {
            stock.source((game, None)).map_err(past_limit)?;
        }
        for file in files {
            if let Err(failure) = stock.add(file, &read_certificate(file)?) {
                warn(not_used(file, &failure));
            }
        }
        for source in stock.sources.values_mut() {
            source.unread.sort_by(|one, other| other.cmp(one));
        }
        Ok(stock)
    }

    fn add(&mut self, file: &Path, bytes: &[u8]) -> Result<(), Failure> {
        let (_, header) = take_start(&mut &bytes[..])?;
        let claim = &header.claims[0];
        if header.small.is_some() != (claim.play == Play::Misere) {
            return Err(Fault::WrongPlay.in_file());
        }
        let source = self
            .source((claim.game, header.small))
            .map_err(Fault::in_file)?;
        source.unread.push((bytes.len(), file.into()));
        Ok(())
    }

    fn source(&mut self, (game, small): Kind) -> Result<&mut Source, Fault> {
        Ok(match self.sources.entry((game, small)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(Source {
                pool: cut::pool(game, small)?,
                unread: Vec::new(),
                bytes_read: 0,
            }),
        })
    }

    /// A verified proof of the first of the `goals` for which the rows give a `useful` result.
    pub fn prove(
        &mut self,
        position: &Position,
        play: Play,
        goals: &[Goal],
        useful: impl Fn(Outcome) -> bool,
    ) -> Result<Option<VerifiedCertificate>, Problem> {
        for &goal in goals {
            if let Some((kind, result)) = self.result(position, play, goal)?
                && useful(result)
            {
                return self
                    .cut_out(kind, vec![position.claim(play, result)])
                    .map(Some);
            }
        }
        Ok(None)
    }

    /// The same for a job that can search instead.
    pub fn prove_or_warn(
        &mut self,
        position: &Position,
        play: Play,
        goals: &[Goal],
        useful: impl Fn(Outcome) -> bool,
    ) -> Option<VerifiedCertificate> {
        let proved = self.prove(position, play, goals, useful);
        self.or_warn(proved).flatten()
    }

    /// Verified proofs of who wins those of the positions that the rows decide. They share most of
    /// their rows, so they go into as few bundles as can be.
    pub fn prove_winners(
        &mut self,
        positions: &[&Position],
        play: Play,
    ) -> Vec<VerifiedCertificate> {
        let mut bundles = BTreeMap::<(Kind, Variant), Vec<Claim>>::new();
        for position in positions {
            let found = self.result(position, play, Goal::Winner);
            if let Some((kind, result)) = self.or_warn(found).flatten() {
                let claims = bundles.entry((kind, position.variant())).or_default();
                claims.push(position.claim(play, result));
            }
        }
        let proofs = bundles
            .into_iter()
            .map(|((kind, _), claims)| self.cut_out(kind, claims));
        proofs.filter_map(|proof| self.or_warn(proof)).collect()
    }

    /// A limit is not worth a warning, since a search may still succeed.
    fn or_warn<T>(&self, result: Result<T, Problem>) -> Option<T> {
        match result {
            Ok(found) => return Some(found),
            Err(problem) if problem.is_undecided() => {}
            Err(problem) => (self.warn)(problem),
        }
        None
    }

    /// Whether the rows give a position a value. Nothing is verified.
    pub fn has_value(&mut self, position: &Position, play: Play) -> Result<bool, Problem> {
        Ok(self.result(position, play, Goal::Nimber)?.is_some())
    }

    /// What the rows say, and the kind of those that say it. The smallest small lands come first,
    /// since their forms are the quickest to check.
    fn result(
        &mut self,
        position: &Position,
        play: Play,
        goal: Goal,
    ) -> Result<Option<(Kind, Outcome)>, Problem> {
        let text = position.to_string();
        let steps = &Steps::new(self.resources.budget.unwrap_or(default_budget(0)));
        for (&kind, source) in &mut self.sources {
            let (game, small) = kind;
            if game != position.game() || small.is_some() != (play == Play::Misere) {
                continue;
            }
            // A value is quick to look for, so that is done after each file.
            while source
                .pool
                .nimber(&text, steps)
                .map_err(past_limit)?
                .is_none()
            {
                let Some((_, file)) = source.unread.pop() else {
                    break;
                };
                if let Err(failure) = source.read(&read_certificate(&file)?, self.resources) {
                    (self.warn)(not_used(&file, &failure));
                }
            }
            if let Some(result) = source.pool.result(&text, goal, steps).map_err(past_limit)? {
                return Ok(Some((kind, result)));
            }
        }
        Ok(None)
    }

    fn cut_out(&self, kind: Kind, claims: Vec<Claim>) -> Result<VerifiedCertificate, Problem> {
        let source = &self.sources[&kind];
        let budget = self
            .resources
            .budget
            .unwrap_or(default_budget(source.bytes_read));
        let cut = self
            .resources
            .cut(&*source.pool, claims, &Steps::new(budget));
        let bytes = cut.map_err(past_limit)?.to_bytes();
        // The rows are strangers', so they get no more steps than their files would.
        let resources = Resources {
            budget: Some(budget),
            ..self.resources.clone()
        };
        resources.check(&bytes).map_err(|failure| {
            let cause = Reason::from(&failure).behind("the archive's rows are no proof: ");
            Problem::new(cause.escaped(printable)).ending(Status::of_fault(&failure.fault).exit())
        })
    }
}

impl Source {
    fn read(&mut self, bytes: &[u8], resources: &Resources) -> Result<(), Failure> {
        let budget = resources.budget.unwrap_or(default_budget(bytes.len()));
        let certificate = Certificate::read(bytes, budget)?;
        self.bytes_read += bytes.len();
        let added = self.pool.add(certificate.table(), &Steps::new(budget));
        added.map_err(Fault::in_file)
    }
}
