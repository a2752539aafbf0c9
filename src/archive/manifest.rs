//! The index of an archive. `docs/archive.md` describes the format.

use super::entry::{Entry, place_of};
use super::record::Record;
use crate::notation::quoting::{printable, shortened};
use crate::published::input;
use crate::table::output::Output;
use crate::verdict::problem::{Exit, Problem};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::path::Path;

pub const NAME: &str = "manifest.json";
const VERSION_WITHOUT_BUNDLES: u64 = 1;
/// It is also the first that has surfaces with one side.
const VERSION_WITH_BUNDLES: u64 = 2;

#[derive(Default)]
pub struct Manifest {
    pub entries: Vec<Entry>,
}

/// The manifest as its file spells it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    version: u64,
    entries: Vec<Record>,
}

impl Manifest {
    pub fn read(folder: &Path) -> Result<Option<Manifest>, Problem> {
        let path = &folder.join(NAME);
        let Some(text) = input::open_if_there(path)? else {
            return Ok(None);
        };
        let text = std::io::read_to_string(text).map_err(|error| Problem::at(path, error))?;
        let entries = Document::parse(&text, path)?.into_entries();
        let entries = entries.map_err(|cause| Problem::at(path, cause))?;
        Ok(Some(Manifest { entries }))
    }

    /// Entries stay in the order of their first claims, so that two people's additions merge well.
    pub fn insert(&mut self, entry: Entry) {
        let place = place_of(&entry.claims[0]);
        let is_before = |other: &Entry| place_of(&other.claims[0]) <= place;
        let at = self.entries.partition_point(is_before);
        self.entries.insert(at, entry);
    }

    /// Writes the lowest version that can say it, so that released programs go on reading it.
    pub fn write(&self, folder: &Path) -> Result<(), Problem> {
        let entries = Vec::from_iter(self.entries.iter().map(Record::of));
        let is_one_sided = |entry: &Entry| entry.claims[0].surface().has_one_side();
        let is_new = entries.iter().any(Record::has_list) || self.entries.iter().any(is_one_sided);
        let version = match is_new {
            true => VERSION_WITH_BUNDLES,
            false => VERSION_WITHOUT_BUNDLES,
        };
        Output::new(&folder.join(NAME), true)?.write_with(|out| {
            serde_json::to_writer_pretty(&mut *out, &Document { version, entries })?;
            writeln!(out)
        })
    }
}

impl Document {
    /// The version is read first, since a newer one may have any other keys.
    fn parse(text: &str, path: &Path) -> Result<Document, Problem> {
        let unreadable =
            |error: serde_json::Error| Problem::at(path, printable(&error.to_string()));
        let json: serde_json::Value = serde_json::from_str(text).map_err(unreadable)?;
        match json["version"].as_u64() {
            Some(VERSION_WITHOUT_BUNDLES | VERSION_WITH_BUNDLES) => {
                serde_json::from_str(text).map_err(unreadable)
            }
            Some(version @ 1..) => {
                let cause = format!("format version {version} is newer than this program");
                Err(Problem::at(path, cause).ending(Exit::Undecided))
            }
            _ if !json["version"].is_null() => {
                let written = printable(&shortened(&json["version"].to_string()));
                let cause = format!("the version is {written}, not a plain number such as 1 or 2");
                Err(Problem::at(path, cause))
            }
            _ => Err(Problem::at(
                path,
                "this is not the manifest of an archive: it has no version",
            )),
        }
    }

    fn into_entries(self) -> Result<Vec<Entry>, String> {
        let mut names = HashSet::new();
        let mut entries = Vec::new();
        for (number, record) in (1..).zip(self.entries) {
            let file = record.file.clone();
            if !is_plain_name(&file) || !names.insert(file.clone()) {
                return Err(format!(
                    "entry {number}: {file:?} is not a plain and unique name of a .sproof file"
                ));
            }
            let is_too_new = record.has_list() && self.version < VERSION_WITH_BUNDLES;
            let fault = |cause: String| format!("entry {number}, {file}: {cause}");
            entries.push(record.into_entry().map_err(fault)?);
            if is_too_new {
                let cause =
                    format!("\"claims\" needs a manifest of version {VERSION_WITH_BUNDLES}");
                return Err(fault(cause));
            }
        }
        Ok(entries)
    }
}

fn is_plain_name(name: &str) -> bool {
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "-_.".contains(sign);
    name.ends_with(".sproof") && name.chars().all(is_plain)
}
