//! Running rules: the hard cases, queries, large inputs, and random programs beside clingo.

mod clingo;
mod hard_cases;
mod previews;
mod programs;
mod queries;
mod replay;
mod sizes;

use std::sync::Arc;

use super::store;
use crate::batch::Plan;
use crate::inference::{Explanation, Failure, Inference, Outcome, Rules};
use crate::lookup::{Handle, MemoryStore, Scope, Sentex};
use crate::query::{Layout, Pattern, parse_claim};
use crate::syntax::{Line, Strength, Value, read_all};

const UNIVERSE: &str = "UniverseContext";
const YARD: &str = "YardContext";

/// Reads lines. A bare sentence is a default line in `UniverseContext`.
fn lines(text: &str) -> Vec<Line> {
    let line = |value| match value {
        Value::Vector(_) => Line::from_value(value).unwrap(),
        sentence => Line::new(sentence, UNIVERSE.into(), Strength::Default),
    };
    read_all(text).map(|read| line(read.unwrap().1)).collect()
}

/// Stores lines without the critic, which would refuse some clashes that an older store may hold.
fn force(store: &mut MemoryStore, text: &str) {
    let sentex = |line: Line| Arc::new(Sentex::of(Handle::Added(0), &line).unwrap());
    store.apply(&Plan { created: lines(text).into_iter().map(sentex).collect(), ..Plan::default() });
}

/// A knowledge base with these lines, in which `YardContext` sees `UniverseContext`.
fn with(text: &str) -> MemoryStore {
    let mut store = store("[(genlContext YardContext UniverseContext) UniverseContext]");
    force(&mut store, text);
    store
}

/// An empty context stands for all of them.
fn scope(store: &MemoryStore, context: &str) -> Scope {
    if context.is_empty() { Scope::GLOBAL } else { store.solve(|view| view.scope(&context.into())).unwrap() }
}

fn outcome(store: &MemoryStore, context: &str, pattern: &str) -> Result<Outcome, Failure> {
    store.infer(Inference::new(Pattern::parse(pattern).unwrap(), scope(store, context), Rules::Run))
}

/// Each answer's values and then its status, joined by spaces.
fn find(store: &MemoryStore, context: &str, pattern: &str) -> Vec<String> {
    let layout = Layout::new(&Pattern::parse(pattern).unwrap(), &[], &[], None).unwrap();
    said(&layout, &outcome(store, context, pattern).unwrap()).unwrap()
}

fn said(layout: &Layout, outcome: &Outcome) -> Result<Vec<String>, String> {
    let rows = layout.arrange(outcome.rows()).map_err(|problem| problem.message)?;
    let words = |row: &crate::inference::Row| {
        let status = format!("{:?}", row.status).to_lowercase();
        Vec::from_iter(row.values.iter().map(Value::to_string).chain([status])).join(" ")
    };
    Ok(rows.iter().map(words).collect())
}

fn explain(store: &MemoryStore, context: &str, sentence: &str) -> Explanation {
    let inference = Inference::explaining(parse_claim(sentence).unwrap(), scope(store, context), Rules::Run);
    let explanation = store.infer(inference).unwrap().explanation().unwrap();
    store.solve(|view| explanation.completed(view)).unwrap()
}
