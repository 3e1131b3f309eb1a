//! A question taken apart: the names and values that it gives, its cues, and its other words.

use std::collections::BTreeSet;
use std::ops::Range;

use lectern_logic::words::{capitalised, words};
use lectern_logic::{Name, Value};
use lectern_text::english::{is_auxiliary, is_preposition};
use lectern_text::values::{Conventions, readings};

use super::cues::{self, among};
use crate::glossary::Glossary;
use crate::lexicon::{Lexicon, are_akin};
use crate::query::Comparison;
use crate::tokens::tokens;
use crate::values::Sought;

/// The most words in a stored text that a question is searched for.
const TEXT_WORDS: usize = 3;
const TEXTS_SOUGHT: usize = 128;

/// A name or a value that the question gives, and that its query must use.
#[derive(Debug, Clone)]
pub enum Given {
    /// `types` are those of everyone who has its name.
    Individual {
        name: Name,
        types: Vec<Name>,
    },
    /// `holders` are the relations under which it is stored, if it is a text.
    Value {
        value: Value,
        holders: Vec<Name>,
    },
    Bounds(Vec<(Comparison, Value)>),
}

/// What a piece of a question does in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The question asks the same without it, or it is a cue that has been noted.
    Spare,
    /// It seldom changes what is asked, so a query may leave it out.
    Light,
    /// A term must account for it.
    Telling,
    Given(usize),
}

/// A word of a question, or all the words of a name or a value.
#[derive(Debug, Clone)]
pub struct Piece {
    pub bytes: Range<usize>,
    /// In lower case, and empty for a name or a value.
    pub word: String,
    pub is_owner: bool,
    /// It has a capital, though it opens no sentence.
    pub is_capitalised: bool,
    pub role: Role,
}

/// All that a query of the question must account for.
#[derive(Debug)]
pub struct Parts {
    pub pieces: Vec<Piece>,
    pub givens: Vec<Given>,
    /// What the blank stands for. A question of yes or no has none.
    pub sought: Option<Sought>,
    /// The first piece after the words that ask.
    pub after_asking: usize,
    /// The places of the words that deny.
    pub denials: Vec<usize>,
    pub is_summed: bool,
    /// It has a word whose logic no assembled query has, such as "only" or "or".
    pub is_beyond_assembly: bool,
}

/// Gives the ways in which the question's words may be stored as a text, such as "A4" or "@ada".
pub fn texts_wanted(question: &str) -> Vec<String> {
    let spelled = |text: &str| [text.to_owned(), text.to_lowercase(), text.to_uppercase(), capitalised(text)];
    let mut runs = runs(question);
    runs.sort_by_key(|bytes| question[bytes.clone()].split(' ').count());
    let mut seen = BTreeSet::new();
    let all = runs.into_iter().flat_map(|bytes| spelled(&question[bytes]));
    all.filter(|text| seen.insert(text.clone())).take(TEXTS_SOUGHT).collect()
}

/// Gives each short run of whole words, with their signs, that starts and ends with a telling one.
fn runs(question: &str) -> Vec<Range<usize>> {
    let bare = |chunk: &'_ str| {
        let inner =
            chunk.trim_matches(['?', '!', '.', ',', ';', ':', '"', '\'', '“', '”', '‘', '’', '(', ')']);
        let inner = inner.strip_suffix("'s").or(inner.strip_suffix("’s")).unwrap_or(inner);
        let start = inner.as_ptr() as usize - question.as_ptr() as usize;
        start..start + inner.len()
    };
    let chunks = Vec::from_iter(question.split_whitespace().map(bare).filter(|bytes| !bytes.is_empty()));
    let is_spare = |bytes: &Range<usize>| cues::is_spare(&question[bytes.clone()].to_lowercase());
    let all = (1..=TEXT_WORDS).rev().flat_map(|length| chunks.windows(length));
    let telling = all.filter(|run| !is_spare(&run[run.len() - 1]));
    let opened = telling.filter(|run| !is_spare(&run[0]) || is_preposition(&question[run[0].clone()]));
    opened.map(|run| run[0].start..run[run.len() - 1].end).collect()
}

impl Parts {
    /// Takes a question apart.
    pub fn of(question: &str, glossary: &Glossary, lexicon: &Lexicon) -> Self {
        let all = words(question);
        let mut parts = Self {
            pieces: Vec::new(),
            givens: Vec::new(),
            sought: Some(Sought::Anything),
            after_asking: 0,
            denials: Vec::new(),
            is_summed: false,
            is_beyond_assembly: false,
        };
        let tokens = tokens(question, &all, glossary);
        let mut things = Vec::new();
        for token in crate::without_courtesy(&tokens) {
            let bytes = token.stretch.bytes();
            let opens =
                question[..bytes.start].trim_end().chars().next_back().is_none_or(|c| ".?!:".contains(c));
            let is_capitalised = !opens && token.stretch.as_written().starts_with(char::is_uppercase);
            let (word, is_owner) = (token.word.clone(), token.is_owner);
            parts.pieces.push(Piece { bytes, role: role_of(&word), word, is_owner, is_capitalised });
            things.push(token.thing.clone().map(|thing| given(thing, glossary)));
        }
        parts.find_texts(question, lexicon, &mut things);
        for (piece, thing) in parts.pieces.iter_mut().zip(things) {
            if let Some(thing) = thing {
                piece.role = Role::Given(parts.givens.len());
                parts.givens.push(thing);
            }
        }
        parts.find_amounts(question);
        let opening =
            parts.pieces.iter_mut().take_while(|own| own.role == Role::Spare || cues::is_opening(&own.word));
        opening.for_each(|piece| piece.role = Role::Spare);
        cues::note(&mut parts, question);
        parts
    }

