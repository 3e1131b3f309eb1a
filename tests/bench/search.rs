//! The time of a search by meaning and by words in many passages, over that in 10,000, on Postgres with pgvector.
//!
//! Two cores would take hours to encode a million passages. So the manual's sentences are stored and encoded, and each
//! further passage is a pair of them, whose vector has each of its signs from one or the other.

use lectern_api::reader::{Document, PutDocumentsRequest, SearchPassagesRequest};
use lectern_testkit::staff::with_search_encoder;
use lectern_testkit::{OwnPostgres, ScriptedModel, Stack};

use crate::LECTERN;
use crate::figures::{compare, milliseconds, timed};
use crate::scale::{round_count, scaled};
use crate::site::{KB, SMALLEST, request_id};

const MANUAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");
const ROUNDS: usize = 10;
const SHOWN: i32 = 10;
const QUESTIONS: [&str; 10] = [
    "How do I back up the database?",
    "Who may accept a proposal?",
    "What happens when a worker dies?",
    "token expired",
    "Can two people have the same name?",
    "Which files can be read?",
    "How large may a document be?",
    "Is a line with no period always true?",
    "certificate",
    "Why was this row flagged for the reviewer?",
];

pub async fn ratio(size: usize) -> f64 {
    let postgres = OwnPostgres::with_pgvector().await;
    let sizes = [size, SMALLEST].map(|size| scaled(size, 300));
    let stacks = [filled(&postgres, sizes[0]).await, filled(&postgres, sizes[1]).await];
    let mut rounds = Vec::new();
    for question in QUESTIONS.iter().cycle().take(QUESTIONS.len() * (1 + round_count(ROUNDS))) {
        rounds.push(
            [timed(search(&stacks[0], question)).await, timed(search(&stacks[1], question)).await]
                .map(milliseconds),
        );
    }
    drop(stacks);
    postgres.stop().await;
    let [large, small] = sizes.map(|size| format!("in {size}"));
    compare("milliseconds for a search", [&large, &small], &rounds[QUESTIONS.len()..])
}

async fn search(stack: &Stack, question: &str) {
    let request = SearchPassagesRequest {
        kb: KB.into(),
        query: question.into(),
        closest: true,
        page_size: SHOWN,
        ..Default::default()
    };
    let found = stack.reader().search_passages(request).await.unwrap().into_inner().passages;
    assert!(scaled(found.len() == SHOWN as usize, true), "{question}");
}

async fn filled(postgres: &OwnPostgres, size: usize) -> Stack {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let stack = Stack::on(postgres.database().await, LECTERN, model, with_search_encoder).await;
    let document = |(number, text): (usize, String)| Document {
        id: number.to_string(),
        text,
        source: "manual".into(),
        ..Default::default()
    };
    let documents = Vec::from_iter(sentences().into_iter().enumerate().map(document));
    for documents in documents.chunks(lectern_api::PUT_DOCUMENTS).map(<[_]>::to_vec) {
        let request =
            PutDocumentsRequest { kb: KB.into(), request_id: request_id(), documents, ..Default::default() };
        stack.reader().put_documents(request).await.unwrap();
    }
    let client = stack.database.client().await;
    client.batch_execute("create extension vector; set search_path = lectern_reader").await.unwrap();
    while !client.query("select from passages where encoder is null limit 1", &[]).await.unwrap().is_empty() {
        tokio::time::sleep(std::time::Duration::from_millis(200)).await;
    }
    let pairs = format!(
        "create temporary table single as select row_number() over () - 1 as place, * from passages;
         insert into passages (kb, document, number, start, text, heading, words, encoder, meaning, signs)
         select a.kb, a.document, 1000 + n, 0, a.text || ' ' || b.text, '', a.words || b.words, a.encoder, a.meaning,
             a.signs & mask | b.signs & ~mask
         from (select n, total, ('x' || md5('a' || n) || md5('b' || n) || md5('c' || n))::bit(384) as mask
               from (select count(*) as total from single) own, generate_series(1, {size} - total) n offset 0) pair
         join single a on a.place = n % total join single b on b.place = (hashint8(n)::bigint & 2147483647) % total"
    );
    client.batch_execute(&pairs).await.unwrap();
    let indexing =
        timed(async { assert!(stack.lectern.command(&["migrate"]).status().await.unwrap().success()) }).await;
    println!("indexing {size} passages: {:.0} s", indexing.as_secs_f64());
    client.batch_execute("vacuum analyze passages").await.unwrap();
    stack
}

/// Gives sentences of the manual's prose, from all its pages.
fn sentences() -> Vec<String> {
    let mut all = std::collections::BTreeSet::new();
    for page in std::fs::read_dir(MANUAL).unwrap().map(|entry| entry.unwrap().path()) {
        if page.extension().is_some_and(|extension| extension == "md") {
            let text = std::fs::read_to_string(page).unwrap().replace('\n', " ");
            let is_prose =
                |own: &&str| (40..200).contains(&own.len()) && !own.contains(['|', '#', '[', '{', '*']);
            all.extend(text.split(". ").filter(is_prose).map(|own| format!("{}.", own.trim())));
        }
    }
    let wanted = scaled(2000, 40);
    Vec::from_iter(all.iter().step_by((all.len() / wanted).max(1)).take(wanted).cloned())
}
