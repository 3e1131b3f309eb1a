//! `lectern export`.

mod output;

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use lectern_api::kb::{ExportFileRequest, ExportFormat, ExportRequest, GetKnowledgeBaseRequest};
use output::Output;

use crate::cli::{Export, Format};
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, Closed, count};

pub async fn run(clients: &Clients, export: Export) -> Result<()> {
    let format = export.format.map_or_else(|| format_of(&export.file), Ok)?;
    let (mut kb, no_evidence) = (clients.kb.clone(), export.no_evidence);
    let request = GetKnowledgeBaseRequest { kb: clients.name.clone() };
    let base = kb.get_knowledge_base(request).await?.into_inner().knowledge_base.unwrap_or_default();
    let mut output = Output::open(&export.file)?;
    // A bar would be drawn through the lines.
    let mut progress = (!output.is_terminal()).then(|| Progress::new("Exporting", base.sentexes, "sentexes"));
    let (mut revision, mut sentexes, mut remarks) = (base.revision, 0, Vec::new());
    let mut write = |content: &[u8], reached: (u64, u64)| {
        (revision, sentexes) = reached;
        if let Some(progress) = &mut progress {
            progress.set(sentexes);
        }
        output.write_all(content).map_err(Closed)
    };
    if clients.json && matches!(format, Format::Lines) {
        let request = ExportRequest { kb: clients.name.clone(), min_revision: 0, no_evidence };
        let mut parts = kb.export(request).await?.into_inner();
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
        };
        let mut parts = kb.export_file(request).await?.into_inner();
        while let Some(part) = parts.message().await? {
            write(&part.content, (part.revision, part.sentexes_done))?;
            remarks.extend(part.remarks);
        }
    }
    drop(progress);
    output.commit().with_context(|| format!("cannot write {}", export.file.display()))?;
    show::note(&format!("Exported revision {revision}, which has {}.", count(sentexes, "sentex")));
    remarks.iter().for_each(|remark| show::note(remark));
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
        other => {
            bail!(
                "there is no format for `.{other}`; end the name in .kb, .csv, .ttl, .trig, .nt, .nq, .jsonld or .rdf, or pass --format"
            )
        }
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
