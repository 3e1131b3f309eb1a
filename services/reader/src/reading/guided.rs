//! A part under the `guided` strategy: one sentence.

use std::ops::Range;
use std::time::Duration;

use lectern_api::convert::strings;
use lectern_api::reader::{self as wire, Candidate, CardType, Reading, Usage};
use lectern_logic::{Line, Literal, Strength, name};
use lectern_reading::guided::{
    self, Answer, Card, Cast, Choice, Fact, Given, MOST_FACTS, Mentioned, Opening, Placed, Scene,
};
use lectern_reading::prompt::Prompt;
use lectern_reading::resolution::{Roster, Wanted};
use lectern_reading::segments::Segment;
use lectern_reading::support::Check;
use lectern_runtime::Result;

use super::{Learned, Source, conclude, guided_card, support_of};
use crate::asking::Caching;
use crate::vocabulary::wanted;

/// For a request to reach the model, before the next sentence's lookups compete with it.
const HEAD_START: Duration = Duration::from_millis(10);

pub struct Guided<'a> {
    source: &'a Source<'a>,
    card: Card,
    card_cut: bool,
    opening: Opening,
    mentioned: Mentioned,
    /// For the sentence at this index, looked up while the model read the one before.
    ahead: Option<(usize, LookedUp)>,
}

/// What the knowledge base has for one sentence.
struct LookedUp {
    asked: Wanted,
    roster: Roster,
    picked: Card,
    named_too_many: bool,
}

struct Question {
    prompt: Prompt,
    check: Check,
    picked: Card,
    /// The context's, with what was picked.
    card: Card,
    card_cut: bool,
    cast: Cast,
    asked: Wanted,
    roster: Roster,
}

fn reason_to_skip(segment: &Segment) -> Option<&'static str> {
    segment
        .is_heading()
        .then_some("a heading")
        .or(segment.text.ends_with(['?', '？']).then_some("a question"))
        .or((!segment.text.contains(name::is_name_char)).then_some("no words"))
}

impl<'a> Guided<'a> {
    pub async fn prepare(source: &'a Source<'a>, learned: Learned) -> Result<Self> {
        let (stored, has_more) = guided_card::stored_examples(source.vocabulary).await?;
        // The stored ones change least, so they go first.
        let examples = [stored, learned.examples].concat();
        let (card, card_cut) = guided_card::of_context(source.vocabulary, &examples, source.caps).await?;
        let mut opening = Opening::new(&card, &examples, source.profile.window);
        opening.is_cut |= has_more;
        Ok(Self { source, card, card_cut, opening, mentioned: Mentioned::default(), ahead: None })
    }

    pub fn note_cast(&mut self, part: &Reading) {
        let fact = |candidate: &Candidate| {
            let literal = Literal::parse(&Line::parse(&candidate.line).ok()?.sentence).ok()?;
            let functor = if literal.negated { "not" } else { literal.head() };
            candidate.ungrounded.is_empty().then(|| (functor.to_owned(), candidate.words.clone()))
        };
        self.mentioned.note_sentence(part.candidates.iter().filter_map(fact).collect());
    }

    async fn look_up(&self, index: usize) -> Result<LookedUp> {
        let (source, segment) = (self.source, &self.source.segments[index]);
        let asked = wanted(&[segment.text]);
        let roster = source.vocabulary.resolve(asked.clone()).await?;
        let named = roster.resolve(segment).into_iter().map(|found| found.term).collect();
        let (picked, named_too_many) =
            guided_card::for_sentence(source.vocabulary, (&self.card, self.card_cut), segment.text, named)
                .await?;
        Ok(LookedUp { asked, roster, picked, named_too_many })
    }

    /// While the model works, looks up the next sentence that it will be asked about. A fault in that is left to be
    /// met in that sentence's turn.
    async fn looking_ahead<T>(
        &self,
        asking: impl Future<Output = T>,
        from: usize,
    ) -> (T, Option<(usize, LookedUp)>) {
        let mut asking = std::pin::pin!(asking);
        let ahead = async {
            let index = self.first_to_read(from)?;
            Some((index, self.look_up(index).await.ok()?))
        };
        match tokio::time::timeout(HEAD_START, &mut asking).await {
            Ok(answer) => (answer, None),
            Err(_) => tokio::join!(asking, ahead),
        }
    }

    fn first_to_read(&self, from: usize) -> Option<usize> {
        self.source.segments[from..]
            .iter()
            .find(|segment| reason_to_skip(segment).is_none())
            .map(|segment| segment.index)
    }

    fn question(
        &self,
        index: usize,
        LookedUp { asked, roster, picked, named_too_many }: LookedUp,
    ) -> Question {
        let (source, segment) = (self.source, &self.source.segments[index]);
        let cast = Cast::new(&source.segments[..=index], &self.mentioned);
        let (prompt, check) = self.opening.ask(&picked, &cast, segment.text, source.instruction.as_ref());
        let card_cut = self.card_cut || self.opening.is_cut || named_too_many;
        Question { prompt, check, card: self.card.joined(&picked), picked, card_cut, cast, asked, roster }
    }

