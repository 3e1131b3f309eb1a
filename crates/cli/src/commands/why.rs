//! `lectern why`.

use anyhow::Result;
use console::style;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::kb::{GetSentexRequest, ListEvidenceRequest, SupportedSentex};
use lectern_api::logic::Evidence;

use super::all_pages;
use crate::session::Clients;
use crate::show::{self, out, safe};

pub async fn run(clients: &Clients, handle: u64) -> Result<()> {
    let request = ListEvidenceRequest {
        kb: clients.name.clone(),
        subject: Some(Subject::Handle(handle)),
        ..ListEvidenceRequest::default()
    };
    let mut found = all_pages!(clients.kb, list_evidence, request, sentexes);
    if found.sentexes.is_empty() {
        let sentex = clients
            .kb
            .clone()
            .get_sentex(GetSentexRequest { kb: clients.name.clone(), handle, min_revision: 0 })
            .await?
            .into_inner()
            .sentex;
        found.sentexes.push(SupportedSentex { sentex, evidence: Vec::new() });
    }
    if clients.json {
        return show::json(&found);
    }
    let mut last = None;
    for SupportedSentex { sentex, evidence } in &found.sentexes {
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
    Ok(())
}

fn print(evidence: &Evidence) -> Result<()> {
    let field = |name: &str, value: String| out!("  {} {value}", style(format!("{name:<9}")).dim());
    out!("")?;
    if let Some(citation) = &evidence.citation {
        if !citation.quote.is_empty() {
            field(
                "quote",
                format!("“{}”", citation.quote.lines().map(safe).collect::<Vec<_>>().join("\n             ")),
            )?;
        }
        let sentence =
            citation.segment.map(|index| format!(", sentence {}", u64::from(index) + 1)).unwrap_or_default();
        let span = citation
            .span
            .map(|span| format!(", characters {} to {}", span.start, span.end))
            .unwrap_or_default();
        field(
            "source",
            format!(
                "{}, revision {}{sentence}{span}",
                show::document(&citation.document),
                citation.document_revision
            ),
        )?;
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
        field("imported", claims.map(|claim| safe(claim)).collect::<Vec<_>>().join(", "))?;
    }
    Ok(())
}
