//! Ends a job: joins its sentences' readings, checks the candidates, and proposes them.

use lectern_api::client::{KbClient, ReviewerClient};
use lectern_api::kb::{CheckMode, CheckRequest, CheckedLine};
use lectern_api::logic::Coverage;
use lectern_api::reader::{Candidate, Reading};
use lectern_api::reviewer::{CreateProposalRequest, ProposedLine};
use lectern_runtime::Result;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Database;
use prost::Message;

use super::Task;

/// `parts` holds one reading for each segment.
pub async fn assemble(kb: &KbClient, base: &Base, parts: Vec<Reading>) -> Result<Reading> {
    let (mut whole, mut coverage) =
        (Reading::default(), Coverage { segments: parts.len() as u32, ..Coverage::default() });
    for part in parts {
        coverage.covered += u32::from(!part.candidates.is_empty());
        let Coverage { uncovered, crowded, .. } = part.coverage.unwrap_or_default();
        coverage.uncovered.extend(uncovered);
        coverage.crowded.extend(crowded);
        whole.candidates.extend(part.candidates);
        whole.unreadable += part.unreadable;
        whole.vocabulary_cut |= part.vocabulary_cut;
        whole.prompt_tokens += part.prompt_tokens;
        whole.answer_tokens += part.answer_tokens;
    }
    let proposed = whole.candidates.len();
    check(kb, base, &mut whole.candidates).await?;
    whole.candidates.retain(|candidate| candidate.grade.as_ref().is_none_or(|grade| grade.repeats.is_none()));
    if whole.candidates.len() < proposed {
        // Again, so that a grade which names an earlier line has its index right.
        check(kb, base, &mut whole.candidates).await?;
    }
    Ok(Reading { coverage: Some(coverage), duplicates: (proposed - whole.candidates.len()) as u32, ..whole })
}

async fn check(kb: &KbClient, base: &Base, candidates: &mut [Candidate]) -> Result<()> {
    let lines =
        candidates.iter().map(|candidate| CheckedLine { line: candidate.line.clone(), pick: None }).collect();
    let request = CheckRequest {
        kb: base.reference.clone(),
        lines,
        mode: CheckMode::Chosen.into(),
        ..CheckRequest::default()
    };
    for (candidate, grade) in candidates.iter_mut().zip(kb.clone().check(request).await?.into_inner().rows) {
        candidate.grade = Some(grade);
    }
    Ok(())
}

/// Stores the reading on its job, in place of its parts.
pub async fn keep(database: &Database, task: &Task<'_>, reading: Reading) -> Result<Reading> {
    let whole =
        reading.coverage.iter().flat_map(|coverage| &coverage.uncovered).all(|segment| !segment.failed);
    let mut connection = database.connection().await?;
    let transaction = connection.transaction().await?;
    task.lease.progress(&transaction).await?;
    let update = "
        with cleared as (delete from segment_readings where kb = $1 and job = $2)
        update jobs set reading = $3, whole = $4 where kb = $1 and id = $2";
    transaction.execute(update, &[&task.base.id, &task.id, &reading.encode_to_vec(), &whole]).await?;
    transaction.commit().await?;
    Ok(reading)
}

/// The job's id is the request id, so however often this runs there is one proposal.
pub async fn propose(
    database: &Database,
    reviewer: &ReviewerClient,
    task: &Task<'_>,
    reading: Reading,
) -> Result<()> {
    let mut proposal = 0;
    if !task.job.options.as_ref().is_some_and(|options| options.dry_run) && !reading.candidates.is_empty() {
        let proposed =
            |Candidate { line, citation, ungrounded, .. }| ProposedLine { line, citation, ungrounded };
        let request = CreateProposalRequest {
            kb: task.base.reference.clone(),
            request_id: task.id.to_string(),
            title: task.job.document.clone(),
            lines: reading.candidates.into_iter().map(proposed).collect(),
            coverage: reading.coverage,
        };
        proposal =
            reviewer.clone().create_proposal(request).await?.into_inner().proposal.unwrap_or_default().id
                as i64;
    }
    let mut connection = database.connection().await?;
    let transaction = connection.transaction().await?;
    let update = "update jobs set state = 'done', error = '', proposal = $3 where kb = $1 and id = $2";
    transaction.execute(update, &[&task.base.id, &task.id, &proposal]).await?;
    task.lease.complete(transaction).await
}
