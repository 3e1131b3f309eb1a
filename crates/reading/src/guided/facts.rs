//! The form of an answer: `{"facts": [[subject, relation, object…], …]}`.

use serde_json::Value;

use crate::answer::find_object;

pub(super) const KEY: &str = "facts";
/// Holds the sentence with names for its pronouns, ahead of the facts.
pub(super) const PLAINLY: &str = "plainly";
/// Stands for the relation when a fact gives a type.
pub(super) const IS_A: &str = "is a";
pub(super) const NOT: &str = "not";
/// Goes before a relation that is not on the card.
pub(super) const OTHER: &str = "other";

/// A fact in the model's own words.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fact {
    pub negated: bool,
    pub functor: String,
    /// The model was free to choose the functor's words.
    pub off_card: bool,
    pub arguments: Vec<String>,
}

impl Fact {
    fn read(item: &Value) -> Option<Self> {
        let word = |word: &Value| match word {
            Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
            Value::Number(number) => Some(number.to_string()),
            _ => None,
        };
        let words: Vec<_> = item.as_array()?.iter().map(word).collect::<Option<_>>()?;
        let (subject, mut rest) = words.split_first()?;
        let mut marked = |mark: &str| rest.len() > 2 && rest[0] == mark && rest.split_off_first().is_some();
        let (negated, off_card) = (marked(NOT), marked(OTHER));
        let (functor, objects) = match rest {
            [is_a, kind] if is_a == IS_A => (kind, &[][..]),
            [relation, objects @ ..] if !objects.is_empty() => (relation, objects),
            _ => return None,
        };
        Some(Self {
            negated,
            functor: functor.clone(),
            off_card,
            arguments: std::iter::once(subject).chain(objects).cloned().collect(),
        })
    }

    fn write(&self) -> Option<String> {
        let (subject, objects) = self.arguments.split_first()?;
        let marks = [(self.negated, NOT), (self.off_card, OTHER), (objects.is_empty(), IS_A)]
            .into_iter()
            .filter_map(|(set, mark)| set.then_some(mark));
        let words = std::iter::once(subject.as_str())
            .chain(marks)
            .chain([self.functor.as_str()])
            .chain(objects.iter().map(String::as_str));
        Some(format!("[{}]", words.map(|word| Value::from(word).to_string()).collect::<Vec<_>>().join(", ")))
    }
}

/// One entry for each item of the answer, `None` where it is not a fact. `None` if there is no answer in it.
pub fn read_answer(answer: &str) -> Option<Vec<Option<Fact>>> {
    Some(find_object(answer, KEY)?[KEY].as_array()?.iter().map(Fact::read).collect())
}

pub(super) fn write_answer(plainly: Option<String>, facts: &[Fact]) -> String {
    let plainly =
        plainly.map(|sentence| format!("\"{PLAINLY}\": {}, ", Value::from(sentence))).unwrap_or_default();
    format!(
        "{{{plainly}\"{KEY}\": [{}]}}",
        facts.iter().filter_map(Fact::write).collect::<Vec<_>>().join(", ")
    )
}
