//! Questions that ask about terms themselves: what one is, how two compare, and whether one is a kind of another.

use lectern_logic::Name;
use lectern_text::english::{is_article, is_be, is_filler, is_preposition, is_same_word};

use crate::glossary::Glossary;
use crate::phrases::{Form, Phrase, is_said_with};
use crate::tokens::{Token, leading_type, whole_type, with_stretch};

type Tokens<'t, 'a> = &'t [Token<'a>];

/// Gives the words that a definition is asked of, as "ferry" is in "What is a ferry?".
pub fn defined<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<Tokens<'t, 'a>> {
    let openings = [
        "define",
        "describe",
        "explain what",
        "explain",
        "about",
        "what do you know about",
        "what do we know about",
        "what is known about",
        "what is meant by",
        "what counts as",
        "what do you mean by",
        "what is the meaning of",
        "what is the definition of",
        "meaning of",
        "definition of",
    ];
    let rest = match (after(tokens, &openings), tokens) {
        (Some(rest), _) => rest,
        (_, [first, rest @ .., last]) if first.word == "what" && last.is_any(&["mean", "means"]) => rest,
        (_, [first, rest @ ..]) if first.is_any(&["what", "who"]) => {
            let rest = trimmed(rest, |token| token.is_any(&["exactly"]));
            let is_copula = |token: &Token| is_be(&token.word);
            let has_copula = rest.first().is_some_and(is_copula) || rest.last().is_some_and(is_copula);
            if first.is_owner || has_copula { rest } else { return None }
        }
        _ => return None,
    };
    let rest = trimmed(rest, |token| is_filler(&token.word));
    Some(after(rest, &["word", "term"]).filter(|rest| !rest.is_empty()).unwrap_or(rest))
}

/// Gives the two sides of a comparison, such as "How does A differ from B?".
pub fn compared<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<[Tokens<'t, 'a>; 2]> {
    let compares = [
        "compare",
        "compared",
        "comparison",
        "contrast",
        "difference",
        "differences",
        "differ",
        "differs",
        "different",
        "vs",
        "versus",
    ];
    tokens.iter().find(|token| token.is_any(&compares))?;
    let is_spare = |token: &Token| {
        is_filler(&token.word) || token.is_any(&compares) || token.is_any(&["what", "how", "between", "of"])
    };
    let inner = trimmed(tokens, is_spare);
    let joins = [&["and", "vs", "versus"][..], &["with", "from", "to", "than"]];
    let middle = joins.iter().find_map(|joins| inner.iter().position(|token| token.is_any(joins)))?;
    let sides = [&inner[..middle], &inner[middle + 1..]].map(|side| trimmed(side, is_spare));
    sides.iter().all(|side| !side.is_empty()).then_some(sides)
}

/// Finds the term that all of the tokens name. "Grandparent" is `grandparentOf`, whichever relation has it as a
/// label.
pub fn topic(tokens: Tokens, glossary: &Glossary) -> Option<Name> {
    if let [only] = tokens
        && let Some(individual) = only.individual()
    {
        return Some(individual.clone());
    }
    if let Some(kind) = whole_type(tokens, glossary) {
        return Some(kind);
    }
    let words =
        Vec::from_iter(tokens.iter().map(|token| token.word.as_str()).filter(|word| !is_preposition(word)));
    let is_noun =
        |phrase: Phrase| phrase.has_words(&words, is_same_word) && phrase.form == Form::Before("of".into());
    let as_noun = glossary.relations().find(|slice| Phrase::of_name(slice).is_some_and(is_noun));
    let loosely = || glossary.relations().find(|slice| is_said_with(slice, &words));
    let exactly = || with_stretch(tokens, |stretch| glossary.terms(stretch).next());
    Some(as_noun.or_else(exactly).or_else(loosely)?.representative.clone())
}

/// Gives X and Y, if the tokens ask "Is X a Y?" or "Can X be a Y?". X is an individual or a type, and Y is a type.
pub fn classified(tokens: Tokens, glossary: &Glossary) -> Option<(Name, Name)> {
    let is_spare = |token: &Token| is_article(&token.word) || token.is_any(&["every", "all", "also"]);
    let (first, rest) =
        tokens.split_first().filter(|(first, _)| is_be(&first.word) || first.is_any(&["can", "could"]))?;
    let rest = trimmed(rest, is_spare);
    let (subject, length) =
        rest.first()?.individual().map(|name| (name.clone(), 1)).or_else(|| leading_type(rest, glossary))?;
    let rest = trimmed(&rest[length..], is_spare);
    let rest = trimmed(if is_be(&first.word) { rest } else { after(rest, &["be"])? }, is_spare);
    let rest = trimmed(after(rest, &["kind of", "type of", "sort of", "kinds of"]).unwrap_or(rest), is_spare);
    let kind = whole_type(rest, glossary)?;
    if tokens.iter().any(|token| token.is_owner) { None } else { Some((subject, kind)) }
}

/// Gives the rest of the tokens, if they start with one of these phrases.
pub fn after<'t, 'a>(tokens: Tokens<'t, 'a>, openings: &[&str]) -> Option<Tokens<'t, 'a>> {
    openings.iter().find_map(|opening| {
        let words = Vec::from_iter(opening.split(' '));
        let (first, rest) = tokens.split_at_checked(words.len())?;
        first.iter().zip(words).all(|(token, word)| token.word == word).then_some(rest)
    })
}

/// Drops the spare tokens from both ends.
fn trimmed<'t, 'a>(tokens: Tokens<'t, 'a>, is_spare: impl Fn(&Token) -> bool) -> Tokens<'t, 'a> {
    let rest = &tokens[tokens.iter().take_while(|token| is_spare(token)).count()..];
    &rest[..rest.iter().rposition(|token| !is_spare(token)).map_or(0, |last| last + 1)]
}
