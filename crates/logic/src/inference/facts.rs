//! The stored facts that meet a goal.

use std::collections::BTreeSet;
use std::sync::Arc;

use smallvec::SmallVec;
use strum::IntoEnumIterator;

use super::engine::Inference;
use super::relations::Relation;
use super::source::{Attempt, Family, Halt, all};
use super::tables::{Derivation, Goal, Origin, Reach, Set};
use super::terms::{Bindings, Term, Tuple, oriented};
use crate::CoreFunctor::{self, Equals, SameAs, Symmetric};
use crate::lookup::{Fetched, Key, Probe, Sentex, View};
use crate::name::{self, Name};
use crate::syntax::{Literal, Strength, Value};

/// Up to so many facts of a term are simply fetched. Past that, only those of symmetric relations are.
const FEW_FACTS: usize = 64;

impl Inference {
    /// Gives a derivation for each stored fact that meets the goal.
    pub(super) fn stored_facts(&mut self, fetched: &Fetched, goal: &Goal) -> Attempt<Vec<Derivation>> {
        let is_stated = goal.reach == Reach::Stated;
        if !is_stated && let Some(merged) = self.merged_names(fetched, goal)? {
            return Ok(vec![merged]);
        }
        let relation = self.relation(fetched, goal)?.filter(|_| !is_stated);
        let mut lines = self.candidate_lines(fetched, goal, self.lines_of_a_lookup)?;
        self.is_sampled |=
            self.lines_of_a_lookup < Probe::EVERYTHING && lines.len() >= self.lines_of_a_lookup;
        let scope = &self.scopes[goal.scope];
        lines.retain(|line| {
            scope.sees(line) && (goal.set != Set::Certain || line.strength == Strength::Monotonic)
        });
        self.has_periods |= lines.iter().any(|line| line.period.is_bounded());
        lines.sort_by_key(|line| line.handle);
        lines.dedup_by_key(|line| line.handle);
        let found = lines.iter().map(|line| self.derivations_from(fetched, goal, relation.as_deref(), line));
        let fits =
            |own: &Derivation| !is_stated || goal.places[0].is_none_or(|functor| functor == own.stated[0]);
        Ok(all(found)?.into_iter().flatten().filter(fits).collect())
    }

    /// Gives a derivation for each way round in which the line meets the goal.
    fn derivations_from(
        &mut self,
        fetched: &Fetched,
        goal: &Goal,
        relation: Option<&Relation>,
        line: &Arc<Sentex>,
    ) -> Attempt<SmallVec<[Derivation; 1]>> {
        let fits = |fact: &&Literal| fact.negated == goal.negated && fact.args.len() + 1 == goal.places.len();
        let Some(fact) = line.sentence.as_fact().filter(fits) else { return Ok(SmallVec::new()) };
        let ways: &[bool] = match relation {
            Some(relation) => relation.stored.get(fact.head()).map_or(&[], Vec::as_slice),
            None if self.source.consult(fetched, |view| view.is_unordered(fact))? => &[false, true],
            None => &[false],
        };
        let mut found = SmallVec::new();
        for &is_swapped in ways {
            let stated: Tuple =
                self.places_of(fetched, fact)?.iter().map(|own| self.terms.intern(own)).collect();
            let tuple = oriented(&stated, is_swapped);
            if goal.places[1..]
                .iter()
                .zip(&tuple[1..])
                .all(|(place, own)| place.is_none_or(|term| term == *own))
            {
                let origin = Origin::Stored(line.clone());
                found.push(Derivation {
                    origin,
                    stated,
                    is_swapped,
                    premises: SmallVec::new(),
                    opposite: None,
                });
            }
        }
        Ok(found)
    }

    /// Answers a `sameAs` of two names that are merged, even if no one line says so.
    fn merged_names(&mut self, fetched: &Fetched, goal: &Goal) -> Attempt<Option<Derivation>> {
        let (false, &[Some(functor), Some(a), Some(b)]) = (goal.negated, goal.places.as_slice()) else {
            return Ok(None);
        };
        let [Value::Symbol(head), Value::Symbol(first), Value::Symbol(second)] =
            [functor, a, b].map(|term| self.terms.value(term))
        else {
            return Ok(None);
        };
        if !matches!(CoreFunctor::of(head), Some(SameAs | Equals)) {
            return Ok(None);
        }
        self.source.consult(fetched, |view| {
            let group = view.group(first);
            group.names.contains(second).then(|| Derivation {
                origin: Origin::Merged(group.merges.as_slice().into()),
                stated: Tuple::from_slice(&[functor, a, b]),
                is_swapped: false,
                premises: SmallVec::new(),
                opposite: None,
            })
        })
    }

