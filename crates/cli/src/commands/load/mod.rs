//! `lectern load`. A file is parsed whole, and then sent as ordinary edits of bounded size.
//!
//! Running it again is safe because storing a line, or its evidence, a second time changes nothing.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use lectern_api::convert::items;
use lectern_api::kb::{Addition, EditCounts, EditRequest, EditResponse, GetSliceRequest};
use lectern_logic::name::{DEFAULT_CONTEXT, UNIVERSE_CONTEXT};
use lectern_logic::syntax::Position;
use lectern_logic::{Line, Name};

use super::request_id;
use crate::input::Input;
use crate::session::{Clients, Session};
use crate::show::progress::Progress;
use crate::show::{self, count, gutter, out, safe};

const EDIT_LINES: usize = 5000;
const EDIT_BYTES: usize = 4 * 1024 * 1024;
const REFUSALS_SHOWN: usize = 20;

fn lines(input: &Input) -> Result<impl Iterator<Item = Result<(Position, Line)>>> {
    let line = |(at, value)| {
        Ok((at, Line::from_value(value).map_err(|problem| anyhow!("{}: {problem}", input.place(at)))?))
    };
    Ok(input.values()?.map(move |value| value.and_then(line)))
}

pub async fn run(session: &mut Session, files: &[PathBuf]) -> Result<()> {
    let mut inputs = Vec::new();
    for file in files {
        let input = Input::open(file).await?;
        let mut total = 0;
        for line in lines(&input)? {
            line.map_err(|error| anyhow!("{error}. Nothing was stored"))?;
            total += 1;
            // Lets Ctrl-C be heard during a long file.
            tokio::task::consume_budget().await;
        }
        inputs.push((input, total));
    }
    let clients = session.clients().await?;
    for (input, total) in &inputs {
        let progress = Progress::new(&format!("Loading {}", input.name), *total, "lines");
        Load {
            clients: &clients,
            input,
            progress,
            stored: 0,
            whole: EditResponse::default(),
            vocabularies: BTreeSet::new(),
        }
        .run()
        .await?;
    }
    Ok(())
}

struct Load<'a> {
    clients: &'a Clients,
    input: &'a Input,
    progress: Progress,
    stored: u64,
    /// The edits so far, summed.
    whole: EditResponse,
    /// The contexts in which the file declares relations.
    vocabularies: BTreeSet<Name>,
}

impl Load<'_> {
    async fn run(mut self) -> Result<()> {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        for line in lines(self.input)? {
            let (at, line) = line?;
            if line.sentence.as_call().is_some_and(|(functor, _)| functor == "binaryPredicate") {
                self.vocabularies.insert(line.context.clone());
            }
            let line = line.to_string();
            bytes += line.len();
            batch.push((at, line));
            if batch.len() == EDIT_LINES || bytes >= EDIT_BYTES {
                self.send(std::mem::take(&mut batch)).await?;
                bytes = 0;
            }
        }
        if !batch.is_empty() {
            self.send(batch).await?;
        }
        self.report().await
    }

    async fn send(&mut self, mut batch: Vec<(Position, String)>) -> Result<()> {
        let size = batch.len() as u64;
        loop {
            let add = batch
                .iter()
                .map(|(_, line)| Addition { line: line.clone(), ..Addition::default() })
                .collect();
            let note = format!("load {}", self.input.name);
            let edit = EditRequest {
                kb: self.clients.name.clone(),
                request_id: request_id(),
                add,
                note,
                ..EditRequest::default()
            };
            let outcome = self.clients.kb.clone().edit(edit).await?.into_inner();
            if outcome.stored {
                self.record(size, &outcome);
                return Ok(());
            }
            if !outcome.add_refusals.iter().all(|refusal| refusal.already_stored) {
                return self.refuse(&batch, outcome);
            }
            // An earlier run stored these, and the file's own later lines have since made them inadmissible.
            for refusal in outcome.add_refusals.iter().rev() {
                let (at, _) = batch.remove(refusal.index as usize);
                self.progress.say(&format!(
                    "line {} is already stored but no longer admissible, and is left as it is",
                    at.line
                ));
            }
        }
    }

    fn record(&mut self, lines: u64, outcome: &EditResponse) {
        let (more, sum) = (outcome.counts.unwrap_or_default(), self.whole.counts.get_or_insert_default());
        sum.added += more.added;
        sum.restated += more.restated;
        sum.evidence_added += more.evidence_added;
        (self.whole.stored, self.whole.revision) = (true, outcome.revision);
        self.stored += lines;
        self.progress.set(self.stored);
    }

    fn refuse(&self, batch: &[(Position, String)], outcome: EditResponse) -> Result<()> {
        self.progress.clear();
        if self.clients.json {
            show::json(&outcome)?;
        }
        let refusals: Vec<_> =
            outcome.add_refusals.iter().filter(|refusal| !refusal.already_stored).collect();
        for refusal in refusals.iter().take(REFUSALS_SHOWN) {
            let (at, line) = &batch[refusal.index as usize];
            show::note(&format!("{}: {}", self.input.place(*at), console::truncate_str(line, 200, "…")));
            let notes = refusal.problem.iter().flat_map(|problem| {
                gutter::problem_notes(problem, &|index| format!("line {}", batch[index].0.line))
            });
            notes.for_each(|note| show::note(&format!("    {note}")));
        }
        let shown = if refusals.len() > REFUSALS_SHOWN {
            format!(", of which the first {REFUSALS_SHOWN} are shown")
        } else {
            String::new()
        };
        let stored = match batch.first().filter(|_| self.stored > 0) {
            Some((at, _)) => format!("Its {} before line {} are stored", count(self.stored, "line"), at.line),
            None => "Nothing of it was stored".into(),
        };
        bail!(
            "the critic refused {} of {}{shown}. {stored}; mend the file and load it again",
            count(refusals.len(), "line"),
            self.input.name
        )
    }

    async fn report(self) -> Result<()> {
        self.progress.clear();
        if self.clients.json {
            return show::json(&self.whole);
        }
        let EditCounts { added, restated, .. } = self.whole.counts.unwrap_or_default();
        let restated = if restated > 0 { format!(", {restated} changed") } else { String::new() };
        out!(
            "{}: {}, {added} new{restated}; the knowledge base is at revision {}",
            safe(&self.input.name),
            count(self.stored, "line"),
            self.whole.revision
        )?;

        let request = GetSliceRequest {
            kb: self.clients.name.clone(),
            terms: vec![DEFAULT_CONTEXT.into()],
            cap: u32::MAX,
            ..GetSliceRequest::default()
        };
        // Only a hint, so a token that may write but not read does not fail the load here.
        let Ok(slice) = self.clients.kb.clone().get_slice(request).await else { return Ok(()) };
        let seen: Vec<_> = slice
            .get_ref()
            .terms
            .iter()
            .flat_map(|term| items(&term.sees))
            .map(String::as_str)
            .chain([DEFAULT_CONTEXT, UNIVERSE_CONTEXT])
            .collect();
        if let Some(unseen) = self.vocabularies.iter().find(|context| !seen.contains(&&***context)) {
            show::note(&format!(
                "To read with this vocabulary, pass --context {unseen}, or run: lectern context add {DEFAULT_CONTEXT} --sees {unseen}"
            ));
        }
        Ok(())
    }
}
