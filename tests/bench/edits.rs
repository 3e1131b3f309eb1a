//! One-line edits a second on one knowledge base, over `pgbench` making the same writes.

use lectern_api::kb::{Addition, CreateKnowledgeBaseRequest, EditRequest};
use lectern_testkit::Asker;

use crate::figures::{compare, rate};
use crate::pgbench::{self, CLIENTS, ROUNDS, round_time};
use crate::scale::round_count;
use crate::site::{KB, Site, request_id};

const SAME_WRITES: &str = include_str!("edits.sql");

async fn edit(site: &Site, asker: &mut Asker) {
    let add = vec![Addition { line: asker.new_line(), ..Addition::default() }];
    let request = EditRequest { kb: KB.into(), request_id: request_id(), add, ..EditRequest::default() };
    let response = site.fleet.kb.clone().edit(request).await.unwrap().into_inner();
    assert_eq!(response.counts.unwrap_or_default().added, 1, "{response:?}");
}

pub async fn ratio(site: &Site) -> f64 {
    // Its rows mean nothing, so they go in the same tables under another id.
    let request = CreateKnowledgeBaseRequest { kb: "baseline".into(), request_id: request_id() };
    let baseline = site.fleet.kb.clone().create_knowledge_base(request).await.unwrap().into_inner();
    let (variables, mut rounds) = ([format!("kb={}", baseline.knowledge_base.unwrap().id)], Vec::new());
    let pipelined = SAME_WRITES.replace("\\gset\n", "\\gset\n\\startpipeline\n") + "\\endpipeline\n";
    let mut beside_pipeline = Vec::new();
    for _ in 0..round_count(ROUNDS) {
        let askers = (0..CLIENTS).map(|_| site.asker());
        let ours = rate(askers, round_time(), async |asker| edit(site, asker).await).await;
        rounds.push([ours, pgbench::rate(site, &[SAME_WRITES.into()], &variables).await]);
        beside_pipeline.push([ours, pgbench::rate(site, std::slice::from_ref(&pipelined), &variables).await]);
    }
    let what = format!("edits a second from {CLIENTS} clients");
    compare(&what, ["gRPC", "pgbench with its inserts in a pipeline"], &beside_pipeline);
    compare(&what, ["gRPC", "pgbench"], &rounds)
}
