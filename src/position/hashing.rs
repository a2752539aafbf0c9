//! Keys, and the cheap maps that hold them. All of it is the same on every machine.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

/// A 64-bit hash that the solver takes for the thing itself. A collision could spoil a proof,
/// which the checker would then reject.
pub type Key = u64;

pub type KeyMap<V> = HashMap<Key, V, BuildHasherDefault<KeyHasher>>;
pub type KeySet = HashSet<Key, BuildHasherDefault<KeyHasher>>;

/// Scrambles all the bits of a value.
#[inline]
pub const fn mix(value: u64) -> u64 {
    let product = (value ^ 0x2d35_8dcc_aa6c_78a5) as u128 * 0x8bb8_4b93_962e_acc9;
    product as u64 ^ (product >> 64) as u64
}

/// A key for a place in a list. No two places get the same.
pub fn key_of_index(index: usize) -> Key {
    (index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// Keys are hashes already.
#[derive(Default)]
pub struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .iter()
            .fold(self.0, |hash, &byte| mix(hash ^ u64::from(byte)));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

/// Spots repeated keys among the options of one position, and forgets them all in one step.
/// It may overlook a repeat, which only costs time.
pub struct Repeats {
    slots: Box<[Key; 1024]>,
    salt: u64,
}

impl Default for Repeats {
    fn default() -> Repeats {
        Repeats {
            slots: Box::new([0; 1024]),
            salt: mix(1),
        }
    }
}

impl Repeats {
    pub fn clear(&mut self) {
        self.salt = self.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
    }

    /// Notes the key, and says whether it was noted before.
    #[inline]
    pub fn repeated(&mut self, key: Key) -> bool {
        let salted = key ^ self.salt;
        std::mem::replace(&mut self.slots[(key >> 54) as usize], salted) == salted
    }
}
