//! The learned reader, with a small real encoder.

use std::time::Duration;

use lectern_api::reader::*;
use lectern_api::reviewer::{Action, DecideRequest, Decision, ListRowsRequest, Row, RowFilter, RowState};
use lectern_testkit::staff::{self, Note, note};
use lectern_testkit::{Pages, Reply, ScriptedModel, Stack, eventually, fenced, free_port};

use crate::{LECTERN, PEOPLE, lines, reading_of, request_id};

/// The model takes its time over a sentence that starts so.
const SLOW: &str = "Slowly";

struct Team(Stack);

impl Team {
    async fn start() -> Self {
        let model =
            ScriptedModel::answering(|request, _| match fenced(request, "sentence").starts_with(SLOW) {
                true => Reply::After(Duration::from_secs(1), staff::reply(request).into()),
                false => staff::reply(request),
            });
        let model = model.await;
        let stack = Stack::configured(LECTERN, model, staff::with_encoder).await;
        stack.store(PEOPLE).await;
        Self(stack)
    }

    async fn trained_on_gold() -> Self {
        let team = Self::start().await;
        team.0.lectern.write("gold.jsonl", staff::gold(0..12));
        team.run(&["learn", "--gold", "gold.jsonl"]).await;
        team
    }

    async fn run(&self, arguments: &[&str]) -> String {
        let output = self.0.lectern.run(arguments).await;
        assert_eq!(output.code, Some(0), "{arguments:?}: {}", output.stderr);
        output.stdout + &output.stderr
    }

    async fn sync(&self, numbers: std::ops::Range<u64>) {
        numbers.for_each(|number| self.0.lectern.write(&format!("notes/{number}.txt"), note(number).text));
        self.run(&["sync", "notes", "--source", "notes", "--context", "DefaultContext"]).await;
    }

    async fn rows(&self, number: u64) -> Vec<Row> {
        let filter = Some(RowFilter { document: format!("notes/{number}.txt"), ..Default::default() });
        let request = ListRowsRequest { kb: "default".into(), filter, ..Default::default() };
        let list = async || self.0.reviewer().list_rows(request.clone()).await.unwrap().into_inner().rows;
        eventually("the rows were graded", async || list().await.iter().all(|row| row.grade.is_some())).await;
        list().await
    }

    /// Accepts what the note states and rejects the rest, a row at a time.
    async fn review(&self, number: u64) {
        let stated = sentences(&note(number));
        let rows = self.rows(number).await;
        let decision = |row: &Row| {
            let is_right = stated.iter().any(|sentence| row.line.contains(sentence));
            let action = if is_right { Action::Accept } else { Action::Reject }.into();
            Decision { row: row.number, version: row.version, action, ..Default::default() }
        };
        let (proposal_id, decisions) = (rows[0].proposal_id, rows.iter().map(decision).collect());
        let request =
            DecideRequest { kb: "default".into(), request_id: request_id(), proposal_id, decisions };
        self.0.reviewer().decide(request).await.unwrap();
    }

    async fn read(&self, text: &str, read_with: ReadWith) -> Job {
        let options = ReadingOptions { dry_run: true, read_with: read_with.into(), ..Default::default() };
        let request = ReadRequest { options: Some(options), ..reading_of("tried", text) };
        self.0.reader().read(request).await.unwrap().into_inner().job.unwrap()
    }

    async fn versions(&self) -> ListLearnedVersionsResponse {
        let request = ListLearnedVersionsRequest { kb: "default".into(), ..Default::default() };
        self.0.reader().list_learned_versions(request).await.unwrap().into_inner()
    }

    async fn states(&self) -> Vec<VersionState> {
        self.versions().await.versions.iter().rev().map(LearnedVersion::state).collect()
    }

    async fn weights(&self) -> Vec<Option<Vec<u8>>> {
        let select = "select sha256(heads) from lectern_reader.learned_versions order by number";
        self.0
            .database
            .client()
            .await
            .query(select, &[])
            .await
            .unwrap()
            .iter()
            .map(|row| row.get(0))
            .collect()
    }
}

fn sentences(note: &Note) -> Vec<String> {
    let sentence =
        |[who, relation, what]: &[String; 3]| format!("({relation} {} {what})", who.replace(' ', ""));
    note.facts.iter().map(sentence).collect()
}

