//! The contexts that a preview must look into, beside the one that asks.
//!
//! A rule that concludes with `ist` reads in its own context, so a change there can be seen from elsewhere.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::leads::rules_reading;
use crate::CoreFunctor::GenlContext;
use crate::lookup::{Key, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::relatives::{self, Towards};
use crate::syntax::{Conclusion, Literal, Sentence, Value};

/// The walk gives up after so many functors.
const FUNCTORS: usize = 2000;

/// Says whether the lines change what a context sees. That may bring in any line at all, and is not followed.
pub fn change(lines: &[Arc<Sentex>]) -> bool {
    lines.iter().filter_map(|line| line.asserted()).any(|fact| fact.core() == Some(GenlContext))
}

/// Gives the contexts of the rules with `ist` that the lines may bear on, or `None` if there is too much to search.
pub fn of_rules_with_ist(view: &View, lines: &[Arc<Sentex>]) -> Option<BTreeSet<Name>> {
    let mut contexts = BTreeSet::new();
    let mut pending = Vec::from_iter(lines.iter().flat_map(|line| visit(line, &mut contexts)));
    let mut reached = BTreeSet::new();
    while let Some((functor, negated)) = pending.pop() {
        if reached.contains(&(view.representative(&functor), negated)) {
            continue;
        }
        view.renew_allowance();
        let towards = if negated { Towards::Narrower } else { Towards::Wider };
        for (relative, _) in
            relatives::of(view, &Scope::GLOBAL, &view.representative(&functor), towards, true)
        {
            if !reached.insert((relative.clone(), negated)) {
                continue;
            }
            // A denial reaches every subtype, so it is followed only where there can be one.
            if negated || may_be_denied(view, &relative) {
                pending.push((relative.clone(), !negated));
            }
            pending.extend(
                rules_reading(view, &relative, negated).iter().flat_map(|rule| visit(rule, &mut contexts)),
            );
        }
        if reached.len() > FUNCTORS {
            return None;
        }
    }
    Some(contexts)
}

/// Notes the context of a rule with `ist`. Gives the functors and signs whose literals the line gives or declares.
fn visit(line: &Sentex, contexts: &mut BTreeSet<Name>) -> Vec<(Name, bool)> {
    let signed = |literal: &Literal| (Name::from(literal.head()), literal.negated);
    match &line.sentence {
        Sentence::Fact(fact) if name::is_structural(fact.head()) => {
            let declared = fact.args.iter().filter_map(Value::as_symbol).filter(|own| name::is_common(own));
            declared.map(|own| (own.clone(), false)).chain([signed(fact)]).collect()
        }
        Sentence::Fact(fact) => vec![signed(fact)],
        Sentence::Rule(rule) => {
            if rule.consequent_parts().any(|part| matches!(part, Conclusion::Ist(..))) {
                contexts.insert(line.context.clone());
            }
            rule.concludes().map(signed).collect()
        }
    }
}

fn may_be_denied(view: &View, functor: &Name) -> bool {
    let group = view.group(functor);
    let keys = group.names.iter().flat_map(|own| [Key::functor(own, true), Key::concluding(own, true)]);
    // Every key is tried, so that one fetch brings them all.
    keys.filter(|key| view.has_any(key)).count() > 0
}
