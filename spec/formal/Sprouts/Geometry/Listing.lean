import Sprouts.Geometry.Lines

/-! # Corners and shares in terms of lists, as the statement and the checker find them -/
namespace Sprouts

variable {r o L R : Region} {x : Spot} {named round : List Spot}

theorem corner_iff : Corner r named x round o ↔
    (named = [] ∧ ∃ before P Q after, r.boundaries = before ++ (P ++ x :: Q) :: after ∧
      round = walk P x Q ∧ o = ⟨r.untouched, before ++ after⟩) ∨
    (named = [x] ∧ round = [x] ∧ 0 < r.untouched ∧ o = ⟨r.untouched - 1, r.boundaries⟩) := by
  constructor
  · intro corner
    induction corner with
    | untouched => simp
    | here o P x Q => exact .inl ⟨rfl, [], P, Q, o.boundaries, rfl, rfl, rfl⟩
    | there b _ ih =>
      rcases ih with ⟨rfl, before, P, Q, after, cut, rfl, rfl⟩ | ⟨rfl, rfl, some, rfl⟩
      · exact .inl ⟨rfl, b :: before, P, Q, after, congrArg (b :: ·) cut, rfl, rfl⟩
      · exact .inr ⟨rfl, rfl, some, rfl⟩
  · obtain ⟨k, boundaries⟩ := r
    rintro (⟨rfl, before, P, Q, after, rfl, rfl, rfl⟩ | ⟨rfl, rfl, some, rfl⟩)
    · induction before with
      | nil => exact .here ⟨k, after⟩ P x Q
      | cons b _ ih => exact .there b ih
    · induction boundaries with
      | nil => exact corner_bare.2 ⟨k - 1, by grind, rfl, rfl, rfl⟩
      | cons b _ ih => exact .there b (ih some)

theorem share_iff : Share r L R ↔
    L.untouched + R.untouched = r.untouched ∧
      (L.boundaries, R.boundaries) ∈ shares r.boundaries := by
  constructor
  · intro share
    refine ⟨share.count, ?_⟩
    induction share with
    | untouched => simp [shares]
    | left _ _ ih => exact List.mem_flatMap.2 ⟨_, ih, by simp [Region.add]⟩
    | right _ _ ih => exact List.mem_flatMap.2 ⟨_, ih, by simp [Region.add]⟩
  · obtain ⟨k, boundaries⟩ := r
    obtain ⟨i, left⟩ := L
    obtain ⟨j, right⟩ := R
    rintro ⟨rfl, member⟩
    induction boundaries generalizing left right with
    | nil =>
      obtain ⟨rfl, rfl⟩ : left = [] ∧ right = [] := by simpa [shares] using member
      exact .untouched i j
    | cons b _ ih =>
      obtain ⟨⟨left', right'⟩, inner, side⟩ := List.mem_flatMap.1 member
      simp only [List.mem_cons, Prod.mk.injEq, List.not_mem_nil, or_false] at side
      rcases side with ⟨rfl, rfl⟩ | ⟨rfl, rfl⟩
      · exact .left b (ih _ _ inner)
      · exact .right b (ih _ _ inner)

end Sprouts
