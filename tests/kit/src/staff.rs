//! Seeded notes about made-up staff, which a small encoder can learn to read in seconds.

use std::ops::Range;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::{Lectern, Reply};

const FIRST_NAMES: [&str; 12] =
    ["Ada", "Ines", "Mira", "Tove", "Lena", "Nora", "Vera", "Edith", "Olga", "Ruth", "Signe", "Alma"];
const SYLLABLES: [&str; 12] =
    ["Bel", "Cor", "Dun", "Fen", "Gar", "Hol", "Kel", "Mar", "Nor", "Pel", "Sol", "Tor"];
const FILLERS: [&str; 4] =
    ["The weather was fine.", "Lunch is served at noon.", "The notes were short.", "All went as planned."];

/// Sets the small encoder that `scripts/test` provides.
pub fn with_encoder(lectern: Lectern) -> Lectern {
    lectern.with("LECTERN_ENCODER", std::env::var("LECTERN_TEST_ENCODER").expect("LECTERN_TEST_ENCODER"))
}

/// Has the same encoder find passages by meaning.
pub fn with_search_encoder(lectern: Lectern) -> Lectern {
    lectern
        .with("LECTERN_SEARCH_ENCODER", std::env::var("LECTERN_TEST_ENCODER").expect("LECTERN_TEST_ENCODER"))
}

/// One note, with the facts that it states.
pub struct Note {
    pub text: String,
    pub facts: Vec<[String; 3]>,
}

/// Each note has two people. The first is then spoken of as "she", and the second only visits a town.
pub fn note(number: u64) -> Note {
    let mut random = Rng::with_seed(number);
    let mut word = |ending: &str| {
        let [first, second] = [(); 2].map(|()| SYLLABLES[random.usize(..SYLLABLES.len())]);
        format!("{first}{}{ending}", second.to_lowercase())
    };
    let [firm, other_firm, home, visited] = ["tec", "works", "vik", "holm"].map(&mut word);
    let surnames = ["sen", "man"].map(word);
    let [one, other] =
        surnames.map(|surname| format!("{} {surname}", FIRST_NAMES[random.usize(..FIRST_NAMES.len())]));
    let filler = FILLERS[random.usize(..FILLERS.len())];
    let text = format!(
        "{one} works for {firm}. She lives in {home}. {filler} {other} works for {other_firm}. {other} visited {visited}."
    );
    let facts = [[&one, "worksFor", &firm], [&one, "livesIn", &home], [&other, "worksFor", &other_firm]];
    Note { facts: facts.iter().map(|fact| fact.map(String::from)).collect(), text }
}

/// The notes as a gold set.
pub fn gold(numbers: Range<u64>) -> String {
    let line = |number| {
        let Note { text, facts } = note(number);
        format!("{}\n", json!({"id": number, "text": text, "triples": facts}))
    };
    numbers.map(line).collect()
}

/// What a model makes of a note's sentence. It is right, but for taking a visit for a home.
pub fn reply(request: &Value) -> Reply {
    let sentence = crate::fenced(request, "sentence").trim_end_matches('.');
    let earlier = crate::fenced(request, "earlier").split([',', ';', '\n']).next().unwrap_or_default().trim();
    let verbs = [
        (" works for ", "worksFor"),
        (" lives in ", "livesIn"),
        (" visited ", "livesIn"),
        (" leads ", "leads"),
    ];
    let fact = |(words, relation): (&str, &str)| {
        let (who, what) = sentence.split_once(words)?;
        Some(json!([if who == "She" { earlier } else { who }, relation, what]))
    };
    Reply::Facts(verbs.into_iter().filter_map(fact).collect())
}
