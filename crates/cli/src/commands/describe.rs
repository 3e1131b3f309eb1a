//! `lectern describe`.

use anyhow::{Result, bail};
use console::style;
use lectern_api::kb::*;
use lectern_api::logic::Sentex;
use lectern_logic::name;
use lectern_logic::provenance::IRI_CONTEXT;
use lectern_review_client::terms::{facets, role};
use tonic::Code;

use crate::cli::Times;
use crate::session::Clients;
use crate::show::{self, bold, flowed, out, safe};

const ITEMS: u32 = 30;

/// Prints what is known of a term: its place in the vocabulary, its rules, and an individual's facts.
pub async fn run(clients: &Clients, asked: &str, context: String, times: Times) -> Result<()> {
    let term = resolve(clients, asked).await?;
    let request = GetSliceRequest {
        kb: clients.name.clone(),
        terms: vec![term.clone()],
        context: context.clone(),
        cap: ITEMS,
        time: times.message(),
        at_revision: times.at_revision(),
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
        out!("{}  {}", bold(&slice.representative), style(role(slice)).dim())?;
        print_vocabulary(slice)?;
        let names = slice.merged.iter().chain([&slice.representative]).cloned().collect();
        let kb = clients.name.clone();
        let iris = GetIrisRequest { kb, names, at_revision: found.revision, ..Default::default() };
        for bound in clients.kb.clone().get_iris(iris).await?.into_inner().bindings {
            show::field("IRI", &safe(&bound.iri))?;
        }
        print_lines("rules", &slice.rules, slice.rules_cut, "there may be more")?;
        if name::is_individual(&term) {
            print_facts(clients, "facts", format!("(?relation {term} ?other)"), &context, &times).await?;
            print_facts(clients, "object of", format!("(?relation ?other {term})"), &context, &times).await?;
            if !times.ever && super::time::has_a_timeline(clients, &term).await? {
                show::note(&format!(
                    "Some of its facts have a period. `lectern timeline {}` lists those of all time.",
                    safe(&term)
                ));
            }
        }
    }
    Ok(())
}

/// Finds the term that has this name or label.
pub async fn resolve(clients: &Clients, asked: &str) -> Result<String> {
    clients.review().look_up(asked).await?.or_else(|near| match near.as_slice() {
        [] => bail!(
            "no term is named or labelled `{asked}`; names are spelled like NewYork, worksFor or cold_store"
        ),
        _ => bail!("no term is named or labelled `{asked}`; did you mean {}?", near.join(" or ")),
    })
}

/// Prints a term's comments, and then each other kind of thing that the vocabulary says of it.
pub fn print_vocabulary(slice: &TermSlice) -> Result<()> {
    let comments = slice.comments.clone().unwrap_or_default();
    comments.items.iter().try_for_each(|comment| show::field("comment", &flowed(comment)))?;
    if comments.cut {
        show::field("comment", "and more")?;
    }
    for facet in facets(slice) {
        let mut items = Vec::from_iter(facet.items.into_iter().map(|(words, term)| words + &term));
        if facet.cut {
            items.push("and more".into());
        }
        show::field(facet.name, &safe(&items.join(", ")))?;
    }
    Ok(())
}

/// Prints lines under one name, and after them `more` if the list was cut.
fn print_lines(name: &str, lines: &[Sentex], is_cut: bool, more: &str) -> Result<()> {
    let mut lines = Vec::from_iter(lines.iter().map(show::sentex));
    if is_cut {
        lines.push(more.into());
    }
    lines
        .iter()
        .enumerate()
        .try_for_each(|(index, line)| show::field(if index == 0 { name } else { "" }, line))
}

async fn print_facts(
    clients: &Clients,
    name: &str,
    pattern: String,
    context: &str,
    times: &Times,
) -> Result<()> {
    let more = match context {
        "" => format!("`lectern find --every-context \"{}\"` shows them all", safe(&pattern)),
        named => format!("`lectern find --context {} \"{}\"` shows them all", safe(named), safe(&pattern)),
    };
    let request = FindRequest {
        kb: clients.name.clone(),
        pattern,
        context: context.into(),
        every_context: context.is_empty(),
        page_size: ITEMS as i32,
        stored_only: true,
        time: times.message(),
        at_revision: times.at_revision(),
        allow_unknown_terms: true,
        ..FindRequest::default()
    };
    let found = match clients.kb.clone().find(request).await {
        Err(status) if status.code() == Code::ResourceExhausted => {
            return show::field(name, "too many to list; name a relation with `lectern find`");
        }
        found => found?.into_inner(),
    };
    let is_structural = |text: &str| name::is_structural(text[1..].split(' ').next().unwrap_or_default());
    let mut lines = Vec::from_iter(found.answers.into_iter().flat_map(|answer| answer.sentexes));
    // IRIs and structural lines have been shown above.
    lines.retain(|line| {
        line.context != IRI_CONTEXT && !line.sentence.iter().any(|own| is_structural(&own.text))
    });
    print_lines(name, &lines, !found.next_page_token.is_empty(), &more)
}
