//! A model server's cap and rate, held across all workers by leased rows.

use std::time::Duration;

use lectern_models::{Answer, ModelError, Pending, Server, SharedLimits};
use lectern_runtime::Result;
use lectern_runtime::postgres::Database;
use lectern_runtime::queue::LEASE;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::prepared::{self, Values};

/// One process's way to the slots on model servers, which all processes share.
pub struct Slots {
    database: Database,
    worker: Uuid,
}

impl Slots {
    /// Makes a holder of slots with an id of its own.
    pub fn new(database: Database) -> Self {
        Self { database, worker: Uuid::new_v4() }
    }

    /// Takes a free slot on the server, if there is one.
    async fn take(&self, server: &Server) -> Result<Option<Held>> {
        let take = "
            insert into slots select $1, free, $2, $3, now() + make_interval(secs => $4) from generate_series(1, $5::integer) free
            where not exists (select from slots where server = $1 and number = free and until > now()) order by random() limit 1
            on conflict (server, number) do update set holder = $2, worker = $3, until = excluded.until where slots.until <= now()";
        let key = Sha256::digest(server.identity()).to_vec();
        let holder = Uuid::new_v4();
        let mut held = Held { database: self.database.clone(), server: key, holder, is_released: false };
        let slots = server.slots as i32;
        let values: Values = &[&held.server, &holder, &self.worker, &LEASE.as_secs_f64(), &slots];
        held.is_released = prepared::execute(&self.database.connection().await?, take, values).await? == 0;
        Ok(if held.is_released { None } else { Some(held) })
    }

    /// Sends the request in a slot. It gives `None` if no slot was free, or if the slot was lost meanwhile.
    async fn run(
        &self,
        server: &Server,
        request: Pending<'_, Result<Answer, ModelError>>,
    ) -> Result<Option<Result<Answer, ModelError>>> {
        let Some(mut held) = self.take(server).await? else { return Ok(None) };
        let paced = async {
            held.pace(server.interval).await?;
            Ok::<_, lectern_runtime::Error>(request.await)
        };
        let outcome = tokio::select! {
            biased;
            outcome = paced => Some(outcome?),
            () = held.keep() => None,
        };
        held.is_released = release(&self.database, &held.server, held.holder).await.is_ok();
        Ok(outcome)
    }

    /// Gives back all of this process's slots. A process that is about to exit would not get to those that it
    /// has dropped.
    pub async fn release_all(&self) {
        if let Ok(connection) = self.database.connection().await {
            let _or_they_expire =
                connection.execute("delete from slots where worker = $1", &[&self.worker]).await;
        }
    }
}

impl SharedLimits for Slots {
    fn within<'a>(
        &'a self,
        server: &'a Server,
        request: Pending<'a, Result<Answer, ModelError>>,
    ) -> Pending<'a, Option<Result<Answer, ModelError>>> {
        Box::pin(async move {
            match self.run(server, request).await {
                Ok(outcome) => outcome,
                Err(error) => {
                    tracing::warn!(error = error.summary(), "cannot take a slot on the model server");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                    None
                }
            }
        })
    }
}

/// One request's place. It is given back when it is dropped, or else when its lease ends.
struct Held {
    database: Database,
    server: Vec<u8>,
    holder: Uuid,
    is_released: bool,
}

impl Held {
    /// Waits for this request's turn under the server's rate.
    async fn pace(&self, interval: Duration) -> Result<()> {
        if interval.is_zero() {
            return Ok(());
        }
        let reserve = "
            insert into paces values ($1, now() + make_interval(secs => $2))
            on conflict (server) do update set next = greatest(paces.next, now()) + make_interval(secs => $2)
            returning extract(epoch from next - now())::float8 - $2";
        let connection = self.database.connection().await?;
        let wait: f64 = connection.query_one(reserve, &[&self.server, &interval.as_secs_f64()]).await?.get(0);
        drop(connection);
        tokio::time::sleep(Duration::try_from_secs_f64(wait).unwrap_or_default()).await;
        Ok(())
    }

    /// Renews the lease again and again, and returns only when another request has taken the place.
    async fn keep(&self) {
        let update =
            "update slots set until = now() + make_interval(secs => $3) where server = $1 and holder = $2";
        let renew = async || -> Result<u64> {
            let connection = self.database.connection().await?;
            Ok(connection.execute(update, &[&self.server, &self.holder, &LEASE.as_secs_f64()]).await?)
        };
        loop {
            tokio::time::sleep(LEASE / 4).await;
            if matches!(renew().await, Ok(0)) {
                return;
            }
        }
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        if !self.is_released {
            let database = self.database.clone();
            let (server, holder) = (std::mem::take(&mut self.server), self.holder);
            tokio::spawn(async move { release(&database, &server, holder).await });
        }
    }
}

async fn release(database: &Database, server: &[u8], holder: Uuid) -> Result<()> {
    let delete = "delete from slots where server = $1 and holder = $2";
    prepared::execute(&database.connection().await?, delete, &[&server, &holder]).await?;
    Ok(())
}
