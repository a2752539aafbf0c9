//! G2b, B2b: the ways to share out boundaries between two sides.

pub fn every_way<T: Clone>(items: &[T]) -> Vec<[Vec<T>; 2]> {
    let share = |chosen: usize| {
        let mut sides = [Vec::new(), Vec::new()];
        for (place, item) in items.iter().enumerate() {
            sides[chosen >> place & 1].push(item.clone());
        }
        sides
    };
    (0..1 << items.len()).map(share).collect()
}
