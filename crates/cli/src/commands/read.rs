//! `lectern read`.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use console::style;
use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::{
    CancelJobRequest, Document, DocumentSummary, Job, PutDocumentsRequest, ReadResponse, Reading,
    ReadingOptions, SubmitReadingRequest,
};
use lectern_api::reviewer::{Row, RowState};
use lectern_models::Model;

use super::files::{self, Batch};
use super::{job, preview, request_id, review};
use crate::Refused;
use crate::cli::Read;
use crate::session::{Clients, Session};
use crate::show::{self, count, gutter, out, safe};

const LACKING_NAMED: usize = 10;
/// This opens the remark on a reading that [`finds_little`].
pub const LITTLE_FITS: &str = "Few sentences gave a line, so the vocabulary may not fit these documents.";

/// Has the files parsed, and reads each of their documents. One that fails does not stop the others.
pub async fn run(session: &mut Session, read: Read) -> Result<()> {
    let mut failed = false;
    let mut fail = |error: anyhow::Error| {
        show::error(&error);
        failed = true;
    };
    let mut batches = Vec::new();
    let mut last = Batch::<String>::default();
    for file in &read.files {
        match files::opened(file, read.format.map(Into::into).unwrap_or_default()).await {
            Ok(upload) => {
                let name = upload.file.name.clone();
                batches.push(last.add(upload, name));
            }
            Err(error) => fail(error),
        }
    }
    if batches.is_empty() {
        return Err(Refused.into());
    }
    let clients = session.clients_for_files().await?;
    let mut readable = Vec::new();
    for batch in batches.into_iter().chain([last]) {
        for (name, parsed) in batch.parse(&clients).await? {
            let parsed = parsed.refusing_blanks(&name);
            show::notes(&parsed.remarks);
            for refusal in parsed.refusals {
                fail(anyhow!(refusal));
            }
            readable.extend(parsed.documents);
        }
    }
    if readable.is_empty() {
        return Err(Refused.into());
    }
    let options = ReadingOptions {
        context: read.context.unwrap_or_default(),
        read_with: read.with.into(),
        dry_run: read.dry_run,
        instruction: read.instruction.unwrap_or_default(),
        afresh: read.afresh,
        max_types: read.max_types,
        max_relations: read.max_relations,
        ..job::options(session)
    };
    note_if_no_vocabulary(&clients, &options.context).await?;
    let model = if read.show_prompt.is_some() { None } else { job::own_model_for(session, &options).await? };
    for document in readable {
        let name = show::document(&document.id);
        let options = options.clone();
        let reading = async {
            if let Some(sentence) = read.show_prompt {
                return preview::run(&clients, Subject::Document(document), Some(options), sentence - 1)
                    .await;
            }
            let gone = if read.dry_run { Vec::new() } else { gone_files(&clients, &document).await? };
            let job = submit(&clients, document, options, gone).await?;
            see_through(session, &clients, &model, &name, job).await
        };
        match reading.await.with_context(|| format!("cannot read {name}")) {
            Err(error) if error.is::<show::Closed>() => return Err(error),
            outcome => outcome.unwrap_or_else(&mut fail),
        }
    }
    if failed { Err(Refused.into()) } else { Ok(()) }
}

/// Queues the reading of a document, which may be one of those in `gone` under a new name.
pub async fn submit(
    clients: &Clients,
    document: Document,
    options: ReadingOptions,
    gone: Vec<String>,
) -> Result<Job> {
    let request = SubmitReadingRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        document: Some(document),
        options: Some(options),
        stored_document: String::new(),
        gone,
    };
    Ok(clients.reader.clone().submit_reading(request).await?.into_inner().job.unwrap_or_default())
}

/// Finds the document that is most like a new one, of those whose files are no longer where they were read.
async fn gone_files(clients: &Clients, document: &Document) -> Result<Vec<String>> {
    let documents = vec![document.clone()];
    let request =
        PutDocumentsRequest { kb: clients.name.clone(), documents, dry_run: true, ..Default::default() };
    let results = clients.reader.clone().put_documents(request).await?.into_inner().results;
    let is_gone = |other: &DocumentSummary| {
        let file = Path::new(if other.origin.is_empty() { &other.id } else { &other.origin });
        file.is_absolute() && file.try_exists().is_ok_and(|exists| !exists)
    };
    let gone = results.into_iter().flat_map(|result| result.similar).find(is_gone).map(|other| other.id);
    if let Some(old) = &gone {
        let (new, old) = (show::document(&document.id), show::document(old));
        show::note(&format!(
            "{new} is much like {old}, whose file is gone, so it is taken for that document under a new name."
        ));
    }
    Ok(Vec::from_iter(gone))
}

/// Waits for a reading, and shows what it gave.
pub async fn see_through(
    session: &Session,
    clients: &Clients,
    model: &Option<Model>,
    name: &str,
    job: Job,
) -> Result<()> {
    if job.has_ended() {
        show::note(&format!(
            "{name} and the vocabulary are as they were when it was last read, so that reading stands; --afresh asks the model again."
        ));
        job::warn_if_cut(job.reading.as_ref().and_then(|reading| reading.usage).unwrap_or_default());
        return report(clients, name, job).await;
    }
    let job = job::finish(session, clients, model, &format!("Reading {name}"), job).await?;
    if job.options.as_ref().is_some_and(|options| options.dry_run) {
        // The job is all that holds a dry run's text and lines, and this deletes it.
        let request =
            CancelJobRequest { kb: clients.name.clone(), request_id: request_id(), job_id: job.id.clone() };
        clients.reader.clone().cancel_job(request).await?;
    }
    job::note_usage(job.progress.as_ref().and_then(|progress| progress.usage));
    report(clients, name, job).await
}

