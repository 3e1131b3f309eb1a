//! Migrations, under a lock, so that replicas can start together.

use deadpool_postgres::ClientWrapper;
use refinery::error::Kind;

use crate::error::root_cause;
use crate::{Error, Result};

mod common {
    refinery::embed_migrations!("migrations");
}

pub async fn run(mut client: ClientWrapper, schema: &str, own: refinery::Runner) -> Result<()> {
    let encoding: String = client.query_one("select current_setting('server_encoding')", &[]).await?.get(0);
    if encoding != "UTF8" {
        let message =
            format!("the database's encoding is {encoding}; create one with `createdb -E UTF8 -T template0`");
        return Err(Error::precondition("DATABASE_ENCODING", message));
    }
    client.batch_execute("set statement_timeout = 0").await?;
    client.execute("select pg_advisory_lock(hashtext($1))", &[&schema]).await?;
    // Asked first, because `if not exists` needs the right to create even when there is nothing to do.
    if client.query_opt("select from pg_namespace where nspname = $1", &[&schema]).await?.is_none() {
        let refused = |error| failed(schema, &root_cause(&error));
        client.batch_execute(&format!("create schema {schema}")).await.map_err(refused)?;
    }
    for (table, runner) in [("common_migrations", common::migrations::runner()), ("migrations", own)] {
        let mut runner = runner.set_grouped(true);
        runner.set_migration_table_name(table).run_async(&mut *client).await.map_err(|error| match error
            .kind()
        {
            Kind::MissingVersion(_) | Kind::DivergentVersion(..) => {
                failed(schema, "another version of Lectern wrote it; run that version or a later one")
            }
            _ => failed(schema, &root_cause(&error)),
        })?;
    }
    Ok(())
}

fn failed(schema: &str, cause: &str) -> Error {
    Error::precondition("MIGRATION_FAILED", format!("cannot prepare the schema {schema}: {cause}"))
}
