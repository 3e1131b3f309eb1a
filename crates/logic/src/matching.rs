//! Finding stored lines by what they say, whichever way they are spelled.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::CoreFunctor::{GreaterThan, LessThan, Symmetric};
use crate::lookup::{Key, Layer, Sentex, View, constants};
use crate::name::{self, Name};
use crate::syntax::{Literal, Rule, Sentence, Value};
use crate::taxonomy::Scope;

impl View<'_> {
    /// Every way to write the term with merged names.
    pub(crate) fn spellings(&self, term: &Value) -> Vec<Value> {
        match term {
            Value::Symbol(name) => self.group(name).names.iter().cloned().map(Value::Symbol).collect(),
            Value::List(items) => self.spellings_of_all(items).into_iter().map(Value::List).collect(),
            other => vec![other.clone()],
        }
    }

    fn spellings_of_all(&self, terms: &[Value]) -> Vec<Vec<Value>> {
        let mut rows = vec![Vec::new()];
        for term in terms {
            match self.spellings(term).as_slice() {
                [only] => rows.iter_mut().for_each(|row: &mut Vec<Value>| row.push(only.clone())),
                several if self.spend(rows.len().saturating_mul(several.len() * terms.len())) => {
                    let extend = |row: &Vec<Value>, last: &Value| row.iter().chain([last]).cloned().collect();
                    rows = rows
                        .iter()
                        .flat_map(|row| several.iter().map(move |last| extend(row, last)))
                        .collect();
                }
                _ => return Vec::new(),
            }
        }
        rows
    }

    pub(crate) fn names_of(&self, term: &Value) -> Vec<Name> {
        term.as_symbol().map(|name| self.group(name).names.iter().cloned().collect()).unwrap_or_default()
    }

    pub(crate) fn is_unordered(&self, literal: &Literal) -> bool {
        let declared = |name: &Name| self.property(&Scope::GLOBAL, name, Symmetric).is_some();
        literal.args.len() == 2
            && (name::is_unordered(literal.head()) || literal.functor.as_symbol().is_some_and(declared))
    }

    /// The literal in every order of arguments that means the same.
    fn orders(&self, literal: &Literal) -> Vec<Literal> {
        let mirrored = |functor| Literal { functor: Value::symbol(functor), ..literal.reversed() };
        let other = match literal.core() {
            Some(LessThan) => Some(mirrored(GreaterThan)),
            Some(GreaterThan) => Some(mirrored(LessThan)),
            _ => self.is_unordered(literal).then(|| literal.reversed()),
        };
        std::iter::once(literal.clone()).chain(other).collect()
    }

    fn fact_keys(&self, fact: &Literal) -> Vec<Key> {
        if name::is_merge(fact.head()) {
            return self.orders(fact).iter().map(Key::exact).collect();
        }
        let mut keys = Vec::new();
        for order in self.orders(fact) {
            let rows = self.spellings_of_all(&order.args);
            for functor in self.spellings(&order.functor) {
                let spelled = |args: &Vec<Value>| Literal {
                    negated: fact.negated,
                    functor: functor.clone(),
                    args: args.clone(),
                };
                keys.extend(rows.iter().map(|args| Key::exact(&spelled(args))));
            }
        }
        keys
    }

    /// A stored rule may use any one or more of each merged group's names.
    fn rule_keys(&self, rule: &Rule, context: &str) -> Vec<Key> {
        const MOST_SETS: usize = 256;
        let groups: BTreeSet<_> = constants(rule).iter().map(|constant| self.spellings(constant)).collect();
        let mut sets = vec![BTreeSet::new()];
        for group in groups {
            let choices = 1..(1usize << group.len().min(16));
            if sets.len() * choices.len() > MOST_SETS {
                let orders = rule.concludes().take(1).flat_map(|conclusion| self.orders(conclusion));
                let keys = |order: Literal| {
                    self.names_of(&order.functor)
                        .into_iter()
                        .map(move |functor| Key::concluding(&functor, order.negated))
                };
                return orders.flat_map(keys).collect();
            }
            let chosen = |choice: usize| {
                group
                    .iter()
                    .enumerate()
                    .filter(move |(bit, _)| choice >> bit & 1 == 1)
                    .map(|(_, name)| name.clone())
            };
            sets = choices
                .flat_map(|choice| {
                    sets.iter().map(move |set| set.iter().cloned().chain(chosen(choice)).collect())
                })
                .collect();
        }
        sets.iter().map(|set| Key::rule(set, context)).collect()
    }

    /// The lines under the keys that count and that say the same as the sentence, lowest handle first.
    fn saying(
        &self,
        layer: Layer,
        sentence: &Sentence,
        keys: &[Key],
        counts: impl Fn(&Sentex) -> bool,
    ) -> Vec<Arc<Sentex>> {
        let found = keys.iter().flat_map(|key| self.all_in(layer, key)).filter(|line| counts(line));
        let found: BTreeMap<_, _> = found.map(|line| (line.handle, line)).collect();
        if found.is_empty() {
            return Vec::new();
        }
        let wanted = self.canonical(sentence);
        found.into_values().filter(|line| self.canonical(&line.sentence) == wanted).collect()
    }

    pub(crate) fn twins_in(&self, layer: Layer, sentence: &Sentence, context: &str) -> Vec<Arc<Sentex>> {
        let keys = match sentence {
            _ if matches!(layer, Layer::Removed) && !self.has_removals() => Vec::new(),
            Sentence::Fact(fact) => self.fact_keys(fact),
            Sentence::Rule(rule) => self.rule_keys(rule, context),
        };
        self.saying(layer, sentence, &keys, |line| &*line.context == context)
    }

    /// The stored lines that are this sentex, lowest handle first. There are several when a later merge
    /// or `symmetric` has made them one.
    pub fn twins(&self, sentence: &Sentence, context: &str) -> Vec<Arc<Sentex>> {
        self.next_item();
        self.twins_in(Layer::Present, sentence, context)
    }

    /// The sentexes in scope that state the fact: one for each context, in order of context.
    pub(crate) fn stating(&self, scope: &Scope, fact: &Literal) -> Vec<Arc<Sentex>> {
        self.without_twins(self.saying(
            Layer::Present,
            &Sentence::Fact(fact.clone()),
            &self.fact_keys(fact),
            |line| scope.sees(line),
        ))
    }

    /// One line for each sentex, ordered by content.
    pub(crate) fn without_twins(&self, lines: impl IntoIterator<Item = Arc<Sentex>>) -> Vec<Arc<Sentex>> {
        let lines: Vec<_> = lines.into_iter().collect();
        if lines.len() < 2 {
            return lines;
        }
        let mut families: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for line in lines {
            families.entry((line.context.clone(), self.canonical(&line.sentence))).or_default().push(line);
        }
        families.values().filter_map(|twins| Sentex::shown_for(twins)).map(Arc::new).collect()
    }

    /// The facts in scope with the literal's functor and sign, and with its term at `index`.
    pub(crate) fn sharing_argument(
        &self,
        scope: &Scope,
        literal: &Literal,
        index: usize,
    ) -> Vec<Arc<Sentex>> {
        let mut lines = Vec::new();
        for term in self.spellings(&literal.args[index]) {
            for functor in self.names_of(&literal.functor) {
                lines.extend(self.all(&Key::argument(&term, index).under(&functor, literal.negated)));
            }
        }
        lines.retain(|line| scope.sees(line));
        lines
    }
}
