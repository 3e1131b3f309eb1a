//! `lectern read`.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use console::style;
use lectern_api::kb::GetDeclaredRequest;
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

pub async fn run(session: &mut Session, read: Read) -> Result<()> {
    let (mut batches, mut last, mut readable, mut failed) = (Vec::new(), Batch::default(), Vec::new(), false);
    let mut fail = |error: anyhow::Error| {
        show::error(&error);
        failed = true;
    };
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
    for batch in batches.into_iter().chain([last]) {
        for (name, parsed) in batch.parse(&clients).await? {
            let parsed = parsed.refusing_blanks(&name);
            parsed.remarks.iter().for_each(|remark| show::note(remark));
            parsed.refusals.into_iter().for_each(|refusal| fail(anyhow!(refusal)));
            readable.extend(parsed.documents);
        }
    }
    if readable.is_empty() {
        return Err(Refused.into());
    }
    let options = ReadingOptions {
        context: read.context.unwrap_or_default(),
        model: session.settings.named_model().unwrap_or_default().into(),
        dry_run: read.dry_run,
        instruction: read.instruction.unwrap_or_default(),
        afresh: read.afresh,
        no_support_check: session.settings.no_support_check,
        max_types: read.max_types,
        max_relations: read.max_relations,
    };
    note_if_no_vocabulary(&clients, &options.context).await?;
    let model = if read.show_prompt.is_some() { None } else { job::own_model(session).await? };
    for document in readable {
        let (name, options) = (show::document(&document.id), Some(options.clone()));
        let reading = async {
            if let Some(sentence) = read.show_prompt {
                return preview::run(&clients, Subject::Document(document), options, sentence - 1).await;
            }
            let request = SubmitReadingRequest {
                gone: if read.dry_run { Vec::new() } else { gone_files(&clients, &document).await? },
                stored_document: String::new(),
                kb: clients.name.clone(),
                request_id: request_id(),
                document: Some(document),
                options,
            };
            let job =
                clients.reader.clone().submit_reading(request).await?.into_inner().job.unwrap_or_default();
            see_through(session, &clients, &model, &name, job).await
        };
        match reading.await.with_context(|| format!("cannot read {name}")) {
            Err(error) if error.is::<show::Closed>() => return Err(error),
            outcome => outcome.unwrap_or_else(&mut fail),
        }
    }
    if failed { Err(Refused.into()) } else { Ok(()) }
}

/// The document that is most like a new one, of those whose files are no longer where they were read.
async fn gone_files(clients: &Clients, document: &Document) -> Result<Vec<String>> {
    let request = PutDocumentsRequest {
        kb: clients.name.clone(),
        documents: vec![document.clone()],
        dry_run: true,
        ..Default::default()
    };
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

pub async fn note_if_no_vocabulary(clients: &Clients, context: &str) -> Result<()> {
    let declared =
        GetDeclaredRequest { kb: clients.name.clone(), context: context.into(), cap: 1, min_revision: 0 };
    if clients.kb.clone().get_declared(declared).await?.into_inner().declarations.is_empty() {
        show::note(
            "This context sees no relations, so every line will coin its own. Load a vocabulary first: `lectern pack` lists some.",
        );
    }
    Ok(())
}

pub async fn report(clients: &Clients, name: &str, job: Job) -> Result<()> {
    if clients.json {
        show::json(&ReadResponse { job: Some(job.clone()) })?;
    }
    job::check_done(&job)?;
    let (reading, is_dry_run) =
        (job.reading.unwrap_or_default(), job.options.is_some_and(|options| options.dry_run));
    let mut remarks = remarks(&reading);
    remarks.extend(
        (job.lines_offered_before > 0)
            .then(|| format!("Left out: {} that it gave before.", count(job.lines_offered_before, "line"))),
    );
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
            let ids = Vec::from_iter(job.proposal_ids.iter().map(u64::to_string)).join(", ");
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

fn remarks(reading: &Reading) -> Vec<String> {
    let mut own_names =
        Vec::from_iter(reading.own_names.iter().map(|(unnamed, own)| format!("{unnamed} is {own}")));
    own_names.sort();
    let lacking = Vec::from_iter(
        BTreeSet::from_iter(reading.lacking.iter().map(|lacking| lacking.words.as_str()))
            .into_iter()
            .take(LACKING_NAMED),
    );
    let unchecked = reading.candidates.iter().filter(|candidate| candidate.unchecked).count();
    let remarks = [
        (unchecked > 0).then(|| format!("The support check gave no answer for {}.", count(unchecked, "line"))),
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
            "The vocabulary or its examples are more than a prompt shows, so each sentence was shown what its words call for; a larger window shows more, as does raising any --max-relations or --max-types."
                .to_owned()
        }),
        (!lacking.is_empty()).then(|| {
            format!("The vocabulary has no relation for: {}. `lectern gaps` lists these, and declares them.", safe(&lacking.join(", ")))
        }),
        (!own_names.is_empty()).then(|| {
            format!(
                "What the text does not name gets a name of this document's own: {}.",
                own_names.join(", ")
            )
        }),
    ];
    remarks.into_iter().flatten().collect()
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
