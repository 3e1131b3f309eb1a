//! A question's words, with each name or number as one token.

use lectern_logic::words::{Word, joins};
use lectern_logic::{Name, Value, name};
use lectern_text::english::{is_month, is_same_word, is_stop_word};
use lectern_text::stretch::Stretch;
use lectern_text::values::literal;

use crate::glossary::{Glossary, is_type};
use crate::phrases::phrases;

/// One word of a question, or all the words of a name, a number or a date.
pub struct Token<'a> {
    pub stretch: Stretch<'a>,
    /// The word in lower case. It is empty for a thing, so that a name such as "Who" is never taken for a word.
    pub word: String,
    /// An individual, a number or a date.
    pub thing: Option<Value>,
    /// It is followed by "'s".
    pub is_owner: bool,
    /// Neither English nor the vocabulary accounts for it.
    pub is_unknown: bool,
}

impl Token<'_> {
    /// Says whether the token is one of these lower-case words.
    pub fn is_any(&self, words: &[&str]) -> bool {
        words.contains(&self.word.as_str())
    }

    /// Says whether the token is a possessive. "Ann's" is, and "who's" is not.
    pub fn is_owner_of_next(&self) -> bool {
        self.is_owner && self.thing.is_some()
    }

    /// Gives the individual that the token names, if it names one.
    pub fn individual(&self) -> Option<&Name> {
        self.thing.as_ref()?.as_symbol()
    }

    fn is_capitalised(&self) -> bool {
        self.stretch.as_written().starts_with(char::is_uppercase)
    }
}

/// Makes tokens of the question's `words`, taking the longest name, number or date at each place.
pub fn tokens<'a>(text: &'a str, words: &'a [Word], glossary: &Glossary) -> Vec<Token<'a>> {
    let covered = Stretch::all(text, words).filter(|stretch| glossary.has_common(*stretch));
    let covered = Vec::from_iter(covered.map(Stretch::bytes));
    let glossed = Vec::from_iter(glossary.relations().flat_map(phrases).flat_map(|phrase| phrase.words));
    let mut found = Vec::new();
    for (stretch, thing) in Stretch::split(text, words, |stretch| thing(stretch, glossary)) {
        let word = if thing.is_some() { String::new() } else { stretch.surface() };
        // "whats" is "what's".
        let contracted =
            ["what", "who", "where", "when"].into_iter().find(|asks| word.strip_suffix('s') == Some(asks));
        let word = contracted.map_or(word, str::to_owned);
        let after = text[stretch.bytes().end..].strip_prefix(['\'', '’']).unwrap_or_default();
        let is_plural_owner = stretch.as_written().ends_with('s') && after.starts_with(' ');
        let is_owner = contracted.is_some() || after.starts_with(['s', 'S']) || is_plural_owner;
        let is_known = is_stop_word(&word)
            || covered.iter().any(|bytes| bytes.contains(&stretch.bytes().start))
            || glossed.iter().any(|known| is_same_word(known, &word));
        let is_unknown = !is_known && word.starts_with(char::is_alphabetic) && word.len() > 1;
        found.push(Token { stretch, word, thing, is_owner, is_unknown });
    }
    found
}

/// Calls `use_it` with the stretch that the tokens make up together. It gives `None` if there are no tokens.
pub fn with_stretch<T>(tokens: &[Token], use_it: impl FnOnce(Stretch) -> Option<T>) -> Option<T> {
    let all = Vec::from_iter(tokens.iter().flat_map(|token| token.stretch.words).cloned());
    use_it(Stretch { text: tokens.first()?.stretch.text, words: &all })
}

/// Finds the type that the longest run of the first tokens names, and how many tokens that takes.
pub fn leading_type(tokens: &[Token], glossary: &Glossary) -> Option<(Name, usize)> {
    let named =
        |stretch: Stretch| Some(glossary.terms(stretch).find(|slice| is_type(slice))?.representative.clone());
    let plain = tokens.iter().take_while(|token| token.thing.is_none()).count().min(4);
    (1..=plain).rev().find_map(|length| Some((with_stretch(&tokens[..length], named)?, length)))
}

/// Finds the type that all of the tokens name.
pub fn whole_type(tokens: &[Token], glossary: &Glossary) -> Option<Name> {
    leading_type(tokens, glossary).filter(|(_, length)| *length == tokens.len()).map(|(kind, _)| kind)
}

/// Gives each unknown word once. A run of capitalised ones is one name, and so is a run in a script without spaces.
pub fn unknown_words(tokens: &[Token]) -> Vec<String> {
    let is_one = |a: &Token, b: &Token| {
        let is_name = a.is_capitalised() && b.is_capitalised() && a.stretch.bytes().start > 0 && !a.is_owner;
        let is_unspaced = a.stretch.words[0].unspaced && b.stretch.words[0].unspaced;
        let gap = &a.stretch.text[a.stretch.bytes().end..b.stretch.bytes().start];
        a.is_unknown && b.is_unknown && (is_name || is_unspaced) && joins(gap)
    };
    let mut found = Vec::new();
    for run in tokens.chunk_by(is_one).filter(|run| run[0].is_unknown) {
        let word = with_stretch(run, |stretch| Some(stretch.surface()));
        found.extend(word.filter(|word| !found.contains(word)));
    }
    found
}

/// Gives the individual, number or date that a stretch stands for. A lower-case word is a name only if it is nothing
/// else: "manager" is a relation even where `Manager` is a job.
fn thing(stretch: Stretch, glossary: &Glossary) -> Option<Value> {
    let (written, surface) = (stretch.as_written(), stretch.surface());
    let is_marked = stretch.bytes().start > 0 && written.starts_with(char::is_uppercase) && surface != "i";
    let is_plain = || surface.split(' ').all(is_stop_word) || glossary.has_common(stretch);
    let named =
        glossary.terms(stretch).map(|slice| &slice.representative).find(|term| name::is_individual(term));
    // The signs in C++ and C# are not part of any word, but they are part of what is meant.
    let is_cut = stretch.text[stretch.bytes().end..].starts_with(['+', '#']);
    let first = surface.split(' ').next().unwrap_or_default();
    let is_numeral = !written.starts_with(char::is_alphabetic) || is_month(first) || !is_stop_word(first);
    match named {
        Some(name) if !is_cut && (is_marked || !is_plain()) => Some(Value::Symbol(name.clone())),
        _ if is_numeral => literal(written),
        _ => None,
    }
}
