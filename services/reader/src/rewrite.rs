//! Rewriting a selection: its lines and their card go to the model, and the answer's problems go back to it.

use std::collections::HashSet;

use lectern_api::kb::{Expectation, GetSentexRequest};
use lectern_api::logic::Sentex;
use lectern_api::reader::{self as wire, Outcome, Rewrite, RewrittenLine};
use lectern_api::reviewer::{CreateProposalRequest, ProposedLine, Removal};
use lectern_extraction::rewrite::{self as selection, CARD_TERMS, Diff, RELATIVES, Selection};
use lectern_logic::query::{List, TermSlice};
use lectern_logic::{Line, Strength};
use lectern_prompt::{Instruction, Prompt};
use lectern_runtime::{Error, Result, validate};
use tonic::Code;

use crate::asking::{Metered, Unanswered, ask, outcome_of};
use crate::vocabulary::Vocabulary;

const HANDLES: usize = 200;
const ATTEMPTS: usize = 3;

pub fn admit(selection: &wire::Selection) -> Result<Instruction> {
    validate::count("handles", selection.handles.len(), HANDLES)?;
    validate::text("the instruction", &selection.instruction, validate::NOTE_BYTES)?;
    Instruction::from_caller(crate::asking::Asked::Rewrite(selection))
        .ok_or_else(|| Error::invalid("a rewrite needs an instruction that says what to change"))
}

/// A selection's lines as they stand.
pub struct Shown<'a> {
    vocabulary: Vocabulary<'a>,
    sentexes: Vec<Sentex>,
    pub stale: Vec<u64>,
    lines: Vec<Line>,
    slices: Vec<TermSlice>,
    instruction: Instruction,
    as_json: bool,
}

impl<'a> Shown<'a> {
    /// The vocabulary is seen from everywhere, since the lines may be in several contexts.
    pub async fn fetch(vocabulary: Vocabulary<'a>, selection: &wire::Selection) -> Result<Self> {
        let (instruction, mut sentexes, mut stale, mut seen) =
            (admit(selection)?, Vec::new(), Vec::new(), HashSet::new());
        for &handle in &selection.handles {
            match vocabulary
                .kb
                .clone()
                .get_sentex(GetSentexRequest {
                    kb: vocabulary.reference.into(),
                    handle,
                    ..Default::default()
                })
                .await
            {
                Ok(found) => {
                    sentexes.extend(found.into_inner().sentex.filter(|sentex| seen.insert(sentex.handle())))
                }
                Err(status) if status.code() == Code::NotFound => stale.push(handle),
                Err(status) => return Err(status.into()),
            }
        }
        let lines = sentexes
            .iter()
            .map(|sentex| Line::parse(&sentex.line))
            .collect::<Result<Vec<_>, _>>()
            .map_err(Error::internal)?;
        let mut terms = selection::terms(&lines);
        terms.truncate(CARD_TERMS);
        let slices = vocabulary.slices(&terms, RELATIVES, &[List::Children, List::DisjointWith]).await?;
        Ok(Self { vocabulary, sentexes, stale, lines, slices, instruction, as_json: selection.ask_for_json })
    }

    pub fn prompt(&self, retries: &[(String, String)], window: usize) -> Prompt {
        Selection {
            lines: &self.lines,
            slices: &self.slices,
            instruction: &self.instruction,
            as_json: self.as_json,
        }
        .prompt(retries, window)
    }

    /// The last attempt decides.
    pub async fn rewrite(&self, metered: &Metered<'_>) -> Result<Rewrite> {
        let (mut usage, mut retries) = (wire::Usage::default(), Vec::new());
        let failed = |outcome: Outcome, problem: String| Rewrite {
            outcome: outcome.into(),
            problem,
            ..Rewrite::default()
        };
        let mut last = failed(
            Outcome::EmptySelection,
            "none of the handles names a stored line; look them up again".into(),
        );
        while !self.lines.is_empty() && retries.len() < ATTEMPTS {
            let answer =
                match ask(metered, &self.prompt(&retries, metered.model.profile.window), &mut usage).await? {
                    Ok(answer) => answer.text,
                    Err(Unanswered { failure, .. }) => {
                        last = failed(outcome_of(failure.kind), failure.reason);
                        break;
                    }
                };
            last = match selection::entries(&answer) {
                Ok(entries) => self.compare(&entries).await?,
                Err(fault) => failed(Outcome::Unparseable, fault),
            };
            if last.outcome() == Outcome::Ok {
                break;
            }
            retries.push((answer, last.problem.clone()));
        }
        Ok(Rewrite { shown: self.sentexes.clone(), stale: self.stale.clone(), usage: Some(usage), ..last })
    }

