//! What a program means, written out step by step for clingo. It shares no code with the engine.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::Arc;

use crate::inference::Status;
use crate::lookup::Sentex;
use crate::name::Name;
use crate::syntax::{Conclusion, Demand, Literal, Rule, Sentence, Strength, Value};

/// `in(Set, Context, Sign, Functor, Arguments)` holds if something `gives` it and nothing has `barred` it.
const MEANING: &str = r#"
    set(certain; firm; holds; clear). plain(certain; firm). opposite(yes, no; no, yes).
    sees("UniverseContext", "UniverseContext"). sees(("YardContext"; ""), ("UniverseContext"; "YardContext")).
    context(C) :- sees(C, _).
    in(S, C, G, F, A) :- gives(S, C, G, F, A), not barred(S, C, G, F, A).
    barred(S, C, G, F, A) :- set(S), S != certain, opposite(G, H), in(certain, C, H, F, A), not in(certain, C, G, F, A).
    barred(clear, C, G, F, A) :- opposite(G, H), in(holds, C, H, F, A).
    gives(S, C, yes, U, A) :- in(S, C, yes, L, A), genl(D, L, U), sees(C, D).
    gives(S, C, no, L, A) :- in(S, C, no, U, A), genl(D, L, U), sees(C, D).
    inverse(D, Q, P) :- inverse(D, P, Q).
    gives(S, C, G, Q, of(Y, X)) :- in(S, C, G, P, of(X, Y)), inverse(D, P, Q), sees(C, D).
    gives(S, C, G, P, of(Y, X)) :- in(S, C, G, P, of(X, Y)), symmetric(_, P).
    chain(S, C, P, X, Y) :- in(S, C, yes, P, of(X, Y)), transitive(D, P), sees(C, D).
    chain(S, C, P, X, Z) :- chain(S, C, P, X, Y), in(S, C, yes, P, of(Y, Z)).
    gives(S, C, yes, P, of(X, Y)) :- chain(S, C, P, X, Y).
    #show in/5.
"#;

/// The one model of a program.
pub struct Model {
    representatives: BTreeMap<Name, Name>,
    /// Each set, context and literal.
    atoms: BTreeSet<(String, String, Literal)>,
}

