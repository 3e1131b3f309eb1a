//! How an inference asks for stored lines, and what it does when it asks for very many.
//!
//! A long chain needs one fetch for each link, and merges need one probe for each name. Once those have cost as much as
//! a relation of some size would, the whole relation is asked for, up to that size. If it fits, it is never probed
//! again. So the cost stays within a small multiple of that of the better way.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::tables::TableId;
use crate::CoreFunctor::{Equals, RewriteOf, SameAs};
use crate::limits::FETCHED_LINES;
use crate::lookup::{Fetched, Key, Probe, Sentex, Step, View};
use crate::name::Name;
use crate::syntax::Value;

/// A probe takes about as long as fetching so many lines does.
const PROBE_COST: usize = 4;
/// A fetch's round trip takes about as long as fetching so many lines does.
const ROUND_COST: usize = 64;
/// So many probes of one family in one fetch make it worth asking whether the family is small.
const MANY_PROBES: usize = 100;
/// The sizes between which a relation is asked for whole.
const WHOLE_SIZES: std::ops::RangeInclusive<usize> = 512..=65_536;

/// Why a piece of work cannot be done now.
#[derive(Debug, Clone, Copy)]
pub enum Halt {
    /// It needs lines, which have been noted for the next fetch.
    Unfetched,
    /// It needs to know that this table will get no more answers.
    Unfinished(TableId),
    /// It has passed a limit.
    TooCostly,
}

/// The result of a piece of work, which is tried again later if it halts.
pub type Attempt<T> = Result<T, Halt>;

/// Collects the results of several attempts. It makes them all, so that one fetch brings what each lacks.
pub fn all<T>(attempts: impl IntoIterator<Item = Attempt<T>>) -> Attempt<Vec<T>> {
    Vec::from_iter(attempts).into_iter().collect()
}

/// Lines that can be asked for all at once.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Family {
    /// The facts with this functor, and whether they are negated.
    Facts(Name, bool),
    Merges,
}

impl Family {
    fn keys(&self) -> Vec<Key> {
        match self {
            Self::Facts(functor, negated) => vec![Key::functor(functor, *negated)],
            Self::Merges => [SameAs, Equals, RewriteOf].map(|merge| Key::functor(merge, false)).into(),
        }
    }
}

/// A family's lines, by the position of an argument and the argument as it is written.
type Index = HashMap<(usize, Value), Vec<Arc<Sentex>>>;

/// What a family's narrow probes have cost so far.
#[derive(Default)]
struct Spending {
    cost: usize,
    /// The size up to which the family was last asked for whole.
    tried_size: usize,
}

/// What an inference lacks, and the families that it has whole.
#[derive(Default)]
pub struct Source {
    needs: HashMap<Key, usize>,
    narrow_needs: HashMap<Family, HashSet<Key>>,
    spending: HashMap<Family, Spending>,
    asked_whole: Vec<(Family, usize)>,
    wholes: HashMap<Family, Index>,
    /// For a name, its representative and then the other names that are merged with it.
    groups: HashMap<Name, Arc<[Name]>>,
}

impl Source {
    /// Runs a computation on what has been fetched, and notes what it lacks.
    pub fn consult<T>(&mut self, fetched: &Fetched, compute: impl FnOnce(&mut View) -> T) -> Attempt<T> {
        match fetched.consult(compute).map_err(|_| Halt::TooCostly)? {
            Step::Done(result) => Ok(result),
            Step::Needs(probes) => {
                for probe in probes {
                    self.need(probe.prefix, probe.limit);
                }
                Err(Halt::Unfetched)
            }
        }
    }

    fn need(&mut self, prefix: Key, limit: usize) {
        let wanted = self.needs.entry(prefix).or_default();
        *wanted = limit.max(*wanted);
    }

    /// Gives the first lines under a key, which are some of the family's if it names one.
    pub fn lines(
        &mut self,
        fetched: &Fetched,
        family: Option<&Family>,
        key: Key,
        limit: usize,
    ) -> Attempt<Vec<Arc<Sentex>>> {
        match (fetched.get(&key, limit), family) {
            (Some(lines), _) if lines.len().min(limit) >= Probe::EVERYTHING => return Err(Halt::TooCostly),
            (Some(lines), _) => return Ok(lines.iter().take(limit).cloned().collect()),
            (None, Some(family)) if limit == Probe::EVERYTHING => {
                self.narrow_needs.entry(family.clone()).or_default().insert(key);
            }
            (None, _) => self.need(key, limit),
        }
        Err(Halt::Unfetched)
    }

