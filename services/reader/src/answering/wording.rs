//! The fixed templates of an answer that no model wrote.

use std::collections::{BTreeSet, HashMap};

use lectern_api::logic::{Sentex, Time};
use lectern_api::reader::{AskResponse, QueryResult, Tier, Truth};
use lectern_api::time::today;
use lectern_logic::query::TermSlice;
use lectern_logic::syntax::read;
use lectern_logic::words::{capitalised, label_surface};
use lectern_logic::{Name, Value, name};
use lectern_questions::{AskedTime, Plan, Question, Sought};
use lectern_runtime::Result;

use crate::vocabulary::Vocabulary;

/// What is said when a query finds nothing. That is not to say that there is nothing.
pub const NONE_KNOWN: &str = "None is known.";
const LABELS: usize = 4;
const WORD_CHARS: usize = 64;
const WORDS_NAMED: usize = 5;

/// Individuals' names as they are written, by their symbols.
pub type Written = HashMap<String, String>;

/// Fetches the names of the individuals that an answer speaks of.
pub async fn written_names(vocabulary: Vocabulary<'_>, answer: &AskResponse) -> Result<Written> {
    let results = answer.interpretations.iter().flat_map(|own| &own.results);
    let values = results.flat_map(|result| &result.values).map(|value| &value.text);
    let terms =
        answer.values.iter().chain(&answer.subjects).chain(values).filter(|term| name::is_individual(term));
    let terms = Vec::from_iter(BTreeSet::from_iter(terms.map(|term| Name::from(term.as_str()))));
    let slices = Vocabulary { context: "", ..vocabulary }.slices(&terms, LABELS, &[]).await?;
    Ok(terms.iter().zip(&slices).map(|(term, slice)| (term.to_string(), as_people_know_it(slice))).collect())
}

/// A symbol may be only a short handle for a thing that documents call something longer, which then goes beside it.
fn as_people_know_it(slice: &TermSlice) -> String {
    let (labels, written) = (&slice.labels.items, label_surface(&slice.written));
    let is_spelled = labels.iter().any(|label| written.contains(&label_surface(label)));
    let fullest = labels.iter().max_by_key(|label| label.len());
    match fullest.filter(|label| !is_spelled && label.len() > written.len()) {
        Some(label) => format!("{} (“{label}”)", slice.written),
        None => slice.written.clone(),
    }
}

/// Says at what time a query was run, unless that is today.
pub fn of_time(time: Option<&Time>) -> String {
    match time {
        Some(time) if time.ever => " (over all time)".into(),
        Some(time) if !time.at.is_empty() && time.at != today().to_string() => format!(" (at {})", time.at),
        _ => String::new(),
    }
}

/// A line with no period counts at every date, though its document may have spoken only of its own day.
pub fn of_undated_lines(time: AskedTime, answer: &AskResponse) -> &'static str {
    let mut periods = answer.facts.iter().flat_map(|fact| &fact.sentex).map(Sentex::typed_period);
    let is_of_another_day = matches!(time, AskedTime::At(_)) && !of_time(answer.time.as_ref()).is_empty();
    if is_of_another_day && !answer.facts.is_empty() && periods.all(|period| !period.is_bounded()) {
        return " No line says when that held, so it may not have at that time.";
    }
    ""
}

/// Words an answer that no stored line gives.
pub fn without_lines(question: &Question, answer: &AskResponse, written: &Written) -> String {
    let missing =
        listed(question.unknown.iter().take(WORDS_NAMED).map(|token| quoted(token)).collect(), "or");
    match answer.tier() {
        Tier::Passages => "These passages are closest to the question.".into(),
        Tier::Partial => format!("The vocabulary has no {missing}, so the question cannot be answered. This is what is known of {}.", in_words(&answer.subjects, written)),
        Tier::UnknownTerm => format!("The vocabulary has no {missing}."),
        _ if !question.is_english && answer.interpretations.is_empty() => "There is no ground for an answer. Stored lines answer only questions in English.".into(),
        _ if answer.facts_cut => "Too many lines bear on that to go through; ask about one name.".into(),
        _ if !answer.interpretations.is_empty() && !answer.query_problem.is_empty() => "There is no one answer for the past.".into(),
        _ if !answer.interpretations.is_empty() => format!("{NONE_KNOWN} No reviewed line answers that, and none rules an answer out."),
        _ if question.plan.is_some() => "There is no ground for an answer: nothing was found for it.".into(),
        _ => "There is no ground for an answer. The question could not be read as a query, with every word accounted for.".into(),
    }
}

/// Gives a sentence for each word that was taken for a longer name.
pub fn of_short_names(taken: &[(String, String)]) -> String {
    let notes = taken.iter().map(|(word, name)| format!(" This takes {} for {name}.", quoted(word)));
    notes.collect()
}

/// Words what stored lines say under one plan.
pub fn of_stored_lines(plan: &Plan, time: AskedTime, answer: &AskResponse, written: &Written) -> String {
    let among_others = if answer.facts_cut { ", among others" } else { "" };
    let so_far = if answer.assumed { ", as far as is known" } else { "" };
    // A value has its period beside it unless it holds all through the date that is asked about.
    let shows_periods = answer.uncertain || answer.time.as_ref().is_some_and(|time| time.ever);
    let when = periods(answer, None);
    let results = answer.interpretations.first().map_or(&[][..], |own| &own.results);
    match (answer.truth(), plan) {
        (Truth::Yes, _) if time == AskedTime::Periods => format!("{}.", capitalised(&when)),
        (Truth::Yes, _) if shows_periods && !when.is_empty() => format!("Yes{so_far}, {when}."),
        (Truth::NotKnown, _) if !when.is_empty() => {
            format!("Not at that time, as far as is known. It holds {when}.")
        }
        (Truth::Yes, _) => format!("Yes{so_far}."),
        (Truth::No, _) => format!("No{so_far}."),
        (Truth::Conflicting, _) => "The stored lines conflict.".into(),
        (Truth::NotKnown, _) => "Not known: no stored line says so, and none rules it out.".into(),
        _ if let Some(count) = answer.count => {
            let verb = if count == 1 { "is" } else { "are" };
            format!(
                "{count} {verb} known, and there may be more: {}{among_others}.",
                in_words(&answer.values, written)
            )
        }
        _ if results.iter().any(|result| result.values.len() > 1) => {
            let row = |result: &QueryResult| {
                let values = Vec::from_iter(result.values.iter().map(|value| value.text.clone()));
                format!("{} ({})", in_words(&values[..1], written), in_words(&values[1..], written))
            };
            format!("{}{among_others}{so_far}.", listed(results.iter().map(row).collect(), "and"))
        }
        (_, Plan::Fill(_, Sought::Count))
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
