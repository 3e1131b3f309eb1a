//! Puts some of everything into a database, and lists the calls that read all of it back.

use std::fs::File;

use lectern_testkit::{Fleet, eventually, staff};
use nix::sys::signal::Signal;
use serde_json::{Value, json};

use crate::{PEOPLE, request_id as id};

const LINES: &str = r#"
    [(genlContext SalesContext DefaultContext) UniverseContext] [(symmetric knows) DefaultContext]
    [(knows Zoë Ada) SalesContext] [(knows Lady Zoë) SalesContext] [(sameAs Ada Lady) UniverseContext]
    [(not (livesIn Ada Oslo)) DefaultContext {:strength :monotonic}] [(label Ada "the 東京 countess") DefaultContext]
    [(measures Ada 1.5 -7 170141183460469231731687303715884105727 "a\n\"b\"" true) DefaultContext]
    [(set/defaultRule (implies (and (worksFor ?x ?y) (unknown (retired ?x))) (busy ?x))) DefaultContext]
    [(person Eve) DefaultContext {:creator "an-import"}]"#;

const TURTLE: &str =
    "@prefix : <https://example.org/> . :Tern a :Ferry ; :berth [ :number 4 ; :name \"North\"@en ] .";

pub const NOTES: &str =
    "# Staff\n\nBo works for Acme. Zoë works for Birch. Cy works for Acme. It rained. Di is a pilot.";

/// The sample's reading stops at this sentence.
pub const STALLING: &str = "Max works for Acme.";

/// The tests' encoder goes by its name on the hub, so that no path is stored.
pub const ENCODER: &str = "sentence-transformers/all-MiniLM-L6-v2";

/// From standard input, so that no path is stored.
async fn load(fleet: &Fleet, text: &str) {
    fleet.lectern.write("input", text);
    let mut load = fleet.lectern.with("LECTERN_TOKEN", &fleet.json.token).command(&["load", "-"]);
    let output =
        load.stdin(File::open(fleet.lectern.folder().join("input")).unwrap()).output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
}

pub async fn load_rdf(fleet: &Fleet) {
    load(fleet, TURTLE).await;
}

pub fn put(request_id: &str, document: &str, text: &str) -> Value {
    let document = json!({"id": document, "text": text, "source": "docs", "title": "Notes", "meta": "{\"team\": 1}", "origin": "a", "stamp": text.len().to_string()});
    json!({"requestId": request_id, "documents": [document]})
}

pub async fn settle(fleet: &Fleet) {
    eventually("the work ended", async || {
        let left = "select from lectern_reader.work union all select from lectern_reviewer.work";
        fleet.database.client().await.execute(left, &[]).await.unwrap() == 0
    })
    .await;
}

async fn decide(fleet: &Fleet, proposal: u32, mut decision: Value) {
    let rows = fleet
        .json
        .ok("reviewer.ListRows", json!({"proposalId": proposal, "numbers": [decision["row"]]}))
        .await;
    decision["version"] = rows["rows"][0]["version"].clone();
    fleet
        .json
        .ok("reviewer.Decide", json!({"requestId": id(), "proposalId": proposal, "decisions": [decision]}))
        .await;
    settle(fleet).await;
}

pub async fn apply(fleet: &Fleet, proposal: u32) -> Value {
    let begun = fleet.json.ok("reviewer.Apply", json!({"requestId": id(), "proposalId": proposal})).await;
    settle(fleet).await;
    json!({"applicationId": begun["application"]["id"]})
}

/// Trains a version in a knowledge base of its own. Its weights would take megabytes, so it is left as one that has been
/// replaced. `crates/encoder` has a test of their format.
async fn learn(fleet: &Fleet) {
    let encoders = std::env::var("LECTERN_TEST_ENCODERS").expect("scripts/test sets it");
    std::fs::create_dir_all(fleet.lectern.home()).unwrap();
    std::os::unix::fs::symlink(encoders, fleet.lectern.home().join("encoders")).unwrap();
    fleet.json.ok("kb.CreateKnowledgeBase", json!({"kb": "taught", "requestId": id()})).await;
    let lectern = fleet.lectern.with("LECTERN_TOKEN", &fleet.json.token);
    lectern.write("people.kb", PEOPLE);
    lectern.write("gold.jsonl", staff::gold(0..10));
    lectern.run(&["load", "people.kb", "--kb", "taught"]).await.ok();
    lectern.run(&["learn", "--gold", "gold.jsonl", "--kb", "taught"]).await.ok();
    settle(fleet).await;
    let replace = "update lectern_reader.learned_versions set state = 'replaced', heads = null";
    fleet.database.client().await.batch_execute(replace).await.unwrap();
}

