//! Documents, their passages, and the sources that own them.

pub mod admit;
pub mod documents;
pub mod erasure;
pub mod identity;
mod moving;
pub mod passages;
pub mod put;
pub mod refresh;
pub mod removal;
pub mod search;
pub mod sources;
pub mod storing;
pub mod sync;

use std::collections::HashMap;

use lectern_api::Reason;
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::{Error, Result};
use tokio_postgres::Row;

pub fn source_named(name: &str) -> String {
    if name.is_empty() { "the unnamed source".into() } else { format!("the source `{name}`") }
}

fn foreign(id: &str, owner: &str) -> Error {
    let message = format!("`{id}` belongs to {}; name that source, or use another id", source_named(owner));
    Error::new(Reason::OtherSource, message).about("document", id)
}

fn repeated(id: &str) -> Error {
    Error::new(Reason::RepeatedId, format!("the id `{id}` is given twice; give each document its own"))
        .about("document", id)
}

/// A document's row, less what only a search reads.
pub struct LockedDocument {
    pub id: String,
    pub is_live: bool,
    is_erased: bool,
    has_moved: bool,
    pub revision: DocumentRevision,
    pub source: String,
    fingerprint: Vec<u8>,
    origin: String,
    stamp: String,
    parser: String,
    settings: Vec<u8>,
    actor: String,
    text_hash: Option<Vec<u8>>,
}

const STANDING: &str =
    "id, state, revision, source, fingerprint, origin, stamp, parser, settings, actor, text_hash";

impl LockedDocument {
    fn of(row: &Row) -> Self {
        Self {
            id: row.get("id"),
            is_live: row.get::<_, &str>("state") == "live",
            is_erased: row.get::<_, &str>("state") == "erased",
            has_moved: row.get::<_, &str>("state") == "moved",
            revision: row.get("revision"),
            source: row.get("source"),
            fingerprint: row.get("fingerprint"),
            origin: row.get("origin"),
            stamp: row.get("stamp"),
            parser: row.get("parser"),
            settings: row.get("settings"),
            actor: row.get("actor"),
            text_hash: row.get("text_hash"),
        }
    }

    async fn read(
        client: &TracedClient<impl GenericClient>,
        kb: KbId,
        ids: &[&str],
    ) -> Result<HashMap<String, Self>> {
        let select = format!("select {STANDING} from documents where kb = $1 and id = any($2)");
        let rows = client.query(&client.prepare_cached(&select).await?, &[&kb, &ids]).await?;
        Ok(rows.iter().map(Self::of).map(|standing| (standing.id.clone(), standing)).collect())
    }

    /// Keeps the document's other writers waiting until the transaction ends.
    pub async fn lock(transaction: &Transaction<'_>, kb: KbId, id: &str) -> Result<Option<Self>> {
        let select = format!("select {STANDING} from documents where kb = $1 and id = $2 for no key update");
        let row = transaction.query_opt(&transaction.prepare_cached(&select).await?, &[&kb, &id]).await?;
        Ok(row.as_ref().map(Self::of))
    }

    fn check_owner(&self, source: &str) -> Result<()> {
        if self.is_live && self.source != source { Err(foreign(&self.id, &self.source)) } else { Ok(()) }
    }
}
