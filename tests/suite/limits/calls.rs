//! The limits on a request's fields.

use lectern_api::kb::{Addition, EditRequest};
use lectern_runtime::access::Role;
use lectern_testkit::{Fleet, eventually};
use serde_json::{Value, json};
use tonic::Code;

use super::{KIB, MIB, fleet, letters, list, try_limit};
use crate::request_id as id;

/// The method, its field, the limit, and a request of a given size.
type Limit = (&'static str, &'static str, usize, fn(usize) -> Value);

async fn try_each(fleet: &Fleet, limits: &[Limit]) {
    for (method, field, limit, request) in limits {
        try_limit(fleet, &format!("{method} {field}"), *limit, async |size| {
            fleet.json.messages(method, request(size)).await.map(drop).map_err(|status| {
                assert_eq!(status.code(), Code::InvalidArgument, "{method} {field}: {status}");
                status.message().into()
            })
        })
        .await;
    }
}

fn fact(number: usize) -> Value {
    json!({"line": format!("[(person P{number}) DefaultContext]")})
}

fn names(count: usize) -> Value {
    list(count, |number| format!("P{number}"))
}

/// Values are what costs the most memory.
fn lines_of_values(values: usize) -> Value {
    const EACH: usize = 10_000;
    let line = |values: usize| json!({"line": format!("[(p{}) DefaultContext]", " 1".repeat(values - 4))});
    list(values / EACH, |number| line(EACH + if number == 0 { values % EACH } else { 0 }))
}

/// Text is what makes the longest answer.
fn lines_of_bytes(bytes: usize) -> Value {
    const EACH: usize = 32 * KIB;
    let line = |bytes: usize| json!({"line": format!("[(p A \"{}\") DefaultContext]", letters(bytes - 25))});
    list(bytes / EACH, |number| line(EACH + if number == 0 { bytes % EACH } else { 0 }))
}

fn surrounded(count: usize, bytes: usize) -> Value {
    let heading = |_| json!({"kind": "SURROUNDING_KIND_HEADING", "text": letters(bytes)});
    cited(json!({"document": "a", "location": {"surroundings": list(count, heading)}}))
}

fn cited(citation: Value) -> Value {
    json!({"requestId": id(), "add": [{"line": fact(0)["line"], "citation": citation}]})
}

#[tokio::test]
async fn of_the_kb() {
    let limits: &[Limit] = &[
        ("kb.CreateKnowledgeBase", "name", 63, |size| json!({"kb": letters(size), "requestId": id()})),
        ("kb.Edit", "request id", 200, |size| json!({"requestId": letters(size)})),
        ("kb.Edit", "note", 4 * KIB, |size| json!({"requestId": id(), "note": letters(size)})),
        ("kb.Edit", "quote", 32 * KIB, |size| cited(json!({"document": "a", "quote": letters(size)}))),
        ("kb.Edit", "place", KIB, |size| cited(json!({"document": "a", "place": letters(size)}))),
        ("kb.Edit", "header", KIB, |size| {
            cited(json!({"document": "a", "location": {"columnHeader": letters(size)}}))
        }),
        ("kb.Edit", "surroundings", 64, |size| surrounded(size, 1)),
        ("kb.Edit", "their text", 64 * KIB, |size| surrounded(1, size)),
        ("kb.Check", "lines", 20_000, |size| json!({"lines": list(size, fact), "withGlosses": true})),
        ("kb.Edit", "items", 20_000, |size| json!({"requestId": id(), "add": list(size, fact)})),
        (
            "kb.Edit",
            "expected",
            20_000,
            |size| json!({"requestId": id(), "expect": list(size, |handle| json!({"handle": handle}))}),
        ),
        ("kb.GetSentexes", "handles", 20_000, |size| json!({"handles": list(size, |handle| handle)})),
        ("kb.GetSlice", "terms", 2000, |size| json!({"terms": names(size)})),
        ("kb.ResolveNames", "spellings", 50_000, |size| json!({"spellings": names(size)})),
        ("kb.GetIris", "names", 50_000, |size| json!({"names": names(size)})),
        (
            "kb.SuggestTerms",
            "names",
            1000,
            |size| json!({"names": list(size, |number| format!("Q{number}"))}),
        ),
        ("kb.SearchVocabulary", "text", 32 * KIB, |size| json!({"text": "an ox ".repeat(size)[..size]})),
        ("kb.Check", "bytes", 4 * MIB, |size| json!({"lines": lines_of_bytes(size), "withGlosses": true})),
        ("kb.Check", "values", 500_000, |size| json!({"lines": lines_of_values(size), "withGlosses": true})),
        ("kb.Edit", "bytes", 4 * MIB, |size| json!({"requestId": id(), "add": lines_of_bytes(size)})),
        ("kb.Edit", "values", 500_000, |size| json!({"requestId": id(), "add": lines_of_values(size)})),
    ];
    let fleet = fleet().await;
    try_each(&fleet, limits).await;
    try_limit(&fleet, "an actor", KIB, async |size| {
        let mut calls = fleet.json.clone();
        calls.token = fleet.lectern.token(&letters(size), &["default"], &[Role::Write]);
        let answer = calls.call("kb.Edit", json!({"requestId": id(), "add": [fact(0)]})).await;
        answer.map(drop).map_err(|status| status.message().into())
    })
    .await;
}

