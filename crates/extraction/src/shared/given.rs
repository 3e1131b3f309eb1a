//! Whether a unit gives the arguments of a line that was read from it.
//!
//! A name from anywhere but the unit and its surroundings is a guess, even when the document holds it. The exception is
//! a name that the unit refers back to: each pronoun or description may stand for one, and so may a part of a name.

use lectern_logic::location::Surrounding;
use lectern_logic::{Literal, Value};
use lectern_prompt::Fenced;
use lectern_text::document::{Document, Unit};
use lectern_text::flow::one_line;
use lectern_text::mentions::spelled_as;
use lectern_text::naming::without_article;
use lectern_text::references::{names, references, references_of_lead_in};
use lectern_text::resolution::Roster;
use lectern_text::stretch::written_words;

use super::grounding::Grounding;
use crate::antecedents::{Antecedents, Mentioned};
use crate::lookup::{distinct, texts_of};
use crate::showing::about_unit;

/// A unit with its surroundings, which are worked out once for the whole stage.
pub type Surrounded<'a> = (&'a Unit<'a>, Vec<Surrounding>);

/// All that a unit's lines may take their arguments from.
pub struct SentenceGrounding<'a> {
    /// The unit as the support check shows it, with its surroundings and the names that it refers back to.
    pub about: Vec<Fenced>,
    /// The unit's words, and then those around it.
    texts: Vec<&'a str>,
    /// What those texts hold.
    own: Grounding,
    /// The earlier names of which the unit has a part, as "Voss" is of "Mara Voss".
    in_full: Grounding,
    /// The earlier names that its pronouns and descriptions may stand for.
    referred_to: Grounding,
    /// How many such pronouns and descriptions it has.
    references: usize,
    mentioned: &'a Mentioned,
    roster: &'a Roster,
}

impl<'a> SentenceGrounding<'a> {
    /// Gathers what the `units` give: the one that a line cites, or all that were shown, and never none. `roster`
    /// resolves their words.
    pub fn new(
        document: &Document,
        units: &'a [Surrounded<'a>],
        mentioned: &'a Mentioned,
        roster: &'a Roster,
    ) -> Self {
        let mut texts: Vec<&'a str> = Vec::new();
        let mut count = 0;
        for (unit, surroundings) in units {
            texts.extend(texts_of(unit, surroundings));
            count += references(unit.text)
                + surroundings.iter().map(|around| references_of_lead_in(&around.text)).sum::<usize>();
        }
        let (first, surroundings) = &units[0];
        let antecedents = Antecedents::new(document, first, mentioned).0;
        let named = Vec::from_iter(texts.iter().flat_map(|text| roster.named_in(text)));
        let typed = named.iter().filter_map(|kind| mentioned.last_of(kind));
        let earlier = Vec::from_iter(antecedents.iter().map(String::as_str).chain(typed));
        let short = Vec::from_iter(units.iter().flat_map(|(unit, _)| names(unit.text)));
        let in_full = mentioned.names().filter(|full| short.iter().any(|short| is_part_of(short, full)));
        let in_full = Vec::from_iter(in_full);
        let shown = distinct(antecedents.iter().map(String::as_str).chain(in_full.iter().copied()));
        let shown = Antecedents(shown.into_iter().map(str::to_owned).collect());
        Self {
            about: about_unit(surroundings, &shown, first.text),
            referred_to: Grounding::new(&earlier, earlier.iter().flat_map(|name| roster.named_in(name))),
            own: Grounding::new(&texts, named),
            in_full: Grounding::new(&in_full, []),
            references: count,
            texts,
            mentioned,
            roster,
        }
    }

    /// Gives the words that a term was spelled from, or else the term as it stands.
    pub fn words_for(&self, term: &Value) -> String {
        let Some(symbol) = term.as_symbol() else {
            return term.as_string().map_or_else(|| term.to_string(), str::to_owned);
        };
        let texts = || self.texts.iter().copied().chain(self.mentioned.names());
        let spelled = |name: &str| texts().find_map(|text| spelled_as(name, text));
        let by_label = || {
            let representative = self.roster.spellings.get(&**symbol)?;
            self.texts.iter().find_map(|text| self.roster.words_for(representative, text))
        };
        // The number of an unnamed `Heron1` is not in the text.
        let described = || spelled(symbol.trim_end_matches(|c: char| c.is_ascii_digit()));
        one_line(spelled(symbol).or_else(by_label).or_else(described).unwrap_or(symbol))
    }

    /// Gives the sentence's terms, at any depth, that the unit does not give. `words` are those of its arguments, if
    /// it is a fact.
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
        let mut outside = distinct(lists.flatten().filter(|term| !matches!(term, Value::List(_))));
        outside.retain(|term| !is_in(&self.own, term) && !is_in(&self.in_full, term));
        let has_too_many =
            outside.iter().filter(|term| is_in(&self.referred_to, term)).count() > self.references;
        outside.into_iter().filter(|term| has_too_many || !is_in(&self.referred_to, term)).cloned().collect()
    }
}

fn is_part_of(short: &str, full: &str) -> bool {
    let (short, full) = (Vec::from_iter(written_words(short)), Vec::from_iter(written_words(full)));
    short.len() < full.len() && short.iter().all(|word| full.contains(word))
}
