//! The `ImportRdf` RPC.
//!
//! The file goes to a temporary one, and a child process flattens that to N-Quads. A survey of those finds
//! the resources. Only then is the knowledge base held, while they are named and their lines are stored. So
//! `:tern a :CarFerry` becomes `(iri Tern "…")`, `(iri car_ferry "…")` and `(car_ferry Tern)`.

mod flatten;
mod naming;
mod parts;

use std::fs::File;
use std::io::Write;
use std::time::Duration;

pub use flatten::{REFUSED, flatten_standard_input};
use lectern_api::Reason;
use lectern_api::kb::{ImportRdfRequest, ImportRdfResponse};
use lectern_formats::rdf::{Converted, Import, Named, Phase, RdfError, RdfFormat, Source, Triple};
use lectern_formats::text::{TextError, TextReader, UTF_8};
use lectern_logic::{ContextName, Misspelled};
use lectern_runtime::access::Caller;
use lectern_runtime::stream::Sender;
use lectern_runtime::{Error, Result, validate};
use parts::Parts;
use tokio::sync::Semaphore;
use tokio::task::block_in_place;
use tokio::time::timeout;
use tonic::Streaming;

use crate::Kb;
use crate::edit::load::next_within_patience;

/// How long an import waits for its turn, and then for its file.
const PATIENCE: Duration = Duration::from_secs(600);
const PATH_BYTES: usize = 4096;
const FILE_BYTES: usize = 1024 * 1024 * 1024;
const KEEP_ALIVE_EVERY: usize = 20_000;

/// An import may take much of the process's memory and of its temporary folder.
static IMPORT: Semaphore = Semaphore::const_new(1);

/// Stores an RDF file as one load, and reports its progress after each part.
pub async fn import(
    kb: Kb,
    caller: Caller,
    request: ImportRdfRequest,
    rest: Streaming<ImportRdfRequest>,
    answers: Sender<ImportRdfResponse>,
) -> Result<()> {
    let context = admit(&request)?;
    drop(kb.newest(&request.kb, 0).await?);
    let file_name = &request.name;
    let unreadable = |error: RdfError| unreadable(file_name, error);
    let _one_at_a_time = timeout(PATIENCE, IMPORT.acquire())
        .await
        .map_err(|_| Error::new(Reason::Overloaded, "the KB is busy with another import; try again"))?;
    let file = timeout(PATIENCE, receive(&request, rest, &answers))
        .await
        .map_err(|_| Error::invalid("the file took more than ten minutes to arrive; split it"))??;
    let quads = flatten::flattened(&kb.program, &request, file).await?;
    let import = block_in_place(|| Import::survey(|| triples(&quads))).map_err(unreadable)?;
    if import.triples == 0 {
        let message = format!("{file_name} holds no triples; if it is JSON, give it a JSON-LD @context");
        return Err(Error::new(Reason::FileUnreadable, message));
    }

    let mut turn = kb.turn_to_load(&request.kb).await?;
    let load = turn.begin(&caller).await?;
    let named = naming::name(&load, &import, context.as_ref()).await?;
    let lines = named.line_count();
    let mut parts = Parts::new(&load, &request);
    let mut is_admitted = true;
    for (place, line) in converted_lines(&named, &quads).enumerate() {
        // A long run of triples may give no line in this phase.
        if place.is_multiple_of(KEEP_ALIVE_EVERY) {
            load.keep_alive().await?;
        }
        let Some(converted) = line.map_err(unreadable)? else { continue };
        if parts.ends_before(&converted) {
            is_admitted = parts.store().await?;
            if !is_admitted {
                break;
            }
            answers.send(ImportRdfResponse { lines, lines_done: parts.lines_done, outcome: None }).await?;
        }
        parts.add(converted);
    }
    is_admitted = is_admitted && parts.store().await?;
    let Parts { lines_done, mut outcome, .. } = parts;
    if is_admitted {
        load.commit().await?;
        outcome.remarks = import.report(&named);
    }
    answers.send(ImportRdfResponse { lines, lines_done, outcome: Some(outcome) }).await
}

/// An import's lines. A triple that gives none is there as `None`, so that the caller gets a turn meanwhile.
type Lines<'a> = Box<dyn Iterator<Item = Result<Option<Converted>, RdfError>> + Send + 'a>;

/// Gives the lines in the order that they are stored in: the preamble, then the types, then the other facts.
fn converted_lines<'a>(named: &'a Named<'_>, quads: &'a File) -> Lines<'a> {
    let data = [Phase::Types, Phase::Facts].into_iter().flat_map(move |phase| lines_of(phase, named, quads));
    Box::new(named.preamble().map(|line| Ok(Some(line))).chain(data))
}

/// Reads the file from its start, for the lines of one phase.
fn lines_of<'a>(phase: Phase, named: &'a Named<'_>, quads: &'a File) -> Lines<'a> {
    let triples = match triples(quads) {
        Ok(triples) => triples,
        Err(error) => return Box::new(std::iter::once(Err(error))),
    };
    Box::new(triples.flat_map(move |triple| match triple.and_then(|triple| named.data(&triple, phase)) {
        Ok(lines) if lines.is_empty() => vec![Ok(None)],
        Ok(lines) => lines.into_iter().map(|line| Ok(Some(line))).collect(),
        Err(error) => vec![Err(error)],
    }))
}

fn unreadable(file_name: &str, cause: impl std::fmt::Display) -> Error {
    Error::new(Reason::FileUnreadable, format!("cannot load {file_name}: {cause}"))
}

/// Gives the context that the request names, if it names one.
fn admit(request: &ImportRdfRequest) -> Result<Option<ContextName>> {
    validate::text("a file's name", &request.name, validate::ID_BYTES)?;
    validate::text("a file's path", &request.path, PATH_BYTES)?;
    if request.name.is_empty() {
        return Err(Error::invalid("the first message has no `name`; give it the file's"));
    }
    match request.context.as_str() {
        "" => Ok(None),
        named => named.parse().map(Some).map_err(|error: Misspelled| Error::invalid(error.to_string())),
    }
}

/// Writes the caller's stream to a temporary file.
async fn receive(
    first: &ImportRdfRequest,
    mut rest: Streaming<ImportRdfRequest>,
    answers: &Sender<ImportRdfResponse>,
) -> Result<File> {
    let no_room = |error| {
        Error::too_large(format!("the KB cannot keep the file while it is parsed ({error}); split it"))
    };
    let cut_off = || Error::invalid("the file ended before a part marked `last`, so nothing was stored");
    let mut file = tempfile::tempfile().map_err(no_room)?;
    block_in_place(|| file.write_all(&first.content)).map_err(no_room)?;
    let mut bytes = first.content.len();
    let mut is_whole = first.last;
    while !is_whole {
        let next = next_within_patience(&mut rest).await?.ok_or_else(cut_off)?;
        bytes += next.content.len();
        is_whole = next.last;
        validate::count("bytes of RDF", bytes, FILE_BYTES)?;
        block_in_place(|| file.write_all(&next.content)).map_err(no_room)?;
        // What has been answered no longer counts against the bytes that a caller may have in flight.
        answers.send(ImportRdfResponse::default()).await?;
    }
    Ok(file)
}

fn triples(quads: &File) -> Result<impl Iterator<Item = Result<Triple, RdfError>> + Send, RdfError> {
    let text = TextReader::with_encoding(quads, UTF_8).map_err(TextError::Io)?;
    Ok(Source { format: RdfFormat::NQuads, path: "/".into() }.triples(text))
}
