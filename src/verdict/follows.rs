//! When one claim follows from another.

use crate::checker::game::{Game, brussels, sprouts};
use crate::checker::limits::Steps;
use crate::checker::{Claim, Fault, GameName, Nimber, Outcome, default_budget};

impl Outcome {
    /// Who wins: [`Outcome::First`] or [`Outcome::Second`].
    pub fn winner(self) -> Outcome {
        match self {
            Outcome::Second | Outcome::Nimber(Nimber(0)) => Outcome::Second,
            Outcome::First | Outcome::Nimber(_) => Outcome::First,
        }
    }

    /// The nim heap beside which the position is said to be lost, or else won.
    pub(crate) fn heap(self) -> Nimber {
        match self {
            Outcome::Nimber(heap) => heap,
            Outcome::First | Outcome::Second => Nimber(0),
        }
    }
}

/// Whether `claimed` is true, given that `known` is. `None` if that cannot be told.
pub fn follows(known: &Claim, claimed: &Claim) -> Option<bool> {
    result_follows(known.result, claimed.result).filter(|_| same_subject(known, claimed))
}

/// The same, for two results of one position. A nimber also tells the winner, and a win for the
/// second player is the nimber 0.
pub fn result_follows(known: Outcome, claimed: Outcome) -> Option<bool> {
    match (known, claimed) {
        _ if known.winner() != claimed.winner() => Some(false),
        (Outcome::Nimber(known), Outcome::Nimber(claimed)) => Some(known == claimed),
        (Outcome::First, Outcome::Nimber(_)) => None,
        _ => Some(true),
    }
}

/// Whether two claims are about one game, surface and play, and about the same lands.
pub fn same_subject(one: &Claim, other: &Claim) -> bool {
    if (one.variant(), one.play) != (other.variant(), other.play) {
        return false;
    }
    one.position == other.position
        || same_lands(one.game, &one.position, &other.position) == Ok(true)
}

/// Equal for claims with the [`same_subject`]. It only picks candidates.
pub fn hash_of_subject(claim: &Claim) -> u32 {
    fn of_lands<G: Game>(position: &str) -> u32 {
        let lands = G::read(position, &Steps::new(default_budget(0))).unwrap_or_default();
        lands.iter().map(G::hash).fold(0, u32::wrapping_add)
    }
    match claim.game {
        GameName::Sprouts => of_lands::<sprouts::Land>(&claim.position),
        GameName::Brussels => of_lands::<brussels::Land>(&claim.position),
    }
}

/// Whether two texts simplify to the same lands, as often each.
pub fn same_lands(game: GameName, one: &str, other: &str) -> Result<bool, Fault> {
    match game {
        GameName::Sprouts => lands_match::<sprouts::Land>(one, other),
        GameName::Brussels => lands_match::<brussels::Land>(one, other),
    }
}

fn lands_match<G: Game>(one: &str, other: &str) -> Result<bool, Fault> {
    let steps = &Steps::new(default_budget(0));
    let ours = G::read(one, steps)?;
    let mut unmatched = G::read(other, steps)?;
    for land in ours {
        let same = |other: &G| other.hash() == land.hash() && other.same(&land, steps) == Ok(true);
        let Some(place) = unmatched.iter().position(same) else {
            return Ok(false);
        };
        unmatched.swap_remove(place);
    }
    Ok(unmatched.is_empty())
}
