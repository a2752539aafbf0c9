import Lean
import Sprouts.Check

/-! # Each rule of the specification names its lemma, and each such name is defined -/
open Lean

/-- The pages, each with the rules on it that have no lemma. -/
def pages : List (String × List String) := [
  ("game", []), ("notation", []), ("normal", []), ("misere", []),
  ("file", ["F1", "F2", "F3", "F4", "F5", "F6"])]

/-- The number of a rule, if a section begins with one. -/
def ruleOf (sectionText : String) : Option String :=
  match sectionText.toList with
  | letter :: digit :: '.' :: _ => some (.ofList [letter, digit])
  | _ => none

/-- The names between backticks, after the words that introduce them. -/
def namesIn (sectionText : String) : List Name :=
  let pieces := ((sectionText.splitOn "\nIn Lean: ").getD 1 "").splitOn "`"
  pieces.zipIdx.filterMap fun (piece, place) => if place % 2 = 1 then some piece.toName else none

run_meta do
  let environment ← getEnv
  for (page, exempt) in pages do
    for sectionText in (← IO.FS.readFile s!"../{page}.md").splitOn "\n## " do
      let some rule := (ruleOf sectionText).filter (· ∉ exempt) | continue
      let names := namesIn sectionText
      if names.isEmpty then throwError "{rule} names no lemma"
      for name in names do
        unless environment.contains name || environment.contains (`Sprouts ++ name) do
          throwError "{rule} names {name}, which is not defined"
