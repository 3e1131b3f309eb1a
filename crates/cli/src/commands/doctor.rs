//! `lectern doctor`.

use anyhow::{Result, bail, ensure};
use console::style;
use lectern_api::reader::GetJobRequest;
use lectern_api::reviewer::ListProposalsRequest;
use lectern_extraction::trial;
use lectern_models::{Model, ModelError, Quirk, Server, Strategy};
use lectern_prompt::answer::Completion;
use lectern_prompt::{Fenced, Origin, Prompt};
use serde_json::{Value, json};
use tonic::Code;

use crate::Refused;
use crate::session::{Clients, Session};
use crate::show::{self, bold, count, out, safe};

/// Tests the database, the services and each model's servers, and prints how each test went.
pub async fn run(session: &mut Session) -> Result<()> {
    let mut report = Report { json: session.settings.json, checks: Vec::new() };
    if session.settings.names_a_server() || report.add("database", session.describe_database().await)? {
        match session.clients().await {
            Ok(clients) => check_services(&clients, &mut report).await?,
            Err(error) => drop(report.add("services", Err(error))?),
        }
    }
    match session.model_source().all().await {
        Ok(models) => {
            for model in &models {
                check_model(model, !session.settings.no_support_check, &mut report).await?;
            }
        }
        Err(error) => drop(report.add("models", Err(error))?),
    }
    if report.json {
        out!("{:#}", json!({"checks": report.checks}))?;
    }
    if report.checks.iter().all(|check| check["passed"] == true) { Ok(()) } else { Err(Refused.into()) }
}

struct Report {
    json: bool,
    checks: Vec<Value>,
}

impl Report {
    /// Records a check's outcome, and says whether it passed.
    fn add(&mut self, what: &str, outcome: Result<String>) -> Result<bool> {
        let passed = outcome.is_ok();
        let detail = outcome.unwrap_or_else(|error| show::explained(&error));
        if !self.json {
            let mark = if passed { style("✓").green() } else { style("✗").red() };
            out!("{mark} {}: {}", bold(what), safe(&detail))?;
        }
        self.checks.push(json!({"check": what, "passed": passed, "detail": detail}));
        Ok(passed)
    }
}

async fn check_services(clients: &Clients, report: &mut Report) -> Result<()> {
    if !report.add("KB service", check_kb(clients).await)? {
        return Ok(());
    }
    // To say that there is no such job, the reader has to reach both the KB and its database.
    let request = GetJobRequest { kb: clients.name.clone(), job_id: String::new() };
    let reader = match clients.reader.clone().get_job(request).await {
        Err(status) if status.code() != Code::NotFound => Err(status.into()),
        _ => Ok("it answers".into()),
    };
    report.add("reader service", reader)?;
    let request = ListProposalsRequest { kb: clients.name.clone(), page_size: 1, ..Default::default() };
    let proposals = clients.reviewer.clone().list_proposals(request).await;
    report.add("reviewer service", proposals.map(|_| "it answers".into()).map_err(Into::into)).map(drop)
}

async fn check_kb(clients: &Clients) -> Result<String> {
    let base = clients.knowledge_base().await?;
    let mut found = format!("{} has {}", base.name, count(base.sentexes, "sentex"));
    if !clients.has_relations("").await? {
        found += ", and no relations yet: `lectern pack` lists vocabularies to load";
    }
    Ok(found)
}

/// Tests each of the model's servers, as far as its first failure.
async fn check_model(model: &Model, wants_support: bool, report: &mut Report) -> Result<()> {
    for server in model.servers() {
        let name = format!("model {} at {}", model.profile.name, server.address);
        let is_usable = report.add(&format!("{name}, window"), check_window(model, server).await)?
            && report.add(&format!("{name}, schemas"), check_schemas(model, server).await)?
            && report.add(&format!("{name}, reading"), check_reading(model, server).await)?;
        if is_usable && wants_support {
            report.add(&format!("{name}, support check"), check_support(model, server).await)?;
        }
    }
    Ok(())
}

async fn check_window(model: &Model, server: &Server) -> Result<String> {
    let wanted = model.profile.window;
    let Some(allowed) = server.window().await? else {
        return Ok(format!("{wanted} tokens are used; the server does not say how many it allows"));
    };
    ensure!(
        allowed >= wanted,
        "it allows {allowed} tokens and is sent up to {wanted}; give the server more, or set LECTERN_MODEL_WINDOW={allowed}"
    );
    Ok(format!("{wanted} of {allowed} tokens are used"))
}

/// The prompt does not give the schema's one answer away, so only a server that enforces it can pass.
async fn check_schemas(model: &Model, server: &Server) -> Result<String> {
    let schema = json!({"type": "object", "properties": {"word": {"type": "string", "enum": ["quince"]}}, "required": ["word"], "additionalProperties": false});
    let mut prompt = Prompt::new("Answer in JSON.", Some(schema), 64);
    prompt.ask([Fenced::new(Origin::Sentence, "Hello.")]);
    let is_enforced = match server.chat(&prompt).await {
        Ok(answer) => serde_json::from_str::<Value>(&answer.text)
            .is_ok_and(|answer| answer == json!({"word": "quince"})),
        Err(ModelError::CutOff(..) | ModelError::Empty(_)) => false,
        Err(error) => return Err(error.into()),
    };
    match (is_enforced, model.profile.strategy) {
        (true, small @ (Strategy::Guided | Strategy::Paired)) => {
            Ok(format!("they are enforced, as the {} strategy needs", small.as_str()))
        }
        (true, Strategy::Open) => Ok("they are enforced".into()),
        (false, Strategy::Open) => Ok("they are not enforced, which the open strategy can do without".into()),
        (false, Strategy::Guided | Strategy::Paired) => bail!(
            "they are not enforced; upgrade the server, turn its thinking off, or set LECTERN_MODEL_STRATEGY=open"
        ),
    }
}

async fn check_reading(model: &Model, server: &Server) -> Result<String> {
    let is_guided = model.profile.strategy != Strategy::Open;
    let answer = match server.chat(&trial::reading(is_guided)).await {
        Ok(answer) => answer,
        // It was given little room, to be quick.
        Err(ModelError::CutOff(_, begun)) if !begun.text.trim().is_empty() => *begun,
        Err(error) => return Err(error.into()),
    };
    ensure!(
        !is_guided || answer.text.trim_start().starts_with('{'),
        "the server does not hold the model to a reading's schema; set LECTERN_MODEL_STRATEGY=open"
    );
    let thinks = server.quirks().contains(&Quirk::Thinks);
    let room = if thinks { ", and is given room to think first" } else { "" };
    Ok(format!("it answers a reading's request{room}"))
}

async fn check_support(model: &Model, server: &Server) -> Result<String> {
    let (mut gave_a_verdict, mut gave_odds) = (false, false);
    for prompt in trial::support_checks(model.profile.window) {
        match server.chat(&prompt).await {
            Ok(answer) => {
                gave_odds |= !answer.tokens.is_empty();
                let completion = Completion { text: answer.text, tokens: answer.tokens, is_cut_off: false };
                gave_a_verdict |= trial::gives_a_verdict(&completion);
            }
            Err(ModelError::CutOff(..) | ModelError::Empty(_)) => {}
            Err(error) => return Err(error.into()),
        }
    }
    ensure!(
        gave_a_verdict,
        "the model says neither yes nor no, so every row would be flagged `unchecked`; choose another model, or set LECTERN_NO_SUPPORT_CHECK"
    );
    let odds = if gave_odds { "with odds" } else { "without odds, so support is only 0 or 1" };
    Ok(format!("it answers, {odds}"))
}
