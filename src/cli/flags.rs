//! The flags that several commands share, and how their values are read.

use super::{progress, signals};
use crate::archive::Archive;
use crate::checker::{GameName, Play, Surface};
use crate::jobs::{FormalChecker, Resources};
use crate::notation::goal::Goal;
use crate::notation::spot_list::{self, ListError, SpotList};
use crate::notation::variant::game_named;
use crate::position::Position;
use crate::position::setup::{self, Arms, Setup};
use crate::verdict::problem::Problem;
use crate::verdict::program::Effort;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const USUAL_ARCHIVE: &str = "certificates";

#[derive(clap::Args)]
pub struct GameFlags {
    /// sprouts, or brussels for Brussels Sprouts, in which a number counts crosses [default:
    /// sprouts]
    #[arg(long, value_parser = game_named)]
    game: Option<GameName>,
    /// In Brussels Sprouts, the arms of each cross, as in 3,4, or one number for all [default: 4]
    #[arg(long, value_name = "LIST", value_parser = setup::arms, allow_hyphen_values = true)]
    arms: Option<Arms>,
    #[command(flatten)]
    surface: SurfaceFlags,
}

/// The two ways to name a surface.
#[derive(clap::Args)]
pub struct SurfaceFlags {
    /// The surface: plane, torus, double-torus, projective-plane, klein-bottle, N-handles or
    /// N-crosscaps
    #[arg(long, value_name = "NAME", value_parser = setup::surface, conflicts_with = "genus")]
    surface: Option<Surface>,
    /// The surface by its handles, or minus its crosscaps: 0 is the plane, 1 the torus, -1 the
    /// projective plane
    #[arg(long, value_parser = setup::genus, allow_negative_numbers = true)]
    genus: Option<Surface>,
}

impl SurfaceFlags {
    pub fn named(&self) -> Option<Surface> {
        self.surface.or(self.genus)
    }
}

impl GameFlags {
    pub fn setup(&self) -> Setup {
        Setup {
            game: self.game,
            arms: self.arms.clone(),
            surface: self.surface.named(),
        }
    }
}

/// One position, and the kind of play.
#[derive(clap::Args)]
pub struct OneGameFlags {
    /// A number of spots
    #[arg(required_unless_present_any = ["position", "arms"], value_parser = spots)]
    spots: Option<u32>,
    /// This position instead
    #[arg(long, conflicts_with = "spots")]
    position: Option<String>,
    #[command(flatten)]
    game: GameFlags,
    /// Misère play: the player who cannot move wins
    #[arg(long)]
    misere: bool,
}

impl OneGameFlags {
    pub fn position(&self) -> Result<Position, Problem> {
        let position = match &self.position {
            Some(text) => self.game.setup().read(text),
            None => self.game.setup().start(self.spots),
        };
        position.map_err(Problem::new)
    }

    pub fn play(&self) -> Play {
        play(self.misere)
    }
}

#[derive(clap::Args, Clone, Copy)]
pub struct SearchFlags {
    #[command(flatten)]
    effort: Effort,
    /// Memory that the search may take, as in 500M or 8G [default: 4G]
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    memory: Option<usize>,
}

impl SearchFlags {
    pub fn resources(self) -> Resources {
        self.resources_with(progress::Display::default())
    }

    pub fn resources_with(self, display: progress::Display) -> Resources {
        Resources {
            threads: self.effort.threads,
            budget: self.effort.budget,
            memory: self.memory,
            stop: signals::STOP.clone(),
            watcher: Some(std::sync::Arc::new(move |event| display.show(event))),
        }
    }
}

#[derive(clap::Args)]
pub struct ArchiveFlags {
    /// Cut proofs out of the rows in this folder before searching [default: certificates, if that
    /// is an archive]
    #[arg(long, value_name = "DIR")]
    archive: Vec<PathBuf>,
}

impl ArchiveFlags {
    pub fn folders(&self) -> Vec<PathBuf> {
        archives(&self.archive)
    }
}

#[derive(clap::Args)]
pub struct FormalFlags {
    /// Use this program as the proved checker [default: sprouts-formal, from the PATH]
    #[arg(long, value_name = "PROGRAM")]
    formal_checker: Option<PathBuf>,
}

impl FormalFlags {
    pub fn is_named(&self) -> bool {
        self.formal_checker.is_some()
    }

    pub fn checker(&self) -> Result<FormalChecker, Problem> {
        match &self.formal_checker {
            Some(program) => FormalChecker::at(program),
            None => FormalChecker::on_path(),
        }
    }
}

/// For a command that only checks.
pub fn resources(effort: Effort) -> Resources {
    SearchFlags {
        effort,
        memory: None,
    }
    .resources()
}

pub fn play(misere: bool) -> Play {
    if misere { Play::Misere } else { Play::Normal }
}

pub fn goal(nimber: bool) -> Goal {
    if nimber { Goal::Nimber } else { Goal::Winner }
}

/// The ending of a file's name, in lower case. Empty if there is none.
pub fn ending(path: Option<&Path>) -> String {
    let ending = path.and_then(Path::extension).unwrap_or_default();
    ending.to_string_lossy().to_lowercase()
}

/// The folders that the user has named, or else the usual archive, if it is there.
pub fn archives(named: &[PathBuf]) -> Vec<PathBuf> {
    if named.is_empty() && Archive::open(Path::new(USUAL_ARCHIVE)).is_ok() {
        return vec![USUAL_ARCHIVE.into()];
    }
    named.to_vec()
}

pub fn spot_list(text: &str) -> Result<SpotList, String> {
    text.parse().map_err(with_advice)
}

pub fn spots(text: &str) -> Result<u32, String> {
    spot_list::spots(text).map_err(with_advice)
}

fn with_advice(error: ListError) -> String {
    match error {
        ListError::NotANumber(_) => format!("{error}, or give a position with --position"),
        _ => error.to_string(),
    }
}

fn memory(text: &str) -> Result<usize, String> {
    let bytes = parse_size::Config::new().with_binary().parse_size(text);
    let bytes = bytes.map_err(|error| format!("{error}; write a size such as 500M or 8G"))?;
    if bytes < 32 << 20 {
        return Err("the search needs at least 32M".into());
    }
    Ok(bytes.try_into().unwrap_or(usize::MAX))
}

/// A time such as `10m` or `1h 30m`; a bare number counts seconds.
pub fn duration(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let time = seconds.map_or_else(|| humantime::parse_duration(text), Ok);
    let time = time.map_err(|error| format!("{error}; write a time such as 30s, 10m or 2h"))?;
    // Far enough for anyone, and near enough to be added to the clock.
    Ok(time.min(Duration::from_secs(1 << 32)))
}
