//! Feeds a pure computation from Postgres: one statement for each round of what it needs.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use lectern_logic::limits::WorkExceeded;
use lectern_logic::lookup::{Fetched, Key, Probe, Sentex, Step, View};
use lectern_runtime::postgres::{GenericClient, Link};
use lectern_runtime::{Error, Result};
use tonic::Code;

use super::{Snapshot, sentex_from};

/// Declarations fetched ahead of need in one round, by following links.
const LINKED_KEYS: i64 = 5000;

/// `$3` to `$5` are prefix scans. `$6` are terms' declarations, whose links are followed so that a whole
/// hierarchy arrives at once. A probe that finds nothing still gives a row, with no handle.
const FETCH: &str = "
    with recursive linked (key) as (
        select unnest($6::bytea[])
        union
        select next.link from linked cross join lateral (
            select link from postings where kb = $1 and key = linked.key and removed is null and link is not null offset 0
        ) next
    ),
    probes (prefix, stop, most) as (
        select * from unnest($3::bytea[], $4::bytea[], $5::bigint[])
        union all
        (select key, key || '\\x00'::bytea, $7::bigint from linked limit $8)
    )
    select probes.prefix, probes.most, found.key, found.handle, s.context, s.sentence, s.monotonic
    from probes
    left join lateral (
        (select key, handle from postings
         where kb = $1 and key >= prefix and key < stop and removed is null and added <= $2 order by key, handle limit most)
        union all
        (select key, handle from postings
         where kb = $1 and key >= prefix and key < stop and removed > $2 and added <= $2 order by key, handle limit most)
        order by key, handle limit most
    ) found on true
    left join lateral (
        select context, sentence, monotonic from sentexes
        where kb = $1 and handle = found.handle and added <= $2 order by added desc limit 1
    ) s on true
    limit $9";

fn exceeded(error: WorkExceeded) -> Error {
    Error::new(Code::ResourceExhausted, "WORK_EXCEEDED", error.to_string())
}

impl Snapshot {
    /// Runs `compute` again and again, fetching what it asks for, until it has an answer.
    pub async fn solve<T: Send>(
        self,
        client: &Link<impl GenericClient>,
        compute: impl Fn(&mut View) -> T + Sync,
    ) -> Result<T> {
        let (mut fetched, mut parsed) = (Fetched::default(), HashMap::new());
        loop {
            match tokio::task::block_in_place(|| fetched.attempt(&compute)).map_err(exceeded)? {
                Step::Done(answer) => return Ok(answer),
                Step::Needs(probes) => self.fetch(client, &probes, &mut fetched, &mut parsed).await?,
            }
        }
    }

    #[tracing::instrument(skip_all, fields(probes = probes.len()))]
    async fn fetch(
        self,
        client: &Link<impl GenericClient>,
        probes: &[Probe],
        fetched: &mut Fetched,
        parsed: &mut HashMap<i64, Arc<Sentex>>,
    ) -> Result<()> {
        let (declarations, scans): (Vec<_>, Vec<_>) =
            probes.iter().partition(|probe| probe.prefix.is_about());
        let declarations: Vec<_> = declarations.iter().map(|probe| probe.prefix.bytes()).collect();
        let prefixes: Vec<_> = scans.iter().map(|probe| probe.prefix.bytes()).collect();
        let stops: Vec<_> = scans.iter().map(|probe| probe.prefix.end()).collect();
        let limits: Vec<_> = scans.iter().map(|probe| probe.limit as i64).collect();
        let (everything, most_keys) = (Probe::EVERYTHING as i64, declarations.len() as i64 + LINKED_KEYS);
        let most_rows = (fetched.room() + probes.len()) as i64 + LINKED_KEYS;
        let statement = client.prepare_cached(FETCH).await?;
        let rows = client
            .query(
                &statement,
                &[
                    &self.kb,
                    &self.revision,
                    &prefixes,
                    &stops,
                    &limits,
                    &declarations,
                    &everything,
                    &most_keys,
                    &most_rows,
                ],
            )
            .await?;
        if rows.len() as i64 == most_rows {
            return Err(exceeded(WorkExceeded));
        }

        let mut found: HashMap<(&[u8], i64), Vec<_>> = HashMap::new();
        for row in &rows {
            let lines = found.entry((row.get(0), row.get(1))).or_default();
            let Some(handle) = row.get(3) else { continue };
            let sentex = match parsed.entry(handle) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(new) => new.insert(sentex_from(row)?).clone(),
            };
            lines.push((row.get::<_, &[u8]>(2), sentex));
        }
        for ((prefix, limit), mut lines) in found {
            lines.sort_by_key(|(key, sentex)| (*key, sentex.handle));
            let probe = Probe { prefix: Key::from_bytes(prefix.to_vec()), limit: limit as usize };
            fetched.insert(probe, lines.into_iter().map(|(_, sentex)| sentex).collect());
        }
        Ok(())
    }
}
