//! What each kind of job does, up to its proposal.

use lectern_api::Reason;
use lectern_api::reader::{Job, JobKind, Progress};
use lectern_api::reviewer::{CreateProposalRequest, ProposeRevisionRequest};
use lectern_reading::segments::segments;
use lectern_runtime::{Error, Result};
use prost::Message;

use super::read;
use super::task::Task;
use crate::corpus::{Standing, documents, refresh};
use crate::rewrite::{self, Shown};
use crate::{gaps, reading};

/// What a job led to.
#[derive(Default)]
struct Proposed {
    proposal: u64,
    offered_before: u32,
}

impl Task<'_> {
    pub async fn run(self) -> Result<()> {
        let proposed = match self.job.kind() {
            JobKind::Reading => self.read().await?,
            JobKind::Rewrite => Some(self.rewrite().await?),
            JobKind::Withdrawal => Some(self.propose_revision(None).await?),
            JobKind::Refresh => self.refresh().await?,
            JobKind::Unspecified => {
                return Err(Error::new(
                    Reason::JobKindUnsupported,
                    "this worker is too old for the job; upgrade it",
                ));
            }
        };
        let Some(Proposed { proposal, offered_before }) = proposed else { return Ok(()) };
        let mut connection = self.database().connection().await?;
        let transaction = connection.transaction().await?;
        let is_proposed_reading = self.job.options.as_ref().is_some_and(|options| !options.dry_run);
        if is_proposed_reading {
            Standing::lock(&transaction, self.base.id, &self.job.document).await?;
        }
        self.lease.fence(&transaction).await?;
        if is_proposed_reading {
            super::parts::settle(&transaction, &self).await?;
        }
        let done = "state = 'done', ended = now(), error = '', proposal = $3, offered_before = $4";
        self.set(&transaction, done, &[&(proposal as i64), &(offered_before as i32)]).await?;
        self.lease.complete(transaction).await
    }

    async fn read(&self) -> Result<Option<Proposed>> {
        let reading = match self.job.reading.clone() {
            Some(fixed) => fixed,
            None => match read::to_the_end(self).await? {
                Some(reading) => reading,
                None => return Ok(None),
            },
        };
        if self.job.options.as_ref().is_some_and(|options| options.dry_run) {
            return Ok(Some(Proposed::default()));
        }
        gaps::record(&self.lane.worker.reviewer, &self.base.reference, gaps::of_reading(&reading)).await;
        self.propose_revision(Some(reading)).await.map(Some)
    }

    /// Closes the rows about text that this revision has lost. That needs no model, so it holds even if the reading fails.
    pub async fn close_outdated_rows(&self, text: &str) -> Result<()> {
        let request = ProposeRevisionRequest {
            kb: self.base.reference.clone(),
            request_id: format!("{}/begun", self.job.id),
            document: self.job.document.clone(),
            document_revision: self.job.document_revision,
            text: text.into(),
            incomplete: true,
            ..ProposeRevisionRequest::default()
        };
        self.lane.worker.reviewer.clone().propose_revision(request).await?;
        Ok(())
    }

    /// The job's id is the request id, so however often this runs there is one proposal.
    async fn propose_revision(&self, reading: Option<lectern_api::reader::Reading>) -> Result<Proposed> {
        let Job { id, document, document_revision, source, bulk, .. } = self.job.clone();
        let stored = documents::revision(
            &self.database().connection().await?,
            self.base.id,
            &document,
            document_revision as i64,
        )
        .await?;
        let (text, reading) = (stored.unwrap_or_default().text, reading.unwrap_or_default());
        let sentences = if reading.redirected.is_empty() { Vec::new() } else { segments(&text) };
        let redirected = reading
            .redirected
            .iter()
            .filter_map(|index| Some(sentences.get(*index as usize)?.text.into()))
            .collect();
        let request = ProposeRevisionRequest {
            kb: self.base.reference.clone(),
            request_id: id,
            document,
            document_revision,
            redirected,
            text,
            lines: reading::proposed_lines(&reading),
            incomplete: reading.has_failures(),
            coverage: reading.coverage,
            source,
            bulk,
        };
        let answer = self.lane.worker.reviewer.clone().propose_revision(request).await?.into_inner();
        Ok(Proposed {
            proposal: answer.proposal.unwrap_or_default().id,
            offered_before: answer.lines_offered_before,
        })
    }

    async fn rewrite(&self) -> Result<Proposed> {
        let selection = self.job.selection.clone().unwrap_or_default();
        let rewrite = match self.job.rewrite.clone() {
            Some(fixed) => fixed,
            None => {
                self.record("state = 'running'", &[]).await?;
                let rewrite =
                    Shown::fetch(self.vocabulary(""), &selection).await?.rewrite(&self.metered()?).await?;
                let progress = Progress { windows_done: 1, usage: rewrite.usage, ..Progress::default() };
                self.record(
                    "result = $3, progress = $4",
                    &[&rewrite.encode_to_vec(), &progress.encode_to_vec()],
                )
                .await?;
                rewrite
            }
        };
        let proposal = rewrite::proposal(&selection.instruction, &rewrite);
        if selection.dry_run || proposal.lines.is_empty() {
            return Ok(Proposed::default());
        }
        let coined = gaps::of_rewrite(&rewrite, &self.job.id, &selection.instruction);
        gaps::record(&self.lane.worker.reviewer, &self.base.reference, coined).await;
        let request = CreateProposalRequest {
            kb: self.base.reference.clone(),
            request_id: self.job.id.clone(),
            ..proposal
        };
        let made = self.lane.worker.reviewer.clone().create_proposal(request).await?.into_inner().proposal;
        Ok(Proposed { proposal: made.unwrap_or_default().id, offered_before: 0 })
    }

    async fn refresh(&self) -> Result<Option<Proposed>> {
        self.record("state = 'running'", &[]).await?;
        let mut after = String::new();
        loop {
            let mut connection = self.database().connection().await?;
            let transaction = connection.transaction().await?;
            let Some(refreshed) = refresh::next(&transaction, self.base.id, &self.job, &after).await? else {
                return Ok(Some(Proposed::default()));
            };
            self.lease.progress(&transaction).await?;
            transaction.commit().await?;
            drop(connection);
            after = refreshed;
            if self.steps_aside().await? {
                return Ok(None);
            }
        }
    }
}
