//! An export's parts in each format.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::{Result, anyhow};
use lectern_api::kb::{ExportResponse, GetIrisRequest, GetSliceRequest, SupportedSentex};
use lectern_api::logic::Evidence;
use lectern_formats::rdf::{JsonLdProfileSet, RdfFormat, RdfWriter, Terms};
use lectern_formats::table::Table;
use lectern_logic::limits::LINE_BYTES;
use lectern_logic::provenance::Provenance;
use lectern_logic::{Line, Literal, Name, Value, name};

use super::output::Output;
use crate::cli::{Export, Format};
use crate::session::Clients;
use crate::show::{self, Closed, count};

const COLUMNS: [&str; 8] =
    ["handle", "context", "sentence", "strength", "predicate", "subject", "object", "negated"];
const EVIDENCE_COLUMNS: [&str; 10] =
    ["document", "revision", "start", "end", "quote", "place", "confidence", "model", "actor", "time"];
const NAMES_AT_ONCE: usize = 2000;

enum Sink {
    Lines(Output),
    Json(Output),
    Csv(Box<Table<Output>>),
    Rdf(Box<RdfWriter<Output>>, RdfFormat),
}

pub struct Writer<'a> {
    clients: &'a Clients,
    sink: Sink,
    with_evidence: bool,
    /// Pieces of evidence that would have made a line too long to load.
    too_long: u64,
}

/// The core vocabulary is every knowledge base's first revision, and means nothing to other tools.
fn is_core(supported: &SupportedSentex) -> bool {
    supported.evidence.first().is_some_and(|evidence| evidence.revision == 1)
}

impl<'a> Writer<'a> {
    pub fn new(clients: &'a Clients, export: &Export, format: Format, output: Output) -> Result<Self> {
        let rdf = |format, output| {
            let invalid = |error| {
                anyhow!("--namespace is not an IRI ({error}); write one such as https://example.org/kb/")
            };
            RdfWriter::new(format, &export.namespace, output)
                .map(|writer| Sink::Rdf(Box::new(writer), format))
                .map_err(invalid)
        };
        let header = [&COLUMNS[..], if export.no_evidence { &[] } else { &EVIDENCE_COLUMNS }].concat();
        let sink = match format {
            Format::Lines if clients.json => Sink::Json(output),
            Format::Lines => Sink::Lines(output),
            Format::Csv => Sink::Csv(Box::new(Table::new(output, &header).map_err(Closed)?)),
            Format::Trig => rdf(RdfFormat::TriG, output)?,
            Format::Nquads => rdf(RdfFormat::NQuads, output)?,
            Format::Jsonld => rdf(RdfFormat::JsonLd { profile: JsonLdProfileSet::empty() }, output)?,
            Format::Turtle => rdf(RdfFormat::Turtle, output)?,
            Format::Ntriples => rdf(RdfFormat::NTriples, output)?,
            Format::Rdfxml => rdf(RdfFormat::RdfXml, output)?,
        };
        Ok(Self { clients, sink, with_evidence: !export.no_evidence, too_long: 0 })
    }

    /// `previous` is the last handle of the part before, which this one may go on with.
    pub async fn write(&mut self, mut part: ExportResponse, mut previous: Option<u64>) -> Result<()> {
        if matches!(self.sink, Sink::Csv(_) | Sink::Rdf(..)) {
            part.sentexes.retain(|supported| !is_core(supported));
        }
        if !self.with_evidence || matches!(self.sink, Sink::Rdf(..)) {
            part.sentexes.retain_mut(|supported| {
                supported.evidence.clear();
                let handle = supported.sentex.as_ref().and_then(|sentex| sentex.handle());
                std::mem::replace(&mut previous, handle) != handle
            });
        }
        let lines = part
            .sentexes
            .iter()
            .flat_map(|supported| &supported.sentex)
            .map(|sentex| Line::parse(&sentex.line));
        let lines = lines.collect::<Result<Vec<_>, _>>()?;
        let mut pairs = lines.iter().zip(&part.sentexes);
        let written = match &mut self.sink {
            Sink::Json(output) => writeln!(output, "{}", show::json_line(&part)?),
            Sink::Lines(output) => pairs.try_for_each(|(line, supported)| {
                evidenced(line, &supported.evidence, &mut self.too_long)
                    .iter()
                    .try_for_each(|line| writeln!(output, "{line}"))
            }),
            Sink::Csv(table) => pairs.try_for_each(|(line, supported)| {
                rows(line, supported, self.with_evidence).iter().try_for_each(|row| table.row(row))
            }),
            Sink::Rdf(writer, _) => {
                let terms = terms(self.clients, &lines, part.revision).await?;
                lines.iter().try_for_each(|line| writer.write(line, &terms))
            }
        };
        Ok(written.map_err(Closed)?)
    }

