//! S1, S4: the genus of a region, and the genera that a line among crosscaps leaves (S5b to S5d).

/// So many handles, or if it is negative, so many crosscaps.
pub type Genus = isize;

pub fn is_one_sided(genus: Genus) -> bool {
    genus < 0
}

/// S4: 2g for g handles, and k for k crosscaps.
pub fn euler_genus(genus: Genus) -> isize {
    if is_one_sided(genus) {
        -genus
    } else {
        2 * genus
    }
}

/// S4: none, one or two genera have this Euler genus.
fn with_euler_genus(euler: isize) -> Vec<Genus> {
    let mut genera = Vec::new();
    if euler > 0 {
        genera.push(-euler);
    }
    if euler >= 0 && euler % 2 == 0 {
        genera.push(euler / 2);
    }
    genera
}

/// S5b: the Euler genera add up to k, and at least one region has crosscaps.
pub fn after_split(genus: Genus) -> Vec<[Genus; 2]> {
    let k = euler_genus(genus);
    let mut pairs = Vec::new();
    for share in 0..=k {
        for first in with_euler_genus(share) {
            for second in with_euler_genus(k - share) {
                if is_one_sided(first) || is_one_sided(second) {
                    pairs.push([first, second]);
                }
            }
        }
    }
    pairs
}

/// S5c.
pub fn after_cut(genus: Genus) -> Vec<Genus> {
    with_euler_genus(euler_genus(genus) - 2)
}

/// S5d.
pub fn after_twist(genus: Genus) -> Vec<Genus> {
    with_euler_genus(euler_genus(genus) - 1)
}
