//! Ruling out, in a few probes, most of the spellings that a text could have.
//!
//! A text's spellings extend one another, as `NewYorkCity` does `NewYork`. The first stored name from one of
//! them onwards shows that all those before it are absent, and they are usually all of its extensions.

use std::collections::HashSet;

use lectern_runtime::postgres::Connection;
use lectern_runtime::{KbId, Result};

/// So few spellings are not worth a statement.
const FEW: usize = 32;
const ROUNDS: usize = 3;
/// Only so much of a label is listed, since the whole may be too long for an index.
const LABEL_CHARS: usize = 100;
/// This sorts after every label in `terms`, and before every name.
pub const AFTER_LABELS: &str = "!";

/// Rules out spellings that have never been stored. Those that it gives may still include some.
pub async fn possible<'s>(
    connection: &Connection,
    kb: KbId,
    mut open: Vec<&'s str>,
) -> Result<HashSet<&'s str>> {
    let select = "
        select (select name from terms where kb = $1 and name >= spelling order by name limit 1)
        from unnest($2::text[]) with ordinality probe (spelling, place) order by place";
    open.sort_unstable();
    open.dedup();
    let mut stored = HashSet::new();
    for _ in 0..ROUNDS {
        if open.len() <= FEW {
            break;
        }
        let probes = shortest(&open);
        let rows = connection.query(&connection.prepare_cached(select).await?, &[&kb, &probes]).await?;
        open.retain(|spelling| {
            let next: Option<&str> = rows[probes.partition_point(|probe| probe <= spelling) - 1].get(0);
            if next == Some(*spelling) {
                stored.insert(*spelling);
            }
            next.is_some_and(|next| next < *spelling)
        });
    }
    stored.extend(open);
    Ok(stored)
}

/// Spells a label as `terms` lists it, which is after a space, since no name starts with one.
pub fn of_label(surface: &str) -> String {
    std::iter::once(' ').chain(surface.chars().filter(|c| *c != '\0').take(LABEL_CHARS)).collect()
}

/// Keeps those of the sorted spellings that extend no other.
fn shortest<'s>(spellings: &[&'s str]) -> Vec<&'s str> {
    let mut shortest = spellings.to_vec();
    shortest.dedup_by(|later, kept| later.starts_with(*kept));
    shortest
}
