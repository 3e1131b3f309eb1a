//! What an edit would change.

use super::{UNIVERSE, YARD, explain, lines, with};
use crate::batch;
use crate::lookup::MemoryStore;
use crate::preview::Effects;

fn effects(store: &MemoryStore, context: &str, added: &str) -> Effects {
    let added = Vec::from_iter(lines(added).into_iter().map(Ok));
    let plan = store.solve(|view| batch::plan(view, &[], &added)).unwrap().unwrap();
    store.preview(&plan, Some(context.into())).unwrap()
}

/// Each clash, and then each change that is not the edit's own.
fn said(store: &MemoryStore, context: &str, added: &str) -> Vec<String> {
    let effects = effects(store, context, added);
    assert!(!effects.is_cut);
    let clashes = effects
        .clashes
        .iter()
        .map(|own| format!("{:?} {} {}", own.kind, own.literal.to_value(), own.other.to_value()));
    let changes = effects.changes.iter().filter(|own| !own.is_the_edits_own);
    clashes
        .chain(changes.map(|own| format!("{} {:?} {:?}", own.literal.to_value(), own.before, own.after)))
        .collect()
}

#[test]
fn a_fact_that_meets_an_exception_gains_one_answer_and_loses_another() {
    let store = with(
        "(exceptWhen (laidUp ?v) (implies (ferry ?v) (sails ?v))) (implies (holed ?v) (laidUp ?v)) (ferry Tern)",
    );
    let added = "[(holed Tern) YardContext]";
    assert_eq!(
        said(&store, YARD, added),
        ["(laidUp Tern) None Some(Firm)", "(sails Tern) Some(Assumed) None"]
    );
    assert_eq!(said(&store, UNIVERSE, added), [""; 0]);
    let gained = effects(&store, YARD, added).changes.remove(1);
    assert_eq!(gained.rule.unwrap().written.to_string(), "(implies (holed ?v) (laidUp ?v))");
    assert_eq!(gained.premises[0].to_string(), "(holed Tern)");
}

#[test]
fn what_a_rule_concludes_may_clash_in_each_way() {
    let cases = [
        ("(not (floats Tern))", "(floats ?v)", "Opposite (floats Tern) (not (floats Tern))"),
        (
            "(disjoint bird boat) (genl gull bird) (gull Tern)",
            "(boat ?v)",
            "Disjoint (boat Tern) (bird Tern)",
        ),
        (
            "(functional port) (port Tern Oslo)",
            "(port ?v Molde)",
            "Functional (port Tern Molde) (port Tern Oslo)",
        ),
        ("(asymmetric tows) (tows Tug Tern)", "(tows ?v Tug)", "Asymmetric (tows Tern Tug) (tows Tug Tern)"),
        (
            "(genl ferry thing) (argIsa hires 1 firm)",
            "(hires ?v Ann)",
            "ArgumentType (hires Tern Ann) (firm Tern)",
        ),
    ];
    for (stored, conclusion, clash) in cases {
        let store = with(&format!("{stored} (implies (ferry ?v) {conclusion})"));
        assert_eq!(said(&store, UNIVERSE, "(ferry Tern)")[0], clash);
    }
}

#[test]
fn a_new_constraint_clashes_with_what_is_derived_and_an_old_clash_is_not_new() {
    let stored = "(ferry Tern) (gull Tern) (implies (ferry ?v) (boat ?v))";
    assert_eq!(said(&with(stored), UNIVERSE, "(disjoint boat gull)"), ["Disjoint (boat Tern) (gull Tern)"]);
    assert_eq!(
        said(&with(&format!("{stored} (disjoint boat gull)")), UNIVERSE, "(disjoint boat cloud)"),
        [""; 0]
    );
}

#[test]
fn a_rule_over_much_data_gives_a_true_sample_and_says_so() {
    let store = with(&String::from_iter((0..1100).map(|n| format!("(ferry F{n}) (sunk F{})", 2 * n))));
    let sample = effects(&store, UNIVERSE, "(implies (and (ferry ?v) (unknown (sunk ?v))) (sails ?v))");
    assert!(sample.is_cut && sample.changes.len() > 100, "{}", sample.changes.len());
    let is_odd = |name: String| name[1..].parse::<usize>().unwrap() % 2 == 1;
    assert!(sample.changes.iter().all(|own| is_odd(own.literal.args[0].to_string())));
}

#[test]
fn an_explanation_names_what_a_constraint_sets_against_a_literal() {
    let store = with(
        "(genl motherOf parentOf) (asymmetric parentOf) (implies (raised ?a ?b) (parentOf ?a ?b)) (raised Ann Bo)
         (functional bornIn) (bornIn Ann Oslo) (disjoint person firm) (genl bank firm) (person Ann)",
    );
    for (sentence, other, lines) in [
        ("(motherOf Bo Ann)", "(parentOf Ann Bo)", "(asymmetric parentOf) (genl motherOf parentOf)"),
        ("(bornIn Ann Molde)", "(bornIn Ann Oslo)", "(functional bornIn)"),
        ("(bank Ann)", "(person Ann)", "(disjoint person firm) (genl bank firm)"),
    ] {
        let explanation = explain(&store, UNIVERSE, sentence);
        let [conflict] = &explanation.conflicts[..] else { panic!("{:?}", explanation.conflicts) };
        assert_eq!(explanation.steps[conflict.step].sentence.to_string(), other);
        assert_eq!(
            Vec::from_iter(conflict.lines.iter().map(|line| line.written.to_string())).join(" "),
            lines
        );
    }
    assert!(explain(&store, UNIVERSE, "(bornIn Ann Oslo)").conflicts.is_empty());
}
