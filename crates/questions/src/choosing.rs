//! Having a small model say which relation a question's unknown words mean.
//!
//! Such a model joins relations badly, forgets conditions, and cannot tell whether two questions ask the same. It can
//! name the relation that holds an answer, or say that none does, and its odds of that are telling. So code assembles
//! the queries, and the model only supplies the one relation that code had to guess.

use lectern_logic::query::TermSlice;
use lectern_logic::words::spell_out;
use lectern_prompt::answer::{Completion, spelled_by, without_thinking};
use lectern_prompt::{Fenced, LogProbs, Origin, Prompt, closed};
use lectern_text::flow::{clipped, one_line};
use serde_json::{Value, json};

use crate::assembly::Candidate;
use crate::glossary::Glossary;
use crate::query::Query;

const INSTRUCTIONS: &str = "\
You say which field of a database holds the answer to a question. Reply with JSON: {\"field\": \"...\"}. If no field holds \
exactly what is asked, reply {\"field\": \"none\"}.";
const NONE: &str = "none";
const ANSWER_TOKENS: usize = 60;
const EXAMPLE_FIELDS: &str = "\
- is the author of: The person wrote the book.
- has the page count: How long the book is.
- is published by: The firm that issued the book.";
/// Without the two that no field answers, the model takes the nearest field for anything.
const EXAMPLES: [(&str, &str); 4] = [
    ("Who penned Dune?", "is the author of"),
    ("What does Dune cost?", NONE),
    ("Who illustrated Dune?", NONE),
    ("How thick is Dune?", "has the page count"),
];

/// The relations that a question's candidates guess, each under the words that the model is shown.
pub struct Choice<'a> {
    fields: Vec<(String, &'a TermSlice)>,
    candidates: &'a [Candidate],
}

impl<'a> Choice<'a> {
    /// Gives the choice among these candidates, unless no relation would settle it.
    pub fn among(candidates: &'a [Candidate], glossary: &'a Glossary) -> Option<Self> {
        let mut fields = Vec::<(String, &TermSlice)>::new();
        for slice in candidates.iter().filter_map(|own| glossary.slice(own.guessed.as_ref()?)) {
            let spelled = spell_out(&slice.representative).to_lowercase();
            let glossed =
                slice.gloss.as_ref().map(|gloss| clipped(&gloss.replace("{1}", "").replace("{2}", "")));
            let is_free = |words: &String| words != NONE && fields.iter().all(|(other, _)| other != words);
            if fields.iter().all(|(_, other)| other.representative != slice.representative) {
                fields.push((glossed.filter(is_free).unwrap_or(spelled), slice));
            }
        }
        fields.sort_by(|a, b| a.0.cmp(&b.0));
        (!fields.is_empty()).then_some(Self { fields, candidates })
    }

    /// Makes the prompt.
    pub fn prompt(&self, question: &str) -> Prompt {
        let names = Vec::from_iter(self.fields.iter().map(|(words, _)| words.as_str()).chain([NONE]));
        let schema = closed(json!({"field": {"type": "string", "enum": names}}));
        let mut prompt = Prompt::new(INSTRUCTIONS, Some(schema), ANSWER_TOKENS);
        prompt.odds = LogProbs::OfEachToken;
        for (place, (asked, field)) in EXAMPLES.into_iter().enumerate() {
            let fields = (place == 0).then(|| Fenced::new(Origin::Vocabulary, EXAMPLE_FIELDS));
            prompt.ask(fields.into_iter().chain([Fenced::new(Origin::Question, asked)]));
            prompt.show_answer(&format!("{{\"field\": \"{field}\"}}"));
        }
        let listed = self.fields.iter().map(|(words, slice)| match slice.comments.items.first() {
            Some(comment) => format!("- {words}: {}", clipped(comment)),
            None => format!("- {words}"),
        });
        prompt.ask([
            Fenced::new(Origin::Vocabulary, &Vec::from_iter(listed).join("\n")),
            Fenced::new(Origin::Question, &one_line(question)),
        ]);
        prompt
    }

    /// Reads the model's answer: the one query with the relation that it named, if its odds of that are enough. It gives
    /// `None` if the answer is not the JSON that was asked for.
    pub fn read(&self, said: &Completion, least_odds: f64) -> Option<Option<&'a Query>> {
        let answer: Value = serde_json::from_str(without_thinking(&said.text).trim()).ok()?;
        let named = answer["field"].as_str()?;
        let Some((_, slice)) = self.fields.iter().find(|(words, _)| words == named) else {
            return Some(None);
        };
        let (spelled, chance) = spelled_by(&said.tokens);
        let odds = spelled.rfind(':').map_or(1.0, |colon| chance(colon..spelled.len() + 1));
        let using = self.candidates.iter().filter(|own| own.guessed.as_ref() == Some(&slice.representative));
        // A relation that fits in two directions leaves the question unread.
        Some(match Vec::from_iter(using)[..] {
            [only] if odds >= least_odds => Some(&only.query),
            _ => None,
        })
    }
}
