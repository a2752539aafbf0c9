import Sprouts.Games.Game

/-! # N5, M8: rows rest only on shallower rows -/
namespace Sprouts

/-- `P` follows if what the table says is `Right` for all games that are shallower than `depth`. -/
def Given (Right : Game → Prop) (depth : Nat) (P : Prop) : Prop :=
  (∀ G : Game, G.depth < depth → Right G) → P

variable {Right : Game → Prop} {P : Prop} {depth deeper : Nat}

theorem Given.mono (given : Given Right depth P) (atMost : depth ≤ deeper) : Given Right deeper P :=
  fun right => given fun G shallow => right G (Nat.lt_of_lt_of_le shallow atMost)

/-- If the table is right about each game, given the shallower ones, then it is right. -/
theorem right_of_given (holds : ∀ G, Given Right G.depth (Right G)) (G : Game) : Right G :=
  holds G fun H _ => right_of_given holds H
termination_by G.depth

end Sprouts
