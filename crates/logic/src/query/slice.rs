//! What the knowledge base knows about a term or a context. Every list is capped, and says when it was cut.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet, VecDeque};
use std::sync::Arc;

use crate::CoreFunctor::{self, ArgGenl, ArgIsa, Comment, Disjoint, Genl, Gloss, Label};
use crate::identity::written_among;
use crate::lookup::{DECLARED_ARITY_GROUPS, Key, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::syntax::{Literal, Value};
use crate::time::When;

/// Gives a slice for each name, with the `omitted` lists left empty. Only an individual's types depend on `when`.
pub fn describe(
    view: &View,
    scope: &Scope,
    when: When,
    names: &[Name],
    cap: usize,
    omitted: &[List],
) -> Vec<TermSlice> {
    let found = Vec::from_iter(names.iter().map(|name| look_up(view, scope, name, cap, omitted)));
    // The rest is costly, and would be thrown away.
    if !view.is_complete() {
        return Vec::new();
    }
    names.iter().zip(found).map(|(name, found)| complete(view, scope, when, name, cap, found)).collect()
}

/// What one scope knows about one term.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TermSlice {
    pub representative: Name,
    /// For an individual, its name as it is written.
    pub written: String,
    /// Whether a line in scope mentions it. For an individual, whether any line does.
    pub known: bool,
    /// The other names that are merged with it.
    pub merged: Vec<Name>,
    pub comments: Capped<String>,
    pub labels: Capped<String>,
    pub gloss: Option<String>,
    /// How many arguments it takes, and whether that count is fixed.
    pub arity: Option<(usize, bool)>,
    /// Whether it is a type in the hierarchy.
    pub is_node: bool,
    pub types: Capped<Name>,
    /// Everything above it, the most specific first.
    pub ancestors: Capped<Name>,
    pub children: Capped<Name>,
    pub constraints: Capped<Constraint>,
    /// What `usualArg` says of its positions. Several hints for one position are alternatives.
    pub hints: Vec<Constraint>,
    /// Its structural properties, such as `functional`.
    pub properties: Vec<Name>,
    pub inverses: Capped<Name>,
    pub disjoint_with: Capped<Name>,
    /// The predicates with an `argIsa` that names this type.
    pub argument_of: Capped<Name>,
    /// For a context: the others that it sees, the most specific first.
    pub sees: Capped<Name>,
    /// The rules that conclude or read it.
    pub rules: Capped<Arc<Sentex>>,
}

/// The start of a list, and whether there was more.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Capped<T> {
    pub items: Vec<T>,
    pub cut: bool,
}

impl<T> Capped<T> {
    fn new(items: impl IntoIterator<Item = T>, cap: usize) -> Self {
        let mut items = items.into_iter();
        Self { items: items.by_ref().take(cap).collect(), cut: items.next().is_some() }
    }
}

impl<T> Default for Capped<T> {
    fn default() -> Self {
        Self::new(Vec::new(), 0)
    }
}

/// The type that a predicate wants at one position.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Constraint {
    /// The position, counted from 1.
    pub position: usize,
    pub kind: Name,
    /// Whether it comes from `argGenl`, so that the argument is a type under `kind` and not a member of it.
    pub wants_subtype: bool,
}

/// The lists that are found among other terms' lines, and so cost the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum List {
    Children,
    DisjointWith,
    ArgumentOf,
    Rules,
}

/// Starts a slice with the parts that take a lookup of their own for each term.
fn look_up(view: &View, scope: &Scope, name: &Name, cap: usize, omitted: &[List]) -> TermSlice {
    view.next_item();
    let group = view.group(name);
    let this = &group.representative;
    // The critic lets only a predicate or a type have any of these lists.
    let has = |list| name::is_common(this) && !omitted.contains(&list);
    let subjects = |list, functor: CoreFunctor, index: usize| {
        if has(list) { subjects(view, scope, this, functor, index, cap) } else { BTreeSet::new() }
    };
    let mut disjoint_with = subjects(List::DisjointWith, Disjoint, 1);
    if has(List::DisjointWith) {
        let others = objects(view, scope, this, Disjoint);
        disjoint_with
            .extend(others.iter().filter_map(Value::as_symbol).map(|other| view.representative(other)));
    }
    let labels = texts(view, scope, this, Label);
    TermSlice {
        written: if name::is_individual(this) { written_among(this, &labels) } else { String::new() },
        known: is_mentioned(view, scope, name),
        comments: comments(view, scope, this, cap),
        labels: Capped::new(labels, cap),
        gloss: texts(view, scope, this, Gloss).pop_first(),
        hints: if name::is_common(this) { hints(view, scope, this, cap) } else { Vec::new() },
        children: Capped::new(subjects(List::Children, Genl, 1), cap),
        disjoint_with: Capped::new(disjoint_with, cap),
        argument_of: Capped::new(subjects(List::ArgumentOf, ArgIsa, 2), cap),
        rules: if has(List::Rules) { rules(view, scope, &group.names, cap) } else { Capped::default() },
        ..TermSlice::default()
    }
}

