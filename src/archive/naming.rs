//! How a user names entries: by file, by digest, or by a list of spots.

use super::Entry;
use crate::notation::spot_list::SpotList;
use std::collections::BTreeSet;
use std::path::Path;

/// Fewer digits of a digest could be a number of spots, or fit several entries by chance.
const FEWEST_DIGITS: usize = 8;

impl Entry {
    /// Whether this is its file, the start of its digest, or a list with the spots of any of its
    /// claims.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        let named = spots_named(name);
        let mut own = self.claims().iter().filter_map(|claim| claim.spots());
        self.is_named_whole(name) || own.any(|spots| named.contains(&spots))
    }

    /// Whether this is its file or the start of its digest, which stand for all its claims.
    pub(super) fn is_named_whole(&self, name: &str) -> bool {
        let file = Path::new(&self.file);
        let by_file = Path::new(name)
            .file_name()
            .is_some_and(|name| name == file || Some(name) == file.file_stem());
        let digest = self.digest.to_string();
        let by_digest = name.len() >= FEWEST_DIGITS && digest.starts_with(&name.to_lowercase());
        by_file || by_digest
    }
}

/// The numbers in a list of spots. Any other name has none.
pub(super) fn spots_named(name: &str) -> BTreeSet<u32> {
    match name.parse() {
        Ok(SpotList(list)) => list.into_iter().collect(),
        Err(_) => BTreeSet::new(),
    }
}
