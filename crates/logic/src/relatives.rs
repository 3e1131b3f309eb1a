//! The functors that follow from one, or that it follows from, through `genl`, `inverse` and `symmetric`.

use std::collections::BTreeSet;

use crate::CoreFunctor::{Genl, Symmetric};
use crate::lookup::{Probe, Scope, View};
use crate::name::{self, Name};

/// A functor, and whether it takes the arguments the other way round.
pub type Relative = (Name, bool);

/// Which way to go along `genl`: up to what follows from a functor, or down to what it follows from.
#[derive(Clone, Copy)]
pub enum Towards {
    Wider,
    Narrower,
}

/// Gives the functor's relatives in one direction. The functor itself is among them.
pub fn of(
    view: &View,
    scope: &Scope,
    functor: &Name,
    towards: Towards,
    is_binary: bool,
) -> BTreeSet<Relative> {
    let mut found = BTreeSet::new();
    let mut pending = vec![(functor.clone(), false)];
    while let Some((own, is_reversed)) = pending.pop() {
        if !found.insert((own.clone(), is_reversed)) {
            continue;
        }
        let (edges, end) = match towards {
            Towards::Wider => (view.declarations(scope, &own, Genl), 1),
            Towards::Narrower => (view.naming(scope, &own, Genl, 1, Probe::EVERYTHING), 0),
        };
        pending.extend(edges.iter().filter_map(|edge| Some((view.named(edge, end)?, is_reversed))));
        if is_binary {
            pending.extend(view.inverses(scope, &own).into_iter().map(|inverse| (inverse, !is_reversed)));
            if name::is_unordered(&own) || view.property(&Scope::GLOBAL, &own, Symmetric).is_some() {
                pending.push((own, !is_reversed));
            }
        }
    }
    found
}
