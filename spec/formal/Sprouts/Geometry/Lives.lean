import Sprouts.Geometry.Lines

/-! # Lives, and their total -/
namespace Sprouts

/-- The lives of each named spot. -/
abbrev Lives := Spot → Nat

/-- The lives when those of `x` are set to `n`. -/
def Lives.set (lives : Lives) (x : Spot) (n : Nat) : Lives :=
  fun s => if s = x then n else lives s

/-- The lives when `x` has lost one. -/
def Lives.spend (lives : Lives) (x : Spot) : Lives :=
  fun s => if s = x then lives s - 1 else lives s

/-- The lives of some spots, each counted once however often it is listed. -/
def total (lives : Lives) : List Spot → Nat
  | [] => 0
  | x :: rest => lives x + total (lives.set x 0) rest

variable {lives more : Lives} {S T : List Spot} {x y : Spot}

/-- Any spot of the list may be counted first. -/
theorem total_of_mem (met : x ∈ S) : total lives S = lives x + total (lives.set x 0) S := by
  induction S generalizing lives with
  | nil => simp at met
  | cons first rest ih =>
    by_cases isFirst : first = x
    · have again : (lives.set x 0).set x 0 = lives.set x 0 := by grind [Lives.set]
      simp [total, isFirst, again, Lives.set]
    · have swap : (lives.set first 0).set x 0 = (lives.set x 0).set first 0 := by grind [Lives.set]
      rw [total, total, ih (by grind), swap]
      grind [Lives.set]

/-- The total grows with the live spots and with their lives. -/
theorem total_le (within : ∀ s ∈ S, 0 < lives s → s ∈ T ∧ lives s ≤ more s) :
    total lives S ≤ total more T := by
  induction S generalizing lives more with
  | nil => simp [total]
  | cons x rest ih =>
    rw [total]
    by_cases live : 0 < lives x
    · obtain ⟨met, atMost⟩ := within x (by simp) live
      rw [total_of_mem met]
      exact Nat.add_le_add atMost (ih (by grind [Lives.set]))
    · have := @ih (lives.set x 0) more (by grind [Lives.set])
      omega

theorem total_append_le : total lives (S ++ T) ≤ (S.map lives).sum + total lives T := by
  induction S with
  | nil => simp
  | cons x rest ih =>
    have : total (lives.set x 0) (rest ++ T) ≤ total lives (rest ++ T) :=
      total_le (by grind [Lives.set])
    simp only [List.cons_append, total, List.map_cons, List.sum_cons]
    omega

theorem total_spend (met : x ∈ S) (live : 0 < lives x) :
    total (lives.spend x) S + 1 = total lives S := by
  have same : (lives.spend x).set x 0 = lives.set x 0 := by grind [Lives.set, Lives.spend]
  rw [total_of_mem met, total_of_mem (lives := lives) met, same]
  grind [Lives.set, Lives.spend]

theorem two_le_total (xMet : x ∈ S) (yMet : y ∈ S) (differ : x ≠ y) :
    lives x + lives y ≤ total lives S := by
  rw [total_of_mem xMet, total_of_mem yMet]
  grind [Lives.set]

end Sprouts
