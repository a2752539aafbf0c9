//! An entry as the manifest spells it.

use super::entry::{Entry, Mark};
use crate::checker::{Claim, Digest};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt::Display;
use std::str::FromStr;

/// The keys are written in this order. A bundle has `claims`, and any other entry `claim`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    claim: Option<InWords<Claim>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    claims: Option<Vec<InWords<Claim>>>,
    digest: InWords<Digest>,
    rows: usize,
    bytes: usize,
    mark: Mark,
    #[serde(skip_serializing_if = "Option::is_none")]
    arguments: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<u32>,
}

impl Record {
    pub fn of(entry: &Entry) -> Record {
        let (claim, claims) = match entry.claims() {
            [only] => (Some(InWords(only.clone())), None),
            all => (None, Some(all.iter().cloned().map(InWords).collect())),
        };
        Record {
            file: entry.file.clone(),
            claim,
            claims,
            digest: InWords(entry.digest),
            rows: entry.rows,
            bytes: entry.bytes,
            mark: entry.mark,
            arguments: entry.arguments.clone(),
            revision: entry.revision,
        }
    }

    /// Whether it has the key that version 1 lacks.
    pub fn has_list(&self) -> bool {
        self.claims.is_some()
    }

    /// The entry that it spells, or why there is none.
    pub fn into_entry(self) -> Result<Entry, String> {
        let claims = match (self.claim, self.claims) {
            (Some(InWords(only)), None) => vec![only],
            (None, Some(all)) => all.into_iter().map(|InWords(claim)| claim).collect(),
            (Some(_), Some(_)) => return Err("it has both \"claim\" and \"claims\"".into()),
            (None, None) => return Err("it has neither \"claim\" nor \"claims\"".into()),
        };
        let first = claims.first().ok_or("its list \"claims\" is empty")?;
        let shared = (first.variant(), first.play);
        let differs = |claim: &Claim| (claim.variant(), claim.play) != shared;
        if let Some(at) = claims.iter().position(differs) {
            let number = at + 1;
            return Err(format!(
                "its claim {number} is not of the game, surface and play of its first"
            ));
        }
        Ok(Entry {
            file: self.file,
            claims,
            digest: self.digest.0,
            rows: self.rows,
            bytes: self.bytes,
            mark: self.mark,
            arguments: self.arguments,
            revision: self.revision,
        })
    }
}

/// A value that is written as it displays.
struct InWords<T>(T);

impl<T: Display> Serialize for InWords<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'a, T: FromStr<Err = String>> Deserialize<'a> for InWords<T> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<InWords<T>, D::Error> {
        let words = String::deserialize(deserializer)?;
        words.parse().map(InWords).map_err(serde::de::Error::custom)
    }
}
