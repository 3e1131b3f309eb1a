//! The stage that follows every strategy: raw facts are spelled as lines, given their periods, grounded, and checked for support.
//!
//! Take the unit "Ada joined the harbour board." and the fact `["Ada", "worksFor", "the harbour board"]`. `spelling`
//! makes it `(worksFor Ada HarbourBoard)`. `given` finds both arguments in the unit, so none is ungrounded. `support`
//! then asks the model whether the unit says that "Ada works for the harbour board", and `verdicts` reads its yes or no.

mod given;
pub mod grounding;
mod mapped;
mod spelling;
pub mod support;
mod timing;
pub mod verdicts;

use lectern_logic::{Strength, Value, name};
use lectern_prompt::Fenced;
use lectern_text::resolution::Wanted;
use lectern_text::times::Timing;

use self::given::{SentenceGrounding, Surrounded};
use self::spelling::{Spelled, Speller};
use crate::antecedents::Mentioned;
use crate::fact::Fact;
use crate::lookup::{texts_of, wanted};
use crate::ports::Interrupted;
use crate::strategy::{Draft, RawFact, Statement, Task};
use crate::table::Cells;

/// A sentence that was read from a document, with what the checks found.
#[derive(Debug, Clone, PartialEq)]
pub struct ReadLine {
    pub sentence: Value,
    pub strength: Strength,
    pub timing: Timing,
    /// The unit that is said to state it.
    pub unit: Option<usize>,
    /// A fact's arguments as they are written. Any other sentence has none.
    pub words: Vec<String>,
    /// For each of those, every term that it may be. The sentence has the first.
    pub readings: Vec<Vec<Value>>,
    /// The terms that neither its unit, its surroundings nor what they refer back to give.
    pub ungrounded: Vec<Value>,
    /// How sure the model was of the line, from 0 to 1, if that is known.
    pub confidence: Option<f64>,
    /// Its reader found it less likely than the threshold.
    pub is_hesitant: bool,
    /// The learned reader gave it, and no model.
    pub is_learned: bool,
    /// The cells that a mapping read it from, with no model.
    pub cells: Option<Cells>,
    /// How likely the model finds it that the unit says so, if it was asked and answered.
    pub support: Option<f64>,
}

/// A line that has been spelled and grounded, with what the support check needs of it.
pub struct Grounded {
    pub line: ReadLine,
    /// The line in words, if it is a fact.
    pub fact: Option<Fact>,
    /// Its unit as a prompt shows it.
    pub about: Vec<Fenced>,
}

/// Spells and grounds the draft's facts, and gives their lines in the same order.
pub async fn lines(
    task: &Task<'_>,
    mentioned: &Mentioned,
    draft: &mut Draft,
) -> Result<Vec<Grounded>, Interrupted> {
    if draft.facts.is_empty() {
        return Ok(Vec::new());
    }
    if matches!(draft.facts[0].statement, Statement::Mapped(_)) {
        return mapped::lines(task, draft).await;
    }
    let units = &task.document.units[draft.units.clone()];
    let units: Vec<Surrounded> = units.iter().map(|unit| (unit, task.document.surroundings(unit))).collect();
    let asked = wanted_by(&units, &draft.facts);
    draft.lookup.add(task.vocabulary, asked).await?;
    let roster = &draft.lookup.roster;
    let speller = Speller { card: &draft.card, roster, conventions: task.document.conventions() };
    let citing = |cited: Option<usize>, sources: &[Surrounded], mentioned: &Mentioned| {
        let own = Vec::from_iter(draft.facts.iter().enumerate().filter(|(_, raw)| raw.unit == cited));
        if own.is_empty() {
            return Vec::new();
        }
        let given = SentenceGrounding::new(task.document, sources, mentioned, roster);
        let line = |(place, raw): (usize, &RawFact)| Some((place, grounded(task, raw, &speller, &given)?));
        Vec::from_iter(own.into_iter().filter_map(line))
    };
    // A line that cites no unit is held against all that the model was shown.
    let mut found = citing(None, &units, mentioned);
    let mut mentioned = mentioned.clone();
    for (place, (unit, _)) in units.iter().enumerate() {
        let own = citing(Some(unit.index), &units[place..=place], &mentioned);
        let sound = own.iter().map(|(_, grounded)| &grounded.line).filter(|line| line.ungrounded.is_empty());
        mentioned.note(unit, sound.map(|line| (&line.sentence, &line.words[..])));
        found.extend(own);
    }
    found.sort_by_key(|(place, _)| *place);
    Ok(found.into_iter().map(|(_, grounded)| grounded).collect())
}