    async fn compare(&self, entries: &[Line]) -> Result<Rewrite> {
        // With an option that no line may have, none joins the batch, so none can change what the others mean.
        let inert = |line: &Line| format!("[{} {} {{:inert true}}]", line.sentence, line.context);
        let grades = self.vocabulary.check(self.lines.iter().chain(entries).map(inert), Vec::new()).await?;
        let diff = Diff::new(
            &self.lines,
            entries,
            &Vec::from_iter(grades.iter().map(|grade| grade.repeats.map(|index| index as usize))),
        );

        let handle = |index: usize| self.sentexes[index].handle().unwrap_or_default();
        let taken_out =
            diff.remove.iter().copied().chain(diff.add.iter().filter_map(|(_, restated)| *restated));
        let grades = self
            .vocabulary
            .check(
                diff.add.iter().map(|(index, _)| entries[*index].to_string()),
                taken_out.map(handle).collect(),
            )
            .await?;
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

/// For each line that is added, the stored ones that it takes the place of.
fn succession(rewrite: &Rewrite) -> Vec<Vec<&Sentex>> {
    let is_removed = |shown: &&Sentex| shown.handle().is_some_and(|handle| rewrite.remove.contains(&handle));
    let added = Vec::from_iter(
        rewrite.add.iter().map(|added| Line::parse(&added.line).ok().filter(|_| added.restates == 0)),
    );
    let mut replaced = vec![Vec::new(); added.len()];
    for old in rewrite.shown.iter().filter(is_removed) {
        if let Some(place) = Line::parse(&old.line).ok().and_then(|old| selection::successor(&old, &added)) {
            replaced[place].push(old);
        }
    }
    replaced
}

/// A model often leaves the options out, and a line must not become weaker by that.
fn with_strength_of(line: &str, replaced: &[&Sentex]) -> String {
    let is_monotonic = |old: &&Sentex| {
        Line::parse(&old.line).is_ok_and(|old| old.strength() == Ok(Some(Strength::Monotonic)))
    };
    match Line::parse(line) {
        Ok(new) if new.options.is_empty() && replaced.iter().any(is_monotonic) => {
            Line::new(new.sentence, new.context, Strength::Monotonic).to_string()
        }
        _ => line.into(),
    }
}

/// A diff stands or falls as one, with the lines that the model was shown. One that the critic refused has no rows.
pub fn proposal(instruction: &str, rewrite: &Rewrite) -> CreateProposalRequest {
    let removal = |handle: u64| (handle > 0).then(|| Removal { handle, ..Removal::default() });
    let removing =
        rewrite.remove.iter().map(|handle| ProposedLine { removal: removal(*handle), ..Default::default() });
    let adding = rewrite.add.iter().zip(succession(rewrite)).map(|(added, replaced)| ProposedLine {
        line: with_strength_of(&added.line, &replaced),
        removal: removal(added.restates),
        inherits: replaced.iter().filter_map(|old| old.handle()).collect(),
        ..ProposedLine::default()
    });
    let rows = removing.chain(adding);
    let expectation = |shown: &lectern_api::logic::Sentex| {
        Some(Expectation { handle: shown.handle()?, line: shown.line.clone() })
    };
    CreateProposalRequest {
        title: format!("rewrite: {}", String::from_iter(instruction.trim().chars().take(200))),
        lines: rows.filter(|_| rewrite.outcome() == Outcome::Ok).collect(),
        whole: true,
        expect: rewrite.shown.iter().filter_map(expectation).collect(),
        ..CreateProposalRequest::default()
    }
}
