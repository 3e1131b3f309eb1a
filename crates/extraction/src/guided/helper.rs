//! The steps of reading one unit that the encoders take over, if the strategy is `paired`.

use lectern_text::document::Unit;
use lectern_text::naming::without_article;

use super::Question;
use super::listings::Rest;
use super::typing::Typing;
use crate::fact::Fact;
use crate::paired::{Paired, Pairing, Sentence};
use crate::ports::Interrupted;
use crate::strategy::{Statement, Task};

/// Hardly any of a model's facts with less support is right.
const LEAST_SUPPORT: f64 = 0.05;

/// The encoders with the unit as they see it, unless there are none or it is too long for them.
pub struct Helper<'a>(pub Option<(&'a mut Pairing, Sentence)>);

impl<'a> Helper<'a> {
    pub async fn of(
        pairing: Option<&'a mut Pairing>,
        task: &Task<'_>,
        unit: &Unit<'_>,
    ) -> Result<Self, Interrupted> {
        let Some(pairing) = pairing else { return Ok(Self(None)) };
        let sentence = pairing.sentence(task.document, unit).await?;
        Ok(Self(sentence.map(|sentence| (pairing, sentence))))
    }

    /// Gives what the encoders read in a sentence, with the types that it gives in passing. It gives `None` if the
    /// model is to read it. Only a model can follow a caller's instruction.
    pub async fn read(
        &mut self,
        task: &Task<'_>,
        question: &Question<'_>,
        rest: &Rest,
    ) -> Result<Option<Paired>, Interrupted> {
        let Some((pairing, sentence)) = &mut self.0 else { return Ok(None) };
        if !rest.is_a_sentence || task.instruction.is_some() {
            return Ok(None);
        }
        let Question { unit, card, lookup, .. } = question;
        let Some(mut paired) = pairing.read(task.document, unit, sentence, card).await? else {
            return Ok(None);
        };
        let facts = paired.statements.iter().filter_map(|statement| match statement {
            Statement::Judged { fact, .. } => Some(fact.clone()),
            _ => None,
        });
        let types = Typing { text: unit.text, card, roster: &lookup.roster }.stated(&Vec::from_iter(facts));
        let supports = pairing.supports(sentence, card, &types).await?;
        let judged = |(fact, support)| Statement::Judged { fact, support, is_hesitant: paired.is_in_doubt };
        paired.statements.extend(types.into_iter().zip(supports).map(judged));
        paired.is_whole = !has_a_term_left_over(question, &paired);
        Ok(Some(paired))
    }

    /// Runs the support check on the model's facts, and leaves out those that prose plainly does not state. An entry is
    /// no sentence, so the encoder may misjudge it, and its facts are only ever flagged.
    pub async fn checked(
        &self,
        question: &Question<'_>,
        facts: Vec<Fact>,
        is_prose: bool,
    ) -> Result<Vec<Statement>, Interrupted> {
        let Some((pairing, sentence)) = &self.0 else {
            return Ok(facts.into_iter().map(Statement::InWords).collect());
        };
        // Only the model was shown the earlier names, so it must check a fact that takes one.
        let is_unseen = |words: &String| {
            let bare = without_article(words);
            let is_earlier = question.antecedents.0.iter().any(|name| name.contains(bare));
            sentence.guessed.as_ref() == Some(words) || (is_earlier && !sentence.premise.contains(bare))
        };
        let supports = pairing.supports(sentence, &question.card, &facts).await?;
        let statement = |(fact, support): (Fact, f64)| {
            if fact.arguments.iter().any(is_unseen) {
                return Some(Statement::InWords(fact));
            }
            (!is_prose || support >= LEAST_SUPPORT).then_some(Statement::Judged {
                fact,
                support,
                is_hesitant: false,
            })
        };
        Ok(facts.into_iter().zip(supports).filter_map(statement).collect())
    }
}

/// Says whether the sentence has the words of a type, or of a relation with a gloss, that no line uses. It may then be
/// about something with no name, which only the model can read. With no gloss to go by, the model does no better.
fn has_a_term_left_over(question: &Question, paired: &Paired) -> bool {
    let Question { unit, card, lookup, .. } = question;
    let is_used = |term: &str| {
        let uses = |statement: &Statement| matches!(statement, Statement::Judged { fact, .. } if fact.functor == term);
        paired.statements.iter().any(uses)
    };
    let is_glossed = |term: &str| card.relation(term).is_some_and(|relation| !relation.gloss.is_empty());
    let has_glosses = card.relations.iter().any(|relation| !relation.gloss.is_empty());
    let mut named = lookup.roster.named_in(unit.text).into_iter();
    named.any(|term| !is_used(&term) && (is_glossed(&term) || (has_glosses && card.types.contains(&term))))
}
