//! A unit's surroundings, from its file to its row, its evidence and its passage.

use lectern_api::reviewer::RowState;
use lectern_testkit::fenced;
use serde_json::json;

use super::*;

const FILE: &str = "# Billing\n\nThese are owned by Team Red:\n\n- Ledger\n- Payer\n\n# Staff\n\n| Name | Employer |\n|-|-|\n| Ann | Acme |\n";

fn question(request: &serde_json::Value) -> &str {
    request["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap()
}

/// Answers as a model would that reads the lead-in and the headers.
fn answer(request: &serde_json::Value) -> Reply {
    let last = question(request);
    let (label, value) = fenced(request, "entry").rsplit_once(": ").unwrap_or_default();
    let owner = label.strip_prefix("These are owned by ");
    let answer = match owner {
        _ if last.contains("<entry>") => {
            json!({"relation": if owner.is_some() { "owns" } else if label == "Employer" { "worksFor" } else { "none" }})
        }
        _ if last.contains("<pattern>") => {
            let keys = request["format"]["properties"].as_object().unwrap().keys();
            keys.zip([owner.unwrap_or("Ann"), value]).collect()
        }
        _ => json!({"facts": []}),
    };
    Reply::Text(answer.to_string())
}

impl Corpus {
    async fn with_lists() -> Self {
        let corpus = Self(
            Stack::configured(
                LECTERN,
                ScriptedModel::answering(|request, _| answer(request)).await,
                |lectern| lectern,
            )
            .await,
        );
        corpus.0.store(PEOPLE).await;
        corpus.sync_file(FILE).await;
        corpus
    }

    async fn sync_file(&self, text: &str) {
        self.0.lectern.write("in/own.md", text);
        self.0.lectern.run(&["sync", "in", "--source", "docs", "--context", "DefaultContext"]).await.ok();
    }
}

#[tokio::test]
async fn a_row_its_evidence_and_its_passage_have_their_surroundings() {
    let corpus = Corpus::with_lists().await;
    assert_eq!(
        corpus.offers(1).await,
        ["add (owns TeamRed Ledger)", "add (owns TeamRed Payer)", "add (worksFor Ann Acme)"]
    );
    let rows = corpus.rows(1).await;
    let [item, cell] = [1, 2].map(|row| rows[row].citation.clone().unwrap());
    let text = corpus.0.lectern.run(&["document", "show", "docs/own.md"]).await.ok();
    let owner = item.location.unwrap().surroundings.last().unwrap().mentions[0];
    assert_eq!((item.quote.as_str(), &text[owner.range()]), ("Payer", "Team Red"));
    let place = cell.location.unwrap();
    assert_eq!((place.table, place.row, place.column, place.column_header.as_str()), (1, 1, 2, "Employer"));

    let under = "Billing › These are owned by Team Red:";
    assert!(corpus.0.lectern.run(&["review", "show"]).await.ok().contains(under));
    corpus.store(1).await;
    let why = corpus.0.lectern.run(&["why", "--document", "docs/own.md"]).await.ok();
    for shown in ["“These are owned by Team Red:”", "under “Staff”, table 1, row 1, column “Employer”"]
    {
        assert!(why.contains(shown), "{why}");
    }

    corpus.configure(Source { chunker: Chunker::Lines.into(), ..Source::default() }).await;
    let found =
        corpus.search(SearchPassagesRequest { query: "Red Payer".into(), ..Default::default() }).await;
    assert_eq!(found[0].text, "- Payer");
}

#[tokio::test]
async fn a_changed_lead_in_offers_to_remove_what_stood_under_it_and_only_its_section_is_read() {
    let corpus = Corpus::with_lists().await;
    corpus.store(1).await;
    let asked = corpus.0.model.call_count();
    corpus.sync_file(&FILE.replace("Red", "Blue")).await;
    let mut offers = corpus.offers(2).await;
    offers.sort();
    let expected = [
        "add (owns TeamBlue Ledger)",
        "add (owns TeamBlue Payer)",
        "remove (owns TeamRed Ledger)",
        "remove (owns TeamRed Payer)",
    ];
    assert_eq!(offers, expected);
    let requests = corpus.0.model.requests();
    assert!(requests[asked..].iter().all(|request| !question(request).contains("Acme")));
}

#[tokio::test]
async fn a_rejection_is_remembered_only_in_the_same_surroundings() {
    let corpus = Corpus::read_as_it_changes().await;
    let under = async |id, heading| {
        let proposal = corpus.change(id, &format!("# {heading}\n\nAnn works for Acme.")).await;
        corpus.rows(proposal).await.remove(0)
    };
    corpus.act(&under("first", "Rumours").await, Act::Reject { reason: "not so".into() }).await;
    let states = [under("copy", "Rumours").await.state(), under("other", "Staff").await.state()];
    assert_eq!(states, [RowState::Rejected, RowState::Open]);
}

#[tokio::test]
async fn a_renamed_heading_renews_the_evidence_under_it() {
    let corpus = Corpus::with_lists().await;
    corpus.store(1).await;
    corpus.sync_file(&FILE.replace("Staff", "People")).await;
    assert_eq!(corpus.offers(2).await, ["renew (worksFor Ann Acme)"]);
}

#[tokio::test]
async fn the_support_check_can_be_turned_off_and_on_for_a_source_that_exists() {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let stack =
        Stack::configured(LECTERN, model, |lectern| lectern.with("LECTERN_NO_SUPPORT_CHECK", "0")).await;
    let is_checked = async |name: &str, flags: &[&str]| {
        stack.lectern.write(&format!("in/{name}.md"), format!("{name} works for Acme."));
        stack.lectern.run(&[&["sync", "in", "--source", "docs"], flags].concat()).await.ok();
        stack.model.requests().iter().any(|request| fenced(request, "claim").starts_with(name))
    };
    assert!(is_checked("Ann", &["--context", "DefaultContext"]).await);
    assert!(!is_checked("Bo", &["--no-support-check"]).await);
    assert!(!is_checked("Cy", &[]).await);
    assert!(is_checked("Di", &["--support-check"]).await);
}