#[tokio::test]
async fn of_the_lines_that_handles_name() {
    let fleet = fleet().await;
    let line = |sentence: String| json!({"line": format!("[{sentence} DefaultContext]")});
    let long = [0, 1].map(|more| format!("(p A \"{}\")", letters(32 * KIB - 8 + more)));
    let dense = [0, 1].map(|more| format!("(q{more}{})", " 1".repeat(10_000 - 2 + more)));
    let add = Vec::from_iter([long, dense].concat().into_iter().map(line));
    let stored = fleet.json.ok("kb.Edit", json!({"requestId": id(), "add": add})).await;
    for (first, limit, each) in [(0, 4 * MIB, 32 * KIB), (2, 500_000, 10_000)] {
        for (method, field) in [("kb.GetSentexes", "handles"), ("kb.Check", "remove")] {
            try_limit(&fleet, &format!("{method} {field}"), limit, async |size| {
                let handle = |place| stored["handles"][first + usize::from(place < size % each)].clone();
                let answer = fleet.json.messages(method, json!({field: list(size / each, handle)})).await;
                answer.map(drop).map_err(|status| status.message().into())
            })
            .await;
        }
    }
}

#[tokio::test]
async fn of_a_document_that_more_lines_cite_than_one_request_may_name() {
    let fleet = fleet().await;
    let mut handles = Vec::new();
    for quote in ["Ships sail.", "Ports wait."] {
        let addition = |number| {
            let line = format!("[(p A{number} \"{quote}{}\") DefaultContext]", letters(60 * KIB));
            json!({"line": line, "citation": {"document": "a", "documentRevision": 1, "quote": quote}})
        };
        handles.push(
            fleet.json.ok("kb.Edit", json!({"requestId": id(), "add": list(40, addition)})).await["handles"]
                .take(),
        );
    }
    let revision = json!({"requestId": id(), "document": "a", "documentRevision": 2, "text": "Ships sail."});
    let proposed = fleet.json.ok("reviewer.ProposeRevision", revision).await;
    assert_eq!(proposed["proposal"]["rows"]["open"], 40);

    let removals = list(40, |place| json!({"removal": {"handle": handles[0][place]}}));
    let more = json!({"requestId": id(), "proposalId": 1, "lines": removals});
    let refusal = fleet.json.call("reviewer.AddRows", more).await.unwrap_err();
    assert!(refusal.message().contains("the proposal would be too large"), "{refusal}");
    all_settled(&fleet).await;
}

fn put(mut document: Value) -> Value {
    document.as_object_mut().unwrap().entry("id").or_insert(id().into());
    json!({"requestId": id(), "documents": [document]})
}

