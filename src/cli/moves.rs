//! `sprouts moves`

use super::searching::{self, Resources, ShownSolver};
use super::{open_verified, progress};
use crate::checker::{Fault, Outcome, Play};
use crate::explain::book::Book;
use crate::explain::lengths::{self, Lengths};
use crate::explain::situation::{Mover, Situation};
use crate::explain::words;
use crate::position::Position;
use crate::position::setup::Setup;
use crate::position::spot_list;
use crate::solver::{Goal, small_size};
use crate::verdict::claims::subject;
use crate::verdict::problem::{Exit, Problem};
use crate::verdict::report::{Report, Reporter, Status};
use serde_json::json;
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(clap::Args)]
pub struct Arguments {
    /// A number of spots
    #[arg(required_unless_present_any = ["position", "arms"], value_parser = spot_list::spots)]
    spots: Option<u32>,
    /// This position instead
    #[arg(long, conflicts_with = "spots")]
    position: Option<String>,
    #[command(flatten)]
    setup: Setup,
    /// Misère play: the player who cannot move wins
    #[arg(long)]
    misere: bool,
    /// Read the winners from these certificates where they tell
    #[arg(long = "use", value_name = "CERTIFICATE", num_args = 1..)]
    known: Vec<PathBuf>,
    /// The time to search, shared among the moves; 0 for no search
    #[arg(long, value_name = "TIME", value_parser = searching::duration, default_value = "10s")]
    time_limit: Duration,
    #[command(flatten)]
    resources: Resources,
    /// Print one JSON object for the position, and one for each move
    #[arg(long)]
    json: bool,
}

/// Finds winners, always from a table that the checker has verified.
struct Judge<'a> {
    arguments: &'a Arguments,
    play: Play,
    books: Vec<Book<'a>>,
    solver: ShownSolver,
    time_left: Duration,
}

impl Judge<'_> {
    /// The search gets one of `shares` equal parts of the time left.
    fn report(&mut self, position: &Position, shares: usize) -> Result<Report, Problem> {
        for book in &mut self.books {
            if let Some(result) = book.winner(&Situation::of(position))? {
                return Ok(Report {
                    claim: Some(position.claim(self.play, result)),
                    digest: Some(book.certificate.digest()),
                    ..Report::new(Status::Verified)
                });
            }
        }
        let start = Instant::now();
        self.solver.solver.set_deadline(Some(start + self.time_left / shares as u32));
        let solved = self.solver.solve(position, Goal::Winner);
        self.time_left = self.time_left.saturating_sub(start.elapsed());
        Ok(match solved.map(|certificate| certificate.to_bytes()) {
            Ok(bytes) => {
                Report::of_check(&progress::check(&bytes, self.arguments.resources.effort.for_own_proof()), &bytes)
            }
            Err(error) => super::solve::unsolved(self.play, position, error),
        })
    }
}

fn winner(report: &Report) -> Option<Outcome> {
    report.claim.as_ref().map(|claim| claim.result.winner())
}

pub fn run(arguments: &Arguments) -> Result<Exit, Problem> {
    let position = match &arguments.position {
        Some(text) => arguments.setup.read(text),
        None => arguments.setup.start(arguments.spots),
    };
    let position = position.map_err(Problem::new)?;
    let (game, variant) = (position.game(), position.variant());
    let play = if arguments.misere { Play::Misere } else { Play::Normal };
    let mut certificates = Vec::new();
    for path in &arguments.known {
        let certificate = open_verified(path, arguments.resources.effort)?;
        let claim = certificate.claim();
        if claim.play != play {
            return Err(Problem::at(path, format_args!("this is not a certificate of {play} play")));
        // Moves lower the genus, so a proof also holds positions of the simpler surfaces.
        } else if claim.game != game || claim.genus() < variant.genus {
            return Err(Problem::at(
                path,
                format_args!("this is a certificate of {}, not of {variant}", claim.variant()),
            ));
        }
        certificates.push(certificate);
    }
    let books = certificates.iter().map(Book::new).collect::<Result<_, _>>()?;
    let solver = ShownSolver::new(play, arguments.resources.settings(Some(small_size(&position))));
    let mut judge = Judge { arguments, play, books, solver, time_left: arguments.time_limit };
    let start = Situation::of(&position);
    let steps = Mover::new(game, 0).steps(&start).map_err(Fault::from)?;

    let (mut reporter, mut report) = (Reporter::new(arguments.json), judge.report(&position, 2)?);
    let Lengths { shortest, longest, exact } = lengths::of(&position.lands());
    let lands: Vec<_> = start.lands().map(|land| (land.to_string(), land.lives)).collect();
    report.more.extend([
        ("lands", json!(lands)),
        ("shortest", shortest.into()),
        ("longest", longest.into()),
        ("exact", exact.into()),
    ]);
    let lands: String = lands
        .iter()
        .map(|(land, lives)| format!("land     {land}, {}\n", words::of_size(game, (*lives).into())))
        .collect();
    let range = if exact {
        format!("{shortest} moves at the shortest, {longest} at the longest")
    } else {
        format!("at least {shortest} and at most {longest} moves")
    };
    let verdict = winner(&report)
        .map_or("undecided", |result| if result == Outcome::First { "the player to move" } else { "the other player" });
    let moves = if steps.is_empty() { "none" } else { "for the player who makes them" };
    reporter.print_as(
        &report,
        format!(
            "{}\n{lands}length   {range}\nwinner   {verdict}\nmoves    {moves}",
            subject(game, play, &position.to_string())
        ),
    );
    for (done, step) in steps.iter().enumerate() {
        if reporter.nobody_listens() {
            break;
        }
        let mut report =
            judge.report(&Position::of_game(game, &step.after.text()).map_err(Problem::new)?, steps.len() - done)?;
        let wins = winner(&report).map(|result| result == Outcome::Second);
        report.more.extend([("move", step.words().into()), ("wins", wins.into())]);
        let verdict = wins.map_or("undecided", |wins| if wins { "wins" } else { "loses" });
        reporter.print_as(&report, format!("  {verdict:9}  {}: {}", step.words(), step.after.text()));
    }
    Ok(reporter.exit())
}
