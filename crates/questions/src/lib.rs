//! What a question asks, found by rule and from the vocabulary, with no model.

mod blank;
mod clause;
pub mod from_passages;
mod glossary;
mod meanings;
mod phrases;
mod tokens;
mod topics;
mod values;

use blank::Blank;
pub use blank::VARIABLE;
pub use glossary::{Glossary, names_a_term, want_whole, wanted_by_question};
use lectern_logic::{Literal, Name, Value, name};
use lectern_text::english::{self, is_auxiliary, is_filler, is_stop_word};
pub use meanings::Meaning;
use meanings::{meanings, mutual};
pub use phrases::reading_of_label;
use tokens::{Token, leading_type, unknown_words, whole_type, with_stretch};
pub use values::{Bearing, Sought, bearing};

pub const QUESTION_CHARS: usize = 500;
/// The most words that are taken together as one unknown term.
const TERM_WORDS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Definition,
    Comparison,
    Verification,
    Relation,
    Cause,
    Other,
}

/// How stored lines would answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Plan {
    /// All that is known of these terms.
    Describe(Vec<Name>),
    /// The facts that join two things.
    Connect(Value, Value),
    Fill(Vec<Meaning>, Sought),
    /// Whether any of these holds.
    Verify(Vec<Literal>),
    /// Whether the first type is under the second.
    Classify(Name, Name),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub intent: Intent,
    pub plan: Option<Plan>,
    /// The known terms that it is about.
    pub subjects: Vec<Name>,
    /// In lower case.
    pub unknown: Vec<String>,
    /// What to search passages for.
    pub keywords: String,
    pub is_english: bool,
}

fn without_courtesy<'t, 'a>(mut tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let courtesies = [
        "please",
        "hi",
        "hello",
        "so",
        "and",
        "can you",
        "could you",
        "tell me",
        "do you know",
        "do we know",
        "i want to know",
        "is it true that",
    ];
    while let Some(rest) = topics::after(tokens, &courtesies) {
        tokens = rest;
    }
    topics::after(tokens, &["if", "whether"]).unwrap_or(tokens)
}

/// "How are A and B related?", and "Is A a B?" where B is no type.
fn connection(tokens: &[Token]) -> Option<Plan> {
    let joins = [
        "how",
        "what",
        "and",
        "to",
        "with",
        "between",
        "related",
        "relation",
        "relationship",
        "connected",
        "connection",
    ];
    let is_spare = |token: &Token| {
        token.thing.is_some()
            || english::is_be(&token.word)
            || english::is_article(&token.word)
            || token.is_any(&joins)
    };
    match Vec::from_iter(tokens.iter().filter_map(|token| token.thing.clone())).as_slice() {
        [a, b] if tokens.iter().all(is_spare) => Some(Plan::Connect(a.clone(), b.clone())),
        _ => None,
    }
}

/// "Which cities are there?", and "What kind of animal is Rex?".
fn members(tokens: &[Token], blank: &Blank) -> Option<Plan> {
    let kind = blank.kind.as_ref().filter(|_| blank.at == 0)?;
    let member = match Vec::from_iter(
        tokens[blank.end..]
            .iter()
            .filter(|token| !is_filler(&token.word) && !token.is_any(&["exist", "known"])),
    )[..]
    {
        [] => Value::symbol(VARIABLE),
        [only] if !tokens.iter().any(|token| english::is_have(&token.word)) => {
            Value::Symbol(only.individual()?.clone())
        }
        _ => return None,
    };
    Some(Plan::Fill(vec![Meaning { literal: Literal::new(kind, [member]), kind: None }], Sought::Anything))
}

fn filling(tokens: &[Token], blanks: &[Blank], glossary: &Glossary) -> Option<Plan> {
    let all = Vec::from_iter(blanks.iter().flat_map(|blank| meanings(tokens, Some(blank), glossary)));
    let first = blanks.first()?;
    if all.is_empty() { members(tokens, first) } else { Some(Plan::Fill(all, first.sought)) }
}

fn verifying(tokens: &[Token], glossary: &Glossary) -> Option<Plan> {
    let any =
        topics::after(tokens, &["are there any", "is there any", "is there a", "is there an", "are there"]);
    if let Some(kind) = any.and_then(|rest| whole_type(rest, glossary)) {
        return Some(Plan::Verify(vec![Literal::new(&kind, [Value::symbol(VARIABLE)])]));
    }
    match topics::classified(tokens, glossary) {
        Some((member, kind)) if name::is_individual(&member) => {
            Some(Plan::Verify(vec![Literal::new(&kind, [Value::Symbol(member)])]))
        }
        Some((lower, upper)) => Some(Plan::Classify(lower, upper)),
        None => {
            let all = Vec::from_iter(
                meanings(tokens, None, glossary)
                    .into_iter()
                    .map(|meaning| meaning.literal)
                    .chain(mutual(tokens, glossary)),
            );
            (!all.is_empty()).then_some(Plan::Verify(all))
        }
    }
}

