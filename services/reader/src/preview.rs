//! What the model would be sent, worked out without calling it.

use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::*;
use lectern_reading::prompt::{Prompt, Speaker};
use lectern_runtime::bases::Base;
use lectern_runtime::{Error, Result};

use crate::Reader;
use crate::corpus::admit;
use crate::jobs::settle;
use crate::reading::{Learned, Parts, Source, span};
use crate::rewrite::Shown;
use crate::vocabulary::Vocabulary;

fn shown(prompt: &Prompt, window: usize) -> PreviewPromptResponse {
    let message = |(speaker, content): &(Speaker, String)| PromptMessage {
        role: speaker.as_str().into(),
        content: content.clone(),
    };
    let budget = prompt.budget(window);
    PreviewPromptResponse {
        messages: prompt.messages().iter().map(message).collect(),
        schema: prompt.schema().map(ToString::to_string).unwrap_or_default(),
        budget: Some(Budget {
            prompt_tokens: budget.prompt as u32,
            answer_tokens: budget.answer as u32,
            window: window as u32,
            fits: budget.fits(),
        }),
        ..PreviewPromptResponse::default()
    }
}

pub async fn preview(reader: &Reader, request: PreviewPromptRequest) -> Result<PreviewPromptResponse> {
    let (base, knowledge_base) = Base::look_up(&reader.kb, &request.kb).await?;
    let vocabulary = |context| Vocabulary { kb: &reader.kb, reference: &base.reference, context };
    let document = match request.subject.ok_or_else(|| Error::invalid("give a document or a selection"))? {
        Subject::Document(document) => document,
        Subject::Selection(_) if request.options.is_some() || request.first_segment > 0 => {
            return Err(Error::invalid(
                "a selection has its own options; leave out `options` and `first_segment`",
            ));
        }
        Subject::Selection(selection) => {
            let (window, lines) = (
                reader.profile(&base, &selection.model)?.window,
                Shown::fetch(vocabulary(""), &selection).await?,
            );
            return Ok(PreviewPromptResponse {
                stale: lines.stale.clone(),
                ..shown(&lines.prompt(&[], window), window)
            });
        }
    };
    admit::to_store(&document)?;
    let (count, first) = (admit::to_read(&document)?, request.first_segment as usize);
    // A blank document still has a card to show.
    if first >= count.max(1) {
        return Err(Error::invalid(format!("the document has only {count} sentences")));
    }
    let options =
        settle(reader, &base, knowledge_base.default_context, request.options.unwrap_or_default()).await?;
    let profile = reader.profile(&base, &options.model)?;
    let source = Source::new(&document, vocabulary(&options.context), &options, profile);
    let learned = Learned::fetch(&reader.reviewer, source.vocabulary, None);
    let (prompt, card, asked) = Parts::prepare(&source, learned).await?.preview(first).await?;
    let resolution = |found: lectern_reading::resolution::Resolution| Resolution {
        term: found.term.to_string(),
        surface: found.surface,
        segment: found.segment as u32,
        span: span(&found.span),
    };
    Ok(PreviewPromptResponse {
        segments: source
            .segments
            .iter()
            .map(|segment| Segment { span: span(&segment.span), text: segment.text.into() })
            .collect(),
        resolutions: source
            .vocabulary
            .resolutions(&source.segments[asked.clone()])
            .await?
            .into_iter()
            .map(resolution)
            .collect(),
        card: Some(card),
        first_segment: asked.start as u32,
        segment_count: asked.len() as u32,
        ..shown(&prompt, profile.window)
    })
}
