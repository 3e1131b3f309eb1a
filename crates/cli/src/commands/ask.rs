//! `lectern ask`.

use anyhow::Result;
use console::style;
use lectern_api::kb::SupportedSentex;
use lectern_api::logic::Evidence;
use lectern_api::reader::{AskRequest, AskResponse, Tier};
use lectern_review_client::{answers, notes, terms};

use super::{describe, request_id};
use crate::cli::Ask;
use crate::session::Session;
use crate::show::progress::note_if_slow;
use crate::show::{self, bold, flowed, out, safe};

const SLOW: std::time::Duration = std::time::Duration::from_secs(5);

/// Asks the reader a question, and prints the answer with what it rests on.
pub async fn run(session: &mut Session, ask: Ask) -> Result<()> {
    let mut clients = session.clients().await?;
    let request = AskRequest {
        kb: clients.name.clone(),
        request_id: request_id(),
        question: ask.question.join(" "),
        context: ask.context.unwrap_or_default(),
        model: session.settings.named_model().unwrap_or_default().into(),
        no_model: ask.no_model,
        max_tokens: ask.max_tokens.unwrap_or_default(),
        temperature: ask.temperature,
    };
    let remark = "Still working. A model on a CPU can take a minute or two; --no-model answers at once, with what code can find.";
    let answer = note_if_slow(SLOW, remark, clients.reader.ask(request)).await?.into_inner();
    if clients.json { show::json(&answer) } else { print(&answer) }
}

fn print(answer: &AskResponse) -> Result<()> {
    out!("{}", style(flowed(&answer.text)).bold())?;
    out!("{}", style(format!("tier: {}, {}", answer.tier().words(), safe(&answers::ground(answer)))).dim())?;
    for words in answers::readings(answer) {
        out!("{}", style(flowed(&words)).dim())?;
    }
    for (result, facts) in answers::by_result(answer) {
        out!("")?;
        if !result.is_empty() {
            out!("{}", style(flowed(&result)).bold())?;
        }
        facts.into_iter().try_for_each(print_fact)?;
    }
    if answer.facts_cut {
        out!("  There are more; `lectern find` lists them all.")?;
    }
    for slice in &answer.terms {
        out!("\n{}  {}", bold(&slice.representative), style(terms::role(slice)).dim())?;
        describe::print_vocabulary(slice)?;
    }
    if answers::is_aside(answer) {
        out!("\n{}", answers::ASIDE)?;
    }
    for (passage, quotes) in answers::cited(answer) {
        out!("\n  {}  {}", show::document(&passage.id), style(flowed(&notes::above(passage))).dim())?;
        quotes.iter().try_for_each(|quote| indented(&format!("“{quote}”")))?;
        if quotes.is_empty() {
            indented(&passage.text)?;
        }
    }
    if matches!(answer.tier(), Tier::Partial | Tier::UnknownTerm) {
        print_missing(answer)?;
    }
    show::notes(&answers::notes(answer));
    if let Some(passage) = answer.worth_reading.first() {
        let quoted = format!("'{}'", passage.replace('\'', "'\\''"));
        show::note(&format!("To have that passage read into a proposal, run: lectern reread {quoted}"));
    }
    Ok(())
}

fn print_fact(fact: &SupportedSentex) -> Result<()> {
    let sentex = fact.sentex.clone().unwrap_or_default();
    let handle = sentex.handle().unwrap_or_default();
    let sentence = sentex.sentence.unwrap_or_default();
    out!("  {}  {}", flowed(&sentence.gloss), style(format!("#{handle} {}", safe(&sentence.text))).dim())?;
    fact.evidence.iter().try_for_each(print_evidence)
}

fn print_evidence(evidence: &Evidence) -> Result<()> {
    let cited = evidence.citation.clone().unwrap_or_default();
    let source = match (cited.document.as_str(), cited.place.as_str()) {
        ("", _) => format!("stated by {}", safe(&evidence.actor)),
        (document, "") => show::document(document),
        (document, place) => format!("{}, {}", show::document(document), safe(place)),
    };
    if !cited.surroundings().is_empty() {
        indented(&format!("{} ›", notes::under(cited.surroundings())))?;
    }
    if !cited.quote.is_empty() {
        indented(&format!("“{}”", cited.quote))?;
    }
    Ok(out!("    {}", style(source).dim())?)
}

fn print_missing(answer: &AskResponse) -> Result<()> {
    out!("")?;
    for word in answer.unknown.iter().filter(|word| !word.nearest.is_empty()) {
        out!("Is “{}” meant as {}?", safe(&word.token), safe(&word.nearest.join(" or ")))?;
    }
    out!("{}", safe(&answers::loaded_packs(&answer.packs)))?;
    Ok(out!(
        "To teach it a word: `lectern gaps declare WORD` for a new term, or `lectern gaps label WORD TERM` for one that is there."
    )?)
}

fn indented(text: &str) -> Result<()> {
    let width = usize::from(console::Term::stdout().size().1).min(110);
    let options = textwrap::Options::new(width).initial_indent("    ").subsequent_indent("    ");
    Ok(out!("{}", textwrap::fill(&flowed(text), options))?)
}
