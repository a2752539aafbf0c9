import Sprouts.Geometry.Lines

/-!
# G4a, G5: regions that differ only in how their boundaries are written

Dead corners, neighbouring corners of one spot, empty boundaries, rotation and order make no
difference to the live corners of a region, or to the ways to share it out.
-/
namespace Sprouts

/-- Two walks differ only in corners of `dead` spots, and in neighbouring corners of one spot. -/
inductive LikeWalks (dead : List Spot) : List Spot → List Spot → Prop
  | refl (u) : LikeWalks dead u u
  | trans {u v w} : LikeWalks dead u v → LikeWalks dead v w → LikeWalks dead u w
  | append {u v u' v'} :
      LikeWalks dead u v → LikeWalks dead u' v' → LikeWalks dead (u ++ u') (v ++ v')
  | dropDead {d} : d ∈ dead → LikeWalks dead [d] []
  | addDead {d} : d ∈ dead → LikeWalks dead [] [d]
  | dropNeighbour (x) : LikeWalks dead [x, x] [x]
  | addNeighbour (x) : LikeWalks dead [x] [x, x]

/-- Boundaries are cyclic, so they may also be rotated. -/
inductive LikeBoundaries (dead : List Spot) : Boundary → Boundary → Prop
  | walks {u v} : LikeWalks dead u v → LikeBoundaries dead u v
  | rotate (u v) : LikeBoundaries dead (u ++ v) (v ++ u)
  | trans {b c d} : LikeBoundaries dead b c → LikeBoundaries dead c d → LikeBoundaries dead b d

/-- Regions may also differ in the order of their boundaries, and in empty ones. -/
inductive LikeRegions (dead : List Spot) : Region → Region → Prop
  | refl (r) : LikeRegions dead r r
  | trans {r s t} : LikeRegions dead r s → LikeRegions dead s t → LikeRegions dead r t
  | add {r s b c} :
      LikeRegions dead r s → LikeBoundaries dead b c → LikeRegions dead (r.add b) (s.add c)
  | swap (r : Region) (b c) : LikeRegions dead ((r.add b).add c) ((r.add c).add b)
  | dropEmpty (r : Region) : LikeRegions dead (r.add []) r
  | addEmpty (r : Region) : LikeRegions dead r (r.add [])

variable {dead u v P Q named round : List Spot} {b c : Boundary} {r s o L R : Region} {x : Spot}

theorem LikeBoundaries.refl (b : Boundary) : LikeBoundaries dead b b := .walks (.refl b)

theorem LikeWalks.symm (like : LikeWalks dead u v) : LikeWalks dead v u := by
  induction like <;> grind [intro LikeWalks]

theorem LikeBoundaries.symm (like : LikeBoundaries dead b c) : LikeBoundaries dead c b := by
  induction like with
  | walks like => exact .walks like.symm
  | rotate => exact .rotate ..
  | trans _ _ first second => exact second.trans first

theorem LikeRegions.symm (like : LikeRegions dead r s) : LikeRegions dead s r := by
  induction like with
  | refl => exact .refl _
  | trans _ _ first second => exact second.trans first
  | add _ boundaries ih => exact ih.add boundaries.symm
  | swap => exact .swap ..
  | dropEmpty => exact .addEmpty _
  | addEmpty => exact .dropEmpty _

theorem LikeRegions.of_perm {k : Nat} {ours theirs : List Boundary} (perm : ours.Perm theirs) :
    LikeRegions dead ⟨k, ours⟩ ⟨k, theirs⟩ := by
  induction perm with
  | nil => exact .refl _
  | cons b _ ih => exact ih.add (.refl b)
  | swap b c rest => exact .swap ⟨k, rest⟩ b c
  | trans _ _ first second => exact first.trans second

