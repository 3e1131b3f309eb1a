//! What an evaluation adds up to.

use std::collections::BTreeMap;

use anyhow::Result;
use console::style;
use lectern_api::logic::{Verdict, VerdictCounts};
use lectern_api::reader::{LearnedVersion, Reading, Usage};
use lectern_eval::{Judged, MissKind, Tally};
use lectern_reader::Cost;
use serde_json::{Value, json};

use super::gold::Text;
use super::judge::written;
use crate::show::{count, out, safe};

const MISSES_SHOWN: usize = 3;
const SCORES: [&str; 4] = ["strict", "aligned", "unflagged, strict", "unflagged, aligned"];

/// The scores, verdicts, coverage and cost of all the texts that have been read so far.
#[derive(Default)]
pub struct Report {
    texts: usize,
    /// The ids of the training texts that gave worked examples.
    examples: Vec<Value>,
    /// The version of the learned reader that was trained for it.
    pub learned: Option<LearnedVersion>,
    /// The counts, in the order of `SCORES`.
    tallies: [Tally; 4],
    verdicts: Vec<Verdict>,
    sentences: u32,
    covered: u32,
    pub failed: usize,
    usage: Usage,
    seconds: f64,
    misses: BTreeMap<MissKind, Vec<Value>>,
}

impl Report {
    /// Starts a report, with the ids of the training texts that gave worked examples.
    pub fn new(examples: Vec<Value>) -> Self {
        Self { examples, ..Self::default() }
    }

    /// Counts in one text's reading, as judged with all its lines and with only the unflagged ones.
    pub fn add(&mut self, text: &Text, reading: &Reading, all: &Judged, unflagged: &Judged) {
        let tallies = [all, unflagged].map(|judged| [judged.comparison.strict, judged.comparison.aligned]);
        for (sum, own) in self.tallies.iter_mut().zip(tallies.concat()) {
            *sum += own;
        }
        let coverage = reading.coverage.clone().unwrap_or_default();
        self.texts += 1;
        self.sentences += coverage.segments;
        self.covered += coverage.covered;
        self.failed += reading.failures().count();
        self.usage += reading.usage.unwrap_or_default();
        let grades = reading.candidates.iter().flat_map(|candidate| &candidate.grade);
        self.verdicts.extend(grades.map(|grade| grade.verdict()));
        let [expected, read] = [&text.expected, &all.read].map(written);
        for miss in &all.comparison.misses {
            let expected = miss.expected.map(|place| &expected[place]);
            let read = miss.read.map(|place| &read[place]);
            let entry = json!({"id": text.id, "expected": expected, "read": read});
            self.misses.entry(miss.kind).or_default().push(entry);
        }
    }

    /// Completes the cost. Cached answers count at what they first cost, so that a resumed run reports the
    /// same.
    pub fn close(&mut self, seconds: f64, saved: Cost) {
        self.seconds = seconds + saved.seconds;
        self.usage.prompt_tokens += saved.prompt_tokens;
        self.usage.answer_tokens += saved.answer_tokens;
    }

    /// Gives the report as `--json` prints it.
    pub fn json(&self) -> Value {
        let [strict, aligned, unflagged_strict, unflagged_aligned] = self.tallies.map(|tally| {
            let Tally { correct, predicted, expected } = tally;
            json!({"precision": tally.precision(), "recall": tally.recall(), "f1": tally.f1(), "correct": correct, "read": predicted, "expected": expected})
        });
        let VerdictCounts { refused, uncertain, coins, ok } = self.verdicts.iter().copied().collect();
        let usage = self.usage;
        json!({
            "texts": self.texts,
            "examples": self.examples,
            "learned": self.learned.as_ref().map(|own| json!({"documents": own.documents, "f1": own.score.unwrap_or_default().f1, "seconds": own.seconds})),
            "all": {"strict": strict, "aligned": aligned},
            "unflagged": {"strict": unflagged_strict, "aligned": unflagged_aligned},
            "verdicts": {"refused": refused, "uncertain": uncertain, "coins": coins, "ok": ok},
            "coverage": {"sentences": self.sentences, "covered": self.covered, "failed": self.failed},
            "cost": {"prompts": usage.turns, "cached": usage.cached, "promptTokens": usage.prompt_tokens, "answerTokens": usage.answer_tokens, "seconds": self.seconds},
            "misses": Value::from_iter(self.misses.iter().map(|(kind, own)| (kind.key(), own.clone()))),
        })
    }

    /// Prints the table of scores, the totals, and the first misses of each kind.
    pub fn print(&self) -> Result<()> {
        let texts = count(self.texts, "text");
        out!("{}", style(format!("{texts:<19} precision  recall     F1  correct   read  expected")).dim())?;
        for (name, tally) in SCORES.iter().zip(self.tallies) {
            let Tally { correct, predicted, expected } = tally;
            let scores = format!("{:>9.3} {:>7.3} {:>6.3}", tally.precision(), tally.recall(), tally.f1());
            out!("{name:<19} {scores} {correct:>8} {predicted:>6} {expected:>9}")?;
        }
        let VerdictCounts { refused, uncertain, coins, ok } = self.verdicts.iter().copied().collect();
        let usage = self.usage;
        out!("\nVerdicts: {ok} ok, {coins} coins, {uncertain} uncertain, {refused} refused.")?;
        if let Some(version) = &self.learned {
            out!(
                "Training took {} s. {}",
                version.seconds,
                lectern_review_client::learning::outcome(version)
            )?;
            version.remarks.iter().try_for_each(|remark| out!("{}", safe(remark)))?;
        }
        let sentences = count(self.sentences, "sentence");
        out!("Coverage: {} of {sentences} gave a line, and {} failed.", self.covered, self.failed)?;
        out!(
            "Cost: {} tokens read and {} written, in {:.0} s. {} of {} came from the cache, and count at what they first cost.",
            usage.prompt_tokens,
            usage.answer_tokens,
            self.seconds,
            usage.cached,
            count(usage.prompts(), "answer")
        )?;
        for (kind, own) in &self.misses {
            out!("\n{}", style(format!("{}: {}", kind.words(), own.len())).bold())?;
            for miss in own.iter().take(MISSES_SHOWN) {
                out!("  expected {}, and read {}", shown(&miss["expected"]), shown(&miss["read"]))?;
            }
        }
        Ok(())
    }
}

fn shown(written: &Value) -> String {
    match written {
        Value::Array(terms) => Vec::from_iter(terms.iter().map(shown)).join(" | "),
        _ => safe(written.as_str().unwrap_or("nothing")),
    }
}
