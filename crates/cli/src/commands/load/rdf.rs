//! Sending a file of RDF to the KB.

use anyhow::{Context, Result, bail};
use lectern_api::kb::{ImportRdfRequest, ImportRdfResponse};
use lectern_formats::rdf::{RdfFormat, Source};
use lectern_logic::Name;

use super::{Loaded, report};
use crate::cli::Tolerance;
use crate::input::Input;
use crate::session::Clients;
use crate::show;
use crate::show::progress::Progress;

const PIECE_BYTES: usize = 1024 * 1024;

fn path(input: &Input) -> String {
    input.path.as_ref().map_or("/stdin".into(), |path| path.display().to_string())
}

/// Parses the whole file, so that a mistake in it is found before any other file is stored.
pub fn require_parsing(input: &Input, format: RdfFormat) -> Result<()> {
    let mut triples = Source { format, path: path(input) }.triples(input.text()?);
    tokio::task::block_in_place(|| triples.try_for_each(|triple| triple.map(drop)))
        .with_context(|| format!("cannot load {}", input.name))
}

pub async fn load(
    clients: &Clients,
    input: &Input,
    context: Option<&Name>,
    tolerance: Tolerance,
) -> Result<Loaded> {
    let first = ImportRdfRequest {
        kb: clients.name.clone(),
        name: input.name.clone(),
        path: path(input),
        context: context.map(ToString::to_string).unwrap_or_default(),
        skip_refused: tolerance.skip_refused,
        allow_breaking: tolerance.allow_breaking,
        content: Vec::new(),
    };
    let (sender, mut unsent) = tokio::sync::mpsc::channel(2);
    sender.send(first).await?;
    let pieces = input.pieces(PIECE_BYTES)?;
    let sending = async move {
        for content in pieces {
            let content = match content {
                Ok(content) => content,
                Err(error) => {
                    // The stream must not end, or the KB would take that for the end of the file.
                    std::mem::forget(sender);
                    bail!("cannot read {}: {error}", input.name);
                }
            };
            // If the call has ended, its answer says why.
            if sender.send(ImportRdfRequest { content, ..ImportRdfRequest::default() }).await.is_err() {
                break;
            }
        }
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

    let (whole, refused) = (outcome.edit.unwrap_or_default(), outcome.refused_count as usize);
    if !whole.stored && clients.json {
        show::json(&whole)?;
    }
    for own in outcome.refused {
        report::refusal(&input.name, &own.line, own.problem.as_ref(), &|_| "the file's".into());
    }
    if !whole.stored {
        return Err(report::stopped(input, refused));
    }
    let mut loaded = report::stored(input, lines, refused, whole);
    loaded.summary.extend(outcome.remarks);
    Ok(loaded)
}
