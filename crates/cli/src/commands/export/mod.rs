//! `lectern export`.

mod output;
mod writers;

use std::path::Path;

use anyhow::{Context, Result, bail};
use lectern_api::kb::{ExportRequest, GetKnowledgeBaseRequest};
use output::Output;
use writers::Writer;

use crate::cli::{Export, Format};
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, count};

fn format_of(file: &Path) -> Result<Format> {
    Ok(match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "" | "kb" | "edn" | "txt" => Format::Lines,
        "csv" => Format::Csv,
        "trig" => Format::Trig,
        "nq" => Format::Nquads,
        "jsonld" => Format::Jsonld,
        "ttl" => Format::Turtle,
        "nt" => Format::Ntriples,
        "rdf" | "owl" | "xml" => Format::Rdfxml,
        other => {
            bail!(
                "there is no format for `.{other}`; end the name in .kb, .csv, .ttl, .trig, .nt, .nq, .jsonld or .rdf, or pass --format"
            )
        }
    })
}

pub async fn run(clients: &Clients, export: Export) -> Result<()> {
    let format = export.format.map_or_else(|| format_of(&export.file), Ok)?;
    let request = GetKnowledgeBaseRequest { kb: clients.name.clone() };
    let base =
        clients.kb.clone().get_knowledge_base(request).await?.into_inner().knowledge_base.unwrap_or_default();
    let output = Output::open(&export.file)?;
    // A bar would be drawn through the lines.
    let mut progress = (!output.is_terminal()).then(|| Progress::new("Exporting", base.sentexes, "sentexes"));
    let mut writer = Writer::new(clients, &export, format, output)?;

    let mut parts = clients
        .kb
        .clone()
        .export(ExportRequest { kb: clients.name.clone(), min_revision: 0 })
        .await?
        .into_inner();
    let (mut written, mut last, mut revision) = (0, None, base.revision);
    while let Some(part) = parts.message().await? {
        let first = last;
        for supported in &part.sentexes {
            let handle = supported.sentex.as_ref().and_then(|sentex| sentex.handle());
            written += u64::from(std::mem::replace(&mut last, handle) != handle);
        }
        revision = part.revision;
        writer.write(part, first).await?;
        progress.iter_mut().for_each(|progress| progress.set(written));
    }
    drop(progress);
    let (output, remarks) = writer.finish()?;
    output.commit().with_context(|| format!("cannot write {}", export.file.display()))?;
    show::note(&format!("Exported revision {revision}, which has {}.", count(written, "sentex")));
    remarks.iter().for_each(|remark| show::note(remark));
    Ok(())
}
