//! `lectern eval`: the product's own reading of a gold set, in a scratch knowledge base.
//!
//! Say that a folder holds `people.kb`, and a `test.jsonl` with the one line
//! `{"id": 1, "text": "Ada works for Acme.", "lines": ["(worksFor Ada Acme)"]}`. The command loads the
//! vocabulary, reads the text as a dry run, and has `lectern_eval` compare the lines. If the reading gives just
//! that line, it prints a precision, a recall and an F1 of 1.000.

pub mod gold;
mod judge;
pub mod labelling;
mod report;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use gold::Text;
use judge::{judged, written};
use lectern_api::kb::{Addition, CreateKnowledgeBaseRequest, DeleteKnowledgeBaseRequest, EditRequest};
use lectern_api::reader::{Document, ReadWith, Reading, ReadingOptions};
use lectern_eval::{Judge, Statements, aliases, worked_examples};
use lectern_extraction::guided::MOST_EXAMPLES;
use lectern_logic::words::hexadecimal;
use lectern_logic::{Line, Strength, name};
use lectern_models::Model;
use lectern_reader::{AnswerFolder, Cache};
use report::Report;
use serde_json::json;
use sha2::{Digest, Sha256};
use tonic::Code;

use super::load::{self, Loadable};
use super::{job, learn, read, request_id};
use crate::cli::Eval;
use crate::session::{Clients, Session};
use crate::show::{self, count, out};

/// Scores the gold set in the folder, and prints the report.
pub async fn run(session: &mut Session, eval: Eval) -> Result<()> {
    let gold = GoldSet::read(&eval).await?;
    let folder = answer_folder(session, &eval)?;
    let create =
        |path: &PathBuf| File::create(path).with_context(|| format!("cannot write {}", path.display()));
    let predictions = eval.predictions.as_ref().map(create).transpose()?;
    if let Some(folder) = &folder {
        session.cache = Cache::Folder(folder.clone());
    }
    // The knowledge base is named after the folder, so that the next run clears away one that was cut short.
    let mark = Sha256::digest(eval.folder.canonicalize()?.as_os_str().as_encoded_bytes());
    let clients =
        &Clients { name: format!("eval-{}", hexadecimal(&mark[..8])), ..session.clients_for_files().await? };
    delete_scratch(clients).await?;
    let request = CreateKnowledgeBaseRequest { kb: clients.name.clone(), request_id: request_id() };
    clients.kb.clone().create_knowledge_base(request).await?;
    let outcome = evaluate(session, clients, gold, predictions).await;
    let deleted = delete_scratch(clients).await;
    let (mut report, seconds) = outcome?;
    report.close(seconds, folder.map(|folder| folder.saved()).unwrap_or_default());
    if clients.json {
        out!("{:#}", report.json())?
    } else {
        report.print()?
    }
    if report.failed > 0 {
        let failed = count(report.failed, "sentence");
        show::note(&format!("The model failed on {failed}, whose lines count as not read."));
    }
    deleted
}

struct GoldSet {
    vocabularies: Vec<Loadable>,
    training: Vec<Text>,
    /// The file that the learned reader trains on, with those of its texts that are wanted.
    reviewed: Option<(PathBuf, Vec<Text>)>,
    texts: Vec<Text>,
    read_with: ReadWith,
}

impl GoldSet {
    async fn read(eval: &Eval) -> Result<Self> {
        let vocabularies = load::parse(&gold::vocabularies(&eval.folder)?, None).await?;
        let test = eval.folder.join("test.jsonl");
        let train = eval.folder.join("train.jsonl");
        let mut texts = gold::texts(&test).await?;
        ensure!(
            !texts.is_empty(),
            "{} holds no texts; write each as {{\"id\": …, \"text\": …, \"lines\": […]}}",
            test.display()
        );
        texts.truncate(eval.limit.map_or(usize::MAX, |limit| limit as usize));
        let read_with = eval.learn.map_or(ReadWith::Unspecified, |_| eval.with.unwrap_or(ReadWith::Learned));
        let shows_examples = !eval.no_examples && train.exists() && read_with != ReadWith::Learned;
        let training = if shows_examples { gold::texts(&train).await? } else { Vec::new() };
        let mut reviewed = None;
        if let Some(wanted) = eval.learn.map(|count| count as usize) {
            let file =
                Some(eval.folder.join("reviewed.jsonl")).filter(|file| file.exists() || !train.exists());
            let file = file.unwrap_or(train);
            let mut own = gold::texts(&file).await?;
            ensure!(
                own.len() >= wanted,
                "{} has only {}; learn from fewer",
                file.display(),
                count(own.len(), "text")
            );
            own.truncate(wanted);
            reviewed = Some((file, own));
        }
        Ok(Self { vocabularies, training, reviewed, texts, read_with })
    }

