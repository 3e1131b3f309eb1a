//! Proposing to move some of an individual's lines to another.

use std::collections::BTreeSet;

use lectern_api::kb::GetSliceRequest;
use lectern_api::reviewer::{
    CreateProposalRequest, ProposeSplitRequest, ProposeSplitResponse, ProposedLine, Removal,
};
use lectern_logic::CoreFunctor::SameAs;
use lectern_logic::name::DEFAULT_CONTEXT;
use lectern_logic::names::is_namesake_of;
use lectern_logic::{IndividualName, Line, Literal, Name, Strength, Value, name};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbRevision, Result, validate};

use super::create;
use crate::rows::add;
use crate::{Reviewer, namesakes};

const LINES: usize = 1000;

/// Makes a proposal in which each line gives way to the same about the new individual, and hands on its evidence.
pub async fn propose(
    reviewer: &Reviewer,
    caller: &Caller,
    request: ProposeSplitRequest,
) -> Result<ProposeSplitResponse> {
    validate::count("lines to move", request.handles.len(), LINES)?;
    let from = individual(&request.name)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    if let Some(first) = id.answered(&reviewer.database.connection().await?, base.id).await? {
        return Ok(first);
    }
    let to = match request.new_name.as_str() {
        "" => namesakes::next_free(reviewer, &base, &from).await?,
        named => individual(named)?,
    };
    let names = merged_names(reviewer, &base, &from).await?;
    if names.contains(&*to) {
        return Err(Error::invalid(format!(
            "{to} is a name of {from}; to undo a merge, remove the line that made it"
        )));
    }
    let mut lines = moved(reviewer, &base, &request.handles, &names, &to).await?;
    if !lines.is_empty() && !is_namesake_of(&from, &to) {
        let apart = Literal::new(SameAs, [&from, &to].map(|name| Value::Symbol(name.clone()))).negation();
        let line = Line::new(apart.to_value(), DEFAULT_CONTEXT.into(), Strength::Default).to_string();
        lines.push(ProposedLine { line, ..ProposedLine::default() });
    }
    add::prepare(reviewer, &base, &mut lines).await?;
    let split =
        CreateProposalRequest { title: format!("split {from}"), lines, whole: true, ..Default::default() };
    id.once(&reviewer.database, base.id, async |transaction| {
        let proposal =
            create::insert(transaction, &base, caller, &split, KbRevision::NONE, Priority::Prompt).await?;
        id.note_about(proposal.id);
        Ok(ProposeSplitResponse { proposal: Some(proposal) })
    })
    .await
}

fn individual(text: &str) -> Result<Name> {
    Ok(text.parse::<IndividualName>().map_err(|fault| Error::invalid(fault.to_string()))?.into())
}

async fn merged_names(reviewer: &Reviewer, base: &Base, name: &Name) -> Result<BTreeSet<String>> {
    let request = GetSliceRequest {
        kb: base.reference.clone(),
        terms: vec![name.to_string()],
        cap: 1,
        ..Default::default()
    };
    let slices = reviewer.kb.clone().get_slice(request).await?.into_inner().terms;
    Ok(slices.into_iter().flat_map(|slice| slice.merged.into_iter().chain([slice.representative])).collect())
}

/// Gives a row for each stored line, with `to` in the place of any of the `names`.
async fn moved(
    reviewer: &Reviewer,
    base: &Base,
    handles: &[u64],
    names: &BTreeSet<String>,
    to: &Name,
) -> Result<Vec<ProposedLine>> {
    let stored = reviewer.sentexes(base, handles.to_vec(), 0).await?;
    let row = |handle: u64| {
        let refusal = |why: &str| Error::invalid(format!("#{handle} {why}; leave it out"));
        let line = Line::parse(&stored.get(&handle).ok_or_else(|| refusal("names no stored line"))?.line)
            .map_err(Error::internal)?;
        let sentence = line
            .sentence
            .map_symbols(&|own| Value::Symbol(if names.contains(&**own) { to } else { own }.clone()));
        if sentence == line.sentence {
            return Err(refusal("does not mention that individual"));
        }
        if sentence.as_call().is_some_and(|(head, _)| name::is_merge(head)) {
            return Err(refusal("is a merge, which is undone by removing it"));
        }
        Ok(ProposedLine {
            line: line.with_sentence(sentence).to_string(),
            removal: Some(Removal { handle, ..Removal::default() }),
            inherits: vec![handle],
            ..ProposedLine::default()
        })
    };
    BTreeSet::from_iter(handles.iter().copied()).into_iter().map(row).collect()
}
