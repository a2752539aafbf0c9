/-!
# Tests that carry their own proofs

A test that remembers its results can only keep what is already proved. So such a test returns, with
its answer, the proof that a yes is right. Proofs are erased when the program is compiled.
-/
namespace Sprouts

/-- A yes that proves `P`, or a no that says nothing. -/
structure Evidence (P : Prop) where
  shown : Bool
  proof : shown = true → P

variable {m : Type → Type} [Monad m] {α β : Type} {P Q : Prop}

namespace Evidence

@[inline] def yes (proof : P) : Evidence P := ⟨true, fun _ => proof⟩

@[inline] def no : Evidence P := ⟨false, nofun⟩

/-- Evidence for `P` is evidence for what follows from it. -/
@[inline] def imp (evidence : Evidence P) (follows : P → Q) : Evidence Q :=
  ⟨evidence.shown, fun shown => follows (evidence.proof shown)⟩

/-- Runs the second test only if the first says no. -/
@[inline] def either (first : m (Evidence P)) (second : Unit → m (Evidence P)) :
    m (Evidence P) := do
  let evidence ← first
  if evidence.shown then return evidence else second ()

/-- Runs the second test only if the first says yes. -/
@[inline] def both (first : m (Evidence P)) (second : Unit → m (Evidence Q)) :
    m (Evidence (P ∧ Q)) := do
  let evidence ← first
  if shown : evidence.shown then
    return (← second ()).imp (⟨evidence.proof shown, ·⟩)
  else
    return no

/-- Tries the items until one gives a yes. -/
@[inline] def any (items : List α) (test : (item : α) → item ∈ items → m (Evidence P)) :
    m (Evidence P) :=
  go items fun _ member => member
where
  @[specialize] go : (rest : List α) → rest ⊆ items → m (Evidence P)
    | [], _ => return no
    | item :: rest, subset =>
      either (test item (subset List.mem_cons_self)) fun _ =>
        go rest (List.subset_of_cons_subset subset)

/-- Tries the items until one gives a no. -/
@[inline] def all {Holds : α → Prop} (items : List α)
    (test : (item : α) → item ∈ items → m (Evidence (Holds item))) :
    m (Evidence (∀ item ∈ items, Holds item)) :=
  go items (fun _ member => member) id
where
  @[specialize] go : (rest : List α) → rest ⊆ items →
      ((∀ item ∈ rest, Holds item) → ∀ item ∈ items, Holds item) →
      m (Evidence (∀ item ∈ items, Holds item))
    | [], _, enough => return yes (enough nofun)
    | item :: rest, subset, enough => do
      let evidence ← test item (subset List.mem_cons_self)
      if shown : evidence.shown then
        go rest (List.subset_of_cons_subset subset) fun later =>
          enough (List.forall_mem_cons.2 ⟨evidence.proof shown, later⟩)
      else
        return no

end Evidence

/-- Decides whether some item has a property, and stops at the first that has. -/
@[specialize] def decideAny {Holds : α → Prop} : (items : List α) →
    ((item : α) → item ∈ items → m (Decidable (Holds item))) →
      m (Decidable (∃ item ∈ items, Holds item))
  | [], _ => return isFalse (by simp)
  | item :: rest, test => do
    match ← test item List.mem_cons_self with
    | isTrue holds => return isTrue ⟨item, List.mem_cons_self, holds⟩
    | isFalse fails =>
      let later ← decideAny rest fun other member => test other (List.mem_cons_of_mem _ member)
      return @decidable_of_iff _ (∃ other ∈ rest, Holds other) (by simp [fails]) later

/-- Each item has an image, and each image belongs to an item. -/
def Covers (Related : α → β → Prop) (items : List α) (images : List β) : Prop :=
  (∀ item ∈ items, ∃ image ∈ images, Related item image) ∧
  ∀ image ∈ images, ∃ item ∈ items, Related item image

/-- Finds an image for each item. -/
@[specialize] def mapRelated {Related : α → β → Prop} : (items : List α) →
    ((item : α) → item ∈ items → m { image // Related item image }) →
    m { images // Covers Related items images }
  | [], _ => return ⟨[], by simp [Covers]⟩
  | item :: rest, find => do
    let ⟨image, related⟩ ← find item List.mem_cons_self
    let ⟨images, covers⟩ ←
      mapRelated rest fun other member => find other (List.mem_cons_of_mem _ member)
    return ⟨image :: images, by grind [Covers]⟩

end Sprouts
