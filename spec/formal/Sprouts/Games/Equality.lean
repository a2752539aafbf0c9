import Sprouts.Games.Sum

/-! # M1, M2, M4: which games may stand for each other in misère play -/
namespace Sprouts.Game

variable {G G' H H' K X : Game}

/-- M1: no sum tells the two apart in misère play. -/
def Equal (G H : Game) : Prop := ∀ X, Won .misere (G + X) ↔ Won .misere (H + X)

/-- `G ⇝ H`: `H` is equal to `G`, and no deeper. So it may take the place of `G`, and rows still
rest only on shallower rows. -/
structure Reduces (G H : Game) : Prop where
  equal : Equal G H
  depth_le : H.depth ≤ G.depth

@[inherit_doc] infix:50 " ⇝ " => Game.Reduces

theorem Equal.won (equal : Equal G H) : Won .misere G ↔ Won .misere H := by
  simpa using equal 0

theorem Reduces.refl (G : Game) : G ⇝ G :=
  ⟨fun _ => .rfl, Nat.le_refl _⟩

theorem Reduces.of_eq (same : G = H) : G ⇝ H :=
  same ▸ .refl G

theorem Reduces.trans (first : G ⇝ H) (second : H ⇝ K) : G ⇝ K where
  equal X := (first.equal X).trans (second.equal X)
  depth_le := Nat.le_trans second.depth_le first.depth_le

instance : Trans Reduces Reduces Reduces := ⟨Reduces.trans⟩

/-- M1a: a game may be replaced by an equal one inside any sum. -/
theorem Reduces.add (left : G ⇝ G') (right : H ⇝ H') : G + H ⇝ G' + H' where
  equal X := calc
    Won .misere (G + H + X) ↔ Won .misere (G' + (H + X)) := by rw [add_assoc, left.equal]
    _ ↔ Won .misere (H + (G' + X)) := Iff.of_eq (by ac_rfl)
    _ ↔ Won .misere (H' + (G' + X)) := right.equal _
    _ ↔ Won .misere (G' + H' + X) := Iff.of_eq (by ac_rfl)
  depth_le := by
    simp only [depth_add]
    exact Nat.add_le_add left.depth_le right.depth_le

/-- The three ways to win a sum: by having no move, or by a move in either part. -/
theorem won_add : Won .misere (G + X) ↔ (G = 0 ∧ X = 0) ∨
    (∃ G' ∈ G, ¬ Won .misere (G' + X)) ∨ ∃ X' ∈ X, ¬ Won .misere (G + X') := by
  rw [won_iff]
  simp only [add_eq_zero, mem_add, true_and]
  grind

/-- M1b: games whose options are equal are equal. -/
theorem reduces_of_options (forth : ∀ G' ∈ G, ∃ H' ∈ H, G' ⇝ H')
    (back : ∀ H' ∈ H, ∃ G' ∈ G, G' ⇝ H') :
    G ⇝ H where
  equal X := by
    induction X with | step X ih =>
    have stuck : G = 0 ↔ H = 0 := by
      simp only [eq_zero_iff]
      grind only
    rw [won_add, won_add, stuck]
    refine or_congr .rfl (or_congr ⟨?_, ?_⟩ (by grind only))
    · rintro ⟨G', option, lost⟩
      obtain ⟨H', answer, reduces⟩ := forth G' option
      exact ⟨H', answer, mt (reduces.equal X).2 lost⟩
    · rintro ⟨H', option, lost⟩
      obtain ⟨G', answer, reduces⟩ := back H' option
      exact ⟨G', answer, mt (reduces.equal X).1 lost⟩
  depth_le := depth_le_iff.2 fun H' option =>
    let ⟨_, answer, reduces⟩ := back H' option
    Nat.lt_of_le_of_lt reduces.depth_le (depth_lt answer)

/-- M2: `G` simplifies to `H` if it has every option of `H`, its other options lead to `H`, and the
proviso holds. -/
theorem reduces_of_reversible (holds : ∀ H' ∈ H, H' ∈ G) (leads : ∀ G' ∈ G, G' ∈ H ∨ H ∈ G')
    (proviso : H = 0 → Won .misere G) : G ⇝ H where
  equal X := by
    induction X with | step X ih =>
    constructor
    · intro won
      rcases won_add.1 won with ⟨rfl, rfl⟩ | ⟨G', option, lost⟩ | ⟨X', option, lost⟩
      · have stuck : H = 0 := eq_zero_iff.2 fun H' option => not_mem_zero H' (holds H' option)
        rwa [stuck]
      · rcases leads G' option with shared | leadsBack
        · exact won_of_lost_option (move_left shared X) lost
        · exact Classical.byContradiction fun lostH =>
            lost (won_of_lost_option (move_left leadsBack X) lostH)
      · exact won_of_lost_option (move_right H option) (mt (ih X' option).2 lost)
    · intro won
      rcases won_add.1 won with ⟨stuck, rfl⟩ | ⟨H', option, lost⟩ | ⟨X', option, lost⟩
      · simpa using proviso stuck
      · exact won_of_lost_option (move_left (holds H' option) X) lost
      · exact won_of_lost_option (move_right G option) (mt (ih X' option).1 lost)
  depth_le := depth_le_iff.2 fun H' option => depth_lt (holds H' option)

theorem mem_star : G ∈ heap 1 ↔ G = 0 := by
  simp [mem_heap, heap.eq_1, eq_comm]

/-- M4, step 3: two `*1` cancel. -/
theorem star_add_star : heap 1 + heap 1 ⇝ 0 := by
  have options (X : Game) : X ∈ heap 1 + heap 1 ↔ X = heap 1 := by
    simp [mem_add, mem_star, eq_comm]
  have wonZero : Won .misere 0 := won_iff.2 (.inl ⟨rfl, rfl⟩)
  have lostStar : ¬ Won .misere (heap 1) := by
    have hasMove : heap 1 ≠ 0 := fun stuck => eq_zero_iff.1 stuck 0 (mem_star.2 rfl)
    rw [won_iff]
    simp [hasMove, mem_star, wonZero]
  refine reduces_of_reversible (by simp) (by simp [options, mem_star]) fun _ => ?_
  exact won_of_lost_option ((options _).2 rfl) lostStar

/-- M4, step 2: if `G + *1` is equal to an option `H` of `G`, then `G` is equal to `H + *1`. -/
theorem split_off_star (sum : G + heap 1 ⇝ H) (option : H ∈ G) : G ⇝ H + heap 1 where
  equal X := calc
    Won .misere (G + X) ↔ Won .misere (0 + (G + X)) := by rw [zero_add]
    _ ↔ Won .misere (heap 1 + heap 1 + (G + X)) := (star_add_star.equal _).symm
    _ ↔ Won .misere (G + heap 1 + (heap 1 + X)) := Iff.of_eq (by ac_rfl)
    _ ↔ Won .misere (H + heap 1 + X) := by rw [sum.equal, add_assoc]
  depth_le := by
    have star : (heap 1).depth ≤ 1 := depth_le_iff.2 (by simp [mem_star])
    have shallower := depth_lt option
    rw [depth_add]
    omega

end Sprouts.Game