    /// Stores the vocabulary and what the training texts teach. Gives a judge for that vocabulary, and the
    /// ids of the training texts that became worked examples.
    async fn store(&self, clients: &Clients) -> Result<(Judge, Vec<serde_json::Value>)> {
        load::store(clients, &self.vocabularies, None, Default::default()).await?;
        read::note_if_no_vocabulary(clients, "").await?;
        let mut judge = judge::for_vocabulary(clients).await?;
        let offered =
            self.training.iter().map(|text| (text.document.text.as_str(), judge.learn(&text.expected)));
        let offered = Vec::from_iter(offered);
        let addition = |sentence| Addition {
            line: Line::new(sentence, name::DEFAULT_CONTEXT.into(), Strength::Default).to_string(),
            ..Addition::default()
        };
        let (sources, examples): (BTreeSet<_>, Vec<_>) =
            worked_examples(&offered, MOST_EXAMPLES).into_iter().unzip();
        let add = examples.into_iter().chain(aliases(&offered)).map(addition).collect();
        let edit =
            EditRequest { kb: clients.name.clone(), request_id: request_id(), add, ..EditRequest::default() };
        let mut outcome = clients.kb.clone().edit(edit).await?.into_inner();
        match outcome.add_refusals.pop().and_then(|refusal| refusal.problem) {
            Some(problem) => bail!("a text of train.jsonl cannot be a worked example: {}", problem.message),
            None => Ok((judge, sources.into_iter().map(|place| self.training[place].id.clone()).collect())),
        }
    }
}

/// Reads and judges every text. Gives the report, and how many seconds the reading took.
async fn evaluate(
    session: &Session,
    clients: &Clients,
    mut gold: GoldSet,
    mut predictions: Option<File>,
) -> Result<(Report, f64)> {
    for text in gold.training.iter_mut().chain(&mut gold.texts) {
        text.parse_file(clients).await?;
    }
    let (judge, examples) = gold.store(clients).await?;
    let options = ReadingOptions { dry_run: true, read_with: gold.read_with.into(), ..job::options(session) };
    let model = job::own_model_for(session, &options).await?;
    let mut report = Report::new(examples);
    if let Some((file, texts)) = &mut gold.reviewed {
        labelling::store(clients, file, texts, false).await?;
        let queued = learn::queue(clients, Default::default()).await?;
        report.learned = Some(learn::see_through(session, clients, queued).await?.0);
    }
    let began = Instant::now();
    for (place, text) in (1..).zip(&gold.texts) {
        let title = format!("Text {place} of {}", gold.texts.len());
        let reading = read_one(session, clients, &model, &options, &title, text)
            .await
            .with_context(|| format!("cannot read the text {}", text.id))?;
        let all = judged(&judge, text, reading.candidates.iter());
        let unflagged = judged(&judge, text, reading.candidates.iter().filter(|line| line.flags.is_empty()));
        report.add(text, &reading, &all, &unflagged);
        if let Some(file) = &mut predictions {
            let key = if matches!(text.expected, Statements::Triples(_)) { "triples" } else { "lines" };
            let line = json!({"id": text.id, key: written(&all.read), "unflagged": written(&unflagged.read)});
            writeln!(file, "{line}").context("cannot write the predictions")?;
        }
    }
    Ok((report, began.elapsed().as_secs_f64()))
}

async fn read_one(
    session: &Session,
    clients: &Clients,
    model: &Option<Model>,
    options: &ReadingOptions,
    title: &str,
    text: &Text,
) -> Result<Reading> {
    let document = Document { id: text.name(), ..text.document.clone() };
    let queued = read::submit(clients, document, options.clone(), Vec::new()).await?;
    let done = job::finish(session, clients, model, title, queued).await?;
    job::check_done(&done)?;
    Ok(done.reading.unwrap_or_default())
}

async fn delete_scratch(clients: &Clients) -> Result<()> {
    let request = DeleteKnowledgeBaseRequest { kb: clients.name.clone(), request_id: request_id() };
    match clients.kb.clone().delete_knowledge_base(request).await {
        Err(status) if status.code() != Code::NotFound => Err(status.into()),
        _ => Ok(()),
    }
}

/// Opens the folder that keeps the model's answers, if there is one. A named server's workers have their own
/// cache.
fn answer_folder(session: &Session, eval: &Eval) -> Result<Option<Arc<AnswerFolder>>> {
    if session.settings.no_cache || session.settings.names_a_server() {
        ensure!(
            eval.answers.is_none(),
            "--answers works only on the local stack, with the cache on; leave it out"
        );
        return Ok(None);
    }
    let path = eval.answers.clone().unwrap_or_else(|| session.home.path().join("eval-answers"));
    let unusable = || format!("cannot keep answers in {}", path.display());
    Ok(Some(AnswerFolder::open(&path).with_context(unusable)?.into()))
}
