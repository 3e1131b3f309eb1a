//! Patterns with `or`, `unknown` and counts, and the columns of a result.

use super::{UNIVERSE, find, outcome, said, scope, with};
use crate::inference::{Inference, Rules};
use crate::query::{Layout, Pattern};

const FLEET: &str = r#"
    (owns Acme Tern) (owns Acme Gull) (owns Birch Skua) (ferry Tern) (ferry Gull) (tug Skua) (firm Acme) (firm Cole)
    (seats Tern 120) (seats Gull 120) (seats Skua 4) (captain Tern Ada) (captain Skua Bo) (retired Bo)
    (built Tern "1999-05") (built Gull 2004) (built Skua "1987-01-02") (length Tern "60 m") (length Gull "40 kg")
    (implies (ferry ?v) (vessel ?v)) (genl tug vessel) (symmetric near) (near Gull Tern)"#;

fn arranged(
    pattern: &str,
    shown: &[&str],
    order: &[(&str, bool)],
    limit: Option<usize>,
) -> Result<Vec<String>, String> {
    let shown = Vec::from_iter(shown.iter().map(ToString::to_string));
    let layout =
        Layout::new(&Pattern::parse(pattern).unwrap(), &shown, order, limit).map_err(|own| own.message)?;
    said(&layout, &outcome(&with(FLEET), UNIVERSE, pattern).unwrap())
}

#[test]
fn patterns_take_alternatives_absences_and_counts() {
    let store = with(FLEET);
    let cases: [(&str, &[&str]); 8] = [
        ("(or (tug ?v) (and (ferry ?v) (captain ?v ?who)))", &["Skua firm", "Tern firm"]),
        ("(and (vessel ?v) (unknown (captain ?v _)))", &["Gull assumed"]),
        (
            "(and (vessel ?v) (unknown (and (captain ?v ?c) (unknown (retired ?c)))))",
            &["Gull assumed", "Skua assumed"],
        ),
        ("(and (vessel ?v) (unknown (or (tug ?v) (captain ?v Ada))))", &["Gull assumed"]),
        ("(and (firm ?f) (agg/count ?n ?v (owns ?f ?v)))", &["Acme 2 assumed", "Cole 0 assumed"]),
        ("(and (greaterThan ?n 0) (agg/count ?n ?v (owns ?f ?v)) (firm ?f))", &["2 Acme assumed"]),
        ("(?relation Tern Gull)", &["near firm"]),
        ("(and (?relation Tern ?other) (symmetric ?relation))", &["near Gull firm"]),
    ];
    for (pattern, expected) in cases {
        assert_eq!(find(&store, UNIVERSE, pattern), expected, "{pattern}");
    }
    let stored =
        Inference::new(Pattern::parse("(vessel ?v)").unwrap(), scope(&store, UNIVERSE), Rules::Ignored);
    assert_eq!(store.infer(stored).unwrap().rows().len(), 1);
}

#[test]
fn a_variable_predicate_matches_stored_facts_whichever_part_is_solved_first() {
    let many = |name: &str| String::from_iter((0..40).map(|n| format!("(sights {name} Buoy{n})")));
    for crowded in ["Tern", "Gull"] {
        let lines = "(near Tern Oslo) (moors Gull Oslo) (genl moors near) (tows Tern Skua) (tows Gull Skua)";
        let store = with(&format!("{lines} {}", many(crowded)));
        assert_eq!(find(&store, UNIVERSE, "(and (?r Tern ?x) (?r Gull ?y))"), ["tows Skua Skua firm"]);
        assert_eq!(find(&store, UNIVERSE, "(and (?r Tern Oslo) (unknown (?r Gull Oslo)))"), ["near assumed"]);
    }
}

#[test]
fn columns_group_sum_order_and_cut() {
    let fleet = "(and (owns ?firm ?v) (seats ?v ?n))";
    let totals = ["?firm", "(count ?v)", "(sum ?n)", "(count ?n)"];
    assert_eq!(
        arranged(fleet, &totals, &[("(sum ?n)", false)], None).unwrap(),
        ["Birch 1 4 1 assumed", "Acme 2 240 1 assumed"]
    );
    assert_eq!(arranged(fleet, &["?n"], &[("?n", true)], None).unwrap(), ["120 firm", "4 firm"]);
    assert_eq!(
        arranged("(built ?v ?when)", &[], &[("?when", true)], Some(2)).unwrap(),
        ["Gull 2004 firm", "Tern \"1999-05\" firm"]
    );
    let extremes = ["(least ?when)", "(greatest ?when)"];
    assert_eq!(arranged("(built ?v ?when)", &extremes, &[], None).unwrap(), ["\"1987-01-02\" 2004 assumed"]);
    assert_eq!(arranged("(owns Cole ?v)", &["(count ?v)"], &[], None).unwrap(), ["0 assumed"]);
    assert_eq!(arranged("(owns Cole ?v)", &["(least ?v)"], &[], None).unwrap(), [""; 0]);
}

#[test]
fn what_cannot_be_answered_or_arranged_is_refused_with_its_cause() {
    let length = "(length ?v ?size)";
    let refusals = [
        (arranged(length, &["(sum ?size)"], &[], None), "only plain numbers"),
        (arranged("(seats _ ?n)", &["(sum ?n)"], &[], None), "added only once"),
        (arranged("(or (seats ?v ?n) (built ?w ?n))", &["(sum ?n)"], &[], None), "added only once"),
        (arranged(length, &["(greatest ?size)"], &[], None), "do not compare"),
        (arranged(length, &[], &[("?size", false)], None), "do not compare"),
        (arranged(length, &["?v"], &[("?size", false)], None), "is not shown"),
        (arranged(length, &["(mean ?size)"], &[], None), "is not a column"),
        (arranged("(or (tug ?v) (captain ?v ?who))", &["?who"], &[], None), "in every answer"),
    ];
    for (result, cause) in refusals {
        assert!(result.as_ref().is_err_and(|message| message.contains(cause)), "{result:?}");
    }
    let wide = format!("(and {})", "(or (a ?x) (b ?x)) ".repeat(9));
    let choices = "(or (a ?x) (b ?x)) ".repeat(8);
    let nested = format!("(and {choices} (unknown (and {choices} (unknown (and {choices})))))");
    let patterns = [
        (nested.as_str(), "over 256 combinations"),
        ("(and (ferry ?v) (lessThan ?n 3))", "too open"),
        ("(and (ferry ?v) (unknown (lessThan ?n 3)))", "too open"),
        ("(and (ferry ?v) (agg/count ?n ?v (owns ?f ?v)))", "is counted"),
        ("(agg/count ?n ?v (ferry Tern))", "a count names"),
        ("(or)", "at least one part"),
        (&wide, "over 256 combinations"),
    ];
    for (pattern, cause) in patterns {
        assert!(Pattern::parse(pattern).unwrap_err().message.contains(cause), "{pattern}");
    }
}
