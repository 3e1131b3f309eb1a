//! The `paired` strategy: three pretrained encoders read the prose, and `guided` reads what they cannot.
//!
//! A small model rambles over a long sentence, takes most of a minute for it, and then agrees with itself. The encoders
//! only choose among claims that code has written, in a second or two. Take "She was born in Sund.", after a sentence
//! about Ada Byron:
//!
//! ```text
//! subjects.rs    puts the name in the pronoun's place        "Ada Byron was born in Sund."
//! mentions.rs    finds the names, dates and numbers          Ada Byron, a person; Sund, a place
//! pairs.rs       says which of those may be related          Ada Byron and Sund, by "was born in"
//! shortlist.rs   picks the relations of the nearest meaning  placeOfBirth, residence, ...
//! claims.rs      words each as a claim                       "Ada Byron's place of birth is Sund."
//! choosing.rs    keeps the best that the sentence entails    placeOfBirth of "Ada Byron" and "Sund"
//! ```

mod changes;
mod choosing;
mod claims;
mod extents;
mod mentions;
mod pairs;
mod places;
mod shortlist;
mod subjects;
mod values;

use std::ops::Range;
use std::sync::Arc;

use async_trait::async_trait;
use lectern_text::document::{Document, Unit};
use lectern_text::flow::one_line;
use lectern_text::stretch::written_words;
pub use mentions::{Kind, Mention};

pub(crate) use self::changes::by_reach;
use self::choosing::{Weighed, chosen};
use self::shortlist::Shortlist;
pub(crate) use self::subjects::Sentence;
use self::subjects::Subjects;
use crate::card::Card;
use crate::denials::is_in_doubt;
use crate::fact::Fact;
use crate::guided::is_general;
use crate::ports::Interrupted;
use crate::strategy::Statement;

/// A small model reads a sentence of more words badly and slowly.
const PLAIN_WORDS: usize = 16;
/// The encoders' windows hold a sentence of this many bytes with its claim, unless its script is unusual.
const LONGEST_BYTES: usize = 1200;
/// Of the surroundings, only the nearest this many bytes go before a sentence.
const SURROUNDING_BYTES: usize = 300;
/// A text in English has at least one of these among every [`WORDS_PER_COMMON_ONE`] of its words.
const COMMON_WORDS: &str =
    "the of and to with for by from that is at on has had have it its he she his her are were";
const WORDS_PER_COMMON_ONE: usize = 18;
/// Fewer words than this tell only a text's script.
const TELLING_WORDS: usize = 25;

/// The pretrained models that the strategy reads with.
#[async_trait]
pub trait Encoders: Send + Sync {
    /// Finds the proper names in a sentence, in order.
    async fn names(&self, sentence: &str) -> Result<Vec<Mention>, Interrupted>;

    /// Gives a vector of length 1 for each phrase. Phrases of like meaning get vectors that are close.
    async fn meanings(&self, phrases: Vec<String>) -> Result<Vec<Vec<f32>>, Interrupted>;

    /// Gives, for each claim, the log-odds that the premise entails it.
    async fn entailment(&self, premise: &str, claims: Vec<String>) -> Result<Vec<f64>, Interrupted>;
}

/// The encoders, with what they have worked out so far about one document and its vocabulary.
pub(crate) struct Pairing {
    encoders: Arc<dyn Encoders>,
    subjects: Subjects,
    shortlist: Shortlist,
}

/// What the encoders made of a sentence.
#[derive(Default)]
pub(crate) struct Paired {
    pub statements: Vec<Statement>,
    /// It has more pairs than were tried.
    pub is_crowded: bool,
    /// It may deny or hedge what it says.
    pub is_in_doubt: bool,
    /// The model need not read it as well.
    pub is_whole: bool,
}

impl Pairing {
    pub fn new(encoders: Arc<dyn Encoders>) -> Self {
        Self { encoders, subjects: Subjects::default(), shortlist: Shortlist::default() }
    }

    /// Gives the unit with its subject filled in, or `None` if it is too long for the encoders.
    pub async fn sentence(
        &mut self,
        document: &Document<'_>,
        unit: &Unit<'_>,
    ) -> Result<Option<Sentence>, Interrupted> {
        if unit.text.len() > LONGEST_BYTES {
            return Ok(None);
        }
        let mut sentence = self.subjects.sentence(&*self.encoders, document, unit).await?;
        let ended =
            |text: &str| if text.ends_with([':', '.']) { text.to_owned() } else { format!("{text}:") };
        let around = document.surroundings(unit);
        let around = Vec::from_iter(around.iter().map(|own| ended(&one_line(&own.text)) + " ")).concat();
        let start = around.ceil_char_boundary(around.len().saturating_sub(SURROUNDING_BYTES));
        sentence.premise = format!("{}{}", &around[start..], sentence.text);
        Ok(Some(sentence))
    }