fn submit(text: String, mut options: Value) -> Value {
    options["dryRun"] = true.into();
    json!({"requestId": id(), "document": {"id": id(), "text": text}, "options": options})
}

fn prose(bytes: usize) -> String {
    format!("{}.\n\n", "Ships sail ".repeat(60)).repeat(bytes / 600 + 1)[..bytes].into()
}

#[tokio::test]
async fn of_the_reader() {
    let fleet = fleet().await;
    for (name, chunker) in [("lines", "CHUNKER_LINES"), ("spans", "CHUNKER_SPANS")] {
        let source = json!({"requestId": id(), "source": {"name": name, "chunker": chunker}});
        fleet.json.ok("reader.PutSource", source).await;
    }
    const PUT: &str = "reader.PutDocuments";
    const SUBMIT: &str = "reader.SubmitReading";
    let limits: &[Limit] = &[
        (
            "reader.SyncSource",
            "unreadable",
            200_000,
            |size| json!({"dryRun": true, "unreadable": names(size)}),
        ),
        (
            "reader.Ask",
            "request id",
            200,
            |size| json!({"requestId": letters(size), "question": "What is a person?"}),
        ),
        (PUT, "id", KIB, |size| put(json!({"id": letters(size)}))),
        (PUT, "title", KIB, |size| put(json!({"title": letters(size)}))),
        (PUT, "origin", KIB, |size| put(json!({"origin": letters(size)}))),
        (PUT, "source", 200, |size| put(json!({"source": letters(size)}))),
        (PUT, "stamp", 200, |size| put(json!({"stamp": letters(size)}))),
        (PUT, "parser", 200, |size| put(json!({"parser": letters(size)}))),
        (PUT, "blocks", 1_000_000, |size| put(json!({"text": "- a\n".repeat(size)}))),
        (PUT, "meta", 64 * KIB, |size| {
            put(json!({"text": "A.", "meta": format!("\"{}\"", letters(size - 2))}))
        }),
        (
            PUT,
            "documents",
            200,
            |size| json!({"requestId": id(), "documents": list(size, |_| json!({"id": id(), "text": "A."}))}),
        ),
        (PUT, "spans", 20_000, |size| {
            put(
                json!({"source": "spans", "text": letters(size), "spans": list(size, |at| json!({"start": at, "end": at + 1}))}),
            )
        }),
        (PUT, "span", 20_000, |size| {
            put(json!({"source": "spans", "text": letters(size), "spans": [{"end": size}]}))
        }),
        (PUT, "overlap", 4, |size| {
            put(json!({"source": "spans", "text": "A.", "spans": list(size, |_| json!({"end": 2}))}))
        }),
        (PUT, "text", 16 * MIB, |size| put(json!({"text": prose(size)}))),
        (PUT, "passages", 200_000, |size| put(json!({"source": "lines", "text": "a\n".repeat(size)}))),
        (
            "reader.PutSource",
            "passage",
            20_000,
            |size| json!({"requestId": id(), "source": {"name": "long", "passageChars": size}}),
        ),
        (
            "reader.DeleteDocuments",
            "documents",
            1000,
            |size| json!({"requestId": id(), "documents": names(size)}),
        ),
        (
            "reader.SyncSource",
            "entries",
            200_000,
            |size| json!({"source": "new", "dryRun": true, "entries": list(size, |id| json!({"id": id.to_string()}))}),
        ),
        ("reader.SearchPassages", "query", KIB, |size| json!({"query": prose(size)})),
        (SUBMIT, "instruction", 4 * KIB, |size| submit("Go.".into(), json!({"instruction": letters(size)}))),
        (SUBMIT, "types", 500, |size| submit("Go.".into(), json!({"maxTypes": size}))),
        (SUBMIT, "relations", 500, |size| submit("Go.".into(), json!({"maxRelations": size}))),
        (
            "reader.SubmitRewrite",
            "handles",
            200,
            |size| json!({"requestId": id(), "selection": {"instruction": "Go.", "handles": list(size, |handle| handle)}}),
        ),
        ("reader.Ask", "question", 500, |size| json!({"noModel": true, "question": "é".repeat(size)})),
        (
            "reader.Ask",
            "tokens",
            4096,
            |size| json!({"noModel": true, "question": "Why?", "maxTokens": size}),
        ),
    ];
    try_each(&fleet, limits).await;
    try_limit(&fleet, "a document in one message", 3 * MIB, async |size| {
        fleet.json.ok(PUT, put(json!({"id": "whole", "text": prose(size)}))).await;
        let got = fleet.json.messages("reader.GetDocument", json!({"document": "whole"})).await;
        got.map(drop).map_err(|status| status.message().into())
    })
    .await;
}

