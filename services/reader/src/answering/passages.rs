//! The tier `passages`: the only one whose words a model writes.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use lectern_api::logic::Span;
use lectern_api::reader::{AskRequest, AskResponse, Outcome, Passage, PassageQuote, Tier, Usage};
use lectern_extraction::{Failure, FailureKind};
use lectern_models::Model;
use lectern_prompt::answer::Completion;
use lectern_questions::from_passages::{self, Grounded, INSTRUCTIONS, Quoted, Shown};
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Database;
use lectern_runtime::{Error, KbId, Result};
use tokio::sync::Mutex;

use crate::account::Account;
use crate::asking::{self, Metered};
use crate::corpus::closest::{self, Filter, Found};
use crate::slots::Slots;
use crate::{Reader, Settings};

const PASSAGES: usize = 4;
const ANSWER_TOKENS: u32 = 400;
const TOKEN_CAPS: RangeInclusive<u32> = 64..=4096;
const TEMPERATURES: RangeInclusive<f64> = 0.0..=2.0;

/// Sets the answer's tier if passages answer, and gives how the model's turn came out.
pub async fn answer(
    reader: &Reader,
    base: &Base,
    request: &AskRequest,
    keywords: &str,
    answer: &mut AskResponse,
) -> Result<Outcome> {
    let mut found = closest_to(reader, base.id, &request.question, keywords).await?;
    found.retain(Found::may_answer);
    found.truncate(PASSAGES);
    let close = Vec::from_iter(found.iter().filter(|own| own.is_close()).map(|own| own.passage.id.clone()));
    answer.passages = found.into_iter().map(|own| own.passage).collect();
    if answer.passages.is_empty() {
        return Ok(Outcome::Ok);
    }
    if !request.no_model {
        let usage = answer.usage.get_or_insert_default();
        let asked = reader.answerers.ask(reader.account(base), request, &answer.passages, usage).await;
        match asked {
            Err(no_model) => answer.model_problem = format!("no model is at hand: {no_model}"),
            Ok(Err(failure)) => {
                answer.model_problem = failure.reason;
                return Ok(asking::outcome_of(failure.kind));
            }
            Ok(Ok(grounded)) if grounded.quotes.is_empty() => {
                answer.model_problem = "the model quoted no passage that answers it".into();
                return Ok(Outcome::Ok);
            }
            Ok(Ok(Grounded { text, quotes })) => {
                answer.quotes =
                    quotes.iter().map(|quoted| quote(&answer.passages[quoted.passage], quoted)).collect();
                answer.text = text;
                answer.model = request.model.clone();
            }
        }
    }
    // With no model to judge them, only a close match is an answer.
    if !close.is_empty() || !answer.quotes.is_empty() {
        answer.set_tier(Tier::Passages);
        let quoted = Vec::from_iter(answer.quotes.iter().map(|quote| quote.passage.clone()));
        answer.worth_reading = if quoted.is_empty() { close } else { quoted };
        answer.worth_reading.dedup();
    }
    Ok(Outcome::Ok)
}

/// Puts the one passage that closely matches the question, if there is one, beside "not known".
pub async fn set_beside(
    reader: &Reader,
    kb: KbId,
    question: &str,
    keywords: &str,
    answer: &mut AskResponse,
) -> Result<()> {
    let found = closest_to(reader, kb, question, keywords).await?;
    answer.passages = found.into_iter().filter(Found::is_close).take(1).map(|own| own.passage).collect();
    answer.worth_reading = answer.passages.iter().map(|passage| passage.id.clone()).collect();
    Ok(())
}

async fn closest_to(reader: &Reader, kb: KbId, question: &str, keywords: &str) -> Result<Vec<Found>> {
    closest::find(reader, &Filter { kb, source: None, meta: None }, question, keywords, 2 * PASSAGES).await
}

/// Checks the request's cap on tokens and its temperature.
pub fn admit(request: &AskRequest) -> Result<()> {
    if request.max_tokens != 0 && !TOKEN_CAPS.contains(&request.max_tokens) {
        let (least, most) = TOKEN_CAPS.into_inner();
        return Err(Error::invalid(format!("the cap on tokens must be from {least} to {most}")));
    }
    if request.temperature.is_some_and(|temperature| !TEMPERATURES.contains(&temperature)) {
        let (least, most) = TEMPERATURES.into_inner();
        return Err(Error::invalid(format!("the temperature must be from {least} to {most}")));
    }
    Ok(())
}

