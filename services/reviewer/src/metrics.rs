//! What dashboards show of review. Triggers add to `tallies`, so no figure here reads the rows.

use std::time::Duration;

use lectern_api::logic::Verdict;
use lectern_api::reviewer::Action;
use lectern_runtime::postgres::Database;
use lectern_runtime::telemetry::table_metrics::{self, Measure};
use lectern_runtime::{Result, queue};

const FOLD_EVERY: Duration = Duration::from_secs(15);

const FOLD: &str = "
    with folded as (
        delete from tallies
        where (select pg_try_advisory_xact_lock(hashtext('tallies'))) and (kb, measure, model, label) in (
            select kb, measure, model, label from tallies group by 1, 2, 3, 4 having count(*) > 1)
        returning *)
    insert into tallies select kb, measure, model, label, sum(count) from folded group by 1, 2, 3, 4";

/// Registers the service's measures, which are read from its tables.
pub fn register(database: &Database) {
    let verdict = format!("{} as verdict", spelled(Verdict::as_str_name, "ungraded"));
    let own = [
        Measure {
            name: "lectern.rows",
            description: "Proposed rows, by their first verdict",
            is_counter: true,
            select: tallied("first", &verdict),
        },
        Measure {
            name: "lectern.open_rows",
            description: "Rows that wait for a decision, by their current verdict",
            is_counter: false,
            select: tallied("open", &verdict),
        },
        Measure {
            name: "lectern.problems",
            description: "Rows that had a problem of this type as they were proposed",
            is_counter: true,
            select: tallied("problem", "label as type"),
        },
        Measure {
            name: "lectern.decisions",
            description: "Decisions on rows",
            is_counter: true,
            select: tallied("decision", &format!("{} as action", spelled(Action::as_str_name, "remembered"))),
        },
        Measure {
            name: "lectern.open_proposal.oldest_seconds",
            description: "The age of the oldest proposal with an open row",
            is_counter: false,
            select: "
                select extract(epoch from now() - min(created))::float8, split_part(reference, '@', 1) as kb
                from proposals join bases using (kb) where open + accepted > 0 and open > 0 group by 2"
                .into(),
        },
    ];
    let work = queue::measures(["lectern.reviewer.queue", "lectern.reviewer.queue.oldest_seconds"], "kind");
    table_metrics::register(database, own.into_iter().chain(work));
}

/// Keeps `tallies` near one row for each series.
pub async fn keep_folding(database: &Database) -> ! {
    loop {
        if let Err(error) = fold(database).await {
            tracing::warn!(error = error.summary(), "could not fold the tallies");
        }
        tokio::time::sleep(FOLD_EVERY).await;
    }
}

/// Gives the statement that sums one measure by knowledge base, model and `label`, which is SQL.
fn tallied(measure: &str, label: &str) -> String {
    format!(
        "select sum(count)::float8, split_part(reference, '@', 1) as kb, coalesce(left(named.model, 100), '_OTHER') as model, {label}
        from tallies join bases using (kb) left join named_models named using (kb, model)
        where measure = '{measure}' group by 2, 3, 4"
    )
}

/// Gives SQL that spells a label which is the number of an enum's value: `VERDICT_OK` is `ok`.
fn spelled<E: TryFrom<i32>>(name: fn(&E) -> &'static str, as_zero: &str) -> String {
    let names =
        (1..).map_while(|number| Some(name(&E::try_from(number).ok()?).split_once('_')?.1.to_lowercase()));
    format!("coalesce(('{{{}}}'::text[])[label::integer], '{as_zero}')", Vec::from_iter(names).join(","))
}

async fn fold(database: &Database) -> Result<u64> {
    Ok(database.connection().await?.execute(FOLD, &[]).await?)
}
