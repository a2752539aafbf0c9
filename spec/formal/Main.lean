import Sprouts.Check
import Sprouts.File.Lines

/-! # `sprouts-formal`: reads a certificate as text, and prints the claims that it has proved -/
open Sprouts

def usage : String := "\
Usage: sprouts-formal [--threads N] [--progress] < TEXT

Checks a certificate of Sprouts in the plane, with a checker that is proved sound.
It reads the text of `sprouts export --format formal`, and prints each claim that it has proved.
To check a .sproof file in one step, run `sprouts verify --formal FILE`.

  --threads N   Threads to use [default: 1]
  --progress    Print `checked I N` whenever another of N batches has passed

Exit codes: 0 all claims are proved, 1 rejected, 2 wrong usage, 3 undecided."

structure Settings where
  threads : Nat := 1
  progress : Bool := false

def readSettings (settings : Settings) : List String → Option Settings
  | [] => some settings
  | "--progress" :: rest => readSettings { settings with progress := true } rest
  | "--threads" :: count :: rest => do
    let threads ← count.toNat?.filter fun n => 0 < n && n ≤ 65536
    readSettings { settings with threads } rest
  | _ => none

/-- The only way to print `proved`. It cannot be called without a proof of the claim. -/
def announce (claim : Claim) (_ : claim.IsTrue) : IO Unit :=
  IO.println s!"proved {claimText claim}"

def refuse (fault : Fault) : IO UInt32 := do
  let (verdict, code) : String × UInt8 := match fault with
    | .rejected reason => (s!"rejected {reason}", 1)
    | .undecided reason => (s!"undecided {reason}", 3)
  -- A reason quotes the input, whose control characters could rewrite the line on a terminal.
  IO.println (verdict.map fun c => if ' ' ≤ c && c ≤ '~' then c else '?')
  (← IO.getStdout).flush
  -- A plain return would wait for the tasks that are still running.
  IO.Process.forceExit code

/-- Reports on the tasks as they pass. It decides nothing. -/
def watch (work : List (Task (Option Fault))) : IO Unit := do
  let all := work.length
  for (task, index) in work.zipIdx do
    if (← IO.wait task).isSome then return
    IO.println s!"checked {index + 1} {all}"
    (← IO.getStdout).flush

def checkCertificate (settings : Settings) (certificate : Certificate) : IO UInt32 := do
  let work := tasks certificate settings.threads
  if settings.progress then watch work
  match accepted : firstFault work with
  | some fault => refuse fault
  | none =>
    for member : claim in certificate.claims do
      announce claim (sound accepted claim member)
    return 0

def main (arguments : List String) : IO UInt32 := do
  if arguments == ["--help"] || arguments == ["-h"] then
    IO.println usage
    return 0
  let some settings := readSettings {} arguments
    | IO.eprintln usage
      return 2
  match readCertificate (← (← IO.getStdin).readToEnd) with
  | .ok certificate => checkCertificate settings certificate
  | .error fault => refuse fault
