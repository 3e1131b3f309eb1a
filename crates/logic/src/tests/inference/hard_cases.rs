//! The cases in which defaults, exceptions, denials, merges and contexts meet.

use super::{UNIVERSE, YARD, explain, find, force, lines, outcome, store, with};
use crate::critic;
use crate::inference::Failure;
use crate::lookup::MemoryStore;

const BIRDS: &str = "(set/defaultRule (implies (bird ?x) (flies ?x))) (genl penguin bird) (penguin Tux)";
const FERRIES: &str = "
    (exceptWhen (laidUp ?v) (implies (ferry ?v) (sails ?v))) (implies (holed ?v) (laidUp ?v)) (ferry Tern)
    [(holed Tern) YardContext]";
const KINSHIP: &str = "KinshipContext";

/// Checks each sentence's status, or else the kinds of reason why it does not hold.
fn check(store: &MemoryStore, context: &str, cases: &[(&str, &str)]) {
    for (sentence, expected) in cases {
        let explanation = explain(store, context, sentence);
        let mut kinds = Vec::from_iter(explanation.reasons.iter().map(|own| format!("{:?}", own.kind)));
        kinds.dedup();
        let status = explanation.proof.map(|(status, _)| format!("{status:?}").to_lowercase());
        assert_eq!(find(store, context, sentence), Vec::from_iter(status.clone()), "{sentence}");
        assert_eq!(status.unwrap_or(kinds.join(" ")), *expected, "{sentence}");
    }
}

fn kinship(facts: &str) -> MemoryStore {
    let mut store = store(include_str!("../../../../../packs/people.kb"));
    store.load(include_str!("../../../../../packs/kinship.kb")).unwrap();
    let lines = lines(facts).into_iter().map(|line| format!("[{} {KINSHIP}]", line.sentence));
    store.load(&String::from_iter(lines)).unwrap();
    store
}

#[test]
fn a_default_is_assumed_until_a_fact_overrides_it() {
    check(&with(BIRDS), UNIVERSE, &[("(flies Tux)", "assumed"), ("(bird Tux)", "firm")]);
    check(&with(&format!("{BIRDS} (not (flies Tux))")), UNIVERSE, &[("(flies Tux)", "Overridden")]);
}

#[test]
fn equal_defaults_both_hold_and_put_what_follows_in_dispute() {
    let rules =
        "(set/defaultRule (implies (penguin ?x) (not (flies ?x)))) (implies (flies ?x) (airborne ?x))";
    let cases =
        [("(flies Tux)", "disputed"), ("(not (flies Tux))", "disputed"), ("(airborne Tux)", "disputed")];
    check(&with(&format!("{BIRDS} {rules}")), UNIVERSE, &cases);
}

#[test]
fn a_plain_rule_beats_a_default() {
    let rules = "(implies (penguin ?x) (not (flies ?x))) (implies (flies ?x) (airborne ?x))";
    let cases = [("(not (flies Tux))", "firm"), ("(flies Tux)", "Overridden"), ("(airborne Tux)", "Missing")];
    check(&with(&format!("{BIRDS} {rules}")), UNIVERSE, &cases);
}

#[test]
fn an_exception_reads_what_is_derived_in_the_asking_context() {
    let store = with(FERRIES);
    check(&store, UNIVERSE, &[("(sails Tern)", "assumed"), ("(holed Tern)", "Elsewhere")]);
    check(&store, YARD, &[("(sails Tern)", "Excepted")]);
    let why_not = explain(&store, YARD, "(sails Tern)");
    assert_eq!(why_not.steps[why_not.reasons[0].against[0]].sentence.to_string(), "(laidUp Tern)");
}

#[test]
fn a_conclusion_with_ist_reaches_every_context_that_sees_its_target() {
    let store =
        with(&format!("{FERRIES} [(implies (holed ?v) (ist UniverseContext (laidUp ?v))) YardContext]"));
    for context in [UNIVERSE, YARD] {
        check(&store, context, &[("(sails Tern)", "Excepted")]);
    }
}

#[test]
fn a_certain_denial_crosses_an_inverse_and_descends() {
    let store = with(
        "(genl motherOf parentOf) (inverse childOf parentOf) (motherOf Ann Bo)
         [(not (childOf Bo Ann)) UniverseContext {:strength :monotonic}]",
    );
    check(&store, UNIVERSE, &[("(motherOf Ann Bo)", "Defeated"), ("(not (motherOf Ann Bo))", "certain")]);
}

#[test]
fn different_compares_representatives() {
    let parents = "(parentOf Ann Bo) (parentOf Ann Bob)";
    check(&kinship(parents), KINSHIP, &[("(siblingOf Bo Bob)", "firm")]);
    assert_eq!(find(&kinship(&format!("{parents} (sameAs Bo Bob)")), KINSHIP, "(siblingOf ?a ?b)"), [""; 0]);
}

#[test]
fn a_loop_with_no_ground_gives_nothing_and_a_narrower_relation_is_not_symmetric() {
    check(&kinship("(parentOf Ann Bo)"), KINSHIP, &[("(motherOf Ann Bo)", "Missing")]);
    let cases =
        [("(motherOf Ann Bo)", "firm"), ("(sisterOf Cy Ann)", "Missing"), ("(siblingOf Cy Ann)", "firm")];
    check(&kinship("(parentOf Ann Bo) (sisterOf Ann Cy)"), KINSHIP, &cases);
}

