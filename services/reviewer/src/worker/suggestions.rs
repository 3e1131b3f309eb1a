//! What a row's new names may be meant as.

use std::collections::{BTreeSet, HashMap};

use lectern_api::kb::{SuggestTermsRequest, Suggestion};
use lectern_logic::name;
use lectern_runtime::Result;
use lectern_runtime::bases::Base;

use crate::Reviewer;
use crate::rows::grades::Graded;
use crate::rows::names_and_functors;

const NAMES_IN_ONE_CALL: usize = 500;

/// Gives each row the known terms that are near its new relations and types, and the candidates for its new
/// individuals. The rows must have their identities.
pub async fn give(reviewer: &Reviewer, base: &Base, rows: &mut [&mut Graded<'_>]) -> Result<()> {
    let common = |graded: &Graded| {
        let (names, _) = names_and_functors(&graded.row.line);
        Vec::from_iter(
            names
                .split(' ')
                .filter(|own| name::is_common(own) && name::is_resolvable(own))
                .map(str::to_owned),
        )
    };
    let used = Vec::from_iter(rows.iter().map(|graded| common(graded)));
    let names = Vec::from_iter(BTreeSet::from_iter(used.iter().flatten().cloned()));
    let mut found = HashMap::new();
    for names in names.chunks(NAMES_IN_ONE_CALL) {
        let request =
            SuggestTermsRequest { kb: base.reference.clone(), names: names.to_vec(), min_revision: 0 };
        let answer = reviewer.kb.clone().suggest_terms(request).await?.into_inner();
        found.extend(answer.suggestions.into_iter().map(|own| (own.name.clone(), own)));
    }
    for (graded, used) in rows.iter_mut().zip(used) {
        let new = graded.identities.iter().filter(|own| !own.is_known()).map(|own| Suggestion {
            name: own.name.clone(),
            terms: own.candidates.iter().map(|candidate| candidate.term.clone()).collect(),
        });
        let all = new.chain(used.iter().filter_map(|name| found.get(name).cloned()));
        graded.suggestions = all.filter(|suggestion| !suggestion.terms.is_empty()).collect();
    }
    Ok(())
}
