//! Deciding and applying across proposals.

use lectern_api::reviewer::*;
use tonic::Status;

use crate::ReviewClient;
use crate::text::count;

impl ReviewClient {
    /// Asks which rows a decision on this filter would take. It changes nothing.
    pub async fn preview_batch(
        &self,
        filter: &RowFilter,
        action: Action,
    ) -> Result<PreviewBatchResponse, Status> {
        let filter = Some(filter.clone());
        let request = PreviewBatchRequest { kb: self.name.clone(), filter, action: action.into() };
        Ok(self.reviewer.clone().preview_batch(request).await?.into_inner())
    }

    /// Accepts or rejects all the rows of a preview. `selection` is from the preview that the person saw.
    pub async fn decide_batch(
        &self,
        request_id: String,
        filter: RowFilter,
        action: Action,
        selection: String,
        reason: String,
    ) -> Result<DecideBatchResponse, Status> {
        let request = DecideBatchRequest {
            kb: self.name.clone(),
            request_id,
            filter: Some(filter),
            action: action.into(),
            selection,
            reason,
        };
        Ok(self.reviewer.clone().decide_batch(request).await?.into_inner())
    }

    /// Takes back a decision that [`Self::decide_batch`] made.
    pub async fn undo_batch(&self, request_id: String, batch_id: u64) -> Result<UndoBatchResponse, Status> {
        let request = UndoBatchRequest { kb: self.name.clone(), request_id, batch_id };
        Ok(self.reviewer.clone().undo_batch(request).await?.into_inner())
    }

    /// Queues the accepted rows of every proposal, or of one source's, to be stored.
    pub async fn apply_all(
        &self,
        request_id: String,
        source: Option<String>,
    ) -> Result<ApplyAllResponse, Status> {
        let request = ApplyAllRequest { kb: self.name.clone(), request_id, source };
        Ok(self.reviewer.clone().apply_all(request).await?.into_inner())
    }
}

/// Says what a decision would take, in a few sentences.
pub fn described(preview: &PreviewBatchResponse, action: Action) -> String {
    let PreviewBatchResponse { rows, lines, proposals, left_out, more, .. } = *preview;
    let verb = if action == Action::Accept { "accepts" } else { "rejects" };
    let spread = format!("{} in {}", count(lines, "different line"), count(proposals, "proposal"));
    let mut said = match rows {
        0 => "No open row can be taken.".to_owned(),
        _ => format!("This {verb} {}: {spread}.", count(rows, "row")),
    };
    if left_out > 0 {
        said += &format!(" Left for a closer look, or still being graded: {}.", count(left_out, "row"));
    }
    if more {
        said += " There are more than one decision takes, so decide again for the rest.";
    }
    said
}

/// Says what [`ReviewClient::apply_all`] has left, if anything.
pub fn left_unapplied(queued: &ApplyAllResponse) -> Vec<String> {
    let ids = Vec::from_iter(queued.incomplete_proposal_ids.iter().map(u64::to_string)).join(", ");
    let mut said = Vec::new();
    if !ids.is_empty() {
        said.push(format!("These proposals go in whole, and are not wholly accepted: {ids}."));
    }
    if queued.more {
        said.push("There are more proposals than are applied at once, so apply all again.".to_owned());
    }
    said
}

/// Keeps the first row of each line, since the others are decided with it.
pub fn one_for_each_line(rows: &mut Vec<Row>) {
    let mut seen = std::collections::HashSet::new();
    rows.retain(|row| {
        row.same_line == 0 || seen.insert((crate::acts::current_line(row).to_owned(), row.flags.clone()))
    });
}
