//! Choosing the vocabulary for a guided prompt: a card for the context, and a few more terms for each sentence.

use std::collections::BTreeSet;

use lectern_api::kb::{Direction, FindRequest, GetGenlClosureRequest, SearchVocabularyRequest, SliceList};
use lectern_logic::{Name, name};
use lectern_reading::card::{self, Caps, Slices};
use lectern_reading::guided::{Card, Example, MOST_EXAMPLES, Relation};
use lectern_runtime::Result;

use crate::vocabulary::{FEW, Vocabulary};

const LARGEST_ARITY: usize = 5;
/// A vocabulary of more cards than this is not worth showing in part: its first entries are no likelier than its last.
const CARDS: usize = 3;
/// Relations and types that one sentence may add to the card by naming them.
const NAMED: usize = 16;
/// Relations that it may add by sharing words with them.
const FOUND: usize = 6;

/// The context's `(workedExample order "text" "sentences")` facts, in order, and whether there are more.
pub async fn stored_examples(vocabulary: Vocabulary<'_>) -> Result<(Vec<Example>, bool)> {
    let request = FindRequest {
        kb: vocabulary.reference.into(),
        context: vocabulary.context.into(),
        pattern: format!("({} ?order ?text ?sentences)", name::WORKED_EXAMPLE),
        page_size: MOST_EXAMPLES as i32,
        ..FindRequest::default()
    };
    let found = vocabulary.kb.clone().find(request).await?.into_inner();
    let examples = found.answers.iter().map(|answer| answer.read_values()).filter_map(|values| {
        Some(Example {
            text: values.get(1)?.as_string()?.into(),
            sentences: values.get(2)?.as_string()?.into(),
        })
    });
    Ok((examples.collect(), !found.next_page_token.is_empty()))
}

/// Those of the terms that are relations or types which the context sees.
pub async fn entries(vocabulary: Vocabulary<'_>, terms: &[Name]) -> Result<Card> {
    let mut card = Card::default();
    for term in vocabulary.slices(terms, FEW, &[]).await? {
        match term.arity.map(|(count, _)| count) {
            _ if card.holds(&term.representative) => {}
            Some(arity @ 2..=LARGEST_ARITY) => card.relations.push(Relation::new(&term, arity)),
            arity if term.is_node || arity == Some(1) => card.types.push(term.representative),
            _ => {}
        }
    }
    Ok(card)
}

/// The relations that take the same types as the card's do, unless they are too many to tell anything.
async fn neighbours(vocabulary: Vocabulary<'_>, shown: &Card, most: usize) -> Result<Vec<Name>> {
    let wanted = shown.relations.iter().flat_map(|relation| relation.arguments.iter().flatten());
    let types =
        Vec::from_iter(wanted.filter(|kind| &***kind != name::THING).cloned().collect::<BTreeSet<_>>());
    let slices = Slices::from_iter(
        types.iter().cloned().zip(vocabulary.slices(&types, most, &[SliceList::ArgumentOf]).await?),
    );
    let licensed = types.iter().map(|kind| card::licensed(std::slice::from_ref(kind), &slices));
    Ok(licensed
        .filter(|licensed| !licensed.cut)
        .flat_map(|licensed| licensed.items)
        .chain(types.clone())
        .collect())
}

async fn top_types(vocabulary: Vocabulary<'_>, most: usize) -> Result<(Vec<Name>, bool)> {
    let request = GetGenlClosureRequest {
        kb: vocabulary.reference.into(),
        context: vocabulary.context.into(),
        term: name::THING.into(),
        direction: Direction::Down.into(),
        cap: most.max(1) as u32,
        min_revision: 0,
    };
    let types = vocabulary.kb.clone().get_genl_closure(request).await?.into_inner().terms.unwrap_or_default();
    Ok((types.items.into_iter().map(Name::from).collect(), types.cut))
}

/// The context's own card, which depends on no document, and whether it had to be cut. Where it must be, what the
/// examples use comes first.
pub async fn of_context(
    vocabulary: Vocabulary<'_>,
    examples: &[Example],
    caps: Caps,
) -> Result<(Card, bool)> {
    let (declared, (types, has_more_types)) =
        tokio::try_join!(vocabulary.declared(caps.relations * CARDS), top_types(vocabulary, caps.types))?;
    let is_cut = has_more_types || declared.cut || declared.items.len() > caps.relations;
    let mut names = Vec::new();
    if is_cut {
        let used = examples.iter().flat_map(Example::literals).map(|literal| Name::from(literal.head()));
        names.extend(used.collect::<BTreeSet<_>>());
    }
    if declared.cut {
        names.extend(neighbours(vocabulary, &entries(vocabulary, &names).await?, caps.relations).await?);
    } else {
        names.extend(declared.items);
    }
    names.extend(types);
    let mut card = entries(vocabulary, &names).await?;
    card.relations.truncate(caps.relations);
    card.types.truncate(caps.types);
    Ok((card, is_cut))
}

/// What the sentence calls for and the card lacks: the terms that it has `named`, and, if the card `is_cut`, the
/// relations that share the most words with it. Also whether it named too many.
pub async fn for_sentence(
    vocabulary: Vocabulary<'_>,
    (card, is_cut): (&Card, bool),
    sentence: &str,
    named: BTreeSet<Name>,
) -> Result<(Card, bool)> {
    let is_missing = |term: &Name| name::is_common(term) && !card.holds(term) && &**term != name::THING;
    let named = Vec::from_iter(named.into_iter().filter(is_missing));
    let mut picked = entries(vocabulary, &named[..named.len().min(NAMED)]).await?;
    if is_cut && sentence.len() <= lectern_runtime::validate::QUOTE_BYTES {
        let request = SearchVocabularyRequest {
            kb: vocabulary.reference.into(),
            text: sentence.into(),
            min_revision: 0,
        };
        let found = vocabulary.kb.clone().search_vocabulary(request).await?.into_inner().terms;
        // Those on the card keep their places, so that they crowd out the less likely.
        let best = entries(vocabulary, &Vec::from_iter(found.into_iter().map(Name::from)))
            .await?
            .relations
            .into_iter()
            .take(FOUND);
        let new = Vec::from_iter(
            best.filter(|relation| is_missing(&relation.name) && !picked.holds(&relation.name)),
        );
        picked.relations.extend(new);
    }
    Ok((picked, named.len() > NAMED))
}
