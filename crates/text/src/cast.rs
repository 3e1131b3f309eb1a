//! Which of one document's names may be of the same thing.
//!
//! Within a document, less is needed than across a knowledge base. After "the Harbour Board" has been named, "the Board"
//! is likely to be that one, and so it is offered. Nothing here makes two names one.

use std::collections::{BTreeSet, HashMap};

use lectern_logic::names::likeness::{self, Likeness, likeness, may_be_personal};
use lectern_logic::names::{is_same_name, spell};

use crate::aliases::aliases;

/// At most this many names are compared under one key, so that a word which thousands share costs little.
const NEIGHBOURS: usize = 32;
const OFFERED: usize = 3;
/// A name means the same without one of these at its end. Without "County" or "River" it is often something else's.
const OPTIONAL_KINDS: [&str; 9] =
    ["City", "Islands", "Group", "Holdings", "Records", "Associates", "Team", "Project", "Hotel"];

/// One individual of a document.
pub struct Member<'a> {
    /// Its name as it is written, with no article.
    pub written: &'a str,
    /// The first few quotes that name it, in order.
    pub quotes: Vec<&'a str>,
}

impl<'a> Member<'a> {
    /// Gives the other names that its quotes give it.
    pub fn aliases(&self) -> BTreeSet<&'a str> {
        self.quotes.iter().flat_map(|quote| aliases(self.written, quote)).collect()
    }

    /// Says whether a quote has "the" before it, as a description that refers back does.
    fn is_definite(&self) -> bool {
        let phrases = ["the", "The"].map(|the| format!("{the} {}", self.written));
        self.quotes.iter().any(|quote| phrases.iter().any(|phrase| quote.contains(phrase)))
    }
}

/// A document's individuals in the order in which they first appear, filed so that those alike are found quickly.
pub struct Cast<'a> {
    members: Vec<Member<'a>>,
    filed: HashMap<String, Vec<usize>>,
}

impl<'a> Cast<'a> {
    /// Files the members under their names and their aliases.
    pub fn new(members: Vec<Member<'a>>) -> Self {
        let mut filed = HashMap::<_, Vec<_>>::new();
        for (place, member) in members.iter().enumerate() {
            let mut keys = likeness::keys(member.written);
            keys.extend(member.aliases().into_iter().map(likeness::key_of_letters));
            for key in keys {
                filed.entry(key).or_default().push(place);
            }
        }
        Self { members, filed }
    }

    /// Gives the places of the members that this one may be meant as, the likeliest first. Of two that are alike, the
    /// shorter or later name is offered the other, so only one of them is put in doubt.
    pub fn offers(&self, place: usize) -> Vec<(usize, Likeness)> {
        let mut near = BTreeSet::new();
        for places in
            likeness::probes(self.members[place].written).iter().filter_map(|key| self.filed.get(key))
        {
            let start = places.partition_point(|other| *other < place).saturating_sub(NEIGHBOURS / 2);
            near.extend(places[start..].iter().take(NEIGHBOURS).filter(|other| **other != place));
        }
        let mut offers =
            Vec::from_iter(near.into_iter().filter_map(|other| Some((other, self.reason(place, other)?))));
        offers.sort_by_key(|(other, likeness)| (std::cmp::Reverse(*likeness), *other));
        // A weak reason counts for nothing beside a better one.
        let best = offers.first().map(|(_, likeness)| *likeness);
        offers.retain(|(_, likeness)| Some(*likeness) == best || *likeness > Likeness::Acronym);
        offers.truncate(OFFERED);
        offers
    }

    fn reason(&self, place: usize, other_place: usize) -> Option<Likeness> {
        let (own, other) = (&self.members[place], &self.members[other_place]);
        if other.aliases().into_iter().any(|alias| is_same_name(alias, own.written)) {
            return Some(Likeness::Alias);
        }
        let is_later = place > other_place;
        let is_shorter = spell(own.written).len() < spell(other.written).len();
        let likeness = likeness(own.written, other.written)?;
        let is_meant = match likeness {
            Likeness::Acronym => is_shorter,
            Likeness::Initials => is_shorter && !own.is_definite(),
            Likeness::Surname if own.is_definite() => {
                return (is_shorter && is_later).then_some(Likeness::Part);
            }
            Likeness::Surname => is_shorter && is_later,
            // An author seldom spells one word in two ways, and one more letter at the end makes another word.
            Likeness::Misspelling => {
                let is_extended =
                    own.written.starts_with(other.written) || other.written.starts_with(own.written);
                is_later && own.written.contains(' ') && !is_extended
            }
            Likeness::Part => is_shorter && is_later && is_short_for(own, other),
            _ => is_later,
        };
        is_meant.then_some(likeness)
    }
}

/// Says whether a part of an earlier name stands for all of it. It may be its head after "the", all but the word for
/// its kind, a surname of two words, or a first name.
fn is_short_for(part: &Member, whole: &Member) -> bool {
    let head = whole.written.split(" of ").next().unwrap_or_default();
    let is_its_head = part.is_definite() && head.ends_with(part.written);
    let rest = whole.written.strip_prefix(part.written).unwrap_or_default().trim();
    let lacks_only_its_kind = OPTIONAL_KINDS.contains(&rest);
    let is_its_surname = may_be_personal(whole.written) && whole.written.ends_with(part.written);
    let is_its_first_name = may_be_personal(whole.written) && !rest.is_empty() && !part.is_definite();
    is_its_head || lacks_only_its_kind || is_its_surname || is_its_first_name
}
