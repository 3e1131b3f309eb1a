//! `lectern document`.

mod removal;

use anyhow::{Context, Result};
use console::style;
use lectern_api::reader::*;
use lectern_review_client::notes;
use lectern_review_client::text::{is_active, spelled_out};

use super::all_pages;
use crate::cli::DocumentAction;
use crate::session::{Clients, Session};
use crate::show::{self, count, flowed, out, safe};

pub async fn run(session: &mut Session, action: DocumentAction) -> Result<()> {
    let clients = &session.clients().await?;
    match action {
        DocumentAction::List { source, all } => list(clients, source, all).await,
        DocumentAction::Show { id, passages: true, .. } => {
            passages(clients, named(clients, &id).await?.id).await
        }
        DocumentAction::Show { id, revision, .. } => {
            text(clients, named(clients, &id).await?.id, revision.unwrap_or(0)).await
        }
        DocumentAction::Search { words, source, meta, limit } => {
            let (kb, query, meta) = (clients.name.clone(), words.join(" "), meta.unwrap_or_default());
            search(
                clients,
                SearchPassagesRequest {
                    kb,
                    query,
                    source,
                    meta,
                    page_size: limit,
                    page_token: String::new(),
                },
            )
            .await
        }
        DocumentAction::Sources => sources(clients).await,
        DocumentAction::Delete { ids, source } => {
            removal::delete(session, clients, &ids, source.unwrap_or_default()).await
        }
        DocumentAction::Erase { id, yes } => removal::erase(session, clients, &id, yes).await,
    }
}

/// What a person may mean: an id may only look like a path, and a file that was read may be gone.
pub fn possible_ids(given: &str) -> Vec<String> {
    let paths = [std::fs::canonicalize(given), std::path::absolute(given)].into_iter().flatten();
    let mut ids =
        Vec::from_iter([given.to_owned()].into_iter().chain(paths.map(|path| path.display().to_string())));
    ids.dedup();
    ids
}

pub async fn find(clients: &Clients, given: &str) -> Result<Option<DocumentSummary>> {
    for id in possible_ids(given) {
        let request = ListDocumentsRequest {
            kb: clients.name.clone(),
            prefix: id.clone(),
            with_tombstones: true,
            page_size: 1,
            ..Default::default()
        };
        let first = clients.reader.clone().list_documents(request).await?.into_inner().documents.pop();
        if let Some(found) = first.filter(|first| first.id == id) {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn missing(given: &str) -> String {
    format!("there is no document `{given}`; `lectern document list` shows those that there are")
}

pub async fn named(clients: &Clients, given: &str) -> Result<DocumentSummary> {
    find(clients, given).await?.with_context(|| missing(given))
}

async fn list(clients: &Clients, source: Option<String>, with_tombstones: bool) -> Result<()> {
    let request =
        ListDocumentsRequest { kb: clients.name.clone(), source, with_tombstones, ..Default::default() };
    let found = all_pages!(clients.reader, list_documents, request, documents);
    if clients.json {
        return show::json(&found);
    }
    for document in &found.documents {
        let facts = match document.state() {
            DocumentState::Deleted => format!("deleted by {}", document.actor),
            DocumentState::Erased => format!("erased by {}", document.actor),
            DocumentState::Moved => format!("moved by {}", document.actor),
            _ => format!(
                "revision {}, {}, {}",
                document.revision,
                count(document.bytes, "byte"),
                count(document.passages, "passage")
            ),
        };
        let source =
            if document.source.is_empty() { String::new() } else { format!(", in {}", document.source) };
        let about = safe(&format!("{facts}{source}, {}", show::time(document.update_time)));
        out!("{}  {}", style(show::document(&document.id)).bold(), style(about).dim())?;
    }
    if found.documents.is_empty() {
        show::note(
            "There is no such document; `lectern read FILE` and `lectern sync FOLDER --source NAME` store them.",
        );
    }
    Ok(())
}

async fn text(clients: &Clients, id: String, revision: u64) -> Result<()> {
    let request = DownloadDocumentRequest {
        kb: clients.name.clone(),
        document: id,
        document_revision: revision,
        with_blocks: false,
    };
    let (mut pieces, mut document) =
        (clients.reader.clone().download_document(request).await?.into_inner(), Document::default());
    while let Some(piece) = pieces.message().await? {
        document = piece.document.unwrap_or(document);
        document.text += &piece.text;
    }
    if clients.json {
        return show::json(&GetDocumentResponse { document: Some(document) });
    }
    let shown = |c: char| if is_active(c) && c != '\t' { spelled_out(c) } else { c.into() };
    Ok(document.text.lines().try_for_each(|line| out!("{}", String::from_iter(line.chars().map(shown))))?)
}

fn print_passages(passages: &[Passage]) -> Result<()> {
    for passage in passages {
        let place = Some(flowed(&notes::above(passage))).filter(|place| !place.is_empty()).into_iter();
        let span = passage.span.unwrap_or_default();
        let about =
            Vec::from_iter(place.chain([format!("characters {} to {}", span.start, span.end)])).join(" · ");
        out!(
            "{}  {}\n  {}\n",
            style(show::document(&passage.id)).bold(),
            style(about).dim(),
            flowed(&passage.text)
        )?;
    }
    Ok(())
}

async fn passages(clients: &Clients, document: String) -> Result<()> {
    let request = ListPassagesRequest { kb: clients.name.clone(), document, ..Default::default() };
    let found = all_pages!(clients.reader, list_passages, request, passages);
    if clients.json { show::json(&found) } else { print_passages(&found.passages) }
}

async fn search(clients: &Clients, request: SearchPassagesRequest) -> Result<()> {
    let found = clients.reader.clone().search_passages(request).await?.into_inner();
    if clients.json {
        return show::json(&found);
    }
    print_passages(&found.passages)?;
    if found.passages.is_empty() {
        show::note("No passage has all of those words.");
    } else if !found.next_page_token.is_empty() {
        show::note("There are more; --limit shows them.");
    }
    Ok(())
}

async fn sources(clients: &Clients) -> Result<()> {
    let request = ListSourcesRequest { kb: clients.name.clone(), ..Default::default() };
    let found = all_pages!(clients.reader, list_sources, request, sources);
    if clients.json {
        return show::json(&found);
    }
    for source in &found.sources {
        let name = if source.name.is_empty() { "(unnamed)" } else { &source.name };
        let chunker = source.chunker().as_str_name().trim_start_matches("CHUNKER_").to_lowercase();
        let reading = source.reading.as_ref().map_or("not read as it changes".into(), |options| {
            let unchecked = if options.no_support_check { ", with no support check" } else { "" };
            format!("read in {} by {}{unchecked}", options.context, options.model)
        });
        out!("{}  cut by {chunker}, {}", style(safe(name)).bold(), safe(&reading))?;
    }
    Ok(())
}
