//! The nodes of normal play: a land beside a nim heap, which is lost when the heap is the
//! land's nimber. Lands whose nimbers are known are folded into the heap.

use crate::checker::Nimber;
use crate::guide::costs::power;
use crate::guide::estimates::Tuning;
use crate::guide::features::Features;
use crate::position::game::{Game, MOST_PARTS, Move, Part};
use crate::position::hashing::{Key, Repeats, mix};
use crate::position::land::Land;
use crate::position::pairs::cancel_twin;
use crate::position::pulse::Pulse;
use crate::search::SolveError;
use crate::search::numbers::Numbers;
use crate::search::rule::{Choice, Choices, Next, Rule};
use crate::search::tables::Tables;
use crate::table::{Table, Value};

pub struct Couple {
    pub land: Land,
    pub part: Part,
    pub heap: u32,
}

/// An option: the lands whose nimbers are not known, largest first, and a heap for the rest.
#[derive(Clone, Copy)]
pub struct Folded {
    /// `None` for a move in the heap.
    step: Option<Move>,
    heap: u32,
    count: u8,
    unknown: [Part; MOST_PARTS],
}

pub struct NormalRule {
    pub game: Box<dyn Game>,
    pub pulse: Pulse,
    repeats: Repeats,
    tuning: Tuning,
    journal: Table,
}

#[inline]
fn couple_key(land: Key, heap: u32) -> Key {
    land.wrapping_add(u64::from(heap).wrapping_mul(mix(0)))
}

impl Folded {
    #[inline(always)]
    fn new(step: Option<Move>, parts: &[Part], heap: u32, tables: &Tables) -> Folded {
        let mut sum = Folded {
            step,
            heap,
            count: 0,
            unknown: Default::default(),
        };
        for part in parts {
            match tables.row(part.key) {
                Some(nimber) => sum.heap ^= nimber,
                None => sum.add(*part),
            }
        }
        sum
    }

    #[inline]
    fn add(&mut self, part: Part) {
        let count = usize::from(self.count);
        if cancel_twin(&mut self.unknown[..count], |other| other.key == part.key) {
            self.count -= 1;
            return;
        }
        let mut at = count;
        while at > 0 && self.unknown[at - 1].cost[0] < part.cost[0] {
            self.unknown[at] = self.unknown[at - 1];
            at -= 1;
        }
        self.unknown[at] = part;
        self.count += 1;
    }

    fn unknown(&self) -> &[Part] {
        &self.unknown[..self.count.into()]
    }

    /// Starts to load the entries that its numbers come from.
    #[inline]
    fn prefetch(&self, tables: &Tables) {
        let couple = if self.count == 1 {
            self.key()
        } else {
            self.unknown[1].key
        };
        tables.open.prefetch(couple);
    }

    /// With one unknown land, this is the key of its couple.
    #[inline]
    fn key(&self) -> Key {
        couple_key(
            self.unknown()
                .iter()
                .fold(0, |sum, part| part.key.wrapping_add(sum)),
            self.heap,
        )
    }
}

