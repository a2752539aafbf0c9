import Sprouts.Games.Unfold
import Sprouts.Geometry.Lives

/-! # G2, G3: the moves of some regions with given lives, and their tree -/
namespace Sprouts

/-- The lives as a line finds them: its new spot has one, and an end that had no name has three. -/
def Ends.before (ends : Ends) (lives : Lives) : Lives :=
  fun s => if s = ends.z then 1 else if s ∈ ends.named then 3 else lives s

/-- The lives when the line has taken one from each end. -/
def Ends.after (ends : Ends) (lives : Lives) : Lives :=
  fun s => ((ends.before lives).spend ends.x).spend ends.y s

/-- The ends have the lives that the line takes. -/
def Ends.Legal (ends : Ends) (lives : Lives) : Prop :=
  0 < ends.before lives ends.x ∧ 0 < (ends.before lives).spend ends.x ends.y

/-- The new names of a line differ from each other and from those that are `taken`. -/
def Ends.Avoids (ends : Ends) (taken : List Spot) : Prop :=
  ends.new.Nodup ∧ ∀ s ∈ ends.new, s ∉ taken

/-- A move from the regions `A` to `A'`. It may choose any new names. -/
structure Move (ends : Ends) (lives : Lives) (A A' : List Region) : Prop where
  step : Step ends A A'
  fresh : ends.Avoids (spots A)
  legal : ends.Legal lives

/-- G3: the size of a position. -/
def size (lives : Lives) (A : List Region) : Nat :=
  total lives (spots A) + 3 * untouched A

/-- The tree of a position. `mem_tree` says all that there is to know of it. -/
noncomputable def tree (lives : Lives) (A : List Region) : Game :=
  Game.unfold (fun p q => ∃ ends, Move ends p.1 p.2 q.2 ∧ q.1 = ends.after p.1)
    (fun p => size p.1 p.2) (lives, A)

variable {ends : Ends} {lives : Lives} {A A' : List Region} {S T : List Spot}

theorem Ends.avoids_append : ends.Avoids (S ++ T) ↔ ends.Avoids S ∧ ends.Avoids T := by
  grind [Ends.Avoids]

theorem Ends.Avoids.before_eq (avoids : ends.Avoids S) {s : Spot} (old : s ∈ S) :
    ends.before lives s = lives s := by
  grind [Ends.Avoids, Ends.new, Ends.before]

theorem Ends.after_congr {other : Ends} {theirs : Lives}
    (before : other.before theirs = ends.before lives)
    (x : other.x = ends.x) (y : other.y = ends.y) : other.after theirs = ends.after lives := by
  funext s
  simp only [Ends.after, before, x, y]

/-- No line gives an old spot a life. -/
theorem Ends.Avoids.after_le (avoids : ends.Avoids S) {s : Spot} (old : s ∈ S) :
    ends.after lives s ≤ lives s := by
  rw [← avoids.before_eq (lives := lives) old]
  grind [Ends.after, Lives.spend]

/-- A line takes two lives from any spots among which are its ends. -/
theorem Ends.Legal.total_after (legal : ends.Legal lives) (xMet : ends.x ∈ S) (yMet : ends.y ∈ S) :
    total (ends.after lives) S + 2 = total (ends.before lives) S := by
  rw [← total_spend xMet legal.1, ← total_spend yMet legal.2]
  rfl

/-- The new names bring one life for `z`, and three for each spot that had no name. -/
theorem Ends.Avoids.total_before (avoids : ends.Avoids S) :
    total (ends.before lives) (ends.new ++ S) ≤ 1 + 3 * ends.named.length + total lives S := by
  have old : total (ends.before lives) S ≤ total lives S :=
    total_le fun s met _ => ⟨met, Nat.le_of_eq (avoids.before_eq met)⟩
  have named : ends.named.map (ends.before lives) = List.replicate ends.named.length 3 :=
    List.map_eq_replicate_iff.2 (by grind [Ends.Avoids, Ends.new, Ends.before])
  have new : (ends.new.map (ends.before lives)).sum = 1 + 3 * ends.named.length := by
    simp [Ends.new, named, Ends.before, Nat.mul_comm]
  have := @total_append_le (ends.before lives) ends.new S
  omega

/-- G3: every move lowers the size. -/
theorem Move.size_lt (move : Move ends lives A A') : size (ends.after lives) A' < size lives A := by
  have effect := move.step.effect
  have met : total (ends.after lives) (spots A') ≤ total (ends.after lives) (ends.new ++ spots A) :=
    total_le (by grind [effect.mem_spots])
  have taken := move.legal.total_after (S := ends.new ++ spots A)
    (by grind [effect.x_met, Ends.new]) (by grind [effect.y_met, Ends.new])
  have given := move.fresh.total_before (lives := lives)
  have counted := effect.count
  unfold size
  omega

/-- The tree of a position is the set of the trees of its options. -/
theorem mem_tree {G : Game} :
    G ∈ tree lives A ↔ ∃ ends A', Move ends lives A A' ∧ tree (ends.after lives) A' = G := by
  rw [tree, Game.mem_unfold]
  · constructor
    · rintro ⟨⟨_, A'⟩, ⟨ends, move, rfl⟩, same⟩
      exact ⟨ends, A', move, same⟩
    · rintro ⟨ends, A', move, same⟩
      exact ⟨(_, A'), ⟨ends, move, rfl⟩, same⟩
  · rintro _ _ ⟨ends, move, after⟩
    exact after ▸ move.size_lt

theorem Move.mem_tree (move : Move ends lives A A') : tree (ends.after lives) A' ∈ tree lives A :=
  Sprouts.mem_tree.2 ⟨ends, A', move, rfl⟩

@[simp] theorem tree_nil : tree lives [] = 0 :=
  Game.eq_zero_iff.2 fun _ option =>
    let ⟨_, _, move, _⟩ := mem_tree.1 option
    nomatch move.step

end Sprouts
