//! The nodes of normal play: a land beside a nim heap, which is lost when the heap is the
//! land's nimber. Lands whose nimbers are known are folded into the heap.

use super::cousins;
use super::folded::{Folded, Unknown, couple_key};
use crate::checker::Nimber;
use crate::guide::costs::power;
use crate::guide::features::Features;
use crate::guide::opinion::VALUES;
use crate::guide::steering::Cousin;
use crate::position::game::{Game, Part};
use crate::position::hashing::{Key, Repeats};
use crate::position::land::Land;
use crate::position::pulse::Pulse;
use crate::search::SolveError;
use crate::search::judge::Judge;
use crate::search::numbers::Numbers;
use crate::search::rule::{Choice, Choices, Next, Rule};
use crate::search::tables::Tables;
use crate::table::{Table, Value};

#[derive(Clone)]
pub struct Couple {
    pub land: Land,
    pub part: Part,
    pub heap: u32,
}

pub struct NormalRule {
    pub game: Box<dyn Game>,
    pub pulse: Pulse,
    judge: Judge,
    repeats: Repeats,
    journal: Table,
}

/// The likeliest nimber of a land that is not yet ruled out.
struct Guess {
    heap: u32,
    /// Those of the land beside that heap.
    numbers: Numbers,
    /// The cost of the land's nimber if the guess is right, and if it is wrong.
    right: f32,
    wrong: f32,
}

impl NormalRule {
    pub fn new(game: Box<dyn Game>, judge: Judge, pulse: Pulse) -> NormalRule {
        NormalRule {
            game,
            pulse,
            judge,
            repeats: Repeats::default(),
            journal: Table::default(),
        }
    }

    pub fn couple(&mut self, land: Land, heap: u32) -> Couple {
        Couple {
            part: self.game.part(&land),
            land,
            heap,
        }
    }

    /// Whether an option is known to be lost. Most expansions end here, so it builds nothing.
    fn is_won_at_once(&mut self, node: &Couple, tables: &Tables) -> Result<bool, SolveError> {
        let mut is_lost = |_, parts: &[Part]| {
            let mut parts = parts.iter();
            parts.try_fold(node.heap, |xor, part| Some(xor ^ tables.row(part.key)?)) == Some(0)
        };
        let NormalRule { game, pulse, .. } = self;
        Ok(game.any_option_while(pulse, &node.land, &mut is_lost)?)
    }

    /// Adds a choice for each option that is not known to be won, without its numbers. Says `true`
    /// if one is lost after all.
    fn list_options(
        &mut self,
        node: &Couple,
        tables: &Tables,
        choices: &mut Choices<Folded>,
    ) -> Result<bool, SolveError> {
        let NormalRule {
            game,
            pulse,
            judge,
            repeats,
            ..
        } = self;
        repeats.clear();
        let mut offer = |edge: Folded| {
            let key = edge.key();
            if !repeats.repeated(key) {
                tables.open.prefetch(key);
                judge.prefetch(edge.unknown()[0].part.key);
                let numbers = Numbers::UNLIMITED;
                choices.push(Choice { numbers, key, edge });
            }
        };
        let (mut reached, mut moves) = (0_u64, node.heap as usize);
        let won = game.any_option_while(pulse, &node.land, &mut |step, parts| {
            moves += 1;
            let sum = Folded::new(Some(step), parts, node.heap, tables);
            if !sum.unknown().is_empty() {
                offer(sum);
                return false;
            }
            reached |= 1_u64.unbounded_shl(sum.heap ^ node.heap);
            sum.heap == 0
        })?;
        if won {
            return Ok(true);
        }
        // A smaller heap is a win already if an option has that nimber.
        for heap in (0..node.heap).filter(|&heap| reached.unbounded_shr(heap) & 1 == 0) {
            let sum = Folded::new(None, &[node.part], heap, tables);
            if !sum.unknown().is_empty() {
                offer(sum);
            } else if sum.heap == 0 {
                return Ok(true);
            }
        }
        choices.moves = moves;
        Ok(false)
    }

