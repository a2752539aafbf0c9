import Sprouts.Evidence
import Sprouts.File.Certificate

/-!
# N7: sharing out the rows among threads

In Lean's logic a task is just its value, so threads need no trust beyond that in the runtime.
-/
namespace Sprouts

/-- Work that is under way, and that proves `P` if none of it ends in a fault. -/
structure Checking (P : Prop) where
  tasks : List (Task (Option Fault))
  sound : (∀ task ∈ tasks, task.get = none) → P

variable {P Q : Prop} {α σ : Type} {Holds : α → Prop}

/-- A check of `P` is a check of what follows from it. -/
def Checking.imp (checking : Checking P) (follows : P → Q) : Checking Q :=
  ⟨checking.tasks, fun passed => follows (checking.sound passed)⟩

/-- Two checks together. -/
def Checking.and (first : Checking P) (second : Checking Q) : Checking (P ∧ Q) where
  tasks := first.tasks ++ second.tasks
  sound passed := (List.forall_mem_append.1 passed).imp first.sound second.sound

/-- The first item that fails its test. -/
def firstFailure (test : (item : α) → StateM σ (Evidence (Holds item))) :
    (items : List α) →
      StateM σ { failure : Option α // failure = none → ∀ item ∈ items, Holds item }
  | [] => return ⟨none, by simp⟩
  | item :: rest => do
    let evidence ← test item
    if shown : evidence.shown then
      let ⟨failure, sound⟩ ← firstFailure test rest
      return ⟨failure, fun passed => List.forall_mem_cons.2 ⟨evidence.proof shown, sound passed⟩⟩
    else
      return ⟨some item, nofun⟩

/-- So many items make one task. -/
def batchSize : Nat := 256

/-- Starts the tests of some items. The batches take turns on the threads, and each hands on its
`memory` to the next batch of its thread. -/
def inBatches (items : List α) (threads : Nat) (memory : σ)
    (test : (item : α) → StateM σ (Evidence (Holds item))) (fault : α → Fault) :
    Checking (∀ item ∈ items, Holds item) :=
  go (List.replicate threads (.pure memory)) items [] fun _ => id
where
  /-- The `queue` has the memory of each thread, with the one whose turn it is in front. -/
  go (queue : List (Task σ)) (rest : List α) (started : List (Task (Option Fault)))
      (enough : (∀ task ∈ started, task.get = none) →
        (∀ item ∈ rest, Holds item) → ∀ item ∈ items, Holds item) :
      Checking (∀ item ∈ items, Holds item) :=
    if done : rest = [] then
      ⟨started.reverse, fun passed => enough (by simpa using passed) (by simp [done])⟩
    else
      let before := queue.headD (.pure memory)
      let batch := before.map (firstFailure test (rest.take batchSize)).run
      let verdict := batch.map (sync := true) fun result => result.1.val.map fault
      let after := batch.map (sync := true) fun result => result.2
      go (queue.tail ++ [after]) (rest.drop batchSize) (verdict :: started) fun passed later =>
        have ⟨now, earlier⟩ := List.forall_mem_cons.1 passed
        have inBatch := batch.get.1.property (Option.map_eq_none_iff.1 now)
        have both := List.forall_mem_append.2 ⟨inBatch, later⟩
        enough earlier (List.take_append_drop batchSize rest ▸ both)
  termination_by rest.length
  decreasing_by grind [batchSize, List.length_pos_iff]

end Sprouts
