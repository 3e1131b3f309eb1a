//! The commands that are clients of the services. Each has a module, which builds a request, makes the call and
//! prints the answer.
//!
//! For `lectern find "(worksFor ?who Acme)"`, [`run`] gets clients from the session and hands them to `find::run`.
//! That calls the KB's `Find` and prints `?who = Ada`, or with `--json` the response itself.

mod ask;
mod audit;
mod check;
mod context;
mod describe;
mod doctor;
mod document;
mod draft;
mod eval;
mod explain;
mod export;
mod files;
mod find;
mod gaps;
mod job;
mod jobs;
mod kb;
mod learn;
mod load;
mod log;
mod mcp;
mod migrate;
mod names;
mod pack;
mod preview;
mod read;
mod remove;
mod reread;
mod review;
mod rewrite;
mod sync;
mod time;
mod token;
mod why;

use anyhow::Result;

use crate::cli::{Client, ContextAction, DocumentAction, JobFilter, JobsAction, KbAction};
use crate::session::Session;

/// Runs one client command.
pub async fn run(session: &mut Session, command: Client) -> Result<()> {
    match command {
        Client::Read(read) => read::run(session, read).await,
        Client::Reread(reread) => reread::run(session, reread).await,
        Client::Sync(sync) => sync::run(session, sync).await,
        Client::Document { action } => {
            document::run(session, action.unwrap_or(DocumentAction::List { source: None, all: false })).await
        }
        Client::Jobs { action } => {
            jobs::run(session, action.unwrap_or(JobsAction::List(JobFilter::default()))).await
        }
        Client::Rewrite(rewrite) => rewrite::run(session, rewrite).await,
        Client::Draft(draft) => draft::run(session, draft).await,
        Client::Learn(learn) => learn::run(session, learn).await,
        Client::Ask(ask) => ask::run(session, ask).await,
        Client::Mcp { name } => mcp::run(session, &name).await,
        Client::Gaps(gaps) => gaps::run(session, gaps).await,
        Client::Pack(packs) => pack::run(session, packs).await,
        Client::Eval(eval) => eval::run(session, eval).await,
        Client::Doctor => doctor::run(session).await,
        Client::Review { action, proposal } => review::run(&session.clients().await?, action, proposal).await,
        Client::Load { files, context, tolerance } => load::run(session, &files, context, tolerance).await,
        Client::Export(export) => export::run(&session.clients().await?, export).await,
        Client::Remove { handles, note } => remove::run(&session.clients().await?, handles, note).await,
        Client::Check { file, each } => check::run(session, &file, each).await,
        Client::Find(query) => find::run(&session.clients().await?, query).await,
        Client::Describe { term, context, times } => {
            describe::run(&session.clients().await?, &term, context.unwrap_or_default(), times).await
        }
        Client::Timeline { term, revision } => {
            time::timeline(&session.clients().await?, &term, revision.unwrap_or(0)).await
        }
        Client::End { handles, on } => time::end(&session.clients().await?, handles, on).await,
        Client::Duplicates { limit } => names::duplicates(&session.clients().await?, limit).await,
        Client::Merge { kept, other, not } => {
            names::merge(&session.clients().await?, [&kept, &other], not).await
        }
        Client::Split { name, handles, to } => {
            names::split(&session.clients().await?, &name, handles, to).await
        }
        Client::Why(why) => why::run(&session.clients().await?, why).await,
        Client::Log(log) => log::run(&session.clients().await?, log).await,
        Client::Audit => audit::run(&session.clients().await?).await,
        Client::Kb { action } => kb::run(&session.clients().await?, action.unwrap_or(KbAction::List)).await,
        Client::Context { action } => {
            context::run(&session.clients().await?, action.unwrap_or(ContextAction::List)).await
        }
        Client::Migrate { services } => migrate::run(session, &services).await,
        Client::Token(token) => token::run(session, token),
    }
}

fn request_id() -> String {
    uuid::Uuid::new_v4().to_string()
}

/// Calls a paged RPC until its last page, or until it has `$limit` items, and joins the pages into one response.
macro_rules! all_pages {
    ($client:expr, $method:ident, $request:expr, $items:ident) => {
        all_pages!($client, $method, $request, $items, usize::MAX)
    };
    ($client:expr, $method:ident, $request:expr, $items:ident, $limit:expr) => {{
        let limit: usize = $limit;
        let page_size = |fetched: usize| (limit - fetched).min(lectern_api::PAGE_SIZE as usize) as i32;
        let mut request = $request;
        request.page_size = page_size(0);
        let mut whole = $client.clone().$method(request.clone()).await?.into_inner();
        while !whole.next_page_token.is_empty() && whole.$items.len() < limit {
            request.page_size = page_size(whole.$items.len());
            request.page_token = whole.next_page_token;
            let page = $client.clone().$method(request.clone()).await?.into_inner();
            whole.$items.extend(page.$items);
            whole.next_page_token = page.next_page_token;
        }
        whole
    }};
}
use all_pages;
