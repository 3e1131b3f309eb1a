use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::changes::{UnitChange, by_unit, with_margin};
use crate::document::Document;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_change_to_one_sentence_has_at_most_three_asked_about(picks in proptest::collection::vec(0..6usize, 1..30), place: prop::sample::Index, new in 0..6usize) {
        const SENTENCES: [&str; 6] = ["Ann came.", "She left.", "Bo met Cy.", "They sang to Di.", "Rain fell.", "It was cold there."];
        let mut changed = picks.clone();
        *place.get_mut(&mut changed) = new;
        let [before, after] = [picks, changed].map(|picks| Vec::from_iter(picks.iter().map(|pick| SENTENCES[*pick])).join(" "));
        let changes = by_unit(&Document::of_plain_text(&before), &Document::of_plain_text(&after));
        prop_assert!(changes.iter().filter(|change| matches!(change, UnitChange::New | UnitChange::Redirected { is_asked: true, .. })).count() <= 3, "{:?}", changes);
    }
}

const TEXT: &str =
    "# Billing\n\nOwned by Team Red:\n\n- Ledger\n- Payer\n\n# Search\n\nRain fell.\n\n- Indexer\n";

/// The units that would be sent to a model that reads them with this margin.
fn new_units(changed: &str, margin: usize) -> Vec<&str> {
    let (before, after) = (Document::of_plain_text(TEXT), Document::of_plain_text(changed));
    let changes = with_margin(&after, &by_unit(&before, &after), margin);
    after.units.iter().filter(|unit| changes[unit.index] == UnitChange::New).map(|unit| unit.text).collect()
}

#[test]
fn a_unit_changes_with_its_surroundings() {
    assert_eq!(new_units(&TEXT.replace("Red", "Blue"), 0), ["Owned by Team Blue:", "Ledger", "Payer"]);
    for margin in [0, 2] {
        assert_eq!(new_units(&TEXT.replace("Search", "Find"), margin), ["Find", "Rain fell.", "Indexer"]);
    }
}

#[test]
fn wrapping_markers_and_order_change_nothing() {
    let moved =
        "# Search\n\nRain\nfell.\n\n1. Indexer\n\n# Billing\n\nOwned by Team Red:\n\n* Payer\n* Ledger\n";
    assert_eq!(new_units(moved, 2), [""; 0]);
}