async fn map_a_sheet_and_end_a_fact(fleet: &Fleet) {
    let run = async |arguments: &[&str]| {
        fleet.lectern.run(&[&["--kb", "dated"], arguments].concat()).await.ok();
    };
    fleet.lectern.write("vans/vans.csv", "van,depot\nVan7,Sund\n");
    run(&["kb", "create", "dated"]).await;
    run(&["draft", "vans", "--tables-only"]).await;
    run(&["draft", "accept"]).await;
    run(&["review", "accept", "--ok"]).await;
    run(&["review", "apply"]).await;
    let found = fleet.json.ok("kb.Find", json!({"kb": "dated", "pattern": "(hasDepot Van7 ?depot)"})).await;
    run(&["end", found["answers"][0]["sentexes"][0]["handle"].as_str().unwrap(), "--on", "May 2022"]).await;
    run(&["review", "accept", "1"]).await;
    run(&["review", "apply"]).await;
}

/// It leaves proposal 2 with an accepted row, and work of each kind unfinished. Gives the request for an application.
pub async fn fill(fleet: &Fleet) -> Value {
    let (calls, worker) = (&fleet.json, fleet.worker(&[]).await);
    let change = async |method, mut request: Value| {
        request.as_object_mut().unwrap().entry("requestId").or_insert(id().into());
        let answer = calls.ok(method, request).await;
        settle(fleet).await;
        answer
    };
    let accept = |row: u32| json!({"row": row, "action": "ACTION_ACCEPT", "declare": true});
    load(fleet, PEOPLE).await;
    load(fleet, LINES).await;
    load_rdf(fleet).await;
    change("kb.CreateKnowledgeBase", json!({"kb": "other"})).await;
    calls.ok("reviewer.SetGapRecording", json!({"recording": true})).await;
    change("reader.Ask", json!({"question": "What is a quokka?", "noModel": true})).await;

    change("reader.PutDocuments", put("first", "notes", NOTES)).await;
    decide(
        fleet,
        1,
        json!({"row": 2, "action": "ACTION_EDIT", "line": "[(worksFor Zoë Alder) DefaultContext]"}),
    )
    .await;
    decide(fleet, 1, json!({"row": 3, "action": "ACTION_REJECT", "reason": "not so"})).await;
    for row in [1, 2] {
        decide(fleet, 1, accept(row)).await;
    }
    let application = apply(fleet, 1).await;

    let lines = [
        "[(worksFor Fay Acme) DefaultContext]",
        "[(worksFor Acme) DefaultContext]",
        "[(sings Fay) SalesContext]",
    ];
    change(
        "reviewer.CreateProposal",
        json!({"title": "By hand", "lines": lines.map(|line| json!({"line": line}))}),
    )
    .await;
    decide(fleet, 2, accept(3)).await;
    apply(fleet, 2).await;
    decide(fleet, 2, accept(1)).await;

    change("reader.PutDocuments", put("secret", "secret", "Gil works for Cedar.")).await;
    decide(fleet, 3, accept(1)).await;
    apply(fleet, 3).await;
    change("reader.EraseDocument", json!({"document": "secret"})).await;
    change("reader.PutDocuments", put("second", "notes", &NOTES.replace("Bo works", "Hal works"))).await;
    let eve =
        calls.ok("kb.Find", json!({"pattern": "(person Eve)"})).await["answers"][0]["sentexes"][0]["handle"]
            .take();
    change("reader.Rewrite", json!({"selection": {"handles": [eve], "instruction": "Rename her."}})).await;
    let gone = change("kb.Edit", json!({"add": [{"line": "[(person Ivo) DefaultContext]"}]})).await;
    change("kb.Edit", json!({"requestId": "removal", "remove": gone["handles"], "note": "a slip"})).await;
    change("reviewer.Undo", json!({"proposalId": 2})).await;

    let parsed = |parser: &str, text: &str| {
        let mut request = put(parser, "parsed", text);
        request["documents"][0]["stamp"] = "the same file".into();
        request["documents"][0]["parser"] = parser.into();
        request
    };
    change("reader.PutDocuments", parsed("older", "Uma works for Elm.")).await;
    change("reader.PutDocuments", parsed("newer", "# Staff\n\nUma works for Elm.")).await;

    let moved = |document: &str, gone: &str| {
        let mut request = put(document, document, "Ned works for Fir.");
        request["gone"] = json!([gone]);
        request
    };
    change("reader.PutDocuments", moved("draft", "none")).await;
    let mut batch = json!({"filter": {"document": "draft"}, "action": "ACTION_ACCEPT"});
    batch["selection"] = calls.ok("reviewer.PreviewBatch", batch.clone()).await["selection"].take();
    let batch = change("reviewer.DecideBatch", batch).await;
    change("reviewer.ApplyAll", json!({"source": "docs"})).await;
    change("reader.PutDocuments", moved("final", "draft")).await;
    change("reviewer.UndoBatch", json!({"batchId": batch["batchId"]})).await;

    learn(fleet).await;
    map_a_sheet_and_end_a_fact(fleet).await;
    change("kb.CreateKnowledgeBase", json!({"kb": "busy"})).await;
    let propose = |line| json!({"kb": "busy", "requestId": id(), "lines": [{"line": line}]});
    change("reviewer.CreateProposal", propose("[(sings Lou) DefaultContext]")).await;
    let decision = json!({"row": 1, "version": 2, "action": "ACTION_ACCEPT"});
    change("reviewer.Decide", json!({"kb": "busy", "proposalId": 1, "decisions": [decision]})).await;
    fleet.review_worker.signal(Signal::SIGKILL);
    calls.ok("reviewer.Apply", json!({"kb": "busy", "requestId": id(), "proposalId": 1})).await;
    calls.ok("reviewer.CreateProposal", propose("[(genl singer thing) DefaultContext]")).await;
    calls.ok("reader.PutDocuments", put("half", "later", &format!("Jo works for Acme. {STALLING}"))).await;
    eventually("the reading stalled", async || fleet.model.sentences().contains(&STALLING.into())).await;
    calls.ok("reader.EraseDocument", json!({"requestId": id(), "document": "secret"})).await;
    eventually("the erasure waited for the review worker", async || {
        fleet.database.client().await.execute("select from lectern_reviewer.relays", &[]).await.unwrap() > 0
    })
    .await;
    drop(worker);
    // As if time had passed, so that no answer depends on the clock.
    let lapse = "update lectern_reviewer.proposals set claim_ends = '-infinity'; update lectern_reader.work set due = now()";
    fleet.database.client().await.batch_execute(lapse).await.unwrap();
    application
}

