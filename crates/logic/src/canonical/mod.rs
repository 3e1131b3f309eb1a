//! Canonical form: two lines in one context are one sentex when their forms are equal.
//!
//! A fact's form has a representative in place of each merged name, and its arguments in one order wherever the
//! order means nothing. So `(greaterThan 3 2)` has the form of `(lessThan 2 3)`.
//!
//! A rule's form also forgets its variables' names and the order of its parts. These two have one form:
//!
//! ```text
//! (implies (and (ship ?x) (owns ?y ?x)) (shipowner ?y))
//! (implies (and (owns ?a ?b) (ship ?b)) (shipowner ?a))
//! ```

mod labelling;

use std::collections::{BTreeSet, HashMap};

use labelling::Node;

use crate::CoreFunctor::{GreaterThan, LessThan, Symmetric};
use crate::lookup::{Scope, View};
use crate::name::{self, Name};
use crate::syntax::{Conclusion, Demand, Literal, Rule, Sentence, Value};

/// A sentence with everything taken out that does not change what it says.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Canonical(Form);

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Fact(Literal),
    Rule(Node),
}

impl View<'_> {
    /// Gives the sentence's form, under the merges and `symmetric` declarations that this view holds.
    pub fn canonical(&self, sentence: &Sentence) -> Canonical {
        Canonical(match sentence {
            Sentence::Fact(fact) => Form::Fact(self.normal(fact)),
            Sentence::Rule(rule) => {
                let mut tree = TreeBuilder { view: self, variables: HashMap::new(), count: 0 };
                let parts = tree.rule(rule);
                Form::Rule(labelling::canonical(parts, tree.count, &|steps| self.spend(steps)))
            }
        })
    }

    /// Gives the literal with representatives in place and its arguments in their one order.
    pub(crate) fn normal(&self, literal: &Literal) -> Literal {
        let mut normal = self.represented(literal);
        if normal.core() == Some(GreaterThan) {
            normal = normal.recast(Value::symbol(LessThan), true);
        }
        if self.is_unordered(&normal) {
            normal.args.sort();
        }
        normal
    }

    /// Says whether the literal has two arguments, and means the same when they are swapped.
    pub(crate) fn is_unordered(&self, literal: &Literal) -> bool {
        let declared = |name: &Name| self.property(&Scope::GLOBAL, name, Symmetric).is_some();
        literal.args.len() == 2
            && (name::is_unordered(literal.head()) || literal.functor.as_symbol().is_some_and(declared))
    }
}

/// Turns a rule into a tree in which sets are marked as such and variables are numbered.
struct TreeBuilder<'a> {
    view: &'a View<'a>,
    variables: HashMap<Name, usize>,
    count: usize,
}

impl TreeBuilder<'_> {
    /// Gives the rule's distinct guards, conditions and conclusions, each marked as which it is.
    fn rule(&mut self, rule: &Rule) -> Vec<Node> {
        let guards = rule.guards.iter().map(|guard| self.literal(guard)).collect();
        let mut conditions = Vec::new();
        for condition in &rule.conditions {
            let literal = self.view.normal(&condition.literal);
            let is_chain = condition.demand == Demand::Holds
                && !literal.negated
                && literal.core() == Some(LessThan)
                && literal.args.len() > 2;
            let links = if is_chain {
                literal.args.windows(2).map(|pair| Literal::new(LessThan, pair.to_vec())).collect()
            } else {
                vec![literal]
            };
            for link in links {
                let demand = match &condition.demand {
                    Demand::Count(count) => Node::Sequence(
                        [&count.result, &count.counted]
                            .map(|variable| self.term(&Value::symbol(variable)))
                            .into(),
                    ),
                    other => Node::Atom(Value::Bool(*other == Demand::Unknown)),
                };
                conditions.push(Node::Sequence(vec![demand, self.literal(&link)]));
            }
        }
        let sections = [guards, conditions, self.conclusions(&rule.conclusions)].into_iter().zip(0..);
        let marked = sections.flat_map(|(parts, section)| {
            parts.into_iter().map(move |part| Node::Sequence(vec![Node::Atom(Value::Integer(section)), part]))
        });
        Vec::from_iter(marked.collect::<BTreeSet<_>>())
    }

    fn conclusions(&mut self, conclusions: &[Conclusion]) -> Vec<Node> {
        // Repeats go first: each `exists` gets variables of its own, after which they would differ.
        let distinct: BTreeSet<_> = conclusions.iter().collect();
        distinct.into_iter().map(|conclusion| self.conclusion(conclusion)).collect()
    }

    fn conclusion(&mut self, conclusion: &Conclusion) -> Node {
        let word = |word: &str| Node::Atom(Value::symbol(word));
        match conclusion {
            Conclusion::Literal(literal) => self.literal(literal),
            Conclusion::Ist(target, inner) => Node::Sequence(vec![
                word("ist"),
                self.term(&Value::Symbol(target.clone())),
                Node::set(self.conclusions(inner)),
            ]),
            Conclusion::Exists(introduced, inner) => {
                let names: BTreeSet<_> = introduced.iter().cloned().map(Name::from).collect();
                let shadowed: Vec<_> =
                    names.iter().filter_map(|name| self.variables.remove_entry(name)).collect();
                let own = names.iter().map(|name| self.term(&Value::Symbol(name.clone()))).collect();
                let node =
                    Node::Sequence(vec![word("exists"), Node::set(own), Node::set(self.conclusions(inner))]);
                self.variables.retain(|name, _| !names.contains(name));
                self.variables.extend(shadowed);
                node
            }
        }
    }

    fn literal(&mut self, literal: &Literal) -> Node {
        let literal = self.view.normal(literal);
        let args = literal.args.iter().map(|term| self.term(term)).collect();
        let args =
            if self.view.is_unordered(&literal) { Node::unordered(args) } else { Node::Sequence(args) };
        Node::Sequence(vec![Node::Atom(Value::Bool(literal.negated)), self.term(&literal.functor), args])
    }

    fn term(&mut self, term: &Value) -> Node {
        match term {
            Value::Symbol(symbol) if name::is_variable(symbol) => {
                let fresh = self.count;
                let number = if &**symbol == "_" {
                    fresh
                } else {
                    *self.variables.entry(symbol.clone()).or_insert(fresh)
                };
                self.count += usize::from(number == fresh);
                Node::Variable(number)
            }
            Value::List(items) => Node::Sequence(items.iter().map(|item| self.term(item)).collect()),
            atom => Node::Atom(atom.clone()),
        }
    }
}
