import Sprouts.Games.Sum
import Sprouts.Geometry.Listing
import Sprouts.Geometry.Renaming

/-!
# The game of the statement is the game of `Lines.lean`

A position of the statement is one in which every spot has a name.
-/
namespace Sprouts

open Statement (Position corners joins splits takeLife options winsWithin wins)

/-- A region of the statement, as one whose count is 0. -/
def allNamed (region : Statement.Region) : Region := ⟨0, region⟩

/-- The lives that a list gives. -/
def livesOfList (lives : List Nat) : Lives := fun s => lives.getD s 0

/-- The tree of a position of the statement. -/
noncomputable def treeOf (position : Position) : Game :=
  tree (livesOfList position.lives) (position.regions.map allNamed)

/-- Each spot that is met has an entry in the list of lives, so the next number is a new name. -/
abbrev InRange (position : Position) : Prop :=
  ∀ s ∈ spots (position.regions.map allNamed), s < position.lives.length

variable {region : Statement.Region} {x y z : Spot} {p q : Position} {lives left : List Nat}

theorem corner_allNamed {named round : List Spot} {o : Region} :
    Corner (allNamed region) named x round o ↔
      named = [] ∧ ∃ others, (x, round, others) ∈ corners region ∧ o = allNamed others := by
  simp only [corner_iff, allNamed, corners, List.mem_flatMap, List.mem_map, Prod.exists, mem_cuts]
  constructor
  · rintro (⟨none, before, P, Q, after, cut, rfl, rfl⟩ | counted)
    · exact ⟨none, _, ⟨before, _, after, cut, P, x, Q, rfl, rfl⟩, rfl⟩
    · simp at counted
  · rintro ⟨none, _, ⟨before, _, after, cut, P, _, Q, rfl, ⟨⟩⟩, rfl⟩
    exact .inl ⟨none, before, P, Q, after, cut, rfl, rfl⟩

theorem share_allNamed {L R : Region} : Share (allNamed region) L R ↔
    ∃ left right, (left, right) ∈ shares region ∧ L = allNamed left ∧ R = allNamed right := by
  obtain ⟨i, left⟩ := L
  obtain ⟨j, right⟩ := R
  simp only [share_iff, allNamed]
  grind