fn proposal(mut fields: Value) -> Value {
    fields["requestId"] = id().into();
    fields.as_object_mut().unwrap().entry("lines").or_insert(list(1, fact));
    fields
}

fn rejection(reason: String) -> Value {
    let decision = json!({"row": 1, "version": 2, "action": "ACTION_REJECT", "reason": reason});
    json!({"requestId": id(), "proposalId": 1, "decisions": [decision]})
}

fn gap(field: &str, size: usize) -> Value {
    let mut record = json!({"token": "word", "intent": "INTENT_OTHER", "trace": "t"});
    record[field] = letters(size).into();
    json!({"records": [record]})
}

async fn all_settled(fleet: &Fleet) {
    eventually("the proposals were graded and applied", async || {
        let listed = fleet.json.ok("reviewer.ListProposals", json!({})).await.to_string();
        assert!(!listed.contains("gradingError"), "{listed}");
        !listed.contains("grading") && !listed.contains("applying")
    })
    .await;
}

#[tokio::test]
async fn of_the_reviewer() {
    const CREATE: &str = "reviewer.CreateProposal";
    let fleet = fleet().await;
    fleet.json.ok("reviewer.SetGapRecording", json!({"recording": true})).await;
    let proposing: &[Limit] = &[
        (CREATE, "title", KIB, |size| proposal(json!({"title": letters(size)}))),
        (CREATE, "source", 200, |size| proposal(json!({"source": letters(size)}))),
        (CREATE, "expected", 1000, |size| {
            proposal(json!({"expect": list(size, |handle| json!({"handle": handle}))}))
        }),
        (CREATE, "bytes", 4 * MIB, |size| proposal(json!({"lines": lines_of_bytes(size)}))),
        (CREATE, "values", 500_000, |size| proposal(json!({"lines": lines_of_values(size)}))),
    ];
    try_each(&fleet, proposing).await;
    let one_more = json!({"requestId": id(), "proposalId": 4, "lines": [fact(0)]});
    all_settled(&fleet).await;
    let longer = format!("[(p A \"{}\") DefaultContext]", letters(33 * KIB));
    let edit = json!({"row": 1, "version": 2, "action": "ACTION_EDIT", "line": longer});
    let edit = json!({"requestId": id(), "proposalId": 4, "decisions": [edit]});
    let rename = json!({"requestId": id(), "proposalId": 4, "name": "A", "newName": "Ada"});
    for (method, request) in
        [("reviewer.AddRows", one_more), ("reviewer.Decide", edit), ("reviewer.Rename", rename)]
    {
        let refusal = fleet.json.call(method, request).await.unwrap_err();
        assert!(refusal.message().contains("the proposal would be too large"), "{refusal}");
        assert!(refusal.message().contains("bytes, and the limit"), "{refusal}");
    }
    let others: &[Limit] = &[
        ("reviewer.Decide", "reason", 4 * KIB, |size| rejection(letters(size))),
        (
            "reviewer.ListCounts",
            "days",
            366,
            |size| json!({"firstDay": "2031-01-01", "lastDay": format!("2032-01-{:02}", size - 365)}),
        ),
        (
            "reviewer.RecordGaps",
            "records",
            20_000,
            |size| json!({"records": list(size, |word| json!({"token": format!("w{word}"), "intent": "INTENT_OTHER", "trace": "t"}))}),
        ),
        (
            "reviewer.DraftGap",
            "word",
            200,
            |size| json!({"requestId": id(), "token": letters(size), "dismiss": true}),
        ),
        ("reviewer.ListGaps", "samples", 100, |size| json!({"sampleLimit": size})),
        ("reviewer.RecordGaps", "trace", 2 * KIB, |size| gap("trace", size)),
        ("reviewer.RecordGaps", "context", KIB, |size| gap("context", size)),
        ("reviewer.RecordGaps", "document", KIB, |size| gap("document", size)),
        (CREATE, "ungrounded", 64 * KIB, |size| {
            proposal(json!({"lines": [{"line": fact(0)["line"], "ungrounded": [letters(size)]}]}))
        }),
        (CREATE, "evidence ids", 20_000, |size| {
            proposal(json!({"lines": [{"removal": {"handle": 1, "evidenceIds": list(size, |id| id)}}]}))
        }),
        // Its other bytes are two tags and lengths.
        (CREATE, "coverage", 4 * MIB, |size| {
            proposal(json!({"coverage": {"uncovered": [{"text": letters(size - 10)}]}}))
        }),
        (
            "reviewer.ProposeRevision",
            "redirected",
            20_000,
            |size| json!({"requestId": id(), "document": id(), "documentRevision": 1, "redirected": names(size)}),
        ),
    ];
    try_each(&fleet, others).await;
}

