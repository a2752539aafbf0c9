import Sprouts.File.Notation

/-!
# The text that `sprouts-formal` reads, and the claims that it prints

    claim sprouts misere 0*2 second
    small 6
    = 0 1
    0*2.2 1 3

Nothing is proved of the reader. Whatever claims it finds are those that are checked and printed.
-/
namespace Sprouts

/-- A claim, as it stands after `claim` in the input and after `proved` in the output. -/
def claimText (claim : Claim) : String :=
  let play := match claim.play with
    | .normal => "normal"
    | .misere => "misere"
  let result := match claim.result with
    | .first => "first"
    | .second => "second"
    | .nimber n => s!"nimber {n}"
  s!"sprouts {play} {claim.position} {result}"

def readNumbers (words : List String) : Except Fault (List Nat) :=
  words.mapM fun word => do
    let some number := readNumber word | throw (.rejected s!"'{word}' is no number (F5)")
    return number

def readClaim (words : List String) : Except Fault Claim := do
  let game :: play :: position :: result := words
    | throw (.rejected "a claim has a game, a play, a position and a result")
  unless game == "sprouts" do throw (.undecided s!"only Sprouts is covered, and not {game}")
  let play ← match play with
    | "normal" => pure .normal
    | "misere" => pure .misere
    | _ => throw (.rejected "the play is normal or misere")
  match result with
  | ["first"] => return ⟨play, position, .first⟩
  | ["second"] => return ⟨play, position, .second⟩
  | ["nimber", n] =>
    let some n := readNumber n | throw (.rejected s!"'{n}' is no nimber")
    admit "the nimber" n 255
    return ⟨play, position, .nimber n⟩
  | _ => throw (.rejected "the result is first, second, or nimber and a number")

/-- Adds one line to a certificate, whose claims are in reverse order until all are read. -/
def Certificate.addLine (certificate : Certificate) (line : String) : Except Fault Certificate := do
  let words := line.splitOn " "
  require (!words.contains "") "a line is not blank, and has single spaces between its words (F5)"
  match words with
  | "claim" :: words =>
    return { certificate with claims := (← readClaim words) :: certificate.claims }
  | "small" :: words =>
    let [small] ← readNumbers words | throw (.rejected "small is one number")
    admit "the size of a small land" small 18
    return { certificate with small }
  | "=" :: words =>
    require certificate.rows.isEmpty "a form follows a row (F5)"
    return { certificate with forms := certificate.forms.push (← readNumbers words) }
  | words =>
    let row := ⟨certificate.rows.size + 1, words.headD "", ← readNumbers words.tail⟩
    return { certificate with rows := certificate.rows.push row }

/-- Reads a whole text. Its lines may end in either way. -/
def readCertificate (text : String) : Except Fault Certificate := do
  let certificate ← text.lines.toList.zipIdx.foldlM (init := {}) fun certificate (line, index) =>
    (Certificate.addLine certificate line.toString).mapError (·.at s!"line {index + 1}")
  return { certificate with claims := certificate.claims.reverse }

end Sprouts
