//! The claims of an archive one by one, and choosing among them.

use super::entry::place_of;
use super::{Archive, Entry};
use crate::checker::{Claim, GameName, Outcome, Play, Surface};
use crate::position::Position;
use crate::position::setup::Setup;
use crate::verdict::follows::same_subject;
use crate::verdict::problem::Problem;
use crate::verdict::report::{Report, Status};

/// One claim of an archive, as the manifest has it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Listed<'a> {
    /// The claim.
    pub claim: &'a Claim,
    /// The entry that holds it, perhaps with others.
    pub entry: &'a Entry,
}

/// Which claims are wanted. A claim must meet all that is given.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Filter {
    /// Normal or misère play.
    pub play: Option<Play>,
    /// The game.
    pub game: Option<GameName>,
    /// The surface.
    pub surface: Option<Surface>,
    /// The start of a game with one of these numbers of spots or crosses.
    pub spots: Option<Vec<u32>>,
    /// This position, in any spelling. One of a single region may take its genus from `surface`.
    pub position: Option<String>,
    /// Who wins: [`Outcome::First`] or [`Outcome::Second`]. A claim of a nimber tells that too.
    pub winner: Option<Outcome>,
    /// Whether the entry is repeatable.
    pub repeatable: Option<bool>,
}

impl Archive {
    /// The claims that pass a filter, in order of game, surface, play and spots. It reads no
    /// certificate, and so verifies nothing. It fails if the filter's position cannot be read.
    ///
    /// ```
    /// use sprouts_proof::archive::{Archive, Filter};
    /// use sprouts_proof::checker::{Outcome, Play};
    /// use sprouts_proof::jobs::{self, Resources};
    /// use sprouts_proof::position::Position;
    /// use sprouts_proof::solver::Goal;
    ///
    /// let (folder, resources) = (tempfile::tempdir()?, Resources::default());
    /// let mut archive = Archive::create(folder.path())?;
    /// for spots in [2, 3] {
    ///     let start = Position::spots(spots)?;
    ///     archive.add(&jobs::prove(&start, Play::Normal, Goal::Winner, &resources)?)?;
    /// }
    ///
    /// let mut filter = Filter::default();
    /// filter.winner = Some(Outcome::First);
    /// let listed = archive.list(&filter)?;
    /// assert_eq!(listed.len(), 1);
    /// assert_eq!(listed[0].claim.spots(), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn list(&self, filter: &Filter) -> Result<Vec<Listed<'_>>, Problem> {
        let mut listed = in_order(self.entries());
        listed.retain(|listed| filter.admits(listed));
        if let Some(text) = &filter.position {
            let readings = filter.readings_of(text)?;
            listed.retain(|listed| readings.iter().any(|read| is_about(listed.claim, read)));
        }
        Ok(listed)
    }

    /// What the manifest says of an entry, apart from its claims. No move was replayed, so nothing
    /// is decided.
    pub(crate) fn unverified_report(&self, entry: &Entry, why: &str) -> Report {
        let report = Report {
            rows: Some(entry.rows),
            bytes: Some(entry.bytes),
            digest: Some(entry.digest),
            ..Report::new(Status::Undecided)
        };
        report.in_file(self.path(entry)).because(why)
    }
}

/// Every claim of these entries. Those of a bundle stand among the others.
pub(super) fn in_order(entries: &[Entry]) -> Vec<Listed<'_>> {
    let mut listed = Vec::new();
    for entry in entries {
        listed.extend(entry.claims().iter().map(|claim| Listed { claim, entry }));
    }
    // Without a bundle the order is the manifest's, even if somebody has changed it by hand:
    // released programs compare the README with that.
    if entries.iter().any(Entry::is_bundle) {
        listed.sort_by_cached_key(|listed| place_of(listed.claim));
    }
    listed
}

impl Filter {
    /// Whether a claim meets all but the position.
    fn admits(&self, &Listed { claim, entry }: &Listed) -> bool {
        let is_among = |list: &Vec<u32>| claim.spots().is_some_and(|spots| list.contains(&spots));
        allows(self.play, claim.play)
            && allows(self.game, claim.game)
            && allows(self.surface, claim.surface())
            && allows(self.winner.map(Outcome::winner), claim.result.winner())
            && allows(self.repeatable, entry.is_repeatable())
            && self.spots.as_ref().is_none_or(is_among)
    }

    /// What a text means in the game that is named, or else in each game that can read it.
    fn readings_of(&self, text: &str) -> Result<Vec<Position>, Problem> {
        let read = |game| {
            let setup = Setup {
                game: Some(game),
                surface: self.surface,
                ..Setup::default()
            };
            setup.read(text)
        };
        if let Some(game) = self.game {
            return Ok(vec![read(game).map_err(Problem::new)?]);
        }
        match [GameName::Sprouts, GameName::Brussels].map(read) {
            [Err(as_sprouts), Err(_)] => Err(Problem::new(as_sprouts)),
            readings => Ok(readings.into_iter().flatten().collect()),
        }
    }
}

fn allows<T: PartialEq>(wanted: Option<T>, found: T) -> bool {
    wanted.is_none_or(|wanted| wanted == found)
}

fn is_about(claim: &Claim, position: &Position) -> bool {
    same_subject(claim, &position.claim(claim.play, claim.result))
}
