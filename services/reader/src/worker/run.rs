//! What each kind of job does, up to its proposal.

use lectern_api::Reason;
use lectern_api::reader::{JobKind, Progress, Reading};
use lectern_api::reviewer::CreateProposalRequest;
use lectern_runtime::DocumentRevision;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{Error, Result};
use prost::Message;

use super::read::{self, Finished};
use super::revision::{self, Proposed, Revision};
use super::task::Task;
use crate::corpus::{LockedDocument, documents, refresh};
use crate::jobs::{dry_run, read_again};
use crate::rewrite::{self, Shown};
use crate::{gaps, notices};

impl Task<'_> {
    pub async fn run(self) -> Result<()> {
        if !self.job.document.is_empty() && !dry_run::is_one(&self.job) {
            notices::send_about(self.database(), &self.lane.worker.reviewer, &self.base, &self.job.document)
                .await?;
        }
        let (proposed, reading) = match self.job.kind() {
            JobKind::Reading => {
                read::to_the_end(&self).await?.map(|Finished { last, reading }| (last, reading)).unzip()
            }
            JobKind::Rewrite => (Some(self.rewrite().await?), None),
            JobKind::Withdrawal => (Some(self.withdraw().await?), None),
            JobKind::Erasure => (Some(self.withdraw_erased().await?), None),
            JobKind::Refresh | JobKind::ReadAgain => (self.walk_source().await?, None),
            JobKind::Unspecified => {
                return Err(Error::new(
                    Reason::JobKindUnsupported,
                    "this worker is too old for the job; upgrade it",
                ));
            }
        };
        let Some(proposed) = proposed else { return Ok(()) };
        let mut connection = self.database().connection().await?;
        let transaction = connection.transaction().await?;
        LockedDocument::lock(&transaction, self.base.id, &self.job.document).await?;
        self.lease.fence(&transaction).await?;
        if proposed.is_settled {
            revision::settle(&transaction, &self).await?;
        }
        if let Some(reading) = reading {
            self.end_reading(&transaction, &reading).await?;
        }
        self.add_proposed(&transaction, &proposed).await?;
        self.set(&transaction, "state = 'done', ended = now(), error = ''", &[]).await?;
        self.lease.complete(transaction).await
    }

    async fn end_reading(&self, transaction: &Transaction<'_>, reading: &Reading) -> Result<()> {
        if self.job.options.as_ref().is_some_and(|options| !options.dry_run) {
            super::parts::forget_earlier(transaction, self).await?;
        }
        let columns = "
            result = $3, incomplete = $4, segments_done = segments, instalment = null, instalments_proposed = null, draft = null,
            vocabulary = coalesce((
                select min(vocabulary) from parts
                where kb = $1 and document = jobs.document and recipe = jobs.recipe and revision = jobs.document_revision), 0)";
        self.set(transaction, columns, &[&reading.encode_to_vec(), &reading.has_failures()]).await
    }

    /// A revision that is a deletion has no text.
    async fn withdraw(&self) -> Result<Proposed> {
        let (connection, number) =
            (self.database().connection().await?, DocumentRevision::from(self.job.document_revision));
        let stored = documents::outlined(&connection, self.base.id, &self.job.document, number).await?;
        drop(connection);
        let stored = stored.unwrap_or_default();
        let document = tokio::task::block_in_place(|| stored.outlined());
        Revision::of(self, &document).await?.propose_withdrawals().await
    }

    /// Its quotes have gone by now. If the id has been used again, that revision's own job offers the withdrawals.
    async fn withdraw_erased(&self) -> Result<Proposed> {
        if self.job.document_revision == 0 {
            return Ok(Proposed::default());
        }
        match self.withdraw().await {
            Err(error) if error.has_reason(Reason::DocumentChanged) => Ok(Proposed::default()),
            outcome => outcome,
        }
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
        Ok(Proposed { proposals: Vec::from_iter(made.map(|made| made.id)), ..Proposed::default() })
    }

    /// Goes through a source's documents, one to a transaction.
    async fn walk_source(&self) -> Result<Option<Proposed>> {
        self.record("state = 'running'", &[]).await?;
        let mut after = String::new();
        loop {
            let mut connection = self.database().connection().await?;
            let transaction = connection.transaction().await?;
            let next = match self.job.kind() {
                JobKind::ReadAgain => {
                    read_again::queue_next(&transaction, self.base.id, &self.job, &after).await?
                }
                _ => refresh::next(&transaction, self.base.id, &self.job, &after).await?,
            };
            let Some(done) = next else {
                return Ok(Some(Proposed::default()));
            };
            self.lease.progress(&transaction).await?;
            transaction.commit().await?;
            drop(connection);
            after = done;
            if self.steps_aside().await? {
                return Ok(None);
            }
        }
    }
}
