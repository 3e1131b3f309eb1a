//! The grammar of a question about one relation: who does what to whom.
//!
//! Every word must be accounted for. "Who wants to work for Acme?" has a word too many, so it means nothing here, and
//! is never answered with who works there.

use lectern_logic::Value;
use lectern_text::english::{
    is_article, is_be, is_filler, is_have, is_participle, is_preposition, is_same_noun, is_same_word,
};

use crate::blank::{Blank, VARIABLE};
use crate::glossary::{CAUSED, DATED, PLACED};
use crate::phrases::{Form, Phrase, is_content_word};
use crate::tokens::Token;
use crate::values::{Sought, is_date};

/// A question taken apart into two parties and the words that join them. Either party may be the variable.
pub struct Clause<'a> {
    subject: Value,
    object: Value,
    link: Link<'a>,
    words: Vec<&'a str>,
    voice: Voice,
    /// Who has and what is had, if the verb may be "have".
    having: Option<[Value; 2]>,
}

impl<'a> Clause<'a> {
    /// Takes the tokens apart. It gives `None` unless they speak of two parties, or of one whose other is unsaid.
    pub fn parse(tokens: &'a [Token], blank: Option<&Blank>) -> Option<Self> {
        let is_said = |at: usize, token: &Token| {
            let is_name_of =
                token.is_any(&["name", "names"]) && tokens.get(at + 1).is_some_and(|next| next.word == "of");
            let is_blank = blank.is_some_and(|blank| (blank.at..blank.end).contains(&at));
            token.thing.is_none() && !is_blank && !is_name_of && is_content_word(&token.word)
        };
        let said = Vec::from_iter(tokens.iter().enumerate().filter(|(at, token)| is_said(*at, token)));
        let things = tokens.iter().enumerate().filter_map(|(at, token)| Some((at, token.thing.clone()?)));
        let things = Vec::from_iter(things);
        let stranded = tokens.last().map(|token| token.word.as_str()).filter(|word| is_preposition(word));
        let variable = Value::symbol(VARIABLE);
        let sought = blank.map(|blank| blank.sought);

        // The parties in the order in which they are said, each with its preposition.
        let (first, second, at) = match (blank, &things[..]) {
            (Some(blank), [(at, thing)]) => {
                let asked = (variable, governor(tokens, blank.at).or(stranded));
                (asked, (thing.clone(), governor(tokens, *at)), *at)
            }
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
        let voice = Voice::of(tokens);
        let may_be_having = voice == Voice::Nominal && first.1.or(second.1).is_none();
        let having = match tokens.iter().rposition(|token| is_have(&token.word)) {
            Some(_) if may_be_having && sought == Some(Sought::Count) => Some(backward.clone()),
            Some(have) if may_be_having => Some(around(have)),
            _ => None,
        };
        let ([subject, object], link) = match (sought, first.1, second.1) {
            (Some(Sought::Manner), ..) | (_, Some(_), Some(_)) => return None,
            (Some(Sought::Place), None | Some("in" | "at" | "on"), None) => (backward, Link::Place),
            (Some(Sought::Time), None | Some("in" | "at" | "on"), None) => (backward, Link::Time),
            (Some(Sought::Cause), None, None) => (forward, Link::Preposition("of")),
            (_, None, Some("in" | "on")) if is_date(&forward[1]) => (forward, Link::Time),
            (_, None, Some(preposition)) => (forward, Link::Preposition(preposition)),
            (_, Some(preposition), None) => (backward, Link::Preposition(preposition)),
            (None, ..) if things.len() == 1 => (forward, Link::Unsaid),
            _ => (around(said.first()?.0), Link::Direct),
        };
        let words = Vec::from_iter(said.iter().map(|(_, token)| token.word.as_str()));
        Some(Self { subject, object, link, words, voice, having })
    }

    /// Gives the clause's words, or those that a bare "where", "when" or "why" implies.
    pub fn wordings(&self, sought: Option<Sought>) -> Vec<Vec<&'a str>> {
        let happens = ["happen", "happened", "occur", "occurred"];
        if !self.words.iter().all(|word| happens.contains(word)) {
            return if sought == Some(Sought::Cause) { Vec::new() } else { vec![self.words.clone()] };
        }
        let implied: &[&str] = match (sought, self.link) {
            (Some(Sought::Cause), _) => &CAUSED,
            (Some(Sought::Time), _) => &DATED,
            (_, Link::Place | Link::Preposition("in")) => &PLACED,
            _ => &[],
        };
        implied.iter().map(|word| vec![*word]).collect()
    }

