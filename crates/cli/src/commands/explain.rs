//! `lectern why "(fact)"`: a proof as an indented tree, in plain words.

use std::collections::HashSet;

use anyhow::Result;
use console::style;
use lectern_api::kb::{
    Basis, ExplainRequest, ExplainResponse, Standing, SupportedSentex, WhyNot, WhyNotKind,
};
use lectern_api::logic::{Evidence, Sentence};
use lectern_logic::name::is_test;
use lectern_logic::syntax::{COUNT, read};
use lectern_review_client::effects::words;

use crate::cli::Seen;
use crate::session::Clients;
use crate::show::{self, flowed, out, safe};

/// Prints the proof of a fact, or the reasons why it does not hold.
pub async fn run(clients: &Clients, sentence: String, seen: Seen) -> Result<()> {
    let request = ExplainRequest {
        kb: clients.name.clone(),
        sentence,
        context: seen.context.unwrap_or_default(),
        every_context: seen.every_context,
        time: seen.times.message(),
        at_revision: seen.times.at_revision(),
        ..ExplainRequest::default()
    };
    let explanation = clients.kb.clone().explain(request).await?.into_inner();
    if clients.json {
        return show::json(&explanation);
    }
    out!("{}", style(verdict(&explanation)).bold())?;
    if explanation.uncertain {
        out!("It rests on a line that starts or ends within that date, or may.")?;
    }
    let mut tree = Tree { explanation: &explanation, shown: HashSet::new() };
    if let Some(proof) = explanation.proof {
        out!("")?;
        tree.step(proof, 0)?;
    }
    for reason in &explanation.reasons {
        out!("")?;
        tree.reason(reason)?;
    }
    if let Some(opposite) = explanation.opposite.filter(|step| !tree.shown.contains(step)) {
        out!("\nIts opposite holds:")?;
        tree.step(opposite, 1)?;
    }
    for conflict in &explanation.conflicts {
        out!("\nIt cannot hold together with this:")?;
        tree.step(conflict.step, 1)?;
        conflict.handles.iter().try_for_each(|handle| tree.line("since", *handle, 1))?;
    }
    if explanation.evidence_cut {
        show::note("Some quotes had no room. `lectern why` with a line's number shows them.");
    }
    Ok(())
}

fn verdict(explanation: &ExplainResponse) -> String {
    let fact = words(&explanation.sentence);
    let opposite = explanation.opposite.and_then(|step| explanation.steps.get(step as usize));
    match explanation.standing() {
        Standing::Certain => format!("Yes, certainly: {fact}."),
        Standing::Firm => format!("Yes: {fact}."),
        Standing::Assumed => format!("Yes, as far as is known: {fact}."),
        Standing::Disputed => format!("It is disputed whether {fact}."),
        Standing::Unspecified if opposite.is_some() && head(&explanation.sentence) == "not" => {
            format!("No: {}.", opposite.map(|step| words(&step.sentence)).unwrap_or_default())
        }
        Standing::Unspecified if opposite.is_some() => format!("No. It is denied that {fact}."),
        Standing::Unspecified if !explanation.conflicts.is_empty() => {
            format!("No. It cannot be that {fact}.")
        }
        Standing::Unspecified => format!("It is not known that {fact}."),
    }
}

/// Gives the word that a sentence starts with.
fn head(sentence: &Option<Sentence>) -> String {
    let value = sentence.as_ref().and_then(|sentence| read(&sentence.text).ok());
    value.and_then(|value| Some(value.as_call()?.0.to_owned())).unwrap_or_default()
}

fn print(depth: usize, text: impl std::fmt::Display) -> Result<()> {
    Ok(out!("{}{text}", "  ".repeat(depth))?)
}

/// Prints steps, each in full only the first time.
struct Tree<'a> {
    explanation: &'a ExplainResponse,
    shown: HashSet<u32>,
}

