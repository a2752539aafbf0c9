//! Proof numbers.

use crate::guide::costs::{exp2, log2};

/// The estimated work that is left to prove that the player to move loses, and wins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbers {
    pub lose: f32,
    pub win: f32,
    /// The factor on `lose` when the node is compared with its siblings: a loss that is unlikely
    /// may never be proved. It is not handed up to the parent, or it would compound with the depth.
    pub doubt: f32,
}

/// The low bits of each float that a packed word leaves out.
const DROPPED_BITS: u32 = 6;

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

    /// What the search goes by, when it picks the option to prove lost.
    #[inline]
    pub fn price(self) -> f32 {
        self.lose * self.doubt
    }

    #[inline]
    pub fn reach(self, limit: Numbers) -> bool {
        self.lose >= limit.lose || self.win >= limit.win
    }

    /// From the base-2 logarithms of the two, in 128ths.
    #[inline]
    pub fn from_logs([lose, win]: [i32; 2]) -> Numbers {
        Numbers::new(exp2(lose), exp2(win))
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

    /// Packs them, and the logarithm of the work that they took, into a word that is not 0.
    #[inline]
    pub fn pack(self, work: u64) -> u64 {
        let effort = u64::from(work.max(1).ilog2().min(62) + 1);
        let [lose, win] =
            [self.lose, self.win].map(|number| u64::from(number.to_bits() >> DROPPED_BITS));
        lose << 39 | win << 14 | u64::from((16.0 * log2(self.doubt)) as u8) << 6 | effort
    }

    /// The work in a packed word, rounded down to a power of two; 0 for no word.
    #[inline]
    pub fn work(word: u64) -> u64 {
        1 << (word & 63) >> 1
    }

    #[inline]
    pub fn unpack(word: u64) -> Numbers {
        let float = |bits: u64| f32::from_bits((bits as u32 & ((1 << 25) - 1)) << DROPPED_BITS);
        Numbers {
            lose: float(word >> 39),
            win: float(word >> 14),
            doubt: exp2(8 * i32::from((word >> 6) as u8)),
        }
    }
}
