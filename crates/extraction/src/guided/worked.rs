//! Worked examples, turned from stored lines back into the words that a model should have answered.

use lectern_logic::location::Surrounding;
use lectern_logic::syntax::read_all;
use lectern_logic::words::spell_out;
use lectern_logic::{Literal, Value};
use lectern_text::document::Document;
use lectern_text::mentions::{mention, spelled_as};
use lectern_text::naming::without_article;
use lectern_text::references::{pronouns, references};

use super::facts::{Answer, pronouns_asked};
use crate::antecedents::{Antecedents, Mentioned};
use crate::card::{Card, Relation};
use crate::fact::Fact;

/// The most stored examples that one prompt shows.
pub const MOST_EXAMPLES: usize = 12;

/// A text, and the sentences that its last sentence states.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Example {
    pub text: String,
    pub sentences: String,
    pub surroundings: Vec<Surrounding>,
}

/// An example as a prompt shows it: a sentence, what stands around it, and the right answer.
pub(super) struct Worked {
    pub surroundings: Vec<Surrounding>,
    pub antecedents: Antecedents,
    pub sentence: String,
    pub answer: Answer,
}

impl Worked {
    /// Gives the facts of the answer.
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.answer.items.iter().flatten()
    }
}

impl Example {
    /// Gives those of the example's sentences that are literals with arguments.
    pub fn literals(&self) -> impl Iterator<Item = Literal> {
        let literals = read_all(&self.sentences).filter_map(|read| Literal::parse(&read.ok()?.1).ok());
        literals.filter(|literal| !literal.args.is_empty())
    }

    /// Works out the answer that a model should give for the last sentence of the text.
    pub(super) fn worked(&self, card: &Card) -> Worked {
        let document = Document::of_plain_text(&self.text);
        let last = document.units.last();
        let is_alone = document.units.len() == 1;
        let sentence = last.map_or("", |unit| unit.text);
        let around =
            Vec::from_iter(self.surroundings.iter().rev().map(|around| around.text.as_str())).join("\n");
        let all_words = format!("{}\n{around}", self.text);
        let (mut meant, mut facts) = (Vec::new(), Vec::new());
        for literal in self.literals() {
            let arguments = Vec::from_iter(literal.args.iter().map(|term| words_for(term, &all_words)));
            // A sentence that was learnt from a review comes without those before it.
            let is_meant = |place: usize| pronouns(sentence) > 0 || (place == 0 && references(sentence) > 0);
            for (place, (term, words)) in literal.args.iter().zip(&arguments).enumerate() {
                let is_elsewhere = !sentence.contains(words)
                    && !around.contains(words)
                    && (self.text.contains(words) || (is_alone && is_meant(place)));
                if term.as_symbol().is_some() && is_elsewhere && !meant.contains(words) {
                    meant.push(without_article(words).to_owned());
                }
            }
            let fact = Fact { negated: literal.negated, ..Fact::new(literal.head(), arguments) };
            facts.push(match card.relation(literal.head()) {
                Some(relation) => as_answered(fact, relation, sentence),
                None => fact,
            });
        }
        let mut antecedents =
            last.map(|unit| Antecedents::new(&document, unit, &Mentioned::default())).unwrap_or_default();
        let missing = Vec::from_iter(meant.iter().filter(|name| !antecedents.0.contains(name)).cloned());
        antecedents.0.retain(|name| !missing.iter().any(|full| full.contains(name)));
        antecedents.0.splice(..0, missing);
        // Pronouns stand, in order, for the names that the lines take from elsewhere.
        let meaning = |(place, pronoun): (usize, &str)| {
            (pronoun.into(), meant.get(place).or(meant.first()).unwrap_or(&antecedents.0[0]).clone())
        };
        let meanings = pronouns_asked(&antecedents, sentence).into_iter().enumerate().map(meaning).collect();
        let answer = Answer { meanings, items: facts.into_iter().map(Some).collect() };
        Worked { surroundings: self.surroundings.clone(), antecedents, sentence: sentence.into(), answer }
    }
}

/// Gives the fact under the relation's handle, and in the sentence's own order where that is "Ann is the
/// leader of Acme".
fn as_answered(fact: Fact, relation: &Relation, sentence: &str) -> Fact {
    let after_noun = || {
        let noun = spell_out(&relation.handle()).to_lowercase();
        let [owner, owned] = &fact.arguments[..] else { return None };
        let between = sentence.get(sentence.find(owned)? + owned.len()..sentence.find(owner)?)?;
        Some(between.split_once(noun.rsplit(' ').next()?)?.1.trim_start_matches('s'))
    };
    let is_turned = after_noun().is_some_and(|rest| rest.starts_with(" of ") || rest.starts_with(" in "));
    match relation.inverse_handle() {
        Some(inverse) if relation.is_noun() && is_turned => fact.turned(&inverse),
        _ => Fact { functor: relation.handle(), ..fact },
    }
}

/// Gives the text's own words for a term, or else the term spelled out.
fn words_for(wanted: &Value, text: &str) -> String {
    // The number of an unnamed `Heron1` is not in the text.
    let unnumbered =
        wanted.as_symbol().map(|name| Value::symbol(name.trim_end_matches(|c: char| c.is_ascii_digit())));
    let described =
        || mention(unnumbered.as_ref()?, text).filter(|written| written.starts_with(char::is_lowercase));
    let spelled = || spelled_as(wanted.as_symbol()?, text);
    match (mention(wanted, text).or_else(spelled).or_else(described), wanted) {
        (Some(written), _) => written.to_owned(),
        (None, Value::Symbol(name)) => in_words(name),
        (None, Value::String(text)) => text.to_string(),
        (None, other) => other.to_string(),
    }
}

/// Spells a name out, so that `Apollo12` becomes "Apollo 12".
fn in_words(name: &str) -> String {
    let mut said = String::new();
    for c in spell_out(name).chars() {
        let last = said.chars().next_back().unwrap_or(' ');
        if (last.is_lowercase() && c.is_ascii_digit()) || (last.is_ascii_digit() && c.is_uppercase()) {
            said.push(' ');
        }
        said.push(c);
    }
    said
}
