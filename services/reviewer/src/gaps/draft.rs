//! From a gap to an ordinary proposal.

use lectern_api::Reason;
use lectern_api::kb::{GetSliceRequest, ResolveNamesRequest, TermSlice};
use lectern_api::reviewer::draft_gap_request::Draft;
use lectern_api::reviewer::{
    CreateProposalRequest, DraftGapRequest, DraftGapResponse, NewTerm, ProposedLine, TermKind,
};
use lectern_logic::{Line, Strength, Value};
use lectern_questions::reading_of_label;
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::{Error, Result, validate};
use lectern_text::gaps::{self, Declaration, Sort};

use crate::Reviewer;
use crate::proposals::create;

const SOURCE: &str = "gaps";

fn declaration(new: &NewTerm, token: &str) -> Result<Vec<Value>> {
    validate::text("the comment", &new.comment, validate::NOTE_BYTES)?;
    validate::text("the name", &new.name, validate::ID_BYTES)?;
    let sort = match new.kind() {
        TermKind::Type => Sort::Type,
        TermKind::Relation => Sort::Relation,
        TermKind::Individual => Sort::Individual,
        TermKind::Unspecified => {
            return Err(Error::invalid("say whether the new term is a type, a relation or an individual"));
        }
    };
    let under = Some(new.under.as_str()).filter(|under| !under.is_empty());
    Declaration { sort, name: &new.name, under, argument_types: &new.argument_types, comment: &new.comment }
        .sentences(token)
        .map_err(Error::invalid)
}

/// A slip in one of these would be stored as a term of its own.
async fn known(
    reviewer: &Reviewer,
    base: &Base,
    context: &str,
    terms: Vec<String>,
) -> Result<Vec<TermSlice>> {
    let request = GetSliceRequest {
        kb: base.reference.clone(),
        terms,
        context: context.into(),
        cap: 1,
        ..Default::default()
    };
    let slices = reviewer.kb.clone().get_slice(request).await?.into_inner().terms;
    match slices.iter().find(|slice| !slice.known) {
        Some(slice) => Err(Error::new(
            Reason::TermNotFound,
            format!("{context} has no term named `{}`; check its spelling, or declare it first", slice.name),
        )),
        None => Ok(slices),
    }
}

async fn refuse_if_taken(reviewer: &Reviewer, base: &Base, token: &str, term: &str) -> Result<()> {
    let request = ResolveNamesRequest {
        kb: base.reference.clone(),
        spellings: vec![token.into()],
        labels: vec![token.into()],
        min_revision: 0,
    };
    let found = reviewer.kb.clone().resolve_names(request).await?.into_inner();
    match found.spellings.iter().chain(&found.labels).find(|named| named.term != term) {
        Some(other) => Err(Error::new(
            Reason::WordTaken,
            format!(
                "“{token}” already names `{}`; choose another word, or change that term first",
                other.term
            ),
        )),
        None => Ok(()),
    }
}

pub async fn draft(
    reviewer: &Reviewer,
    caller: &Caller,
    request: DraftGapRequest,
) -> Result<DraftGapResponse> {
    let token = super::token(gaps::without_queue_id(&request.token))?;
    let (sentences, mentioned) = match &request.draft {
        Some(Draft::Declare(new)) => (
            declaration(new, &token)?,
            new.argument_types
                .iter()
                .chain(Some(&new.under).filter(|under| !under.is_empty()))
                .cloned()
                .collect(),
        ),
        Some(Draft::LabelOf(term)) => (vec![gaps::label(term, &token)], vec![term.clone()]),
        Some(Draft::Dismiss(true)) => (vec![gaps::dismissal(&token)], Vec::new()),
        _ => return Err(Error::invalid("say whether to declare the word, make it a label or dismiss it")),
    };
    let (base, knowledge_base) = Base::look_up(&reviewer.kb, &request.kb).await?;
    let is_default = request.context.is_empty() || matches!(request.draft, Some(Draft::Dismiss(_)));
    let context = if is_default { knowledge_base.default_context } else { request.context };
    let mut title = format!("The word “{token}”");
    let mut mentioned = known(reviewer, &base, &context, mentioned).await?;
    if let (Some(Draft::LabelOf(_)), Some(term)) = (&request.draft, mentioned.pop()) {
        refuse_if_taken(reviewer, &base, &token, &term.representative).await?;
        title.extend(
            (term.arity == Some(2)).then(|| format!(", as in: {}", reading_of_label(&term.into(), &token))),
        );
    }
    let line = |sentence| ProposedLine {
        line: Line::new(sentence, context.as_str().into(), Strength::Default).to_string(),
        ..ProposedLine::default()
    };
    let proposal = CreateProposalRequest {
        kb: request.kb,
        request_id: request.request_id,
        title,
        source: SOURCE.into(),
        lines: sentences.into_iter().map(line).collect(),
        ..CreateProposalRequest::default()
    };
    Ok(DraftGapResponse { proposal: create::create(reviewer, caller, proposal).await?.proposal })
}
