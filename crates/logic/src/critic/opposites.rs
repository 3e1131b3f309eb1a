//! The stored lines that say the opposite of a fact, in its own words or through the hierarchy.
//!
//! Whoever leads a firm works for it, so a denial of `worksFor` is the opposite of `leads` as well.

use std::rc::Rc;
use std::sync::Arc;

use crate::lookup::{Key, Sentex, View};
use crate::name::{self, Name};
use crate::syntax::{Literal, Value};
use crate::taxonomy::Scope;

pub fn of(view: &View, scope: &Scope, fact: &Literal) -> Vec<Arc<Sentex>> {
    let negation = fact.negation();
    let mut found = view.stating(scope, &negation);
    let Some(functor) = fact.functor.as_symbol().filter(|functor| !name::is_structural(functor)) else {
        return found;
    };
    let mut relatives = match (fact.negated, fact.args.as_slice()) {
        (false, _) => wider(view, scope, functor),
        (true, [term]) => narrower_types(view, scope, functor, term),
        (true, _) => narrower_relations(view, scope, functor),
    };
    relatives.retain(|(relative, is_reversed)| match is_reversed {
        true => fact.args.len() == 2,
        false => relative != functor,
    });
    for (relative, is_reversed) in relatives {
        let stated = if is_reversed { negation.reversed() } else { negation.clone() };
        found.extend(view.stating(scope, &Literal { functor: Value::Symbol(relative), ..stated }));
    }
    view.without_twins(found)
}

/// A functor, and whether it takes the arguments the other way round.
type Relative = (Name, bool);

fn with_inverses(view: &View, scope: &Scope, functors: impl Iterator<Item = Name>) -> Vec<Relative> {
    let relatives = |functor: Name| {
        let inverses = view.inverses(scope, &functor).into_iter().map(|inverse| (inverse, true));
        inverses.chain([(functor, false)])
    };
    functors.flat_map(relatives).collect()
}

/// Whether any context denies anything of the functor, of one above it or of their inverses. Most never do.
pub fn is_ever_denied(view: &View, functor: &Name) -> bool {
    let known = view.memo.borrow().denials.get(functor).cloned();
    let (keys, is_denied) = known.unwrap_or_else(|| {
        let ancestry = view.up(&Scope::GLOBAL, functor);
        let relatives = with_inverses(view, &Scope::GLOBAL, ancestry.names().cloned());
        let names = relatives.into_iter().flat_map(|(relative, _)| view.names_of(&Value::Symbol(relative)));
        let keys: Rc<[Key]> = names.map(|name| Key::functor(&name, true)).collect();
        // Each is asked for, so that all are fetched in one round.
        let is_denied = keys.iter().filter(|key| view.has_any(key)).count() > 0;
        view.memo.borrow_mut().denials.insert(functor.clone(), (keys.clone(), is_denied));
        (keys, is_denied)
    });
    if !is_denied && view.keeps_consulted() {
        view.up(&Scope::GLOBAL, functor);
        keys.iter().for_each(|key| view.note_probe(key));
    }
    is_denied
}

fn wider(view: &View, scope: &Scope, functor: &Name) -> Vec<Relative> {
    let has_relatives =
        ["genl", "inverse"].iter().any(|property| view.property(scope, functor, property).is_some());
    if !has_relatives || !is_ever_denied(view, functor) {
        return Vec::new();
    }
    with_inverses(view, scope, view.up(scope, functor).names().cloned())
}

fn narrower_types(view: &View, scope: &Scope, denied: &Name, term: &Value) -> Vec<Relative> {
    let own = view.types_of(scope, term).into_iter().map(|(kind, _)| kind);
    own.filter(|kind| view.up(scope, kind).holds(denied)).map(|kind| (kind, false)).collect()
}

fn narrower_relations(view: &View, scope: &Scope, denied: &Name) -> Vec<Relative> {
    let roots = with_inverses(view, scope, [denied.clone()].into_iter());
    let under = |(root, is_reversed): Relative| {
        let names = view.down(scope, &root, usize::MAX).unwrap_or_default();
        names.into_iter().map(move |name| (name, is_reversed))
    };
    roots.into_iter().flat_map(under).collect()
}