#[test]
fn only_a_chains_links_and_its_ends_can_be_barred() {
    let store = with(
        "(transitive within) (within A B) (within B C) (within C D)
         [(not (within A C)) UniverseContext {:strength :monotonic}]",
    );
    check(&store, UNIVERSE, &[("(within A C)", "Defeated"), ("(within A D)", "firm")]);
}

#[test]
fn no_rule_is_contraposed_and_no_verdict_depends_on_a_rule() {
    let mut store = with("(implies (ferry ?v) (floats ?v)) (not (floats Tern))");
    check(&store, UNIVERSE, &[("(not (ferry Tern))", "NoRule")]);
    store.load("[(ferry Tern) UniverseContext]").unwrap();
    check(&store, UNIVERSE, &[("(ferry Tern)", "firm"), ("(floats Tern)", "disputed")]);
}

#[test]
fn a_count_is_of_representatives_and_may_be_zero() {
    let mut store =
        with("(port Oslo) (port Molde) (callsAt Tern Oslo) (callsAt Terna Oslo) (sameAs Tern Terna)");
    let rule = "(implies (and (port ?p) (agg/count ?n ?v (callsAt ?v ?p))) (traffic ?p ?n))";
    store.load(&format!("[{rule} UniverseContext]")).unwrap();
    assert_eq!(find(&store, UNIVERSE, "(traffic ?p ?n)"), ["Molde 0 assumed", "Oslo 1 assumed"]);
    check(&store, UNIVERSE, &[("(traffic Oslo 1)", "assumed"), ("(traffic Oslo 2)", "Missing")]);
}

#[test]
fn a_cycle_through_an_absence_is_refused_whichever_line_closes_it() {
    let pairs = [
        ["(inverse owns ownedBy)", "(implies (and (claims ?a ?b) (unknown (ownedBy ?b ?a))) (owns ?a ?b))"],
        ["(genl tug vessel)", "(implies (and (hull ?x) (unknown (not (tug ?x)))) (not (vessel ?x)))"],
        ["(rewriteOf owns has)", "(implies (and (claims ?a ?b) (unknown (has ?a ?b))) (owns ?a ?b))"],
        [
            "(genl busy port)",
            "(implies (and (town ?t) (agg/count ?n ?p (port ?p)) (lessThan 2 ?n)) (busy ?t))",
        ],
    ];
    for [first, second] in pairs.into_iter().flat_map(|[a, b]| [[a, b], [b, a]]) {
        let line = &lines(second)[0];
        let problem = with(first).solve(|view| critic::check(view, line)).unwrap().expect_err(second);
        assert_eq!(problem.kind.as_str(), "not-stratified", "{second}");
    }
}

#[test]
fn a_cycle_that_passes_through_one_new_line_twice_is_refused() {
    let store = with(
        "(implies (and (claims ?a ?b) (unknown (has ?a ?b))) (not (owns ?a ?b)))
         (implies (not (has ?a ?b)) (owns ?a ?b))",
    );
    for text in ["(rewriteOf owns has)", "(inverse owns has)"] {
        let problem = store.solve(|view| critic::check(view, &lines(text)[0])).unwrap().expect_err(text);
        assert_eq!(problem.kind.as_str(), "not-stratified", "{text}");
    }
}

#[test]
fn a_query_that_meets_an_older_cycle_fails_and_an_audit_lists_it() {
    let mut store = with("(inverse owns ownedBy) (claims Ann Tern)");
    force(&mut store, "(implies (and (claims ?a ?b) (unknown (ownedBy ?b ?a))) (owns ?a ?b))");
    let failure = outcome(&store, UNIVERSE, "(owns Ann ?what)").err().unwrap();
    assert!(matches!(&failure, Failure::NotStratified { rule } if rule.contains("claims")), "{failure}");
    let rule = store.sentexes().pop().unwrap();
    assert!(store.solve(|view| critic::audit(view, &rule)).unwrap().is_some());
}

#[test]
fn a_conclusion_that_would_make_a_term_is_not_run_and_the_others_are() {
    let store = with(
        "(ferry Tern) (implies (ferry ?v) (exists ?p (and (homePort ?v ?p) (registered ?v))))
         (implies (ferry ?v) (person (captainOf ?v))) (set/inertRule (implies (ferry ?v) (fast ?v)))",
    );
    assert_eq!(find(&store, UNIVERSE, "(or (homePort Tern ?p) (person ?p))"), [""; 0]);
    let cases =
        [("(homePort Tern Oslo)", "NotRun"), ("(fast Tern)", "NotRun"), ("(registered Tern)", "firm")];
    check(&store, UNIVERSE, &cases);
}

#[test]
fn a_goal_that_grows_without_end_fails_at_once() {
    let store = with("(implies (old (motherOf ?x)) (old ?x)) (old (motherOf (motherOf Ann)))");
    check(&store, UNIVERSE, &[("(old Ann)", "firm"), ("(old Bo)", "Missing")]);
}
