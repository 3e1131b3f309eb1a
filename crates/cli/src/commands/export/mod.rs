//! `lectern export`: writing a knowledge base out.
//!
//! For `lectern export all.ttl`, the extension chooses Turtle, and the KB streams the file in parts. They go to a
//! temporary file beside it, which becomes `all.ttl` once the last has arrived.

mod output;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use lectern_api::kb::{ExportFileRequest, ExportFormat, ExportRequest};
use output::Output;

use crate::cli::{Export, Format};
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, Closed, count};

/// Writes the knowledge base to a file or to standard output, or for Neo4j to a folder.
pub async fn run(clients: &Clients, export: Export) -> Result<()> {
    let format = export.format.map_or_else(|| format_of(&export.file), Ok)?;
    let at_revision = export.times.at_revision();
    if !matches!(format, Format::Neo4j) {
        return write_file(clients, &export, &export.file, format.into(), at_revision).await.map(drop);
    }
    ensure!(export.file != Path::new("-"), "Neo4j takes two files; name a folder for them");
    std::fs::create_dir_all(&export.file)
        .with_context(|| format!("cannot make the folder {}", export.file.display()))?;
    let [nodes, relationships] = ["nodes.csv", "relationships.csv"].map(|name| export.file.join(name));
    let revision = write_file(clients, &export, &nodes, ExportFormat::Neo4jNodes, at_revision).await?;
    // A time of knowledge names its revision already.
    let same =
        if export.times.message().is_some_and(|time| !time.as_known.is_empty()) { 0 } else { revision };
    write_file(clients, &export, &relationships, ExportFormat::Neo4jRelationships, same).await.map(drop)
}

/// Writes one file, and gives the revision that it is of.
async fn write_file(
    clients: &Clients,
    export: &Export,
    file: &Path,
    format: ExportFormat,
    at_revision: u64,
) -> Result<u64> {
    let (no_evidence, time) = (export.no_evidence, export.times.message());
    let base = clients.knowledge_base().await?;
    let mut output = Output::open(file)?;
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
    if clients.json && format == ExportFormat::Unspecified && !export.derived {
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
            format: format.into(),
            with_derived: export.derived,
            no_evidence,
            namespace: export.namespace.clone(),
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
    output.commit().with_context(|| format!("cannot write {}", file.display()))?;
    if format != ExportFormat::Neo4jNodes {
        show::note(&format!("Exported revision {revision}, which has {}.", count(sentexes, "sentex")));
        show::notes(&remarks);
    }
    Ok(revision)
}

fn format_of(file: &Path) -> Result<Format> {
    Ok(match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "" | "kb" | "edn" | "txt" => Format::Lines,
        "csv" => Format::Csv,
        "graphml" => Format::Graphml,
        "trig" => Format::Trig,
        "nq" => Format::Nquads,
        "jsonld" => Format::Jsonld,
        "ttl" => Format::Turtle,
        "nt" => Format::Ntriples,
        "rdf" | "owl" | "xml" => Format::Rdfxml,
        other => bail!(
            "there is no format for `.{other}`; end the name in .kb, .csv, .ttl, .trig, .nt, .nq, .jsonld, .rdf or .graphml, or pass --format"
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
            Format::Graphml => Self::Graphml,
            Format::Neo4j => Self::Neo4jNodes,
        }
    }
}
