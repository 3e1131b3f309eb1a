//! The `paired` strategy, with its real encoders.

use std::path::{Path, PathBuf};

use lectern_encoder::Pretrained;
use lectern_extraction::paired::Kind;
use lectern_local::setup::PAIRED_ENCODERS;
use lectern_testkit::{Lectern, ScriptedModel, Stack};

use crate::LECTERN;

fn folders() -> [PathBuf; 3] {
    let all = std::env::var("LECTERN_TEST_ENCODERS").expect("scripts/test sets it");
    PAIRED_ENCODERS.map(|name| Path::new(&all).join(name))
}

fn with_encoders(lectern: &Lectern, folders: [PathBuf; 3]) -> Lectern {
    let names = folders.map(|folder| folder.display().to_string()).join(",");
    lectern.with("LECTERN_MODEL_STRATEGY", "paired").with("LECTERN_PAIRED_ENCODERS", names)
}

/// The expected numbers are those that PyTorch gives.
#[test]
#[ignore = "needs the encoders in LECTERN_TEST_ENCODERS; scripts/test provides them"]
fn the_encoders_give_what_their_makers_code_does() {
    let models = Pretrained::load(&folders()).unwrap();
    let short = "Ada Byron joined Acme in Sund.";
    // Past 128 tokens, distances share their vectors.
    let long = short.to_owned() + &" The harbour was calm, and the boats lay still.".repeat(30);
    for (premise, claim, expected) in [
        (short, "Ada Byron works for Acme.", 3.7469),
        (short, "Acme works for Ada Byron.", -3.2824),
        (&long, "Ada Byron works for Acme.", 3.2829),
    ] {
        let odds = models.entailment.entailment(premise, &[claim.into()]).unwrap()[0];
        assert!((odds - expected).abs() < 0.002, "{claim} has {odds}");
    }
    let meanings = models.meanings.meanings(&["was born in".into(), "place of birth".into()]).unwrap();
    let likeness: f32 = meanings[0].iter().zip(&meanings[1]).map(|(one, other)| one * other).sum();
    assert!((likeness - 0.6969).abs() < 0.001, "{likeness}");
    let text = "José Núñez joined Siemens in Bergen.";
    let names = models.names.names(text).unwrap().into_iter().map(|name| (&text[name.bytes], name.kind));
    let expected = [("José Núñez", Kind::Person), ("Siemens", Kind::Organisation), ("Bergen", Kind::Place)];
    assert_eq!(Vec::from_iter(names), expected);
}

#[tokio::test]
#[ignore = "needs the encoders in LECTERN_TEST_ENCODERS; scripts/test provides them"]
async fn prose_is_read_without_the_model_and_a_wrong_encoder_is_named() {
    let silent = async || ScriptedModel::start(|_, _| ScriptedModel::plainly("")).await;
    let stack =
        Stack::configured(LECTERN, silent().await, |lectern| with_encoders(&lectern, folders())).await;
    stack.lectern.run(&["pack", "load", "people"]).await.ok();
    let text = "Ingrid Solheim founded Skarvik Ferries. She was born on 3 May 1970. \
                Nordline is a company based in Bergen.";
    stack.lectern.write("notes.md", text);
    let read = stack.lectern.run(&["read", "notes.md"]).await.ok();
    assert!(read.contains("(founded IngridSolheim SkarvikFerries)") && read.contains("1970-05-03"), "{read}");
    assert!(read.contains("(basedIn Nordline Bergen)"), "{read}");

    let [names, meanings, _] = folders();
    let wrong = [names, meanings.clone(), meanings];
    let stack = Stack::configured(LECTERN, silent().await, |lectern| with_encoders(&lectern, wrong)).await;
    stack.lectern.write("notes.md", text);
    let failed = stack.lectern.run(&["read", "notes.md"]).await;
    assert!(
        failed.code == Some(1) && failed.stderr.contains("does not hold a model for entailment"),
        "{failed:?}"
    );
}
