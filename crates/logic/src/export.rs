//! An order in which a knowledge base's lines load again.
//!
//! Most checks only get stricter as lines arrive, so lines that are admissible together load in any order.
//! The exceptions set this one: a context must be known before it is used, a merge may be what satisfies
//! `functional`, and an argument must have all its types before a constraint looks at it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::CoreFunctor::{ArgGenl, ArgIsa, Genl, GenlContext, InterArgIsa, VariableArity};
use crate::lookup::{Sentex, View};
use crate::name::{self, Name};
use crate::syntax::Literal;
use crate::taxonomy::{Scope, declared_arity};

/// Stored with each line, so the numbers are a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Contexts = 0,
    Merges = 1,
    VariableArities = 2,
    Arities = 3,
    Hierarchy = 4,
    Declarations = 5,
    Constraints = 6,
    Memberships = 7,
    Others = 8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Whole(Stage),
    /// Constraints on predicates of two or more places.
    RelationConstraints,
    /// The other constraints, which could refuse a membership that arrived before its siblings.
    MembershipConstraints,
}

pub const PASSES: [Pass; 10] = [
    Pass::Whole(Stage::Contexts),
    Pass::Whole(Stage::Merges),
    Pass::Whole(Stage::VariableArities),
    Pass::Whole(Stage::Arities),
    Pass::Whole(Stage::Hierarchy),
    Pass::Whole(Stage::Declarations),
    Pass::RelationConstraints,
    Pass::Whole(Stage::Memberships),
    Pass::MembershipConstraints,
    Pass::Whole(Stage::Others),
];

impl Stage {
    pub fn of(sentex: &Sentex) -> Self {
        sentex.asserted().map_or(Self::Others, Self::of_fact)
    }

    pub fn of_fact(fact: &Literal) -> Self {
        match fact.core() {
            Some(GenlContext) => Self::Contexts,
            Some(head) if head.is_merge() => Self::Merges,
            Some(VariableArity) => Self::VariableArities,
            _ if declared_arity(fact).is_some() => Self::Arities,
            Some(Genl) => Self::Hierarchy,
            Some(ArgIsa | ArgGenl | InterArgIsa) => Self::Constraints,
            Some(head) if !head.is_test() => Self::Declarations,
            _ if fact.args.len() == 1 => Self::Memberships,
            _ => Self::Others,
        }
    }
}

impl Pass {
    pub fn stage(self) -> Stage {
        match self {
            Self::Whole(stage) => stage,
            Self::RelationConstraints | Self::MembershipConstraints => Stage::Constraints,
        }
    }

    /// Whether a line of this pass's stage goes out in it.
    pub fn takes(self, view: &View, sentex: &Sentex) -> bool {
        let constrains_relation = || {
            view.next_item();
            view.named(sentex, 0)
                .and_then(|name| view.fixed_arity(&Scope::GLOBAL, &name))
                .is_some_and(|arity| arity.count > 1)
        };
        matches!(self, Self::Whole(_)) || constrains_relation() == (self == Self::RelationConstraints)
    }
}

/// Orders `genlContext` lines so that each uses only contexts that earlier ones have made known. Lines that
/// no order admits come last.
pub fn contexts_in_order(edges: Vec<Arc<Sentex>>) -> Vec<Arc<Sentex>> {
    let ends = |edge: &Sentex| match edge.declares(GenlContext)? {
        [lower, upper] => Some((lower.as_symbol()?.clone(), upper.as_symbol()?.clone())),
        _ => None,
    };
    let mut known: HashSet<Name> = HashSet::from([name::CORE_CONTEXT.into()]);
    let mut waiting: HashMap<Name, Vec<Arc<Sentex>>> = HashMap::new();
    let (mut pending, mut ordered) = (std::collections::VecDeque::from(edges), Vec::new());
    while let Some(edge) = pending.pop_front() {
        let Some((lower, upper)) = ends(&edge) else { continue };
        let needed = std::iter::once(upper).chain((edge.context != lower).then(|| edge.context.clone()));
        if let Some(missing) = needed.into_iter().find(|context| !known.contains(context)) {
            waiting.entry(missing).or_default().push(edge);
            continue;
        }
        ordered.push(edge);
        pending.extend(waiting.remove(&lower).unwrap_or_default());
        known.insert(lower);
    }
    let mut stranded: Vec<_> = waiting.into_values().flatten().collect();
    stranded.sort_by_key(|edge| edge.handle);
    [ordered, stranded].concat()
}
