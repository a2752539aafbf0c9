/-!
# What `sprouts-formal` proves

Sprouts in the plane, with no simplification, and what a claim about it means. Whatever the checker
accepts meets `Claim.IsTrue`, at the end of this file. Numbers cite the rules of `spec/`.
-/
namespace Statement

/-! ## G1. Positions -/

/-- Spots are numbered from 0. -/
abbrev Spot := Nat
/-- The spots passed on a walk along one connected part of the edge of a face. -/
abbrev Boundary := List Spot
/-- A face of the drawing. -/
abbrev Region := List Boundary

structure Position where
  /-- For each spot, how many more line ends it may take. -/
  lives : List Nat
  regions : List Region

/-! ## G2. Moves -/

/-- Every way to write a list as `P ++ x :: Q`. -/
def cuts {α : Type} : List α → List (List α × α × List α)
  | [] => []
  | a :: rest => ([], a, rest) :: (cuts rest).map fun (P, x, Q) => (a :: P, x, Q)

/-- Every way to share out a list between two sides. -/
def shares {α : Type} : List α → List (List α × List α)
  | [] => [([], [])]
  | a :: rest => (shares rest).flatMap fun (left, right) => [(a :: left, right), (left, a :: right)]

/-- The walk from `x` round the boundary `P x Q` and back. A spot alone has no edge to walk. -/
def walk (P : List Spot) (x : Spot) (Q : List Spot) : List Spot :=
  if P = [] ∧ Q = [] then [x] else x :: Q ++ P ++ [x]

/-- Every corner of a region: its spot, the walk from it, and the other boundaries. -/
def corners (region : Region) : List (Spot × List Spot × Region) :=
  (cuts region).flatMap fun (before, boundary, after) =>
    (cuts boundary).map fun (P, x, Q) => (x, walk P x Q, before ++ after)

/-- G2a: the lines between two boundaries, each with its ends and the one region that is left.
The new boundary goes round `x`, along the line through the new spot `z`, round `y`, and back. -/
def joins (z : Spot) (region : Region) : List (Spot × Spot × List Region) :=
  (corners region).flatMap fun (x, roundX, others) =>
    (corners others).map fun (y, roundY, rest) =>
      (x, y, [(roundX ++ z :: roundY ++ [z]) :: rest])

/-- G2b, G2c: the lines from `x` to a corner `y` on the walk round it, which may be the same one.
Each cuts the region in two, and may pass on either side of each other boundary. -/
def splits (z : Spot) (region : Region) : List (Spot × Spot × List Region) :=
  (corners region).flatMap fun (x, roundX, others) =>
    (cuts roundX).flatMap fun (toY, y, fromY) =>
      (shares others).map fun (left, right) =>
        (x, y, [(toY ++ [y, z]) :: left, (y :: fromY ++ [z]) :: right])

/-- The lives when `x` has lost one, if it has one. -/
def takeLife (lives : List Nat) (x : Spot) : Option (List Nat) :=
  match lives[x]? with
  | some (n + 1) => some (lives.set x n)
  | _ => none

/-- The positions after one move. It takes a life from each end, and its new spot has one life. -/
def options (position : Position) : List Position :=
  let z := position.lives.length
  (cuts position.regions).flatMap fun (before, region, after) =>
    (joins z region ++ splits z region).filterMap fun (x, y, new) => do
      let lives ← takeLife position.lives x
      let lives ← takeLife lives y
      some { lives := lives ++ [1], regions := before ++ new ++ after }

/-! ## G6. Winning -/

/-- The player who cannot move loses in normal play, and wins in misère play. -/
inductive Play | normal | misere
  deriving DecidableEq

/-- Whether the player to move wins a position beside a nim heap, if no more than `moves` moves are
left. A move is made in the position, or makes the heap smaller. -/
def winsWithin (play : Play) : (moves : Nat) → Position → (heap : Nat) → Bool
  | 0, _, _ => play = .misere
  | moves + 1, position, heap =>
    let next := (options position).map (·, heap) ++ (List.range heap).map (position, ·)
    if next.isEmpty then play = .misere
    else next.any fun (position, heap) => !winsWithin play moves position heap

/-- Whether the player to move wins. Each move lowers the total of the lives, or the heap (G3). -/
def wins (play : Play) (position : Position) (heap : Nat := 0) : Bool :=
  winsWithin play (position.lives.sum + heap) position heap

/-! ## P1, P2. Text. The game of 12 spots is `0*12`: one region with 12 boundaries `0`. -/

/-- The boundaries that the text between two dots stands for. -/
def spellOut (text : String) : List String :=
  match text.splitOn "*" with
  | ["0", count] => List.replicate count.toNat! "0"
  | _ => [text]

/-- The marks of a boundary: single characters, or long letters such as `Z(3)`. -/
def marks (boundary : String) : List String :=
  let add (done : List String) (c : Char) :=
    let last := done.getLastD ""
    let inBrackets := c == '(' || (last.contains '(' && !last.contains ')')
    if inBrackets then done.dropLast ++ [last.push c] else done ++ [c.toString]
  boundary.toList.foldl add []

/-- Equal capitals are one spot in their part, and equal small letters on their boundary. Any other
mark is a spot of its own. -/
def scope (mark : String) (part region boundary place : Nat) : List Nat :=
  if mark.front.isUpper then [part]
  else if mark.front.isLower then [part, region, boundary]
  else [part, region, boundary, place]

def livesOfMark : String → Nat
  | "0" => 3
  | "1" => 2
  | _ => 1

/-- The position of a well-formed text. `!` is the empty one. -/
def read (text : String) : Position :=
  let parts := if text = "!" then [] else text.splitOn "+"
  let regions := parts.zipIdx.flatMap fun (part, p) =>
    (part.splitOn "|").mapIdx fun r region =>
      ((region.splitOn ".").flatMap spellOut).mapIdx fun b boundary =>
        (marks boundary).mapIdx fun place mark => (mark, scope mark p r b place)
  let spots := regions.flatten.flatten.eraseDups
  { lives := spots.map fun (mark, _) => livesOfMark mark
    regions := regions.map (List.map (List.map spots.idxOf)) }

/-! ## G6. Claims -/

inductive Result | first | second | nimber (n : Nat)

structure Claim where
  play : Play
  position : String
  result : Result

def Claim.IsTrue (claim : Claim) : Prop :=
  let position := read claim.position
  match claim.result with
  | .first => wins claim.play position = true
  | .second => wins claim.play position = false
  | .nimber n => wins claim.play position (heap := n) = false

end Statement
