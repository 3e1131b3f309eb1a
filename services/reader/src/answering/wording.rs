//! The fixed templates of an answer that no model wrote.

use std::collections::{BTreeSet, HashMap};

use lectern_api::logic::Sentex;
use lectern_logic::words::capitalised;

use lectern_api::reader::{AskResponse, Tier, Truth};
use lectern_logic::names::spelled_out;
use lectern_logic::syntax::read;
use lectern_logic::{Name, Value};
use lectern_questions::{AskedTime, Plan, Question, Sought};

const WORD_CHARS: usize = 64;
const WORDS_NAMED: usize = 5;

/// Individuals' names as they are written, by their symbols.
pub type Written = HashMap<String, String>;

/// Words an answer, by its tier.
pub fn text(question: &Question, time: AskedTime, answer: &AskResponse, written: &Written) -> String {
    let missing =
        listed(question.unknown.iter().take(WORDS_NAMED).map(|token| quoted(token)).collect(), "or");
    match answer.tier() {
        Tier::Facts | Tier::Vocabulary => of_stored_lines(question, time, answer, written),
        Tier::Passages => "These passages share the question's words.".into(),
        Tier::Partial => format!("The vocabulary has no {missing}, so the question cannot be answered. This is what is known of {}.", in_words(&answer.subjects, written)),
        Tier::UnknownTerm => format!("The vocabulary has no {missing}."),
        _ if !question.is_english => "There is no ground for an answer. Stored lines answer only questions in English.".into(),
        _ if answer.facts_cut => "Too many lines bear on that to go through; ask about one name.".into(),
        _ if question.plan.is_some() => "There is no ground for an answer: nothing was found for it.".into(),
        _ => "There is no ground for an answer. Stored lines answer plain questions about one term or one relation.".into(),
    }
}

/// Gives a sentence for each word that was taken for a longer name.
pub fn of_short_names(taken: &[(String, Name)]) -> String {
    let notes =
        taken.iter().map(|(word, name)| format!(" This takes {} for {}.", quoted(word), spelled_out(name)));
    notes.collect()
}

fn of_stored_lines(question: &Question, time: AskedTime, answer: &AskResponse, written: &Written) -> String {
    let among_others = if answer.facts_cut { ", among others" } else { "" };
    let so_far = if answer.assumed { ", as far as is known" } else { "" };
    // A value has its period beside it unless it holds all through the date that is asked about.
    let shows_periods = answer.uncertain || answer.time.as_ref().is_some_and(|time| time.ever);
    let when = periods(answer, None);
    match (answer.truth(), &question.plan) {
        (Truth::Yes, _) if time == AskedTime::Periods => format!("{}.", capitalised(&when)),
        (Truth::Yes, _) if shows_periods && !when.is_empty() => format!("Yes{so_far}, {when}."),
        (Truth::NotKnown, _) if !when.is_empty() => {
            format!("Not at that time, as far as is known. It holds {when}.")
        }
        (Truth::Yes, _) => format!("Yes{so_far}."),
        (Truth::No, _) => format!("No{so_far}."),
        (Truth::Conflicting, _) => "The stored lines conflict.".into(),
        (Truth::NotKnown, _) => "Not known: no stored line says so, and none rules it out.".into(),
        (_, Some(Plan::Fill(_, Sought::Count)))
            if answer.values.iter().any(|value| value.parse::<f64>().is_err()) =>
        {
            format!("These are known, and there may be more: {}.", in_words(&answer.values, written))
        }
        _ if !answer.values.is_empty() && shows_periods => {
            let dated = |value: &String| match (
                in_words(std::slice::from_ref(value), written),
                periods(answer, Some(value)),
            ) {
                (name, when) if when.is_empty() => name,
                (name, when) => format!("{name} ({when})"),
            };
            format!("{}{among_others}{so_far}.", listed(answer.values.iter().map(dated).collect(), "and"))
        }
        _ if !answer.values.is_empty() => {
            format!("{}{among_others}{so_far}.", in_words(&answer.values, written))
        }
        _ => format!("This is what is known of {}.", in_words(&answer.subjects, written)),
    }
}

/// Words the periods of the answer's facts, or of those that hold a value.
fn periods(answer: &AskResponse, value: Option<&String>) -> String {
    let holds_it = |line: &&Sentex| {
        let sentence = line.sentence.as_ref().and_then(|own| read(&own.text).ok());
        value
            .is_none_or(|value| sentence.is_some_and(|own| own.walk().any(|part| part.to_string() == *value)))
    };
    let lines = answer.facts.iter().flat_map(|fact| &fact.sentex).filter(holds_it);
    let periods = BTreeSet::from_iter(lines.map(Sentex::typed_period).filter(|period| period.is_bounded()));
    listed(periods.into_iter().map(|period| period.in_words()).collect(), "and")
}

/// A token holds only letters, digits and spaces, so it needs no more than cutting.
fn quoted(token: &str) -> String {
    match token.chars().nth(WORD_CHARS) {
        Some(_) => format!("“{}...”", String::from_iter(token.chars().take(WORD_CHARS - 3))),
        None => format!("“{token}”"),
    }
}

fn listed(mut items: Vec<String>, last_join: &str) -> String {
    match (items.pop(), items.is_empty()) {
        (Some(last), false) => format!("{} {last_join} {last}", items.join(", ")),
        (last, _) => last.unwrap_or_default(),
    }
}

fn in_words(terms: &[String], written: &Written) -> String {
    let said = |term: &String| match read(term) {
        Ok(Value::String(text)) => text.to_string(),
        _ => written.get(term).unwrap_or(term).clone(),
    };
    listed(terms.iter().map(said).collect(), "and")
}
