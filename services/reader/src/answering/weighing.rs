//! The stored lines for a claim, and those against it.

use lectern_api::kb::{Answer, ClashKind, Conflict, ExplainRequest, ExplainResponse, Standing};
use lectern_api::logic::{Sentence, Sentex};
use lectern_logic::Literal;
use lectern_logic::query::parse_claim;
use lectern_logic::time::When;
use lectern_questions::{Bearing, VARIABLE, bearing};
use lectern_runtime::Result;

use super::facts::{Store, has_functor, lines};
use crate::vocabulary::Vocabulary;

/// What speaks for a claim and against it.
#[derive(Clone, Default)]
pub struct Weight {
    pub stated: Vec<Sentex>,
    pub denied: Vec<Sentex>,
    /// Whether the side that has lines holds only as far as is known.
    pub is_assumed: bool,
}

impl Store<'_> {
    /// Gives the lines for a claim, and those against it.
    pub(super) async fn weigh(&self, claim: &Literal) -> Result<Weight> {
        let holding = self.find(claim.to_value()).await?;
        // What is denied of one time does not count against another.
        if self.span.when() == When::Ever {
            return Ok(Weight { stated: lines(holding), ..Weight::default() });
        }
        if claim.variables().next().is_some() {
            return self.weigh_cases(claim, holding).await;
        }
        let opposed = self.find(claim.negation().to_value()).await?;
        let is_in_doubt = opposed.is_empty() && holding.iter().any(is_disputed);
        let mut is_assumed = holding.iter().chain(&opposed).any(is_assumed);
        let (mut stated, mut denied) = (lines(holding), lines(opposed));
        if is_in_doubt {
            // Nothing denies it, but it follows from something that is denied.
            let explanation = self.explain(claim).await?;
            let opposites = explanation.steps.iter().filter_map(|step| step.opposite);
            denied = named(&explanation, opposites.flat_map(|step| explanation.handles_under(step)));
            if denied.is_empty() {
                denied.clone_from(&stated);
            }
        }
        // A more exact value bears a claim out, as a day does its year.
        if let [subject, object] = &claim.args[..]
            && stated.is_empty()
            && object.as_symbol().is_none()
        {
            let confirms = |own: &Answer| {
                own.read_values().iter().any(|stored| bearing(stored, object) == Bearing::Confirms)
            };
            let mut others = self.find(format!("({} {subject} {VARIABLE})", claim.head())).await?;
            others.retain(confirms);
            is_assumed |= are_assumed(&others);
            stated = lines(others);
        }
        if stated.is_empty() || claim.args.len() == 1 {
            let explanation = self.explain(claim).await?;
            for conflict in conflicts(&explanation) {
                if stated.is_empty() && (is_assumed || denied.is_empty()) {
                    let rival = sentence_at(&explanation, conflict.step).map(|own| own.text.as_str());
                    is_assumed = are_assumed(&self.find(rival.unwrap_or_default()).await?);
                }
                let handles =
                    explanation.handles_under(conflict.step).into_iter().chain(conflict.handles.clone());
                denied.extend(named(&explanation, handles));
            }
        }
        Ok(Weight { stated, denied, is_assumed })
    }

    /// Weighs a claim that has a variable. One case that nothing denies is enough.
    async fn weigh_cases(&self, claim: &Literal, cases: Vec<Answer>) -> Result<Weight> {
        let (doubted, firm): (Vec<_>, Vec<_>) = cases.into_iter().partition(is_disputed);
        if !firm.is_empty() {
            return Ok(Weight { is_assumed: are_assumed(&firm), stated: lines(firm), denied: Vec::new() });
        }
        let disputed = self.disputes(claim).await?;
        let (stated, denied) = if disputed.is_empty() {
            (lines(doubted.clone()), lines(doubted))
        } else {
            lines(disputed).into_iter().partition(|line| !has_functor(line, "not"))
        };
        Ok(Weight { stated, denied, is_assumed: false })
    }

    async fn explain(&self, claim: &Literal) -> Result<ExplainResponse> {
        let Vocabulary { kb, reference, context } = self.vocabulary;
        let request = ExplainRequest {
            kb: reference.into(),
            sentence: claim.to_value().to_string(),
            context: context.into(),
            at_revision: self.revision,
            allow_unknown_terms: true,
            time: Some(self.span.when().into()),
            ..ExplainRequest::default()
        };
        Ok(kb.clone().explain(request).await?.into_inner())
    }
}

/// Gives the conflicts that rule the claim out.
fn conflicts(explanation: &ExplainResponse) -> Vec<&Conflict> {
    let last_argument = |sentence: Option<&Sentence>| parse_claim(&sentence?.text).ok()?.args.pop();
    // A question's value is in its asker's words, which may not compare with the stored one.
    let differs = |conflict: &Conflict| {
        let values = last_argument(sentence_at(explanation, conflict.step))
            .zip(last_argument(conflict.restated.as_ref()));
        values.is_some_and(|(stored, asked)| bearing(&stored, &asked) == Bearing::Differs)
    };
    explanation.conflicts.iter().filter(|own| own.kind() != ClashKind::Functional || differs(own)).collect()
}

fn sentence_at(explanation: &ExplainResponse, step: u32) -> Option<&Sentence> {
    explanation.steps.get(step as usize)?.sentence.as_ref()
}

/// Gives those of an explanation's lines that have these handles.
fn named(explanation: &ExplainResponse, handles: impl IntoIterator<Item = u64>) -> Vec<Sentex> {
    let stored = || explanation.sentexes.iter().filter_map(|own| own.sentex.as_ref());
    handles
        .into_iter()
        .filter_map(|handle| stored().find(|own| own.handle() == Some(handle)).cloned())
        .collect()
}

/// Says whether the answer's opposite holds too, or that of something which it needs.
pub fn is_disputed(answer: &Answer) -> bool {
    answer.standing() == Standing::Disputed
}

/// Says whether the answer needs a default rule, an absence or a count.
pub fn is_assumed(answer: &Answer) -> bool {
    answer.standing() == Standing::Assumed
}

fn are_assumed(answers: &[Answer]) -> bool {
    !answers.is_empty() && answers.iter().all(is_assumed)
}