/-- A live corner of one walk is a corner of the other, with like walks to it and from it. -/
theorem LikeWalks.cut (like : LikeWalks dead u v) (live : x ∉ dead) (cut : u = P ++ x :: Q) :
    ∃ P' Q', v = P' ++ x :: Q' ∧
      LikeWalks dead (P ++ [x]) (P' ++ [x]) ∧ LikeWalks dead (x :: Q) (x :: Q') := by
  induction like generalizing P Q with
  | refl => exact ⟨P, Q, cut, .refl _, .refl _⟩
  | trans _ _ first second =>
    obtain ⟨_, _, cut, to₁, from₁⟩ := first cut
    obtain ⟨_, _, cut, to₂, from₂⟩ := second cut
    exact ⟨_, _, cut, to₁.trans to₂, from₁.trans from₂⟩
  | @append _ v _ v' front back inFront inBack =>
    rcases cut_append cut with ⟨M, cutFront, rfl⟩ | ⟨M, cutBack, rfl⟩
    · obtain ⟨P', Q', rfl, toX, fromX⟩ := inFront cutFront
      exact ⟨P', Q' ++ v', by simp, toX, fromX.append back⟩
    · obtain ⟨P', Q', rfl, toX, fromX⟩ := inBack cutBack
      exact ⟨v ++ P', Q', by simp, by simpa using front.append toX, fromX⟩
  | dropDead => cases P <;> simp_all
  | addDead => simp at cut
  | dropNeighbour =>
    rcases P with _ | ⟨_, _ | _⟩ <;> simp at cut
    · obtain ⟨rfl, rfl⟩ := cut
      exact ⟨[], [], rfl, .refl _, .dropNeighbour _⟩
    · obtain ⟨rfl, rfl, rfl⟩ := cut
      exact ⟨[], [], rfl, .dropNeighbour _, .refl _⟩
  | addNeighbour y =>
    cases P <;> simp at cut
    obtain ⟨rfl, rfl⟩ := cut
    exact ⟨[], [y], rfl, .refl _, .addNeighbour _⟩

/-- Up to neighbours, a spot that is alone on its boundary needs no rule of its own. -/
theorem like_walk (P : List Spot) (x : Spot) (Q : List Spot) :
    LikeWalks dead (walk P x Q) (x :: Q ++ (P ++ [x])) := by
  unfold walk
  split
  · simpa [*] using LikeWalks.addNeighbour x
  · simpa using LikeWalks.refl _

/-- A live corner of one boundary is a corner of the other, with a like walk round it. -/
theorem LikeBoundaries.cut (like : LikeBoundaries dead b c) (live : x ∉ dead)
    (cut : b = P ++ x :: Q) :
    ∃ P' Q', c = P' ++ x :: Q' ∧ LikeWalks dead (walk P x Q) (walk P' x Q') := by
  induction like generalizing P Q with
  | walks like =>
    obtain ⟨P', Q', cut, toX, fromX⟩ := like.cut live cut
    exact ⟨P', Q', cut, (like_walk ..).trans ((fromX.append toX).trans (like_walk ..).symm)⟩
  | rotate u v =>
    rcases cut_append cut with ⟨M, rfl, rfl⟩ | ⟨M, rfl, rfl⟩
    · exact ⟨v ++ P, M, by simp,
        (like_walk ..).trans (by simpa using (like_walk (v ++ P) x M).symm)⟩
    · exact ⟨M, Q ++ u, by simp,
        (like_walk ..).trans (by simpa using (like_walk M x (Q ++ u)).symm)⟩
  | trans _ _ first second =>
    obtain ⟨_, _, cut, like₁⟩ := first cut
    obtain ⟨_, _, cut, like₂⟩ := second cut
    exact ⟨_, _, cut, like₁.trans like₂⟩

