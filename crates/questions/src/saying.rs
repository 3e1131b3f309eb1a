//! A query in plain words, so that a person can see how their question was read.
//!
//! `(and (leads ?person ?firm) (owns ?firm Tern))`, with `?person` wanted, is said as "Which person leads some firm,
//! and that firm owns Tern?".

use lectern_logic::names::spelled_out;
use lectern_logic::query::filled_gloss;
use lectern_logic::syntax::COUNT;
use lectern_logic::words::{capitalised, spell_out, with_article};
use lectern_logic::{Name, Value, name};

use crate::glossary::Glossary;
use crate::query::{Comparison, Goal, Query};
use crate::values::is_date;

/// Says the query as a question.
pub fn in_words(query: &Query, glossary: &Glossary) -> String {
    let wanted = match &query.goal {
        Goal::Truth => &[][..],
        Goal::Values(shown) | Goal::Extreme { shown, .. } => shown,
        Goal::Count(one) | Goal::Sum(one) => std::slice::from_ref(one),
    };
    let mut speaker = Speaker { glossary, wanted, introduced: Vec::new() };
    let said = speaker.condition(&query.pattern);
    match &query.goal {
        Goal::Truth => format!("Is it so that {said}?"),
        // A name keeps its own case.
        Goal::Values(_) => format!("{}?", opening(&said)),
        Goal::Count(_) => format!("Counted: {said}?"),
        Goal::Sum(_) => format!("Added up: {said}?"),
        Goal::Extreme { by, is_greatest, .. } => {
            let ends = if noun(by) == "date" { ["earliest", "latest"] } else { ["least", "greatest"] };
            format!(
                "{}, where {} is {}?",
                opening(&said),
                speaker.variable(by),
                ends[usize::from(*is_greatest)]
            )
        }
    }
}

fn opening(said: &str) -> String {
    let is_ours = ["which ", "who ", "what ", "some ", "it is "].iter().any(|word| said.starts_with(word));
    if is_ours { capitalised(said) } else { said.into() }
}

/// Words one pattern, and remembers which of its variables it has spoken of.
struct Speaker<'a> {
    glossary: &'a Glossary,
    wanted: &'a [Name],
    introduced: Vec<Name>,
}

impl Speaker<'_> {
    fn condition(&mut self, condition: &Value) -> String {
        match condition.as_call() {
            Some(("and", parts)) => {
                // "Which city" has said that it is a city.
                let is_said = |part: &&Value| {
                    let Some((kind, [Value::Symbol(member)])) = part.as_call() else { return false };
                    let mut others = parts.iter().filter(|other| other != part && !is_an_absence(other));
                    self.is_named_after(member, kind)
                        && others.any(|other| other.variables().any(|own| own == member))
                };
                let unsaid = Vec::from_iter(parts.iter().filter(|part| !is_said(part)));
                self.joined(unsaid.into_iter(), ", and ")
            }
            Some(("or", parts)) => format!("either {}", self.joined(parts.iter(), ", or ")),
            Some(("unknown", [inner])) => format!("it is not known that {}", self.condition(inner)),
            Some((kind, [Value::Symbol(member)])) if self.is_named_after(member, kind) => {
                format!("{} is there", self.variable(member))
            }
            Some(("not", [inner])) => format!("it is denied that {}", self.condition(inner)),
            Some((COUNT, [number, _, inner])) => {
                let cases = self.condition(inner);
                format!("{cases} in {} of cases", self.term(number))
            }
            Some((head, arguments)) => self.literal(head, arguments),
            None => condition.to_string(),
        }
    }

    fn is_named_after(&self, variable: &Name, kind: &str) -> bool {
        name::is_variable(variable) && noun(variable) == spell_out(kind).to_lowercase()
    }

    fn joined<'v>(&mut self, parts: impl Iterator<Item = &'v Value>, by: &str) -> String {
        Vec::from_iter(parts.map(|part| self.condition(part))).join(by)
    }

    fn literal(&mut self, head: &str, arguments: &[Value]) -> String {
        let said = Vec::from_iter(arguments.iter().map(|argument| self.term(argument)));
        let is_of_dates = arguments.iter().any(|own| match own.as_symbol() {
            Some(variable) => noun(variable) == "date",
            None => own.as_string().is_some() && is_date(own),
        });
        let template = match (Comparison::of(head), is_of_dates) {
            (Some(Comparison::Greater), true) => Some("{1} is after {2}"),
            (Some(Comparison::Less), true) => Some("{1} is before {2}"),
            (Some(Comparison::AtLeast), true) => Some("{1} is not before {2}"),
            (Some(Comparison::AtMost), true) => Some("{1} is not after {2}"),
            (Some(Comparison::Greater), false) => Some("{1} is greater than {2}"),
            (Some(Comparison::Less), false) => Some("{1} is less than {2}"),
            (Some(Comparison::AtLeast), false) => Some("{1} is at least {2}"),
            (Some(Comparison::AtMost), false) => Some("{1} is at most {2}"),
            (Some(Comparison::Within), _) => Some("{1} is in {2}"),
            (None, _) if head == "different" => Some("{1} is not {2}"),
            (None, _) => self.glossary.slice(head).and_then(|slice| slice.gloss.as_deref()),
        };
        let words = spell_out(head).to_lowercase();
        template.and_then(|template| filled_gloss(template, &said)).unwrap_or_else(|| match &said[..] {
            [] => words,
            [only] => format!("{only} is {}", with_article(&words)),
            [first, rest @ ..] => format!("{first} {words} {}", rest.join(", ")),
        })
    }

    fn term(&mut self, term: &Value) -> String {
        match term {
            Value::Symbol(symbol) if name::is_variable(symbol) => self.variable(symbol),
            Value::Symbol(symbol) if name::is_individual(symbol) => {
                self.glossary.slice(symbol).map_or_else(|| spelled_out(symbol), |slice| slice.written.clone())
            }
            Value::String(text) => format!("“{text}”"),
            other => other.to_string(),
        }
    }

    fn variable(&mut self, variable: &Name) -> String {
        let own = noun(variable);
        let is_new = !self.introduced.contains(variable);
        if is_new && variable.starts_with('?') {
            self.introduced.push(variable.clone());
        }
        let earlier = self.introduced.iter().take_while(|other| *other != variable);
        let place = earlier.filter(|other| noun(other) == own).count();
        let ordinal = ["", "second ", "third "].get(place).unwrap_or(&"further ");
        match (is_new, self.wanted.contains(variable), own.as_str()) {
            (true, true, "thing") => "what".into(),
            (true, true, "who") => "who".into(),
            (true, true, _) => format!("which {ordinal}{own}"),
            (true, false, "thing" | "who") if place == 0 || !variable.starts_with('?') => "something".into(),
            (true, false, _) => format!("some {ordinal}{own}"),
            (false, _, "who") => "they".into(),
            (false, ..) => format!("that {ordinal}{own}"),
        }
    }
}

fn is_an_absence(condition: &Value) -> bool {
    condition.as_call().is_some_and(|(head, _)| head == "unknown")
}

/// Gives the noun that a variable is named after, as `?action_item2` is after "action item".
fn noun(variable: &str) -> String {
    let word = variable.trim_start_matches(['?', '_']).trim_end_matches(|c: char| c.is_ascii_digit());
    if word.chars().count() < 3 { "thing".into() } else { spell_out(word).to_lowercase() }
}
