//! A part under the `open` strategy: a window of sentences.

use std::collections::BTreeMap;
use std::ops::Range;

use lectern_api::convert::strings;
use lectern_api::reader::{self as wire, Candidate, CardType, Reading};
use lectern_logic::{Line, name};
use lectern_reading::card::{Card, Slices};
use lectern_reading::grounding::Grounding;
use lectern_reading::open::{self, Answer, Cast, Window};
use lectern_reading::prompt::Prompt;
use lectern_reading::resolution::Resolution;
use lectern_reading::support::Check;
use lectern_runtime::Result;

use super::{Source, conclude, support_of};
use crate::asking::Caching;

pub struct Open<'a> {
    source: &'a Source<'a>,
    /// Of the whole document, in order.
    resolutions: Vec<Resolution>,
    grounding: Grounding,
    cast: Cast,
    /// Segments in the next window. It is halved when an answer lacks room, and grows back.
    longest: usize,
}

impl<'a> Open<'a> {
    pub async fn prepare(source: &'a Source<'a>) -> Result<Self> {
        let resolutions = source.vocabulary.resolutions(&source.segments).await?;
        let texts: Vec<_> = source.segments.iter().map(|segment| segment.text).collect();
        let grounding = tokio::task::block_in_place(|| {
            Grounding::new(&texts, resolutions.iter().map(|found| found.term.clone()))
        });
        Ok(Self { source, resolutions, grounding, cast: Cast::default(), longest: usize::MAX })
    }

    pub fn note_cast(&mut self, part: &Reading) {
        part.candidates
            .iter()
            .flat_map(|candidate| Line::parse(&candidate.line))
            .for_each(|line| self.cast.note(&line.sentence));
    }

    /// The longest window that starts these segments and fits, or else the first of them.
    async fn window(
        &self,
        Range { start: first, end }: Range<usize>,
    ) -> Result<(Prompt, Card, Slices, Range<usize>)> {
        let (source, model_window) = (self.source, self.source.profile.window);
        let mut length = open::window_length(&source.segments[first..end], model_window)
            .min(self.longest)
            .min(end - first);
        loop {
            let from = |segment: usize| self.resolutions.partition_point(|found| found.segment < segment);
            let resolutions = &self.resolutions[from(first)..from(first + length)];
            let (card, slices) = source.vocabulary.card(resolutions, source.caps).await?;
            let individuals = resolutions.iter().filter(|found| name::is_individual(&found.term));
            let window = Window {
                segments: &source.segments[first..first + length],
                cast: &self.cast,
                known: Vec::from_iter(
                    individuals
                        .map(|found| (found.term.clone(), found.surface.clone()))
                        .collect::<BTreeMap<_, _>>(),
                ),
                context: source.vocabulary.context,
                card: &card,
                slices: &slices,
                instruction: source.instruction.as_ref(),
            };
            let prompt = window.prompt(model_window);
            if length <= 1 || prompt.budget(model_window).fits() {
                return Ok((prompt, card, slices, first..first + length));
            }
            length = length.div_ceil(2);
        }
    }

    pub async fn preview(&self, first: usize) -> Result<(Prompt, wire::Card, Range<usize>)> {
        let (prompt, card, slices, shown) = self.window(first..self.source.segments.len()).await?;
        let parent = |name| {
            slices
                .get(name)
                .and_then(|slice| slice.ancestors.items.first())
                .map(ToString::to_string)
                .unwrap_or_default()
        };
        let card = wire::Card {
            types: card
                .types
                .names
                .iter()
                .map(|name| CardType { name: name.to_string(), parent: parent(name) })
                .collect(),
            relations: strings(&card.relations.names),
            dropped_types: card.types.dropped as u32,
            dropped_relations: card.relations.dropped as u32,
            dropped_more: card.dropped_more,
        };
        Ok((prompt, card, shown))
    }

    pub async fn read(&mut self, model: &Caching<'_>, unread: Range<usize>) -> Result<Reading> {
        let (source, mut part) = (self.source, Reading::default());
        let (shown, answer) = loop {
            let (prompt, card, _, shown) = self.window(unread.clone()).await?;
            let shown = &source.segments[shown];
            part.vocabulary_cut = card.is_cut();
            let answer = match source.unquotable(&shown[0], &prompt) {
                Some(failure) => Err(failure),
                None => {
                    model
                        .ask_for(&prompt, part.usage.get_or_insert_default(), |said| {
                            open::read_answer(&said.text, shown)
                        })
                        .await?
                }
            };
            let lacked_room = answer
                .as_ref()
                .map_or_else(|failure| failure.is_about_length, |answer| answer.lacked_room(shown));
            if !lacked_room || shown.len() == 1 {
                break (shown, answer);
            }
            self.longest = shown.len().div_ceil(2);
        };
        self.longest = self.longest.saturating_mul(2);
        if let Ok(answer) = &answer {
            self.add_candidates(answer, &mut part).await?;
            if answer.is_full {
                part.coverage
                    .get_or_insert_default()
                    .crowded
                    .extend(shown.iter().map(|segment| segment.index as u32));
            }
        }
        if source.checks_support {
            self.check_support(model, &mut part).await?;
        }
        Ok(conclude(
            part,
            shown,
            answer.map(|answer| move |index| answer.reasons.get(&index).cloned().unwrap_or_default()),
        ))
    }

    /// A line with no quote has nothing to be held against, and one that is no sentence has no gloss.
    async fn check_support(&self, model: &Caching<'_>, part: &mut Reading) -> Result<()> {
        let glosses = self
            .source
            .vocabulary
            .glosses(part.candidates.iter().map(|candidate| candidate.line.clone()))
            .await?;
        for (candidate, gloss) in
            part.candidates.iter_mut().zip(glosses).filter(|(_, gloss)| !gloss.is_empty())
        {
            if let Some(index) = candidate.citation.as_ref().and_then(|cited| cited.segment) {
                let check = Check::alone(&self.source.segments[..=index as usize]);
                candidate.support =
                    support_of(model, &check, &gloss, part.usage.get_or_insert_default()).await?;
            }
        }
        Ok(())
    }

    async fn add_candidates(&self, answer: &Answer, part: &mut Reading) -> Result<()> {
        let source = self.source;
        let individuals = answer
            .items
            .iter()
            .flat_map(|item| item.sentence.symbols())
            .filter(|symbol| name::is_individual(symbol));
        let representatives = source.vocabulary.representatives(individuals).await?;
        part.unreadable = answer.unreadable as u32;
        for item in &answer.items {
            part.candidates.push(Candidate {
                line: Line::new(item.sentence.clone(), source.vocabulary.context.into(), item.strength)
                    .to_string(),
                citation: Some(source.citation(item.segment, item.confidence)),
                ungrounded: strings(&self.grounding.missing(&item.sentence, &representatives)),
                ..Candidate::default()
            });
        }
        Ok(())
    }
}
