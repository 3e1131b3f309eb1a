//! `lectern read`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use console::style;
use lectern_api::DOCUMENT_BYTES;
use lectern_api::kb::GetDeclaredRequest;
use lectern_api::reader::{
    Candidate, Document, Job, JobState, ReadResponse, Reading, ReadingOptions, SubmitReadingRequest,
    WatchJobRequest,
};
use lectern_api::reviewer::{Row, RowState};
use sha2::{Digest, Sha256};

use super::{request_id, review};
use crate::Refused;
use crate::input::Input;
use crate::session::{Clients, Session};
use crate::show::progress::Progress;
use crate::show::{self, count, gutter, out};

const WAIT_FOR_WORKER: Duration = Duration::from_secs(5);

/// A file is known by its full path, and a stream by its content.
async fn document(file: &Path) -> Result<Document> {
    let input = Input::open(file).await?;
    let text = input.whole_text(DOCUMENT_BYTES)?;
    let by_content = || {
        format!(
            "stdin-{}",
            Sha256::digest(&text)[..6].iter().map(|byte| format!("{byte:02x}")).collect::<String>()
        )
    };
    Ok(Document {
        id: input.path.map_or_else(by_content, |path| path.display().to_string()),
        text,
        revision: 0,
    })
}

pub async fn run(session: &mut Session, files: &[PathBuf], context: String, dry_run: bool) -> Result<()> {
    let (mut documents, mut failed) = (Vec::new(), false);
    let mut fail = |error: anyhow::Error| {
        show::error(&error);
        failed = true;
    };
    for file in files {
        document(file).await.map_or_else(&mut fail, |document| documents.push(document));
    }
    if documents.is_empty() {
        return Err(Refused.into());
    }
    let clients = session.clients().await?;
    let declared =
        GetDeclaredRequest { kb: clients.name.clone(), context: context.clone(), cap: 1, min_revision: 0 };
    if clients.kb.clone().get_declared(declared).await?.into_inner().declarations.is_empty() {
        show::note(
            "This context sees no relations, so every line will coin its own. Load a vocabulary first, such as packs/people.kb.",
        );
    }
    let mut model = None;
    if session.runs_own_stack() {
        model.insert(session.model().await?).probe().await?;
    }
    let options =
        ReadingOptions { context, model: session.settings.named_model().unwrap_or_default().into(), dry_run };
    for document in documents {
        let name = show::document(&document.id);
        let request = SubmitReadingRequest {
            kb: clients.name.clone(),
            request_id: request_id(),
            document: Some(document),
            options: Some(options.clone()),
        };
        let reading = async {
            let job =
                clients.reader.clone().submit_reading(request).await?.into_inner().job.unwrap_or_default();
            let _worker = match &model {
                Some(model) => Some(session.start_reader_worker(model.clone(), Some(job.id.clone())).await?),
                None => None,
            };
            report(&clients, &name, follow(&clients, &name, job).await?).await
        };
        match reading.await.with_context(|| format!("cannot read {name}")) {
            Err(error) if error.is::<show::Closed>() => return Err(error),
            outcome => outcome.unwrap_or_else(&mut fail),
        }
    }
    if failed { Err(Refused.into()) } else { Ok(()) }
}

async fn follow(clients: &Clients, name: &str, mut job: Job) -> Result<Job> {
    if job.has_ended() {
        show::note(&format!(
            "{name} and the knowledge base are as they were when it was last read, so that reading stands."
        ));
        return Ok(job);
    }
    let mut progress = Progress::new(&format!("Reading {name}"), job.segments.into(), "sentences");
    let mut updates = clients
        .reader
        .clone()
        .watch_job(WatchJobRequest { kb: clients.name.clone(), job_id: job.id.clone() })
        .await?
        .into_inner();
    // Headings are done at once, so only progress that had to be waited for is the model's.
    let (mut has_waited, mut has_answered) = (false, false);
    while !job.has_ended() {
        let Ok(update) = tokio::time::timeout(WAIT_FOR_WORKER, updates.message()).await else {
            has_waited = true;
            if job.state() == JobState::Queued {
                progress.say("waiting for a reader worker; `lectern work reader` starts one");
            } else if !has_answered && job.error.is_empty() {
                progress.say("the model first takes in the vocabulary, one to three minutes on a CPU");
            }
            continue;
        };
        let update = update?
            .and_then(|update| update.job)
            .context("the server ended the stream early; run the command again to go on")?;
        has_answered |= has_waited && update.segments_done > job.segments_done;
        job = update;
        progress.set(job.segments_done.into());
        if !job.has_ended() {
            progress.say(&if job.error.is_empty() {
                String::new()
            } else {
                format!("trying again: {}", job.error)
            });
        }
    }
    Ok(job)
}

async fn report(clients: &Clients, name: &str, job: Job) -> Result<()> {
    // Waiting for the grades lets the next command, or a script, decide on the rows at once.
    let proposal = match job.proposal_id {
        0 => None,
        id => Some(review::graded(clients, id).await?),
    };
    if clients.json {
        show::json(&ReadResponse { job: Some(job.clone()) })?;
    }
    if job.state() == JobState::Failed {
        bail!("{}", job.error);
    }
    let reading = job.reading.unwrap_or_default();
    if !clients.json {
        match proposal {
            Some(proposal) => review::print(clients, &proposal, &remarks(&reading)).await?,
            None => print_unproposed(name, &reading)?,
        }
    }
    match reading
        .coverage
        .iter()
        .flat_map(|coverage| &coverage.uncovered)
        .filter(|segment| segment.failed)
        .count()
    {
        0 => Ok(()),
        failures => bail!(
            "the model failed on {}, marked ! under \"Not read\"; read the file again to retry",
            count(failures, "sentence")
        ),
    }
}

fn remarks(reading: &Reading) -> Vec<String> {
    let remarks = [
        (reading.duplicates > 0).then(|| {
            format!("Left out: {} that repeated an earlier one.", count(reading.duplicates, "line"))
        }),
        (reading.unreadable > 0).then(|| {
            format!(
                "Left out: {} of the model's answers that made no line.",
                count(reading.unreadable, "item")
            )
        }),
        reading.vocabulary_cut.then(|| {
            "The vocabulary is larger than a prompt shows, so some relations were not offered.".to_owned()
        }),
    ];
    remarks.into_iter().flatten().collect()
}

fn print_unproposed(name: &str, reading: &Reading) -> Result<()> {
    let row = |(candidate, number): (&Candidate, u32)| Row {
        number,
        state: RowState::Open.into(),
        line: candidate.line.clone(),
        citation: candidate.citation.clone(),
        grade: candidate.grade.clone(),
        flags: Vec::from_iter(candidate.ungrounded.then(|| "ungrounded".into())),
        ..Row::default()
    };
    let rows: Vec<_> = reading.candidates.iter().zip(1..).map(row).collect();
    out!("{}", style(name).bold())?;
    gutter::rows(&rows)?;
    reading.coverage.iter().try_for_each(gutter::coverage)?;
    remarks(reading).iter().try_for_each(|remark| out!("\n{remark}"))?;
    if rows.is_empty() {
        return Ok(out!("\nThe model found no line to propose.")?);
    }
    let verdicts = rows.iter().flat_map(|row| &row.grade).map(|grade| grade.chosen_verdict()).collect();
    Ok(out!(
        "\n{}: {}\nThis was a dry run. To propose these lines, read the file again without --dry-run.",
        count(rows.len(), "line"),
        gutter::tally(verdicts)
    )?)
}
