//! Measures what some calls cost Postgres.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lectern_api::client::{Connection, KbClient};
use lectern_runtime::access::{EVERY_KB, Role};
use tokio::io::{self, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio_postgres::config::Host;
use tokio_util::task::AbortOnDropHandle;

use crate::{Database, Lectern, eventually};

#[derive(Debug, Clone, Copy)]
pub struct Cost {
    pub statements: u64,
    /// Pages of the KB's tables and indexes, whether cached or not.
    pub buffers: u64,
}

/// Passes a client's messages on, counting those that execute a statement with parameters.
async fn relay(
    mut client: TcpStream,
    server: impl AsyncRead + AsyncWrite,
    statements: &AtomicU64,
) -> io::Result<()> {
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
        (client.split(), io::split(server));
    let requests = async {
        // The first message has no tag.
        let mut message = Vec::new();
        loop {
            let length = from_client.read_u32().await?;
            message.extend(length.to_be_bytes());
            (&mut from_client).take(u64::from(length) - 4).read_to_end(&mut message).await?;
            to_server.write_all(&message).await?;
            message = vec![from_client.read_u8().await?];
            statements.fetch_add(u64::from(message == b"E"), Ordering::Relaxed);
        }
    };
    tokio::select! {
        ended = requests => ended,
        ended = io::copy(&mut from_server, &mut to_client) => ended.map(drop),
    }
}

impl Database {
    /// A backend reports its counts at the latest when it ends, so this waits until there is no other.
    async fn buffers(&self) -> u64 {
        let client = self.client().await;
        let others =
            "select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()";
        eventually("the other connections ended", async || client.execute(others, &[]).await.unwrap() == 0)
            .await;
        let sum = "
            select sum(heap_blks_hit + heap_blks_read + idx_blks_hit + idx_blks_read)::bigint from pg_statio_user_tables
            where schemaname = 'lectern_kb' and relname in ('postings', 'sentexes', 'terms', 'evidence', 'quotes')";
        client.query_one(sum, &[]).await.unwrap().get::<_, i64>(0) as u64
    }

    /// Runs the calls against a KB service of their own. Nothing else may be using the database.
    pub async fn cost_of(&self, lectern: &Lectern, calls: impl AsyncFnOnce(KbClient)) -> Cost {
        let (listener, statements) =
            (TcpListener::bind("127.0.0.1:0").await.unwrap(), Arc::new(AtomicU64::new(0)));
        let url = self.url_at("127.0.0.1", listener.local_addr().unwrap().port()) + " sslmode=disable";
        let (config, counter) = (self.config(), statements.clone());
        let _relaying = AbortOnDropHandle::new(tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let (host, port, counter) =
                    (config.get_hosts()[0].clone(), config.get_ports()[0], counter.clone());
                tokio::spawn(async move {
                    match host {
                        Host::Tcp(host) => {
                            relay(client, TcpStream::connect((host, port)).await?, &counter).await
                        }
                        Host::Unix(folder) => {
                            relay(
                                client,
                                UnixStream::connect(folder.join(format!(".s.PGSQL.{port}"))).await?,
                                &counter,
                            )
                            .await
                        }
                    }
                });
            }
        }));
        let buffers_before = self.buffers().await;
        let (service, address) = lectern
            .with("LECTERN_DATABASE_URL", url)
            .start(&["serve", "kb", "--listen", "127.0.0.1:0"])
            .await;
        let kb =
            Connection::new(&address, &lectern.token("meter", &[EVERY_KB], &[Role::Admin])).unwrap().kb();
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
