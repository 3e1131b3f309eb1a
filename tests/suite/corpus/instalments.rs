//! A long document, which is proposed as it is read.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lectern_testkit::fenced;

use super::*;

#[tokio::test]
async fn the_first_rows_are_reviewed_while_the_rest_is_read_and_withdrawals_come_last() {
    let is_held = Arc::new(AtomicBool::new(true));
    let holds = is_held.clone();
    let model = ScriptedModel::answering(move |request, _| {
        match fenced(request, "document").contains("Cy works") && holds.load(Ordering::Relaxed) {
            true => Reply::RetryAfter(1),
            false => Reply::Text(ScriptedModel::openly(request)),
        }
    });
    let corpus = Corpus(
        Stack::configured(LECTERN, model.await, |lectern| lectern.with("LECTERN_MODEL_STRATEGY", "open"))
            .await,
    );
    corpus.configure(Source { reading: Some(ReadingOptions::default()), ..Source::default() }).await;
    corpus.store(corpus.change("log", "Ann works for Acme.").await).await;

    let text = format!("Bo works for Birch. {} Cy works for Cedar.", "It rained. ".repeat(2600));
    let request = GetJobRequest {
        kb: kb(),
        job_id: corpus.put(&[document("log", &text)]).await.unwrap().remove(0).job_id,
    };
    let job = async || corpus.0.reader().get_job(request.clone()).await.unwrap().into_inner().job.unwrap();
    eventually("the first instalment is proposed", async || job().await.proposal_id > 0).await;
    assert_eq!(corpus.offers(2).await, ["add (worksFor Bo Birch)"]);
    corpus.store(2).await;
    assert!(!job().await.has_ended());

    is_held.store(false, Ordering::Relaxed);
    eventually("the job ended", async || job().await.has_ended()).await;
    assert_eq!(job().await.proposal_ids, [2, 3]);
    assert_eq!(corpus.offers(3).await, ["remove (worksFor Ann Acme)", "add (worksFor Cy Cedar)"]);
}
