//! What the declarations say about a name: its merges, contexts, ancestors, arity and types.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use crate::CoreFunctor::{
    self, BinaryPredicate, Genl, GenlContext, Inverse, RewriteOf, TernaryPredicate, UnaryPredicate,
    VariableArity,
};
use crate::lookup::{Key, Probe, Sentex, View, subjects};
use crate::name::{self, Name};
use crate::syntax::{Literal, Value};

/// Steps up the hierarchy that are quicker to take again than to remember.
const SHORT_WALK: usize = 16;

/// The contexts whose lines count.
#[derive(Debug, Clone)]
pub struct Scope(Option<(Name, Rc<BTreeSet<Name>>)>);

impl Scope {
    pub const GLOBAL: Self = Self(None);

    /// The contexts that are seen, or `None` for all of them.
    pub fn contexts(&self) -> Option<&BTreeSet<Name>> {
        self.0.as_ref().map(|(_, seen)| &**seen)
    }

    pub fn sees(&self, sentex: &Sentex) -> bool {
        self.contexts().is_none_or(|seen| seen.contains(&sentex.context))
    }

    pub fn is_known(&self) -> bool {
        self.contexts().is_none_or(|seen| seen.contains(name::CORE_CONTEXT))
    }

    fn memo_key(&self, name: &Name) -> (Option<Name>, Name) {
        (self.0.as_ref().map(|(context, _)| context.clone()), name.clone())
    }
}

/// Names merged into one.
pub(crate) struct Group {
    pub representative: Name,
    pub names: BTreeSet<Name>,
    pub merges: Vec<Arc<Sentex>>,
    /// Their types and the declarations about them, in every context.
    about: Rc<[Arc<Sentex>]>,
}

/// By content, so that which line a message names does not depend on the order of arrival.
fn in_order(mut lines: Vec<Arc<Sentex>>) -> Rc<[Arc<Sentex>]> {
    lines.sort_by(|a, b| (&a.written, &a.context).cmp(&(&b.written, &b.context)));
    lines.into()
}

/// A name and its ancestors, each with the edge that first reached it and the name below that edge.
pub(crate) struct Ancestry(BTreeMap<Name, Option<(Arc<Sentex>, Name)>>);

impl Ancestry {
    pub fn holds(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.0.keys()
    }

    /// The `genl` lines that lead up to an ancestor.
    pub fn path_to(&self, ancestor: &str) -> Vec<Arc<Sentex>> {
        let step = |name: &str| self.0.get(name).and_then(Option::as_ref);
        let steps = std::iter::successors(step(ancestor), |(_, below)| step(below));
        let mut path: Vec<_> = steps.map(|(edge, _)| edge.clone()).collect();
        path.reverse();
        path
    }
}

#[derive(Clone)]
pub(crate) struct Arity {
    pub count: usize,
    pub fixed: bool,
    pub declaration: Arc<Sentex>,
}

#[derive(Default)]
pub(crate) struct Memo {
    groups: HashMap<Name, Rc<Group>>,
    seen: HashMap<Name, Rc<BTreeSet<Name>>>,
    ancestries: HashMap<(Option<Name>, Name), Rc<Ancestry>>,
    arities: HashMap<(Option<Name>, Name), Option<Arity>>,
    /// For a functor, the keys that a denial of it or of a relative would have, and whether there is one.
    pub denials: HashMap<Name, (Rc<[Key]>, bool)>,
}

impl Memo {
    /// Drops what this line's coming or going may have made wrong.
    pub fn forget_after(&mut self, changed: &Sentex) {
        let Some(fact) = changed.asserted() else { return self.denials.clear() };
        for subject in subjects(fact).into_iter().filter_map(|(subject, _)| subject.as_symbol()) {
            for name in self.groups.remove(subject).iter().flat_map(|group| &group.names) {
                self.groups.remove(name);
            }
        }
        // `sameAs` and `equals` join only individuals, which have no ancestors and no arity.
        match fact.core() {
            Some(RewriteOf | GenlContext) => *self = Self::default(),
            Some(Genl) => (self.ancestries, self.arities, self.denials) = Default::default(),
            Some(Inverse) => self.denials.clear(),
            Some(
                CoreFunctor::Arity | VariableArity | UnaryPredicate | BinaryPredicate | TernaryPredicate,
            ) => self.arities.clear(),
            _ => {}
        }
    }
}

