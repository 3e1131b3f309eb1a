//! Migrations, under a lock, so that replicas can start together.

use deadpool_postgres::ClientWrapper;
use lectern_api::Reason;
use refinery::{Migration, Runner};

use crate::error::root_cause;
use crate::{Error, Result};

mod common {
    refinery::embed_migrations!("migrations");
}

pub async fn run(mut client: ClientWrapper, schema: &str, own: &[Migration], applies: bool) -> Result<()> {
    let encoding: String = client.query_one("select current_setting('server_encoding')", &[]).await?.get(0);
    if encoding != "UTF8" {
        let message =
            format!("the database's encoding is {encoding}; create one with `createdb -E UTF8 -T template0`");
        return Err(Error::new(Reason::DatabaseEncoding, message));
    }
    client.batch_execute("set statement_timeout = 0").await?;
    client.execute("select pg_advisory_lock(hashtext($1))", &[&schema]).await?;
    let common = common::migrations::runner();
    for (table, known) in [("common_migrations", &common.get_migrations()[..]), ("migrations", own)] {
        let applied = applied(&client, table).await?;
        if !applied.iter().all(|one| known.iter().any(|own| identity(own) == *one)) {
            return Err(failed(
                schema,
                "another version of Lectern wrote it; run that version or a later one",
            ));
        }
        if applied.len() == known.len() {
            continue;
        }
        if !applies {
            let message = format!("the schema {schema} is not yet this version's; run `lectern migrate`");
            return Err(Error::new(Reason::SchemaBehind, message));
        }
        // Asked first, because `if not exists` needs the right to create even when there is nothing to do.
        if client.query_opt("select from pg_namespace where nspname = $1", &[&schema]).await?.is_none() {
            let refused = |error| failed(schema, &root_cause(&error));
            client.batch_execute(&format!("create schema {schema}")).await.map_err(refused)?;
        }
        let mut runner = Runner::new(known).set_grouped(true);
        let migrated = runner.set_migration_table_name(table).run_async(&mut *client).await;
        migrated.map_err(|error| failed(schema, &root_cause(&error)))?;
    }
    Ok(())
}

fn identity(migration: &Migration) -> (i64, String) {
    (migration.version().into(), migration.checksum().to_string())
}

async fn applied(client: &ClientWrapper, table: &str) -> Result<Vec<(i64, String)>> {
    if client.query_one("select to_regclass($1) is null", &[&table]).await?.get(0) {
        return Ok(Vec::new());
    }
    let rows = client.query(&format!("select version::bigint, checksum from {table}"), &[]).await?;
    Ok(rows.iter().map(|row| (row.get(0), row.get(1))).collect())
}

fn failed(schema: &str, cause: &str) -> Error {
    Error::new(Reason::MigrationFailed, format!("cannot prepare the schema {schema}: {cause}"))
}