    /// Reads a sentence of prose. It gives `None` if the model should read it instead, which is so for a plain
    /// sentence in which the encoders are sure of nothing, and whenever there is no relation to choose from.
    pub async fn read(
        &mut self,
        document: &Document<'_>,
        unit: &Unit<'_>,
        sentence: &Sentence,
        card: &Card,
    ) -> Result<Option<Paired>, Interrupted> {
        let is_plain = written_words(unit.text).count() <= PLAIN_WORDS;
        let is_in_doubt = is_in_doubt(document, unit.index) || is_general(unit.text);
        if card.relations.is_empty() || (is_plain && is_in_doubt) {
            return Ok(None);
        }
        let (pairs, is_crowded) = pairs::of(sentence);
        let candidates = self.shortlist.for_pairs(&*self.encoders, card, sentence, &pairs).await?;
        let found = chosen(self.weighed(sentence, card, candidates).await?);
        if is_plain && !found.iter().any(Weighed::is_sure) {
            return Ok(None);
        }
        let statement = |own: Weighed| {
            let is_guessed =
                sentence.guessed.as_ref().is_some_and(|name| own.candidate.fact.arguments.contains(name));
            own.statement(is_in_doubt || is_guessed)
        };
        Ok(Some(Paired {
            statements: found.into_iter().map(statement).collect(),
            is_crowded,
            is_in_doubt,
            is_whole: true,
        }))
    }

    /// Gives a model's fact under the relation of the card that the sentence entails, if there is one.
    pub async fn placed(
        &mut self,
        sentence: &Sentence,
        card: &Card,
        fact: &Fact,
    ) -> Result<Option<Fact>, Interrupted> {
        let candidates = self.shortlist.for_fact(&*self.encoders, card, fact).await?;
        let best = chosen(self.weighed(sentence, card, candidates).await?).into_iter().next();
        Ok(best.map(|own| Fact { confidence: fact.confidence, ..own.candidate.fact }))
    }

    /// Gives, for each fact, the chance that the sentence entails it.
    pub async fn supports(
        &self,
        sentence: &Sentence,
        card: &Card,
        facts: &[Fact],
    ) -> Result<Vec<f64>, Interrupted> {
        let claims = facts.iter().map(|fact| claims::claim(card, fact)).collect();
        Ok(self.encoders.entailment(&sentence.premise, claims).await?.into_iter().map(chance).collect())
    }

    async fn weighed(
        &self,
        sentence: &Sentence,
        card: &Card,
        candidates: Vec<shortlist::Candidate>,
    ) -> Result<Vec<Weighed>, Interrupted> {
        let claims = candidates.iter().map(|own| claims::claim(card, &own.fact)).collect();
        let odds = self.encoders.entailment(&sentence.premise, claims).await?;
        let weigh = |(candidate, odds)| Weighed { candidate, odds, odds_of_its_noun: 0.0 };
        let mut all = Vec::from_iter(candidates.into_iter().zip(odds).map(weigh));
        let with_noun = all.iter_mut().filter_map(|own| Some((own.claim_of_its_noun(card)?, own)));
        let (claims, asked): (Vec<_>, Vec<_>) = with_noun.unzip();
        for (own, odds) in asked.into_iter().zip(self.encoders.entailment(&sentence.premise, claims).await?) {
            own.odds_of_its_noun = odds;
        }
        Ok(all)
    }
}

/// Says whether the document's sentences seem to be in English, which is all that the encoders read.
pub(crate) fn is_in_english(document: &Document) -> bool {
    let sentences =
        document.units.iter().filter(|unit| !unit.is_tabular() && unit.text.ends_with(['.', '。', '!']));
    let all = Vec::from_iter(sentences.flat_map(|unit| written_words(unit.text)));
    let common =
        all.iter().filter(|word| COMMON_WORDS.split(' ').any(|own| word.eq_ignore_ascii_case(own))).count();
    let letters = || document.text().chars().filter(|letter| letter.is_alphabetic());
    let is_in_latin_letters = 5 * letters().filter(char::is_ascii).count() >= 4 * letters().count();
    is_in_latin_letters && (all.len() < TELLING_WORDS || common * WORDS_PER_COMMON_ONE >= all.len())
}

/// Turns log-odds into a chance.
fn chance(odds: f64) -> f64 {
    1.0 / (1.0 + (-odds).exp())
}

/// Says whether two stretches of a text share a byte.
fn overlap(one: &Range<usize>, other: &Range<usize>) -> bool {
    one.start < other.end && other.start < one.end
}
