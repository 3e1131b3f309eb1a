//! The arity stage: counts of arguments, and declarations that disagree about them.

use crate::CoreFunctor::{Genl, RewriteOf};
use crate::lookup::View;
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Value};
use crate::taxonomy::{Scope, declared_arity};

fn arguments(count: usize) -> String {
    format!("{count} argument{}", if count == 1 { "" } else { "s" })
}

pub fn check_count(view: &View, scope: &Scope, literal: &Literal) -> Result<(), Problem> {
    let arity = literal.functor.as_symbol().and_then(|functor| view.fixed_arity(scope, functor));
    let Some(arity) = arity.filter(|arity| arity.count != literal.args.len()) else { return Ok(()) };
    let message = format!("{} takes {}, not {}", literal.functor, arguments(arity.count), literal.args.len());
    Err(Kind::Arity.because(message).caused_by([arity.declaration]))
}

pub fn check_agreement(view: &View, scope: &Scope, fact: &Literal) -> Result<(), Problem> {
    if let (Some(declared), Some(Value::Symbol(name))) = (declared_arity(fact), fact.args.first())
        && let Some(arity) = view.arity(scope, name).filter(|arity| arity.count != declared)
    {
        let message = format!(
            "{name} already takes {}; use another name, or remove that declaration",
            arguments(arity.count)
        );
        return Err(Kind::Arity.because(message).caused_by([arity.declaration]));
    }
    if let (Some(Genl | RewriteOf), [Value::Symbol(a), Value::Symbol(b)]) =
        (fact.core(), fact.args.as_slice())
        && let (Some(first), Some(second)) = (view.arity(scope, a), view.arity(scope, b))
        && first.count != second.count
    {
        let message = format!(
            "{a} takes {} and {b} takes {}, so {} cannot join them",
            arguments(first.count),
            second.count,
            fact.functor
        );
        return Err(Kind::Arity.because(message).caused_by([first.declaration, second.declaration]));
    }
    Ok(())
}