    /// Gives the family's lines that have this argument, if the family has been fetched whole.
    pub fn in_whole(&self, family: &Family, position: usize, argument: &Value) -> Option<&[Arc<Sentex>]> {
        Some(self.wholes.get(family)?.get(&(position, argument.clone())).map_or(&[], Vec::as_slice))
    }

    /// Gives the name's representative, and then the other names that are merged with it.
    pub fn group(&mut self, fetched: &Fetched, name: &Name) -> Attempt<Arc<[Name]>> {
        if let Some(group) = self.groups.get(name) {
            return Ok(group.clone());
        }
        let symbol = Value::Symbol(name.clone());
        let is_unmerged =
            |position| self.in_whole(&Family::Merges, position, &symbol).is_some_and(<[_]>::is_empty);
        let group: Arc<[Name]> = if is_unmerged(0) && is_unmerged(1) {
            Arc::new([name.clone()])
        } else {
            self.lines(fetched, Some(&Family::Merges), Key::about(&symbol), Probe::EVERYTHING)?;
            self.consult(fetched, |view| {
                let group = view.group(name);
                let others = group.names.iter().filter(|other| **other != group.representative);
                std::iter::once(&group.representative).chain(others).cloned().collect()
            })?
        };
        self.groups.insert(name.clone(), group.clone());
        Ok(group)
    }

    /// Gives the term with a representative in place of each name.
    pub fn represented(&mut self, fetched: &Fetched, term: &Value) -> Attempt<Value> {
        match term {
            Value::Symbol(name) if !crate::name::is_variable(name) => {
                Ok(Value::Symbol(self.group(fetched, name)?[0].clone()))
            }
            Value::List(items) => {
                all(items.iter().map(|item| self.represented(fetched, item))).map(Value::List)
            }
            other => Ok(other.clone()),
        }
    }

    /// Gives every way to write the term with merged names.
    pub fn spellings(&mut self, fetched: &Fetched, term: &Value) -> Attempt<Vec<Value>> {
        match term {
            Value::Symbol(name) => {
                Ok(self.group(fetched, name)?.iter().cloned().map(Value::Symbol).collect())
            }
            Value::List(_) => self.consult(fetched, |view| view.spellings(term)),
            other => Ok(vec![other.clone()]),
        }
    }

    /// Gives the next fetch, in key order. A family that has cost enough is asked for whole.
    pub fn take_needs(&mut self, fetched: &Fetched) -> Vec<Probe> {
        // A guess must leave room for the lines that are surely needed.
        let mut room = fetched.room().saturating_sub(FETCHED_LINES / 2);
        for (family, keys) in std::mem::take(&mut self.narrow_needs) {
            let spending = self.spending.entry(family.clone()).or_default();
            // A probe for facts brings lines that are needed anyway, so a wide join saves little by fetching them all.
            let probes = if family == Family::Merges { keys.len() } else { 0 };
            let cost = spending.cost + ROUND_COST + probes * PROBE_COST;
            // Whether a family is small is known to all queries of a revision. Most knowledge bases have few merges.
            let is_first_guess =
                spending.tried_size == 0 && (family == Family::Merges || keys.len() >= MANY_PROBES);
            let size = if is_first_guess { Probe::FEW } else { cost.min(*WHOLE_SIZES.end()) };
            let is_worth_trying = (is_first_guess || WHOLE_SIZES.contains(&size))
                && size >= 2 * spending.tried_size
                && size <= room;
            if is_worth_trying && !self.wholes.contains_key(&family) {
                spending.tried_size = size;
                room -= size;
                family.keys().into_iter().for_each(|key| self.need(key, size));
                self.asked_whole.push((family, size));
            } else {
                spending.cost = cost;
                keys.into_iter().for_each(|key| self.need(key, Probe::EVERYTHING));
            }
        }
        let mut needs = Vec::from_iter(self.needs.drain().map(|(prefix, limit)| Probe { prefix, limit }));
        needs.sort_unstable_by(|a, b| a.prefix.cmp(&b.prefix));
        needs
    }

    /// Indexes each family that the last fetch asked for whole, if all of it came.
    pub fn take_in_wholes(&mut self, fetched: &Fetched) {
        for (family, size) in std::mem::take(&mut self.asked_whole) {
            let whole = |key: &Key| fetched.get(key, size).filter(|lines| lines.len() < size);
            let Some(scans) = family.keys().iter().map(whole).collect::<Option<Vec<_>>>() else { continue };
            let mut index = Index::default();
            for line in scans.iter().flat_map(|lines| lines.iter()) {
                let arguments = line.sentence.as_fact().into_iter().flat_map(|fact| &fact.args);
                for place in arguments.cloned().enumerate() {
                    index.entry(place).or_default().push(line.clone());
                }
            }
            self.wholes.insert(family, index);
        }
    }
}
