import Sprouts.Games.Nimber
import Sprouts.Lands.Options
import Sprouts.Rules.Claims
import Sprouts.Rules.Induction
import Sprouts.Rules.Shelf

/-! # N2 to N4, N6: judging positions, rows and claims by a table of normal play -/
namespace Sprouts.Normal

open Game

/-! ## What the tests show. `Listed G n` says that a row gives the game `G` the nimber `n`. -/

section
variable (Listed : Game → Nat → Prop)

/-- The rows of this game are true. -/
def Right (G : Game) : Prop := ∀ n, Listed G n → G.nimber = n

/-- An option of `G` has the nimber `v`. -/
def Reaches (G : Game) (v : Nat) : Prop := Given (Right Listed) G.depth (∃ G' ∈ G, G'.nimber = v)

/-- N3a: `G` has the nimber `v`. -/
def HasValue (G : Game) (v : Nat) : Prop := Given (Right Listed) (G.depth + 1) (G.nimber = v)

/-- N3b: `G` does not have the nimber `t`. -/
def Misses (G : Game) (t : Nat) : Prop := Given (Right Listed) (G.depth + 1) (G.nimber ≠ t)

/-- N4: the row is true, if the shallower rows are. -/
def Holds (G : Game) (n : Nat) : Prop := Given (Right Listed) G.depth (G.nimber = n)

/-- Tests that remember which values open lands reach, since many moves leave the same one. -/
abbrev Judge := StateM (LandMap (Reaches Listed))

end

variable {Listed : Game → Nat → Prop} (table : LandMap Listed)

/-! ## N2. Reading a position -/

/-- Adds a land to the open ones, or removes one that is the same. -/
def toggle (land : Land) : List Land → List Land
  | [] => [land]
  | other :: rest => if land.same other then rest else other :: toggle land rest

theorem toggle_spec (land : Land) (lands : List Land) :
    (sumOfLands (toggle land lands)).nimber = land.tree.nimber ^^^ (sumOfLands lands).nimber ∧
      toggle land lands ⊆ land :: lands := by
  fun_induction toggle land lands with
  | case1 => simp
  | case2 other rest same => exact ⟨by simp [Land.same_sound same, xor_cancel_left], by grind⟩
  | case3 other rest _ ih =>
    refine ⟨?_, by grind⟩
    simp only [sum_cons, nimber_add, ih.1]
    ac_rfl

/-- N2: the xor of the listed lands, and the lands that are open. -/
def read : List Land → Nat × List Land
  | [] => (0, [])
  | land :: rest =>
    let (xor, opened) := read rest
    match table.find land with
    | some nimber => (nimber.val ^^^ xor, opened)
    | none => (xor, toggle land opened)

theorem read_spec {position opened : List Land} {xor : Nat}
    (result : read table position = (xor, opened))
    (right : ∀ G : Game, G.depth < (sumOfLands position).depth + 1 → Right Listed G) :
    (sumOfLands position).nimber = xor ^^^ (sumOfLands opened).nimber ∧ opened ⊆ position := by
  fun_induction read table position generalizing xor opened with
  | case1 => simp_all
  | case2 land rest _ _ later nimber _ ih =>
    simp only [sum_cons, depth_add] at right
    obtain ⟨value, subset⟩ := ih later (by grind)
    have listed := right land.tree (by omega) _ nimber.property.2
    cases result
    exact ⟨by simp only [sum_cons, nimber_add, listed, value, Nat.xor_assoc], by grind⟩
  | case3 land rest _ others later _ ih =>
    simp only [sum_cons, depth_add] at right
    obtain ⟨value, subset⟩ := ih later (by grind)
    obtain ⟨toggled, fewer⟩ := toggle_spec land others
    cases result
    refine ⟨?_, by grind⟩
    simp only [sum_cons, nimber_add, toggled, value]
    ac_rfl

/-! ## N3. Values -/

/-- N3a: a position has the value `v` when no land is open and the xor is `v`. -/
def hasValue (position : List Land) (v : Nat) :
    Evidence (HasValue Listed (sumOfLands position) v) :=
  match result : read table position with
  | (xor, []) => ⟨xor == v, fun same right => by simp_all [(read_spec table result right).1]⟩
  | _ => .no

/-- Whether an option of the land has the value `v`. -/
def reaches (land : Land) (v : Nat) : Evidence (Reaches Listed land.tree v) := Id.run <|
  land.someOption fun option isOption =>
    return (hasValue table option v).imp fun value right =>
      ⟨_, isOption, value.mono (depth_lt isOption) right⟩

/-- The same, for an open land. -/
def openLandReaches (land : Land) (v : Nat) :
    Judge Listed (Evidence (Reaches Listed land.tree v)) := do
  if let some ⟨_, same, known⟩ := (← get).find land (· == v) then
    return .yes (eq_of_beq same ▸ known)
  let evidence := reaches table land v
  if shown : evidence.shown then
    modify fun memory => LandMap.remember memory.trim land v (evidence.proof shown)
  return evidence

/-- N3b: a position misses `t` when it has another value, or when exactly one land is open and an
option of that land has the value (`t` xor the xor). -/
def misses (position : List Land) (t : Nat) :
    Judge Listed (Evidence (Misses Listed (sumOfLands position) t)) :=
  match result : read table position with
  | (xor, []) =>
    return ⟨xor != t, fun differ right => by simp_all [(read_spec table result right).1]⟩
  | (xor, [land]) => do
    let answer ← openLandReaches table land (xor ^^^ t)
    return answer.imp fun reached right same => by
      obtain ⟨value, subset⟩ := read_spec table result right
      have shallow := depth_le_sum (game := Land.tree) (subset List.mem_cons_self)
      obtain ⟨G', option, answered⟩ := reached.mono (Nat.le_succ_of_le shallow) right
      apply nimber_ne option
      simp [answered, ← same, value, xor_cancel_left]
  | _ => return .no

/-! ## N4, N6. Rows and claims -/

/-- N4: each `k < n` is the value of some option (N4a), and every option misses `n` (N4b). -/
def holds (land : Land) (n : Nat) : Judge Listed (Evidence (Holds Listed land.tree n)) := do
  let lowerValues := Evidence.all (List.range n) fun k _ => return reaches table land k
  let evidence ← Evidence.both lowerValues fun _ =>
    land.everyOption (Holds := (Misses Listed · n)) (misses table · n)
  return evidence.imp fun ⟨reached, missed⟩ right =>
    nimber_eq (fun k below => reached k (List.mem_range.2 below) right)
      fun G' option => (missed G' option).mono (depth_lt option) right

/-- N6: the position of a claim misses 0, has the value 0, or has the value `n`. -/
def follows (result : Result) (position : List Land) :
    Judge Listed (Evidence ((∀ G, Right Listed G) → Means .normal result (sumOfLands position))) :=
  match result with
  | .first => do
    let evidence ← misses table position 0
    return evidence.imp fun missed right => (won_iff_nimber _).2 (missed fun G _ => right G)
  | .second => pure <| (hasValue table position 0).imp fun value right => by
    simp [Means, won_iff_nimber, value fun G _ => right G]
  | .nimber n => pure <| (hasValue table position n).imp fun value right => by
    simp [Means, won_iff_nimber, value fun G _ => right G]

end Sprouts.Normal