impl Tree<'_> {
    fn step(&mut self, index: u32, depth: usize) -> Result<()> {
        let Some(step) = self.explanation.steps.get(index as usize) else { return Ok(()) };
        let said = format!("• {}", words(&step.sentence));
        if !self.shown.insert(index) {
            return print(depth, format!("{said}  {}", style("(shown above)").dim()));
        }
        let aside = match step.basis() {
            Basis::Stored => show::joined(
                step.handles.iter().map(|handle| self.period(*handle).said_after(format!("#{handle}"))),
            ),
            Basis::Unexplained => {
                format!(
                    "(`lectern why` explains {})",
                    step.sentence.as_ref().map(|own| safe(&own.text)).unwrap_or_default()
                )
            }
            _ => String::new(),
        };
        print(depth, format!("{said}  {}", style(aside).dim()).trim_end())?;
        for handle in &step.handles {
            match step.basis() {
                Basis::Stored => self.evidence(*handle, true, depth + 2)?,
                Basis::Rule => self.line("by the rule that", *handle, depth + 1)?,
                Basis::Chain => {
                    print(depth + 1, format!("since this relation holds along a chain  {}", number(*handle)))?
                }
                _ => self.line("since", *handle, depth + 1)?,
            }
        }
        self.steps(&step.premises, depth + 1)?;
        if let Some(opposite) = step.opposite.filter(|opposite| !self.shown.contains(opposite)) {
            print(depth + 1, style("but its opposite holds too:").yellow())?;
            self.step(opposite, depth + 1)?;
        }
        Ok(())
    }

    fn steps(&mut self, indexes: &[u32], depth: usize) -> Result<()> {
        indexes.iter().try_for_each(|index| self.step(*index, depth))
    }

    fn reason(&mut self, reason: &WhyNot) -> Result<()> {
        match reason.kind() {
            WhyNotKind::Defeated | WhyNotKind::Overridden => {
                print(0, "This speaks for it:")?;
                self.steps(&reason.support, 1)?;
                let is_certain = reason.kind() == WhyNotKind::Defeated;
                print(
                    0,
                    if is_certain { "But its opposite is certain:" } else { "But that gives way to this:" },
                )?;
                self.steps(&reason.against, 1)
            }
            WhyNotKind::Excepted | WhyNotKind::Missing => {
                self.line("It would follow by the rule that", reason.handle, 0)?;
                self.steps(&reason.support, 1)?;
                if reason.kind() == WhyNotKind::Missing {
                    let head = head(&reason.unmet);
                    let lack = if is_test(&head) || head == COUNT { "it is not so" } else { "nothing shows" };
                    return print(0, format!("But {lack} that {}.", words(&reason.unmet)));
                }
                print(0, "But the rule does not apply, since:")?;
                self.steps(&reason.against, 1)
            }
            WhyNotKind::Elsewhere => {
                let line = self.supported(reason.handle).and_then(|own| own.sentex.as_ref());
                let context = line.map(|line| safe(&line.context)).unwrap_or_default();
                self.line(&format!("{context}, which is not seen from here, says that"), reason.handle, 0)
            }
            WhyNotKind::OtherTime => self.line("Of another time, a line says that", reason.handle, 0),
            WhyNotKind::NotRun => self.line("A rule that is not run says that", reason.handle, 0),
            WhyNotKind::NoRule | WhyNotKind::Unspecified => {
                print(0, "No stored line says so, and no rule or chain of facts gives it.")
            }
        }
    }

    fn period(&self, handle: u64) -> lectern_logic::Period {
        self.supported(handle)
            .and_then(|own| own.sentex.as_ref())
            .map(|line| line.typed_period())
            .unwrap_or_default()
    }

    fn supported(&self, handle: u64) -> Option<&SupportedSentex> {
        let is_it =
            |own: &&SupportedSentex| own.sentex.as_ref().and_then(|line| line.handle()) == Some(handle);
        self.explanation.sentexes.iter().find(is_it)
    }

    /// Prints a rule, a declaration or a fact after some words of introduction, and then its quotes.
    fn line(&self, introduction: &str, handle: u64, depth: usize) -> Result<()> {
        let Some(line) = self.supported(handle).and_then(|own| own.sentex.as_ref()) else { return Ok(()) };
        print(depth, format!("{introduction} {}  {}", words(&line.sentence), number(handle)))?;
        self.evidence(handle, false, depth + 1)
    }

    /// Prints a line's quotes. For a fact, it also says where evidence with no quote came from.
    fn evidence(&self, handle: u64, is_a_fact: bool, depth: usize) -> Result<()> {
        for evidence in self.supported(handle).into_iter().flat_map(|own| &own.evidence) {
            let (quote, source) = quote_and_source(evidence);
            if let Some(quote) = &quote {
                print(depth, quote)?;
            }
            if quote.is_some() || is_a_fact {
                print(depth, style(source).dim())?;
            }
        }
        Ok(())
    }
}

fn number(handle: u64) -> impl std::fmt::Display {
    style(format!("#{handle}")).dim()
}

fn quote_and_source(evidence: &Evidence) -> (Option<String>, String) {
    let Some(citation) = &evidence.citation else {
        return (None, format!("stated by {}", safe(&evidence.actor)));
    };
    let source = [show::document(&citation.document), safe(&citation.place)];
    let source = format!("from {}", show::joined(source.iter().filter(|part| !part.is_empty())));
    match citation.quote.as_str() {
        _ if citation.erased => (None, "its quote was erased with its document".into()),
        "" => (None, source),
        quote => (Some(format!("“{}”", flowed(quote))), source),
    }
}
