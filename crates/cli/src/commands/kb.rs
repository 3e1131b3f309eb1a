//! `lectern kb`.

use anyhow::Result;
use console::style;
use lectern_api::kb::*;

use super::{all_pages, request_id};
use crate::cli::KbAction;
use crate::session::Clients;
use crate::show::{self, count, out};

/// Lists, creates, describes or deletes knowledge bases.
pub async fn run(clients: &Clients, action: KbAction) -> Result<()> {
    match action {
        KbAction::List => list(clients).await,
        KbAction::Create { name } => create(clients, name).await,
        KbAction::Stats { name } => statistics(clients, name.unwrap_or_else(|| clients.name.clone())).await,
        KbAction::Delete { name, yes } => delete(clients, name, yes).await,
    }
}

async fn list(clients: &Clients) -> Result<()> {
    let request = ListKnowledgeBasesRequest::default();
    let found = all_pages!(clients.kb, list_knowledge_bases, request, knowledge_bases);
    if clients.json {
        return show::json(&found);
    }
    let width = found.knowledge_bases.iter().map(|base| base.name.len()).max().unwrap_or(0);
    for base in &found.knowledge_bases {
        let size = count(base.sentexes, "sentex");
        out!("{:width$}  revision {}, {size}", style(&base.name).bold(), base.revision)?;
    }
    if found.knowledge_bases.is_empty() {
        show::note("There is no knowledge base that you may read; `lectern kb create NAME` makes one.");
    }
    Ok(())
}

async fn create(clients: &Clients, name: String) -> Result<()> {
    let request = CreateKnowledgeBaseRequest { kb: name.clone(), request_id: request_id() };
    let created = clients.kb.clone().create_knowledge_base(request).await?.into_inner();
    if clients.json {
        return show::json(&created);
    }
    Ok(out!("Created {name}, with the core vocabulary. Use it with --kb {name}, or set LECTERN_KB.")?)
}

async fn statistics(clients: &Clients, kb: String) -> Result<()> {
    let found = clients.kb.clone().get_knowledge_base(GetKnowledgeBaseRequest { kb }).await?.into_inner();
    if clients.json {
        return show::json(&found);
    }
    let base = found.knowledge_base.unwrap_or_default();
    out!("{}", style(&base.name).bold())?;
    show::field("created", &show::time(base.create_time))?;
    show::field("revision", &base.revision.to_string())?;
    show::field("sentexes", &base.sentexes.to_string())?;
    show::field("rules", &base.rules.to_string())?;
    show::field("evidence", &base.evidence.to_string())
}

async fn delete(clients: &Clients, name: String, is_sure: bool) -> Result<()> {
    let request = GetKnowledgeBaseRequest { kb: name };
    let base =
        clients.kb.clone().get_knowledge_base(request).await?.into_inner().knowledge_base.unwrap_or_default();
    if !is_sure {
        let size = count(base.sentexes, "sentex");
        let loss = format!("this deletes {} for good, with its {size}, documents and proposals", base.name);
        crate::confirm::by_typing(&base.name, &loss).await?;
    }
    let request =
        DeleteKnowledgeBaseRequest { kb: format!("{}@{}", base.name, base.id), request_id: request_id() };
    let deleted = clients.kb.clone().delete_knowledge_base(request).await?.into_inner();
    if clients.json { show::json(&deleted) } else { Ok(out!("Deleted {}.", base.name)?) }
}
