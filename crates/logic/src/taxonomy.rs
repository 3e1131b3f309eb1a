//! What the declarations say about a name: its merges, contexts, ancestors, arity and types.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use crate::CoreFunctor::{self, Genl, GenlContext, Inverse, RewriteOf, VariableArity};
use crate::lookup::{Ancestry, Arity, Group, Key, Probe, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::syntax::{Literal, Value};

/// The number of steps up the hierarchy that are quicker to take again than to remember.
const SHORT_WALK: usize = 16;

impl View<'_> {
    /// Gives the names that are merged with this one, and the declarations about them.
    pub(crate) fn group(&self, name: &Name) -> Rc<Group> {
        let known = self.memo.borrow().groups.get(name).cloned();
        let group = known.unwrap_or_else(|| self.gather(name));
        self.consult(&group.names);
        group
    }

    fn gather(&self, name: &Name) -> Rc<Group> {
        let mut names = BTreeSet::from([name.clone()]);
        let mut retired: BTreeSet<Name> = BTreeSet::new();
        let mut merges = BTreeMap::new();
        let mut about = Vec::new();
        let mut pending: SmallVec<[Name; 2]> = smallvec![name.clone()];
        while let Some(next) = pending.pop() {
            for sentex in self.all(&Key::about(&Value::Symbol(next))) {
                if let Some(merge) = sentex.asserted().filter(|fact| name::is_merge(fact.head())) {
                    let merged = merge.args.iter().filter_map(Value::as_symbol);
                    pending.extend(merged.filter(|name| names.insert((*name).clone())).cloned());
                    if let Some([.., Value::Symbol(old)]) = sentex.declares(RewriteOf) {
                        retired.insert(old.clone());
                    }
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

    /// Gives the one name that stands for this name and all that are merged with it.
    pub fn representative(&self, name: &Name) -> Name {
        if name::is_variable(name) {
            return name.clone();
        }
        self.group(name).representative.clone()
    }

    /// Gives the term with a representative in place of each name.
    pub(crate) fn represented_term(&self, term: &Value) -> Value {
        term.map_symbols(&|name| Value::Symbol(self.representative(name)))
    }

    /// Gives the literal with a representative in place of each name. A merge is left as it is written.
    pub(crate) fn represented(&self, literal: &Literal) -> Literal {
        if name::is_merge(literal.head()) {
            return literal.clone();
        }
        literal.map_symbols(&|name| Value::Symbol(self.representative(name)))
    }

    /// Gives every way to write the term with merged names.
    pub(crate) fn spellings(&self, term: &Value) -> Vec<Value> {
        match term {
            Value::Symbol(name) => self.group(name).names.iter().cloned().map(Value::Symbol).collect(),
            Value::List(items) => self.spellings_of_all(items).into_iter().map(Value::List).collect(),
            other => vec![other.clone()],
        }
    }

    /// Gives every combination of the terms' spellings, or none if that would pass the limit of work.
    pub(crate) fn spellings_of_all(&self, terms: &[Value]) -> Vec<Vec<Value>> {
        let mut rows: Vec<Vec<Value>> = vec![Vec::new()];
        for term in terms {
            let spellings = self.spellings(term);
            if let [only] = spellings.as_slice() {
                for row in &mut rows {
                    row.push(only.clone());
                }
            } else if self.spend(rows.len().saturating_mul(spellings.len() * terms.len())) {
                let extend = |row: &Vec<Value>, last: &Value| row.iter().chain([last]).cloned().collect();
                rows =
                    rows.iter().flat_map(|row| spellings.iter().map(move |last| extend(row, last))).collect();
            } else {
                return Vec::new();
            }
        }
        rows
    }

    /// Gives the names that are merged with a symbol, itself included. Any other term has none.
    pub(crate) fn names_of(&self, term: &Value) -> Vec<Name> {
        term.as_symbol().map(|name| self.group(name).names.iter().cloned().collect()).unwrap_or_default()
    }

    /// Gives the scope of a context: itself, and every context that it sees through `genlContext`.
    pub fn scope(&self, context: &Name) -> Scope {
        let known = self.memo.borrow().seen.get(context).cloned();
        let seen = known.unwrap_or_else(|| {
            let mut seen = BTreeSet::from([context.clone()]);
            let mut pending = vec![context.clone()];
            while let Some(lower) = pending.pop() {
                for edge in self.all(&Key::about(&Value::Symbol(lower))) {
                    if let Some([_, Value::Symbol(upper)]) = edge.declares(GenlContext)
                        && seen.insert(upper.clone())
                    {
                        pending.push(upper.clone());
                    }
                }
            }
            self.memo.borrow_mut().seen.entry(context.clone()).or_insert(Arc::new(seen)).clone()
        });
        self.consult(&*seen);
        Scope(Some((context.clone(), seen)))
    }

    /// Gives those of the term's types and of the declarations about it, under any of its spellings, that are
    /// `wanted`.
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
            let line = &lines[index];
            if line.asserted().is_some_and(&wanted) && scope.sees(line) { Some(line.clone()) } else { None }
        })
    }

    /// Gives the lines in scope with this functor that have the name as their subject.
    pub(crate) fn declarations(&self, scope: &Scope, name: &Name, functor: CoreFunctor) -> Vec<Arc<Sentex>> {
        self.about_term(scope, &Value::Symbol(name.clone()), |fact| fact.head() == functor.as_ref()).collect()
    }

    /// Gives a line that gives the name a structural property, such as `functional`.
    pub(crate) fn property(&self, scope: &Scope, name: &Name, property: CoreFunctor) -> Option<Arc<Sentex>> {
        self.about_term(scope, &Value::Symbol(name.clone()), |fact| fact.head() == property.as_ref()).next()
    }

    /// Gives the representative of a declaration's argument.
    pub(crate) fn named(&self, declaration: &Sentex, index: usize) -> Option<Name> {
        Some(self.representative(declaration.asserted()?.args.get(index)?.as_symbol()?))
    }

    /// Gives what `argIsa` or `argGenl` lines ask of the predicate: each position, counted from 1, with its type
    /// and its line.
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

    /// Gives the predicates that are declared to be this one with its arguments swapped.
    pub(crate) fn inverses(&self, scope: &Scope, predicate: &Name) -> BTreeSet<Name> {
        let this = self.representative(predicate);
        let other = |line: &Arc<Sentex>| self.named(line, usize::from(self.named(line, 0)? == this));
        self.declarations(scope, predicate, Inverse).iter().filter_map(other).collect()
    }

    /// Gives the name and everything above it through `genl`.
    pub(crate) fn up(&self, scope: &Scope, name: &Name) -> Rc<Ancestry> {
        let start = self.representative(name);
        let known = self.memo.borrow().ancestries.get(&scope.memo_key(&start)).cloned();
        if let Some(ancestry) = known {
            if self.keeps_consulted() {
                // Asking for each group notes its names, as walking up again would.
                for name in ancestry.names() {
                    self.group(name);
                }
            }
            return ancestry;
        }
        let mut reached = BTreeMap::from([(start.clone(), None)]);
        let mut pending = VecDeque::from([start.clone()]);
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

    /// Gives the name and all that are under it through `link` in any context, or `None` if they are more than
    /// `most`.
    pub(crate) fn down(&self, name: &Name, link: CoreFunctor, most: usize) -> Option<Vec<Name>> {
        let start = self.representative(name);
        let mut reached = BTreeSet::from([start.clone()]);
        let mut pending = vec![start];
        while let Some(above) = pending.pop() {
            self.renew_allowance();
            let edges = self.naming(&Scope::GLOBAL, &above, link, 1, most.min(Probe::EVERYTHING));
            let below = edges.iter().filter_map(|edge| self.named(edge, 0));
            pending.extend(below.filter(|name| reached.insert(name.clone())));
            if reached.len() > most {
                return None;
            }
        }
        Some(reached.into_iter().collect())
    }

    /// Says whether `kind` is in the name's [`Ancestry`], which is not worth building if a short walk gives the
    /// answer.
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

    /// Gives the least arity that is declared for the name itself, with its line.
    pub(crate) fn own_arity(&self, scope: &Scope, name: &Name) -> Option<(usize, Arc<Sentex>)> {
        self.about_term(scope, &Value::Symbol(name.clone()), |fact| fact.declared_arity().is_some())
            .filter_map(|line| Some((line.asserted()?.declared_arity()?, line)))
            .min_by_key(|(count, _)| *count)
    }

    /// Gives the name's own arity, or else the least that it inherits.
    pub(crate) fn arity(&self, scope: &Scope, name: &Name) -> Option<Arity> {
        if self.property(scope, name, Genl).is_none() {
            let fixed = self.property(scope, name, VariableArity).is_none();
            let (count, declaration) = self.own_arity(scope, name)?;
            return Some(Arity { count, fixed, declaration });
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

    /// Gives the name's arity, unless `variableArity` lifts it.
    pub(crate) fn fixed_arity(&self, scope: &Scope, name: &Name) -> Option<Arity> {
        self.arity(scope, name).filter(|arity| arity.fixed)
    }

    /// Gives every `S` with a stored `(S term)`, and that line.
    pub(crate) fn types_of(&self, scope: &Scope, term: &Value) -> Vec<(Name, Arc<Sentex>)> {
        let membership =
            |line: Arc<Sentex>| Some((self.representative(line.asserted()?.functor.as_symbol()?), line));
        self.about_term(scope, term, |fact| fact.args.len() == 1).filter_map(membership).collect()
    }

    /// Gives a type of the term that is `kind` or lies under it, with the line that states it.
    pub(crate) fn membership(&self, scope: &Scope, term: &Value, kind: &str) -> Option<(Name, Arc<Sentex>)> {
        self.types_of(scope, term).into_iter().find(|(own, _)| self.is_under(scope, own, kind))
    }

    /// Gives the declarations with `functor` that have the name at a later `index`: at least the first `limit`, by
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
        let key = |term: &Value| Key::argument(term, index).under(functor.as_ref(), false);
        spellings.iter().flat_map(|term| self.first_seen(&key(term), scope, limit)).collect()
    }

    /// Says whether the name is a type in the hierarchy.
    pub(crate) fn is_node(&self, scope: &Scope, name: &Name) -> bool {
        &**name == name::THING
            || (name::is_common(name)
                && self.arity(scope, name).is_none_or(|arity| arity.count == 1)
                && (self.property(scope, name, Genl).is_some()
                    || !self.naming(scope, name, Genl, 1, 1).is_empty()))
    }
}

/// Sorts lines by content, so that which one a message names does not depend on the order of arrival.
fn in_order(mut lines: Vec<Arc<Sentex>>) -> Rc<[Arc<Sentex>]> {
    lines.sort_by(|a, b| (&a.written, &a.context).cmp(&(&b.written, &b.context)));
    lines.into()
}
