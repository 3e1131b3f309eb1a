//! `lectern document`: listing, showing, searching, deleting and erasing the reader's documents.
//!
//! A person may name a document by its file. `lectern document show notes.md`, run in `/home/ada`, tries the ids
//! `notes.md` and `/home/ada/notes.md` in turn, and prints the stored text of the first that exists.

mod removal;

use anyhow::{Context, Result};
use console::style;
use lectern_api::reader::*;
use lectern_review_client::notes;
use lectern_review_client::text::{is_active, spelled_out};

use super::all_pages;
use crate::cli::DocumentAction;
use crate::session::{Clients, Session};
use crate::show::{self, bold, count, flowed, out, safe};

/// Runs one subcommand of `lectern document`.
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
        DocumentAction::Search { words, source, meta, closest, limit } => {
            let request = SearchPassagesRequest {
                kb: clients.name.clone(),
                query: words.join(" "),
                source,
                meta: meta.unwrap_or_default(),
                page_size: limit,
                page_token: String::new(),
                closest,
            };
            search(clients, request).await
        }
        DocumentAction::Sources => sources(clients).await,
        DocumentAction::Delete { ids, source } => {
            removal::delete(session, clients, &ids, source.unwrap_or_default()).await
        }
        DocumentAction::Erase { id, yes } => removal::erase(session, clients, &id, yes).await,
    }
}

/// Gives the ids that a person may mean. An id may only look like a path, and a file that was read may be
/// gone.
pub fn possible_ids(given: &str) -> Vec<String> {
    let paths = [std::fs::canonicalize(given), std::path::absolute(given)].into_iter().flatten();
    let mut ids = vec![given.to_owned()];
    ids.extend(paths.map(|path| path.display().to_string()));
    ids.dedup();
    ids
}

/// Finds the document that a person means, even if it has been deleted or has moved.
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

/// Does as [`find`], but fails if there is no such document.
pub async fn named(clients: &Clients, given: &str) -> Result<DocumentSummary> {
    let missing =
        || format!("there is no document `{given}`; `lectern document list` shows those that there are");
    find(clients, given).await?.with_context(missing)
}

/// Finds the passage that a person means by an id such as `notes.md#3`, unless a document has that very id.
pub async fn passage(clients: &Clients, given: &str) -> Result<Option<Passage>> {
    let Some((document, number)) = given.rsplit_once('#') else { return Ok(None) };
    let Ok(number) = number.parse::<usize>() else { return Ok(None) };
    if find(clients, given).await?.is_some() {
        return Ok(None);
    }
    let request = ListPassagesRequest {
        kb: clients.name.clone(),
        document: named(clients, document).await?.id,
        ..Default::default()
    };
    let found = all_pages!(clients.reader, list_passages, request, passages).passages.into_iter().nth(number);
    let missing =
        || format!("`{document}` has no passage {number}; `lectern document show --passages` lists them");
    found.with_context(missing).map(Some)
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
            _ => {
                let size = count(document.bytes, "byte");
                format!("revision {}, {size}, {}", document.revision, count(document.passages, "passage"))
            }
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

async fn text(clients: &Clients, document: String, document_revision: u64) -> Result<()> {
    let kb = clients.name.clone();
    let request = DownloadDocumentRequest { kb, document, document_revision, with_blocks: false };
    let mut pieces = clients.reader.clone().download_document(request).await?.into_inner();
    let mut document = Document::default();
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

async fn passages(clients: &Clients, document: String) -> Result<()> {
    let request = ListPassagesRequest { kb: clients.name.clone(), document, ..Default::default() };
    let found = all_pages!(clients.reader, list_passages, request, passages);
    if clients.json { show::json(&found) } else { print_passages(&found.passages) }
}

async fn search(clients: &Clients, request: SearchPassagesRequest) -> Result<()> {
    let none = match request.closest {
        true => "No passage is close to that.",
        false => "No passage has all of those words; --closest finds those that come nearest.",
    };
    let found = clients.reader.clone().search_passages(request).await?.into_inner();
    if clients.json {
        return show::json(&found);
    }
    print_passages(&found.passages)?;
    if found.passages.is_empty() {
        show::note(none);
    } else if !found.next_page_token.is_empty() {
        show::note("There are more; --limit shows them.");
    }
    Ok(())
}

fn print_passages(passages: &[Passage]) -> Result<()> {
    for passage in passages {
        let span = passage.span.unwrap_or_default();
        let place = flowed(&notes::above(passage));
        let separator = if place.is_empty() { "" } else { " · " };
        let about = style(format!("{place}{separator}characters {} to {}", span.start, span.end)).dim();
        out!("{}  {about}\n  {}\n", style(show::document(&passage.id)).bold(), flowed(&passage.text))?;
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
        out!("{}  cut by {chunker}, {}", bold(name), safe(&reading))?;
    }
    Ok(())
}
