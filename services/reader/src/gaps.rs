//! Telling the reviewer of words that the vocabulary lacks.

use std::collections::HashSet;
use std::time::Duration;

use lectern_api::BATCH_LINES;
use lectern_api::client::ReviewerClient;
use lectern_api::logic::{Intent, VerdictRow};
use lectern_api::reader::{Reading, Rewrite};
use lectern_api::reviewer::{GapRecord, RecordGapsRequest};
use lectern_logic::Line;
use lectern_reading::gaps::{TOKEN_CHARS, token_of_functor};

const PATIENCE: Duration = Duration::from_secs(2);

pub fn has_controls(text: &str) -> bool {
    text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t'))
}

/// A failure is only logged, since no answer or proposal depends on the records.
pub async fn record(reviewer: &ReviewerClient, reference: &str, mut records: Vec<GapRecord>) {
    records.retain(|record| (1..=TOKEN_CHARS).contains(&record.token.chars().count()));
    records.truncate(BATCH_LINES);
    if records.is_empty() {
        return;
    }
    let request = RecordGapsRequest { kb: reference.into(), records };
    match tokio::time::timeout(PATIENCE, reviewer.clone().record_gaps(request)).await {
        Ok(Ok(_)) => {}
        Ok(Err(status)) => tracing::warn!(code = ?status.code(), "cannot record gaps"),
        Err(_) => tracing::warn!("recording gaps took too long"),
    }
}

/// The critic calls a functor coined only in the first line that has it, but each line that needed it counts.
fn coinages<'a>(grades: impl Iterator<Item = &'a VerdictRow>) -> HashSet<&'a str> {
    grades.flat_map(|grade| &grade.coined).map(|coinage| coinage.predicate.as_str()).collect()
}

fn of_line(line: &str, coined: &HashSet<&str>, met: &GapRecord) -> Vec<GapRecord> {
    let Ok(Line { sentence, context, .. }) = Line::parse(line) else { return Vec::new() };
    let met = GapRecord { intent: Intent::Coinage.into(), context: context.to_string(), ..met.clone() };
    let own = sentence.symbols().filter(|symbol| coined.contains(&***symbol));
    own.map(|functor| GapRecord { token: token_of_functor(functor), ..met.clone() }).collect()
}

pub fn of_reading(reading: &Reading) -> Vec<GapRecord> {
    let coined = coinages(reading.candidates.iter().flat_map(|candidate| &candidate.grade));
    let mut records = Vec::new();
    for candidate in &reading.candidates {
        let Some(cited) = &candidate.citation else { continue };
        let segment = cited.segment.map(|segment| segment.to_string()).unwrap_or_default();
        let met = GapRecord {
            trace: format!("{}@{}#{segment}", cited.document, cited.document_revision),
            tainted: has_controls(&cited.quote),
            document: cited.document.clone(),
            document_revision: cited.document_revision,
            ..GapRecord::default()
        };
        records.extend(of_line(&candidate.line, &coined, &met));
    }
    records
}

pub fn of_rewrite(rewrite: &Rewrite, job: &str, instruction: &str) -> Vec<GapRecord> {
    let met = GapRecord { trace: job.into(), tainted: has_controls(instruction), ..GapRecord::default() };
    let coined = coinages(rewrite.add.iter().flat_map(|added| &added.grade));
    rewrite.add.iter().flat_map(|added| of_line(&added.line, &coined, &met)).collect()
}
