//! What a symbol's spelling says about it.

use std::sync::Arc;

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::CoreFunctor;

/// The text of a symbol, which is cheap to clone. Its spelling may not have been checked.
pub type Name = Arc<str>;

/// The most characters that one symbol may have.
pub const NAME_CHARS: usize = 200;

/// The context that holds the core vocabulary. Every other context sees it.
pub const CORE_CONTEXT: &str = "CoreContext";
/// The context directly below the core, under which new contexts are put.
pub const UNIVERSE_CONTEXT: &str = "UniverseContext";
/// The context that sees every loaded pack and ontology. Documents are read into it unless another is named.
pub const DEFAULT_CONTEXT: &str = "DefaultContext";
/// The functor of the facts that hold a vocabulary's worked examples for the model.
pub const WORKED_EXAMPLE: &str = "workedExample";
/// `(usualArg worksFor 1 person)` tells a model what usually stands in a place, and refuses nothing.
pub const USUAL_ARG: &str = "usualArg";
/// `(deprecatedTerm leech)` keeps a term off the cards that a model is shown.
pub const DEPRECATED: &str = "deprecatedTerm";
/// `(keyRelation badgeNumber)` says that a value of the relation picks out one individual.
pub const KEY_RELATION: &str = "keyRelation";
/// `(tableColumn "van | driver" "driver" "first" drives "" "")` gives one column of a table's mapping.
pub const TABLE_COLUMN: &str = "tableColumn";
/// `(lastingRelation authorOf)` says that a fact of the relation never ends, in whatever tense a text gives it.
pub const LASTING_RELATION: &str = "lastingRelation";
/// The functor of the facts that record which packs are loaded.
pub const VOCABULARY_PACK: &str = "vocabularyPack";
/// The functor of the facts that record a word which a person does not want in the vocabulary.
pub const DISMISSED_WORD: &str = "dismissedWord";
/// The type at the top of the hierarchy.
pub const THING: &str = "thing";

/// What a symbol can stand for, going by its spelling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Variable,
    Context,
    Individual,
    /// A plain lower-case word has this role and is also a type.
    Predicate,
    Type,
}

/// Gives the role that the symbol's spelling implies, or `None` if it is not a well-spelled name.
pub fn role(symbol: &str) -> Option<Role> {
    if is_variable(symbol) {
        Some(Role::Variable)
    } else if is_context(symbol) {
        Some(Role::Context)
    } else if is_individual(symbol) {
        Some(Role::Individual)
    } else if is_predicate(symbol) {
        Some(Role::Predicate)
    } else {
        is_type(symbol).then_some(Role::Type)
    }
}

/// Says whether the character is a letter of any script.
pub fn is_letter(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphabetic();
    }
    c.general_category_group() == GeneralCategoryGroup::Letter
}

/// Says whether the character is a combining mark, such as an accent.
pub fn is_mark(c: char) -> bool {
    !c.is_ascii() && c.general_category_group() == GeneralCategoryGroup::Mark
}

/// Says whether the character is a decimal digit of any script.
pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || (!c.is_ascii() && c.general_category() == GeneralCategory::DecimalNumber)
}

/// Says whether the character is a letter, a digit or a mark, which is what names are made of.
pub fn is_name_char(c: char) -> bool {
    is_letter(c) || is_digit(c) || is_mark(c)
}

fn is_name(symbol: &str) -> bool {
    symbol.starts_with(is_letter) && symbol.chars().all(is_name_char)
}

fn is_proper(symbol: &str) -> bool {
    is_name(symbol) && !symbol.starts_with(char::is_lowercase)
}

/// Says whether the symbol is a variable such as `?who`, or the blank `_`.
pub fn is_variable(symbol: &str) -> bool {
    symbol == "_" || is_named_variable(symbol)
}

pub(crate) fn is_named_variable(symbol: &str) -> bool {
    symbol.starts_with('?')
}

/// Says whether the symbol is spelled as a context, like `SalesContext`.
pub fn is_context(symbol: &str) -> bool {
    symbol.strip_suffix("Context").is_some_and(is_proper)
}

/// Says whether the symbol is spelled as an individual, like `NewYork`.
pub fn is_individual(symbol: &str) -> bool {
    is_proper(symbol) && !is_context(symbol)
}

/// Says whether the symbol is spelled as a predicate, like `worksFor`.
pub fn is_predicate(symbol: &str) -> bool {
    is_name(symbol) && symbol.starts_with(char::is_lowercase)
}

/// Says whether the symbol is spelled as a type, like `cold_store`.
pub fn is_type(symbol: &str) -> bool {
    symbol.starts_with(|c: char| is_letter(c) && c.is_lowercase())
        && symbol.chars().all(|c| c == '_' || (is_name_char(c) && !c.is_uppercase()))
}

/// Says whether the symbol is spelled as a predicate or a type.
pub fn is_common(symbol: &str) -> bool {
    is_predicate(symbol) || is_type(symbol)
}

/// Says whether the symbol gives a sentence its structure, as `implies` does, and so is never a functor.
pub fn is_frame(symbol: &str) -> bool {
    const WORDS: [&str; 10] = [
        "implies",
        "and",
        "or",
        "not",
        "exceptWhen",
        "ist",
        "unknown",
        "exists",
        "thereExists",
        "sentexHandle",
    ];
    WORDS.contains(&symbol) || symbol.contains('/')
}

/// Says whether the symbol is a name of the core vocabulary, other than `thing`.
pub fn is_structural(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some()
}

/// Says whether the symbol is a functor whose facts describe terms, and not the world.
pub fn is_vocabulary(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some_and(|functor| !functor.is_test())
}

/// Says whether the symbol is a functor that is not built in, and whose facts Lectern reads as notes on the vocabulary.
pub fn is_annotation(symbol: &str) -> bool {
    [
        WORKED_EXAMPLE,
        USUAL_ARG,
        DEPRECATED,
        KEY_RELATION,
        LASTING_RELATION,
        TABLE_COLUMN,
        VOCABULARY_PACK,
        DISMISSED_WORD,
        crate::provenance::IRI,
    ]
    .contains(&symbol)
}

/// Says whether the symbol is a built-in test, such as `lessThan`.
pub fn is_test(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some_and(CoreFunctor::is_test)
}

/// Says whether the symbol is a functor that merges two names, such as `sameAs`.
pub fn is_merge(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some_and(CoreFunctor::is_merge)
}

/// Says whether the symbol is a built-in relation whose arguments may be swapped, such as `disjoint`.
pub fn is_unordered(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some_and(CoreFunctor::is_unordered)
}

/// Says whether a document's words may stand for this name.
pub fn is_resolvable(symbol: &str) -> bool {
    !is_frame(symbol) && !is_structural(symbol) && !is_context(symbol)
}
