//! From the model's words to terms.

use lectern_logic::words::{capitalised, spell_out, words};
use lectern_logic::{Literal, Name, Value, limits, name};
use unicode_normalization::UnicodeNormalization;

use super::cast::is_pronoun;
use super::{Card, Fact, Relation};
use crate::literals::literal;
use crate::quantities::Quantity;
use crate::resolution::Roster;
use crate::stretch::Stretch;

/// Longer phrases are descriptions, and are kept as strings.
const NAME_WORDS: usize = 8;

/// The fact as a literal, or `None` if it is about a pronoun or has no functor that could be spelled.
pub fn spell(fact: &Fact, card: &Card, roster: &Roster) -> Option<Literal> {
    let on_card = Some(Name::from(fact.functor.as_str())).filter(|name| card.holds(name));
    let functor = on_card.or_else(|| new_functor(&fact.functor, fact.arguments.len()))?;
    let relation = card.relation(&functor);
    let args =
        fact.arguments.iter().map(|words| (!is_pronoun(words)).then(|| term(words, relation, card, roster)));
    Some(Literal {
        negated: fact.negated,
        functor: Value::Symbol(functor.clone()),
        args: args.collect::<Option<_>>()?,
    })
}

fn term(written: &str, relation: Option<&Relation>, card: &Card, roster: &Roster) -> Value {
    let bare = without_article(written);
    // "Herons" are the type, and "the heron" is one of them.
    let can_be_argument = |name: &str| {
        name::is_individual(name) || (bare == written && card.types.iter().any(|kind| &**kind == name))
    };
    let known =
        resolved(written, roster, can_be_argument).or_else(|| resolved(bare, roster, can_be_argument));
    (known.map(Value::Symbol))
        .or_else(|| literal(written))
        .or_else(|| Quantity::parse(written)?.under(&relation?.description()))
        .unwrap_or_else(|| new_term(written))
}

/// The individual that a name from the text stands for.
pub fn individual(written: &str, roster: &Roster) -> Value {
    resolved(written, roster, name::is_individual).map_or_else(|| new_term(written), Value::Symbol)
}

/// Words that name no known term: a number or a date, else a new name, else a string.
pub fn new_term(written: &str) -> Value {
    literal(written)
        .or_else(|| new_name(without_article(written)).map(Value::Symbol))
        .unwrap_or_else(|| Value::string(written))
}

pub(super) fn without_article(text: &str) -> &str {
    let stripped =
        ["the ", "The ", "a ", "an ", "A ", "An "].iter().find_map(|article| text.strip_prefix(article));
    stripped.unwrap_or(text).trim_start()
}

/// The term that the whole of the text names.
pub(super) fn resolved(text: &str, roster: &Roster, fits: impl Fn(&str) -> bool) -> Option<Name> {
    let all = words(text);
    let whole = Stretch::starting(text, &all).next().filter(|stretch| stretch.words.len() == all.len())?;
    // The signs in C++ and C# are not part of any word, but they are part of what is meant.
    roster.terms(whole).find(|term| fits(term)).filter(|_| !text.ends_with(['+', '#'])).cloned()
}

/// The words of the text, less what cannot be in a name.
fn name_parts(text: &str) -> Vec<String> {
    words(text)
        .into_iter()
        .map(|word| text[word.bytes].nfc().filter(|c| name::is_name_char(*c)).collect())
        .collect()
}

fn new_name(text: &str) -> Option<Name> {
    // An address, a version or a formula would lose its meaning with its punctuation.
    let is_plain = |c: char| name::is_name_char(c) || c.is_whitespace() || "-_.,'’&()\"“”・".contains(c);
    let has_inner_point = text
        .split('.')
        .skip(1)
        .any(|after| after.starts_with(|c: char| c.is_lowercase() || c.is_ascii_digit()));
    let is_short = text.split_whitespace().count() <= NAME_WORDS;
    let joined: String = name_parts(text).iter().map(|part| capitalised(part)).collect();
    let fits = name::is_individual(&joined) && joined.chars().count() <= limits::NAME_CHARS;
    (fits && is_short && text.chars().all(is_plain) && !has_inner_point)
        .then(|| joined.nfc().collect::<String>().into())
}

/// The name of a relation or type that is not known.
pub fn new_functor(text: &str, arity: usize) -> Option<Name> {
    let parts = name_parts(&spell_out(text).to_lowercase());
    let (first, later) = parts.split_first()?;
    let joined = if arity == 1 {
        parts.join("_")
    } else {
        later.iter().fold(first.clone(), |name, part| name + &capitalised(part))
    };
    // A model's "genl" or "not" must not become a line of vocabulary or a frame.
    (name::is_common(&joined) && name::is_resolvable(&joined) && joined.chars().count() <= limits::NAME_CHARS)
        .then(|| joined.into())
}
