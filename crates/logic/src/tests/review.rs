//! What a review needs beside the verdict: glosses, similarity, and knowing which verdicts a change affects.

use proptest::prelude::*;
use proptest::sample::select;

use super::{seeded, store};
use crate::dependencies::{Change, touched};
use crate::lookup::MemoryStore;
use crate::query::gloss;
use crate::similarity::{closeness, keys};
use crate::syntax::{Line, read};
use crate::verdict::{Company, Entry, Row, judge};

#[test]
fn a_gloss_shows_every_part_of_its_sentence() {
    let store = store(
        r#"[(genl airline thing) DefaultContext]
        [(gloss owns "{2} belongs to {1}") DefaultContext] [(gloss hides "{1} hides") DefaultContext]"#,
    );
    for (sentence, said) in [
        ("(owns AdaByron \"{1}\")", "“{1}” belongs to Ada Byron"),
        ("(not (airline Acme))", "it is not so that Acme is an airline"),
        ("(hides Ada Key)", "Ada hides Key"),
        ("(owns Ada)", "Ada: owns"),
        ("(sailsTo Tern Oslo 3)", "Tern sails to Oslo, 3"),
        (
            "(implies (and (airline ?x) (unknown (small ?x))) (owns ?x Jet))",
            "if X is an airline and it is not known that X: small, then Jet belongs to X",
        ),
    ] {
        let found = store.solve(|view| gloss(view, &"DefaultContext".into(), &read(sentence).unwrap()));
        assert_eq!(found.unwrap().as_deref(), Some(said));
    }
}

#[test]
fn close_names_share_a_key_and_distant_ones_are_not_offered() {
    for (new, known) in [
        ("worksAt", "worksFor"),
        ("workFor", "worksFor"),
        ("Solheim", "IngridSolheim"),
        ("Acem", "Acme"),
        ("Skarvick", "Skarvik"),
        ("AcmeLtd", "Acme"),
        ("cold_stores", "cold_store"),
    ] {
        assert!(closeness(new, known, &[]).is_some() && !keys(new).is_disjoint(&keys(known)), "{new}");
    }
    for (new, known) in [
        ("AnnSmith", "AnnJones"),
        ("Truck7", "Truck8"),
        ("Bo", "Jo"),
        ("livesIn", "locatedIn"),
        ("acme", "Acme"),
    ] {
        assert_eq!(closeness(new, known, &[]), None, "{new}");
    }
}

