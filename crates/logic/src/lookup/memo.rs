//! What a view remembers of the answers that `taxonomy.rs` works out, and when it forgets them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use foldhash::HashMap;

use super::Sentex;
use super::keys::{Key, subjects};
use crate::CoreFunctor::{self, Genl, GenlContext, Inverse, RewriteOf, VariableArity};
use crate::name::Name;

/// What a view has worked out from declarations so far.
#[derive(Default)]
pub(crate) struct Memo {
    pub groups: HashMap<Name, Rc<Group>>,
    /// For a context, the contexts that it sees.
    pub seen: HashMap<Name, Arc<BTreeSet<Name>>>,
    pub ancestries: HashMap<(Option<Name>, Name), Rc<Ancestry>>,
    pub arities: HashMap<(Option<Name>, Name), Option<Arity>>,
    /// For a functor, the keys that a denial of it or of a relative would have, and whether there is one.
    pub denials: HashMap<Name, (Rc<[Key]>, bool)>,
}

impl Memo {
    /// Drops what this line's coming or going may have made wrong.
    pub fn forget_after(&mut self, changed: &Sentex) {
        let Some(fact) = changed.asserted() else { return self.denials.clear() };
        for subject in subjects(fact).into_iter().filter_map(|(subject, _)| subject.as_symbol()) {
            for name in self.groups.remove(subject).iter().flat_map(|group| &group.names) {
                self.groups.remove(name);
            }
        }
        // `sameAs` and `equals` join only individuals, which have no ancestors and no arity.
        match fact.core() {
            Some(RewriteOf | GenlContext) => *self = Self::default(),
            Some(Genl) => (self.ancestries, self.arities, self.denials) = Default::default(),
            Some(Inverse) => self.denials.clear(),
            Some(CoreFunctor::Arity | VariableArity) => self.arities.clear(),
            Some(functor) if functor.declared_arity().is_some() => self.arities.clear(),
            _ => {}
        }
    }
}

/// The names that are merged into one. A name with no merges is a group by itself.
pub(crate) struct Group {
    /// The first of the names that is not retired, which stands for them all.
    pub representative: Name,
    pub names: BTreeSet<Name>,
    pub merges: Vec<Arc<Sentex>>,
    /// The names' types and the declarations about them, in every context.
    pub about: Rc<[Arc<Sentex>]>,
}

/// A name and its ancestors, each with the edge that first reached it and the name below that edge.
pub(crate) struct Ancestry(pub BTreeMap<Name, Option<(Arc<Sentex>, Name)>>);

impl Ancestry {
    /// Says whether the name is the starting one or an ancestor of it.
    pub fn holds(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Gives the starting name and its ancestors, sorted.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.0.keys()
    }

    /// Gives the `genl` lines that lead up to an ancestor.
    pub fn path_to(&self, ancestor: &str) -> Vec<Arc<Sentex>> {
        let step = |name: &str| self.0.get(name).and_then(Option::as_ref);
        let steps = std::iter::successors(step(ancestor), |(_, below)| step(below));
        let mut path: Vec<_> = steps.map(|(edge, _)| edge.clone()).collect();
        path.reverse();
        path
    }
}

/// How many arguments a functor takes, and the line that says so.
#[derive(Clone)]
pub(crate) struct Arity {
    pub count: usize,
    /// Whether the count is enforced, as it is unless `variableArity` lifts it.
    pub fixed: bool,
    pub declaration: Arc<Sentex>,
}
