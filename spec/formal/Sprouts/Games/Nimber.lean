import Sprouts.Games.Sum

/-! # The theorem of Sprague and Grundy -/
namespace Sprouts

theorem xor_cancel_left (a b : Nat) : a ^^^ (a ^^^ b) = b := by
  simp [← Nat.xor_assoc]

theorem xor_cancel_right (a b : Nat) : a ^^^ b ^^^ b = a := by
  simp [Nat.xor_assoc]

/-- The heart of Nim: each number below `a xor b` is reached by lowering `a` or `b`. -/
theorem lt_xor_cases {v a b : Nat} (below : v < a ^^^ b) : v ^^^ b < a ∨ v ^^^ a < b := by
  induction a using Nat.strongRecOn generalizing v b with | _ a ih =>
  by_cases zero : a = 0
  · simp_all
  have halves (m n : Nat) : (m ^^^ n) / 2 = m / 2 ^^^ n / 2 := Nat.xor_div_two
  have := halves a b
  have := halves v b
  have := halves v a
  by_cases higherBits : v / 2 < a / 2 ^^^ b / 2
  · have := ih (a / 2) (by omega) higherBits
    omega
  -- Otherwise `v` differs from `a xor b` in the last bit alone.
  have same : v / 2 = a / 2 ^^^ b / 2 := by omega
  have : v / 2 ^^^ b / 2 = a / 2 := by rw [same, xor_cancel_right]
  have : v / 2 ^^^ a / 2 = b / 2 := by rw [same, Nat.xor_comm, xor_cancel_left]
  have := @Nat.xor_mod_two_eq_one a b
  have := @Nat.xor_mod_two_eq_one v b
  have := @Nat.xor_mod_two_eq_one v a
  omega

/-- A list lacks some number, and so has a least one that it lacks. -/
theorem exists_mex (numbers : List Nat) : ∃ n, n ∉ numbers ∧ ∀ k < n, k ∈ numbers := by
  refine Classical.byContradiction fun none => ?_
  have all (n : Nat) : n ∈ numbers := by
    induction n using Nat.strongRecOn
    grind
  obtain ⟨before, after, split⟩ := List.append_of_mem (all (numbers.sum + 1))
  have sums := congrArg List.sum split
  simp at sums
  omega

namespace Game

/-- The least number that is not the nimber of an option. -/
noncomputable def nimber (G : Game) : Nat :=
  (exists_mex (G.options.attach.map fun G' => nimber G'.val)).choose
termination_by G.code
decreasing_by all_goals exact code_lt (mem_options.1 G'.property)

variable {G G' : Game} {n : Nat}

theorem nimber_is_mex (G : Game) :
    (∀ G' ∈ G, G'.nimber ≠ G.nimber) ∧ ∀ k < G.nimber, ∃ G' ∈ G, G'.nimber = k := by
  have mex := (exists_mex (G.options.attach.map fun G' => nimber G'.val)).choose_spec
  rw [← nimber] at mex
  simpa using mex

theorem nimber_ne (option : G' ∈ G) : G'.nimber ≠ G.nimber :=
  G.nimber_is_mex.1 G' option

theorem exists_option_of_lt (below : n < G.nimber) : ∃ G' ∈ G, G'.nimber = n :=
  G.nimber_is_mex.2 n below

theorem nimber_eq (reached : ∀ k < n, ∃ G' ∈ G, G'.nimber = k) (missed : ∀ G' ∈ G, G'.nimber ≠ n) :
    G.nimber = n := by
  have notBelow : ¬ G.nimber < n := fun below =>
    let ⟨_, option, same⟩ := reached _ below
    nimber_ne option same
  have notAbove : ¬ n < G.nimber := fun above =>
    let ⟨_, option, same⟩ := exists_option_of_lt above
    missed _ option same
  omega

@[simp] theorem nimber_zero : nimber 0 = 0 :=
  nimber_eq (by simp) (by simp)

@[simp] theorem nimber_heap (n : Nat) : (heap n).nimber = n := by
  induction n using Nat.strongRecOn with | _ n ih =>
  apply nimber_eq
  · exact fun k below => ⟨heap k, mem_heap.2 ⟨k, below, rfl⟩, ih k below⟩
  · grind [mem_heap]

/-- Sprague and Grundy: the nimber of a sum is the xor of the nimbers of its parts. -/
@[simp] theorem nimber_add (G H : Game) : (G + H).nimber = G.nimber ^^^ H.nimber := by
  induction G generalizing H with | step G ihG =>
  induction H with | step H ihH =>
  apply nimber_eq
  · intro k below
    rcases lt_xor_cases below with inG | inH
    · obtain ⟨G', option, value⟩ := exists_option_of_lt inG
      exact ⟨_, move_left option H, by rw [ihG G' option, value, xor_cancel_right]⟩
    · obtain ⟨H', option, value⟩ := exists_option_of_lt inH
      exact ⟨_, move_right G option, by rw [ihH H' option, value, Nat.xor_comm, xor_cancel_right]⟩
  · intro X inSum same
    rcases mem_add.1 inSum with ⟨G', option, rfl⟩ | ⟨H', option, rfl⟩
    · apply nimber_ne option
      simpa only [ihG G' option, xor_cancel_right] using congrArg (· ^^^ H.nimber) same
    · apply nimber_ne option
      simpa only [ihH H' option, xor_cancel_left] using congrArg (G.nimber ^^^ ·) same

/-- Sprague and Grundy: in normal play the player to move loses just when the nimber is 0. -/
theorem won_iff_nimber (G : Game) : Won .normal G ↔ G.nimber ≠ 0 := by
  induction G with | step G ih =>
  have missed := @nimber_ne G
  have reached := @exists_option_of_lt G 0
  rw [won_iff]
  grind

end Game
end Sprouts
