//! A load: any number of edits in one transaction, so that it is stored whole or not at all.

use std::collections::HashSet;
use std::time::Duration;

use lectern_api::kb::{EditRequest, EditResponse, LoadRequest, LoadResponse, Refusal};
use lectern_api::logic::sentex::Place;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::parse_reference;
use lectern_runtime::postgres::{Connection, Transaction};
use lectern_runtime::stream::Sender;
use lectern_runtime::{Error, KbId, Result};
use tokio::sync::OwnedMutexGuard;
use tonic::Streaming;

use crate::{Kb, store};

/// Other edits wait meanwhile, and Postgres ends a transaction that is idle for a minute.
const PATIENCE: Duration = Duration::from_secs(50);

/// Stores a stream of parts in one transaction, answering each, and commits when the last is admitted.
pub async fn load(
    kb: Kb,
    caller: Caller,
    mut part: LoadRequest,
    mut parts: Streaming<LoadRequest>,
    answers: Sender<LoadResponse>,
) -> Result<()> {
    let mut turn = kb.turn_to_load(&part.kb).await?;
    let load = turn.begin(&caller).await?;
    loop {
        let LoadRequest { add, note, allow_breaking, skip_refused, last, .. } = part;
        let request = EditRequest { add, note, allow_breaking, ..EditRequest::default() };
        let (outcome, refused) = load.apply_what_is_admitted(request, |_| skip_refused).await?;
        let is_whole = outcome.stored && last;
        let answer = LoadResponse { outcome: Some(outcome), refused };
        if is_whole {
            load.commit().await?;
            return answers.send(answer).await;
        }
        answers.send(answer).await?;
        part = next_part(&mut parts).await?;
    }
}

/// Waits for a load's next part, which must come, since none so far was the last.
pub async fn next_part(parts: &mut Streaming<LoadRequest>) -> Result<LoadRequest> {
    let message = "the load ended before a part marked `last` was admitted, so nothing was stored";
    next_within_patience(parts).await?.ok_or_else(|| Error::invalid(message))
}

/// Gives the next message of a stream that others are waiting behind, unless it takes too long.
pub async fn next_within_patience<T>(parts: &mut Streaming<T>) -> Result<Option<T>> {
    let silent = |_| {
        let seconds = PATIENCE.as_secs();
        Error::invalid(format!(
            "no part of the load came for {seconds} seconds, so nothing was stored; load it again"
        ))
    };
    tokio::time::timeout(PATIENCE, parts.message()).await.map_err(silent)?.map_err(Error::of_stream)
}

/// This process's turn at one knowledge base, with the connection for it.
pub struct Turn<'a> {
    kb: &'a Kb,
    reference: String,
    connection: Connection,
    _waiting_edits: OwnedMutexGuard<()>,
}

/// A load that is under way. Until it ends, no other process can edit the knowledge base either.
pub struct Load<'a> {
    pub kb: &'a Kb,
    pub reference: &'a str,
    caller: &'a Caller,
    pub transaction: Transaction<'a>,
    pub kb_id: KbId,
}

impl Kb {
    /// Waits until no other edit of this process has the knowledge base.
    pub async fn turn_to_load(&self, reference: &str) -> Result<Turn<'_>> {
        let _waiting_edits = self.turns.wait(parse_reference(reference)?.0).await;
        let connection = self.writers.connection().await?;
        Ok(Turn { kb: self, reference: reference.into(), connection, _waiting_edits })
    }
}

impl Turn<'_> {
    /// Opens the load's transaction, and locks the knowledge base in it.
    pub async fn begin<'a>(&'a mut self, caller: &'a Caller) -> Result<Load<'a>> {
        let transaction = self.connection.transaction().await?;
        let kb_id = store::knowledge_base(&transaction, &self.reference, true).await?.get("id");
        Ok(Load { kb: self.kb, reference: &self.reference, caller, transaction, kb_id })
    }
}

impl Load<'_> {
    /// Checks and writes one edit. One that is refused changes nothing.
    pub async fn apply(&self, request: &EditRequest) -> Result<EditResponse> {
        super::admit(self.caller, request)?;
        let locked = store::knowledge_base(&self.transaction, self.reference, true).await?;
        let at = self.kb.declarations.uncommitted(&locked);
        let mut outcome = super::apply(&self.transaction, at, &locked, &self.caller.subject, request).await?;
        let response = std::mem::take(&mut outcome.response);
        // This reaches only the load's own declarations, which its next part checks against.
        outcome.note_committed();
        Ok(response)
    }

    /// Writes the edit without its refused lines, if `may_go` allows that for the place of each. It also
    /// gives those lines' refusals, with every index counted in the edit as it came.
    pub async fn apply_what_is_admitted(
        &self,
        mut request: EditRequest,
        may_go: impl Fn(usize) -> bool,
    ) -> Result<(EditResponse, Vec<Refusal>)> {
        let mut places = Vec::from_iter(0..request.add.len() as u32);
        let mut refused = Vec::new();
        loop {
            let outcome = self.apply(&request).await?;
            if outcome.stored {
                return Ok((outcome, refused));
            }
            // An earlier load stored some, and later lines have made them inadmissible. They stay as they
            // are.
            let new = outcome.add_refusals.iter().filter(|refusal| !refusal.already_stored);
            let new = Vec::from_iter(new.map(|refusal| renumbered(refusal.clone(), &places)));
            if !new.iter().all(|refusal| may_go(refusal.index as usize)) {
                return Ok((outcome, new));
            }
            refused.extend(new);
            let gone =
                HashSet::<u32>::from_iter(outcome.add_refusals.iter().map(|own| places[own.index as usize]));
            let kept = places.into_iter().zip(request.add).filter(|(place, _)| !gone.contains(place));
            (places, request.add) = kept.unzip();
        }
    }

    /// Sends an empty statement, since Postgres ends a transaction that has been idle for a minute.
    pub async fn keep_alive(&self) -> Result<()> {
        Ok(self.transaction.batch_execute("select").await?)
    }

    /// Makes the whole load visible, and wakes those who follow the knowledge base.
    pub async fn commit(self) -> Result<()> {
        self.transaction.commit().await?;
        self.kb.edited.send_replace(());
        Ok(())
    }
}

/// Counts a refusal's indexes in the edit as it came. `places` gives that index for each line of the edit
/// that was refused.
fn renumbered(mut refusal: Refusal, places: &[u32]) -> Refusal {
    refusal.index = places[refusal.index as usize];
    for cause in refusal.problem.iter_mut().flat_map(|problem| &mut problem.causes) {
        if let Some(Place::BatchIndex(index)) = &mut cause.place {
            *index = places[*index as usize];
        }
    }
    refusal
}
