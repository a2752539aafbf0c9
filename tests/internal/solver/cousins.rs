//! What the search takes from the same land with fewer untouched spots.

use super::support::priced_part;
use crate::guide::opinion::Opinion;
use crate::search::normal::cousins::consult;
use crate::search::normal::folded::couple_key;
use crate::search::numbers::Numbers;
use crate::search::tables::Tables;

const LAND: &str = "0*26.1A|0*13.A";

fn with_rows(rows: &[(&str, u32)]) -> Tables {
    let mut tables = Tables::new();
    for &(land, nimber) in rows {
        tables.adopt_row(priced_part(land).key, nimber);
    }
    tables
}

/// The opinion that it starts from is for the nimber 0.
fn consulted(tables: &Tables) -> (Opinion, Option<u8>) {
    consult(&priced_part(LAND), Opinion::HOPEFUL, tables)
}

#[test]
fn the_nimber_of_a_cousin_in_any_region_becomes_the_likeliest() {
    for cousin in ["0*20.1A|0*13.A", "0*8.1A|0*13.A", "0*26.1A|0*7.A"] {
        let (opinion, nimber) = consulted(&with_rows(&[(cousin, 2)]));
        assert_eq!(nimber, Some(2), "{cousin}");
        assert_eq!(opinion.ranked_values()[0], 2, "{cousin}");
    }
}

#[test]
fn the_nearest_cousin_counts() {
    let tables = with_rows(&[("0*14.1A|0*13.A", 2), ("0*26.1A|0*7.A", 3)]);
    assert_eq!(consulted(&tables).1, Some(3));
}

#[test]
fn a_land_with_few_spots_left_or_out_of_step_is_no_cousin() {
    for land in ["0*26.1A|0.A", "0*2.1A|0*13.A", "0*21.1A|0*13.A"] {
        let tables = with_rows(&[(land, 2)]);
        assert_eq!(consulted(&tables), (Opinion::HOPEFUL, None), "{land}");
    }
}

#[test]
fn a_nimber_that_a_cousin_does_not_have_becomes_less_likely() {
    let tables = Tables::new();
    let cousin = priced_part("0*20.1A|0*13.A");
    tables.store(couple_key(cousin.key, 0), Numbers::WON, 1);

    let (opinion, nimber) = consulted(&tables);
    assert_eq!(nimber, None);
    assert_ne!(opinion.ranked_values()[0], 0);
}
