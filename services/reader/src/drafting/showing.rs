//! A draft as a person sees it, with its quotes cut from the documents as those are now kept.

use std::collections::BTreeMap;

use lectern_api::reader::{self as wire, ColumnRole, GetVocabularyDraftRequest, GetVocabularyDraftResponse};
use lectern_extraction::card::Card;
use lectern_extraction::drafting::{DraftTable, Quote, Term, VocabularyDraft, known_terms};
use lectern_extraction::table::{Column, Role};
use lectern_runtime::Result;
use lectern_text::flow::clipped;

use super::Kept;
use crate::Reader;
use crate::corpus::documents;
use crate::vocabulary::{Vocabulary, resumed};

/// Answers `GetVocabularyDraft`.
pub async fn get(reader: &Reader, request: GetVocabularyDraftRequest) -> Result<GetVocabularyDraftResponse> {
    let base = reader.base(&request.kb).await?;
    let kept = Kept::read(&reader.database.connection().await?, base.id, request.source.as_deref()).await?;
    let Kept { source, version, is_accepted: accepted, options, draft, .. } = kept;
    let vocabulary = Vocabulary { kb: &reader.kb, reference: &base.reference, context: &options.context };
    let known = known_terms(&vocabulary).await.map_err(resumed)?;
    let mut terms = Vec::from_iter(draft.terms.iter().map(|term| shown_term(&draft, term)));
    let mut tables = Vec::from_iter(draft.tables.iter().map(|table| shown_table(&draft, table, &known)));

    // Each document is fetched once, and only one is held at a time.
    let quotes = draft.terms.iter().flat_map(|term| &term.quotes);
    let places = quotes.chain(draft.tables.iter().map(|table| &table.first_row));
    for (id, revision) in BTreeMap::from_iter(places.map(|quote| (&quote.document, quote.revision))) {
        let Some(stored) =
            documents::outlined_revision(&reader.database, base.id, id, revision.into()).await?
        else {
            continue;
        };
        tokio::task::block_in_place(|| {
            let document = stored.outlined();
            let is_here = |quote: &&Quote| quote.document == *id;
            for (term, shown) in draft.terms.iter().zip(&mut terms) {
                let texts =
                    term.quotes.iter().filter(is_here).filter_map(|own| document.offsets().cut(&own.span));
                for quote in texts.map(|text| wire::DraftQuote { document: id.clone(), text: clipped(text) })
                {
                    if shown.quotes.iter().all(|own| own.text != quote.text) {
                        shown.quotes.push(quote);
                    }
                }
            }
            for (table, shown) in
                draft.tables.iter().zip(&mut tables).filter(|(own, _)| is_here(&&own.first_row))
            {
                shown.first_facts = draft.first_facts(table, &document, &known);
            }
        });
    }
    terms.sort_by_key(|term| term.is_type);
    let (context, notes) = (options.context, draft.notes);
    let draft = wire::VocabularyDraft { source, context, version, accepted, terms, tables, notes };
    Ok(GetVocabularyDraftResponse { draft: Some(draft) })
}

fn shown_term(draft: &VocabularyDraft, term: &Term) -> wire::DraftTerm {
    wire::DraftTerm {
        name: term.name.clone(),
        is_type: term.parent.is_some(),
        meaning: draft.meaning(term),
        comment: term.comment.clone(),
        labels: term.labels.clone(),
        uses: term.uses as u32,
        quotes: Vec::new(),
        known: term.is_known,
        dropped: term.is_dropped,
        has_one_value: term.is_functional,
        is_key: term.is_key,
    }
}

fn shown_table(draft: &VocabularyDraft, table: &DraftTable, known: &Card) -> wire::DraftTable {
    let shown = |column: &Column| wire::DraftColumn {
        header: column.header.clone(),
        role: match column.role {
            Role::Subject => ColumnRole::Subject,
            Role::First => ColumnRole::First,
            Role::Second => ColumnRole::Second,
            Role::Skipped => ColumnRole::Skipped,
        }
        .into(),
        term: column.term.clone(),
        meaning: draft.meaning_of_column(table, column, known),
        settled: table.settled.contains(&column.header),
    };
    wire::DraftTable {
        document: table.first_row.document.clone(),
        rows: table.rows as u32,
        columns: draft.standing_mapping(table).columns.iter().map(shown).collect(),
        first_facts: Vec::new(),
    }
}