/// A function that gives the model of this name, or why it cannot be had.
pub type OpenModel = Arc<dyn Fn(String) -> BoxFuture<'static, Result<Model, String>> + Send + Sync>;

/// The models that read questions and answer from passages. They are opened when a question first needs them, and share their
/// servers' limits with the workers.
pub struct Answerers {
    open: OpenModel,
    opened: Mutex<HashMap<String, Model>>,
    slots: Arc<Slots>,
    database: Database,
    instructions: &'static str,
}

impl Answerers {
    /// Fixes the instructions for all answers, and opens no model yet.
    pub fn new(database: Database, settings: &Settings) -> Self {
        // Only what is fixed when the process starts can be a system prompt.
        let instructions = format!("{INSTRUCTIONS}\n\n{}", settings.ask_instructions).leak().trim_end();
        Self {
            open: settings.open_model.clone(),
            opened: Mutex::default(),
            slots: Arc::new(Slots::new(database.clone())),
            database,
            instructions,
        }
    }

    async fn opened(&self, name: &str) -> Result<Model, String> {
        let mut opened = self.opened.lock().await;
        let model = match opened.get(name) {
            Some(model) => model.clone(),
            None => (self.open)(name.into()).await?.sharing(self.slots.clone()),
        };
        opened.insert(name.into(), model.clone());
        Ok(model)
    }

    /// Gives the model of this name once its server has answered, or why it is not at hand.
    pub async fn ready(&self, name: &str) -> Result<Model, String> {
        let model = self.opened(name).await?;
        model.probe().await.map_err(|error| error.to_string())?;
        Ok(model)
    }

    /// Gives the digest that tells the model's weights apart, or `None` if the model is not at hand.
    pub async fn digest(&self, name: &str) -> Option<String> {
        self.opened(name).await.ok()?.digest().await.ok()
    }

    /// Asks the model to answer from the passages. The last passages are left out until the rest fit. `Err`
    /// is why no model is at hand.
    async fn ask(
        &self,
        account: Account<'_>,
        request: &AskRequest,
        passages: &[Passage],
        usage: &mut Usage,
    ) -> Result<Result<Grounded, Failure>, String> {
        let model = self.ready(&request.model).await?;
        let mut shown = Vec::from_iter(passages.iter().map(shown));
        let tokens = if request.max_tokens == 0 { ANSWER_TOKENS } else { request.max_tokens };
        let prompt_for = |shown: &[Shown]| {
            from_passages::prompt(self.instructions, shown, &request.question, tokens as usize)
        };
        while shown.len() > 1 && !prompt_for(&shown).budget(model.profile.window).fits() {
            shown.pop();
        }
        let mut prompt = prompt_for(&shown);
        prompt.temperature = request.temperature;
        let metered = Metered { model: &model, account, database: &self.database };
        let read = |answer: &Completion| from_passages::read_answer(&answer.text, &shown);
        match asking::ask_for(&metered, &prompt, usage, read).await {
            Ok(Err(failure)) if failure.kind == FailureKind::TooLarge => Err(failure.reason),
            outcome => outcome.map_err(|error| error.to_string()),
        }
    }
}

fn shown(passage: &Passage) -> Shown<'_> {
    let around = passage.surroundings.iter().map(|around| around.text.as_str());
    let mut place = Vec::from_iter([passage.title.as_str()].into_iter().chain(around));
    if !place.contains(&passage.heading.as_str()) {
        place.push(&passage.heading);
    }
    place.retain(|words| !words.is_empty());
    Shown { place, text: &passage.text }
}

fn quote(passage: &Passage, quoted: &Quoted) -> PassageQuote {
    let offset =
        |byte: usize| passage.span.unwrap_or_default().start + passage.text[..byte].chars().count() as u32;
    let span = Span { start: offset(quoted.bytes.start), end: offset(quoted.bytes.end) };
    let quote = passage.text[quoted.bytes.clone()].into();
    PassageQuote { passage: passage.id.clone(), quote, span: Some(span) }
}
