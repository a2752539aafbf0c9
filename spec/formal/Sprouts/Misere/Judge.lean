import Std.Data.HashSet
import Sprouts.Misere.States
import Sprouts.Rules.Claims
import Sprouts.Rules.Induction

/-! # M6, M7, M9: judging states, rows and claims by a table of misère play -/
namespace Sprouts.Misere

open Game

/-! ## What the tests show. `Listed G` says that the game `G` is the state of a row. -/

section
variable (Listed : Game → Prop)

/-- The rows of this game are true. -/
def Right (G : Game) : Prop := Listed G → ¬ Won .misere G

/-- M6a: `G` is lost, if the rows that are no deeper are true. -/
def ShownLost (G : Game) : Prop := Given (Right Listed) (G.depth + 1) (¬ Won .misere G)

/-- M6b: `G` is won, if the shallower rows are true. -/
def ShownWon (G : Game) : Prop := Given (Right Listed) G.depth (Won .misere G)

/-- M7: the row is true, if the shallower rows are. -/
def Holds (G : Game) : Prop := Given (Right Listed) G.depth (¬ Won .misere G)

/-- The rows, ready to be looked up. -/
structure Table where
  small : Nat
  rows : StateSet Listed
  /-- A hint: the hash of the lands of each row. -/
  lands : Std.HashSet UInt32

/-- Tests that remember the states that they have shown won, and the forms. -/
abbrev Judge := StateT (StateSet (ShownWon Listed)) WithForms

end

variable {Listed : Game → Prop} (table : Table Listed) {G H : Game}

theorem ShownLost.of_reduces (reduces : G ⇝ H) (lost : ShownLost Listed H) : ShownLost Listed G :=
  fun right => mt reduces.equal.won.1 (lost.mono (Nat.succ_le_succ reduces.depth_le) right)

theorem ShownWon.of_reduces (reduces : G ⇝ H) (won : ShownWon Listed H) : ShownWon Listed G :=
  fun right => reduces.equal.won.2 (won.mono reduces.depth_le right)

/-! ## M6. Lost and won -/

/-- Who wins a state that has no land. -/
def evaluateState (state : State) (noLand : state.lands = []) :
    WithForms (Decidable (Won .misere state.game)) := do
  let _isWon ← evaluate state.forms
  return decidable_of_iff (Won .misere (sumOfForms state.forms)) (by simp [State.game, noLand])

/-- M6a: a state is shown lost when it has no large land and is evaluated as lost, or has one and is
listed. -/
def isShownLost (sum : State) : WithForms (Evidence (ShownLost Listed sum.game)) := do
  -- If no row has its large lands, no form need be worked out.
  let large := sum.lands.filter (table.small < ·.size)
  unless large.isEmpty || table.lands.contains (State.hashOfLands large) do
    return .no
  let ⟨state, reduces⟩ ← sum.rewrite table.small
  if noLand : state.lands = [] then
    match ← evaluateState state noLand with
    | isTrue _ => return .no
    | isFalse lost => return .yes (.of_reduces reduces fun _ => lost)
  else
    return (table.rows.has state).imp fun listed =>
      .of_reduces reduces fun right => right _ (Nat.lt_succ_self _) listed

/-- Whether a state has an option that is shown lost. -/
def hasLostOption (state : State) : WithForms (Evidence (ShownWon Listed state.game)) :=
  state.someOption fun option isOption =>
    return (← isShownLost table option).imp fun lost right =>
      won_of_lost_option isOption (lost.mono (depth_lt isOption) right)

/-- M6b: a state is shown won when it has no large land and is evaluated as won, or has one and has
an option that is shown lost. -/
def isShownWon (sum : State) : Judge Listed (Evidence (ShownWon Listed sum.game)) := do
  let ⟨state, reduces⟩ ← sum.rewrite table.small
  if noLand : state.lands = [] then
    match ← evaluateState state noLand with
    | isTrue won => return .yes (.of_reduces reduces fun _ => won)
    | isFalse _ => return .no
  else
    let known := (← get).has state
    if known.shown then
      return known.imp (.of_reduces reduces)
    let evidence ← hasLostOption table state
    if shown : evidence.shown then
      modify fun won => StateSet.remember won.trim state (evidence.proof shown)
    return evidence.imp (.of_reduces reduces)

/-! ## M7, M9. Rows and claims -/

/-- M7: the state has a move (M7a), and every option is shown won (M7b). -/
def holds (state : State) : Judge Listed (Evidence (Holds Listed state.game)) := do
  let hasMove : Evidence (state.game ≠ 0) := Id.run <| state.someOption fun _ isOption =>
    return .yes fun stuck => eq_zero_iff.1 stuck _ isOption
  let evidence ← Evidence.both (return hasMove) fun _ =>
    state.everyOption (Holds := ShownWon Listed) (isShownWon table)
  return evidence.imp fun ⟨moves, allWon⟩ right won => by
    rcases won_iff.1 won with ⟨-, stuck⟩ | ⟨G', option, lost⟩
    · exact moves stuck
    · exact lost ((allWon G' option).mono (Nat.le_of_lt (depth_lt option)) right)

/-- M9: the position of a claim is shown won, or is shown lost, alone or beside `*n`. -/
def follows (result : Result) (position : List Land) :
    Judge Listed (Evidence ((∀ G, Right Listed G) → Means .misere result (sumOfLands position))) :=
  match result with
  | .first => do
    let evidence ← isShownWon table ⟨position, []⟩
    return evidence.imp fun won right => by simpa [Means, State.game] using won fun G _ => right G
  | .second => do
    let evidence ← isShownLost table ⟨position, []⟩
    return evidence.imp fun lost right => by simpa [Means, State.game] using lost fun G _ => right G
  | .nimber n => do
    let ⟨form, isHeap⟩ ← formOfHeap n
    have reduces : sumOfLands position + heap n ⇝ State.game ⟨position, [form]⟩ := by
      simpa [State.game] using (Reduces.refl (sumOfLands position)).add isHeap
    return (← isShownLost table ⟨position, [form]⟩).imp fun lost right =>
      lost.of_reduces reduces fun G _ => right G

end Sprouts.Misere
