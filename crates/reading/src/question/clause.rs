//! A question about one relation, as the literals that it may mean.
//!
//! Every word must be accounted for. "Who used to work for Acme?" has a word too many, so it means nothing here, and
//! is never answered with who works there now.

use lectern_logic::query::TermSlice;
use lectern_logic::{Literal, Name, Value};

use super::english::{is_article, is_be, is_filler, is_have, is_preposition};
use super::glossary::{CAUSED, DATED, Glossary, PLACED};
use super::phrases::{Form, Phrase, phrases};
use super::tokens::{Token, leading_type};
use super::values::{Sought, is_date};

pub const VARIABLE: &str = "?x";

/// One way to take a question. It has the variable if the question has a blank.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Meaning {
    pub literal: Literal,
    /// The type that the blank must have.
    pub kind: Option<Name>,
}

impl Meaning {
    pub fn pattern(&self) -> String {
        let literal = self.literal.to_value();
        self.kind.as_ref().map_or(literal.to_string(), |kind| format!("(and {literal} ({kind} {VARIABLE}))"))
    }
}

/// The word that asks, such as "who" or "which city".
#[derive(Debug, Clone)]
pub struct Blank {
    pub sought: Sought,
    pub at: usize,
    /// The place of the first token after it.
    pub end: usize,
    pub kind: Option<Name>,
}

impl Blank {
    /// With the type that follows it, if one does, and without.
    pub fn find(tokens: &[Token], glossary: &Glossary) -> Vec<Self> {
        let asks =
            ["who", "whom", "whose", "what", "which", "where", "when", "why", "how", "list", "name", "show"];
        let Some(at) = tokens.iter().position(|token| token.is_any(&asks)) else { return Vec::new() };
        let word = |offset: usize| tokens.get(at + offset).map_or("", |token| token.word.as_str());
        let (sought, length) = match (word(0), word(1), word(2)) {
            ("how", "many", _) => (Sought::Count, 2),
            ("how", ..) => (Sought::Manner, 1),
            ("what" | "which", "year" | "date" | "day" | "month", _) => (Sought::Time, 2),
            ("what" | "which", "kind" | "kinds" | "type" | "sort", "of") => (Sought::Anything, 3),
            ("list" | "name" | "show", "all", "the") => (Sought::Anything, 3),
            ("list" | "name" | "show", "all" | "the", _) => (Sought::Anything, 2),
            ("who" | "whom" | "whose", ..) => (Sought::Someone, 1),
            ("where", ..) => (Sought::Place, 1),
            ("when", ..) => (Sought::Time, 1),
            ("why", ..) => (Sought::Cause, 1),
            _ => (Sought::Anything, 1),
        };
        let plain = Self { sought, at, end: at + length, kind: None };
        let typed = leading_type(&tokens[plain.end..], glossary)
            .filter(|_| matches!(sought, Sought::Anything | Sought::Count));
        let typed =
            typed.map(|(kind, length)| Self { end: plain.end + length, kind: Some(kind), ..plain.clone() });
        typed.into_iter().chain([plain]).collect()
    }
}

/// How the second party is joined to the words of the relation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Link<'a> {
    Direct,
    Preposition(&'a str),
    Place,
    Time,
    /// There is no second party, as in "Is Ann married?".
    Unsaid,
}

struct Clause<'a> {
    subject: Value,
    object: Value,
    link: Link<'a>,
    words: Vec<&'a str>,
    is_passive: bool,
    /// Who has and what is had, if the verb may be "have".
    having: Option<[Value; 2]>,
}

/// The preposition that a party is the object of. An owner is the object of "of".
fn governor<'a>(tokens: &'a [Token], at: usize) -> Option<&'a str> {
    let before = tokens[..at].iter().rev().find(|token| !is_article(&token.word));
    let is_owner = tokens[at].is_owner && tokens[at].thing.is_some() || tokens[at].word == "whose";
    if is_owner {
        Some("of")
    } else {
        before.map(|token| token.word.as_str()).filter(|word| is_preposition(word))
    }
}

