//! Asking for the facts that a unit's own words state, and holding them to the vocabulary.

use lectern_prompt::Prompt;
use lectern_text::mentions::spelled_as;
use serde_json::Value;

use super::arguments::SentenceContext;
use super::facts::{self, Answer, read_answer};
use super::general::is_general;
use super::listings::Rest;
use super::relations::{self, Choice, Placed};
use super::{Prompter, Question, request};
use crate::antecedents::Mentioned;
use crate::card::Card;
use crate::fact::Fact;
use crate::lists::{ListRequest, Listed};
use crate::lookup::{texts_of, wanted};
use crate::ports::{Failure, Interrupted, Model, ask_for};
use crate::shared::support::support_of;
use crate::strategy::Task;

pub struct Stated {
    pub facts: Vec<Fact>,
    pub unreadable: usize,
    pub is_crowded: bool,
    /// Why there is no line, should there be none.
    pub reason: &'static str,
}

/// The fact under a relation of the card that means the same as the model's own, if there is one.
async fn chosen(
    task: &Task<'_>,
    model: &dyn Model,
    prompter: &Prompter,
    question: &Question<'_>,
    fact: &Fact,
) -> Result<Option<Fact>, Interrupted> {
    let (opening, picked) = (&prompter.opening.prompt, request::vocabulary(&Card::of(&question.picked)));
    let Some(choice) = Choice::new(opening, picked, fact, &question.card) else { return Ok(None) };
    let Ok(Some(chosen)) = ask_for(model, &choice.prompt, |said| choice.read_answer(said)).await? else {
        return Ok(None);
    };
    // A small model would rather choose wrongly than choose none, so it is asked whether the sentence says that.
    let support = support_of(model, opening, &question.about, &question.card.claim(&chosen)).await?;
    let needed = Choice::support_needed(&chosen, &question.card, task.thresholds.enough_support);
    Ok(support.is_none_or(|yes| yes >= needed).then_some(chosen))
}

/// Adds to the question's card the terms beyond it that the facts' functors name.
async fn widen_card(
    task: &Task<'_>,
    prompter: &Prompter,
    question: &mut Question<'_>,
    facts: &[Fact],
) -> Result<(), Interrupted> {
    let unknown = facts.iter().filter(|fact| !question.card.has_exactly(fact));
    let asked = wanted(unknown.map(|fact| fact.functor.as_str()));
    question.lookup.add(task.vocabulary, asked).await?;
    let mut beyond = relations::named_terms(facts, &question.lookup.roster);
    beyond.retain(|term| !question.card.holds(term));
    question.card = question.card.joined(&Card::of(&prompter.stock.terms(task.vocabulary, beyond).await?));
    Ok(())
}

/// Only the facts that draw on the `rest` of the unit are kept.
pub async fn read(
    task: &Task<'_>,
    model: &dyn Model,
    prompter: &Prompter,
    mentioned: &Mentioned,
    question: &mut Question<'_>,
    prompt: Prompt,
    rest: &Rest,
) -> Result<Result<Stated, Failure>, Interrupted> {
    let (sentence, surroundings) = (question.unit.text, task.document.surroundings(question.unit));
    let all_words = texts_of(question.unit, &surroundings).join("\n");
    let is_made_up = |item: &Value| {
        let last = item.as_array().and_then(|words| words.last()?.as_str());
        last.is_none_or(|words| spelled_as(words, &all_words).is_none())
    };
    let request = ListRequest {
        prompt,
        key: facts::KEY,
        window: task.window,
        most_room: task.window,
        is_readable: &|said| read_answer(said).is_some(),
        is_made_up: &is_made_up,
    };
    let Listed { said, is_crowded } = match request.ask(model).await? {
        Ok(listed) => listed,
        Err(failure) => return Ok(Err(failure)),
    };
    let Answer { meanings, items } = read_answer(&said).unwrap_or_default();
    let facts = Vec::from_iter(items.iter().flatten().filter(|fact| rest.is_drawn_on_by(fact)).cloned());
    widen_card(task, prompter, question, &facts).await?;

    let mut placed = Vec::new();
    for fact in facts {
        placed.extend(match relations::placed(fact, sentence, &question.card, &question.lookup.roster) {
            Placed::Known(fact) => Some(fact),
            Placed::Unreal => None,
            Placed::Unknown(fact) => match chosen(task, model, prompter, question, &fact).await? {
                Some(known) => Some(known),
                None => relations::coined(fact, &all_words, !rest.is_a_sentence),
            },
        });
    }
    let Question { cast, card, lookup, .. } = &*question;
    let scene = SentenceContext {
        sentence,
        all_words: &all_words,
        cast,
        mentioned,
        meanings: &meanings,
        card,
        roster: &lookup.roster,
    };
    let (facts, passing) = scene.settle(placed);
    let reason = match () {
        () if is_general(sentence) => "a general claim, which needs a rule",
        () if items.is_empty() => "the model found no fact",
        () => "the model named nothing that makes a line",
    };
    let unreadable = items.len() - facts.len();
    Ok(Ok(Stated { facts: [facts, passing].concat(), unreadable, is_crowded, reason }))
}
