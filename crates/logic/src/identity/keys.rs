//! Keys: the relations whose value picks out one individual, such as a badge's number.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::CoreFunctor::Functional;
use crate::lookup::{Key, Scope, Sentex, View};
use crate::name::{self, KEY_RELATION, Name};
use crate::names::{is_handle, key_form, spell};
use crate::syntax::{Literal, Value};
use crate::words::capitalised;

/// So many lines are read under one value, and so many relations are looked at.
const HOLDERS: usize = 8;
const RELATIONS: usize = 200;

/// A relation and its value, in the form in which keys are compared.
pub(super) type KeyValue = (Name, String);

/// Gives the individual that the fact identifies, and by what. A `functional` relation whose value is a handle is a
/// key without being declared one.
pub(super) fn key_in(view: &View, fact: &Literal) -> Option<(Name, KeyValue)> {
    let (Value::Symbol(relation), [Value::Symbol(subject), value]) = (&fact.functor, &fact.args[..]) else {
        return None;
    };
    if fact.negated || fact.core().is_some() || !name::is_individual(subject) {
        return None;
    }
    let is_declared = view.group(relation).about.iter().any(|line| line.arguments_of(KEY_RELATION).is_some());
    let is_a_handle = value.as_string().is_some_and(is_handle)
        && view.property(&Scope::GLOBAL, relation, Functional).is_some();
    if !is_declared && !is_a_handle {
        return None;
    }
    let form = value.as_string().map_or_else(|| view.represented_term(value).to_string(), key_form);
    Some((view.representative(subject), (view.representative(relation), form)))
}

/// Gives the first few lines that give this value as a key, with or without its sign, under one relation or any.
pub(super) fn holders(view: &View, relation: Option<&Value>, value: &Value) -> Vec<(Name, Arc<Sentex>)> {
    let mut forms = BTreeSet::from_iter(view.spellings(value));
    for bare in value.as_string().into_iter().flat_map(|text| {
        [
            text.trim_matches(['@', '#']).into(),
            key_form(text),
            capitalised(&key_form(text)),
            key_form(text).to_uppercase(),
        ]
    }) {
        forms.extend(
            [format!("@{bare}"), format!("{bare}@"), format!("#{bare}"), bare]
                .map(|form| Value::string(&form)),
        );
    }
    let mut keys = Vec::from_iter(forms.iter().map(|form| Key::argument(form, 1)));
    if let Some(relation) = relation {
        let names = view.names_of(relation);
        keys = keys.iter().flat_map(|key| names.iter().map(|name| key.clone().under(name, false))).collect();
    }
    let lines = keys.iter().flat_map(|key| view.first(key, HOLDERS));
    lines.filter_map(|line| Some((key_in(view, line.asserted()?)?.0, line))).collect()
}

/// Gives the known individual that is named by nothing but this key's value, as `Kim` may be by "kim@".
pub(super) fn named_by(view: &View, value: &Value) -> Option<Name> {
    let words = value.as_string()?;
    let symbol = Name::from(spell(words));
    let is_known = name::is_individual(&symbol) && !words.contains(' ') && view.mentions(&symbol);
    is_known.then(|| view.representative(&symbol))
}

/// Lists the relations that are keys.
pub fn key_relations(view: &View) -> BTreeSet<Name> {
    let declarations = [KEY_RELATION, Functional.as_ref()]
        .map(|functor| view.first(&Key::functor(functor, false), RELATIONS));
    let declared = declarations.iter().flatten().filter_map(|line| view.named(line, 0));
    let is_used_as_one = |relation: &Name| {
        let first = view.first(&Key::functor(relation, false), 1);
        first.iter().any(|line| line.asserted().is_some_and(|fact| key_in(view, fact).is_some()))
    };
    declared.filter(is_used_as_one).collect()
}

/// Gives the pairs of individuals that one value of the relation ties together, among its first `most` facts. It also
/// says whether there are more facts.
pub fn sharing_a_key(view: &View, relation: &Name, most: usize) -> (Vec<[Name; 2]>, bool) {
    let lines = view.first(&Key::functor(relation, false), most);
    let mut by_value = BTreeMap::<KeyValue, BTreeSet<Name>>::new();
    for fact in lines.iter().filter_map(|line| line.asserted()) {
        view.renew_allowance();
        if let Some((holder, value)) = key_in(view, fact) {
            by_value
                .entry(value)
                .or_default()
                .extend(named_by(view, &fact.args[1]).into_iter().chain([holder]));
        }
    }
    let mut pairs = Vec::new();
    for mut holders in by_value.into_values() {
        let Some(first) = holders.pop_first() else { continue };
        pairs.extend(holders.into_iter().take(HOLDERS).map(|other| [first.clone(), other]));
    }
    (pairs, lines.len() >= most)
}
