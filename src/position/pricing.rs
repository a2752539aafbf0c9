//! What is counted in a land, and the hook by which a caller puts a cost on it.
//!
//! The weights are the caller's. The hook is here because a generator keeps the cost of each shape
//! in its recipes, and so never builds a land only to price it.

/// A base-2 logarithm, in 128ths.
pub type Log = i16;

/// What is counted in a shape, without its untouched spots.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    pub ones: u16,
    pub twos: u16,
    pub letters: u16,
    /// The letters that lie in two regions.
    pub shared: u16,
    pub regions: u16,
    pub boundaries: u16,
    pub crowded: u16,
    pub moves: f32,
}

impl Traits {
    pub fn lives(&self) -> u16 {
        2 * self.ones + self.twos + self.letters
    }

    /// Counts a region, and returns the moves that each untouched spot in it adds.
    pub fn add_region(
        &mut self,
        (boundaries, genus): (usize, u8),
        corners: usize,
        pairs_within: usize,
        splits: usize,
        crowded: bool,
    ) -> f32 {
        self.regions += 1;
        self.boundaries += boundaries as u16;
        self.crowded += u16::from(crowded);
        let half_the_sets = ((u32::from(genus) + 1) << boundaries.min(24)) as f32 / 2.0;
        let joins = corners * corners.saturating_sub(1) / 2 - pairs_within;
        let to_untouched = if crowded { corners + 1 } else { 0 };
        self.moves += (joins + to_untouched) as f32 + splits as f32 * half_the_sets;
        (splits + 1) as f32 * half_the_sets
    }
}

/// The untouched spots of a land.
#[derive(Clone, Copy, Default)]
pub struct Untouched {
    pub all: u16,
    /// Those of the region that has the most.
    pub fullest: u16,
}

impl Untouched {
    /// From the count of each region.
    #[inline]
    pub fn of(counts: impl IntoIterator<Item = u16>) -> Untouched {
        let add = |so_far: Untouched, count| Untouched {
            all: so_far.all + count,
            fullest: so_far.fullest.max(count),
        };
        counts.into_iter().fold(Untouched::default(), add)
    }
}

/// The costs of proving a loss, and a win, for the player to move.
pub type Cost = [Log; 2];

/// Puts a cost on lands. Costs only set the order of a search.
pub trait Pricing: Send + 'static {
    /// The part of the costs that depends on the shape alone.
    fn of_shape(&self, traits: &Traits) -> [f32; 2];

    /// The costs of a land of Sprouts, given those of its shape.
    fn of_land(&self, of_shape: [f32; 2], moves: f32, untouched: Untouched) -> Cost;

    /// The costs of a land of Brussels Sprouts.
    fn of_crosses(&self, size: u16, boundaries: usize) -> Cost;
}

/// For a caller that only wants the moves.
pub struct Unpriced;

impl Pricing for Unpriced {
    fn of_shape(&self, _: &Traits) -> [f32; 2] {
        [0.0; 2]
    }

    fn of_land(&self, _: [f32; 2], _: f32, _: Untouched) -> Cost {
        [0; 2]
    }

    fn of_crosses(&self, _: u16, _: usize) -> Cost {
        [0; 2]
    }
}
