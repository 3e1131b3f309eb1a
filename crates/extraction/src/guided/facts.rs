//! The form of an answer: `{"she": name, …, "facts": [[subject, relation, object…], …]}`.

use std::collections::HashMap;

use lectern_logic::words::words;
use lectern_prompt::answer::{Completion, Token, items_under, spelled_by};
use lectern_prompt::closed;
use lectern_text::references::first_few;
use serde_json::{Value, json};

use crate::antecedents::Antecedents;
use crate::fact::Fact;
use crate::lists::object_with_list;

/// The key under which an answer lists its facts.
pub(super) const KEY: &str = "facts";
/// The words that stand for the relation when a fact gives a type.
pub(super) const IS_A: &str = "is a";
const NOT: &str = "not";

/// What a model answered about one sentence.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Answer {
    /// Each pronoun that was asked about, with what it stands for.
    pub meanings: Vec<(String, String)>,
    /// The items of the list of facts, with `None` for each that is not a fact.
    pub items: Vec<Option<Fact>>,
}

/// Gives the JSON schema of an answer, in which every word is free. Held to a list, a small model that wants
/// another word takes any that starts like it, and then makes up arguments to suit.
pub(crate) fn schema(pronouns: &[&str]) -> Value {
    let words = json!({"type": "string"});
    let fact = json!({"type": "array", "minItems": 3, "maxItems": 7, "items": words});
    let facts = json!({"type": "array", "items": fact});
    let meanings = pronouns.iter().map(|pronoun| ((*pronoun).to_owned(), words.clone()));
    closed(meanings.chain([(KEY.into(), facts)]).collect())
}

/// Reads what the model said, or gives `None` if that holds no list of facts.
pub fn read_answer(said: &Completion) -> Option<Answer> {
    let answer = object_with_list(said, KEY)?;
    let items = answer[KEY].as_array()?;
    let confidence = confidences(&said.tokens);
    let fact = |item: &Value| Some(Fact { confidence: confidence(item), ..Fact::read(item)? });
    let fields = answer.as_object()?;
    let meanings = fields.iter().filter_map(|(pronoun, name)| Some((pronoun.clone(), name.as_str()?.into())));
    Some(Answer { meanings: meanings.collect(), items: items.iter().map(fact).collect() })
}

/// Writes an answer as JSON with no spaces, which would be a fifth of the tokens that the model then writes.
pub(super) fn write_answer(answer: &Answer) -> String {
    let meanings = answer.meanings.iter().map(|(pronoun, name)| (pronoun.clone(), name.as_str().into()));
    let facts = answer.items.iter().flatten().map(Fact::write).collect();
    Value::Object(meanings.chain([(KEY.into(), facts)]).collect()).to_string()
}

/// Gives the pronouns whose meaning the model states before its facts. They are those that it would otherwise
/// copy.
pub fn pronouns_asked<'a>(antecedents: &Antecedents, sentence: &'a str) -> Vec<&'a str> {
    if antecedents.0.is_empty() {
        return Vec::new();
    }
    let all = words(sentence).into_iter().map(|word| &sentence[word.bytes]);
    first_few(all.filter(|word| ["He", "She", "It", "They", "there"].contains(word)))
}

impl Fact {
    fn read(item: &Value) -> Option<Self> {
        let word = |word: &Value| match word {
            Value::String(text) if !text.trim().is_empty() => Some(text.trim().to_owned()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        };
        let mut words: Vec<_> = item.as_array()?.iter().map(word).collect::<Option<_>>()?;
        let denial = words.iter().position(|word| word == NOT || word == "never");
        let mut negated = false;
        if let Some(place) = denial
            && words.len() > 3
        {
            words.remove(place);
            negated = true;
        }
        let (subject, rest) = words.split_first()?;
        let (functor, objects) = match rest {
            [is_a, kind] if is_a == IS_A => (kind, &[][..]),
            [relation, objects @ ..] if !objects.is_empty() => (relation, objects),
            _ => return None,
        };
        let arguments = std::iter::once(subject).chain(objects).cloned().collect();
        Some(Self { negated, ..Self::new(functor, arguments) })
    }

    fn write(&self) -> Value {
        let (subject, objects) = self.arguments.split_at(1);
        let mut words = vec![subject[0].as_str()];
        if self.negated {
            words.push(NOT);
        }
        if objects.is_empty() {
            words.push(IS_A);
        }
        words.push(&self.functor);
        words.into_iter().chain(objects.iter().map(String::as_str)).collect()
    }
}

/// Gives a function that says how likely the model found an item's words, where it first wrote them.
fn confidences(tokens: &[Token]) -> impl Fn(&Value) -> Option<f64> {
    let (text, chance) = spelled_by(tokens);
    let items = items_under(&text, KEY).into_iter().rev();
    let chances = HashMap::<_, _>::from_iter(items.map(|(item, bytes)| (item.to_string(), chance(bytes))));
    move |item| chances.get(&item.to_string()).copied()
}
