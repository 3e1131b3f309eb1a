//! Telling the reviewer what a revision gives, so that it can work out what is new and what is gone.

use lectern_api::documents::packed_units;
use lectern_api::reader::Reading;
use lectern_api::reviewer::ProposeRevisionRequest;
use lectern_extraction::table::keyed_units;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{DocumentRevision, Result};
use lectern_text::document::Document;

use super::task::{Proposed, Task};
use crate::gaps;
use crate::prepared::{self, Values};
use crate::reading::{Comparison, mappings, parse_lines, proposed_lines};

/// The revision that a job is about, as the reviewer is told of it.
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
    /// Looks up how the job's revision stands to the last one that was proposed.
    pub async fn of(task: &'a Task<'a>, document: &'a Document<'a>) -> Result<Self> {
        let select = "
            select unsettled, proposed, (
                select outline is not null from document_revisions
                where kb = $1 and document = $2 and revision = proposed and revision < $3 and unsettled)
            from documents where kb = $1 and id = $2";
        let values: Values = &[&task.base.id, &task.job.document, &task.revision()];
        let row = prepared::query_opt(&task.database().connection().await?, select, values).await?;
        let context = task.job.options.as_ref().map_or("", |options| &options.context);
        let mappings = mappings::for_document(task.vocabulary(context), document).await?;
        Ok(Self {
            units: tokio::task::block_in_place(|| packed_units(&keyed_units(document, &mappings))),
            is_same_file: row.as_ref().is_some_and(|row| !row.get::<_, bool>(0)),
            last_proposed: row.and_then(|row| Some((row.get(1), row.get::<_, Option<bool>>(2)?))),
            task,
            document,
        })
    }

    /// Records an instalment's gaps and proposes its lines. Withdrawals come with the last instalment, since
    /// until then the rest may say the same in new words.
    pub async fn propose(
        &self,
        first_unit: usize,
        instalment: &Reading,
        earlier: Option<&Reading>,
        is_last: bool,
        comparison: &Comparison,
    ) -> Result<Proposed> {
        let lines = parse_lines(instalment);
        let records = gaps::of_reading(&self.task.job, self.document, instalment, &lines);
        gaps::record(self.task.reviewer(), &self.task.base.reference, records).await;
        let mut request = ProposeRevisionRequest {
            lines: proposed_lines(instalment, lines),
            coverage: instalment.coverage.clone(),
            incomplete: true,
            continues: earlier.is_some() && !is_last,
            ..self.request(&first_unit.to_string())
        };
        let mut offered_again = 0;
        if is_last {
            let readings = || earlier.into_iter().chain([instalment]);
            let redirected = readings().flat_map(|reading| &reading.redirected);
            request.redirected =
                redirected.map(|index| self.document.units[*index as usize].text.into()).collect();
            request.incomplete = readings().any(|reading| self.may_say_more(reading, comparison));
            let again = earlier.map(|sum| proposed_lines(sum, parse_lines(sum))).unwrap_or_default();
            offered_again = again.len() as u32;
            request.lines.splice(..0, again);
        }
        let proposed = self.send(request).await?;
        Ok(Proposed { offered_before: proposed.offered_before.saturating_sub(offered_again), ..proposed })
    }

    /// Offers for withdrawal what is gone from a revision that is not read.
    pub async fn propose_withdrawals(&self) -> Result<Proposed> {
        self.send(self.request("withdrawals")).await
    }

    /// Closes the rows about text that this revision has lost. That needs no model, so it holds even if the reading fails.
    pub async fn close_outdated_rows(&self) -> Result<()> {
        if self.has_past() {
            self.send(ProposeRevisionRequest { incomplete: true, ..self.request("begun") }).await?;
        }
        Ok(())
    }

    /// Starts the request for one step. Its id is made from the job's, so however often a step runs, it makes
    /// one proposal. Another job may settle the file meanwhile, and the step is then a new request, whose
    /// lines have all been offered.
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
            document_date: self.document.date().map(|date| date.to_string()).unwrap_or_default(),
            source: job.source.clone(),
            bulk: job.bulk,
            agent: if job.source == lectern_api::AGENTS { job.submitter.clone() } else { String::new() },
            ..ProposeRevisionRequest::default()
        }
    }

    /// Tells whether an earlier revision may have said something that this one does not.
    fn has_past(&self) -> bool {
        !self.is_same_file && self.task.job.document_revision > 1
    }

    async fn send(&self, request: ProposeRevisionRequest) -> Result<Proposed> {
        let is_settled = !request.incomplete;
        let answer = self.task.reviewer().clone().propose_revision(request).await?.into_inner();
        let first = answer.proposal.map(|proposal| proposal.id);
        Ok(Proposed {
            proposals: first.into_iter().chain(answer.more_proposal_ids).collect(),
            offered_before: answer.lines_offered_before,
            is_settled,
        })
    }

    /// Tells whether what was not read might state a line in new words. An answer that was cut short about a
    /// unit that has not changed hides nothing new.
    fn may_say_more(&self, reading: &Reading, comparison: &Comparison) -> bool {
        let crowded = reading.coverage.iter().flat_map(|coverage| &coverage.crowded);
        let mut cut_short = crowded.chain(reading.failures().map(|unit| &unit.segment));
        let was_prompt_cut = reading.usage.is_some_and(|usage| usage.cut_prompts > 0);
        reading.may_read_more()
            || self.has_past() && (was_prompt_cut || cut_short.any(|unit| !comparison.is_kept(*unit)))
    }
}

/// Notes that the next revision is to be compared with this one. The document must be locked.
pub async fn settle(transaction: &Transaction<'_>, task: &Task<'_>) -> Result<()> {
    let update = "
        update documents set proposed = greatest(proposed, $3), unsettled = unsettled and revision <> $3
        where kb = $1 and id = $2";
    prepared::execute(transaction, update, &[&task.base.id, &task.job.document, &task.revision()]).await?;
    Ok(())
}
