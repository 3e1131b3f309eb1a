//! Sending a file of RDF to the KB.

use anyhow::{Context, Result, ensure};
use lectern_api::kb::{ImportRdfRequest, ImportRdfResponse};
use lectern_formats::rdf::{RdfFormat, Source};
use lectern_logic::ContextName;

use super::report::{self, Loaded};
use crate::cli::Tolerance;
use crate::input::Input;
use crate::session::Clients;
use crate::show;
use crate::show::progress::Progress;

const PIECE_BYTES: usize = 1024 * 1024;

/// Streams the file to the KB, which imports it in one transaction.
pub async fn load(
    clients: &Clients,
    input: &Input,
    context: Option<&ContextName>,
    tolerance: Tolerance,
) -> Result<Loaded> {
    let first = ImportRdfRequest {
        kb: clients.name.clone(),
        name: input.name.clone(),
        path: input.path.clone(),
        context: context.map(ToString::to_string).unwrap_or_default(),
        skip_refused: tolerance.skip_refused,
        allow_breaking: tolerance.allow_breaking,
        content: Vec::new(),
        last: false,
    };
    let (sender, mut unsent) = tokio::sync::mpsc::channel(2);
    sender.send(first).await?;
    let pieces = input.pieces(PIECE_BYTES)?;
    let sending = async move {
        for content in pieces {
            let content = content.with_context(|| format!("cannot read {}", input.name))?;
            // If the call has ended, its answer says why.
            if sender.send(ImportRdfRequest { content, ..ImportRdfRequest::default() }).await.is_err() {
                break;
            }
        }
        let _ = sender.send(ImportRdfRequest { last: true, ..ImportRdfRequest::default() }).await;
        anyhow::Ok(())
    };
    let stream = futures_util::stream::poll_fn(move |context| unsent.poll_recv(context));
    let mut answers = clients.kb.clone().import_rdf(stream).await?.into_inner();
    let mut progress = None;
    let receiving = async {
        loop {
            let answer =
                answers.message().await?.context("the server ended the load early; load it again")?;
            let ImportRdfResponse { lines, lines_done, outcome } = answer;
            if let Some(outcome) = outcome {
                return anyhow::Ok((lines, outcome));
            }
            if lines > 0 {
                let title = format!("Loading {}", input.name);
                progress.get_or_insert_with(|| Progress::new(&title, lines, "lines")).set(lines_done);
            }
        }
    };
    let ((), (lines, outcome)) = tokio::try_join!(sending, receiving)?;
    drop(progress);

    let whole = outcome.edit.unwrap_or_default();
    let refused = outcome.refused_count as usize;
    if !whole.stored && clients.json {
        show::json(&whole)?;
    }
    for own in outcome.refused {
        report::refusal(&input.name, &own.line, own.problem.as_ref(), &|_| "the file's".into());
    }
    if !whole.stored {
        return Err(report::stopped(input, refused));
    }
    Ok(Loaded { remarks: outcome.remarks, ..report::stored(input, lines, refused, whole) })
}

/// Parses the whole file, so that a mistake in it is found before any other file is stored.
pub fn require_parsing(input: &Input, format: RdfFormat) -> Result<()> {
    let mut triples = Source { format, path: "/".into() }.triples(input.text()?);
    let count =
        tokio::task::block_in_place(|| triples.try_fold(0, |count, triple| triple.map(|_| count + 1u64)));
    let count = count.with_context(|| format!("cannot load {}", input.name))?;
    ensure!(count > 0, "{} holds no triples; if it is JSON, give it a JSON-LD @context", input.name);
    Ok(())
}
