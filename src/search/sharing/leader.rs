//! The leader: it hands out tasks, and takes in what they find.

use super::Crew;
use super::facts::Fact;
use super::feed::Feed;
use super::messages::{Findings, Subject, Task};
use super::selection::{Selection, Selector};
use crate::position::hashing::KeyMap;
use crate::search::SolveError;
use crate::search::numbers::Numbers;
use crate::search::rounds::{Root, Search};
use crate::search::rule::Rule;
use std::time::{Duration, Instant};

/// The bounds on the expansions of one thread in one task. Longer tasks load the leader less, and
/// shorter ones waste less, so the budget grows with the search.
const LEAST_BUDGET: u64 = 1 << 9;
const MOST_BUDGET: u64 = 1 << 16;
/// A task is about this many times shorter than its member's work so far.
const TASKS_SO_FAR: u64 = 16;
/// A round ends after this time even without a result, so that limits and signals are heeded.
const PATIENCE: Duration = Duration::from_millis(200);

pub struct Leader<R: Rule> {
    subject: Subject,
    /// The task of each member from 1 up.
    tasks: Vec<Option<Selection<R::Node>>>,
    /// The expansions that tasks have spent on each node.
    spent: KeyMap<u64>,
    feed: Feed,
    /// The threads of a member.
    threads: u64,
    crew: Box<dyn Crew>,
}

impl<R: Rule> Leader<R> {
    /// Lets the crew do the searching from now on.
    pub fn take_over(search: &mut Search<R>, subject: Subject, crew: Box<dyn Crew>) {
        let leader = Leader {
            subject,
            tasks: (0..crew.members()).map(|_| None).collect(),
            spent: KeyMap::default(),
            feed: Feed::new(crew.members()),
            threads: 1,
            crew,
        };
        search.workers.truncate(1);
        search.leader = Some(Box::new(leader));
    }

    /// Gives every idle member a task below the root, and takes in one result. Tasks may outlast
    /// their root.
    pub fn round(
        &mut self,
        search: &mut Search<R>,
        root: &Root<R>,
    ) -> Result<Option<Numbers>, SolveError> {
        let started = Instant::now();
        if search.workers[0].news.is_none() {
            self.feed.add_known(Fact::all(&search.tables));
        }
        self.feed.add(0, search.take_news());
        let node = root(search.rule())?;
        let settled = search.reckon(&node)?.filter(|numbers| numbers.settled());
        search.top = search.workers[0].top;
        let mut stalled = false;
        while let Some(idle) = self
            .tasks
            .iter()
            .position(Option::is_none)
            .filter(|_| settled.is_none() && !stalled)
        {
            let node = root(search.rule())?;
            stalled = !self.hand_out(search, node, idle + 1)?;
        }
        self.crew.note_leading(started.elapsed());
        let waits = settled.is_none() && self.tasks.iter().any(Option::is_some);
        if let Some((member, findings)) =
            self.crew
                .receive(if waits { PATIENCE } else { Duration::ZERO })
        {
            let started = Instant::now();
            self.take_in(search, member, findings)?;
            self.crew.note_leading(started.elapsed());
        }
        Ok(settled)
    }

    /// Says whether it is worth trying again.
    fn hand_out(
        &mut self,
        search: &mut Search<R>,
        root: R::Node,
        member: usize,
    ) -> Result<bool, SolveError> {
        let all_threads = self.threads * self.tasks.len() as u64;
        let budget = (search.progress().expansions / all_threads / TASKS_SO_FAR)
            .clamp(LEAST_BUDGET, MOST_BUDGET);
        let mut selector = Selector {
            worker: &mut search.workers[0],
            tables: &mut search.tables,
            spent: &self.spent,
            taken: self
                .tasks
                .iter()
                .flatten()
                .flat_map(|task| &task.nodes)
                .map(R::key)
                .collect(),
            kept_from: 2 * budget * self.threads,
            wanted: budget * self.threads,
            selection: Selection {
                nodes: Vec::new(),
                limits: Vec::new(),
                trail: Vec::new(),
            },
        };
        selector.descend(root, Numbers::UNLIMITED)?;
        let selection = selector.selection;
        if selection.nodes.is_empty() {
            // Any nodes on the trail were found settled, by rows from elsewhere.
            selection
                .trail
                .iter()
                .try_for_each(|node| search.reckon(node).map(drop))?;
            return Ok(false);
        }
        let (lands, rest) = search.rule().pack(&selection.nodes);
        let limits = selection
            .limits
            .iter()
            .map(|limit| [limit.lose, limit.win, limit.patience])
            .collect();
        let task = Task {
            subject: self.subject,
            news: self.feed.unread(member),
            lands,
            rest,
            limits,
            budget,
        };
        self.crew.send(member, task);
        self.tasks[member - 1] = Some(selection);
        Ok(true)
    }

    fn take_in(
        &mut self,
        search: &mut Search<R>,
        member: usize,
        findings: Result<Findings, SolveError>,
    ) -> Result<(), SolveError> {
        let task = self.tasks[member - 1]
            .take()
            .expect("a member answers only its task");
        let findings = findings?;
        // The news come first, as they have the forms that the rows name.
        search.absorb_major(&findings.news)?;
        search.rule().add_journal(&findings.rows)?;
        self.feed.add(member, findings.news);
        for (node, &expansions) in task.nodes.iter().zip(&findings.expansions) {
            *self.spent.entry(R::key(node)).or_default() += expansions;
            search.workers[0].expansions += expansions;
        }
        if self.spent.len() > 1 << 18 {
            // Forgetting only makes a node look less searched than it is.
            let mean = self.spent.values().sum::<u64>() / self.spent.len() as u64;
            self.spent.retain(|_, spent| *spent > mean);
        }
        self.threads = findings.threads;
        task.trail
            .iter()
            .try_for_each(|node| search.reckon(node).map(drop))
    }
}

impl<R: Rule> Search<R> {
    /// Works out the numbers of a node from those of its options, and stores them.
    fn reckon(&mut self, node: &R::Node) -> Result<Option<Numbers>, SolveError> {
        self.make_room()?;
        self.round(&[node], Numbers::new(0.0, 0.0), 1)
    }
}
