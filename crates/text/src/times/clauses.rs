//! The part of a sentence that speaks of one fact.
//!
//! "Ann worked at Acme until 2014 and now leads Birch" has two clauses. The fact about Birch stands in the second, so the
//! end in the first is not its own.

use std::ops::Range;

use super::phrases::{self, Phrase};
use super::tokens::Tokens;
use super::verbs::{self, Mark, Verb, mark_at};
use super::{Calendar, Claim, RelationWords};
use crate::english::{is_article, is_preposition};
use crate::naming::without_article;

const JOINERS: &str = "and or but before after while whereas where who whom whose which when although though because having that";

/// So many words may stand between a verb and an argument that it surely governs, or go on a name that is cited in part.
const CLOSE_WORDS: usize = 7;
const NAME_WORDS: usize = 4;

/// A sentence taken apart around one fact's arguments.
pub struct Sentence<'a> {
    pub tokens: Tokens<'a>,
    pub phrases: Vec<Phrase>,
    pub verbs: Vec<Verb>,
    pub marks: Vec<(Range<usize>, Mark)>,
    /// Where the arguments stand, in the text's order. One that the sentence refers back to is left out.
    pub arguments: Vec<Range<usize>>,
    clauses: Vec<Range<usize>>,
}

/// The words that speak of the fact.
pub struct Setting<'s> {
    /// The verb that states it. There is none if it is given in passing.
    pub verb: Option<&'s Verb>,
    /// Where a time or a mark is surely the fact's own, the nearest first.
    pub own: Vec<Range<usize>>,
    /// The clauses that its arguments stand in, and those between.
    pub around: Range<usize>,
    /// Its last argument follows the verb closely, with no other name between but those of its own list.
    pub is_close: bool,
    /// Its arguments stand as in "in Paris, France", so the sentence's times are not about it.
    pub is_an_address: bool,
}

impl<'a> Sentence<'a> {
    /// A type stands for its own second argument, since "a former chair" puts its time beside that word.
    pub fn around(text: &'a str, claim: &Claim, calendar: Calendar) -> Self {
        let tokens = Tokens::of(text);
        let mut arguments =
            Vec::from_iter(claim.arguments.iter().filter_map(|own| tokens.place_of(without_article(own))));
        if claim.arguments.len() == 1 {
            let is_its_word = |at: &usize| {
                claim.relation.has(tokens.word(*at)) && arguments.iter().all(|own| !own.contains(at))
            };
            let kind = (0..tokens.len()).find(is_its_word);
            arguments = kind.map_or_else(Vec::new, |at| {
                arguments.iter().cloned().chain(std::iter::once(at..at + 1)).collect()
            });
        }
        arguments.sort_by_key(|own| own.start);
        let mut phrases = phrases::all(&tokens, &arguments, calendar.conventions);
        // The dates in "Ann Lee (1901–1980) was a pilot" are those of her life.
        if let [first, .., last] = &arguments[..] {
            let aside = (first.end..last.start)
                .take(NAME_WORDS)
                .find(|at| !tokens.all[*at].is_capitalised() || tokens.all[*at].gap != " ");
            let aside = aside.filter(|at| tokens.all[*at].gap.contains('(')).and_then(|start| {
                Some(start..(start + 1..=last.start).find(|at| tokens.all[*at].gap.contains(')'))?)
            });
            phrases.retain(|own| aside.as_ref().is_none_or(|aside| !aside.contains(&own.tokens.start)));
        }
        let mut masked = vec![false; tokens.len()];
        for range in arguments.iter().chain(phrases.iter().map(|own| &own.tokens)) {
            masked[range.clone()].fill(true);
        }
        let is_plain = |at: &usize| {
            !masked[*at] && (*at == 0 || !tokens.all[*at].is_capitalised() || tokens.all[*at].gap != " ")
        };
        let mark = |at: usize| mark_at(&tokens, at).map(|(mark, length)| (at..at + length, mark));
        let marks = (0..tokens.len()).filter(is_plain).filter_map(mark).collect();
        let verbs = verbs::all(&tokens, &masked, claim.relation);
        let mut sentence = Self { tokens, phrases, verbs, marks, arguments, clauses: Vec::new() };
        sentence.clauses = sentence.cut_into_clauses();
        sentence
    }

    fn cut_into_clauses(&self) -> Vec<Range<usize>> {
        let mut is_within = vec![false; self.tokens.len()];
        for range in self.arguments.iter().chain(self.phrases.iter().map(|own| &own.tokens)) {
            is_within[range.start + 1..range.end].fill(true);
        }
        let starts_one = |at: &usize| {
            let gap = self.tokens.all[*at].gap;
            let is_marked = gap.contains([',', ';', ':', '(', ')', '—', '–']) || gap.contains(" - ");
            !is_within[*at] && (is_marked || self.tokens.is(*at, JOINERS) && !self.is_in_a_phrase(*at))
        };
        let mut clauses: Vec<Range<usize>> = Vec::new();
        let (mut start, mut is_leading) = (0, false);
        for end in (1..self.tokens.len()).filter(starts_one).chain([self.tokens.len()]) {
            // A time by itself goes with the words before it, unless it opens the sentence or follows "and".
            let is_bare = (start..end)
                .all(|at| self.is_in_a_phrase(at) || self.tokens.is(at, "and but") || self.is_a_mark(at));
            let opens =
                start == 0 || self.tokens.is(start, "and but") || self.tokens.all[start].gap.contains(';');
            match clauses.last_mut() {
                Some(last) if is_leading || is_bare && !opens => last.end = end,
                _ => clauses.push(start..end),
            }
            (start, is_leading) = (end, is_bare && opens);
        }
        clauses
    }

