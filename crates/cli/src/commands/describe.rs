//! `lectern describe`.

use anyhow::{Result, bail};
use console::style;
use lectern_api::kb::*;
use lectern_api::logic::Sentex;
use lectern_logic::name;
use lectern_logic::provenance::IRI_CONTEXT;
use tonic::Code;

use crate::session::Clients;
use crate::show::{self, flowed, out, safe};

const ITEMS: u32 = 30;
const SUGGESTIONS: i32 = 5;

pub async fn run(clients: &Clients, asked: &str, context: String) -> Result<()> {
    let term = resolve(clients, asked).await?;
    let request = GetSliceRequest {
        kb: clients.name.clone(),
        terms: vec![term.clone()],
        context: context.clone(),
        cap: ITEMS,
        ..Default::default()
    };
    let found = clients.kb.clone().get_slice(request).await?.into_inner();
    if clients.json {
        return show::json(&found);
    }
    for slice in &found.terms {
        if !slice.known {
            bail!("{context} sees no line that mentions {term}; leave out --context to look everywhere");
        }
        out!("{}  {}", style(safe(&slice.representative)).bold(), style(role(slice)).dim())?;
        print_vocabulary(slice)?;
        let names = slice.merged.iter().chain([&slice.representative]).cloned().collect();
        let iris = GetIrisRequest {
            kb: clients.name.clone(),
            names,
            at_revision: found.revision,
            ..Default::default()
        };
        for bound in clients.kb.clone().get_iris(iris).await?.into_inner().bindings {
            show::field("IRI", &safe(&bound.iri))?;
        }
        print_lines("rules", &slice.rules, slice.rules_cut.then(|| "there may be more".into()))?;
        if name::is_individual(&term) {
            print_facts(clients, "facts", format!("(?relation {term} ?other)"), &context).await?;
            print_facts(clients, "object of", format!("(?relation ?other {term})"), &context).await?;
        }
    }
    Ok(())
}

/// The term that has this name or label.
async fn resolve(clients: &Clients, asked: &str) -> Result<String> {
    let request = ResolveNamesRequest {
        kb: clients.name.clone(),
        spellings: vec![asked.into()],
        labels: vec![asked.into()],
        min_revision: 0,
    };
    let found = clients.kb.clone().resolve_names(request).await?.into_inner();
    if let Some(resolved) = found.spellings.into_iter().chain(found.labels).next() {
        return Ok(resolved.term);
    }
    let (start, mut near) = (
        asked.chars().take_while(|c| name::is_name_char(*c)).take(4).collect::<String>().to_lowercase(),
        Vec::new(),
    );
    for prefix in
        [lectern_logic::words::capitalised(&start), start].into_iter().filter(|prefix| !prefix.is_empty())
    {
        let request = ListTermsRequest {
            kb: clients.name.clone(),
            prefix,
            page_size: SUGGESTIONS,
            ..ListTermsRequest::default()
        };
        near.extend(
            clients
                .kb
                .clone()
                .list_terms(request)
                .await?
                .into_inner()
                .terms
                .into_iter()
                .map(|found| found.text),
        );
    }
    near.dedup();
    match near.as_slice() {
        [] => bail!(
            "no term is named or labelled `{asked}`; names are spelled like NewYork, worksFor or cold_store"
        ),
        _ => bail!("no term is named or labelled `{asked}`; these start alike: {}", near.join(", ")),
    }
}

fn role(slice: &TermSlice) -> String {
    match slice.arity {
        _ if name::is_context(&slice.representative) => "a context".into(),
        _ if name::is_individual(&slice.representative) => "an individual".into(),
        _ if slice.is_type => "a type".into(),
        Some(arity) if !slice.variable_arity => format!("a predicate of {}", show::count(arity, "argument")),
        _ => "a predicate".into(),
    }
}

fn print_vocabulary(slice: &TermSlice) -> Result<()> {
    let list = |name: &str, items: &[String], cut: bool| match items {
        [] => Ok(()),
        _ => {
            show::field(name, &safe(&format!("{}{}", items.join(", "), if cut { ", and more" } else { "" })))
        }
    };
    let capped = |name: &str, strings: &Option<Strings>| {
        strings.iter().try_for_each(|strings| list(name, &strings.items, strings.cut))
    };
    for comments in slice.comments.iter() {
        comments.items.iter().try_for_each(|comment| show::field("comment", &flowed(comment)))?;
        list("comment", &Vec::from_iter(comments.cut.then(|| "and more".into())), false)?;
    }
    list("reads", &Vec::from_iter((!slice.gloss.is_empty()).then(|| slice.gloss.clone())), false)?;
    capped("labels", &slice.labels)?;
    list("merged", &slice.merged, false)?;
    capped("types", &slice.types)?;
    capped("under", &slice.ancestors)?;
    capped("above", &slice.children)?;
    let constraint = |constraint: &ArgConstraint| {
        format!(
            "{} {}{}",
            constraint.position,
            if constraint.wants_subtype { "a type under " } else { "" },
            constraint.r#type
        )
    };
    list("arguments", &Vec::from_iter(slice.constraints.iter().map(constraint)), slice.constraints_cut)?;
    list("declared", &slice.properties, false)?;
    capped("inverse", &slice.inverses)?;
    capped("disjoint", &slice.disjoint_with)?;
    capped("wanted by", &slice.argument_of)?;
    capped("sees", &slice.sees)
}

fn print_lines(name: &str, lines: &[Sentex], more: Option<String>) -> Result<()> {
    let lines =
        lines.iter().map(|sentex| format!("#{} {}", sentex.handle().unwrap_or_default(), safe(&sentex.line)));
    lines
        .chain(more)
        .enumerate()
        .try_for_each(|(index, line)| show::field(if index == 0 { name } else { "" }, &line))
}

async fn print_facts(clients: &Clients, name: &str, pattern: String, context: &str) -> Result<()> {
    let more = format!("`lectern find \"{}\"` shows them all", safe(&pattern));
    let request = FindRequest {
        kb: clients.name.clone(),
        pattern,
        context: context.into(),
        page_size: ITEMS as i32,
        ..FindRequest::default()
    };
    let found = match clients.kb.clone().find(request).await {
        Err(status) if status.code() == Code::ResourceExhausted => {
            return show::field(name, "too many to list; name a relation with `lectern find`");
        }
        found => found?.into_inner(),
    };
    let is_shown_above = |sentex: &Sentex| {
        sentex.context == IRI_CONTEXT
            || sentex
                .sentence
                .iter()
                .any(|sentence| name::is_structural(sentence.text[1..].split(' ').next().unwrap_or_default()))
    };
    let lines: Vec<_> = found
        .answers
        .into_iter()
        .flat_map(|answer| answer.sentexes)
        .filter(|sentex| !is_shown_above(sentex))
        .collect();
    print_lines(name, &lines, (!found.next_page_token.is_empty()).then_some(more))
}
