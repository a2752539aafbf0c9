import Sprouts.Lands.Hints
import Sprouts.Games.Sum
import Sprouts.Geometry.Tree

/-! # Lands, as the checker holds them -/
namespace Sprouts

/-- The lives that an array gives. -/
@[inline] def livesOf (lives : Array Nat) : Lives := fun s => lives.getD s 0

/-- Some regions and the lives of their spots. No proof assumes that they are simplified, linked or
even well formed, or that the hints fit them. -/
structure Land where
  lives : Array Nat
  regions : List Region
  colours : Array UInt32
  hash : UInt32

/-- The game that a land is. -/
noncomputable def Land.tree (land : Land) : Game := Sprouts.tree (livesOf land.lives) land.regions

/-- The game that a list of lands is. -/
noncomputable abbrev sumOfLands (lands : List Land) : Game := Game.sum Land.tree lands

/-- G3, as a hint. -/
def Land.size (land : Land) : Nat := Hint.size land.lives land.colours land.regions

end Sprouts
