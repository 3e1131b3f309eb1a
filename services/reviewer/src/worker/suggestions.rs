//! What a row's new names may be meant as: a term of the knowledge base, or a fuller name in the same
//! proposal.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use lectern_api::kb::{SuggestTermsRequest, Suggestion};
use lectern_logic::{name, similarity};
use lectern_runtime::Result;
use lectern_runtime::bases::Base;

use super::affected::Outline;
use crate::Reviewer;

const NAMES_IN_ONE_CALL: usize = 500;
/// At most this many of the proposal's own names are compared under one key.
const NEIGHBOURS: usize = 32;
const OFFERED: usize = 3;

/// The terms that each new name may be meant as, by that name.
pub struct Suggestions(BTreeMap<String, Vec<String>>);

impl Suggestions {
    /// Finds suggestions for the new names in the wanted rows.
    pub async fn find(
        reviewer: &Reviewer,
        base: &Base,
        rows: &[Outline],
        wanted: &BTreeSet<u32>,
    ) -> Result<Self> {
        let used =
            rows.iter().filter(|row| wanted.contains(&row.number) && !row.removes).flat_map(|row| &row.names);
        let names =
            Vec::from_iter(used.filter(|name| name::is_resolvable(name)).cloned().collect::<BTreeSet<_>>());
        let mut found = BTreeMap::new();
        for names in names.chunks(NAMES_IN_ONE_CALL) {
            let request =
                SuggestTermsRequest { kb: base.reference.clone(), names: names.to_vec(), min_revision: 0 };
            let answer = reviewer.kb.clone().suggest_terms(request).await?.into_inner();
            found.extend(answer.suggestions.into_iter().map(|own| (own.name, own.terms)));
        }
        if !found.is_empty() {
            tokio::task::block_in_place(|| refine(&mut found, rows));
        }
        Ok(Self(found))
    }

    /// Gives the suggestions for those of the names that have any.
    pub fn among(&self, names: &[String]) -> Vec<Suggestion> {
        let suggestion =
            |name: &String| Some(Suggestion { name: name.clone(), terms: self.0.get(name)?.clone() });
        names.iter().filter_map(suggestion).filter(|suggestion| !suggestion.terms.is_empty()).collect()
    }
}

/// Adds the proposal's own fuller names, and drops any name that a row relates to the new one: the town that
/// a company is based in, and named after, is not the company.
fn refine(found: &mut BTreeMap<String, Vec<String>>, rows: &[Outline]) {
    let mut filed = HashMap::<String, Vec<&String>>::new();
    let mut related = HashMap::<&String, BTreeSet<&String>>::new();
    for row in rows {
        for individual in row.names.iter().filter(|name| name::is_individual(name)) {
            if !related.contains_key(individual) {
                for key in similarity::keys(individual) {
                    filed.entry(key).or_default().push(individual);
                }
            }
            related.entry(individual).or_default().extend(row.names.iter().take(NEIGHBOURS));
        }
    }
    for (new, terms) in found.iter_mut() {
        let Some(related) = related.get(new) else { continue };
        let keys = similarity::keys(new);
        let near =
            keys.iter().filter_map(|key| filed.get(key)).flat_map(|names| names.iter().take(NEIGHBOURS));
        let fuller: BTreeSet<_> = near.filter(|other| (other.len(), **other) > (new.len(), new)).collect();
        let candidates = fuller.into_iter().map(|other| (other.as_str().into(), Vec::new()));
        for other in similarity::nearest(new, candidates, OFFERED) {
            if !terms.iter().any(|term| **term == *other) {
                terms.push(other.to_string());
            }
        }
        terms.retain(|term| !related.contains(term));
        terms.truncate(OFFERED);
    }
}
