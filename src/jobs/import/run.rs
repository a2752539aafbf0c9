//! An import while it runs: examining rows, mending them, and reporting on them.

use super::Import;
use crate::checker::{Failure, Fault, GameName, Lives, Nimber, Outcome, Play};
use crate::jobs::prover::{Checked, Prover, unsolved};
use crate::jobs::resources::deadline;
use crate::jobs::{Event, Listener, Problem, Report, Resources, Status, delivery};
use crate::notation::goal::Goal;
use crate::notation::quoting::shortened;
use crate::position::Position;
use crate::published::database::Database;
use crate::published::examine::Flaw;
use crate::published::extract::Extract;
use crate::search::Settings;
use crate::table::Certificate;
use crate::table::output::Output;
use crate::verdict::problem::Exit;
use crate::verdict::reason::{Advice, Reason};

pub struct Importing<'a> {
    job: &'a Import,
    resources: &'a Resources,
    pub listener: &'a mut dyn Listener<Report>,
    database: Database,
    prover: Prover<'a>,
    /// How many rows were shown to be false.
    refuted: usize,
    /// The exit of the reports so far, which a later problem must not hide.
    worst: Exit,
}

impl<'a> Importing<'a> {
    pub fn new(
        job: &'a Import,
        resources: &'a Resources,
        listener: &'a mut dyn Listener<Report>,
        database: Database,
    ) -> Importing<'a> {
        let settings = Settings {
            deadline: deadline(job.time_limit),
            ..resources.search_settings(None)
        };
        let prover = Prover::new(Play::Normal, settings, resources);
        Importing {
            job,
            resources,
            listener,
            database,
            prover,
            refuted: 0,
            worst: Exit::Success,
        }
    }

    pub fn whole_table(&mut self) -> Result<(), Problem> {
        let rows = self.database.lines.len();
        let flaws = self.settle(None)?;
        let added = self.database.lines.len() - rows;
        let mut status = self.list(&flaws);
        let words = if status != Status::Verified {
            format!(
                "rows that do not hold: {}; begin with the first, as one wrong row fails those above it",
                flaws.len()
            )
        } else if self.refuted > 0 {
            status = Status::Refuted;
            format!("false rows: {}; all the others are true", self.refuted)
        } else if added > 0 {
            format!("every row is true, and the solver added {added} to prove it")
        } else {
            "every row holds".into()
        };
        self.tell(Report {
            rows: Some(rows),
            bytes: Some(self.database.bytes),
            ..self.summary(status).because(words)
        });
        Ok(())
    }

    pub fn one_claim(&mut self, position: &Position, output: &Output) -> Result<(), Problem> {
        let flaws = self.settle(Some(position))?;
        let found = self.extract(position)?;
        let certificate = match (self.list(&flaws), found.result) {
            (Status::Verified, Some(result)) => {
                let table = self.database.table_of(&found.rows);
                Certificate::new(position.claim(Play::Normal, result), &table)
            }
            (Status::Verified, None) if self.job.complete => {
                self.prover.search(position, self.job.goal)?
            }
            (Status::Verified, None) => {
                self.tell_unproved(
                    position,
                    Status::Undecided,
                    "the table does not give the result",
                );
                return Ok(());
            }
            (status, _) => {
                let cause = format!("{} of the rows that it needs do not hold", flaws.len());
                self.tell_unproved(position, status, &cause);
                return Ok(());
            }
        };
        for report in delivery::to_file(&certificate, output, self.resources)? {
            self.tell(report);
        }
        Ok(())
    }

    fn extract(&self, position: &Position) -> Result<Extract, Problem> {
        let steps = self.database.steps(&self.resources.check_settings());
        self.resources.tell(Event::Cutting);
        let extract = self
            .database
            .extract(&position.to_string(), self.job.goal, &steps);
        self.resources.tell(Event::CutEnded);
        extract.map_err(|fault| self.problem(&fault.in_file()))
    }

    /// The flaws among the rows that a position needs, or among all. If the job is to complete the
    /// table, they are mended, from the smallest up.
    fn settle(&mut self, position: Option<&Position>) -> Result<Vec<Flaw>, Problem> {
        let mut taught = Lives(0);
        loop {
            let extract = position
                .map(|position| self.extract(position))
                .transpose()?;
            let chosen = extract.as_ref().map(|extract| &extract.rows[..]);
            let examined = self
                .resources
                .checking(|settings| self.database.examine(chosen, &settings));
            let flaws = examined.map_err(|failure| self.problem(&failure))?;

            let can_mend = |flaw: &Flaw| flaw.failure.fault.rejects();
            let lives = match flaws.first() {
                Some(first) if self.job.complete && can_mend(first) => first.lives,
                _ => return Ok(flaws),
            };
            // Every smaller row holds, and so is true.
            let smaller = self.database.rows_within(chosen, taught..lives);
            let no_claim = Position::spots(0).expect("no spots are few enough");
            let no_claim = no_claim.claim(Play::Normal, Outcome::Second);
            self.prover
                .solver
                .learn(Certificate::new(no_claim, &smaller))?;
            taught = taught.max(lives);
            for flaw in flaws
                .iter()
                .take_while(|flaw| flaw.lives == lives && can_mend(flaw))
            {
                self.mend(flaw.row)?;
            }
        }
    }

    /// Proves the nimber of a row's land, and takes the proof into the database.
    fn mend(&mut self, row: usize) -> Result<(), Problem> {
        let position = self.database.listed.rows.position(row).parse::<Position>();
        let position = position.map_err(|error| Problem::new(error.to_string()))?;
        let found = self
            .prover
            .search(&position, Goal::Nimber)
            .map_err(|error| {
                let cause = Reason::from(&error).behind("the row stays unsupported: ");
                let problem = Problem::on_line(&self.job.file, self.database.lines[row], cause);
                problem.ending(self.worst.max(Exit::Undecided))
            })?;
        // The user's budget is for the database, not for the many small proofs that mend it.
        let unlimited = Resources {
            budget: None,
            watcher: None,
            ..self.resources.clone()
        };
        let verdict = Checked::new(&found.to_bytes(), &unlimited).verdict;
        let proof = verdict.map_err(|failure| self.problem(&failure))?;

        let absorbed = self.database.absorb(&proof).map_err(Fault::in_file);
        let mut refuted = absorbed.map_err(|failure| self.problem(&failure))?;
        // The row may be the second one for its land.
        if let Outcome::Nimber(nimber) = proof.claim().result {
            refuted.extend(self.database.correct(row, nimber).map(|old| (row, old)));
        }
        for (row, old) in refuted {
            let Nimber(nimber) = self.database.listed.nimber(row);
            let reason =
                format!("its nimber is {nimber}, by a proof that the checker has verified");
            let mut report = self.summary(Status::Refuted).because(reason);
            report.digest = Some(proof.digest());
            self.tell_row(row, old, "false", report);
            self.refuted += 1;
        }
        Ok(())
    }

    /// Reports the flaws, and says what they make of the table.
    fn list(&mut self, flaws: &[Flaw]) -> Status {
        for Flaw { row, failure, .. } in flaws.iter().take(self.job.most_listed) {
            let kind = if failure.fault.rejects() {
                "unsupported"
            } else {
                "undecided"
            };
            let report = self.summary(Status::of_fault(&failure.fault));
            let report = report
                .because(failure.cause())
                .with("rule", failure.fault.rule());
            self.tell_row(*row, self.database.listed.nimber(*row), kind, report);
        }
        let statuses = flaws
            .iter()
            .map(|flaw| Status::of_fault(&flaw.failure.fault));
        statuses
            .max_by_key(|status| status.exit())
            .unwrap_or(Status::Verified)
    }

    fn problem(&self, failure: &Failure) -> Problem {
        Problem::at(&self.job.file, failure).ending(Status::of_fault(&failure.fault).exit())
    }

    fn summary(&self, status: Status) -> Report {
        let report = Report::new(status).in_file(&self.job.file);
        report
            .with("game", GameName::Sprouts)
            .with("play", Play::Normal)
    }

    fn tell(&mut self, report: Report) {
        self.worst = self.worst.max(report.status.exit());
        self.listener.hear(Ok(report));
    }

    fn tell_unproved(&mut self, position: &Position, status: Status, cause: &str) {
        let report = unsolved(
            Play::Normal,
            position,
            Reason::advised(cause, Advice::Complete),
        );
        self.tell(Report { status, ..report }.in_file(&self.job.file));
    }

    fn tell_row(&mut self, row: usize, nimber: Nimber, kind: &'static str, mut report: Report) {
        let land = self.database.listed.rows.position(row);
        let line = self.database.lines[row];
        let place = format!("{kind}: line {line}, {} {}: ", shortened(land), nimber.0);
        report.words = Some(report.reason.clone().unwrap_or_default().behind(place));
        let report = report
            .with("position", land)
            .with("nimber", nimber)
            .with("line", line)
            .with("row", kind);
        self.tell(report);
    }
}
