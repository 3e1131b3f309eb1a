//! Counting which expected sentences were read, and saying how each of the others was missed.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;

use lectern_logic::canonical::Canonical;
use lectern_logic::lookup::MemoryStore;
use lectern_logic::{Literal, Name, Sentence, Value, name};

use crate::triples::letters;

/// The counts from which precision and recall are worked out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub correct: usize,
    pub predicted: usize,
    pub expected: usize,
}

impl Tally {
    /// Gives the share of what was read that was expected.
    pub fn precision(self) -> f64 {
        share(self.correct, self.predicted)
    }

    /// Gives the share of what was expected that was read.
    pub fn recall(self) -> f64 {
        share(self.correct, self.expected)
    }

    /// Gives the harmonic mean of precision and recall.
    pub fn f1(self) -> f64 {
        share(2 * self.correct, self.predicted + self.expected)
    }
}

fn share(part: usize, whole: usize) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.correct += more.correct;
        self.predicted += more.predicted;
        self.expected += more.expected;
    }
}

/// How a reading differs from what was expected. The nearest miss comes first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MissKind {
    Punctuation,
    Negation,
    Reversed,
    Relation,
    Argument,
    RuleNotRead,
    NotRead,
    NotExpected,
}

impl MissKind {
    /// Gives its name in JSON. Programs read that, so it never changes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Punctuation => "punctuation",
            Self::Negation => "negation",
            Self::Reversed => "reversed",
            Self::Relation => "relation",
            Self::Argument => "argument",
            Self::RuleNotRead => "ruleNotRead",
            Self::NotRead => "notRead",
            Self::NotExpected => "notExpected",
        }
    }

    /// Describes it for a person.
    pub fn words(self) -> &'static str {
        match self {
            Self::Punctuation => "only punctuation differs",
            Self::Negation => "wrongly denied or affirmed",
            Self::Reversed => "arguments reversed",
            Self::Relation => "another relation or type",
            Self::Argument => "one argument differs",
            Self::RuleNotRead => "rule not read",
            Self::NotRead => "not read",
            Self::NotExpected => "not expected",
        }
    }

    fn between(expected: &Value, read: &Value) -> Option<Self> {
        let (expected, read) = (Literal::parse(expected).ok()?, Literal::parse(read).ok()?);
        let [wanted, got] = [&expected, &read]
            .map(|literal| Vec::from_iter(literal.args.iter().map(|term| letters(&term.to_string()))));
        let differing = wanted.iter().zip(&got).filter(|(a, b)| a != b).count();
        match (expected.functor == read.functor, differing) {
            _ if wanted.len() != got.len() => None,
            (true, 0) if expected.negated != read.negated => Some(Self::Negation),
            (true, 0) => Some(Self::Punctuation),
            (false, 0) => Some(Self::Relation),
            (true, _) if wanted.iter().eq(got.iter().rev()) => Some(Self::Reversed),
            (true, 1) if wanted.len() > 1 => Some(Self::Argument),
            _ => None,
        }
    }
}

/// A sentence that was expected and not read, one that was read and not expected, or a near pair of those.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Miss {
    pub kind: MissKind,
    /// This and `read` are places in the two lists that were compared.
    pub expected: Option<usize>,
    pub read: Option<usize>,
}

/// How well one text's sentences were read.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Comparison {
    pub strict: Tally,
    /// The counts once unnamed individuals are paired one to one.
    pub aligned: Tally,
    /// The differences that are left after that pairing.
    pub misses: Vec<Miss>,
}

/// Compares lists of sentences. Two sentences are the same if the knowledge base would store them as one.
pub struct Scorer(MemoryStore);

/// For each unnamed individual that was read, the expected one that it stands for.
type Pairing = BTreeMap<Name, Name>;

/// Each distinct sentence, with its first place. One that does not parse is the same only as itself.
type Forms = BTreeMap<Result<Canonical, Value>, usize>;

impl Scorer {
    /// Makes a scorer that takes these relations in either order. Gives `None` if one cannot be declared
    /// symmetric.
    pub fn with_symmetric(relations: &[Name]) -> Option<Self> {
        let mut store = MemoryStore::default();
        let line = |relation: &Name| format!("[(symmetric {relation}) {}]", name::UNIVERSE_CONTEXT);
        store.load(lectern_logic::CORE_VOCABULARY).ok()?;
        store.load(&String::from_iter(relations.iter().map(line))).ok()?;
        Some(Self(store))
    }

    fn forms(&self, sentences: &[Value]) -> Forms {
        let canonical = |value: &Value| {
            let sentence = Sentence::parse(value).ok()?;
            self.0.solve(|view| view.canonical(&sentence)).ok()
        };
        let form = |value: &Value| canonical(value).ok_or_else(|| value.clone());
        sentences.iter().enumerate().rev().map(|(place, value)| (form(value), place)).collect()
    }

