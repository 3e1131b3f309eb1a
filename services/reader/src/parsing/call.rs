//! One call's files, from when they are queued until their answers are taken.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use lectern_api::Reason;
use lectern_api::files::{Parsed, Upload};
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::{Database, Transaction};
use lectern_runtime::queue::{self, Priority};
use lectern_runtime::{Error, KbId, Result};
use tokio::sync::{Semaphore, SemaphorePermit};
use uuid::Uuid;

use super::documents::Sent;
use crate::{Work, prepared};

/// How long a call waits while no worker parses anything. It is enough for one to be started.
const PATIENCE: Duration = Duration::from_secs(90);
const SHORTEST_PAUSE: Duration = Duration::from_millis(3);
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

/// A waiting call says this often that it still wants its files.
const HEARTBEAT: Duration = Duration::from_secs(10);

/// One answer of over 8 MiB is held at a time, since it may be 30 times as large.
static LARGE_ANSWER: Semaphore = Semaphore::const_new(1);

/// This takes the answers that have come, up to 8 MiB of them, or the first alone if `$3` allows for a larger
/// one.
const TAKE: &str = "
    delete from uploads where kb = $1 and call = $2 and place = any(array(
        select place from (
            select place, sum(octet_length(parsed)) over (order by place) as bytes, row_number() over (order by place) as number
            from uploads where kb = $1 and call = $2 and parsed is not null) ready
        where bytes <= 8 * 1024 * 1024 or number = 1 and $3))
    returning place, parsed";

const STATE: &str = "
    select count(*) as files, coalesce(max(octet_length(parsed)) > 8 * 1024 * 1024, false) as has_a_large_answer,
        exists(select from work where kind = $3 and held and due > now()) as is_any_parsed
    from uploads where kb = $1 and call = $2";

/// This marks a call's files as wanted. It passes over rows that a worker is writing, so that the two never
/// wait for each other.
const STILL_WANTED: &str = "
    update uploads set wanted = now() where kb = $1 and call = $2 and place = any(array(
        select place from uploads where kb = $1 and call = $2 for update skip locked))";

/// The files of one call, queued for a worker to parse. Dropping it takes them out of Postgres and off the
/// queue.
pub struct Call {
    database: Database,
    kb: KbId,
    id: Uuid,
    /// The files that are still to be answered, and the answers that have come for the first of them.
    waiting: VecDeque<Sent>,
    answers: VecDeque<tokio_postgres::Row>,
    answered: i32,
    last_heartbeat: Instant,
    large_answer: Option<SemaphorePermit<'static>>,
}

impl Call {
    /// Puts the files into Postgres, and queues them.
    pub async fn queue(database: &Database, base: &Base, uploads: Vec<Upload>) -> Result<Self> {
        let waiting = tokio::task::block_in_place(|| uploads.iter().map(Sent::of).collect());
        let call = Self {
            database: database.clone(),
            kb: base.id,
            id: Uuid::new_v4(),
            waiting,
            answers: VecDeque::new(),
            answered: 0,
            last_heartbeat: Instant::now(),
            large_answer: None,
        };
        let insert = "
            insert into uploads (kb, call, place, name, format, content) select $1, $2, place, name, format, content
            from unnest($3::text[], $4::integer[], $5::bytea[]) with ordinality new (name, format, content, place)";
        let names = Vec::from_iter(uploads.iter().map(|upload| &upload.file.name));
        let formats = Vec::from_iter(uploads.iter().map(|upload| upload.file.format));
        let contents = Vec::from_iter(uploads.iter().map(|upload| &upload.content));
        let mut connection = database.connection().await?;
        let transaction = connection.transaction().await?;
        base.hold(&transaction).await?;
        transaction.execute(insert, &[&base.id, &call.id, &names, &formats, &contents]).await?;
        queue::enqueue(&transaction, base.id, &Work::Parse, &call.id.to_string(), Priority::Prompt).await?;
        transaction.commit().await?;
        queue::wake_own_workers();
        Ok(call)
    }

    /// Waits for what the next file gave. It gives `None` after the last.
    pub async fn next(&mut self) -> Result<Option<Parsed>> {
        if self.answers.is_empty() && !self.waiting.is_empty() {
            self.wait().await?;
        }
        let Some((sent, answer)) = self.waiting.pop_front().zip(self.answers.pop_front()) else {
            return Ok(None);
        };
        self.answered += 1;
        if answer.get::<_, i32>("place") != self.answered {
            return Err(lost());
        }
        tokio::task::block_in_place(|| {
            Ok(Some(sent.parsed(serde_json::from_slice(answer.get("parsed")).map_err(Error::internal)?)))
        })
    }

    /// Polls until some answers have come. It fails if the files are lost, or if no worker comes.
    async fn wait(&mut self) -> Result<()> {
        let began = Instant::now();
        let mut last_sign = began;
        self.large_answer = None;
        loop {
            tokio::time::sleep((began.elapsed() / 10).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)).await;
            let connection = self.database.connection().await?;
            if self.last_heartbeat.elapsed() > HEARTBEAT {
                connection.execute(STILL_WANTED, &[&self.kb, &self.id]).await?;
                self.last_heartbeat = Instant::now();
            }
            let takes_large = self.large_answer.is_some();
            let mut answers = prepared::query(&connection, TAKE, &[&self.kb, &self.id, &takes_large]).await?;
            if !answers.is_empty() {
                answers.sort_by_key(|answer| answer.get::<_, i32>("place"));
                self.answers = answers.into();
                return Ok(());
            }
            if last_sign.elapsed() < LONGEST_PAUSE {
                continue;
            }
            let state = connection.query_one(STATE, &[&self.kb, &self.id, &Work::Parse.to_string()]).await?;
            if state.get::<_, i64>("files") != self.waiting.len() as i64 {
                return Err(lost());
            } else if state.get("has_a_large_answer") {
                self.large_answer = self.large_answer.take().or_else(|| LARGE_ANSWER.try_acquire().ok());
                last_sign = Instant::now();
            } else if state.get("is_any_parsed") {
                last_sign = Instant::now();
            } else if last_sign.elapsed() > PATIENCE {
                let message =
                    "no reader worker has come to parse the file; start one with `lectern work reader`";
                return Err(Error::new(Reason::NoWorker, message));
            }
        }
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        if self.waiting.len() == self.answers.len() {
            return;
        }
        let (database, kb, id) = (self.database.clone(), self.kb, self.id);
        // If this fails, a worker prunes them.
        tokio::spawn(async move {
            let mut connection = database.connection().await?;
            let transaction = connection.transaction().await?;
            queue::withdraw(&transaction, kb, &[id.to_string()]).await?;
            transaction.execute("delete from uploads where kb = $1 and call = $2", &[&kb, &id]).await?;
            Ok::<_, Error>(transaction.commit().await?)
        });
    }
}

/// Deletes the files that no caller is waiting for.
pub async fn discard_abandoned(transaction: &Transaction<'_>, kb: KbId) -> Result<()> {
    let delete = "delete from uploads where kb = $1 and wanted < now() - interval '30 seconds'";
    transaction.execute(delete, &[&kb]).await?;
    Ok(())
}

fn lost() -> Error {
    let message = "the file was lost, as it is when Postgres crashes; send it again";
    Error::new(Reason::DatabaseUnavailable, message)
}
