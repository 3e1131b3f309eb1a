//! Rewriting a selection: its lines and their card go to the model, and the answer's problems go back to it.

use std::collections::HashSet;

use lectern_api::kb::{Expectation, GetSentexRequest};
use lectern_api::logic::Sentex;
use lectern_api::reader::{self as wire, Outcome, Rewrite, RewrittenLine};
use lectern_api::reviewer::{CreateProposalRequest, ProposedLine, Removal};
use lectern_extraction::rewrite::{self as selection, CARD_TERMS, Diff, RELATIVES, Selection};
use lectern_logic::query::{List, TermSlice};
use lectern_logic::{Line, Strength, Value};
use lectern_prompt::{Instruction, Prompt};
use lectern_runtime::{Error, Result, validate};
use tonic::Code;

use crate::asking::{Metered, Unanswered, ask, outcome_of};
use crate::vocabulary::Vocabulary;

const HANDLES: usize = 200;
const ATTEMPTS: usize = 3;

/// Checks a selection against the limits, and gives its instruction.
pub fn admit(selection: &wire::Selection) -> Result<Instruction> {
    validate::count("handles", selection.handles.len(), HANDLES)?;
    validate::text("the instruction", &selection.instruction, validate::NOTE_BYTES)?;
    Instruction::from_caller(crate::asking::Asked::Rewrite(selection))
        .ok_or_else(|| Error::invalid("a rewrite needs an instruction that says what to change"))
}

/// A selection's lines as they are now stored, with all else that the model is shown.
pub struct Shown<'a> {
    vocabulary: Vocabulary<'a>,
    sentexes: Vec<Sentex>,
    /// The handles that no longer name a stored line.
    pub stale: Vec<u64>,
    lines: Vec<Line>,
    slices: Vec<TermSlice>,
    instruction: Instruction,
    as_json: bool,
}

impl<'a> Shown<'a> {
    /// Fetches the selected lines and their terms. The vocabulary is seen from everywhere, since the lines
    /// may be in several contexts.
    pub async fn fetch(vocabulary: Vocabulary<'a>, selection: &wire::Selection) -> Result<Self> {
        let instruction = admit(selection)?;
        let (mut sentexes, mut stale) = (Vec::<Sentex>::new(), Vec::new());
        let mut seen = HashSet::new();
        for &handle in &selection.handles {
            let request = GetSentexRequest { kb: vocabulary.reference.into(), handle, ..Default::default() };
            match vocabulary.kb.clone().get_sentex(request).await {
                Ok(found) => sentexes.extend(found.into_inner().sentex),
                Err(status) if status.code() == Code::NotFound => stale.push(handle),
                Err(status) => return Err(status.into()),
            }
        }
        sentexes.retain(|sentex| seen.insert(sentex.handle()));
        let lines: Result<Vec<_>, _> = sentexes.iter().map(|sentex| Line::parse(&sentex.line)).collect();
        let lines = lines.map_err(Error::internal)?;
        let mut terms = selection::terms(&lines);
        terms.truncate(CARD_TERMS);
        let slices = vocabulary.slices(&terms, RELATIVES, &[List::Children, List::DisjointWith]).await?;
        Ok(Self { vocabulary, sentexes, stale, lines, slices, instruction, as_json: selection.ask_for_json })
    }

    /// Builds the prompt. Each of `retries` is an earlier answer and what was wrong with it.
    pub fn prompt(&self, retries: &[(String, String)], window: usize) -> Prompt {
        let Self { lines, slices, instruction, as_json, .. } = self;
        Selection { lines, slices, instruction, as_json: *as_json }.prompt(retries, window)
    }

    /// Asks the model until the critic accepts its answer or the attempts run out. The last attempt decides.
    pub async fn rewrite(&self, metered: &Metered<'_>) -> Result<Rewrite> {
        let mut usage = wire::Usage::default();
        let mut retries = Vec::new();
        let failed = |outcome: Outcome, problem: String| Rewrite {
            outcome: outcome.into(),
            problem,
            ..Rewrite::default()
        };
        let no_lines = "none of the handles names a stored line; look them up again";
        let mut last = failed(Outcome::EmptySelection, no_lines.into());
        while !self.lines.is_empty() && retries.len() < ATTEMPTS {
            let prompt = self.prompt(&retries, metered.model.profile.window);
            let answer = match ask(metered, &prompt, &mut usage).await? {
                Ok(answer) => answer.text,
                Err(Unanswered { failure, .. }) => {
                    last = failed(outcome_of(failure.kind), failure.reason);
                    break;
                }
            };
            last = match selection::entries(&answer) {
                Ok(entries) => self.compare(&selection::with_periods(&self.lines, &entries)).await?,
                Err(fault) => failed(Outcome::Unparseable, fault),
            };
            if last.outcome() == Outcome::Ok {
                break;
            }
            retries.push((answer, last.problem.clone()));
        }
        Ok(Rewrite { shown: self.sentexes.clone(), stale: self.stale.clone(), usage: Some(usage), ..last })
    }

