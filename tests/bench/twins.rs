//! Copies of the KB's tables, with the same indexes, for `COPY` to fill with the rows that a load has made.

use std::io::{Read, Seek, Write};
use std::pin::pin;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{SinkExt, TryStreamExt};
use lectern_testkit::Database;
use tokio_postgres::Client;

use crate::figures::timed;

pub struct Twins {
    client: Client,
    tables: Vec<String>,
    /// The last transaction whose rows have been taken.
    taken: i64,
}

/// Each table's rows, in Postgres's binary format.
pub struct Rows(Vec<std::fs::File>);

/// The tables that hold a knowledge base's rows.
pub async fn tables(client: &Client) -> Vec<String> {
    let select = "
        select table_name::text from information_schema.columns
        where table_schema = 'lectern_kb' and column_name = 'kb' order by 1";
    client.query(select, &[]).await.unwrap().iter().map(|row| row.get(0)).collect()
}

impl Twins {
    pub async fn create(database: &Database) -> Self {
        let client = database.client().await;
        let tables = tables(&client).await;
        let each = tables
            .iter()
            .map(|table| format!("create table twins.{table} (like lectern_kb.{table} including all);"));
        client.batch_execute(&format!("create schema twins; {}", String::from_iter(each))).await.unwrap();
        let mut twins = Self { client, tables, taken: 0 };
        twins.pass_over().await;
        twins
    }

    /// Leaves the rows so far out of the next `take`.
    pub async fn pass_over(&mut self) {
        self.taken =
            self.client.query_one("select txid_current() % (1::bigint << 32)", &[]).await.unwrap().get(0);
    }

    /// The rows that have been written since.
    pub async fn take(&mut self) -> Rows {
        let mut files = Vec::new();
        for table in &self.tables {
            let new = format!("select * from lectern_kb.{table} where xmin::text::bigint > {}", self.taken);
            let rows = self.client.copy_out(&format!("copy ({new}) to stdout binary")).await.unwrap();
            let (mut rows, mut file) = (pin!(rows), std::io::BufWriter::new(tempfile::tempfile().unwrap()));
            while let Some(bytes) = rows.try_next().await.unwrap() {
                file.write_all(&bytes).unwrap();
            }
            files.push(file.into_inner().unwrap());
        }
        self.pass_over().await;
        Rows(files)
    }

    /// In one transaction.
    pub async fn copy(&mut self, rows: Rows) -> Duration {
        let copying = async {
            let (transaction, mut piece) = (self.client.transaction().await.unwrap(), vec![0; 1 << 16]);
            for (table, mut file) in self.tables.iter().zip(rows.0) {
                let mut sink = pin!(
                    transaction.copy_in(&format!("copy twins.{table} from stdin binary")).await.unwrap()
                );
                file.rewind().unwrap();
                while let length @ 1.. = file.read(&mut piece).unwrap() {
                    sink.send(Bytes::copy_from_slice(&piece[..length])).await.unwrap();
                }
                sink.finish().await.unwrap();
            }
            transaction.commit().await.unwrap();
        };
        timed(copying).await
    }

    /// So that what comes next does not pay for the pages that were changed before it.
    pub async fn checkpoint(&self) {
        self.client.batch_execute("checkpoint").await.unwrap();
    }

    pub async fn remove(self) {
        self.client.batch_execute("drop schema twins cascade").await.unwrap();
    }
}
