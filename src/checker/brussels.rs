//! The game of Brussels Sprouts: its positions (B1), its moves (B2) and its text (B5).

use super::game::{Game, Visit};
use super::limits::{Limit, Steps};
use super::notation::number;
use super::surface::{self, Genus};
use super::{Fault, GameName, Lives};
use std::hash::{DefaultHasher, Hash, Hasher};

/// A region with at least two free arms. No arm lies in two regions, so each is a land.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Land {
    pub genus: Genus,
    /// The free arms of each boundary, in rising order. None is 0.
    pub arms: Vec<u32>,
}

/// B4: the region as a land, unless it has no move.
fn land(genus: Genus, mut arms: Vec<u32>) -> Option<Land> {
    arms.sort_unstable();
    (arms != [1]).then_some(Land { genus, arms })
}

/// One boundary of each count of arms, which stands for those equal to it, and the others.
fn picks(arms: &[u32]) -> impl Iterator<Item = (u32, Vec<u32>)> {
    let firsts = (0..arms.len()).filter(|&i| i == 0 || arms[i - 1] != arms[i]);
    firsts.map(|i| (arms[i], [&arms[..i], &arms[i + 1..]].concat()))
}

/// In how many ways these boundaries can go to two sides. Of equal ones, only their number matters.
fn ways(arms: &[u32]) -> usize {
    arms.chunk_by(u32::eq).fold(1, |ways, equal| ways.saturating_mul(equal.len() + 1))
}

/// The way with this number, which has a digit for each run of equal boundaries.
fn share_out(arms: &[u32], mut way: usize) -> [Vec<u32>; 2] {
    let mut sides = [vec![], vec![]];
    for equal in arms.chunk_by(u32::eq) {
        let (first, second) = equal.split_at(way % (equal.len() + 1));
        way /= equal.len() + 1;
        sides[0].extend(first);
        sides[1].extend(second);
    }
    sides
}

impl Game for Land {
    const NAME: GameName = GameName::Brussels;

    fn read(text: &str, steps: &Steps) -> Result<Vec<Land>, Fault> {
        let mut lands = Vec::new();
        for part in surface::parts(text)? {
            let (text, genus) = surface::split_genus(part)?;
            let (mut arms, mut size) = (Vec::new(), 2 * u64::from(genus));
            for boundary in text.split('.') {
                let (own, copies) = boundary.split_once('*').unwrap_or((boundary, "1"));
                let [Some(own @ 1..), Some(copies @ 1..)] = [own, copies].map(number) else {
                    return Err(Fault::Notation("a boundary is a count of arms from 1 up"));
                };
                size = size.saturating_add((u64::from(own) + 1) * u64::from(copies));
                Limit::Lives.admit(size - 2)?;
                arms.extend((0..copies).map(|_| own));
            }
            steps.keep(32 + 4 * arms.len())?;
            lands.extend(land(genus, arms));
        }
        Ok(lands)
    }

    /// B3
    fn size(&self) -> Lives {
        Lives(self.arms.iter().map(|arms| arms + 1).sum::<u32>() + 2 * u32::from(self.genus) - 2)
    }

    fn any_option(&self, steps: &Steps, visit: &mut Visit<Land>) -> Result<bool, Fault> {
        let lines = self.arms.iter().sum::<u32>() * (u32::from(self.genus) + 2);
        Limit::Moves.admit(ways(&self.arms).saturating_mul(lines.try_into().unwrap_or(usize::MAX)))?;
        let mut offer = |regions: Vec<(Genus, Vec<u32>)>| {
            steps.spend(self.weight())?;
            visit(regions.into_iter().filter_map(|(genus, arms)| land(genus, arms)).collect())
        };
        let with = |others: &[u32], new: &[u32]| [others, new].concat();
        for (own, others) in picks(&self.arms) {
            // B2a
            for (other, rest) in picks(&others) {
                if offer(vec![(self.genus, with(&rest, &[own + other]))])? {
                    return Ok(true);
                }
            }
            for (p, q) in (1..=own / 2).map(|p| (p, own - p)) {
                // B2c
                if let Some(genus) = surface::after_cut(self.genus)
                    && offer(vec![(genus, with(&others, &[p, q]))])?
                {
                    return Ok(true);
                }
                // B2b
                for [first, second] in (0..ways(&others)).map(|way| share_out(&others, way)) {
                    for [g, h] in surface::shares(self.genus) {
                        if offer(vec![(g, with(&first, &[p])), (h, with(&second, &[q]))])? {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        Ok(false)
    }

    fn hash(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        Hash::hash(self, &mut hasher);
        hasher.finish()
    }

    /// B4
    fn same(&self, other: &Land, steps: &Steps) -> Result<bool, Fault> {
        steps.spend(4 + self.arms.len()).map(|()| self == other)
    }

    fn weight(&self) -> usize {
        48 + 2 * self.arms.len()
    }
}
