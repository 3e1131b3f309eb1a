//! An export as a file of lines, CSV, RDF or a graph.

use std::collections::{BTreeSet, HashMap};
use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use lectern_api::convert::strings;
use lectern_api::kb::*;
use lectern_formats::graph::{GraphFormat, GraphWriter};
use lectern_formats::rdf::{Ground, JsonLdProfileSet, OWN_NAMESPACE, RdfFormat, RdfWriter, Terms};
use lectern_formats::table::Table;
use lectern_logic::limits::LINE_BYTES;
use lectern_logic::provenance::Provenance;
use lectern_logic::time::When;
use lectern_logic::words::count;
use lectern_logic::{Line, Name, Period, Value, name};
use lectern_runtime::stream::Sender;
use lectern_runtime::{Error, Result, validate};

use super::export::{Contents, Receiver, export_to, exported};
use super::export_derived::{self, Concluded};
use super::{export_names, export_rows};
use crate::{Kb, reads};

const NAMES_AT_ONCE: usize = 2000;
const DERIVED_AT_ONCE: usize = 500;
const PIECE_BYTES: usize = 1024 * 1024;

/// Streams a revision as the bytes of a file, and then remarks on what the format left out.
pub async fn export_file(
    kb: Kb,
    request: ExportFileRequest,
    answers: Sender<ExportFileResponse>,
) -> Result<()> {
    validate::known::<ExportFormat>("export format", request.format)?;
    let at =
        exported(&kb, &request.kb, request.min_revision, request.at_revision, request.time.as_ref()).await?;
    let written = Buffer::default();
    let syntax = Syntax::of(&request, written.clone())?;
    if request.with_derived && matches!(syntax, Syntax::Lines(_) | Syntax::Csv(_)) {
        return Err(Error::invalid(
            "derived facts can be marked only in RDF or a graph; export one of those, or use `find`",
        ));
    }
    let contents = Contents {
        // The core vocabulary means nothing to other tools.
        has_core: matches!(syntax, Syntax::Lines(_)),
        has_evidence: !request.no_evidence,
    };
    let mut writer = Writer {
        kb: &kb,
        reference: &request.kb,
        syntax,
        has_evidence: contents.has_evidence,
        is_of_one_date: at.when.date().is_some(),
        too_long: 0,
        concluded: Concluded::default(),
        outlet: Outlet { written, answers, reached: ExportFileResponse::default() },
    };
    export_to(&kb, &request.kb, at, contents, &mut writer).await?;
    if request.with_derived {
        let when = When::At(at.when.date().unwrap_or_else(lectern_api::time::today));
        for pattern in writer.concluded.patterns() {
            let facts = export_derived::facts(&kb, &request.kb, at.number(), when, &pattern).await?;
            for lines in facts.chunks(DERIVED_AT_ONCE) {
                writer.write_all(lines.to_vec(), &[], at.number()).await?;
            }
        }
    }
    writer.finish().await
}

enum Syntax {
    Lines(Buffer),
    Csv(Box<Table<Buffer>>),
    Rdf(Box<RdfWriter<Buffer>>, RdfFormat),
    Graph(GraphWriter),
}

impl Syntax {
    fn of(request: &ExportFileRequest, output: Buffer) -> Result<Self> {
        let graph =
            |format| GraphWriter::new(format, output.clone()).map(Self::Graph).map_err(Error::internal);
        let format = match request.format() {
            ExportFormat::Unspecified => return Ok(Self::Lines(output)),
            ExportFormat::Csv => {
                let header = export_rows::header(!request.no_evidence);
                return Ok(Self::Csv(Box::new(Table::new(output, &header).map_err(Error::internal)?)));
            }
            ExportFormat::Graphml => return graph(GraphFormat::GraphMl),
            ExportFormat::Neo4jNodes => return graph(GraphFormat::Neo4jNodes),
            ExportFormat::Neo4jRelationships => return graph(GraphFormat::Neo4jRelationships),
            ExportFormat::Trig => RdfFormat::TriG,
            ExportFormat::NQuads => RdfFormat::NQuads,
            ExportFormat::JsonLd => RdfFormat::JsonLd { profile: JsonLdProfileSet::empty() },
            ExportFormat::Turtle => RdfFormat::Turtle,
            ExportFormat::NTriples => RdfFormat::NTriples,
            ExportFormat::RdfXml => RdfFormat::RdfXml,
        };
        validate::text("the namespace", &request.namespace, validate::ID_BYTES)?;
        let namespace = if request.namespace.is_empty() { OWN_NAMESPACE } else { &request.namespace };
        let writer = RdfWriter::new(format, namespace, output).map_err(|error| {
            Error::invalid(format!(
                "the namespace is not an IRI ({error}); write one such as https://example.org/kb/"
            ))
        })?;
        Ok(Self::Rdf(Box::new(writer), format))
    }
}

