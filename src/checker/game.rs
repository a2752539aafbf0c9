//! All that the rules of a table know about a game.

use super::limits::Steps;
use super::{Fault, GameName, Lives};

/// Looks at one option, a sum of lands, and says whether it is the one sought.
pub type Visit<'a, G> = dyn FnMut(Vec<G>) -> Result<bool, Fault> + 'a;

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
    fn hash(&self) -> u64;

    /// True only for lands with the same game tree.
    fn same(&self, other: &Self, steps: &Steps) -> Result<bool, Fault>;

    /// The steps that it costs to build or copy this land.
    fn weight(&self) -> usize;
}