impl Model {
    pub fn of(lines: &[Arc<Sentex>]) -> Self {
        let mut model = Self { representatives: representatives(lines), atoms: BTreeSet::new() };
        let clauses = lines.iter().enumerate().map(|(index, line)| model.translated(index, line));
        let program = MEANING.to_owned() + &String::from_iter(clauses);
        let mut clingo = Command::new("clingo");
        clingo.args(["0", "-V0", "--warn=none"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut clingo = clingo.spawn().expect("clingo is installed");
        clingo.stdin.take().unwrap().write_all(program.as_bytes()).unwrap();
        let output = String::from_utf8(clingo.wait_with_output().unwrap().stdout).unwrap();
        let [atoms, "SATISFIABLE"] = Vec::from_iter(output.lines())[..] else {
            panic!("an admissible program has exactly one model, but this gives:\n{output}\n{program}")
        };
        for atom in atoms.split_whitespace() {
            let words = Vec::from_iter(
                atom.split(['(', ')', ',']).filter(|own| !own.is_empty()).map(|own| own.trim_matches('"')),
            );
            let ["in", set, context, sign, functor, "of", ref args @ ..] = words[..] else {
                panic!("{atom}")
            };
            let literal =
                Literal { negated: sign == "no", ..Literal::new(functor, args.iter().map(Value::symbol)) };
            model.atoms.insert((set.into(), context.into(), literal));
        }
        model
    }

    pub fn has(&self, set: &str, context: &str, literal: &Literal) -> bool {
        self.atoms.contains(&(set.into(), context.into(), self.represented(literal)))
    }

    /// Every literal that holds in a context.
    pub fn statuses(&self, context: &str) -> BTreeMap<Literal, Status> {
        let status = |literal: &Literal| match ["clear", "certain", "firm"]
            .map(|set| self.has(set, context, literal))
        {
            [false, _, _] => Status::Disputed,
            [_, true, _] => Status::Certain,
            [_, _, true] => Status::Firm,
            _ => Status::Assumed,
        };
        let holding = self.atoms.iter().filter(|(set, own, _)| set == "holds" && own == context);
        holding.map(|(.., literal)| (literal.clone(), status(literal))).collect()
    }

    pub fn represented_value(&self, value: &Value) -> Value {
        value.map_symbols(&|name| Value::symbol(self.representatives.get(name).unwrap_or(name)))
    }

    pub fn represented(&self, literal: &Literal) -> Literal {
        Literal::parse(&self.represented_value(&literal.to_value())).unwrap()
    }

    fn term(&self, value: &Value) -> String {
        match self.represented_value(value) {
            Value::Symbol(name) if name.starts_with('?') => format!("V{}", &name[1..]),
            Value::Symbol(name) => format!("\"{name}\""),
            number => number.to_string(),
        }
    }

    fn terms(&self, literal: &Literal) -> Vec<String> {
        literal.args.iter().map(|term| self.term(term)).collect()
    }

    /// The sign, the functor and the arguments of an atom.
    fn atom(&self, literal: &Literal) -> String {
        let sign = if literal.negated { "no" } else { "yes" };
        format!("{sign}, {}, of({})", self.term(&literal.functor), self.terms(literal).join(", "))
    }

    fn translated(&self, index: usize, line: &Sentex) -> String {
        let context = format!("\"{}\"", line.context);
        match &line.sentence {
            Sentence::Rule(rule) if rule.wrappers.direction == Some("set/inertRule") => String::new(),
            Sentence::Rule(rule) => self.translated_rule(index, rule, &context),
            Sentence::Fact(fact) if fact.core().is_some() => {
                format!("{}({context}, {}).\n", fact.head(), self.terms(fact).join(", "))
            }
            Sentence::Fact(fact) => {
                let sets = if line.strength == Strength::Monotonic { "" } else { ", S != certain" };
                format!("gives(S, C, {}) :- set(S){sets}, sees(C, {context}).\n", self.atom(fact))
            }
        }
    }

    fn translated_rule(&self, index: usize, rule: &Rule, context: &str) -> String {
        let (head, target, solved_in) = match &rule.conclusions[..] {
            [Conclusion::Literal(head)] => (head, context.to_owned(), "C"),
            [Conclusion::Ist(target, _)] => {
                (rule.concludes().next().unwrap(), format!("\"{target}\""), context)
            }
            other => panic!("{other:?}"),
        };
        let mut body = vec![format!("set(S), sees(C, {target})")];
        for condition in &rule.conditions {
            let (atom, terms) = (self.atom(&condition.literal), self.terms(&condition.literal));
            body.push(match (&condition.demand, condition.literal.head()) {
                (Demand::Holds, "different") => terms.join(" != "),
                (Demand::Holds, "lessThan") => terms.join(" < "),
                (Demand::Holds, _) => format!("in(S, {solved_in}, {atom})"),
                (Demand::Unknown, _) => format!("not in(holds, {solved_in}, {atom})"),
                (Demand::Count(_), _) => {
                    format!("Vn = 0..4, Vn = #count {{ Vv : in(holds, {solved_in}, {atom}) }}")
                }
            });
        }
        let mut clauses = String::new();
        if !rule.guards.is_empty() {
            let variables = rule.guards.iter().flat_map(|guard| self.terms(guard));
            let excepted = format!("excepted({index}, C, {})", Vec::from_iter(variables).join(", "));
            let guards =
                rule.guards.iter().map(|guard| format!("in(holds, {solved_in}, {})", self.atom(guard)));
            clauses += &format!("{excepted} :- context(C), {}.\n", Vec::from_iter(guards).join(", "));
            body.push(format!("not {excepted}"));
        }
        if rule.wrappers.default {
            body.push(format!("not in(firm, C, {})", self.atom(&head.negation())));
        }
        if rule.wrappers.default || rule.reads().any(|(_, is_for_absence)| is_for_absence) {
            body.push("not plain(S)".into());
        }
        clauses + &format!("gives(S, C, {}) :- {}.\n", self.atom(head), body.join(", "))
    }
}

/// Of merged names, the first that no `rewriteOf` retires stands for all.
fn representatives(lines: &[Arc<Sentex>]) -> BTreeMap<Name, Name> {
    let mut groups: Vec<BTreeSet<Name>> = Vec::new();
    let mut retired = BTreeSet::new();
    for fact in lines
        .iter()
        .filter_map(|line| line.asserted())
        .filter(|fact| ["sameAs", "rewriteOf"].contains(&fact.head()))
    {
        let names = Vec::from_iter(fact.args.iter().filter_map(Value::as_symbol).cloned());
        if fact.head() == "rewriteOf" {
            retired.insert(names[1].clone());
        }
        let joined =
            Vec::from_iter(groups.extract_if(.., |group| names.iter().any(|name| group.contains(name))));
        groups.push(joined.into_iter().flatten().chain(names).collect());
    }
    let mut representatives = BTreeMap::new();
    for group in &groups {
        let first = group.iter().find(|name| !retired.contains(*name)).or(group.first()).unwrap();
        representatives.extend(group.iter().map(|name| (name.clone(), first.clone())));
    }
    representatives
}
