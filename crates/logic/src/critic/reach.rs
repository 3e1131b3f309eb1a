//! The lines that a line may make inadmissible by coming or going. They are only suspects, which are then checked.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use super::{conflicts, opposites};
use crate::CoreFunctor::{
    self, ArgIsa, Arity, Asymmetric, BinaryPredicate, Comment, Disjoint, DisjointMetatype, Functional, Genl,
    GenlContext, Gloss, InterArgIsa, Inverse, Label, RewriteOf, Symmetric, TernaryPredicate, Transitive,
    UnaryPredicate, VariableArity,
};
use crate::dependencies::Change;
use crate::lookup::{Handle, Key, Scope, Sentex, View};
use crate::name::{self, Name, THING};
use crate::syntax::{Literal, Strength, Value};

/// The most stored lines that one check takes from under one key. An edit goes through the rest a page at a time.
const LINES_AT_ONCE: usize = 500;
/// The most contexts that are scanned one by one. Past this, a functor's lines are taken from every context at
/// once.
const FEW_CONTEXTS: usize = 8;
/// The functors by which a context says which names it has.
const DECLARING: [CoreFunctor; 5] = [Genl, UnaryPredicate, BinaryPredicate, TernaryPredicate, Arity];

/// The lines that one change bears on.
#[derive(Default)]
pub struct Reach {
    pub suspects: BTreeMap<Handle, Arc<Sentex>>,
    /// The scans that have more stored lines than were taken.
    pub unfinished: Vec<Scan>,
    made: HashSet<Scan>,
    /// The functors that the change gives new relatives, so that their denials have new opposites.
    pub denied: Vec<Name>,
}

/// A search for suspects among the lines under one prefix.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Scan {
    pub prefix: Key,
    sieve: Sieve,
}

/// Which of the lines under a key are suspects.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Sieve {
    All,
    /// All of them, and the facts about each member of a type among them.
    WithMembers,
    /// All of them, and their opposites.
    WithOpposites,
    /// The facts with a constraint that the term may not meet, given a type that it has.
    Constraining {
        term: Name,
        kind: Option<Name>,
    },
}

impl Reach {
    /// Finds the lines that a line bears on by coming or going. The view must be as it was before the change.
    pub fn of(view: &View, changed: &Sentex, change: Change) -> Self {
        let mut reach = Self::default();
        let Some(fact) = changed.sentence.as_fact().map(|fact| view.represented(fact)) else { return reach };
        if change == Change::Stated {
            reach.add_rivals(view, changed, &fact);
        }
        if fact.is_plain() {
            reach.suspects.retain(|_, rival| changed.period.surely_overlaps(rival.period));
            return reach;
        }
        match (fact.core(), fact.functor.as_symbol(), fact.args.as_slice()) {
            (Some(functor), _, [Value::Symbol(subject), rest @ ..]) if !functor.is_test() => {
                reach.add_declared(view, functor, subject, rest.first().and_then(Value::as_symbol), change);
            }
            (_, Some(kind), [Value::Symbol(term)]) => reach.add_typed(view, changed, kind, term, change),
            _ => {}
        }
        reach
    }

    /// Finds the suspects in a further page of a scan.
    pub fn of_page(view: &View, scan: &Scan, lines: &[Arc<Sentex>]) -> Self {
        let mut reach = Self::default();
        reach.sift(view, lines.iter().cloned(), &scan.sieve);
        reach
    }

    /// Adds the denials that the change gives new opposites, and those opposites. The view must have the change by
    /// now.
    pub fn add_denials(&mut self, view: &View) {
        for functor in std::mem::take(&mut self.denied) {
            for key in opposites::denial_keys(view, &functor).iter() {
                self.scan(view, key.clone(), Sieve::WithOpposites);
            }
        }
    }

    fn add(&mut self, lines: impl IntoIterator<Item = Arc<Sentex>>) {
        self.suspects.extend(lines.into_iter().map(|line| (line.handle, line)));
    }

    /// Adds the facts that a new one would rule out. Its own check sees only the contexts above it, and lets it
    /// stand beside a default opposite.
    fn add_rivals(&mut self, view: &View, changed: &Sentex, fact: &Literal) {
        let Some(functor) = fact.functor.as_symbol() else { return };
        let is_pair = !fact.negated && fact.args.len() == 2;
        let has = |property| is_pair && view.property(&Scope::GLOBAL, functor, property).is_some();
        if changed.strength == Strength::Monotonic {
            self.add(opposites::of(view, &Scope::GLOBAL, fact));
            if has(Asymmetric) {
                self.add(view.stating(&Scope::GLOBAL, &fact.reversed()));
            }
        }
        if has(Functional) {
            for (reading, shared) in conflicts::functional_readings(view, fact) {
                self.add(view.sharing_argument(&Scope::GLOBAL, &reading, shared));
            }
        }
    }

