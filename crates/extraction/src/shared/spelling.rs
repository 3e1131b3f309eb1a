//! Between a fact's words and its terms.

use lectern_logic::names::{is_handle, is_spelled_from, spell};
use lectern_logic::{IndividualName, Literal, Name, Value, name};
use lectern_text::naming::{name_of_type, new_functor, new_term, resolved, without_article};
use lectern_text::references::is_pronoun;
use lectern_text::resolution::Roster;
use lectern_text::values::{Conventions, figures_for, is_date, readings_in, starts_with_a_number};

use crate::card::{Card, Relation};
use crate::fact::Fact;

/// A sentence, with the words that it was made from.
pub struct Spelled {
    pub sentence: Value,
    /// The sentence in words, if it is a fact about individuals and values.
    pub fact: Option<Fact>,
    /// For each argument, every term that its words may be. The sentence has the first.
    pub readings: Vec<Vec<Value>>,
}

/// Turns a fact's words into terms, by what the card asks for and what the knowledge base already names.
pub struct Speller<'a> {
    pub card: &'a Card,
    /// Resolves the arguments' words.
    pub roster: &'a Roster,
    pub conventions: Conventions,
}

impl Speller<'_> {
    /// Spells a fact that was read from this text. It gives `None` if the fact is about a pronoun, or has no functor
    /// that could be spelled.
    pub fn spell(&self, fact: &Fact, text: &str) -> Option<Spelled> {
        if fact.arguments.iter().any(|words| is_pronoun(words)) {
            return None;
        }
        let said = Name::from(fact.functor.as_str());
        let functor = if self.card.holds(&said) { said } else { new_functor(&said, fact.arguments.len())? };
        let relation = self.card.relation(&functor);
        let arguments = fact.arguments.iter().enumerate();
        let arguments = arguments.map(|(place, words)| self.argument(words, relation, place, text)).collect();
        Some(spelled(&functor, fact, arguments))
    }

    /// Spells a fact whose arguments are each a whole value of a table, so that even "IT" or "US" is a name.
    pub fn spell_cells(&self, fact: &Fact) -> Option<Spelled> {
        let relation = self.card.relation(&fact.functor);
        let arguments = match &fact.arguments[..] {
            [only] => vec![(vec![Value::Symbol(self.member(only, &fact.functor)?)], only.clone())],
            all => all
                .iter()
                .enumerate()
                .map(|(place, words)| self.argument(words, relation, place, words))
                .collect(),
        };
        Some(spelled(&fact.functor, fact, arguments))
    }

    /// Takes a sentence that a model wrote itself. If it is a fact, its values and names are held to the text's words,
    /// which `words_for` finds.
    pub fn respell(&self, sentence: &Value, text: &str, words_for: &dyn Fn(&Value) -> String) -> Spelled {
        let is_fact = |literal: &Literal| {
            let is_plain =
                |term: &Value| !matches!(term, Value::List(_)) && !term.is_symbol(name::is_variable);
            let is_of_the_world = !name::is_frame(literal.head()) && !name::is_structural(literal.head());
            is_of_the_world && !literal.args.is_empty() && literal.args.iter().all(is_plain)
        };
        let Some(written) = Literal::parse(sentence).ok().filter(is_fact) else {
            return Spelled { sentence: sentence.clone(), fact: None, readings: Vec::new() };
        };
        let relation = self.card.relation(written.head());
        let is_a_type =
            written.args.len() == 1 && self.card.types.iter().any(|kind| &**kind == written.head());
        let argument = |(place, term): (usize, &Value)| match term {
            Value::Symbol(symbol) => {
                let words = words_for(term);
                let words = with_closing_signs(&words, text).unwrap_or(&words);
                (vec![Value::Symbol(self.with_its_signs(symbol, words))], words.into())
            }
            // The one argument of a type is a member of it, whatever its words look like.
            Value::String(words) if is_a_type && let Some(name) = self.member(words, written.head()) => {
                (vec![Value::Symbol(name)], words.to_string())
            }
            _ => self.value(term, words_for(term), relation, place, text),
        };
        let arguments = written.args.iter().enumerate().map(argument).collect();
        let fact = Fact { negated: written.negated, ..Fact::new(written.head(), Vec::new()) };
        spelled(written.head(), &fact, arguments)
    }

    /// Spells one argument, as the first of these that fits: an individual that the relation asks for, a handle as the
    /// subject, text that the relation asks for, a value, a known term, or a new term.
    fn argument(&self, words: &str, relation: Option<&Relation>, place: usize, text: &str) -> Argument {
        if let Some(name) = relation.and_then(|relation| self.individual(words, relation, place)) {
            return (vec![Value::Symbol(name)], words.into());
        }
        if place == 0
            && is_handle(words)
            && let Some(name) = self.member(words, name::THING)
        {
            return (vec![Value::Symbol(name)], words.into());
        }
        if place > 0 && relation.is_some_and(Relation::wants_text) {
            return (vec![Value::string(words)], words.into());
        }
        let known = self.known(words).map(Value::Symbol);
        let (values, whole) = readings_in(words, text, &description(relation), self.conventions);
        // A release may be labelled "1.20", which does not make that number stand for it everywhere.
        if values.is_empty() || known.is_some() && words.contains(char::is_uppercase) {
            return (known.map_or_else(|| new_terms(words), |term| vec![term]), words.into());
        }
        (values, whole.into())
    }

    /// Reads a model's own number or string again from the text, which may have a unit or another reading for it.
    fn value(
        &self,
        term: &Value,
        words: String,
        relation: Option<&Relation>,
        place: usize,
        text: &str,
    ) -> Argument {
        let is_copied = term.as_string().is_some_and(|own| text.contains(own));
        let found = if is_copied { None } else { figures_for(term, text, &description(relation)) };
        let (mut terms, whole) = self.argument(found.unwrap_or(&words), relation, place, text);
        let is_asked_for = relation.is_some_and(|relation| relation.individual_at(place).is_some());
        let is_better = match &terms[0] {
            Value::Symbol(_) => is_asked_for || is_handle(&words) || words.starts_with(name::is_digit),
            // Figures that the model put in quotes are a code, and so is text that no words of the unit state.
            _ if term.as_string().is_some() => {
                !whole.chars().all(|c| c.is_ascii_digit() || c == '.') || is_date(&whole)
            }
            _ => found.is_some(),
        };
        let is_only_regrouped = terms == [term.clone()] && whole.replace(',', "") == words;
        if !is_better || is_only_regrouped {
            return (vec![term.clone()], words);
        }
        // The model has read the whole text, so its choice among dates is the likeliest.
        terms.sort_by_key(|own| own != term || term.as_string().is_none());
        (terms, whole)
    }

    /// A model drops a name's signs, and would make "Unit 1-12" one with "Unit 11-2", and "C++" with "C".
    fn with_its_signs(&self, symbol: &Name, words: &str) -> Name {
        let spelled = spell(words);
        let has_lost_signs =
            name::is_individual(symbol) && spelled.len() > symbol.len() && is_spelled_from(symbol, words);
        let own = || spelled.parse::<IndividualName>().ok().map(Name::from);
        if has_lost_signs { self.known(words).or_else(own).unwrap_or(symbol.clone()) } else { symbol.clone() }
    }

    /// Finds the known term that the words name, with or without their article.
    fn known(&self, written: &str) -> Option<Name> {
        let bare = without_article(written);
        // "Herons" are the type, and "the heron" is one of them.
        let can_be_argument = |name: &str| {
            name::is_individual(name)
                || (bare == written && self.card.types.iter().any(|kind| &**kind == name))
        };
        resolved(written, self.roster, can_be_argument)
            .or_else(|| resolved(bare, self.roster, can_be_argument))
    }

    /// Where a relation asks for an individual, the words name one, even if they look like a number or a sentence.
    /// Only a date as its object is taken to be the model's mistake, and left for the reviewer to see as it is.
    fn individual(&self, written: &str, relation: &Relation, place: usize) -> Option<Name> {
        if place > 0 && is_date(written) {
            return None;
        }
        self.member(written, relation.individual_at(place)?)
    }

    /// Gives the known individual that the words name, or else a new one of this type.
    fn member(&self, written: &str, kind: &str) -> Option<Name> {
        self.known(written).or_else(|| name_of_type(written, kind).map(Name::from))
    }
}

