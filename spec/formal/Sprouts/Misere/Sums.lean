import Sprouts.Misere.Forms

/-! # M4, M6: sums of forms, how they are written and who wins them -/
namespace Sprouts

open Game hiding options
open Form hiding options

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

/-- Steps 2 and 3. The form of `f + *1` is shallower than `f` just when it is an option of `f`, so
no depth need be known. -/
def reduce : (forms : List Form) → WithForms (FormsOf (sumOfForms forms))
  | [] => return ⟨[], .refl _⟩
  | f :: rest => do
    let ⟨others, isRest⟩ ← reduce rest
    let ⟨g, isSum⟩ ← formOfSum f star
    if option : g ∈ f.options then
      have split : f.game ⇝ g.game + star.game :=
        game_star ▸ split_off_star (game_star ▸ isSum) (option_mem option)
      return ⟨insertForm g (insertForm star others), calc
        f.game + sumOfForms rest ⇝ g.game + (star.game + sumOfForms others) :=
          add_assoc .. ▸ split.add isRest
        _ ⇝ g.game + sumOfForms (insertForm star others) :=
          (Reduces.refl _).add (insertForm_sound ..)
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
      return decidable_of_iff (¬ Won .misere (sumOfForms reduced))
        (not_congr reduces.equal.won.symm)
  let isWon : Decidable (Won .misere (sumOfForms forms)) :=
    decidable_of_iff (options.isEmpty ∨ ∃ after ∈ options, ¬ Won .misere (sumOfForms after)) <| by
      rw [won_iff (G := sumOfForms forms)]
      simp only [eq_zero_iff, mem_sumOfForms, List.isEmpty_iff, List.eq_nil_iff_forall_not_mem,
        options]
      grind only
  modify fun known => { known with evaluated := known.evaluated.insert forms isWon }
  return isWon
termination_by (sumOfForms forms).depth

end Sprouts
