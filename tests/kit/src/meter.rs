//! Measures what some calls cost Postgres.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lectern_api::client::KbClient;
use lectern_runtime::access::Role;

use crate::{Database, Lectern, Sender, eventually};

#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub statements: u64,
    /// Pages of the KB's tables and indexes, whether cached or not.
    pub buffers: u64,
}

const METERED: [&str; 5] = ["postings", "sentexes", "terms", "evidence", "quotes"];

impl Database {
    /// Its reads would be counted too.
    pub async fn stop_vacuuming(&self) {
        let each =
            METERED.map(|table| format!("alter table lectern_kb.{table} set (autovacuum_enabled = false);"));
        self.client().await.batch_execute(&each.concat()).await.unwrap();
    }

    /// A backend reports its counts at the latest when it ends, so this waits until there is no other.
    async fn buffers(&self) -> u64 {
        let client = self.client().await;
        let others =
            "select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()";
        eventually("the other connections ended", async || client.execute(others, &[]).await.unwrap() == 0)
            .await;
        let sum = "
            select sum(heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read)::bigint from pg_statio_user_tables
            where schemaname = 'lectern_kb' and relname = any($1)";
        client.query_one(sum, &[&&METERED[..]]).await.unwrap().get::<_, i64>(0) as u64
    }

    /// Runs the calls against a KB service of their own. Nothing else may be using the database.
    pub async fn cost_of(&self, lectern: &Lectern, calls: impl AsyncFnOnce(KbClient)) -> Cost {
        let statements = Arc::new(AtomicU64::new(0));
        let counter = statements.clone();
        let count = move |sender: &Sender, tag, _: &[u8]| {
            counter.fetch_add(u64::from(matches!((sender, tag), (Sender::Client, b'E'))), Ordering::Relaxed);
        };
        let relay = self.relay(count).await;
        let buffers_before = self.buffers().await;
        let (service, kb) = lectern.with("LECTERN_DATABASE_URL", &relay.url).serve_kb(Role::Admin).await;
        // Lets the service finish what it does once, at its start.
        let mut statements_before = 0;
        eventually("the service was idle", async || {
            tokio::time::sleep(std::time::Duration::from_millis(500)).await;
            let now = statements.load(Ordering::Relaxed);
            std::mem::replace(&mut statements_before, now) == now
        })
        .await;
        calls(kb).await;
        let statements = statements.load(Ordering::Relaxed) - statements_before;
        drop(service);
        Cost { statements, buffers: self.buffers().await - buffers_before }
    }
}
