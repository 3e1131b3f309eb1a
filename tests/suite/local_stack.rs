//! The private Postgres: shared, stopped when the last command ends, and sound after any process is killed.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use lectern_testkit::{Lectern, Reply, ScriptedModel, eventually};
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, User, geteuid};

use crate::{LECTERN, PEOPLE};

fn postmaster(lectern: &Lectern) -> Option<Pid> {
    let lock_file = std::fs::read_to_string(lectern.home().join("postgres/data/postmaster.pid")).ok()?;
    Some(Pid::from_raw(lock_file.lines().next()?.parse().ok()?))
}

fn parent(process: Pid) -> Pid {
    let output =
        std::process::Command::new("ps").args(["-o", "ppid=", "-p", &process.to_string()]).output().unwrap();
    Pid::from_raw(String::from_utf8(output.stdout).unwrap().trim().parse().unwrap())
}

fn keeper_is_running(lectern: &Lectern) -> bool {
    std::fs::File::open(lectern.home().join("run/postgres.keeper")).unwrap().try_lock_shared().is_err()
}

async fn store(lectern: &Lectern, name: &str) {
    lectern.write(name, format!("[(person {name}) DefaultContext]"));
    lectern.run(&["load", name]).await.ok();
}

async fn people(lectern: &Lectern) -> usize {
    lectern.run(&["find", "(person ?who)", "--json"]).await.json()["answers"].as_array().unwrap().len()
}

#[tokio::test]
async fn commands_that_start_together_share_one_server_in_a_deep_home() {
    let lectern = Lectern::new(LECTERN);
    let lectern = lectern.with(
        "LECTERN_HOME",
        lectern.folder().join("a folder's long name, ".repeat(6)).join("home").to_str().unwrap(),
    );
    tokio::join!(store(&lectern, "Ada"), store(&lectern, "Bo"), store(&lectern, "Cy"));
    assert_eq!(people(&lectern).await, 3);
    assert_eq!((postmaster(&lectern), keeper_is_running(&lectern)), (None, false));
}

#[tokio::test]
async fn the_server_syncs_to_disk_and_has_only_a_private_socket() {
    let lectern = Lectern::new(LECTERN);
    let (up, _) = lectern
        .start(&[
            "up",
            "--listen",
            "127.0.0.1:0",
            "--model-url",
            &ScriptedModel::start(|_, _| Reply::Hang).await.url,
        ])
        .await;
    let folder = lectern.home().join("postgres");
    let (client, connection) = tokio_postgres::Config::new()
        .host_path(&folder)
        .user("lectern")
        .dbname("postgres")
        .connect(tokio_postgres::NoTls)
        .await
        .unwrap();
    tokio::spawn(connection);
    let settings = "select concat_ws('|', current_setting('fsync'), current_setting('synchronous_commit'), current_setting('listen_addresses'))";
    assert_eq!(client.query_one(settings, &[]).await.unwrap().get::<_, String>(0), "on|on|");
    assert_eq!(std::fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    lectern.run(&["up", "--listen", "127.0.0.1:0"]).await.fails_with(&["already running"]);

    up.signal(Signal::SIGINT);
    assert_eq!(up.finish().await.code, Some(0));
    assert_eq!((postmaster(&lectern), keeper_is_running(&lectern)), (None, false));
}

#[tokio::test]
async fn nothing_acknowledged_is_lost_whichever_processes_are_killed() {
    let model = ScriptedModel::start(|_, _| Reply::Hang).await;
    let lectern = Lectern::new(LECTERN).with("LECTERN_MODEL_URL", &model.url);
    let victims: [&[&str]; 4] = [&["up"], &["keeper"], &["postgres"], &["up", "keeper", "postgres"]];
    for (round, victims) in victims.into_iter().enumerate() {
        let (up, _) = lectern.start(&["up", "--listen", "127.0.0.1:0"]).await;
        store(&lectern, &format!("Person{round}")).await;
        let postgres = postmaster(&lectern).unwrap();
        let processes = [
            ("keeper", parent(postgres)),
            ("postgres", postgres),
            ("up", Pid::from_raw(up.0.id().unwrap() as i32)),
        ];
        // Stopped first, so that none can react to another's death.
        for signal in [Signal::SIGSTOP, Signal::SIGKILL] {
            processes
                .iter()
                .filter(|(name, _)| victims.contains(name))
                .for_each(|(_, process)| _ = kill(*process, signal));
        }
        if !victims.contains(&"up") {
            eventually("Postgres was started again", async || {
                postmaster(&lectern).is_some_and(|new| new != postgres)
            })
            .await;
            eventually("`up` served again", async || lectern.run(&["context"]).await.code == Some(0)).await;
            up.signal(Signal::SIGTERM);
        }
        up.finish().await;
        assert_eq!(people(&lectern).await, round + 1, "after killing {victims:?}");
        eventually("the server stopped", async || {
            postmaster(&lectern).is_none() && !keeper_is_running(&lectern)
        })
        .await;
    }
}

#[tokio::test]
async fn an_interrupted_reading_leaves_nothing_running_and_goes_on_where_it_was() {
    let script = |sentence: &str, before| {
        if sentence.starts_with("Bo") && before == 0 { Reply::Hang } else { ScriptedModel::plainly(sentence) }
    };
    let model = ScriptedModel::start(script).await;
    let lectern = Lectern::new(LECTERN).with("LECTERN_MODEL_URL", &model.url);
    lectern.write("people.kb", PEOPLE);
    lectern.write("notes.md", "Ada works for Acme. Bo works for Birch.");
    lectern.run(&["load", "people.kb"]).await.ok();

    let reading = lectern.spawn(&["read", "notes.md"]);
    eventually("the second sentence was asked about", async || model.requests().len() == 2).await;
    reading.signal(Signal::SIGINT);
    assert_eq!(reading.finish().await.code, Some(130));
    assert_eq!((postmaster(&lectern), keeper_is_running(&lectern)), (None, false));

    assert!(lectern.run(&["read", "notes.md"]).await.ok().contains("2 lines: ✓ 2 ok"));
    assert_eq!(model.sentences(), ["Ada works for Acme.", "Bo works for Birch.", "Bo works for Birch."]);
}

/// The other tests cover whoever runs them. Under root, this one covers an ordinary user as well.
#[tokio::test]
async fn an_ordinary_user_gets_a_server_of_their_own() {
    let user = if geteuid().is_root() { User::from_name("nobody") } else { User::from_uid(geteuid()) }
        .unwrap()
        .unwrap();
    let mut lectern = Lectern::new(LECTERN);
    lectern.program = lectern.folder().join("lectern");
    // By another process, so that no thread of this one forks while the copy is open for writing.
    assert!(
        std::process::Command::new("cp")
            .args([Path::new(LECTERN), &lectern.program])
            .status()
            .unwrap()
            .success()
    );
    std::os::unix::fs::chown(lectern.folder(), Some(user.uid.as_raw()), None).unwrap();
    lectern.write("line.kb", "[(person Ada) DefaultContext]");
    let run =
        async |arguments: &[&str]| lectern.command(arguments).uid(user.uid.as_raw()).output().await.unwrap();
    assert!(run(&["load", "line.kb"]).await.status.success());
    assert!(
        String::from_utf8(run(&["why", "63"]).await.stdout)
            .unwrap()
            .contains(&format!("stated by {}", user.name))
    );
}
