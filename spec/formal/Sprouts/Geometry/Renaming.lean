import Sprouts.Geometry.Tree

/-!
# G5: names play no part

Renaming the spots keeps the tree. So does the choice of new names in a move, which the other
proofs use to keep those names out of their way.
-/
namespace Sprouts

/-- The region with each spot `s` called `f s`. -/
def Region.rename (f : Spot → Spot) (region : Region) : Region :=
  ⟨region.untouched, region.boundaries.map (List.map f)⟩

def rename (f : Spot → Spot) (A : List Region) : List Region := A.map (Region.rename f)

def Ends.rename (f : Spot → Spot) (ends : Ends) : Ends :=
  ⟨f ends.x, f ends.y, f ends.z, ends.named.map f⟩

/-- No two of the spots `S` get the same name. -/
def OneToOne (f : Spot → Spot) (S : List Spot) : Prop := ∀ s ∈ S, ∀ t ∈ S, f s = f t → s = t

/-- `B` is `A` under other names, and the spots keep their lives. -/
def Renamed (ours : Lives) (A : List Region) (theirs : Lives) (B : List Region) : Prop :=
  ∃ f, B = rename f A ∧ OneToOne f (spots A) ∧ ∀ s ∈ spots A, theirs (f s) = ours s

variable {f g : Spot → Spot} {r o L R : Region} {A A' B new : List Region}
variable {ends : Ends} {x : Spot} {named round : List Spot} {lives ours theirs : Lives} {G : Game}

/-! ## A line is a line under any names -/

@[simp] theorem Region.rename_add {b : Boundary} :
    (r.add b).rename f = (r.rename f).add (b.map f) := rfl

theorem Corner.rename (f : Spot → Spot) (corner : Corner r named x round o) :
    Corner (r.rename f) (named.map f) (f x) (round.map f) (o.rename f) := by
  induction corner with
  | untouched k x => exact .untouched k (f x)
  | here o P x Q =>
    have walks : (walk P x Q).map f = walk (P.map f) (f x) (Q.map f) := by
      simp only [walk, List.map_eq_nil_iff]
      split <;> simp
    simpa [walks] using Corner.here (o.rename f) (P.map f) (f x) (Q.map f)
  | there _ _ ih => exact .there _ ih

theorem Share.rename (f : Spot → Spot) (share : Share r L R) :
    Share (r.rename f) (L.rename f) (R.rename f) := by
  induction share with
  | untouched i j => exact .untouched i j
  | left _ _ ih => exact .left _ ih
  | right _ _ ih => exact .right _ ih

theorem Line.rename (f : Spot → Spot) (line : Line r ends new) :
    Line (r.rename f) (ends.rename f) (rename f new) := by
  cases line with
  | join atX atY =>
    simpa [Sprouts.rename, Ends.rename] using Line.join (atX.rename f) (atY.rename f)
  | split atX share =>
    have atX := atX.rename f
    rw [List.map_append, List.map_cons] at atX
    simpa [Sprouts.rename, Ends.rename] using Line.split atX (share.rename f)

theorem Step.rename (f : Spot → Spot) (step : Step ends A A') :
    Step (ends.rename f) (rename f A) (rename f A') := by
  induction step with
  | here A line => simpa [Sprouts.rename] using Step.here (Sprouts.rename f A) (line.rename f)
  | there _ _ ih => exact .there _ ih

/-! ## Renamings -/

@[simp] theorem spots_rename : spots (rename f A) = (spots A).map f := by
  simp [spots, rename, Region.spots, Region.rename, List.flatMap_map, List.map_flatMap]

theorem rename_congr (agree : ∀ s ∈ spots A, f s = g s) : rename f A = rename g A := by
  simp only [mem_spots, Region.spots, List.mem_flatten] at agree
  simp [rename, Region.rename]
  grind

@[simp] theorem rename_id : rename id A = A := by
  simp [rename, show Region.rename id = id from funext fun _ => by simp [Region.rename]]

theorem rename_rename : rename g (rename f A) = rename (g ∘ f) A := by
  simp [rename, Region.rename]

theorem Renamed.of_agree (agree : ∀ s ∈ spots A, theirs s = ours s) : Renamed ours A theirs A :=
  ⟨id, rename_id.symm, fun _ _ _ _ same => same, agree⟩

theorem Renamed.symm (renamed : Renamed ours A theirs B) : Renamed theirs B ours A := by
  obtain ⟨f, rfl, oneToOne, keeps⟩ := renamed
  let back (t : Spot) := Classical.epsilon fun s => s ∈ spots A ∧ f s = t
  have undoes (s : Spot) (met : s ∈ spots A) : back (f s) = s :=
    have found := Classical.epsilon_spec (p := fun u => u ∈ spots A ∧ f u = f s) ⟨s, met, rfl⟩
    oneToOne _ found.1 s met found.2
  refine ⟨back, ?_, ?_, ?_⟩
  · rw [rename_rename, rename_congr (f := back ∘ f) (g := id) undoes, rename_id]
  · simp only [OneToOne, spots_rename, List.forall_mem_map]
    grind
  · simp only [spots_rename, List.forall_mem_map]
    grind

/-- A renaming of the `old` spots extends to `new` ones, which take unused names in order. -/
theorem OneToOne.extend {old : List Spot} (oneToOne : OneToOne f old) (new names : List Spot)
    (enough : new.length ≤ names.length) (newDiffer : new.Nodup) (namesDiffer : names.Nodup)
    (isNew : ∀ s ∈ new, s ∉ old) (unused : ∀ s ∈ old, f s ∉ names) :
    ∃ g, OneToOne g (new ++ old) ∧ (∀ s ∈ old, g s = f s) ∧ new.map g <+: names := by
  induction new generalizing names with
  | nil => exact ⟨f, oneToOne, by simp, by simp⟩
  | cons x new ih =>
    obtain _ | ⟨name, names⟩ := names
    · simp at enough
    obtain ⟨g, oneToOne, agree, taken⟩ :=
      ih names (by grind) newDiffer.of_cons namesDiffer.of_cons (by grind) (by grind)
    have inNames (s : Spot) (met : s ∈ new) : g s ∈ names := taken.mem (List.mem_map_of_mem met)
    have unchanged : new.map (fun s => if s = x then name else g s) = new.map g :=
      List.map_congr_left (by grind)
    refine ⟨fun s => if s = x then name else g s, ?_, by grind, by simpa [unchanged] using taken⟩
    clear ih taken unchanged
    grind (splits := 30) [OneToOne]

/-- A move has a counterpart in a renamed position, with its new names from any supply. -/
theorem Move.rename (move : Move ends ours A A') (renamed : Renamed ours A theirs B)
    {names : List Spot} (enough : 3 ≤ names.length) (differ : names.Nodup)
    (unused : ∀ s ∈ names, s ∉ spots B) :
    ∃ ends' B', Move ends' theirs B B' ∧ ends'.new <+: names ∧
      Renamed (ends.after ours) A' (ends'.after theirs) B' := by
  obtain ⟨f, rfl, oneToOne, keeps⟩ := renamed
  have effect := move.step.effect
  obtain ⟨g, oneToOne, agree, taken⟩ := oneToOne.extend ends.new names
    (by grind [Ends.new, effect.named_le]) move.fresh.1 differ move.fresh.2
    fun s met used => unused _ used (spots_rename ▸ List.mem_map_of_mem met)
  rw [← rename_congr agree] at unused ⊢
  replace oneToOne : OneToOne g (spots A') := by
    simpa only [OneToOne, effect.mem_spots, List.mem_append] using oneToOne
  have zMet : ends.z ∈ spots A' := by simp [effect.mem_spots, Ends.new]
  have xMet : ends.x ∈ spots A' := by grind [effect.mem_spots, effect.x_met, Ends.new]
  have yMet : ends.y ∈ spots A' := by grind [effect.mem_spots, effect.y_met, Ends.new]
  have same {s t} (sMet : s ∈ spots A') (tMet : t ∈ spots A') : g s = g t ↔ s = t :=
    ⟨oneToOne s sMet t tMet, congrArg g⟩
  have before {s} (met : s ∈ spots A') :
      (ends.rename g).before theirs (g s) = ends.before ours s := by
    have named : g s ∈ ends.named.map g ↔ s ∈ ends.named := by
      refine ⟨fun image => ?_, List.mem_map_of_mem⟩
      obtain ⟨t, isNamed, equal⟩ := List.mem_map.1 image
      rwa [← (same (by simp [effect.mem_spots, Ends.new, isNamed]) met).1 equal]
    have cases := (effect.mem_spots s).1 met
    simp only [Ends.before, Ends.rename, same met zMet, named]
    grind only [Ends.new, List.mem_cons]
  have xImage : (ends.rename g).x = g ends.x := rfl
  have yImage : (ends.rename g).y = g ends.y := rfl
  refine ⟨ends.rename g, _, ⟨move.step.rename g, ?_, ?_⟩, taken, g, rfl, oneToOne, fun s met => ?_⟩
  · exact ⟨differ.sublist taken.sublist, fun s new => unused s (taken.mem new)⟩
  · simpa only [Ends.Legal, Lives.spend, xImage, yImage, before xMet, before yMet,
      same yMet xMet] using move.legal
  · simp only [Ends.after, Lives.spend, xImage, yImage, before met, same met xMet, same met yMet]

/-- There are always three more names. -/
theorem exists_names (taken : List Spot) :
    ∃ z u v, [z, u, v].Nodup ∧ ∀ s ∈ [z, u, v], s ∉ taken := by
  have bound (s : Nat) (met : s ∈ taken) : s ≤ taken.sum := by
    obtain ⟨before, after, rfl⟩ := List.append_of_mem met
    grind
  exact ⟨taken.sum + 1, taken.sum + 2, taken.sum + 3, by simp, by grind⟩

/-- G5: renaming keeps the tree. -/
theorem Renamed.tree_eq (renamed : Renamed ours A theirs B) : tree ours A = tree theirs B := by
  refine Game.eq_of_symmetric_answers
    (fun G H => ∃ ours A theirs B, Renamed ours A theirs B ∧ tree ours A = G ∧ tree theirs B = H)
    ?_ ?_ ⟨ours, A, theirs, B, renamed, rfl, rfl⟩
  · rintro _ _ ⟨ours, A, theirs, B, renamed, rfl, rfl⟩
    exact ⟨theirs, B, ours, A, renamed.symm, rfl, rfl⟩
  · rintro _ _ ⟨ours, A, theirs, B, renamed, rfl, rfl⟩ G option
    obtain ⟨ends, A', move, rfl⟩ := mem_tree.1 option
    obtain ⟨z, u, v, differ, unused⟩ := exists_names (spots B)
    obtain ⟨_, _, answer, -, again⟩ := move.rename renamed (by simp) differ unused
    exact ⟨_, answer.mem_tree, _, _, _, _, again, rfl, rfl⟩

/-- The lives of a spot that is not met play no part. -/
theorem tree_congr (agree : ∀ s ∈ spots A, ours s = theirs s) : tree ours A = tree theirs A :=
  (Renamed.of_agree agree).tree_eq.symm

/-- Each option is reached by a move that takes its new names from a given supply. -/
theorem exists_move_named (option : G ∈ tree lives A) {z u v : Spot} (differ : [z, u, v].Nodup)
    (unused : ∀ s ∈ [z, u, v], s ∉ spots A) :
    ∃ ends A', Move ends lives A A' ∧ ends.new <+: [z, u, v] ∧ tree (ends.after lives) A' = G := by
  obtain ⟨_, _, move, rfl⟩ := mem_tree.1 option
  obtain ⟨ends, A', move, taken, renamed⟩ :=
    move.rename (.of_agree fun _ _ => rfl) (by simp) differ unused
  exact ⟨ends, A', move, taken, renamed.tree_eq.symm⟩

/-- Each option is reached by a move whose new names avoid any given ones. -/
theorem exists_move_avoiding (option : G ∈ tree lives A) (taken : List Spot) :
    ∃ ends A', Move ends lives A A' ∧ ends.Avoids taken ∧ tree (ends.after lives) A' = G := by
  obtain ⟨z, u, v, differ, unused⟩ := exists_names (taken ++ spots A)
  obtain ⟨ends, A', move, supplied, same⟩ := exists_move_named option differ (by grind)
  refine ⟨ends, A', move, ⟨move.fresh.1, fun s new met => ?_⟩, same⟩
  exact unused s (supplied.mem new) (List.mem_append_left _ met)

end Sprouts