/// Adds the rest of a slice, which follows from declarations.
fn complete(view: &View, scope: &Scope, when: When, name: &Name, cap: usize, found: TermSlice) -> TermSlice {
    view.next_item();
    let group = view.group(name);
    let this = &group.representative;
    let kinds = view
        .types_of(scope, &Value::Symbol(name.clone()))
        .into_iter()
        .filter(|(_, line)| when.admits(line.period))
        .map(|(kind, _)| kind);
    let (properties, types): (BTreeSet<_>, BTreeSet<_>) = kinds.partition(|kind| name::is_structural(kind));
    let is_arity =
        |property: &Name| CoreFunctor::of(property).and_then(CoreFunctor::declared_arity).is_some();
    let sees = if name::is_context(name) { seen_contexts(view, name) } else { Vec::new() };
    TermSlice {
        representative: this.clone(),
        merged: group.names.iter().filter(|other| *other != this).cloned().collect(),
        arity: view.arity(scope, this).map(|arity| (arity.count, arity.fixed)),
        is_node: view.is_node(scope, this),
        types: Capped::new(types, cap),
        ancestors: ancestors(view, scope, this, cap),
        constraints: constraints(view, scope, this, cap),
        properties: properties.into_iter().filter(|property| !is_arity(property)).collect(),
        inverses: Capped::new(view.inverses(scope, this), cap),
        sees: Capped::new(sees.into_iter().filter(|context| context != name), cap),
        ..found
    }
}

/// Gives the texts of the name's `comment` lines, sorted.
pub fn comments(view: &View, scope: &Scope, name: &Name, cap: usize) -> Capped<String> {
    Capped::new(texts(view, scope, name, Comment), cap)
}

/// Gives what the predicate's `argIsa` and `argGenl` lines ask for, by position.
pub fn constraints(view: &View, scope: &Scope, name: &Name, cap: usize) -> Capped<Constraint> {
    let stated = |functor: CoreFunctor| {
        let lines = view.constraints(scope, name, functor).into_iter();
        lines.map(move |(position, kind, _)| Constraint { position, kind, wants_subtype: functor == ArgGenl })
    };
    Capped::new(stated(ArgIsa).chain(stated(ArgGenl)).collect::<BTreeSet<_>>(), cap)
}

/// Gives everything above a name, the most specific first.
pub fn ancestors(view: &View, scope: &Scope, name: &Name, cap: usize) -> Capped<Name> {
    let this = view.representative(name);
    let mut above: Vec<_> = view.up(scope, name).names().filter(|name| **name != this).cloned().collect();
    above.sort_by_cached_key(|ancestor| Reverse(view.up(scope, ancestor).0.len()));
    Capped::new(above, cap)
}

/// Gives everything under a name, level by level and sorted under each parent.
pub fn descendants(view: &View, scope: &Scope, name: &Name, cap: usize) -> Capped<Name> {
    let start = view.representative(name);
    let mut seen = HashSet::from([start.clone()]);
    let mut pending = VecDeque::from([start]);
    let mut found = Vec::new();
    while found.len() <= cap
        && let Some(parent) = pending.pop_front()
    {
        for child in subjects(view, scope, &parent, Genl, 1, cap) {
            if seen.insert(child.clone()) {
                found.push(child.clone());
                pending.push_back(child);
            }
        }
    }
    Capped::new(found, cap)
}

/// A relation or a property, with the context that declares its arity.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Declared {
    pub name: Name,
    pub arity: usize,
    pub context: Name,
}

/// Gives the relations and properties that are declared in the contexts which one sees: the nearest context first,
/// and within one by arity (2, 3, 1, others) and name. Types in the hierarchy and structural names are left out.
pub fn declared(view: &View, context: &Name, cap: usize) -> Capped<Declared> {
    let scope = view.scope(context);
    let mut seen = HashSet::new();
    let mut found = Vec::new();
    for context in seen_contexts(view, context) {
        for group in 0..DECLARED_ARITY_GROUPS.len() {
            if found.len() > cap {
                return Capped::new(found, cap);
            }
            view.next_item();
            // Some of the lines declare types, or a name again, so more may be needed than are wanted.
            let mut limit = cap + 32;
            let prefix = Key::declared(&context, group);
            let declaration =
                |line: &Arc<Sentex>| Some((view.named(line, 0)?, line.asserted()?.declared_arity()?));
            let is_relation = |(name, _): &(Name, usize)| {
                !seen.contains(name) && !name::is_structural(name) && !view.is_node(&scope, name)
            };
            let relations =
                |lines: &[_]| BTreeSet::from_iter(lines.iter().filter_map(declaration).filter(is_relation));
            let mut lines = view.first(&prefix, limit);
            let mut own = relations(&lines);
            if lines.len() == limit && found.len() + own.len() <= cap {
                limit += cap;
                lines = view.first(&prefix, limit);
                own = relations(&lines);
            }
            for (name, arity) in own {
                if seen.insert(name.clone()) {
                    found.push(Declared { name, arity, context: context.clone() });
                }
            }
            if lines.len() == limit {
                return Capped { cut: true, ..Capped::new(found, cap) };
            }
        }
    }
    Capped::new(found, cap)
}

