import Sprouts.Lands.Options
import Sprouts.Rules.Form
import Sprouts.Rules.Shelf

/-!
# M3, M4, M6: working out forms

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
  let found : FormOf (heap n) := ⟨form, (reduces_to_set (by simp [mem_heap]) covers).trans simplified⟩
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
def formOfOption : (lands : List Land) → ((land : Land) → land ∈ lands → WithForms (FormOf land.tree)) →
    WithForms (FormOf (sumOfLands lands))
  | [], _ => return ⟨zero, .of_eq game_zero.symm⟩
  | land :: rest, formOf => do
    let ⟨a, isFirst⟩ ← formOf land List.mem_cons_self
    let ⟨b, isRest⟩ ← formOfOption rest fun other member => formOf other (List.mem_cons_of_mem _ member)
    let ⟨sum, isSum⟩ ← formOfSum a b
    return ⟨sum, (isFirst.add isRest).trans isSum⟩

/-- M3: the form of a land is the simplified set of its options' forms. -/
def formOfLand (land : Land) : WithForms (FormOf land.tree) := do
  if let some known := (← get).lands.find land then
    return ⟨known.val, known.property.2⟩
  let ⟨options, covers⟩ ← mapRelated land.drafts fun draft _ =>
    formOfOption draft.lands fun part _ => formOfLand part
  let ⟨form, simplified⟩ ← formOfSet options
  have reduces : land.tree ⇝ form.game := (reduces_to_set (fun _ => Land.mem_tree) covers).trans simplified
  modify fun forms => { forms with lands := forms.lands.remember land form reduces }
  return ⟨form, reduces⟩
termination_by land.tree.depth
decreasing_by exact Nat.lt_of_le_of_lt (depth_le_sum ‹_›) (depth_lt (Land.mem_tree.2 ⟨draft, ‹_›, rfl⟩))

/-! ## M4, steps 2 and 3 -/

/-- Step 3: adds a form to a sorted sum. `0` is left out, two `*1` cancel, and nothing else does. -/
def insertForm (form : Form) : List Form → List Form
  | [] => if form = zero then [] else [form]
  | first :: rest =>
    if form = zero then first :: rest
    else if form = star ∧ first = star then rest
    else if form.number ≤ first.number then form :: first :: rest
    else first :: insertForm form rest

theorem insertForm_sound (form : Form) (forms : List Form) :
    form.game + sumOfForms forms ⇝ sumOfForms (insertForm form forms) := by
  fun_induction insertForm form forms with
  | case1 isZero | case3 _ _ isZero => exact .of_eq (by simp [isZero])
  | case2 | case5 => exact .refl _
  | case4 first rest _ stars =>
    simpa [stars, add_assoc] using star_add_star.add (.refl (sumOfForms rest))
  | case6 first rest _ _ _ ih =>
    refine .trans (.of_eq ?_) ((Reduces.refl first.game).add ih)
    simp only [sum_cons]
    ac_rfl

/-- Steps 2 and 3. If `f + *1` is shallower than `f` it is an option of `f`, which is what is tested. -/
def reduce : (forms : List Form) → WithForms (FormsOf (sumOfForms forms))
  | [] => return ⟨[], .refl _⟩
  | f :: rest => do
    let ⟨others, isRest⟩ ← reduce rest
    let ⟨g, isSum⟩ ← formOfSum f star
    if option : g ∈ f.options then
      have split : f.game ⇝ g.game + star.game :=
        game_star ▸ split_off_star (game_star ▸ isSum) (option_mem option)
      return ⟨insertForm g (insertForm star others), calc
        f.game + sumOfForms rest ⇝ g.game + (star.game + sumOfForms others) := add_assoc .. ▸ split.add isRest
        _ ⇝ g.game + sumOfForms (insertForm star others) := (Reduces.refl _).add (insertForm_sound ..)
        _ ⇝ _ := insertForm_sound ..⟩
    else
      return ⟨insertForm f others, ((Reduces.refl _).add isRest).trans (insertForm_sound ..)⟩

/-! ## M6 -/

/-- The sums after one move in one of some forms. -/
def movesInForms (forms : List Form) : List (List Form) :=
  (cuts forms).flatMap fun (before, form, after) => form.options.map (· :: (before ++ after))

theorem mem_sumOfForms {forms : List Form} {G : Game} :
    G ∈ sumOfForms forms ↔ ∃ after ∈ movesInForms forms, sumOfForms after = G := by
  simp only [mem_sum, mem_game, movesInForms, List.mem_flatMap, List.mem_map, Prod.exists, mem_cuts]
  constructor
  · rintro ⟨before, form, after, cut, _, ⟨option, member, rfl⟩, rfl⟩
    exact ⟨_, ⟨before, form, after, cut, option, member, rfl⟩, rfl⟩
  · rintro ⟨_, ⟨before, form, after, cut, option, member, rfl⟩, rfl⟩
    exact ⟨before, form, after, cut, _, ⟨option, member, rfl⟩, rfl⟩

/-- M6: a sum of forms is won if it has no move, or has an option that is lost. -/
def evaluate (forms : List Form) : WithForms (Decidable (Won .misere (sumOfForms forms))) := do
  if let some known := (← get).evaluated.get? forms then
    return known
  let options := movesInForms forms
  let hasLostOption ← decideAny (Holds := fun after => ¬ Won .misere (sumOfForms after)) options
    fun after isOption => do
      let ⟨reduced, reduces⟩ ← reduce after
      have : (sumOfForms reduced).depth < (sumOfForms forms).depth :=
        Nat.lt_of_le_of_lt reduces.depth_le (depth_lt (mem_sumOfForms.2 ⟨after, isOption, rfl⟩))
      let _isWon ← evaluate reduced
      return decidable_of_iff (¬ Won .misere (sumOfForms reduced)) (not_congr reduces.equal.won.symm)
  let isWon : Decidable (Won .misere (sumOfForms forms)) :=
    decidable_of_iff (options.isEmpty ∨ ∃ after ∈ options, ¬ Won .misere (sumOfForms after)) <| by
      rw [won_iff (G := sumOfForms forms)]
      simp only [eq_zero_iff, mem_sumOfForms, List.isEmpty_iff, List.eq_nil_iff_forall_not_mem, options]
      grind only
  modify fun known => { known with evaluated := known.evaluated.insert forms isWon }
  return isWon
termination_by (sumOfForms forms).depth

end Sprouts
