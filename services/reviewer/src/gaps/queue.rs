//! The gaps that are frequent and not settled.
//!
//! Nothing marks a gap as settled. The knowledge base is asked each time, so a gap leaves the queue however
//! its word came to be known, and comes back if that is undone.

use lectern_api::kb::{CheckedLine, Resolved};
use lectern_api::logic::Intent;
use lectern_api::packs;
use lectern_api::reviewer::{Gap, ListGapQueueRequest, ListGapQueueResponse, QueuedGap};
use lectern_logic::{Line, Name, Strength};
use lectern_questions::{names_a_term, want_whole};
use lectern_runtime::bases::Base;
use lectern_runtime::page::Page;
use lectern_runtime::{Error, Result};
use lectern_text::gaps::{dismissal, queue_id};
use lectern_text::resolution::{Roster, Wanted};

use super::first_day;
use super::records::is_recording;
use super::report::{Cursor, Report, SAMPLES, cursor};
use crate::Reviewer;

const THRESHOLD: i32 = 3;
/// Each token is looked for in many spellings, and one call takes 50,000.
const TOKENS_AT_ONCE: i64 = 25;

/// Lists the unsettled gaps that have reached the threshold, the most frequent first.
pub async fn list(reviewer: &Reviewer, request: ListGapQueueRequest) -> Result<ListGapQueueResponse> {
    let threshold = i64::from(request.threshold.unwrap_or(THRESHOLD));
    if threshold < 1 {
        return Err(Error::invalid(format!("the threshold is {threshold}, and must be at least 1")));
    }
    let (base, knowledge_base) = Base::look_up(&reviewer.kb, &request.kb).await?;
    let fewest_clean = if request.include_tainted { 0 } else { threshold };
    let report = Report { kb: base.id, since: first_day(&request.since)?, fewest: threshold, fewest_clean };
    let query = (base.id, &request.since, threshold, fewest_clean);
    let page = Page::<Cursor>::new(request.page_size, &request.page_token, query)?;
    let mut open = Vec::new();
    let mut after = page.cursor.clone();
    while open.len() <= page.size {
        let found = report.gaps(&reviewer.database.connection().await?, after, TOKENS_AT_ONCE).await?;
        let Some(last) = found.last() else { break };
        after = Some(cursor(last));
        open.extend(unsettled(reviewer, &base, &knowledge_base.default_context, found).await?);
    }
    let packs = packs::loaded(&reviewer.kb, &base.reference, "").await?;
    let connection = reviewer.database.connection().await?;
    report.add_samples(&connection, &mut open, SAMPLES).await?;
    let queued = |gap: Gap| (cursor(&gap), QueuedGap { id: queue_id(&gap.token, threshold), gap: Some(gap) });
    let (gaps, next_page_token) = page.fill(open.into_iter().map(queued));
    let recording = is_recording(&connection, base.id).await?;
    Ok(ListGapQueueResponse { gaps, next_page_token, recording, packs })
}

/// Says whether a term that is only worded like the gap settles it. A model that coins "works" does so though
/// `worksFor` is there, so only its very words settle that.
fn is_loose(gap: &Gap) -> bool {
    !gap.intents().any(|intent| intent == Intent::Coinage)
}

/// Keeps the gaps whose words name no term and have not been dismissed.
async fn unsettled(reviewer: &Reviewer, base: &Base, context: &str, gaps: Vec<Gap>) -> Result<Vec<Gap>> {
    let mut wanted = Wanted::default();
    let mut dismissals = Vec::new();
    for gap in &gaps {
        want_whole(&mut wanted, &gap.token);
        let line = Line::new(dismissal(&gap.token), context.into(), Strength::Default).to_string();
        dismissals.push(CheckedLine::from(line));
    }
    let resolving = reviewer.resolve(base, Vec::from_iter(wanted.spellings), Vec::from_iter(wanted.labels));
    let (names, checked) = tokio::try_join!(resolving, reviewer.check_each(base, dismissals, false))?;
    let entry = |Resolved { text, term }| (text, Name::from(term));
    let roster = Roster {
        spellings: names.spellings.into_iter().map(entry).collect(),
        labels: names.labels.into_iter().map(entry).collect(),
    };
    let open = gaps.into_iter().zip(checked).filter(|(gap, dismissed)| {
        dismissed.same_as.is_none() && !names_a_term(&roster, &gap.token, is_loose(gap))
    });
    Ok(open.map(|(gap, _)| gap).collect())
}
