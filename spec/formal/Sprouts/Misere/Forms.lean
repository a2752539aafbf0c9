import Sprouts.Lands.Options
import Sprouts.Misere.Form
import Sprouts.Rules.Shelf

/-!
# M2, M3: the forms of sets, heaps, sums and lands

The type of each function says what its result is equal to. All results are remembered, with their
proofs.
-/
namespace Sprouts

open Game hiding options
open Form hiding options

/-- A form that may take the place of the game `G`. -/
abbrev FormOf (G : Game) := { form : Form // G ⇝ form.game }

/-- Forms whose sum may take the place of the game `G`. -/
abbrev FormsOf (G : Game) := { forms : List Form // G ⇝ sumOfForms forms }

/-- What has been worked out so far. -/
structure Forms where
  sets : Std.DHashMap (List Form) fun set => FormOf (setOf set)
  heaps : Std.DHashMap Nat fun n => FormOf (heap n) := {}
  sums : Std.DHashMap (Form × Form) fun (a, b) => FormOf (a.game + b.game) := {}
  lands : LandMap fun G (form : Form) => G ⇝ form.game := {}
  evaluated : Std.DHashMap (List Form) fun forms => Decidable (Won .misere (sumOfForms forms)) := {}

/-- It starts with `0` and `*1`. -/
def Forms.new : Forms where
  sets := .ofList [⟨[], zero, .of_eq zero.game_eq.symm⟩, ⟨[zero], star, .of_eq star.game_eq.symm⟩]

/-- Work that may read and add to what is known of forms. -/
abbrev WithForms := StateM Forms

/-- M2: the form that a set simplifies to, or else the set itself as a new form. -/
def formOfSet (members : List Form) : WithForms (FormOf (setOf members)) := do
  let set := members.eraseDups.mergeSort (·.number ≤ ·.number)
  have same : setOf members ⇝ setOf set := .of_eq (Game.ext (by simp [mem_setOf, set]))
  if let some ⟨known, reduces⟩ := (← get).sets.get? set then
    return ⟨known, same.trans reduces⟩
  -- The latest member is no option of the simpler form, and so has that as an option.
  let candidates := (set.getLastD zero).options
  let number := (← get).sets.size
  let form : FormOf (setOf set) := match found : candidates.find? (simplifiesTo set) with
    | some simpler => ⟨simpler, simplifiesTo_sound (List.find?_some found)⟩
    | none => ⟨.mk number set, .of_eq (game_eq (.mk number set)).symm⟩
  modify fun forms => { forms with sets := forms.sets.insert set form }
  return ⟨form, same.trans form.property⟩

/-- M1: the nim heap `*n` is the set of all smaller heaps. -/
def formOfHeap (n : Nat) : WithForms (FormOf (heap n)) := do
  if let some known := (← get).heaps.get? n then
    return known
  let ⟨smaller, covers⟩ ← mapRelated (List.range n) fun k _ => formOfHeap k
  let ⟨form, simplified⟩ ← formOfSet smaller
  let found : FormOf (heap n) :=
    ⟨form, (reduces_to_set (by simp [mem_heap]) covers).trans simplified⟩
  modify fun forms => { forms with heaps := forms.heaps.insert n found }
  return found
termination_by n
decreasing_by exact List.mem_range.1 ‹_›

/-- The pairs after a move in one of two forms. -/
def movesInPair (a b : Form) : List (Form × Form) :=
  a.options.map (·, b) ++ b.options.map (a, ·)

theorem mem_pair {a b : Form} (G : Game) :
    G ∈ a.game + b.game ↔ ∃ pair ∈ movesInPair a b, pair.1.game + pair.2.game = G := by
  simp only [mem_add, mem_game, movesInPair, List.mem_append, List.mem_map]
  grind

/-- M3: the sum of `a` and `b` is the simplified set of the sums `a' + b` and `a + b'`. -/
def formOfSum (a b : Form) : WithForms (FormOf (a.game + b.game)) := do
  if isZero : a.options = [] then
    return ⟨b, .of_eq (by rw [game_eq_zero.2 isZero, zero_add])⟩
  if isZero : b.options = [] then
    return ⟨a, .of_eq (by rw [game_eq_zero.2 isZero, add_zero])⟩
  if let some known := (← get).sums.get? (a, b) then
    return known
  let ⟨options, covers⟩ ← mapRelated (movesInPair a b) fun pair _ => formOfSum pair.1 pair.2
  let ⟨form, simplified⟩ ← formOfSet options
  let sum : FormOf (a.game + b.game) := ⟨form, (reduces_to_set mem_pair covers).trans simplified⟩
  modify fun forms => { forms with sums := forms.sums.insert (a, b) sum }
  return sum
termination_by (a.game + b.game).depth
decreasing_by exact depth_lt ((mem_pair _).2 ⟨pair, ‹_›, rfl⟩)

/-- M3: the form of an option is the sum of the forms of its lands. -/
def formOfOption :
    (lands : List Land) → ((land : Land) → land ∈ lands → WithForms (FormOf land.tree)) →
    WithForms (FormOf (sumOfLands lands))
  | [], _ => return ⟨zero, .of_eq game_zero.symm⟩
  | land :: rest, formOf => do
    let ⟨a, isFirst⟩ ← formOf land List.mem_cons_self
    let ⟨b, isRest⟩ ←
      formOfOption rest fun other member => formOf other (List.mem_cons_of_mem _ member)
    let ⟨sum, isSum⟩ ← formOfSum a b
    return ⟨sum, (isFirst.add isRest).trans isSum⟩

/-- M3: the form of a land is the simplified set of its options' forms. -/
def formOfLand (land : Land) : WithForms (FormOf land.tree) := do
  if let some known := (← get).lands.find land then
    return ⟨known.val, known.property.2⟩
  let ⟨options, covers⟩ ← mapRelated land.drafts fun draft _ =>
    formOfOption draft.lands fun part _ => formOfLand part
  let ⟨form, simplified⟩ ← formOfSet options
  have reduces : land.tree ⇝ form.game :=
    (reduces_to_set (fun _ => Land.mem_tree) covers).trans simplified
  modify fun forms => { forms with lands := forms.lands.remember land form reduces }
  return ⟨form, reduces⟩
termination_by land.tree.depth
decreasing_by
  exact Nat.lt_of_le_of_lt (depth_le_sum ‹_›) (depth_lt (Land.mem_tree.2 ⟨draft, ‹_›, rfl⟩))

end Sprouts
