import Sprouts.Games.Game

/-! # Sums of games -/
namespace Sprouts.Game
noncomputable section

/-- A move in a sum is a move in exactly one of its two parts. -/
def add (G H : Game) : Game :=
  let inLeft := G.options.attach.map fun G' => add G'.val H
  let inRight := H.options.attach.map fun H' => add G H'.val
  of (inLeft ++ inRight)
termination_by G.code + H.code
decreasing_by
  · exact Nat.add_lt_add_right (code_lt (mem_options.1 G'.property)) _
  · exact Nat.add_lt_add_left (code_lt (mem_options.1 H'.property)) _

instance : Add Game := ⟨add⟩

variable {G G' H H' X : Game}

theorem mem_add : X ∈ G + H ↔ (∃ G' ∈ G, G' + H = X) ∨ ∃ H' ∈ H, G + H' = X := by
  change X ∈ add G H ↔ (∃ G' ∈ G, add G' H = X) ∨ ∃ H' ∈ H, add G H' = X
  rw [add]
  simp

theorem move_left (option : G' ∈ G) (H : Game) : G' + H ∈ G + H :=
  mem_add.2 (.inl ⟨G', option, rfl⟩)

theorem move_right (G : Game) (option : H' ∈ H) : G + H' ∈ G + H :=
  mem_add.2 (.inr ⟨H', option, rfl⟩)

theorem add_comm (G H : Game) : G + H = H + G := by
  induction G generalizing H with | step G ihG =>
  induction H with | step H ihH =>
  ext X
  simp only [mem_add]
  grind

@[simp] theorem add_zero (G : Game) : G + 0 = G := by
  induction G with | step G ih =>
  ext X
  simp only [mem_add, not_mem_zero]
  grind

@[simp] theorem zero_add (G : Game) : 0 + G = G := by
  rw [add_comm, add_zero]

theorem add_assoc (G H K : Game) : G + H + K = G + (H + K) := by
  induction G generalizing H K with | step G ihG =>
  induction H generalizing K with | step H ihH =>
  induction K with | step K ihK =>
  ext X
  simp only [mem_add]
  constructor
  · rintro (⟨_, ⟨G', option, rfl⟩ | ⟨H', option, rfl⟩, rfl⟩ | ⟨K', option, rfl⟩)
    · exact .inl ⟨G', option, (ihG G' option H K).symm⟩
    · exact .inr ⟨_, .inl ⟨H', option, rfl⟩, (ihH H' option K).symm⟩
    · exact .inr ⟨_, .inr ⟨K', option, rfl⟩, (ihK K' option).symm⟩
  · rintro (⟨G', option, rfl⟩ | ⟨_, ⟨H', option, rfl⟩ | ⟨K', option, rfl⟩, rfl⟩)
    · exact .inl ⟨_, .inl ⟨G', option, rfl⟩, ihG G' option H K⟩
    · exact .inl ⟨_, .inr ⟨H', option, rfl⟩, ihH H' option K⟩
    · exact .inr ⟨K', option, ihK K' option⟩

instance : Std.Commutative (α := Game) (· + ·) := ⟨add_comm⟩
instance : Std.Associative (α := Game) (· + ·) := ⟨add_assoc⟩
instance : Std.LawfulIdentity (α := Game) (· + ·) 0 where
  left_id := zero_add
  right_id := add_zero

theorem add_eq_zero : G + H = 0 ↔ G = 0 ∧ H = 0 := by
  constructor
  · simp only [eq_zero_iff]
    intro stuck
    exact ⟨fun _ option => stuck _ (move_left option H),
      fun _ option => stuck _ (move_right G option)⟩
  · rintro ⟨rfl, rfl⟩
    exact add_zero 0

/-- A game that has a move has one that keeps its longest play. -/
theorem exists_deepest_option (deep : 0 < G.depth) : ∃ G' ∈ G, G'.depth + 1 = G.depth := by
  have shallower := @depth_le_iff G (G.depth - 1)
  grind [→ depth_lt]

theorem depth_add (G H : Game) : (G + H).depth = G.depth + H.depth := by
  induction G generalizing H with | step G ihG =>
  induction H with | step H ihH =>
  apply Nat.le_antisymm
  · simp only [depth_le_iff, mem_add]
    grind [→ depth_lt]
  · by_cases deepG : 0 < G.depth
    · obtain ⟨G', option, _⟩ := exists_deepest_option deepG
      grind [depth_lt (move_left option H)]
    by_cases deepH : 0 < H.depth
    · obtain ⟨H', option, _⟩ := exists_deepest_option deepH
      grind [depth_lt (move_right G option)]
    omega

/-! ## Sums of lists -/

variable {α : Type} {game : α → Game}

/-- The sum of the games of some parts, such as lands or forms. -/
def sum (game : α → Game) : List α → Game
  | [] => 0
  | part :: rest => game part + sum game rest

@[simp] theorem sum_nil : sum game [] = 0 := rfl

@[simp] theorem sum_cons {part : α} {rest : List α} :
    sum game (part :: rest) = game part + sum game rest := rfl

@[simp] theorem sum_append {left right : List α} :
    sum game (left ++ right) = sum game left + sum game right := by
  induction left <;> simp [*, add_assoc]

theorem sum_perm {parts others : List α} (perm : parts.Perm others) :
    sum game parts = sum game others := by
  induction perm with
  | nil => rfl
  | cons _ _ ih => simp [ih]
  | swap => simp only [sum_cons]; ac_rfl
  | trans _ _ first second => exact first.trans second

theorem sum_middle {before after : List α} {part : α} :
    sum game (before ++ part :: after) = game part + sum game (before ++ after) :=
  sum_perm List.perm_middle

theorem depth_le_sum {part : α} {parts : List α} (member : part ∈ parts) :
    (game part).depth ≤ (sum game parts).depth := by
  obtain ⟨before, after, rfl⟩ := List.append_of_mem member
  simp only [sum_middle, depth_add]
  omega

/-- A move in a sum is a move in exactly one of its parts. -/
theorem mem_sum {parts : List α} : X ∈ sum game parts ↔ ∃ before part after,
    parts = before ++ part :: after ∧ ∃ G' ∈ game part, G' + sum game (before ++ after) = X := by
  constructor
  · intro option
    induction parts generalizing X with
    | nil => simp at option
    | cons first rest ih =>
      rcases mem_add.1 option with inFirst | ⟨_, inRest, rfl⟩
      · exact ⟨[], first, rest, rfl, inFirst⟩
      · obtain ⟨before, part, after, rfl, G', inPart, rfl⟩ := ih inRest
        refine ⟨first :: before, part, after, rfl, G', inPart, ?_⟩
        simp only [List.cons_append, sum_cons]
        ac_rfl
  · rintro ⟨before, part, after, rfl, G', option, rfl⟩
    rw [sum_middle]
    exact move_left option _

end
end Sprouts.Game
