import Sprouts.Geometry.FewLives
import Sprouts.Lands.Links

/-! # G4: from a position to its lands -/
namespace Sprouts

variable {lives : Array Nat} {dead : List Spot}

/-! ## G4a -/

/-- Removes the corners of dead spots, and one of each two neighbouring corners of a spot. -/
def squeeze (lives : Array Nat) : List Spot → List Spot
  | [] => []
  | s :: rest =>
    match livesOf lives s, squeeze lives rest with
    | 0, squeezed => squeezed
    | _, [] => [s]
    | _, squeezed@(next :: _) => if s = next then squeezed else s :: squeezed

theorem squeeze_like (walk : List Spot) (listed : ∀ s ∈ walk, livesOf lives s = 0 → s ∈ dead) :
    LikeWalks dead walk (squeeze lives walk) := by
  induction walk with
  | nil => exact .refl _
  | cons s rest ih =>
    refine ((LikeWalks.refl [s]).append (ih (by grind))).trans ?_
    rw [squeeze]
    generalize squeeze lives rest = squeezed
    split
    · exact (LikeWalks.dropDead (listed s (by simp) ‹_›)).append (.refl _)
    · exact .refl _
    · split
      · subst s
        exact (LikeWalks.dropNeighbour _).append (.refl _)
      · exact .refl _

/-- Whether `x` is the last spot of a list. -/
def endsWith (x : Spot) : List Spot → Bool
  | [] => false
  | [last] => last == x
  | _ :: rest => endsWith x rest

theorem endsWith_iff {x : Spot} {walk : List Spot} : endsWith x walk ↔ walk.getLast? = some x := by
  fun_induction endsWith x walk <;> grind

/-- A boundary is cyclic, so its last corner and its first are neighbours too. -/
def close : Boundary → Boundary
  | [] => []
  | boundary@(first :: rest) => if endsWith first rest then rest else boundary

theorem close_like (boundary : Boundary) : LikeBoundaries dead boundary (close boundary) := by
  obtain _ | ⟨first, rest⟩ := boundary
  · exact .refl _
  rw [close]
  split
  · obtain ⟨middle, rfl⟩ := List.getLast?_eq_some_iff.1 (endsWith_iff.1 ‹_›)
    have merged := (LikeWalks.refl (dead := dead) middle).append (.dropNeighbour first)
    exact (LikeBoundaries.rotate [first] _).trans (.walks (by simpa using merged))
  · exact .refl _

/-- G4a, on the boundaries of a region. -/
def clean (lives : Array Nat) : List Boundary → List Boundary
  | [] => []
  | boundary :: rest =>
    let cleaned := close (squeeze lives boundary)
    if cleaned.isEmpty then clean lives rest else cleaned :: clean lives rest

theorem tree_clean (r : Region) (C : List Region) : tree (livesOf lives) (r :: C) =
    tree (livesOf lives) (⟨r.untouched, clean lives r.boundaries⟩ :: C) := by
  have like (dead : List Spot) (listed : ∀ s ∈ r.spots, livesOf lives s = 0 → s ∈ dead) :
      LikeRegions dead r ⟨r.untouched, clean lives r.boundaries⟩ := by
    induction r using Region.induction with
    | bare => exact .refl _
    | add r b ih =>
      have squeezed := squeeze_like b fun s met => listed s (by simp [met])
      have rest := ih fun s met => listed s (by simp [met])
      refine (rest.add ((LikeBoundaries.walks squeezed).trans (close_like _))).trans ?_
      simp only [Region.add, clean]
      split
      · rename_i empty
        rw [List.isEmpty_iff.1 empty]
        exact .dropEmpty ⟨r.untouched, clean lives r.boundaries⟩
      · exact .refl _
  have alike :=
    (Alike.region (like (r.spots.filter (livesOf lives · = 0)) (by grind))).append (.refl C)
  exact alike.tree_eq_of_dead (by grind)

/-! ## G4b and G4c -/

/-- Adds the live spots of some corners to those `found`, which have `count` lives. It gives up at
4 lives. -/
def fewLives (lives : Array Nat) (found : List Spot) (count : Nat) :
    List Spot → List Boundary → Option (List Spot × Nat)
  | [], [] => some (found, count)
  | [], boundary :: rest => fewLives lives found count boundary rest
  | s :: corners, rest =>
    let its := livesOf lives s
    if its = 0 || found.any (· == s) then fewLives lives found count corners rest
    else if count + its ≤ 3 then fewLives lives (s :: found) (count + its) corners rest
    else none