    /// Gives the relation's arguments in the phrase's order, if the clause says this phrase with these `words`.
    pub fn arguments(&self, phrase: &Phrase, words: &[&str]) -> Option<[Value; 2]> {
        let forward = [self.subject.clone(), self.object.clone()];
        let backward = [self.object.clone(), self.subject.clone()];
        let names =
            |noun| phrase.form == Form::Noun && phrase.has_words(&[words, &[noun]].concat(), is_same_word);
        if self.link == Link::Time && names("date") || self.link == Link::Place && names("place") {
            return Some(forward);
        }
        let preposition = if let Form::Before(own) = &phrase.form { own.as_str() } else { "" };
        let is_noun = phrase.form == Form::Noun || self.voice == Voice::Nominal;
        let is_active = self.voice == Voice::Active;
        match (&phrase.form, preposition, self.link, self.having.clone()) {
            _ if !phrase.has_words(words, if is_noun { is_same_noun } else { is_same_word }) => None,
            (Form::Noun, _, _, Some(having)) => Some(having),
            (_, "of", _, Some([owner, owned])) => Some([owned, owner]),
            (Form::Noun, _, Link::Preposition("of"), _) => Some(backward),
            (Form::Noun, _, Link::Unsaid, _) if self.voice == Voice::Nominal => Some(backward),
            (Form::Noun, _, Link::Time, _) if words == ["date"] => Some(forward),
            (Form::Verb, _, Link::Preposition("by"), _) if words.iter().any(|word| is_participle(word)) => {
                Some(backward)
            }
            (Form::Verb, _, Link::Unsaid, _) if self.voice == Voice::Passive => Some(backward),
            (Form::Verb, _, Link::Direct | Link::Unsaid, _) if is_active => Some(forward),
            (_, "by", Link::Direct | Link::Unsaid, _) if is_active => Some(backward),
            (_, "in" | "at" | "on", Link::Place | Link::Time, _) | (Form::Before(_), _, Link::Unsaid, _) => {
                Some(forward)
            }
            (_, own, Link::Preposition(said), _) if own == said => Some(forward),
            _ => None,
        }
    }
}

/// Gives the preposition that the party at this place is the object of. An owner is the object of "of".
fn governor<'a>(tokens: &'a [Token], at: usize) -> Option<&'a str> {
    if tokens[at].is_owner_of_next() || tokens[at].word == "whose" {
        return Some("of");
    }
    let before = tokens[..at].iter().rfind(|token| !is_article(&token.word))?;
    is_preposition(&before.word).then_some(before.word.as_str())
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Voice {
    /// "Did Ann sponsor Acme?", "Has Ann sponsored Acme?"
    Active,
    /// "Is Acme sponsored?"
    Passive,
    /// "Is Ann a sponsor?", "Does Acme have a sponsor?"
    Nominal,
}

impl Voice {
    fn of(tokens: &[Token]) -> Self {
        let has = |test: fn(&str) -> bool| tokens.iter().any(|token| test(&token.word));
        let opens_a_noun = |token: &Token| is_article(&token.word) || token.is_owner_of_next();
        let verbs = tokens.windows(2).filter(|pair| !opens_a_noun(&pair[0]) && !is_filler(&pair[1].word));
        let has_verb = |test: fn(&str) -> bool| verbs.clone().any(|pair| test(&pair[1].word));
        // "Who's" holds an "is".
        let has_be =
            has(is_be) || tokens.first().is_some_and(|first| first.is_owner && first.thing.is_none());
        match (has_be, has_verb(is_participle)) {
            (true, true) => Self::Passive,
            (true, false) if !has_verb(|word| word.ends_with("ing")) => Self::Nominal,
            (false, false) if has(is_have) => Self::Nominal,
            _ => Self::Active,
        }
    }
}