    fn is_in_a_phrase(&self, at: usize) -> bool {
        let next = self.phrases.partition_point(|own| own.tokens.end <= at);
        self.phrases.get(next).is_some_and(|own| own.tokens.contains(&at))
    }

    fn is_a_mark(&self, at: usize) -> bool {
        let next = self.marks.partition_point(|(own, _)| own.end <= at);
        self.marks.get(next).is_some_and(|(own, _)| own.contains(&at))
    }

    fn clause_at(&self, at: usize) -> usize {
        self.clauses.partition_point(|clause| clause.end <= at)
    }

    pub fn verbs_in(&self, range: &Range<usize>) -> &[Verb] {
        let from = |at: usize| self.verbs.partition_point(|verb| verb.tokens.start < at);
        &self.verbs[from(range.start)..from(range.end.max(range.start))]
    }

    /// Finds the words that speak of the fact, going by the argument that comes last.
    pub fn setting(&self, relation: &RelationWords) -> Option<Setting<'_>> {
        let anchor = self.arguments.last()?;
        let first = self.arguments.first().filter(|_| self.arguments.len() > 1);
        let index = self.clause_at(anchor.start);
        let clause = self.clauses[index].clone();
        let governing = self.governing_clause(index, anchor.start);
        let before = self.verbs_in(&(governing.start..anchor.start.min(governing.end))).last();
        let after = self.verbs_in(&(anchor.end..clause.end)).first();
        let verb = match first {
            None => before.or(after),
            Some(first) => before.filter(|verb| verb.tokens.start >= first.end).or(after.filter(|verb| {
                verb.effect == verbs::Effect::States && self.tokens.word(clause.start) == "and"
            })),
        };
        let around = self.clauses[self.clause_at(first.unwrap_or(anchor).start)].start..clause.end;
        let is_an_address = first.is_some_and(|first| self.is_a_place_within(first, anchor));
        let Some(verb) = verb else {
            // What is given in passing takes no time from the verb of its clause.
            let start = self
                .verbs_in(&(clause.start..anchor.start))
                .last()
                .map_or(clause.start, |verb| verb.tokens.end);
            let is_alone = self.verbs_in(&clause).is_empty() && !is_an_address;
            let aside = self
                .phrases
                .iter()
                .find(|own| own.tokens.start == anchor.end && self.tokens.all[anchor.end].gap.contains('('));
            let end = if is_alone { clause.end } else { aside.map_or(anchor.end, |own| own.tokens.end) };
            let start =
                first.filter(|_| !is_alone).map_or(start, |first| start.max(first.start.saturating_sub(2)));
            return Some(Setting {
                verb: None,
                own: std::iter::once(start.min(anchor.start)..end).collect(),
                around,
                is_close: true,
                is_an_address,
            });
        };
        let mut own = vec![clause.clone()];
        if governing != clause {
            own.push(governing.start..verb.tokens.end);
        }
        let subject = first.map(|first| self.clauses[self.clause_at(first.start)].clone());
        own.extend(subject.filter(|own| self.verbs_in(own).is_empty()));
        let between =
            if governing == clause { verb.tokens.end..anchor.start } else { clause.start..anchor.start };
        let between = Vec::from_iter(between.filter(|at| !self.is_in_a_phrase(*at)));
        let is_a_name =
            |at: &usize| self.tokens.all[*at].is_capitalised() && !relation.has(self.tokens.word(*at));
        let is_close = between.len() <= CLOSE_WORDS && !between.iter().any(is_a_name);
        Some(Setting { verb: Some(verb), own, around, is_close, is_an_address })
    }

    /// An item of a list, such as the "and Birch" of "worked at Acme and Birch", shares the verb of the clause before.
    fn governing_clause(&self, mut index: usize, anchor: usize) -> Range<usize> {
        let is_slight = |at: usize| {
            let word = self.tokens.word(at);
            self.tokens.is(at, "and or then later also both")
                || is_article(word)
                || is_preposition(word)
                || self.is_in_a_phrase(at)
        };
        let own = self.clauses[index].clone();
        if !(own.start..anchor).all(is_slight) {
            return own;
        }
        while index > 0 && self.verbs_in(&self.clauses[index]).is_empty() {
            index -= 1;
        }
        self.clauses[index].clone()
    }

    /// Says whether the two stand as in "in Paris, France", where a time that follows belongs to the verb before.
    fn is_a_place_within(&self, first: &Range<usize>, anchor: &Range<usize>) -> bool {
        let is_joined =
            anchor.start <= first.end || anchor.start == first.end + 1 && self.tokens.is(first.end, "in of");
        is_preposition(self.tokens.before(first.start)) && is_joined
    }

    /// Gives the later clauses that name nobody new, and so may go on about the fact, as "and left in 2014" does.
    pub fn afterthoughts(&self) -> impl Iterator<Item = &Range<usize>> {
        let later =
            self.arguments.last().map_or(&[][..], |anchor| &self.clauses[self.clause_at(anchor.start) + 1..]);
        later.iter().take_while(|clause| {
            (*clause).clone().all(|at| self.is_in_a_phrase(at) || !self.tokens.all[at].is_capitalised())
        })
    }
}
