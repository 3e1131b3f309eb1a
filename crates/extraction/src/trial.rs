//! The kinds of request that a reading sends, on a text of one sentence, for trying a model's server out.

use lectern_prompt::answer::Completion;
use lectern_prompt::{Fenced, LogProbs, Origin, Prompt};

use crate::shared::{support, verdicts};
use crate::{guided, open};

const SENTENCE: &str = "Tern sails from Sund.";
const CLAIM: &str = "Tern sails from Sund";
const ANSWER_TOKENS: usize = 96;

/// Makes a request that has a reading's schema and asks for its odds. Its instructions are short, since a CPU takes
/// minutes over the real ones.
pub fn reading(is_guided: bool) -> Prompt {
    let schema = if is_guided { guided::schema(&[]) } else { open::schema() };
    let mut prompt = Prompt::new("Give the sentence's one fact, in JSON.", Some(schema), ANSWER_TOKENS);
    prompt.ask([Fenced::new(Origin::Sentence, SENTENCE)]);
    prompt.odds = if is_guided { LogProbs::OfEachToken } else { LogProbs::None };
    prompt
}

/// Makes the support check about several claims at once, and then the one about a single claim.
pub fn support_checks(window: usize) -> [Prompt; 2] {
    support::Checker::new(None, window).trial(Fenced::new(Origin::Sentence, SENTENCE), CLAIM)
}

/// Says whether the answer to either support check is one that a reading can use.
pub fn gives_a_verdict(said: &Completion) -> bool {
    verdicts::of_several(said, 2).is_some() || verdicts::of_one(said).is_some()
}