/// Every term that an argument may be, of which there is at least one, and its words.
type Argument = (Vec<Value>, String);

fn description(relation: Option<&Relation>) -> String {
    relation.map(Relation::description).unwrap_or_default()
}

/// Spells words that are no known term and no value that is understood. "5M" may be a name or five million.
fn new_terms(words: &str) -> Vec<Value> {
    if starts_with_a_number(words) {
        return vec![Value::string(words)];
    }
    let scaled = words.strip_suffix(['K', 'M', 'B']).filter(|figures| figures.parse::<u32>().is_ok());
    [new_term(words)].into_iter().chain(scaled.map(|_| Value::string(words))).collect()
}

/// Gives the words with the `+` or `#` that follows them wherever the text has them.
fn with_closing_signs<'a>(words: &str, text: &'a str) -> Option<&'a str> {
    let with_signs = text.match_indices(words).filter_map(|(start, _)| {
        let after = text[start + words.len()..].trim_start_matches(['+', '#']);
        let is_whole =
            !text[..start].ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
        is_whole.then(|| &text[start..text.len() - after.len()])
    });
    with_signs.min_by_key(|found| found.len())
}

fn spelled(functor: &str, fact: &Fact, arguments: Vec<Argument>) -> Spelled {
    let (readings, words): (Vec<_>, Vec<_>) = arguments.into_iter().unzip();
    let literal =
        Literal { negated: fact.negated, ..Literal::new(functor, readings.iter().map(|all| all[0].clone())) };
    Spelled { sentence: literal.to_value(), fact: Some(Fact { arguments: words, ..fact.clone() }), readings }
}
