//! Exports for other tools: RDF with evidence and periods, and property graphs.

use lectern_testkit::Stack;

use crate::{LECTERN, PEOPLE};

const FACTS: &str = r#"
    [(worksFor Ada Acme) DefaultContext {:from 2019 :until 2021
        :provenance {:document "staff list.md", :quote "Ada <worked> \"for\" Acme.", :actor "ann"}}]
    [(label Acme "ACME") DefaultContext]
    [(locatedIn Oslo Norway) DefaultContext] [(locatedIn Norway Europe) DefaultContext]
    [(leads Bo Acme) DefaultContext] [(implies (leads ?person ?firm) (memberOf ?person ?firm)) DefaultContext]"#;

async fn furnished() -> Stack {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    stack.store(FACTS).await;
    stack
}

fn written(stack: &Stack, file: &str) -> String {
    std::fs::read_to_string(stack.lectern.folder().join(file)).unwrap()
}

#[tokio::test]
async fn rdf_loads_back_with_its_evidence_and_periods_and_without_what_was_derived() {
    let stack = furnished().await;
    for syntax in ["ttl", "trig", "jsonld"] {
        let (file, copy) = (format!("all.{syntax}"), stack.lectern.with("LECTERN_KB", syntax));
        stack.lectern.run(&["export", &file, "--derived"]).await.ok();
        assert!(written(&stack, &file).contains("urn:lectern:rules"));
        stack.lectern.run(&["kb", "create", syntax]).await.ok();
        copy.run(&["load", &file]).await.ok();
        let why = copy.run(&["why", "(worksFor Ada Acme)", "--at", "2020"]).await.ok();
        assert!(
            ["Ada <worked> \"for\" Acme.", "staff list.md", "2019", "2021"]
                .iter()
                .all(|own| why.contains(own)),
            "{why}"
        );
        let stored = copy.run(&["export"]).await.ok();
        assert!(stored.contains("(leads Bo Acme)") && !stored.contains("(memberOf Bo Acme)"), "{stored}");
    }
}

#[tokio::test]
async fn a_graph_has_names_as_written_quotes_on_its_edges_and_derived_facts_only_on_request() {
    let stack = furnished().await;
    stack.store("[(sameAs Bo Bodil) DefaultContext] [(livesIn Bodil Oslo) DefaultContext]").await;
    stack.lectern.run(&["export", "plain", "--format", "neo4j"]).await.ok();
    stack.lectern.run(&["export", "full", "--format", "neo4j", "--derived"]).await.ok();
    let [nodes, plain, full] = ["plain/nodes.csv", "plain/relationships.csv", "full/relationships.csv"]
        .map(|file| written(&stack, file));
    assert!(nodes.contains("Acme,Thing,ACME,"), "{nodes}");
    assert_eq!(nodes.lines().filter(|node| node.starts_with("Bo")).count(), 1, "{nodes}");
    assert!(plain.contains(r#""Ada <worked> ""for"" Acme.""#), "{plain}");
    let derived = Vec::from_iter(full.lines().filter(|edge| !plain.contains(edge)));
    assert!(derived.iter().all(|edge| edge.contains("true")), "{derived:?}");
    for relation in ["locatedIn", "memberOf"] {
        assert_eq!(derived.iter().filter(|edge| edge.contains(relation)).count(), 1, "{derived:?}");
    }
}
