//! Starting, migrating, losing Postgres, stopping and restoring.

use lectern_api::client::Connection;
use lectern_runtime::access::Role;
use lectern_testkit::{Database, Pages, Running, ScriptedModel, eventually, free_port};
use nix::sys::signal::Signal;
use tokio::process::Command;

use super::{SERVE_KB, get_default, on_new_database, reason, run_main_job};

#[tokio::test]
async fn a_role_is_alive_throughout_and_ready_only_with_its_schema_and_postgres() {
    let ((lectern, database), admin) = (on_new_database().await, format!("127.0.0.1:{}", free_port()));
    let mut kb = lectern.with("LECTERN_NO_MIGRATE", "1").with("LECTERN_ADMIN_LISTEN", &admin).spawn(SERVE_KB);
    let probes = Pages::new(&format!("http://{admin}"), "");
    probes.comes_to("/livez", 200).await;
    assert_eq!((probes.get("/readyz").await.status, database.dump().await.as_str()), (503, ""));

    for migration in [(); 3].map(|()| lectern.spawn(&["migrate"])) {
        migration.finish().await.ok();
    }
    let address = kb.first_line().await.split_whitespace().last().unwrap().to_owned();
    let connection =
        Connection::new(&address, &lectern.token("someone", &["default"], &[Role::Read])).unwrap();
    probes.comes_to("/readyz", 200).await;

    database.set_reachable(false).await;
    probes.comes_to("/readyz", 503).await;
    assert_eq!([probes.get("/livez").await.status, probes.get("/metrics").await.status], [200; 2]);
    assert_eq!(reason(get_default(&connection).await.unwrap_err()), "DATABASE_UNAVAILABLE");

    database.set_reachable(true).await;
    probes.comes_to("/readyz", 200).await;
    eventually("a call worked", async || get_default(&connection).await.is_ok()).await;
    kb.signal(Signal::SIGTERM);
    kb.finish().await.ok();
}

#[tokio::test]
async fn a_schema_from_a_later_version_is_refused_and_left_alone() {
    let (lectern, database) = on_new_database().await;
    lectern.run(&["migrate"]).await.ok();
    let later = "insert into lectern_kb.migrations values (999, 'later', '2030-01-01T00:00:00Z', '1')";
    database.client().await.batch_execute(later).await.unwrap();
    let before = database.dump().await;
    for arguments in [SERVE_KB, &["migrate"]] {
        lectern.run(arguments).await.fails_with(&["lectern_kb", "another version"]);
    }
    assert_eq!(database.dump().await, before);
}

#[tokio::test]
async fn a_backup_restores_into_a_new_database_with_the_same_export_and_work_goes_on() {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let ((lectern, first), (_, second)) = (on_new_database().await, on_new_database().await);
    let lectern = lectern.with("LECTERN_MODEL_URL", &model.url);
    run_main_job(&lectern).await;
    lectern.write("more.md", "Bo works for Birch.");
    lectern.run(&["read", "more.md"]).await.ok();

    let run = async |program: &str, arguments: &[&str]| {
        let mut command = Command::new(Database::program(program));
        Running::of(command.current_dir(lectern.folder()).args(arguments)).finish().await.ok()
    };
    run("pg_dump", &["--format=custom", "--file=lectern.dump", "--dbname", &first.url()]).await;
    run("pg_restore", &["--no-owner", "--single-transaction", "--dbname", &second.url(), "lectern.dump"])
        .await;

    let restored = lectern.with("LECTERN_DATABASE_URL", second.url());
    let export = restored.run(&["export"]).await.ok();
    assert!(export.contains("Zanzibar works for Quillon."));
    assert_eq!(export, lectern.run(&["export"]).await.ok());
    restored.run(&["review", "accept", "--ok"]).await.ok();
    restored.run(&["review", "apply"]).await.ok();
    assert!(restored.run(&["find", "(worksFor ?who Birch)"]).await.ok().contains("Bo"));
}
