//! Finding stored lines by what they say, whichever way they are spelled.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::CoreFunctor::{GreaterThan, LessThan};
use crate::lookup::{Key, Layer, Scope, Sentex, View, constants};
use crate::syntax::{Literal, Rule, Sentence, Value};
use crate::{Period, name};

impl View<'_> {
    /// Gives the stored lines that are this sentex, lowest handle first. There are several when a later merge or
    /// `symmetric` has made them one.
    pub fn twins(&self, sentence: &Sentence, context: &str, period: Period) -> Vec<Arc<Sentex>> {
        self.next_item();
        self.twins_in(Layer::Present, sentence, context, period)
    }

    /// Gives the [twins](Self::twins) among the lines that are present, or among those that the batch has removed.
    pub(crate) fn twins_in(
        &self,
        layer: Layer,
        sentence: &Sentence,
        context: &str,
        period: Period,
    ) -> Vec<Arc<Sentex>> {
        if matches!(layer, Layer::Removed) && !self.has_removals() {
            return Vec::new();
        }
        let keys = match sentence {
            Sentence::Fact(fact) => self.fact_keys(fact),
            Sentence::Rule(rule) => self.rule_keys(rule, context),
        };
        self.saying(layer, sentence, &keys, |line| &*line.context == context && line.period == period)
    }

    /// Gives the sentexes in scope that state the fact: one for each context and period, in that order.
    pub(crate) fn stating(&self, scope: &Scope, fact: &Literal) -> Vec<Arc<Sentex>> {
        self.stating_if(fact, |line| scope.sees(line))
    }

    /// Does what [`Self::stating`] does for the lines that pass `counts`.
    pub(crate) fn stating_if(&self, fact: &Literal, counts: impl Fn(&Sentex) -> bool) -> Vec<Arc<Sentex>> {
        self.without_twins(self.saying(
            Layer::Present,
            &Sentence::Fact(fact.clone()),
            &self.fact_keys(fact),
            counts,
        ))
    }

    /// Keeps one line for each sentex, and orders them by content.
    pub(crate) fn without_twins(&self, lines: impl IntoIterator<Item = Arc<Sentex>>) -> Vec<Arc<Sentex>> {
        let lines: Vec<_> = lines.into_iter().collect();
        if lines.len() < 2 {
            return lines;
        }
        let mut families: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for line in lines {
            families
                .entry((line.context.clone(), self.canonical(&line.sentence), line.period))
                .or_default()
                .push(line);
        }
        families.values().filter_map(|twins| Sentex::shown_for(twins)).map(Arc::new).collect()
    }

    /// Gives the facts in scope with the literal's functor and sign, and with its term at `index`.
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

    /// Gives the literal in every order of arguments that means the same.
    fn orders(&self, literal: &Literal) -> Vec<Literal> {
        let mirrored = match literal.core() {
            Some(LessThan) => literal.recast(Value::symbol(GreaterThan), true),
            Some(GreaterThan) => literal.recast(Value::symbol(LessThan), true),
            _ if self.is_unordered(literal) => literal.reversed(),
            _ => return vec![literal.clone()],
        };
        vec![literal.clone(), mirrored]
    }

    /// Gives the keys under which any spelling of the fact would be filed.
    fn fact_keys(&self, fact: &Literal) -> Vec<Key> {
        if name::is_merge(fact.head()) {
            return self.orders(fact).iter().map(Key::exact).collect();
        }
        let mut keys = Vec::new();
        for order in self.orders(fact) {
            let rows = self.spellings_of_all(&order.args);
            for functor in self.spellings(&order.functor) {
                for args in &rows {
                    let spelled =
                        Literal { negated: fact.negated, functor: functor.clone(), args: args.clone() };
                    keys.push(Key::exact(&spelled));
                }
            }
        }
        keys
    }

    /// Gives the keys under which the rule may be filed. A stored rule may use any one or more of each merged
    /// group's names.
    fn rule_keys(&self, rule: &Rule, context: &str) -> Vec<Key> {
        const MOST_SETS: usize = 256;
        let groups: BTreeSet<_> = constants(rule).iter().map(|constant| self.spellings(constant)).collect();
        let mut sets: Vec<BTreeSet<Value>> = vec![BTreeSet::new()];
        for group in groups {
            // Each bit of a choice says whether one name of the group is used.
            let choices = 1..(1usize << group.len().min(16));
            if sets.len() * choices.len() > MOST_SETS {
                // That is too many to try, so look among all the rules with the same first conclusion.
                let Some(conclusion) = rule.concludes().next() else { return Vec::new() };
                let mut keys = Vec::new();
                for order in self.orders(conclusion) {
                    for functor in self.names_of(&order.functor) {
                        keys.push(Key::concluding(&functor, order.negated));
                    }
                }
                return keys;
            }
            let smaller = std::mem::take(&mut sets);
            for choice in choices {
                let chosen = (0..group.len()).filter(|bit| choice >> bit & 1 == 1).map(|bit| &group[bit]);
                for set in &smaller {
                    sets.push(set.iter().chain(chosen.clone()).cloned().collect());
                }
            }
        }
        sets.iter().map(|set| Key::rule(set, context)).collect()
    }

    /// Gives the lines under the keys that pass `counts` and say the same as the sentence, lowest handle first.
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
}
