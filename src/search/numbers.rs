//! Proof numbers.

/// The estimated work that is left to prove that the player to move loses, and wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub lose: f32,
    pub win: f32,
    /// The factor on `lose` when the node is compared with its siblings: a loss that is unlikely
    /// may never be proved. It is not handed up to the parent, or it would compound with the depth.
    pub doubt: f32,
    /// The expansions within which the guide expects a loss to be proved.
    pub patience: f32,
}

/// This keeps a price finite.
const MOST_OVERDUE: f32 = 100.0;

/// A packed word has the high bits of three floats that are not negative: so many of each number,
/// and of the work.
const NUMBER_BITS: u32 = 24;
pub const WORK_BITS: u32 = 16;

#[inline]
fn high_bits(float: f32, bits: u32) -> u64 {
    (float.to_bits() >> (31 - bits)).into()
}

/// The float whose high bits are the low ones of this word.
#[inline]
fn float(word: u64, bits: u32) -> f32 {
    f32::from_bits((word as u32 & ((1 << bits) - 1)) << (31 - bits))
}

impl Numbers {
    pub const LOST: Numbers = Numbers::new(0.0, f32::INFINITY);
    pub const WON: Numbers = Numbers::new(f32::INFINITY, 0.0);
    pub const UNLIMITED: Numbers = Numbers::new(f32::INFINITY, f32::INFINITY);

    #[inline]
    pub const fn new(lose: f32, win: f32) -> Numbers {
        Numbers {
            lose,
            win,
            doubt: 1.0,
            patience: f32::INFINITY,
        }
    }

    /// The numbers of a node from those of its options. They are held well inside the range of
    /// `f32`, so that no factor turns an estimate into the 0 or the infinity of a proof.
    #[inline]
    pub fn bounded(lose: f32, win: f32) -> Numbers {
        match (lose, win) {
            (_, 0.0) => Numbers::WON,
            (0.0, _) => Numbers::LOST,
            _ => Numbers::new(lose.clamp(1e-6, 1e19), win.clamp(1e-6, 1e19)),
        }
    }

    /// The numbers of a node that has taken this much work. Costs have a heavy tail: the further a
    /// loss is overdue, the longer it is likely to take still.
    #[inline]
    pub fn after(self, work: u64) -> Numbers {
        let lose = self.lose * self.surcharge(work);
        Numbers { lose, ..self }
    }

    /// The limit on a node's own numbers that keeps them within this one [`after`](Self::after)
    /// so much work.
    #[inline]
    pub fn before(self, work: u64) -> Numbers {
        let lose = self.lose / self.surcharge(work);
        Numbers { lose, ..self }
    }

    #[inline]
    fn surcharge(self, work: u64) -> f32 {
        let overdue = 1.0 + (work as f32 / self.patience).min(MOST_OVERDUE);
        overdue * overdue * overdue
    }

    /// What the search goes by, when it picks the option to prove lost.
    #[inline]
    pub fn price(self) -> f32 {
        self.lose * self.doubt
    }

    #[inline]
    pub fn reach(self, limit: Numbers) -> bool {
        self.lose >= limit.lose || self.win >= limit.win
    }

    pub fn lost(self) -> bool {
        self.lose == 0.0
    }

    pub fn won(self) -> bool {
        self.win == 0.0
    }

    pub fn settled(self) -> bool {
        self.lost() || self.won()
    }

    /// Packs the two, and the work that they took, into a word that is not 0.
    #[inline]
    pub fn pack(self, work: u64) -> u64 {
        let [lose, win] = [self.lose, self.win].map(|number| high_bits(number, NUMBER_BITS));
        (lose << NUMBER_BITS | win) << WORK_BITS | high_bits(work.max(1) as f32, WORK_BITS)
    }

    /// The work in a packed word, rounded down; 0 for no word.
    #[inline]
    pub fn work(word: u64) -> u64 {
        float(word, WORK_BITS) as u64
    }

    #[inline]
    pub fn unpack(word: u64) -> Numbers {
        let numbers = word >> WORK_BITS;
        Numbers::new(
            float(numbers >> NUMBER_BITS, NUMBER_BITS),
            float(numbers, NUMBER_BITS),
        )
    }
}
