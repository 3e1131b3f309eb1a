//! `lectern why`.

use anyhow::Result;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::kb::{GetSentexRequest, ListEvidenceRequest, ListEvidenceResponse, SupportedSentex};
use lectern_api::logic::{Citation, Evidence};

use super::all_pages;
use crate::cli::{Why, WhySubject};
use crate::session::Clients;
use crate::show::{self, bold, field, flowed, out, safe};

/// Explains a fact, or prints the evidence for a stored line or from a document.
pub async fn run(clients: &Clients, why: Why) -> Result<()> {
    match why.subject {
        Some(WhySubject::Fact(sentence)) => super::explain::run(clients, sentence, why.seen).await,
        Some(WhySubject::Handle(_))
            if why.seen.times.message() != Some(Default::default()) || why.seen.times.revision.is_some() =>
        {
            anyhow::bail!(
                "a line's evidence is the same at every date; name a fact in round brackets to ask about a time"
            )
        }
        Some(WhySubject::Handle(handle)) => print_evidence(clients, Some(handle), None).await,
        None => print_evidence(clients, None, why.document).await,
    }
}

/// Prints the evidence for one stored line, or for every line that cites a document.
async fn print_evidence(clients: &Clients, handle: Option<u64>, document: Option<String>) -> Result<()> {
    let mut found = match handle {
        Some(handle) => list(clients, Subject::Handle(handle)).await?,
        None => citing(clients, document.unwrap_or_default()).await?,
    };
    if let Some(handle) = handle
        && found.sentexes.is_empty()
    {
        let kb = clients.name.clone();
        let request = GetSentexRequest { kb, handle, at_revision: found.revision, min_revision: 0 };
        let sentex = clients.kb.clone().get_sentex(request).await?.into_inner().sentex;
        found.sentexes.push(SupportedSentex { sentex, ..SupportedSentex::default() });
    }
    if clients.json {
        return show::json(&found);
    }
    let mut last = None;
    for SupportedSentex { sentex, evidence, .. } in &found.sentexes {
        if let Some(shown) = sentex
            && last != Some(sentex)
        {
            let gap = if last.is_some() { "\n" } else { "" };
            out!("{gap}#{} {}", shown.handle().unwrap_or_default(), bold(&shown.line))?;
        }
        last = Some(sentex);
        if evidence.is_empty() {
            out!("\n  All its evidence has been withdrawn.")?;
        }
        evidence.iter().try_for_each(print)?;
    }
    if let Some(removal) = &found.removal {
        out!("\nIt is no longer stored, and that was its evidence.")?;
        field("removed", &format!("{}, in revision {}", show::time(removal.time), removal.number))?;
        field("by", &safe(&removal.actor))?;
        show::field_if_any("note", &removal.note)?;
    }
    Ok(())
}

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

fn print(evidence: &Evidence) -> Result<()> {
    out!("")?;
    if let Some(citation) = &evidence.citation {
        print_citation(citation)?;
    }
    let role = match (&evidence.imported, &evidence.citation) {
        (Some(_), _) => "loaded by",
        (None, Some(_)) => "reviewer",
        (None, None) => "stated by",
    };
    field(role, &safe(&evidence.actor))?;
    field("stored", &format!("{}, in revision {}", show::time(evidence.time), evidence.revision))?;
    let Some(imported) = &evidence.imported else { return Ok(()) };
    let claims = [&imported.actor, &imported.time, &imported.note];
    match safe(&show::joined(claims.into_iter().filter(|claim| !claim.is_empty()))).as_str() {
        "" => field("imported", "from that file"),
        claims => field("imported", &format!("the file says: {claims}")),
    }
}

fn print_citation(citation: &Citation) -> Result<()> {
    if citation.erased {
        field("quote", "erased with its document")?;
    } else if !citation.quote.is_empty() {
        let lines = Vec::from_iter(citation.quote.lines().map(safe));
        field("quote", &format!("“{}”", lines.join("\n             ")))?;
    }
    for (place, around) in citation.surroundings().iter().enumerate() {
        field(if place == 0 { "under" } else { "" }, &format!("“{}”", flowed(&around.text)))?;
    }
    for sentence in lectern_review_client::notes::earlier_sentences(citation) {
        field("name", &flowed(&sentence))?;
    }
    for own in citation.times() {
        field("time", &format!("“{}”", flowed(&own.words)))?;
    }
    let mut source = show::document(&citation.document);
    if citation.document_revision > 0 {
        source += &format!(", revision {}", citation.document_revision);
    }
    if let Some(index) = citation.segment {
        source += &format!(", sentence {}", u64::from(index) + 1);
    }
    if let Some(span) = citation.span {
        source += &format!(", characters {} to {}", span.start, span.end);
    }
    field("source", &source)?;
    show::field_if_any("place", &citation.place)?;
    show::field_if_any("model", &citation.model)
}
