//! `lectern export`: writing a knowledge base out.
//!
//! For `lectern export all.ttl`, the extension chooses Turtle, and the KB streams the file in parts. They go to a
//! temporary file beside it, which becomes `all.ttl` once the last has arrived.

mod output;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use lectern_api::kb::{ExportFileRequest, ExportFormat, ExportRequest};
use output::Output;

use crate::cli::{Export, Format};
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, Closed, count};

/// Writes the knowledge base to a file or to standard output.
pub async fn run(clients: &Clients, export: Export) -> Result<()> {
    let format = export.format.map_or_else(|| format_of(&export.file), Ok)?;
    let (no_evidence, time, at_revision) =
        (export.no_evidence, export.times.message(), export.times.at_revision());
    let base = clients.knowledge_base().await?;
    let mut output = Output::open(&export.file)?;
    // A bar would be drawn through the lines.
    let mut progress =
        if output.is_terminal() { None } else { Some(Progress::new("Exporting", base.sentexes, "sentexes")) };
    let (mut revision, mut sentexes) = (base.revision, 0);
    let mut remarks = Vec::new();
    let mut write = |content: &[u8], reached: (u64, u64)| {
        (revision, sentexes) = reached;
        if let Some(progress) = &mut progress {
            progress.set(sentexes);
        }
        output.write_all(content).map_err(Closed)
    };
    if clients.json && matches!(format, Format::Lines) {
        let request =
            ExportRequest { kb: clients.name.clone(), min_revision: 0, no_evidence, time, at_revision };
        let mut parts = clients.kb.clone().export(request).await?.into_inner();
        while let Some(part) = parts.message().await? {
            write((show::json_line(&part)? + "\n").as_bytes(), (part.revision, part.sentexes_done))?;
        }
    } else {
        let request = ExportFileRequest {
            kb: clients.name.clone(),
            min_revision: 0,
            format: ExportFormat::from(format).into(),
            no_evidence,
            namespace: export.namespace,
            time,
            at_revision,
        };
        let mut parts = clients.kb.clone().export_file(request).await?.into_inner();
        while let Some(part) = parts.message().await? {
            write(&part.content, (part.revision, part.sentexes_done))?;
            remarks.extend(part.remarks);
        }
    }
    drop(progress);
    output.commit().with_context(|| format!("cannot write {}", export.file.display()))?;
    show::note(&format!("Exported revision {revision}, which has {}.", count(sentexes, "sentex")));
    show::notes(&remarks);
    Ok(())
}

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
        other => bail!(
            "there is no format for `.{other}`; end the name in .kb, .csv, .ttl, .trig, .nt, .nq, .jsonld or .rdf, or pass --format"
        ),
    })
}

impl From<Format> for ExportFormat {
    fn from(format: Format) -> Self {
        match format {
            Format::Lines => Self::Unspecified,
            Format::Csv => Self::Csv,
            Format::Trig => Self::Trig,
            Format::Nquads => Self::NQuads,
            Format::Jsonld => Self::JsonLd,
            Format::Turtle => Self::Turtle,
            Format::Ntriples => Self::NTriples,
            Format::Rdfxml => Self::RdfXml,
        }
    }
}
