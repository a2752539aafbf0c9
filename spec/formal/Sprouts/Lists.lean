import Statement

/-! # Facts about lists -/
namespace Sprouts

export Statement (cuts shares)

variable {α : Type}

theorem mem_cuts {list P Q : List α} {x : α} : (P, x, Q) ∈ cuts list ↔ list = P ++ x :: Q := by
  induction list generalizing P with
  | nil => simp [cuts]
  | cons a list ih => cases P <;> simp [cuts] <;> grind

/-- A cut of `A ++ B` lies in `A` or in `B`. -/
theorem cut_append {A B P Q : List α} {x : α} (cut : A ++ B = P ++ x :: Q) :
    (∃ M, A = P ++ x :: M ∧ Q = M ++ B) ∨ (∃ M, B = M ++ x :: Q ∧ P = A ++ M) := by
  rcases List.append_eq_append_iff.1 cut with ⟨M, inP, inB⟩ | ⟨_ | ⟨a, M⟩, inA, inQ⟩
  · exact .inr ⟨M, inB, inP⟩
  · exact .inr ⟨[], by simp_all⟩
  · exact .inl ⟨M, by simp_all⟩

/-- The cuts of a list at its wanted items. Unlike `cuts` it spends nothing on the others. -/
@[inline] def cutsAt (wanted : α → Bool) (list : List α) : List (List α × α × List α) :=
  go [] list
where
  @[specialize] go (passed : List α) : List α → List (List α × α × List α)
    | [] => []
    | x :: after =>
      let later := go (x :: passed) after
      if wanted x then (passed.reverse, x, after) :: later else later

theorem mem_cutsAt {wanted : α → Bool} {list P Q : List α} {x : α} :
    (P, x, Q) ∈ cutsAt wanted list ↔ list = P ++ x :: Q ∧ wanted x := by
  have general (passed : List α) : cutsAt.go wanted passed list =
      ((cuts list).filter fun cut => wanted cut.2.1).map fun cut =>
        (passed.reverse ++ cut.1, cut.2) := by
    induction list generalizing passed with
    | nil => rfl
    | cons a list ih =>
      by_cases isWanted : wanted a <;>
        simp [cutsAt.go, cuts, ih, isWanted, List.filter_map, Function.comp_def]
  simp [cutsAt, general, mem_cuts]

/-- The first result of a test on the wanted cuts. It builds no cut before it is needed. -/
@[inline] def findCut {β : Type} (wanted : α → Bool) (list : List α)
    (test : List α → α → List α → Option β) : Option β :=
  go [] list
where
  @[specialize] go (passed : List α) : List α → Option β
    | [] => none
    | x :: after =>
      match if wanted x then test passed.reverse x after else none with
      | none => go (x :: passed) after
      | found => found

theorem exists_of_findCut {β : Type} {wanted : α → Bool} {list : List α} {result : β}
    {test : List α → α → List α → Option β} (found : findCut wanted list test = some result) :
    ∃ P x Q, list = P ++ x :: Q ∧ wanted x ∧ test P x Q = some result := by
  suffices ∀ passed, findCut.go wanted test passed list = some result →
      ∃ P x Q, passed.reverse ++ list = P ++ x :: Q ∧ wanted x ∧ test P x Q = some result from
    this [] found
  intro passed
  clear found
  fun_induction findCut.go wanted test passed list with
  | case1 => simp
  | case2 _ _ _ _ ih => simpa using ih
  | case3 passed x after => exact fun found => ⟨passed.reverse, x, after, rfl, by simpa using found⟩

end Sprouts
