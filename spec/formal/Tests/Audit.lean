import Lean
import Main

/-!
# What the theorem rests on

`.ci/formal` compares the output of this file with `Audit.expected`.
-/
open Lean

#print Sprouts.Accepts
#check Sprouts.sound
#print axioms Sprouts.sound
#print axioms main

/-- The ways in which what runs could differ from what the kernel has seen. -/
def doubts (environment : Environment) (constant : ConstantInfo) : List String :=
  let name := constant.name
  let all := [
    ("axiom", constant matches .axiomInfo _),
    ("opaque", constant matches .opaqueInfo _),
    ("unsafe", constant.isUnsafe),
    ("implemented_by", (Compiler.getImplementedBy? environment name).isSome),
    ("extern", isExtern environment name),
    ("csimp", (Compiler.CSimp.ext.getState environment).thmNames.contains name)]
  (all.filter (·.2)).map (·.1)

-- These show that the audit notices what it looks for.
axiom Planted.assumed : False
unsafe def Planted.fast : Nat := 1
@[implemented_by Planted.fast] def Planted.replaced : Nat := 0
@[extern "planted"] def Planted.foreign (n : Nat) : Nat := n
@[csimp] theorem Planted.swapped : @Planted.foreign = @Nat.succ := Planted.assumed.elim

def isOurs (environment : Environment) (name : Name) : Bool :=
  match environment.getModuleIdxFor? name with
  | some index => environment.header.moduleNames[index]!.getRoot ∈ [`Statement, `Sprouts, `Main]
  | none => name.getRoot == `Planted

run_meta do
  let environment ← getEnv
  let mut lines : Array String := #[]
  for (name, constant) in environment.constants do
    -- Lean compiles each recursive function from a copy without its proof of termination.
    if isOurs environment name && (Compiler.isUnsafeRecName? name).isNone then
      lines := lines ++ (doubts environment constant).map (s!"{·} {name}")
  for line in lines.qsort do
    IO.println line
