//! The worked examples that a context stores, and those that reviews have given.

use lectern_api::client::ReviewerClient;
use lectern_api::documents::surroundings;
use lectern_api::kb::FindRequest;
use lectern_api::reviewer::{self, GetExamplesRequest};
use lectern_extraction::guided::{Example, MOST_EXAMPLES};
use lectern_logic::names::without_private_mark;
use lectern_logic::{Line, Value, name};
use lectern_runtime::Result;

use crate::vocabulary::Vocabulary;

/// The worked examples that come from sentences which reviewers have decided on.
pub struct FromReview {
    pub examples: Vec<Example>,
    /// Fetching with this gives the same examples again, so that one job reads with one prompt. It holds no
    /// text, so erasure need not find it.
    pub mark: u64,
}

impl FromReview {
    /// Fetches the examples as they were at `mark`, or else as they are now.
    pub async fn fetch(
        reviewer: &ReviewerClient,
        vocabulary: Vocabulary<'_>,
        mark: Option<u64>,
    ) -> Result<Self> {
        let request =
            GetExamplesRequest { kb: vocabulary.reference.into(), context: vocabulary.context.into(), mark };
        let found = reviewer.clone().get_examples(request).await?.into_inner();
        Ok(Self { examples: found.examples.into_iter().filter_map(example).collect(), mark: found.mark })
    }
}

/// Gives the context's `(workedExample order "text" "sentences")` facts, in order, and whether there are
/// more.
pub async fn stored(vocabulary: Vocabulary<'_>) -> Result<(Vec<Example>, bool)> {
    let request = FindRequest {
        kb: vocabulary.reference.into(),
        context: vocabulary.context.into(),
        pattern: format!("({} ?order ?text ?sentences)", name::WORKED_EXAMPLE),
        page_size: MOST_EXAMPLES as i32,
        stored_only: true,
        allow_unknown_terms: true,
        ..FindRequest::default()
    };
    let found = vocabulary.kb.clone().find(request).await?.into_inner();
    let examples = found.answers.iter().map(|answer| answer.read_values()).filter_map(|values| {
        Some(Example {
            text: values.get(1)?.as_string()?.into(),
            sentences: values.get(2)?.as_string()?.into(),
            surroundings: Vec::new(),
        })
    });
    Ok((examples.collect(), !found.next_page_token.is_empty()))
}

/// Makes a decided sentence into an example, unless its lines hold no literal to show.
fn example(decided: reviewer::Example) -> Option<Example> {
    let as_read =
        |line: Line| line.sentence.map_symbols(&|name| Value::symbol(without_private_mark(name))).to_string();
    let sentences =
        Vec::from_iter(decided.lines.iter().flat_map(|line| Line::parse(line)).map(as_read)).join(" ");
    let surroundings = surroundings(&decided.surroundings);
    let example = Example { text: decided.quote, sentences, surroundings };
    let has_literals = example.literals().next().is_some();
    if has_literals { Some(example) } else { None }
}
