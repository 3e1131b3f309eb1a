//! The leased queue: one holder at a time, and no commit from one that has been overtaken.

use lectern_runtime::postgres::Database as Pool;
use lectern_runtime::queue::{Lease, enqueue};
use lectern_testkit::{Database, Lectern};

use crate::LECTERN;

#[tokio::test]
async fn a_worker_that_outstays_its_lease_cannot_commit() {
    let database = Database::create(LECTERN.as_ref()).await;
    Lectern::new(LECTERN).with("LECTERN_DATABASE_URL", database.url()).run(&["context"]).await.ok();
    let pool = Pool::pool(&database.config(), "lectern_reader", 2).unwrap();
    let (mut connection, kinds) = (pool.connection().await.unwrap(), ["chore".to_owned()]);
    let transaction = connection.transaction().await.unwrap();
    enqueue(&transaction, 1, "chore", "first").await.unwrap();
    assert!(
        Lease::claim(&pool, &kinds, None).await.unwrap().is_none(),
        "work is visible only once its cause commits"
    );
    transaction.commit().await.unwrap();

    assert!(Lease::claim(&pool, &kinds, Some("another")).await.unwrap().is_none());
    let stalled = Lease::claim(&pool, &kinds, None).await.unwrap().unwrap();
    assert!(Lease::claim(&pool, &kinds, None).await.unwrap().is_none());
    connection.execute("update work set due = now()", &[]).await.unwrap();
    let successor = Lease::claim(&pool, &kinds, None).await.unwrap().unwrap();
    assert_eq!((stalled.losses, successor.losses), (0, 1));

    let transaction = connection.transaction().await.unwrap();
    assert!(stalled.fence(&transaction).await.is_err() && stalled.progress(&transaction).await.is_err());
    assert!(stalled.complete(transaction).await.is_err());
    successor.complete(connection.transaction().await.unwrap()).await.unwrap();
    assert_eq!(connection.execute("select from work", &[]).await.unwrap(), 0);
}
