//! Checking another program's database, and cutting certificates out of it.

mod run;

use super::{Audit, Listener, Problem, Report, Resources, delivery};
use crate::checker::limits::Steps;
use crate::checker::{GameName, Play};
use crate::notation::goal::Goal;
use crate::position::Position;
use crate::published::database::{self, Records};
use crate::published::input::Text;
use crate::table::output::Output;
use run::Importing;
use std::path::PathBuf;
use std::time::Duration;

/// Has the checker judge a database of GLOP or SPOTS, or cuts certificates out of it.
///
/// ```
/// use sprouts_proof::jobs::{Import, Resources, Status};
///
/// let folder = tempfile::tempdir()?;
/// let file = folder.path().join("table.spr");
/// std::fs::write(&file, "[Positions+Nimber]\n22 1\n222 1\n")?;
///
/// let mut job = Import::new(file);
/// job.complete = true;
/// let mut reports = Vec::new();
/// job.run(&Resources::default(), &mut reports)?;
///
/// // The second row is false.
/// let row = reports.remove(0)?;
/// assert_eq!((row.status, row.input_line()), (Status::Refuted, Some(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The database, plain or gzipped; `-` is standard input.
    pub file: PathBuf,
    /// The positions of Sprouts to cut a certificate out for. If none, the whole table is judged.
    pub positions: Vec<Position>,
    /// The winner, unless changed.
    pub goal: Goal,
    /// The certificate to write, or a folder for the usual names; the current folder if `None`.
    pub output: Option<PathBuf>,
    /// Whether existing files are replaced.
    pub replace: bool,
    /// Whether the solver fills the gaps of the table, or refutes its rows.
    pub complete: bool,
    /// When to give up searching.
    pub time_limit: Option<Duration>,
    /// The most rows that do not hold to be reported at a time; all unless changed.
    pub most_listed: usize,
}

impl Import {
    /// The job of judging every row of this database.
    pub fn new(file: impl Into<PathBuf>) -> Import {
        Import {
            file: file.into(),
            positions: Vec::new(),
            goal: Goal::Winner,
            output: None,
            replace: false,
            complete: false,
            time_limit: None,
            most_listed: usize::MAX,
        }
    }

    /// Gives a report for each row that fails, and then one for the table or for each position.
    ///
    /// A list of losing positions holds claims and no proof. For that it returns their audit, to be
    /// run.
    pub fn run(
        &self,
        resources: &Resources,
        listener: &mut dyn Listener<Report>,
    ) -> Result<Option<Audit>, Problem> {
        if let Some(other) = self
            .positions
            .iter()
            .find(|position| position.game() != GameName::Sprouts)
        {
            return Err(Problem::at(
                &self.file,
                format!("a database holds no proof of {}", other.game()),
            ));
        }
        let paths = delivery::paths(
            self.output.as_deref(),
            Play::Normal,
            &self.positions,
            self.goal,
        )?;
        let outputs = paths.iter().map(|path| Output::new(path, self.replace));
        let outputs = outputs.collect::<Result<Vec<_>, _>>()?;

        let budget = resources.budget.map(Steps::new);
        let read = |text: Text| database::read(text, &self.file, budget.as_ref());
        let database = match resources.reading(&self.file, read)? {
            Records::Nimbers(database) => database,
            Records::Claims(claims) if self.positions.is_empty() => {
                let mut audit = Audit::new(claims);
                audit.time_limit = self.time_limit.unwrap_or(audit.time_limit);
                return Ok(Some(audit));
            }
            Records::Claims(_) => {
                let cause = "a list of losing positions holds no proof to cut out; import it alone to audit it";
                return Err(Problem::at(&self.file, cause));
            }
        };

        let mut run = Importing::new(self, resources, listener, database);
        if self.positions.is_empty() {
            run.whole_table()?;
        }
        for (position, output) in self.positions.iter().zip(&outputs) {
            if !run.listener.wants_more() {
                break;
            }
            run.one_claim(position, output)?;
        }
        Ok(None)
    }
}
