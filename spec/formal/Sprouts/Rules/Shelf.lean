import Std.Data.HashMap
import Sprouts.Lands.Sameness

/-! # Finding things again: a hash picks the candidates, and only a comparison says yes (G5) -/
namespace Sprouts

/-- Entries by hash. Each carries its own proof, so nothing need be proved of the map. -/
abbrev Shelf (Entry : Type) := Std.HashMap UInt32 (List Entry)

variable {Entry ν : Type} {Fact : Game → ν → Prop}

@[inline] def Shelf.candidates (shelf : Shelf Entry) (hash : UInt32) : List Entry :=
  shelf.getD hash []

def Shelf.add (shelf : Shelf Entry) (hash : UInt32) (entry : Entry) : Shelf Entry :=
  shelf.alter hash fun others => some (entry :: others.getD [])

/-- A land, a value, and a fact about the two. -/
structure LandEntry (Fact : Game → ν → Prop) where
  land : Land
  value : ν
  fact : Fact land.tree value

/-- Values for some lands, up to sameness. -/
abbrev LandMap (Fact : Game → ν → Prop) := Shelf (LandEntry Fact)

/-- A wanted value of a land that is the same as this one. -/
@[inline] def LandMap.find (map : LandMap Fact) (land : Land) (wanted : ν → Bool := fun _ => true) :
    Option { value // wanted value ∧ Fact land.tree value } :=
  (map.candidates land.hash).findSome? fun entry =>
    if found : wanted entry.value ∧ land.same entry.land then
      some ⟨entry.value, found.1, Land.same_sound found.2 ▸ entry.fact⟩
    else
      none

def LandMap.remember (map : LandMap Fact) (land : Land) (value : ν) (fact : Fact land.tree value) :
    LandMap Fact :=
  map.add land.hash ⟨land, value, fact⟩

/-- A map that only saves time is emptied when it has so many hashes, to keep its memory fixed. -/
def Shelf.trim (shelf : Shelf Entry) : Shelf Entry :=
  if shelf.size < 4096 then shelf else {}

end Sprouts
