//! Two equal lands cancel in normal play, since the second player can copy every move.

use super::game::MOST_PARTS;
use smallvec::SmallVec;

/// The lands that one move leaves, or any other short list of them.
pub type Few<T> = SmallVec<[T; MOST_PARTS]>;

/// Moves the first twin among `lands` to the end, for the caller to drop, and says whether there
/// was one. The others keep their order.
#[inline]
pub fn cancel_twin<T>(lands: &mut [T], is_twin: impl FnMut(&T) -> bool) -> bool {
    let Some(twin) = lands.iter().position(is_twin) else {
        return false;
    };
    lands[twin..].rotate_left(1);
    true
}

/// The lands without those that cancel in pairs, in their order.
#[inline]
pub fn unpaired<T>(lands: impl IntoIterator<Item = T>, same: impl Fn(&T, &T) -> bool) -> Few<T> {
    let mut left = Few::new();
    for land in lands {
        if cancel_twin(&mut left, |other| same(other, &land)) {
            left.pop();
        } else {
            left.push(land);
        }
    }
    left
}
