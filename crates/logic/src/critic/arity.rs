//! The arity stage: counts of arguments, and declarations that disagree about them.

use crate::CoreFunctor::{Genl, RewriteOf};
use crate::lookup::{Scope, View};
use crate::problem::{Kind, Problem};
use crate::syntax::{Literal, Value};
use crate::words::count;

/// Refuses a literal with more or fewer arguments than its functor takes.
pub fn check_count(view: &View, scope: &Scope, literal: &Literal) -> Result<(), Problem> {
    let arity = literal.functor.as_symbol().and_then(|functor| view.fixed_arity(scope, functor));
    let Some(arity) = arity.filter(|arity| arity.count != literal.args.len()) else { return Ok(()) };
    let takes = count(arity.count, "argument");
    let message = format!("{} takes {takes}, not {}", literal.functor, literal.args.len());
    Err(Kind::Arity.because(message).caused_by([arity.declaration]))
}

/// Refuses a declaration that gives a name a second arity, or that joins two names of different arities.
pub fn check_agreement(view: &View, scope: &Scope, fact: &Literal) -> Result<(), Problem> {
    if let (Some(declared), Some(Value::Symbol(name))) = (fact.declared_arity(), fact.args.first())
        && let Some(arity) = view.arity(scope, name).filter(|arity| arity.count != declared)
    {
        let takes = count(arity.count, "argument");
        let message = format!("{name} already takes {takes}; use another name, or remove that declaration");
        return Err(Kind::Arity.because(message).caused_by([arity.declaration]));
    }
    if let (Some(Genl | RewriteOf), [Value::Symbol(a), Value::Symbol(b)]) =
        (fact.core(), fact.args.as_slice())
        && let (Some(first), Some(second)) = (view.arity(scope, a), view.arity(scope, b))
        && first.count != second.count
    {
        let takes = count(first.count, "argument");
        let message =
            format!("{a} takes {takes} and {b} takes {}, so {} cannot join them", second.count, fact.functor);
        return Err(Kind::Arity.because(message).caused_by([first.declaration, second.declaration]));
    }
    Ok(())
}
