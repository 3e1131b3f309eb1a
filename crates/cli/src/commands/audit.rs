//! `lectern audit`.

use anyhow::Result;
use console::style;
use lectern_api::PAGE_SIZE;
use lectern_api::kb::{AuditRequest, AuditResponse, Finding, GetKnowledgeBaseRequest};
use lectern_api::logic::Verdict;

use crate::Refused;
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, count, gutter, out, safe};

pub async fn run(clients: &Clients) -> Result<()> {
    let base = clients
        .kb
        .clone()
        .get_knowledge_base(GetKnowledgeBaseRequest { kb: clients.name.clone() })
        .await?
        .into_inner();
    let mut progress =
        Progress::new("Auditing", base.knowledge_base.unwrap_or_default().sentexes, "sentexes");
    let mut request =
        AuditRequest { kb: clients.name.clone(), page_size: PAGE_SIZE, ..AuditRequest::default() };
    let (mut whole, mut found) = (AuditResponse::default(), 0);
    loop {
        let page = clients.kb.clone().audit(request.clone()).await?.into_inner();
        (found, whole.checked, whole.revision) =
            (found + page.findings.len(), whole.checked + page.checked, page.revision);
        if clients.json {
            whole.findings.extend(page.findings);
        } else {
            progress.suspend(|| page.findings.iter().try_for_each(print))?;
        }
        progress.set(whole.checked.into());
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            break;
        }
    }
    progress.clear();
    let checked = count(whole.checked, "sentex");
    match found {
        _ if clients.json => show::json(&whole)?,
        0 => out!("All {checked} of revision {} are admissible.", whole.revision)?,
        _ => out!(
            "\n{found} of {checked} would now be refused. `lectern remove HANDLE` takes out such a line, or one that it runs into."
        )?,
    }
    if found > 0 { Err(Refused.into()) } else { Ok(()) }
}

fn print(Finding { sentex, problem }: &Finding) -> Result<()> {
    for sentex in sentex.iter() {
        out!(
            "  {} #{} {}",
            gutter::glyph(Verdict::Refused),
            sentex.handle().unwrap_or_default(),
            style(safe(&sentex.line)).bold()
        )?;
    }
    gutter::print_notes(&Vec::from_iter(
        problem
            .iter()
            .flat_map(|problem| lectern_review_client::notes::of_problem(problem, &|_| String::new())),
    ))
}
