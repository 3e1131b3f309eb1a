//! Reading a model's yes or no, and how sure it was.

use lectern_prompt::answer::{Completion, Token, without_thinking};
use serde_json::{Deserializer, Map, Value};

/// Reads the answer to one claim, which is a word, as the probability of yes.
pub fn of_one(said: &Completion) -> Option<f64> {
    let is_yes = as_verdict(without_thinking(&said.text));
    let word = match is_yes {
        Some(_) => said.tokens.iter().rfind(|token| as_verdict(&token.text) == is_yes),
        // After many worked examples a model may start on facts, and its next choices still tell what it thinks.
        None => said.tokens.iter().find(|token| !token.text.trim().is_empty()),
    };
    odds_of_yes(is_yes, word)
}

/// Reads the answer to numbered claims, such as `{"1":"yes","2":"no"}`. It gives `None` unless there is a verdict for
/// each.
pub fn of_several(said: &Completion, count: usize) -> Option<Vec<f64>> {
    let text = without_thinking(&said.text);
    let answer =
        Deserializer::from_str(&text[text.find('{')?..]).into_iter::<Map<String, Value>>().next()?.ok()?;
    let verdicts = (1..=count).map(|number| as_verdict(answer.get(&number.to_string())?.as_str()?));
    let verdicts = verdicts.collect::<Option<Vec<_>>>()?;
    // The tokens may spell thinking too, which comes first.
    let words = Vec::from_iter(said.tokens.iter().filter(|token| as_verdict(&token.text).is_some()));
    let words = &words[words.len().saturating_sub(count)..];
    let are_its_words =
        words.iter().map(|word| as_verdict(&word.text)).eq(verdicts.iter().copied().map(Some));
    let word = |place: usize| if are_its_words { Some(words[place]) } else { None };
    verdicts.iter().enumerate().map(|(place, is_yes)| odds_of_yes(Some(*is_yes), word(place))).collect()
}

/// Gives the probability of yes as against no. Where the server gives no odds, it is 1 or 0.
fn odds_of_yes(is_yes: Option<bool>, word: Option<&Token>) -> Option<f64> {
    let chance = |wanted: bool| -> f64 {
        let rivals = word.iter().flat_map(|word| &word.rivals);
        // An empty `sum` is a negative zero, which would be printed as one.
        rivals
            .filter(|(text, _)| as_verdict(text) == Some(wanted))
            .fold(0.0, |sum, (_, chance)| sum + f64::from(*chance))
    };
    let (yes, no) = (chance(true), chance(false));
    if yes + no > 0.0 {
        return Some(yes / (yes + no));
    }
    let own = word.map_or(1.0, |word| f64::from(word.probability));
    Some(if is_yes? { own } else { 1.0 - own })
}

fn as_verdict(text: &str) -> Option<bool> {
    let word = text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?;
    let is_yes = word.eq_ignore_ascii_case("yes");
    (is_yes || word.eq_ignore_ascii_case("no")).then_some(is_yes)
}