    /// Gives lines among which are all that meet the goal, but at most `limit` from each lookup.
    pub(super) fn candidate_lines(
        &mut self,
        fetched: &Fetched,
        goal: &Goal,
        limit: usize,
    ) -> Attempt<Vec<Arc<Sentex>>> {
        let Some(relation) = self.relation(fetched, goal)? else {
            return self.lines_of_any_functor(fetched, goal, limit);
        };
        // A term has few types, while a type may have very many subtypes.
        if let (false, [_, Some(term)], 2..) = (goal.negated, goal.places.as_slice(), relation.stored.len()) {
            let spellings = self.source.spellings(fetched, self.terms.value(*term))?;
            let lines = spellings.iter().map(|own| self.source.lines(fetched, None, Key::about(own), limit));
            return Ok(all(lines)?.concat());
        }
        let mut found = Vec::new();
        for (functor, ways) in &relation.stored {
            for is_swapped in ways {
                found.push(self.lines_of_functor(
                    fetched,
                    goal,
                    functor,
                    oriented(&goal.places, *is_swapped),
                    limit,
                ));
            }
        }
        Ok(all(found)?.concat())
    }

    fn lines_of_functor(
        &mut self,
        fetched: &Fetched,
        goal: &Goal,
        functor: &Name,
        places: Bindings,
        limit: usize,
    ) -> Attempt<Vec<Arc<Sentex>>> {
        let mut bound = Vec::new();
        for (position, term) in bound_arguments(&places) {
            bound.push(self.source.spellings(fetched, self.terms.value(term)).map(|own| (position, own)));
        }
        let bound = all(bound)?;
        let family = Family::Facts(functor.clone(), goal.negated);
        let in_whole = |(position, spellings): &(usize, Vec<Value>)| -> Option<Vec<&[Arc<Sentex>]>> {
            spellings.iter().map(|own| self.source.in_whole(&family, *position, own)).collect()
        };
        let size = |lists: &Vec<&[Arc<Sentex>]>| lists.iter().map(|lines| lines.len()).sum::<usize>();
        if let Some(shortest) = bound.iter().filter_map(in_whole).min_by_key(size) {
            return Ok(shortest.into_iter().flatten().take(limit).cloned().collect());
        }
        let Some((position, spellings)) = bound.first() else {
            let (key, scope) = (Key::functor(functor, goal.negated), &self.scopes[goal.scope]);
            return self.source.consult(fetched, |view| view.first_seen(&key, scope, limit));
        };
        let keys = if bound.len() + 1 == places.len() {
            let spelled =
                |args| Literal { negated: goal.negated, functor: Value::Symbol(functor.clone()), args };
            combinations(bound.iter().map(|(_, own)| own))?
                .into_iter()
                .map(|args| Key::exact(&spelled(args)))
                .collect()
        } else {
            Vec::from_iter(
                spellings.iter().map(|own| Key::argument(own, *position).under(functor, goal.negated)),
            )
        };
        Ok(all(keys.into_iter().map(|key| self.source.lines(fetched, Some(&family), key, limit)))?.concat())
    }

    /// Gives the lines that have the goal's first bound argument in its place, or in the other of a symmetric fact.
    fn lines_of_any_functor(
        &mut self,
        fetched: &Fetched,
        goal: &Goal,
        limit: usize,
    ) -> Attempt<Vec<Arc<Sentex>>> {
        let (None, Some((position, term))) = (goal.places[0], bound_arguments(&goal.places).next()) else {
            return Ok(Vec::new());
        };
        let term = self.terms.value(term);
        self.source.consult(fetched, |view| {
            let mut lines = Vec::new();
            for spelling in view.spellings(term) {
                lines.extend(view.first(&Key::argument(&spelling, position), limit));
                if goal.places.len() == 3 {
                    lines.extend(symmetric_lines(
                        view,
                        Key::argument(&spelling, 1 - position),
                        goal.negated,
                        limit,
                    ));
                }
            }
            lines
        })
    }
}

/// Gives at least those lines under the key whose functor is symmetric. A hub's other lines are not fetched.
fn symmetric_lines(view: &View, key: Key, negated: bool, limit: usize) -> Vec<Arc<Sentex>> {
    let lines = view.first(&key, FEW_FACTS);
    if lines.len() < FEW_FACTS {
        return lines;
    }
    let built_in = CoreFunctor::iter().filter(|own| name::is_unordered(own.as_ref()));
    let mut functors = BTreeSet::from_iter(built_in.map(|own| Name::from(own.as_ref())));
    for line in view.all(&Key::functor(Symmetric, false)) {
        functors.extend(line.declares(Symmetric).into_iter().flatten().flat_map(|own| view.names_of(own)));
    }
    functors.iter().flat_map(|functor| view.first(&key.clone().under(functor, negated), limit)).collect()
}

/// Gives each argument that has a value, with its position among the arguments.
fn bound_arguments(places: &Bindings) -> impl Iterator<Item = (usize, Term)> {
    places[1..].iter().enumerate().filter_map(|(position, place)| Some((position, (*place)?)))
}

/// Gives every way to take one spelling of each argument.
fn combinations<'s>(spellings: impl Iterator<Item = &'s Vec<Value>>) -> Attempt<Vec<Vec<Value>>> {
    let mut rows = vec![Vec::new()];
    for choices in spellings {
        if rows.len() * choices.len() >= Probe::EVERYTHING {
            return Err(Halt::TooCostly);
        }
        let mut longer = Vec::new();
        for row in &rows {
            longer.extend(choices.iter().map(|choice| Vec::from_iter(row.iter().chain([choice]).cloned())));
        }
        rows = longer;
    }
    Ok(rows)
}
