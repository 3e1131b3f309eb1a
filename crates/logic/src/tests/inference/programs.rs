//! Random programs, whose every status and preview must agree with clingo, and whose every proof must replay.
//!
//! `LECTERN_TEST_PROGRAMS` sets how many are tried.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::clingo::Model;
use super::{UNIVERSE, YARD, explain, force, outcome, replay, with};
use crate::batch::{self, Plan};
use crate::inference::Status;
use crate::lookup::{MemoryStore, Sentex};
use crate::syntax::{Line, Literal, Value};

const INDIVIDUALS: [&str; 4] = ["A", "B", "C", "D"];
const UNARY: [&str; 4] = ["big", "old", "red", "wet"];
const BINARY: [&str; 4] = ["has", "likes", "near", "owns"];
const VARIABLES: [&str; 3] = ["?x", "?y", "?z"];

struct Writer(fastrand::Rng);

impl Writer {
    fn one_in(&mut self, odds: usize) -> bool {
        self.0.usize(..odds) == 0
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.0.usize(..choices.len())]
    }

    fn literal(&mut self, terms: &[&str]) -> String {
        let positive = if self.0.bool() {
            format!("({} {})", self.pick(&UNARY), self.pick(terms))
        } else {
            format!("({} {} {})", self.pick(&BINARY), self.pick(terms), self.pick(terms))
        };
        if self.one_in(4) { format!("(not {positive})") } else { positive }
    }

    fn line(&mut self, sentence: &str) -> String {
        let context = if self.one_in(5) { YARD } else { UNIVERSE };
        format!(
            "[{sentence} {context} {{:strength :{}}}]",
            if self.one_in(3) { "monotonic" } else { "default" }
        )
    }

    fn declaration(&mut self) -> String {
        let [a, b] = [self.pick(&BINARY), self.pick(&BINARY)];
        match self.0.usize(..12) {
            0..3 => format!("(genl {} {})", self.pick(&UNARY), self.pick(&UNARY)),
            3..5 => format!("(genl {a} {b})"),
            5..7 => format!("(inverse {a} {b})"),
            7 => format!("(symmetric {a})"),
            8..10 => format!("(transitive {a})"),
            10 => format!("(sameAs {} {})", self.pick(&INDIVIDUALS), self.pick(&INDIVIDUALS)),
            _ => format!("(rewriteOf {a} {b})"),
        }
    }

    fn rule(&mut self) -> String {
        let open = ["?x", "?x", "?x", "?y", "?y", "?z", "A"];
        let mut conditions = Vec::from_iter((0..self.0.usize(1..3)).map(|_| self.literal(&open)));
        let mut bound = Vec::from_iter(VARIABLES.into_iter().filter(|own| conditions.concat().contains(own)));
        bound.extend(bound.clone());
        bound.push("B");
        match self.0.usize(..10) {
            0 | 1 => conditions.push(format!("(unknown {})", self.literal(&bound))),
            2 => conditions.push(format!("(different {} {})", self.pick(&bound), self.pick(&bound))),
            3 => {
                let (relation, other, limit) = (self.pick(&BINARY), self.pick(&bound), self.0.usize(1..3));
                conditions.push(format!("(agg/count ?n ?v ({relation} ?v {other})) (lessThan ?n {limit})"));
            }
            _ => {}
        }
        let mut conclusion = self.literal(&bound);
        if self.one_in(8) {
            conclusion = format!("(ist {} {conclusion})", self.pick(&[UNIVERSE, YARD]));
        }
        let mut rule = format!("(implies (and {}) {conclusion})", conditions.join(" "));
        if self.one_in(3) {
            rule = format!("(set/defaultRule {rule})");
        }
        match self.0.usize(..12) {
            0 => format!("(exceptWhen {} {rule})", self.literal(&bound)),
            1 => format!("(exceptWhen [{} {}] {rule})", self.literal(&bound), self.literal(&bound)),
            2 => format!("(set/inertRule {rule})"),
            _ => rule,
        }
    }

    /// Rules and declarations pass the critic, so the program is admissible. Facts do not, so that they can clash.
    fn program(&mut self) -> MemoryStore {
        let mut store = with("");
        for _ in 0..self.0.usize(2..14) {
            let sentence = if self.one_in(3) { self.declaration() } else { self.rule() };
            store.load(&self.line(&sentence)).ok();
        }
        for _ in 0..self.0.usize(4..24) {
            let fact = self.literal(&INDIVIDUALS);
            force(&mut store, &self.line(&fact));
        }
        store
    }

    /// Gives an admissible edit of a few lines. It may leave stored lines in a clash.
    fn edit(&mut self, store: &MemoryStore) -> Plan {
        loop {
            let mut removed = own_lines(store);
            self.0.shuffle(&mut removed);
            removed.truncate(self.0.usize(..2));
            let sentence = |writer: &mut Self| match writer.0.usize(..4) {
                0 => writer.declaration(),
                1 => writer.rule(),
                _ => writer.literal(&INDIVIDUALS),
            };
            let sentences = Vec::from_iter((0..self.0.usize(1..3)).map(|_| sentence(self)));
            let added = Vec::from_iter(sentences.iter().map(|sentence| Line::parse(&self.line(sentence))));
            if let Ok(plan) =
                store.solve(|view| batch::plan(view.allowing_breaking(true), &removed, &added)).unwrap()
            {
                return plan;
            }
        }
    }
}

