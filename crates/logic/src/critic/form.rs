//! Stages about a line's period, variables, names and contexts.

use std::collections::HashSet;

use crate::CoreFunctor::GenlContext;
use crate::lookup::View;
use crate::name::{self, Name};
use crate::problem::{Kind, Problem};
use crate::syntax::{Conclusion, Condition, Count, Demand, Literal, Rule, Sentence, Value};
use crate::{ContextName, Period};

/// Refuses a period on a rule or a declaration.
pub fn check_period(sentence: &Sentence, period: Period) -> Result<(), Problem> {
    if !period.is_bounded() || sentence.can_have_a_period() {
        return Ok(());
    }
    let what = if sentence.as_fact().is_some() { "a declaration" } else { "a rule" };
    Err(Kind::Period
        .because(format!("{what} holds at every date, so it cannot have a period; drop :from and :until")))
}

/// Refuses a rule that tests or concludes a variable which nothing gives a value.
pub fn check_range(sentence: &Sentence) -> Result<(), Problem> {
    let Sentence::Rule(rule) = sentence else { return Ok(()) };
    check_counts(rule)?;
    let bound = bound_variables(rule);
    let tested =
        rule.conditions.iter().filter(|condition| !binds(condition) && count_of(condition).is_none());
    let in_test =
        tested.flat_map(|condition| condition.literal.variables()).find(|variable| !bound.contains(variable));
    let message = match (in_test, unbound_in(&rule.conclusions, &bound)) {
        (Some(variable), _) => {
            format!("{variable} is tested but nothing gives it a value; use it in an ordinary condition too")
        }
        (_, Some(variable)) => format!(
            "{variable} is concluded but nothing gives it a value; use it in a condition, or introduce it with `exists`"
        ),
        (None, None) => return Ok(()),
    };
    Err(Kind::NotRangeRestricted.because(message))
}

/// Refuses a rule whose exception has a variable that its conditions do not bind.
pub fn check_guards(rule: &Rule) -> Result<(), Problem> {
    let bound = bound_variables(rule);
    let mut variables = rule.guards.iter().flat_map(Literal::variables);
    let Some(variable) = variables.find(|variable| !bound.contains(variable)) else { return Ok(()) };
    let message =
        format!("{variable} in the exception has no value; use only variables of the rule's conditions");
    Err(Kind::ExceptionNotClosed.because(message))
}

/// Refuses a fact that holds a variable.
pub fn check_ground(fact: &Literal) -> Result<(), Problem> {
    let Some(variable) = fact.variables().next() else { return Ok(()) };
    let message =
        format!("a fact cannot hold the variable {variable}; name the thing, or write a rule with `implies`");
    Err(Kind::NotGround.because(message))
}

/// Refuses a line with a context, a functor or any other name that is misspelled for its place.
pub fn check_naming(sentence: &Sentence, context: &Name) -> Result<(), Problem> {
    let targets = ist_targets(sentence).into_iter().filter(|target| !name::is_variable(target));
    for named in std::iter::once(context).chain(targets).filter(|named| !name::is_context(named)) {
        named.parse::<ContextName>().map_err(|misspelled| Kind::Naming.because(misspelled.to_string()))?;
    }
    let Some(message) = sentence.literals().into_iter().find_map(misnaming) else { return Ok(()) };
    Err(Kind::Naming.because(message))
}

/// Refuses a line that uses an unknown context. A `genlContext` line may stand in the context that it introduces.
pub fn check_contexts(view: &View, sentence: &Sentence, context: &Name) -> Result<(), Problem> {
    let mut needed = vec![context];
    if let Some(fact) = sentence.as_fact().filter(|fact| fact.core() == Some(GenlContext))
        && let [lower, Value::Symbol(upper)] = fact.args.as_slice()
    {
        needed.retain(|context| fact.negated || lower.as_symbol() != Some(context));
        needed.push(upper);
    }
    needed.extend(ist_targets(sentence));
    match needed.into_iter().find(|context| name::is_context(context) && !view.scope(context).is_known()) {
        Some(unknown) => Err(Kind::UnknownContext.because(format!(
            "{unknown} is not a known context; check its spelling, or introduce it first with \
             [(genlContext {unknown} UniverseContext) UniverseContext]"
        ))),
        None => Ok(()),
    }
}

/// Says whether the condition gives its variables values, and does not only test them.
fn binds(condition: &Condition) -> bool {
    condition.demand == Demand::Holds && !name::is_test(condition.literal.head())
}

fn count_of(condition: &Condition) -> Option<&Count> {
    match &condition.demand {
        Demand::Count(count) => Some(count),
        _ => None,
    }
}

/// Gives the variables that ordinary conditions bind.
fn matched_variables(rule: &Rule) -> HashSet<&Name> {
    let binding = rule.conditions.iter().filter(|condition| binds(condition));
    let variables = binding.flat_map(|condition| condition.literal.variables());
    variables.filter(|variable| &***variable != "_").collect()
}

fn bound_variables(rule: &Rule) -> HashSet<&Name> {
    let mut bound = matched_variables(rule);
    bound.extend(rule.conditions.iter().filter_map(count_of).map(|count| &count.result));
    bound
}

/// Refuses a count whose variable has a value from elsewhere, or whose literal's other variables have none.
fn check_counts(rule: &Rule) -> Result<(), Problem> {
    let (matched, bound) = (matched_variables(rule), bound_variables(rule));
    for condition in &rule.conditions {
        let Some(count) = count_of(condition) else { continue };
        if bound.contains(&count.counted) {
            return Err(Kind::NotRangeRestricted.because(count.reused()));
        }
        if let Some(open) =
            condition.literal.variables().find(|own| **own != count.counted && !matched.contains(own))
        {
            let message = format!(
                "{open} is in a count but nothing gives it a value; use it in an ordinary condition too"
            );
            return Err(Kind::NotRangeRestricted.because(message));
        }
    }
    Ok(())
}

fn unbound_in<'a>(conclusions: &'a [Conclusion], bound: &HashSet<&'a Name>) -> Option<&'a Name> {
    conclusions.iter().find_map(|conclusion| match conclusion {
        Conclusion::Literal(literal) => literal.variables().find(|variable| !bound.contains(variable)),
        Conclusion::Ist(target, _) if name::is_variable(target) && !bound.contains(target) => Some(target),
        Conclusion::Ist(_, inner) => unbound_in(inner, bound),
        Conclusion::Exists(introduced, inner) => unbound_in(
            inner,
            &bound.iter().copied().chain(introduced.iter().map(|variable| &**variable)).collect(),
        ),
    })
}

fn misnaming(literal: &Literal) -> Option<String> {
    let functor = &literal.functor;
    if !functor.is_symbol(name::is_common) {
        return Some(format!(
            "{functor} cannot head a literal: write a predicate like worksFor or a type like cold_store"
        ));
    }
    if literal.head().contains('_') && literal.args.len() != 1 {
        return Some(format!(
            "{functor} is spelled as a type, which takes one argument; spell a relation like worksFor"
        ));
    }
    let roleless = literal.symbols().find(|symbol| name::role(symbol).is_none())?;
    Some(format!(
        "{roleless} is not a name: use letters and digits, as in NewYork, worksFor or cold_store, or put text in quotes"
    ))
}

/// Gives the contexts that a rule concludes something in with `ist`.
fn ist_targets(sentence: &Sentence) -> Vec<&Name> {
    let Sentence::Rule(rule) = sentence else { return Vec::new() };
    let targets = rule.consequent_parts().filter_map(|part| match part {
        Conclusion::Ist(target, _) => Some(target),
        _ => None,
    });
    targets.collect()
}
