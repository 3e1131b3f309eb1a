//! What the core vocabulary's predicates take as arguments.

use std::collections::BTreeSet;

use crate::CoreFunctor::{self, *};
use crate::limits;
use crate::lookup::View;
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Value};
use crate::taxonomy::Scope;

#[derive(Clone, Copy)]
enum Slot {
    Common,
    Context,
    Individual,
    Symbol,
    Position,
    Count,
    Text,
    Words,
}

impl Slot {
    fn fits(self, term: &Value) -> bool {
        match self {
            Self::Common => term.is_symbol(name::is_common),
            Self::Context => term.is_symbol(name::is_context),
            Self::Individual => term.is_symbol(name::is_individual),
            Self::Symbol => term.as_symbol().is_some(),
            Self::Position => term.as_count().is_some_and(|position| position > 0),
            Self::Count => term.as_count().is_some(),
            Self::Text => term.as_string().is_some(),
            Self::Words => term
                .as_string()
                .is_some_and(|text| text.contains(|c| name::is_letter(c) || name::is_digit(c))),
        }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Common => "a predicate or type",
            Self::Context => "a context",
            Self::Individual => "an individual",
            Self::Symbol => "a name",
            Self::Position => "a position from 1",
            Self::Count => "a whole number from 0",
            Self::Text => "a string",
            Self::Words => "a string with a letter or digit",
        }
    }
}

/// A functor's slots, and whether a wrong count is this stage's to report rather than the arity stage's.
fn signature(functor: CoreFunctor) -> Option<(&'static [Slot], bool)> {
    use Slot::{Common, Context, Count, Individual, Position, Symbol, Text, Words};
    Some(match functor {
        Genl | Disjoint | Inverse => (&[Common, Common], true),
        GenlContext => (&[Context, Context], true),
        SameAs | Equals => (&[Individual, Individual], true),
        RewriteOf => (&[Symbol, Symbol], true),
        ArgIsa | ArgGenl => (&[Common, Position, Common], true),
        InterArgIsa => (&[Common, Position, Common, Position, Common], true),
        Functional | Symmetric | Asymmetric | Transitive | DisjointMetatype => (&[Common], true),
        Comment | Gloss => (&[Symbol, Text], false),
        Label => (&[Symbol, Words], false),
        Arity => (&[Common, Count], false),
        VariableArity
        | UnaryPredicate
        | BinaryPredicate
        | TernaryPredicate
        | InstanceRelationPredicate
        | TypeRelationPredicate => (&[Common], false),
        LessThan | GreaterThan | Different => return None,
    })
}

fn malformed(message: String) -> Result<(), Problem> {
    Err(Kind::NotWellFormed.because(message))
}

pub fn check(view: &View, fact: &Literal) -> Result<(), Problem> {
    let Some(functor) = fact.core() else { return Ok(()) };
    if functor == Different {
        return malformed(
            "`different` is a test for a rule's conditions, and cannot be stored as a fact".into(),
        );
    }
    if functor.is_test() && fact.args.len() < 2 {
        return malformed(format!("{functor} compares two or more things"));
    }
    let Some((slots, counted_here)) = signature(functor) else { return Ok(()) };
    let fits = match slots.len() == fact.args.len() {
        true => slots.iter().zip(&fact.args).all(|(slot, term)| slot.fits(term)),
        false => !counted_here,
    };
    if !fits {
        let wanted: Vec<_> = slots.iter().map(|slot| slot.description()).collect();
        return malformed(format!("{functor} takes {}", wanted.join(", then ")));
    }
    match fact.args.as_slice() {
        [Value::Symbol(a), Value::Symbol(b)] if !fact.negated => check_pair(view, functor, a, b),
        _ => Ok(()),
    }
}

fn check_pair(view: &View, functor: CoreFunctor, a: &Name, b: &Name) -> Result<(), Problem> {
    let not_below = |lower: &Name, upper: &Name, consequence: &str| {
        let up = view.up(&Scope::GLOBAL, lower);
        if !up.holds(upper) {
            return Ok(());
        }
        let message = format!("{lower} is already under {upper}, so {consequence}");
        Err(Kind::NotWellFormed.because(message).caused_by(up.path_to(upper)))
    };
    match functor {
        Inverse => Ok(()),
        _ if a == b => malformed(format!("{functor} joins two different names, but both stand for {a}")),
        Genl => not_below(b, a, "this would make a cycle; swap the two, or remove that link"),
        Disjoint => not_below(a, b, "they cannot be disjoint")
            .and_then(|()| not_below(b, a, "they cannot be disjoint")),
        RewriteOf => check_retirement(view, a, b).and_then(|()| check_group_size(view, a, b)),
        SameAs | Equals => check_group_size(view, a, b),
        _ => Ok(()),
    }
}

fn check_retirement(view: &View, kept: &Name, retired: &Name) -> Result<(), Problem> {
    let reserved =
        |name: &&Name| name::is_structural(name) || name::is_frame(name) || &***name == name::THING;
    if let Some(reserved) = [kept, retired].into_iter().find(reserved) {
        return malformed(format!(
            "{reserved} belongs to the language, and cannot be merged with another name"
        ));
    }
    if ![name::is_individual, name::is_predicate, name::is_type]
        .iter()
        .any(|role| role(kept) && role(retired))
    {
        return malformed(format!(
            "{kept} and {retired} must both be individuals, both predicates or both types"
        ));
    }
    let group = view.group(kept);
    let (mut successors, mut pending, mut path) = (BTreeSet::new(), vec![kept.clone()], Vec::new());
    while let Some(current) = pending.pop() {
        for line in &group.merges {
            if let Some([Value::Symbol(successor), Value::Symbol(old)]) = line.declares(RewriteOf)
                && *old == current
                && successors.insert(successor.clone())
            {
                pending.push(successor.clone());
                path.push(line.clone());
            }
        }
    }
    if !successors.contains(retired) {
        return Ok(());
    }
    let message = format!("{kept} is already retired in favour of {retired}; remove that line first");
    Err(Kind::NotWellFormed.because(message).caused_by(path))
}

fn check_group_size(view: &View, a: &Name, b: &Name) -> Result<(), Problem> {
    if view.group(a).names.union(&view.group(b).names).count() <= limits::MERGED_NAMES {
        return Ok(());
    }
    let limit = limits::MERGED_NAMES;
    Err(Kind::TooLarge
        .because(format!("at most {limit} names can be merged into one; give further spellings as labels")))
}
