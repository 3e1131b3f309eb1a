//! What cannot hold together with a literal. A constraint derives nothing and bars nothing, but a clash is worth telling.

use std::sync::Arc;

use super::Requirement;
use super::outcome::{Outcome, Row};
use crate::CoreFunctor::{ArgIsa, Asymmetric, Disjoint, DisjointMetatype, Functional};
use crate::lookup::{Key, Scope, Sentex, View};
use crate::measures::agree;
use crate::name::{self, Name, THING};
use crate::query::Pattern;
use crate::syntax::{Literal, Value};

const OTHER: &str = "?other";

/// Why two literals cannot both hold, in the order in which clashes are listed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ClashKind {
    Opposite,
    Disjoint,
    Functional,
    Asymmetric,
    /// The other literal is the type that an argument should have, and lacks.
    ArgumentType,
}

/// A way in which something may clash with a literal.
#[derive(Debug, Clone)]
pub(crate) struct Rival {
    pub kind: ClashKind,
    pub declaration: Option<Arc<Sentex>>,
    pub literal: Literal,
    /// What clashes with it. This has a variable if any other value would.
    other: Literal,
}

impl Rival {
    /// Gives every rival of a literal that has representatives in place. Those of its relatives are not among them.
    pub fn all_of(view: &View, scope: &Scope, literal: &Literal) -> Vec<Self> {
        let rival = |kind, declaration, other| Self { kind, declaration, literal: literal.clone(), other };
        let mut rivals = vec![rival(ClashKind::Opposite, None, literal.negation())];
        let (false, Value::Symbol(functor)) = (literal.negated, &literal.functor) else { return rivals };
        match literal.args.as_slice() {
            [term] => {
                for (line, other) in excluded_types(view, scope, functor) {
                    rivals.push(rival(ClashKind::Disjoint, Some(line), Literal::new(other, [term.clone()])));
                }
            }
            [subject, _] => {
                if let Some(line) = view.property(scope, functor, Functional) {
                    let other = Literal::new(functor, [subject.clone(), Value::symbol(OTHER)]);
                    rivals.push(rival(ClashKind::Functional, Some(line), other));
                }
                if let Some(line) = view.property(scope, functor, Asymmetric) {
                    rivals.push(rival(ClashKind::Asymmetric, Some(line), literal.reversed()));
                }
            }
            _ => {}
        }
        for (position, wanted, line) in view.constraints(scope, functor, ArgIsa) {
            let term = position.checked_sub(1).and_then(|index| literal.args.get(index));
            if let Some(term) = term.filter(|term| term.is_symbol(name::is_individual)) {
                rivals.push(rival(ClashKind::ArgumentType, Some(line), Literal::new(wanted, [term.clone()])));
            }
        }
        rivals
    }

    /// Gives what must hold, beside the literal, for there to be a clash.
    pub fn requirements(&self) -> Vec<Requirement> {
        let other = Requirement::Holds(self.other.clone());
        if self.kind != ClashKind::ArgumentType {
            return vec![other];
        }
        // As for the critic, an individual that has no type yet may turn out to have any.
        let has_a_type = Requirement::Holds(Literal::new(THING, self.other.args.clone()));
        vec![has_a_type, Requirement::Absent(vec![vec![other]])]
    }

    /// Gives the literals that clash with this one, in order, each with its answer to the rival's question.
    pub fn found(&self, outcome: &Outcome, question: usize) -> Vec<(Literal, Row)> {
        let pattern = Pattern::all_of(self.requirements());
        let rows = outcome.rows_of(question).into_iter();
        let mut found = Vec::from_iter(rows.map(|row| (pattern.filled(&self.other, &row.values), row)));
        if self.kind == ClashKind::Functional {
            found.retain(|(other, _)| !agree(&other.args[1], &self.literal.args[1]));
        }
        found.sort_by(|(a, _), (b, _)| a.cmp(b));
        found
    }
}

/// Gives the types that are declared to share no member with this one, each with the line that says so.
fn excluded_types(view: &View, scope: &Scope, kind: &Name) -> Vec<(Arc<Sentex>, Name)> {
    let term = Value::Symbol(kind.clone());
    let pair = Literal::new(Disjoint, [term.clone(), term.clone()]);
    let mut excluded = Vec::new();
    for (own, other) in [(0, 1), (1, 0)] {
        let lines = view.sharing_argument(scope, &pair, own).into_iter();
        excluded.extend(lines.filter_map(|line| view.named(&line, other).map(|other| (line, other))));
    }
    for (metatype, _) in view.types_of(scope, &term) {
        let Some(declaration) = view.property(scope, &metatype, DisjointMetatype) else { continue };
        let members = view
            .group(&metatype)
            .names
            .iter()
            .flat_map(|own| view.all(&Key::functor(own, false)))
            .collect::<Vec<_>>();
        let siblings = members.iter().filter(|line| scope.sees(line)).filter_map(|line| view.named(line, 0));
        excluded
            .extend(siblings.filter(|sibling| sibling != kind).map(|sibling| (declaration.clone(), sibling)));
    }
    excluded
}