/// A few words, of which one is unknown and none is a name or a stop word, are one term: "machine learning".
fn unknown_topic(tokens: &[Token]) -> Vec<String> {
    let is_plain = |token: &Token| token.thing.is_none() && !token.is_owner && !is_stop_word(&token.word);
    let is_one = tokens.len() <= TERM_WORDS
        && tokens.iter().all(is_plain)
        && tokens.iter().any(|token| token.is_unknown);
    let whole = with_stretch(tokens, |stretch| stretch.run().map(|_| stretch.surface()));
    whole.filter(|_| is_one).map_or_else(|| unknown_words(tokens), |whole| vec![whole])
}

impl Question {
    /// `glossary` answers [`wanted_by_question`].
    pub fn understand(text: &str, glossary: &Glossary) -> Self {
        let all = tokens::tokens(text, glossary);
        let tokens = without_courtesy(&all);
        let is_latin = |token: &Token| token.word.starts_with(|c: char| c.is_ascii());
        // Other languages have "in" and "a" too.
        let is_telling =
            |word: &str| is_stop_word(word) && !english::is_preposition(word) && !["a", "an"].contains(&word);
        let is_english = all.iter().any(|token| is_telling(&token.word))
            || all.len() <= TERM_WORDS && all.iter().all(is_latin);
        let keywords = tokens.iter().filter(|token| !is_stop_word(&token.word));
        let keywords = keywords
            .filter_map(|token| token.words.first().zip(token.words.last()))
            .map(|(first, last)| first.bytes.start..last.bytes.end);
        let (mut kept, mut end) = (String::new(), 0);
        for bytes in keywords {
            kept.extend([if bytes.start == end { "" } else { " " }, &text[bytes.clone()]]);
            end = bytes.end;
        }
        let mut question = Self {
            intent: Intent::Other,
            plan: None,
            subjects: tokens.iter().filter_map(Token::individual).cloned().collect(),
            unknown: unknown_words(tokens),
            keywords: kept,
            is_english,
        };
        question.classify(tokens, glossary);
        question.subjects.dedup();
        question.unknown.retain(|_| is_english);
        question
    }

    fn about(&mut self, intent: Intent, sides: &[&[Token]], glossary: &Glossary) {
        let terms = Vec::from_iter(sides.iter().map(|side| topics::topic(side, glossary)));
        let unnamed = sides.iter().zip(&terms).filter(|(_, term)| term.is_none());
        (self.intent, self.unknown) = (intent, unnamed.flat_map(|(side, _)| unknown_topic(side)).collect());
        let named = Vec::from_iter(terms.iter().flatten().cloned());
        if !named.is_empty() {
            self.subjects = named;
        }
        self.plan = terms.into_iter().collect::<Option<_>>().map(Plan::Describe);
    }

    fn classify(&mut self, tokens: &[Token], glossary: &Glossary) {
        let blanks = Blank::find(tokens, glossary);
        let is_yes_or_no =
            tokens.first().is_some_and(|first| is_auxiliary(&first.word) || first.word.contains("n't"));
        let is_bare = tokens.iter().all(|token| !is_stop_word(&token.word))
            && tokens.iter().filter(|token| token.thing.is_some()).count() < 2;
        let is_topic = |side: &&[Token]| {
            !side.is_empty()
                && (topics::topic(side, glossary).is_some()
                    || side.iter().all(|token| token.thing.is_none() && !is_stop_word(&token.word)))
        };
        if let Some(sides) = topics::compared(tokens) {
            self.about(Intent::Comparison, &sides, glossary);
        } else if let Some(side) = topics::defined(tokens).or(is_bare.then_some(tokens)).filter(is_topic) {
            self.about(Intent::Definition, &[side], glossary);
        } else if let Some(blank) = blanks.first().filter(|_| !is_yes_or_no) {
            self.plan = filling(tokens, &blanks, glossary).or_else(|| connection(tokens));
            self.intent = match blank.sought {
                _ if blank.sought == Sought::Cause
                    || tokens.iter().any(|token| token.word.starts_with("cause")) =>
                {
                    Intent::Cause
                }
                Sought::Manner if self.plan.is_none() => Intent::Other,
                _ => Intent::Relation,
            };
        } else {
            self.plan = verifying(tokens, glossary).or_else(|| connection(tokens));
            if is_yes_or_no || self.plan.is_some() {
                self.intent = Intent::Verification;
            }
            if is_yes_or_no && self.subjects.is_empty() {
                self.subjects.extend(
                    (0..tokens.len()).filter_map(|at| Some(leading_type(&tokens[at..], glossary)?.0)),
                );
            }
        }
    }
}
