//! `lectern why`.

use anyhow::Result;
use console::style;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::kb::{GetSentexRequest, ListEvidenceRequest, ListEvidenceResponse, SupportedSentex};
use lectern_api::logic::Evidence;

use super::all_pages;
use crate::session::Clients;
use crate::show::{self, flowed, out, safe};

async fn list(clients: &Clients, subject: Subject) -> Result<ListEvidenceResponse> {
    let request = ListEvidenceRequest {
        kb: clients.name.clone(),
        subject: Some(subject),
        with_removed: true,
        ..ListEvidenceRequest::default()
    };
    Ok(all_pages!(clients.kb, list_evidence, request, sentexes))
}

async fn citing(clients: &Clients, document: String) -> Result<ListEvidenceResponse> {
    // Loaded RDF goes by its name alone.
    let name = std::path::Path::new(&document).file_name().unwrap_or_default().display().to_string();
    for id in super::document::possible_ids(&document).into_iter().chain([name]) {
        let found = list(clients, Subject::Document(id)).await?;
        if !found.sentexes.is_empty() {
            return Ok(found);
        }
    }
    show::note(&format!(
        "No stored line cites {document}. `lectern document list` shows the documents' ids, and `lectern review apply` stores accepted lines."
    ));
    Ok(ListEvidenceResponse::default())
}

pub async fn run(clients: &Clients, handle: Option<u64>, document: Option<String>) -> Result<()> {
    let mut found = match handle {
        Some(handle) => list(clients, Subject::Handle(handle)).await?,
        None => citing(clients, document.unwrap_or_default()).await?,
    };
    if let Some(handle) = handle.filter(|_| found.sentexes.is_empty()) {
        let at_revision = found.revision;
        let sentex = clients
            .kb
            .clone()
            .get_sentex(GetSentexRequest { kb: clients.name.clone(), handle, at_revision, min_revision: 0 })
            .await?
            .into_inner()
            .sentex;
        found.sentexes.push(SupportedSentex { sentex, ..SupportedSentex::default() });
    }
    if clients.json {
        return show::json(&found);
    }
    let mut last = None;
    for SupportedSentex { sentex, evidence, .. } in &found.sentexes {
        if let Some(shown) = sentex.as_ref().filter(|_| last != Some(sentex)) {
            out!(
                "{}#{} {}",
                if last.is_some() { "\n" } else { "" },
                shown.handle().unwrap_or_default(),
                style(safe(&shown.line)).bold()
            )?;
        }
        last = Some(sentex);
        if evidence.is_empty() {
            out!("\n  All its evidence has been withdrawn.")?;
        }
        evidence.iter().try_for_each(print)?;
    }
    if let Some(removal) = &found.removal {
        out!("\nIt is no longer stored, and that was its evidence.")?;
        show::field("removed", &format!("{}, in revision {}", show::time(removal.time), removal.number))?;
        show::field("by", &safe(&removal.actor))?;
        if !removal.note.is_empty() {
            show::field("note", &safe(&removal.note))?;
        }
    }
    Ok(())
}

fn print(evidence: &Evidence) -> Result<()> {
    let field = |name: &str, value: String| show::field(name, &value);
    out!("")?;
    if let Some(citation) = &evidence.citation {
        if citation.erased {
            field("quote", "erased with its document".into())?;
        } else if !citation.quote.is_empty() {
            field(
                "quote",
                format!("“{}”", citation.quote.lines().map(safe).collect::<Vec<_>>().join("\n             ")),
            )?;
        }
        for (place, around) in citation.surroundings().iter().enumerate() {
            field(if place == 0 { "under" } else { "" }, format!("“{}”", flowed(&around.text)))?;
        }
        let sentence =
            citation.segment.map(|index| format!(", sentence {}", u64::from(index) + 1)).unwrap_or_default();
        let span = citation
            .span
            .map(|span| format!(", characters {} to {}", span.start, span.end))
            .unwrap_or_default();
        let revision = Some(citation.document_revision)
            .filter(|number| *number > 0)
            .map(|number| format!(", revision {number}"));
        field(
            "source",
            format!("{}{}{sentence}{span}", show::document(&citation.document), revision.unwrap_or_default()),
        )?;
        if !citation.place.is_empty() {
            field("place", safe(&citation.place))?;
        }
        if !citation.model.is_empty() {
            field("model", safe(&citation.model))?;
        }
    }
    let role = match (&evidence.imported, &evidence.citation) {
        (Some(_), _) => "loaded by",
        (None, Some(_)) => "reviewer",
        (None, None) => "stated by",
    };
    field(role, safe(&evidence.actor))?;
    field("stored", format!("{}, in revision {}", show::time(evidence.time), evidence.revision))?;
    if let Some(imported) = &evidence.imported {
        let claims =
            [&imported.actor, &imported.time, &imported.note].into_iter().filter(|claim| !claim.is_empty());
        let claims = claims.map(|claim| safe(claim)).collect::<Vec<_>>().join(", ");
        field(
            "imported",
            if claims.is_empty() { "from that file".into() } else { format!("the file says: {claims}") },
        )?;
    }
    Ok(())
}
