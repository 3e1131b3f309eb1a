//! The time that a unit's own words give a fact.

use std::ops::Range;

use lectern_logic::measures::is_figures;
use lectern_logic::time::{Bound, Date};

use super::clauses::{Sentence, Setting};
use super::dates::Side;
use super::phrases::{Phrase, Shape};
use super::verbs::{Effect, Mark, Tense, Verb};
use super::{Calendar, Claim, Doubt, RelationWords, Timing};
use crate::document::{Document, Unit};
use crate::values::is_date;

/// So many sentences after one that tells of a start are looked through for its end.
const LATER_SENTENCES: usize = 3;
/// So many words may stand between "former" and the name that it goes with.
const MARKED_WORDS: usize = 5;
const REPORTING: &str = "said reported noted confirmed explained stated announced added told asked";

/// What a unit's words say of a fact's time.
pub struct Read {
    pub timing: Timing,
    /// They give a period, or say that it holds now, so no heading has a say.
    pub is_settled: bool,
}

/// Reads the fact's time from the unit.
pub fn read(document: &Document, unit: &Unit, claim: &Claim, calendar: Calendar) -> Read {
    let sentence = Sentence::around(unit.text, claim, calendar);
    let reader = |setting| Reader { sentence: &sentence, setting, claim, calendar };
    let Some(reader) =
        sentence.setting(claim.relation).filter(|_| !claim.relation.has_its_own_time).map(reader)
    else {
        return Read { timing: Timing::default(), is_settled: claim.relation.has_its_own_time };
    };
    let verb = reader.setting.verb;
    if claim.relation.is_lasting || claim.arguments.iter().any(|words| is_only_a_date(words)) {
        return Read { timing: reader.of_what_lasts(), is_settled: true };
    }
    let mut timing = reader.with_afterthought(reader.stated());
    if timing.period.is_bounded() && !reader.is_surely_about_the_fact() {
        timing = if reader.setting.is_close {
            timing.doubting(Doubt::Unattached)
        } else {
            Timing::in_doubt(Doubt::Unattached)
        };
    }
    let is_present = verb.is_some_and(|verb| verb.tense == Tense::Present);
    if timing.period.until.is_none() && !is_present && reader.has_a_stray_time() {
        timing = timing.doubting(Doubt::Unattached);
    }
    let began_once = verb.is_some_and(|verb| verb.tense == Tense::Past && verb.effect == Effect::Starts);
    if began_once && timing.period.until.is_none() && tells_of_a_later_change(document, unit, calendar) {
        timing = timing.doubting(Doubt::Change);
    }
    Read { is_settled: timing.period.is_bounded() || is_present, timing }
}

struct Reader<'s> {
    sentence: &'s Sentence<'s>,
    setting: Setting<'s>,
    claim: &'s Claim<'s>,
    calendar: Calendar,
}

