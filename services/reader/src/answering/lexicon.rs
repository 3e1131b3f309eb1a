//! Fetching the terms that a question calls for, with what is stored that bears on how to read it.

use std::collections::{BTreeMap, BTreeSet};

use futures_util::{StreamExt, TryStreamExt, stream};
use lectern_api::kb::ListSentexesRequest;
use lectern_extraction::card::{Caps, Stock};
use lectern_logic::{Line, Name, Value};
use lectern_questions::Glossary;
use lectern_questions::assembly::texts_wanted;
use lectern_questions::lexicon::{Lexicon, needs_a_sample};
use lectern_runtime::Result;
use tonic::Code;

use super::facts::Store;
use crate::vocabulary::{Vocabulary, resumed};

/// The vocabulary may take about so many tokens, which is some 200 relations. Of a larger one, only what the question's
/// words and types call for is taken.
const ROOM: usize = 8000;
const TEXTS_AT_ONCE: usize = 32;
/// A relation's declarations are listed before its facts.
const LINES_FOR_A_SAMPLE: i32 = 30;
const CALLS_AT_ONCE: usize = 4;

/// Fetches the lexicon for a question, and adds its terms to the glossary. `window` is that of the model that may see it.
pub async fn fetch(
    store: &Store<'_>,
    question: &str,
    glossary: &mut Glossary,
    window: usize,
) -> Result<Lexicon> {
    let vocabulary = store.vocabulary;
    let caps = Caps { types: usize::MAX, relations: usize::MAX };
    let stock = Stock::fetch(&vocabulary, caps, ROOM.min(window / 2)).await.map_err(resumed)?;
    let named =
        glossary.all().flat_map(|slice| [&slice.representative].into_iter().chain(&slice.types.items));
    let terms = stock.card(&vocabulary, named.cloned().collect(), question).await.map_err(resumed)?;
    let untyped = terms.relations.iter().filter(|slice| needs_a_sample(slice));
    let sampling = Vec::from_iter(untyped.map(|slice| sample(vocabulary, slice.representative.clone())));
    let samples: Vec<_> = stream::iter(sampling).buffered(CALLS_AT_ONCE).try_collect().await?;
    glossary.extend(terms.types.iter().chain(&terms.relations).cloned());
    let held = held_texts(store, question).await?;
    Ok(Lexicon::new(terms.types, terms.relations, samples.into_iter().flatten().collect(), held))
}

/// Gives the relation with the second argument of one of its facts, if it has any.
async fn sample(vocabulary: Vocabulary<'_>, relation: Name) -> Result<Option<(Name, Value)>> {
    let (kb, term) = (vocabulary.reference.into(), relation.to_string());
    let request = ListSentexesRequest { kb, term, page_size: LINES_FOR_A_SAMPLE, ..Default::default() };
    let lines = vocabulary.kb.clone().list_sentexes(request).await?.into_inner().sentexes;
    let value = lines.iter().find_map(|own| match Line::parse(&own.line).ok()?.sentence.as_call()? {
        (head, [_, value]) if *head == *relation => Some(value.clone()),
        _ => None,
    });
    Ok(value.map(|value| (relation, value)))
}

/// Finds the question's words that are stored as texts, each with the relations that hold it.
async fn held_texts(store: &Store<'_>, question: &str) -> Result<BTreeMap<String, Vec<Name>>> {
    let mut held = BTreeMap::<String, BTreeSet<Name>>::new();
    for texts in texts_wanted(question).chunks(TEXTS_AT_ONCE) {
        let holding = |text: &String| Value::call("?relation", [Value::symbol("_"), Value::string(text)]);
        let answers = match store.find(Value::call("or", texts.iter().map(holding))).await {
            // A text that very many facts have is left for its relation's words to account for.
            Err(error) if error.code() == Code::ResourceExhausted => continue,
            answers => answers?,
        };
        for line in
            answers.iter().flat_map(|answer| &answer.sentexes).filter_map(|own| Line::parse(&own.line).ok())
        {
            if let Some((relation, [_, Value::String(text)])) = line.sentence.as_call() {
                held.entry(text.to_string()).or_default().insert(relation.into());
            }
        }
    }
    Ok(held.into_iter().map(|(text, holders)| (text, holders.into_iter().collect())).collect())
}
