//! Passes moves and erasures on to the KB, which only this worker may write.

use lectern_api::kb::{EraseQuotesRequest, Erasure, MoveEvidenceRequest};
use lectern_api::reviewer::FollowDocumentsRequest;
use lectern_api::reviewer::notice::Kind;
use lectern_runtime::Result;
use lectern_runtime::bases::Base;
use lectern_runtime::queue::Lease;
use prost::Message;

use crate::Reviewer;

/// Sends one call's notices to the KB in order, and then forgets them.
pub async fn run(reviewer: &Reviewer, lease: &Lease) -> Result<()> {
    let base = Base::held(&reviewer.database, lease.kb).await?;
    let id = &lease.subject;
    let mut client = reviewer.kb.clone();
    let select = "select notices from relays where kb = $1 and id = $2";
    let found = reviewer.database.connection().await?.query_one(select, &[&base.id, id]).await?;
    let notices = FollowDocumentsRequest::decode(found.get::<_, &[u8]>(0))?.notices;
    let notices = Vec::from_iter(notices.into_iter().filter_map(|notice| notice.kind));
    // Moves that follow one another make one revision.
    for (place, run) in notices.chunk_by(|a, b| matches!((a, b), (Kind::Move(_), Kind::Move(_)))).enumerate()
    {
        let kb = base.reference.clone();
        let request_id = format!("{id}/{place}");
        if let [Kind::Erasure(erasure)] = run {
            let Erasure { document, document_revision } = erasure.clone();
            client.erase_quotes(EraseQuotesRequest { kb, request_id, document, document_revision }).await?;
            continue;
        }
        let moves = run.iter().filter_map(|kind| match kind {
            Kind::Move(moved) => Some(moved.clone()),
            Kind::Erasure(_) => None,
        });
        client.move_evidence(MoveEvidenceRequest { kb, request_id, moves: moves.collect() }).await?;
    }
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    transaction.execute("delete from relays where kb = $1 and id = $2", &[&base.id, id]).await?;
    lease.complete(transaction).await
}
