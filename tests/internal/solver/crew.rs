//! A shared search, with a crew that needs no MPI.

use super::support::{one_thread, proved, solver};
use crate::checker::Play;
use crate::search::library::Library;
use crate::search::sharing::{Crew, Findings, Member, Task};
use crate::solver::{Goal, SolveError, Solver};
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// Its members work one at a time, when the leader waits for them.
struct InTurn {
    members: Vec<Member>,
    waiting: VecDeque<(usize, Task)>,
    tasks_done: Arc<AtomicUsize>,
}

impl Crew for InTurn {
    fn members(&self) -> usize {
        self.members.len()
    }

    fn send(&mut self, member: usize, task: Task) {
        self.waiting.push_back((member, task));
    }

    fn receive(&mut self, _: Duration) -> Option<(usize, Result<Findings, SolveError>)> {
        let (member, task) = self.waiting.pop_front()?;
        self.tasks_done.fetch_add(1, Relaxed);
        Some((member, self.members[member - 1].answer(task)))
    }

    fn note_leading(&mut self, _: Duration) {}
}

fn crew(tasks_done: &Arc<AtomicUsize>) -> Box<InTurn> {
    Box::new(InTurn {
        members: (0..3).map(|_| Member::new(one_thread())).collect(),
        waiting: VecDeque::new(),
        tasks_done: tasks_done.clone(),
    })
}

#[test]
fn a_crew_proves_what_one_search_does() {
    for play in [Play::Normal, Play::Misere] {
        let tasks_done = Arc::new(AtomicUsize::new(0));
        let mut leader = solver(play);
        leader.lead(crew(&tasks_done));
        let shared = proved(&mut leader, "0*14", Goal::Winner);
        let alone = proved(&mut solver(play), "0*14", Goal::Winner);
        assert_eq!(shared.claim(), alone.claim());
        assert!(tasks_done.load(Relaxed) > 3);
    }
}

#[test]
fn a_library_passes_on_what_its_own_threads_have_added() {
    let [first, second] = [Library::of_rank(), Library::of_rank()];
    first.add_form(10, [].into());
    first.add_form(11, [10].into());
    first.add_land(7, 11);
    second.absorb(&first.take_additions());

    assert_eq!([7, 8].map(|land| second.form_of(land)), [Some(11), None]);
    assert_eq!(
        [10, 11].map(|form| second.options(form).unwrap().into_vec()),
        [vec![], vec![10]]
    );
    assert_eq!(
        [&first, &second].map(|library| library.take_additions().bytes()),
        [0, 0]
    );
}

#[test]
fn the_rows_of_a_crew_reach_the_checkpoint() {
    for play in [Play::Normal, Play::Misere] {
        let folder = tempfile::tempdir().unwrap();
        let mut settings = one_thread();
        settings.checkpoint = Some(folder.path().join("work"));
        let mut leader = Solver::new(play, settings.clone());
        leader.lead(crew(&Arc::default()));
        proved(&mut leader, "0*13", Goal::Winner);
        leader.save().unwrap();

        let mut resumed = Solver::new(play, settings);
        proved(&mut resumed, "0*13", Goal::Winner);
        assert!(20 * resumed.progress().expansions < leader.progress().expansions);
    }
}
