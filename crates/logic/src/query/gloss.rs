//! A sentence in plain words, from the vocabulary's `gloss` templates.

use super::slice::texts;
use crate::CoreFunctor::{self, *};
use crate::lookup::View;
use crate::name::{self, Name};
use crate::syntax::{Literal, Rule, Sentence, Value};
use crate::taxonomy::Scope;
use crate::words::{spell_out, with_article};

fn core_template(functor: CoreFunctor) -> Option<&'static str> {
    Some(match functor {
        Genl => "{1} is a kind of {2}",
        GenlContext => "{1} sees {2}",
        Disjoint => "nothing is both {1} and {2}",
        Comment => "{1} is described as {2}",
        Label => "{1} is also called {2}",
        Gloss => "{1} reads as {2}",
        SameAs | Equals => "{1} is the same as {2}",
        RewriteOf => "{1} replaces the name {2}",
        Inverse => "{1} mirrors {2}",
        ArgIsa => "argument {2} of {1} must be of the type {3}",
        ArgGenl => "argument {2} of {1} must be a kind of {3}",
        Arity => "{1} takes {2} arguments",
        UnaryPredicate => "{1} is a property",
        BinaryPredicate => "{1} is a relation between two things",
        TernaryPredicate => "{1} is a relation among three things",
        LessThan => "{1} is less than {2}",
        GreaterThan => "{1} is greater than {2}",
        Different => "{1} is not {2}",
        VariableArity
        | Functional
        | Symmetric
        | Asymmetric
        | Transitive
        | DisjointMetatype
        | InterArgIsa
        | InstanceRelationPredicate
        | TypeRelationPredicate => return None,
    })
}

/// `None` if it is not a sentence.
pub fn gloss(view: &View, context: &Name, sentence: &Value) -> Option<String> {
    view.next_item();
    let scope = view.scope(context);
    let say = |literal: &Literal| said(view, &scope, literal);
    Some(match Sentence::parse(sentence).ok()? {
        Sentence::Fact(fact) => say(&fact),
        Sentence::Rule(rule) => said_rule(&rule, say),
    })
}

fn said_rule(rule: &Rule, say: impl Fn(&Literal) -> String) -> String {
    let all = |parts: Vec<String>| parts.join(" and ");
    let conditions = rule.conditions.iter().map(|condition| match condition.unknown {
        true => format!("it is not known that {}", say(&condition.literal)),
        false => say(&condition.literal),
    });
    let usually = if rule.wrappers.default { "usually " } else { "" };
    let mut said = format!(
        "if {}, then {usually}{}",
        all(conditions.collect()),
        all(rule.concludes().map(&say).collect())
    );
    if !rule.guards.is_empty() {
        said += &format!(", except when {}", all(rule.guards.iter().map(&say).collect()));
    }
    said
}

fn said(view: &View, scope: &Scope, literal: &Literal) -> String {
    let args: Vec<_> = literal.args.iter().map(said_term).collect();
    let functor = Name::from(literal.head());
    let template = literal
        .core()
        .and_then(core_template)
        .map(str::to_owned)
        .or_else(|| texts(view, scope, &functor, Gloss).pop_first());
    let words = spell_out(&functor).to_lowercase();
    let positive = template.and_then(|template| filled_gloss(&template, &args)).unwrap_or_else(|| match args
        .as_slice()
    {
        [] => words,
        [only] if view.is_node(scope, &functor) => format!("{only} is {}", with_article(&words)),
        [only] => format!("{only}: {words}"),
        [first, rest @ ..] => format!("{first} {words} {}", rest.join(", ")),
    });
    if literal.negated { format!("it is not so that {positive}") } else { positive }
}

/// `None` unless it shows every argument and asks for no other, since a person decides by what they read.
pub fn filled_gloss(template: &str, args: &[String]) -> Option<String> {
    let (mut pieces, mut shown) = (template.split('{'), vec![false; args.len()]);
    let mut said = pieces.next()?.to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(number, rest)| Some((number.parse::<usize>().ok()?, rest))) {
            Some((number, rest)) => {
                *shown.get_mut(number.checked_sub(1)?)? = true;
                said.extend([&args[number - 1], rest]);
            }
            None => said.extend(["{", piece]),
        }
    }
    shown.iter().all(|is_shown| *is_shown).then_some(said)
}

fn said_term(term: &Value) -> String {
    match term {
        Value::Symbol(symbol) if name::is_individual(symbol) => spell_out(symbol),
        Value::String(text) => format!("“{text}”"),
        other => other.to_string(),
    }
}
