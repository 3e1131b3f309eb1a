//! The real pipeline, with a vocabulary in memory and a scripted model.

mod cards;
mod fixture;
mod lessons;
mod listings;
mod open;
mod paired;
mod prompts;
mod sentences;
mod support;

use lectern_extraction::{Part, ReadLine};
use lectern_prompt::Prompt;
use lectern_prompt::answer::{Completion, Token};

/// Each line of the parts. One that is ungrounded ends in `!`.
fn lines(parts: &[Part]) -> Vec<String> {
    let line =
        |line: &ReadLine| format!("{}{}", line.sentence, if line.ungrounded.is_empty() { "" } else { "!" });
    parts.iter().flat_map(|part| &part.lines).map(line).collect()
}

fn last_message(prompt: &Prompt) -> &str {
    &prompt.messages().last().unwrap().1
}

/// The text of the block with this tag in the last message.
fn fenced<'a>(prompt: &'a Prompt, tag: &str) -> Option<&'a str> {
    Some(last_message(prompt).split_once(&format!("<{tag}>\n"))?.1.split_once(&format!("\n</{tag}>"))?.0)
}

fn tokens(parts: &[(&str, f32)]) -> Completion {
    let token = |(text, probability): &(&str, f32)| Token {
        text: (*text).into(),
        probability: *probability,
        rivals: Vec::new(),
    };
    Completion {
        text: parts.iter().map(|part| part.0).collect(),
        tokens: parts.iter().map(token).collect(),
        is_cut_off: false,
    }
}

fn cut_off(text: &str) -> Completion {
    Completion { is_cut_off: true, ..text.into() }
}
