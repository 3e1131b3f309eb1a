//! The numbers that name things, each with a type of its own so that none is passed for another.
//!
//! Postgres stores them signed and the API sends them unsigned, so each converts from and to a `u64`.

use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::str::FromStr;

use postgres_types::{FromSql, ToSql};
use serde::{Deserialize, Serialize};

macro_rules! numbers {
    ($($(#[$comment:meta])* $name:ident($stored:ty);)+) => {$(
        $(#[$comment])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, FromSql, ToSql, Serialize, Deserialize)]
        #[postgres(transparent)]
        pub struct $name($stored);

        impl $name {
            /// The API and the tables give this where there is none.
            pub const NONE: Self = Self(0);
            /// Nothing ever has this number, or a later one.
            pub const BEYOND: Self = Self(<$stored>::MAX);

            /// Gives the number that follows this one.
            pub fn next(self) -> Self {
                Self(self.0.saturating_add(1))
            }

            /// Gives the number before this one.
            pub fn previous(self) -> Self {
                Self(self.0.saturating_sub(1))
            }

            /// Counts the steps from an earlier number to this one.
            pub fn since(self, earlier: Self) -> $stored {
                self.0 - earlier.0
            }

            /// Gives the number as Postgres stores it.
            pub fn stored(self) -> $stored {
                self.0
            }
        }

        impl From<u64> for $name {
            fn from(number: u64) -> Self {
                number.try_into().map_or(Self::BEYOND, Self)
            }
        }

        impl From<$name> for u64 {
            fn from(number: $name) -> Self {
                number.0.try_into().unwrap_or(0)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(digits: &str) -> Result<Self, Self::Err> {
                digits.parse().map(Self)
            }
        }

        impl Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    )+};
}

numbers! {
    /// A knowledge base's id. It is never reused, although its name may be.
    KbId(i32);
    /// A state of a knowledge base. Each edit that changes something makes the next.
    KbRevision(i64);
    /// A state of a document. Each change to its text makes the next.
    DocumentRevision(i64);
    /// A proposal's id within its knowledge base.
    ProposalId(i64);
}
