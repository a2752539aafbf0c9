import Sprouts.Normal.Judge
import Sprouts.Rules.Batches

/-! # N1, N5: a whole table of normal play -/
namespace Sprouts.Normal

/-- N1: a row is one land and one number. -/
structure Entry where
  row : Row
  land : Land
  nimber : Nat

def readRow (row : Row) : Except Fault Entry := Except.mapError row.fault do
  let ([land], [nimber]) := (← readLands row.position, row.numbers)
    | throw (.rejected "a row is one land and one number (N1)")
  admit "the nimber" nimber 255
  return ⟨row, land, nimber⟩

/-- One of the rows gives the game `G` the nimber `n`. -/
def ListedIn (entries : List Entry) (G : Game) (n : Nat) : Prop :=
  ∃ entry ∈ entries, entry.land.tree = G ∧ entry.nimber = n

/-- N5: if every row holds, every row is true. -/
theorem rows_true {entries : List Entry}
    (hold : ∀ entry ∈ entries, Holds (ListedIn entries) entry.land.tree entry.nimber) (G : Game) :
    Right (ListedIn entries) G := by
  refine right_of_given (fun _ right => ?_) G
  rintro _ ⟨entry, member, rfl, rfl⟩
  exact hold entry member right

/-- Starts the check of a table of normal play. -/
def start (rows : Array Row) (goals : List (Goal .normal)) (threads : Nat) :
    Except Fault (Checking (∀ goal ∈ goals, goal.claim.IsTrue)) := do
  let entries := (← rows.mapM readRow).toList
  let table : LandMap (ListedIn entries) :=
    entries.attach.foldl (init := {}) fun table ⟨entry, member⟩ =>
      table.remember entry.land entry.nimber ⟨entry, member, rfl, rfl⟩
  let rowsHold := inBatches entries threads (memory := {})
    (test := fun entry => holds table entry.land entry.nimber)
    (fault := (·.row.fault (.rejected "it does not hold (N4)")))
  let claimsFollow := inBatches goals threads (memory := {})
    (test := fun goal => follows table goal.claim.result goal.lands)
    (fault := (faultInClaim ·.claim (.rejected "the table does not prove it (N6)")))
  return (rowsHold.and claimsFollow).imp fun ⟨hold, follow⟩ goal member =>
    goal.enough (follow goal member (rows_true hold))

end Sprouts.Normal
