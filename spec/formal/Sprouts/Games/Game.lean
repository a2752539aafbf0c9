import Statement

/-!
# Games as trees

A game is a finite set of games, its options: the tree of G2, and the form of M1. Positions with
the same tree have *equal* games, so the later proofs can rewrite with what they show.

Nothing in this folder knows of Sprouts, and nothing in it is ever run.
-/
namespace Sprouts

export Statement (Play)

/-- A finite set of games. Bit `i` of the code says whether the game with the code `i` is in it. -/
structure Game where
  code : Nat

namespace Game
noncomputable section

/-- `G' ∈ G` says that `G'` is an option of `G`. -/
instance : Membership Game Game := ⟨fun G G' => G.code.testBit G'.code⟩

theorem mem_iff_testBit {G G' : Game} : G' ∈ G ↔ G.code.testBit G'.code := .rfl

@[ext] theorem ext {G H : Game} (same : ∀ X, X ∈ G ↔ X ∈ H) : G = H := by
  refine congrArg mk (Nat.eq_of_testBit_eq fun i => ?_)
  exact Bool.eq_iff_iff.2 (same ⟨i⟩)

theorem code_lt {G G' : Game} (option : G' ∈ G) : G'.code < G.code :=
  Nat.lt_of_lt_of_le Nat.lt_two_pow_self (Nat.ge_two_pow_of_testBit option)

/-- Every game ends, so a proof may assume what it shows of all options. -/
@[induction_eliminator]
theorem induction {P : Game → Prop} (step : ∀ G, (∀ G' ∈ G, P G') → P G) (G : Game) : P G :=
  step G fun G' _ => induction step G'
termination_by G.code
decreasing_by exact code_lt ‹_›

/-- The game with these options. -/
def of : List Game → Game
  | [] => ⟨0⟩
  | G :: rest => ⟨2 ^ G.code ||| (of rest).code⟩

@[simp] theorem mem_of {G : Game} {options : List Game} : G ∈ of options ↔ G ∈ options := by
  induction options with
  | nil => simp [of, mem_iff_testBit]
  | cons H rest ih =>
    have codes : H.code = G.code ↔ G = H := by grind [cases Game]
    simp [of, mem_iff_testBit, ← ih, Nat.testBit_two_pow, codes]

/-- The options, as a list. -/
def options (G : Game) : List Game :=
  ((List.range G.code).filter G.code.testBit).map mk

@[simp] theorem mem_options {G G' : Game} : G' ∈ G.options ↔ G' ∈ G := by
  simp only [options, List.mem_map, List.mem_filter, List.mem_range]
  constructor
  · rintro ⟨_, ⟨-, option⟩, rfl⟩
    exact option
  · exact fun option => ⟨G'.code, ⟨code_lt option, option⟩, rfl⟩

/-- `0` is the game without a move. -/
instance : Zero Game := ⟨of []⟩

@[simp] theorem not_mem_zero (G : Game) : G ∉ (0 : Game) :=
  fun option => List.not_mem_nil (mem_of.1 option)

theorem eq_zero_iff {G : Game} : G = 0 ↔ ∀ G', G' ∉ G := by
  simp [Game.ext_iff]

/-- The nim heap `*n`, whose options are the smaller heaps. -/
def heap : Nat → Game
  | 0 => 0
  | n + 1 => of (heap n :: (heap n).options)

theorem mem_heap {G : Game} {n : Nat} : G ∈ heap n ↔ ∃ k < n, heap k = G := by
  induction n with
  | zero => simp [heap]
  | succ n ih =>
    rw [heap, mem_of, List.mem_cons, mem_options, ih]
    grind

/-! ## Who wins -/

/-- G6: the player to move wins `G`. -/
def Won (play : Play) (G : Game) : Prop :=
  (play = .misere ∧ G = 0) ∨ ∃ G', ∃ _ : G' ∈ G, ¬ Won play G'
termination_by G.code
decreasing_by exact code_lt ‹_›

theorem won_iff {play : Play} {G : Game} :
    Won play G ↔ (play = .misere ∧ G = 0) ∨ ∃ G' ∈ G, ¬ Won play G' := by
  rw [Won]
  simp only [exists_prop]

theorem won_of_lost_option {play : Play} {G G' : Game} (option : G' ∈ G) (lost : ¬ Won play G') :
    Won play G :=
  won_iff.2 (.inr ⟨G', option, lost⟩)

/-! ## Depth -/

/-- The length of the longest play. -/
def depth (G : Game) : Nat :=
  (G.options.attach.map fun G' => depth G'.val + 1).foldr max 0
termination_by G.code
decreasing_by exact code_lt (mem_options.1 G'.property)

theorem depth_le_iff {G : Game} {n : Nat} : G.depth ≤ n ↔ ∀ G' ∈ G, G'.depth < n := by
  have greatest (numbers : List Nat) : numbers.foldr max 0 ≤ n ↔ ∀ k ∈ numbers, k ≤ n := by
    induction numbers <;> grind
  rw [depth, greatest]
  simp [Nat.succ_le_iff]

theorem depth_lt {G G' : Game} (option : G' ∈ G) : G'.depth < G.depth :=
  depth_le_iff.1 (Nat.le_refl _) G' option

@[simp] theorem depth_zero : depth 0 = 0 :=
  Nat.le_zero.1 (depth_le_iff.2 (by simp))

/-! ## Showing that two games are the same tree -/

/-- The method of G4: games are the same if each move in one has an answer in the other, after
which they are related again, or the same. -/
theorem eq_of_answers (Related : Game → Game → Prop)
    (forth : ∀ G H, Related G H → ∀ G' ∈ G, ∃ H' ∈ H, G' = H' ∨ Related G' H')
    (back : ∀ G H, Related G H → ∀ H' ∈ H, ∃ G' ∈ G, G' = H' ∨ Related G' H')
    {G H : Game} (related : Related G H) : G = H := by
  induction G generalizing H with | step G ih =>
  ext X
  constructor
  · intro option
    obtain ⟨H', answer, again⟩ := forth G H related X option
    rwa [again.elim id (ih X option)]
  · intro option
    obtain ⟨G', answer, again⟩ := back G H related X option
    rwa [← again.elim id (ih G' answer)]

/-- For a symmetric relation one direction is enough. -/
theorem eq_of_symmetric_answers (Related : Game → Game → Prop)
    (symm : ∀ G H, Related G H → Related H G)
    (forth : ∀ G H, Related G H → ∀ G' ∈ G, ∃ H' ∈ H, Related G' H')
    {G H : Game} (related : Related G H) : G = H := by
  refine eq_of_answers Related ?_ ?_ related <;> grind

end
end Game
end Sprouts