termination_by corners rest => (rest.length, corners.length)

theorem fewLives_spec {found live corners : List Spot} {rest : List Boundary} {count n : Nat}
    (result : fewLives lives found count corners rest = some (live, n))
    (counted : (found.map (livesOf lives)).sum = count) (few : count ≤ 3) :
    (∀ s, s ∈ live ↔ s ∈ found ∨ (s ∈ corners ++ rest.flatten ∧ 0 < livesOf lives s)) ∧
      (live.map (livesOf lives)).sum = n ∧ n ≤ 3 := by
  fun_induction fewLives lives found count corners rest with
  | case1 => simp_all
  | case2 _ _ _ _ ih => simpa using ih result counted few
  | case3 _ _ _ _ _ _ _ ih =>
    grind only [ih result counted few, List.any_eq_true, List.mem_append, List.mem_cons]
  | case4 _ _ _ _ _ _ _ _ ih =>
    grind only [ih result (by grind) ‹_›, List.mem_append, List.mem_cons]
  | case5 => cases result

/-- G4a to G4c: puts what is left of a region before the `others`. A region with an untouched spot
has 3 lives only if it holds nothing else, so it needs only G4a. -/
def Region.simplify (lives : Array Nat) (region : Region) (others : List Region) : List Region :=
  let few := if region.untouched = 0 then fewLives lives [] 0 [] region.boundaries else none
  match few with
  | none => ⟨region.untouched, clean lives region.boundaries⟩ :: others
  | some (live, count) => if count < 2 then others else ⟨0, [live]⟩ :: others

theorem Region.tree_simplify (region : Region) (others C : List Region) :
    tree (livesOf lives) (region.simplify lives others ++ C) =
      tree (livesOf lives) (region :: others ++ C) := by
  simp only [Region.simplify]
  split
  · exact (tree_clean region _).symm
  rename_i live count few
  obtain ⟨named, result⟩ := Option.ite_none_right_eq_some.1 few
  obtain ⟨lists, counted, atMost⟩ := fewLives_spec result rfl (by omega)
  replace lists (s : Spot) : s ∈ live ↔ s ∈ region.spots ∧ 0 < livesOf lives s := by
    simp [lists, Region.spots]
  have bound : total (livesOf lives) region.spots ≤ count := calc
    _ ≤ total (livesOf lives) (live ++ []) := total_le (by grind)
    _ ≤ count := counted ▸ total_append_le
  split
  · exact (tree_remove named (by omega) _).symm
  · exact (tree_flatten named (by omega) lists _).symm

/-- Simplifies those of the `regions` that have `changed`, and adds them all to those `done`. -/
@[specialize] def simplifyAll (lives : Array Nat) (changed : Region → Bool) (done : List Region) :
    (regions : List Region) → List Region
  | [] => done
  | region :: rest =>
    let done := if changed region then region.simplify lives done else region :: done
    simplifyAll lives changed done rest

theorem tree_simplifyAll {changed : Region → Bool} (done regions C : List Region) :
    tree (livesOf lives) (simplifyAll lives changed done regions ++ C) =
      tree (livesOf lives) (done ++ (regions ++ C)) := by
  induction regions generalizing done with
  | nil => rfl
  | cons region rest ih =>
    rw [simplifyAll, ih, List.cons_append, tree_perm (List.perm_middle (l₁ := done))]
    split
    · exact region.tree_simplify ..
    · rfl

/-! ## All of G4 -/

/-- G4: the lands of a position. The regions of the `rest` were simplified before the last move, so
they are left alone unless it has killed one of their spots. -/
def simplify (lives : Array Nat) (new : List Region) (rest : List Region := []) : List Land :=
  let hasDeadSpot (region : Region) := region.boundaries.any (·.any (livesOf lives · == 0))
  let simplified := simplifyAll lives (fun _ => true) [] new
  landsOf lives (simplifyAll lives hasDeadSpot simplified rest)

/-- G4: no step changes the tree. -/
theorem sum_simplify (new rest : List Region) :
    sumOfLands (simplify lives new rest) = tree (livesOf lives) (new ++ rest) := by
  rw [simplify, sum_landsOf, ← List.append_nil (simplifyAll ..), tree_simplifyAll, tree_simplifyAll]
  simp

end Sprouts
