//! The keys, and what each does to a row.

use lectern_api::RowKind;
use lectern_api::kb::Identity;
use lectern_api::reviewer::{Row, RowState};
use lectern_api::time::today;
use lectern_logic::name::DEFAULT_CONTEXT;
use lectern_logic::syntax::read;
use lectern_logic::{Line, Literal, Sentence, Strength, Value};
use lectern_text::times::period_from_words;
use serde::{Deserialize, Serialize};

/// Each key with what it does, in the order in which the help lists them.
pub const KEYS: [(&str, &str); 21] = [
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
    ("p", "say when it holds, in words"),
    ("t", "it ended: keep the older fact, with an end"),
    ("m M", "use the first or the second suggested name throughout"),
    ("N O", "make the first or the second known name someone new, throughout"),
    ("d", "accept, and declare what it coins"),
    ("f", "show what would follow from it"),
    ("i", "add a line that the model missed"),
    ("A", "accept every ok row that has no flag"),
    ("w", "apply: store the accepted rows"),
    ("n", "next proposal"),
    ("?", "this help"),
];

/// Something done to one row. It holds all that it needs, so that doing it again sends the same request.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Accept {
        declare: bool,
    },
    Reject {
        reason: String,
    },
    Reopen,
    Choose(u32),
    Edit(String),
    Rename {
        from: String,
        to: String,
    },
    /// Makes the name that of someone new.
    Namesake(String),
    /// Adds a row with this line.
    Add(String),
    /// Gives the older of two facts an end. It holds the date of the change, or nothing.
    End(String),
}

impl Act {
    /// Says whether the person is done with the row afterwards.
    pub fn settles(&self) -> bool {
        matches!(self, Self::Accept { .. } | Self::Reject { .. })
    }
}

/// An act that a row allows, with its key and the words on its button.
pub struct Offer {
    pub key: Option<char>,
    pub label: String,
    pub act: Act,
}

/// Lists what can be done to the row with no typing.
pub fn offers(row: &Row) -> Vec<Offer> {
    let offer = |key, label: &str, act| Offer { key, label: label.into(), act };
    let reject = offer(Some('r'), "Reject", Act::Reject { reason: String::new() });
    let accept = offer(Some('a'), "Accept", Act::Accept { declare: false });
    let reopen = offer(Some('u'), "Reopen", Act::Reopen);
    let mut offers = match row.state() {
        RowState::Open => vec![accept, reject],
        RowState::Accepted => return vec![reopen, reject],
        RowState::Rejected if row.grade.is_none() => return vec![reopen],
        RowState::Rejected => return vec![reopen, accept],
        RowState::Applying | RowState::Applied | RowState::Superseded | RowState::Unspecified => {
            return Vec::new();
        }
    };
    let chosen = row.chosen().cloned().unwrap_or_default();
    let grade = row.grade.clone().unwrap_or_default();
    if row.removes_an_open_fact().is_some() {
        offers[0].label = "It was wrong: remove it".into();
    }
    offers.extend(about_time(row));
    offers.extend(about_names(row));
    if grade.storable && !chosen.coined.is_empty() {
        let coined =
            Vec::from_iter(chosen.coined.iter().map(|coinage| coinage.predicate.as_str())).join(", ");
        offers.push(offer(Some('d'), &format!("Accept and declare {coined}"), Act::Accept { declare: true }));
    }
    if is_editable(row)
        && let Some((line, fact)) = as_fact(current_line(row))
    {
        let edit = |fact: Literal| Act::Edit(line.with_sentence(fact.to_value()).to_string());
        if fact.args.len() == 2 {
            offers.push(offer(Some('s'), "Swap", edit(fact.reversed())));
        }
        offers.push(offer(Some('x'), "Negate", edit(fact.negation())));
    }
    if grade.shapes.len() > 1 {
        for number in 1..=grade.shapes.len() as u32 {
            offers.push(offer(char::from_digit(number, 10), &format!("Shape {number}"), Act::Choose(number)));
        }
    }
    offers
}

/// Lists the ways to put a row's fact in time.
fn about_time(row: &Row) -> Vec<Offer> {
    let rivals = row.rivals_in_time();
    let is_of_one_fact =
        row.chosen().is_some_and(|chosen| !rivals.is_empty() && chosen.other_periods.len() == rivals.len());
    let label = if is_of_one_fact { "Make the periods agree" } else { "It ended" };
    let can_end = !rivals.is_empty() || row.removes_an_open_fact().is_some();
    let ending = can_end.then(|| Offer { key: Some('t'), label: label.into(), act: Act::End(String::new()) });
    let readings = row.citation.iter().flat_map(|cited| cited.times()).flat_map(|own| &own.readings);
    let reading = |words: &String| {
        let line = with_period(current_line(row), words).ok().filter(|_| *words != period_of(&row.line))?;
        Some(Offer { key: None, label: format!("It holds {words}"), act: Act::Edit(line) })
    };
    ending.into_iter().chain(readings.filter_map(reading)).collect()
}

