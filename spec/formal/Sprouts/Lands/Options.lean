import Sprouts.Evidence
import Sprouts.Lands.Moves
import Sprouts.Lands.Simplify
import Sprouts.Geometry.Direction

/-! # G2: the options of a land -/
namespace Sprouts

/-- What all the moves from one land have in common. -/
structure Board where
  /-- The new spot. Its name is above those of the land. -/
  z : Spot
  /-- The lives of the land, then that of `z`, then those of two untouched spots. -/
  lives : Array Nat

/-- The board of a land. Spots that have left the land keep their names, but are never met. -/
def Land.board (land : Land) : Board :=
  let z := (spots land.regions).foldl max 0 + 1
  let lives := Array.ofFn (n := z + 3) fun s =>
    if s.val < z then livesOf land.lives s else if s.val = z then 1 else 3
  ⟨z, lives⟩

/-- Which lines to try. Most answers use up both their ends, so those are tried first. -/
inductive Round | every | usingUpBoth | others

/-- The corners at which the lines of a round start. -/
def Board.starts (board : Board) (round : Round) (region : Region) : List End :=
  region.ends (board.z + 1) fun x =>
    match round with
    | .usingUpBoth => livesOf board.lives x == 1
    | _ => 0 < livesOf board.lives x

/-- Whether a line from `x` to `y` is legal, runs to the greater name, and belongs to the round. -/
@[inline] def Board.admits (board : Board) (round : Round) (x y : Spot) : Bool :=
  x ≤ y && 0 < (livesOf board.lives).spend x y &&
    match round with
    | .every => true
    | .usingUpBoth => livesOf board.lives x + livesOf board.lives y == 2
    | .others => livesOf board.lives x + livesOf board.lives y != 2

/-- An option before it is simplified. It is cheap, since it shares most of its lists. -/
structure Draft where
  /-- The lives before the move. -/
  lives : Array Nat
  x : Spot
  y : Spot
  new : List Region
  rest : List Region

/-- The drafts of the lines from one corner. -/
def Board.drafts (board : Board) (round : Round) (start : End) (rest : List Region) : List Draft :=
  (start.lines board.z (board.admits round start.spot)).map fun (y, new) =>
    ⟨board.lives, start.spot, y, new, rest⟩

/-- The lives when `x` has lost one. -/
def spend (lives : Array Nat) (x : Spot) : Array Nat := lives.setIfInBounds x (livesOf lives x - 1)

/-- The option of a draft. -/
def Draft.lands (draft : Draft) : List Land :=
  simplify (spend (spend draft.lives draft.x) draft.y) draft.new draft.rest

/-- The drafts of all the moves from a land. -/
def Land.drafts (land : Land) : List Draft :=
  let board := land.board
  (cuts land.regions).flatMap fun (before, region, after) =>
    let rest := before ++ after
    (board.starts .every region).flatMap (board.drafts .every · rest)

/-! ## The drafts are the options -/

variable {land : Land} {ends : Ends} {before after new : List Region} {region : Region}

theorem livesOf_spend {lives : Array Nat} {x : Spot} :
    livesOf (spend lives x) = (livesOf lives).spend x := by
  funext s
  simp only [livesOf, spend, Lives.spend, Array.getD_eq_getD_getElem?]
  grind

theorem Land.below_z (land : Land) : ∀ s ∈ spots land.regions, s < land.board.z := by
  have greatest (list : List Nat) (start : Nat) :
      ∀ s ∈ start :: list, s ≤ list.foldl max start := by
    induction list generalizing start with
    | nil => simp
    | cons next _ ih =>
      have later := ih (max start next)
      simp only [List.forall_mem_cons, List.foldl_cons] at later ⊢
      grind
  exact fun s met => Nat.lt_succ_of_le (greatest _ 0 s (List.mem_cons_of_mem _ met))

/-- The board has the lives with which a line finds the spots that it leaves. -/
theorem Land.board_lives
    (supplied : ends.new <+: [land.board.z, land.board.z + 1, land.board.z + 2])
    {s : Spot} (met : s ∈ ends.new ∨ s ∈ spots land.regions) :
    livesOf land.board.lives s = ends.before (livesOf land.lives) s := by
  have entry (inRange : s < land.board.z + 3) : livesOf land.board.lives s =
      if s < land.board.z then livesOf land.lives s else if s = land.board.z then 1 else 3 := by
    simp only [Land.board] at inRange
    simp [Land.board, livesOf, inRange]
  have old := land.below_z s
  obtain ⟨z, named⟩ := List.cons_prefix_cons.1 supplied
  have isNamed := named.mem (a := s)
  grind [Ends.before, Ends.new]

