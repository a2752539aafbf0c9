//! Reading a text that may be long, with progress.

use super::{Event, Problem, Resources};
use crate::published::input::{self, Text};
use std::io::{self, BufReader, Read};
use std::path::Path;

/// The watcher hears of each so many bytes.
const BYTES_AT_A_TIME: usize = 1 << 16;

impl Resources {
    /// Gives `read` the text of a file, or of standard input for `-`.
    pub(super) fn reading<T>(
        &self,
        path: &Path,
        read: impl FnOnce(Text) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let watched = Watched {
            text: input::open(path)?,
            resources: self,
        };
        self.tell(Event::Reading(path));
        let result = read(Box::new(BufReader::with_capacity(BYTES_AT_A_TIME, watched)));
        self.tell(Event::ReadEnded);
        result
    }
}

struct Watched<'a> {
    text: Text<'a>,
    resources: &'a Resources,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        self.resources.tell(Event::Read(count));
        Ok(count)
    }
}
