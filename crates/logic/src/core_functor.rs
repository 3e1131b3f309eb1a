//! The relations that are built into the language.
//!
//! To add one, give it a variant here. The compiler then asks for its arguments in `critic/structural.rs` and for its
//! words in `query/gloss.rs`.

use strum::{AsRefStr, Display, EnumIter, EnumString};

/// A built-in relation. It is written as its variant is named, with a small first letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, AsRefStr, Display, EnumIter, EnumString)]
#[strum(serialize_all = "camelCase")]
pub enum CoreFunctor {
    /// `(unaryPredicate P)`: P takes one argument.
    UnaryPredicate,
    /// `(binaryPredicate P)`: P takes two arguments.
    BinaryPredicate,
    /// `(ternaryPredicate P)`: P takes three arguments.
    TernaryPredicate,
    /// `(arity P N)`: P takes N arguments.
    Arity,
    /// `(variableArity P)`: P takes any number of arguments.
    VariableArity,
    /// `(functional P)`: P has at most one second argument for each first.
    Functional,
    /// `(symmetric P)`: P holds both ways.
    Symmetric,
    /// `(asymmetric P)`: P never holds both ways.
    Asymmetric,
    /// `(transitive P)`: P holds along any chain of it.
    Transitive,
    /// `(inverse P Q)`: Q is P with its arguments swapped.
    Inverse,
    /// `(genl A B)`: the type or relation A lies under B.
    Genl,
    /// `(genlContext A B)`: the context A sees B.
    GenlContext,
    /// `(disjoint A B)`: nothing is of both types.
    Disjoint,
    /// `(disjointMetatype M)`: the types that are members of M are disjoint.
    DisjointMetatype,
    /// `(argIsa P N T)`: argument N of P is a member of T.
    ArgIsa,
    /// `(argGenl P N T)`: argument N of P is a type under T.
    ArgGenl,
    /// `(interArgIsa P N T M U)`: if argument N is a T, argument M is a U.
    InterArgIsa,
    /// `(instanceRelationPredicate P)`: P relates individuals.
    InstanceRelationPredicate,
    /// `(typeRelationPredicate P)`: P relates types.
    TypeRelationPredicate,
    /// `(comment X "…")` describes X.
    Comment,
    /// `(label X "…")` gives other words for X.
    Label,
    /// `(gloss P "{1} … {2}")` says how a fact of P reads.
    Gloss,
    /// `(rewriteOf A B)`: the name A replaces B.
    RewriteOf,
    /// `(sameAs A B)`: two names are of one individual.
    SameAs,
    /// `(equals A B)` is another way to write `sameAs`.
    Equals,
    /// `(lessThan A B …)` tests that values rise.
    LessThan,
    /// `(greaterThan A B …)` tests that values fall.
    GreaterThan,
    /// `(different A B …)` tests that no two values are the same.
    Different,
}

impl CoreFunctor {
    /// Gives the built-in relation that the symbol names, if it names one.
    pub fn of(symbol: &str) -> Option<Self> {
        symbol.parse().ok()
    }

    /// A test is worked out from its arguments, and is no part of a vocabulary.
    pub fn is_test(self) -> bool {
        matches!(self, Self::LessThan | Self::GreaterThan | Self::Different)
    }

    /// A merge makes two names stand for one thing.
    pub fn is_merge(self) -> bool {
        matches!(self, Self::RewriteOf | Self::SameAs | Self::Equals)
    }

    /// An unordered relation says the same with its arguments swapped.
    pub fn is_unordered(self) -> bool {
        matches!(self, Self::Disjoint | Self::Inverse | Self::SameAs | Self::Equals | Self::Different)
    }

    /// Gives the number of arguments that this declares a relation to take, if its name alone says so.
    pub fn declared_arity(self) -> Option<usize> {
        match self {
            Self::UnaryPredicate => Some(1),
            Self::BinaryPredicate => Some(2),
            Self::TernaryPredicate => Some(3),
            _ => None,
        }
    }
}
