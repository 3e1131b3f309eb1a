use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{seeded, store};
use crate::canonical::Canonical;
use crate::lookup::MemoryStore;
use crate::syntax::{Sentence, read};

/// A predicate and two variables. `near` is symmetric.
type Condition = (&'static str, usize, usize);

fn form(store: &MemoryStore, conditions: &[Condition], rename: impl Fn(usize) -> usize) -> Canonical {
    let conditions =
        conditions.iter().map(|(predicate, a, b)| format!("({predicate} ?v{} ?v{})", rename(*a), rename(*b)));
    let rule = read(&format!("(implies (and {}) (alarm Site))", String::from_iter(conditions))).unwrap();
    let rule = Sentence::parse(&rule).unwrap();
    store.solve(|view| view.canonical(&rule)).expect("within the limit of work")
}

fn with_symmetry() -> MemoryStore {
    store("[(symmetric near) DefaultContext]")
}

fn conditions(variables: usize, most: usize) -> impl Strategy<Value = Vec<Condition>> {
    vec((prop_oneof![Just("feeds"), Just("near")], 0..variables, 0..variables), 1..=most)
}

/// By trying every renaming of three variables.
fn are_one_rule(a: &[Condition], b: &[Condition]) -> bool {
    let set = |conditions: &[Condition], names: [usize; 3]| -> BTreeSet<Condition> {
        let renamed = conditions.iter().map(|&(predicate, x, y)| (predicate, names[x], names[y]));
        renamed
            .map(
                |(predicate, x, y)| {
                    if predicate == "near" { (predicate, x.min(y), x.max(y)) } else { (predicate, x, y) }
                },
            )
            .collect()
    };
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]
        .into_iter()
        .any(|names| set(a, names) == set(b, [0, 1, 2]))
}

#[test]
fn canonical_form_ignores_renaming_order_and_repeats() {
    let store = with_symmetry();
    let shuffled = conditions(8, 14).prop_flat_map(|original| {
        let repeated = [&original[..], &original[..1]].concat();
        (Just(original), Just(repeated).prop_shuffle(), Just(Vec::from_iter(0..8usize)).prop_shuffle())
    });
    proptest!(seeded(), |((original, reordered, names) in shuffled)| {
        let mirrored: Vec<_> = reordered.iter().map(|&(p, a, b)| if p == "near" { (p, b, a) } else { (p, a, b) }).collect();
        prop_assert_eq!(form(&store, &original, |v| v), form(&store, &mirrored, |v| names[v]));
    });
}

#[test]
fn two_rules_have_one_form_only_if_a_renaming_makes_them_equal() {
    let store = with_symmetry();
    proptest!(seeded(), |(rules in vec(conditions(3, 3), 12))| {
        let forms: Vec<_> = rules.iter().map(|rule| form(&store, rule, |v| v)).collect();
        for (a, b) in (0..rules.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            prop_assert_eq!(forms[a] == forms[b], are_one_rule(&rules[a], &rules[b]), "{:?} {:?}", rules[a], rules[b]);
        }
    });
}

#[test]
fn rules_whose_conditions_are_all_alike_stay_within_the_limit_of_work() {
    let store = with_symmetry();
    let rings = |predicate, lengths: &[usize]| {
        let starts =
            lengths.iter().scan(0, |next, length| Some((std::mem::replace(next, *next + length), *length)));
        Vec::from_iter(starts.flat_map(|(start, length)| {
            (0..length).map(move |i| (predicate, start + i, start + (i + 1) % length))
        }))
    };
    let shapes: Vec<Vec<Condition>> = vec![
        (0..63).map(|i| ("feeds", 2 * i, 2 * i + 1)).collect(),
        (0..63).map(|i| ("near", 2 * i, 2 * i + 1)).collect(),
        (0..63).map(|i| ("feeds", 0, i + 1)).collect(),
        (0..11).flat_map(|a| (0..a).map(move |b| ("near", a, b))).collect(),
        (0..7).flat_map(|a| (7..16).map(move |b| ("feeds", a, b))).collect(),
        rings("near", &[63]),
        rings("near", &[3; 21]),
        rings("feeds", &[3; 21]),
        // Every variable of these looks like every other until one is singled out.
        rings("near", &[3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6]),
        rings("feeds", &[2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9]),
        [rings("near", &[3, 3, 3, 4, 4, 4, 5, 5]), (0..31).map(|i| ("feeds", 100, i)).collect()].concat(),
        (0..31).flat_map(|i| [("feeds", 100, i), ("feeds", 101, i)]).collect(),
        (0..20).flat_map(|i| [("feeds", 100, i), ("feeds", 101, i), ("near", i, i + 20)]).collect(),
    ];
    let mut forms = BTreeSet::new();
    for shape in &shapes {
        let (original, reversed) = (form(&store, shape, |v| v), Vec::from_iter(shape.iter().rev().copied()));
        assert!(original == form(&store, &reversed, |v| v * 37 % 127), "{shape:?}");
        forms.insert(original);
    }
    assert_eq!(forms.len(), shapes.len());
}

#[test]
fn a_stored_rule_is_found_under_any_merged_names_and_among_many_with_its_conclusion() {
    let many = String::from_iter(
        (0..3000).map(|n| format!("[(implies (code ?x {n}) (flagged ?x)) DefaultContext]")),
    );
    let stored = "[(implies (and (boat ?x) (ship ?y) (greaterThan ?x ?y)) (flagged ?x)) DefaultContext]";
    let few = "[(rewriteOf ship boat) DefaultContext] [(rewriteOf marked flagged) DefaultContext]";
    let too_many_to_try =
        String::from_iter((0..9).map(|n| format!("[(rewriteOf ship vessel{n}) DefaultContext]")));
    let rule =
        Sentence::parse(&read("(implies (and (lessThan ?b ?a) (ship ?a) (ship ?b)) (marked ?a))").unwrap())
            .unwrap();
    for lines in [[&many, stored, few].concat(), [stored, few, &too_many_to_try].concat()] {
        assert_eq!(
            store(&lines).solve(|view| view.twins(&rule, "DefaultContext", crate::Period::ALWAYS).len()),
            Ok(1)
        );
    }
}
