import Sprouts.Games.Game

/-! # The tree of a position, for any rules under which each move lowers a size -/
namespace Sprouts.Game

/-- Only finitely many games have all their options in one list. -/
theorem exists_subsets (pool : List Game) :
    ∃ games : List Game, ∀ G : Game, (∀ G' ∈ G, G' ∈ pool) → G ∈ games := by
  classical
  refine ⟨(Statement.shares pool).map fun share => of share.1, fun G inPool => ?_⟩
  have share (list : List Game) :
      (list.filter (· ∈ G), list.filter (· ∉ G)) ∈ Statement.shares list := by
    induction list with
    | nil => simp [Statement.shares]
    | cons H list ih =>
      refine List.mem_flatMap.2 ⟨_, ih, ?_⟩
      by_cases option : H ∈ G <;> simp [option]
  refine List.mem_map.2 ⟨_, share pool, ext fun G' => ?_⟩
  simpa using inPool G'

/-- Only finitely many games are shallower than `n`. -/
theorem exists_shallow (n : Nat) : ∃ games : List Game, ∀ G : Game, G.depth < n → G ∈ games := by
  induction n with
  | zero => exact ⟨[], by simp⟩
  | succ n ih =>
    obtain ⟨pool, inPool⟩ := ih
    obtain ⟨games, subsets⟩ := exists_subsets pool
    exact ⟨games, fun G shallow => subsets G fun G' option => inPool G' (by grind [→ depth_lt])⟩

open Classical in
/-- The game whose options are the games shallower than `n` that have some property. -/
noncomputable def ofShallow (n : Nat) (P : Game → Prop) : Game :=
  of ((exists_shallow n).choose.filter fun G => G.depth < n ∧ P G)

theorem mem_ofShallow {n : Nat} {P : Game → Prop} {G : Game} :
    G ∈ ofShallow n P ↔ G.depth < n ∧ P G := by
  have listed := (exists_shallow n).choose_spec G
  simp only [ofShallow, mem_of, List.mem_filter, decide_eq_true_eq]
  grind

variable {α : Type} (Move : α → α → Prop) (size : α → Nat)

/-- The set of the trees of the options of `a`. -/
noncomputable def unfold (a : α) : Game :=
  ofShallow (size a) fun G => ∃ b, ∃ _ : size b < size a, Move a b ∧ unfold b = G
termination_by size a

variable {Move size}

theorem mem_unfold (lowers : ∀ a b, Move a b → size b < size a) {a : α} {G : Game} :
    G ∈ unfold Move size a ↔ ∃ b, Move a b ∧ unfold Move size b = G := by
  have shallow (b : α) : (unfold Move size b).depth ≤ size b := by
    rw [unfold, depth_le_iff]
    exact fun _ option => (mem_ofShallow.1 option).1
  rw [unfold, mem_ofShallow]
  constructor
  · rintro ⟨-, b, -, move, tree⟩
    exact ⟨b, move, tree⟩
  · rintro ⟨b, move, rfl⟩
    exact ⟨Nat.lt_of_le_of_lt (shallow b) (lowers a b move), b, lowers a b move, move, rfl⟩

end Sprouts.Game
