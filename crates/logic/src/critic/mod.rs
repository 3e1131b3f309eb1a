//! The critic decides whether one line may be stored. Its stages run in a fixed order, and the first that finds
//! anything ends the check.
//!
//! Suppose that `(functional bornIn)` and `(bornIn Ada London)` are stored, and `(bornIn Ada Paris)` arrives.
//!
//! ```text
//! form         its names are well spelled, its context is known, and it has no variable
//! structural   bornIn is not built in, so there is no fixed shape to hold it to
//! strata       it is neither a rule nor a declaration, so it closes no cycle
//! arity        no declaration gives bornIn another number of arguments
//! arguments    no argIsa or argGenl objects to Ada or Paris
//! conflicts    refused: bornIn allows one value for Ada, and there is already (bornIn Ada London)
//! ```
//!
//! [`reach`] looks the other way: it names the stored lines that a change may make inadmissible.

mod arguments;
mod arity;
mod conflicts;
mod form;
pub(crate) mod opposites;
pub mod reach;
mod strata;
mod structural;

pub(crate) use conflicts::check_disjoint;

use std::sync::Arc;

use crate::lookup::{Sentex, View};
use crate::problem::Problem;
use crate::syntax::{Line, Sentence};

/// Gives the default lines that an admissible line contradicts, or why the line is not admissible.
pub fn check(view: &View, line: &Line) -> Result<Vec<Arc<Sentex>>, Problem> {
    line.strength()?;
    let sentence = Sentence::parse(&line.sentence)?;
    let period = line.period()?;
    form::check_period(&sentence, period)?;
    form::check_range(&sentence)?;
    form::check_naming(&sentence, &line.context)?;
    // Asking for every name before the first stage that can stop saves a round of fetching.
    let literals: Vec<_> = sentence.literals().into_iter().map(|literal| view.represented(literal)).collect();
    form::check_contexts(view, &sentence, &line.context)?;
    let scope = view.scope(&line.context);
    if let Sentence::Rule(rule) = &sentence {
        strata::check_rule(view, rule)?;
        form::check_guards(rule)?;
        literals.iter().try_for_each(|literal| arity::check_count(view, &scope, literal))?;
        return Ok(Vec::new());
    }
    let fact = &literals[0];
    form::check_ground(fact)?;
    structural::check(view, fact)?;
    strata::check_declaration(view, fact)?;
    arity::check_count(view, &scope, fact)?;
    if !fact.negated {
        arity::check_agreement(view, &scope, fact)?;
        arguments::check(view, &scope, fact)?;
        conflicts::check_disjoint(view, &scope, fact, period)?;
    }
    conflicts::check_against_facts(view, &scope, fact, period)
}

/// Gives the reason why a stored line would now be refused, if it would.
pub fn audit(view: &View, stored: &Sentex) -> Option<Problem> {
    view.next_item();
    check(view, &stored.line()).err()
}