    pub async fn preview(&self, first: usize) -> Result<(Prompt, wire::Card, Range<usize>)> {
        if self.source.segments.is_empty() {
            return Err(crate::corpus::admit::no_text());
        }
        let index = self.first_to_read(first).unwrap_or(first);
        let Question { prompt, card, card_cut, .. } = self.question(index, self.look_up(index).await?);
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

    pub async fn read(&mut self, model: &Caching<'_>, index: usize) -> Result<Reading> {
        let (shown, mut part) = (&self.source.segments[index..=index], Reading::default());
        let answered = match reason_to_skip(&shown[0]) {
            Some(reason) => Ok(reason),
            None => {
                let looked_up = match self.ahead.take().filter(|(ahead, _)| *ahead == index) {
                    Some((_, looked_up)) => looked_up,
                    None => self.look_up(index).await?,
                };
                let question = self.question(index, looked_up);
                part.vocabulary_cut = question.card_cut;
                let answer = match self.source.unquotable(&shown[0], &question.prompt) {
                    Some(failure) => Err(failure),
                    None => {
                        let asking = model.ask_for(
                            &question.prompt,
                            part.usage.get_or_insert_default(),
                            guided::read_answer,
                        );
                        let (answer, ahead) = self.looking_ahead(asking, index + 1).await;
                        self.ahead = ahead;
                        answer?
                    }
                };
                if let Ok(answer) = &answer {
                    self.add_candidates(model, answer, &question, index, &mut part).await?;
                }
                answer.map(|answer| {
                    if guided::is_general(shown[0].text) {
                        "a general claim, which needs a rule"
                    } else if answer.items.is_empty() {
                        "the model found no fact"
                    } else {
                        "the model named nothing that makes a line"
                    }
                })
            }
        };
        Ok(conclude(part, shown, answered.map(|reason| move |_| reason.to_owned())))
    }

    /// The fact under a relation of the card that means the same as the model's own, if there is one.
    async fn chosen(
        &self,
        model: &Caching<'_>,
        fact: &Fact,
        question: &Question,
        usage: &mut Usage,
    ) -> Result<Option<Fact>> {
        let Some(choice) = self.opening.choice(fact, &question.card, &question.picked) else {
            return Ok(None);
        };
        let Ok(Some(chosen)) = model.ask_for(&choice.prompt, usage, |said| choice.read_answer(said)).await?
        else {
            return Ok(None);
        };
        // A small model would rather choose wrongly than choose none, so it is asked whether the sentence says that.
        let support = support_of(model, &question.check, &question.card.claim(&chosen), usage).await?;
        let needed = Choice::support_needed(&chosen, &question.card);
        Ok(support.is_none_or(|yes| yes >= needed).then_some(chosen))
    }

    /// The facts under the vocabulary's relations or new ones, and a card that has all of the former.
    async fn placed(
        &self,
        model: &Caching<'_>,
        facts: Vec<Fact>,
        question: &Question,
        sentence: &str,
        usage: &mut Usage,
    ) -> Result<(Vec<Fact>, Card)> {
        let vocabulary = self.source.vocabulary;
        let unknown =
            facts.iter().filter(|fact| !question.card.has_exactly(fact)).map(|fact| fact.functor.as_str());
        let roster =
            vocabulary.roster_beyond(&Vec::from_iter(unknown), &question.asked, &question.roster).await?;
        let mut beyond = guided::named_terms(&facts, &roster);
        beyond.retain(|term| !question.card.holds(term));
        let (card, mut placed) =
            (question.card.joined(&guided_card::entries(vocabulary, &beyond).await?), Vec::new());
        for fact in facts {
            placed.extend(match guided::placed(fact, sentence, &card, &roster) {
                Placed::Known(fact) => Some(fact),
                Placed::Unreal => None,
                Placed::Unknown(fact) => self
                    .chosen(model, &fact, question, usage)
                    .await?
                    .or_else(|| guided::coined(fact, sentence)),
            });
        }
        Ok((placed, card))
    }

    async fn add_candidates(
        &self,
        model: &Caching<'_>,
        answer: &Answer,
        question: &Question,
        index: usize,
        part: &mut Reading,
    ) -> Result<()> {
        let (source, segment, Answer { meanings, items }) =
            (self.source, &self.source.segments[index], answer);
        if items.len() >= MOST_FACTS {
            part.coverage.get_or_insert_default().crowded.push(index as u32);
        }
        let (facts, usage) =
            (items.iter().flatten().take(MOST_FACTS).cloned().collect(), part.usage.get_or_insert_default());
        let (facts, ref card) = self.placed(model, facts, question, segment.text, usage).await?;
        let Question { cast, roster, .. } = question;
        let scene =
            Scene { sentence: segment.text, cast, mentioned: &self.mentioned, meanings, card, roster };
        let (facts, passing) = scene.settle(facts);
        let given = Given::new(segment, cast, &self.mentioned, roster);
        let words = facts.iter().chain(&passing).flat_map(|fact| &fact.arguments).map(String::as_str);
        let roster = source.vocabulary.roster_beyond(&Vec::from_iter(words), &question.asked, roster).await?;
        for fact in facts.iter().chain(&passing) {
            let Some(literal) = guided::spell(fact, card, &roster) else { continue };
            let ungrounded = given.ungrounded(fact, &literal);
            // What the sentence does not give, and the model was unsure of, is made up.
            if fact.is_unsure() && !ungrounded.is_empty() {
                continue;
            }
            let support = match source.checks_support {
                true => support_of(model, &question.check, &card.claim(fact), usage).await?,
                false => None,
            };
            part.candidates.push(Candidate {
                line: Line::new(literal.to_value(), source.vocabulary.context.into(), Strength::Default)
                    .to_string(),
                citation: Some(source.citation(Some(index), fact.confidence)),
                words: fact.arguments.clone(),
                ungrounded: strings(&ungrounded),
                hesitant: fact.is_hesitant(),
                support,
                ..Candidate::default()
            });
        }
        part.unreadable = (items.len() + passing.len() - part.candidates.len()) as u32;
        Ok(())
    }
}