struct Writer<'a> {
    kb: &'a Kb,
    reference: &'a str,
    syntax: Syntax,
    has_evidence: bool,
    is_of_one_date: bool,
    /// Pieces of evidence that would have made a line too long to load.
    too_long: u64,
    concluded: Concluded,
    outlet: Outlet,
}

impl Receiver for Writer<'_> {
    async fn receive(&mut self, part: ExportResponse) -> Result<()> {
        let sentexes = part.sentexes.iter().flat_map(|supported| &supported.sentex);
        let lines = sentexes.map(|sentex| Line::parse(&sentex.line)).collect::<Result<Vec<_>, _>>();
        self.outlet.reached.revision = part.revision;
        self.outlet.reached.sentexes_done = part.sentexes_done;
        self.write_all(lines.map_err(Error::internal)?, &part.sentexes, part.revision).await
    }
}

impl Writer<'_> {
    /// Writes lines, each with its stored sentex. Those that have none are derived.
    async fn write_all(
        &mut self,
        mut lines: Vec<Line>,
        stored: &[SupportedSentex],
        revision: u64,
    ) -> Result<()> {
        let (kb, reference) = (self.kb, self.reference);
        if !matches!(self.syntax, Syntax::Lines(_)) {
            export_names::follow_merges(kb, reference, revision, &mut lines).await?;
        }
        let (terms, names) = match self.syntax {
            Syntax::Lines(_) => Default::default(),
            Syntax::Csv(_) | Syntax::Graph(_) => {
                (Terms::default(), export_names::written(kb, reference, revision, &lines).await?)
            }
            Syntax::Rdf(..) => (terms(kb, reference, &lines, revision).await?, HashMap::new()),
        };
        for (place, line) in lines.iter().enumerate() {
            self.concluded.note(line);
            self.write(line, stored.get(place), &terms, &names).map_err(Error::internal)?;
        }
        self.outlet.send_what_is_written().await
    }

    fn write(
        &mut self,
        line: &Line,
        stored: Option<&SupportedSentex>,
        terms: &Terms,
        names: &HashMap<Name, String>,
    ) -> io::Result<()> {
        let pieces =
            Vec::from_iter(stored.iter().flat_map(|own| own.evidence.iter().cloned()).map(Provenance::from));
        let ground = if stored.is_some() { Ground::Stored(&pieces) } else { Ground::Derived };
        match &mut self.syntax {
            Syntax::Lines(output) => lines_with_evidence(line, &pieces, &mut self.too_long)
                .iter()
                .try_for_each(|line| writeln!(output, "{line}")),
            Syntax::Csv(table) => {
                let rows =
                    stored.iter().flat_map(|own| export_rows::rows(line, own, self.has_evidence, names));
                rows.into_iter().try_for_each(|row| table.row(&row))
            }
            Syntax::Rdf(writer, _) if self.is_of_one_date => {
                writer.write(&line.clone().during(Period::ALWAYS), ground, terms)
            }
            Syntax::Rdf(writer, _) => writer.write(line, ground, terms),
            Syntax::Graph(writer) => writer.write(line, ground, names),
        }
    }

    async fn finish(self) -> Result<()> {
        let mut remarks = Vec::new();
        if self.too_long > 0 {
            let pieces = count(self.too_long, "line");
            remarks.push(format!("Written without their evidence, which would make them too long to load: {pieces}. CSV keeps it."));
        }
        match self.syntax {
            Syntax::Lines(_) => {}
            Syntax::Csv(table) => drop(table.finish().map_err(Error::internal)?),
            Syntax::Graph(writer) => {
                if writer.left_out > 0 {
                    let lines = count(writer.left_out, "line");
                    remarks.push(format!("Left out, since no node or edge says a rule, a denial or a fact of three things: {lines}."));
                }
                writer.finish().map_err(Error::internal)?;
            }
            Syntax::Rdf(writer, format) => {
                remarks.push("RDF leaves out the core vocabulary, and evidence that has no quote.".into());
                if !format.supports_datasets() {
                    let syntax = format.name();
                    remarks.push(format!(
                        "{syntax} has no named graphs, so all contexts are one; TriG keeps them apart."
                    ));
                }
                if writer.as_text > 0 {
                    let lines = count(writer.as_text, "line");
                    remarks.push(format!(
                        "Written as text under <urn:lectern:line>, since no triple says them: {lines}."
                    ));
                }
                writer.finish().map_err(Error::internal)?;
            }
        }
        self.outlet.send_what_is_written().await?;
        self.outlet.answers.send(ExportFileResponse { remarks, ..self.outlet.reached }).await
    }
}

