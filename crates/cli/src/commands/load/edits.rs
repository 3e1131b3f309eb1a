//! Sends one file's lines as one load, in parts of bounded size, and says what became of them.

use anyhow::{Context, Result};
use lectern_api::kb::{Addition, EditResponse, LoadRequest, LoadResponse};
use lectern_logic::limits::{self, PartSize};
use lectern_logic::syntax::Position;
use tokio::sync::mpsc;
use tonic::Streaming;

use super::report::{self, Loaded, REFUSALS_SHOWN};
use crate::cli::Tolerance;
use crate::input::Input;
use crate::session::Clients;
use crate::show;
use crate::show::progress::Progress;

/// A line, and where its file has it.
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
    /// The call, which is opened for the first part. Dropping it takes the whole load back.
    call: Option<(mpsc::UnboundedSender<LoadRequest>, Streaming<LoadResponse>)>,
}

/// Sends one file's lines, a part at a time.
pub struct Edits<'a> {
    clients: &'a Clients,
    input: &'a Input,
    load: &'a mut Load,
    progress: Progress,
    /// The lines of the part that has been sent. The next is gathered meanwhile.
    sent_part: Option<Vec<Entry>>,
    next: Vec<Entry>,
    next_size: PartSize,
    sent: u64,
    left_out: usize,
    /// The edits so far, summed.
    whole: EditResponse,
}

impl<'a> Edits<'a> {
    /// Starts on a file of `total` lines.
    pub fn new(clients: &'a Clients, input: &'a Input, total: u64, load: &'a mut Load) -> Self {
        Self {
            clients,
            input,
            load,
            progress: Progress::new(&format!("Loading {}", input.name), total, "lines"),
            sent_part: None,
            next: Vec::new(),
            next_size: PartSize::default(),
            sent: 0,
            left_out: 0,
            whole: EditResponse::default(),
        }
    }

    /// Adds a line, after sending the part before it if that is full.
    pub async fn push(&mut self, mut entry: Entry) -> Result<()> {
        // This keeps enough for the critic to refuse the line as too long. All of it might not fit in an edit.
        entry.line.truncate(entry.line.ceil_char_boundary(limits::LINE_BYTES + 4));
        if self.next_size.is_full() {
            self.send_next(false).await?;
        }
        self.next_size.add(&entry.line);
        self.next.push(entry);
        Ok(())
    }

    async fn send_next(&mut self, last: bool) -> Result<()> {
        self.see_admitted().await?;
        self.next_size = PartSize::default();
        let entries = self.sent_part.insert(std::mem::take(&mut self.next));
        let add = entries
            .iter()
            .map(|entry| Addition { line: entry.line.clone(), ..Addition::default() })
            .collect();
        let part = LoadRequest {
            kb: self.clients.name.clone(),
            add,
            note: format!("load {}", self.input.name),
            last,
            skip_refused: self.load.tolerance.skip_refused,
            allow_breaking: self.load.tolerance.allow_breaking,
        };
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

    /// Waits for the answer to the part that has been sent, if there is one.
    async fn see_admitted(&mut self) -> Result<()> {
        let (Some(part), Some((_, answers))) = (self.sent_part.take(), &mut self.load.call) else {
            return Ok(());
        };
        let answer = answers.message().await?.context("the server ended the load early; load it again")?;
        let outcome = answer.outcome.unwrap_or_default();
        let shown =
            if outcome.stored { REFUSALS_SHOWN.saturating_sub(self.left_out) } else { REFUSALS_SHOWN };
        self.progress.suspend(|| {
            for refusal in answer.refused.iter().take(shown) {
                let entry = &part[refusal.index as usize];
                let neighbour = |index: usize| format!("line {}", part[index].at.line);
                let place = self.input.place(entry.at);
                report::refusal(&place, &entry.line, refusal.problem.as_ref(), &neighbour);
            }
        });
        if !outcome.stored {
            self.progress.clear();
            if self.clients.json {
                show::json(&outcome)?;
            }
            return Err(report::stopped(self.input, answer.refused.len()));
        }
        self.left_out += answer.refused.len();
        self.whole.add_part(&outcome);
        self.sent += part.len() as u64;
        self.progress.set(self.sent);
        Ok(())
    }

    /// Sends the last part, and gives what became of the file.
    pub async fn finish(mut self) -> Result<Loaded> {
        let last = !self.load.has_more;
        self.send_next(last).await?;
        self.see_admitted().await?;
        self.progress.clear();
        Ok(report::stored(self.input, self.sent, self.left_out, self.whole))
    }
}
