//! The form of an answer: `{"she": name, …, "facts": [[subject, relation, object…], …]}`.

use std::collections::HashMap;

use lectern_prompt::answer::{Completion, Token, items_under, spelled_by};
use lectern_prompt::closed;
use serde_json::{Value, json};

use crate::fact::Fact;
use crate::lists::object_with_list;

pub(super) const KEY: &str = "facts";
/// Stands for the relation when a fact gives a type.
pub(super) const IS_A: &str = "is a";
const NOT: &str = "not";

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Answer {
    /// Each pronoun that was asked about, with what it stands for.
    pub meanings: Vec<(String, String)>,
    /// `None` where an item is not a fact.
    pub items: Vec<Option<Fact>>,
}

impl Fact {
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
pub(crate) fn schema(pronouns: &[&str]) -> Value {
    let words = json!({"type": "string"});
    let fact = json!({"type": "array", "minItems": 3, "maxItems": 7, "items": words});
    let facts = json!({"type": "array", "items": fact});
    let meanings = pronouns.iter().map(|pronoun| ((*pronoun).to_owned(), words.clone()));
    closed(meanings.chain([(KEY.into(), facts)]).collect())
}

/// How likely the model found an item's words, where it first wrote them.
fn confidences(tokens: &[Token]) -> impl Fn(&Value) -> Option<f64> {
    let (text, chance) = spelled_by(tokens);
    let items = items_under(&text, KEY).into_iter().rev();
    let chances = HashMap::<_, _>::from_iter(items.map(|(item, bytes)| (item.to_string(), chance(bytes))));
    move |item| chances.get(&item.to_string()).copied()
}

/// `None` if there is no answer in it.
pub fn read_answer(said: &Completion) -> Option<Answer> {
    let answer = object_with_list(said, KEY)?;
    let items = answer[KEY].as_array()?;
    let confidence = confidences(&said.tokens);
    let fact = |item: &Value| Some(Fact { confidence: confidence(item), ..Fact::read(item)? });
    let meanings = answer
        .as_object()?
        .iter()
        .filter_map(|(pronoun, name)| Some((pronoun.clone(), name.as_str()?.into())));
    Some(Answer { meanings: meanings.collect(), items: items.iter().map(fact).collect() })
}

/// With no spaces, which would be a fifth of the tokens that the model then writes.
pub(super) fn write_answer(answer: &Answer) -> String {
    let meanings = answer.meanings.iter().map(|(pronoun, name)| (pronoun.clone(), name.as_str().into()));
    let facts = answer.items.iter().flatten().map(Fact::write).collect();
    Value::Object(meanings.chain([(KEY.into(), facts)]).collect()).to_string()
}
