//! Valid answers, kept under the whole of their request.

mod folder;

use std::sync::Arc;

pub use folder::{AnswerFolder, Cost};
use lectern_logic::words::hexadecimal;
use lectern_models::Profile;
use lectern_prompt::Prompt;
use lectern_prompt::answer::Completion;
use lectern_runtime::DocumentRevision;
use lectern_runtime::KbId;
use lectern_runtime::postgres::Database;
use lectern_runtime::{Error, Result};
use sha2::{Digest, Sha256};

#[derive(Debug, Clone)]
pub enum Cache {
    Off,
    /// Each knowledge base's own, in Postgres.
    Stored,
    Folder(Arc<AnswerFolder>),
}

/// A stored format.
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
    pub revision: u64,
    /// It is written and not read.
    pub afresh: bool,
}

/// The lock makes an erasure wait for this, or this find the document gone. It does not wait for the disk, since a
/// crash of Postgres then costs only the last answer or two.
const KEEP: &str = "
    insert into answers select kb, $2, id, $5, now() from documents where kb = $1 and id = $3 and revision = $4 and state = 'live' for share
    on conflict (kb, key) do update set document = $3, answer = $5, created = now()
    returning set_config('synchronous_commit', 'off', true)";

impl ReadingCache<'_> {
    pub async fn recall(&self, key: &str) -> Result<Option<Completion>> {
        match self.cache {
            Cache::Off => Ok(None),
            _ if self.afresh => Ok(None),
            Cache::Folder(folder) => Ok(folder.recall(key)),
            Cache::Stored => {
                let connection = self.database.connection().await?;
                let select = connection
                    .prepare_cached("select answer from answers where kb = $1 and key = $2")
                    .await?;
                Ok(connection
                    .query_opt(&select, &[&self.kb, &key])
                    .await?
                    .and_then(|row| serde_json::from_slice(row.get(0)).ok()))
            }
        }
    }

    pub async fn keep(&self, key: &str, answer: &Completion, cost: Cost) -> Result<()> {
        match self.cache {
            Cache::Off => {}
            Cache::Folder(folder) => folder.keep(key, answer, cost),
            Cache::Stored => {
                let connection = self.database.connection().await?;
                let insert = connection.prepare_cached(KEEP).await?;
                connection
                    .execute(
                        &insert,
                        &[
                            &self.kb,
                            &key,
                            &self.document,
                            &DocumentRevision::from(self.revision),
                            &serde_json::to_vec(answer).map_err(Error::internal)?,
                        ],
                    )
                    .await?;
            }
        }
        Ok(())
    }
}
