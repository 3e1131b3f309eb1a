//! Drafted vocabularies, and the tables that their mappings read.

use lectern_api::reader::*;
use lectern_api::reviewer::{ListProposalsRequest, ListRowsRequest, Row, RowFilter, RowState};
use lectern_runtime::access::Role;
use lectern_testkit::{Reply, ScriptedModel, Stack, eventually, fenced};
use serde_json::json;

use crate::{LECTERN, request_id};

const VANS: &str = "van,driver,payload (kg),stops\nVan7,Olga Berg,900,Sund; Holm\nVan8,Per Lund,1200,Sund\nVan9,Olga Berg,900,\n";
const DRIVES: &str = r#"[(genl vehicle thing) DefaultContext] [(binaryPredicate drives) DefaultContext]
    [(argIsa drives 2 vehicle) DefaultContext] [(gloss drives "{1} drives {2}") DefaultContext]"#;

struct Drafting(Stack);

impl Drafting {
    /// Has the sheet mapped, read and stored.
    async fn with_vans() -> Self {
        let drafting = Self(Stack::start(LECTERN).await);
        drafting.0.store(DRIVES).await;
        drafting.0.lectern.write("fleet/vans.csv", VANS);
        let shown = drafting.run(&["draft", "fleet", "--tables-only"]).await;
        for expected in ["[driver] drives [van]", "van: names a vehicle", "Van7 has the payload 900 kg"] {
            assert!(shown.contains(expected), "no {expected:?} in {shown}");
        }
        drafting.run(&["draft", "accept"]).await;
        drafting.store_unflagged(&["--document", "fleet/vans.csv"]).await;
        drafting
    }

    async fn run(&self, arguments: &[&str]) -> String {
        self.0.lectern.run(arguments).await.ok()
    }

    async fn open_rows(&self) -> Vec<Row> {
        let filter = Some(RowFilter { state: RowState::Open.into(), ..Default::default() });
        let request = ListRowsRequest { kb: "default".into(), filter, ..Default::default() };
        let rows = async || self.0.reviewer().list_rows(request.clone()).await.unwrap().into_inner().rows;
        eventually("the rows are graded", async || rows().await.iter().all(|row| row.grade.is_some())).await;
        rows().await
    }

    async fn store_unflagged(&self, filter: &[&str]) {
        self.open_rows().await;
        self.run(&[&["review", "accept-all", "--yes"], filter].concat()).await;
        self.run(&["review", "apply-all"]).await;
    }

    /// Gives what the open rows add and remove, once the sheet has become this.
    async fn changed_to(&self, sheet: &str) -> Vec<String> {
        self.0.lectern.write("fleet/vans.csv", sheet);
        self.run(&["sync", "fleet", "--source", "fleet"]).await;
        let said = |row: &Row| {
            let (sign, line) = row.removal.as_ref().map_or(("+", &row.line), |own| ("-", &own.line));
            let flags = String::from_iter(row.flags.iter().filter(|own| *own == "hesitant").map(|_| "?"));
            format!("{sign}{}{flags}", &line[1..=line.rfind(')').unwrap()])
        };
        let mut rows = Vec::from_iter(self.open_rows().await.iter().map(said));
        rows.sort();
        rows
    }
}

