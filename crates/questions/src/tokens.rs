//! A question's words, with each name or number as one token.

use lectern_logic::words::{Word, words};
use lectern_logic::{Name, Value, name};

use crate::glossary::{Glossary, is_type};
use crate::phrases::phrases;
use lectern_text::english::{is_month, is_same_word, is_stop_word};
use lectern_text::literals::literal;
use lectern_text::stretch::Stretch;

#[derive(Debug, Clone)]
pub struct Token<'a> {
    pub text: &'a str,
    pub words: Vec<Word>,
    /// In lower case. It is empty for a thing, so that a name such as "Who" is never taken for a word.
    pub word: String,
    /// An individual, a number or a date.
    pub thing: Option<Value>,
    /// It is followed by "'s".
    pub is_owner: bool,
    pub is_unknown: bool,
}

impl Token<'_> {
    pub fn is_any(&self, words: &[&str]) -> bool {
        words.contains(&self.word.as_str())
    }

    /// "Ann's" is, and "who's" is not.
    pub fn is_owner_of_next(&self) -> bool {
        self.is_owner && self.thing.is_some()
    }

    pub fn individual(&self) -> Option<&Name> {
        self.thing.as_ref()?.as_symbol()
    }

    fn is_capitalised(&self) -> bool {
        self.words.iter().all(|word| self.text[word.bytes.clone()].starts_with(char::is_uppercase))
    }
}

/// Something from the stretch that the tokens make up, if there are any.
pub fn with_stretch<T>(tokens: &[Token], use_it: impl FnOnce(Stretch) -> Option<T>) -> Option<T> {
    let all = Vec::from_iter(tokens.iter().flat_map(|token| token.words.clone()));
    use_it(Stretch { text: tokens.first()?.text, words: &all })
}

/// The type that the longest run of the first tokens names, and how many those are.
pub fn leading_type(tokens: &[Token], glossary: &Glossary) -> Option<(Name, usize)> {
    let named =
        |stretch: Stretch| Some(glossary.terms(stretch).find(|slice| is_type(slice))?.representative.clone());
    let plain = tokens.iter().take_while(|token| token.thing.is_none()).count().min(4);
    (1..=plain).rev().find_map(|length| Some((with_stretch(&tokens[..length], named)?, length)))
}

/// The type that all of the tokens name.
pub fn whole_type(tokens: &[Token], glossary: &Glossary) -> Option<Name> {
    leading_type(tokens, glossary).filter(|(_, length)| *length == tokens.len()).map(|(kind, _)| kind)
}

/// A lower-case word is a name only if it is nothing else: "manager" is a relation even where `Manager` is a job.
fn thing(stretch: Stretch, glossary: &Glossary) -> Option<Value> {
    let (written, surface) = (stretch.as_written(), stretch.surface());
    let is_marked = stretch.bytes().start > 0 && written.starts_with(char::is_uppercase) && surface != "i";
    let is_plain = || surface.split(' ').all(is_stop_word) || glossary.has_common(stretch);
    let named =
        glossary.terms(stretch).map(|slice| &slice.representative).find(|term| name::is_individual(term));
    // The signs in C++ and C# are not part of any word, but they are part of what is meant.
    let is_cut = stretch.text[stretch.bytes().end..].starts_with(['+', '#']);
    let is_numeral = || {
        written.starts_with(|c: char| !c.is_alphabetic())
            || !surface.split(' ').next().is_some_and(|first| !is_month(first) && is_stop_word(first))
    };
    named
        .filter(|_| !is_cut && (is_marked || !is_plain()))
        .cloned()
        .map(Value::Symbol)
        .or_else(|| literal(written).filter(|_| is_numeral()))
}

pub fn tokens<'a>(text: &'a str, glossary: &Glossary) -> Vec<Token<'a>> {
    let all = words(text);
    let covered = Vec::from_iter(
        Stretch::all(text, &all).filter(|stretch| glossary.has_common(*stretch)).map(Stretch::bytes),
    );
    let glossed = Vec::from_iter(glossary.relations().flat_map(phrases).flat_map(|phrase| phrase.words));
    let (mut rest, mut found) = (all.as_slice(), Vec::new());
    while !rest.is_empty() {
        let named =
            Stretch::starting(text, rest).find_map(|stretch| Some((stretch, thing(stretch, glossary)?)));
        let (stretch, thing) = named
            .map_or((Stretch { text, words: &rest[..1] }, None), |(stretch, thing)| (stretch, Some(thing)));
        rest = &rest[stretch.words.len()..];
        let word = if thing.is_some() { String::new() } else { stretch.surface() };
        // "whats" is "what's".
        let contracted =
            ["what", "who", "where", "when"].into_iter().find(|asks| word.strip_suffix('s') == Some(asks));
        let word = contracted.map_or(word, str::to_owned);
        let after = text[stretch.bytes().end..].strip_prefix(['\'', '’']);
        let is_known = is_stop_word(&word)
            || covered.iter().any(|bytes| bytes.contains(&stretch.bytes().start))
            || glossed.iter().any(|known| is_same_word(known, &word));
        found.push(Token {
            text,
            words: stretch.words.to_vec(),
            is_owner: contracted.is_some()
                || after.is_some_and(|after| {
                    after.starts_with(['s', 'S'])
                        || stretch.as_written().ends_with('s') && after.starts_with(' ')
                }),
            is_unknown: !is_known && word.starts_with(char::is_alphabetic) && (word.len() > 1),
            word,
            thing,
        });
    }
    found
}

/// Each unknown word once. A run of capitalised ones is one name, and so is a run in a script without spaces.
pub fn unknown_words(tokens: &[Token]) -> Vec<String> {
    let is_one = |a: &Token, b: &Token| {
        let is_name = a.is_capitalised() && b.is_capitalised() && a.words[0].bytes.start > 0 && !a.is_owner;
        a.is_unknown
            && b.is_unknown
            && (is_name || a.words[0].unspaced && b.words[0].unspaced)
            && with_stretch(&[a.clone(), b.clone()], |stretch| stretch.run()).is_some()
    };
    let mut found = Vec::new();
    for run in tokens.chunk_by(is_one).filter(|run| run[0].is_unknown) {
        found.extend(
            with_stretch(run, |stretch| Some(stretch.surface())).filter(|word| !found.contains(word)),
        );
    }
    found
}
