//! Whom a name from a document may stand for.

use std::collections::{BTreeMap, BTreeSet};

use super::duplicates::best_likeness;
use super::keys::holders;
use super::writing::{bearers, introduction, writings, written};
use crate::lookup::View;
use crate::name::{self, Name};
use crate::names::likeness::Likeness;
use crate::names::{
    is_namesake_of, is_private, is_same_name, is_spelled_from, label_for, spell, spelled_out,
    without_namesake_mark,
};
use crate::query::{gloss, resolve};
use crate::syntax::Value;

const OFFERED: usize = 3;
const NAMESAKES_OFFERED: usize = 8;

/// An individual's symbol, with what a document says of its name.
#[derive(Debug, Clone, Default)]
pub struct Sighting {
    pub name: Name,
    /// The words that it was spelled from, or nothing if they are not known.
    pub words: String,
    /// The other names that the document gives it.
    pub aliases: Vec<String>,
}

/// Whom a name stands for, and who else may be meant.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Identity {
    pub written: String,
    /// How the individual is introduced, if it is known.
    pub known_as: Option<String>,
    /// The words to store as its label, if they would otherwise be lost.
    pub label: Option<String>,
    /// The other individuals that may be meant, the likeliest first.
    pub candidates: Vec<Candidate>,
    /// Why a known name cannot be taken on trust.
    pub doubt: Option<String>,
}

/// A known individual that a name may be meant as.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Candidate {
    pub term: Name,
    pub known_as: String,
    pub reason: String,
}

/// Says whom the name stands for. `near` are the names that an index has found like it.
pub fn identify(view: &View, seen: &Sighting, near: &[Name]) -> Identity {
    match resolve(view, &seen.name) {
        Some(term) => of_a_known_name(view, seen, &term),
        None => of_a_new_name(view, seen, near),
    }
}

fn of_a_known_name(view: &View, seen: &Sighting, term: &Name) -> Identity {
    let written = written(view, &seen.name);
    let words = if seen.words.is_empty() { &written } else { &seen.words };
    let mut rivals = bearers(view, words);
    rivals.retain(|other| other != term && name::is_individual(other));
    let is_written_otherwise = is_spelled_from(&seen.name, words)
        && !is_private(&seen.name)
        && !writings(view, term).iter().any(|known| is_same_name(known, words));
    let doubt = match rivals.len() {
        0 => is_written_otherwise
            .then(|| format!("the text has “{words}”, and {} is written “{written}”", seen.name)),
        _ => Some(format!("more than one individual is called “{words}”")),
    };
    let candidate = |term: Name| candidate(view, term, "it has that name too".into());
    Identity {
        known_as: Some(introduction(view, term)),
        label: is_written_otherwise.then(|| words.clone()),
        candidates: rivals.into_iter().take(NAMESAKES_OFFERED).map(candidate).collect(),
        doubt,
        written,
    }
}

fn of_a_new_name(view: &View, seen: &Sighting, near: &[Name]) -> Identity {
    let first_of_the_name =
        without_namesake_mark(&seen.name).map(Name::from).filter(|first| view.mentions(first));
    let written = match &first_of_the_name {
        _ if !seen.words.is_empty() => seen.words.clone(),
        Some(first) => written(view, first),
        None => spelled_out(&seen.name),
    };
    let label = label_for(&seen.name, &written).map(str::to_owned);
    // A namesake has been told apart by a person, and a description is no name.
    let is_settled =
        is_private(&seen.name) || first_of_the_name.is_some() && !is_same_name(&written, &seen.name);
    let candidates = if is_settled { Vec::new() } else { candidates(view, seen, &written, near) };
    Identity { written, known_as: None, label, candidates, doubt: None }
}

/// Finds the known individuals that a new name may be meant as: by a key, by an alias, and by likeness.
fn candidates(view: &View, seen: &Sighting, written: &str, near: &[Name]) -> Vec<Candidate> {
    let own = BTreeSet::from([written.to_owned()]);
    let mut ranked = BTreeMap::<Name, (f64, String)>::new();
    for term in near.iter().filter_map(|name| resolve(view, name)) {
        // A surname or a part of a name stands for the whole only within one document.
        let best = best_likeness(&own, &writings(view, &term)).filter(|best| *best > Likeness::Surname);
        ranked.extend(best.map(|best| (term, (best.score(), best.reason().into()))));
    }
    for alias in &seen.aliases {
        for term in bearers(view, alias).into_iter().chain(resolve(view, &spell(alias).into())) {
            ranked.insert(term, (Likeness::Alias.score(), Likeness::Alias.reason().into()));
        }
    }
    if !written.contains(' ') {
        for (holder, line) in holders(view, None, &Value::string(written)) {
            ranked.insert(holder, (1.0, gloss(view, &line.context, &line.written).unwrap_or_default()));
        }
    }
    ranked.retain(|term, _| {
        name::is_individual(term) && !is_private(term) && !is_namesake_of(term, &seen.name)
    });
    let mut ranked = Vec::from_iter(ranked);
    ranked.sort_by(|(_, a), (_, b)| b.0.total_cmp(&a.0));
    ranked.into_iter().take(OFFERED).map(|(term, (_, reason))| candidate(view, term, reason)).collect()
}

fn candidate(view: &View, term: Name, reason: String) -> Candidate {
    Candidate { known_as: introduction(view, &term), term, reason }
}
