import Sprouts.Games.Sum
import Sprouts.Geometry.Renaming

/-! # G4d: a position is the sum of its lands -/
namespace Sprouts

variable {ends : Ends} {lives : Lives} {A A' B : List Region}

/-- No spot is met in both. -/
def Apart (A B : List Region) : Prop := ∀ s ∈ spots A, s ∉ spots B

theorem Apart.symm (apart : Apart A B) : Apart B A :=
  fun s inB inA => apart s inA inB

theorem Apart.step (apart : Apart A B) (step : Step ends A A') (avoids : ends.Avoids (spots B)) :
    Apart A' B :=
  fun s met => ((step.effect.mem_spots s).1 met).elim (avoids.2 s) (apart s)

/-- A move changes only its own land. -/
theorem Apart.unchanged (apart : Apart A B) (step : Step ends A A')
    (avoids : ends.Avoids (spots B)) : tree (ends.after lives) B = tree lives B := by
  refine tree_congr fun s met => ?_
  have notX : s ≠ ends.x := by grind [step.effect.x_met, Apart, Ends.Avoids, Ends.new]
  have notY : s ≠ ends.y := by grind [step.effect.y_met, Apart, Ends.Avoids, Ends.new]
  simp [Ends.after, Lives.spend, notX, notY, avoids.before_eq met]

/-- G4d: regions that share no spot are a sum. -/
theorem Apart.tree_eq (apart : Apart A B) : tree lives (A ++ B) = tree lives A + tree lives B := by
  refine Game.eq_of_answers
    (fun G H => ∃ lives A B, Apart A B ∧ tree lives (A ++ B) = G ∧ tree lives A + tree lives B = H)
    ?_ ?_ ⟨lives, A, B, apart, rfl, rfl⟩
  · rintro _ _ ⟨lives, A, B, apart, rfl, rfl⟩ G option
    obtain ⟨ends, _, ⟨step, fresh, legal⟩, rfl⟩ := mem_tree.1 option
    obtain ⟨freshA, freshB⟩ := Ends.avoids_append.1 (spots_append ▸ fresh)
    rcases step_append.1 step with ⟨A', inA, rfl⟩ | ⟨B', inB, rfl⟩
    · refine ⟨_, Game.move_left (Move.mem_tree ⟨inA, freshA, legal⟩) _, .inr ?_⟩
      exact ⟨_, A', B, apart.step inA freshB, rfl, by rw [apart.unchanged inA freshB]⟩
    · refine ⟨_, Game.move_right _ (Move.mem_tree ⟨inB, freshB, legal⟩), .inr ?_⟩
      exact ⟨_, A, B', (apart.symm.step inB freshA).symm, rfl,
        by rw [apart.symm.unchanged inB freshA]⟩
  · rintro _ _ ⟨lives, A, B, apart, rfl, rfl⟩ H option
    rcases Game.mem_add.1 option with ⟨_, inA, rfl⟩ | ⟨_, inB, rfl⟩
    · obtain ⟨ends, A', ⟨step, -, legal⟩, fresh, rfl⟩ := exists_move_avoiding inA (spots (A ++ B))
      obtain ⟨-, freshB⟩ := Ends.avoids_append.1 (spots_append ▸ fresh)
      refine ⟨_, Move.mem_tree ⟨step.left B, fresh, legal⟩, .inr ?_⟩
      exact ⟨_, A', B, apart.step step freshB, rfl, by rw [apart.unchanged step freshB]⟩
    · obtain ⟨ends, B', ⟨step, -, legal⟩, fresh, rfl⟩ := exists_move_avoiding inB (spots (A ++ B))
      obtain ⟨freshA, -⟩ := Ends.avoids_append.1 (spots_append ▸ fresh)
      refine ⟨_, Move.mem_tree ⟨step.right A, fresh, legal⟩, .inr ?_⟩
      exact ⟨_, A, B', (apart.symm.step step freshA).symm, rfl,
        by rw [apart.symm.unchanged step freshA]⟩

end Sprouts