    /// A land of an option of `parent`.
    fn build(&mut self, parent: &Land, sum: &Folded, part: &Part) -> Land {
        match sum.step {
            Some(step) => self.game.play(parent, step, part),
            None => parent.clone(),
        }
    }

    /// Gives each land of an option the guide's opinion.
    #[inline]
    fn judge_lands(&mut self, parent: &Land, sum: &mut Folded, tables: &Tables) {
        for at in 0..sum.unknown().len() {
            let part = sum.unknown()[at].part;
            let opinion = self.judge.recall(part.key).unwrap_or_else(|| {
                let land = self.build(parent, sum, &part);
                self.judge.ask(part.key, |out| out.add_land_in_small(&land))
            });
            let (opinion, cousin) = cousins::consult(&part, opinion, tables);
            sum.unknown_mut()[at] = Unknown {
                part,
                opinion,
                cousin,
            };
        }
    }

    #[inline]
    fn estimate(&self, land: &Unknown, heap: u32) -> Numbers {
        let formula = land.part.cost.map(i32::from);
        let cousin = match land.cousin {
            None => Cousin::Unknown,
            Some(nimber) if u32::from(nimber) == heap => Cousin::Lost,
            Some(_) => Cousin::Won,
        };
        self.judge.numbers(formula, land.opinion, heap, cousin)
    }

    #[inline]
    fn couple_numbers(&self, land: &Unknown, heap: u32, tables: &Tables) -> Numbers {
        let estimate = self.estimate(land, heap);
        tables.numbers_or(couple_key(land.part.key, heap), estimate)
    }

    /// The factor on the cost of a land whose nimber is guessed. High nimbers are dear to prove.
    fn detour(&self, guess: u32) -> f32 {
        let steering = &self.judge.tuning.steering;
        power(steering.detour + steering.detour_high_heap * guess.saturating_sub(1) as f32)
    }

    fn guess(&self, land: &Unknown, tables: &Tables) -> Guess {
        let ranked = land.opinion.ranked_values().into_iter();
        let mut heaps = ranked.chain(VALUES as u32 - 1..);
        let mut next = || heaps.next().expect("the heaps never run out");
        loop {
            let heap = next();
            let numbers = self.couple_numbers(land, heap, tables);
            if !numbers.won() {
                return Guess {
                    heap,
                    numbers,
                    right: numbers.lose,
                    wrong: numbers.win + self.estimate(land, next()).lose,
                };
            }
        }
    }

    #[inline]
    fn numbers(&self, sum: &Folded, tables: &Tables) -> Numbers {
        match sum.unknown() {
            [] if sum.heap == 0 => Numbers::LOST,
            [] => Numbers::WON,
            [only] => self.couple_numbers(only, sum.heap, tables),
            // Whoever wins, the smaller lands need their nimbers first.
            [largest, smaller @ ..] => {
                let (mut first, mut heap) = (0.0, sum.heap);
                let mut price = 0.0;
                for land in smaller {
                    let guess = self.guess(land, tables);
                    let cost = self.detour(guess.heap) * guess.right.min(guess.wrong);
                    first += cost;
                    price += cost * guess.numbers.doubt;
                    heap ^= guess.heap;
                }
                let then = self.estimate(largest, heap);
                let lose = first + then.lose;
                // A sure small land does not make the largest any likelier to be lost.
                let doubt = ((price + then.price()) / lose).max(then.doubt);
                Numbers {
                    lose,
                    win: first + then.win,
                    doubt,
                    ..then
                }
            }
        }
    }
}

impl Rule for NormalRule {
    type Node = Couple;
    type Edge = Folded;

    fn key(node: &Couple) -> Key {
        couple_key(node.part.key, node.heap)
    }

    fn row(node: &Couple) -> (Key, u32) {
        (node.part.key, node.heap)
    }

