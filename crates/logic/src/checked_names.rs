//! Names whose spelling is known to suit their role, for wherever a name is made or is taken from a caller.
//!
//! `"NewYork".parse::<IndividualName>()` succeeds, and `"new york"` gives an error that says how to spell one. The
//! symbols inside a [`Line`](crate::Line) stay plain [`Name`]s, since a misspelled line must reach the critic.

use std::fmt::{self, Display};
use std::ops::Deref;
use std::str::FromStr;

use crate::name::{self, NAME_CHARS, Name};

/// A text that cannot be a name of the role that was wanted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{given}` is not {rule}")]
pub struct Misspelled {
    given: String,
    rule: &'static str,
}

macro_rules! checked_names {
    ($($(#[$comment:meta])* $checked:ident: $fits:path, $rule:literal;)+) => {$(
        $(#[$comment])*
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $checked(Name);

        impl FromStr for $checked {
            type Err = Misspelled;

            fn from_str(given: &str) -> Result<Self, Misspelled> {
                if $fits(given) && given.chars().count() <= NAME_CHARS {
                    Ok(Self(given.into()))
                } else {
                    Err(Misspelled { given: given.into(), rule: $rule })
                }
            }
        }

        impl Deref for $checked {
            type Target = Name;

            fn deref(&self) -> &Name {
                &self.0
            }
        }

        impl From<$checked> for Name {
            fn from(checked: $checked) -> Self {
                checked.0
            }
        }

        impl Display for $checked {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )+};
}

checked_names! {
    /// The name of one thing, such as `NewYork`.
    IndividualName: name::is_individual, "an individual's name: those start with a capital, like NewYork";
    /// The name of a relation, such as `worksFor`.
    RelationName: name::is_predicate, "a relation's name: those start with a small letter, like worksFor";
    /// The name of a type, such as `cold_store`.
    TypeName: name::is_type, "a type's name: those are in small letters, like cold_store";
    /// The name of a context, such as `SalesContext`.
    ContextName: name::is_context, "a context's name: those start with a capital and end in Context, like SalesContext";
    /// The name of a variable, such as `?who`. The blank `_` has none.
    VariableName: name::is_named_variable, "a variable's name: those start with `?`, like ?who";
}
