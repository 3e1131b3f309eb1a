//! A load: any number of edits in one transaction, so that it is stored whole or not at all.

use std::time::Duration;

use lectern_api::kb::{EditRequest, LoadRequest, LoadResponse};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::parse_reference;
use lectern_runtime::stream::Sender;
use lectern_runtime::{Error, Result};
use tonic::Streaming;

use crate::{Kb, store};

/// Other edits wait meanwhile, and Postgres ends a transaction that is idle for a minute.
const PATIENCE: Duration = Duration::from_secs(50);

pub async fn next_part(parts: &mut Streaming<LoadRequest>) -> Result<LoadRequest> {
    let silent = |_| {
        let seconds = PATIENCE.as_secs();
        Error::invalid(format!(
            "no part of the load came for {seconds} seconds, so nothing was stored; load it again"
        ))
    };
    let part =
        tokio::time::timeout(PATIENCE, parts.message()).await.map_err(silent)?.map_err(Error::of_stream)?;
    part.ok_or_else(|| {
        Error::invalid("the load ended before a part marked `last` was admitted, so nothing was stored")
    })
}

pub async fn load(
    kb: Kb,
    caller: Caller,
    mut part: LoadRequest,
    mut parts: Streaming<LoadRequest>,
    answers: Sender<LoadResponse>,
) -> Result<()> {
    let reference = part.kb.clone();
    let _turn = kb.turns.wait(parse_reference(&reference)?.0).await;
    let mut connection = kb.writers.connection().await?;
    let transaction = connection.transaction().await?;
    loop {
        let request = EditRequest {
            add: part.add,
            note: part.note,
            allow_breaking: part.allow_breaking,
            ..EditRequest::default()
        };
        super::admit(&caller, &request)?;
        let locked = store::knowledge_base(&transaction, &reference, true).await?;
        let at = kb.declarations.uncommitted(&locked);
        let outcome = super::apply(&transaction, at, &locked, &caller.subject, &request).await?.response;
        if outcome.stored && part.last {
            transaction.commit().await?;
            kb.edited.send_replace(());
            return answers.send(LoadResponse { outcome: Some(outcome) }).await;
        }
        answers.send(LoadResponse { outcome: Some(outcome) }).await?;
        part = next_part(&mut parts).await?;
    }
}
