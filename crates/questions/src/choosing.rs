//! Having a small model choose among the queries that a question may mean.
//!
//! Such a model joins relations badly and forgets conditions, but can tell which of a few plain questions asks the same
//! as another. So code assembles the queries, and the model only judges their words.

use lectern_prompt::answer::{Completion, without_thinking};
use lectern_prompt::{Fenced, LogProbs, Origin, Prompt};
use lectern_text::flow::{clipped, one_line};

use crate::assembly::Candidate;
use crate::glossary::Glossary;
use crate::query::{Goal, Query};
use crate::saying::in_words;

const CHOOSING: &str = "\
You match a question to the database lookup that answers it. Reply with the letter of the best lookup, and nothing else.";
const CHECKING: &str = "\
You check whether a database lookup gives what a question asks for. Reply with yes or no, and nothing else.";
const WORD_TOKENS: usize = 2;

/// Makes the prompt that asks which of the candidates the question means.
pub fn which(question: &str, candidates: &[Candidate], glossary: &Glossary) -> Prompt {
    let listed = ('A'..).zip(candidates).map(|(letter, own)| format!("{letter}. {}", described(own, glossary)));
    let mut prompt = Prompt::new(CHOOSING, None, WORD_TOKENS);
    prompt.odds = LogProbs::OfRivalWords;
    prompt.ask([
        Fenced::new(Origin::Question, &one_line(question)),
        Fenced::new(Origin::Lookups, &Vec::from_iter(listed).join("\n")),
    ]);
    prompt
}

/// Reads which of so many candidates the model chose.
pub fn read_choice(said: &Completion, count: usize) -> Option<usize> {
    let word = without_thinking(&said.text).split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?;
    ('A'..).take(count).position(|letter| word == letter.to_string())
}

/// Makes the prompt that asks whether the candidate gives what the question asks for.
pub fn whether(question: &str, candidate: &Candidate, glossary: &Glossary) -> Prompt {
    let mut prompt = Prompt::new(CHECKING, None, WORD_TOKENS);
    prompt.odds = LogProbs::OfRivalWords;
    prompt.ask([
        Fenced::new(Origin::Question, &one_line(question)),
        Fenced::new(Origin::Lookups, &described(candidate, glossary)),
    ]);
    prompt
}

/// Says a candidate in plain words, with what its guessed relations mean.
fn described(candidate: &Candidate, glossary: &Glossary) -> String {
    let goal = match &candidate.query.goal {
        Goal::Count(one) | Goal::Sum(one) => Goal::Values(vec![one.clone()]),
        other => other.clone(),
    };
    let said = in_words(&Query { goal, ..candidate.query.clone() }, glossary);
    let comments = candidate.guessed.iter().filter_map(|relation| glossary.slice(relation)?.comments.items.first());
    comments.fold(one_line(&said), |said, comment| format!("{said} ({})", clipped(comment)))
}
