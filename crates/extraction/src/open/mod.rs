//! The `open` strategy, for capable models: a window of numbered units in, and free sentences out, so that the model
//! can write rules and negations.
//!
//! The model is shown `[0] Ada taught Bo.` and a listing of the vocabulary. It answers
//! `{"candidates": [{"sentence": "(taught Ada Bo)", "segment": 0}]}`, which gives a draft with that one sentence for
//! unit 0. If an answer lacks room, the window is halved and asked about again.

mod answer;
mod request;

pub(crate) use request::schema;

use std::ops::Range;

use async_trait::async_trait;
use lectern_prompt::Prompt;
use lectern_text::changes::{UnitChange, with_margin};
use lectern_text::document::Document;

use self::answer::read_answer;
use crate::antecedents::Mentioned;
use crate::card::{Card, Stock};
use crate::lists::{ListRequest, Listed};
use crate::lookup::{Lookup, texts_around, wanted};
use crate::ports::{Failure, Interrupted, Model};
use crate::strategy::{Draft, Preview, Strategy, Task};

/// A changed sentence is understood by this many on each side of it.
const MARGIN: usize = 2;

/// The strategy that reads many units at once, and lets the model write the sentences.
pub struct Open {
    stock: Stock,
    /// The tokens that a window's text and its answer may take.
    room: usize,
    /// The most units in the next window. It is halved when an answer lacks room, and grows back.
    longest: usize,
}

impl Open {
    /// Fetches the vocabulary for a reading. The card may take half of what the instructions leave of the model's
    /// window.
    pub async fn prepare(task: &Task<'_>) -> Result<Self, Interrupted> {
        let room = task.window.saturating_sub(request::overhead());
        let stock = Stock::fetch(task.vocabulary, task.caps, room / 2).await?;
        Ok(Self { room: room.saturating_sub(stock.most_tokens()), stock, longest: usize::MAX })
    }

    /// Makes the prompt for the longest window that starts these units and fits, or else for the first of them.
    async fn window(
        &self,
        task: &Task<'_>,
        mentioned: &Mentioned,
        unread: Range<usize>,
    ) -> Result<(Preview, Lookup), Interrupted> {
        let all = &task.document.units[unread.clone()];
        let mut lookup = Lookup::default();
        let mut length =
            request::window_length(task.document, all, self.room).min(self.longest).min(all.len());
        loop {
            let units = &all[..length];
            let around = texts_around(task.document, units);
            let texts =
                Vec::from_iter(units.iter().map(|unit| unit.text).chain(around.iter().map(String::as_str)));
            let asked = wanted(texts.iter().copied());
            lookup.add(task.vocabulary, asked).await?;

            let resolutions = Vec::from_iter(units.iter().flat_map(|unit| lookup.roster.resolve(unit)));
            let nearby = around.iter().flat_map(|text| lookup.roster.resolve_text(text));
            let known = Vec::from_iter(resolutions.iter().cloned().chain(nearby));
            let named = known.iter().map(|found| found.term.clone()).collect();
            let terms = self.stock.card(task.vocabulary, named, &texts.join("\n")).await?;
            let prompt = request::prompt(task, units, mentioned, &terms, &known);
            if length <= 1 || prompt.budget(task.window).fits() {
                let units = unread.start..unread.start + length;
                return Ok((Preview { prompt, terms, resolutions, units }, lookup));
            }
            length = length.div_ceil(2);
        }
    }
}

#[async_trait]
impl Strategy for Open {
    async fn read(
        &mut self,
        task: &Task<'_>,
        model: &dyn Model,
        mentioned: &Mentioned,
        unread: Range<usize>,
    ) -> Result<Draft, Interrupted> {
        let (Preview { terms, units, .. }, lookup, listed) = loop {
            let (window, lookup) = self.window(task, mentioned, unread.clone()).await?;
            let listed = ask(task, model, &window).await?;
            let lacked_room =
                listed.as_ref().map_or_else(Failure::is_about_length, |listed| listed.is_crowded);
            if !lacked_room || window.units.len() == 1 {
                break (window, lookup, listed);
            }
            self.longest = window.units.len().div_ceil(2);
        };
        self.longest = self.longest.saturating_mul(2);
        let answer = match listed {
            Ok(Listed { said, is_crowded }) => {
                Draft { is_crowded, ..read_answer(&said, &units).unwrap_or_default() }
            }
            Err(failure) => Draft { failure: Some(failure), ..Draft::default() },
        };
        Ok(Draft { card: Card::of(&terms), is_vocabulary_cut: terms.is_cut(), units, lookup, ..answer })
    }

    async fn preview(&self, task: &Task<'_>, first: usize) -> Result<Option<Preview>, Interrupted> {
        Ok(Some(self.window(task, &Mentioned::default(), first..task.document.units.len()).await?.0))
    }

    fn widened<'d>(
        &self,
        _: &Document,
        current: &Document,
        changes: Vec<UnitChange<'d>>,
    ) -> Vec<UnitChange<'d>> {
        with_margin(current, &changes, MARGIN)
    }

    fn opening(&self) -> Option<&Prompt> {
        None
    }
}

async fn ask(
    task: &Task<'_>,
    model: &dyn Model,
    window: &Preview,
) -> Result<Result<Listed, Failure>, Interrupted> {
    if let Some(failure) = task.unquotable(&task.document.units[window.units.start], &window.prompt) {
        return Ok(Err(failure));
    }
    let request = ListRequest {
        prompt: window.prompt.clone(),
        key: answer::KEY,
        window: task.window,
        most_room: request::MOST_ANSWER_TOKENS,
        is_readable: &|said| read_answer(said, &window.units).is_some(),
        is_made_up: &|_| false,
    };
    request.ask(model).await
}
