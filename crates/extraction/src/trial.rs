//! The kinds of request that a reading sends, on a text of one sentence, for trying a model's server out.

use lectern_prompt::answer::Completion;
use lectern_prompt::{Fenced, LogProbs, Origin, Prompt};

use crate::shared::{support, verdicts};
use crate::{guided, open};

const SENTENCE: &str = "Tern sails from Sund.";
const CLAIM: &str = "Tern sails from Sund";
const ANSWER_TOKENS: usize = 96;

/// It has a reading's schema and asks for its odds. Its instructions are short, since a CPU takes minutes over the real ones.
pub fn reading(is_guided: bool) -> Prompt {
    let (schema, odds) = if is_guided {
        (guided::schema(&[]), LogProbs::OfEachToken)
    } else {
        (open::schema(), LogProbs::None)
    };
    let mut prompt = Prompt::new("Give the sentence's one fact, in JSON.", Some(schema), ANSWER_TOKENS);
    prompt.ask([Fenced::new(Origin::Sentence, SENTENCE)]);
    prompt.odds = odds;
    prompt
}

/// The support check about several claims at once, and then about one.
pub fn support_checks(window: usize) -> [Prompt; 2] {
    support::Checker::new(None, window).trial(Fenced::new(Origin::Sentence, SENTENCE), CLAIM)
}

/// Whether the answer to either of those is one that a reading can use.
pub fn gives_a_verdict(said: &Completion) -> bool {
    verdicts::of_several(said, 2).is_some() || verdicts::of_one(said).is_some()
}
