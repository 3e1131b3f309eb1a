//! Listing and counting jobs.

use lectern_api::reader::{CountJobsRequest, CountJobsResponse, JobState, ListJobsRequest, ListJobsResponse};
use lectern_runtime::page::Page;
use lectern_runtime::postgres::Conditions;
use lectern_runtime::{Error, Result, validate};

use super::{COLUMNS, job_from};
use crate::Reader;

/// Answers `ListJobs`, with the newest first and without their results.
pub async fn list(reader: &Reader, request: ListJobsRequest) -> Result<ListJobsResponse> {
    let ListJobsRequest { kb, states, source, document, needing_retry, page_size, page_token } = request;
    let kb = reader.base(&kb).await?.id;
    let page = Page::<i64>::new(page_size, &page_token, (kb, &states, &source, &document, needing_retry))?;
    if states.contains(&JobState::Unspecified.into()) {
        return Err(Error::invalid("a job state is unspecified; leave `states` empty to take all"));
    }
    let mut names = Vec::new();
    for state in states {
        let name = validate::known::<JobState>("job state", state)?.as_str_name();
        names.push(name.trim_start_matches("JOB_STATE_").to_lowercase());
    }
    let mut wanted = Conditions::default();
    wanted.add("kb = ?", kb);
    wanted.add_some("state = any(?)", if names.is_empty() { None } else { Some(names) });
    wanted.add_some("source = ?", source);
    wanted.add_some("document = ?", if document.is_empty() { None } else { Some(document) });
    wanted.add_some("needs_retry = ?", if needing_retry { Some(true) } else { None });
    wanted.add_some("number < ?", page.cursor);
    let select = format!(
        "select {COLUMNS}, null::bytea as result from jobs where {} order by number desc limit {}",
        wanted.joined(),
        page.limit()
    );
    let rows = reader.database.connection().await?.query(&select, &wanted.values()).await?;
    let found = rows.iter().map(|row| Ok((row.get("number"), job_from(row)?))).collect::<Result<Vec<_>>>()?;
    let (jobs, next_page_token) = page.fill(found);
    Ok(ListJobsResponse { jobs, next_page_token })
}

/// Answers `CountJobs`.
pub async fn count(reader: &Reader, request: CountJobsRequest) -> Result<CountJobsResponse> {
    let mut wanted = Conditions::default();
    wanted.add("kb = ?", reader.base(&request.kb).await?.id);
    wanted.add_some("source = ?", request.source);
    let select = format!(
        "select count(*) filter (where state = 'queued'), count(*) filter (where state = 'running'),
            count(*) filter (where state = 'done'), count(*) filter (where state = 'failed' and needs_retry),
            count(*) filter (where state = 'cancelled'), count(*) filter (where state = 'done' and needs_retry),
            coalesce(max(error) filter (where ended is null), '')
         from jobs where {}",
        wanted.joined()
    );
    let row = reader.database.connection().await?.query_one(&select, &wanted.values()).await?;
    let [queued, running, done, failed, cancelled, incomplete] =
        std::array::from_fn(|column| row.get::<_, i64>(column) as u64);
    Ok(CountJobsResponse { queued, running, done, failed, cancelled, incomplete, waiting_for: row.get(6) })
}
