import Sprouts.Misere.Judge
import Sprouts.Rules.Batches

/-! # M5, M8: a whole table of misère play -/
namespace Sprouts.Misere

variable {Listed : Game → Prop}

/-- A row, and its state. -/
structure Entry where
  row : Row
  state : State

abbrev Reader := ExceptT Fault WithForms

/-- The forms that these numbers name, among those of the list. -/
def formsNamed (list : Array Form) (numbers : List Nat) : Except Fault (List Form) :=
  numbers.mapM fun number => do
    let some form := list[number]? | throw (.rejected s!"form {number} is not listed yet (M5)")
    return form

/-- Each line of the list stands for its set, simplified. -/
def readForms (lines : Array (List Nat)) : Reader (Array Form) :=
  lines.foldlM (init := #[]) fun list numbers => do
    let ⟨form, _⟩ ← formOfSet (← ofExcept (formsNamed list numbers))
    return list.push form

/-- M5: a row is large lands and listed forms. Its state is their sum, rewritten. -/
def readRow (small : Nat) (list : Array Form) (row : Row) : Reader Entry := do
  let sum ← ofExcept <| Except.mapError row.fault do
    let lands ← readLands row.position
    require (lands.all (small < ·.size)) "a small land stands in a row (M5)"
    return State.mk lands (← formsNamed list row.numbers)
  let ⟨state, _⟩ ← sum.rewrite small
  return ⟨row, state⟩

/-- The game `G` is the state of one of the rows. -/
def ListedIn (entries : List Entry) (G : Game) : Prop := ∃ entry ∈ entries, entry.state.game = G

/-- M8: if every row holds, every row is true. -/
theorem rows_true {entries : List Entry}
    (hold : ∀ entry ∈ entries, Holds (ListedIn entries) entry.state.game)
    (G : Game) : Right (ListedIn entries) G := by
  refine right_of_given (fun _ right => ?_) G
  rintro ⟨entry, member, rfl⟩
  exact hold entry member right

def tableOf (small : Nat) (entries : List Entry) : Table (ListedIn entries) where
  small
  rows := entries.attach.foldl (init := {}) fun rows ⟨entry, member⟩ =>
    rows.remember entry.state ⟨entry, member, rfl⟩
  lands := .ofList (entries.map (State.hashOfLands ·.state.lands))

/-- Runs a test on both of its memories as one. -/
@[inline] def Judge.onPair {α : Type} (test : Judge Listed α) :
    StateM (StateSet (ShownWon Listed) × Forms) α :=
  fun (won, forms) =>
    let ((answer, won), forms) := (test.run won).run forms
    (answer, won, forms)

/-- Starts the check of a table of misère play. -/
def start (small : Nat) (lines : Array (List Nat)) (rows : Array Row) (goals : List (Goal .misere))
    (threads : Nat) : Except Fault (Checking (∀ goal ∈ goals, goal.claim.IsTrue)) := do
  let reader : Reader (Array Entry) := do rows.mapM (readRow small (← readForms lines))
  let (entries, forms) := reader.run.run .new
  let entries := (← entries).toList
  let table := tableOf small entries
  let rowsHold := inBatches entries threads (memory := ({}, forms))
    (test := fun entry => (holds table entry.state).onPair)
    (fault := (·.row.fault (.rejected "it does not hold (M7)")))
  let claimsFollow := inBatches goals threads (memory := ({}, forms))
    (test := fun goal => (follows table goal.claim.result goal.lands).onPair)
    (fault := (faultInClaim ·.claim (.rejected "the table does not prove it (M9)")))
  return (rowsHold.and claimsFollow).imp fun ⟨hold, follow⟩ goal member =>
    goal.enough (follow goal member (rows_true hold))

end Sprouts.Misere
