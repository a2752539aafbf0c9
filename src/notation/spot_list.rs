//! Numbers of spots, in lists and ranges.

use crate::checker::Limit;
use std::fmt;
use std::str::FromStr;

const MOST_LIVES: u32 = Limit::Lives.most();
/// The most spots that a game can start with.
pub const MOST_SPOTS: u32 = MOST_LIVES / 3;

/// Numbers of spots, written like `1..20,23`.
#[derive(Clone, Debug)]
pub struct SpotList(pub Vec<u32>);

/// Why a text is no list of spots.
#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("{0:?} is not a number of spots; write 12 or 1..20,23")]
    NotANumber(String),
    #[error("{0} spots are too many: the limit is {MOST_LIVES} lives a land ({MOST_SPOTS} spots)")]
    TooMany(String),
    #[error("the range {0} runs backwards")]
    Backwards(String),
}

impl FromStr for SpotList {
    type Err = ListError;

    fn from_str(text: &str) -> Result<SpotList, ListError> {
        let mut counts = Vec::new();
        for item in text.split(',') {
            let (first, last) = item.split_once("..").unwrap_or((item, item));
            let (first, last) = (spots(first)?, spots(last)?);
            if first > last {
                return Err(ListError::Backwards(item.into()));
            }
            counts.extend(first..=last);
        }
        Ok(SpotList(counts))
    }
}

impl fmt::Display for SpotList {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let item = |run: &[u32]| match run {
            [first, .., last] => format!("{first}..{last}"),
            _ => run[0].to_string(),
        };
        let runs = self.0.chunk_by(|count, next| count + 1 == *next);
        out.write_str(&Vec::from_iter(runs.map(item)).join(","))
    }
}

/// One number of spots.
pub fn spots(text: &str) -> Result<u32, ListError> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ListError::NotANumber(text.into()));
    }
    let count = text.parse().ok().filter(|&count| count <= MOST_SPOTS);
    count.ok_or_else(|| ListError::TooMany(text.into()))
}
