//! The index of an archive. `docs/archive.md` describes the format.

use crate::checker::{Claim, Digest};
use crate::published::input;
use crate::table::VerifiedCertificate;
use crate::table::output::Output;
use crate::verdict::problem::{Exit, Problem};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

pub const NAME: &str = "manifest.json";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    version: u64,
    pub entries: Vec<Entry>,
}

/// What the manifest says of one certificate.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// The name of its file.
    pub file: String,
    /// What it proves.
    #[serde(serialize_with = "as_text", deserialize_with = "from_text")]
    pub claim: Claim,
    /// Its digest.
    #[serde(serialize_with = "as_text", deserialize_with = "from_text")]
    pub digest: Digest,
    /// Its rows.
    pub rows: usize,
    /// The length of its file.
    pub bytes: usize,
    mark: Mark,
    /// The arguments of `sprouts solve`, and the revision of the search, if it came from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) arguments: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) revision: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Mark {
    #[serde(rename = "repeatable")]
    Repeatable,
    #[serde(rename = "verify only")]
    VerifyOnly,
}

/// How `sprouts solve` made a certificate.
pub struct Origin {
    pub arguments: String,
    pub repeatable: bool,
}

fn as_text<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}

fn from_text<'a, D: Deserializer<'a>, T: FromStr<Err = String>>(
    deserializer: D,
) -> Result<T, D::Error> {
    String::deserialize(deserializer)?
        .parse()
        .map_err(serde::de::Error::custom)
}

impl Entry {
    pub(super) fn new(file: String, proof: &VerifiedCertificate, origin: Option<Origin>) -> Entry {
        let verified = proof.verified();
        Entry {
            file,
            claim: verified.claim().clone(),
            digest: verified.digest(),
            rows: verified.rows(),
            bytes: proof.bytes().len(),
            mark: if origin.as_ref().is_some_and(|origin| origin.repeatable) {
                Mark::Repeatable
            } else {
                Mark::VerifyOnly
            },
            revision: origin.as_ref().map(|_| crate::search::SEARCH_REVISION),
            arguments: origin.map(|origin| origin.arguments),
        }
    }

    /// What it proves, in the order of its file. There is at least one claim.
    pub fn claims(&self) -> &[Claim] {
        std::slice::from_ref(&self.claim)
    }

    /// Whether the same search on any machine gives its digest again.
    pub fn is_repeatable(&self) -> bool {
        self.mark == Mark::Repeatable
    }
}

impl Default for Manifest {
    fn default() -> Manifest {
        Manifest {
            version: VERSION,
            entries: Vec::new(),
        }
    }
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Option<Manifest>, Problem> {
        let path = &folder.join(NAME);
        let Some(text) = input::open_if_there(path)? else {
            return Ok(None);
        };
        let text = std::io::read_to_string(text).map_err(|error| Problem::at(path, error))?;
        let unreadable = |error: serde_json::Error| {
            Problem::at(
                path,
                crate::notation::quoting::printable(&error.to_string()),
            )
        };
        match serde_json::from_str::<serde_json::Value>(&text).map_err(unreadable)?["version"]
            .as_u64()
        {
            Some(VERSION) => {}
            Some(version @ 1..) => {
                let problem = Problem::at(
                    path,
                    format!("format version {version} is newer than this program"),
                );
                return Err(problem.ending(Exit::Undecided));
            }
            _ => {
                return Err(Problem::at(
                    path,
                    "this is not the manifest of an archive: it has no version",
                ));
            }
        }
        let manifest: Manifest = serde_json::from_str(&text).map_err(unreadable)?;
        let plain = |name: &str| {
            name.ends_with(".sproof")
                && name
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        for (at, Entry { file, .. }) in manifest.entries.iter().enumerate() {
            if !plain(file)
                || manifest.entries[..at]
                    .iter()
                    .any(|earlier| earlier.file == *file)
            {
                return Err(Problem::at(
                    path,
                    format!(
                        "entry {}: {file:?} is not a plain and unique name of a .sproof file",
                        at + 1
                    ),
                ));
            }
        }
        Ok(Some(manifest))
    }

    /// Entries stay in order of game, surface, play and spots, so that two people's additions merge
    /// well.
    pub fn insert(&mut self, entry: Entry) {
        let order = |Entry { claim, .. }: &Entry| {
            (
                claim.variant(),
                claim.play,
                claim.spots().unwrap_or(u32::MAX),
                claim.position.clone(),
            )
        };
        let at = self
            .entries
            .partition_point(|earlier| order(earlier) <= order(&entry));
        self.entries.insert(at, entry);
    }

    pub fn write(&self, folder: &Path) -> Result<(), Problem> {
        Output::new(&folder.join(NAME), true)?.write_with(|out| {
            serde_json::to_writer_pretty(&mut *out, self)?;
            writeln!(out)
        })
    }
}