theorem line_allNamed {named : List Spot} {new' : List Region} :
    Line (allNamed region) ⟨x, y, z, named⟩ new' ↔
      named = [] ∧ ∃ new, (x, y, new) ∈ joins z region ++ splits z region ∧
        new' = new.map allNamed := by
  simp only [joins, splits, List.mem_append, List.mem_flatMap, List.mem_map, Prod.exists, mem_cuts,
    Prod.mk.injEq]
  constructor
  · rintro (⟨atX, atY⟩ | ⟨atX, share⟩)
    · obtain ⟨rfl, _, listedX, rfl⟩ := corner_allNamed.1 atX
      obtain ⟨rfl, _, listedY, rfl⟩ := corner_allNamed.1 atY
      exact ⟨rfl, _, .inl ⟨_, _, _, listedX, _, _, _, listedY, rfl, rfl, rfl⟩, rfl⟩
    · obtain ⟨rfl, _, listedX, rfl⟩ := corner_allNamed.1 atX
      obtain ⟨_, _, listed, rfl, rfl⟩ := share_allNamed.1 share
      exact ⟨rfl, _, .inr ⟨_, _, _, listedX, _, _, _, rfl, _, _, listed, rfl, rfl, rfl⟩, rfl⟩
  · rintro ⟨rfl, _, ⟨_, _, _, atX, _, _, _, atY, rfl, rfl, rfl⟩ |
      ⟨_, _, _, atX, _, _, _, rfl, _, _, share, rfl, rfl, rfl⟩, rfl⟩
    · exact .join (corner_allNamed.2 ⟨rfl, _, atX, rfl⟩) (corner_allNamed.2 ⟨rfl, _, atY, rfl⟩)
    · exact .split (corner_allNamed.2 ⟨rfl, _, atX, rfl⟩) (share_allNamed.2 ⟨_, _, share, rfl, rfl⟩)

/-! ## Lives -/

theorem takeLife_spec (taken : takeLife lives x = some left) : 0 < livesOfList lives x ∧
    livesOfList left = (livesOfList lives).spend x ∧ left.length = lives.length ∧
    left.sum + 1 = lives.sum := by
  unfold takeLife at taken
  split at taken <;> cases taken
  rename_i n entry
  refine ⟨by simp [livesOfList, entry], by grind [livesOfList, Lives.spend], by simp, ?_⟩
  induction lives generalizing x with
  | nil => simp at entry
  | cons first rest ih => cases x <;> grind

theorem exists_takeLife (live : 0 < livesOfList lives x) :
    ∃ left, takeLife lives x = some left := by
  unfold takeLife
  split
  · exact ⟨_, rfl⟩
  · rename_i dead
    exact (dead (livesOfList lives x - 1) (by grind [livesOfList])).elim

/-- For ends that are in range, the statement and `Ends` take the same lives. -/
theorem after_eq {middle : List Nat} (first : takeLife lives x = some middle)
    (second : takeLife middle y = some left) :
    let ends : Ends := ⟨x, y, lives.length, []⟩
    ends.Legal (livesOfList lives) ∧
      ends.after (livesOfList lives) = livesOfList (left ++ [1]) := by
  obtain ⟨xLive, spendX, length₁, -⟩ := takeLife_spec first
  obtain ⟨yLive, spendY, length₂, -⟩ := takeLife_spec second
  have pushed : livesOfList (left ++ [1]) = (livesOfList left).set lives.length 1 := by
    grind [livesOfList, Lives.set]
  have xOld : x ≠ lives.length := by grind [livesOfList]
  have yOld : y ≠ lives.length := by grind [livesOfList]
  rw [pushed, spendY]
  rw [spendX] at yLive ⊢
  clear spendX spendY pushed
  grind [Ends.Legal, Ends.after, Ends.before, Lives.spend, Lives.set]

/-! ## Options -/

theorem mem_options : q ∈ options p ↔ ∃ x y middle left,
    Step ⟨x, y, p.lives.length, []⟩ (p.regions.map allNamed) (q.regions.map allNamed) ∧
    takeLife p.lives x = some middle ∧ takeLife middle y = some left ∧ q.lives = left ++ [1] := by
  simp only [options, List.mem_flatMap, List.mem_filterMap, Prod.exists, mem_cuts, step_iff,
    Option.bind_eq_bind, Option.bind_eq_some_iff, Option.some.injEq]
  constructor
  · rintro ⟨before, region, after, cut, x, y, new, listed, middle, first, left, second, rfl⟩
    refine ⟨x, y, middle, left, ?_, first, second, rfl⟩
    exact ⟨before.map allNamed, _, after.map allNamed, _, by simp [cut],
      line_allNamed.2 ⟨rfl, new, listed, rfl⟩, by simp⟩
  · rintro ⟨x, y, middle, left, ⟨_, _, _, _, cut, line, regions⟩, first, second, lives⟩
    obtain ⟨before, _, whole, rfl, tail⟩ := List.map_eq_append_iff.1 cut
    obtain ⟨region, after, rfl, rfl, rfl⟩ := List.map_eq_cons_iff.1 tail
    obtain ⟨-, new, listed, rfl⟩ := line_allNamed.1 line
    refine ⟨before, region, after, whole, x, y, new, listed, middle, first, left, second, ?_⟩
    have same := congrArg (List.map Region.boundaries) regions
    simp [Function.comp_def, allNamed] at same
    grind [cases Position]

/-- After a line in a position of the statement, every spot still has a name. -/
theorem Step.allNamed {ends : Ends} {regions : List Statement.Region} {A' : List Region}
    (step : Step ends (regions.map allNamed) A') :
    ends.named = [] ∧ ∃ regions' : List Statement.Region, A' = regions'.map allNamed := by
  obtain ⟨_, _, _, _, cut, line, rfl⟩ := step_iff.1 step
  obtain ⟨before, _, -, rfl, tail⟩ := List.map_eq_append_iff.1 cut
  obtain ⟨region, after, rfl, rfl, rfl⟩ := List.map_eq_cons_iff.1 tail
  obtain ⟨none, new, -, rfl⟩ := line_allNamed.1 line
  exact ⟨none, before ++ new ++ after, by simp⟩

/-- G3, for the statement. -/
theorem option_smaller (option : q ∈ options p) : q.lives.sum + 1 = p.lives.sum := by
  obtain ⟨x, y, middle, left, -, first, second, lives⟩ := mem_options.1 option
  grind [takeLife_spec first, takeLife_spec second]

theorem InRange.option (inRange : InRange p) (option : q ∈ options p) : InRange q := by
  obtain ⟨x, y, middle, left, step, first, second, lives⟩ := mem_options.1 option
  have longer : q.lives.length = p.lives.length + 1 := by
    grind [takeLife_spec first, takeLife_spec second]
  intro s met
  have old := inRange s
  grind [(step.effect.mem_spots s).1 met, Ends.new]

/-- The tree of a position of the statement is the set of the trees of its options. -/
theorem mem_treeOf {G : Game} (inRange : InRange p) :
    G ∈ treeOf p ↔ ∃ q ∈ options p, treeOf q = G := by
  constructor
  · intro option
    obtain ⟨⟨x, y, z, named⟩, _, ⟨step, fresh, legal⟩, supplied, rfl⟩ := exists_move_named option
      (z := p.lives.length) (u := p.lives.length + 1) (v := p.lives.length + 2) (by simp) (by grind)
    obtain ⟨rfl, regions, rfl⟩ := step.allNamed
    obtain rfl : z = p.lives.length := by simpa [Ends.new] using supplied
    have xBefore :=
      fresh.before_eq (lives := livesOfList p.lives) (by simpa using step.effect.x_met)
    have yBefore :=
      fresh.before_eq (lives := livesOfList p.lives) (by simpa using step.effect.y_met)
    obtain ⟨middle, first⟩ := exists_takeLife (xBefore ▸ legal.1)
    obtain ⟨left, second⟩ := exists_takeLife (lives := middle) (x := y) <| by
      simpa only [(takeLife_spec first).2.1, Lives.spend, xBefore, yBefore] using legal.2
    refine ⟨⟨left ++ [1], regions⟩, ?_, ?_⟩
    · exact mem_options.2 ⟨x, y, middle, left, step, first, second, rfl⟩
    · rw [(after_eq first second).2, treeOf]
  · rintro ⟨q, option, rfl⟩
    obtain ⟨x, y, middle, left, step, first, second, lives⟩ := mem_options.1 option
    obtain ⟨legal, after⟩ := after_eq first second
    rw [treeOf, treeOf, lives, ← after]
    exact Move.mem_tree ⟨step, by grind [Ends.Avoids, Ends.new], legal⟩

/-! ## Winning -/

open Game in
/-- With enough moves left, the statement finds the winner of the tree beside the heap. -/
theorem winsWithin_iff {play : Play} {moves n : Nat} (inRange : InRange p)
    (enough : p.lives.sum + n ≤ moves) :
    winsWithin play moves p n ↔ Won play (treeOf p + heap n) := by
  induction moves using Nat.strongRecOn generalizing p n with | _ moves ih =>
  let next := (Statement.options p).map (·, n) ++ (List.range n).map (p, ·)
  have smaller : ∀ after ∈ next, InRange after.1 ∧ after.1.lives.sum + after.2 < moves := by
    simp only [next, List.forall_mem_append, List.forall_mem_map, List.mem_range]
    exact ⟨fun q option => ⟨inRange.option option, by grind [option_smaller option]⟩,
      fun k below => ⟨inRange, by omega⟩⟩
  have same (G : Game) :
      G ∈ treeOf p + heap n ↔ ∃ after ∈ next, treeOf after.1 + heap after.2 = G := by
    simp only [mem_add, mem_treeOf inRange, mem_heap, next, List.mem_append, List.mem_map,
      List.mem_range]
    grind
  have stuck : treeOf p + heap n = 0 ↔ next = [] := by
    simp only [eq_zero_iff, same, List.eq_nil_iff_forall_not_mem]
    grind only
  rw [won_iff, stuck]
  obtain _ | moves := moves
  · have none : next = [] := List.eq_nil_iff_forall_not_mem.2 fun _ member =>
      Nat.not_lt_zero _ (smaller _ member).2
    simp [winsWithin, same, none]
  have agree (after) (member : after ∈ next) := ih moves (Nat.lt_succ_self _)
    (smaller after member).1 (Nat.le_of_lt_succ (smaller after member).2)
  change (if next.isEmpty then decide (play = .misere)
    else next.any fun after => !winsWithin play moves after.1 after.2) ↔ _
  clear ih smaller stuck
  generalize next = list at same agree
  split <;> simp_all <;> grind

theorem wins_iff {play : Play} {n : Nat} (inRange : InRange p) :
    wins play p n ↔ Game.Won play (treeOf p + Game.heap n) :=
  winsWithin_iff inRange (Nat.le_refl _)

end Sprouts
