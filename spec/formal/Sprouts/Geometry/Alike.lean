import Sprouts.Geometry.Boundaries
import Sprouts.Geometry.Renaming

/-! # G4a, G5: rewriting boundaries, and reordering and mirroring regions, keep the tree -/
namespace Sprouts

/-- G5: the region with *all* of its boundaries reversed. -/
def Region.mirror (region : Region) : Region :=
  ⟨region.untouched, region.boundaries.map List.reverse⟩

/-- Two lists of regions differ only by G4a, for some `dead` spots, and by G5 without renaming. -/
inductive Alike (dead : List Spot) : List Region → List Region → Prop
  | refl (A) : Alike dead A A
  | trans {A B C} : Alike dead A B → Alike dead B C → Alike dead A C
  | append {A B A' B'} : Alike dead A B → Alike dead A' B' → Alike dead (A ++ A') (B ++ B')
  | swap (A B) : Alike dead (A ++ B) (B ++ A)
  | region {r s} : LikeRegions dead r s → Alike dead [r] [s]
  | mirror (r : Region) : Alike dead [r] [r.mirror]

variable {dead named round : List Spot} {r s o L R : Region} {A A' B new : List Region}
variable {x : Spot} {ends : Ends} {lives : Lives}

@[simp] theorem Region.mirror_mirror : r.mirror.mirror = r := by
  simp [Region.mirror, Function.comp_def]

@[simp] theorem Region.mirror_add {b : Boundary} : (r.add b).mirror = r.mirror.add b.reverse := rfl

theorem Alike.symm (alike : Alike dead A B) : Alike dead B A := by
  induction alike with
  | refl => exact .refl _
  | trans _ _ first second => exact second.trans first
  | append _ _ front back => exact front.append back
  | swap => exact .swap ..
  | region like => exact .region like.symm
  | mirror r => simpa using Alike.mirror (dead := dead) r.mirror

theorem Alike.of_perm (perm : A.Perm B) : Alike dead A B := by
  induction perm with
  | nil => exact .refl _
  | cons r _ ih => exact (Alike.refl [r]).append ih
  | swap r s rest => exact (Alike.swap [s] [r]).append (.refl rest)
  | trans _ _ first second => exact first.trans second

/-! ## A line in one has a counterpart in the other, with the same ends -/

theorem LikeRegions.line (like : LikeRegions dead r s) (line : Line r ends new)
    (xLive : ends.x ∉ dead) (yLive : ends.y ∉ dead) :
    ∃ new', Line s ends new' ∧ Alike dead new new' := by
  cases line with
  | @join _ _ _ _ z _ _ _ _ atX atY =>
    obtain ⟨_, _, atX, roundX, others⟩ := like.corner xLive atX
    obtain ⟨_, _, atY, roundY, rest⟩ := others.corner yLive atY
    have joined := (roundX.append ((LikeWalks.refl [z]).append roundY)).append (.refl [z])
    exact ⟨_, .join atX atY, .region (rest.add (.walks joined))⟩
  | @split _ _ _ z _ _ _ _ _ atX share =>
    obtain ⟨_, _, atX, roundX, others⟩ := like.corner xLive atX
    obtain ⟨_, _, rfl, toY, fromY⟩ := roundX.cut yLive rfl
    obtain ⟨_, _, share, left, right⟩ := others.share share
    have first := left.add (.walks (toY.append (.refl [z])))
    have second := right.add (.walks (fromY.append (.refl [z])))
    exact ⟨_, .split atX share, by simpa using (Alike.region first).append (.region second)⟩

theorem Corner.mirror (corner : Corner r named x round o) :
    Corner r.mirror named x round.reverse o.mirror := by
  induction corner with
  | untouched k x => exact .untouched k x
  | here o P x Q =>
    have reversed : (walk P x Q).reverse = walk Q.reverse x P.reverse := by
      simp only [walk, List.reverse_eq_nil_iff, and_comm]
      split <;> simp
    simpa [reversed] using Corner.here o.mirror Q.reverse x P.reverse
  | there _ _ ih => exact .there _ ih

theorem Share.mirror (share : Share r L R) : Share r.mirror L.mirror R.mirror := by
  induction share with
  | untouched i j => exact .untouched i j
  | left _ _ ih => exact .left _ ih
  | right _ _ ih => exact .right _ ih

theorem Share.flip (share : Share r L R) : Share r R L := by
  induction share with
  | untouched i j => exact Nat.add_comm j i ▸ .untouched j i
  | left _ _ ih => exact .right _ ih
  | right _ _ ih => exact .left _ ih

/-- The new regions of a line in the mirrored region are the mirrors of its own, rotated. -/
theorem Line.mirror (line : Line r ends new) :
    ∃ new', Line r.mirror ends new' ∧ Alike dead new new' := by
  have turn (o : Region) (b u v : List Spot) (reversed : b.reverse = u ++ v) :
      Alike dead [o.add b] [o.mirror.add (v ++ u)] :=
    (Alike.mirror _).trans (.region ((LikeRegions.refl o.mirror).add (reversed ▸ .rotate u v)))
  cases line with
  | @join _ _ _ _ z roundX roundY _ rest atX atY =>
    have joined := turn rest (roundX ++ z :: roundY ++ [z])
      (z :: roundY.reverse ++ [z]) roundX.reverse (by simp)
    exact ⟨_, .join atX.mirror atY.mirror, by simpa using joined⟩
  | @split n x y z P Q others L R atX share =>
    have atX : Corner r.mirror n x (Q.reverse ++ y :: P.reverse) others.mirror := by
      simpa using atX.mirror
    have first := turn L (P ++ [y, z]) [z] (y :: P.reverse) (by simp)
    have second := turn R (y :: Q ++ [z]) [z] (Q.reverse ++ [y]) (by simp)
    exact ⟨_, .split atX share.mirror.flip, by simpa using (first.append second).trans (.swap ..)⟩

theorem Alike.step (alike : Alike dead A B) (step : Step ends A A')
    (xLive : ends.x ∉ dead) (yLive : ends.y ∉ dead) : ∃ B', Step ends B B' ∧ Alike dead A' B' := by
  induction alike generalizing A' with
  | refl => exact ⟨_, step, .refl _⟩
  | trans _ _ first second =>
    obtain ⟨_, step, alike₁⟩ := first step
    obtain ⟨_, step, alike₂⟩ := second step
    exact ⟨_, step, alike₁.trans alike₂⟩
  | append front back inFront inBack =>
    rcases step_append.1 step with ⟨_, inner, rfl⟩ | ⟨_, inner, rfl⟩
    · obtain ⟨_, answer, again⟩ := inFront inner
      exact ⟨_, answer.left _, again.append back⟩
    · obtain ⟨_, answer, again⟩ := inBack inner
      exact ⟨_, answer.right _, front.append again⟩
  | swap =>
    rcases step_append.1 step with ⟨_, inner, rfl⟩ | ⟨_, inner, rfl⟩
    · exact ⟨_, inner.right _, .swap ..⟩
    · exact ⟨_, inner.left _, .swap ..⟩
  | region like =>
    simpa only [step_single] using like.line (step_single.1 step) xLive yLive
  | mirror =>
    simpa only [step_single] using (step_single.1 step).mirror

/-- G4a, G5: alike regions have the same tree, if the spots that are taken for dead are dead. -/
theorem Alike.tree_eq_of_dead (alike : Alike dead A B) (areDead : ∀ d ∈ dead, lives d = 0) :
    tree lives A = tree lives B := by
  refine Game.eq_of_symmetric_answers
    (fun G H => ∃ lives A B, Alike dead A B ∧ (∀ d ∈ dead, lives d = 0) ∧
      tree lives A = G ∧ tree lives B = H)
    ?_ ?_ ⟨lives, A, B, alike, areDead, rfl, rfl⟩
  · rintro _ _ ⟨lives, A, B, alike, areDead, rfl, rfl⟩
    exact ⟨lives, B, A, alike.symm, areDead, rfl, rfl⟩
  · rintro _ _ ⟨lives, A, B, alike, areDead, rfl, rfl⟩ G option
    obtain ⟨ends, A', ⟨step, -, legal⟩, avoids, rfl⟩ :=
      exists_move_avoiding option (dead ++ spots B)
    obtain ⟨notDead, fresh⟩ := Ends.avoids_append.1 avoids
    have deadBefore (d : Spot) (isDead : d ∈ dead) : ends.before lives d = 0 :=
      (notDead.before_eq isDead).trans (areDead d isDead)
    have deadAfter (d : Spot) (isDead : d ∈ dead) : ends.after lives d = 0 :=
      Nat.le_zero.1 (areDead d isDead ▸ notDead.after_le isDead)
    have live : ends.x ∉ dead ∧ ends.y ∉ dead := by grind [Ends.Legal, Lives.spend]
    obtain ⟨B', answer, again⟩ := alike.step step live.1 live.2
    exact ⟨_, Move.mem_tree ⟨answer, fresh, legal⟩, _, A', B', again, deadAfter, rfl, rfl⟩

/-- G5: rotating, reordering and mirroring keep the tree. -/
theorem Alike.tree_eq (alike : Alike [] A B) : tree lives A = tree lives B :=
  alike.tree_eq_of_dead (by simp)

theorem tree_perm (perm : A.Perm B) : tree lives A = tree lives B :=
  (Alike.of_perm perm).tree_eq

end Sprouts
