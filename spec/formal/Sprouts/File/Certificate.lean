import Statement

/-! # What the checker is given, and why it may refuse -/
namespace Sprouts

export Statement (Claim Result Play)

/-- F5: a row, whose position is still text. -/
structure Row where
  /-- Its place in the table, from 1. -/
  place : Nat
  position : String
  numbers : List Nat

/-- The claims and the table of a file. -/
structure Certificate where
  claims : List Claim := []
  small : Option Nat := none
  /-- M5: the numbers on each line that defines a form. -/
  forms : Array (List Nat) := #[]
  rows : Array Row := #[]

/-- Why a certificate is not accepted. -/
inductive Fault
  /-- It breaks a rule. -/
  | rejected (reason : String)
  /-- It is past a limit, or about another game than Sprouts in the plane. -/
  | undecided (reason : String)

/-- Says where a fault is. -/
def Fault.at (place : String) : Fault → Fault
  | .rejected reason => .rejected s!"{place}: {reason}"
  | .undecided reason => .undecided s!"{place}: {reason}"

def Row.fault (row : Row) (fault : Fault) : Fault :=
  fault.at s!"row {row.place} ({row.position})"

def faultInClaim (claim : Claim) (fault : Fault) : Fault :=
  fault.at s!"the claim about {claim.position}"

/-- Rejects the certificate unless something `holds`. -/
@[inline] def require (holds : Bool) (reason : String) : Except Fault Unit :=
  if holds then pure () else throw (.rejected reason)

/-- L1: gives up unless the amount is within its limit. -/
def admit (what : String) (amount most : Nat) : Except Fault Unit :=
  if amount ≤ most then pure () else throw (.undecided s!"{what} is past the limit of {most} (L1)")

end Sprouts
