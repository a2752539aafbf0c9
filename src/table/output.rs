//! Writing files whole or not at all, and through symbolic links.

use crate::checker::{Claim, GameName, Play, Surface};
use crate::notation::goal::Goal;
use crate::notation::variant::{Variant, count_of};
use crate::verdict::problem::Problem;
use crate::verdict::reason::{Advice, Reason};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use tempfile::NamedTempFile;

/// Held while a temporary file exists, so that a signal can wait for it to be gone.
pub static WRITING: Mutex<()> = Mutex::new(());

/// No system follows a longer chain of links.
const MOST_LINKS: usize = 64;

/// A path that was found writable.
pub struct Output {
    pub path: PathBuf,
    replace: bool,
}

impl Output {
    /// Fails now if writing would fail later, as far as that can be told.
    pub fn new(path: &Path, replace: bool) -> Result<Output, Problem> {
        match path.metadata() {
            Ok(found) if found.is_dir() => {
                return Err(Problem::at(path, "this is a folder, not a file"));
            }
            Ok(_) if !replace => {
                return Err(Problem::at(
                    path,
                    Reason::advised("the file exists", Advice::Replace),
                ));
            }
            Ok(found) if !found.is_file() => {
                return Err(Problem::at(
                    path,
                    "this is not an ordinary file, so it is not replaced",
                ));
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(Problem::at(path, error));
            }
            _ => {}
        }
        let _writing = WRITING.lock();
        temporary(&destination(path)).map_err(|error| cannot_write(path, &error))?;
        Ok(Output {
            path: path.into(),
            replace,
        })
    }

    /// The first free name of the form `PATH.unverified`, `PATH.2.unverified`, ...
    pub fn unverified(&self) -> Output {
        let name = |n: u32| {
            let mut name = self.path.clone().into_os_string();
            name.push(if n == 1 {
                ".unverified".into()
            } else {
                format!(".{n}.unverified")
            });
            PathBuf::from(name)
        };
        let free = (1..)
            .map(name)
            .find(|path| path.symlink_metadata().is_err());
        Output {
            path: free.expect("the names never run out"),
            replace: false,
        }
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Problem> {
        self.write_with(|out| out.write_all(bytes))
    }

    pub fn write_with(
        &self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Problem> {
        let _writing = WRITING.lock();
        let destination = destination(&self.path);
        let written = temporary(&destination).and_then(|file| {
            let mut out = BufWriter::new(file.as_file());
            fill(&mut out)?;
            out.into_inner()?.sync_all()?;
            let persist = if self.replace {
                NamedTempFile::persist
            } else {
                NamedTempFile::persist_noclobber
            };
            Ok(persist(file, &destination).map(drop)?)
        });
        written.map_err(|error| cannot_write(&self.path, &error))
    }
}

/// Where the links that begin at `path` end, whether or not a file is there.
pub fn destination(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MOST_LINKS {
        let Ok(target) = path.read_link() else { break };
        path.pop();
        path.push(target);
    }
    path
}

/// Whether writing to one of these would replace the other.
pub fn same_destination(one: &Path, other: &Path) -> bool {
    let (one, other) = (destination(one), destination(other));
    let same_folder = || same_file::is_same_file(folder_of(&one), folder_of(&other));
    one.file_name() == other.file_name() && same_folder().unwrap_or(one == other)
}

/// Work may have taken days: if it cannot go where it should, try the temporary folder. The problem
/// then says where `what` is kept.
pub fn rescue(bytes: &[u8], what: &str, ending: &str, mut problem: Problem) -> Problem {
    let _writing = WRITING.lock();
    // Others can write there too, so the file must be a new one, and never a link.
    let keep = || -> io::Result<PathBuf> {
        let mut file = tempfile::Builder::new()
            .prefix("rescued-")
            .suffix(&format!(".{ending}"))
            .tempfile()?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(file.keep()?.1)
    };
    let outcome = match keep() {
        Ok(path) => format!("; the {what} is kept as {}", path.display()),
        Err(error) => format!(
            "; nor can the {what} be kept in the temporary folder: {}",
            error.kind()
        ),
    };
    problem.reason = problem.reason.then(outcome);
    problem
}

fn folder_of(path: &Path) -> &Path {
    let parent = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    parent.unwrap_or(Path::new("."))
}

fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    match error.kind() {
        io::ErrorKind::NotFound => {
            Problem::at(path, "cannot be written: its folder does not exist")
        }
        io::ErrorKind::Other => Problem::at(path, format!("cannot be written: {error}")),
        kind => Problem::at(path, format!("cannot be written: {kind}")),
    }
}

/// A file beside `path` that removes itself unless it is given its final name.
fn temporary(path: &Path) -> io::Result<NamedTempFile> {
    // Made like any other file, it gets the user's usual permissions.
    tempfile::Builder::new()
        .prefix(".sprouts-")
        .suffix(".tmp")
        .make_in(folder_of(path), |path| std::fs::File::create_new(path))
}

/// A name that every system allows, which the text of a position would not be.
pub fn default_name(game: GameName, play: Play, position: &str, goal: Goal) -> String {
    let subject = match count_of(game, position) {
        Some(count) => format!("{count}{}", surface_suffix(Variant::of(game, position))),
        None => format!("position-{}", short_hash(position)),
    };
    file_name(game, play, &subject, goal)
}

/// The name for a certificate of these claims, of which there is at least one.
///
/// It depends on what is asked and not on who wins, so it can be known before the search.
pub fn bundle_name(claims: &[Claim]) -> String {
    let first = &claims[0];
    let is_nimber = |claim: &Claim| Goal::of(claim.result) == Goal::Nimber;
    let goal = match claims.iter().all(is_nimber) {
        true => Goal::Nimber,
        false => Goal::Winner,
    };
    if claims.len() == 1 {
        return default_name(first.game, first.play, &first.position, goal);
    }
    let subject = match range_of(claims) {
        Some((least, most)) => format!("{least}-to-{most}{}", surface_suffix(first.variant())),
        None => {
            let positions = Vec::from_iter(claims.iter().map(|claim| claim.position.as_str()));
            format!("bundle-{}", short_hash(&positions.join(" ")))
        }
    };
    file_name(first.game, first.play, &subject, goal)
}

/// The first and the last number of spots, if the claims are of starts that rise one by one.
fn range_of(claims: &[Claim]) -> Option<(u32, u32)> {
    let (least, most) = (claims.first()?.spots()?, claims.last()?.spots()?);
    let is_unbroken = claims.iter().map(Claim::spots).eq((least..=most).map(Some));
    is_unbroken.then_some((least, most))
}

fn surface_suffix(variant: Variant) -> String {
    match variant.surface {
        Surface::PLANE => String::new(),
        Surface::Handles(genus) => format!("-genus-{genus}"),
        Surface::Crosscaps(1) => "-projective-plane".into(),
        Surface::Crosscaps(2) => "-klein-bottle".into(),
        Surface::Crosscaps(crosscaps) => format!("-crosscaps-{crosscaps}"),
    }
}

fn short_hash(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..12].into()
}

fn file_name(game: GameName, play: Play, subject: &str, goal: Goal) -> String {
    let prefix = match game {
        GameName::Sprouts => "",
        GameName::Brussels => "brussels-",
    };
    let suffix = match goal {
        Goal::Winner => "",
        Goal::Nimber => "-nimber",
    };
    format!("{prefix}{play}-{subject}{suffix}.sproof")
}