    /// The output, and what the user should know of it.
    pub fn finish(self) -> Result<(Output, Vec<String>)> {
        let mut remarks = Vec::new();
        if self.too_long > 0 {
            let pieces = count(self.too_long, "line");
            remarks.push(format!("Written without their evidence, which would make them too long to load: {pieces}. CSV and --json keep it."));
        }
        let output = match self.sink {
            Sink::Lines(output) | Sink::Json(output) => Ok(output),
            Sink::Csv(table) => table.finish(),
            Sink::Rdf(writer, format) => {
                remarks.push("RDF leaves out evidence and the core vocabulary.".into());
                remarks.extend((!format.supports_datasets()).then(|| {
                    format!(
                        "{} has no named graphs, so all contexts are one; TriG keeps them apart.",
                        format.name()
                    )
                }));
                remarks.extend((writer.as_text > 0).then(|| {
                    format!(
                        "Written as text under <urn:lectern:line>, since no triple says them: {}.",
                        count(writer.as_text, "line")
                    )
                }));
                writer.finish()
            }
        };
        Ok((output.map_err(Closed)?, remarks))
    }
}

/// The line once for each piece of evidence.
fn evidenced(line: &Line, evidence: &[Evidence], too_long: &mut u64) -> Vec<String> {
    let with = |piece: &Evidence| Provenance::from(piece.clone()).attach(line).to_string();
    let fitting: Vec<_> = evidence.iter().map(with).filter(|line| line.len() <= LINE_BYTES).collect();
    *too_long += (evidence.len() - fitting.len()) as u64;
    if fitting.is_empty() { vec![line.to_string()] } else { fitting }
}

/// One row for each piece of evidence.
fn rows(line: &Line, supported: &SupportedSentex, with_evidence: bool) -> Vec<Vec<String>> {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let fact = Literal::parse(&line.sentence).ok();
    let argument = |index: usize| {
        let term = fact.as_ref().filter(|fact| fact.args.len() <= 2)?.args.get(index)?;
        Some(term.as_string().map_or_else(|| term.to_string(), str::to_owned))
    };
    let own = [
        cell(supported.sentex.as_ref().and_then(|sentex| sentex.handle())),
        line.context.to_string(),
        line.sentence.to_string(),
        if line.options.is_empty() { "default" } else { "monotonic" }.into(),
        cell(fact.as_ref().map(Literal::head)),
        cell(argument(0)),
        cell(argument(1)),
        cell(fact.as_ref().map(|fact| fact.negated)),
    ];
    let row = |Provenance { cited, actor, time, .. }| {
        let (revision, cited) = (cited.as_ref().map(|cited| cited.revision), cited.unwrap_or_default());
        let (start, end) = cited.span.unzip();
        let evidence = [
            cited.document,
            cell(revision),
            cell(start),
            cell(end),
            cited.quote,
            cited.place,
            cell(cited.confidence),
            cited.model,
            actor,
            time,
        ];
        own.iter().cloned().chain(evidence.into_iter().filter(|_| with_evidence)).collect()
    };
    let pieces = supported.evidence.iter().cloned().map(Provenance::from);
    pieces.chain(supported.evidence.is_empty().then(Provenance::default)).map(row).collect()
}

async fn terms(clients: &Clients, lines: &[Line], revision: u64) -> Result<Terms> {
    let mut terms = Terms::default();
    let batches = |names: BTreeSet<&Name>| {
        Vec::from_iter(Vec::from_iter(names).chunks(NAMES_AT_ONCE).map(lectern_api::convert::strings))
    };
    let symbols = lines.iter().flat_map(|line| Value::symbols(&line.sentence).chain([&line.context]));
    for names in batches(symbols.filter(|symbol| !name::is_variable(symbol)).collect()) {
        let request =
            GetIrisRequest { kb: clients.name.clone(), names, at_revision: revision, ..Default::default() };
        for bound in clients.kb.clone().get_iris(request).await?.into_inner().bindings {
            terms.iris.entry(bound.name.into()).or_insert(bound.iri);
        }
    }
    for names in batches(lines.iter().filter_map(Terms::deciding).collect()) {
        let request = GetSliceRequest {
            kb: clients.name.clone(),
            terms: names,
            cap: 1,
            at_revision: revision,
            ..GetSliceRequest::default()
        };
        let slices = clients.kb.clone().get_slice(request).await?.into_inner().terms;
        terms.arities.extend(slices.into_iter().filter_map(|slice| Some((slice.name.into(), slice.arity?))));
    }
    Ok(terms)
}
