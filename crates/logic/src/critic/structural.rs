//! The checks of a built-in relation's fact: its arguments, and the cycles and merges that it would make.

use std::collections::BTreeSet;

use crate::CoreFunctor::{self, *};
use crate::limits::MERGED_NAMES;
use crate::lookup::{Scope, View};
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Value};

/// Refuses a fact of a built-in relation whose arguments do not suit that relation.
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
    let Some((slots, reports_a_wrong_count)) = signature(functor) else { return Ok(()) };
    let fits = if slots.len() == fact.args.len() {
        slots.iter().zip(&fact.args).all(|(Slot(_, fits), term)| fits(term))
    } else {
        !reports_a_wrong_count
    };
    if !fits {
        let wanted: Vec<_> = slots.iter().map(|Slot(description, _)| *description).collect();
        return malformed(format!("{functor} takes {}", wanted.join(", then ")));
    }
    match fact.args.as_slice() {
        [Value::Symbol(a), Value::Symbol(b)] if !fact.negated => check_pair(view, functor, a, b),
        _ => Ok(()),
    }
}

/// What one argument must be: the words for it in a message, and the test of a term.
struct Slot(&'static str, fn(&Value) -> bool);

const COMMON: Slot = Slot("a predicate or type", |term| term.is_symbol(name::is_common));
const CONTEXT: Slot = Slot("a context", |term| term.is_symbol(name::is_context));
const INDIVIDUAL: Slot = Slot("an individual", |term| term.is_symbol(name::is_individual));
const SYMBOL: Slot = Slot("a name", |term| term.as_symbol().is_some());
const POSITION: Slot = Slot("a position from 1", |term| term.as_count().is_some_and(|position| position > 0));
const COUNT: Slot = Slot("a whole number from 0", |term| term.as_count().is_some());
const TEXT: Slot = Slot("a string", |term| term.as_string().is_some());
const WORDS: Slot = Slot("a string with a letter or digit", |term| {
    term.as_string().is_some_and(|text| text.contains(|c| name::is_letter(c) || name::is_digit(c)))
});

/// Gives a functor's slots, and whether a wrong count is this stage's to report rather than the arity stage's.
fn signature(functor: CoreFunctor) -> Option<(&'static [Slot], bool)> {
    Some(match functor {
        Genl | Disjoint | Inverse => (&[COMMON, COMMON], true),
        GenlContext => (&[CONTEXT, CONTEXT], true),
        SameAs | Equals => (&[INDIVIDUAL, INDIVIDUAL], true),
        RewriteOf => (&[SYMBOL, SYMBOL], true),
        ArgIsa | ArgGenl => (&[COMMON, POSITION, COMMON], true),
        InterArgIsa => (&[COMMON, POSITION, COMMON, POSITION, COMMON], true),
        Functional | Symmetric | Asymmetric | Transitive | DisjointMetatype => (&[COMMON], true),
        Comment | Gloss => (&[SYMBOL, TEXT], false),
        Label => (&[SYMBOL, WORDS], false),
        Arity => (&[COMMON, COUNT], false),
        VariableArity
        | UnaryPredicate
        | BinaryPredicate
        | TernaryPredicate
        | InstanceRelationPredicate
        | TypeRelationPredicate => (&[COMMON], false),
        LessThan | GreaterThan | Different => return None,
    })
}

/// Refuses a link between two names that is circular, or that the hierarchy already rules out.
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

/// Refuses a `rewriteOf` of a reserved name, of names with different roles, or that goes in a circle.
fn check_retirement(view: &View, kept: &Name, retired: &Name) -> Result<(), Problem> {
    let reserved =
        |name: &&Name| name::is_structural(name) || name::is_frame(name) || &***name == name::THING;
    if let Some(reserved) = [kept, retired].into_iter().find(reserved) {
        return malformed(format!(
            "{reserved} belongs to the language, and cannot be merged with another name"
        ));
    }
    let roles = [name::is_individual, name::is_predicate, name::is_type];
    if !roles.iter().any(|role| role(kept) && role(retired)) {
        return malformed(format!(
            "{kept} and {retired} must both be individuals, both predicates or both types"
        ));
    }
    let group = view.group(kept);
    let mut successors = BTreeSet::new();
    let mut path = Vec::new();
    let mut pending = vec![kept.clone()];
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
    if view.group(a).names.union(&view.group(b).names).count() <= MERGED_NAMES {
        return Ok(());
    }
    let message =
        format!("at most {MERGED_NAMES} names can be merged into one; give further spellings as labels");
    Err(Kind::TooLarge.because(message))
}

fn malformed(message: String) -> Result<(), Problem> {
    Err(Kind::NotWellFormed.because(message))
}