#[tokio::test]
async fn a_mapped_sheet_asks_no_model_and_proposes_only_its_changed_cells() {
    let fleet = Drafting::with_vans().await;
    assert_eq!(fleet.0.find("(drives OlgaBerg ?van)", "").await.len(), 2);
    assert_eq!(fleet.0.find("(hasStop Van7 ?place)", "").await.len(), 2);
    let why = fleet.run(&["why", r#"(hasPayload Van8 "1,200 kg")"#]).await;
    assert!(why.contains("“1200”") && why.contains("column “payload (kg)”"), "{why}");

    let moved = "stops,payload (kg),van,driver\n,900,Van9,Olga Berg\nSund,1200,Van8,Per Lund\nSund; Holm,900,Van7,Olga Berg\n";
    assert_eq!(fleet.changed_to(moved).await, [""; 0]);
    let changed = moved.replace("Van9,Olga Berg", "Van9,Per Lund");
    assert_eq!(fleet.changed_to(&changed).await, ["+(drives PerLund Van9)", "-(drives OlgaBerg Van9)"]);

    // A bad cell is flagged and a total is left out, and neither costs another cell its line.
    let odd = format!("{moved}#REF!,heavy,Van5,Per Lund\n,3000,Total,\n");
    let rows = fleet.changed_to(&odd).await;
    let flagged = Vec::from_iter(rows.iter().map(|row| row.ends_with('?')));
    assert_eq!(flagged, [false, true, true, false], "{rows:?}");

    // Even where a model reads, it is not asked about a table like one that is mapped.
    fleet.0.lectern.write("more.md", "| Driver | Van | Stops |\n|---|---|---|\n| Ida Moe | Van2 | Holm |\n");
    assert!(fleet.run(&["read", "more.md"]).await.contains("(drives IdaMoe Van2)"));
    assert_eq!(fleet.0.model.requests().len(), 0);
}

#[tokio::test]
async fn a_new_column_is_asked_about_alone_and_can_be_mended() {
    let fleet = Drafting::with_vans().await;
    let wider = "van,driver,payload (kg),stops,relief\nVan7,Olga Berg,900,Sund; Holm,Ida Moe / Per Lund\nVan8,Per Lund,1200,Sund,\nVan9,Olga Berg,900,,\n";
    assert_eq!(fleet.changed_to(wider).await, [""; 0]);
    let shown = fleet.run(&["draft", "--source", "fleet", "--tables-only"]).await;
    assert!(shown.contains("1 new relation, 0 new types") && !shown.contains("driver: ["), "{shown}");
    for (arguments, cause) in [
        (&["rename", "has relief", "drives"][..], "merge the two"),
        (&["drop", "nothing"], "no term “nothing”"),
        (&["column", "1", "van", "--skip"], "one column must name the rows"),
        (&["column", "2", "van"], "no table 2"),
    ] {
        fleet.0.lectern.run(&[&["draft"], arguments].concat()).await.fails_with(&[cause]);
    }
    fleet.run(&["draft", "merge", "has relief", "drives", "--reversed"]).await;
    let shown = fleet.run(&["draft", "column", "1", "Relief", "--split", "/"]).await;
    assert!(shown.contains("Ida Moe drives Van7") && shown.contains("Per Lund drives Van7"), "{shown}");
    fleet.run(&["draft", "accept"]).await;
    assert_eq!(fleet.changed_to(wider).await, ["+(drives IdaMoe Van7)", "+(drives PerLund Van7)"]);
    fleet.0.lectern.run(&["draft", "accept"]).await.fails_with(&["has been accepted"]);
    assert!(fleet.run(&["draft", "--source", "fleet", "--tables-only"]).await.contains("nothing that needs"));

    // A new mapping of the same headers takes the place of the old one.
    fleet.run(&["draft", "--source", "fleet", "--tables-only", "--afresh"]).await;
    fleet.run(&["draft", "drop", "hasRelief"]).await;
    fleet
        .0
        .lectern
        .run(&["draft", "--source", "fleet", "--tables-only"])
        .await
        .fails_with(&["would be lost"]);
    fleet.run(&["draft", "accept", "--no-reading"]).await;
    let stored = fleet.0.find(r#"(tableColumn ?table "relief" ?role ?term ?separator ?unit)"#, "").await;
    assert!(stored.len() == 1 && stored[0].contains("skipped"), "{stored:?}");
}

#[tokio::test]
async fn prose_gives_one_term_for_like_statements_and_only_a_writer_stores_it() {
    let model = ScriptedModel::answering(|request, _| {
        let said = |subject: &str, relation: &str, object: &str| json!({"unit": 0, "subject": subject, "is": "thing", "relation": relation, "object": object, "kind": "thing"});
        let statements = match fenced(request, "document") {
            text if text.contains("Olga") => {
                json!([said("Olga", "services", "Van7"), said("Olga", "owns", "Atlantis")])
            }
            text if text.contains("Per") => json!([said("Van8", "is serviced by", "Per")]),
            _ => json!([said("Ida", "works for", "Acme"), said("Ida", "lives in", "Sund")]),
        };
        Reply::Text(json!({"statements": statements}).to_string())
    });
    let fleet = Drafting(Stack::configured(LECTERN, model.await, |lectern| lectern).await);
    let lectern = &fleet.0.lectern;
    lectern.write("notes/a.md", "Olga services Van7 weekly. Van8 is serviced by Per.");
    lectern.write("notes/b.md", "Ida works for Acme and lives in Sund.");
    lectern
        .write("notes/c.md", "Ceci est un texte écrit dans une autre langue que celle du modèle. ".repeat(8));
    lectern.write("notes/d.csv", "1,2019,3.5\n2,2020,4.5\n");
    let shown = fleet.run(&["draft", "notes"]).await;
    for expected in [
        "3 new relations",
        "2 uses",
        "“Van8 is serviced by Per.”",
        "pack “people”",
        "c.md does not seem",
        "d.csv has no mapping",
    ] {
        assert!(shown.contains(expected), "no {expected:?} in {shown}");
    }
    assert_eq!(fleet.0.find("(binaryPredicate worksFor)", "").await.len(), 0);

    let accept = async |roles: &[Role], version: u64| {
        let (kb, source) = ("default".into(), "notes".into());
        let request =
            AcceptVocabularyDraftRequest { kb, request_id: request_id(), source, version, no_reading: true };
        fleet
            .0
            .connect(&fleet.0.lectern.token("ida", &["default"], roles))
            .reader()
            .accept_vocabulary_draft(request)
            .await
    };
    assert!(accept(&[Role::Read, Role::Propose, Role::Review], 1).await.is_err());
    assert!(accept(&[Role::Read, Role::Write], 0).await.unwrap_err().message().contains("someone else"));
    assert!(accept(&[Role::Read, Role::Write], 7).await.unwrap_err().message().contains("has changed"));
    accept(&[Role::Read, Role::Write], 1).await.unwrap();
    assert!(fleet.run(&["why", "(binaryPredicate worksFor)"]).await.contains("ida"));
    let proposals = ListProposalsRequest { kb: "default".into(), ..Default::default() };
    assert_eq!(fleet.0.reviewer().list_proposals(proposals).await.unwrap().into_inner().proposals, []);

    fleet.run(&["document", "erase", "notes/a.md", "--yes"]).await;
    lectern.run(&["draft", "show"]).await.fails_with(&["has no draft"]);
    std::fs::create_dir(lectern.folder().join("empty")).unwrap();
    lectern.run(&["draft", "empty"]).await.fails_with(&["no documents"]);
}

#[tokio::test]
async fn a_capable_model_names_the_groups_and_cannot_spoil_the_vocabulary() {
    let model = ScriptedModel::answering(|_, earlier| {
        let relation = |name: &str, gloss: &str, groups: &[usize]| json!({"name": name, "gloss": gloss, "comment": "", "labels": [], "first": "lorry", "second": "value", "groups": groups, "reversed": []});
        let kind = |name: &str, parent: &str| json!({"name": name, "parent": parent, "comment": ""});
        let relations = [
            relation("genl", "{1} is {2}", &[0]),
            relation("carries", "{1} {3}", &[0, 1, 99]),
            relation("idle", "{1} x {2}", &[]),
        ];
        assert!(earlier.is_empty());
        Reply::Text(
            json!({"relations": relations, "types": [kind("lorry", "vehicle"), kind("vehicle", "lorry")]})
                .to_string(),
        )
    });
    let open = |lectern: lectern_testkit::Lectern| lectern.with("LECTERN_MODEL_STRATEGY", "open");
    let fleet = Drafting(Stack::configured(LECTERN, model.await, open).await);
    fleet.0.lectern.write("fleet/a.csv", "van,payload\nVan7,900\n");
    fleet.0.lectern.write("fleet/b.csv", "truck,capacity\nTruck1,9000\n");
    let shown = fleet.run(&["draft", "fleet"]).await;
    assert!(
        shown.contains("1 new relation, 2 new types and 2 tables") && shown.contains("Truck1 carries 9000"),
        "{shown}"
    );
    fleet.run(&["draft", "merge", "vehicle", "lorry"]).await;
    fleet.run(&["draft", "rename", "lorry", "goods vehicle"]).await;
    fleet.run(&["draft", "accept"]).await;
    fleet.store_unflagged(&[]).await;
    assert_eq!(fleet.0.find("(goods_vehicle ?one)", "").await.len(), 2);
}

#[tokio::test]
async fn a_mended_mapping_offers_to_remove_its_old_lines_and_a_renamed_subject_removes_none() {
    let fleet = Drafting::with_vans().await;
    assert_eq!(fleet.changed_to(&VANS.replace("van,driver", "vehicle,DRIVER")).await, [""; 0]);
    fleet.run(&["draft", "--source", "fleet", "--tables-only"]).await;
    fleet.run(&["draft", "column", "1", "stops", "calls at", "--split", "none"]).await;
    fleet.run(&["draft", "accept"]).await;
    let rows = fleet.changed_to(&VANS.replace("van,driver", "vehicle,DRIVER")).await;
    let signs = |sign: &str| rows.iter().filter(|row| row.starts_with(sign)).count();
    assert_eq!([signs("+(callsAt"), signs("-(hasStop"), rows.len()], [2, 3, 5], "{rows:?}");
}

#[tokio::test]
async fn like_headers_stay_apart_and_a_shared_one_gives_no_table_anothers_type() {
    let fleet = Drafting(Stack::start(LECTERN).await);
    let rows =
        String::from_iter((0..20).map(|number| {
            format!("Van{number},Ida,Acme,Cleared,Quay,Dock,Research and Development,{number}\n")
        }));
    fleet
        .0
        .lectern
        .write("fleet/a.csv", format!("van,status,customer,customs,address 1,address 2,teams,%\n{rows}"));
    fleet.0.lectern.write("fleet/b.csv", "from,database,status\n2020-03-14,Orders,Live\n");
    fleet.0.lectern.write("fleet/c.csv", "Van7,Olga Berg,Sund\nVan8,Per Lund,Holm\n");
    let shown = fleet.run(&["draft", "fleet", "--tables-only"]).await;
    for expected in [
        "6 new relations",
        "database: names a database",
        "has the status Live",
        "has the team Research and Development",
        "could be made of “%”",
        "c.csv has no mapping",
    ] {
        assert!(shown.contains(expected), "no {expected:?} in {shown}");
    }
    assert_eq!(shown.matches("only one at a time").count(), 4, "{shown}");
    fleet.run(&["draft", "allow-several", "hasCustomer"]).await;
    fleet.run(&["draft", "accept", "--no-reading"]).await;
    assert_eq!(fleet.0.find("(functional hasCustomer)", "").await.len(), 0);
}
