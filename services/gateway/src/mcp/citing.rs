//! Lines and passages as a tool's result has them: short, cited, and with documents' words marked as data.

use futures_util::future::try_join_all;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::kb::{GetSentexesRequest, ListEvidenceRequest, SupportedSentex};
use lectern_api::logic::Sentex;
use lectern_api::reader::Passage;
use lectern_review_client::notes;
use lectern_review_client::text::safe;
use lectern_text::flow::one_line;
use serde_json::{Value, json};
use tonic::Status;

use super::Agent;

/// The most rows or lines in one page.
pub const PAGE_SIZE: i32 = 20;
/// The most lines that one result cites.
pub const LINES: usize = 30;
const TEXT_CHARS: usize = 1200;
const QUOTE_CHARS: usize = 300;

/// Gives a stored line with its first quote, or else with who stated it.
pub fn line(supported: &SupportedSentex) -> Value {
    let sentex = supported.sentex.clone().unwrap_or_default();
    let sentence = sentex.sentence.clone().unwrap_or_default();
    let quoted =
        supported.evidence.iter().flat_map(|piece| &piece.citation).find(|cited| !cited.quote.is_empty());
    let stater = supported.evidence.first().filter(|_| quoted.is_none()).map(|piece| &piece.actor);
    json!({
        "id": sentex.handle(),
        "line": sentence.text,
        "says": safe(&sentence.gloss),
        "untrusted_quote": quoted.map(|cited| quote(&cited.quote)),
        "untrusted_surroundings": quoted.map(|cited| quote(&notes::under(cited.surroundings()))),
        "document": quoted.map(|cited| &cited.document),
        "stated_by": stater,
    })
}

/// Gives lines that have their glosses, each with its first quote.
pub async fn with_quotes(agent: &Agent, lines: Vec<Sentex>) -> Result<Vec<Value>, Status> {
    let cited = async |sentex: Sentex| {
        let subject = sentex.handle().map(Subject::Handle);
        let request =
            ListEvidenceRequest { kb: agent.kb.clone(), subject, page_size: 3, ..Default::default() };
        let found = agent.services.kb.kb().list_evidence(request).await?.into_inner().sentexes;
        let evidence = found.into_iter().flat_map(|own| own.evidence).collect();
        Ok(line(&SupportedSentex { sentex: Some(sentex), evidence, supported_elsewhere: false }))
    };
    try_join_all(lines.into_iter().map(cited)).await
}

/// Does the same for the lines under these handles.
pub async fn by_handle(agent: &Agent, handles: Vec<u64>) -> Result<Vec<Value>, Status> {
    let request = GetSentexesRequest { kb: agent.kb.clone(), handles, ..Default::default() };
    with_quotes(agent, agent.services.kb.kb().get_sentexes(request).await?.into_inner().sentexes).await
}

/// Gives a passage with what it stands under.
pub fn passage(passage: &Passage) -> Value {
    json!({
        "document": passage.document,
        "untrusted_surroundings": quote(&notes::above(passage)),
        "untrusted_text": shortened(&passage.text, TEXT_CHARS),
    })
}

/// Gives a document's words on one line, with nothing in them that a reader could not see.
pub fn quote(text: &str) -> String {
    shortened(text, QUOTE_CHARS)
}

fn shortened(text: &str, most: usize) -> String {
    let text = safe(&one_line(text));
    text.char_indices().nth(most).map_or_else(|| text.clone(), |(end, _)| format!("{}…", &text[..end]))
}

/// Leaves out the fields that say nothing. An empty list stays, since it says that nothing was found.
pub fn without_blanks(value: Value) -> Value {
    match value {
        Value::Object(fields) => {
            let said = fields.into_iter().filter(|(_, own)| !own.is_null() && *own != "" && *own != false);
            said.map(|(name, own)| (name, without_blanks(own))).collect()
        }
        Value::Array(items) => items.into_iter().map(without_blanks).collect(),
        other => other,
    }
}
