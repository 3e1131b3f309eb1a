//! The two times of a read: when its lines hold, and when they were known.

use std::time::SystemTime;

use lectern_api::logic::Time;
use lectern_logic::time::{Date, Day, When};
use lectern_runtime::postgres::Connection;
use lectern_runtime::{Error, KbRevision, Result, validate};

use super::Snapshot;
use crate::Kb;

/// Gives the time that a request asks about, if it names one.
pub fn asked_time(time: Option<&Time>) -> Result<Option<When>> {
    let Some(time) = time else { return Ok(None) };
    validate::date("the time to read at", &time.at)?;
    time.when().map_err(Error::invalid)
}

impl Kb {
    /// Does what [`Self::at`] does for a request that may name its revision by a date.
    pub async fn as_known(
        &self,
        reference: &str,
        min_revision: u64,
        exactly: u64,
        time: Option<&Time>,
    ) -> Result<(Connection, Snapshot)> {
        let known = validate::date("the time of knowing", time.map_or("", |time| &time.as_known))?;
        let (connection, at) = self.at(reference, min_revision, exactly).await?;
        let at = match known {
            None => at,
            Some(_) if exactly > 0 => {
                return Err(Error::invalid("name a revision by its number or by a date, and not both"));
            }
            Some(date) => at.rewound(Some(last_revision_by(&connection, at, date).await?)),
        };
        Ok((connection, at))
    }
}

impl Snapshot {
    /// Gives the same revision with only the lines that count at this time.
    pub fn during(self, when: When) -> Self {
        Self { when, ..self }
    }

    /// Gives the first and the last day of its time. All time takes in even the bounds that are unknown.
    pub(super) fn days(self) -> [Day; 2] {
        self.when.date().map_or([Day::MIN, Day::MAX], |date| [date.first_day(), date.last_day()])
    }
}

/// Finds the last revision that was made by the end of the date. Times rise with numbers, so halving needs no index.
async fn last_revision_by(connection: &Connection, at: Snapshot, date: Date) -> Result<KbRevision> {
    let end = jiff::tz::Offset::UTC.to_timestamp(date.ends()[1].to_datetime(jiff::civil::Time::MAX));
    let Ok(end) = end.and_then(SystemTime::try_from) else { return Ok(at.revision) };
    let select = "
        with recursive search (low, high) as (
            select 0::bigint, $2::bigint
            union all
            select case when time <= $3 then number else low end, case when time <= $3 then high else number - 1 end
            from search cross join lateral (
                select number, time from revisions where kb = $1 and number = (low + high + 1) / 2 offset 0) middle
            where low < high)
        select max(low) from search";
    match connection.query_one(select, &[&at.kb, &at.revision, &end]).await?.get(0) {
        KbRevision::NONE => Err(Error::invalid(format!(
            "the knowledge base was made after {}, so nothing was known then; name a later date",
            date.in_words()
        ))),
        revision => Ok(revision),
    }
}
