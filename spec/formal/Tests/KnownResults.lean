import Statement
import Std.Data.HashMap

/-!
# The statement gives the known results

A proof cannot show that the statement is Sprouts, so this plays the statement's own game. It
imports nothing else of the project. It counts the trees of up to 4 spots, and `lake test -- 5`
goes on to 5.
-/
open Statement

/-- A test that fails ends the program. -/
def expect {α : Type} [BEq α] [ToString α] (what : String) (found wanted : α) : IO Unit := do
  unless found == wanted do throw (.userError s!"{what}: found {found}, and not {wanted}")
  IO.println s!"{what}: {found}"

def start (spots : Nat) : Position := read (if spots = 0 then "!" else s!"0*{spots}")

/-- Whether the first player wins with 0, 1, 2, ... spots. See `tests/data/published.csv`. -/
def firstWins : Play → List Bool
  | .normal => [false, false, false, true, true, true, false]
  | .misere => [true, true, false, false, false, true, true]

/-- OEIS A164951: the different trees in the games of 2, 3, 4, ... spots. -/
def knownTrees : List Nat := [10, 55, 713, 10461, 150147]

/-! ## Reading text -/

def testReading : IO Unit := do
  let cases := [
    ("!", [], []),
    ("0*3", [3, 3, 3], [[[0], [1], [2]]]),
    ("0.12A|A2", [3, 2, 1, 1, 1], [[[0], [1, 2, 3]], [[3, 4]]]),
    ("1a1a.a2a", [2, 1, 2, 1, 1], [[[0, 1, 2, 1], [3, 4, 3]]]),
    ("AB|AB+A|A", [1, 1, 1], [[[0, 1]], [[0, 1]], [[2]], [[2]]]),
    ("Z(1)1Z(12)|Z(12)Z(1).m(0)2m(0)", [1, 2, 1, 1, 1], [[[0, 1, 2]], [[2, 0], [3, 4, 3]]])]
  for (text, lives, regions) in cases do
    expect s!"the lives of {text}" (read text).lives lives
    expect "  and its regions" (read text).regions regions

/-! ## `wins` itself, which remembers nothing and so is slow -/

def testWins : IO Unit := do
  for (play, name) in [(Play.normal, "normal"), (.misere, "misere")] do
    let found := (List.range 4).map fun spots => wins play (start spots)
    expect s!"{name} play, the first player wins with 0 to 3 spots" found ((firstWins play).take 4)
  let lostHeaps (play : Play) (text : String) := (List.range 4).filter (!wins play (read text) ·)
  -- `22` is `*1`. The game of 1 spot is `{*1}`, and that of 2 spots is equal to `{*2}`.
  expect "the nimber of 22" (lostHeaps .normal "22") [1]
  expect "the nimber of 22+22" (lostHeaps .normal "22+22") [0]
  expect "the nimber of 2 spots" (lostHeaps .normal "0*2") [0]
  expect "the misere Grundy value of 22" (lostHeaps .misere "22") [0]
  expect "the misere Grundy value of 1 spot" (lostHeaps .misere "0") [1]
  expect "the misere Grundy value of 2 spots" (lostHeaps .misere "0*2") [0]

/-! ## Whole trees, from `options` -/

/-- A boundary with a pattern that its names do not change. -/
abbrev Patterned := List Nat × Boundary

def leastRotation (kinds : Array Nat) (boundary : Boundary) : Patterned :=
  let rotations := (cuts boundary).map fun (P, x, Q) => x :: Q ++ P
  let patterned := rotations.map fun rotation => (0 :: rotation.map (kinds[·]!), rotation)
  patterned.foldl (fun best next => if next.1 < best.1 then next else best) patterned.head!

/-- The region, or its mirror, with its boundaries turned and sorted. -/
def leastOrder (kinds : Array Nat) (region : Region) : List Nat × Region :=
  let sort (region : Region) :=
    let sorted := (region.map (leastRotation kinds)).mergeSort (·.1 ≤ ·.1)
    (sorted.flatMap (·.1), sorted.map (·.2))
  let forwards := sort region
  let mirrored := sort (region.map List.reverse)
  if mirrored.1 < forwards.1 then mirrored else forwards

/-- A key under which a position is remembered. It forgets what G4a to G4c do, and most of the order
and the names. The moves are always made in the position itself. -/
def key (position : Position) : List Nat :=
  let lives := position.lives.toArray
  let tidy (boundary : Boundary) :=
    let live := (boundary.filter (lives[·]! > 0)).eraseReps
    if live.length > 1 && live.head? == live.getLast? then live.tail else live
  let live := position.regions.map fun region => (region.map tidy).filter (· ≠ [])
  let regions := live.filterMap fun region =>
    let spots := region.flatten.eraseDups
    match (spots.map (lives[·]!)).sum with
    | 0 | 1 => none
    | 2 | 3 => some [spots]
    | _ => some region
  let kinds := regions.flatten.foldl (init := lives) fun kinds boundary =>
    boundary.foldl (fun kinds s => kinds.modify s (· + 4 * boundary.length)) kinds
  let sorted := ((regions.map (leastOrder kinds)).mergeSort (·.1 ≤ ·.1)).map (·.2)
  let names := sorted.flatten.flatten.eraseDups
  sorted.flatMap fun region => 0 :: region.flatMap fun boundary =>
    1 :: boundary.map fun s => 4 * (names.idxOf s + 1) + lives[s]!

structure Tree where
  number : Nat
  wonInNormal : Bool
  wonInMisere : Bool
  deriving Inhabited

structure Forest where
  byOptions : Std.HashMap (List Nat) Tree := {}
  byKey : Std.HashMap (List Nat) Tree := {}

/-- G1: a spot has a corner for each line end, and one if it has none. -/
def hasItsCorners (position : Position) : Bool :=
  let corners := position.regions.flatten.flatten
  position.lives.zipIdx.all fun (lives, s) => corners.count s == max 1 (3 - lives)

partial def treeOf (position : Position) : StateT Forest IO Tree := do
  unless hasItsCorners position do throw (.userError s!"{position.regions} has wrong corners")
  let key := key position
  if let some known := (← get).byKey[key]? then return known
  let trees ← (options position).mapM treeOf
  let set := (trees.map (·.number)).eraseDups.mergeSort
  modifyGet fun ⟨byOptions, byKey⟩ =>
    let tree := byOptions.getD set {
      number := byOptions.size
      wonInNormal := trees.any (!·.wonInNormal)
      wonInMisere := trees.isEmpty || trees.any (!·.wonInMisere) }
    (tree, ⟨byOptions.insert set tree, byKey.insert key tree⟩)

def testTrees (most : Nat) : IO Unit := do
  for (count, spots) in (knownTrees.take (most - 1)).zipIdx 2 do
    let (tree, forest) ← (treeOf (start spots)).run {}
    expect s!"the trees of {spots} spots" forest.byOptions.size count
    expect "  the first player wins, normal and misere" (tree.wonInNormal, tree.wonInMisere)
      ((firstWins .normal)[spots]!, (firstWins .misere)[spots]!)

def main (arguments : List String) : IO Unit := do
  testReading
  testWins
  testTrees ((arguments.head?.bind String.toNat?).getD 4)
