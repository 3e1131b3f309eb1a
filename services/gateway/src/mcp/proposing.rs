//! The tools by which an agent puts things before a person.

use std::collections::BTreeMap;

use lectern_api::kb::GetKnowledgeBaseRequest;
use lectern_api::logic::Citation;
use lectern_api::reader::{Document, GetDocumentRequest, GetJobRequest, SubmitReadingRequest};
use lectern_api::reviewer::{CreateProposalRequest, GetProposalRequest, ListRowsRequest, ProposedLine, Row};
use lectern_api::{AGENTS, Reason};
use lectern_extraction::citing::location;
use lectern_logic::syntax::read;
use lectern_logic::words::hexadecimal;
use lectern_logic::{Line, Period, Strength};
use lectern_review_client::notes;
use lectern_review_client::text::safe;
use lectern_text::flow::one_line;
use rmcp::schemars;
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tonic::Status;

use super::{Agent, citing};

const MOST_LINES: usize = 100;
const MOST_DOCUMENTS: usize = 10;

#[derive(Deserialize, schemars::JsonSchema)]
pub struct Submit {
    /// What people should know it by, such as "Minutes of 3 March".
    title: String,
    /// Plain text. A line that starts with "# " is a heading, and one that starts with "- " is an item of a list.
    text: String,
}

#[derive(Deserialize, schemars::JsonSchema)]
pub struct Propose {
    /// What the reviewer's list calls it.
    title: String,
    /// From 1 to 100.
    lines: Vec<QuotedLine>,
}

#[derive(Deserialize, schemars::JsonSchema)]
#[schemars(inline)]
#[serde(deny_unknown_fields)]
struct QuotedLine {
    /// One fact, such as (worksFor AdaLovelace Acme). Individuals are CapitalCamel symbols, and texts and dates are in double quotes.
    fact: String,
    /// The id of a stored document, as another tool gave it.
    document: String,
    /// Words of one sentence, list item or table row of that document, copied exactly, that state the fact.
    quote: String,
    /// When it began to hold, if the quote says: 2021, 2021-03 or 2021-03-15.
    #[serde(default)]
    from: String,
    /// When it ceased to hold, if the quote says.
    #[serde(default)]
    until: String,
}

#[derive(Deserialize, schemars::JsonSchema)]
pub struct Follow {
    /// The `proposal` that `propose_lines` gave.
    #[serde(default)]
    proposal: u64,
    /// In its place, the `job` that `submit_document` gave.
    #[serde(default)]
    job: String,
    /// The `next_page` of the result before.
    #[serde(default)]
    page: String,
}

/// Stores a text and queues its reading. Its id is made from its content, so it can take no other document's place.
pub async fn submit(agent: Agent, Submit { title, text }: Submit) -> Result<Value, Status> {
    let hash = Sha256::new().chain_update(&title).chain_update([0]).chain_update(&text).finalize();
    let id = format!("{AGENTS}/{} ({})", one_line(&title), hexadecimal(&hash[..8]));
    let document = Some(Document { id, title, text, source: AGENTS.into(), ..Default::default() });
    let request = SubmitReadingRequest {
        kb: agent.kb.clone(),
        request_id: request_id(),
        document,
        ..Default::default()
    };
    let job =
        agent.services.reader.reader().submit_reading(request).await?.into_inner().job.unwrap_or_default();
    Ok(
        json!({"document": job.document, "job": job.id, "note": "It is being read. What it gives will wait for a person."}),
    )
}

/// Makes one proposal of the lines, if every quote is in its document.
pub async fn propose(agent: Agent, Propose { title, lines }: Propose) -> Result<Value, Status> {
    let mut documents =
        BTreeMap::from_iter(lines.iter().map(|line| (line.document.as_str(), Document::default())));
    if lines.len() > MOST_LINES || documents.len() > MOST_DOCUMENTS {
        return Err(Reason::TooLarge
            .status(format!("propose at most {MOST_LINES} lines from {MOST_DOCUMENTS} documents at once")));
    }
    let request = GetKnowledgeBaseRequest { kb: agent.kb.clone() };
    let base = agent
        .services
        .kb
        .kb()
        .get_knowledge_base(request)
        .await?
        .into_inner()
        .knowledge_base
        .unwrap_or_default();
    for (id, document) in &mut documents {
        let request = GetDocumentRequest {
            kb: agent.kb.clone(),
            document: (*id).into(),
            with_blocks: true,
            ..Default::default()
        };
        *document = agent
            .services
            .reader
            .reader()
            .get_document(request)
            .await?
            .into_inner()
            .document
            .unwrap_or_default();
    }
    let proposed = tokio::task::block_in_place(|| {
        let outlined =
            BTreeMap::from_iter(documents.iter().map(|(id, own)| (*id, (own.revision, own.outlined()))));
        let each = lines.iter().zip(1..).map(|(line, number)| {
            let (revision, document) = &outlined[line.document.as_str()];
            let unfit = |why| {
                Reason::InvalidArgument.status(format!("nothing was proposed, since line {number} {why}"))
            };
            proposed_line(line, &base.default_context, *revision, document).map_err(unfit)
        });
        each.collect::<Result<_, _>>()
    });
    let request = CreateProposalRequest {
        kb: agent.kb.clone(),
        request_id: request_id(),
        title,
        lines: proposed?,
        source: AGENTS.into(),
        ..Default::default()
    };
    let made = agent
        .services
        .reviewer
        .reviewer()
        .create_proposal(request)
        .await?
        .into_inner()
        .proposal
        .unwrap_or_default();
    Ok(
        json!({"proposal": made.id, "proposer": made.proposer, "note": "It waits for a person. `get_proposal` shows how its lines were checked."}),
    )
}

