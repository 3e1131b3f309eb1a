//! Loading and exporting.

use std::collections::BTreeSet;

use lectern_api::kb::{Addition, EditRequest};
use lectern_api::logic::Citation;
use lectern_testkit::{Stack, eventually};
use nix::sys::signal::Signal;

use crate::{LECTERN, PEOPLE, read};

const FLEET: &str = include_str!("../../examples/fleet.ttl");

/// Each is admissible only because of a line that was stored after it, or in an order that export must find.
const OUT_OF_ORDER: [&str; 2] = [
    "[(genlContext LowContext CoreContext) UniverseContext] [(pilot Eve) LowContext] [(genl pilot thing) LowContext]
     [(rank Eve One) LowContext] [(rank Eve First) LowContext] [(flies Eve) LowContext] [(argIsa flies 1 aviator) LowContext]",
    "[(genlContext HighContext UniverseContext) UniverseContext] [(genlContext LowContext HighContext) UniverseContext]
     [(sameAs One First) LowContext] [(functional rank) LowContext] [(aviator Eve) LowContext]",
];

#[tokio::test]
async fn export_then_load_gives_the_same_sentexes_and_evidence() {
    let stack = Stack::start(LECTERN).await;
    let lectern = &stack.lectern;
    stack.store(include_str!("../cases/fixture.kb")).await;
    let forced = |lines| EditRequest { allow_breaking: true, ..Stack::adding(lines) };
    let first = stack.edit(forced(OUT_OF_ORDER[0])).await.handles;
    stack.edit(forced(OUT_OF_ORDER[1])).await;
    stack.edit(EditRequest { remove: first[..1].into(), ..forced("") }).await;
    read(&stack, "staff", "Zoe\u{308} works\r\nfor Birch.").await;
    for arguments in
        [&["review", "accept", "1"][..], &["review", "apply"], &["audit"], &["kb", "create", "copy"]]
    {
        lectern.run(arguments).await.ok();
    }
    // More evidence for one sentex than an export fetches at once.
    let citation = |number| {
        Some(Citation { document: format!("log {number}"), confidence: Some(0.6), ..Citation::default() })
    };
    let add = (0..1500).map(|number| Addition {
        line: "[(pilot Eve) LowContext]".into(),
        citation: citation(number),
        actor: String::new(),
        ..Default::default()
    });
    stack.edit(EditRequest { add: add.collect(), ..Stack::adding("") }).await;

    lectern.run(&["export", "all.kb"]).await.ok();
    lectern.run(&["load", "all.kb", "--kb", "copy"]).await.ok();
    let exported = async |kb: &str| {
        let lines = lectern.run(&["export", "--kb", kb]).await.ok();
        // Each knowledge base got its core vocabulary at its own time.
        let timeless =
            |line: &str| line.split_once(":actor \"lectern\"").map_or(line, |(before, _)| before).to_owned();
        BTreeSet::from_iter(lines.lines().map(timeless))
    };
    let (original, statistics) = (exported("default").await, stack.statistics().await);
    assert_eq!(original.len() as u64, statistics.evidence);
    let copied = exported("copy").await;
    let different: Vec<_> = copied.symmetric_difference(&original).collect();
    assert!(
        matches!(different[..], [twin] if twin.starts_with("[(rank Eve First)")),
        "only twins become one line: {different:?}"
    );
    assert_eq!(
        lectern.run(&["export", "--no-evidence"]).await.ok().lines().count() as u64,
        statistics.sentexes
    );

    let evidence = &lectern.run(&["why", "--document", "staff", "--kb", "copy", "--json"]).await.json()["sentexes"]
        [0]["evidence"][0];
    assert_eq!(evidence["citation"]["quote"], "Zoe\u{308} works\r\nfor Birch.");
    let evidence = &lectern.run(&["why", "--document", "log 7", "--kb", "copy", "--json"]).await.json()["sentexes"]
        [0]["evidence"][0];
    let loader = nix::unistd::User::from_uid(nix::unistd::geteuid()).unwrap().unwrap().name;
    assert_eq!((&evidence["actor"], &evidence["imported"]["actor"]), (&loader.into(), &"tester".into()));

    lectern.run(&["load", "all.kb"]).await.ok();
    assert_eq!(stack.statistics().await, statistics, "loading its own export changes nothing");
}

#[tokio::test]
async fn a_load_that_is_killed_can_be_run_again_and_adds_nothing_twice() {
    let stack = Stack::start(LECTERN).await;
    let ships = String::from_iter((0..1800).map(|n| format!(":ship{n} a :Ship; :flag [:code {n}].\n")));
    stack.lectern.write("ships.ttl", format!("@prefix : <https://example.org/fleet#> .\n{ships}"));
    stack.lectern.write(
        "ports.kb",
        String::from_iter((0..10_500).map(|n| format!("[(port Port{n}) DefaultContext]\n"))),
    );
    for (file, lines) in [("ships.ttl", 1800 * 5 + 7), ("ports.kb", 10_500)] {
        let (before, load) = (stack.statistics().await, stack.lectern.spawn(&["load", file]));
        let writing = "select from pg_locks where relation = 'lectern_kb.sentexes'::regclass and mode = 'RowExclusiveLock'
            and database = (select oid from pg_database where datname = current_database())";
        let database = stack.database.client().await;
        eventually("a part was written", async || database.execute(writing, &[]).await.unwrap() > 0).await;
        load.signal(Signal::SIGKILL);
        assert_eq!(load.finish().await.code, None);
        stack.lectern.run(&["load", file]).await.ok();
        let after = stack.statistics().await;
        assert_eq!(
            (after.sentexes - before.sentexes, after.evidence - before.evidence),
            (lines, lines),
            "{file}"
        );
    }
}

