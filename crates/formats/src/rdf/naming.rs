//! Gives each resource a name that nothing else has, and the same one in every file that mentions it.

use std::collections::{BTreeSet, HashMap, HashSet};

use lectern_logic::{Name, name};

use super::OWN_NAMESPACE;
use super::spelling::{Candidates, suits};
use super::translate::Kind;

/// What a knowledge base has done with a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Free,
    Mentioned,
    HasIri,
}

/// What has been looked up in the knowledge base so far.
#[derive(Debug, Default)]
pub struct Known {
    /// For every IRI of the file that the knowledge base has, its names in sorted order.
    pub names: HashMap<String, Vec<Name>>,
    pub standings: HashMap<Name, Standing>,
}

/// The name that a term was given, and how it came by it.
#[derive(Debug, Clone)]
pub struct Choice {
    pub name: Name,
    /// The knowledge base does not know the term yet.
    pub is_new: bool,
    /// It takes a name that documents have used.
    pub is_joined: bool,
    /// The name that it would have had, were that not taken.
    pub passed_over: Option<Name>,
}

/// A chooser of names, which takes terms in the order in which they are asked for. Unless `wanted` is empty at the end,
/// the choices rest on names whose standing is not known, and must be made again once it is.
pub struct Naming<'a> {
    known: &'a Known,
    used: HashSet<Name>,
    pub wanted: BTreeSet<Name>,
}

impl<'a> Naming<'a> {
    /// Starts with no name given out.
    pub fn new(known: &'a Known) -> Self {
        Self { known, used: HashSet::new(), wanted: BTreeSet::new() }
    }

    fn standing(&mut self, name: &Name) -> Standing {
        self.known.standings.get(name).copied().unwrap_or_else(|| {
            self.wanted.insert(name.clone());
            Standing::Free
        })
    }

    /// Gives the name that the IRI spells out or is already bound to, or else the first of its candidates that is free.
    pub fn choose(&mut self, kind: Kind, iri: &str, candidates: impl FnOnce() -> Candidates) -> Choice {
        // A class or property may stand where an individual would.
        let fits = |name: &str| suits(kind, name) || (kind == Kind::Individual && name::role(name).is_some());
        let own = iri.strip_prefix(OWN_NAMESPACE).filter(|own| fits(own));
        let mut bound = self.known.names.get(iri).into_iter().flatten();
        let choice = if let Some(name) = own.map(Name::from) {
            let is_new = self.standing(&name) == Standing::Free;
            Choice { name, is_new, is_joined: false, passed_over: None }
        } else if let Some(name) = bound.find(|name| fits(name) && !self.used.contains(*name)) {
            Choice { name: name.clone(), is_new: false, is_joined: false, passed_over: None }
        } else {
            self.first_free(kind, &candidates())
        };
        self.used.insert(choice.name.clone());
        choice
    }

    fn first_free(&mut self, kind: Kind, Candidates { names, is_own }: &Candidates) -> Choice {
        // Documents know an individual only by its name, so one that has no IRI yet is taken to be this one.
        // Vocabulary is kept apart, since joining two meanings would add up their constraints.
        let is_joined = kind == Kind::Individual
            && *is_own
            && !self.used.contains(&names[0])
            && self.standing(&names[0]) == Standing::Mentioned;
        let is_free = |name: &Name| !self.used.contains(name) && self.standing(name) == Standing::Free;
        // The last name holds a hash of the IRI, so it is taken even if it is not free.
        let index = if is_joined { 0 } else { names.iter().position(is_free).unwrap_or(names.len() - 1) };
        let passed_over = if index > 0 { Some(names[0].clone()) } else { None };
        Choice { name: names[index].clone(), is_new: true, is_joined, passed_over }
    }
}
