//! The steps of reading one unit that the encoders take over, if the strategy is `paired`.

use lectern_text::document::Unit;

use super::Question;
use super::listings::Rest;
use super::typing::Typing;
use crate::card::Card;
use crate::fact::Fact;
use crate::paired::{Paired, Pairing, Sentence};
use crate::ports::Interrupted;
use crate::strategy::{Statement, Task};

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
        paired.statements.extend(pairing.judged(sentence, card, types, true).await?);
        Ok(Some(paired))
    }

    /// Runs the support check on the model's facts. With no encoders, that is left to the shared stage.
    pub async fn checked(
        &self,
        card: &Card,
        facts: Vec<Fact>,
        is_prose: bool,
    ) -> Result<Vec<Statement>, Interrupted> {
        match &self.0 {
            Some((pairing, sentence)) => pairing.judged(sentence, card, facts, is_prose).await,
            None => Ok(facts.into_iter().map(Statement::InWords).collect()),
        }
    }
}