#[tokio::test]
#[ignore = "needs an encoder at LECTERN_TEST_ENCODER; scripts/test provides one"]
async fn a_team_reads_reviews_learns_switches_reads_erases_and_learns_again() {
    let team = Team::start().await;
    team.sync(0..16).await;
    let lectern = &team.0.lectern;
    lectern.run(&["learn", "use", "ntoes"]).await.fails_with(&["no source \"ntoes\" is being read"]);
    lectern.run(&["learn", "use", "notes"]).await.fails_with(&["no learned reader in use"]);

    // A bulk accept teaches nothing. It leaves the model's mistake here, whose past tense flags it.
    for number in 12..16 {
        let proposal = team.rows(number).await[0].proposal_id.to_string();
        team.run(&["review", "show", "-p", &proposal]).await;
        team.run(&["review", "accept", "--ok", "-p", &proposal]).await;
        let rows = team.rows(number).await;
        assert_eq!(
            rows.iter().filter(|row| row.decision.as_ref().is_some_and(|own| own.bulk)).count(),
            3,
            "{rows:#?}"
        );
    }
    // Nor does one sweep over a long proposal, even once few of its decisions stand.
    lectern.write("long.txt", Vec::from_iter((200..208).map(|number| note(number).text)).join("\n\n"));
    team.run(&["read", "long.txt"]).await;
    team.run(&["review", "accept", "1-32"]).await;
    team.run(&["review", "reopen", "1-10"]).await;
    team.review(0).await;
    lectern
        .run(&["learn"])
        .await
        .fails_with(&["needs 30 confirmed facts in 8 documents, and has 3 facts in 1 document"]);

    for number in 1..12 {
        team.review(number).await;
    }
    let shown = team.run(&["learn"]).await;
    assert!(
        shown.contains("Version 1 learned from 36 facts in 12 documents") && shown.contains("It is in use."),
        "{shown}"
    );
    assert!(shown.contains("model: precision") && shown.contains("documents    F1"), "{shown}");
    let first = team.versions().await.in_use.unwrap();
    let model = first.model_score.unwrap();
    assert_eq!((model.correct, model.read, model.expected), (36, 48, 36));
    assert!(first.score.unwrap().f1 > model.f1, "{first:#?}");
    assert_eq!(first.curve.len(), 3);

    let calls = team.0.model.call_count();
    team.run(&["learn", "use", "notes"]).await;
    team.sync(100..101).await;
    let mut rows = team.rows(100).await;
    rows.retain(|row| row.flags.is_empty());
    rows.sort_by_key(|row| row.number);
    let expected = sentences(&note(100)).into_iter().map(|sentence| format!("[{sentence} DefaultContext]"));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| row.line.clone())), Vec::from_iter(expected));
    assert_eq!(team.0.model.call_count(), calls);
    // The line about "she" cites its own sentence, and quotes the one that names her.
    let (text, cited) = (note(100).text, rows[1].citation.clone().unwrap());
    let name = &cited.mentions()[0];
    assert!(cited.model == "learned" && cited.quote.starts_with("She lives in") && cited.confidence() >= 0.7);
    assert!(
        text.starts_with(&name.quote)
            && name.quote.contains("works for")
            && name.words == text[name.span.unwrap().range()]
    );

    // Without the sentence that named her, the line about "she" is not carried over.
    lectern.write("notes/100.txt", text.split_once(". ").unwrap().1);
    team.sync(0..0).await;
    let open = Vec::from_iter(team.rows(100).await.into_iter().filter(|row| row.state() == RowState::Open));
    assert!(open.iter().all(|row| row.line != rows[1].line), "{open:#?}");

    let erased = team.run(&["document", "erase", "notes/3.txt", "--yes"]).await;
    assert!(erased.contains("Retired 1 version of the learned reader"), "{erased}");
    assert_eq!(team.weights().await[0], None);
    // This reading waits for the training that the erasure queued.
    team.sync(101..102).await;
    assert_eq!(team.states().await, [VersionState::Retired, VersionState::InUse]);
    assert_eq!(team.versions().await.in_use.unwrap().documents, 11);
    assert!(team.rows(101).await.iter().any(|row| row.line.contains(&sentences(&note(101))[0])));

    team.run(&["learn", "use", "notes", "--with", "model"]).await;
    assert!(team.0.model.call_count() > calls);
}