impl Reader<'_> {
    fn is_own(&self, words: &Range<usize>) -> bool {
        self.setting.own.iter().any(|own| own.contains(&words.start))
    }

    /// Gives the phrases of the nearest of the fact's own parts that has any.
    fn phrases(&self) -> Vec<&Phrase> {
        let within = |own: &Range<usize>| {
            Vec::from_iter(self.sentence.phrases.iter().filter(|phrase| own.contains(&phrase.tokens.start)))
        };
        self.setting.own.iter().map(within).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// Gives the fact's own mark. The "former" of "Former pilot Ann leads Acme" is not that of her leading.
    fn mark(&self) -> Option<&(Range<usize>, Mark)> {
        let Sentence { tokens, marks, arguments, .. } = self.sentence;
        let is_its = |(words, mark): &&(Range<usize>, Mark)| {
            let is_an_adverb =
                tokens.cut(words.clone()).ends_with("ly") || words.len() > 1 || *mark == Mark::Unclear;
            match self.setting.verb {
                Some(verb) if is_an_adverb => words.end >= verb.tokens.start || words.start == 0,
                Some(verb) if words.start < verb.tokens.start => {
                    self.names_the_role(words.end..verb.tokens.start)
                }
                // It is the next noun that it describes, which may follow a name.
                _ => {
                    is_an_adverb
                        || arguments.iter().all(|own| own.end <= words.start)
                        || arguments
                            .iter()
                            .any(|own| (words.end..words.end + MARKED_WORDS).contains(&own.start))
                }
            }
        };
        marks.iter().filter(|(words, _)| self.is_own(words)).find(is_its)
    }

    /// Says whether the words with the time also say the relation. "Was mayor of Oslo until 2010" does not end her living
    /// there, and "left Oslo in 2010" does.
    fn is_surely_about_the_fact(&self) -> bool {
        let is_named = self.setting.own.iter().any(|own| self.names_the_role(own.clone()));
        let is_direct = |verb: &Verb| matches!(verb.effect, Effect::States | Effect::Starts | Effect::Ends);
        let is_an_entry = self.setting.verb.is_none()
            && self.sentence.arguments.len() < self.claim.arguments.len()
            && self.sentence.verbs.is_empty();
        self.setting.is_close && (is_named || is_an_entry || self.setting.verb.is_some_and(is_direct))
    }

    fn names_the_role(&self, words: Range<usize>) -> bool {
        words.into_iter().any(|at| self.claim.relation.has(self.sentence.tokens.word(at)))
    }

    /// Gives an event no period, but doubts one that is still to come, or whose own words give it an end after all.
    fn of_what_lasts(&self) -> Timing {
        let is_ahead = self.setting.verb.is_some_and(|verb| verb.tense == Tense::Future);
        let has_an_end = self.phrases().iter().any(|phrase| matches!(phrase.shape, Shape::Until(_)));
        match self.mark().map(|(_, mark)| *mark) {
            mark if is_ahead || mark == Some(Mark::Future) => Timing::in_doubt(Doubt::Planned),
            _ if self.claim.relation.is_declared_to_last => Timing::default(),
            Some(Mark::Past | Mark::Ceased) => Timing::in_doubt(Doubt::Unattached),
            _ if has_an_end => Timing::in_doubt(Doubt::Unattached),
            _ => Timing::default(),
        }
    }

    /// Gives the period that the fact's own words state.
    fn stated(&self) -> Timing {
        let (calendar, tokens, verb) = (self.calendar, &self.sentence.tokens, self.setting.verb);
        let (phrases, mark) = (self.phrases(), self.mark());
        let mut timing = match phrases.first() {
            Some(phrase) => self.of_phrase(phrase),
            None => Timing::default(),
        };
        if phrases.len() > 1 {
            timing = timing.doubting(Doubt::Unattached);
        }
        match mark {
            Some((words, mark @ (Mark::Past | Mark::Ceased)))
                if verb.is_none_or(|verb| verb.tense != Tense::Future) =>
            {
                let timing = Timing { has_ceased: *mark == Mark::Ceased, ..timing };
                // "Leads the former Acme lab" ends the lab's name, and not the leading.
                let is_sure = verb
                    .is_none_or(|verb| verb.tense != Tense::Present || verb.effect == Effect::Links)
                    || *mark == Mark::Ceased;
                if is_sure {
                    timing.ended(calendar).citing(tokens.cut(words.clone()))
                } else {
                    timing.doubting(Doubt::Unattached)
                }
            }
            Some((words, Mark::Future)) if verb.is_none_or(|verb| verb.effect == Effect::Links) => {
                timing.planned(calendar).citing(tokens.cut(words.clone()))
            }
            Some(_) => {
                verb.map_or(timing.clone(), |verb| self.by_verb(timing, verb)).doubting(Doubt::Unattached)
            }
            None => verb.map_or(timing.clone(), |verb| self.by_verb(timing, verb)),
        }
    }

    /// Says what the verb does to this fact. One that passes a state on ends it for whoever gives it up.
    fn effect(&self) -> Option<Effect> {
        let (verb, tokens) = (self.setting.verb?, &self.sentence.tokens);
        // "Left to join Acme" and "retired to Oslo" end something else, and start this.
        let leads_there = |own: &Range<usize>| (verb.tokens.end..own.start).any(|at| tokens.is(at, "to for"));
        let mut later = self.sentence.arguments.iter().filter(|own| own.start >= verb.tokens.end).peekable();
        let goes_on_doing = tokens.word(verb.tokens.end).ends_with("ing")
            || verb.tokens.clone().any(|at| tokens.is(at, "ceased ceases cease stopped"));
        if verb.effect == Effect::Ends && !goes_on_doing && later.peek().is_some() && later.all(leads_there) {
            return Some(Effect::Unknown);
        }
        if verb.effect != Effect::PassesOn {
            return Some(verb.effect);
        }
        let is_taken_from = self.sentence.arguments.iter().any(|own| tokens.before(own.start) == "from");
        let gives_up =
            verb.tokens.clone().any(|at| tokens.is(at, "handed hands hand sold sells sell passed"))
                || tokens.word(verb.tokens.end) == "by";
        Some(if is_taken_from || gives_up { Effect::Ends } else { Effect::Starts })
    }

    fn of_phrase(&self, phrase: &Phrase) -> Timing {
        let tense = self.setting.verb.map(|verb| verb.tense);
        let has_ceased = self.mark().is_some_and(|(_, mark)| *mark == Mark::Ceased);
        let changes = matches!(self.effect(), Some(Effect::Starts | Effect::Ends));
        let announces =
            matches!(phrase.shape, Shape::From(_)) && !self.sentence.tokens.is(phrase.tokens.start, "since");
        let looks_ahead = tense == Some(Tense::Future)
            || tense == Some(Tense::Present) && (changes || announces || phrase.gives_an_end());
        let implied = if looks_ahead { Side::Later } else { Side::Earlier };
        let shape = match (phrase.shape.clone(), self.effect()) {
            (Shape::In(date) | Shape::From(date), effect) if effect == Some(Effect::Ends) || has_ceased => {
                Shape::Until(date)
            }
            (Shape::In(date), Some(Effect::Starts)) => Shape::From(date),
            (Shape::In(date), _) if tense == Some(Tense::Future) => Shape::From(date),
            (Shape::In(_), Some(Effect::Achieves)) => return Timing::default(),
            (Shape::In(date), Some(Effect::States | Effect::Links)) if tense == Some(Tense::Past) => {
                Shape::In(date)
            }
            (Shape::In(_), _) => return Timing::in_doubt(Doubt::Unattached),
            (Shape::AsOf, _) if changes || tense == Some(Tense::Future) => {
                return Timing::in_doubt(Doubt::Change);
            }
            (shape, _) => shape,
        };
        let timing = shape.timing(self.calendar, implied);
        if shape == Shape::AsOf {
            timing
        } else {
            timing.citing(self.sentence.tokens.cut(phrase.tokens.clone()))
        }
    }

    /// Adds what the verb's tense says, where the dates leave that open.
    fn by_verb(&self, timing: Timing, verb: &Verb) -> Timing {
        let (calendar, tokens) = (self.calendar, &self.sentence.tokens);
        let words = tokens.cut(verb.tokens.clone());
        let has_a_date = timing.period.is_bounded();
        let is_reported = (0..verb.tokens.start).any(|at| tokens.is(at, REPORTING));
        let is_a_type = self.claim.arguments.len() == 1;
        let timing = match (verb.tense, self.effect().unwrap_or(verb.effect)) {
            _ if timing.period.until.is_some()
                && (verb.tense != Tense::Future || verb.effect == Effect::Ends) =>
            {
                timing
            }
            (Tense::Future | Tense::Present, Effect::Ends) => timing.doubting(Doubt::Change),
            (Tense::Future, _) if timing.period.from.is_some() => timing,
            // "Will chair it until June" may go on from today, or start later.
            (Tense::Future, _)
                if has_a_date
                    || words.starts_with("would")
                    || words.contains("contin")
                    || words.contains("remain") =>
            {
                timing.doubting(Doubt::Planned)
            }
            (Tense::Future, _) => timing.planned(calendar).citing(words),
            (Tense::Present, Effect::Starts) if !has_a_date && !words.ends_with("ed") => {
                timing.doubting(Doubt::Planned)
            }
            (Tense::Past | Tense::Perfect, Effect::Ends) => timing.ended(calendar).citing(words),
            // "Has worked at Acme" may be over, while "has worked there since May" is not.
            (Tense::Perfect, Effect::States | Effect::Unknown) if !has_a_date && !words.contains("been") => {
                timing.doubting(Doubt::Past)
            }
            (Tense::Present | Tense::Perfect, _) | (_, Effect::Starts | Effect::Achieves) => timing,
            (Tense::Past, Effect::States) if !is_reported => timing.ended(calendar).citing(words),
            (Tense::Past, Effect::Links)
                if !is_reported && !is_a_type && self.names_the_role(0..tokens.len()) =>
            {
                timing.ended(calendar).citing(words).doubting(Doubt::Past)
            }
            (Tense::Past, _) => timing.doubting(Doubt::Past),
        };
        if self.effect() == Some(verb.effect) { timing } else { timing.doubting(Doubt::Change) }
    }

    /// Takes the end from a later clause, as in "joined Acme in 2009 and left in 2014".
    fn with_afterthought(&self, mut timing: Timing) -> Timing {
        for clause in self.sentence.afterthoughts().filter(|_| self.setting.verb.is_some()) {
            let verb = self.sentence.verbs_in(clause).first();
            let ends = verb.is_some_and(|verb| matches!(verb.effect, Effect::Ends | Effect::PassesOn));
            let is_ahead = verb.is_some_and(|verb| matches!(verb.tense, Tense::Future | Tense::Present));
            let phrase = self
                .sentence
                .phrases
                .iter()
                .find(|own| clause.contains(&own.tokens.start) && (ends || own.gives_an_end()));
            let has_an_exact_end = matches!(timing.period.until, Some(Bound::In(_)));
            let later = match phrase.filter(|_| !has_an_exact_end) {
                Some(Phrase { shape, tokens }) => {
                    let shape = if let Shape::In(date) = shape { &Shape::Until(date.clone()) } else { shape };
                    timing.words.push(self.sentence.tokens.cut(tokens.clone()).into());
                    shape.timing(self.calendar, if is_ahead { Side::Later } else { Side::Earlier })
                }
                None if ends && timing.period.until.is_none() => Timing::default(),
                None => continue,
            };
            timing.bound(timing.period.from.or(later.period.from), later.period.until);
            return timing.doubting(later.doubt.unwrap_or(Doubt::Unattached));
        }
        timing
    }

    /// Says whether other words of the sentence tell of an end or a plan, which may be this fact's after all.
    fn has_a_stray_time(&self) -> bool {
        let Sentence { phrases, marks, verbs, .. } = self.sentence;
        let is_another = |verb: &&Verb| self.setting.verb.is_none_or(|own| own.tokens != verb.tokens);
        let changes = |verb: &Verb| {
            verb.tense == Tense::Future || matches!(verb.effect, Effect::Ends | Effect::PassesOn)
        };
        if self.setting.is_an_address || self.setting.verb.is_some_and(|verb| verb.tense == Tense::Perfect) {
            return false;
        }
        // What is given in passing has little to do with other clauses, unless they speak of its relation.
        let takes_any = self.setting.verb.is_some() || self.names_the_role(0..self.sentence.tokens.len());
        let is_near = |words: &Range<usize>| takes_any || self.setting.around.contains(&words.start);
        let ends = phrases.iter().filter(|own| own.gives_an_end()).map(|own| &own.tokens);
        let mut unused = ends.chain(marks.iter().map(|(words, _)| words)).filter(|words| !self.is_own(words));
        unused.any(is_near)
            || verbs.iter().filter(is_another).any(|verb| changes(verb) && is_near(&verb.tokens))
    }
}

/// A fact about a date says when by itself. A bare number is as often a count.
fn is_only_a_date(words: &str) -> bool {
    !is_figures(words) && (is_date(words) || words.parse::<Date>().is_ok())
}

/// Says whether the next few sentences tell of something that ended or took another's place.
fn tells_of_a_later_change(document: &Document, unit: &Unit, calendar: Calendar) -> bool {
    let nothing = Claim { arguments: &[], relation: &RelationWords::default() };
    let later = document.units[unit.index + 1..].iter().take(LATER_SENTENCES);
    later.take_while(|next| document.section(next) == document.section(unit)).any(|next| {
        let Sentence { phrases, verbs, .. } = Sentence::around(next.text, &nothing, calendar);
        phrases.iter().any(Phrase::gives_an_end)
            || verbs.iter().any(|verb| matches!(verb.effect, Effect::Ends | Effect::PassesOn))
    })
}
