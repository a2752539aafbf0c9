import Sprouts.Misere.Table
import Sprouts.Normal.Table

/-! # The checker, and its theorem -/
namespace Sprouts

/-- F8: a check of the goals of some claims is a check of those claims. -/
def startClaims (play : Play) (claims : List Claim)
    (start : (goals : List (Goal play)) →
      Except Fault (Checking (∀ goal ∈ goals, goal.claim.IsTrue))) :
    Except Fault (Checking (∀ claim ∈ claims, claim.IsTrue)) := do
  let ⟨goals, covers⟩ ← readGoals play claims
  return (← start goals).imp fun allTrue claim member =>
    let ⟨goal, isGoal, same⟩ := covers claim member
    same ▸ allTrue goal isGoal

/-- F7: starts the check of a certificate, by the rules of its play. -/
def start (certificate : Certificate) (threads : Nat) :
    Except Fault (Checking (∀ claim ∈ certificate.claims, claim.IsTrue)) :=
  let { claims, small, forms, rows } := certificate
  match claims.head?.map Statement.Claim.play, small, forms.isEmpty with
  | none, _, _ => throw (.rejected "there is no claim (F8)")
  | some .normal, none, true => startClaims .normal claims (Normal.start rows · threads)
  | some .misere, some small, _ =>
    startClaims .misere claims (Misere.start small forms rows · threads)
  | _, _, _ => throw (.rejected "the table is one for the other kind of play (F7)")

/-- The work of a check, as tasks that each end with a fault or with none. -/
def tasks (certificate : Certificate) (threads : Nat) : List (Task (Option Fault)) :=
  match start certificate threads with
  | .ok checking => checking.tasks
  | .error fault => [.pure fault]

/-- The first fault of some tasks. It waits for them. -/
def firstFault (tasks : List (Task (Option Fault))) : Option Fault :=
  tasks.findSome? Task.get

/-- Whether the checker accepts a certificate. -/
def Accepts (certificate : Certificate) (threads : Nat) : Prop :=
  firstFault (tasks certificate threads) = none

/-- **Whatever the checker accepts is true**, in the sense of `Statement.lean`. -/
theorem sound {certificate : Certificate} {threads : Nat} (accepted : Accepts certificate threads) :
    ∀ claim ∈ certificate.claims, claim.IsTrue := by
  have passed := List.findSome?_eq_none_iff.1 accepted
  unfold tasks at passed
  split at passed
  · exact Checking.sound _ passed
  · simp at passed

end Sprouts
