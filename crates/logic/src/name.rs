//! What a symbol's spelling says about it.

use std::sync::Arc;

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::CoreFunctor;

pub type Name = Arc<str>;

pub const CORE_CONTEXT: &str = "CoreContext";
pub const UNIVERSE_CONTEXT: &str = "UniverseContext";
/// Sees every loaded pack and ontology. Documents are read into it unless another context is named.
pub const DEFAULT_CONTEXT: &str = "DefaultContext";
pub const WORKED_EXAMPLE: &str = "workedExample";
/// `(usualArg worksFor 1 person)` tells a model what usually stands in a place, and refuses nothing.
pub const USUAL_ARG: &str = "usualArg";
/// `(deprecatedTerm leech)` keeps a term off the cards that a model is shown.
pub const DEPRECATED: &str = "deprecatedTerm";
pub const VOCABULARY_PACK: &str = "vocabularyPack";
pub const DISMISSED_WORD: &str = "dismissedWord";
pub const THING: &str = "thing";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Variable,
    Context,
    Individual,
    /// A plain lower-case word has this role and is also a type.
    Predicate,
    Type,
}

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

pub fn is_letter(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_alphabetic();
    }
    c.general_category_group() == GeneralCategoryGroup::Letter
}

pub fn is_mark(c: char) -> bool {
    !c.is_ascii() && c.general_category_group() == GeneralCategoryGroup::Mark
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit() || (!c.is_ascii() && c.general_category() == GeneralCategory::DecimalNumber)
}

pub fn is_name_char(c: char) -> bool {
    is_letter(c) || is_digit(c) || is_mark(c)
}

fn is_name(symbol: &str) -> bool {
    symbol.starts_with(is_letter) && symbol.chars().all(is_name_char)
}

fn is_proper(symbol: &str) -> bool {
    is_name(symbol) && !symbol.starts_with(char::is_lowercase)
}

pub fn is_variable(symbol: &str) -> bool {
    symbol == "_" || is_named_variable(symbol)
}

pub(crate) fn is_named_variable(symbol: &str) -> bool {
    symbol.starts_with('?')
}

pub fn is_context(symbol: &str) -> bool {
    symbol.strip_suffix("Context").is_some_and(is_proper)
}

pub fn is_individual(symbol: &str) -> bool {
    is_proper(symbol) && !is_context(symbol)
}

pub fn is_predicate(symbol: &str) -> bool {
    is_name(symbol) && symbol.starts_with(char::is_lowercase)
}

pub fn is_type(symbol: &str) -> bool {
    symbol.starts_with(|c: char| is_letter(c) && c.is_lowercase())
        && symbol.chars().all(|c| c == '_' || (is_name_char(c) && !c.is_uppercase()))
}

/// A predicate or a type.
pub fn is_common(symbol: &str) -> bool {
    is_predicate(symbol) || is_type(symbol)
}

/// A word that gives a sentence its structure and is never a functor.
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

/// A name of the core vocabulary, other than `thing`.
pub fn is_structural(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some()
}

/// A functor whose facts describe terms, and not the world.
pub fn is_vocabulary(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some_and(|functor| !functor.is_test())
}

pub fn is_test(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some_and(CoreFunctor::is_test)
}

pub fn is_merge(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some_and(CoreFunctor::is_merge)
}

pub fn is_unordered(symbol: &str) -> bool {
    CoreFunctor::of(symbol).is_some_and(CoreFunctor::is_unordered)
}

/// Whether a document's words may stand for this name.
pub fn is_resolvable(symbol: &str) -> bool {
    !is_frame(symbol) && !is_structural(symbol) && !is_context(symbol)
}