/// Warns if the context sees no relations to read with.
pub async fn note_if_no_vocabulary(clients: &Clients, context: &str) -> Result<()> {
    if !clients.has_relations(context).await? {
        show::note(
            "This context sees no relations, so every line will coin its own. Load a vocabulary first: `lectern pack` lists some, and `lectern draft FOLDER` drafts one from your documents.",
        );
    }
    Ok(())
}

/// Prints what an ended reading gave, and fails if any sentence could not be read.
pub async fn report(clients: &Clients, name: &str, job: Job) -> Result<()> {
    if clients.json {
        show::json(&ReadResponse { job: Some(job.clone()) })?;
    }
    job::check_done(&job)?;
    let reading = job.reading.unwrap_or_default();
    let is_dry_run = job.options.is_some_and(|options| options.dry_run);
    let mut remarks = remarks(&reading);
    if job.lines_offered_before > 0 {
        remarks.push(format!("Left out: {} that it gave before.", count(job.lines_offered_before, "line")));
    }
    // The reading of a long document keeps only its counts.
    let gave_lines =
        !reading.candidates.is_empty() || reading.coverage.iter().any(|coverage| coverage.covered > 0);
    match job.proposal_id {
        0 if clients.json => {}
        0 if !is_dry_run && gave_lines => {
            out!("{name} gives no line that has not been proposed or stored already.")?
        }
        0 => print_unproposed(name, &reading)?,
        _ if job.proposal_ids.len() > 1 && !clients.json => {
            let ids = show::joined(&job.proposal_ids);
            out!(
                "{name} is long, so its lines are in several proposals: {ids}. `lectern review list` shows them."
            )?;
            remarks.iter().try_for_each(|remark| out!("{remark}"))?;
        }
        id => review::present(clients, id, &remarks).await?,
    }
    let failures = Vec::from_iter(reading.failures());
    match failures.first() {
        None => Ok(()),
        Some(first) => bail!(
            "{} could not be read, marked ! under \"Not read\" (first: {}); reading the file again retries those",
            count(failures.len(), "sentence"),
            first.reason
        ),
    }
}

/// Says whether a reading gave so few lines that the vocabulary may be at fault.
pub fn finds_little(covered: u32, sentences: u32) -> bool {
    sentences >= 10 && covered * 10 < sentences
}

fn remarks(reading: &Reading) -> Vec<String> {
    let mut remarks = Vec::new();
    let unchecked = reading.candidates.iter().filter(|candidate| candidate.unchecked).count();
    if unchecked > 0 {
        remarks.push(format!("The support check gave no answer for {}.", count(unchecked, "line")));
    }
    if reading.duplicates > 0 {
        remarks
            .push(format!("Left out: {} that repeated an earlier one.", count(reading.duplicates, "line")));
    }
    if reading.unreadable > 0 {
        let items = count(reading.unreadable, "item");
        remarks.push(format!("Left out: {items} of the model's answers that made no line."));
    }
    if reading.vocabulary_cut {
        remarks.push("The vocabulary or its examples are more than a prompt shows, so each sentence was shown what its words call for; a larger window shows more, as does raising any --max-relations or --max-types.".into());
    }
    let lacking = BTreeSet::from_iter(reading.lacking.iter().map(|lacking| lacking.words.as_str()));
    if !lacking.is_empty() {
        let named = safe(&show::joined(lacking.into_iter().take(LACKING_NAMED)));
        remarks.push(format!(
            "The vocabulary has no relation for: {named}. `lectern gaps` lists these, and declares them."
        ));
    }
    if let Some(coverage) = reading.coverage.as_ref().filter(|_| !reading.has_failures())
        && finds_little(coverage.covered, coverage.segments)
    {
        remarks.push(format!("{LITTLE_FITS} `lectern draft --source \"\"` drafts what is missing for the files that `lectern read` has read."));
    }
    let own_names = reading.own_names.iter().map(|(unnamed, own)| format!("{unnamed} is {own}"));
    let names = show::joined(BTreeSet::from_iter(own_names));
    if !names.is_empty() {
        remarks.push(format!("What the text does not name gets a name of this document's own: {names}."));
    }
    remarks
}

fn print_unproposed(name: &str, reading: &Reading) -> Result<()> {
    let row = |index: &u32| {
        let candidate = reading.candidates.get(*index as usize)?.clone();
        Some(Row {
            number: index + 1,
            state: RowState::Open.into(),
            line: candidate.line,
            citation: candidate.citation,
            grade: candidate.grade,
            flags: candidate.flags,
            ungrounded: candidate.ungrounded,
            hesitant: candidate.hesitant,
            time_doubt: candidate.time_doubt,
            support: candidate.support,
            enough_support: candidate.enough_support,
            unchecked: candidate.unchecked,
            ..Row::default()
        })
    };
    let rows: Vec<_> = reading.queue.iter().filter_map(row).collect();
    out!("{}", style(name).bold())?;
    gutter::rows(&rows)?;
    reading.coverage.iter().try_for_each(gutter::coverage)?;
    remarks(reading).iter().try_for_each(|remark| out!("\n{remark}"))?;
    if rows.is_empty() {
        return Ok(out!("\nThere is no line to propose.")?);
    }
    let verdicts = rows.iter().flat_map(|row| &row.grade).map(|grade| grade.chosen_verdict()).collect();
    Ok(out!(
        "\n{}: {}\nThis was a dry run, and nothing was stored. To propose these lines, read the file again without --dry-run.",
        count(rows.len(), "line"),
        gutter::tally(verdicts)
    )?)
}
