import Sprouts.Lands.Land
import Sprouts.Geometry.Alike

/-!
# G5: whether two lands are the same

A backtracking search for a renaming. Colours only skip candidates, so they can lose a match but not
invent one. The search says yes when it has matched every corner.
-/
namespace Sprouts

/-- The choices so far: pairs of one of our spots and the one of theirs that it stands for. -/
abbrev Pairs := List (Spot × Spot)

section Search
variable (ours theirs : Land)

@[inline] def sameColour (s t : Spot) : Bool := ours.colours.getD s 0 == theirs.colours.getD t 0

/-- Pairs the corners of two walks, if the spots keep their lives and the pairs stay one to one. -/
def matchWalk (pairs : Pairs) : List Spot → List Spot → Option Pairs
  | [], [] => some pairs
  | s :: ourRest, t :: theirRest =>
    let fits := sameColour ours theirs s t && livesOf theirs.lives t == livesOf ours.lives s
    if fits && pairs.all fun (a, b) => (a == s) == (b == t) then
      matchWalk ((s, t) :: pairs) ourRest theirRest
    else
      none
  | _, _ => none

/-- The ways to match our boundary with one of theirs, from any corner, each with their others. -/
def images (pairs : Pairs) (boundary : Boundary) (candidates : List Boundary) :
    List (Pairs × List Boundary) :=
  let length := boundary.length
  let first := boundary.headD 0
  (cutsAt (·.length == length) candidates).flatMap fun (before, candidate, after) =>
    (cutsAt (sameColour ours theirs first) candidate).filterMap fun (P, x, Q) =>
      (matchWalk ours theirs pairs boundary (x :: Q ++ P)).map (·, before ++ after)

/-- Matches our boundaries with theirs in any order, and then all the `rest`. -/
def matchBoundaries (rest : Pairs → Bool) (pairs : Pairs) : List Boundary → List Boundary → Bool
  | [], candidates => candidates.isEmpty && rest pairs
  | boundary :: others, candidates =>
    let ways := images ours theirs pairs boundary candidates
    let worthTrying := if 1 < ways.length && Hint.standsAlone ours.colours boundary then ways.take 1 else ways
    worthTrying.any fun (pairs, left) => matchBoundaries rest pairs others left

/-- Matches our regions with theirs in any order, each as it is or mirrored. -/
def matchRegions : List Region → List Region → Pairs → Bool
  | [], candidates, _ => candidates.isEmpty
  | region :: others, candidates, pairs =>
    let corners := Hint.corners region
    let isLike (image : Region) := image.untouched == region.untouched && Hint.corners image == corners
    (cutsAt isLike candidates).any fun (before, image, after) =>
      let rest := matchRegions others (before ++ after)
      -- To reverse a boundary of one or two corners is only to rotate it.
      matchBoundaries ours theirs rest pairs region.boundaries image.boundaries ||
        (region.boundaries.any (2 < ·.length) &&
          matchBoundaries ours theirs rest pairs region.boundaries image.mirror.boundaries)

/-- G5: whether two lands are the same. -/
def Land.same : Bool :=
  ours.hash == theirs.hash && matchRegions ours theirs ours.regions theirs.regions []

end Search

/-! ## What the search finds is a renaming -/

/-- A map from our spots to theirs, and a way back. -/
structure Renaming where
  forth : Spot → Spot
  back : Spot → Spot

variable {ours theirs : Land} {pairs more : Pairs}

/-- The renaming can be undone at this spot, which keeps its lives. -/
def Renaming.Keeps (f : Renaming) (ours theirs : Land) (s : Spot) : Prop :=
  f.back (f.forth s) = s ∧ livesOf theirs.lives (f.forth s) = livesOf ours.lives s

/-- The renaming makes all these choices. -/
def Renaming.Fits (f : Renaming) (ours theirs : Land) (pairs : Pairs) : Prop :=
  ∀ s t, (s, t) ∈ pairs → f.forth s = t ∧ f.Keeps ours theirs s

/-- If some renaming makes the choices, then one that makes them also meets the `Goal`. -/
def Extends (ours theirs : Land) (pairs : Pairs) (Goal : Renaming → Prop) : Prop :=
  (∃ f : Renaming, f.Fits ours theirs pairs) → ∃ f : Renaming, f.Fits ours theirs pairs ∧ Goal f

theorem Extends.imp {Goal Other : Renaming → Prop} (found : Extends ours theirs pairs Goal)
    (follows : ∀ f, Goal f → Other f) : Extends ours theirs pairs Other :=
  fun consistent => (found consistent).imp fun f => And.imp_right (follows f)

