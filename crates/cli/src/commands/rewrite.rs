//! `lectern rewrite`.

use anyhow::{Result, bail};
use console::style;
use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::{Outcome, Rewrite, RewriteResponse, Selection, SubmitRewriteRequest};

use super::{job, preview, request_id, review};
use crate::cli;
use crate::session::Session;
use crate::show::{self, count, gutter, out, safe};

pub async fn run(session: &mut Session, rewrite: cli::Rewrite) -> Result<()> {
    let clients = session.clients().await?;
    let cli::Rewrite { handles, instruction, dry_run, show_prompt, ask_for_json } = rewrite;
    let selection = Selection {
        handles,
        instruction,
        dry_run,
        ask_for_json,
        model: session.settings.named_model().unwrap_or_default().into(),
    };
    if show_prompt {
        return preview::run(&clients, Subject::Selection(selection), None, 0).await;
    }
    let model = job::own_model(session).await?;
    let request = SubmitRewriteRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        selection: Some(selection),
    };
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
    for removed in rewrite
        .shown
        .iter()
        .filter(|shown| shown.handle().is_some_and(|handle| rewrite.remove.contains(&handle)))
    {
        out!("  {} #{} {}", style("-").red(), removed.handle().unwrap_or_default(), safe(&removed.line))?;
    }
    for added in &rewrite.add {
        out!(
            "  {} {}",
            if added.restates > 0 { style("~").yellow() } else { style("+").green() },
            safe(&added.line)
        )?;
        let notes = added.grade.iter().flat_map(|grade| {
            lectern_review_client::notes::of_shape(grade, &grade.as_written(), &|index| {
                format!("added line {}", index + 1)
            })
        });
        gutter::print_notes(&Vec::from_iter(notes))?;
    }
    match (rewrite.outcome(), rewrite.add.len() + rewrite.remove.len()) {
        (Outcome::Ok, 0) => Ok(out!("The model changed nothing.")?),
        (Outcome::Ok, _) => Ok(out!("This was a dry run, so nothing was proposed.")?),
        _ => Ok(()),
    }
}
