//! `lectern audit`.

use anyhow::Result;
use lectern_api::PAGE_SIZE;
use lectern_api::kb::{AuditRequest, AuditResponse, Finding};
use lectern_api::logic::Verdict;
use lectern_review_client::notes;

use crate::Refused;
use crate::session::Clients;
use crate::show::progress::Progress;
use crate::show::{self, bold, count, gutter, out};

/// Has the KB check every stored line again, and prints those that it would now refuse.
pub async fn run(clients: &Clients) -> Result<()> {
    let mut progress = Progress::new("Auditing", clients.knowledge_base().await?.sentexes, "sentexes");
    let mut request =
        AuditRequest { kb: clients.name.clone(), page_size: PAGE_SIZE, ..AuditRequest::default() };
    let mut whole = AuditResponse::default();
    let mut found = 0;
    loop {
        let page = clients.kb.clone().audit(request.clone()).await?.into_inner();
        found += page.findings.len();
        whole.checked += page.checked;
        whole.revision = page.revision;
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
    if let Some(sentex) = sentex {
        let handle = sentex.handle().unwrap_or_default();
        out!("  {} #{handle} {}", gutter::glyph(Verdict::Refused), bold(&sentex.line))?;
    }
    let Some(problem) = problem else { return Ok(()) };
    gutter::print_notes(&notes::of_problem(problem, &|_| String::new()))
}
