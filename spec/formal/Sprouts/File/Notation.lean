import Sprouts.File.Certificate
import Sprouts.Lands.Simplify

/-!
# P1, P2: reading the positions of rows, strictly

Nothing is proved of this reader. Whatever lands it makes of a row are the ones that are checked.
Of a claim it only tests that the text is well formed; the statement says what that means.
-/
namespace Sprouts

/-- A number in decimal digits, without a sign or a needless 0. -/
def readNumber (text : String) : Option Nat :=
  text.toNat?.filter (toString · == text)

/-- Whether a mark is the letter `long` with an index, such as `Z(3)`. -/
def isLongLetter (long : Char) (mark : String) : Bool :=
  match mark.toList with
  | letter :: '(' :: rest =>
    let index := rest.dropLast
    letter == long && rest.getLast? == some ')' && index.length ≤ 9 &&
      (readNumber (.ofList index)).isSome
  | _ => false

def isSmallLetter (mark : String) : Bool :=
  (mark.length == 1 && 'a' ≤ mark.front && mark.front ≤ 'l') || isLongLetter 'm' mark

def isCapital (mark : String) : Bool :=
  (mark.length == 1 && 'A' ≤ mark.front && mark.front ≤ 'Y') || isLongLetter 'Z' mark

/-- What has been read of one part of a position. -/
structure PartSoFar where
  lives : Array Nat := #[]
  /-- The lives of all its spots, counted ones too. -/
  total : Nat := 0
  /-- The spots of the letters that are in scope, once for each corner. -/
  letters : List (String × Spot) := []

abbrev PartReader := StateT PartSoFar (Except Fault)

/-- L1: a part has at most 3,000 lives. -/
def countLives (lives : Nat) : PartReader Unit := do
  modify fun part => { part with total := part.total + lives }
  admit "the number of lives" (← get).total 3000

def newSpot (lives : Nat) : PartReader Spot := do
  countLives lives
  modifyGet fun part => (part.lives.size, { part with lives := part.lives.push lives })

/-- The spot of a mark. A letter that is in scope names the spot that it named before. -/
def readCorner (mark : String) : PartReader Spot := do
  if mark == "1" then return ← newSpot 2
  if mark == "2" then return ← newSpot 1
  unless isSmallLetter mark || isCapital mark do throw (.rejected s!"{mark} is no spot (P1)")
  let spot ← match (← get).letters.lookup mark with
    | some known => pure known
    | none => newSpot 1
  modify fun part => { part with letters := (mark, spot) :: part.letters }
  return spot

/-- P2: ends the scope of some letters, each of which must have been met twice. -/
def endScope (ends : String → Bool) : PartReader Unit := do
  let (ended, others) := (← get).letters.partition (ends ·.1)
  for (letter, spot) in ended do
    unless ended.countP (·.2 == spot) == 2 do throw (.rejected s!"{letter} is not met twice (P2)")
  modify ({ · with letters := others })

/-- Adds the text between two dots to a region. -/
def readBoundary (region : Region) (text : String) : PartReader Region := do
  require (text != "") "a boundary is empty (P1)"
  if text == "0" || text.startsWith "0*" then
    let count := if text == "0" then some 1 else readNumber (text.drop 2).toString
    let some count := count.filter (0 < ·) | throw (.rejected s!"{text} has no count (P1)")
    countLives (3 * count)
    return { region with untouched := region.untouched + count }
  let boundary ← (Statement.marks text).mapM readCorner
  endScope (·.front.isLower)
  return region.add boundary

/-- The lands of the text between two `+`. -/
def readPart (text : String) : Except Fault (List Land) := do
  let reader : PartReader (List Region) := do
    let regions ←
      (text.splitOn "|").mapM fun region => (region.splitOn ".").foldlM readBoundary ⟨0, []⟩
    endScope fun _ => true
    return regions
  let (regions, part) ← reader.run {}
  return simplify part.lives regions

/-- P2: the lands that a text stands for. -/
def readLands (text : String) : Except Fault (List Land) := do
  if text.contains '@' then throw (.undecided "only the plane is covered, and no other surface")
  if text == "!" then return []
  (text.splitOn "+").flatMapM readPart

end Sprouts