fn hints(view: &View, scope: &Scope, name: &Name, cap: usize) -> Vec<Constraint> {
    let lines =
        view.sharing_argument(scope, &Literal::new(name::USUAL_ARG, [Value::Symbol(name.clone())]), 0);
    let hint = |line: &Arc<Sentex>| match line.arguments_of(name::USUAL_ARG)? {
        [_, Value::Integer(position), Value::Symbol(kind)] => Some(Constraint {
            position: usize::try_from(*position).ok()?,
            kind: view.representative(kind),
            wants_subtype: false,
        }),
        _ => None,
    };
    let all = Vec::from_iter(BTreeSet::from_iter(lines.iter().filter_map(hint)));
    // Each position has its share, so that many for the first do not crowd out the second.
    let by_position = all.chunk_by(|a, b| a.position == b.position);
    by_position.flat_map(|own| own.iter().take(cap.div_ceil(2))).take(cap).cloned().collect()
}

/// Gives the strings that `comment`, `label` or `gloss` lines attach to the name.
pub(crate) fn texts(view: &View, scope: &Scope, name: &Name, functor: CoreFunctor) -> BTreeSet<String> {
    objects(view, scope, name, functor).iter().filter_map(Value::as_string).map(str::to_owned).collect()
}

/// Gives the second arguments of the declarations that have the name first.
fn objects(view: &View, scope: &Scope, name: &Name, functor: CoreFunctor) -> Vec<Value> {
    let lines = view.sharing_argument(scope, &Literal::new(functor, [Value::Symbol(name.clone())]), 0);
    lines.iter().filter_map(|line| line.declares(functor)?.get(1).cloned()).collect()
}

/// Gives the first arguments of the declarations that have the name at `index`: all of them, or more than `cap`.
fn subjects(
    view: &View,
    scope: &Scope,
    name: &Name,
    functor: CoreFunctor,
    index: usize,
    cap: usize,
) -> BTreeSet<Name> {
    // One subject may have several lines (a predicate that wants the type in two places), so widen as needed.
    let mut limit = cap + 1;
    loop {
        let lines = view.naming(scope, name, functor, index, limit);
        let subjects: BTreeSet<_> = lines.iter().filter_map(|line| view.named(line, 0)).collect();
        if subjects.len() > cap || lines.len() < limit {
            return subjects;
        }
        limit *= 4;
    }
}

fn rules(view: &View, scope: &Scope, names: &BTreeSet<Name>, cap: usize) -> Capped<Arc<Sentex>> {
    let mut lines: Vec<Arc<Sentex>> = Vec::new();
    let mut cut = false;
    for name in names {
        let keys = [false, true].map(|negated| [Key::concluding(name, negated), Key::reading(name, negated)]);
        for key in keys.as_flattened() {
            let found = view.first(key, cap + 1);
            cut |= found.len() > cap;
            lines.extend(found.into_iter().filter(|line| scope.sees(line)));
        }
    }
    // Telling twins apart is costly, so it waits for a run that may have an answer.
    for name in lines.iter().flat_map(|line| line.sentence.literals()).flat_map(Literal::symbols) {
        view.representative(name);
    }
    let capped = Capped::new(if view.is_complete() { view.without_twins(lines) } else { lines }, cap);
    Capped { cut: cut || capped.cut, ..capped }
}

fn is_mentioned(view: &View, scope: &Scope, name: &Name) -> bool {
    if !name::is_common(name) {
        return view.mentions(name);
    }
    let keys = |name: &Name| [Key::elsewhere(name), Key::functor(name, false), Key::functor(name, true)];
    view.group(name).names.iter().flat_map(keys).any(|key| !view.first_seen(&key, scope, 1).is_empty())
}

/// Gives the contexts that one sees, itself included, by descending number of contexts that each sees.
fn seen_contexts(view: &View, context: &Name) -> Vec<Name> {
    let seen = |context: &Name| view.scope(context).contexts().cloned().unwrap_or_default();
    let mut contexts = Vec::from_iter(seen(context));
    contexts.sort_by_cached_key(|context| Reverse(seen(context).len()));
    contexts
}
