//! How a known individual is written, and what is said to introduce it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use crate::CoreFunctor::Label;
use crate::lookup::{Handle, Key, Scope, Sentex, View};
use crate::name::{self, Name};
use crate::names::likeness::may_be_personal;
use crate::names::{ending, is_spelled_from, spell, spelled_out};
use crate::provenance::IRI;
use crate::query::{gloss, texts};
use crate::syntax::{Line, Value};
use crate::words::label_surface;

/// So many lines are read for one label, and so many facts for each name of an individual.
const LINES: usize = 32;
const FACTS_TO_CHOOSE_FROM: usize = 6;
const FACTS_INTRODUCING: usize = 2;

/// Gives an individual's name as it is written: the label that its symbol was made from, or else the symbol's words.
pub fn written(view: &View, name: &Name) -> String {
    written_among(name, &labels(view, name))
}

/// Does what [`written`] does, given the individual's labels.
pub(crate) fn written_among(name: &str, labels: &BTreeSet<String>) -> String {
    labels.iter().find(|label| is_spelled_from(name, label)).cloned().unwrap_or_else(|| spelled_out(name))
}

/// Gives every way in which the individual is written, under any of its merged names.
pub(super) fn writings(view: &View, name: &Name) -> BTreeSet<String> {
    let mut labels = labels(view, name);
    let own = Vec::from_iter(view.group(name).names.iter().map(|name| written_among(name, &labels)));
    labels.extend(own);
    labels
}

/// Gives the individual's labels in every context.
pub fn labels(view: &View, name: &Name) -> BTreeSet<String> {
    view.renew_allowance();
    texts(view, &Scope::GLOBAL, name, Label)
}

/// Gives the labels that would be all that is left of an individual after an edit. They only spell its name, which must
/// go with its last fact, as when its document is erased.
pub fn unused_spellings(view: &View, removed: &[Arc<Sentex>], added: &[&Line]) -> Vec<Arc<Sentex>> {
    let gone = HashSet::<Handle>::from_iter(removed.iter().map(|line| line.handle));
    let staying = HashSet::<&Name>::from_iter(added.iter().flat_map(|line| line.sentence.symbols()));
    let mut mentions = BTreeMap::<&Name, usize>::new();
    for name in removed.iter().flat_map(|line| line.written.symbols()) {
        if name::is_individual(name) && !staying.contains(name) {
            *mentions.entry(name).or_default() += 1;
        }
    }
    let mut unused = BTreeMap::new();
    for (name, going) in mentions {
        view.next_item();
        // A line is filed under at most three keys of each name that it mentions.
        let most = 3 * going + LINES;
        let lines = view.first(&Key::mentions(name), most);
        let left = || lines.iter().filter(|line| !gone.contains(&line.handle));
        let spells_it = |line: &Arc<Sentex>| matches!(line.declares(Label), Some([_, Value::String(words)]) if is_spelled_from(name, words));
        if lines.len() < most && left().all(spells_it) {
            unused.extend(left().map(|line| (line.handle, line.clone())));
        }
    }
    unused.into_values().collect()
}

/// Gives the first few terms that have these words as a label. If any is an individual, so is the one whose symbol the
/// words spell. "Macy" is not a label of "Macy's".
pub fn bearers(view: &View, words: &str) -> BTreeSet<Name> {
    let bearer = |line: &Arc<Sentex>| {
        let term = view.named(line, 0).filter(|term| name::is_resolvable(term))?;
        let ends_alike = ending(line.declares(Label)?.get(1)?.as_string()?) == ending(words);
        (ends_alike || !name::is_individual(&term)).then_some(term)
    };
    let mut found =
        BTreeSet::from_iter(view.first(&Key::label(&label_surface(words)), LINES).iter().filter_map(bearer));
    if found.iter().any(|term| name::is_individual(term)) {
        let spelled = Name::from(spell(words));
        if name::is_individual(&spelled) && view.mentions(&spelled) {
            found.insert(view.representative(&spelled));
        }
    }
    found
}

/// Gives a few words that tell an individual from its namesakes, such as "Kim Berg, who works for Acme".
pub fn introduction(view: &View, name: &Name) -> String {
    let mut lines = facts(view, name, 0, FACTS_TO_CHOOSE_FROM);
    if lines.is_empty() {
        lines = facts(view, name, 1, FACTS_TO_CHOOSE_FROM);
    }
    // A type says the least, and of the rest the oldest is likeliest to be what it is known for.
    lines.sort_by_key(|line| (line.asserted().is_some_and(|fact| fact.args.len() == 1), line.handle));
    let say = |line: &Arc<Sentex>| gloss(view, &line.context, &view.represented_term(&line.written));
    let said = Vec::from_iter(lines.iter().take(FACTS_INTRODUCING).filter_map(say));
    let own = written(view, &view.representative(name));
    let opening = format!("{own} ");
    match said.iter().map(|words| words.strip_prefix(&opening)).collect::<Option<Vec<_>>>() {
        _ if said.is_empty() => own,
        Some(rest) => {
            format!("{own}, {} {}", if may_be_personal(&own) { "who" } else { "which" }, rest.join(" and "))
        }
        None => format!("{own} ({})", said.join("; ")),
    }
}

/// Gives the first few facts about the world that have the individual at this index, under any of its names.
pub(super) fn facts(view: &View, name: &Name, index: usize, most: usize) -> Vec<Arc<Sentex>> {
    let keys =
        view.spellings(&Value::Symbol(name.clone())).into_iter().map(|term| Key::argument(&term, index));
    let is_of_the_world =
        |line: &Arc<Sentex>| line.asserted().is_some_and(|fact| fact.core().is_none() && fact.head() != IRI);
    keys.flat_map(|key| view.first(&key, most)).filter(is_of_the_world).collect()
}