#[tokio::test]
#[ignore = "needs an encoder at LECTERN_TEST_ENCODER; scripts/test provides one"]
async fn a_seed_repeats_a_training_and_neither_a_worse_nor_a_failed_one_replaces_the_version_in_use() {
    let mut team = Team::trained_on_gold().await;
    let first = team.weights().await;
    team.run(&["learn"]).await;
    assert_eq!(team.weights().await, [None, first[0].clone()]);

    // Only workers that are started from here on train, each with its own encoder.
    team.0.up.signal(nix::sys::signal::Signal::SIGTERM);
    team.0.up.0.wait().await.unwrap();
    let lectern = &team.0.lectern;
    lectern
        .with("LECTERN_ENCODER", "./nowhere")
        .run(&["learn"])
        .await
        .fails_with(&["nowhere/config.json", "goes on"]);
    let offline = lectern
        .with("HF_ENDPOINT", format!("http://127.0.0.1:{}", free_port()))
        .with("LECTERN_ENCODER", "some/encoder");
    offline.run(&["learn"]).await.fails_with(&["cannot get config.json", "jobs follow"]);
    lectern.run(&["jobs", "cancel", "--all"]).await.ok();
    let sound = std::path::PathBuf::from(std::env::var("LECTERN_TEST_ENCODER").unwrap());
    for file in lectern_encoder::FILES {
        lectern.write(&format!("broken/{file}"), std::fs::read(sound.join(file)).unwrap());
    }
    let weights = std::fs::read(sound.join("model.safetensors")).unwrap();
    lectern.write("broken/model.safetensors", &weights[..weights.len() / 2]);
    let broken = lectern.with("LECTERN_ENCODER", "./broken");
    broken.run(&["learn"]).await.fails_with(&["broken/model.safetensors", "cut short"]);

    // With weights that are no numbers, nothing can be learned.
    let header = 8 + u64::from_le_bytes(weights[..8].try_into().unwrap()) as usize;
    lectern.write(
        "broken/model.safetensors",
        [&weights[..header], &vec![0xFF; weights.len() - header]].concat(),
    );
    let shown = broken.run(&["learn"]).await.ok();
    assert!(shown.contains("Version 3") && shown.contains("It is not used"), "{shown}");
    lectern.write("new.txt", note(100).text);
    let read = broken.run(&["read", "new.txt", "--with", "learned"]).await.ok();
    assert!(read.contains(&sentences(&note(100))[0]), "{read}");
    assert_eq!(team.weights().await, [None, first[0].clone(), None]);

    // An erasure trains again on the encoder of the version in use, and not on this worker's.
    broken.run(&["document", "erase", "gold/gold/3", "--yes"]).await.ok();
    lectern.write("next.txt", note(101).text);
    let read = broken.run(&["read", "next.txt", "--with", "learned"]).await.ok();
    assert!(read.contains(&sentences(&note(101))[0]), "{read}");
}

#[tokio::test]
#[ignore = "needs an encoder at LECTERN_TEST_ENCODER; scripts/test provides one"]
async fn a_reading_stops_when_its_version_is_retired() {
    let team = Team::trained_on_gold().await;
    let text = String::from_iter((0..300).map(|number| format!("{SLOW} boat {number} did not come in. ")));
    let ReadRequest { kb, request_id, document, .. } = reading_of("long", &text);
    let options = Some(ReadingOptions { read_with: ReadWith::Both.into(), ..Default::default() });
    let request = SubmitReadingRequest { kb, request_id, document, options, ..Default::default() };
    let job = team.0.reader().submit_reading(request).await.unwrap().into_inner().job.unwrap();
    eventually("the reading has begun", async || team.0.model.call_count() > 0).await;
    // Too little is then left to train on.
    for number in 0..3 {
        team.0.lectern.run(&["document", "erase", &format!("gold/gold/{number}"), "--yes"]).await;
    }
    let request = GetJobRequest { kb: "default".into(), job_id: job.id };
    eventually("the reading was stopped", async || {
        let job = team.0.reader().get_job(request.clone()).await.unwrap().into_inner().job.unwrap();
        job.error.contains("learned reader")
    })
    .await;
}

