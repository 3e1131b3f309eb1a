//! Sentexes a second through `lectern load`, over `COPY` of the same rows into the same indexed tables.

use std::time::Duration;

use crate::figures::compare;
use crate::site::{KB, Site};
use crate::twins::Twins;

const ROUNDS: usize = 5;

async fn print_bytes(site: &Site) {
    let select = "
        select relname::text, pg_table_size(relid), pg_indexes_size(relid) from pg_stat_user_tables
        where schemaname = 'lectern_kb' order by pg_total_relation_size(relid) desc";
    let tables = site.fleet.database.client().await.query(select, &[]).await.unwrap();
    let (each, mut total) = (|bytes: i64| bytes as f64 / site.world.size as f64, 0.0);
    for table in &tables {
        let (name, rows, indexes) = (table.get::<_, &str>(0), each(table.get(1)), each(table.get(2)));
        total += rows + indexes;
        if rows + indexes >= 10.0 {
            println!("  {name}: {rows:.0} bytes of rows and {indexes:.0} of indexes");
        }
    }
    println!("  {total:.0} bytes for each sentex");
}

/// Fills the site.
pub async fn ratio(site: &Site) -> f64 {
    let (size, mut lines) = (site.world.size, site.world.lines());
    let (mut twins, mut rounds, mut totals) =
        (Twins::create(&site.fleet.database).await, Vec::new(), [Duration::ZERO; 2]);
    for round in 0..ROUNDS {
        let count = size * (round + 1) / ROUNDS - size * round / ROUNDS;
        site.write("part.kb", lines.by_ref().take(count));
        twins.checkpoint().await;
        let loaded = site.load(KB, "part.kb").await;
        let rows = twins.take().await;
        twins.checkpoint().await;
        let times = [loaded, twins.copy(rows).await];
        rounds.push(times.map(|time| count as f64 / time.as_secs_f64()));
        totals = [totals[0] + times[0], totals[1] + times[1]];
    }
    twins.remove().await;
    site.settle().await;
    compare("sentexes a second", ["load", "COPY"], &rounds);
    let [loaded, copied] = totals.map(|time| size as f64 / time.as_secs_f64());
    println!("all {size}: load {loaded:.0} a second; COPY {copied:.0}");
    print_bytes(site).await;
    loaded / copied
}
