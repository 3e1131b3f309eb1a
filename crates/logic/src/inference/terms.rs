//! Terms as small numbers, and matching them against literals that have variables.

use std::num::NonZeroU32;

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::limits::{LINE_BYTES, NESTING};
use crate::syntax::{Literal, Value};

/// A value that has no variable. Two are equal if their numbers are.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Term(NonZeroU32);

/// A functor, and then its arguments.
pub type Tuple = SmallVec<[Term; 4]>;
/// The value of each of a clause's variables, or of each place in a goal, where it has one.
pub type Bindings = SmallVec<[Option<Term>; 4]>;

/// One place of a literal in a clause.
#[derive(Debug, Clone)]
pub enum Slot {
    Fixed(Term),
    /// The variable at this index of the clause's bindings.
    Variable(usize),
    /// A nested term that has a variable in it.
    Nested(Vec<Slot>),
}

impl Slot {
    /// Says whether all of its variables have values.
    pub fn is_bound(&self, bindings: &Bindings) -> bool {
        match self {
            Self::Fixed(_) => true,
            Self::Variable(index) => bindings[*index].is_some(),
            Self::Nested(slots) => slots.iter().all(|slot| slot.is_bound(bindings)),
        }
    }
}

/// A literal in a clause. Its first slot is its functor.
#[derive(Debug, Clone)]
pub struct Atom {
    pub negated: bool,
    pub slots: Vec<Slot>,
}

/// Every value that one inference has met.
#[derive(Default)]
pub struct Terms {
    values: Vec<Value>,
    numbers: HashMap<Value, Term>,
}

impl Terms {
    /// Gives the value's number.
    pub fn intern(&mut self, value: &Value) -> Term {
        if let Some(term) = self.numbers.get(value) {
            return *term;
        }
        let term = Term(NonZeroU32::MIN.saturating_add(self.values.len() as u32));
        self.values.push(value.clone());
        self.numbers.insert(value.clone(), term);
        term
    }

    /// Gives the value that a number stands for.
    pub fn value(&self, term: Term) -> &Value {
        &self.values[term.0.get() as usize - 1]
    }

    /// Gives the literal with this functor and these arguments, and `_` where one is open.
    pub fn literal(&self, negated: bool, places: impl IntoIterator<Item = Option<Term>>) -> Literal {
        let blank = || Value::symbol("_");
        let mut values =
            places.into_iter().map(|place| place.map_or_else(blank, |term| self.value(term).clone()));
        Literal { negated, functor: values.next().unwrap_or_else(blank), args: values.collect() }
    }

    /// Gives the slot's value, if all of its variables have one.
    pub fn fill(&mut self, slot: &Slot, bindings: &Bindings) -> Option<Term> {
        match slot {
            Slot::Fixed(term) => Some(*term),
            Slot::Variable(index) => bindings[*index],
            Slot::Nested(slots) => {
                let parts: Tuple =
                    slots.iter().map(|slot| self.fill(slot, bindings)).collect::<Option<_>>()?;
                let list = Value::List(parts.iter().map(|part| self.value(*part).clone()).collect());
                Some(self.intern(&list))
            }
        }
    }

    /// Gives the value of each of the atom's slots, where it has one.
    pub fn fill_all(&mut self, atom: &Atom, bindings: &Bindings) -> Bindings {
        atom.slots.iter().map(|slot| self.fill(slot, bindings)).collect()
    }

    /// Says whether the term fits the slot, and binds the slot's variables on the way.
    pub fn unify(&mut self, slot: &Slot, term: Term, bindings: &mut Bindings) -> bool {
        match slot {
            Slot::Fixed(own) => *own == term,
            Slot::Variable(index) => *bindings[*index].get_or_insert(term) == term,
            Slot::Nested(slots) => {
                let Value::List(items) = self.value(term).clone() else { return false };
                let parts: Tuple = items.iter().map(|item| self.intern(item)).collect();
                parts.len() == slots.len() && self.unify_all(slots, &parts, bindings)
            }
        }
    }

    /// Does what [`Self::unify`] does for each slot and its term.
    pub fn unify_all(&mut self, slots: &[Slot], tuple: &[Term], bindings: &mut Bindings) -> bool {
        slots.iter().zip(tuple).all(|(slot, term)| self.unify(slot, *term, bindings))
    }

    /// Gives the number of values in a term, or `None` if it is too deep or too long for any line to hold it.
    pub fn size(&self, term: Term) -> Option<usize> {
        let value = self.value(term);
        let size = value.walk().count();
        if depth(value) <= NESTING && size <= LINE_BYTES { Some(size) } else { None }
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::List(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

/// Gives a functor and its arguments, with the arguments reversed if that is asked for.
pub fn oriented<T: Copy>(places: &[T], is_swapped: bool) -> SmallVec<[T; 4]> {
    let mut places = SmallVec::from_slice(places);
    if is_swapped {
        places[1..].reverse();
    }
    places
}