/// No statement of any step may scan the proposal once for each of its rows.
#[tokio::test]
async fn of_a_proposal_that_is_reviewed_stored_undone_and_erased() {
    let fleet = fleet().await;
    fleet.json.ok("kb.CreateKnowledgeBase", json!({"kb": "other", "requestId": id()})).await;
    fleet
        .json
        .ok("reviewer.CreateProposal", proposal(json!({"kb": "other", "lines": list(200, fact)})))
        .await;
    let stale_statistics = "alter table lectern_reviewer.rows set (autovacuum_enabled = false); analyze";
    fleet.database.client().await.batch_execute(stale_statistics).await.unwrap();
    let largest: &[Limit] = &[("reviewer.CreateProposal", "lines", 20_000, |size| {
        let cited = |number| json!({"document": "a", "documentRevision": 1, "model": "m", "quote": "A", "span": {"start": number, "end": number + 1}});
        proposal(
            json!({"lines": list(size, |number| json!({"line": fact(number)["line"], "citation": cited(number)}))}),
        )
    })];
    try_each(&fleet, largest).await;
    all_settled(&fleet).await;
    let decisions: &[Limit] = &[("reviewer.Decide", "decisions", 20_000, |size| {
        let accept = |index| json!({"row": index + 1, "version": 2, "action": "ACTION_ACCEPT"});
        json!({"requestId": id(), "proposalId": 1, "decisions": list(size, accept)})
    })];
    try_each(&fleet, decisions).await;
    for method in ["reviewer.Apply", "reviewer.Undo"] {
        fleet.json.ok(method, json!({"requestId": id(), "proposalId": 1})).await;
        all_settled(&fleet).await;
    }
    let erased = fleet.json.ok("reviewer.EraseQuotes", json!({"requestId": id(), "document": "a"})).await;
    assert_eq!(erased["rows"], 20_000);
}

#[tokio::test]
async fn of_a_message() {
    let fleet = fleet().await;
    let items: &[Limit] = &[("reviewer.CreateProposal", "items", 500_000, |size| {
        proposal(json!({"coverage": {"crowded": list(size - 1, |_| 1)}}))
    })];
    try_each(&fleet, items).await;
    let empty = EditRequest { add: vec![Addition::default(); 3_000_000], ..EditRequest::default() };
    assert!(fleet.kb.clone().edit(empty).await.unwrap_err().message().contains("over 500000 items"));
    try_limit(&fleet, "a message", 64 * MIB, async |size| {
        // Its other bytes are the knowledge base's name, and this field's tag and length.
        let request = json!({"spellings": [letters(size - 14)]});
        let answer = fleet.json.messages("kb.ResolveNames", request).await;
        answer.map(drop).map_err(|status| status.message().into())
    })
    .await;
}
