//! The known terms nearest to new names or to a text, from an index of the parts of names.

use std::collections::{BTreeMap, BTreeSet};

use lectern_api::convert::strings;
use lectern_api::kb::{
    SearchVocabularyRequest, SearchVocabularyResponse, SuggestTermsRequest, SuggestTermsResponse, Suggestion,
};
use lectern_logic::{Name, query, similarity};
use lectern_runtime::postgres::Connection;
use lectern_runtime::{KbId, Result, validate};

use crate::Kb;
use crate::store::parse_name;

const NAMES: usize = 1000;
/// So many names are read under one key, on each side of the new name's own place.
const NEIGHBOURS: i64 = 16;
/// So many of those then have their labels and comments read.
const SHORTLIST: usize = 8;
const OFFERED: usize = 3;
/// So many names are read on each side of each word of a text.
const NEAR_A_WORD: i64 = 64;
const FOUND: usize = 32;

/// Gives the terms of the vocabulary that a text is most likely to need.
pub async fn search(kb: &Kb, request: SearchVocabularyRequest) -> Result<SearchVocabularyResponse> {
    validate::text("the text", &request.text, validate::QUOTE_BYTES)?;
    let (connection, at) = kb.newest(&request.kb, request.min_revision).await?;
    let probes = similarity::vocabulary_probes(&request.text);
    let probes = probes.iter().map(|(key, word)| (key.clone(), word.as_str()));
    let found = neighbours(&connection, at.kb, probes, NEAR_A_WORD).await?;
    let best = tokio::task::block_in_place(|| similarity::most_relevant(&request.text, &found, FOUND));
    let mut terms: Vec<Name> = at
        .solve(&connection, |view| best.iter().filter_map(|name| query::resolve(view, name)).collect())
        .await?;
    let mut seen = BTreeSet::new();
    terms.retain(|term| seen.insert(term.clone()));
    Ok(SearchVocabularyResponse { terms: strings(&terms), revision: at.number() })
}

/// Gives, for each name that is not known, the known terms that it may be meant as.
pub async fn suggest(kb: &Kb, request: SuggestTermsRequest) -> Result<SuggestTermsResponse> {
    validate::count("names", request.names.len(), NAMES)?;
    let asked = request.names.iter().map(|name| parse_name(name)).collect::<Result<BTreeSet<_>>>()?;
    let (connection, at) = kb.newest(&request.kb, request.min_revision).await?;
    let new: Vec<_> = at
        .solve(&connection, |view| asked.iter().filter(|name| query::resolve(view, name).is_none()).collect())
        .await?;

    let probes =
        new.iter().flat_map(|name| similarity::probes(name).into_iter().map(move |key| (key, &***name)));
    let mut found = BTreeMap::<String, BTreeMap<Name, usize>>::new();
    for (new, near) in neighbours(&connection, at.kb, probes, NEIGHBOURS).await? {
        *found.entry(new).or_default().entry(near).or_default() += 1;
    }
    let listed =
        |name: &&Name| (Name::clone(name), shortlist(name, found.remove(&***name).unwrap_or_default()));
    let shortlists: Vec<_> = tokio::task::block_in_place(|| new.iter().map(listed).collect());
    let suggestions = at
        .solve(&connection, |view| {
            let suggestion = |(name, candidates): &(Name, Vec<Name>)| Suggestion {
                name: name.to_string(),
                terms: strings(&query::similar(view, name, candidates, OFFERED)),
            };
            shortlists.iter().map(suggestion).collect()
        })
        .await?;
    Ok(SuggestTermsResponse { suggestions, revision: at.number() })
}

/// Picks the names that are close to the new one by their spelling alone, and then those found under the most
/// keys.
fn shortlist(new: &str, found: BTreeMap<Name, usize>) -> Vec<Name> {
    let mut shortlist =
        similarity::nearest(new, found.keys().map(|name| (name.clone(), Vec::new())), SHORTLIST / 2);
    let mut others = Vec::from_iter(found.into_iter().filter(|(name, _)| !shortlist.contains(name)));
    others.sort_by_key(|(_, keys)| std::cmp::Reverse(*keys));
    shortlist.extend(others.into_iter().map(|(name, _)| name).take(SHORTLIST - shortlist.len()));
    shortlist
}

/// Each probe is a key and a word. Gives the word with each name that is filed near it under that key, in the order of
/// the probes.
pub async fn neighbours(
    connection: &Connection,
    kb: KbId,
    probes: impl Iterator<Item = (String, &str)>,
    each_side: i64,
) -> Result<Vec<(String, Name)>> {
    let (keys, words): (Vec<_>, Vec<_>) = probes.unzip();
    let select = "
        select probe.word, near.name from unnest($2::text[], $3::text[]) with ordinality probe (key, word, place) cross join lateral (
            (select name from likenesses where kb = $1 and key = probe.key and name >= probe.word order by name limit $4)
            union all
            (select name from likenesses where kb = $1 and key = probe.key and name < probe.word order by name desc limit $4)
        ) near order by place";
    let statement = connection.prepare_cached(select).await?;
    let rows = connection.query(&statement, &[&kb, &keys, &words, &each_side]).await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get::<_, &str>(1).into())).collect())
}
