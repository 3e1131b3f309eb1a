//! Joins, hubs and chains, measured in steps.

use super::{UNIVERSE, YARD, explain, find, outcome, scope, with};
use crate::inference::{Basis, Inference, Outcome, Progress, Resumable, Rules};
use crate::lookup::Fetched;
use crate::query::Pattern;

#[test]
fn a_join_takes_the_same_few_steps_in_either_order() {
    let store = with(&String::from_iter(
        (0..3000).map(|n| format!("(worksFor P{n} Acme) (livesIn P{n} T{})", n % 100)),
    ));
    let [first, second] =
        ["(and (livesIn ?p T7) (worksFor ?p Acme))", "(and (worksFor ?p Acme) (livesIn ?p T7))"]
            .map(|pattern| outcome(&store, UNIVERSE, pattern).unwrap());
    assert_eq!((first.rows().len(), first.steps()), (30, second.steps()));
    assert!(first.steps() < 1500, "{}", first.steps());
    let own_facts = outcome(&store, UNIVERSE, "(?relation Acme ?other)").unwrap();
    assert!(own_facts.rows().is_empty() && own_facts.steps() < 500, "{}", own_facts.steps());
}

#[test]
fn a_chain_of_ten_thousand_links_is_followed_from_either_end_and_by_a_rule() {
    let links = String::from_iter((0..10_000).map(|n| format!("(within N{n} N{})", n + 1)));
    let store = with(&format!("(transitive within) {links}"));
    for pattern in ["(within N0 ?x)", "(within ?x N10000)"] {
        let found = outcome(&store, UNIVERSE, pattern).unwrap();
        assert_eq!(found.rows().len(), 10_000);
        assert!(found.steps() < 300_000, "{}", found.steps());
    }
    let proof = explain(&store, UNIVERSE, "(within N0 N10000)");
    assert_eq!(proof.steps[proof.proof.unwrap().1].basis, Basis::Unexplained);

    let store = with(&format!("(red N0) (implies (and (red ?a) (within ?a ?b)) (red ?b)) {links}"));
    let proof = explain(&store, UNIVERSE, "(red N10000)");
    assert!(proof.proof.is_some() && proof.steps.len() < 510);
    assert!(proof.steps.iter().any(|step| step.basis == Basis::Unexplained));
}

#[test]
fn a_query_past_its_limit_names_its_costliest_goal_and_rule_and_is_never_a_no() {
    let rule = "(implies (and (pilot ?a) (pilot ?b) (pilot ?c) (different ?a ?b ?c)) (crew ?a ?b ?c))";
    let store = with(&format!("{rule} {}", String::from_iter((0..200).map(|n| format!("(pilot P{n})")))));
    let planned = outcome(&store, UNIVERSE, "(unknown (and (crew ?a ?b ?c) (sunk ?a ?b ?c)))");
    assert!(planned.is_ok(), "the planner starts with what has no facts");
    let failure = outcome(&store, UNIVERSE, "(agg/count ?n ?a (crew ?a ?b ?c))").err().unwrap().to_string();
    assert!(failure.contains("goal is (pilot _)") && failure.contains(rule), "{failure}");
}

#[test]
fn a_rule_is_not_run_for_what_is_stored_unless_it_could_make_that_certain() {
    let rule = "(implies (and (sailor ?x) (servesOn ?x ?ship) (vessel ?ship)) (crew ?x)) (crew Ada)";
    let ships = String::from_iter((0..500).map(|n| format!("(servesOn Ada S{n}) (vessel S{n})")));
    let found = outcome(&with(&format!("{rule} (sailor Ada) {ships}")), UNIVERSE, "(crew Ada)").unwrap();
    assert!(found.rows().len() == 1 && found.steps() < 1000, "{}", found.steps());

    let certain = ["(sailor Ada)", "(servesOn Ada Tern)", "(vessel Tern)"]
        .map(|fact| format!("[{fact} {UNIVERSE} {{:strength :monotonic}}]"));
    assert_eq!(find(&with(&format!("{rule} {}", certain.concat())), UNIVERSE, "(crew ?x)"), ["Ada certain"]);
}

#[test]
fn a_pinned_goal_fetches_little_however_many_contexts_have_facts() {
    let context = |n| format!("(genlContext YardContext C{n}Context) (genlContext C{n}Context {UNIVERSE})");
    let facts = (0..6000).map(|n| format!("[(servesOn P{n} Tern) C{}Context]", n % 200));
    let rule = "(implies (and (sailor ?x) (servesOn ?x ?ship)) (crew ?x)) (sailor P7)";
    let store = with(&String::from_iter((0..200).map(context).chain(facts).chain([rule.into()])));
    let mut inference = Inference::new(Pattern::parse("(crew P7)").unwrap(), scope(&store, YARD), Rules::Run);
    let mut fetched = Fetched::default();
    loop {
        match inference.advance(&fetched).unwrap() {
            Progress::Working => {}
            Progress::Needs(probes) => store.fetch(&mut fetched, probes),
            Progress::Done => break,
        }
    }
    assert!(Outcome::of(inference).has_rows() && fetched.line_count() < 1000, "{}", fetched.line_count());
}
