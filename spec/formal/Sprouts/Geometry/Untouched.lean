import Sprouts.Geometry.Alike

/-!
# An untouched spot may be counted instead of named

A line that ends at the named spot is answered by one that ends at a counted spot, and gives it the
same name. Any other line leaves the spot named on one side and counted on the other.
-/
namespace Sprouts

/-- The region with one more spot in its count. -/
def Region.addUntouched (region : Region) : Region := ⟨region.untouched + 1, region.boundaries⟩

variable {r o L R : Region} {u x : Spot} {named round : List Spot} {ends : Ends} {lives : Lives}
variable {new new' C : List Region}

@[simp] theorem Region.addUntouched_spots : r.addUntouched.spots = r.spots := rfl

theorem corner_counted (r : Region) (x : Spot) : Corner r.addUntouched [x] x [x] r := by
  induction r using Region.induction with
  | bare k => exact .untouched k x
  | add _ b ih => exact .there b ih

theorem Corner.addUntouched (corner : Corner r named x round o) :
    Corner r.addUntouched named x round o.addUntouched := by
  induction corner with
  | untouched k x => exact .untouched (k + 1) x
  | here o P x Q => exact .here o.addUntouched P x Q
  | there b _ ih => exact .there b ih

theorem Corner.of_addUntouched (corner : Corner r.addUntouched named x round o) :
    (named = [x] ∧ round = [x] ∧ o = r) ∨
    (named = [] ∧ ∃ o', Corner r [] x round o' ∧ o = o'.addUntouched) := by
  induction r using Region.induction generalizing o with
  | bare k => grind [corner_bare.1 corner]
  | add r b ih =>
    rcases (corner_add (r := r.addUntouched)).1 corner with
      ⟨P, Q, rfl, rfl, rfl, rfl⟩ | ⟨_, inner, rfl⟩
    · exact .inr ⟨rfl, r, .here .., rfl⟩
    rcases ih inner with ⟨rfl, rfl, rfl⟩ | ⟨rfl, o', old, rfl⟩
    · exact .inl ⟨rfl, rfl, rfl⟩
    · exact .inr ⟨rfl, o'.add b, .there b old, rfl⟩

theorem Corner.of_alone (corner : Corner (r.add [u]) named x round o) :
    (named = [] ∧ u = x ∧ round = [x] ∧ o = r) ∨ ∃ o', Corner r named x round o' ∧
      o = o'.add [u] := by
  refine (corner_add.1 corner).imp_left fun ⟨P, Q, cut, rest⟩ => ?_
  cases P <;> simp_all [walk]

theorem corner_alone (r : Region) (u : Spot) : Corner (r.add [u]) [] u [u] r := .here r [] u []

theorem Share.addUntouched (share : Share r L R) : Share r.addUntouched L.addUntouched R := by
  induction share with
  | untouched i j => exact share_bare.2 ⟨i + 1, j, Nat.add_right_comm i j 1, rfl, rfl⟩
  | left b _ ih => exact .left b ih
  | right b _ ih => exact .right b ih

theorem Share.of_addUntouched (share : Share r.addUntouched L R) :
    (∃ L', Share r L' R ∧ L = L'.addUntouched) ∨ ∃ R', Share r L R' ∧ R = R'.addUntouched := by
  induction r using Region.induction generalizing L R with
  | bare k =>
    obtain ⟨_ | i, j, sum, rfl, rfl⟩ := share_bare.1 share
    · exact .inr ⟨⟨k, []⟩, share_bare.2 ⟨0, k, by omega, rfl, rfl⟩, by grind [Region.addUntouched]⟩
    · exact .inl ⟨⟨i, []⟩, share_bare.2 ⟨i, j, by grind, rfl, rfl⟩, rfl⟩
  | add r b ih =>
    rcases (share_add (r := r.addUntouched)).1 share with ⟨_, inner, rfl⟩ | ⟨_, inner, rfl⟩ <;>
      rcases ih inner with ⟨_, old, rfl⟩ | ⟨_, old, rfl⟩
    · exact .inl ⟨_, .left b old, rfl⟩
    · exact .inr ⟨_, .left b old, rfl⟩
    · exact .inl ⟨_, .right b old, rfl⟩
    · exact .inr ⟨_, .right b old, rfl⟩

/-- Apart from their order, the regions `new'` count the spot `u` that the regions `new` name. -/
def Counts (u : Spot) (new new' : List Region) : Prop :=
  ∃ (r : Region) (rest : List Region),
    Alike [] new (r.add [u] :: rest) ∧ new'.Perm (r.addUntouched :: rest)

theorem Counts.first (r : Region) (b : Boundary) (rest : List Region) :
    Counts u ((r.add [u]).add b :: rest) (r.addUntouched.add b :: rest) :=
  ⟨r.add b, rest, (Alike.region (.swap ..)).append (.refl rest), .refl _⟩

theorem Counts.second (first r : Region) (b : Boundary) :
    Counts u [first, (r.add [u]).add b] [first, r.addUntouched.add b] :=
  let ⟨r, rest, alike, perm⟩ := Counts.first (u := u) r b [first]
  ⟨r, rest, (Alike.of_perm (.swap ..)).trans alike, (List.Perm.swap ..).trans perm⟩

/-- The answer to a line where the spot is named. -/
theorem Line.to_counted (line : Line (r.add [u]) ends new) :
    (∃ new', Line r.addUntouched ends new' ∧ Counts u new new') ∨
    ∃ named, named.Perm (u :: ends.named) ∧ Line r.addUntouched { ends with named } new := by
  cases line with
  | join atX atY =>
    rcases atX.of_alone with ⟨rfl, rfl, rfl, rfl⟩ | ⟨_, oldX, rfl⟩
    · exact .inr ⟨_, .refl _, .join (corner_counted _ u) atY⟩
    rcases atY.of_alone with ⟨rfl, rfl, rfl, rfl⟩ | ⟨_, oldY, rfl⟩
    · exact .inr ⟨_, List.perm_middle, .join oldX.addUntouched (corner_counted _ u)⟩
    · exact .inl ⟨_, .join oldX.addUntouched oldY.addUntouched, .first ..⟩
  | split atX share =>
    rcases atX.of_alone with ⟨rfl, rfl, round, rfl⟩ | ⟨_, oldX, rfl⟩
    · exact .inr ⟨_, .refl _, .split (by simpa only [round] using corner_counted _ u) share⟩
    rcases share_add.1 share with ⟨_, old, rfl⟩ | ⟨_, old, rfl⟩
    · exact .inl ⟨_, .split oldX.addUntouched old.addUntouched, .first ..⟩
    · exact .inl ⟨_, .split oldX.addUntouched old.flip.addUntouched.flip, .second ..⟩

/-- The answer to a line where the spot is counted. -/
theorem Line.to_named (line : Line r.addUntouched ends new') (u : Spot) :
    (∃ new, Line (r.add [u]) ends new ∧ Counts u new new') ∨
    ∃ v named, ends.named = v :: named ∧ Line (r.add [v]) { ends with named } new' := by
  cases line with
  | join atX atY =>
    rcases atX.of_addUntouched with ⟨rfl, rfl, rfl⟩ | ⟨rfl, _, oldX, rfl⟩
    · exact .inr ⟨_, _, rfl, .join (corner_alone ..) atY⟩
    rcases atY.of_addUntouched with ⟨rfl, rfl, rfl⟩ | ⟨rfl, _, oldY, rfl⟩
    · exact .inr ⟨_, _, rfl, .join (.there _ oldX) (corner_alone ..)⟩
    · exact .inl ⟨_, .join (.there _ oldX) (.there _ oldY), .first ..⟩
  | split atX share =>
    rcases atX.of_addUntouched with ⟨rfl, round, rfl⟩ | ⟨rfl, _, oldX, rfl⟩
    · exact .inr ⟨_, _, rfl, .split (by simpa only [round] using corner_alone ..) share⟩
    rcases share.of_addUntouched with ⟨_, old, rfl⟩ | ⟨_, old, rfl⟩
    · exact .inl ⟨_, .split (.there _ oldX) (.left _ old), .first ..⟩
    · exact .inl ⟨_, .split (.there _ oldX) (.right _ old), .second ..⟩

/-- `G` and `H` are the trees of one position, with an untouched spot named and counted. -/
def NamedAndCounted (G H : Game) : Prop :=
  ∃ (lives : Lives) (r : Region) (C : List Region) (u : Spot), u ∉ spots (r :: C) ∧ lives u = 3 ∧
    tree lives (r.add [u] :: C) = G ∧ tree lives (r.addUntouched :: C) = H

/-- After a line that does not end at the spot, it is still untouched. -/
theorem NamedAndCounted.after {B : List Region} (counts : Counts u new new')
    (step : Step ends B (new' ++ C)) (avoids : ends.Avoids [u]) (unmet : u ∉ spots B)
    (three : lives u = 3) :
    NamedAndCounted (tree (ends.after lives) (new ++ C)) (tree (ends.after lives) (new' ++ C)) := by
  obtain ⟨r, rest, alike, perm⟩ := counts
  have effect := step.effect
  have notNew : u ∉ ends.new := fun new => avoids.2 u new (by simp)
  refine ⟨ends.after lives, r, rest ++ C, u, ?_, ?_, ?_, ?_⟩
  · have same : u ∈ spots (new' ++ C) ↔ u ∈ spots (r :: (rest ++ C)) :=
      ((perm.append_right C).flatMap_right Region.spots).mem_iff
    grind [effect.mem_spots u]
  · grind [effect.x_met, effect.y_met, Ends.new, Ends.after, Ends.before, Lives.spend]
  · exact (alike.append (.refl C)).tree_eq.symm
  · exact (tree_perm (perm.append_right C)).symm

theorem Counts.head (r : Region) : Counts u [r.add [u]] [r.addUntouched] :=
  ⟨r, [], .refl _, .refl _⟩

theorem NamedAndCounted.forth {G H : Game} (related : NamedAndCounted G H) :
    ∀ G' ∈ G, ∃ H' ∈ H, G' = H' ∨ NamedAndCounted G' H' := by
  obtain ⟨lives, r, C, u, unmet, three, rfl, rfl⟩ := related
  intro _ option
  obtain ⟨ends, _, ⟨step, avoids, legal⟩, rfl⟩ := mem_tree.1 option
  obtain ⟨notU, fresh⟩ :=
    (Ends.avoids_append (S := [u]) (T := spots (r.addUntouched :: C))).1 avoids
  have stays {new new' C'} (counts : Counts u new new')
      (step : Step ends (r.addUntouched :: C) (new' ++ C')) :
      ∃ H' ∈ tree lives (r.addUntouched :: C), tree (ends.after lives) (new ++ C') = H' ∨
        NamedAndCounted (tree (ends.after lives) (new ++ C')) H' :=
    ⟨_, Move.mem_tree ⟨step, fresh, legal⟩, .inr (.after counts step notU unmet three)⟩
  cases step with
  | there _ elsewhere => exact stays (.head r) (.there _ elsewhere)
  | here _ line =>
    rcases line.to_counted with ⟨_, answer, counts⟩ | ⟨named, perm, answer⟩
    · exact stays counts (.here C answer)
    have members (s : Spot) := perm.mem_iff (a := s)
    have before : Ends.before { ends with named } lives = ends.before lives := by
      grind [Ends.before]
    refine ⟨_, Move.mem_tree ⟨.here C answer, ?_, ?_⟩,
      .inl (by rw [Ends.after_congr before rfl rfl])⟩
    · replace unmet : u ∉ spots (r.addUntouched :: C) := unmet
      have differ := perm.nodup_iff
      simp only [Ends.Avoids, Ends.new] at notU fresh ⊢
      grind only [List.nodup_cons, List.mem_cons]
    · simpa only [Ends.Legal, before] using legal

/-- The name of an untouched spot plays no part. -/
theorem tree_rename_alone {v : Spot} (uUnmet : u ∉ spots (r :: C)) (vUnmet : v ∉ spots (r :: C)) :
    tree lives (r.add [u] :: C) = tree (lives.set v (lives u)) (r.add [v] :: C) := by
  let f (s : Spot) := if s = u then v else s
  have others : rename f (r :: C) = r :: C := (rename_congr (by grind)).trans rename_id
  have met : spots (r.add [u] :: C) = u :: spots (r :: C) := rfl
  refine Renamed.tree_eq ⟨f, ?_, ?_, ?_⟩
  · simp only [rename, List.map_cons, List.cons.injEq] at others
    simp [rename, others, f]
  · grind [OneToOne]
  · grind [Lives.set]

theorem NamedAndCounted.back {G H : Game} (related : NamedAndCounted G H) :
    ∀ H' ∈ H, ∃ G' ∈ G, G' = H' ∨ NamedAndCounted G' H' := by
  obtain ⟨lives, r, C, u, unmet, three, rfl, rfl⟩ := related
  intro _ option
  obtain ⟨ends, _, ⟨step, fresh, legal⟩, notU, rfl⟩ := exists_move_avoiding option [u]
  have avoids : ends.Avoids (spots (r.add [u] :: C)) :=
    (Ends.avoids_append (S := [u])).2 ⟨notU, fresh⟩
  cases step with
  | there _ elsewhere =>
    refine ⟨_, Move.mem_tree ⟨.there _ elsewhere, avoids, legal⟩, .inr ?_⟩
    exact .after (.head r) (.there _ elsewhere) notU unmet three
  | here _ line =>
    rcases line.to_named u with ⟨_, answer, counts⟩ | ⟨v, named, first, answer⟩
    · refine ⟨_, Move.mem_tree ⟨.here C answer, avoids, legal⟩, .inr ?_⟩
      exact .after counts (.here C line) notU unmet three
    rw [tree_rename_alone unmet (fresh.2 v (by simp [Ends.new, first])), three]
    have before : Ends.before { ends with named } (lives.set v 3) = ends.before lives := by
      grind [Ends.before, Lives.set]
    refine ⟨_, Move.mem_tree ⟨.here C answer, ?_, ?_⟩,
      .inl (by rw [Ends.after_congr before rfl rfl])⟩
    · change Ends.Avoids _ (v :: spots (r.addUntouched :: C))
      simp only [Ends.Avoids, Ends.new, first] at fresh ⊢
      grind only [List.nodup_cons, List.mem_cons]
    · simpa only [Ends.Legal, before] using legal

/-- A spot with 3 lives that is alone on its boundary, and met nowhere else, may be counted. -/
theorem tree_count (unmet : u ∉ spots (r :: C)) (three : lives u = 3) :
    tree lives (r.add [u] :: C) = tree lives (r.addUntouched :: C) :=
  Game.eq_of_answers NamedAndCounted (fun _ _ related => related.forth)
    (fun _ _ related => related.back)
    ⟨lives, r, C, u, unmet, three, rfl, rfl⟩

end Sprouts
