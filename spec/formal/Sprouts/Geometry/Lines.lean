import Sprouts.Lists

/-!
# G2 as the checker plays it: what a line does to a list of regions

The checker does not name untouched spots, but counts those of each region. So it tries one of them
as the end of a line, and `k + 1` ways to share out `k` of them. Such a spot gets its name when a
line ends at it. `Bridge.lean` shows that this is the game of the statement.
-/
namespace Sprouts

export Statement (Spot Boundary walk)

/-- A region, with a count of untouched spots beside its other boundaries. -/
structure Region where
  untouched : Nat
  boundaries : List Boundary

/-- The region with one more boundary. -/
def Region.add (region : Region) (boundary : Boundary) : Region :=
  ⟨region.untouched, boundary :: region.boundaries⟩

/-- The named spots of a region, once for each corner. -/
def Region.spots (region : Region) : List Spot := region.boundaries.flatten

/-- The named spots of some regions, once for each corner. -/
def spots (regions : List Region) : List Spot := regions.flatMap Region.spots

/-- How many spots of some regions have no name. -/
def untouched (regions : List Region) : Nat := (regions.map Region.untouched).sum

/-- `Corner region named x round others`: the region has a corner at `x`, with the walk `round` from
it, beside the `others`. `named` is `[x]` if the spot gets its name just now, and else `[]`. -/
inductive Corner : Region → List Spot → Spot → List Spot → Region → Prop
  | untouched (k : Nat) (x : Spot) : Corner ⟨k + 1, []⟩ [x] x [x] ⟨k, []⟩
  | here (others : Region) (P x Q) : Corner (others.add (P ++ x :: Q)) [] x (walk P x Q) others
  | there {region named x round others} (b : Boundary) :
    Corner region named x round others → Corner (region.add b) named x round (others.add b)

/-- `Share region left right`: one way to share out a region between two sides. -/
inductive Share : Region → Region → Region → Prop
  | untouched (i j : Nat) : Share ⟨i + j, []⟩ ⟨i, []⟩ ⟨j, []⟩
  | left {region L R} (b : Boundary) : Share region L R → Share (region.add b) (L.add b) R
  | right {region L R} (b : Boundary) : Share region L R → Share (region.add b) L (R.add b)

/-- The spots of a line: its ends `x` and `y`, the new spot `z`, and the ends that had no name. -/
structure Ends where
  x : Spot
  y : Spot
  z : Spot
  named : List Spot

/-- The names that a line brings in. -/
def Ends.new (ends : Ends) : List Spot := ends.z :: ends.named

/-- `Line region ends new`: a line with these ends turns the region into the `new` ones. -/
inductive Line (region : Region) : Ends → List Region → Prop
  /-- G2a. -/
  | join {m n x y z roundX roundY others rest} :
    Corner region m x roundX others → Corner others n y roundY rest →
    Line region ⟨x, y, z, m ++ n⟩ [rest.add (roundX ++ z :: roundY ++ [z])]
  /-- G2b and G2c. -/
  | split {n x y z P Q others L R} :
    Corner region n x (P ++ y :: Q) others → Share others L R →
    Line region ⟨x, y, z, n⟩ [L.add (P ++ [y, z]), R.add (y :: Q ++ [z])]

