//! Solving a family of positions in one search.

use super::{Problem, Report, Resources, Solve};
use crate::checker::{GameName, Play};
use crate::notation::family::{Family, FamilyError};
use crate::notation::goal::Goal;
use crate::notation::quoting::shortened;
use crate::position::Position;
use crate::position::setup::Setup;
use crate::published::grid::{Cell, Grid};
use crate::verdict::reason::{Advice, Reason};
use std::collections::{HashMap, HashSet};

/// Solves each position of a family, from small to large, and verifies one bundle of them all.
///
/// ```
/// use sprouts_proof::checker::{GameName, Play};
/// use sprouts_proof::jobs::{GridFormat, Resources, Tabulate};
///
/// let ranges = vec![('n', vec![0, 1, 2]), ('m', vec![0, 1])];
/// let job = Tabulate::new(GameName::Sprouts, "0*n.AB|0*m.AB", ranges, Play::Normal)?;
/// let grid = job.run(&Resources::default())?;
///
/// assert_eq!(grid.cells()[2].position.to_string(), "0.AB|AB");
/// assert!(grid.write(GridFormat::Text).ends_with("  1  2  0\n  2  2  0\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tabulate {
    /// The search, with its limits and its checkpoint. Its goal is the nimber unless changed, and
    /// the bundle is kept only if it has an output or an archive. The family sets its positions.
    pub search: Solve,
    family: Family,
    /// The position of each cell.
    positions: Vec<Position>,
}

impl Tabulate {
    /// The job for a template in which each of one or two letters stands for a count, with the
    /// values of each. It may have up to 10,000 cells.
    pub fn new(
        game: GameName,
        template: &str,
        ranges: Vec<(char, Vec<u32>)>,
        play: Play,
    ) -> Result<Tabulate, Problem> {
        let game = Some(game);
        let setup = Setup {
            game,
            ..Setup::default()
        };
        Tabulate::with_setup(&setup, template, ranges, play)
    }

    pub(crate) fn with_setup(
        setup: &Setup,
        template: &str,
        ranges: Vec<(char, Vec<u32>)>,
        play: Play,
    ) -> Result<Tabulate, Problem> {
        let game = setup.variant().map_err(Problem::new)?.game;
        let family = Family::new(game, template, ranges).map_err(|error| {
            let advice = matches!(error, FamilyError::NoRange(_)).then_some(Advice::Ranges);
            let place = format!("template {:?}: ", shortened(template));
            Problem::new(Reason::advised(error, advice).behind(place))
        })?;
        let mut positions = Vec::new();
        for cell in family.cells() {
            let position = setup.read(&family.text(&cell));
            let in_cell = |cause| Problem::new(format!("{}: {cause}", family.name(&cell)));
            positions.push(position.map_err(in_cell)?);
        }
        let search = Solve {
            goal: Goal::Nimber,
            ..Solve::new(Vec::new(), play)
        };
        Ok(Tabulate {
            search,
            family,
            positions,
        })
    }

    /// Does the job. A cell that is not settled within the limits says so in its report.
    pub fn run(&self, resources: &Resources) -> Result<Grid, Problem> {
        let job = Solve {
            positions: self.small_to_large(),
            bundle: true,
            verify: true,
            needs_no_file: true,
            ..self.search.clone()
        };
        let mut heard = Vec::new();
        job.run(resources, &mut heard)?;
        let mut heard = heard.into_iter();
        let mut reports = HashMap::<String, Report>::new();
        for (position, report) in job.positions.iter().zip(&mut heard) {
            reports.insert(position.to_string(), report?);
        }

        let cell = |(values, position): (Vec<u32>, &Position)| Cell {
            values,
            position: position.clone(),
            report: reports[&position.to_string()].clone(),
        };
        Ok(Grid {
            family: self.family.clone(),
            play: job.play,
            goal: job.goal,
            cells: self
                .family
                .cells()
                .into_iter()
                .zip(&self.positions)
                .map(cell)
                .collect(),
            unsaved: heard.find_map(Result::err),
        })
    }

    /// Each position once. The rows of the small ones answer most moves of the large.
    fn small_to_large(&self) -> Vec<Position> {
        let mut seen = HashSet::new();
        let mut positions = self.positions.clone();
        positions.retain(|position| seen.insert(position.to_string()));
        positions.sort_by_key(Position::lives);
        positions
    }
}