/-- A live corner of one region is a corner of the other. -/
theorem LikeRegions.corner (like : LikeRegions dead r s) (live : x ∉ dead)
    (corner : Corner r named x round o) :
    ∃ round' o', Corner s named x round' o' ∧ LikeWalks dead round round' ∧
      LikeRegions dead o o' := by
  induction like generalizing round o with
  | refl => exact ⟨_, _, corner, .refl _, .refl _⟩
  | trans _ _ first second =>
    obtain ⟨_, _, corner, walks₁, others₁⟩ := first corner
    obtain ⟨_, _, corner, walks₂, others₂⟩ := second corner
    exact ⟨_, _, corner, walks₁.trans walks₂, others₁.trans others₂⟩
  | add others boundaries ih =>
    rcases corner_add.1 corner with ⟨P, Q, cut, rfl, rfl, rfl⟩ | ⟨_, inner, rfl⟩
    · obtain ⟨_, _, rfl, walks⟩ := boundaries.cut live cut
      exact ⟨_, _, .here .., walks, others⟩
    · obtain ⟨_, _, inner, walks, rest⟩ := ih inner
      exact ⟨_, _, .there _ inner, walks, rest.add boundaries⟩
  | swap =>
    rcases corner_add.1 corner with ⟨P, Q, rfl, rfl, rfl, rfl⟩ | ⟨_, inner, rfl⟩
    · exact ⟨_, _, .there _ (.here ..), .refl _, .refl _⟩
    rcases corner_add.1 inner with ⟨P, Q, rfl, rfl, rfl, rfl⟩ | ⟨_, innermost, rfl⟩
    · exact ⟨_, _, .here .., .refl _, .refl _⟩
    · exact ⟨_, _, .there _ (.there _ innermost), .refl _, .swap ..⟩
  | dropEmpty =>
    rcases corner_add.1 corner with ⟨P, Q, cut, -⟩ | ⟨_, inner, rfl⟩
    · simp at cut
    · exact ⟨_, _, inner, .refl _, .dropEmpty _⟩
  | addEmpty => exact ⟨_, _, .there _ corner, .refl _, .addEmpty _⟩

/-- Like regions can be shared out in like ways. -/
theorem LikeRegions.share (like : LikeRegions dead r s) (share : Share r L R) :
    ∃ L' R', Share s L' R' ∧ LikeRegions dead L L' ∧ LikeRegions dead R R' := by
  induction like generalizing L R with
  | refl => exact ⟨_, _, share, .refl _, .refl _⟩
  | trans _ _ first second =>
    obtain ⟨_, _, share, left₁, right₁⟩ := first share
    obtain ⟨_, _, share, left₂, right₂⟩ := second share
    exact ⟨_, _, share, left₁.trans left₂, right₁.trans right₂⟩
  | add _ boundaries ih =>
    rcases share_add.1 share with ⟨_, inner, rfl⟩ | ⟨_, inner, rfl⟩
    · obtain ⟨_, _, inner, left, right⟩ := ih inner
      exact ⟨_, _, .left _ inner, left.add boundaries, right⟩
    · obtain ⟨_, _, inner, left, right⟩ := ih inner
      exact ⟨_, _, .right _ inner, left, right.add boundaries⟩
  | swap =>
    rcases share_add.1 share with ⟨_, inner, rfl⟩ | ⟨_, inner, rfl⟩ <;>
      rcases share_add.1 inner with ⟨_, rest, rfl⟩ | ⟨_, rest, rfl⟩
    · exact ⟨_, _, .left _ (.left _ rest), .swap .., .refl _⟩
    · exact ⟨_, _, .right _ (.left _ rest), .refl _, .refl _⟩
    · exact ⟨_, _, .left _ (.right _ rest), .refl _, .refl _⟩
    · exact ⟨_, _, .right _ (.right _ rest), .refl _, .swap ..⟩
  | dropEmpty =>
    rcases share_add.1 share with ⟨_, inner, rfl⟩ | ⟨_, inner, rfl⟩
    · exact ⟨_, _, inner, .dropEmpty _, .refl _⟩
    · exact ⟨_, _, inner, .refl _, .dropEmpty _⟩
  | addEmpty => exact ⟨_, _, .left _ share, .addEmpty _, .refl _⟩

end Sprouts
