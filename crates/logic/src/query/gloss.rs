//! A sentence in plain words, from the vocabulary's `gloss` templates.

use super::slice::texts;
use crate::CoreFunctor::{self, *};
use crate::identity::written;
use crate::lookup::{Scope, View};
use crate::name::{self, Name};
use crate::names::is_spelled_from;
use crate::syntax::{Literal, Rule, Sentence, Value};
use crate::words::{spell_out, with_article};

/// Gives the sentence in plain words, or `None` if the value is not a sentence.
pub fn gloss(view: &View, context: &Name, sentence: &Value) -> Option<String> {
    gloss_as_read(view, context, sentence, &[])
}

/// Does what [`gloss`] does for a sentence that was read from a text. A name that was spelled from one of the
/// `mentions` is shown as that.
pub fn gloss_as_read(view: &View, context: &Name, sentence: &Value, mentions: &[&str]) -> Option<String> {
    view.next_item();
    let scope = view.scope(context);
    let say = |literal: &Literal| say_literal(view, &scope, literal, mentions);
    Some(match Sentence::parse(sentence).ok()? {
        Sentence::Fact(fact) => say(&fact),
        Sentence::Rule(rule) => say_rule(&rule, say),
    })
}

/// Puts the arguments in a template such as "{1} works for {2}". Gives `None` unless the template shows every
/// argument and asks for no other, since a person decides by what they read.
pub fn filled_gloss(template: &str, args: &[String]) -> Option<String> {
    let mut shown = vec![false; args.len()];
    let mut pieces = template.split('{');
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

fn say_rule(rule: &Rule, say: impl Fn(&Literal) -> String) -> String {
    let conditions = rule.conditions.iter().map(|condition| {
        let unknown = if condition.unknown { "it is not known that " } else { "" };
        format!("{unknown}{}", say(&condition.literal))
    });
    let conditions = Vec::from_iter(conditions).join(" and ");
    let conclusions = Vec::from_iter(rule.concludes().map(&say)).join(" and ");
    let guards = Vec::from_iter(rule.guards.iter().map(&say)).join(" and ");
    let usually = if rule.wrappers.default { "usually " } else { "" };
    let except = if rule.guards.is_empty() { "" } else { ", except when " };
    format!("if {conditions}, then {usually}{conclusions}{except}{guards}")
}

fn say_literal(view: &View, scope: &Scope, literal: &Literal, mentions: &[&str]) -> String {
    let args: Vec<_> = literal.args.iter().map(|term| say_term(view, term, mentions)).collect();
    let functor = Name::from(literal.head());
    let filled = match literal.core().and_then(core_template) {
        Some(template) => filled_gloss(template, &args),
        None => {
            texts(view, scope, &functor, Gloss).first().and_then(|template| filled_gloss(template, &args))
        }
    };
    let words = spell_out(&functor).to_lowercase();
    let positive = filled.unwrap_or_else(|| match args.as_slice() {
        [] => words,
        [only] if view.is_node(scope, &functor) => format!("{only} is {}", with_article(&words)),
        [only] => format!("{only}: {words}"),
        [first, rest @ ..] => format!("{first} {words} {}", rest.join(", ")),
    });
    if literal.negated { format!("it is not so that {positive}") } else { positive }
}

fn say_term(view: &View, term: &Value, mentions: &[&str]) -> String {
    match term {
        Value::Symbol(symbol) if name::is_individual(symbol) => {
            let mention = mentions.iter().find(|words| is_spelled_from(symbol, words));
            mention.map_or_else(|| written(view, symbol), ToString::to_string)
        }
        Value::String(text) => format!("“{text}”"),
        other => other.to_string(),
    }
}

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
