//! What the model would be sent, worked out without calling it.

use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::*;
use lectern_extraction::card::Terms;
use lectern_logic::query::TermSlice;
use lectern_prompt::{Prompt, Speaker};
use lectern_runtime::bases::Base;
use lectern_runtime::{Error, Result};
use lectern_text::document::{Document as Outlined, Unit};

use crate::Reader;
use crate::corpus::admit;
use crate::options::complete_options;
use crate::reading::{Assignment, FromReview};
use crate::rewrite::Shown;
use crate::vocabulary::{Vocabulary, resumed};

/// Answers `PreviewPrompt` with the prompt for a selection, or for one part of a document.
pub async fn preview(reader: &Reader, request: PreviewPromptRequest) -> Result<PreviewPromptResponse> {
    let (base, knowledge_base) = Base::look_up(&reader.kb, &request.kb).await?;
    let vocabulary = |context| Vocabulary { kb: &reader.kb, reference: &base.reference, context };
    let document = match request.subject.ok_or_else(|| Error::invalid("give a document or a selection"))? {
        Subject::Document(document) => document,
        Subject::Selection(_) if request.options.is_some() || request.first_segment > 0 => {
            let message = "a selection has its own options; leave out `options` and `first_segment`";
            return Err(Error::invalid(message));
        }
        Subject::Selection(selection) => {
            let window = reader.profile(&base, &selection.model)?.window;
            let lines = Shown::fetch(vocabulary(""), &selection).await?;
            let response = response_of(&lines.prompt(&[], window), window);
            return Ok(PreviewPromptResponse { stale: lines.stale, ..response });
        }
    };
    admit::to_store(&document)?;
    let outlined = Outlined::new(&document.title, &document.text, admit::outline(&document)?);
    let count = outlined.units.len();
    let first = request.first_segment as usize;
    // A blank document still has a card to show.
    if first >= count.max(1) {
        return Err(Error::invalid(format!("the document has only {count} sentences")));
    }
    let options = request.options.unwrap_or_default();
    let options = complete_options(reader, &base, knowledge_base.default_context, options).await?;
    let no_prompt = || Error::invalid("the learned reader is sent no prompt; ask for the model's");
    let profile = reader.profile(&base, options.asked_model().ok_or_else(no_prompt)?)?;
    let assignment = Assignment {
        id: &document.id,
        named_after: &document.id,
        revision: 0,
        document: &outlined,
        vocabulary: vocabulary(&options.context),
        options: &options,
        profile: Some(profile),
        learned: None,
        pretrained: None,
    };
    let pipeline =
        assignment.pipeline(FromReview::fetch(&reader.reviewer, assignment.vocabulary, None)).await?;
    let preview = pipeline.preview(first).await.map_err(resumed)?.ok_or_else(admit::no_text)?;
    let resolution = |found: lectern_text::resolution::Resolution| Resolution {
        term: found.term.to_string(),
        surface: found.surface,
        segment: found.unit as u32,
        span: Some((&found.span).into()),
    };
    let segment = |unit: &Unit| Segment { span: Some((&unit.span).into()), text: unit.text.into() };
    Ok(PreviewPromptResponse {
        segments: outlined.units.iter().map(segment).collect(),
        card: Some(card(&preview.terms)),
        resolutions: preview.resolutions.into_iter().map(resolution).collect(),
        first_segment: preview.units.start as u32,
        segment_count: preview.units.len() as u32,
        ..response_of(&preview.prompt, profile.window)
    })
}

fn response_of(prompt: &Prompt, window: usize) -> PreviewPromptResponse {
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

fn card(terms: &Terms) -> Card {
    let kind = |slice: &TermSlice| CardType {
        name: slice.representative.to_string(),
        parent: slice.ancestors.items.first().map(ToString::to_string).unwrap_or_default(),
    };
    Card {
        types: terms.types.iter().map(kind).collect(),
        relations: terms.relations.iter().map(|slice| slice.representative.to_string()).collect(),
        dropped_types: terms.dropped.types as u32,
        dropped_relations: terms.dropped.relations as u32,
        dropped_more: terms.dropped.more,
    }
}
