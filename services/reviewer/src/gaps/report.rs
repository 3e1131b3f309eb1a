//! Gaps by token, from the counts that are kept.

use std::collections::HashMap;

use lectern_api::reviewer::{Gap, ListGapsRequest, ListGapsResponse};
use lectern_runtime::page::Page;
use lectern_runtime::postgres::{GenericClient, TracedClient};
use lectern_runtime::{Error, KbId, Result};

use super::first_day;
use super::records::{is_recording, record_from};
use crate::Reviewer;
use crate::rows::Parameters;

/// A gap shows this many of its records, unless the caller asks for another number.
pub const SAMPLES: u32 = 5;
const MOST_SAMPLES: u32 = 100;
const ALL_TIME: &str = "0001-01-01";

/// A place in a report: a gap's negated count, and its token.
pub type Cursor = (i64, String);

/// Lists every gap, settled or not, the most frequent first.
pub async fn list(reviewer: &Reviewer, request: ListGapsRequest) -> Result<ListGapsResponse> {
    let samples = request.sample_limit.unwrap_or(SAMPLES);
    if samples > MOST_SAMPLES {
        return Err(Error::too_large(format!(
            "a gap shows at most {MOST_SAMPLES} samples; export the records to have them all"
        )));
    }
    let since = first_day(&request.since)?;
    let report = Report { kb: reviewer.base(&request.kb).await?.id, since, fewest: 1, fewest_clean: 0 };
    let page = Page::<Cursor>::new(request.page_size, &request.page_token, (report.kb, &request.since))?;
    let connection = reviewer.database.connection().await?;
    let mut found = report.gaps(&connection, page.cursor.clone(), page.limit()).await?;
    report.add_samples(&connection, &mut found, samples).await?;
    let (gaps, next_page_token) = page.fill(found.into_iter().map(|gap| (cursor(&gap), gap)));
    Ok(ListGapsResponse { gaps, next_page_token, recording: is_recording(&connection, report.kb).await? })
}

/// Gives a gap's place in a report.
pub fn cursor(gap: &Gap) -> Cursor {
    (-(gap.count as i64), gap.token.clone())
}

/// Which gaps to list: those with enough records, and enough clean ones, since a day.
pub struct Report {
    pub kb: KbId,
    pub since: Option<String>,
    pub fewest: i64,
    pub fewest_clean: i64,
}

impl Report {
    fn since(&self) -> &str {
        self.since.as_deref().unwrap_or(ALL_TIME)
    }

    /// Gives the next gaps after a cursor, without their samples.
    pub async fn gaps(
        &self,
        client: &TracedClient<impl GenericClient>,
        after: Option<Cursor>,
        limit: i64,
    ) -> Result<Vec<Gap>> {
        let counts = match self.since {
            None => "select token, count, clean from gap_totals where kb = $1",
            Some(_) => {
                "select token, sum(count)::bigint as count, sum(clean)::bigint as clean from gap_months where kb = $1 and month >= $2::text::date group by token"
            }
        };
        let select = format!(
            "select *, array(select distinct intent from gap_months where kb = $1 and token = top.token and month >= $2::text::date order by 1) as intents
             from (select * from ({counts}) counts where (-count, token) > ($3, $4) and -count <= -$5::bigint and clean >= $6 order by -count, token limit $7) top
             order by -count, token"
        );
        let (count, token) = after.unwrap_or((i64::MIN, String::new()));
        let statement = client.prepare_cached(&select).await?;
        let parameters: &Parameters =
            &[&self.kb, &self.since(), &count, &token, &self.fewest, &self.fewest_clean, &limit];
        let rows = client.query(&statement, parameters).await?;
        let gap = |row: &tokio_postgres::Row| {
            let (count, clean) = (row.get::<_, i64>("count") as u64, row.get::<_, i64>("clean") as u64);
            Gap {
                token: row.get("token"),
                count,
                clean,
                tainted: count - clean,
                intents: row.get("intents"),
                samples: Vec::new(),
            }
        };
        Ok(rows.iter().map(gap).collect())
    }

    /// Gives each gap its newest records.
    pub async fn add_samples(
        &self,
        client: &TracedClient<impl GenericClient>,
        gaps: &mut [Gap],
        each: u32,
    ) -> Result<()> {
        let select = "
            select own.* from unnest($2::text[]) wanted (token) cross join lateral (
                select * from gap_records where kb = $1 and token = wanted.token and time >= $3::text::timestamp at time zone 'UTC'
                order by time desc, id desc limit $4) own";
        let tokens = Vec::from_iter(gaps.iter().map(|gap| &gap.token));
        let statement = client.prepare_cached(select).await?;
        let rows = client.query(&statement, &[&self.kb, &tokens, &self.since(), &i64::from(each)]).await?;
        let mut samples = HashMap::<_, Vec<_>>::new();
        for record in rows.iter().map(record_from) {
            samples.entry(record.token.clone()).or_default().push(record);
        }
        for gap in gaps {
            gap.samples = samples.remove(&gap.token).unwrap_or_default();
        }
        Ok(())
    }
}