    /// Adds the lines that depend on whether `term` is a `kind`.
    fn add_typed(&mut self, view: &View, changed: &Sentex, kind: &Name, term: &Name, change: Change) {
        let subject = Value::Symbol(term.clone());
        let types = view.types_of(&Scope::GLOBAL, &subject);
        if change == Change::Removed {
            // What has no type at all breaks no constraint.
            if types.len() > 1 {
                self.scan_name(view, term, Sieve::Constraining { term: term.clone(), kind: None });
            }
            return;
        }
        self.add(types.into_iter().map(|(_, line)| line).filter(|line| line.context != changed.context));
        if view.property(&Scope::GLOBAL, kind, DisjointMetatype).is_some() {
            self.scan_under(view, term, Sieve::All);
        }
        let was_typed = view.membership(&view.scope(&changed.context), &subject, THING).is_some();
        if !was_typed || has_dependent_constraints(view) {
            self.scan_name(view, term, Sieve::Constraining { term: term.clone(), kind: Some(kind.clone()) });
        }
    }

    /// Adds the lines that a declaration about `subject` applies to.
    fn add_declared(
        &mut self,
        view: &View,
        functor: CoreFunctor,
        subject: &Name,
        object: Option<&Name>,
        change: Change,
    ) {
        if change == Change::Stated && [Genl, Inverse, Symmetric, RewriteOf].contains(&functor) {
            let widened = [object, if functor == Genl { None } else { Some(subject) }].into_iter().flatten();
            let denied = widened.filter(|own| name::is_common(own) && opposites::is_ever_denied(view, own));
            self.denied.extend(denied.cloned());
        }
        match (functor, object, change) {
            (GenlContext, Some(upper), _) => self.add_contexts(view, subject, upper, change),
            // A name that no line has brings nothing to a merge. Both are asked for, to be fetched in one round.
            (_, Some(other), _)
                if functor.is_merge() && is_unused(view, subject) | is_unused(view, other) => {}
            (_, Some(other), _) if functor.is_merge() => {
                let is_kind = name::is_common(subject);
                for side in [subject, other] {
                    self.scan_under(view, side, if is_kind { Sieve::WithMembers } else { Sieve::All });
                }
            }
            (Genl, Some(upper), _) if change == Change::Removed || tightens(view, subject, upper) => {
                self.scan_under(view, subject, Sieve::WithMembers);
            }
            (VariableArity, _, Change::Removed) => self.scan_under(view, subject, Sieve::All),
            // Taking away any other declaration only admits more.
            (_, _, Change::Removed) => {}
            (Genl | Inverse | Comment | Label | Gloss | Transitive | VariableArity, ..) => {}
            (Disjoint, Some(other), _) => self.add_smaller_side(view, [subject, other]),
            (DisjointMetatype, ..) => {
                for member in view.all(&Key::functor(subject, false)) {
                    if let Some(kind) = view.named(&member, 0) {
                        self.scan_under(view, &kind, Sieve::All);
                    }
                }
            }
            _ if DECLARING.contains(&functor) => self.scan_under(view, subject, Sieve::All),
            _ => self.scan_name(view, subject, Sieve::All),
        }
    }

    /// Adds the lines under one of two disjoint types. Whatever is under both is under the one that has less
    /// beneath it.
    fn add_smaller_side(&mut self, view: &View, sides: [&Name; 2]) {
        let mut most = 16;
        loop {
            let small = sides.into_iter().filter(|side| view.down(side, Genl, most).is_some());
            let reaches = small.map(|side| {
                let mut reach = Self::default();
                reach.scan_under(view, side, Sieve::All);
                reach
            });
            if let Some(least) = reaches.min_by_key(|reach| (reach.unfinished.len(), reach.suspects.len())) {
                self.add(least.suspects.into_values());
                return self.unfinished.extend(least.unfinished);
            }
            most *= 4;
        }
    }

    /// Adds the lines that depend on whether `lower` sees `upper`. No key lists a context's lines, so they are
    /// found by the names that the upper context can see.
    fn add_contexts(&mut self, view: &View, lower: &Name, upper: &Name, change: Change) {
        if !view.scope(lower).is_known() {
            return;
        }
        let mut functors: BTreeSet<Name> = BTreeSet::new();
        let scope = view.scope(upper);
        let seen = scope.contexts().into_iter().flatten();
        for context in seen.filter(|context| &***context != name::CORE_CONTEXT) {
            for declaring in DECLARING {
                view.renew_allowance();
                let declarations = view.all(&Key::functor(declaring, false).within(context));
                let names = declarations.iter().filter_map(|line| line.asserted()?.args.first()?.as_symbol());
                functors.extend(names.cloned());
            }
        }
        if !functors.is_empty() || change == Change::Removed {
            let built_in = DECLARING.into_iter().chain([Disjoint, GenlContext]);
            functors.extend(built_in.map(|own| Name::from(own.as_ref())));
        }
        let contexts = view.down(lower, GenlContext, FEW_CONTEXTS);
        for key in functors.iter().flat_map(|functor| [false, true].map(|sign| Key::functor(functor, sign))) {
            let Some(few) = &contexts else {
                self.scan(view, key, Sieve::WithMembers);
                continue;
            };
            for context in few {
                self.scan(view, key.clone().within(context), Sieve::WithMembers);
            }
        }
    }

