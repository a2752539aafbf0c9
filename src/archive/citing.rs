//! Choosing the entries and the claims to cite.

use super::naming::spots_named;
use super::{Archive, Citation, Entry, Filter, Listed};
use crate::checker::Claim;
use crate::notation::spot_list::SpotList;
use crate::verdict::problem::Problem;
use std::collections::{BTreeSet, HashMap};

impl Archive {
    /// A citation for each entry that is named, in the order of the manifest.
    ///
    /// A name is a file, a digest (8 digits or more) or a list of spots. A list names only those
    /// claims of a bundle. Claims that do not pass the filter are left out; without names, all
    /// that pass it are cited.
    ///
    /// Each file must be there and be what the manifest says, but no move is replayed.
    ///
    /// ```
    /// use sprouts_proof::archive::{Archive, Filter};
    /// use sprouts_proof::checker::Play;
    /// use sprouts_proof::jobs::{self, Resources};
    /// use sprouts_proof::position::Position;
    /// use sprouts_proof::solver::Goal;
    ///
    /// let (folder, resources) = (tempfile::tempdir()?, Resources::default());
    /// let proof = jobs::prove(&Position::spots(6)?, Play::Normal, Goal::Winner, &resources)?;
    /// let mut archive = Archive::create(folder.path())?;
    /// archive.add(&proof)?;
    ///
    /// let citations = archive.cite(&["6"], &Filter::default())?;
    /// assert!(citations[0].text().contains("6 spots, second player wins"));
    /// assert!(citations[0].bibtex().contains(&proof.digest().to_string()));
    /// assert!(archive.cite(&["7"], &Filter::default()).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn cite(&self, names: &[&str], filter: &Filter) -> Result<Vec<Citation<'_>>, Problem> {
        let admitted = self.list(filter)?;
        let mut is_cited = vec![names.is_empty(); admitted.len()];
        for name in names {
            for at in self.places_named(name, &admitted)? {
                is_cited[at] = true;
            }
        }

        let mut claims_by_file = HashMap::<&str, Vec<Claim>>::new();
        for (listed, _) in admitted.iter().zip(is_cited).filter(|(_, cited)| *cited) {
            let claims = claims_by_file.entry(&listed.entry.file).or_default();
            claims.push(listed.claim.clone());
        }
        if claims_by_file.is_empty() {
            return Err(Problem::at(self.folder(), "the archive has no such claim"));
        }

        let mut citations = Vec::new();
        for entry in self.entries() {
            if let Some(claims) = claims_by_file.remove(entry.file.as_str()) {
                self.compare_file(entry)?;
                citations.push(Citation::new(entry, claims));
            }
        }
        Citation::tell_apart(&mut citations);
        Ok(citations)
    }

    /// The places in `admitted` of the claims that a name stands for. There is at least one.
    fn places_named(&self, name: &str, admitted: &[Listed]) -> Result<Vec<usize>, Problem> {
        let refusal = |cause: String| Err(Problem::at(self.folder(), cause));
        if !self.entries().iter().any(|entry| entry.is_named(name)) {
            return refusal(format!("the archive has no entry {name:?}"));
        }

        let is_whole = |entry: &&Entry| entry.is_named_whole(name);
        let whole_entries = self.entries().iter().filter(is_whole);
        let whole_files = BTreeSet::from_iter(whole_entries.map(|entry| &entry.file));
        let spots = spots_named(name);
        let is_named = |&at: &usize| {
            let Listed { claim, entry } = admitted[at];
            whole_files.contains(&entry.file)
                || claim.spots().is_some_and(|own| spots.contains(&own))
        };
        let places = Vec::from_iter((0..admitted.len()).filter(is_named));
        if places.is_empty() {
            return refusal(format!(
                "no claim of {name:?} is of the play, game and position that are asked for"
            ));
        }

        // A reader of "1..20" would not notice that one of them is left out.
        let found = places.iter().filter_map(|&at| admitted[at].claim.spots());
        let lacking = Vec::from_iter(&spots - &BTreeSet::from_iter(found));
        if whole_files.is_empty() && !lacking.is_empty() {
            let lacking = SpotList(lacking);
            return refusal(format!(
                "of {name:?}, the archive has no entry for {lacking}"
            ));
        }
        Ok(places)
    }
}
