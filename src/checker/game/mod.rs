//! The games. [`Game`] is all that the rules of a table know about one.
//!
//! `sprouts` is Sprouts itself. A reader who cares only for that game in the plane can skip
//! `brussels`, `crosscaps`, `surface` and `sprouts/one_sided`, and take every genus for 0.

pub mod brussels;
mod crosscaps;
pub mod sprouts;
pub mod surface;

use super::limits::Steps;
use super::{Fault, GameName, Lives};

/// Looks at one option, a sum of lands, and says whether it is the one sought.
pub type Visit<'a, G> = dyn FnMut(&[G]) -> Result<bool, Fault> + 'a;

/// A land of an impartial game. A position is a sum of lands.
pub trait Game: Clone + Send + Sync {
    const NAME: GameName;

    /// The lands of a position in text.
    fn read(text: &str, steps: &Steps) -> Result<Vec<Self>, Fault>;

    /// Greater than the sum of the sizes of the lands of any option.
    fn size(&self) -> Lives;

    /// Visits every option, until `visit` says yes. Says whether it did.
    fn any_option(&self, steps: &Steps, visit: &mut Visit<Self>) -> Result<bool, Fault>;

    /// Equal for lands that are the same. It only picks candidates, and is not trusted.
    fn hash(&self) -> u32;

    /// True only for lands with the same game tree.
    fn same(&self, other: &Self, steps: &Steps) -> Result<bool, Fault>;

    /// The steps that it costs to build or copy this land.
    fn weight(&self) -> usize;
}

/// The upper half of a hash, which is enough and takes less room in a map.
fn short_hash(hash: u64) -> u32 {
    u32::try_from(hash >> 32).unwrap_or_default()
}

/// [`Iterator::any`], for a test that may end in a fault.
pub fn any<T>(
    items: impl IntoIterator<Item = T>,
    mut test: impl FnMut(T) -> Result<bool, Fault>,
) -> Result<bool, Fault> {
    for item in items {
        if test(item)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A number in decimal digits, without a sign or a needless 0. One that is too large to hold
/// comes out as the largest, which is past every limit.
pub fn number(text: &str) -> Option<u32> {
    match text.as_bytes() {
        [b'0'] => Some(0),
        [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit) => {
            Some(text.parse().unwrap_or(u32::MAX))
        }
        _ => None,
    }
}

/// A number from 1 up. For any other text, `cause` says what was needed.
fn count(text: &str, cause: &'static str) -> Result<u32, Fault> {
    match number(text) {
        Some(0) | None => Err(Fault::Notation(cause)),
        Some(count) => Ok(count),
    }
}
