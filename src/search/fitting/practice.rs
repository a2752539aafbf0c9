//! Solves random positions, to find proofs and to see where the guide misleads the search.

use super::distilling::joined;
use super::lessons::Lessons;
use super::{Fitting, Harvest};
use crate::checker::Lives;
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::search::solver::Engine;
use crate::search::threads::{self, on_deep_stack};
use crate::search::witness::Witness;
use crate::search::{JointProof, SolveError, Solver};
use crate::table::{Certificate, Table};
use fastrand::Rng;
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// What all threads of a practice share.
struct Practice<'a> {
    fitting: &'a Fitting,
    end: Instant,
    small: Lives,
    /// The smallest come first.
    known: Option<Table>,
    /// The positions to pick from. If there are none, each is made up.
    repertoire: Vec<Position>,
    lessons: Mutex<Lessons>,
}

fn smallest_first(table: &Table) -> Table {
    let mut lines = Vec::from_iter(table.lines());
    lines
        .sort_by_cached_key(|(text, _)| text.parse().map_or(Lives(0), |row: Position| row.lives()));
    table.with_lines(lines)
}

impl Fitting {
    /// Solves positions for so long. Each series starts from the smaller rows of a `known` proof,
    /// and so finds other large rows that rest on the same small ones.
    pub fn practise(
        &self,
        time: Duration,
        known: Option<&Certificate>,
    ) -> Result<Harvest, SolveError> {
        let claims = known.filter(|_| self.repeats).map(Certificate::claims);
        let positions = claims
            .into_iter()
            .flatten()
            .flat_map(|claim| claim.position.parse());
        let fits = |position: &Position| self.spots.contains(&(position.lives().0 / 3));
        let known = known.map(Certificate::table);
        let practice = Practice {
            fitting: self,
            end: Instant::now() + time,
            small: known.and_then(Table::small).unwrap_or(self.small()),
            known: known.map(smallest_first),
            repertoire: positions.filter(fits).collect(),
            lessons: Mutex::default(),
        };
        let mut randoms = Vec::from_iter((0..self.threads).map(|_| Rng::new()));
        let results = on_deep_stack(|| threads::each(&mut randoms, |random| practice.run(random)));
        let proofs = results.into_iter().collect::<Result<Vec<_>, _>>()?;

        let lessons = practice
            .lessons
            .into_inner()
            .expect("no thread has panicked");
        Ok(Harvest {
            lessons: lessons.to_bytes(),
            proof: joined(&proofs.concat())?,
        })
    }
}

impl Practice<'_> {
    fn run(&self, random: &mut Rng) -> Result<Vec<Certificate>, SolveError> {
        let mut proofs = Vec::new();
        while Instant::now() < self.end {
            proofs.extend(self.series(random)?.certificate());
        }
        Ok(proofs)
    }

    /// Its steering is varied a little, so that it finds other ways than the last.
    fn solver(&self, random: &mut Rng) -> Result<Solver, SolveError> {
        let mut estimates = self.fitting.estimates.clone();
        let steps = std::iter::repeat_with(|| 2.0 * random.f64() - 1.0);
        let steering = &mut estimates.tuning.steering;
        *steering = steering.moved(self.fitting.play, steps);

        let mut solver = self.fitting.solver(estimates, Some(self.small));
        if let Some(known) = &self.known {
            let percent = random.usize(self.fitting.kept.clone()).min(100);
            let kept = known.lines().take(known.len() * percent / 100);
            solver.learn_table(&known.with_lines(kept))?;
        }
        Ok(solver)
    }

    fn exercise(&self, random: &mut Rng) -> Position {
        let known = random.choice(&self.repertoire).cloned();
        known.unwrap_or_else(|| self.fitting.exercise(random))
    }

    fn series(&self, random: &mut Rng) -> Result<JointProof, SolveError> {
        let exercises = (0..self.fitting.series).map(|_| self.exercise(random));
        let mut positions = Vec::from_iter(exercises);
        positions.sort_by_key(Position::lives);
        let (mut solver, mut proof) = (self.solver(random)?, JointProof::default());
        for position in positions.iter().take_while(|_| Instant::now() < self.end) {
            self.learn_from(&mut solver, position, &mut proof, random.fork())?;
        }
        Ok(proof)
    }

    fn learn_from(
        &self,
        solver: &mut Solver,
        position: &Position,
        proof: &mut JointProof,
        random: Rng,
    ) -> Result<(), SolveError> {
        with_search!(solver.engine(self.small)?, search => {
            search.workers[0].witness = Some(Witness::new(random));
        });
        let before = solver.progress().expansions;
        solver.set_deadline(Some(Instant::now() + self.fitting.patience));
        let is_proved = match solver.solve_into(proof, position, Goal::Winner) {
            Ok(()) => true,
            Err(SolveError::OutOfTime) => false,
            Err(error) => return Err(error),
        };

        let mut lessons = self.lessons.lock().expect("no thread has panicked");
        with_search!(solver.engine(self.small)?, search => {
            let witness = search.workers[0].witness.take().expect("it was set");
            lessons.add_search(search, self.fitting.play, witness, is_proved);
        });
        let end = if is_proved { "solved" } else { "given up" };
        let (expansions, all) = (solver.progress().expansions - before, lessons.len());
        eprintln!("{position}: {end} after {expansions} expansions; {all} lessons so far");
        Ok(())
    }
}
