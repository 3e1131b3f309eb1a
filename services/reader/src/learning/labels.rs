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

use crate::corpus::admit::text_hash;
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
        for DocumentLabels { document, facts, complete } in request.documents {
            if LockedDocument::lock_live(transaction, base.id, &document).await?.is_none() {
                return Err(documents::missing(&document));
            }
            let delete = "delete from labels where kb = $1 and document = $2";
            prepared::execute(transaction, delete, &[&base.id, &document]).await?;
            if !facts.is_empty() {
                let facts = DocumentLabels { facts, complete, document: String::new() }.encode_to_vec();
                let insert = "
                    insert into labels (kb, document, text_hash, facts)
                    select kb, id, text_hash, $3 from documents where kb = $1 and id = $2";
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

/// What a document's labels say of it.
#[derive(Default)]
pub struct Labels {
    pub judgements: Vec<Judgement>,
    pub is_complete: bool,
    /// They are of an earlier text, and so say nothing.
    pub is_stale: bool,
}

/// Gives the labels of a document that now has this text.
pub async fn of(client: &TracedClient<impl GenericClient>, kb: KbId, id: &str, text: &str) -> Result<Labels> {
    let select = "select facts, text_hash from labels where kb = $1 and document = $2";
    let Some(row) = prepared::query_opt(client, select, &[&kb, &id]).await? else {
        return Ok(Labels::default());
    };
    if row.get::<_, Option<Vec<u8>>>("text_hash") != text_hash(text) {
        return Ok(Labels { is_stale: true, ..Labels::default() });
    }
    let judgement = |fact: LabelledFact| Judgement {
        teaching: Teaching::Stated,
        relation: fact.relation,
        arguments: fact.arguments.into_iter().map(|argument| argument.names).collect(),
        unit: None,
    };
    let DocumentLabels { facts, complete, .. } = DocumentLabels::decode(row.get::<_, &[u8]>("facts"))?;
    Ok(Labels {
        judgements: facts.into_iter().map(judgement).collect(),
        is_complete: complete,
        is_stale: false,
    })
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
