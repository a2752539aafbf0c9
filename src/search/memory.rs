//! How the allowed memory is shared out.

use super::Settings;

/// The program itself, its stacks and its small buffers.
const FIXED: usize = 16 << 20;
/// What a row takes for a moment while a checkpoint or a certificate is built, or checked.
const PASSING_BYTES_A_ROW: usize = 200;

pub struct Plan {
    all: usize,
    threads: usize,
}

impl Plan {
    pub fn new(settings: &Settings) -> Plan {
        Plan {
            all: settings.memory,
            threads: settings.thread_count(),
        }
    }

    /// For one thread's cache of moves.
    pub fn for_cache(&self) -> usize {
        self.all / 4 / self.threads
    }

    /// For the two tables, when this many rows are proved and the rules hold `rule_bytes`.
    pub fn for_tables(&self, rows: usize, rule_bytes: usize) -> usize {
        let others =
            FIXED + self.for_cache() * self.threads + rows * PASSING_BYTES_A_ROW + rule_bytes;
        self.all.saturating_sub(others)
    }

    /// For the forms and the options on each thread's path, if the tables took nothing.
    pub fn for_holdings(&self) -> usize {
        // The options on an ordinary path are among the small buffers.
        let others = FIXED / 2 + self.for_cache() * self.threads;
        self.all.saturating_sub(others)
    }

    /// How many open entries go into a checkpoint.
    pub fn saved_entries(rows: usize) -> usize {
        2 * rows + 10_000
    }
}
