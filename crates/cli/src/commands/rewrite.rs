//! `lectern rewrite`.

use anyhow::{Result, bail};
use console::style;
use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::{Outcome, Rewrite, RewriteResponse, Selection, SubmitRewriteRequest};
use lectern_review_client::notes;

use super::{job, preview, request_id, review};
use crate::cli;
use crate::session::Session;
use crate::show::{self, count, gutter, out, safe};

/// Has the model rewrite stored lines, and prints the proposal or the difference.
pub async fn run(session: &mut Session, rewrite: cli::Rewrite) -> Result<()> {
    let clients = session.clients().await?;
    let cli::Rewrite { handles, instruction, dry_run, show_prompt, ask_for_json } = rewrite;
    let model = session.settings.named_model().unwrap_or_default().into();
    let selection = Selection { handles, instruction, dry_run, ask_for_json, model };
    if show_prompt {
        return preview::run(&clients, Subject::Selection(selection), None, 0).await;
    }
    let model = job::own_model(session).await?;
    let kb = clients.name.clone();
    let request = SubmitRewriteRequest { kb, request_id: request_id(), selection: Some(selection) };
    let job = clients.reader.clone().submit_rewrite(request).await?.into_inner().job.unwrap_or_default();
    let job = job::finish(session, &clients, &model, "Rewriting", job).await?;
    if clients.json {
        show::json(&RewriteResponse { job: Some(job.clone()) })?;
    }
    job::check_done(&job)?;
    let rewrite = job.rewrite.unwrap_or_default();
    job::note_usage(rewrite.usage);
    preview::note_stale(&rewrite.stale);
    let unchanged = format!("{} came back unchanged.", count(rewrite.unchanged, "line"));
    match job.proposal_id {
        0 if clients.json => {}
        0 => print_diff(&rewrite)?,
        id => review::present(&clients, id, &[unchanged]).await?,
    }
    match rewrite.outcome() {
        Outcome::Ok => Ok(()),
        Outcome::Invalid => bail!(
            "the critic refused the model's last attempt, so nothing was proposed; try another instruction"
        ),
        Outcome::Unparseable => bail!(
            "the model's answers could not be read ({}); try --ask-for-json, or another model",
            rewrite.problem
        ),
        _ => bail!("{}", rewrite.problem),
    }
}

fn print_diff(rewrite: &Rewrite) -> Result<()> {
    for shown in &rewrite.shown {
        if shown.handle().is_some_and(|handle| rewrite.remove.contains(&handle)) {
            out!("  {} {}", style("-").red(), show::sentex(shown))?;
        }
    }
    for added in &rewrite.add {
        let mark = if added.restates > 0 { style("~").yellow() } else { style("+").green() };
        out!("  {mark} {}", safe(&added.line))?;
        if let Some(grade) = &added.grade {
            let neighbour = |index: usize| format!("added line {}", index + 1);
            gutter::print_notes(&notes::of_shape(grade, &grade.as_written(), &neighbour))?;
        }
    }
    match (rewrite.outcome(), rewrite.add.len() + rewrite.remove.len()) {
        (Outcome::Ok, 0) => Ok(out!("The model changed nothing.")?),
        (Outcome::Ok, _) => Ok(out!("This was a dry run, so nothing was proposed.")?),
        _ => Ok(()),
    }
}
