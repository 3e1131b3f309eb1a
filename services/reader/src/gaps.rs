//! Telling the reviewer of words that the vocabulary lacks.

use std::collections::HashSet;
use std::time::Duration;

use lectern_api::BATCH_LINES;
use lectern_api::client::ReviewerClient;
use lectern_api::logic::{Intent, VerdictRow};
use lectern_api::reader::{Job, Lacking, Reading, Rewrite};
use lectern_api::reviewer::{GapRecord, RecordGapsRequest};
use lectern_logic::Line;
use lectern_text::document::Document;
use lectern_text::gaps::{TOKEN_CHARS, token_of_functor};

const PATIENCE: Duration = Duration::from_secs(2);

/// Sends the records to the reviewer. A failure is only logged, since no answer or proposal depends on the
/// records.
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

/// Gives a record for each word that the reading coined or lacked. `lines` are its candidates' lines, parsed.
pub fn of_reading(
    job: &Job,
    document: &Document,
    reading: &Reading,
    lines: &[Option<Line>],
) -> Vec<GapRecord> {
    let revision = format!("{}@{}", job.document, job.document_revision);
    let met_in = |segment: Option<u32>| GapRecord {
        trace: format!("{revision}#{}", segment.map(|index| index.to_string()).unwrap_or_default()),
        tainted: segment
            .and_then(|index| document.units.get(index as usize))
            .is_some_and(|unit| has_controls(unit.text)),
        document: job.document.clone(),
        document_revision: job.document_revision,
        ..GapRecord::default()
    };
    let coined = coinages(reading.candidates.iter().flat_map(|candidate| &candidate.grade));
    let mut records = Vec::new();
    for (candidate, line) in reading.candidates.iter().zip(lines) {
        let Some(line) = line else { continue };
        let met = met_in(candidate.citation.as_ref().and_then(|cited| cited.segment));
        records.extend(of_line(line, &coined, &met));
    }
    let context = job.options.as_ref().map(|options| options.context.clone()).unwrap_or_default();
    for Lacking { words, segment } in &reading.lacking {
        let met =
            GapRecord { intent: Intent::Coinage.into(), context: context.clone(), ..met_in(Some(*segment)) };
        records.push(GapRecord { token: token_of_functor(words), ..met });
    }
    records
}

/// Gives a record for each word that the rewrite's new lines coin.
pub fn of_rewrite(rewrite: &Rewrite, job: &str, instruction: &str) -> Vec<GapRecord> {
    let met = GapRecord { trace: job.into(), tainted: has_controls(instruction), ..GapRecord::default() };
    let coined = coinages(rewrite.add.iter().flat_map(|added| &added.grade));
    let lines = rewrite.add.iter().filter_map(|added| Line::parse(&added.line).ok());
    lines.flat_map(|line| of_line(&line, &coined, &met)).collect()
}

/// Tells whether the text has a control character other than a tab or a line break.
pub fn has_controls(text: &str) -> bool {
    text.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t'))
}

/// Gives the functors that any of the lines coin. The critic calls a functor coined only in the first line
/// that has it, but each line that needed it counts.
fn coinages<'a>(grades: impl Iterator<Item = &'a VerdictRow>) -> HashSet<&'a str> {
    grades.flat_map(|grade| &grade.coined).map(|coinage| coinage.predicate.as_str()).collect()
}

/// Gives a copy of `met` for each use that the line makes of a coined functor.
fn of_line(line: &Line, coined: &HashSet<&str>, met: &GapRecord) -> Vec<GapRecord> {
    let met = GapRecord { intent: Intent::Coinage.into(), context: line.context.to_string(), ..met.clone() };
    let own = line.sentence.symbols().filter(|symbol| coined.contains(&***symbol));
    own.map(|functor| GapRecord { token: token_of_functor(functor), ..met.clone() }).collect()
}
