//! Sends one file's lines as one load, in parts of bounded size, and says what became of them.

use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use lectern_api::kb::{Addition, EditCounts, EditResponse, LoadRequest, LoadResponse, Refusal};
use lectern_logic::limits;
use lectern_logic::syntax::Position;
use tokio::sync::mpsc;
use tonic::Streaming;

use super::Loaded;
use crate::cli::Tolerance;
use crate::input::Input;
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, count};

const EDIT_LINES: usize = 5000;
/// These leave room for the lines that must stay with the last.
const EDIT_BYTES: usize = limits::BATCH_BYTES / 4 * 3;
const EDIT_VALUES: usize = limits::BATCH_VALUES / 4 * 3;
const REFUSALS_SHOWN: usize = 20;

pub struct Entry {
    pub at: Option<Position>,
    pub line: String,
    /// If the critic refuses it, it is left out and reported.
    pub is_axiom: bool,
    /// It goes in the same edit as the one before it.
    pub is_glued: bool,
}

impl Entry {
    fn shown(&self) -> String {
        let line =
            lectern_logic::Line::parse(&self.line).ok().filter(|line| line.option("provenance").is_some());
        let bare = line.map(|line| format!("[{} {}]", line.sentence, line.context));
        console::truncate_str(bare.as_ref().unwrap_or(&self.line), 200, "…").into_owned()
    }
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
    next_bytes: usize,
    next_values: usize,
    sent: u64,
    left_out: usize,
    /// The edits so far, summed.
    whole: EditResponse,
}

impl<'a> Edits<'a> {
    pub fn new(clients: &'a Clients, input: &'a Input, total: u64, load: &'a mut Load) -> Self {
        let progress = Progress::new(&format!("Loading {}", input.name), total, "lines");
        let (batch, has_sent, next, next_bytes, next_values, whole) = Default::default();
        Self {
            clients,
            input,
            load,
            progress,
            batch,
            has_sent,
            next,
            next_bytes,
            next_values,
            sent: 0,
            left_out: 0,
            whole,
        }
    }

    pub async fn push(&mut self, mut entry: Entry) -> Result<()> {
        // Enough for the critic to refuse it as too long, which the whole of it might be for an edit.
        entry.line.truncate(entry.line.ceil_char_boundary(limits::LINE_BYTES + 4));
        if !entry.is_glued
            && (self.next.len() >= EDIT_LINES
                || self.next_bytes >= EDIT_BYTES
                || self.next_values >= EDIT_VALUES)
        {
            self.send_next(false).await?;
        }
        self.next_bytes += entry.line.len();
        self.next_values += limits::values_in(&entry.line);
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
        (self.batch, self.next_bytes, self.next_values) = (std::mem::take(&mut self.next), 0, 0);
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
        let (more, sum) = (outcome.counts.unwrap_or_default(), self.whole.counts.get_or_insert_default());
        sum.added += more.added;
        sum.restated += more.restated;
        sum.evidence_added += more.evidence_added;
        (self.whole.stored, self.whole.revision) = (true, outcome.revision);
        self.sent += size;
        self.progress.set(self.sent);
        Ok(())
    }

    /// Takes the refused lines out of the batch, or ends the load if one of them may not be left out.
    fn leave_out(&mut self, outcome: &EditResponse) -> Result<()> {
        // An earlier run stored some, and later lines have since made them inadmissible. They stay as they are.
        let new: Vec<_> = outcome.add_refusals.iter().filter(|refusal| !refusal.already_stored).collect();
        if !self.load.tolerance.skip_refused
            && new.iter().any(|refusal| !self.batch[refusal.index as usize].is_axiom)
        {
            // A refused axiom may be the very reason for the rest.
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
        let place = entry.at.map_or_else(|| self.input.name.clone(), |at| self.input.place(at));
        show::note(&format!("{place}: {}", entry.shown()));
        let neighbour = |index: usize| {
            self.batch[index].at.map_or_else(|| "the file's".into(), |at| format!("line {}", at.line))
        };
        let notes =
            refusal.problem.iter().flat_map(|problem| lectern_desk::notes::of_problem(problem, &neighbour));
        notes.for_each(|note| show::note(&format!("    {note}")));
    }

    fn stop(&self, outcome: &EditResponse, refusals: &[&Refusal]) -> Result<()> {
        self.progress.clear();
        if self.clients.json {
            show::json(outcome)?;
        }
        refusals.iter().take(REFUSALS_SHOWN).for_each(|refusal| self.explain(refusal));
        bail!(
            "the critic refused {} of {}{}. Nothing of it was stored; mend the file and load it again, or pass --skip-refused",
            count(refusals.len(), "line"),
            self.input.name,
            first_shown(refusals.len())
        )
    }

    pub async fn finish(mut self) -> Result<Loaded> {
        let last = !self.load.has_more;
        self.send_next(last).await?;
        self.see_admitted(last).await?;
        self.progress.clear();
        if self.left_out > 0 {
            show::note(&format!(
                "Left out: {} that the critic refused{}.",
                count(self.left_out, "line"),
                first_shown(self.left_out)
            ));
        }
        let EditCounts { added, restated, .. } = self.whole.counts.unwrap_or_default();
        let counted = [(restated as usize, "changed"), (self.left_out, "refused")]
            .into_iter()
            .filter(|(number, _)| *number > 0);
        let summary = format!(
            "{}: {}, {added} new{}; the knowledge base is at revision {}",
            self.input.name,
            count(self.sent, "line"),
            String::from_iter(counted.map(|(number, what)| format!(", {number} {what}"))),
            self.whole.revision
        );
        Ok(Loaded { whole: self.whole, vocabularies: Default::default(), summary: vec![summary] })
    }
}

fn first_shown(refusals: usize) -> String {
    if refusals > REFUSALS_SHOWN {
        format!(", of which the first {REFUSALS_SHOWN} are shown")
    } else {
        String::new()
    }
}
