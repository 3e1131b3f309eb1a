//! Asking for the facts that a unit's own words state, and holding them to the vocabulary.

use lectern_logic::name;
use lectern_prompt::Prompt;
use lectern_text::english::{is_preposition, is_same_word};
use lectern_text::mentions::spelled_as;
use lectern_text::naming::resolved;
use serde_json::Value;

use super::arguments::SentenceContext;
use super::facts::{self, Answer, read_answer};
use super::general::is_general;
use super::helper::Helper;
use super::listings::Rest;
use super::relations::{self, Choice, Placed};
use super::wording::content_words;
use super::{Answered, Question, Reading, demonstrations, request};
use crate::antecedents::Mentioned;
use crate::card::Card;
use crate::fact::Fact;
use crate::lists::{ListRequest, Listed};
use crate::lookup::{texts_of, wanted};
use crate::ports::{Interrupted, ask_for};
use crate::shared::support::support_of;
use crate::strategy::Task;

/// The facts that the model found in a unit's words.
pub struct Stated {
    pub facts: Vec<Fact>,
    pub unreadable: usize,
    pub is_crowded: bool,
    /// Why there is no line, should there be none.
    pub reason: &'static str,
}

/// Sends the prompt, and holds the answer's facts to the vocabulary. Only the facts that draw on the `rest`
/// of the unit are kept.
pub async fn read(
    reading: Reading<'_>,
    helper: &mut Helper<'_>,
    mentioned: &Mentioned,
    question: &mut Question<'_>,
    prompt: Prompt,
    rest: &Rest,
) -> Answered<Stated> {
    let Reading { task, model, .. } = reading;
    let sentence = question.unit.text;
    let surroundings = task.document.surroundings(question.unit);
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
    widen_card(reading, question, &facts).await?;

    let mut placed = Vec::new();
    for fact in facts {
        placed.extend(match relations::placed(fact, sentence, &question.card, &question.lookup.roster) {
            Placed::Known(fact) => Some(fact),
            Placed::Unreal => None,
            Placed::Unknown(fact) => match chosen(reading, helper, question, &fact).await? {
                Some(known) => Some(known),
                None => coined(reading.task, fact, &all_words, !rest.is_a_sentence),
            },
        });
    }
    let Question { antecedents, card, lookup, .. } = &*question;
    let context = SentenceContext {
        sentence,
        all_words: &all_words,
        antecedents,
        mentioned,
        meanings: &meanings,
        card,
        roster: &lookup.roster,
    };
    placed.retain(|fact| !fact.is_less_likely_than(reading.task.thresholds.dropped_below));
    let (facts, passing) = context.settle(placed);
    let reason = if is_general(sentence) {
        "a general claim, which needs a rule"
    } else if items.is_empty() {
        "the model found no fact"
    } else {
        "the model named nothing that makes a line"
    };
    let unreadable = items.len() - facts.len();
    Ok(Ok(Stated { facts: [facts, passing].concat(), unreadable, is_crowded, reason }))
}

/// Adds to the question's card the terms beyond it that the facts' functors name.
async fn widen_card(
    reading: Reading<'_>,
    question: &mut Question<'_>,
    facts: &[Fact],
) -> Result<(), Interrupted> {
    let Reading { task, prompter, .. } = reading;
    let unknown = facts.iter().filter(|fact| !question.card.has_exactly(fact));
    let asked = wanted(unknown.map(|fact| fact.functor.as_str()));
    question.lookup.add(task.vocabulary, asked).await?;
    let roster = &question.lookup.roster;
    let mut beyond =
        Vec::from_iter(facts.iter().filter_map(|fact| resolved(&fact.functor, roster, name::is_common)));
    beyond.retain(|term| !question.card.holds(term));
    question.card = question.card.joined(&Card::of(&prompter.stock.terms(task.vocabulary, beyond).await?));
    Ok(())
}

/// Gives the fact under a relation of the card that means the same as the model's own, if there is one.
async fn chosen(
    reading: Reading<'_>,
    helper: &mut Helper<'_>,
    question: &Question<'_>,
    fact: &Fact,
) -> Result<Option<Fact>, Interrupted> {
    // The encoders place only plain facts about two things.
    if let Some((pairing, sentence)) =
        helper.0.as_mut().filter(|_| !fact.negated && fact.arguments.len() <= 2)
    {
        return pairing.placed(sentence, &question.card, fact).await;
    }
    let Reading { task, model, prompter } = reading;
    let opening = &prompter.prefix.prompt;
    let picked = request::vocabulary(&Card::of(&question.picked));
    let Some(choice) = Choice::new(opening, picked, fact, &question.card) else { return Ok(None) };
    let thresholds = task.thresholds;
    let answer = ask_for(model, &choice.prompt, |said| choice.read_answer(said, thresholds.least_choice));
    let Ok(Some(chosen)) = answer.await? else { return Ok(None) };
    // A small model would rather choose wrongly than choose none, so it is asked whether the sentence says that.
    let support = support_of(model, opening, &question.about, &question.card.claim(&chosen)).await?;
    let is_glossed = question.card.relation(&chosen.functor).is_some_and(|found| !found.gloss.is_empty());
    let needed = if is_glossed { thresholds.enough_support } else { thresholds.enough_support_if_clumsy };
    Ok(support.is_none_or(|yes| yes >= needed).then_some(chosen))
}

/// Keeps the fact under the model's own word, if the model was sure enough of that to put a new term before a
/// person, and did not copy it from a demonstration. An entry has no verb, so the model makes words up for
/// it, and the `text` must then have them.
fn coined(task: &Task, fact: Fact, text: &str, is_of_an_entry: bool) -> Option<Fact> {
    let said = content_words(text);
    let is_said = |word: &String| is_preposition(word) || said.iter().any(|own| is_same_word(own, word));
    let is_copied = demonstrations::has_relation(&fact.functor) && !said.contains(&fact.functor);
    let is_made_up = is_of_an_entry && !content_words(&fact.functor).iter().all(is_said);
    if fact.is_less_likely_than(task.thresholds.unsure_below) || is_copied || is_made_up {
        None
    } else {
        Some(fact)
    }
}
