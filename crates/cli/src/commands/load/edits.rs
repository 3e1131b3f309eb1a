//! Sends one file's lines as one load, in parts of bounded size, and says what became of them.

use std::collections::HashSet;

use anyhow::{Context, Result};
use lectern_api::kb::{Addition, EditResponse, LoadRequest, LoadResponse, Refusal};
use lectern_logic::limits::{self, PartSize};
use lectern_logic::syntax::Position;
use tokio::sync::mpsc;
use tonic::Streaming;

use super::Loaded;
use super::report::{self, REFUSALS_SHOWN};
use crate::cli::Tolerance;
use crate::input::Input;
use crate::session::Clients;
use crate::show;
use crate::show::progress::Progress;

pub struct Entry {
    pub at: Position,
    pub line: String,
}

/// One transaction, which may take several files.
#[derive(Default)]
pub struct Load {
    pub tolerance: Tolerance,
    /// Whether another file follows the one in hand.
    pub has_more: bool,
    /// Opened for the first part. Dropping it takes the whole load back.
    call: Option<(mpsc::UnboundedSender<LoadRequest>, Streaming<LoadResponse>)>,
}

pub struct Edits<'a> {
    clients: &'a Clients,
    input: &'a Input,
    load: &'a mut Load,
    progress: Progress,
    has_sent: bool,
    /// The lines of the part that has been sent. The next is gathered meanwhile.
    batch: Vec<Entry>,
    next: Vec<Entry>,
    next_size: PartSize,
    sent: u64,
    left_out: usize,
    /// The edits so far, summed.
    whole: EditResponse,
}

impl<'a> Edits<'a> {
    pub fn new(clients: &'a Clients, input: &'a Input, total: u64, load: &'a mut Load) -> Self {
        let progress = Progress::new(&format!("Loading {}", input.name), total, "lines");
        Self {
            clients,
            input,
            load,
            progress,
            batch: Vec::new(),
            has_sent: false,
            next: Vec::new(),
            next_size: PartSize::default(),
            sent: 0,
            left_out: 0,
            whole: EditResponse::default(),
        }
    }

    pub async fn push(&mut self, mut entry: Entry) -> Result<()> {
        // Enough for the critic to refuse it as too long, which the whole of it might be for an edit.
        entry.line.truncate(entry.line.ceil_char_boundary(limits::LINE_BYTES + 4));
        if self.next_size.is_full() {
            self.send_next(false).await?;
        }
        self.next_size.add(&entry.line);
        self.next.push(entry);
        Ok(())
    }

    async fn send_batch(&mut self, last: bool) -> Result<()> {
        let add = self
            .batch
            .iter()
            .map(|entry| Addition { line: entry.line.clone(), ..Addition::default() })
            .collect();
        let part = LoadRequest {
            kb: self.clients.name.clone(),
            add,
            note: format!("load {}", self.input.name),
            last,
            allow_breaking: self.load.tolerance.allow_breaking,
        };
        self.has_sent = true;
        // If the call has ended, its next answer says why.
        if let Some((parts, _)) = &self.load.call {
            let _ = parts.send(part);
            return Ok(());
        }
        let (parts, mut unsent) = mpsc::unbounded_channel();
        let _ = parts.send(part);
        let stream = futures_util::stream::poll_fn(move |context| unsent.poll_recv(context));
        self.load.call = Some((parts, self.clients.kb.clone().load(stream).await?.into_inner()));
        Ok(())
    }

    async fn send_next(&mut self, last: bool) -> Result<()> {
        self.see_admitted(false).await?;
        self.batch = std::mem::take(&mut self.next);
        self.next_size = PartSize::default();
        self.send_batch(last).await
    }

    async fn see_admitted(&mut self, last: bool) -> Result<()> {
        let size = self.batch.len() as u64;
        let outcome = loop {
            let Some((_, answers)) = self.load.call.as_mut().filter(|_| self.has_sent) else { return Ok(()) };
            let outcome = answers.message().await?.and_then(|answer| answer.outcome);
            let outcome = outcome.context("the server ended the load early; load it again")?;
            if outcome.stored {
                break outcome;
            }
            self.leave_out(&outcome)?;
            self.send_batch(last).await?;
        };
        self.whole.add_part(&outcome);
        self.sent += size;
        self.progress.set(self.sent);
        Ok(())
    }

    /// Takes the refused lines out of the batch, or ends the load if one of them may not be left out.
    fn leave_out(&mut self, outcome: &EditResponse) -> Result<()> {
        // An earlier run stored some, and later lines have since made them inadmissible. They stay as they are.
        let new: Vec<_> = outcome.add_refusals.iter().filter(|refusal| !refusal.already_stored).collect();
        if !self.load.tolerance.skip_refused && !new.is_empty() {
            return self.stop(outcome, &new);
        }
        self.progress.suspend(|| {
            new.iter()
                .take(REFUSALS_SHOWN.saturating_sub(self.left_out))
                .for_each(|refusal| self.explain(refusal))
        });
        self.left_out += new.len();
        let (refused, mut indexes) =
            (HashSet::<u32>::from_iter(outcome.add_refusals.iter().map(|refusal| refusal.index)), 0..);
        self.batch.retain(|_| indexes.next().is_some_and(|index| !refused.contains(&index)));
        Ok(())
    }

    fn explain(&self, refusal: &Refusal) {
        let entry = &self.batch[refusal.index as usize];
        let neighbour = |index: usize| format!("line {}", self.batch[index].at.line);
        report::refusal(&self.input.place(entry.at), &entry.line, refusal.problem.as_ref(), &neighbour);
    }

    fn stop(&self, outcome: &EditResponse, refusals: &[&Refusal]) -> Result<()> {
        self.progress.clear();
        if self.clients.json {
            show::json(outcome)?;
        }
        refusals.iter().take(REFUSALS_SHOWN).for_each(|refusal| self.explain(refusal));
        Err(report::stopped(self.input, refusals.len()))
    }

    pub async fn finish(mut self) -> Result<Loaded> {
        let last = !self.load.has_more;
        self.send_next(last).await?;
        self.see_admitted(last).await?;
        self.progress.clear();
        Ok(report::stored(self.input, self.sent, self.left_out, self.whole))
    }
}
