//! A symbol for someone new who has a known individual's name.

use std::collections::HashSet;

use lectern_logic::names::namesake;
use lectern_logic::{Name, name};
use lectern_runtime::bases::Base;
use lectern_runtime::{Error, Result};

use crate::Reviewer;

const MOST_NAMESAKES: usize = 10_000;
/// Another proposal may be about to store a namesake, and the two must not become one.
const WAITING: &str = "
    select distinct name from proposals cross join lateral (
        select names from rows where kb = $1 and proposal = proposals.id and state in ('open', 'accepted', 'applying') offset 0) own,
        unnest(own.names) name
    where kb = $1 and open + accepted + applying > 0 and name in (select unnest($2::text[]))";

/// Gives the first symbol of the form `KimBergNo2` that no stored line and no waiting row has.
pub async fn next_free(reviewer: &Reviewer, base: &Base, first: &Name) -> Result<Name> {
    if !name::is_individual(first) {
        return Err(Error::invalid(format!(
            "{first} is not an individual, so it has no namesake; give it a new name"
        )));
    }
    let symbols = Vec::from_iter((2..=MOST_NAMESAKES).map(|number| namesake(first, number).to_string()));
    let waiting = reviewer.database.connection().await?.query(WAITING, &[&base.id, &symbols]).await?;
    let stored = reviewer.resolve(base, symbols.clone(), Vec::new()).await?.spellings;
    let taken = HashSet::<&str>::from_iter(
        waiting.iter().map(|row| row.get(0)).chain(stored.iter().map(|own| own.text.as_str())),
    );
    let free = symbols.iter().find(|symbol| !taken.contains(symbol.as_str()));
    free.map(|symbol| symbol.as_str().into()).ok_or_else(|| {
        Error::too_large(format!(
            "{first} has {MOST_NAMESAKES} namesakes already; give this one a name of its own"
        ))
    })
}