fn each<'a>(answer: &'a Value, list: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    answer[list].as_array().into_iter().flatten()
}

/// Calls that change nothing, as methods and requests.
pub async fn reads(fleet: &Fleet, application: Value) -> Vec<(&'static str, Value)> {
    let (calls, today) = (&fleet.json, jiff::Timestamp::now().strftime("%F").to_string());
    let mut reads = vec![
        ("kb.GetKnowledgeBase", json!({})),
        ("kb.ListRevisions", json!({})),
        ("kb.Export", json!({})),
        ("kb.Export", json!({"kb": "other"})),
        ("kb.ListTerms", json!({"pageSize": 1000})),
        ("kb.GetDeclared", json!({})),
        ("kb.GetSlice", json!({"terms": ["Lady", "person", "worksFor", "knows", "SalesContext"]})),
        ("kb.Find", json!({"pattern": "(knows ?a ?b)", "everyContext": true})),
        ("kb.Find", json!({"pattern": "(person ?who)", "atRevision": 3})),
        ("kb.ListSentexes", json!({"term": "Ada"})),
        ("kb.ResolveNames", json!({"spellings": ["Lady"], "labels": ["The 東京 Countess"]})),
        ("kb.GetIris", json!({"iris": ["https://example.org/Tern"]})),
        ("kb.SuggestTerms", json!({"names": ["Acem"]})),
        ("kb.ListEvidence", json!({"document": "notes"})),
        ("reader.ListSources", json!({})),
        ("reader.ListDocuments", json!({"withTombstones": true})),
        ("reader.GetDocument", json!({"document": "notes", "documentRevision": 1})),
        ("reader.GetDocument", json!({"document": "notes"})),
        ("reader.ListPassages", json!({"document": "notes"})),
        ("reader.SearchPassages", json!({"query": "pilots", "meta": "{\"team\": 1}"})),
        ("reader.PutDocuments", put("first", "notes", NOTES)),
        ("reader.ListLearnedVersions", json!({"kb": "taught"})),
        ("reader.GetVocabularyDraft", json!({"kb": "dated"})),
        ("kb.Export", json!({"kb": "dated"})),
        ("reviewer.ListRows", json!({})),
        ("reviewer.ListDecisions", json!({"proposalId": 1, "row": 2})),
        ("reviewer.GetApplication", application),
        ("reviewer.ListCounts", json!({"firstDay": today, "lastDay": today})),
        ("reviewer.GetExamples", json!({"context": "DefaultContext"})),
        ("reviewer.ListGaps", json!({})),
        ("reviewer.ListGapRecords", json!({})),
    ];
    let (jobs, proposals) =
        (calls.ok("reader.ListJobs", json!({})).await, calls.ok("reviewer.ListProposals", json!({})).await);
    reads.extend(each(&jobs, "jobs").map(|job| ("reader.GetJob", json!({"jobId": job["id"]}))));
    reads.extend(
        each(&proposals, "proposals").map(|own| ("reviewer.GetProposal", json!({"proposalId": own["id"]}))),
    );
    reads
}
