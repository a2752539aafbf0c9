import Sprouts.Geometry.Renaming

/-!
# G4b, G4c: regions with at most 3 lives

With so few lives, all that matters is which two of them can be joined. One region is not enough
for the induction, since a move may cut it in two. So the proof is about lists of regions.
-/
namespace Sprouts

/-- Every live spot of `S` is met in the region. -/
def Region.MeetsAll (region : Region) (lives : Lives) (S : List Spot) : Prop :=
  ∀ s ∈ S, 0 < lives s → s ∈ region.spots

/-- The regions `A` meet only spots of `S`. These have at most 3 lives, of which any two can be
joined. -/
structure Tiny (lives : Lives) (S : List Spot) (A : List Region) : Prop where
  named : untouched A = 0
  inside : ∀ s ∈ spots A, s ∈ S
  few : total lives S ≤ 3
  two : 2 ≤ total lives S → ∃ r ∈ A, r.MeetsAll lives S
  three : 3 ≤ total lives S → ∀ r ∈ A, r.MeetsAll lives S

variable {lives : Lives} {S : List Spot} {A A' B : List Region} {ends : Ends}

/-- A move elsewhere can only take lives away. -/
theorem Tiny.outside (tiny : Tiny lives S A) (avoids : ends.Avoids S) :
    Tiny (ends.after lives) S A := by
  have fewer : total (ends.after lives) S ≤ total lives S :=
    total_le fun s met _ => ⟨met, avoids.after_le met⟩
  have meets {r : Region} (all : r.MeetsAll lives S) : r.MeetsAll (ends.after lives) S :=
    fun s met live => all s met (Nat.lt_of_lt_of_le live (avoids.after_le met))
  refine ⟨tiny.named, tiny.inside, Nat.le_trans fewer tiny.few, fun two => ?_,
    fun three r member => ?_⟩
  · obtain ⟨r, member, all⟩ := tiny.two (by omega)
    exact ⟨r, member, meets all⟩
  · exact meets (tiny.three (by omega) r member)

/-- A move inside ends at two spots of `S`. -/
theorem Tiny.ends_mem (tiny : Tiny lives S A) (step : Step ends A A') :
    ends.named = [] ∧ ends.x ∈ S ∧ ends.y ∈ S := by
  have effect := step.effect
  have none : ends.named = [] := List.length_eq_zero_iff.1 (by grind [effect.count, tiny.named])
  grind [effect.x_met, effect.y_met, tiny.inside]

/-- Such a move takes two of their lives. -/
theorem total_after_old (avoids : ends.Avoids S) (legal : ends.Legal lives)
    (xMet : ends.x ∈ S) (yMet : ends.y ∈ S) : total (ends.after lives) S + 2 ≤ total lives S := by
  rw [legal.total_after xMet yMet]
  exact total_le fun s met _ => ⟨met, Nat.le_of_eq (avoids.before_eq met)⟩

/-- After a move inside, at most one life is left beside the new spot, and they share a region. -/
theorem Tiny.step (tiny : Tiny lives S A) (step : Step ends A A') (avoids : ends.Avoids S)
    (legal : ends.Legal lives) : Tiny (ends.after lives) (ends.z :: S) A' := by
  obtain ⟨none, xMet, yMet⟩ := tiny.ends_mem step
  have effect := step.effect
  have spent := total_after_old avoids legal xMet yMet
  have zLives : ends.after lives ends.z ≤ 1 := by
    grind [Ends.after, Ends.before, Lives.spend]
  have withZ := @total_append_le (ends.after lives) [ends.z] S
  simp only [List.singleton_append, List.map_singleton, List.sum_singleton] at withZ
  have few := tiny.few
  refine ⟨by grind [effect.count, tiny.named], ?_, by omega, fun two => ?_, by omega⟩
  · grind [effect.mem_spots, Ends.new, tiny.inside]
  -- Two lives are left, so there were three, and the region of the line met them all.
  obtain ⟨before, region, after, new, rfl, line, rfl⟩ := step_iff.1 step
  have all := tiny.three (by omega) region (by simp)
  obtain ⟨w, wMet, wLive⟩ : ∃ w ∈ S, 0 < ends.after lives w := by
    refine Classical.byContradiction fun allDead => ?_
    have : total (ends.after lives) S ≤ total lives [] := total_le (by grind)
    grind [total]
  have wBefore : w ∈ region.spots := all w wMet (Nat.lt_of_lt_of_le wLive (avoids.after_le wMet))
  obtain ⟨r, member, wAfter⟩ := mem_spots.1 ((line.effect.mem_spots w).2 (by simp [wBefore]))
  refine ⟨r, by simp [member], fun s met live => ?_⟩
  rcases List.mem_cons.1 met with rfl | old
  · exact line.z_mem r member
  · have same : s = w := Classical.byContradiction fun differ => by
      have := two_le_total (lives := ends.after lives) old wMet differ
      omega
    exact same ▸ wAfter

/-- A move in some tiny regions has an answer in any others with the same spots. -/
theorem Tiny.answer (ours : Tiny lives S A) (theirs : Tiny lives S B) (step : Step ends A A')
    (avoids : ends.Avoids S) (legal : ends.Legal lives) : ∃ B', Step ends B B' := by
  obtain ⟨none, xMet, yMet⟩ := ours.ends_mem step
  have spent := total_after_old avoids legal xMet yMet
  obtain ⟨region, member, all⟩ := theirs.two (by omega)
  have live : 0 < lives ends.x ∧ 0 < lives ends.y := by
    rw [← avoids.before_eq (lives := lives) xMet, ← avoids.before_eq (lives := lives) yMet]
    grind [Ends.Legal, Lives.spend]
  obtain ⟨new, line⟩ := exists_line (all _ xMet live.1) (all _ yMet live.2) ends.z
  obtain ⟨before, after, cut⟩ := List.append_of_mem member
  exact ⟨_, step_iff.2 ⟨before, region, after, new, cut, by rwa [← none] at line, rfl⟩⟩

/-- G4b, G4c: tiny regions may be replaced by any others with the same spots. -/
theorem Tiny.tree_eq (ours : Tiny lives S A) (theirs : Tiny lives S B) (C : List Region) :
    tree lives (A ++ C) = tree lives (B ++ C) := by
  refine Game.eq_of_symmetric_answers
    (fun G H => ∃ lives S A B C, Tiny lives S A ∧ Tiny lives S B ∧
      tree lives (A ++ C) = G ∧ tree lives (B ++ C) = H)
    ?_ ?_ ⟨lives, S, A, B, C, ours, theirs, rfl, rfl⟩
  · rintro _ _ ⟨lives, S, A, B, C, ours, theirs, rfl, rfl⟩
    exact ⟨lives, S, B, A, C, theirs, ours, rfl, rfl⟩
  · rintro _ _ ⟨lives, S, A, B, C, ours, theirs, rfl, rfl⟩ G option
    obtain ⟨ends, _, ⟨step, -, legal⟩, avoids, rfl⟩ :=
      exists_move_avoiding option (S ++ spots (B ++ C))
    obtain ⟨avoidsS, fresh⟩ := Ends.avoids_append.1 avoids
    rcases step_append.1 step with ⟨A', inside, rfl⟩ | ⟨C', outside, rfl⟩
    · obtain ⟨B', answer⟩ := ours.answer theirs inside avoidsS legal
      refine ⟨_, Move.mem_tree ⟨answer.left C, fresh, legal⟩, ?_⟩
      have oursAfter := ours.step inside avoidsS legal
      have theirsAfter := theirs.step answer avoidsS legal
      exact ⟨_, _, A', B', C, oursAfter, theirsAfter, rfl, rfl⟩
    · refine ⟨_, Move.mem_tree ⟨outside.right B, fresh, legal⟩, ?_⟩
      exact ⟨_, S, A, B, C', ours.outside avoidsS, theirs.outside avoidsS, rfl, rfl⟩

/-- A single region is tiny if it meets all the live spots of `S`, and these have few lives. -/
theorem Tiny.single {r : Region} (named : r.untouched = 0) (inside : ∀ s ∈ r.spots, s ∈ S)
    (few : total lives S ≤ 3) (all : r.MeetsAll lives S) : Tiny lives S [r] :=
  ⟨by simpa using named, by simpa using inside, few, by simp [all], by simp [all]⟩

/-- G4b: a region with fewer than 2 lives can be removed. -/
theorem tree_remove {r : Region} (named : r.untouched = 0) (few : total lives r.spots < 2)
    (C : List Region) : tree lives (r :: C) = tree lives C :=
  have ours : Tiny lives r.spots [r] := .single named (by simp) (by omega) fun _ met _ => met
  have theirs : Tiny lives r.spots [] := ⟨rfl, by simp, by omega, by omega, by simp⟩
  ours.tree_eq theirs C

/-- G4c: a region with at most 3 lives can be given one boundary, which lists its live spots. -/
theorem tree_flatten {r : Region} {live : Boundary} (named : r.untouched = 0)
    (few : total lives r.spots ≤ 3) (lists : ∀ s, s ∈ live ↔ s ∈ r.spots ∧ 0 < lives s)
    (C : List Region) : tree lives (r :: C) = tree lives (⟨0, [live]⟩ :: C) :=
  have flat : Region.spots ⟨0, [live]⟩ = live := by simp [Region.spots]
  have ours : Tiny lives r.spots [r] := .single named (by simp) few fun _ met _ => met
  have theirs : Tiny lives r.spots [⟨0, [live]⟩] :=
    .single rfl (by grind) few (by grind [Region.MeetsAll])
  ours.tree_eq theirs C

end Sprouts
