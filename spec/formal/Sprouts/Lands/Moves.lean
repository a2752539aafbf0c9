import Sprouts.Geometry.Listing

/-! # G2: listing the lines of one region -/
namespace Sprouts

/-- A corner at which a line can end. -/
structure End where
  spot : Spot
  round : List Spot
  others : Region

variable {r o L R : Region} {x y z name : Spot} {round : List Spot} {wanted : Spot → Bool}

/-- The corners of the wanted spots. One, with this `name`, stands for all the counted spots. -/
@[inline] def Region.ends (region : Region) (name : Spot) (wanted : Spot → Bool) : List End :=
  let named := (cutsAt (·.any wanted) region.boundaries).flatMap fun (before, boundary, after) =>
    let others : Region := ⟨region.untouched, before ++ after⟩
    (cutsAt wanted boundary).map fun (P, x, Q) => ⟨x, walk P x Q, others⟩
  if 0 < region.untouched ∧ wanted name then
    named ++ [⟨name, [name], ⟨region.untouched - 1, region.boundaries⟩⟩]
  else
    named

theorem Region.mem_ends : ⟨x, round, o⟩ ∈ r.ends name wanted ↔
    wanted x ∧ (Corner r [] x round o ∨ (x = name ∧ Corner r [x] x round o)) := by
  have optional (c : Prop) [Decidable c] (list : List End) (e last : End) :
      e ∈ (if c then list ++ [last] else list) ↔ e ∈ list ∨ (c ∧ e = last) := by grind
  simp only [Region.ends, optional, corner_iff, List.mem_flatMap, List.mem_map, Prod.exists,
    mem_cutsAt, End.mk.injEq]
  constructor
  · grind
  · rintro ⟨isWanted, (⟨-, before, P, Q, after, cut, rfl, rfl⟩ | impossible) | counted⟩
    · refine .inl ⟨before, _, after, ⟨cut, by simp [isWanted]⟩, ?_⟩
      exact ⟨P, x, Q, ⟨rfl, isWanted⟩, rfl, rfl, rfl⟩
    · simp at impossible
    · grind

/-- Every way to share out a region. Of the counted spots only the number matters. -/
def Region.shares (region : Region) : List (Region × Region) :=
  (Sprouts.shares region.boundaries).flatMap fun (left, right) =>
    (List.range (region.untouched + 1)).map fun i => (⟨i, left⟩, ⟨region.untouched - i, right⟩)

theorem Region.mem_shares : (L, R) ∈ r.shares ↔ Share r L R := by
  obtain ⟨i, left⟩ := L
  obtain ⟨j, right⟩ := R
  simp only [Region.shares, share_iff, List.mem_flatMap, List.mem_map, Prod.exists, List.mem_range]
  constructor
  · grind
  · exact fun ⟨sum, member⟩ => ⟨left, right, member, i, by grind, by grind⟩

/-- The lines from a corner to the wanted spots: the other end of each, and the new regions. The new
spot is `z`, and counted spots get the names `z + 1` and then `z + 2`. -/
@[inline] def End.lines (start : End) (z : Spot) (wanted : Spot → Bool) :
    List (Spot × List Region) :=
  let name := if start.spot = z + 1 then z + 2 else z + 1
  let splits := (cutsAt wanted start.round).flatMap fun (P, y, Q) =>
    let first := P ++ [y, z]
    let second := y :: Q ++ [z]
    start.others.shares.map fun (left, right) => (y, [left.add first, right.add second])
  let joins := (start.others.ends name wanted).map fun goal =>
    (goal.spot, [goal.others.add (start.round ++ z :: (goal.round ++ [z]))])
  splits ++ joins

theorem Corner.old (corner : Corner r [] x round o) : x ∈ r.spots := by
  simpa using (corner.mem_spots x).2 (.inl corner.mem_round)

/-- These are just the lines of the region, with their new names in order. -/
theorem mem_lines {first second : Spot → Bool} {new : List Region} (above : ∀ s ∈ r.spots, s < z) :
    (∃ start ∈ r.ends (z + 1) first, start.spot = x ∧ (y, new) ∈ start.lines z second) ↔
      first x ∧ second y ∧ ∃ named, named <+: [z + 1, z + 2] ∧ Line r ⟨x, y, z, named⟩ new := by
  have notNew {round o} (corner : Corner r [] x round o) : x ≠ z + 1 := by grind [corner.old]
  constructor
  · rintro ⟨⟨x, roundX, others⟩, isEnd, rfl, member⟩
    obtain ⟨xWanted, atX⟩ := Region.mem_ends.1 isEnd
    simp only [End.lines, List.mem_append, List.mem_flatMap, List.mem_map, Prod.exists, mem_cutsAt,
      Region.mem_shares, Prod.mk.injEq] at member
    rcases member with
      ⟨P, y, Q, ⟨rfl, yWanted⟩, L, R, share, rfl, rfl⟩ | ⟨⟨y, roundY, rest⟩, goal, rfl, rfl⟩
    · refine ⟨xWanted, yWanted, ?_⟩
      rcases atX with atX | ⟨rfl, atX⟩ <;> exact ⟨_, by simp, .split atX share⟩
    obtain ⟨yWanted, atY⟩ := Region.mem_ends.1 goal
    refine ⟨xWanted, yWanted, ?_⟩
    rw [← List.cons_append, ← List.append_assoc]
    rcases atX with atX | ⟨rfl, atX⟩ <;> rcases atY with atY | ⟨name, atY⟩
    · exact ⟨_, by simp, .join atX atY⟩
    · exact ⟨_, by simp [name, notNew atX], .join atX atY⟩
    · exact ⟨_, by simp, .join atX atY⟩
    · exact ⟨_, by simp [name], .join atX atY⟩
  · rintro ⟨xWanted, yWanted, named, supplied, line⟩
    have listed {m round o} (atX : Corner r m x round o) (taken : m <+: [z + 1, z + 2]) :
        ⟨x, round, o⟩ ∈ r.ends (z + 1) first := by
      refine Region.mem_ends.2 ⟨xWanted, ?_⟩
      rcases atX.named_cases with rfl | ⟨rfl, -⟩
      · exact .inl atX
      · exact .inr ⟨by simpa using taken, atX⟩
    cases line with
    | split atX share =>
      refine ⟨_, listed atX supplied, rfl, List.mem_append_left _ (List.mem_flatMap.2 ?_)⟩
      exact ⟨(_, _, _), mem_cutsAt.2 ⟨rfl, yWanted⟩,
        List.mem_map.2 ⟨(_, _), Region.mem_shares.2 share, rfl⟩⟩
    | @join m n _ _ _ _ roundY _ rest atX atY =>
      refine ⟨_, listed atX ((List.prefix_append m n).trans supplied), rfl,
        List.mem_append_right _ ?_⟩
      refine List.mem_map.2 ⟨⟨y, roundY, rest⟩, Region.mem_ends.2 ⟨yWanted, ?_⟩, by simp⟩
      rcases atY.named_cases with rfl | ⟨rfl, -⟩
      · exact .inl atY
      rcases atX.named_cases with rfl | ⟨rfl, -⟩
      · exact .inr ⟨by simpa [notNew atX] using supplied, atY⟩
      · exact .inr ⟨by simp_all, atY⟩

end Sprouts
