//! From a gap to an ordinary proposal.

use lectern_api::Reason;
use lectern_api::kb::{GetSliceRequest, TermSlice};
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

/// Proposes the lines that settle a gap: a new term, a label for a known one, or a dismissal of the word.
pub async fn draft(
    reviewer: &Reviewer,
    caller: &Caller,
    request: DraftGapRequest,
) -> Result<DraftGapResponse> {
    let token = super::token(gaps::without_queue_id(&request.token))?;
    let (sentences, mentioned) = match &request.draft {
        Some(Draft::Declare(new)) => {
            let mut mentioned = new.argument_types.clone();
            if !new.under.is_empty() {
                mentioned.push(new.under.clone());
            }
            (declaration(new, &token)?, mentioned)
        }
        Some(Draft::LabelOf(term)) => (vec![gaps::label(term, &token)], vec![term.clone()]),
        Some(Draft::Dismiss(true)) => (vec![gaps::dismissal(&token)], Vec::new()),
        _ => return Err(Error::invalid("say whether to declare the word, make it a label or dismiss it")),
    };
    let (base, knowledge_base) = Base::look_up(&reviewer.kb, &request.kb).await?;
    let is_default = request.context.is_empty() || matches!(request.draft, Some(Draft::Dismiss(_)));
    let context = if is_default { knowledge_base.default_context } else { request.context };
    let mut title = format!("The word “{token}”");
    let mut mentioned = known_terms(reviewer, &base, &context, mentioned).await?;
    if let (Some(Draft::LabelOf(_)), Some(term)) = (&request.draft, mentioned.pop()) {
        refuse_if_taken(reviewer, &base, &token, &term.representative).await?;
        if term.arity == Some(2) {
            title = format!("{title}, as in: {}", reading_of_label(&term.into(), &token));
        }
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
    let under = if new.under.is_empty() { None } else { Some(new.under.as_str()) };
    Declaration { sort, name: &new.name, under, argument_types: &new.argument_types, comment: &new.comment }
        .sentences(token)
        .map_err(Error::invalid)
}

/// Gives the terms' slices, and refuses one that is unknown, since a slip would be stored as a term of its
/// own.
async fn known_terms(
    reviewer: &Reviewer,
    base: &Base,
    context: &str,
    terms: Vec<String>,
) -> Result<Vec<TermSlice>> {
    let kb = base.reference.clone();
    let request = GetSliceRequest { kb, terms, context: context.into(), cap: 1, ..Default::default() };
    let slices = reviewer.kb.clone().get_slice(request).await?.into_inner().terms;
    if let Some(TermSlice { name, .. }) = slices.iter().find(|slice| !slice.known) {
        let message =
            format!("{context} has no term named `{name}`; check its spelling, or declare it first");
        return Err(Error::new(Reason::TermNotFound, message));
    }
    Ok(slices)
}

async fn refuse_if_taken(reviewer: &Reviewer, base: &Base, token: &str, term: &str) -> Result<()> {
    let found = reviewer.resolve(base, vec![token.into()], vec![token.into()]).await?;
    if let Some(other) = found.spellings.iter().chain(&found.labels).find(|named| named.term != term) {
        let message = format!(
            "“{token}” already names `{}`; choose another word, or change that term first",
            other.term
        );
        return Err(Error::new(Reason::WordTaken, message));
    }
    Ok(())
}
