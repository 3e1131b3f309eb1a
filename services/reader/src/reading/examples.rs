//! The worked examples that reviews have given.

use lectern_api::client::ReviewerClient;
use lectern_api::reviewer::{self, GetExamplesRequest};
use lectern_logic::{Line, Value};
use lectern_reading::guided::Example;
use lectern_reading::unnamed::without_own_mark;
use lectern_runtime::Result;

use crate::vocabulary::Vocabulary;

pub struct Learned {
    pub examples: Vec<Example>,
    /// Gives the same again, so that one job reads with one prompt. It holds no text, so erasure need not find it.
    pub mark: u64,
}

fn example(decided: reviewer::Example) -> Option<Example> {
    let as_read = |line: Line| {
        line.sentence
            .map_symbols(&|name| Value::symbol(without_own_mark(name, &decided.document)))
            .to_string()
    };
    let sentences =
        Vec::from_iter(decided.lines.iter().flat_map(|line| Line::parse(line)).map(as_read)).join(" ");
    Some(Example { text: decided.quote, sentences }).filter(|example| example.literals().next().is_some())
}

impl Learned {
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
