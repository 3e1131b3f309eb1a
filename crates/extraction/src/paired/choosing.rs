//! Choosing among the candidates that a sentence entails.
//!
//! An entailment model agrees to several claims about any two things that belong together. So a candidate's score adds
//! to its log-odds what the vocabulary says for it. docs/quality.md says how the weights were chosen.

use std::ops::RangeInclusive;

use super::chance;
use super::claims::claim_of_noun;
use super::shortlist::Candidate;
use crate::card::Card;
use crate::fact::Fact;
use crate::strategy::Statement;

const FOR_LIKENESS: f64 = 10.0;
const FOR_EACH_DECLARATION: f64 = 1.0;
/// Other words beside a relation's own, as in "is a firm based in", make the text seem less like it than it is.
const FOR_BEING_NAMED: f64 = 1.5;
const FOR_ITS_NOUN: f64 = 0.4;
/// Beyond these, the log-odds that an argument is what its relation's noun says count for no more.
const ODDS_OF_A_NOUN: RangeInclusive<f64> = -4.0..=3.0;
const AGAINST_EACH_NAME_BETWEEN: f64 = 0.2;
const AGAINST_A_RELATION_NOT_FOR_PEOPLE: f64 = 2.5;
/// A candidate with a lower score gives no line.
const OFFERED: f64 = 8.7;
/// A line with a lower score is flagged.
const SURE: f64 = 11.5;
/// Whatever its score, a candidate must be entailed with at least these log-odds.
const ENTAILED: f64 = 2.0;
/// A line with this score is about as often right as wrong.
const EVEN: f64 = 11.0;
/// This much more score multiplies a line's odds of being right by about e.
const SCORE_PER_ODDS: f64 = 1.8;
/// A sentence seldom relates two names in more ways.
const LINES_FOR_A_PAIR: usize = 2;

/// A candidate, with the log-odds that its sentence entails it.
pub struct Weighed {
    pub candidate: Candidate,
    pub odds: f64,
    /// The log-odds of [`Self::claim_of_its_noun`], or zero if there is none.
    pub odds_of_its_noun: f64,
}

impl Weighed {
    fn score(&self) -> f64 {
        let Candidate { likeness, declared, names_between, is_named, is_not_for_people, .. } = self.candidate;
        let of_its_noun = self.odds_of_its_noun.clamp(*ODDS_OF_A_NOUN.start(), *ODDS_OF_A_NOUN.end());
        self.odds
            + FOR_LIKENESS * likeness
            + FOR_EACH_DECLARATION * declared as f64
            + if is_named { FOR_BEING_NAMED } else { 0.0 }
            + FOR_ITS_NOUN * of_its_noun
            - AGAINST_EACH_NAME_BETWEEN * names_between as f64
            - if is_not_for_people { AGAINST_A_RELATION_NOT_FOR_PEOPLE } else { 0.0 }
    }

    /// Gives a second claim to test, if that could decide. A model that agrees to "Tern's captain is Sund" may still
    /// know that Sund is no captain.
    pub fn claim_of_its_noun(&self, card: &Card) -> Option<String> {
        let Candidate { fact, is_of_a_value, .. } = &self.candidate;
        let may_be_offered =
            self.odds >= ENTAILED && self.score() + FOR_ITS_NOUN * ODDS_OF_A_NOUN.end() >= OFFERED;
        let relation = card.relation(&fact.functor).filter(|_| may_be_offered && !is_of_a_value)?;
        claim_of_noun(relation, &fact.arguments[1])
    }

    pub fn is_sure(&self) -> bool {
        self.score() >= SURE
    }

    /// Gives what the shared stage makes a line of. `is_in_doubt` says that the sentence may deny it.
    pub fn statement(self, is_in_doubt: bool) -> Statement {
        let is_hesitant = is_in_doubt || !self.is_sure();
        let confidence = Some(chance((self.score() - EVEN) / SCORE_PER_ODDS));
        Statement::Judged {
            fact: Fact { confidence, ..self.candidate.fact },
            support: chance(self.odds),
            is_hesitant,
        }
    }
}

/// Keeps the candidates that score well and have no better rival, the best first.
pub fn chosen(mut all: Vec<Weighed>) -> Vec<Weighed> {
    all.retain(|own| own.odds >= ENTAILED && own.score() >= OFFERED);
    all.sort_by(|one, other| other.score().total_cmp(&one.score()));
    let mut kept: Vec<Weighed> = Vec::new();
    for own in all {
        let has_room = kept.iter().filter(|better| better.candidate.pair == own.candidate.pair).count()
            < LINES_FOR_A_PAIR;
        if has_room && !kept.iter().any(|better| are_rivals(&better.candidate, &own.candidate)) {
            kept.push(own);
        }
    }
    kept
}

/// Two names may be related in two ways, as a film is to one who wrote and directed it. But then both relations run the
/// same way, and they are not two words for one thing. A date or a number has one meaning, and a relation one of them.
fn are_rivals(one: &Candidate, other: &Candidate) -> bool {
    let has_its_subject = one.fact.arguments[0] == other.fact.arguments[0];
    if one.pair == other.pair {
        return one.is_of_a_value
            || !has_its_subject
            || one.roots.iter().any(|root| other.roots.contains(root));
    }
    let is_repeated = one.fact.arguments == other.fact.arguments;
    one.fact.functor == other.fact.functor && (is_repeated || (one.is_of_a_value && has_its_subject))
}
