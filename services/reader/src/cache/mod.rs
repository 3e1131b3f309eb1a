//! Valid answers of a model, kept under a hash of their whole request.
//!
//! A job that is about to ask about "Ada works for Acme." makes a [`key`] from the model and the prompt.
//! [`ReadingCache::recall`] finds nothing, so the model is asked and [`ReadingCache::keep`] stores its
//! answer. A later job with the very same prompt recalls that answer, and calls no model.

mod folder;

use std::sync::Arc;

pub use folder::{AnswerFolder, Cost};
use lectern_logic::words::hexadecimal;
use lectern_models::Profile;
use lectern_prompt::Prompt;
use lectern_prompt::answer::Completion;
use lectern_runtime::postgres::Database;
use lectern_runtime::{DocumentRevision, Error, KbId, Result};
use sha2::{Digest, Sha256};

use crate::prepared::{self, Values};

/// Where a worker keeps the model's answers.
#[derive(Debug, Clone)]
pub enum Cache {
    Off,
    /// Each knowledge base has its own answers, in Postgres.
    Stored,
    Folder(Arc<AnswerFolder>),
}

/// Hashes all that decides an answer. This is a stored format.
pub fn key(profile: &Profile, digest: &str, prompt: &Prompt) -> String {
    let messages = Vec::from_iter(prompt.messages().iter().map(|(speaker, text)| (speaker.as_str(), text)));
    let Profile { name, version, window, .. } = profile;
    let request = serde_json::json!([
        name,
        version,
        digest,
        window,
        messages,
        prompt.schema(),
        prompt.budget(*window).answer,
        prompt.temperature
    ]);
    hexadecimal(&Sha256::digest(request.to_string()))
}

/// The cache, as one reading uses it.
pub struct ReadingCache<'a> {
    pub cache: &'a Cache,
    pub database: &'a Database,
    pub kb: KbId,
    pub document: &'a str,
    pub revision: DocumentRevision,
    /// With this, answers are kept but never recalled.
    pub afresh: bool,
}

/// The lock makes an erasure wait for this, or this find the document gone. It does not wait for the disk, since a
/// crash of Postgres then costs only the last answer or two.
const KEEP: &str = "
    insert into answers select kb, $2, id, $5, now() from documents where kb = $1 and id = $3 and revision = $4 and state = 'live' for share
    on conflict (kb, key) do update set document = $3, answer = $5, created = now()
    returning set_config('synchronous_commit', 'off', true)";

impl ReadingCache<'_> {
    /// Gives the answer that is kept under this key, if there is one.
    pub async fn recall(&self, key: &str) -> Result<Option<Completion>> {
        match self.cache {
            Cache::Off => Ok(None),
            _ if self.afresh => Ok(None),
            Cache::Folder(folder) => Ok(folder.recall(key)),
            Cache::Stored => {
                let select = "select answer from answers where kb = $1 and key = $2";
                let connection = self.database.connection().await?;
                let row = prepared::query_opt(&connection, select, &[&self.kb, &key]).await?;
                Ok(row.and_then(|row| serde_json::from_slice(row.get(0)).ok()))
            }
        }
    }

    /// Keeps the answer under this key.
    pub async fn keep(&self, key: &str, answer: &Completion, cost: Cost) -> Result<()> {
        match self.cache {
            Cache::Off => {}
            Cache::Folder(folder) => folder.keep(key, answer, cost),
            Cache::Stored => {
                let answer = serde_json::to_vec(answer).map_err(Error::internal)?;
                let values: Values = &[&self.kb, &key, &self.document, &self.revision, &answer];
                prepared::execute(&self.database.connection().await?, KEEP, values).await?;
            }
        }
        Ok(())
    }
}