    fn scan_under(&mut self, view: &View, top: &Name, sieve: Sieve) {
        if !name::is_common(top) {
            return self.scan_name(view, top, sieve);
        }
        for own in view.down(top, Genl, usize::MAX).unwrap_or_default() {
            self.scan_name(view, &own, sieve.clone());
        }
    }

    fn scan_name(&mut self, view: &View, term: &Name, sieve: Sieve) {
        for spelling in view.names_of(&Value::Symbol(term.clone())) {
            self.scan(view, Key::mentions(&spelling), sieve.clone());
        }
    }

    fn scan(&mut self, view: &View, prefix: Key, sieve: Sieve) {
        view.renew_allowance();
        let (lines, is_cut) = view.some_of(&prefix, LINES_AT_ONCE);
        let scan = Scan { prefix, sieve };
        if !lines.is_empty() && self.made.insert(scan.clone()) {
            self.sift(view, lines.into_iter(), &scan.sieve);
            if is_cut {
                self.unfinished.push(scan);
            }
        }
    }

    fn sift(&mut self, view: &View, lines: impl Iterator<Item = Arc<Sentex>>, sieve: &Sieve) {
        for line in lines {
            view.renew_allowance();
            let fact = line.asserted();
            if matches!(fact.and_then(Literal::core), Some(Comment | Label | Gloss)) {
                continue;
            }
            match (sieve, fact.map(|fact| fact.args.as_slice())) {
                (Sieve::Constraining { term, kind }, _) if !constrains(view, &line, term, kind.as_ref()) => {
                    continue;
                }
                (Sieve::WithMembers, Some([Value::Symbol(member)])) if name::is_individual(member) => {
                    let term = view.representative(member);
                    self.scan_name(view, member, Sieve::Constraining { term, kind: None });
                }
                (Sieve::WithOpposites, _) if let Some(denial) = line.sentence.as_fact() => {
                    self.add(opposites::of(view, &Scope::GLOBAL, &view.represented(denial)));
                }
                _ => {}
            }
            self.suspects.insert(line.handle, line);
        }
    }
}

fn is_unused(view: &View, term: &Name) -> bool {
    !view.has_any(&Key::mentions(term))
}

fn has_dependent_constraints(view: &View) -> bool {
    view.has_any(&Key::functor(InterArgIsa, false))
}

/// Says whether the line is a fact with a constraint that the term may not meet by being a `kind`.
fn constrains(view: &View, line: &Sentex, term: &Name, kind: Option<&Name>) -> bool {
    let Some(fact) = line.asserted() else { return false };
    let Some(predicate) = fact.functor.as_symbol() else { return false };
    let scope = view.scope(&line.context);
    let spellings = view.group(term);
    let may_break = |(position, wanted, _): (usize, Name, _)| {
        let argument = position.checked_sub(1).and_then(|index| fact.args.get(index)?.as_symbol());
        argument.is_some_and(|argument| spellings.names.contains(argument))
            && kind.is_none_or(|kind| !view.up(&scope, kind).holds(&wanted))
    };
    view.constraints(&scope, predicate, ArgIsa).into_iter().any(may_break)
        || view.property(&scope, predicate, InterArgIsa).is_some()
}

/// Says whether what is under `lower` would come under a constraint by being under `upper` too.
fn tightens(view: &View, lower: &Name, upper: &Name) -> bool {
    let everywhere = &Scope::GLOBAL;
    if view.group(lower).names.iter().all(|name| is_unused(view, name)) {
        return false;
    }
    let (old, new) = (view.up(everywhere, lower), view.up(everywhere, upper));
    let excludes = |kind: &Name| {
        let term = Value::Symbol(kind.clone());
        let pattern = Literal::new(Disjoint, [term.clone(), term.clone()]);
        let is_sibling =
            |(metatype, _): &(Name, _)| view.property(everywhere, metatype, DisjointMetatype).is_some();
        [0, 1].iter().any(|side| !view.sharing_argument(everywhere, &pattern, *side).is_empty())
            || view.types_of(everywhere, &term).iter().any(is_sibling)
    };
    // Counting, unlike `any`, asks about every new ancestor, so that all are fetched in one round.
    (new.holds(THING) && !old.holds(THING))
        || (view.arity(everywhere, upper).is_some() && view.arity(everywhere, lower).is_none())
        || new.names().filter(|kind| !old.holds(kind)).filter(|kind| excludes(kind)).count() > 0
        || has_dependent_constraints(view)
}