    /// Works out what the model's lines add and remove, and has the critic grade that.
    async fn compare(&self, entries: &[Line]) -> Result<Rewrite> {
        // With an option that no line may have, none joins the batch, so none can change what the others mean.
        let inert = |line: &Line| {
            let mut line = line.clone().bare();
            line.options.push((Value::Keyword("inert".into()), Value::Keyword("yes".into())));
            line.to_string()
        };
        let grades = self.vocabulary.check(self.lines.iter().chain(entries).map(inert), Vec::new()).await?;
        let repeats = Vec::from_iter(grades.iter().map(|grade| grade.repeats.map(|index| index as usize)));
        let diff = Diff::new(&self.lines, entries, &repeats);

        let handle = |index: usize| self.sentexes[index].handle().unwrap_or_default();
        let taken_out =
            diff.remove.iter().copied().chain(diff.add.iter().filter_map(|(_, restated)| *restated));
        let new_lines = diff.add.iter().map(|(index, _)| entries[*index].to_string());
        let grades = self.vocabulary.check(new_lines, taken_out.map(handle).collect()).await?;
        let problems = grades.iter().flat_map(|grade| {
            grade.problems.iter().map(|problem| format!("{}: {}", grade.line, problem.message))
        });
        let problem = Vec::from_iter(problems).join("\n");
        let added = |((index, restated), grade): (&(usize, Option<usize>), _)| RewrittenLine {
            line: entries[*index].to_string(),
            restates: restated.map_or(0, handle),
            grade: Some(grade),
        };
        Ok(Rewrite {
            outcome: if problem.is_empty() { Outcome::Ok } else { Outcome::Invalid }.into(),
            problem,
            add: diff.add.iter().zip(grades).map(added).collect(),
            remove: diff.remove.iter().copied().map(handle).collect(),
            returned: entries.len() as u32,
            unchanged: diff.unchanged as u32,
            ..Rewrite::default()
        })
    }
}

/// Makes the proposal for a rewrite. A diff stands or falls as one, with the lines that the model was shown.
/// One that the critic refused has no rows.
pub fn proposal(instruction: &str, rewrite: &Rewrite) -> CreateProposalRequest {
    let expectation =
        |shown: &Sentex| Some(Expectation { handle: shown.handle()?, line: shown.line.clone() });
    CreateProposalRequest {
        title: format!("rewrite: {}", String::from_iter(instruction.trim().chars().take(200))),
        lines: if rewrite.outcome() == Outcome::Ok { rows(rewrite) } else { Vec::new() },
        whole: true,
        expect: rewrite.shown.iter().filter_map(expectation).collect(),
        ..CreateProposalRequest::default()
    }
}

/// Gives a row for each removal and then for each new line. A new line inherits from the stored ones that it replaces.
fn rows(rewrite: &Rewrite) -> Vec<ProposedLine> {
    let row = |line: &str, handle: u64| ProposedLine {
        line: line.into(),
        removal: if handle > 0 { Some(Removal { handle, ..Removal::default() }) } else { None },
        ..ProposedLine::default()
    };
    let mut adding = Vec::from_iter(rewrite.add.iter().map(|added| row(&added.line, added.restates)));
    // A line that restates a stored one replaces no other.
    let parse =
        |added: &RewrittenLine| if added.restates == 0 { Line::parse(&added.line).ok() } else { None };
    let new_lines = Vec::from_iter(rewrite.add.iter().map(parse));
    for shown in &rewrite.shown {
        if let Some(handle) = shown.handle()
            && rewrite.remove.contains(&handle)
            && let Ok(old) = Line::parse(&shown.line)
            && let Some(place) = selection::successor(&old, &new_lines)
            && let Some(new) = &new_lines[place]
        {
            adding[place].inherits.push(handle);
            // A model often leaves the options out, and a line must not become weaker by that.
            if new.clone().bare() == *new && old.strength() == Ok(Some(Strength::Monotonic)) {
                let stronger = Line::new(new.sentence.clone(), new.context.clone(), Strength::Monotonic);
                adding[place].line = stronger.during(new.period().unwrap_or_default()).to_string();
            }
        }
    }
    rewrite.remove.iter().map(|handle| row("", *handle)).chain(adding).collect()
}
