//! The keys, and what each does to a row.

use lectern_api::RowKind;
use lectern_api::reviewer::{Row, RowState};
use lectern_logic::name::DEFAULT_CONTEXT;
use lectern_logic::syntax::read;
use lectern_logic::{Line, Literal, Sentence, Strength, Value};
use serde::{Deserialize, Serialize};

/// For help, in the order of need.
pub const KEYS: [(&str, &str); 17] = [
    ("j", "next row"),
    ("k", "previous row"),
    ("a", "accept"),
    ("r", "reject"),
    ("R", "reject with a reason"),
    ("u", "reopen"),
    ("1-9", "choose a shape"),
    ("e", "edit the line"),
    ("s", "swap its arguments"),
    ("x", "negate it"),
    ("m M", "use the first or the second suggested name throughout"),
    ("d", "accept, and declare what it coins"),
    ("i", "add a line that the model missed"),
    ("A", "accept every ok row that has no flag"),
    ("w", "apply: store the accepted rows"),
    ("n", "next proposal"),
    ("?", "this help"),
];

/// Something done to one row. It holds all that it needs, so that doing it again sends the same request.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Accept { declare: bool },
    Reject { reason: String },
    Reopen,
    Choose(u32),
    Edit(String),
    Rename { from: String, to: String },
}

impl Act {
    /// Whether the reviewer is done with the row afterwards.
    pub fn settles(&self) -> bool {
        matches!(self, Self::Accept { .. } | Self::Reject { .. })
    }
}

pub struct Offer {
    pub key: Option<char>,
    pub label: String,
    pub act: Act,
}

pub fn is_editable(row: &Row) -> bool {
    row.kind() != RowKind::Removes && row.is_decidable()
}

/// The line that would be stored, and so the one that an edit starts from.
pub fn current_line(row: &Row) -> &str {
    row.chosen().map_or(&row.line, |chosen| &chosen.line)
}

pub fn as_fact(line: &str) -> Option<(Line, Literal)> {
    let line = Line::parse(line).ok()?;
    let fact = Sentence::parse(&line.sentence).ok()?.as_fact()?.clone();
    Some((line, fact))
}

/// What can be done to the row with no typing.
pub fn offers(row: &Row) -> Vec<Offer> {
    let offer = |key, label: &str, act| Offer { key, label: label.into(), act };
    let reject = offer(Some('r'), "Reject", Act::Reject { reason: String::new() });
    let (accept, reopen) =
        (offer(Some('a'), "Accept", Act::Accept { declare: false }), offer(Some('u'), "Reopen", Act::Reopen));
    let mut offers = match row.state() {
        RowState::Open => vec![accept, reject],
        RowState::Accepted => return vec![reopen, reject],
        RowState::Rejected if row.grade.is_none() => return vec![reopen],
        RowState::Rejected => return vec![reopen, accept],
        RowState::Applying | RowState::Applied | RowState::Superseded | RowState::Unspecified => {
            return Vec::new();
        }
    };
    let (chosen, grade) = (row.chosen().cloned().unwrap_or_default(), row.grade.clone().unwrap_or_default());
    let names = row.suggestions.iter().flat_map(|new| new.terms.iter().map(|term| (&new.name, term)));
    offers.extend(names.enumerate().map(|(index, (from, to))| {
        offer(
            ['m', 'M'].get(index).copied(),
            &format!("Use {to} for {from}"),
            Act::Rename { from: from.clone(), to: to.clone() },
        )
    }));
    if grade.storable && !chosen.coined.is_empty() {
        let coined =
            Vec::from_iter(chosen.coined.iter().map(|coinage| coinage.predicate.as_str())).join(", ");
        offers.push(offer(Some('d'), &format!("Accept and declare {coined}"), Act::Accept { declare: true }));
    }
    if let Some((line, fact)) = as_fact(current_line(row)).filter(|_| is_editable(row)) {
        let edit = |fact: Literal| Act::Edit(line.with_sentence(fact.to_value()).to_string());
        offers.extend((fact.args.len() == 2).then(|| offer(Some('s'), "Swap", edit(fact.reversed()))));
        offers.push(offer(Some('x'), "Negate", edit(fact.negation())));
    }
    let shapes = (1..=grade.shapes.len() as u32).filter(|_| grade.shapes.len() > 1);
    offers.extend(
        shapes.map(|number| {
            offer(char::from_digit(number, 10), &format!("Shape {number}"), Act::Choose(number))
        }),
    );
    offers
}

/// What a person edits of a line: its sentence, or all of it if it does not read.
pub fn sentence_of(line: &str) -> String {
    Line::parse(line).map_or_else(|_| line.into(), |line| line.sentence.to_string())
}

/// What was typed, as a line. A bare sentence takes the other line's context and options.
pub fn in_context_of(other: &str, typed: &str) -> String {
    let usual = |sentence| Line::new(sentence, DEFAULT_CONTEXT.into(), Strength::Default);
    match (read(typed), Line::parse(other)) {
        (Ok(sentence @ Value::List(_)), Ok(other)) => other.with_sentence(sentence).to_string(),
        (Ok(sentence @ Value::List(_)), Err(_)) => usual(sentence).to_string(),
        _ => typed.into(),
    }
}