/// Gives every spelling that the units, their surroundings or the facts' arguments could name a term by.
fn wanted_by(units: &[Surrounded], facts: &[RawFact]) -> Wanted {
    let mut asked = wanted(units.iter().flat_map(|(unit, surroundings)| texts_of(unit, surroundings)));
    let mut arguments: Vec<&str> = Vec::new();
    for RawFact { statement, .. } in facts {
        match statement {
            Statement::InWords(fact) | Statement::Learned { fact, .. } | Statement::Judged { fact, .. } => {
                arguments.extend(fact.arguments.iter().map(String::as_str));
            }
            Statement::Mapped(mapped) => arguments.extend(mapped.fact.arguments.iter().map(String::as_str)),
            Statement::Written { sentence, .. } => {
                arguments.extend(sentence.walk().filter_map(Value::as_string));
                let individuals = sentence.symbols().filter(|symbol| name::is_individual(symbol));
                asked.spellings.extend(individuals.map(ToString::to_string));
            }
        }
    }
    for words in arguments {
        asked.add(words);
    }
    asked
}

/// Makes a line of one raw fact. It gives `None` if the fact is about a pronoun, cannot be spelled, or is made up.
fn grounded(task: &Task, raw: &RawFact, speller: &Speller, given: &SentenceGrounding) -> Option<Grounded> {
    let text = raw.unit.map_or("", |index| task.document.units[index].text);
    let (mut spelled, strength, confidence) = match &raw.statement {
        Statement::InWords(fact) | Statement::Learned { fact, .. } | Statement::Judged { fact, .. } => {
            (speller.spell(fact, text)?, Strength::Default, fact.confidence)
        }
        Statement::Mapped(_) => return None,
        Statement::Written { sentence, strength, confidence, .. } => {
            (speller.respell(sentence, text, &|term| given.words_for(term)), *strength, *confidence)
        }
    };
    let timing = timing::of(task, speller.card, raw, &mut spelled);
    let Spelled { sentence, fact, readings } = spelled;
    let words = fact.as_ref().map(|fact| fact.arguments.clone()).unwrap_or_default();
    let is_less_likely_than = |odds: f64| fact.as_ref().is_some_and(|fact| fact.is_less_likely_than(odds));
    let is_learned = matches!(raw.statement, Statement::Learned { .. });
    let ungrounded = if is_learned { Vec::new() } else { given.ungrounded(&sentence, &words) };
    let has_low_odds = is_less_likely_than(task.thresholds.hesitant_below);
    let (is_hesitant, support) = match raw.statement {
        Statement::Learned { is_sure, .. } => (!is_sure, None),
        Statement::Judged { support, is_hesitant, .. } => (is_hesitant || has_low_odds, Some(support)),
        _ => (has_low_odds, None),
    };
    // What the text does not give, and the model was unsure of, is made up.
    if is_less_likely_than(task.thresholds.unsure_below) && !ungrounded.is_empty() {
        return None;
    }
    let line = ReadLine {
        sentence,
        strength,
        timing,
        unit: raw.unit,
        words,
        readings,
        ungrounded,
        confidence,
        is_hesitant,
        is_learned,
        cells: None,
        support,
    };
    Some(Grounded { line, fact, about: given.about.clone() })
}