impl NormalRule {
    pub fn new(game: Box<dyn Game>, tuning: &Tuning, pulse: Pulse) -> NormalRule {
        NormalRule {
            game,
            pulse,
            repeats: Repeats::default(),
            tuning: *tuning,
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

    #[inline]
    fn couple_numbers(&self, part: &Part, heap: u32, tables: &Tables) -> Numbers {
        tables
            .numbers(couple_key(part.key, heap))
            .unwrap_or_else(|| self.estimate(part, heap))
    }

    #[inline]
    fn estimate(&self, part: &Part, heap: u32) -> Numbers {
        let beside = self.tuning.costs.of_heap(heap);
        Numbers::from_logs([0, 1].map(|i| i32::from(part.cost[i]) + beside[i]))
    }

    /// The factor on the cost of a land whose nimber is at least `guess`. High nimbers are dear to
    /// prove.
    fn detour(&self, guess: u32) -> f32 {
        let steering = &self.tuning.steering;
        power(steering.detour + steering.detour_high_heap * guess.saturating_sub(1) as f32)
    }

    /// The least heap that may still be the nimber of a land, and the numbers of that couple.
    fn next_guess(&self, part: &Part, tables: &Tables) -> (u32, Numbers) {
        let mut guesses = (0..).map(|heap| (heap, self.couple_numbers(part, heap, tables)));
        guesses
            .find(|(_, numbers)| !numbers.won())
            .expect("the heaps never run out")
    }

    /// The cost of a land's nimber if the next guess is right, and if it is wrong.
    fn nimber_costs(&self, part: &Part, guess: Numbers) -> [f32; 2] {
        [guess.lose, guess.win + self.estimate(part, 1).lose]
    }

    #[inline]
    fn numbers(&self, sum: &Folded, tables: &Tables) -> Numbers {
        match sum.unknown() {
            [] if sum.heap == 0 => Numbers::LOST,
            [] => Numbers::WON,
            [only] => self.couple_numbers(only, sum.heap, tables),
            // Whoever wins, the smaller lands need their nimbers first.
            [largest, smaller @ ..] => {
                let cost = |part: &Part| {
                    let (heap, numbers) = self.next_guess(part, tables);
                    let [right, wrong] = self.nimber_costs(part, numbers);
                    self.detour(heap) * right.min(wrong)
                };
                let (first, then) = (
                    smaller.iter().map(cost).sum::<f32>(),
                    self.estimate(largest, 1),
                );
                Numbers::new(first + then.lose, first + then.win)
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
        self.repeats.clear();
        let (first, mut reached) = (choices.list.len(), 0_u64);
        let mut offer = |edge: Folded| {
            let key = edge.key();
            if !self.repeats.repeated(key) {
                edge.prefetch(tables);
                choices.push(Choice {
                    numbers: Numbers::UNLIMITED,
                    key,
                    edge,
                });
            }
        };
        let won = self
            .game
            .any_option_while(&mut self.pulse, &node.land, &mut |step, parts| {
                match Folded::new(Some(step), parts, node.heap, tables) {
                    Folded {
                        count: 0, heap: 0, ..
                    } => return true,
                    Folded { count: 0, heap, .. } => {
                        reached |= 1_u64.unbounded_shl(heap ^ node.heap)
                    }
                    sum => offer(sum),
                }
                false
            })?;
        if won {
            return Ok(true);
        }
        // A smaller heap is a win already if an option has that nimber.
        for heap in (0..node.heap).filter(|&heap| reached.unbounded_shr(heap) & 1 == 0) {
            offer(Folded::new(None, &[node.part], heap, tables));
        }
        for choice in &mut choices.list[first..] {
            choice.numbers = self.numbers(&choice.edge, tables);
        }
        Ok(false)
    }

    #[inline]
    fn refresh(&self, choice: &mut Choice<Folded>, tables: &Tables) {
        let sum = &mut choice.edge;
        if sum
            .unknown()
            .iter()
            .any(|part| tables.row(part.key).is_some())
        {
            *sum = Folded::new(sum.step, sum.unknown(), sum.heap, tables);
            choice.key = sum.key();
        }
        choice.numbers = self.numbers(sum, tables);
    }

    fn follow(
        &mut self,
        node: &Couple,
        sum: &Folded,
        tables: &Tables,
    ) -> Result<Next<Couple>, SolveError> {
        let part = sum.unknown[usize::from(sum.count) - 1];
        let land = match sum.step {
            Some(step) => self.game.play(&node.land, step, part.key),
            None => node.land.clone(),
        };
        Ok(if sum.count == 1 {
            Next::Option(Couple {
                land,
                part,
                heap: sum.heap,
            })
        } else {
            let (heap, numbers) = self.next_guess(&part, tables);
            let [right, wrong] = self.nimber_costs(&part, numbers);
            Next::Detour {
                node: Couple { land, part, heap },
                numbers,
                for_loss: right <= wrong,
                factor: self.detour(heap),
            }
        })
    }

    fn features(&mut self, node: &Couple, out: &mut Features) {
        out.add_land(&mut *self.game, &node.land);
        out.add_heap(node.heap, node.land.lives);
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

    fn forget_recorded(&mut self) {
        self.journal = Table::default();
    }

    fn bytes(&self) -> usize {
        self.journal.bytes()
    }
}
