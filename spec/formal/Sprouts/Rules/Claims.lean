import Sprouts.Evidence
import Sprouts.File.Notation
import Sprouts.Geometry.Bridge
import Sprouts.Geometry.Untouched

/-! # G6: from a claim of the statement to a goal about lands -/
namespace Sprouts

variable {lives : Lives}

/-- Counts the spot `u`, if it is alone on its boundary and met nowhere else. -/
def countSpot (u : Spot) (passed : List Region) : List Region → List Region
  | [] => passed
  | region :: rest =>
    let without : Region := ⟨region.untouched, region.boundaries.erase [u]⟩
    if [u] ∈ region.boundaries ∧ u ∉ spots (without :: (passed ++ rest)) then
      without.addUntouched :: (passed ++ rest)
    else
      countSpot u (region :: passed) rest

theorem tree_countSpot {u : Spot} (three : lives u = 3) (passed regions : List Region) :
    tree lives (countSpot u passed regions) = tree lives (passed ++ regions) := by
  fun_induction countSpot u passed regions with
  | case1 => simp
  | case2 passed region rest without alone =>
    have like : LikeRegions [] region (without.add [u]) := .of_perm (List.perm_cons_erase alone.1)
    rw [← tree_count alone.2 three, tree_perm List.perm_middle]
    exact ((Alike.region like).append (.refl _)).tree_eq.symm
  | case3 _ _ _ _ _ ih => exact ih.trans (tree_perm List.perm_middle.symm)

/-- The lands of a position of the statement. -/
def landsOfPosition (position : Statement.Position) : List Land :=
  let lives := position.lives.toArray
  let untouched := (List.range lives.size).filter (livesOf lives · = 3)
  simplify lives (untouched.foldr (countSpot · [] ·) (position.regions.map allNamed))

theorem sum_landsOfPosition (position : Statement.Position) :
    sumOfLands (landsOfPosition position) = treeOf position := by
  have same : livesOf position.lives.toArray = livesOfList position.lives := by
    funext s
    simp [livesOf, livesOfList]
  simp only [landsOfPosition, sum_simplify, List.append_nil, treeOf, same]
  induction List.range position.lives.toArray.size with
  | nil => rfl
  | cons u rest ih =>
    by_cases three : livesOfList position.lives u = 3
    · simpa [three, tree_countSpot three] using ih
    · simpa [three] using ih

/-- G6: what a result says of a game. -/
def Means (play : Play) (result : Result) (G : Game) : Prop :=
  match result with
  | .first => G.Won play
  | .second => ¬ G.Won play
  | .nimber n => ¬ (G + .heap n).Won play

/-- A claim, and some lands of which it is enough to show its result. -/
structure Goal (play : Play) where
  claim : Claim
  lands : List Land
  enough : Means play claim.result (sumOfLands lands) → claim.IsTrue

/-- The goal of a claim. Its position is the one that the statement reads. -/
def readGoal (play : Play) (claim : Claim) :
    Except Fault { goal : Goal play // goal.claim = claim } := do
  -- The statement reads any text somehow, and is only meant for those that are well formed.
  discard (readLands claim.position)
  let position := Statement.read claim.position
  if fits : claim.play = play ∧ InRange position then
    have enough (means : Means play claim.result (sumOfLands (landsOfPosition position))) :
        claim.IsTrue := by
      have wins (n : Nat) := wins_iff (play := play) (n := n) fits.2
      rw [sum_landsOfPosition] at means
      unfold Means at means
      simp only [Statement.Claim.IsTrue, fits.1, ← Bool.not_eq_true]
      split <;> simp_all +zetaDelta only [Game.heap.eq_1, Game.add_zero, not_false_eq_true]
    return ⟨⟨claim, landsOfPosition position, enough⟩, rfl⟩
  else
    throw (.rejected "it is of another play than the first (F8)")

/-- F8: a goal for every claim. -/
def readGoals (play : Play) (claims : List Claim) :
    Except Fault { goals : List (Goal play) //
      ∀ claim ∈ claims, ∃ goal ∈ goals, goal.claim = claim } := do
  let ⟨goals, covers⟩ ←
    mapRelated claims fun claim _ => (readGoal play claim).mapError (faultInClaim claim)
  return ⟨goals, covers.1⟩

end Sprouts
