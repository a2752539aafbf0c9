import Sprouts.Lands.Land
import Sprouts.Geometry.Alike

/-!
# G5: whether two lands are the same

A backtracking search for a renaming. Colours only skip candidates, so they can lose a match but not
invent one. The search says yes when it has matched every corner.
-/
namespace Sprouts

/-- The choices so far: pairs of one of our spots and the one of theirs that it stands for. -/
inductive Pairs
  | empty
  | pair (ours theirs : Spot) (rest : Pairs)

/-- Whether the pairs stay one to one when `s` is paired with `t`. -/
def Pairs.allow (s t : Spot) : Pairs → Bool
  | .empty => true
  | .pair a b rest => (a == s) == (b == t) && rest.allow s t

/-- The boundary `P x Q`, read from `x`. Mostly `P` is empty, and then nothing is copied. -/
@[inline] def rotated (P : List Spot) (x : Spot) (Q : List Spot) : Boundary :=
  if P.isEmpty then x :: Q else x :: Q ++ P

theorem rotated_eq {P Q : List Spot} {x : Spot} : rotated P x Q = x :: Q ++ P := by
  cases P <;> simp [rotated]

section Search
variable (ours theirs : Land)

@[inline] def sameColour (s t : Spot) : Bool := ours.colours.getD s 0 == theirs.colours.getD t 0

/-- Pairs the corners of two walks, if the spots keep their lives and the pairs stay one to one. -/
def matchWalk (pairs : Pairs) : List Spot → List Spot → Option Pairs
  | [], [] => some pairs
  | s :: ourRest, t :: theirRest =>
    let fits := sameColour ours theirs s t && livesOf theirs.lives t == livesOf ours.lives s
    if fits && pairs.allow s t then matchWalk (.pair s t pairs) ourRest theirRest else none
  | _, _ => none

/-- Matches our boundaries with theirs, in any order and rotation, and then all the `rest`. -/
def matchBoundaries (rest : Pairs → Bool) (pairs : Pairs) : List Boundary → List Boundary → Bool
  | [], candidates => candidates.isEmpty && rest pairs
  | boundary :: others, candidates =>
    let mayStart := sameColour ours theirs (boundary.headD 0)
    let verdict := findCut (·.any mayStart) candidates fun before image after =>
      findCut mayStart image fun P x Q => do
        let pairs ← matchWalk ours theirs pairs boundary (rotated P x Q)
        if matchBoundaries rest pairs others (before ++ after) then some true
        else if Hint.standsAlone ours.colours boundary then some false
        else none
    verdict == some true

/-- Matches our regions with theirs in any order, each as it is or mirrored. -/
def matchRegions : List Region → List Region → Pairs → Bool
  | [], candidates, _ => candidates.isEmpty
  | region :: others, candidates, pairs =>
    let mayFit (image : Region) :=
      image.untouched == region.untouched && Hint.mayMatch ours.colours region theirs.colours image
    Option.isSome <| findCut mayFit candidates fun before image after =>
      let rest := matchRegions others (before ++ after)
      let matched := matchBoundaries ours theirs rest pairs region.boundaries
      -- To reverse a boundary of one or two corners is only to rotate it.
      let hasDirection := region.boundaries.any (2 < ·.length)
      guard (matched image.boundaries || (hasDirection && matched image.mirror.boundaries))

/-- G5: whether two lands are the same. -/
def Land.same : Bool :=
  ours.hash == theirs.hash && matchRegions ours theirs ours.regions theirs.regions .empty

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
def Renaming.Fits (f : Renaming) (ours theirs : Land) : Pairs → Prop
  | .empty => True
  | .pair s t rest => f.forth s = t ∧ f.Keeps ours theirs s ∧ f.Fits ours theirs rest

/-- The renaming with one more choice. -/
def Renaming.set (f : Renaming) (s t : Spot) : Renaming :=
  ⟨fun a => if a = s then t else f.forth a, fun b => if b = t then s else f.back b⟩

theorem Renaming.Fits.set {f : Renaming} {s t : Spot} (fits : f.Fits ours theirs pairs)
    (allowed : pairs.allow s t) : (f.set s t).Fits ours theirs pairs := by
  induction pairs with
  | empty => trivial
  | pair a b rest ih =>
    obtain ⟨agrees, later⟩ := Bool.and_eq_true_iff.1 allowed
    obtain ⟨image, ⟨back, lives⟩, fitsRest⟩ := fits
    refine ⟨?_, ⟨?_, ?_⟩, ih fitsRest later⟩ <;> simp only [Renaming.set] <;> grind

/-- If some renaming makes the choices, then one that makes them also meets the `Goal`. -/
def Extends (ours theirs : Land) (pairs : Pairs) (Goal : Renaming → Prop) : Prop :=
  (∃ f : Renaming, f.Fits ours theirs pairs) → ∃ f : Renaming, f.Fits ours theirs pairs ∧ Goal f

theorem Extends.imp {Goal Other : Renaming → Prop} (found : Extends ours theirs pairs Goal)
    (follows : ∀ f, Goal f → Other f) : Extends ours theirs pairs Other :=
  fun consistent => (found consistent).imp fun f => And.imp_right (follows f)

