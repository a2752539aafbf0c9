//! Numbers of spots, in lists and ranges.

use super::Position;
use crate::checker::Limit;
use std::fmt;
use std::str::FromStr;

/// Numbers of spots, written like `1..20,23`.
#[derive(Clone, Debug)]
pub struct SpotList(pub Vec<u32>);

impl FromStr for SpotList {
    type Err = String;

    fn from_str(text: &str) -> Result<SpotList, String> {
        let mut counts = Vec::new();
        for item in text.split(',') {
            let (first, last) = item.split_once("..").unwrap_or((item, item));
            let (first, last) = (spots(first)?, spots(last)?);
            if first > last {
                return Err(format!("the range {item} runs backwards"));
            }
            counts.extend(first..=last);
        }
        Ok(SpotList(counts))
    }
}

impl SpotList {
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        self.0.iter().map(|&count| Position::spots(count).expect("the list is within the limit"))
    }
}

impl fmt::Display for SpotList {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let item = |run: &[u32]| {
            if run.len() == 1 { run[0].to_string() } else { format!("{}..{}", run[0], run[run.len() - 1]) }
        };
        out.write_str(&self.0.chunk_by(|a, b| a + 1 == *b).map(item).collect::<Vec<_>>().join(","))
    }
}

pub fn spots(text: &str) -> Result<u32, String> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!(
            "{text:?} is not a number of spots; write 12 or 1..20,23, or give a position with --position"
        ));
    }
    let (lives, most) = (Limit::Lives.most(), Position::MOST_SPOTS);
    let count = text.parse().ok().filter(|&count| count <= most);
    count.ok_or_else(|| format!("{text} spots are too many: the limit is {lives} lives a land ({most} spots)"))
}