#[tokio::test]
#[ignore = "needs an encoder at LECTERN_TEST_ENCODER; scripts/test provides one"]
async fn the_model_reads_only_what_the_learned_reader_cannot_and_a_lost_relation_becomes_a_gap() {
    let team = Team::trained_on_gold().await;
    let text = format!("{} Vera Solkel leads Dunfentec.", note(100).text);
    let both = team.read(&text, ReadWith::Both).await;
    let by = |model: &str| {
        let candidates = both.reading.iter().flat_map(|reading| &reading.candidates);
        Vec::from_iter(
            candidates.filter(|own| own.citation.as_ref().unwrap().model == model).map(|own| &own.line[1..]),
        )
    };
    assert!(
        sentences(&note(100)).iter().all(|own| by("learned").iter().any(|line| line.starts_with(own))),
        "{both:#?}"
    );
    assert!(by("smollm3").contains(&"(leads VeraSolkel Dunfentec) DefaultContext]"), "{both:#?}");
    assert!(team.0.model.sentences().iter().all(|sentence| !sentence.contains("lives in")));
    assert!(team.versions().await.unlearned.contains(&"leads".into()));

    let text = note(100).text;
    for denial in [
        text.replacen("works for", "no longer works for", 1),
        text.replacen("works for", "reportedly works for", 1),
        format!(
            "{} {text}",
            text.split_inclusive(". ").next().unwrap().replacen("works for", "never works for", 1)
        ),
        format!("None of this is true, not at all:\n\n- {text}"),
    ] {
        let denied = team.read(&denial, ReadWith::Learned).await;
        let all = denied.reading.iter().flat_map(|reading| &reading.candidates);
        let first = Vec::from_iter(all.filter(|own| own.line.contains(&sentences(&note(100))[0])));
        assert!(!first.is_empty() && first.iter().all(|own| own.hesitant), "{denied:#?}");
    }

    team.0.store("[(deprecatedTerm livesIn) DefaultContext]").await;
    let later = team.read(&note(100).text, ReadWith::Learned).await;
    assert!(lines(&later).iter().all(|line| line.starts_with("(worksFor")) && !lines(&later).is_empty());
    assert_eq!(later.reading.unwrap().lacking[0].words, "lives in");
    assert!(team.run(&["learn", "show"]).await.contains("The vocabulary no longer has livesIn"));
    let lectern = &team.0.lectern;
    lectern.run(&["learn"]).await.fails_with(&["has 24 facts", "does not declare: livesIn"]);
    lectern.write("more.jsonl", staff::gold(12..16));
    assert!(team.run(&["learn", "--gold", "more.jsonl"]).await.contains("Every example is of worksFor"));
}

#[tokio::test]
#[ignore = "needs an encoder at LECTERN_TEST_ENCODER; scripts/test provides one"]
async fn the_page_trains_shows_the_scores_switches_a_source_and_orders_the_queue_for_teaching() {
    let team = Team::start().await;
    team.0.lectern.write("gold.jsonl", staff::gold(0..12));
    let queued = team.0.lectern.run(&["learn", "--gold", "gold.jsonl", "--no-wait", "--json"]).await.json();
    team.run(&["jobs", "cancel", queued["job"]["id"].as_str().unwrap()]).await;
    team.sync(100..104).await;
    let pages = Pages::new(&team.0.address, team.0.link.split_once("#token=").unwrap().1);
    let page = "/kb/default/learning";
    assert!(pages.get(page).await.text.contains("No version is in use"));
    pages.post(page, &[("nonce", "1"), ("do", "learn")]).await;
    team.run(&["jobs", "follow"]).await;
    let shown = pages.get(page).await.text;
    assert!(
        ["Version 1 learned from 36 facts", "Learning curve", "worksFor"]
            .iter()
            .all(|own| shown.contains(own)),
        "{shown}"
    );

    pages.post(page, &[("nonce", "2"), ("do", "switch"), ("source", "notes"), ("with", "learned")]).await;
    team.sync(104..110).await;
    assert!(pages.get(page).await.text.contains("<option selected>learned</option>"));
    let mut request =
        ListRowsRequest { kb: "default".into(), teaching: true, page_size: 4, ..Default::default() };
    let mut rows = Vec::new();
    while rows.is_empty() || !request.page_token.is_empty() {
        let page = team.0.reviewer().list_rows(request.clone()).await.unwrap().into_inner();
        assert!(!page.rows.is_empty());
        rows.extend(page.rows);
        request.page_token = page.next_page_token;
    }
    let cited = Vec::from_iter(rows.iter().flat_map(|row| &row.citation));
    assert!(cited.len() >= 18 && cited.iter().all(|own| own.model == "learned"));
    assert!(cited.is_sorted_by_key(|own| (own.confidence() - 0.5).abs()));
    assert!(pages.get("/kb/default/queue?teaching=1").await.text.contains("would teach it most"));
}
