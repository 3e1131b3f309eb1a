//! The stored lines that say the opposite of a fact, in its own words or through the hierarchy.
//!
//! Whoever leads a firm works for it, so a denial of `worksFor` is the opposite of `leads` as well.

use std::rc::Rc;
use std::sync::Arc;

use crate::CoreFunctor::{Genl, Inverse};
use crate::lookup::{Key, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::relatives::{self, Relative, Towards};
use crate::syntax::{Literal, Value};

/// Gives the lines in scope that contradict the fact, one for each sentex.
pub fn of(view: &View, scope: &Scope, fact: &Literal) -> Vec<Arc<Sentex>> {
    let negation = fact.negation();
    let mut found = view.stating(scope, &negation);
    let Some(functor) = fact.functor.as_symbol().filter(|functor| !name::is_structural(functor)) else {
        return found;
    };
    let related =
        |towards| Vec::from_iter(relatives::of(view, scope, functor, towards, fact.args.len() == 2));
    let has = |property| view.property(scope, functor, property).is_some();
    let mut relatives = match (fact.negated, fact.args.as_slice()) {
        (false, _) if (has(Genl) || has(Inverse)) && is_ever_denied(view, functor) => related(Towards::Wider),
        (false, _) => Vec::new(),
        (true, [term]) => narrower_types(view, scope, functor, term),
        (true, _) => related(Towards::Narrower),
    };
    relatives.retain(|(relative, is_reversed)| *is_reversed || relative != functor);
    for (relative, is_reversed) in relatives {
        found.extend(view.stating(scope, &negation.recast(Value::Symbol(relative), is_reversed)));
    }
    view.without_twins(found)
}

/// Gives the keys under which any context would deny something of the functor, or of one that follows from it.
pub fn denial_keys(view: &View, functor: &Name) -> Rc<[Key]> {
    let wider = relatives::of(view, &Scope::GLOBAL, functor, Towards::Wider, true);
    let names = wider.into_iter().flat_map(|(relative, _)| view.names_of(&Value::Symbol(relative)));
    names.map(|name| Key::functor(&name, true)).collect()
}

/// Says whether any line is filed under the functor's [`denial_keys`]. Most functors have no denial.
pub fn is_ever_denied(view: &View, functor: &Name) -> bool {
    let known = view.memo.borrow().denials.get(functor).cloned();
    let (keys, is_denied) = known.unwrap_or_else(|| {
        let keys = denial_keys(view, functor);
        // Each is asked for, so that all are fetched in one round.
        let is_denied = keys.iter().filter(|key| view.has_any(key)).count() > 0;
        view.memo.borrow_mut().denials.insert(functor.clone(), (keys.clone(), is_denied));
        (keys, is_denied)
    });
    if !is_denied && view.keeps_consulted() {
        view.up(&Scope::GLOBAL, functor);
        for key in keys.iter() {
            view.note_probe(key);
        }
    }
    is_denied
}

/// Gives the term's own types that lie under the denied one.
fn narrower_types(view: &View, scope: &Scope, denied: &Name, term: &Value) -> Vec<Relative> {
    let own = view.types_of(scope, term).into_iter().map(|(kind, _)| kind);
    own.filter(|kind| view.up(scope, kind).holds(denied)).map(|kind| (kind, false)).collect()
}