/-- A line with the names of the board is legal just when the board says so. Its draft then has the
tree of the option. -/
theorem Land.line_spec (cut : land.regions = before ++ region :: after)
    (line : Line region ends new)
    (supplied : ends.new <+: [land.board.z, land.board.z + 1, land.board.z + 2]) :
    (ends.Legal (livesOf land.lives) ↔
      0 < livesOf land.board.lives ends.x ∧ 0 < (livesOf land.board.lives).spend ends.x ends.y) ∧
    sumOfLands (Draft.lands ⟨land.board.lives, ends.x, ends.y, new, before ++ after⟩) =
      Sprouts.tree (ends.after (livesOf land.lives)) (before ++ new ++ after) := by
  have effect := (step_iff.2 ⟨before, region, after, new, cut, line, rfl⟩).effect
  have atX := land.board_lives supplied (effect.x_met.imp_left (List.mem_cons_of_mem _))
  have atY := land.board_lives supplied (effect.y_met.imp_left (List.mem_cons_of_mem _))
  refine ⟨by simp only [Ends.Legal, Lives.spend, atX, atY], ?_⟩
  rw [Draft.lands, sum_simplify, tree_perm (List.perm_append_comm_assoc ..), ← List.append_assoc]
  refine tree_congr fun s met => ?_
  simp only [livesOf_spend, Ends.after, Lives.spend,
    land.board_lives supplied ((effect.mem_spots s).1 met)]

/-- Every draft, of any round, is an option. -/
theorem Land.draft_mem {round : Round} {start : End} {draft : Draft}
    (cut : land.regions = before ++ region :: after)
    (isStart : start ∈ land.board.starts round region)
    (isDraft : draft ∈ land.board.drafts round start (before ++ after)) :
    sumOfLands draft.lands ∈ land.tree := by
  obtain ⟨⟨y, new⟩, isLine, rfl⟩ := List.mem_map.1 isDraft
  have above (s : Spot) (met : s ∈ region.spots) := land.below_z s (by simp [cut, met])
  obtain ⟨xWanted, yWanted, named, taken, line⟩ := (mem_lines above).1 ⟨start, isStart, rfl, isLine⟩
  have supplied := (List.prefix_cons_inj land.board.z).2 taken
  obtain ⟨legal, same⟩ := land.line_spec cut line supplied
  rw [same]
  refine Move.mem_tree ⟨step_iff.2 ⟨_, _, _, _, cut, line, rfl⟩, ⟨?_, ?_⟩, legal.2 ⟨?_, ?_⟩⟩
  · exact List.Nodup.sublist supplied.sublist (by simp)
  · exact fun s new met => by grind [supplied.mem new, land.below_z s met]
  · split at xWanted <;> grind
  · simp only [Board.admits, Bool.and_eq_true, decide_eq_true_eq] at yWanted
    exact yWanted.1.2

/-- The drafts of a land are all its options, and nothing else. -/
theorem Land.mem_tree {G : Game} :
    G ∈ land.tree ↔ ∃ draft ∈ land.drafts, sumOfLands draft.lands = G := by
  simp only [Land.drafts, List.mem_flatMap, Prod.exists, mem_cuts]
  constructor
  · intro option
    obtain ⟨⟨x, y, z, named⟩, _, move, supplied, ordered, rfl⟩ :=
      exists_ordered_move option land.below_z
    obtain ⟨before, region, after, new, cut, line, rfl⟩ := step_iff.1 move.step
    obtain ⟨legal, same⟩ := land.line_spec cut line supplied
    obtain ⟨xLive, yLive⟩ := legal.1 move.legal
    obtain ⟨rfl, taken⟩ := List.cons_prefix_cons.1 supplied
    have above (s : Spot) (met : s ∈ region.spots) := land.below_z s (by simp [cut, met])
    have admitted : land.board.admits .every x y := by simpa [Board.admits] using ⟨ordered, yLive⟩
    obtain ⟨start, isStart, rfl, isLine⟩ :=
      (mem_lines (first := (0 < livesOf land.board.lives ·)) above).2
        ⟨by simpa using xLive, admitted, named, taken, line⟩
    refine ⟨_, ⟨before, region, after, cut, start, isStart, ?_⟩, same⟩
    exact List.mem_map.2 ⟨(y, new), isLine, rfl⟩
  · rintro ⟨draft, ⟨before, region, after, cut, start, isStart, isDraft⟩, rfl⟩
    exact land.draft_mem cut isStart isDraft

/-! ## Visiting them -/

variable {m : Type → Type} [Monad m]

/-- Tests every option of a land. -/
@[inline] def Land.everyOption {Holds : Game → Prop} (land : Land)
    (test : (option : List Land) → m (Evidence (Holds (sumOfLands option)))) :
    m (Evidence (∀ G ∈ land.tree, Holds G)) := do
  let evidence ← Evidence.all land.drafts fun draft _ => test draft.lands
  return evidence.imp fun all _ option =>
    let ⟨draft, isDraft, same⟩ := Land.mem_tree.1 option
    same ▸ all draft isDraft

/-- Seeks an option that passes a test. It makes them one by one, the likely ones first. -/
@[inline] def Land.someOption {P : Prop} (land : Land)
    (test : (option : List Land) → sumOfLands option ∈ land.tree → m (Evidence P)) :
    m (Evidence P) :=
  let board := land.board
  let regions := (cuts land.regions).mergeSort fun a b => Hint.corners a.2.1 ≤ Hint.corners b.2.1
  Evidence.any [Round.usingUpBoth, .others] fun round _ =>
    Evidence.any regions fun (before, region, after) isCut =>
      let rest := before ++ after
      Evidence.any (board.starts round region) fun start isStart =>
        Evidence.any (board.drafts round start rest) fun draft isDraft =>
          test draft.lands
            (land.draft_mem (mem_cuts.1 (List.mem_mergeSort.1 isCut)) isStart isDraft)

end Sprouts