theorem matchWalk_sound {walk image : List Spot} {Goal : Renaming → Prop}
    (matched : matchWalk ours theirs pairs walk image = some more) (rest : Extends ours theirs more Goal) :
    Extends ours theirs pairs fun f => walk.map f.forth = image ∧ (∀ s ∈ walk, f.Keeps ours theirs s) ∧ Goal f := by
  fun_induction matchWalk ours theirs pairs walk image with
  | case1 => exact (Option.some.inj matched ▸ rest).imp (by simp)
  | case2 pairs s _ t _ _ admitted ih =>
    rintro ⟨f, fits⟩
    let g : Renaming := ⟨fun a => if a = s then t else f.forth a, fun b => if b = t then s else f.back b⟩
    have consistent : g.Fits ours theirs ((s, t) :: pairs) := by
      simp +zetaDelta only [Bool.and_eq_true, List.all_eq_true, beq_iff_eq, Prod.forall] at admitted
      simp only [Renaming.Fits, Renaming.Keeps, g] at fits ⊢
      grind
    obtain ⟨h, fitsAll, goal⟩ := ih matched ⟨g, consistent⟩
    exact ⟨h, fun a b member => fitsAll a b (.tail _ member), by grind [fitsAll s t (.head _)]⟩
  | case3 => cases matched
  | case4 => cases matched

theorem matchBoundaries_sound {rest : Pairs → Bool} {Goal : Renaming → Prop} {k : Nat}
    {boundaries candidates : List Boundary} (sound : ∀ pairs, rest pairs → Extends ours theirs pairs Goal)
    (matched : matchBoundaries ours theirs rest pairs boundaries candidates) :
    Extends ours theirs pairs fun f => LikeRegions [] (Region.rename f.forth ⟨k, boundaries⟩) ⟨k, candidates⟩ ∧
      (∀ s ∈ boundaries.flatten, f.Keeps ours theirs s) ∧ Goal f := by
  induction boundaries generalizing pairs candidates with
  | nil =>
    obtain ⟨rfl, done⟩ : candidates = [] ∧ rest pairs := by simpa [matchBoundaries] using matched
    exact (sound pairs done).imp fun f goal => ⟨.refl _, by simp, goal⟩
  | cons boundary others ih =>
    obtain ⟨⟨more, left⟩, tried, later⟩ := List.any_eq_true.1 matched
    have isImage : (more, left) ∈ images ours theirs pairs boundary candidates := by
      split at tried
      · exact List.mem_of_mem_take tried
      · exact tried
    simp only [images, List.mem_flatMap, List.mem_filterMap, Prod.exists, mem_cutsAt,
      Option.map_eq_some_iff, Prod.mk.injEq] at isImage
    obtain ⟨before, _, after, ⟨rfl, -⟩, P, x, Q, ⟨rfl, -⟩, _, walked, rfl, rfl⟩ := isImage
    refine (matchWalk_sound walked (ih later)).imp fun f ⟨image, keeps, like, keepsOthers, goal⟩ => ?_
    have rotated : LikeBoundaries [] (boundary.map f.forth) (P ++ x :: Q) := image ▸ .rotate (x :: Q) P
    exact ⟨(like.add rotated).trans (.of_perm List.perm_middle.symm),
      List.forall_mem_append.2 ⟨keeps, keepsOthers⟩, goal⟩

theorem matchRegions_sound {regions candidates : List Region}
    (matched : matchRegions ours theirs regions candidates pairs) :
    Extends ours theirs pairs fun f =>
      Alike [] (rename f.forth regions) candidates ∧ ∀ s ∈ spots regions, f.Keeps ours theirs s := by
  induction regions generalizing pairs candidates with
  | nil =>
    obtain rfl : candidates = [] := by simpa [matchRegions] using matched
    exact fun ⟨f, fits⟩ => ⟨f, fits, .refl _, by simp⟩
  | cons region others ih =>
    simp only [matchRegions, List.any_eq_true, Prod.exists, mem_cutsAt, Bool.or_eq_true, Bool.and_eq_true,
      beq_iff_eq] at matched
    obtain ⟨before, image, after, ⟨rfl, count, -⟩, eitherWay⟩ := matched
    obtain ⟨read, alike, boundaries⟩ : ∃ read, Alike [] [⟨region.untouched, read⟩] [image] ∧
        matchBoundaries ours theirs (matchRegions ours theirs others (before ++ after)) pairs
          region.boundaries read := by
      rcases eitherWay with forwards | ⟨-, mirrored⟩
      · exact ⟨_, count ▸ .refl _, forwards⟩
      · exact ⟨_, count ▸ (Alike.mirror image).symm, mirrored⟩
    refine (matchBoundaries_sound (k := region.untouched) (fun _ => ih) boundaries).imp ?_
    rintro f ⟨like, keeps, alikeOthers, keepsOthers⟩
    have imageFirst : Alike [] (rename f.forth (region :: others)) (image :: (before ++ after)) :=
      ((Alike.region like).trans alike).append alikeOthers
    exact ⟨imageFirst.trans (.of_perm List.perm_middle.symm), List.forall_mem_append.2 ⟨keeps, keepsOthers⟩⟩

/-- G5: lands that are the same have equal trees. -/
theorem Land.same_sound (same : ours.same theirs) : ours.tree = theirs.tree := by
  have matched := (Bool.and_eq_true_iff.1 same).2
  obtain ⟨f, -, alike, keeps⟩ := matchRegions_sound matched ⟨⟨id, id⟩, nofun⟩
  have oneToOne : OneToOne f.forth (spots ours.regions) := fun s sMet t tMet equal => by
    rw [← (keeps s sMet).1, equal, (keeps t tMet).1]
  exact (Renamed.tree_eq ⟨f.forth, rfl, oneToOne, fun s met => (keeps s met).2⟩).trans alike.tree_eq

end Sprouts
