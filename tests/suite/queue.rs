//! The leased queue: one holder at a time, no commit from one that has been overtaken, and a fair order.

use lectern_runtime::postgres::Database as Pool;
use lectern_runtime::queue::{Lease, Priority, Wanted, enqueue};
use lectern_testkit::{Database, Lectern};

use crate::LECTERN;

async fn empty_queue() -> (Database, Pool) {
    let database = Database::create(LECTERN.as_ref()).await;
    Lectern::new(LECTERN).with("LECTERN_DATABASE_URL", database.url()).run(&["context"]).await.ok();
    let pool = Pool::pool(&database.config().into(), "lectern_reader", 2).unwrap();
    (database, pool)
}

struct Chore;

impl std::fmt::Display for Chore {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("chore")
    }
}

impl lectern_runtime::queue::WorkKind for Chore {}

fn chores() -> Wanted {
    Wanted { kinds: vec!["chore".into()], ..Wanted::default() }
}

async fn claim(pool: &Pool, wanted: Wanted) -> Option<Lease> {
    Lease::claim(pool, &wanted, true).await.unwrap()
}

async fn add(pool: &Pool, kb: u64, subjects: &[&str], priority: Priority) {
    let mut connection = pool.connection().await.unwrap();
    let transaction = connection.transaction().await.unwrap();
    for subject in subjects {
        enqueue(&transaction, lectern_runtime::KbId::from(kb), &Chore, subject, priority).await.unwrap();
    }
    transaction.commit().await.unwrap();
}

#[tokio::test]
async fn a_worker_that_outstays_its_lease_cannot_commit() {
    let (_database, pool) = empty_queue().await;
    let mut connection = pool.connection().await.unwrap();
    let transaction = connection.transaction().await.unwrap();
    enqueue(&transaction, lectern_runtime::KbId::from(1), &Chore, "first", Priority::Prompt).await.unwrap();
    assert!(claim(&pool, chores()).await.is_none(), "work is visible only once its cause commits");
    transaction.commit().await.unwrap();

    assert!(claim(&pool, Wanted { subject: Some("another".into()), ..chores() }).await.is_none());
    let stalled = claim(&pool, chores()).await.unwrap();
    assert!(claim(&pool, chores()).await.is_none());
    connection.execute("update work set due = now()", &[]).await.unwrap();
    let successor = claim(&pool, chores()).await.unwrap();
    assert_eq!((stalled.losses, successor.losses), (0, 1));

    let transaction = connection.transaction().await.unwrap();
    assert!(stalled.fence(&transaction).await.is_err() && stalled.progress(&transaction).await.is_err());
    assert!(stalled.complete(transaction).await.is_err());
    successor.complete(connection.transaction().await.unwrap()).await.unwrap();
    assert_eq!(connection.execute("select from work", &[]).await.unwrap(), 0);
}

#[tokio::test]
async fn knowledge_bases_take_turns_and_a_persons_work_goes_first() {
    let (_database, pool) = empty_queue().await;
    let serve = async |count: usize| {
        let mut served = Vec::new();
        for _ in 0..count {
            let lease = claim(&pool, chores()).await.unwrap();
            lease.complete(pool.connection().await.unwrap().transaction().await.unwrap()).await.unwrap();
            served.push(lease.subject);
        }
        served.sort();
        served
    };
    add(&pool, 1, &["a1", "a2", "a3", "a4", "a5", "a6"], Priority::Bulk).await;
    assert_eq!(serve(2).await, ["a1", "a2"]);
    add(&pool, 2, &["b1", "b2", "b3"], Priority::Bulk).await;
    assert_eq!([serve(2).await, serve(2).await], [["a3", "b1"], ["a4", "b2"]]);
    add(&pool, 1, &["urgent"], Priority::Prompt).await;
    assert_eq!(serve(1).await, ["urgent"]);

    let one_at_once = Wanted { most_held: Some(1), ..chores() };
    assert!(claim(&pool, one_at_once.clone()).await.is_some() && claim(&pool, one_at_once).await.is_none());
}
