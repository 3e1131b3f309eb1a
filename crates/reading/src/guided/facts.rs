//! The form of an answer: `{"she": name, …, "facts": [[subject, relation, object…], …]}`.

use std::ops::Range;

use serde_json::{Deserializer, Map, Value, json};

use super::Relation;
use crate::answer::{Said, Token, find_object};

/// A small model that is not stopped goes on listing.
pub const MOST_FACTS: usize = 8;
/// A fact below this is kept only if nothing else is against it.
const SURE_ENOUGH: f64 = 0.4;
/// Above this, the support check tells a wrong fact better than its confidence does.
const HESITANT_BELOW: f64 = 0.2;

const KEY: &str = "facts";
/// Stands for the relation when a fact gives a type.
pub(super) const IS_A: &str = "is a";
const NOT: &str = "not";

/// A fact in the model's own words.
#[derive(Debug, Clone, PartialEq)]
pub struct Fact {
    pub negated: bool,
    pub functor: String,
    /// At least one. A fact with only one gives a type.
    pub arguments: Vec<String>,
    /// How likely the model found these words, if its server says.
    pub confidence: Option<f64>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Answer {
    /// Each pronoun that was asked about, with what it stands for.
    pub meanings: Vec<(String, String)>,
    /// `None` where an item is not a fact.
    pub items: Vec<Option<Fact>>,
}

impl Fact {
    pub(super) fn new(functor: &str, arguments: Vec<String>) -> Self {
        Self { negated: false, functor: functor.into(), arguments, confidence: None }
    }

    pub fn is_unsure(&self) -> bool {
        self.confidence.is_some_and(|confidence| confidence < SURE_ENOUGH)
    }

    /// So unsure that a reviewer is told.
    pub fn is_hesitant(&self) -> bool {
        self.confidence.is_some_and(|confidence| confidence < HESITANT_BELOW)
    }

    /// Arguments past the relation's own are such as when or where.
    pub(super) fn under(&self, relation: &Relation) -> Self {
        let arguments = self.arguments.iter().take(relation.arguments.len()).cloned().collect();
        Self { functor: relation.name.to_string(), arguments, ..self.clone() }
    }

    /// With its arguments the other way round.
    pub(super) fn turned(self, functor: &str) -> Self {
        Self { functor: functor.into(), arguments: self.arguments.into_iter().rev().collect(), ..self }
    }

    fn read(item: &Value) -> Option<Self> {
        let word = |word: &Value| match word {
            Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        };
        let words: Vec<_> = item.as_array()?.iter().map(word).collect::<Option<_>>()?;
        let denial = words.iter().position(|word| word == NOT || word == "never");
        let (negated, words) = match denial.filter(|_| words.len() > 3) {
            Some(place) => (true, [&words[..place], &words[place + 1..]].concat()),
            None => (false, words),
        };
        let (subject, rest) = words.split_first()?;
        let (functor, objects) = match rest {
            [is_a, kind] if is_a == IS_A => (kind, &[][..]),
            [relation, objects @ ..] if !objects.is_empty() => (relation, objects),
            _ => return None,
        };
        Some(Self {
            negated,
            ..Self::new(functor, std::iter::once(subject).chain(objects).cloned().collect())
        })
    }

    fn write(&self) -> Value {
        let (subject, objects) = self.arguments.split_at(1);
        let marks = [(self.negated, NOT), (objects.is_empty(), IS_A)]
            .into_iter()
            .filter_map(|(is_set, mark)| is_set.then_some(mark));
        let words = [subject[0].as_str()].into_iter().chain(marks).chain([self.functor.as_str()]);
        words.chain(objects.iter().map(String::as_str)).collect()
    }
}

/// Every word is free. Held to a list, a small model that wants another word takes any that starts like it, and
/// then makes up arguments to suit.
pub(super) fn schema(pronouns: &[&str]) -> Value {
    let words = json!({"type": "string"});
    let fact = json!({"type": "array", "minItems": 3, "maxItems": 7, "items": words});
    let facts = json!({"type": "array", "maxItems": MOST_FACTS, "items": fact});
    let meanings = pronouns.iter().map(|pronoun| ((*pronoun).to_owned(), words.clone()));
    let properties = Map::from_iter(meanings.chain([(KEY.into(), facts)]));
    json!({"type": "object", "required": Vec::from_iter(properties.keys()), "properties": properties, "additionalProperties": false})
}

/// The text that the tokens spell, and the probability of those that lie strictly inside some of its bytes. A token
/// that closes an item also says whether another follows, which is no doubt about that item.
pub(super) fn spelled_by(tokens: &[Token]) -> (String, impl Fn(Range<usize>) -> f64) {
    let (mut text, mut starts) = (String::new(), Vec::new());
    for token in tokens {
        starts.push(text.len());
        text += &token.text;
    }
    let chance = move |bytes: Range<usize>| {
        let inside = starts
            .iter()
            .zip(tokens)
            .filter(|(start, token)| **start > bytes.start && **start + token.text.len() < bytes.end);
        inside.map(|(_, token)| f64::from(token.probability)).product()
    };
    (text, chance)
}

fn confidences(tokens: &[Token]) -> Vec<f64> {
    let (text, chance) = spelled_by(tokens);
    let list = text.rfind(&format!("\"{KEY}\"")).and_then(|key| Some(key + text[key..].find('[')? + 1));
    let (mut at, mut found) = (list.unwrap_or(text.len()), Vec::new());
    loop {
        at = text.len() - text[at..].trim_start_matches([' ', ',', '\n', '\t', '\r']).len();
        let mut items = Deserializer::from_str(&text[at..]).into_iter::<Value>();
        let Some(Ok(_)) = items.next() else { return found };
        found.push(chance(at..at + items.byte_offset()));
        at += items.byte_offset();
    }
}

/// `None` if there is no answer in it.
pub fn read_answer(said: &Said) -> Option<Answer> {
    let answer = find_object(&said.text, KEY)?;
    let items = answer[KEY].as_array()?;
    let confidences = Some(confidences(&said.tokens)).filter(|found| found.len() == items.len());
    let fact = |(place, item): (usize, &Value)| {
        Some(Fact { confidence: confidences.as_ref().map(|found| found[place]), ..Fact::read(item)? })
    };
    let meanings = answer
        .as_object()?
        .iter()
        .filter_map(|(pronoun, name)| Some((pronoun.clone(), name.as_str()?.into())));
    Some(Answer { meanings: meanings.collect(), items: items.iter().enumerate().map(fact).collect() })
}

/// With no spaces, which would be a fifth of the tokens that the model then writes.
pub(super) fn write_answer(answer: &Answer) -> String {
    let meanings = answer.meanings.iter().map(|(pronoun, name)| (pronoun.clone(), name.as_str().into()));
    let facts = answer.items.iter().flatten().map(Fact::write).collect();
    Value::Object(meanings.chain([(KEY.into(), facts)]).collect()).to_string()
}
