//! The learned reader's sentences a second over `guided`'s with a real model. On the way, it holds the encoder against
//! PyTorch, and times a training.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use lectern_api::reader::{Document, ReadRequest, ReadWith, ReadingOptions};
use lectern_encoder::Encoder;
use lectern_extraction::learned::Excerpt;
use lectern_testkit::{Fleet, ScriptedModel};
use serde_json::{Value, json};

use crate::LECTERN;
use crate::figures::{compare, timed};
use crate::site::request_id;

const TRAINING_DOCUMENTS: usize = 150;
const ENCODED_TEXTS: usize = 10;
const ROUNDS: usize = 5;
/// The model takes minutes for a document, so it reads only this many sentences.
const GUIDED_SENTENCES: usize = 6;

fn setting(name: &str) -> String {
    std::env::var(name)
        .unwrap_or_else(|_| panic!("{name} is not set; `scripts/bench learned FOLDER` sets it"))
}

/// Times both on the same texts, in turn, and holds their vectors against each other.
fn against_pytorch(folder: &Path, texts: &[String]) {
    let encoder = Encoder::load(folder).unwrap();
    let whole = |text: &String| {
        let document = lectern_text::document::Document::of_plain_text(text);
        Excerpt::of(&document, 0..document.units.len())
    };
    let excerpts = Vec::from_iter(texts.iter().take(ENCODED_TEXTS).map(whole));
    let mut python = Command::new(setting("LECTERN_BENCH_PYTHON"));
    python.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../scripts/yardstick/encoder.py")).arg(folder);
    let mut python = python
        .arg(encoder.layers().to_string())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(python.stdout.take().unwrap()).lines();
    let mut ask = |with_states: bool| -> Value {
        let texts = Vec::from_iter(excerpts.iter().map(|excerpt| &excerpt.text));
        writeln!(python.stdin.as_ref().unwrap(), "{}", json!({"texts": texts, "with_states": with_states}))
            .unwrap();
        serde_json::from_str(&answers.next().expect("PyTorch's answer").unwrap()).unwrap()
    };

    let theirs: Vec<Vec<f32>> = serde_json::from_value(ask(true)["states"].take()).unwrap();
    let mut farthest = 0.0_f32;
    for (excerpt, theirs) in excerpts.iter().zip(theirs) {
        let ours = encoder.states(&excerpt.text).unwrap();
        assert_eq!(ours.len(), theirs.len());
        farthest = ours.iter().zip(theirs).fold(farthest, |most, (own, other)| most.max((own - other).abs()));
    }
    assert!(farthest < 1e-3, "the encoder's output is {farthest} from PyTorch's");
    let round = |_| {
        let began = Instant::now();
        for excerpt in &excerpts {
            encoder
                .encode(&excerpt.text, &Vec::from_iter(excerpt.words.iter().map(|word| word.bytes.clone())))
                .unwrap();
        }
        [began.elapsed().as_secs_f64(), ask(false)["seconds"].as_f64().unwrap()]
    };
    let rounds = Vec::from_iter((0..ROUNDS).map(round));
    let ratio =
        compare(&format!("seconds to encode {} texts", excerpts.len()), ["Lectern", "PyTorch"], &rounds);
    println!(
        "the encoder takes {ratio:.2} times as long as PyTorch, and no output differs by more than {farthest:.0e}"
    );
    drop(python.stdin.take());
    python.wait().unwrap();
}

/// Has each text read into a proposal, one after another, and gives the sentences a second.
async fn rate(fleet: &Fleet, read_with: ReadWith, texts: &[String]) -> f64 {
    let (began, mut sentences) = (Instant::now(), 0);
    for text in texts {
        let document = Some(Document { id: request_id(), text: text.clone(), ..Document::default() });
        let options = Some(ReadingOptions { read_with: read_with.into(), ..ReadingOptions::default() });
        let request = ReadRequest { kb: "default".into(), request_id: request_id(), document, options };
        let job = fleet.reader.clone().read(request).await.unwrap().into_inner().job.unwrap();
        assert!(job.reading.is_some_and(|reading| !reading.has_failures()), "{}", job.error);
        sentences += job.segments;
    }
    let seconds = began.elapsed().as_secs_f64();
    println!(
        "{}: {sentences} sentences in {seconds:.1} s",
        lectern_review_client::learning::readers(read_with)
    );
    f64::from(sentences) / seconds
}

pub async fn ratio() -> f64 {
    let (set, encoder) = (PathBuf::from(setting("LECTERN_BENCH_GOLD")), setting("LECTERN_BENCH_ENCODER"));
    let rows = |name: &str| {
        Vec::from_iter(std::fs::read_to_string(set.join(name)).unwrap().lines().map(String::from))
    };
    let text =
        |row: &String| serde_json::from_str::<Value>(row).unwrap()["text"].as_str().unwrap().to_owned();
    let texts = Vec::from_iter(rows("test.jsonl").iter().map(text));
    against_pytorch(encoder.as_ref(), &texts);

    // The fleet's own scripted model is never asked, since the real one is the default.
    let unused = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let models = format!(
        "[[models.\"{}\".servers]]\nurl = \"{}\"",
        setting("LECTERN_MODEL"),
        setting("LECTERN_MODEL_URL")
    );
    let fleet = Fleet::start(LECTERN, unused, "", |lectern| {
        lectern.write("real.toml", models);
        lectern
            .with("LECTERN_MODELS_FILE", "real.toml")
            .with("LECTERN_ENCODER", encoder)
            .with("LECTERN_NO_SUPPORT_CHECK", "0")
    })
    .await;
    let worker = fleet.worker(&[]).await;
    let files = std::fs::read_dir(&set).unwrap().map(|entry| entry.unwrap().path().display().to_string());
    for vocabulary in files.filter(|path| path.ends_with(".ttl") || path.ends_with(".kb")) {
        fleet.lectern.run(&["load", &vocabulary]).await.ok();
    }
    fleet.lectern.write("gold.jsonl", rows("reviewed.jsonl")[..TRAINING_DOCUMENTS].join("\n"));
    let mut learning = fleet.lectern.command(&["learn", "--gold", "gold.jsonl"]);
    let time = timed(async { assert!(learning.output().await.unwrap().status.success()) }).await;
    println!("training on {TRAINING_DOCUMENTS} documents takes {:.0} s", time.as_secs_f64());

    let learned = rate(&fleet, ReadWith::Learned, &texts).await;
    println!("the worker's memory is at most {:.0} MB", worker.peak_megabytes());
    println!("first, the model's server reads the fixed part of the prompt, which is not counted");
    rate(&fleet, ReadWith::Unspecified, &["Good morning.".into()]).await;
    let first = lectern_text::document::Document::of_plain_text(&texts[0]);
    let opening = Vec::from_iter(first.units.iter().take(GUIDED_SENTENCES).map(|unit| unit.text)).join(" ");
    learned / rate(&fleet, ReadWith::Unspecified, &[opening]).await
}
