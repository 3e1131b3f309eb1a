//! Whether a unit gives the arguments of a line that was read from it.
//!
//! A name from anywhere but the unit and its surroundings is a guess, even when the document holds it. The exception is
//! a name that the unit refers back to: each pronoun or description may stand for one, and so may a part of a name.

use std::collections::HashSet;

use lectern_logic::words::words;
use lectern_logic::{Literal, Value};
use lectern_text::document::{Document, Unit};
use lectern_text::flow::one_line;
use lectern_text::mentions::spelled_as;
use lectern_text::naming::without_article;
use lectern_text::references::{names, references, references_of_lead_in};
use lectern_text::resolution::Roster;

use super::grounding::Grounding;
use crate::antecedents::{Antecedents, Mentioned};
use crate::lookup::texts_of;

pub struct SentenceGrounding<'a> {
    /// The unit's words, and then those around it.
    texts: Vec<String>,
    own: Grounding,
    /// The earlier names of which the unit has a part, as "Voss" is of "Mara Voss".
    shortened: Vec<String>,
    in_full: Grounding,
    cast: Antecedents,
    referred_to: Grounding,
    references: usize,
    mentioned: &'a Mentioned,
    roster: &'a Roster,
}

fn is_part_of(short: &str, full: &str) -> bool {
    let parts =
        |name: &'_ str| Vec::from_iter(words(name).into_iter().map(|word| name[word.bytes].to_owned()));
    let (short, full) = (parts(short), parts(full));
    short.len() < full.len() && short.iter().all(|word| full.contains(word))
}

impl<'a> SentenceGrounding<'a> {
    /// `units` is the one that is cited, or all that were shown. `roster` resolves their words.
    pub fn new(document: &Document, units: &[Unit], mentioned: &'a Mentioned, roster: &'a Roster) -> Self {
        let (mut texts, mut count) = (Vec::<String>::new(), 0);
        for unit in units {
            let surroundings = document.surroundings(unit);
            texts.extend(texts_of(unit, &surroundings).into_iter().map(str::to_owned));
            count += references(unit.text)
                + surroundings.iter().map(|around| references_of_lead_in(&around.text)).sum::<usize>();
        }
        let cast = units.first().map(|unit| Antecedents::new(document, unit, mentioned)).unwrap_or_default();
        let named = Vec::from_iter(texts.iter().flat_map(|text| roster.named_in(text)));
        let typed = named.iter().filter_map(|kind| mentioned.last_of(kind));
        let short = Vec::from_iter(units.iter().flat_map(|unit| names(unit.text)));
        let shortened = mentioned.names().filter(|full| short.iter().any(|short| is_part_of(short, full)));
        let shortened = Vec::from_iter(shortened);
        let earlier = Vec::from_iter(cast.0.iter().map(String::as_str).chain(typed));
        Self {
            referred_to: Grounding::new(
                &earlier,
                Vec::from_iter(earlier.iter().flat_map(|name| roster.named_in(name))),
            ),
            own: Grounding::new(&Vec::from_iter(texts.iter().map(String::as_str)), named),
            in_full: Grounding::new(&shortened, []),
            shortened: shortened.into_iter().map(str::to_owned).collect(),
            references: count,
            texts,
            cast,
            mentioned,
            roster,
        }
    }

    pub fn referred_to(&self) -> Antecedents {
        let more = self.shortened.iter().filter(|full| !self.cast.0.contains(full));
        Antecedents(self.cast.0.iter().chain(more).cloned().collect())
    }

    /// The words that a term was spelled from, or else the term as it stands.
    pub fn words_for(&self, term: &Value) -> String {
        let Some(symbol) = term.as_symbol() else {
            return term.as_string().map_or_else(|| term.to_string(), str::to_owned);
        };
        let texts = || self.texts.iter().map(String::as_str).chain(self.mentioned.names());
        let spelled = |name: &str| texts().find_map(|text| spelled_as(name, text));
        let by_label = || {
            let representative = self.roster.spellings.get(&**symbol)?;
            self.texts.iter().find_map(|text| self.roster.words_for(representative, text))
        };
        // The number of an unnamed `Heron1` is not in the text.
        let described = || spelled(symbol.trim_end_matches(|c: char| c.is_ascii_digit()));
        one_line(spelled(symbol).or_else(by_label).or_else(described).unwrap_or(symbol))
    }

    /// The sentence's terms, at any depth, that are not given. `words` are those of its arguments, if it is a fact.
    pub fn ungrounded(&self, sentence: &Value, words: &[String]) -> Vec<Value> {
        let arguments = Literal::parse(sentence).map(|literal| literal.args).unwrap_or_default();
        let is_in = |grounding: &Grounding, term: &Value| {
            let written = arguments.iter().zip(words).find(|(argument, _)| *argument == term);
            let representative = term.as_symbol().and_then(|symbol| self.roster.spellings.get(&**symbol));
            grounding.holds_term(term)
                || written.is_some_and(|(_, written)| grounding.holds_words(without_article(written)))
                || representative.is_some_and(|name| grounding.holds_term(&Value::Symbol(name.clone())))
        };
        let lists = sentence
            .walk()
            .filter_map(|value| if let Value::List(items) = value { items.get(1..) } else { None });
        let (terms, mut seen) =
            (lists.flatten().filter(|term| !matches!(term, Value::List(_))), HashSet::new());
        let mut outside = Vec::from_iter(terms.filter(|term| seen.insert(*term)));
        outside.retain(|term| !is_in(&self.own, term) && !is_in(&self.in_full, term));
        let has_too_many =
            outside.iter().filter(|term| is_in(&self.referred_to, term)).count() > self.references;
        outside.into_iter().filter(|term| has_too_many || !is_in(&self.referred_to, term)).cloned().collect()
    }
}
