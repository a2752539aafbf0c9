//! Proof numbers.

use crate::position::estimate::exp2;

/// The estimated work that is left to prove that the player to move loses, and wins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Numbers {
    pub lose: f32,
    pub win: f32,
}

impl Numbers {
    pub const LOST: Numbers = Numbers { lose: 0.0, win: f32::INFINITY };
    pub const WON: Numbers = Numbers { lose: f32::INFINITY, win: 0.0 };
    pub const UNLIMITED: Numbers = Numbers { lose: f32::INFINITY, win: f32::INFINITY };

    /// The numbers of a node from those of its options. They are held well inside the range of
    /// `f32`, so that no factor turns an estimate into the 0 or the infinity of a proof.
    #[inline]
    pub fn bounded(lose: f32, win: f32) -> Numbers {
        match (lose, win) {
            (_, 0.0) => Numbers::WON,
            (0.0, _) => Numbers::LOST,
            _ => Numbers { lose: lose.clamp(1e-6, 1e19), win: win.clamp(1e-6, 1e19) },
        }
    }

    #[inline]
    pub fn times(self, factors: Numbers) -> Numbers {
        Numbers { lose: self.lose * factors.lose, win: self.win * factors.win }
    }

    /// From the base-2 logarithms of the two, in 128ths.
    #[inline]
    pub fn from_logs([lose, win]: [i32; 2]) -> Numbers {
        Numbers { lose: exp2(lose), win: exp2(win) }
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

    /// Packs both, and the logarithm of the work that they took, into a word that is not 0.
    #[inline]
    pub fn pack(self, work: u64) -> u64 {
        let effort = u64::from(work.max(1).ilog2().min(62) + 1);
        u64::from(self.lose.to_bits() >> 2) << 35 | u64::from(self.win.to_bits() >> 2) << 6 | effort
    }

    /// The work in a packed word, rounded down to a power of two; 0 for no word.
    #[inline]
    pub fn work(word: u64) -> u64 {
        1 << (word & 63) >> 1
    }

    #[inline]
    pub fn unpack(word: u64) -> Numbers {
        let float = |bits: u64| f32::from_bits((bits as u32 & ((1 << 29) - 1)) << 2);
        Numbers { lose: float(word >> 35), win: float(word >> 6) }
    }
}
