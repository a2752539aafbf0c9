//! Which entries have passed the proved checker: a list of digests, and its table in the README.
//!
//! Both stand apart from the manifest and the results, which released programs compare.

use super::listing::in_order;
use super::{Archive, Entry, readme};
use crate::checker::{Claim, Digest, Play};
use crate::notation::spot_list::SpotList;
use crate::notation::variant::Variant;
use crate::published::input;
use crate::published::tables::markdown;
use crate::table::output::Output;
use crate::verdict::problem::Problem;

const NAME: &str = "formal.txt";
const HEADING: &str =
    "# These proofs have passed sprouts-formal. `sprouts archive formal` adds to the list.";

/// The digests of the proofs that have passed, in the order of the file.
#[derive(Default)]
pub struct Passes(Vec<Digest>);

impl Passes {
    pub fn has(&self, entry: &Entry) -> bool {
        self.0.contains(&entry.digest)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For each play, the claims about Sprouts in the plane that have passed, and the others.
    pub(super) fn table(&self, entries: &[Entry]) -> String {
        let mut text =
            String::from("\n| Sprouts in the plane | passed the proved checker | not yet |\n");
        text += "|---|---|---|\n";
        for play in [Play::Normal, Play::Misere] {
            let mut listed = in_order(entries);
            listed.retain(|one| (one.claim.variant(), one.claim.play) == (Variant::PLAIN, play));
            let [passed, others] = [true, false].map(|has_passed| {
                let chosen = listed
                    .iter()
                    .filter(|one| self.has(one.entry) == has_passed);
                subjects(&Vec::from_iter(chosen.map(|one| one.claim)))
            });
            if !listed.is_empty() {
                text += &format!("| {play} play | {passed} | {others} |\n");
            }
        }
        text
    }
}

/// What some claims are about: the starts in ranges, and then the other positions.
fn subjects(claims: &[&Claim]) -> String {
    let mut counts = Vec::from_iter(claims.iter().filter_map(|claim| claim.spots()));
    counts.dedup();
    let starts = (!counts.is_empty()).then(|| format!("spots {}", SpotList(counts)));
    let others = claims.iter().filter(|claim| claim.spots().is_none());
    let positions = others.map(|claim| markdown(&claim.position));
    match Vec::from_iter(starts.into_iter().chain(positions)).join("; ") {
        all if all.is_empty() => "none".into(),
        all => all,
    }
}

impl Archive {
    /// Reads the list. Each line begins with a digest, unless it is blank or a comment.
    pub(crate) fn passes(&self) -> Result<Passes, Problem> {
        let path = &self.folder.join(NAME);
        let mut passes = Passes::default();
        let Some(text) = input::open_if_there(path)? else {
            return Ok(passes);
        };
        input::each_line(text, path, |number, line| {
            let first = line.split_whitespace().next();
            if let Some(word) = first.filter(|word| !word.starts_with('#')) {
                let digest = word.parse();
                passes
                    .0
                    .push(digest.map_err(|cause: String| Problem::on_line(path, number, cause))?);
            }
            Ok(())
        })?;
        Ok(passes)
    }

    /// Notes that an entry has passed, in the list and in the README.
    pub(crate) fn note_pass(&mut self, entry: &Entry) -> Result<(), Problem> {
        let _lock = self.lock()?;
        let mut passes = self.passes()?;
        if !passes.has(entry) {
            passes.0.push(entry.digest);
        }
        Output::new(&self.folder.join(NAME), true)?.write_with(|out| {
            writeln!(out, "{HEADING}")?;
            for &digest in &passes.0 {
                match self.entry_with(digest) {
                    Some(entry) => writeln!(out, "{digest} {}", entry.file)?,
                    None => writeln!(out, "{digest}")?,
                }
            }
            Ok(())
        })?;
        readme::write(self)
    }
}
