//! Deciding and applying across proposals.

use lectern_api::reviewer::*;
use tonic::Status;

use crate::ReviewClient;
use crate::text::count;

impl ReviewClient {
    pub async fn preview_batch(
        &self,
        filter: &RowFilter,
        action: Action,
    ) -> Result<PreviewBatchResponse, Status> {
        let request = PreviewBatchRequest {
            kb: self.name.clone(),
            filter: Some(filter.clone()),
            action: action.into(),
        };
        Ok(self.reviewer.clone().preview_batch(request).await?.into_inner())
    }

    /// `selection` is from the preview that the person saw.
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

    pub async fn undo_batch(&self, request_id: String, batch_id: u64) -> Result<UndoBatchResponse, Status> {
        Ok(self
            .reviewer
            .clone()
            .undo_batch(UndoBatchRequest { kb: self.name.clone(), request_id, batch_id })
            .await?
            .into_inner())
    }

    pub async fn apply_all(
        &self,
        request_id: String,
        source: Option<String>,
    ) -> Result<ApplyAllResponse, Status> {
        Ok(self
            .reviewer
            .clone()
            .apply_all(ApplyAllRequest { kb: self.name.clone(), request_id, source })
            .await?
            .into_inner())
    }
}

/// What a decision would take, in a few sentences.
pub fn described(preview: &PreviewBatchResponse, action: Action) -> String {
    let PreviewBatchResponse { rows, lines, proposals, left_out, more, .. } = *preview;
    let verb = if action == Action::Accept { "accepts" } else { "rejects" };
    let said = [
        Some(match rows {
            0 => "No open row can be taken.".into(),
            _ => format!(
                "This {verb} {}: {} in {}.",
                count(rows, "row"),
                count(lines, "different line"),
                count(proposals, "proposal")
            ),
        }),
        (left_out > 0)
            .then(|| format!("Left for a closer look, or still being graded: {}.", count(left_out, "row"))),
        more.then(|| "There are more than one decision takes, so decide again for the rest.".into()),
    ];
    Vec::from_iter(said.into_iter().flatten()).join(" ")
}

/// What applying all leaves, if anything.
pub fn left_unapplied(queued: &ApplyAllResponse) -> Vec<String> {
    let ids = Vec::from_iter(queued.incomplete_proposal_ids.iter().map(u64::to_string)).join(", ");
    let said = [
        (!ids.is_empty())
            .then(|| format!("These proposals go in whole, and are not wholly accepted: {ids}.")),
        queued.more.then(|| "There are more proposals than are applied at once, so apply all again.".into()),
    ];
    said.into_iter().flatten().collect()
}

/// Keeps the first row of each line, since the others are decided with it.
pub fn one_for_each_line(rows: &mut Vec<Row>) {
    let mut seen = std::collections::HashSet::new();
    rows.retain(|row| {
        row.same_line == 0 || seen.insert((crate::acts::current_line(row).to_owned(), row.flags.clone()))
    });
}
