//! `sprouts import`

use super::searching::{self, Resources, ShownSolver};
use super::{audit, delivery, progress};
use crate::certificate::Certificate;
use crate::certificate::output::Output;
use crate::checker::limits::Steps;
use crate::checker::{Claim, Failure, GameName, Lives, Nimber, Outcome, Place, Play, Verified};
use crate::position::Position;
use crate::position::setup::Setup;
use crate::position::spot_list::SpotList;
use crate::published::database::{self, Contents, Database};
use crate::published::examine::{Flaw, nimber_of};
use crate::published::input;
use crate::solver::{Goal, Settings};
use crate::verdict::faults::shortened;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::{Report, Reporter, Status};
use serde_json::json;
use std::path::PathBuf;
use std::time::Duration;

/// In words, only so many failing rows are listed. JSON lists all.
const MOST_LISTED: usize = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// A database of GLOP or SPOTS, plain or gzipped; - for standard input
    file: PathBuf,
    /// Cut out a certificate for each of these numbers of spots, as in 1..20,23
    #[arg(long, value_name = "LIST", group = "claims")]
    spots: Option<SpotList>,
    /// Cut out a certificate for this position
    #[arg(long, group = "claims")]
    position: Option<String>,
    /// Certify the nimber, not only the winner
    #[arg(long, requires = "claims")]
    nimber: bool,
    /// The certificate to write, or a folder for the usual names
    #[arg(short, long, value_name = "PATH", requires = "claims")]
    output: Option<PathBuf>,
    /// Replace existing files
    #[arg(long)]
    force: bool,
    /// Have the solver fill the gaps of the table, or refute its rows
    #[arg(long)]
    complete: bool,
    /// Give up searching after this time [default: none; 10s a claim for a list of losing positions]
    #[arg(long, value_name = "TIME", value_parser = searching::duration)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    resources: Resources,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

struct Import<'a> {
    arguments: &'a Arguments,
    database: Database,
    solver: ShownSolver,
    reporter: Reporter,
    refuted: usize,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let positions =
        Setup::default().positions(arguments.spots.as_slice(), arguments.position.as_deref()).map_err(Problem::new)?;
    let goal = if arguments.nimber { Goal::Nimber } else { Goal::Winner };
    let paths = delivery::paths(arguments.output.as_deref(), Play::Normal, &positions, goal)?;
    let outputs = paths.iter().map(|path| Output::new(path, arguments.force)).collect::<Result<Vec<_>, _>>()?;
    let budget = arguments.resources.effort.budget.map(Steps::new);
    let database = match database::read(input::open(&arguments.file)?, &arguments.file, budget.as_ref())? {
        Contents::Nimbers(database) => database,
        Contents::Claims(claims) if positions.is_empty() => {
            return audit::of_list(claims, arguments.time_limit, arguments.resources, arguments.json);
        }
        Contents::Claims(_) => {
            return Err(Problem::at(
                &arguments.file,
                "a list of losing positions holds no proof to cut out; import it alone to audit it",
            ));
        }
    };
    let settings =
        Settings { deadline: searching::deadline(arguments.time_limit), ..arguments.resources.settings(None) };
    let (solver, reporter) = (ShownSolver::new(Play::Normal, settings), Reporter::new(arguments.json));
    let mut import = Import { arguments, database, solver, reporter, refuted: 0 };
    if positions.is_empty() {
        import.whole_table()?;
    }
    for (position, output) in positions.iter().zip(&outputs) {
        if !import.reporter.nobody_listens() {
            import.one_claim(position, goal, output)?;
        }
    }
    Ok(import.reporter.exit())
}

