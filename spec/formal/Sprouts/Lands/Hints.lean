import Sprouts.Geometry.Lines

/-!
# Hints, which are not trusted

These pick what is worth trying, and in which order. They are `opaque`, so no proof can look inside:
the theorem holds whatever they return. A wrong hint can only make a good certificate fail.
-/
namespace Sprouts.Hint

@[inline] def scramble (hash : UInt64) : UInt64 :=
  let folded := hash ^^^ (hash >>> 29) ^^^ 0x5bd1e995
  let product := folded * 0x9e3779b97f4a7c15
  product ^^^ (product >>> 32)

/-- Adds up scrambled hashes, so that their order does not matter. -/
@[inline] def mix {α : Type} (items : List α) (hash : α → UInt64) : UInt64 :=
  items.foldl (fun total item => total + scramble (hash item)) 0

/-- A hash of the lives that a boundary meets. -/
def weigh (lives : Array Nat) (boundary : Boundary) : UInt64 :=
  boundary.foldl (fun total s => total + (1 : UInt64) <<< (8 * (lives.getD s 0).toUInt64)) 0

/-- For each spot, a hash of its lives and of the boundaries and regions where it is met. Spots that
can be renamed to each other have the same colour. Its last bit is set if the spot is met once. -/
opaque colours (lives : Array Nat) (regions : List Region) : Array UInt32 := Id.run do
  let mut colours := Array.replicate lives.size 0
  for region in regions do
    let around := mix region.boundaries (weigh lives) + region.untouched.toUInt64
    for boundary in region.boundaries do
      let place := (scramble (around + weigh lives boundary)).toUInt32 ||| 1
      for s in boundary do
        colours := colours.set! s (colours.getD s 0 + place + 2 * (lives.getD s 0).toUInt32)
  return colours

/-- A hash of the pairs of neighbours on a boundary. It is the same in either direction. -/
def hashBoundary (colours : Array UInt32) : Boundary → UInt64
  | [] => 0
  | first :: rest =>
    let colour (s : Spot) := (colours.getD s 0).toUInt64
    let rec go (total start previous : UInt64) : List Spot → UInt64
      | [] => total + scramble (previous + start)
      | s :: rest => go (total + scramble (previous + colour s)) start (colour s) rest
    go 0 (colour first) (colour first) rest

/-- A hash that is equal for lands that are the same. -/
opaque hash (colours : Array UInt32) (regions : List Region) : UInt32 :=
  let ofRegion (region : Region) :=
    mix region.boundaries (hashBoundary colours) + region.untouched.toUInt64
  (mix regions ofRegion).toUInt32

@[inline] def isMetOnce (colours : Array UInt32) (s : Spot) : Bool := colours.getD s 0 &&& 1 == 1

/-- Whether no spot of a boundary is met anywhere else. Then one match of it is enough. -/
opaque standsAlone (colours : Array UInt32) (boundary : Boundary) : Bool :=
  boundary.all fun s => isMetOnce colours s || boundary.count s == 2

/-- Whether the colour of the first spot of our region is met in theirs. -/
opaque mayMatch (ourColours : Array UInt32) (ours : Region) (theirColours : Array UInt32)
    (theirs : Region) : Bool :=
  match ours.boundaries with
  | (first :: _) :: _ =>
    let colour := ourColours.getD first 0
    theirs.boundaries.any (·.any (theirColours.getD · 0 == colour))
  | _ => true

/-- G3: the size of a land. It only decides which lands are small, so it need not be right. -/
opaque size (lives : Array Nat) (colours : Array UInt32) (regions : List Region) : Nat := Id.run do
  -- Each corner of a spot that is met twice counts half.
  let mut halves := 0
  for region in regions do
    halves := halves + 6 * region.untouched
    for boundary in region.boundaries do
      for s in boundary do
        halves := halves + lives.getD s 0 * (if isMetOnce colours s then 2 else 1)
  return halves / 2

/-- How many corners a region has. Answers are sought in small regions first. -/
opaque corners (region : Region) : Nat :=
  region.boundaries.foldl (fun count boundary => count + boundary.length) region.untouched

end Sprouts.Hint
