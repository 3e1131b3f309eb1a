//! A part under the `guided` strategy: one sentence.

use std::collections::BTreeSet;
use std::ops::Range;

use lectern_api::convert::strings;
use lectern_api::reader::{self as wire, Candidate, CardType, Reading};
use lectern_logic::{Line, Strength, name};
use lectern_reading::guided::{self, Card, Example, Fact, MOST_FACTS, Support};
use lectern_reading::prompt::Prompt;
use lectern_reading::resolution::Roster;
use lectern_reading::segments::Segment;
use lectern_runtime::Result;

use super::{Source, conclude};
use crate::asking::Caching;

/// Relations and types that one sentence may add to the card.
const PICKED: usize = 16;

pub struct Guided<'a> {
    source: &'a Source<'a>,
    card: Card,
    card_cut: bool,
    examples: Vec<Example>,
}

struct Question {
    prompt: Prompt,
    /// With what the sentence's own words added.
    card: Card,
    card_cut: bool,
    roster: Roster,
}

fn reason_to_skip(segment: &Segment) -> Option<&'static str> {
    segment
        .is_heading()
        .then_some("a heading")
        .or((!segment.text.contains(name::is_name_char)).then_some("no words"))
}

impl<'a> Guided<'a> {
    pub async fn prepare(source: &'a Source<'a>) -> Result<Self> {
        let ((card, card_cut), examples) =
            tokio::try_join!(source.vocabulary.guided_card(source.caps), source.vocabulary.examples())?;
        Ok(Self { source, card, card_cut, examples })
    }

    async fn question(&self, index: usize) -> Result<Question> {
        let (source, segment) = (self.source, &self.source.segments[index]);
        let roster = source.vocabulary.roster(&[segment.text]).await?;
        let named: BTreeSet<_> = roster.resolve(segment).into_iter().map(|found| found.term).collect();
        let missing = named
            .iter()
            .filter(|term| name::is_common(term) && !self.card.holds(term) && &***term != name::THING);
        let mut missing: Vec<_> = missing.cloned().collect();
        let card_cut = self.card_cut || missing.len() > PICKED;
        missing.truncate(PICKED);
        let picked = source.vocabulary.guided_entries(&missing).await?;
        let prompt = guided::prompt(
            &self.card,
            &self.examples,
            &picked,
            &source.segments[..=index],
            source.instruction.as_ref(),
        );
        Ok(Question { prompt, card: self.card.joined(&picked), card_cut, roster })
    }

    pub async fn preview(&self, first: usize) -> Result<(Prompt, wire::Card, Range<usize>)> {
        if self.source.segments.is_empty() {
            return Err(crate::corpus::admit::no_text());
        }
        let index = self.source.segments[first..]
            .iter()
            .find(|segment| reason_to_skip(segment).is_none())
            .map_or(first, |segment| segment.index);
        let Question { prompt, card, card_cut, .. } = self.question(index).await?;
        let card = wire::Card {
            types: card
                .types
                .iter()
                .map(|name| CardType { name: name.to_string(), parent: String::new() })
                .collect(),
            relations: card.relations.iter().map(|relation| relation.name.to_string()).collect(),
            dropped_more: card_cut,
            ..wire::Card::default()
        };
        Ok((prompt, card, index..index + 1))
    }

    pub async fn read(&self, model: &Caching<'_>, index: usize) -> Result<Reading> {
        let (shown, mut part) = (&self.source.segments[index..=index], Reading::default());
        let answered = match reason_to_skip(&shown[0]) {
            Some(reason) => Ok(reason),
            None => {
                let question = self.question(index).await?;
                part.vocabulary_cut = question.card_cut;
                let items = match self.source.unquotable(&shown[0], &question.prompt) {
                    Some(failure) => Err(failure),
                    None => {
                        model
                            .ask_for(
                                &question.prompt,
                                part.usage.get_or_insert_default(),
                                guided::read_answer,
                            )
                            .await?
                    }
                };
                if let Ok(items) = &items {
                    self.spell(items, &question, index, &mut part).await?;
                }
                items.map(|items| {
                    if items.is_empty() {
                        "the model found no fact"
                    } else {
                        "the model named nothing that makes a line"
                    }
                })
            }
        };
        Ok(conclude(part, shown, answered.map(|reason| move |_| reason.to_owned())))
    }

    async fn spell(
        &self,
        items: &[Option<Fact>],
        question: &Question,
        index: usize,
        part: &mut Reading,
    ) -> Result<()> {
        let source = self.source;
        if items.len() >= MOST_FACTS {
            part.coverage.get_or_insert_default().crowded.push(index as u32);
        }
        let facts: Vec<_> = items.iter().flatten().take(MOST_FACTS).collect();
        let words: Vec<_> = facts
            .iter()
            .flat_map(|fact| fact.arguments.iter().chain([&fact.functor]))
            .map(String::as_str)
            .collect();
        let (roster, support) = (
            source.vocabulary.roster(&words).await?,
            Support::new(&source.segments[..=index], &question.roster),
        );
        for fact in facts {
            let Some(literal) = guided::spell(fact, &question.card, &roster) else { continue };
            part.candidates.push(Candidate {
                line: Line::new(literal.to_value(), source.vocabulary.context.into(), Strength::Default)
                    .to_string(),
                citation: Some(source.citation(Some(index), None)),
                words: fact.arguments.clone(),
                ungrounded: strings(&support.ungrounded(fact, &literal)),
                ..Candidate::default()
            });
        }
        part.unreadable = (items.len() - part.candidates.len()) as u32;
        Ok(())
    }
}
