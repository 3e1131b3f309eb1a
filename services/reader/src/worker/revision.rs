//! Telling the reviewer what a revision gives, so that it can work out what is new and what is gone.

use lectern_api::documents::packed_units;
use lectern_api::reader::Reading;
use lectern_api::reviewer::ProposeRevisionRequest;
use lectern_runtime::DocumentRevision;
use lectern_runtime::Result;
use lectern_runtime::postgres::Transaction;
use lectern_text::document::Document;

use super::task::Task;
use crate::reading::{Comparison, proposed_lines};

/// What one call to the reviewer led to.
#[derive(Default)]
pub struct Proposed {
    pub proposals: Vec<u64>,
    pub offered_before: u32,
    /// All that is gone from the document has now been offered for withdrawal.
    pub is_settled: bool,
}

pub struct Revision<'a> {
    task: &'a Task<'a>,
    document: &'a Document<'a>,
    units: Vec<u8>,
    /// Its file is the one that was last compared with what is stored.
    is_same_file: bool,
    /// The earlier revision that it was compared with then, if the file has changed since, and whether that has an
    /// outline of its own.
    pub last_proposed: Option<(DocumentRevision, bool)>,
}

impl<'a> Revision<'a> {
    pub async fn of(task: &'a Task<'a>, document: &'a Document<'a>) -> Result<Self> {
        let select = "
            select unsettled, proposed, (
                select outline is not null from document_revisions
                where kb = $1 and document = $2 and revision = proposed and revision < $3 and unsettled)
            from documents where kb = $1 and id = $2";
        let (connection, revision) =
            (task.database().connection().await?, DocumentRevision::from(task.job.document_revision));
        let statement = connection.prepare_cached(select).await?;
        let row = connection.query_opt(&statement, &[&task.base.id, &task.job.document, &revision]).await?;
        drop(connection);
        Ok(Self {
            units: tokio::task::block_in_place(|| packed_units(&document.keyed_units())),
            is_same_file: row.as_ref().is_some_and(|row| !row.get::<_, bool>(0)),
            last_proposed: row.and_then(|row| Some((row.get(1), row.get::<_, Option<bool>>(2)?))),
            task,
            document,
        })
    }

    /// The request id is made from the job's, so however often a step runs, it makes one proposal. Another job may
    /// settle the file meanwhile, and the step is then a new request, whose lines have all been offered.
    fn request(&self, step: &str) -> ProposeRevisionRequest {
        let job = &self.task.job;
        ProposeRevisionRequest {
            kb: self.task.base.reference.clone(),
            request_id: format!("{}/{step}/{}", job.id, self.is_same_file),
            document: job.document.clone(),
            document_revision: job.document_revision,
            text: self.document.text().into(),
            units: self.units.clone(),
            same_file: self.is_same_file,
            source: job.source.clone(),
            bulk: job.bulk,
            ..ProposeRevisionRequest::default()
        }
    }

    async fn send(&self, request: ProposeRevisionRequest) -> Result<Proposed> {
        let is_settled = !request.incomplete;
        let answer = self.task.lane.worker.reviewer.clone().propose_revision(request).await?.into_inner();
        let first = answer.proposal.map(|proposal| proposal.id);
        Ok(Proposed {
            proposals: first.into_iter().chain(answer.more_proposal_ids).collect(),
            offered_before: answer.lines_offered_before,
            is_settled,
        })
    }

    /// Closes the rows about text that this revision has lost. That needs no model, so it holds even if the reading fails.
    pub async fn close_outdated_rows(&self) -> Result<()> {
        if !self.is_same_file && self.task.job.document_revision > 1 {
            self.send(ProposeRevisionRequest { incomplete: true, ..self.request("begun") }).await?;
        }
        Ok(())
    }

    /// For a revision that is not read.
    pub async fn propose_withdrawals(&self) -> Result<Proposed> {
        self.send(self.request("withdrawals")).await
    }

    /// Whether what was not read might state a line in new words. An answer that was cut short about a unit that has
    /// not changed hides nothing new.
    fn may_say_more(&self, reading: &Reading, comparison: &Comparison) -> bool {
        let has_past = !self.is_same_file && self.task.job.document_revision > 1;
        let crowded = reading.coverage.iter().flat_map(|coverage| &coverage.crowded);
        let mut cut_short = crowded.chain(reading.failures().map(|unit| &unit.segment));
        let was_prompt_cut = reading.usage.is_some_and(|usage| usage.cut_prompts > 0);
        reading.may_read_more()
            || has_past && (was_prompt_cut || cut_short.any(|unit| !comparison.is_kept(*unit)))
    }

    /// Withdrawals come with the last instalment, since until then the rest may say the same in new words.
    pub async fn propose(
        &self,
        first_unit: usize,
        instalment: &Reading,
        earlier: Option<&Reading>,
        is_last: bool,
        comparison: &Comparison,
    ) -> Result<Proposed> {
        let mut request = ProposeRevisionRequest {
            lines: proposed_lines(instalment),
            coverage: instalment.coverage.clone(),
            incomplete: true,
            ..self.request(&first_unit.to_string())
        };
        let mut offered_again = 0;
        if is_last {
            let readings = || earlier.into_iter().chain([instalment]);
            let redirected = readings().flat_map(|reading| &reading.redirected);
            request.redirected =
                redirected.map(|index| self.document.units[*index as usize].text.into()).collect();
            request.incomplete = readings().any(|reading| self.may_say_more(reading, comparison));
            let again = earlier.map(proposed_lines).unwrap_or_default();
            offered_again = again.len() as u32;
            request.lines.splice(..0, again);
        }
        let proposed = self.send(request).await?;
        Ok(Proposed { offered_before: proposed.offered_before.saturating_sub(offered_again), ..proposed })
    }
}

/// The next revision is compared with this one. The document is locked.
pub async fn settle(transaction: &Transaction<'_>, task: &Task<'_>) -> Result<()> {
    let update = "
        update documents set proposed = greatest(proposed, $3), unsettled = unsettled and revision <> $3
        where kb = $1 and id = $2";
    let (statement, revision) =
        (transaction.prepare_cached(update).await?, DocumentRevision::from(task.job.document_revision));
    transaction.execute(&statement, &[&task.base.id, &task.job.document, &revision]).await?;
    Ok(())
}
