//! Knowledge bases as every service refers to them, and purging those that are deleted.

use std::time::Duration;

use lectern_api::Reason;
use lectern_api::client::KbClient;
use lectern_api::kb::{GetKnowledgeBaseRequest, KnowledgeBase};

use crate::postgres::{Database, Transaction};
use crate::{Error, KbId, Result};

/// How often a service looks for knowledge bases that have been deleted.
pub const PURGE_INTERVAL: Duration = Duration::from_secs(30);
const PURGE_ROWS: u64 = 10_000;

/// Splits `name` or `name@id`.
pub fn parse_reference(reference: &str) -> Result<(&str, Option<KbId>)> {
    let (name, id) =
        reference.split_once('@').map_or((reference, None), |(name, id)| (name, Some(id.parse())));
    let is_name = (1..=63).contains(&name.len())
        && name.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
    match id.transpose() {
        Ok(id) if is_name => Ok((name, id)),
        _ => Err(Error::invalid(format!(
            "`{reference}` is not a knowledge base's name: use 1 to 63 lower-case ASCII letters, digits, `-` and `_`, such as `default`"
        ))),
    }
}

/// A knowledge base that a service other than the KB holds something of.
#[derive(Debug, Clone)]
pub struct Base {
    pub id: KbId,
    /// It is written `name@id`, and so cannot come to mean another knowledge base.
    pub reference: String,
}

impl Base {
    /// Asks the KB which knowledge base `name` or `name@id` is.
    pub async fn look_up(kb: &KbClient, reference: &str) -> Result<(Self, KnowledgeBase)> {
        let found = kb.clone().get_knowledge_base(GetKnowledgeBaseRequest { kb: reference.into() }).await?;
        let found = found.into_inner().knowledge_base.unwrap_or_default();
        let reference = format!("{}@{}", found.name, found.id);
        Ok((Self { id: u64::from(found.id).into(), reference }, found))
    }

    /// Gives the name, without the id.
    pub fn name(&self) -> &str {
        self.reference.split('@').next().unwrap_or_default()
    }

    /// Notes that this service holds something of it. Call it in the transaction that stores the thing.
    pub async fn hold(&self, transaction: &Transaction<'_>) -> Result<()> {
        let insert = "insert into bases (kb, reference) values ($1, $2) on conflict do nothing";
        transaction.execute(&transaction.prepare_cached(insert).await?, &[&self.id, &self.reference]).await?;
        Ok(())
    }

    /// Finds a knowledge base by its id, among those that [`Self::hold`] has noted.
    pub async fn held(database: &Database, id: KbId) -> Result<Self> {
        let select = "select reference from bases where kb = $1";
        let row = database.connection().await?.query_opt(select, &[&id]).await?;
        let row = row.ok_or_else(|| Error::new(Reason::KbNotFound, "the knowledge base has been deleted"))?;
        Ok(Self { id, reference: row.get(0) })
    }
}

/// Deletes all of a knowledge base's rows from these tables.
pub async fn purge(database: &Database, kb: KbId, tables: &[&'static str]) -> Result<()> {
    for table in tables {
        purge_where(database, kb, table, "true").await?;
    }
    Ok(())
}

/// Deletes a knowledge base's rows a few at a time, so that no transaction is long.
pub async fn purge_where(
    database: &Database,
    kb: KbId,
    table: &'static str,
    condition: &'static str,
) -> Result<()> {
    let chosen = format!("select ctid from {table} where kb = $1 and {condition} limit {PURGE_ROWS}");
    let delete = format!("delete from {table} where ctid = any(array({chosen}))");
    while database.connection().await?.execute(&delete, &[&kb]).await? > 0 {}
    Ok(())
}

/// Purges `tables` of every knowledge base that the KB says is gone, now and for ever after.
pub async fn keep_purging(database: &Database, kb: &KbClient, tables: &[&'static str]) -> ! {
    let tables = [&["work"], tables, &["requests", "bases"]].concat();
    loop {
        if let Err(error) = purge_deleted(database, kb, &tables).await {
            tracing::warn!(error = error.summary(), "could not look for deleted knowledge bases");
        }
        tokio::time::sleep(PURGE_INTERVAL).await;
    }
}

async fn purge_deleted(database: &Database, kb: &KbClient, tables: &[&'static str]) -> Result<()> {
    let held = database.connection().await?.query("select kb, reference from bases", &[]).await?;
    for row in held {
        match Base::look_up(kb, row.get(1)).await {
            Ok(_) => {}
            Err(error) if error.has_reason(Reason::KbNotFound) => purge(database, row.get(0), tables).await?,
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
