//! Rank 0: it hands out jobs, and takes in what they find.

use super::Work;
use super::facts::{self, Fact, Feed};
use super::messages::{Job, Reply, Subject};
use super::selection::{Selection, Selector};
use crate::cluster::link;
use crate::position::hashing::KeyMap;
use crate::solver::SolveError;
use crate::solver::numbers::Numbers;
use crate::solver::rule::Rule;
use crate::solver::search::{Root, Search};
use std::time::{Duration, Instant};

/// The bounds on the expansions of one thread in one job. Longer jobs load rank 0 less, and shorter
/// ones waste less, so the budget grows with the search.
const LEAST_BUDGET: u64 = 1 << 9;
const MOST_BUDGET: u64 = 1 << 16;
/// A job is about this many times shorter than its rank's work so far.
const JOBS_SO_FAR: u64 = 64;
/// A round ends after this time even without a result, so that limits and signals are heeded.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Leader<R: Rule> {
    subject: Subject,
    /// The job of each rank from 1 up.
    jobs: Vec<Option<Selection<R::Node>>>,
    /// The expansions that jobs have spent on each node.
    spent: KeyMap<u64>,
    feed: Feed,
    /// The threads of a member.
    threads: u64,
    pub work: Work,
}

impl<R: Rule> Leader<R> {
    /// Lets the other ranks do the searching from now on.
    pub fn take_over(search: &mut Search<R>, subject: Subject) {
        let ranks = link::ranks();
        let (jobs, work) = ((1..ranks).map(|_| None).collect(), Work { ranks, ..Work::default() });
        let leader = Leader { subject, jobs, spent: KeyMap::default(), feed: Feed::new(ranks - 1), threads: 1, work };
        search.workers.truncate(1);
        search.leader = Some(Box::new(leader));
    }

    /// Gives every idle rank a job below the root, and takes in one result. Jobs may outlast their root.
    pub fn round(&mut self, search: &mut Search<R>, root: &Root<R>) -> Result<Option<Numbers>, SolveError> {
        let started = Instant::now();
        if search.workers[0].news.is_none() {
            self.feed.add(0, Fact::all(&search.tables).collect());
        }
        self.feed.add(0, search.take_news());
        let node = root(search.rule())?;
        let settled = search.reckon(&node)?.filter(|numbers| numbers.settled());
        let mut stalled = false;
        while let Some(idle) = self.jobs.iter().position(Option::is_none).filter(|_| settled.is_none() && !stalled) {
            let node = root(search.rule())?;
            stalled = !self.hand_out(search, node, idle + 1)?;
        }
        self.work.leader_seconds += started.elapsed().as_secs_f64();
        let waits = settled.is_none() && self.jobs.iter().any(Option::is_some);
        if let Some((rank, reply)) = link::receive_within(if waits { PATIENCE } else { Duration::ZERO }) {
            let started = Instant::now();
            self.take_in(search, rank, &reply)?;
            self.work.leader_seconds += started.elapsed().as_secs_f64();
        }
        Ok(settled)
    }

    /// Says whether it is worth trying again.
    fn hand_out(&mut self, search: &mut Search<R>, root: R::Node, rank: usize) -> Result<bool, SolveError> {
        let all_threads = self.threads * self.jobs.len() as u64;
        let budget = (search.progress().expansions / all_threads / JOBS_SO_FAR).clamp(LEAST_BUDGET, MOST_BUDGET);
        let mut selector = Selector {
            worker: &mut search.workers[0],
            tables: &mut search.tables,
            spent: &self.spent,
            taken: self.jobs.iter().flatten().flat_map(|job| &job.nodes).map(R::key).collect(),
            kept_from: 2 * budget * self.threads,
            wanted: budget * self.threads,
            selection: Selection { nodes: Vec::new(), limits: Vec::new(), trail: Vec::new() },
        };
        selector.descend(root, Numbers::UNLIMITED)?;
        let selection = selector.selection;
        if selection.nodes.is_empty() {
            // Any nodes on the trail were found settled, by rows from elsewhere.
            selection.trail.iter().try_for_each(|node| search.reckon(node).map(drop))?;
            return Ok(false);
        }
        let (lands, rest) = search.rule().pack(&selection.nodes);
        let limits = selection.limits.iter().map(|limit| [limit.lose, limit.win]).collect();
        let job = link::encode(&Job {
            subject: self.subject,
            facts: self.feed.unread(rank),
            lands,
            rest: rest.into(),
            limits,
            budget,
        });
        link::send(rank, &job);
        self.jobs[rank - 1] = Some(selection);
        self.work.jobs += 1;
        self.work.bytes_sent += job.len();
        Ok(true)
    }

    fn take_in(&mut self, search: &mut Search<R>, rank: usize, reply: &[u8]) -> Result<(), SolveError> {
        let job = self.jobs[rank - 1].take().expect("a rank answers only its job");
        let outcome = link::decode::<Reply>(reply)?;
        // The text comes first: a row that is known already is not recorded.
        search.learn(&outcome.rows.into())?;
        let facts = facts::from_bytes(&outcome.facts);
        search.absorb(&facts)?;
        self.feed.add(rank, facts);
        for (node, &expansions) in job.nodes.iter().zip(&outcome.expansions) {
            *self.spent.entry(R::key(node)).or_default() += expansions;
            search.workers[0].expansions += expansions;
        }
        if self.spent.len() > 1 << 18 {
            // Forgetting only makes a node look less searched than it is.
            let mean = self.spent.values().sum::<u64>() / self.spent.len() as u64;
            self.spent.retain(|_, spent| *spent > mean);
        }
        self.threads = outcome.threads;
        self.work.job_seconds += outcome.seconds;
        self.work.bytes_received += reply.len();
        job.trail.iter().try_for_each(|node| search.reckon(node).map(drop))
    }
}

impl<R: Rule> Search<R> {
    /// Works out the numbers of a node from those of its options, and stores them.
    fn reckon(&mut self, node: &R::Node) -> Result<Option<Numbers>, SolveError> {
        self.make_room()?;
        self.round(&[node], Numbers::new(0.0, 0.0), 1)
    }
}
