//! A sentence in plain words, from the vocabulary's `gloss` templates.

use std::cell::RefCell;

use super::slice::texts;
use crate::CoreFunctor::{self, *};
use crate::identity::written;
use crate::lookup::{Scope, View};
use crate::name::{self, Name};
use crate::names::is_spelled_from;
use crate::syntax::{COUNT, Count, Demand, Literal, Rule, Sentence, Value};
use crate::words::{spell_out, with_article};

/// Gives the sentence in plain words, or `None` if the value is not a sentence.
pub fn gloss(view: &View, context: &Name, sentence: &Value) -> Option<String> {
    gloss_as_read(view, context, sentence, &[])
}

/// Does what [`gloss`] does for a sentence that was read from a text. A name that was spelled from one of the
/// `mentions` is shown as that.
pub fn gloss_as_read(view: &View, context: &Name, sentence: &Value, mentions: &[&str]) -> Option<String> {
    view.next_item();
    let speaker = Speaker { view, scope: &view.scope(context), mentions, introduced: RefCell::default() };
    Some(match Sentence::parse(sentence).ok()? {
        Sentence::Fact(fact) => speaker.literal(&fact),
        Sentence::Rule(rule) => speaker.rule(&rule),
    })
}

/// Gives a literal, an `unknown` or a count in plain words, as a proof shows it.
pub fn gloss_condition(view: &View, scope: &Scope, condition: &Value) -> String {
    view.next_item();
    Speaker { view, scope, mentions: &[], introduced: RefCell::default() }.condition(condition)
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

/// Words one sentence, and remembers which of its variables it has spoken of.
struct Speaker<'a> {
    view: &'a View<'a>,
    scope: &'a Scope,
    mentions: &'a [&'a str],
    introduced: RefCell<Vec<Name>>,
}

impl Speaker<'_> {
    fn rule(&self, rule: &Rule) -> String {
        let conditions = rule.conditions.iter().map(|condition| match &condition.demand {
            Demand::Holds => self.literal(&condition.literal),
            Demand::Unknown => self.condition(&Value::call("unknown", [condition.literal.to_value()])),
            Demand::Count(count) => self.condition(&Count::around(count, &condition.literal)),
        });
        let conditions = Vec::from_iter(conditions).join(" and ");
        let conclusions = Vec::from_iter(rule.concludes().map(|own| self.literal(own))).join(" and ");
        let guards = Vec::from_iter(rule.guards.iter().map(|own| self.literal(own))).join(" and ");
        let usually = if rule.wrappers.default { "usually " } else { "" };
        let except = if rule.guards.is_empty() { "" } else { ", except when " };
        format!("if {conditions}, then {usually}{conclusions}{except}{guards}")
    }

    fn condition(&self, condition: &Value) -> String {
        match condition.as_call() {
            Some(("unknown", [inner])) => format!("it is not known that {}", self.condition(inner)),
            Some(("and", parts)) => {
                Vec::from_iter(parts.iter().map(|part| self.condition(part))).join(" and ")
            }
            Some((COUNT, [number, _, literal])) => {
                let cases = self.condition(literal);
                format!("the number of cases in which {cases} is {}", self.term(number))
            }
            _ => Literal::parse(condition).map_or_else(|_| condition.to_string(), |own| self.literal(&own)),
        }
    }

    fn literal(&self, literal: &Literal) -> String {
        let (view, scope) = (self.view, self.scope);
        let args: Vec<_> = literal.args.iter().map(|term| self.term(term)).collect();
        let functor = Name::from(literal.head());
        let filled = match literal.core().and_then(core_template) {
            Some(template) => self.between_relations(literal).or_else(|| filled_gloss(template, &args)),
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

    /// Says a `genl` or an `inverse` of two relations as the rule that it amounts to, if both have a template.
    fn between_relations(&self, literal: &Literal) -> Option<String> {
        let said = |relation: &Value, args: [&str; 2]| {
            let templates = texts(self.view, self.scope, relation.as_symbol()?, Gloss);
            filled_gloss(templates.first()?, &args.map(String::from))
        };
        let (word, args) = match literal.core()? {
            Genl => ("implies", ["X", "Y"]),
            Inverse => ("means the same as", ["Y", "X"]),
            _ => return None,
        };
        let [first, second] = &literal.args[..] else { return None };
        let (first, second) = (said(first, ["X", "Y"]), said(second, args));
        Some(format!("“{}” {word} “{}”", first?, second?))
    }

    fn term(&self, term: &Value) -> String {
        match term {
            Value::Symbol(symbol) if name::is_individual(symbol) => {
                let mention = self.mentions.iter().find(|words| is_spelled_from(symbol, words));
                mention.map_or_else(|| written(self.view, symbol), ToString::to_string)
            }
            Value::Symbol(symbol) if name::is_variable(symbol) => self.variable(symbol),
            Value::String(text) => format!("“{text}”"),
            other => other.to_string(),
        }
    }

    /// Says `?team` as "some team" and from then on as "that team". A variable that is no word, such as `?x`, is "X".
    fn variable(&self, variable: &Name) -> String {
        let Some(word) = variable.strip_prefix('?') else { return "something".into() };
        if !word.chars().all(char::is_lowercase) {
            return variable.to_string();
        }
        if word.chars().count() < 3 {
            return word.to_uppercase();
        }
        let word = if word == "other" { "other thing" } else { word };
        let mut introduced = self.introduced.borrow_mut();
        if introduced.contains(variable) {
            return format!("that {word}");
        }
        introduced.push(variable.clone());
        format!("some {word}")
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