/// Gives what a person edits of a line's period, which is its words.
pub fn period_of(line: &str) -> String {
    Line::parse(line).and_then(|line| line.period()).map(|period| period.in_words()).unwrap_or_default()
}

/// Gives the line with the period that was typed, or says why those words are none.
pub fn with_period(line: &str, typed: &str) -> Result<String, String> {
    let period = period_from_words(typed, today())?;
    Ok(Line::parse(line).map_err(|problem| problem.message)?.during(period).to_string())
}

/// Lists the ways to make a row's names stand for someone else.
fn about_names(row: &Row) -> Vec<Offer> {
    let doubts = row.grade.as_ref().map_or(&[][..], |grade| &grade.doubts);
    let merges = doubts.iter().filter(|doubt| !doubt.merge.is_empty());
    let mut acts = Vec::from_iter(
        merges.map(|own| (format!("Add the merge {}", own.merge), Act::Add(beside(&row.line, &own.merge)))),
    );
    let by_key =
        doubts.iter().filter(|doubt| !doubt.meant.is_empty()).map(|doubt| (&doubt.name, &doubt.meant));
    let suggested = row.suggestions.iter().flat_map(|new| new.terms.iter().map(|term| (&new.name, term)));
    let known = row.identities.iter().filter(|own| own.is_known());
    let namesakes = known.flat_map(|own| own.candidates.iter().map(|other| (&own.name, &other.term)));
    for (from, to) in by_key.chain(suggested).chain(namesakes) {
        let rename = (format!("Use {to} for {from}"), Act::Rename { from: from.clone(), to: to.clone() });
        if !acts.contains(&rename) {
            acts.push(rename);
        }
    }
    let is_doubted =
        |own: &Identity| !own.doubt.is_empty() || doubts.iter().any(|doubt| doubt.name == own.name);
    let is_about_names = as_fact(&row.line).is_some_and(|(_, fact)| fact.core().is_some());
    let mut names = Vec::from_iter(
        row.identities.iter().filter(|own| !is_about_names && (own.is_known() || is_doubted(own))),
    );
    names.sort_by_key(|own| !is_doubted(own));
    let anew =
        names.into_iter().map(|own| (format!("Another {}", own.written), Act::Namesake(own.name.clone())));
    let with_keys = |acts: Vec<(String, Act)>, keys: [char; 2]| {
        acts.into_iter().enumerate().map(move |(place, (label, act))| Offer {
            key: keys.get(place).copied(),
            label,
            act,
        })
    };
    with_keys(acts, ['m', 'M']).chain(with_keys(anew.collect(), ['N', 'O'])).collect()
}

/// Gives what a person edits of a line: its sentence, or all of it if it does not read.
pub fn sentence_of(line: &str) -> String {
    Line::parse(line).map_or_else(|_| line.into(), |line| line.sentence.to_string())
}

/// Makes a line of what was typed. A bare sentence takes the other line's context and options.
pub fn in_context_of(other: &str, typed: &str) -> String {
    let usual = |sentence| Line::new(sentence, DEFAULT_CONTEXT.into(), Strength::Default);
    match (read(typed), Line::parse(other)) {
        (Ok(sentence @ Value::List(_)), Ok(other)) => other.with_sentence(sentence).to_string(),
        (Ok(sentence @ Value::List(_)), Err(_)) => usual(sentence).to_string(),
        _ => typed.into(),
    }
}

/// Makes a new line of what was typed beside another, whose context it takes and whose period it does not.
pub fn beside(other: &str, typed: &str) -> String {
    in_context_of(&with_period(other, "").unwrap_or_default(), typed)
}

/// Says whether the row has a line of its own that can still be changed.
pub fn is_editable(row: &Row) -> bool {
    row.kind() != RowKind::Removes && row.is_decidable()
}

/// Says whether the row may yet be stored as it is, so that its effects can be shown.
pub fn has_effects(row: &Row) -> bool {
    matches!(row.state(), RowState::Open | RowState::Accepted)
        && row.grade.as_ref().is_some_and(|grade| grade.storable)
}

/// Gives the line that would be stored, and so the one that an edit starts from.
pub fn current_line(row: &Row) -> &str {
    row.chosen().map_or(&row.line, |chosen| &chosen.line)
}

/// Parses a line and its fact. It gives `None` for a rule, or for a line that does not read.
pub fn as_fact(line: &str) -> Option<(Line, Literal)> {
    let line = Line::parse(line).ok()?;
    let fact = Sentence::parse(&line.sentence).ok()?.as_fact()?.clone();
    Some((line, fact))
}