    /// Counts the sentences that agree. `unnamed` has the individuals on each side that the text does not
    /// name.
    pub fn compare(&self, expected: &[Value], read: &[Value], unnamed: [&BTreeSet<Name>; 2]) -> Comparison {
        let wanted = self.forms(expected);
        let tally = |got: &Forms| Tally {
            correct: got.keys().filter(|form| wanted.contains_key(form)).count(),
            predicted: got.len(),
            expected: wanted.len(),
        };
        let renamed = |pairing: &Pairing| {
            let unpaired = |symbol: &Name| {
                if unnamed[1].contains(symbol) { format!("{symbol}Unpaired").into() } else { symbol.clone() }
            };
            let paired = |symbol: &Name| pairing.get(symbol).cloned().unwrap_or_else(|| unpaired(symbol));
            Vec::from_iter(read.iter().map(|value| value.map_symbols(&|name| Value::Symbol(paired(name)))))
        };
        let correct = |pairing: &Pairing| tally(&self.forms(&renamed(pairing))).correct;
        // From the names that agree already, take the step that gains most, until none gains.
        let spelled = |symbol: &Name| {
            unnamed[0].contains(symbol)
                || expected.iter().flat_map(Value::symbols).any(|wanted| wanted == symbol)
        };
        let agreeing = unnamed[1].iter().filter(|symbol| spelled(symbol));
        let mut pairing = Pairing::from_iter(agreeing.map(|symbol| (symbol.clone(), symbol.clone())));
        let steps = BTreeSet::from_iter(
            expected.iter().flat_map(|wanted| read.iter().filter_map(|got| pairing_of(wanted, got, unnamed))),
        );
        while let Some(best) = steps.iter().map(|step| joined(&pairing, step)).max_by_key(correct)
            && correct(&best) > correct(&pairing)
        {
            pairing = best;
        }
        let aligned = renamed(&pairing);
        let got = self.forms(&aligned);
        let only = |these: &Forms, those: &Forms| {
            let unmatched = these.iter().filter(|(form, _)| !those.contains_key(form));
            BTreeSet::from_iter(unmatched.map(|(_, place)| *place))
        };
        let misses = misses([expected, &aligned], only(&wanted, &got), only(&got, &wanted));
        Comparison { strict: tally(&self.forms(read)), aligned: tally(&got), misses }
    }
}

/// Gives the pairs that would make the two sentences one.
fn pairing_of(wanted: &Value, got: &Value, unnamed: [&BTreeSet<Name>; 2]) -> Option<Pairing> {
    let pairs = got.symbols().zip(wanted.symbols());
    let pairs = pairs.filter(|(got, wanted)| unnamed[1].contains(*got) && unnamed[0].contains(*wanted));
    let pairing = Pairing::from_iter(pairs.map(|(got, wanted)| (got.clone(), wanted.clone())));
    let is_one_to_one = BTreeSet::from_iter(pairing.values()).len() == pairing.len();
    let is_alike = wanted.symbols().next() == got.symbols().next();
    if is_alike && is_one_to_one && !pairing.is_empty() { Some(pairing) } else { None }
}

/// Adds a step's pairs to a pairing, in place of any that they clash with.
fn joined(pairing: &Pairing, step: &Pairing) -> Pairing {
    let kept = pairing.iter().filter(|(_, wanted)| !step.values().any(|taken| taken == *wanted));
    kept.chain(step).map(|(got, wanted)| (got.clone(), wanted.clone())).collect()
}

/// Pairs the `unread` places with the `spare` ones, nearest first, and lists the rest alone.
fn misses(
    [expected, read]: [&[Value]; 2],
    mut unread: BTreeSet<usize>,
    mut spare: BTreeSet<usize>,
) -> Vec<Miss> {
    let pairs = unread.iter().flat_map(|wanted| spare.iter().map(move |got| (*wanted, *got)));
    let near =
        BTreeSet::from_iter(pairs.filter_map(|(wanted, got)| {
            Some((MissKind::between(&expected[wanted], &read[got])?, wanted, got))
        }));
    let mut found = Vec::new();
    for (kind, wanted, got) in near {
        if unread.contains(&wanted) && spare.remove(&got) {
            unread.remove(&wanted);
            found.push(Miss { kind, expected: Some(wanted), read: Some(got) });
        }
    }
    for wanted in unread {
        let is_rule = matches!(Sentence::parse(&expected[wanted]), Ok(Sentence::Rule(_)));
        let kind = if is_rule { MissKind::RuleNotRead } else { MissKind::NotRead };
        found.push(Miss { kind, expected: Some(wanted), read: None });
    }
    for got in spare {
        found.push(Miss { kind: MissKind::NotExpected, expected: None, read: Some(got) });
    }
    found
}
