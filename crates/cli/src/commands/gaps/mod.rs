//! `lectern gaps`: the words that the vocabulary lacks, and settling them.
//!
//! If readings keep meeting the word "ferry", `lectern gaps` lists it with its count. `lectern gaps declare ferry`
//! has the reviewer draft the lines of a new type, and prints them as a proposal to be reviewed like any other.

mod export;
mod listing;

use anyhow::Result;
use lectern_api::reader::RereadGapRequest;
use lectern_api::reviewer::draft_gap_request::Draft;
use lectern_api::reviewer::{
    DraftGapRequest, ListGapQueueRequest, ListGapsRequest, NewTerm, SetGapRecordingRequest, TermKind,
};

use super::{job, read, request_id, review};
use crate::cli::{Declare, Gaps, GapsAction, Kind, Switch};
use crate::session::{Clients, Session};
use crate::show::{self, out};

/// Runs one subcommand of `lectern gaps`, or with none lists the gaps.
pub async fn run(session: &mut Session, gaps: Gaps) -> Result<()> {
    let clients = &session.clients().await?;
    let kb = clients.name.clone();
    match gaps.action {
        None => {
            let Gaps { top, since, sample_limit, .. } = gaps;
            let request = ListGapsRequest { kb, since: since.month, sample_limit, ..Default::default() };
            listing::gaps(clients, request, top).await
        }
        Some(GapsAction::Queue { threshold, include_tainted, since }) => {
            let since = since.month;
            let request = ListGapQueueRequest { kb, threshold, include_tainted, since, ..Default::default() };
            listing::queue(clients, request).await
        }
        Some(GapsAction::Declare(declare)) => {
            let new = Draft::Declare(new_term(&declare));
            draft(clients, declare.word.text, declare.context, new).await
        }
        Some(GapsAction::Label { word, term, context }) => {
            draft(clients, word.text, context, Draft::LabelOf(term)).await
        }
        Some(GapsAction::Dismiss(word)) => draft(clients, word.text, None, Draft::Dismiss(true)).await,
        Some(GapsAction::Reread(word)) => read_again(session, clients, &word.text).await,
        Some(GapsAction::Export { folder, since }) => export::run(clients, &folder, since.month).await,
        Some(GapsAction::Record { switch }) => record(clients, switch == Switch::On).await,
    }
}

fn new_term(declare: &Declare) -> NewTerm {
    let kind = match declare.kind {
        Kind::Type => TermKind::Type,
        Kind::Relation => TermKind::Relation,
        Kind::Individual => TermKind::Individual,
    };
    NewTerm {
        kind: kind.into(),
        name: declare.name.clone().unwrap_or_default(),
        under: declare.under.clone().unwrap_or_default(),
        argument_types: declare.arguments.clone(),
        comment: declare.comment.clone().unwrap_or_default(),
    }
}

async fn draft(clients: &Clients, token: String, context: Option<String>, draft: Draft) -> Result<()> {
    let kb = clients.name.clone();
    let context = context.unwrap_or_default();
    let request = DraftGapRequest { kb, request_id: request_id(), token, context, draft: Some(draft) };
    let drafted = clients.reviewer.clone().draft_gap(request).await?.into_inner();
    if clients.json {
        show::json(&drafted)?;
    }
    review::present(clients, drafted.proposal.unwrap_or_default().id, &[]).await
}

async fn read_again(session: &Session, clients: &Clients, token: &str) -> Result<()> {
    let model = session.settings.named_model().unwrap_or_default().into();
    let request =
        RereadGapRequest { kb: clients.name.clone(), request_id: request_id(), token: token.into(), model };
    let jobs = clients.reader.clone().reread_gap(request).await?.into_inner().jobs;
    if jobs.is_empty() {
        show::note("No stored document hit that gap.");
    }
    for queued in jobs {
        let model = job::own_model_named(session, queued.model()).await?;
        let name = show::document(&queued.document);
        let done = job::finish(session, clients, &model, &format!("Reading {name}"), queued).await?;
        read::report(clients, &name, done).await?;
    }
    Ok(())
}

async fn record(clients: &Clients, recording: bool) -> Result<()> {
    let request = SetGapRecordingRequest { kb: clients.name.clone(), recording };
    let set = clients.reviewer.clone().set_gap_recording(request).await?.into_inner();
    if clients.json {
        return show::json(&set);
    }
    let when = if recording { "now" } else { "no longer" };
    Ok(out!("Gaps are {when} recorded in {}.", show::safe(&clients.name))?)
}
