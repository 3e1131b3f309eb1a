//! The stage that follows every strategy: raw facts are spelled as lines, grounded, and checked for support.

mod given;
pub mod grounding;
mod spelling;
pub mod support;
pub mod verdicts;

use lectern_logic::{Strength, Value, name};
use lectern_text::document::Unit;

use self::given::SentenceGrounding;
use self::spelling::Speller;
use crate::antecedents::{Antecedents, Mentioned};
use crate::fact::Fact;
use crate::lookup::{texts_of, wanted};
use crate::pipeline::ReadLine;
use crate::ports::Interrupted;
use crate::strategy::{Draft, RawFact, Statement, Task};

pub struct Grounded {
    pub line: ReadLine,
    /// The line in words, if it is a fact.
    pub fact: Option<Fact>,
    /// The names that its unit refers back to.
    pub cast: Antecedents,
}

async fn look_up(task: &Task<'_>, draft: &mut Draft) -> Result<(), Interrupted> {
    let mut asked = wanted([]);
    for unit in &task.document.units[draft.units.clone()] {
        let surroundings = task.document.surroundings(unit);
        let own = wanted(texts_of(unit, &surroundings));
        asked.spellings.extend(own.spellings);
        asked.labels.extend(own.labels);
    }
    for RawFact { statement, .. } in &draft.facts {
        match statement {
            Statement::InWords(fact) => fact.arguments.iter().for_each(|words| asked.add(words)),
            Statement::Written { sentence, .. } => {
                sentence.walk().filter_map(Value::as_string).for_each(|words| asked.add(words));
                let individuals = sentence.symbols().filter(|symbol| name::is_individual(symbol));
                asked.spellings.extend(individuals.map(ToString::to_string));
            }
        }
    }
    draft.lookup.add(task.vocabulary, asked).await
}

/// `None` if it is about a pronoun, cannot be spelled, or is made up.
fn grounded(task: &Task, raw: &RawFact, speller: &Speller, given: &SentenceGrounding) -> Option<Grounded> {
    let (sentence, strength, confidence, fact) = match &raw.statement {
        Statement::InWords(fact) => {
            (speller.spell(fact)?.to_value(), Strength::Default, fact.confidence, Some(fact.clone()))
        }
        Statement::Written { sentence, strength, confidence } => {
            let (sentence, fact) = speller.in_words(sentence, &|term| given.words_for(term));
            (sentence, *strength, *confidence, fact)
        }
    };
    let words = fact.as_ref().map(|fact| fact.arguments.clone()).unwrap_or_default();
    let ungrounded = given.ungrounded(&sentence, &words);
    // What the text does not give, and the model was unsure of, is made up.
    if fact.as_ref().is_some_and(Fact::is_unsure) && !ungrounded.is_empty() {
        return None;
    }
    let is_hesitant = fact
        .as_ref()
        .and_then(|fact| fact.confidence)
        .is_some_and(|own| own < task.thresholds.hesitant_below);
    let line = ReadLine {
        sentence,
        strength,
        unit: raw.unit,
        words,
        ungrounded,
        confidence,
        is_hesitant,
        support: None,
    };
    Some(Grounded { line, fact, cast: given.referred_to() })
}

/// The draft's lines, in the order of its facts.
pub async fn lines(
    task: &Task<'_>,
    mentioned: &Mentioned,
    draft: &mut Draft,
) -> Result<Vec<Grounded>, Interrupted> {
    if draft.facts.is_empty() {
        return Ok(Vec::new());
    }
    look_up(task, draft).await?;
    let (roster, units) = (&draft.lookup.roster, &task.document.units[draft.units.clone()]);
    let speller = Speller { card: &draft.card, roster };
    let of_unit = |unit: Option<&Unit>, mentioned: &Mentioned| {
        let cited = unit.map(|unit| unit.index);
        let own = Vec::from_iter(draft.facts.iter().enumerate().filter(|(_, raw)| raw.unit == cited));
        if own.is_empty() {
            return Vec::new();
        }
        let given = SentenceGrounding::new(
            task.document,
            unit.map_or(units, std::slice::from_ref),
            mentioned,
            roster,
        );
        Vec::from_iter(
            own.into_iter().filter_map(|(place, raw)| Some((place, grounded(task, raw, &speller, &given)?))),
        )
    };
    // A line that cites no unit is held against all that the model was shown.
    let (mut found, mut mentioned) = (of_unit(None, mentioned), mentioned.clone());
    for unit in units {
        let own = of_unit(Some(unit), &mentioned);
        let sound = own.iter().map(|(_, grounded)| &grounded.line).filter(|line| line.ungrounded.is_empty());
        mentioned.note(unit, sound.map(|line| (&line.sentence, &line.words[..])));
        found.extend(own);
    }
    found.sort_by_key(|(place, _)| *place);
    Ok(found.into_iter().map(|(_, grounded)| grounded).collect())
}