impl<'a> Clause<'a> {
    fn parse(tokens: &'a [Token], blank: Option<&Blank>) -> Option<Self> {
        let is_said = |at: usize, token: &Token| {
            let is_name_of =
                token.is_any(&["name", "names"]) && tokens.get(at + 1).is_some_and(|next| next.word == "of");
            let is_blank = blank.is_some_and(|blank| (blank.at..blank.end).contains(&at));
            token.thing.is_none()
                && !is_blank
                && !is_name_of
                && !is_filler(&token.word)
                && !is_preposition(&token.word)
        };
        let said = Vec::from_iter(tokens.iter().enumerate().filter(|(at, token)| is_said(*at, token)));
        let (verb, have) =
            (said.first().map(|(at, _)| *at), tokens.iter().rposition(|token| is_have(&token.word)));
        let things = Vec::from_iter(
            tokens.iter().enumerate().filter_map(|(at, token)| Some((at, token.thing.clone()?))),
        );
        let stranded = tokens.last().map(|token| token.word.as_str()).filter(|word| is_preposition(word));
        let (variable, sought) = (Value::symbol(VARIABLE), blank.map(|blank| blank.sought));

        // The parties in the order in which they are said, each with its preposition.
        let (first, second, at) = match (blank, &things[..]) {
            (Some(blank), [(at, thing)]) => (
                (variable, governor(tokens, blank.at).or(stranded)),
                (thing.clone(), governor(tokens, *at)),
                *at,
            ),
            (None, [(a, first), (b, second)]) if stranded.is_none() => {
                ((first.clone(), governor(tokens, *a)), (second.clone(), governor(tokens, *b)), *b)
            }
            (None, [(at, thing)]) if stranded.is_none() && governor(tokens, *at).is_none() => {
                ((thing.clone(), None), (variable, None), usize::MAX)
            }
            _ => return None,
        };
        let (forward, backward) = ([first.0.clone(), second.0.clone()], [second.0, first.0]);
        let around =
            |pivot: usize| if blank.is_none() || at > pivot { forward.clone() } else { backward.clone() };
        let having = have.filter(|_| first.1.or(second.1).is_none());
        let having =
            having.map(|have| if sought == Some(Sought::Count) { backward.clone() } else { around(have) });
        let ([subject, object], link) = match (sought, first.1, second.1) {
            (Some(Sought::Manner), ..) | (_, Some(_), Some(_)) => return None,
            (Some(Sought::Place), None | Some("in" | "at" | "on"), None) => (backward, Link::Place),
            (Some(Sought::Time), None | Some("in" | "at" | "on"), None) => (backward, Link::Time),
            (Some(Sought::Cause), None, None) => (forward, Link::Preposition("of")),
            (_, None, Some("in" | "on")) if is_date(&forward[1]) => (forward, Link::Time),
            (_, None, Some(preposition)) => (forward, Link::Preposition(preposition)),
            (_, Some(preposition), None) => (backward, Link::Preposition(preposition)),
            (None, ..) if things.len() == 1 => (forward, Link::Unsaid),
            _ => (around(verb?), Link::Direct),
        };
        let words = Vec::from_iter(said.iter().map(|(_, token)| token.word.as_str()));
        let is_passive =
            tokens.iter().any(|token| is_be(&token.word)) && !words.iter().any(|word| word.ends_with("ing"));
        Some(Self { subject, object, link, words, is_passive, having })
    }