    fn expand(
        &mut self,
        node: &Couple,
        tables: &Tables,
        choices: &mut Choices<Folded>,
    ) -> Result<bool, SolveError> {
        let first = choices.list.len();
        if self.is_won_at_once(node, tables)? || self.list_options(node, tables, choices)? {
            return Ok(true);
        }
        for choice in &mut choices.list[first..] {
            let is_couple = choice.edge.unknown().len() == 1;
            if is_couple && tables.numbers(choice.key).is_some_and(Numbers::won) {
                choice.numbers = Numbers::WON;
                continue;
            }
            self.pulse.spend(node.land.cells.len())?;
            self.judge_lands(&node.land, &mut choice.edge, tables);
            choice.numbers = self.numbers(&choice.edge, tables);
        }
        Ok(false)
    }

    #[inline]
    fn refresh(&self, choice: &mut Choice<Folded>, tables: &Tables) {
        let sum = &mut choice.edge;
        let has_changed = sum.fold_known(tables);
        choice.numbers = if has_changed || sum.unknown().len() != 1 {
            choice.key = sum.key();
            self.numbers(sum, tables)
        } else {
            tables.numbers_or(choice.key, choice.numbers)
        };
    }

    fn follow(
        &mut self,
        node: &Couple,
        sum: &Folded,
        tables: &Tables,
    ) -> Result<Next<Couple>, SolveError> {
        let smallest = sum.unknown().last().expect("an open choice has a land");
        let part = smallest.part;
        let land = self.build(&node.land, sum, &part);
        if sum.unknown().len() == 1 {
            let heap = sum.heap;
            return Ok(Next::Option(Couple { land, part, heap }));
        }
        let guess = self.guess(smallest, tables);
        let heap = guess.heap;
        Ok(Next::Detour {
            node: Couple { land, part, heap },
            numbers: guess.numbers,
            for_loss: guess.right <= guess.wrong,
            factor: self.detour(heap),
        })
    }

    fn looks_lost(&mut self, node: &Couple) -> bool {
        self.judge.expects(node.part.key, node.heap, |out| {
            out.add_land_in_small(&node.land)
        })
    }

    fn features(&mut self, node: &Couple, out: &mut Features) {
        out.add_land_in_small(&node.land);
    }

    fn formula(&self, node: &Couple) -> [i32; 2] {
        node.part.cost.map(i32::from)
    }

    fn record(&mut self, node: &Couple) {
        self.journal
            .push_nimber(&node.land.to_string(), Nimber(node.heap));
    }

    fn recorded(&self) -> Table {
        self.journal.clone()
    }

    fn read(
        &mut self,
        table: &Table,
        visit: &mut dyn FnMut(&mut Self, Couple),
    ) -> Result<(), SolveError> {
        for row in table.rows() {
            self.pulse.spend(row.position.len())?;
            let lands = self.game.read(row.position).unwrap_or_default();
            let (Ok([land]), Value::Nimber(Nimber(nimber @ ..=255))) =
                (<[Land; 1]>::try_from(lands), row.value)
            else {
                return Err(SolveError::bad_row(row.position));
            };
            let couple = self.couple(land, nimber);
            visit(self, couple);
        }
        Ok(())
    }

    fn pack(&self, nodes: &[Couple]) -> (Vec<Vec<Land>>, Table) {
        let mut heaps = Table::default();
        for node in nodes {
            heaps.push_nimber("", Nimber(node.heap));
        }
        let lands = nodes.iter().map(|node| vec![node.land.clone()]);
        (lands.collect(), heaps)
    }

    fn unpack(&mut self, lands: &[Vec<Land>], heaps: &Table) -> Result<Vec<Couple>, SolveError> {
        let mut couples = Vec::new();
        for (lands, row) in lands.iter().zip(heaps.rows()) {
            let ([land], Value::Nimber(Nimber(heap))) = (&lands[..], row.value) else {
                return Err(SolveError::Inconsistent);
            };
            couples.push(self.couple(land.clone(), heap));
        }
        Ok(couples)
    }

    fn take_journal(&mut self) -> Table {
        std::mem::take(&mut self.journal)
    }

    fn add_journal(&mut self, rows: &Table) -> Result<(), SolveError> {
        self.journal.append(rows);
        Ok(())
    }

    fn bytes(&self) -> usize {
        self.journal.bytes() + self.judge.bytes()
    }
}
