//! The mappings of tables that a context stores.

use lectern_api::PAGE_SIZE;
use lectern_api::kb::{Answer, FindRequest};
use lectern_extraction::table::Mapping;
use lectern_logic::name;
use lectern_runtime::Result;
use lectern_text::document::Document;
use lectern_text::outline::BlockKind;

use crate::vocabulary::Vocabulary;

/// Gives the mappings that may read a document, which are none if it has no table.
pub async fn for_document(vocabulary: Vocabulary<'_>, document: &Document<'_>) -> Result<Vec<Mapping>> {
    if document.units.iter().any(|unit| unit.kind == BlockKind::Row) {
        all(vocabulary).await
    } else {
        Ok(Vec::new())
    }
}

/// Gives every mapping that the context sees. What it says of a column itself comes before what it inherits.
pub async fn all(vocabulary: Vocabulary<'_>) -> Result<Vec<Mapping>> {
    let mut facts = facts(vocabulary).await?;
    facts.sort_by_key(|answer| answer.sentexes.iter().all(|own| own.context != vocabulary.context));
    Ok(Mapping::stored(facts.iter().map(Answer::read_values)))
}

/// Gives the facts that state them.
pub async fn facts(vocabulary: Vocabulary<'_>) -> Result<Vec<Answer>> {
    let mut request = FindRequest {
        kb: vocabulary.reference.into(),
        context: vocabulary.context.into(),
        every_context: vocabulary.context.is_empty(),
        pattern: format!("({} ?table ?header ?role ?term ?separator ?unit)", name::TABLE_COLUMN),
        page_size: PAGE_SIZE,
        stored_only: true,
        allow_unknown_terms: true,
        ..FindRequest::default()
    };
    let mut answers = Vec::new();
    loop {
        let page = vocabulary.kb.clone().find(request.clone()).await?.into_inner();
        answers.extend(page.answers);
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            return Ok(answers);
        }
    }
}