impl Import<'_> {
    fn problem(&self, failure: &Failure) -> Problem {
        let exit = if failure.fault.rejects() { Exit::Rejected } else { Exit::Undecided };
        Problem { exit, ..Problem::at(&self.arguments.file, failure) }
    }

    fn summary(&self, status: Status) -> Report {
        let more = vec![("game", json!(GameName::Sprouts)), ("play", json!(Play::Normal))];
        Report { file: Some(self.arguments.file.clone()), more, ..Report::new(status) }
    }

    fn whole_table(&mut self) -> Result<(), Problem> {
        let rows = self.database.lines.len();
        let flaws = self.settle(|_| Ok(None))?;
        let added = self.database.lines.len() - rows;
        let (status, words) = match (self.list(&flaws), self.refuted, added) {
            (Status::Verified, 0, 0) => (Status::Verified, "every row holds".into()),
            (Status::Verified, 0, _) => {
                (Status::Verified, format!("every row is true, and the solver added {added} to prove it"))
            }
            (Status::Verified, refuted, _) => {
                (Status::Refuted, format!("false rows: {refuted}; all the others are true"))
            }
            (status, ..) => (
                status,
                format!(
                    "rows that do not hold: {}; begin with the first, as one wrong row fails those above it",
                    flaws.len()
                ),
            ),
        };
        self.reporter.print(
            &Report { rows: Some(rows), bytes: Some(self.database.bytes), ..self.summary(status) }.because(words),
        );
        Ok(())
    }

    fn one_claim(&mut self, position: &Position, goal: Goal, output: &Output) -> Result<(), Problem> {
        let (text, settings) = (position.to_string(), self.arguments.resources.effort.settings());
        let extract = |database: &Database| {
            database.extract(&text, goal, &database.steps(&settings)).map_err(|fault| fault.at(Place::File))
        };
        let flaws = self.settle(|database| Ok(Some(extract(database)?.rows)))?;
        let found = extract(&self.database).map_err(|failure| self.problem(&failure))?;
        let certificate = match (self.list(&flaws), found.result) {
            (Status::Verified, Some(result)) => {
                let rows = found.rows.iter().map(|&row| self.database.listed.rows[row].clone());
                Certificate::from_nimbers(position.claim(Play::Normal, result), rows)
            }
            (Status::Verified, None) if self.arguments.complete => self.solver.solve(position, goal)?,
            (status, _) => {
                let (status, cause) = match status {
                    Status::Verified => (Status::Undecided, "the table does not give the result".into()),
                    _ => (status, format!("{} of the rows that it needs do not hold", flaws.len())),
                };
                let report =
                    super::solve::unsolved(Play::Normal, position, cause + "; --complete has the solver fill gaps");
                self.reporter.print(&Report { status, file: Some(self.arguments.file.clone()), ..report });
                return Ok(());
            }
        };
        let report =
            delivery::checked(&certificate, output, self.arguments.resources.effort, &mut delivery::to_file(output))?;
        self.reporter.print(&report);
        Ok(())
    }

    /// The flaws among the rows that `choose` picks, or among all. With `--complete` they are
    /// mended, from the smallest up.
    fn settle(
        &mut self,
        choose: impl Fn(&Database) -> Result<Option<Vec<usize>>, Failure>,
    ) -> Result<Vec<Flaw>, Problem> {
        let mut taught = Lives(0);
        loop {
            let chosen = choose(&self.database).map_err(|failure| self.problem(&failure))?;
            let examined = progress::with_bar(self.arguments.resources.effort.settings(), |settings| {
                self.database.examine(chosen.as_deref(), settings)
            });
            let flaws = examined.map_err(|failure| self.problem(&failure))?;
            let Some(lives) = flaws
                .first()
                .filter(|first| self.arguments.complete && first.failure.fault.rejects())
                .map(|first| first.lives)
            else {
                return Ok(flaws);
            };
            // Every smaller row holds, and so is true.
            let claim =
                Claim { game: GameName::Sprouts, play: Play::Normal, position: "!".into(), result: Outcome::Second };
            self.solver
                .solver
                .learn(Certificate::from_nimbers(claim, self.database.rows_within(chosen.as_deref(), taught..lives)))?;
            taught = taught.max(lives);
            for flaw in flaws.iter().take_while(|flaw| flaw.lives == lives && flaw.failure.fault.rejects()) {
                self.mend(flaw.row)?;
            }
        }
    }

    fn mend(&mut self, row: usize) -> Result<(), Problem> {
        let position = self.database.listed.rows[row].0.parse().map_err(Problem::new)?;
        let proof = self.solver.solve(&position, Goal::Nimber).map_err(|error| {
            let place = Problem::on_line(
                &self.arguments.file,
                self.database.lines[row],
                format_args!("the row stays unsupported: {error}"),
            );
            Problem { exit: self.reporter.exit().max(Exit::Undecided), ..place }
        })?;
        let absorbed = self.database.absorb(&proof, &self.arguments.resources.effort.settings());
        let (verified, mut refuted) = absorbed.map_err(|failure| self.problem(&failure))?;
        // The row may be the second one for its land.
        refuted
            .extend(nimber_of(&verified).and_then(|nimber| self.database.correct(row, nimber)).map(|old| (row, old)));
        refuted.into_iter().for_each(|(row, old)| self.print_false(row, old, &verified));
        Ok(())
    }

    fn print_row(&mut self, row: usize, nimber: Nimber, kind: &'static str, mut report: Report) {
        let (land, line) = (&self.database.listed.rows[row].0, self.database.lines[row]);
        let words = format!(
            "{kind}: line {line}, {} {}: {}",
            shortened(land),
            nimber.0,
            report.reason.as_deref().unwrap_or_default()
        );
        report.more.extend([
            ("position", json!(land)),
            ("nimber", json!(nimber)),
            ("line", json!(line)),
            ("row", json!(kind)),
        ]);
        self.reporter.print_as(&report, words);
    }

    fn print_false(&mut self, row: usize, old: Nimber, proof: &Verified) {
        self.refuted += 1;
        let reason =
            format!("its nimber is {}, by a proof that the checker has verified", self.database.listed.rows[row].1.0);
        self.print_row(
            row,
            old,
            "false",
            Report { digest: Some(proof.digest()), ..self.summary(Status::Refuted) }.because(reason),
        );
    }

    /// Prints the flaws, and says what they make of the table.
    fn list(&mut self, flaws: &[Flaw]) -> Status {
        let status = |flaw: &Flaw| {
            if flaw.failure.fault.rejects() { Status::Rejected } else { Status::Undecided }
        };
        for flaw in flaws.iter().take(if self.arguments.json { usize::MAX } else { MOST_LISTED }) {
            let kind = if flaw.failure.fault.rejects() { "unsupported" } else { "undecided" };
            let mut report = self.summary(status(flaw)).because(flaw.failure.cause());
            report.more.push(("rule", flaw.failure.fault.rule().into()));
            self.print_row(flaw.row, self.database.listed.rows[flaw.row].1, kind, report);
        }
        flaws.iter().map(status).max_by_key(|status| status.exit()).unwrap_or(Status::Verified)
    }
}