/// The arity that a fact declares for its first argument.
pub(crate) fn declared_arity(fact: &Literal) -> Option<usize> {
    match (fact.core()?, fact.args.as_slice()) {
        (CoreFunctor::Arity, [_, count]) => count.as_count(),
        (functor, [_]) => functor.declared_arity(),
        _ => None,
    }
}

impl View<'_> {
    pub(crate) fn group(&self, name: &Name) -> Rc<Group> {
        let known = self.memo.borrow().groups.get(name).cloned();
        let group = known.unwrap_or_else(|| self.gather(name));
        self.consult(&group.names);
        group
    }

    fn gather(&self, name: &Name) -> Rc<Group> {
        let (mut names, mut retired) = (BTreeSet::from([name.clone()]), BTreeSet::new());
        let (mut pending, mut merges, mut about): (SmallVec<[_; 2]>, _, _) =
            (smallvec![name.clone()], BTreeMap::new(), Vec::new());
        while let Some(next) = pending.pop() {
            for sentex in self.all(&Key::about(&Value::Symbol(next))) {
                if let Some(merge) = sentex.asserted().filter(|fact| name::is_merge(fact.head())) {
                    let merged = merge.args.iter().filter_map(Value::as_symbol);
                    pending.extend(merged.filter(|name| names.insert((*name).clone())).cloned());
                    retired.extend(
                        sentex.declares(RewriteOf).and_then(|args| args.last()?.as_symbol().cloned()),
                    );
                    merges.insert(sentex.handle, sentex.clone());
                }
                about.push(sentex);
            }
        }
        let representative =
            names.iter().find(|name| !retired.contains(*name)).or(names.first()).unwrap_or(name).clone();
        let merges = merges.into_values().collect();
        let group = Rc::new(Group { representative, names, merges, about: in_order(about) });
        self.memo.borrow_mut().groups.extend(group.names.iter().map(|name| (name.clone(), group.clone())));
        group
    }

    pub fn representative(&self, name: &Name) -> Name {
        if name::is_variable(name) {
            return name.clone();
        }
        self.group(name).representative.clone()
    }

    pub(crate) fn represented_term(&self, term: &Value) -> Value {
        term.map_symbols(&|name| Value::Symbol(self.representative(name)))
    }

    /// The literal with representatives in place.
    pub(crate) fn represented(&self, literal: &Literal) -> Literal {
        if name::is_merge(literal.head()) {
            return literal.clone();
        }
        let args = literal.args.iter().map(|term| self.represented_term(term)).collect();
        Literal { negated: literal.negated, functor: self.represented_term(&literal.functor), args }
    }

    pub fn scope(&self, context: &Name) -> Scope {
        let known = self.memo.borrow().seen.get(context).cloned();
        let seen = known.unwrap_or_else(|| {
            let (mut seen, mut pending) = (BTreeSet::from([context.clone()]), vec![context.clone()]);
            while let Some(lower) = pending.pop() {
                for edge in self.all(&Key::about(&Value::Symbol(lower))) {
                    if let Some([_, Value::Symbol(upper)]) = edge.declares(GenlContext)
                        && seen.insert(upper.clone())
                    {
                        pending.push(upper.clone());
                    }
                }
            }
            self.memo.borrow_mut().seen.entry(context.clone()).or_insert(Rc::new(seen)).clone()
        });
        self.consult(&*seen);
        Scope(Some((context.clone(), seen)))
    }

    /// Of the term's types and the declarations about it, under any of its spellings, those that are `wanted`.
    fn about_term(
        &self,
        scope: &Scope,
        term: &Value,
        wanted: impl Fn(&Literal) -> bool,
    ) -> impl Iterator<Item = Arc<Sentex>> {
        let lines = match term {
            Value::Symbol(name) => self.group(name).about.clone(),
            _ => in_order(self.spellings(term).iter().flat_map(|term| self.all(&Key::about(term))).collect()),
        };
        let count = if self.spend(lines.len() + 1) { lines.len() } else { 0 };
        (0..count).filter_map(move |index| {
            Some(&lines[index])
                .filter(|line| line.asserted().is_some_and(&wanted) && scope.sees(line))
                .cloned()
        })
    }

    pub(crate) fn declarations(&self, scope: &Scope, name: &Name, functor: CoreFunctor) -> Vec<Arc<Sentex>> {
        self.about_term(scope, &Value::Symbol(name.clone()), |fact| fact.head() == functor.as_ref()).collect()
    }

    /// A line that gives the name a structural property, such as `functional`.
    pub(crate) fn property(&self, scope: &Scope, name: &Name, property: CoreFunctor) -> Option<Arc<Sentex>> {
        self.about_term(scope, &Value::Symbol(name.clone()), |fact| fact.head() == property.as_ref()).next()
    }

    /// The representative of a declaration's argument.
    pub(crate) fn named(&self, declaration: &Sentex, index: usize) -> Option<Name> {
        Some(self.representative(declaration.asserted()?.args.get(index)?.as_symbol()?))
    }

    /// The types that `argIsa` or `argGenl` lines ask of each position, counted from 1.
    pub(crate) fn constraints(
        &self,
        scope: &Scope,
        predicate: &Name,
        functor: CoreFunctor,
    ) -> Vec<(usize, Name, Arc<Sentex>)> {
        let constraint = |line: Arc<Sentex>| {
            Some((line.declares(functor)?.get(1)?.as_count()?, self.named(&line, 2)?, line))
        };
        self.declarations(scope, predicate, functor).into_iter().filter_map(constraint).collect()
    }

    pub(crate) fn inverses(&self, scope: &Scope, predicate: &Name) -> BTreeSet<Name> {
        let this = self.representative(predicate);
        let other = |line: &Arc<Sentex>| self.named(line, usize::from(self.named(line, 0)? == this));
        self.declarations(scope, predicate, Inverse).iter().filter_map(other).collect()
    }

    pub(crate) fn up(&self, scope: &Scope, name: &Name) -> Rc<Ancestry> {
        let start = self.representative(name);
        let known = self.memo.borrow().ancestries.get(&scope.memo_key(&start)).cloned();
        if let Some(ancestry) = known {
            ancestry.names().take_while(|_| self.keeps_consulted()).for_each(|name| drop(self.group(name)));
            return ancestry;
        }
        let mut reached = BTreeMap::from([(start.clone(), None)]);
        let mut pending = std::collections::VecDeque::from([start.clone()]);
        while let Some(below) = pending.pop_front() {
            for edge in self.declarations(scope, &below, Genl) {
                if let Some(above) = self.named(&edge, 1).filter(|above| !reached.contains_key(above)) {
                    reached.insert(above.clone(), Some((edge, below.clone())));
                    pending.push_back(above);
                }
            }
        }
        let ancestry = Rc::new(Ancestry(reached));
        self.memo.borrow_mut().ancestries.insert(scope.memo_key(&start), ancestry.clone());
        ancestry
    }

    /// A type or relation and all that are under it. `None` if they are more than `most`.
    pub(crate) fn down(&self, scope: &Scope, name: &Name, most: usize) -> Option<Vec<Name>> {
        self.descend(scope, name, Genl, most)
    }

    pub(crate) fn descend(
        &self,
        scope: &Scope,
        name: &Name,
        link: CoreFunctor,
        most: usize,
    ) -> Option<Vec<Name>> {
        let start = self.representative(name);
        let (mut reached, mut pending) = (BTreeSet::from([start.clone()]), vec![start]);
        while let Some(above) = pending.pop() {
            self.renew_allowance();
            let edges = self.naming(scope, &above, link, 1, most.min(Probe::EVERYTHING));
            let below = edges.iter().filter_map(|edge| self.named(edge, 0));
            pending.extend(below.filter(|name| reached.insert(name.clone())));
            if reached.len() > most {
                return None;
            }
        }
        Some(reached.into_iter().collect())
    }

    /// As [`Ancestry::holds`] of [`View::up`], which is not worth building if a short walk gives the answer.
    fn is_under(&self, scope: &Scope, name: &Name, kind: &str) -> bool {
        let mut pending: SmallVec<[_; 4]> = smallvec![name.clone()];
        for _ in 0..SHORT_WALK {
            let Some(below) = pending.pop().map(|name| self.representative(&name)) else { return false };
            if &*below == kind {
                return true;
            }
            let below = Value::Symbol(below);
            let edges = self.about_term(scope, &below, |fact| fact.core() == Some(Genl));
            pending.extend(edges.filter_map(|edge| edge.asserted()?.args.get(1)?.as_symbol().cloned()));
        }
        self.up(scope, name).holds(kind)
    }

    /// Proper ancestors, the most specific first.
    pub(crate) fn nearest(&self, scope: &Scope, name: &Name) -> Vec<Name> {
        let this = self.representative(name);
        let mut ancestors: Vec<_> =
            self.up(scope, name).names().filter(|name| **name != this).cloned().collect();
        ancestors.sort_by_cached_key(|ancestor| Reverse(self.up(scope, ancestor).0.len()));
        ancestors
    }

    pub(crate) fn own_arity(&self, scope: &Scope, name: &Name) -> Option<(usize, Arc<Sentex>)> {
        self.about_term(scope, &Value::Symbol(name.clone()), |fact| declared_arity(fact).is_some())
            .filter_map(|line| Some((declared_arity(line.asserted()?)?, line)))
            .min_by_key(|(count, _)| *count)
    }

    pub(crate) fn arity(&self, scope: &Scope, name: &Name) -> Option<Arity> {
        if self.property(scope, name, Genl).is_none() {
            let fixed = self.property(scope, name, VariableArity).is_none();
            return self.own_arity(scope, name).map(|(count, declaration)| Arity {
                count,
                fixed,
                declaration,
            });
        }
        let up = self.up(scope, name);
        if let Some(arity) = self.memo.borrow().arities.get(&scope.memo_key(name)) {
            return arity.clone();
        }
        let inherited =
            || up.names().filter_map(|name| self.own_arity(scope, name)).min_by_key(|(count, _)| *count);
        let arity = self.own_arity(scope, name).or_else(inherited).map(|(count, declaration)| {
            let fixed = up.names().all(|name| self.property(scope, name, VariableArity).is_none());
            Arity { count, fixed, declaration }
        });
        self.memo.borrow_mut().arities.insert(scope.memo_key(name), arity.clone());
        arity
    }

    pub(crate) fn fixed_arity(&self, scope: &Scope, name: &Name) -> Option<Arity> {
        self.arity(scope, name).filter(|arity| arity.fixed)
    }

    /// Every `S` with a stored `(S term)`, and that line.
    pub(crate) fn types_of(&self, scope: &Scope, term: &Value) -> Vec<(Name, Arc<Sentex>)> {
        let membership =
            |line: Arc<Sentex>| Some((self.representative(line.asserted()?.functor.as_symbol()?), line));
        self.about_term(scope, term, |fact| fact.args.len() == 1).filter_map(membership).collect()
    }

    /// The line that makes the term a `kind`.
    pub(crate) fn membership(&self, scope: &Scope, term: &Value, kind: &str) -> Option<(Name, Arc<Sentex>)> {
        self.types_of(scope, term).into_iter().find(|(own, _)| self.is_under(scope, own, kind))
    }

    /// Declarations with `functor` that have the name at a later `index`: at least the first `limit`, by
    /// their first argument.
    pub(crate) fn naming(
        &self,
        scope: &Scope,
        name: &Name,
        functor: CoreFunctor,
        index: usize,
        limit: usize,
    ) -> Vec<Arc<Sentex>> {
        let spellings = self.spellings(&Value::Symbol(name.clone()));
        spellings
            .iter()
            .flat_map(|term| {
                self.first_seen(&Key::argument(term, index).under(functor.as_ref(), false), scope, limit)
            })
            .collect()
    }

    /// Whether the name is a type in the hierarchy.
    pub(crate) fn is_node(&self, scope: &Scope, name: &Name) -> bool {
        &**name == name::THING
            || (name::is_common(name)
                && self.arity(scope, name).is_none_or(|arity| arity.count == 1)
                && (self.property(scope, name, Genl).is_some()
                    || !self.naming(scope, name, Genl, 1, 1).is_empty()))
    }
}
