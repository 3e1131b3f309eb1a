//! The terms that a question's words may stand for.

use std::collections::BTreeMap;

use lectern_logic::query::TermSlice;
use lectern_logic::words::words;
use lectern_logic::{Name, name};
use lectern_text::english::{PREPOSITIONS, forms, is_stop_word};
use lectern_text::resolution::{Roster, Wanted};
use lectern_text::stretch::{Stretch, camel};

/// The most words of a relation's phrase that are looked for in other forms.
const VARIED_WORDS: usize = 3;
/// The relations that "where" asks for when no other word says.
pub const PLACED: [&str; 3] = ["located", "based", "situated"];
/// The relations that "when" asks for when no other word says.
pub const DATED: [&str; 2] = ["began", "date"];
/// The relations that "why" asks for when no other word says.
pub const CAUSED: [&str; 2] = ["cause", "reason"];

/// The terms that a question's words name, with what the context knows of each.
pub struct Glossary {
    roster: Roster,
    slices: BTreeMap<Name, TermSlice>,
    /// The individuals that share a name in the question, by the one that stands for them all in its plan.
    namesakes: BTreeMap<Name, Vec<Name>>,
}

impl Glossary {
    /// Joins the roster's answer to the slices of its terms. A term that the context does not know is left out.
    pub fn new(roster: Roster, slices: impl IntoIterator<Item = TermSlice>) -> Self {
        let mut glossary = Self { roster, slices: BTreeMap::new(), namesakes: BTreeMap::new() };
        glossary.extend(slices);
        glossary
    }

    /// Adds what is known of more terms.
    pub fn extend(&mut self, slices: impl IntoIterator<Item = TermSlice>) {
        let known = slices.into_iter().filter(|slice| slice.known);
        self.slices.extend(known.map(|slice| (slice.representative.clone(), slice)));
    }

    /// Makes the words name each of these individuals, as a surname may. The first stands for them all.
    pub fn add_bearers(&mut self, words: &str, bearers: Vec<TermSlice>) {
        let names = Vec::from_iter(bearers.iter().map(|slice| slice.representative.clone()));
        self.extend(bearers);
        let Some(first) = names.first().cloned() else { return };
        self.roster.labels.insert(words.into(), first.clone());
        if names.len() > 1 {
            self.namesakes.insert(first, names);
        }
    }

    /// Gives everyone whom this individual stands for in a plan, itself first.
    pub fn bearers(&self, individual: &Name) -> Vec<Name> {
        self.namesakes.get(individual).cloned().unwrap_or_else(|| vec![individual.clone()])
    }

    /// Gives every term that it knows.
    pub fn all(&self) -> impl Iterator<Item = &TermSlice> {
        self.slices.values()
    }

    /// Gives what the context knows of a term, by its representative name.
    pub fn slice(&self, term: &str) -> Option<&TermSlice> {
        self.slices.get(term)
    }

    /// Gives the terms that a stretch names as it stands, best first.
    pub(crate) fn terms(&self, stretch: Stretch) -> impl Iterator<Item = &TermSlice> {
        self.roster.terms(stretch).filter_map(|term| self.slices.get(term))
    }

    /// Says whether the stretch names a type or a relation, in any form.
    pub(crate) fn has_common(&self, stretch: Stretch) -> bool {
        let terms = loose_terms(&self.roster, stretch);
        terms.into_iter().any(|term| name::is_common(term) && self.slices.contains_key(term))
    }

    /// Gives the terms that may take two arguments.
    pub(crate) fn relations(&self) -> impl Iterator<Item = &TermSlice> {
        let is_binary = |slice: &&TermSlice| slice.arity.map_or(!slice.is_node, |(count, _)| count == 2);
        self.slices.values().filter(|slice| name::is_common(&slice.representative)).filter(is_binary)
    }
}

/// Gives every spelling and label that the knowledge base must be asked about before the question can be understood.
pub fn wanted_by_question(text: &str) -> Wanted {
    let mut wanted = Wanted::default();
    let lower = text.to_lowercase();
    let implied = [("where", &PLACED[..]), ("in", &PLACED), ("when", &DATED), ("why", &CAUSED)];
    let is_said =
        |word: &str| lower.split(|c: char| !c.is_alphabetic()).any(|own| own.trim_end_matches('s') == word);
    for word in implied.into_iter().filter(|(word, _)| is_said(word)).flat_map(|(_, words)| words) {
        want_whole(&mut wanted, word);
    }
    for stretch in Stretch::all(text, &words(text)) {
        want_loosely(&mut wanted, stretch);
    }
    wanted
}

/// Adds every way in which the whole of the text could name a term.
pub fn want_whole(wanted: &mut Wanted, text: &str) {
    let all = words(text);
    if !all.is_empty() {
        want_loosely(wanted, Stretch { text, words: &all });
    }
}

/// Says whether the whole of the text names a term: as it stands or, if `is_loose`, as a question's words may.
pub fn names_a_term(roster: &Roster, text: &str, is_loose: bool) -> bool {
    let all = words(text);
    let whole = Stretch { text, words: &all };
    !all.is_empty()
        && (roster.terms(whole).next().is_some() || is_loose && !loose_terms(roster, whole).is_empty())
}

/// Says whether the term takes one argument, as a type or a property does.
pub(crate) fn is_type(slice: &TermSlice) -> bool {
    name::is_common(&slice.representative) && slice.arity.map_or(slice.is_node, |(count, _)| count == 1)
}

/// Adds the stretch's spellings, and those of the relations that it names in another form.
fn want_loosely(wanted: &mut Wanted, stretch: Stretch) {
    wanted.add_stretch(stretch);
    for phrase in variations(stretch) {
        let spelled = as_name(&phrase);
        if name::is_common(&spelled) && name::is_resolvable(&spelled) {
            wanted.spellings.insert(spelled);
        }
        wanted.labels.insert(phrase);
    }
}

/// Gives the terms that a stretch names as it stands, and then the types and relations that it names in another form.
fn loose_terms<'a>(roster: &'a Roster, stretch: Stretch) -> Vec<&'a Name> {
    let varied = variations(stretch);
    let varied = varied.iter().flat_map(|phrase| {
        roster.spellings.get(&as_name(phrase)).into_iter().chain(roster.labels.get(phrase))
    });
    roster.terms(stretch).chain(varied.filter(|term| name::is_common(term))).collect()
}

/// Gives the phrases that a stretch may be short for, as "live" is for "lives in".
fn variations(stretch: Stretch) -> Vec<String> {
    let lower = Vec::from_iter(stretch.run().unwrap_or_default().iter().map(|word| word.to_lowercase()));
    let Some((first, rest)) = lower.split_first() else { return Vec::new() };
    if lower.len() > VARIED_WORDS || lower.len() > 1 && lower.iter().all(|word| is_stop_word(word)) {
        return Vec::new();
    }
    let mut found = Vec::new();
    for form in forms(first) {
        let phrase = [&[form], rest].concat().join(" ");
        let endings = PREPOSITIONS.iter().chain(&["date", "place", "count"]);
        found.extend(endings.map(|ending| format!("{phrase} {ending}")));
        found.extend([format!("has {phrase}"), format!("is {phrase} of"), format!("number of {phrase}")]);
        found.push(phrase);
    }
    found
}

fn as_name(phrase: &str) -> String {
    camel(&Vec::from_iter(phrase.split(' ').map(str::to_owned))).unwrap_or_default()
}
