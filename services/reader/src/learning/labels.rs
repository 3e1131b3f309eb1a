//! A gold set's facts about stored documents. They hang on their documents, so a move or an erasure takes them along.

use lectern_api::PUT_DOCUMENTS;
use lectern_api::reader::{DocumentLabels, LabelDocumentsRequest, LabelDocumentsResponse, LabelledFact};
use lectern_extraction::learned::{Judgement, Teaching};
use lectern_logic::limits::MENTION_BYTES;
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::{GenericClient, TracedClient};
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbId, Result, validate};
use prost::Message;

use crate::corpus::{LockedDocument, documents};
use crate::{Reader, prepared};

const MOST_FACTS: usize = 2000;
const MOST_NAMES: usize = 64;

/// Answers `LabelDocuments`.
pub async fn put(
    reader: &Reader,
    caller: &Caller,
    mut request: LabelDocumentsRequest,
) -> Result<LabelDocumentsResponse> {
    let id = RequestId::new(&request.request_id, caller, &request)?;
    validate::count("documents", request.documents.len(), PUT_DOCUMENTS)?;
    for labels in &request.documents {
        validate::document_id(&labels.document)?;
        validate::count("facts of one document", labels.facts.len(), MOST_FACTS)?;
        labels.facts.iter().try_for_each(admit).map_err(|error| error.about("document", &labels.document))?;
    }
    // Documents are locked in order of id.
    request.documents.sort_by(|a, b| a.document.cmp(&b.document));
    let base = reader.base(&request.kb).await?;
    id.once(&reader.database, base.id, async |transaction| {
        base.hold(transaction).await?;
        for DocumentLabels { document, facts } in request.documents {
            if LockedDocument::lock_live(transaction, base.id, &document).await?.is_none() {
                return Err(documents::missing(&document));
            }
            let delete = "delete from labels where kb = $1 and document = $2";
            prepared::execute(transaction, delete, &[&base.id, &document]).await?;
            if !facts.is_empty() {
                let facts = DocumentLabels { facts, ..DocumentLabels::default() }.encode_to_vec();
                let insert = "insert into labels (kb, document, facts) values ($1, $2, $3)";
                prepared::execute(transaction, insert, &[&base.id, &document, &facts]).await?;
            }
        }
        Ok(LabelDocumentsResponse {})
    })
    .await
}

/// Lists the documents that have labels, the most lately labelled first.
pub async fn documents(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    most: usize,
) -> Result<Vec<String>> {
    let select = "select document from labels where kb = $1 order by number desc limit $2";
    Ok(client.query(select, &[&kb, &(most as i64)]).await?.iter().map(|row| row.get(0)).collect())
}

/// Gives what a document's labels say of it.
pub async fn judgements(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    id: &str,
) -> Result<Vec<Judgement>> {
    let select = "select facts from labels where kb = $1 and document = $2";
    let Some(row) = prepared::query_opt(client, select, &[&kb, &id]).await? else { return Ok(Vec::new()) };
    let judgement = |fact: LabelledFact| Judgement {
        teaching: Teaching::Stated,
        relation: fact.relation,
        arguments: fact.arguments.into_iter().map(|argument| argument.names).collect(),
        unit: None,
    };
    Ok(DocumentLabels::decode(row.get::<_, &[u8]>(0))?.facts.into_iter().map(judgement).collect())
}

fn admit(fact: &LabelledFact) -> Result<()> {
    validate::text("a fact's relation", &fact.relation, MENTION_BYTES)?;
    let has_names = fact.arguments.iter().all(|own| own.names.iter().any(|name| !name.trim().is_empty()));
    if fact.relation.is_empty() || !(1..=2).contains(&fact.arguments.len()) || !has_names {
        return Err(Error::invalid(
            "a labelled fact needs a relation and one or two arguments, each with a name",
        ));
    }
    for argument in &fact.arguments {
        validate::count("names of one argument", argument.names.len(), MOST_NAMES)?;
        argument.names.iter().try_for_each(|name| validate::text("a name", name, MENTION_BYTES))?;
    }
    Ok(())
}