    /// Makes one piece of each stored text. A name or a term that has the same words comes first.
    fn find_texts(&mut self, question: &str, lexicon: &Lexicon, things: &mut Vec<Option<Given>>) {
        let terms = lexicon.relations.iter().map(|own| &own.slice).chain(&lexicon.types);
        let spelled =
            terms.map(|slice| lectern_logic::words::spell_out(&slice.representative).to_lowercase());
        let of_terms =
            Vec::from_iter(spelled.flat_map(|name| Vec::from_iter(name.split(' ').map(str::to_owned))));
        for bytes in runs(question) {
            let said = &question[bytes.clone()];
            let alike =
                lexicon.held_texts.iter().filter(|(text, _)| text.to_lowercase() == said.to_lowercase());
            let Some((text, holders)) = alike.min_by_key(|(text, _)| *text != said) else { continue };
            let overlaps = |piece: &Piece| piece.bytes.start < bytes.end && bytes.start < piece.bytes.end;
            let Some(first) = self.pieces.iter().position(overlaps) else { continue };
            let last = self.pieces.iter().rposition(overlaps).unwrap_or(first);
            let own = &self.pieces[first];
            let is_taken = match &things[first] {
                Some(Given::Individual { .. }) => own.bytes.len() >= bytes.len(),
                Some(Given::Value { holders, .. }) => !holders.is_empty(),
                _ => own.bytes == bytes && of_terms.iter().any(|word| are_akin(word, &own.word)),
            };
            if !is_taken {
                let piece = Piece { bytes, word: String::new(), ..self.pieces[last].clone() };
                self.pieces.splice(first..=last, [piece]);
                let value = Given::Value { value: Value::string(text), holders: holders.clone() };
                things.splice(first..=last, [Some(value)]);
            }
        }
    }

    /// Joins a number to the currency before it, or to the unit after it.
    fn find_amounts(&mut self, question: &str) {
        for at in 0..self.pieces.len() {
            let Role::Given(index) = self.pieces[at].role else { continue };
            let Given::Value { value, .. } = &mut self.givens[index] else { continue };
            let bytes = self.pieces[at].bytes.clone();
            let start = question[..bytes.start].trim_end_matches(['$', '€', '£', '¥']).len();
            let unit = self.pieces.get(at + 1).filter(|next| next.role == Role::Telling);
            let amount = |end: usize| match &readings(&question[start..end], "", Conventions::default())[..] {
                [only] if value.as_number().is_some() && only != value => Some(only.clone()),
                _ => None,
            };
            // "60 beds" is a number of beds, and a relation may be named for them.
            let is_a_unit = |next: &&Piece| next.word.chars().count() <= 3 || start < bytes.start;
            if let Some(amount) = unit.filter(is_a_unit).and_then(|next| amount(next.bytes.end)) {
                *value = amount;
                self.pieces[at + 1].role = Role::Spare;
            } else if let Some(amount) = amount(bytes.end) {
                *value = amount;
            }
        }
    }

    /// Gives the word at a place, which is empty past either end.
    pub fn word(&self, at: usize) -> &str {
        self.pieces.get(at).map_or("", |piece| &piece.word)
    }

    /// Says whether the question has one of these words, which have spaces between them.
    pub fn has_any(&self, list: &str) -> bool {
        self.pieces.iter().any(|piece| among(list, &piece.word))
    }

    /// Gives the place of a name or a value.
    pub fn place_of(&self, given: usize) -> Option<usize> {
        self.pieces.iter().position(|piece| piece.role == Role::Given(given))
    }

    /// Says whether a noun follows the words that ask, as in "which team" and "how many people".
    pub fn asks_with_a_noun(&self) -> bool {
        let is_a_noun = self.pieces.get(self.after_asking).is_some_and(|own| own.role != Role::Spare);
        self.after_asking > 0 && is_a_noun && matches!(self.sought, Some(Sought::Anything | Sought::Count))
    }

    /// Says whether the question opens as one of yes or no does.
    pub(super) fn opens_with_a_verb(&self) -> bool {
        is_auxiliary(self.word(0)) || self.word(0).contains("n't")
    }
}

fn given(thing: Value, glossary: &Glossary) -> Given {
    let Value::Symbol(name) = thing else { return Given::Value { value: thing, holders: Vec::new() } };
    let slices = glossary.bearers(&name).into_iter().filter_map(|bearer| glossary.slice(&bearer));
    Given::Individual { types: slices.flat_map(|slice| slice.types.items.clone()).collect(), name }
}

fn role_of(word: &str) -> Role {
    match word {
        _ if cues::is_spare(word) => Role::Spare,
        _ if cues::is_light(word) => Role::Light,
        _ => Role::Telling,
    }
}
