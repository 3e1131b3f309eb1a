//! Whether two stored individuals are likely to be one.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::keys::{KeyValue, key_in, named_by};
use super::writing::{facts, writings, written};
use crate::CoreFunctor::{Functional, SameAs};
use crate::critic::check_disjoint;
use crate::lookup::{Key, Scope, Sentex, View};
use crate::measures::agree;
use crate::name::Name;
use crate::names::likeness::{Likeness, likeness};
use crate::names::{is_handle, is_namesake_of, is_private};
use crate::query::{gloss, resolve};
use crate::syntax::{Literal, Value};
use crate::words::count;

/// So many facts are compared for each name, and so many of its writings.
const FACTS: usize = 32;
const WRITINGS: usize = 16;
/// What each of the first two shared facts adds to a score.
const SHARED_FACT: f64 = 0.04;

/// Two individuals that may be one.
#[derive(Debug, Clone, PartialEq)]
pub struct Duplicate {
    /// The one with the fuller name comes first.
    pub names: [Name; 2],
    /// A rank from 0 to 1.
    pub score: f64,
    pub reason: String,
}

/// Gives the reason to take two names for one individual, unless something keeps them apart.
pub fn compare(view: &View, a: &Name, b: &Name) -> Option<Duplicate> {
    let (a, b) = (resolve(view, a)?, resolve(view, b)?);
    if a == b || is_private(&a) || is_private(&b) {
        return None;
    }
    let [own, other] = [&a, &b].map(|name| Profile::of(view, name));
    let shared = own.facts.iter().filter(|fact| fact.args.len() > 1 && other.also_has(fact)).count();
    let by_name = || {
        let best = best_likeness(&writings(view, &a), &writings(view, &b))?;
        let facts =
            if shared > 0 { format!(", and they share {}", count(shared, "fact")) } else { String::new() };
        let score = best.score() + SHARED_FACT * shared.min(2) as f64;
        // Many people have one surname.
        (best > Likeness::Surname || shared > 0).then(|| (score, format!("{}{facts}", best.reason())))
    };
    let by_key = own.tie_by_key(view, &other).or_else(|| other.tie_by_key(view, &own));
    let (score, reason) = by_key.map(|reason| (1.0, reason)).or_else(by_name)?;
    let is_related = |one: &Profile, other: &Name| {
        one.facts.iter().any(|fact| fact.args[1..].contains(&Value::Symbol(other.clone())))
    };
    let are_parted = || declared_apart(view, &a, &b).is_some() || own.differs_in(view, &other).is_some();
    if is_related(&own, &b) || is_related(&other, &a) || are_parted() {
        return None;
    }
    let mut both = [(a, own.facts.len()), (b, other.facts.len())];
    both.sort_by_cached_key(|(name, facts)| {
        let words = written(view, name);
        std::cmp::Reverse((!is_handle(&words), words.split([' ', '-']).count(), *facts))
    });
    Some(Duplicate { names: both.map(|(name, _)| name), score, reason })
}

/// Gives the best reason why any of one individual's writings is like any of the other's.
pub(super) fn best_likeness(own: &BTreeSet<String>, others: &BTreeSet<String>) -> Option<Likeness> {
    let pairs = own.iter().take(WRITINGS).flat_map(|a| others.iter().take(WRITINGS).map(move |b| (a, b)));
    pairs.filter_map(|(a, b)| likeness(a, b)).max()
}

/// Says why two individuals are taken to be different, if they are.
pub(super) fn what_parts(view: &View, a: &Name, b: &Name) -> Option<String> {
    if let Some(why) = declared_apart(view, a, b) {
        return Some(why.into());
    }
    let relation = Profile::of(view, a).differs_in(view, &Profile::of(view, b))?;
    Some(format!("they differ in their {relation}"))
}

/// Says which decision, or which of their types, keeps two individuals apart.
fn declared_apart(view: &View, a: &Name, b: &Name) -> Option<&'static str> {
    let (own, others) = (view.group(a), view.group(b));
    let terms = [a, b].map(|name| Value::Symbol(name.clone()));
    let spellings = view.spellings(&terms[0]);
    let denials = spellings.iter().flat_map(|term| [0, 1].map(|index| Key::argument(term, index)));
    let mut denials = denials.flat_map(|key| view.first(&key.under(SameAs.as_ref(), true), FACTS));
    if denials.any(|line| line.written.symbols().any(|name| others.names.contains(name))) {
        return Some("someone has decided that they are not the same");
    }
    if own.names.iter().any(|name| others.names.iter().any(|other| is_namesake_of(name, other))) {
        return Some("someone has told them apart as namesakes");
    }
    let are_disjoint =
        check_disjoint(view, &Scope::GLOBAL, &Literal::new(SameAs, terms), crate::Period::ALWAYS).is_err();
    are_disjoint.then_some("nothing is of both their types")
}

/// The first few facts about one individual, with every name as its representative.
struct Profile {
    name: Name,
    lines: Vec<Arc<Sentex>>,
    facts: BTreeSet<Literal>,
    keys: BTreeSet<KeyValue>,
}

impl Profile {
    fn of(view: &View, name: &Name) -> Self {
        let lines = facts(view, name, 0, FACTS);
        let facts =
            BTreeSet::from_iter(lines.iter().filter_map(|line| Some(view.represented(line.asserted()?))));
        let keys = facts.iter().filter_map(|fact| Some(key_in(view, fact)?.1)).collect();
        Self { name: name.clone(), lines, facts, keys }
    }

    fn also_has(&self, fact: &Literal) -> bool {
        self.facts.iter().any(|own| own.functor == fact.functor && own.args[1..] == fact.args[1..])
    }

    /// Gives the words of a key of this one's that the other has too, or is named by.
    fn tie_by_key(&self, view: &View, other: &Self) -> Option<String> {
        self.lines.iter().find_map(|line| {
            let fact = line.asserted()?;
            let (_, key) = key_in(view, fact)?;
            let is_named_by_it = named_by(view, &fact.args[1]).as_ref() == Some(&other.name);
            let tie =
                if other.keys.contains(&key) { "and so has the other" } else { "which is the other's name" };
            let said = gloss(view, &line.context, &line.written)?;
            (other.keys.contains(&key) || is_named_by_it).then(|| format!("{said}, {tie}"))
        })
    }

    /// Gives a key or a `functional` relation in which the two have only different values.
    fn differs_in(&self, view: &View, other: &Self) -> Option<Name> {
        let has_both = |(relation, _): &&KeyValue| other.keys.iter().any(|(its, _)| its == relation);
        if let Some((relation, _)) = self.keys.iter().find(has_both) {
            return self.keys.is_disjoint(&other.keys).then(|| relation.clone());
        }
        let differs = |own: &&Literal| {
            let is_rival = |its: &Literal| match (&own.args[..], &its.args[..]) {
                ([_, a], [_, b]) => own.functor == its.functor && !agree(a, b),
                _ => false,
            };
            other.facts.iter().any(is_rival)
        };
        let mut relations = self.facts.iter().filter(differs).filter_map(|fact| fact.functor.as_symbol());
        relations.find(|relation| view.property(&Scope::GLOBAL, relation, Functional).is_some()).cloned()
    }
}