theorem matchWalk_sound {walk image : List Spot} {Goal : Renaming → Prop}
    (matched : matchWalk ours theirs pairs walk image = some more)
    (rest : Extends ours theirs more Goal) :
    Extends ours theirs pairs fun f =>
      walk.map f.forth = image ∧ (∀ s ∈ walk, f.Keeps ours theirs s) ∧ Goal f := by
  fun_induction matchWalk ours theirs pairs walk image with
  | case1 => exact (Option.some.inj matched ▸ rest).imp (by simp)
  | case2 pairs s _ t _ _ admitted ih =>
    rintro ⟨f, fits⟩
    simp +zetaDelta only [Bool.and_eq_true, beq_iff_eq] at admitted
    obtain ⟨⟨-, lives⟩, allowed⟩ := admitted
    have consistent : (f.set s t).Fits ours theirs (.pair s t pairs) :=
      ⟨by simp [Renaming.set], by simp [Renaming.Keeps, Renaming.set, lives], fits.set allowed⟩
    obtain ⟨g, ⟨image, keeps, fitsRest⟩, goal⟩ := ih matched ⟨_, consistent⟩
    exact ⟨g, fitsRest, by grind⟩
  | case3 => cases matched
  | case4 => cases matched

theorem matchBoundaries_sound {rest : Pairs → Bool} {Goal : Renaming → Prop} {k : Nat}
    {boundaries candidates : List Boundary}
    (sound : ∀ pairs, rest pairs → Extends ours theirs pairs Goal)
    (matched : matchBoundaries ours theirs rest pairs boundaries candidates) :
    Extends ours theirs pairs fun f =>
      LikeRegions [] (Region.rename f.forth ⟨k, boundaries⟩) ⟨k, candidates⟩ ∧
      (∀ s ∈ boundaries.flatten, f.Keeps ours theirs s) ∧ Goal f := by
  induction boundaries generalizing pairs candidates with
  | nil =>
    obtain ⟨rfl, done⟩ : candidates = [] ∧ rest pairs := by simpa [matchBoundaries] using matched
    exact (sound pairs done).imp fun f goal => ⟨.refl _, by simp, goal⟩
  | cons boundary others ih =>
    obtain ⟨before, _, after, rfl, -, found⟩ := exists_of_findCut (eq_of_beq matched)
    obtain ⟨P, x, Q, rfl, -, found⟩ := exists_of_findCut found
    obtain ⟨more, walked, verdict⟩ := Option.bind_eq_some_iff.1 found
    have later : matchBoundaries ours theirs rest more others (before ++ after) := by grind only
    rw [rotated_eq] at walked
    refine (matchWalk_sound walked (ih later)).imp ?_
    rintro f ⟨image, keeps, like, keepsOthers, goal⟩
    have rotated : LikeBoundaries [] (boundary.map f.forth) (P ++ x :: Q) :=
      image ▸ .rotate (x :: Q) P
    exact ⟨(like.add rotated).trans (.of_perm List.perm_middle.symm),
      List.forall_mem_append.2 ⟨keeps, keepsOthers⟩, goal⟩

theorem matchRegions_sound {regions candidates : List Region}
    (matched : matchRegions ours theirs regions candidates pairs) :
    Extends ours theirs pairs fun f =>
      Alike [] (rename f.forth regions) candidates ∧
        ∀ s ∈ spots regions, f.Keeps ours theirs s := by
  induction regions generalizing pairs candidates with
  | nil =>
    obtain rfl : candidates = [] := by simpa [matchRegions] using matched
    exact fun ⟨f, fits⟩ => ⟨f, fits, .refl _, by simp⟩
  | cons region others ih =>
    obtain ⟨⟨⟩, found⟩ := Option.isSome_iff_exists.1 matched
    obtain ⟨before, image, after, rfl, mayFit, found⟩ := exists_of_findCut found
    have count : image.untouched = region.untouched := eq_of_beq (Bool.and_eq_true_iff.1 mayFit).1
    have eitherWay := Bool.or_eq_true_iff.1 (Option.ite_none_right_eq_some.1 found).1
    obtain ⟨read, alike, boundaries⟩ : ∃ read, Alike [] [⟨region.untouched, read⟩] [image] ∧
        matchBoundaries ours theirs (matchRegions ours theirs others (before ++ after)) pairs
          region.boundaries read := by
      rcases eitherWay with forwards | mirrored
      · exact ⟨_, count ▸ .refl _, forwards⟩
      · exact ⟨_, count ▸ (Alike.mirror image).symm, (Bool.and_eq_true_iff.1 mirrored).2⟩
    refine (matchBoundaries_sound (k := region.untouched) (fun _ => ih) boundaries).imp ?_
    rintro f ⟨like, keeps, alikeOthers, keepsOthers⟩
    have imageFirst : Alike [] (rename f.forth (region :: others)) (image :: (before ++ after)) :=
      ((Alike.region like).trans alike).append alikeOthers
    exact ⟨imageFirst.trans (.of_perm List.perm_middle.symm),
      List.forall_mem_append.2 ⟨keeps, keepsOthers⟩⟩

/-- G5: lands that are the same have equal trees. -/
theorem Land.same_sound (same : ours.same theirs) : ours.tree = theirs.tree := by
  have matched := (Bool.and_eq_true_iff.1 same).2
  obtain ⟨f, -, alike, keeps⟩ := matchRegions_sound matched ⟨⟨id, id⟩, trivial⟩
  have oneToOne : OneToOne f.forth (spots ours.regions) := fun s sMet t tMet equal => by
    rw [← (keeps s sMet).1, equal, (keeps t tMet).1]
  exact (Renamed.tree_eq ⟨f.forth, rfl, oneToOne, fun s met => (keeps s met).2⟩).trans alike.tree_eq

end Sprouts
