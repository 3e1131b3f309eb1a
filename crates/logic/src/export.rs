//! An order in which a knowledge base's lines load again.
//!
//! Most checks only get stricter as lines arrive, so lines that are admissible together load in any order.
//! The exceptions set this one: a context must be known before it is used, a merge may be what satisfies
//! `functional`, and an argument must have all its types before a constraint looks at it.

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;

use crate::CoreFunctor::{ArgGenl, ArgIsa, Genl, GenlContext, InterArgIsa, VariableArity};
use crate::lookup::{Scope, Sentex, View};
use crate::name::{self, Name};
use crate::syntax::Literal;

/// The passes of an export, in order.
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

/// The sort of a line, which sets how early it is exported. It is stored with each line, so the numbers are a
/// stored format.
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

/// One sweep of an export over the lines of a stage.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// All the lines of the stage.
    Whole(Stage),
    /// The constraints on predicates of two or more places.
    RelationConstraints,
    /// The other constraints, which could refuse a membership that arrived before its siblings.
    MembershipConstraints,
}

impl Stage {
    /// Gives the stage of a stored line. Rules and denials go last.
    pub fn of(sentex: &Sentex) -> Self {
        sentex.asserted().map_or(Self::Others, Self::of_fact)
    }

    /// Gives the stage of a fact, leaving its sign aside.
    pub fn of_fact(fact: &Literal) -> Self {
        match fact.core() {
            Some(GenlContext) => Self::Contexts,
            Some(head) if head.is_merge() => Self::Merges,
            Some(VariableArity) => Self::VariableArities,
            _ if fact.declared_arity().is_some() => Self::Arities,
            Some(Genl) => Self::Hierarchy,
            Some(ArgIsa | ArgGenl | InterArgIsa) => Self::Constraints,
            Some(head) if !head.is_test() => Self::Declarations,
            _ if fact.args.len() == 1 => Self::Memberships,
            _ => Self::Others,
        }
    }
}

impl Pass {
    /// Gives the stage whose lines this pass goes through.
    pub fn stage(self) -> Stage {
        match self {
            Self::Whole(stage) => stage,
            Self::RelationConstraints | Self::MembershipConstraints => Stage::Constraints,
        }
    }

    /// Says whether a line of this pass's stage goes out in this pass.
    pub fn takes(self, view: &View, sentex: &Sentex) -> bool {
        if matches!(self, Self::Whole(_)) {
            return true;
        }
        view.next_item();
        let arity = view.named(sentex, 0).and_then(|name| view.fixed_arity(&Scope::GLOBAL, &name));
        let constrains_relation = arity.is_some_and(|arity| arity.count > 1);
        constrains_relation == (self == Self::RelationConstraints)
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
    let mut pending = VecDeque::from(edges);
    let mut ordered = Vec::new();
    while let Some(edge) = pending.pop_front() {
        let Some((lower, upper)) = ends(&edge) else { continue };
        let needed = if edge.context == lower { vec![upper] } else { vec![upper, edge.context.clone()] };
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