/// Gives every literal that the engine finds, with its status.
fn found(store: &MemoryStore, context: &str, model: &Model) -> BTreeMap<Literal, Status> {
    let mut found = BTreeMap::new();
    let functors = UNARY.map(|own| (own, "?a")).into_iter().chain(BINARY.map(|own| (own, "?a ?b")));
    for ((functor, variables), negated) in functors.flat_map(|own| [(own, false), (own, true)]) {
        let pattern = if negated {
            format!("(not ({functor} {variables}))")
        } else {
            format!("({functor} {variables})")
        };
        for row in outcome(store, context, &pattern).unwrap().rows() {
            found.insert(
                model.represented(&Literal { negated, ..Literal::new(functor, row.values) }),
                row.status,
            );
        }
    }
    found
}

fn program_count() -> u64 {
    std::env::var("LECTERN_TEST_PROGRAMS").map_or(150, |count| count.parse().unwrap())
}

/// Gives the lines of a program, without those that every knowledge base has.
fn own_lines(store: &MemoryStore) -> Vec<Arc<Sentex>> {
    store.sentexes().split_off(with("").sentexes().len())
}

/// Gives every literal that the programs can speak of.
fn every_literal() -> impl Iterator<Item = Literal> {
    let unary =
        UNARY.into_iter().flat_map(|functor| INDIVIDUALS.map(|a| Literal::new(functor, [Value::symbol(a)])));
    let pairs = INDIVIDUALS.into_iter().flat_map(|a| INDIVIDUALS.map(|b| [a, b].map(Value::symbol)));
    let binary = pairs.flat_map(|pair| BINARY.map(|functor| Literal::new(functor, pair.clone())));
    unary.chain(binary).flat_map(|literal| [literal.negation(), literal])
}

#[test]
#[ignore = "needs clingo, which scripts/test installs"]
fn every_preview_is_the_difference_of_two_models() {
    let mut effects = 0;
    for seed in 0..program_count() {
        let mut writer = Writer(fastrand::Rng::with_seed(seed));
        let store = writer.program();
        let plan = writer.edit(&store);
        let mut edited = store.clone();
        edited.apply(&plan);
        let context = writer.pick(&[UNIVERSE, YARD, YARD, ""]);
        let models = [&store, &edited].map(|own| Model::of(&own_lines(own)));
        let statuses = models.each_ref().map(|model| model.statuses(context));
        // A literal is known by what it means on each side, since the edit may merge or part its names.
        let meaning = |literal: &Literal| models.each_ref().map(|model| model.represented(literal));
        let change = |meaning: [Literal; 2]| {
            let [before, after] = [0, 1].map(|side| statuses[side].get(&meaning[side]).copied());
            (before != after).then_some((meaning, [before, after]))
        };
        let mut expected =
            Vec::from_iter(BTreeMap::from_iter(every_literal().filter_map(|own| change(meaning(&own)))));
        let preview = store.preview(&plan, Some(context.into()).filter(|_| !context.is_empty())).unwrap();
        let mut found = Vec::from_iter(
            preview.changes.iter().map(|own| (meaning(&own.literal), [own.before, own.after])),
        );
        expected.sort();
        found.sort();
        let text =
            |lines: &[Arc<Sentex>]| String::from_iter(lines.iter().map(|line| format!("{}\n", line.line())));
        let case = format!(
            "program {seed}, in {context}:\n{}becomes\n{}",
            text(&own_lines(&store)),
            text(&own_lines(&edited))
        );
        assert!(!preview.is_cut, "{case}");
        assert_eq!(found, expected, "{case}");
        effects += found.len() as u64;
    }
    println!("{} previews gave {effects} effects", program_count());
    assert!(effects > program_count());
}

#[test]
#[ignore = "needs clingo, which scripts/test installs"]
fn every_status_agrees_with_clingo_and_every_proof_replays() {
    let programs = program_count();
    let mut statuses: BTreeMap<Status, usize> = BTreeMap::new();
    for seed in 0..programs {
        let mut writer = Writer(fastrand::Rng::with_seed(seed));
        let store = writer.program();
        let mut lines = own_lines(&store);
        let text = Vec::from_iter(lines.iter().map(|line| line.line().to_string())).join("\n");
        let model = Model::of(&lines);
        let context = writer.pick(&[UNIVERSE, YARD, YARD, ""]);
        let expected = model.statuses(context);
        assert_eq!(found(&store, context, &model), expected, "program {seed}, in {context}:\n{text}");

        writer.0.shuffle(&mut lines);
        let shuffled = with(&String::from_iter(lines.iter().map(|line| line.line().to_string())));
        for (literal, status) in expected {
            let sentence = literal.to_value().to_string();
            let explanation = explain(&store, context, &sentence);
            let case = format!(
                "{sentence} of program {seed}, in {context}:\n{text}\n{}",
                replay::outline(&explanation)
            );
            assert_eq!(explanation.proof.map(|(own, _)| own), Some(status), "{case}");
            replay::check(&explanation, &lines, &model).unwrap_or_else(|fault| panic!("{fault}, for {case}"));
            if writer.one_in(4) {
                assert_eq!(
                    replay::outline(&explain(&shuffled, context, &sentence)),
                    replay::outline(&explanation),
                    "{case}"
                );
            }
            *statuses.entry(status).or_default() += 1;
        }
        for _ in 0..4 {
            let sentence = writer.literal(&INDIVIDUALS);
            let explanation = explain(&store, context, &sentence);
            let holds = model.statuses(context).contains_key(&explanation.literal);
            assert_eq!(
                (explanation.proof.is_some(), explanation.reasons.is_empty()),
                (holds, holds),
                "{sentence}:\n{text}"
            );
        }
    }
    println!("{programs} programs gave {statuses:?}");
    assert!(
        statuses.len() == 4 && statuses.values().all(|count| *count as u64 > programs / 5),
        "{statuses:?}"
    );
}
