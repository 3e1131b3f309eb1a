//! Reads one sentence: its prompt, the model's answer, and the candidates that it gives.

use std::collections::BTreeSet;

use lectern_api::logic::{Citation, Span, Uncovered};
use lectern_api::reader::{Candidate, Document, Reading};
use lectern_logic::{Line, Strength, name};
use lectern_models::Model;
use lectern_reading::guided::{self, Card, Example, Fact, MOST_FACTS, Support};
use lectern_reading::prompt::Prompt;
use lectern_reading::segments::Segment;
use lectern_runtime::{Result, validate};

use super::model_fault;
use super::vocabulary::Vocabulary;

/// Relations and types that one sentence may add to the card.
const PICKED: usize = 16;

pub struct Sentences<'a> {
    model: &'a Model,
    vocabulary: Vocabulary<'a>,
    document: &'a Document,
    segments: &'a [Segment<'a>],
    card: Card,
    card_cut: bool,
    examples: Vec<Example>,
}

fn span(segment: &Segment) -> Option<Span> {
    Some(Span { start: segment.span.start as u32, end: segment.span.end as u32 })
}

impl<'a> Sentences<'a> {
    pub async fn prepare(
        model: &'a Model,
        vocabulary: Vocabulary<'a>,
        document: &'a Document,
        segments: &'a [Segment<'a>],
    ) -> Result<Self> {
        let ((card, card_cut), examples) = tokio::try_join!(vocabulary.card(), vocabulary.examples())?;
        Ok(Self { model, vocabulary, document, segments, card, card_cut, examples })
    }

    /// The reading of one segment. If the segment gave no line, or may hold more, its coverage says why.
    pub async fn read(&self, index: usize) -> Result<Reading> {
        let segment = &self.segments[index];
        let mut reading = Reading { vocabulary_cut: self.card_cut, ..Reading::default() };
        let outcome = if segment.is_heading() {
            Ok("a heading")
        } else if !segment.text.contains(name::is_name_char) {
            Ok("no words")
        } else if segment.text.len() > validate::QUOTE_BYTES {
            Err(format!("the sentence is over {} bytes long; split it", validate::QUOTE_BYTES))
        } else {
            self.ask(index, &mut reading).await?
        };
        if reading.candidates.is_empty() {
            let (failed, reason) = (outcome.is_err(), outcome.map_or_else(|fault| fault, str::to_owned));
            let uncovered = Uncovered {
                segment: index as u32,
                span: span(segment),
                text: segment.text.into(),
                reason,
                failed,
            };
            reading.coverage.get_or_insert_default().uncovered.push(uncovered);
        }
        Ok(reading)
    }

    /// Fills in the reading, and gives what to say if it has no candidates: as an error, if that is a failure.
    async fn ask(&self, index: usize, reading: &mut Reading) -> Result<Result<&'static str, String>> {
        let (segment, so_far) = (&self.segments[index], &self.segments[..=index]);
        let roster = self.vocabulary.roster(&[segment.text]).await?;
        let support = Support::new(so_far, &roster);
        let named: BTreeSet<_> = roster.resolve(segment).into_iter().map(|found| found.term).collect();
        let missing = named
            .iter()
            .filter(|term| name::is_common(term) && !self.card.holds(term) && &***term != name::THING);
        let mut missing: Vec<_> = missing.map(ToString::to_string).collect();
        reading.vocabulary_cut |= missing.len() > PICKED;
        missing.truncate(PICKED);
        let picked = self.vocabulary.describe(missing).await?;
        let prompt = guided::prompt(&self.card, &self.examples, &picked, so_far);
        let items = match self.answer(&prompt, reading).await? {
            Ok(items) => items,
            Err(fault) => return Ok(Err(fault)),
        };
        if items.len() >= MOST_FACTS {
            reading.coverage.get_or_insert_default().crowded.push(index as u32);
        }

        let facts: Vec<_> = items.iter().flatten().take(MOST_FACTS).collect();
        let words: Vec<_> = facts
            .iter()
            .flat_map(|fact| fact.arguments.iter().chain([&fact.functor]))
            .map(String::as_str)
            .collect();
        let (roster, card) = (self.vocabulary.roster(&words).await?, self.card.joined(&picked));
        for fact in facts {
            let Some(literal) = guided::spell(fact, &card, &roster) else { continue };
            reading.candidates.push(Candidate {
                line: Line::new(
                    literal.to_value(),
                    self.vocabulary.context.as_str().into(),
                    Strength::Default,
                )
                .to_string(),
                citation: Some(self.citation(segment)),
                words: fact.arguments.clone(),
                ungrounded: !support.grounds(fact, &literal),
                grade: None,
            });
        }
        reading.unreadable = (items.len() - reading.candidates.len()) as u32;
        Ok(Ok(if items.is_empty() {
            "the model found no fact"
        } else {
            "the model named nothing that makes a line"
        }))
    }

    /// The answer's items; or a fault that costs only this segment. An answer that cannot be read is asked for again once.
    async fn answer(
        &self,
        prompt: &Prompt,
        reading: &mut Reading,
    ) -> Result<Result<Vec<Option<Fact>>, String>> {
        for _ in 0..2 {
            let answer = match self.model.chat(prompt).await {
                Ok(answer) => answer,
                Err(error) if error.is_about_server() => return Err(model_fault(&error)),
                Err(error) => return Ok(Err(error.to_string())),
            };
            reading.prompt_tokens += answer.prompt_tokens;
            reading.answer_tokens += answer.answer_tokens;
            if let Some(items) = guided::read_answer(&answer.text) {
                return Ok(Ok(items));
            }
        }
        Ok(Err("the model's answer was not the JSON that was asked for".into()))
    }

    fn citation(&self, segment: &Segment) -> Citation {
        Citation {
            document: self.document.id.clone(),
            document_revision: self.document.revision,
            segment: Some(segment.index as u32),
            span: span(segment),
            quote: segment.text.into(),
            confidence: None,
            model: self.model.name().into(),
        }
    }
}
