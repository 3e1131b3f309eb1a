//! Documents, their passages, and the sources that own them.
//!
//! Take a `PutDocuments` of `notes.md`, with the text "Ada works for Acme.". [`admit`] checks and hashes it,
//! and [`identity`] finds that it is no earlier document under a new name. [`storing`] then writes revision 1
//! and its one passage, and queues a job if its source is one that is read. The same call again writes
//! nothing, and another text makes revision 2.

pub mod admit;
pub mod closest;
pub mod documents;
pub mod erasure;
pub mod identity;
pub mod meanings;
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
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction};
use lectern_runtime::{DocumentRevision, Error, KbId, Result};
use tokio_postgres::Row;

use crate::prepared;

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

const COLUMNS: &str =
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

    /// Gives the rows of these documents by id, without locking them.
    async fn read(
        client: &TracedClient<impl GenericClient>,
        kb: KbId,
        ids: &[&str],
    ) -> Result<HashMap<String, Self>> {
        let select = format!("select {COLUMNS} from documents where kb = $1 and id = any($2)");
        let rows = prepared::query(client, &select, &[&kb, &ids]).await?;
        Ok(rows.iter().map(Self::of).map(|found| (found.id.clone(), found)).collect())
    }

    /// Reads a document's row, and keeps its other writers waiting until the transaction ends.
    pub async fn lock(transaction: &Transaction<'_>, kb: KbId, id: &str) -> Result<Option<Self>> {
        let select = format!("select {COLUMNS} from documents where kb = $1 and id = $2 for no key update");
        let row = prepared::query_opt(transaction, &select, &[&kb, &id]).await?;
        Ok(row.as_ref().map(Self::of))
    }

    /// Locks a document's row, and gives it only if the document is live.
    pub async fn lock_live(transaction: &Transaction<'_>, kb: KbId, id: &str) -> Result<Option<Self>> {
        Ok(Self::lock(transaction, kb, id).await?.filter(|locked| locked.is_live))
    }

    fn check_owner(&self, source: &str) -> Result<()> {
        if self.is_live && self.source != source { Err(foreign(&self.id, &self.source)) } else { Ok(()) }
    }
}

/// Names a source in a message.
pub fn source_named(name: &str) -> String {
    if name.is_empty() { "the unnamed source".into() } else { format!("the source `{name}`") }
}

/// Gives the error for an id that belongs to another source.
fn foreign(id: &str, owner: &str) -> Error {
    let message = format!("`{id}` belongs to {}; name that source, or use another id", source_named(owner));
    Error::new(Reason::OtherSource, message).about("document", id)
}

/// Gives the error for an id that one request gives twice.
fn repeated(id: &str) -> Error {
    Error::new(Reason::RepeatedId, format!("the id `{id}` is given twice; give each document its own"))
        .about("document", id)
}