/-- `Step ends A A'`: a line in one of the regions `A` turns them into `A'`. -/
inductive Step (ends : Ends) : List Region → List Region → Prop
  | here {region new} (A) : Line region ends new → Step ends (region :: A) (new ++ A)
  | there {A A'} (region) : Step ends A A' → Step ends (region :: A) (region :: A')

variable {r o L R : Region} {b : Boundary} {A A' B C new : List Region}
variable {ends : Ends} {x s : Spot} {named round P Q : List Spot}

/-! ## Taking the definitions apart -/

@[simp] theorem Region.add_untouched : (r.add b).untouched = r.untouched := rfl
@[simp] theorem Region.add_spots : (r.add b).spots = b ++ r.spots := rfl
@[simp] theorem Region.bare_spots {k : Nat} : Region.spots ⟨k, []⟩ = [] := rfl
@[simp] theorem spots_nil : spots [] = [] := rfl
@[simp] theorem spots_cons : spots (r :: A) = r.spots ++ spots A := rfl
@[simp] theorem spots_append : spots (A ++ B) = spots A ++ spots B := List.flatMap_append
@[simp] theorem untouched_nil : untouched [] = 0 := rfl
@[simp] theorem untouched_cons : untouched (r :: A) = r.untouched + untouched A := rfl
@[simp] theorem untouched_append : untouched (A ++ B) = untouched A + untouched B := by
  simp [untouched]

theorem mem_spots : s ∈ spots A ↔ ∃ r ∈ A, s ∈ r.spots := List.mem_flatMap

@[simp] theorem Region.add_inj {c : Boundary} : r.add b = o.add c ↔ r = o ∧ b = c := by
  grind [Region.add, cases Region]

/-- A region is made from its untouched spots, one boundary at a time. -/
theorem Region.induction {motive : Region → Prop} (bare : ∀ k, motive ⟨k, []⟩)
    (add : ∀ r b, motive r → motive (r.add b)) (r : Region) : motive r := by
  obtain ⟨k, boundaries⟩ := r
  induction boundaries with
  | nil => exact bare k
  | cons b _ ih => exact add _ b ih

theorem corner_add : Corner (r.add b) named x round o ↔
    (∃ P Q, b = P ++ x :: Q ∧ named = [] ∧ round = walk P x Q ∧ o = r) ∨
    ∃ o', Corner r named x round o' ∧ o = o'.add b := by
  constructor
  · generalize whole : r.add b = region
    intro corner
    cases corner with
    | untouched => simp [Region.add] at whole
    | here => grind [Region.add_inj]
    | there => grind [Region.add_inj]
  · rintro (⟨P, Q, rfl, rfl, rfl, rfl⟩ | ⟨_, corner, rfl⟩)
    · exact .here ..
    · exact .there b corner

theorem corner_bare {k : Nat} : Corner ⟨k, []⟩ named x round o ↔
    ∃ j, k = j + 1 ∧ named = [x] ∧ round = [x] ∧ o = ⟨j, []⟩ := by
  constructor
  · generalize whole : Region.mk k [] = region
    intro corner
    cases corner <;> simp_all [Region.add]
  · rintro ⟨j, rfl, rfl, rfl, rfl⟩
    exact .untouched j x

theorem share_add : Share (r.add b) L R ↔
    (∃ L', Share r L' R ∧ L = L'.add b) ∨ ∃ R', Share r L R' ∧ R = R'.add b := by
  constructor
  · generalize whole : r.add b = region
    intro share
    cases share with
    | untouched => simp [Region.add] at whole
    | left => grind [Region.add_inj]
    | right => grind [Region.add_inj]
  · rintro (⟨_, share, rfl⟩ | ⟨_, share, rfl⟩)
    · exact .left b share
    · exact .right b share

theorem share_bare {k : Nat} :
    Share ⟨k, []⟩ L R ↔ ∃ i j, k = i + j ∧ L = ⟨i, []⟩ ∧ R = ⟨j, []⟩ := by
  constructor
  · generalize whole : Region.mk k [] = region
    intro share
    cases share <;> simp_all [Region.add]
  · rintro ⟨i, j, rfl, rfl, rfl⟩
    exact .untouched i j

theorem step_iff : Step ends A A' ↔ ∃ before region after new,
    A = before ++ region :: after ∧ Line region ends new ∧ A' = before ++ new ++ after := by
  constructor
  · intro step
    induction step with
    | here A line => exact ⟨[], _, A, _, rfl, line, rfl⟩
    | there first _ ih =>
      obtain ⟨before, region, after, new, rfl, line, rfl⟩ := ih
      exact ⟨first :: before, region, after, new, rfl, line, rfl⟩
  · rintro ⟨before, region, after, new, rfl, line, rfl⟩
    induction before with
    | nil => exact .here after line
    | cons first _ ih => exact .there first ih

theorem step_single : Step ends [r] A ↔ Line r ends A := by
  constructor
  · rintro (⟨_, line⟩ | ⟨_, ⟨⟩⟩)
    simpa using line
  · intro line
    simpa using Step.here [] line

theorem step_append : Step ends (A ++ B) C ↔
    (∃ A', Step ends A A' ∧ C = A' ++ B) ∨ ∃ B', Step ends B B' ∧ C = A ++ B' := by
  simp only [step_iff]
  constructor
  · rintro ⟨before, region, after, new, cut, line, rfl⟩
    rcases cut_append cut with ⟨M, inA, rfl⟩ | ⟨M, inB, rfl⟩
    · exact .inl ⟨_, ⟨_, _, _, _, inA, line, rfl⟩, by simp⟩
    · exact .inr ⟨_, ⟨_, _, _, _, inB, line, rfl⟩, by simp⟩
  · rintro (⟨_, ⟨before, region, after, new, rfl, line, rfl⟩, rfl⟩ |
      ⟨_, ⟨before, region, after, new, rfl, line, rfl⟩, rfl⟩)
    · exact ⟨before, region, after ++ B, new, by simp, line, by simp⟩
    · exact ⟨A ++ before, region, after, new, by simp, line, by simp⟩

theorem Step.left (step : Step ends A A') (B : List Region) : Step ends (A ++ B) (A' ++ B) :=
  step_append.2 (.inl ⟨_, step, rfl⟩)

theorem Step.right (B : List Region) (step : Step ends A A') : Step ends (B ++ A) (B ++ A') :=
  step_append.2 (.inr ⟨_, step, rfl⟩)

/-! ## Which spots are met before and after a line -/

theorem mem_walk : s ∈ walk P x Q ↔ s ∈ P ++ x :: Q := by
  unfold walk
  split <;> grind

theorem Corner.mem_round (corner : Corner r named x round o) : x ∈ round := by
  induction corner <;> simp [mem_walk, *]

theorem Corner.named_cases (corner : Corner r named x round o) :
    named = [] ∨ (named = [x] ∧ round = [x]) := by
  induction corner <;> simp [*]

theorem Corner.mem_spots (corner : Corner r named x round o) (s : Spot) :
    s ∈ named ∨ s ∈ r.spots ↔ s ∈ round ∨ s ∈ o.spots := by
  induction corner <;> grind [Region.add_spots, Region.bare_spots, mem_walk]

theorem Corner.count (corner : Corner r named x round o) :
    o.untouched + named.length = r.untouched := by
  induction corner <;> simp [*]

theorem Share.mem_spots (share : Share r L R) (s : Spot) :
    s ∈ r.spots ↔ s ∈ L.spots ∨ s ∈ R.spots := by
  induction share <;> grind [Region.add_spots, Region.bare_spots]

theorem Share.count (share : Share r L R) : L.untouched + R.untouched = r.untouched := by
  induction share <;> simp [*]

/-- What a line does to the spots that are met, and to the count of the others. -/
structure Effect (ends : Ends) (A A' : List Region) : Prop where
  mem_spots : ∀ s, s ∈ spots A' ↔ s ∈ ends.new ∨ s ∈ spots A
  x_met : ends.x ∈ ends.named ∨ ends.x ∈ spots A
  y_met : ends.y ∈ ends.named ∨ ends.y ∈ spots A
  named_le : ends.named.length ≤ 2
  count : untouched A' + ends.named.length = untouched A

theorem Line.effect (line : Line r ends new) : Effect ends [r] new := by
  cases line with
  | join atX atY =>
    have := atX.mem_spots
    have := atY.mem_spots
    have := And.intro atX.mem_round atY.mem_round
    have := And.intro atX.count atY.count
    have := And.intro atX.named_cases atY.named_cases
    constructor <;> simp [Ends.new] <;> grind
  | split atX share =>
    have := atX.mem_spots
    have := share.mem_spots
    have := atX.mem_round
    have := And.intro atX.count share.count
    have := atX.named_cases
    constructor <;> simp [Ends.new] <;> grind

theorem Step.effect (step : Step ends A A') : Effect ends A A' := by
  obtain ⟨before, region, after, new, rfl, line, rfl⟩ := step_iff.1 step
  obtain ⟨met, xMet, yMet, few, count⟩ := line.effect
  simp only [spots_cons, spots_nil, List.append_nil, untouched_cons, untouched_nil] at *
  constructor <;> grind [spots_append, spots_cons, untouched_append, untouched_cons]

/-- The new spot is met in every region that a line leaves. -/
theorem Line.z_mem (line : Line r ends new) : ∀ region ∈ new, ends.z ∈ region.spots := by
  cases line <;> simp

/-! ## Any two spots of a region can be joined -/

theorem exists_corner (met : x ∈ r.spots) : ∃ round o, Corner r [] x round o := by
  induction r using Region.induction with
  | bare => simp at met
  | add r b ih =>
    rcases List.mem_append.1 met with onIt | elsewhere
    · obtain ⟨P, Q, rfl⟩ := List.append_of_mem onIt
      exact ⟨_, _, .here ..⟩
    · obtain ⟨_, _, corner⟩ := ih elsewhere
      exact ⟨_, _, .there b corner⟩

theorem exists_share (r : Region) : Share r r ⟨0, []⟩ := by
  induction r using Region.induction with
  | bare k => exact .untouched k 0
  | add _ b ih => exact .left b ih

theorem exists_line {y : Spot} (xMet : x ∈ r.spots) (yMet : y ∈ r.spots) (z : Spot) :
    ∃ new, Line r ⟨x, y, z, []⟩ new := by
  obtain ⟨round, o, atX⟩ := exists_corner xMet
  rcases (atX.mem_spots y).1 (.inr yMet) with sameBoundary | otherBoundary
  · obtain ⟨P, Q, rfl⟩ := List.append_of_mem sameBoundary
    exact ⟨_, .split atX (exists_share o)⟩
  · obtain ⟨_, _, atY⟩ := exists_corner otherBoundary
    exact ⟨_, .join atX atY⟩

end Sprouts
