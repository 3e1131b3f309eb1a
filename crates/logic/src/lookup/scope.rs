//! Which contexts a lookup takes its lines from.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Sentex;
use crate::name::{self, Name};

/// The contexts whose lines count: either all of them, or one context with all that it sees.
#[derive(Debug, Clone)]
pub struct Scope(pub(crate) Option<(Name, Arc<BTreeSet<Name>>)>);

impl Scope {
    /// The scope in which every context's lines count.
    pub const GLOBAL: Self = Self(None);

    /// Gives the contexts that are seen, or `None` for all of them.
    pub fn contexts(&self) -> Option<&BTreeSet<Name>> {
        self.0.as_ref().map(|(_, seen)| &**seen)
    }

    /// Says whether the line's context is one that counts.
    pub fn sees(&self, sentex: &Sentex) -> bool {
        self.sees_context(&sentex.context)
    }

    /// Says whether the context is one that counts.
    pub fn sees_context(&self, context: &str) -> bool {
        self.contexts().is_none_or(|seen| seen.contains(context))
    }

    /// Gives the context that it is seen from, or `None` if all count.
    pub fn context(&self) -> Option<&Name> {
        self.0.as_ref().map(|(context, _)| context)
    }

    /// Says whether the context sees the core one, as every context that has been introduced does.
    pub fn is_known(&self) -> bool {
        self.sees_context(name::CORE_CONTEXT)
    }

    /// Gives the key under which what was worked out about a name in this scope is remembered.
    pub(crate) fn memo_key(&self, name: &Name) -> (Option<Name>, Name) {
        (self.context().cloned(), name.clone())
    }
}
