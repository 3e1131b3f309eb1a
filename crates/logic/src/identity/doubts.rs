//! What a proposed fact shows about whether its names stand for the right individuals.

use super::duplicates::what_parts;
use super::keys::{holders, key_in, named_by};
use crate::CoreFunctor::RewriteOf;
use crate::lookup::{Handle, Scope, View};
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Value};

/// A reason to think that a name in a line does not stand for whom it seems to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    /// The name as the line has it.
    pub name: Name,
    pub why: String,
    pub remedy: Remedy,
}

/// What would settle a doubt.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remedy {
    /// The name may be that of someone new.
    Namesake,
    /// This individual may be meant in its place.
    Use(Name),
    /// This sentence would merge it with another.
    Merge(Value),
}

/// Gives the doubts that a sentence raises. `problem` is why the critic refuses it, if it does.
pub fn doubts(view: &View, sentence: &Value, problem: Option<&Problem>) -> Vec<Doubt> {
    let Ok(fact) = Literal::parse(sentence) else { return Vec::new() };
    let Some(subject) = fact.args.first().and_then(Value::as_symbol).filter(|own| name::is_individual(own))
    else {
        return Vec::new();
    };
    let doubt = |why: String, remedy: Remedy| vec![Doubt { name: subject.clone(), why, remedy }];
    if name::is_merge(fact.head()) {
        let other =
            fact.args.get(1).and_then(Value::as_symbol).filter(|_| !fact.negated && problem.is_none());
        let is_apart = |other: &&Name| view.representative(other) != view.representative(subject);
        let why = other.filter(is_apart).and_then(|other| what_parts(view, subject, other));
        return why
            .map(|why| doubt(format!("these may be two, since {why}"), Remedy::Namesake))
            .unwrap_or_default();
    }
    if let Some((why, remedy)) = of_a_key(view, subject, &fact) {
        return doubt(why, remedy);
    }
    let causes = problem.iter().filter(|own| matches!(own.kind, Kind::Functional | Kind::Disjoint));
    let mut stored =
        causes.flat_map(|own| &own.causes).filter(|line| matches!(line.handle, Handle::Stored(_)));
    match stored.find(|line| view.named(line, 0) == Some(view.representative(subject))) {
        Some(line) => doubt(
            format!("this may be another {subject}, since {} is stored", line.written),
            Remedy::Namesake,
        ),
        None => Vec::new(),
    }
}

/// Holds a fact that gives a key against the keys that are known.
fn of_a_key(view: &View, subject: &Name, fact: &Literal) -> Option<(String, Remedy)> {
    let (own, key) = key_in(view, fact)?;
    let value = &fact.args[1];
    let holders = holders(view, Some(&fact.functor), value);
    if holders.iter().any(|(holder, _)| *holder == own) {
        return None;
    }
    let merge = |kept: &Name, retired: &Name| {
        Remedy::Merge(Value::call(RewriteOf, [kept, retired].map(|name| Value::Symbol(name.clone()))))
    };
    if let Some((holder, line)) = holders.into_iter().min_by_key(|(_, line)| line.handle) {
        let may_be_one = view.mentions(subject) && what_parts(view, &own, &holder).is_none();
        let remedy = if may_be_one { merge(&holder, &own) } else { Remedy::Use(holder.clone()) };
        return Some((format!("this may be {holder}, since there is {}", line.written), remedy));
    }
    let has_another = |stored: &Literal| key_in(view, stored).is_some_and(|(_, other)| other != key);
    let mut stored = view.sharing_argument(&Scope::GLOBAL, fact, 0).into_iter();
    if let Some(line) = stored.find(|line| line.asserted().is_some_and(has_another)) {
        return Some((
            format!("this may be another {subject}, since there is {}", line.written),
            Remedy::Namesake,
        ));
    }
    let named =
        named_by(view, value).filter(|named| *named != own && what_parts(view, &own, named).is_none())?;
    Some((format!("{named} is known only by this {}, and may be the same", key.0), merge(&own, &named)))
}