fn line() -> impl Strategy<Value = Line> {
    let forms = select(vec![
        "(S X)",
        "(S X)",
        "(P X Y)",
        "(P X Y)",
        "(not (P X Y))",
        "(P X 1)",
        "(P 1 X)",
        "(P 1 2)",
        "(P)",
        "(S T)",
        "(genl S T)",
        "(genl P Q)",
        "(disjoint S T)",
        "(argIsa P 1 S)",
        "(functional P)",
        "(symmetric P)",
        "(asymmetric P)",
        "(binaryPredicate P)",
        "(unaryPredicate P)",
        "(sameAs X Y)",
        "(rewriteOf P Q)",
        "(inverse P Q)",
        "(disjointMetatype S)",
        "(implies (and (S ?x) (unknown (T ?x))) (S ?x))",
        "(implies (S ?x) (T ?x))",
    ]);
    let pair = |names: [&'static str; 3]| [select(names.to_vec()), select(names.to_vec())];
    (
        forms,
        pair(["Ann", "Bo", "Cy"]),
        pair(["cat", "dog", "pet"]),
        pair(["likes", "owns", "sees"]),
        any::<bool>(),
    )
        .prop_map(|(form, [x, y], [s, t], [p, q], monotonic)| {
            let fill = |symbol: &crate::Name| {
                let place = ["X", "Y", "S", "T", "P", "Q"].iter().position(|blank| *blank == &**symbol);
                crate::Value::symbol(place.map_or(&**symbol, |place| [x, y, s, t, p, q][place]))
            };
            let strength = if monotonic { crate::Strength::Monotonic } else { crate::Strength::Default };
            Line::new(read(form).unwrap().map_symbols(&fill), "DefaultContext".into(), strength)
        })
}

#[test]
fn a_verdict_changes_only_with_a_term_that_it_watches() {
    let empty = store("");
    let verdict = |store: &MemoryStore, line: &Line| -> Row {
        let entries = [Entry { line: Ok(line.clone()), pick: None, readings: Vec::new() }];
        store.solve(|view| judge(view, &[], &entries, Company::Chosen)).unwrap().rows.remove(0)
    };
    let terms = |row: &Row| {
        std::collections::BTreeSet::from_iter(
            row.consulted.iter().map(ToString::to_string).chain(row.probes()),
        )
    };
    let seen = |row: &Row| (row.written.clone(), row.chosen.clone(), row.correction.clone());
    let holds = |history: Vec<Line>, graded: Line| {
        let mut store = empty.clone();
        let mut before = verdict(&store, &graded);
        for stored in history {
            let _refused = store.load(&stored.to_string());
            let after = verdict(&store, &graded);
            if seen(&before) != seen(&after) {
                prop_assert!(
                    !terms(&before).is_disjoint(&touched(&stored.sentence, Change::Stated)),
                    "{stored} added"
                );
                prop_assert!(
                    !terms(&after).is_disjoint(&touched(&stored.sentence, Change::Removed)),
                    "{stored} removed"
                );
            }
            before = after;
        }
        Ok(())
    };
    proptest!(seeded(), |(history in prop::collection::vec(line(), 1..12), graded in line())| holds(history, graded)?);
    let line = |sentence| Line::parse(&format!("[{sentence} DefaultContext]")).unwrap();
    holds(vec![line("(rewriteOf sees likes)"), line("(unaryPredicate likes)")], line("(sees Ann Bo)"))
        .unwrap();
}

#[test]
fn one_more_employee_does_not_touch_the_rows_about_the_others() {
    let store = store("[(binaryPredicate likes) DefaultContext] [(functional likes) DefaultContext]");
    let entries =
        [Entry { line: Line::parse("[(likes Ann Acme) DefaultContext]"), pick: None, readings: Vec::new() }];
    let row = store.solve(|view| judge(view, &[], &entries, Company::Chosen)).unwrap().rows.remove(0);
    let watched = Vec::from_iter(row.consulted.iter().map(ToString::to_string).chain(row.probes()));
    for change in [Change::Stated, Change::Removed] {
        let meets =
            |sentence| touched(&read(sentence).unwrap(), change).iter().any(|mark| watched.contains(mark));
        assert!(!meets("(likes Bo Acme)") && meets("(likes Ann Birch)") && meets("(not (likes Ann Acme))"));
    }
}

#[test]
fn no_history_of_admitted_changes_leaves_a_line_that_fails_audit() {
    let empty = store("[(genlContext LowerContext DefaultContext) DefaultContext]");
    let holds = |history: Vec<(Line, bool, Option<prop::sample::Index>)>| {
        let (mut store, core) = (empty.clone(), empty.sentexes().len());
        for (mut line, is_lower, removed) in history {
            if is_lower {
                line.context = "LowerContext".into();
            }
            let own = store.sentexes().split_off(core);
            let (removals, additions) = match removed.filter(|_| !own.is_empty()) {
                Some(place) => (vec![place.get(&own).clone()], Vec::new()),
                None => (Vec::new(), vec![Ok(line)]),
            };
            if let Ok(plan) = store.solve(|view| crate::batch::plan(view, &removals, &additions)).unwrap() {
                store.apply(&plan);
            }
            let stored = store.sentexes().split_off(core);
            let audit = |view: &mut crate::lookup::View| {
                stored.iter().find_map(|own| crate::critic::audit(view, own))
            };
            let found = store.solve(audit).unwrap().map(|problem| problem.message);
            prop_assert_eq!(
                found,
                None,
                "{:?}",
                Vec::from_iter(stored.iter().map(|own| own.line().to_string()))
            );
        }
        Ok(())
    };
    let step =
        (line(), prop::bool::weighted(0.25), prop::option::weighted(0.15, any::<prop::sample::Index>()));
    proptest!(seeded(), |(history in prop::collection::vec(step, 1..40))| holds(history)?);
}

#[test]
fn a_monotonic_denial_bars_whatever_its_fact_follows_from() {
    let lines =
        |sentences: &[&str]| String::from_iter(sentences.iter().map(|own| format!("[{own} DefaultContext]")));
    let denial = "[(not (worksFor Ada Acme)) DefaultContext {:strength :monotonic}]";
    for (declaration, fact) in
        [("(inverse leads ledBy)", "(ledBy Acme Ada)"), ("(symmetric leads)", "(leads Acme Ada)")]
    {
        let mut order = ["(genl leads worksFor)", declaration, fact];
        for _ in 0..order.len() {
            order.rotate_left(1);
            let mut store = store(&format!("{denial} {}", lines(&order[..2])));
            assert!(store.load(&lines(&order[2..])).is_err(), "{order:?}");
        }
    }
}
