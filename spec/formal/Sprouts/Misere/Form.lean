import Sprouts.Evidence
import Sprouts.Games.Equality

/-! # M1, M2: forms, the simpler games that stand for small lands -/
namespace Sprouts

open Game

/-- M1: a form is a finite set of forms. Its number is a hint: it sorts and hashes forms, and tells
most of them apart at once. -/
inductive Form
  | mk (number : Nat) (options : List Form)

namespace Form

@[inline] def number : Form → Nat | mk number _ => number
@[inline] def options : Form → List Form | mk _ options => options

mutual
/-- Compares two forms by their numbers, and then in full. -/
def compare : (a b : Form) → Decidable (a = b)
  | mk m ours, mk n theirs =>
    if numbers : m = n then
      have := compareAll ours theirs
      decidable_of_iff (ours = theirs) (by simp [numbers])
    else
      isFalse (by simp [numbers])

def compareAll : (ours theirs : List Form) → Decidable (ours = theirs)
  | [], [] => isTrue rfl
  | [], _ :: _ | _ :: _, [] => isFalse nofun
  | a :: ours, b :: theirs =>
    have := compare a b
    have := compareAll ours theirs
    decidable_of_iff (a = b ∧ ours = theirs) List.cons_eq_cons.symm
end

/-- Each form is made once, so equal forms lie at one address. Lean's `withPtrEqDecEq` sees that
without reading them. -/
instance : DecidableEq Form := fun a b => withPtrEqDecEq a b fun _ => compare a b

instance : Hashable Form := ⟨fun form => hash form.number⟩

/-- The game that a form is. -/
noncomputable def game : Form → Game
  | mk _ options => .of (options.map game)

/-- The game whose options are these forms. -/
noncomputable def setOf (forms : List Form) : Game := .of (forms.map game)

variable {G : Game} {form option : Form} {forms : List Form}

theorem mem_setOf : G ∈ setOf forms ↔ ∃ form ∈ forms, form.game = G := by
  simp [setOf]

theorem game_eq (form : Form) : form.game = setOf form.options := by
  cases form
  rw [game, setOf, options]

theorem mem_game : G ∈ form.game ↔ ∃ option ∈ form.options, option.game = G := by
  rw [game_eq, mem_setOf]

theorem option_mem (member : option ∈ form.options) : option.game ∈ form.game :=
  mem_game.2 ⟨option, member, rfl⟩

theorem game_eq_zero : form.game = 0 ↔ form.options = [] := by
  simp only [eq_zero_iff, mem_game, List.eq_nil_iff_forall_not_mem]
  grind only

/-- `0`, the empty set. -/
def zero : Form := mk 0 []

/-- `*1`, which is `{0}`. -/
def star : Form := mk 1 [zero]

@[simp] theorem game_zero : zero.game = 0 := game_eq_zero.2 rfl

@[simp] theorem game_star : star.game = heap 1 :=
  Game.ext fun G => by simp [mem_game, mem_star, star, options, eq_comm]

/-- Whether the player to move wins a form in misère play. -/
def isWon (form : Form) : Decidable (Won .misere form.game) :=
  have hasLostOption : Decidable (∃ option ∈ form.options, ¬ Won .misere option.game) :=
    Id.run <| decideAny form.options fun option _ => return @instDecidableNot _ (isWon option)
  decidable_of_iff (form.options.isEmpty ∨ ∃ option ∈ form.options, ¬ Won .misere option.game) <| by
    rw [won_iff (G := form.game)]
    simp only [game_eq_zero, mem_game, List.isEmpty_iff]
    grind only
termination_by form.game.depth
decreasing_by exact depth_lt (option_mem ‹_›)

/-- M2: the three conditions under which a set simplifies to the form `H`. -/
def simplifiesTo (set : List Form) (H : Form) : Bool :=
  H.options.all (· ∈ set) &&
  set.all (fun member => member ∈ H.options || H ∈ member.options) &&
  (!H.options.isEmpty || set.any fun member => !@decide _ member.isWon)

/-- M2: a set is equal to the form that it simplifies to. -/
theorem simplifiesTo_sound {set : List Form} {H : Form} (simplifies : simplifiesTo set H) :
    setOf set ⇝ H.game := by
  simp [simplifiesTo] at simplifies
  obtain ⟨⟨holds, leads⟩, proviso⟩ := simplifies
  refine reduces_of_reversible (fun _ option => ?_) (fun _ option => ?_) fun stuck => ?_
  · obtain ⟨form, member, rfl⟩ := mem_game.1 option
    exact mem_setOf.2 ⟨form, holds form member, rfl⟩
  · obtain ⟨form, member, rfl⟩ := mem_setOf.1 option
    exact (leads form member).imp option_mem option_mem
  · obtain ⟨form, member, lost⟩ := proviso.resolve_left (by simpa using game_eq_zero.1 stuck)
    exact won_of_lost_option (mem_setOf.2 ⟨form, member, rfl⟩) lost

/-- M1b: a game is equal to the set of the forms of its options. -/
theorem reduces_to_set {α : Type} {moves : List α} {after : α → Game}
    (options : ∀ G', G' ∈ G ↔ ∃ move ∈ moves, after move = G')
    (covers : Covers (fun move form => after move ⇝ form.game) moves forms) : G ⇝ setOf forms := by
  apply reduces_of_options
  · intro _ option
    obtain ⟨move, member, rfl⟩ := (options _).1 option
    obtain ⟨form, found, reduces⟩ := covers.1 move member
    exact ⟨_, mem_setOf.2 ⟨form, found, rfl⟩, reduces⟩
  · intro _ option
    obtain ⟨form, found, rfl⟩ := mem_setOf.1 option
    obtain ⟨move, member, reduces⟩ := covers.2 form found
    exact ⟨_, (options _).2 ⟨move, member, rfl⟩, reduces⟩

end Form

/-- The game that a list of forms is. -/
noncomputable abbrev sumOfForms (forms : List Form) : Game := Game.sum Form.game forms

end Sprouts