    /// Its words, or those that a bare "where", "when" or "why" implies.
    fn wordings(&self, sought: Option<Sought>) -> Vec<Vec<&'a str>> {
        let happens = ["happen", "happened", "occur", "occurred"];
        let implied: &[&str] = match (sought, self.link) {
            _ if !self.words.iter().all(|word| happens.contains(word)) => {
                return Vec::from_iter((sought != Some(Sought::Cause)).then(|| self.words.clone()));
            }
            (Some(Sought::Cause), _) => &CAUSED,
            (Some(Sought::Time), _) => &DATED,
            (_, Link::Place | Link::Preposition("in")) => &PLACED,
            _ => &[],
        };
        implied.iter().map(|word| vec![*word]).collect()
    }

    /// The relation's arguments, if the clause says this phrase.
    fn arguments(&self, phrase: &Phrase, words: &[&str]) -> Option<[Value; 2]> {
        let (forward, backward) =
            ([self.subject.clone(), self.object.clone()], [self.object.clone(), self.subject.clone()]);
        let names = |noun| phrase.form == Form::Noun && phrase.has_words(&[words, &[noun]].concat());
        if self.link == Link::Time && names("date") || self.link == Link::Place && names("place") {
            return Some(forward);
        }
        let preposition = if let Form::Before(own) = &phrase.form { own.as_str() } else { "" };
        match (&phrase.form, preposition, self.link, self.having.clone()) {
            _ if !phrase.has_words(words) => None,
            (Form::Noun, _, _, Some(having)) => Some(having),
            (_, "of", _, Some([owner, owned])) => Some([owned, owner]),
            (Form::Noun, _, Link::Preposition("of") | Link::Unsaid, _) => Some(backward),
            (Form::Noun, _, Link::Time, _) if words == ["date"] => Some(forward),
            (Form::Verb, _, Link::Preposition("by"), _) => Some(backward),
            (Form::Verb, _, Link::Unsaid, _) if self.is_passive => Some(backward),
            (Form::Verb, _, Link::Direct | Link::Unsaid, _) if !self.is_passive => Some(forward),
            (_, "by", Link::Direct | Link::Unsaid, _) if !self.is_passive => Some(backward),
            (_, "in" | "at" | "on", Link::Place | Link::Time, _) | (Form::Before(_), _, Link::Unsaid, _) => {
                Some(forward)
            }
            (_, own, Link::Preposition(said), _) if own == said => Some(forward),
            _ => None,
        }
    }
}

fn wanted_types(relation: &TermSlice, position: usize) -> impl Iterator<Item = &Name> {
    let own = relation
        .constraints
        .items
        .iter()
        .filter(move |wanted| wanted.position == position && !wanted.wants_subtype);
    own.map(|wanted| &wanted.kind)
}

/// "Are Ann and Bo siblings?" says nothing of order, so only a symmetric relation can be meant.
pub fn mutual(tokens: &[Token], glossary: &Glossary) -> Vec<Literal> {
    let [opening, first, and, second, rest @ ..] = tokens else { return Vec::new() };
    let (Some(first), Some(second), true) =
        (&first.thing, &second.thing, is_filler(&opening.word) && and.word == "and")
    else {
        return Vec::new();
    };
    let rest = if let [rest @ .., each, other] = rest
        && each.word == "each"
        && other.word == "other"
    {
        rest
    } else {
        rest
    };
    let words = Vec::from_iter(
        rest.iter().map(|token| token.word.as_str()).filter(|word| !is_filler(word) && !is_preposition(word)),
    );
    let symmetric = glossary
        .relations()
        .filter(|slice| slice.properties.iter().any(|property| &**property == "symmetric"));
    let said = symmetric.filter(|slice| phrases(slice).iter().any(|phrase| phrase.has_words(&words)));
    said.map(|slice| Literal::new(&slice.representative, [first.clone(), second.clone()])).collect()
}

pub fn meanings(tokens: &[Token], blank: Option<&Blank>, glossary: &Glossary) -> Vec<Meaning> {
    let Some(clause) = Clause::parse(tokens, blank) else { return Vec::new() };
    let (wordings, mut found) = (clause.wordings(blank.map(|blank| blank.sought)), Vec::new());
    for relation in glossary.relations() {
        for (phrase, words) in
            phrases(relation).iter().flat_map(|phrase| wordings.iter().map(move |words| (phrase, words)))
        {
            let Some(mut arguments) = clause.arguments(phrase, words) else { continue };
            if phrase.is_reversed {
                arguments.reverse();
            }
            let is_blank = |argument: &Value| argument.variables().next().is_some();
            let is_literal = |argument: &Value| {
                argument.as_symbol().is_none() || is_blank(argument) && clause.link == Link::Time
            };
            if (1..).zip(&arguments).any(|(position, argument)| {
                is_literal(argument) && wanted_types(relation, position).next().is_some()
            }) {
                continue;
            }
            // A type that the relation itself demands need not be stated of the answer.
            let position = 1 + usize::from(is_blank(&arguments[1]));
            let kind = blank
                .and_then(|blank| blank.kind.clone())
                .filter(|kind| wanted_types(relation, position).all(|wanted| wanted != kind));
            let meaning = Meaning { literal: Literal::new(&relation.representative, arguments), kind };
            if !found.contains(&meaning) {
                found.push(meaning);
            }
        }
    }
    found
}
