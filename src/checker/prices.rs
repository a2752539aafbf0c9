//! L2: what each piece of work costs in steps, and what each thing that is kept takes in bytes.
//!
//! These are rough measures. A price can turn a verdict into "undecided", but never into its
//! opposite. A change to one changes which files are decided within a budget.

/// For each byte that stays in memory.
pub const KEPT_BYTE: u64 = 8;
/// For looking at one entry of a list or a map.
pub const LOOK: usize = 4;
/// For asking for the sum of two forms.
pub const SUM_OF_FORMS: usize = 8;
/// For asking who wins a sum of forms.
pub const EVALUATION: usize = 32;
/// The bytes that remember the sum of two forms.
pub const SUM_BYTES: usize = 80;

/// Looking at so many entries.
pub fn looks(count: usize) -> usize {
    count.saturating_mul(LOOK)
}

/// Inflating a block to a content of this length.
pub fn inflating(length: usize) -> usize {
    4096 + 2 * length
}

/// Reading a part of a text. Each letter is sought among the earlier ones, of which the limit on
/// lives allows only so many.
pub fn reading(length: usize) -> usize {
    let each_byte = 8 + length.min(16_384) / 16;
    32 + length.saturating_mul(each_byte)
}

/// Building a land of Sprouts. Grouping its regions takes time that grows with their square.
pub fn land_of_spots(regions: usize, boundaries: usize, corners: usize) -> usize {
    let each_region = 8 + regions / 8;
    32 + regions * each_region + 8 * boundaries + corners
}

/// Building a land of Brussels Sprouts.
pub fn land_of_crosses(boundaries: usize) -> usize {
    48 + 2 * boundaries
}

/// Comparing two lands of Brussels Sprouts.
pub fn comparing_crosses(boundaries: usize) -> usize {
    LOOK + boundaries
}

/// Taking a region or boundary of this size out of a list, to match it with another.
pub fn candidate(size: usize, others: usize) -> usize {
    LOOK + size + others
}

/// Laying a boundary on another in one way, when so many corners have been renamed before.
pub fn rotation(corners: usize, renamed: usize) -> usize {
    let each_corner = 1 + (renamed + corners) / 16;
    corners * each_corner
}

/// Testing the conditions of M2 on a set with so many members.
pub fn conditions(members: usize) -> usize {
    2 * members
}

/// Copying a state, whose lands have this weight together.
pub fn state(weight_of_lands: usize, forms: usize) -> usize {
    16 + weight_of_lands + looks(forms)
}

/// The bytes of a line of this length. A number of one digit takes twice its text.
pub fn line_bytes(length: usize) -> usize {
    128 + 2 * length
}

/// The bytes of a region of Brussels Sprouts.
pub fn crosses_bytes(boundaries: usize) -> usize {
    32 + 4 * boundaries
}

/// The bytes of a land of this weight.
pub fn land_bytes(weight: usize) -> usize {
    4 * weight
}

/// The bytes of an entry of a map, with its hash and with the room that a map keeps free.
pub fn entry_bytes<E>() -> usize {
    4 * (8 + size_of::<E>())
}

/// The bytes of a form with so many options.
pub fn form_bytes(options: usize) -> usize {
    256 + 16 * options
}

/// The bytes of a state with so many lands and forms.
pub fn state_bytes(parts: usize) -> usize {
    192 + 16 * parts
}