/// Where the bytes go from a syntax's writer to the caller.
struct Outlet {
    written: Buffer,
    answers: Sender<ExportFileResponse>,
    reached: ExportFileResponse,
}

impl Outlet {
    async fn send_what_is_written(&self) -> Result<()> {
        let bytes = std::mem::take(&mut *self.written.0.lock().unwrap_or_else(PoisonError::into_inner));
        for piece in bytes.chunks(PIECE_BYTES) {
            self.answers.send(ExportFileResponse { content: piece.into(), ..self.reached.clone() }).await?;
        }
        Ok(())
    }
}

/// The writers of CSV and RDF own their output, so it is shared with them.
#[derive(Clone, Default)]
struct Buffer(Arc<Mutex<Vec<u8>>>);

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Writes the line once for each piece of evidence, and counts the pieces that would make it too long.
fn lines_with_evidence(line: &Line, evidence: &[Provenance], too_long: &mut u64) -> Vec<String> {
    let with = |piece: &Provenance| piece.attach(line).to_string();
    let fitting: Vec<_> = evidence.iter().map(with).filter(|line| line.len() <= LINE_BYTES).collect();
    *too_long += (evidence.len() - fitting.len()) as u64;
    if fitting.is_empty() { vec![line.to_string()] } else { fitting }
}

/// Fetches the IRIs and arities that decide how these lines are written as RDF.
async fn terms(kb: &Kb, reference: &str, lines: &[Line], at_revision: u64) -> Result<Terms> {
    let mut terms = Terms::default();
    let batches =
        |names: BTreeSet<&Name>| Vec::from_iter(Vec::from_iter(names).chunks(NAMES_AT_ONCE).map(strings));
    let symbols = lines.iter().flat_map(|line| Value::symbols(&line.sentence).chain([&line.context]));
    let named = batches(symbols.filter(|symbol| !name::is_variable(symbol)).collect());
    let deciding = batches(lines.iter().filter_map(Terms::deciding).collect());
    for names in named {
        let request = GetIrisRequest { kb: reference.into(), names, at_revision, ..Default::default() };
        for bound in reads::iris(kb, request).await?.bindings {
            terms.iris.entry(bound.name.into()).or_insert(bound.iri);
        }
    }
    for names in deciding {
        let request =
            GetSliceRequest { kb: reference.into(), terms: names, cap: 1, at_revision, ..Default::default() };
        let slices = reads::slice(kb, request).await?.terms;
        terms.arities.extend(slices.into_iter().filter_map(|slice| Some((slice.name.into(), slice.arity?))));
    }
    Ok(terms)
}
