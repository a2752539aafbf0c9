import Sprouts.Geometry.Alike

/-! # A line may be drawn from either end, so the checker tries only one of the two -/
namespace Sprouts

variable {r o rest : Region} {A A' new : List Region} {x y : Spot} {ends : Ends} {lives : Lives}
variable {m n roundX roundY P Q : List Spot}

/-- Corners on two boundaries may be picked in either order. -/
theorem Corner.swap (atX : Corner r m x roundX o) (atY : Corner o n y roundY rest) :
    ∃ o', Corner r n y roundY o' ∧ Corner o' m x roundX rest := by
  induction atX generalizing rest with
  | untouched k x =>
    obtain ⟨j, rfl, rfl, rfl, rfl⟩ := corner_bare.1 atY
    exact ⟨_, .untouched .., .untouched ..⟩
  | here => exact ⟨_, .there _ atY, .here ..⟩
  | there b inner ih =>
    rcases corner_add.1 atY with ⟨P, Q, rfl, rfl, rfl, rfl⟩ | ⟨_, innerY, rfl⟩
    · exact ⟨_, .here .., inner⟩
    · obtain ⟨_, first, second⟩ := ih innerY
      exact ⟨_, .there b first, .there b second⟩

/-- If the walk from `x` is `x M y N x`, then that from `y` is `y N x M y`. -/
theorem Corner.turn (atX : Corner r n x roundX o) (cut : roundX = P ++ y :: Q) (differ : x ≠ y) :
    ∃ M N, P = x :: M ∧ Q = N ++ [x] ∧ Corner r n y ((y :: N) ++ x :: (M ++ [y])) o := by
  induction atX with
  | untouched => cases P <;> simp [differ] at cut
  | there b _ ih =>
    obtain ⟨M, N, toY, fromY, atY⟩ := ih cut differ
    exact ⟨M, N, toY, fromY, .there b atY⟩
  | here o before x after =>
    unfold walk at cut
    rcases P with _ | ⟨_, M⟩ <;> split at cut <;> simp [differ] at cut
    obtain ⟨rfl, cut⟩ := cut
    rcases cut_append cut with ⟨K, rfl, rfl⟩ | ⟨K, wrapped, rfl⟩
    · exact ⟨M, K ++ before, rfl, by simp,
        by simpa [walk] using Corner.here o (before ++ x :: M) y K⟩
    rcases cut_append wrapped with ⟨J, rfl, rfl⟩ | ⟨J, last, -⟩
    · exact ⟨_, J, rfl, rfl, by simpa [walk] using Corner.here o K y (J ++ x :: after)⟩
    · cases J <;> simp [differ] at last

/-- The same line, drawn from its other end. -/
def Ends.flip (ends : Ends) : Ends := ⟨ends.y, ends.x, ends.z, ends.named.reverse⟩

theorem Line.flip (line : Line r ends new) (differ : ends.x ≠ ends.y) :
    ∃ new', Line r ends.flip new' ∧ Alike [] new new' := by
  have short {r n x round o} (corner : Corner r n x round o) : n.reverse = n := by
    rcases corner.named_cases with rfl | ⟨rfl, -⟩ <;> rfl
  cases line with
  | @join _ _ _ _ z roundX roundY _ rest atX atY =>
    obtain ⟨_, first, second⟩ := atX.swap atY
    have rotated :=
      (LikeRegions.refl (dead := []) rest).add (.rotate (roundX ++ [z]) (roundY ++ [z]))
    simp only [Ends.flip, List.reverse_append, short atX, short atY]
    exact ⟨_, .join first second, .region (by simpa using rotated)⟩
  | split atX share =>
    obtain ⟨M, N, rfl, rfl, atY⟩ := atX.turn rfl differ
    simp only [Ends.flip, short atX]
    exact ⟨_, .split atY share.flip, .of_perm (by simpa using List.Perm.swap ..)⟩

/-- A line that names two spots names its first end first. -/
theorem Line.named_cases (line : Line r ends new) :
    ends.named.reverse = ends.named ∨ ends.named = [ends.x, ends.y] := by
  cases line with
  | join atX atY => grind [atX.named_cases, atY.named_cases]
  | split atX => grind [atX.named_cases]

/-- Each option is reached by a move with the new names `z`, `z + 1` and `z + 2`, in that order,
whose first end has no greater name than its second. -/
theorem exists_ordered_move {G : Game} {z : Spot} (option : G ∈ tree lives A)
    (above : ∀ s ∈ spots A, s < z) : ∃ ends A', Move ends lives A A' ∧
      ends.new <+: [z, z + 1, z + 2] ∧ ends.x ≤ ends.y ∧ tree (ends.after lives) A' = G := by
  obtain ⟨ends, A', move, supplied, rfl⟩ :=
    exists_move_named (z := z) (u := z + 1) (v := z + 2) option (by simp) (by grind)
  by_cases ordered : ends.x ≤ ends.y
  · exact ⟨ends, A', move, supplied, ordered, rfl⟩
  obtain ⟨before, region, after, new, rfl, line, rfl⟩ := step_iff.1 move.step
  obtain ⟨new', flipped, alike⟩ := line.flip (by grind)
  have sameNames : ends.named.reverse = ends.named := by
    refine line.named_cases.resolve_right fun both => ?_
    simp [Ends.new, both] at supplied
    grind
  rw [Ends.flip, sameNames] at flipped
  have sameLives : Ends.after ⟨ends.y, ends.x, ends.z, ends.named⟩ lives = ends.after lives := by
    funext s
    grind [Ends.after, Ends.before, Lives.spend]
  have step := step_iff.2 ⟨before, region, after, new', rfl, flipped, rfl⟩
  refine ⟨_, _, ⟨step, move.fresh, ?_⟩, supplied, by grind, ?_⟩
  · grind [move.legal, Ends.Legal, Ends.before, Lives.spend]
  · rw [sameLives]
    exact (((Alike.refl before).append alike).append (.refl after)).tree_eq.symm

end Sprouts
