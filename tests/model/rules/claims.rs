//! F8: which claims may share a file, and that each must be proved.

use super::surface;
use crate::bugs::Bug::{self, *};
use crate::certificate::{Claim, Game, Outcome, Play};
use crate::verdict::{Checked, require};

/// All claims have the game, the play and the surface of the first. Nothing else is asked of them.
pub fn belong_together(claims: &[Claim], bug: Bug) -> Checked {
    for (index, claim) in claims.iter().enumerate().skip(1) {
        let is_compared = match bug {
            OnlySecondClaimCompared => index == 1,
            OnlyLastClaimCompared => index + 1 == claims.len(),
            _ => true,
        };
        if is_compared {
            are_alike(&claims[0], claim, bug)?;
        }
        let is_refused = |earlier| is_refused_after(earlier, claim, bug);
        require(!claims[..index].iter().any(is_refused), "F8")?;
    }
    Ok(())
}

fn are_alike(first: &Claim, later: &Claim, bug: Bug) -> Checked {
    let same_game = match (later.game, bug) {
        (Game::Brussels, BrusselsPassesForSprouts) => true,
        (Game::Sprouts, SproutsPassesForBrussels) => true,
        (_, GamesMayMix) => true,
        _ => later.game == first.game,
    };
    let same_play = match (later.play, bug) {
        (Play::Misere, MiserePassesForNormal) => true,
        (Play::Normal, NormalPassesForMisere) => true,
        (_, PlayOfLastClaim) => true,
        _ => later.play == first.play,
    };
    require(same_game && same_play, "F8")?;
    require(surface::is_same(first, later, bug)?, "F8")
}

/// Claims may come in any order, and may be repeated.
fn is_refused_after(earlier: &Claim, later: &Claim, bug: Bug) -> bool {
    let is_nimber = |claim: &Claim| matches!(claim.result, Outcome::Nimber(_));
    match bug {
        RepeatedClaimRefused => earlier == later,
        RepeatedPositionRefused => earlier.position == later.position && earlier != later,
        ClaimsMustBeSorted => earlier.position > later.position,
        WinnerBesideNimberRefused => is_nimber(earlier) != is_nimber(later),
        _ => false,
    }
}

/// G6: the claims as the checker understands them. There must be one.
pub fn as_read(claims: &[Claim], bug: Bug) -> Vec<Claim> {
    let (first, last) = (&claims[0], &claims[claims.len() - 1]);
    let mut read = claims.to_vec();
    for claim in &mut read {
        match (claim.result, bug) {
            (Outcome::First, PlayersSwapped) => claim.result = Outcome::Second,
            (Outcome::Second, PlayersSwapped) => claim.result = Outcome::First,
            (Outcome::Nimber(1..), NimberMeansFirst) => claim.result = Outcome::First,
            (_, ResultOfFirstClaim) => claim.result = first.result,
            (_, PositionOfFirstClaim) => claim.position = first.position.clone(),
            (_, BrusselsPassesForSprouts | SproutsPassesForBrussels) => claim.game = first.game,
            (_, PlayOfLastClaim) => claim.play = last.play,
            _ => {}
        }
    }
    read
}

/// Every claim must pass the `check` of N6 or M9.
pub fn check_each(claims: &[Claim], bug: Bug, mut check: impl FnMut(&Claim) -> Checked) -> Checked {
    if bug == OneClaimSuffices {
        return require(claims.iter().any(|claim| check(claim).is_ok()), "F8");
    }
    for (index, claim) in claims.iter().enumerate() {
        if is_checked(index, claims, bug) {
            check(claim)?;
        }
    }
    Ok(())
}

fn is_checked(index: usize, claims: &[Claim], bug: Bug) -> bool {
    let (claim, earlier, later) = (&claims[index], &claims[..index], &claims[index + 1..]);
    let (is_first, is_last) = (earlier.is_empty(), later.is_empty());
    match bug {
        OnlyFirstClaimChecked => is_first,
        MisereOnlyFirstClaimChecked => is_first || claim.play == Play::Normal,
        OnlyLastClaimChecked => is_last,
        FirstClaimUnchecked => !is_first || claims.len() == 1,
        LastClaimUnchecked => !is_last || claims.len() == 1,
        InnerClaimsUnchecked => is_first || is_last,
        ClaimsCountedInOneByte => index < claims.len() % 256,
        EarlierClaimHidesLater => !shares_position(claim, earlier),
        LaterClaimHidesEarlier => !shares_position(claim, later),
        RepeatEndsList => (0..index).all(|at| !shares_position(&claims[at], &claims[..at])),
        _ => true,
    }
}

fn shares_position(claim: &Claim, others: &[Claim]) -> bool {
    others.iter().any(|other| other.position == claim.position)
}