#[tokio::test]
async fn an_ontology_loads_beside_a_pack_and_its_axioms_bind() {
    let stack = Stack::start(LECTERN).await;
    let lectern = &stack.lectern;
    stack.store(PEOPLE).await;
    lectern.write("fleet.ttl", FLEET);
    let report = lectern.run(&["load", "fleet.ttl"]).await.ok();
    for expected in [
        "in FleetContext",
        "#population> is hasPopulation, as population is taken",
        "Not carried over: 6 of 28",
        "1 rdfs:subClassOf",
    ] {
        assert!(report.contains(expected), "no {expected:?} in {report}");
    }
    assert_eq!(
        stack.find("(and (vessel ?ship) (callsAt ?ship ?port))", "DefaultContext").await,
        ["Tern Bergen"]
    );
    assert!(lectern.run(&["describe", "car ferry"]).await.ok().contains("https://example.org/fleet#Q17"));
    let loaded = stack.statistics().await;
    lectern.run(&["load", "fleet.ttl"]).await.ok();
    assert_eq!(stack.statistics().await, loaded);

    // Another file knows the class only by its IRI.
    let typed = |ship: &str| {
        format!(
            "<https://example.org/fleet#{ship}> <http://www.w3.org/1999/02/22-rdf-syntax-ns#type> <https://example.org/fleet#Q17> .\n"
        )
    };
    lectern.write("more.nt", typed("skua") + &typed("bergen"));
    lectern.run(&["load", "more.nt"]).await.fails_with(&[
        "(car_ferry Bergen)",
        "disjoint",
        "Nothing of it was stored",
        "--skip-refused",
    ]);
    assert!(lectern.run(&["load", "more.nt", "--skip-refused"]).await.ok().contains("1 refused"));
    assert_eq!(stack.find("(car_ferry ?ship)", "").await, ["Skua", "Tern"]);

    let quads = lectern.run(&["export", "--format", "nquads"]).await.ok();
    assert!(
        quads.contains(&typed("skua").replace(" .\n", " <urn:lectern:term:DefaultContext> .\n")),
        "{quads}"
    );
    assert!(quads.contains("<urn:lectern:term:capitalOf> <http://www.w3.org/2000/01/rdf-schema#subPropertyOf> <urn:lectern:term:locatedIn> <urn:lectern:term:PeopleContext>"));
}

#[tokio::test]
async fn an_axiom_that_the_critic_refuses_is_reported_and_the_rest_load() {
    let stack = Stack::start(LECTERN).await;
    stack.lectern.write("cycle.ttl", "PREFIX r: <http://www.w3.org/2000/01/rdf-schema#> <x:Boat> r:subClassOf <x:Ship>. <x:Ship> r:subClassOf <x:Boat>.");
    let output = stack.lectern.run(&["load", "cycle.ttl", "--context", "SeaContext"]).await;
    assert!(output.stderr.contains("(genl ship boat)") && output.stderr.contains("cycle"), "{output:?}");
    output.ok();
    assert_eq!(stack.find("(genl boat ?above)", "SeaContext").await, ["ship", "thing"]);
    assert_eq!(stack.find("(genl boat ?above)", "DefaultContext").await, [""; 0]);
}

#[tokio::test]
async fn a_csv_cell_is_never_a_formula_and_a_failed_export_leaves_the_old_file() {
    let stack = Stack::start(LECTERN).await;
    let lectern = &stack.lectern;
    stack.store(r#"[(motto Club "=1+1") DefaultContext {:provenance {:document "@notes", :quote "+cmd", :actor "-x"}}]"#).await;
    lectern.run(&["export", "all.csv"]).await.ok();
    let written = || std::fs::read_to_string(lectern.folder().join("all.csv")).unwrap();
    let row = r#""63","DefaultContext","(motto Club ""=1+1"")","default","motto","Club","'=1+1","false","'@notes","0","","","'+cmd","","","","'-x","","Club","","","""#;
    assert_eq!(Vec::from_iter(written().lines().skip(1)), [row]);
    lectern
        .run(&["export", "all.csv", "--format", "trig", "--namespace", "no IRI"])
        .await
        .fails_with(&["the namespace is not an IRI"]);
    assert!(written().contains(row));
    lectern.run(&["export", "all.xlsx"]).await.fails_with(&["no format for `.xlsx`"]);
    lectern.run(&["export", "missing/all.kb"]).await.fails_with(&["cannot write missing/all.kb"]);
}
