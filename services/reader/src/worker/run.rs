//! What each kind of job does, up to its proposal.

use lectern_api::Reason;
use lectern_api::reader::{JobKind, Progress, Reading};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{Error, Result};
use prost::Message;

use super::revision::{self, Revision};
use super::task::{Proposed, Task};
use super::{draft, learn, read};
use crate::corpus::{LockedDocument, refresh};
use crate::jobs::read_again;
use crate::rewrite::{self, Shown};
use crate::{dry_run, gaps, notices};

impl Task<'_> {
    /// Does the job and marks it as done, unless it steps aside for a worker to go on with later.
    pub async fn run(self) -> Result<()> {
        if !self.job.document.is_empty() && !dry_run::is_one(&self.job) {
            notices::send_about(self.database(), self.reviewer(), &self.base, &self.job.document).await?;
        }
        let (proposed, reading) = match self.job.kind() {
            JobKind::Reading => read::to_the_end(&self).await?.unzip(),
            JobKind::Rewrite => (Some(self.rewrite().await?), None),
            JobKind::Withdrawal => (Some(self.withdraw().await?), None),
            JobKind::Erasure => (Some(self.withdraw_erased().await?), None),
            JobKind::Refresh | JobKind::ReadAgain => (self.walk_source().await?, None),
            JobKind::Learning => return learn::to_the_end(&self).await,
            JobKind::Draft => return draft::to_the_end(&self).await,
            JobKind::Unspecified => {
                let message = "this worker is too old for the job; upgrade it";
                return Err(Error::new(Reason::JobKindUnsupported, message));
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
        if self.job.options.as_ref().is_some_and(|options| !options.dry_run && options.only.is_none()) {
            super::parts::forget_earlier(transaction, self).await?;
        }
        let columns = "
            result = $3, incomplete = $4, segments_done = segments, instalment = null, instalments_proposed = null, draft = null,
            vocabulary = coalesce((
                select min(vocabulary) from parts
                where kb = $1 and document = jobs.document and recipe = jobs.recipe and revision = jobs.document_revision), 0)";
        self.set(transaction, columns, &[&reading.encode_to_vec(), &reading.has_failures()]).await
    }

    /// Offers for withdrawal what the job's revision no longer says. A revision that is a deletion has no
    /// text.
    async fn withdraw(&self) -> Result<Proposed> {
        let stored = self.stored(self.revision()).await?.unwrap_or_default();
        let document = tokio::task::block_in_place(|| stored.outlined());
        Revision::of(self, &document).await?.propose_withdrawals().await
    }

    /// Offers an erased document's lines for withdrawal. Its quotes have gone by now. If the id has been used
    /// again, that revision's own job offers the withdrawals.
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
                let shown = Shown::fetch(self.vocabulary(""), &selection).await?;
                let model =
                    self.metered().ok_or_else(|| Error::internal("a rewrite was queued for no model"))?;
                let rewrite = shown.rewrite(&model).await?;
                let progress = Progress { windows_done: 1, usage: rewrite.usage, ..Progress::default() };
                let columns = "result = $3, progress = $4";
                self.record(columns, &[&rewrite.encode_to_vec(), &progress.encode_to_vec()]).await?;
                rewrite
            }
        };
        let mut proposal = rewrite::proposal(&selection.instruction, &rewrite);
        if selection.dry_run || proposal.lines.is_empty() {
            return Ok(Proposed::default());
        }
        let coined = gaps::of_rewrite(&rewrite, &self.job.id, &selection.instruction);
        gaps::record(self.reviewer(), &self.base.reference, coined).await;
        proposal.kb = self.base.reference.clone();
        proposal.request_id = self.job.id.clone();
        let made = self.reviewer().clone().create_proposal(proposal).await?.into_inner().proposal;
        Ok(Proposed { proposals: Vec::from_iter(made.map(|made| made.id)), ..Proposed::default() })
    }

    /// Goes through a source's documents, one to a transaction. It gives `None` if the job stepped aside.
    async fn walk_source(&self) -> Result<Option<Proposed>> {
        self.record("state = 'running'", &[]).await?;
        let kb = self.base.id;
        let mut after = String::new();
        loop {
            let mut connection = self.database().connection().await?;
            let transaction = connection.transaction().await?;
            let next = match self.job.kind() {
                JobKind::ReadAgain => read_again::queue_next(&transaction, kb, &self.job, &after).await?,
                _ => refresh::next(&transaction, kb, &self.job, &after).await?,
            };
            let Some(done) = next else { return Ok(Some(Proposed::default())) };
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
