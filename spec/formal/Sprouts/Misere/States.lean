import Sprouts.Misere.Sums

/-! # M4: states and their options -/
namespace Sprouts

open Game

/-- A sum of lands and forms. -/
structure State where
  lands : List Land
  forms : List Form

namespace State

/-- The game that a state is. -/
noncomputable def game (state : State) : Game := sumOfLands state.lands + sumOfForms state.forms

/-- M4, step 1: replaces each small land by its form. -/
def replaceSmall (small : Nat) (forms : List Form) :
    (lands : List Land) → WithForms { state : State // game ⟨lands, forms⟩ ⇝ state.game }
  | [] => return ⟨⟨[], forms⟩, .refl _⟩
  | land :: rest => do
    let ⟨others, isRest⟩ ← replaceSmall small forms rest
    have whole : game ⟨land :: rest, forms⟩ ⇝ land.tree + others.game :=
      .trans (.of_eq (add_assoc ..)) ((Reduces.refl _).add isRest)
    if small < land.size then
      return ⟨⟨land :: others.lands, others.forms⟩, whole.trans (.of_eq (add_assoc ..).symm)⟩
    let ⟨form, isLand⟩ ← formOfLand land
    have moved : form.game + others.game = game ⟨others.lands, form :: others.forms⟩ := by
      simp only [game, sumOfForms, sum_cons]
      ac_rfl
    return ⟨⟨others.lands, form :: others.forms⟩, whole.trans (moved ▸ isLand.add (.refl _))⟩

/-- M4: rewrites a sum as a state that is equal to it. -/
def rewrite (small : Nat) (sum : State) : WithForms { state : State // sum.game ⇝ state.game } := do
  let ⟨replaced, isSum⟩ ← replaceSmall small sum.forms sum.lands
  let ⟨forms, isReduced⟩ ← reduce replaced.forms
  return ⟨⟨replaced.lands, forms⟩, isSum.trans ((Reduces.refl _).add isReduced)⟩

/-! ## Sameness -/

/-- Whether two lists have the same lands, as often each. -/
def sameLands : List Land → List Land → Bool
  | [], theirs => theirs.isEmpty
  | land :: ours, theirs =>
    match cutsAt land.same theirs with
    | [] => false
    | (before, _, after) :: _ => sameLands ours (before ++ after)

theorem sameLands_sound {ours theirs : List Land} (same : sameLands ours theirs) :
    sumOfLands ours = sumOfLands theirs := by
  fun_induction sameLands ours theirs with
  | case1 => simp_all
  | case2 => cases same
  | case3 land ours theirs before image after _ found ih =>
    obtain ⟨rfl, isSame⟩ := mem_cutsAt.1 (found ▸ List.mem_cons_self)
    simp only [sum_middle, sum_cons, Land.same_sound isSame, ih same]

/-- A hint: equal for lists that have the same lands. -/
def hashOfLands (lands : List Land) : UInt32 := lands.foldl (· + ·.hash) 0

/-- A hint: equal for states that are the same. -/
def hash (state : State) : UInt32 := hashOfLands state.lands + (Hashable.hash state.forms).toUInt32

end State

/-- Some states, up to sameness, of which a fact is known. -/
abbrev StateSet (Fact : Game → Prop) := Shelf { state : State // Fact state.game }

variable {Fact : Game → Prop} {m : Type → Type} [Monad m]

/-- Whether the set has a state with the same forms and the same lands. -/
def StateSet.has (set : StateSet Fact) (state : State) : Evidence (Fact state.game) := Id.run <|
  Evidence.any (set.candidates state.hash) fun ⟨known, fact⟩ _ =>
    return ⟨state.forms == known.forms && State.sameLands state.lands known.lands, fun same => by
      obtain ⟨forms, lands⟩ := Bool.and_eq_true_iff.1 same
      rwa [State.game, eq_of_beq forms, State.sameLands_sound lands]⟩

def StateSet.remember (set : StateSet Fact) (state : State) (fact : Fact state.game) :
    StateSet Fact :=
  set.add state.hash ⟨state, fact⟩

/-! ## Options: the sums after one move in one of the forms or lands -/

theorem State.mem_game {state : State} {G : Game} : G ∈ state.game ↔
    (∃ forms ∈ movesInForms state.forms, game ⟨state.lands, forms⟩ = G) ∨
    ∃ before land after, (before, land, after) ∈ cuts state.lands ∧
      ∃ G' ∈ land.tree, G' + game ⟨before ++ after, state.forms⟩ = G := by
  simp only [game, mem_add, mem_sumOfForms, mem_sum (game := Land.tree), mem_cuts, ← add_assoc]
  grind only

theorem State.game_append {option others : List Land} {forms : List Form} :
    game ⟨option ++ others, forms⟩ = sumOfLands option + game ⟨others, forms⟩ := by
  simp only [game, sum_append, add_assoc]

/-- Tests every option of a state. -/
@[inline] def State.everyOption {Holds : Game → Prop} (state : State)
    (test : (option : State) → m (Evidence (Holds option.game))) :
    m (Evidence (∀ G ∈ state.game, Holds G)) := do
  let inForms := Evidence.all (movesInForms state.forms) fun forms _ => test ⟨state.lands, forms⟩
  let Beside (others : List Land) (G' : Game) := Holds (G' + game ⟨others, state.forms⟩)
  let evidence ← Evidence.both inForms fun _ =>
    Evidence.all (cuts state.lands) fun cut _ =>
      let others := cut.1 ++ cut.2.2
      cut.2.1.everyOption (Holds := Beside others) fun option =>
        return (← test ⟨option ++ others, state.forms⟩).imp (by simp [Beside, game_append])
  return evidence.imp fun ⟨forms, lands⟩ G option => by
    rcases mem_game.1 option with
      ⟨after, member, rfl⟩ | ⟨before, land, after, member, G', inLand, rfl⟩
    · exact forms after member
    · exact lands _ member G' inLand

/-- Seeks an option of a state that passes a test. -/
@[inline] def State.someOption {P : Prop} (state : State)
    (test : (option : State) → option.game ∈ state.game → m (Evidence P)) : m (Evidence P) :=
  let inForms := Evidence.any (movesInForms state.forms) fun forms member =>
    test ⟨state.lands, forms⟩ (mem_game.2 (.inl ⟨forms, member, rfl⟩))
  Evidence.either inForms fun _ =>
    Evidence.any (cuts state.lands) fun (before, land, after) member =>
      let others := before ++ after
      land.someOption fun option inLand =>
        test ⟨option ++ others, state.forms⟩
          (mem_game.2 (.inr ⟨before, land, after, member, _, inLand, game_append.symm⟩))

end Sprouts
