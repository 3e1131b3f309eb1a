//! What the check of some lines is likely to ask for. Fetching that first saves running the check to find out.
//! No answer depends on it.

use foldhash::HashSet;

use crate::CoreFunctor::{Functional, InterArgIsa};
use crate::critic;
use crate::lookup::{Key, Probe, View};
use crate::name::{self, Name};
use crate::syntax::{Line, Literal, Sentence, Value};

/// Asks whether each line's subject is new. Most subjects in a load are, and nothing more need be fetched about
/// those.
pub fn ask_for_subjects<'l>(view: &View, lines: impl Iterator<Item = &'l Line>) {
    for subject in HashSet::from_iter(lines.flat_map(subjects)) {
        view.next_item();
        view.mentions(subject);
    }
}

/// Asks for the declarations of each name, and for the stored lines that a fact would repeat, deny or rival.
pub fn ask_for_lines<'l>(view: &View, lines: impl Iterator<Item = &'l Line>) {
    let mut names = HashSet::default();
    let mut functors = HashSet::default();
    for line in lines {
        view.next_item();
        let Value::List(items) = &line.sentence else { continue };
        for name in items.iter().filter_map(Value::as_symbol).chain([&line.context]) {
            if names.insert(name) {
                view.stored(&Key::mentions(name).declarations(), Probe::EVERYTHING);
            }
        }
        if let Some(Value::Symbol(functor)) = items.first()
            && functors.insert(functor)
        {
            critic::opposites::is_ever_denied(view, functor);
        }
        if let [_, Value::Symbol(member)] = &items[..] {
            view.has_any(&Key::mentions(member));
            view.has_any(&Key::functor(InterArgIsa, false));
        }
        if subjects(line).any(|subject| !view.is_absent(subject))
            && let Ok(fact) = Literal::parse(&line.sentence)
        {
            if is_functional(view, &fact) {
                view.stored(&Key::argument(&fact.args[0], 0).under(fact.head(), false), Probe::EVERYTHING);
            }
            for fact in [fact.negation(), fact] {
                view.stored(&Key::exact(&fact), Probe::EVERYTHING);
            }
        }
    }
}

/// Checks alone each line whose needs are hard to guess, so that a few of those do not make all the plain facts
/// around them be checked twice. It may take several rounds.
pub fn try_unusual<'l>(view: &View, lines: impl Iterator<Item = &'l Line>) {
    let is_unusual = |line: &&Line| {
        line.sentence.as_call().is_some_and(|(head, _)| name::is_frame(head) || name::is_structural(head))
    };
    for line in lines.filter(is_unusual) {
        let Ok(sentence) = Sentence::parse(&line.sentence) else { continue };
        view.twins(&sentence, &line.context, line.period().unwrap_or_default());
        let _only_its_needs_matter = critic::check(view, line);
    }
}

/// Gives the name that a line is about. A merge has two, since what is said of one is looked for under the other as
/// well.
fn subjects(line: &Line) -> impl Iterator<Item = &Name> {
    let (head, arguments) = line.sentence.as_call().unwrap_or_default();
    arguments.iter().take(if name::is_merge(head) { 2 } else { 1 }).filter_map(Value::as_symbol)
}

fn is_functional(view: &View, fact: &Literal) -> bool {
    let declarations = view.stored(&Key::about(&fact.functor), Probe::EVERYTHING).unwrap_or_default();
    fact.args.len() == 2 && declarations.iter().any(|line| line.declares(Functional).is_some())
}
