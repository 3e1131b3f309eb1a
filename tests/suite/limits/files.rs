//! The limits on what comes from files, uploads and models.

use lectern_runtime::access::Role;
use lectern_testkit::{Fleet, Pages, Reply, ScriptedModel};
use serde_json::json;

use super::{KIB, MEMORY_MEGABYTES, MIB, fleet, letters, try_limit};
use crate::{LECTERN, request_id};

fn padded(start: &str, bytes: usize) -> String {
    start.to_owned() + &" ".repeat(bytes - start.len())
}

#[tokio::test]
async fn of_a_file() {
    type Content = fn(usize) -> String;
    let limits: [(&[&str], usize, Content); 3] = [
        (&["load", "--skip-refused", "term.ttl"], 16 * MIB, |size| {
            format!(
                "<urn:a> a <urn:B> ; <urn:c> \"{}\" .",
                letters(if size > 16 * MIB { size } else { size - 512 * KIB })
            )
        }),
        (&["read", "--show-prompt", "page.html"], 64 * MIB, |size| {
            padded("<p>Ships sail.</p><!--", size - 3) + "-->"
        }),
        (&["load", "entity.rdf"], 2 * KIB, |size| {
            let root = "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>\
                <rdf:Description rdf:about='urn:ship'><rdf:type rdf:resource='urn:Ferry'/></rdf:Description></rdf:RDF>";
            format!("<?xml version='1.0'?><!DOCTYPE rdf:RDF [<!ENTITY e \"{}\">]>{root}", letters(size))
        }),
    ];
    let fleet = fleet().await;
    let _worker = fleet.worker(&[]).await;
    for (arguments, limit, content) in limits {
        let name = arguments.last().unwrap();
        try_limit(&fleet, name, limit, async |size| {
            fleet.lectern.write(name, content(size));
            let output = fleet.lectern.run(arguments).await;
            if output.code == Some(0) { Ok(()) } else { Err(output.stderr) }
        })
        .await;
    }
    let models = std::fs::read_to_string(fleet.lectern.folder().join("models.toml")).unwrap();
    try_limit(&fleet, "a file of settings", MIB, async |size| {
        fleet.lectern.write("long.toml", padded(&models, size));
        let mut worker = fleet.lectern.spawn(&["work", "reader", "--models-file", "long.toml"]);
        if worker.first_line().await.is_empty() { Err(worker.finish().await.stderr) } else { Ok(()) }
    })
    .await;
}

#[tokio::test]
async fn of_an_upload() {
    let fleet = fleet().await;
    let _worker = fleet.worker(&[]).await;
    let (web, address) = fleet.lectern.start(&["serve", "web", "--listen", "127.0.0.1:0"]).await;
    let pages = Pages::new(&address, &fleet.lectern.token("tester", &["default"], &[Role::Admin]));
    try_limit(&fleet, "an upload's documents", 100, async |size| {
        let records =
            String::from_iter((0..size).map(|id| format!("{}\n", json!({"id": id, "text": "Go."}))));
        let page = pages.upload("/kb/default/read", "many.jsonl", &records).await;
        if page.status == 303 { Ok(()) } else { Err(page.text) }
    })
    .await;
    try_limit(&fleet, "a form", 2 * MIB, async |size| {
        let page = pages.post("/kb/default/next", &[("a", &letters(size - 2))]).await;
        if page.status == 303 { Ok(()) } else { Err(page.text) }
    })
    .await;
    try_limit(&fleet, "an upload's bytes", 64 * MIB, async |size| {
        let file = padded(&json!({"id": "padded", "text": "Go."}).to_string(), size);
        let page = pages.upload("/kb/default/read", "padded.jsonl", &file).await;
        if page.status == 303 { Ok(()) } else { Err(page.text) }
    })
    .await;
    assert!(web.peak_megabytes() < MEMORY_MEGABYTES);
}

#[tokio::test]
async fn of_a_reading() {
    let model = ScriptedModel::start(|sentence, _| {
        let size = sentence.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(KIB);
        let reply = |padding| json!({"message": {"content": "{\"facts\":[]}"}, "done": true, "done_reason": "stop", "a": letters(padding)});
        Reply::Raw(200, reply(size - reply(0).to_string().len()))
    });
    let fleet = Fleet::start(LECTERN, model.await, "[models.m]\nwindow = 100000", |lectern| lectern).await;
    let worker = fleet.worker(&[]).await;
    let read = async |text: String| {
        let request = json!({"requestId": request_id(), "document": {"id": request_id(), "text": text}});
        let job = &fleet.json.ok("reader.Read", request).await["job"];
        let uncovered = &job["reading"]["coverage"]["uncovered"][0];
        match uncovered["reason"] == "the model found no fact" {
            true => Ok(()),
            false => Err(format!("{} {}", uncovered["reason"], job["error"])),
        }
    };
    try_limit(&fleet, "a sentence", 32 * KIB, async |size| read(padded("Ships", size - 5) + "sail.").await)
        .await;
    try_limit(&fleet, "a model's reply", 4 * MIB, async |size| read(format!("Say {size} bytes.")).await)
        .await;
    assert!(worker.peak_megabytes() < MEMORY_MEGABYTES);
}