/// Cites the whole unit that has the quote, with its surroundings, so that no hedge or denial in it is left out.
fn proposed_line(
    line: &QuotedLine,
    context: &str,
    document_revision: u64,
    document: &lectern_text::document::Document,
) -> Result<ProposedLine, String> {
    let sentence = read(&line.fact).map_err(|error| format!("does not read: {error}"))?;
    if sentence.as_call().is_none() {
        return Err("is no fact; write it in round brackets, as in (worksFor Ada Acme)".into());
    }
    let [from, until] =
        [&line.from, &line.until].map(|date| Some(date.as_str()).filter(|date| !date.is_empty()));
    let period = Period::read(from, until).map_err(|error| format!("has no period: {error}"))?;
    let quote = one_line(&line.quote);
    let mut holding =
        document.units.iter().filter(|unit| !quote.is_empty() && one_line(unit.text).contains(&quote));
    let unit = holding
        .next()
        .ok_or("has a quote that no one sentence, item or row of its document has; copy it exactly")?;
    if holding.any(|other| document.key(other) != document.key(unit)) {
        return Err(
            "has a quote that stands in several places of its document; quote more of the one that you mean"
                .into(),
        );
    }
    let cited = Citation {
        document: line.document.clone(),
        document_revision,
        model: AGENTS.into(),
        ..Default::default()
    };
    Ok(ProposedLine {
        line: Line::new(sentence, context.into(), Strength::Default).during(period).to_string(),
        citation: Some(cited.of_unit(unit, &location(document, unit, &[], &[]))),
        ..Default::default()
    })
}

/// Says how far a reading has got, and what has become of a proposal's rows.
pub async fn follow(agent: Agent, Follow { mut proposal, job, page }: Follow) -> Result<Value, Status> {
    if proposal == 0 && job.is_empty() {
        return Err(Reason::InvalidArgument.status("give a `proposal` or a `job`".into()));
    }
    let mut result = json!({});
    if !job.is_empty() {
        let request = GetJobRequest { kb: agent.kb.clone(), job_id: job };
        let job = agent.services.reader.reader().get_job(request).await?.into_inner().job.unwrap_or_default();
        let state = last_word(job.state().as_str_name());
        result = json!({"reading": state, "error": job.error, "proposals": job.proposal_ids});
        proposal = if proposal == 0 { job.proposal_id } else { proposal };
        if proposal == 0 {
            return Ok(result);
        }
    }
    let mut reviewer = agent.services.reviewer.reviewer();
    let request = GetProposalRequest { kb: agent.kb.clone(), proposal_id: proposal };
    let found = reviewer.get_proposal(request).await?.into_inner().proposal.unwrap_or_default();
    let (kb, page_size) = (agent.kb.clone(), citing::PAGE_SIZE);
    let request =
        ListRowsRequest { kb, proposal_id: proposal, page_size, page_token: page, ..Default::default() };
    let rows = reviewer.list_rows(request).await?.into_inner();
    result["proposal"] = proposal.into();
    result["summary"] = notes::states(found.rows.unwrap_or_default()).into();
    result["is_still_being_checked"] = found.grading.into();
    result["rows"] = rows.rows.iter().map(row).collect();
    result["next_page"] = rows.next_page_token.into();
    Ok(result)
}

fn row(row: &Row) -> Value {
    let problems = row.grade.iter().flat_map(|grade| &grade.problems).map(|problem| safe(&problem.message));
    json!({
        "row": row.number,
        "line": safe(row.shown()),
        "state": last_word(row.state().as_str_name()),
        "check": row.grade.as_ref().map(|grade| last_word(grade.chosen_verdict().as_str_name())),
        "problems": Vec::from_iter(problems).join(" "),
        "flags": row.flags.join(", "),
        "decided_by": row.decision.as_ref().map(|decision| &decision.actor),
        "reason": row.decision.as_ref().map(|decision| safe(&decision.reason)),
        "untrusted_quote": row.citation.as_ref().map(|cited| citing::quote(&cited.quote)),
    })
}

fn last_word(variant: &str) -> String {
    variant.rsplit('_').next().unwrap_or_default().to_lowercase()
}

fn request_id() -> String {
    uuid::Uuid::new_v4().to_string()
}
