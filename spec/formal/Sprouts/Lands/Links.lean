import Sprouts.Geometry.Alike
import Sprouts.Geometry.Lands
import Sprouts.Lands.Land

/-! # G4d: sorting regions into lands -/
namespace Sprouts

variable {lives : Array Nat}

/-- Whether the spot is met in the region. -/
def Region.meets (region : Region) (x : Spot) : Bool :=
  region.boundaries.any (·.any (· == x))

/-- Whether a spot of the region is met in the group. -/
def Region.isLinkedTo (region : Region) (group : List Region) : Bool :=
  region.boundaries.any (·.any fun s => group.any (·.meets s))

theorem Region.apart_of_not_linked {region : Region} {group : List Region}
    (unlinked : region.isLinkedTo group = false) : Apart [region] group := by
  simp [Region.isLinkedTo, Region.meets] at unlinked
  simp [Apart, mem_spots, Region.spots]
  grind

/-- Sorts the `groups` into those that join the region in its `land`, and the `others`. -/
def link (region : Region) (land : List Region) (others : List (List Region)) :
    (groups : List (List Region)) → List (List Region)
  | [] => (region :: land) :: others
  | group :: groups =>
    if region.isLinkedTo group then link region (land ++ group) others groups
    else link region land (group :: others) groups

theorem apart_append {A B C : List Region} : Apart (A ++ B) C ↔ Apart A C ∧ Apart B C := by
  grind [Apart, spots_append]

theorem link_perm (region : Region) (land : List Region) (others groups : List (List Region)) :
    (link region land others groups).flatten.Perm
      (region :: land ++ others.flatten ++ groups.flatten) := by
  classical
  fun_induction link region land others groups <;> simp_all [List.perm_iff_count] <;> grind

theorem link_apart {region : Region} {land : List Region} {others groups : List (List Region)}
    (apart : (land :: others ++ groups).Pairwise Apart)
    (unlinked : ∀ other ∈ others, Apart [region] other) :
    (link region land others groups).Pairwise Apart := by
  fun_induction link region land others groups with
  | case1 land others =>
    simp only [List.append_nil, List.pairwise_cons] at apart ⊢
    exact ⟨fun other member => apart_append.2 ⟨unlinked other member, apart.1 other member⟩,
      apart.2⟩
  | case2 land others group groups _ ih =>
    have moved := apart.perm (List.perm_middle.cons land) Apart.symm
    refine ih ?_ unlinked
    simp only [List.cons_append, List.pairwise_cons, apart_append] at moved ⊢
    grind only [List.mem_cons]
  | case3 land others group groups notLinked ih =>
    refine ih (apart.perm (List.perm_middle.cons land) Apart.symm) ?_
    exact List.forall_mem_cons.2 ⟨Region.apart_of_not_linked (by simpa using notLinked), unlinked⟩

/-- G4d: the connected groups of regions. -/
def groups : List Region → List (List Region)
  | [] => []
  | region :: rest => link region [] [] (groups rest)

theorem groups_spec (regions : List Region) :
    (groups regions).flatten.Perm regions ∧ (groups regions).Pairwise Apart := by
  induction regions with
  | nil => simp [groups]
  | cons region rest ih =>
    refine ⟨(link_perm ..).trans (ih.1.cons region), link_apart ?_ (by simp)⟩
    simpa [Apart] using ih.2

/-- G4d: the lands of some regions. -/
def landsOf (lives : Array Nat) (regions : List Region) : List Land :=
  let colours := Hint.colours lives regions
  (groups regions).map fun group => ⟨lives, group, colours, Hint.hash colours group⟩

theorem sum_landsOf (regions : List Region) :
    sumOfLands (landsOf lives regions) = tree (livesOf lives) regions := by
  obtain ⟨perm, apart⟩ := groups_spec regions
  rw [← tree_perm perm, landsOf]
  generalize groups regions = list at apart
  induction apart with
  | nil => simp
  | @cons group rest first _ ih =>
    have apart : Apart group rest.flatten := by
      simp only [Apart, mem_spots, List.mem_flatten] at first ⊢
      grind
    rw [List.flatten_cons, apart.tree_eq, ← ih]
    rfl

end Sprouts
