//! The `paired` strategy's rules, with encoders that follow a script.

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use lectern_extraction::Interrupted;
use lectern_extraction::paired::{Encoders, Kind, Mention};
use lectern_prompt::Prompt;

use crate::fixture::{Reading, Terms, relation};
use crate::{fenced, lines};

const NAMES: [(&str, Kind); 11] = [
    ("Theresa May", Kind::Person),
    ("Ada Byron", Kind::Person),
    ("Anne Byron", Kind::Person),
    ("Byron", Kind::Person),
    ("Bo Lind", Kind::Person),
    ("Acme", Kind::Organisation),
    ("Holm Yard", Kind::Organisation),
    ("Sund", Kind::Place),
    ("Norway", Kind::Place),
    ("Norwegian", Kind::Other),
    ("Tern", Kind::Other),
];
const FILLER: &str = "as anyone who was there at that point could very well have told you at once";

/// Entails the claims that it is given, and notes each premise and claim that it is asked about.
struct Scripted {
    entailed: Vec<&'static str>,
    asked: Mutex<Vec<(String, String)>>,
}

#[async_trait]
impl Encoders for Scripted {
    async fn names(&self, sentence: &str) -> Result<Vec<Mention>, Interrupted> {
        let mut found: Vec<Mention> = Vec::new();
        for (name, kind) in NAMES {
            for (start, _) in sentence.match_indices(name) {
                if !found.iter().any(|other| other.bytes.contains(&start)) {
                    found.push(Mention { bytes: start..start + name.len(), kind });
                }
            }
        }
        found.sort_by_key(|mention| mention.bytes.start);
        Ok(found)
    }

    async fn meanings(&self, phrases: Vec<String>) -> Result<Vec<Vec<f32>>, Interrupted> {
        Ok(phrases.iter().map(|phrase| vec![if phrase == "works for" { 0.7 } else { 0.6 }]).collect())
    }

    async fn entailment(&self, premise: &str, claims: Vec<String>) -> Result<Vec<f64>, Interrupted> {
        self.asked.lock().unwrap().extend(claims.iter().map(|claim| (premise.into(), claim.clone())));
        let kinds = [("a person", "a person"), ("a firm", "an organization"), ("a town", "a place")];
        let is_of_a_kind = |claim: &str| {
            kinds
                .iter()
                .any(|(of, kind)| premise == format!("This is {of}.") && claim == format!("This is {kind}."))
        };
        let odds = |claim: &String| {
            if self.entailed.contains(&&**claim) || is_of_a_kind(claim) { 8.0 } else { -8.0 }
        };
        Ok(claims.iter().map(odds).collect())
    }
}

fn paired(entailed: &[&'static str]) -> (Reading, Arc<Scripted>) {
    let encoders = Arc::new(Scripted { entailed: entailed.to_vec(), asked: Mutex::default() });
    let vocabulary = Terms(vec![
        relation("worksFor", "person firm", "{1} works for {2}"),
        relation("basedIn", "firm town", ""),
        relation("birthDate", "person _", ""),
        relation("homeland", "person town", ""),
        relation("staffCount", "firm _", "{1} employs {2} people"),
        relation("turnover", "firm _", "{1} has the amount {2} as turnover"),
        relation("storedInTheRegionalDepot", "_ town", ""),
    ]);
    (
        Reading { vocabulary, encoders: Some(encoders.clone()), checks_support: true, ..Reading::guided() },
        encoders,
    )
}

fn never(prompt: &Prompt) -> lectern_prompt::answer::Completion {
    panic!("the model was asked about {:?}", fenced(prompt, "sentence"))
}

#[test]
fn prose_is_read_with_no_model_and_a_pronoun_takes_the_subject_of_its_kind() {
    let (reading, _) = paired(&[
        "Acme is based in Sund.",
        "Ada Byron's birth date is 3 May 1980.",
        "Ada Byron's homeland is Norwegian.",
        "Ada Byron works for Holm Yard.",
        "Acme employs 1,400 people.",
        "Tern is stored in Sund.",
    ]);
    let text = "Acme has its seat in Sund. Ada Byron (born 3 May 1980) is a Norwegian pilot. It employs 1,400 people. \
                She joined Holm Yard. Tern lies in Sund.";
    let (parts, _) = reading.read(text, never);
    let expected = [
        "(basedIn Acme Sund)",
        "(birthDate AdaByron \"1980-05-03\")",
        "(homeland AdaByron Norwegian)",
        "(staffCount Acme 1400)",
        "(worksFor AdaByron HolmYard)",
        "(storedInTheRegionalDepot Tern Sund)",
    ];
    assert_eq!(lines(&parts), expected);
    assert!(
        parts.iter().flat_map(|part| &part.lines).all(|line| !line.is_hesitant && line.support > Some(0.99))
    );
}

#[test]
fn no_claim_goes_against_a_declared_type_or_joins_the_members_of_a_list() {
    let (reading, encoders) = paired(&[]);
    let (parts, _) = reading.read(&format!("Acme thanked Ada Byron and Bo Lind in 1990, {FILLER}."), never);
    assert!(lines(&parts).is_empty());
    assert!(parts[0].uncovered[0].1.contains("none of the vocabulary's relations"));
    let asked = encoders.asked.lock().unwrap();
    let claims = asked.iter().map(|(_, claim)| claim.as_str()).filter(|claim| !claim.starts_with("This is"));
    let expected = ["Ada Byron works for Acme.", "Bo Lind works for Acme.", "Bo Lind's birth date is 1990."];
    assert_eq!(Vec::from_iter(claims), expected);
}

#[test]
fn a_surname_is_filled_out_only_for_its_one_bearer_and_never_after_a_title() {
    let (reading, _) = paired(&["Ada Byron works for Acme.", "Byron works for Acme."]);
    let read = |text: &str| lines(&reading.read(text, |_| r#"{"facts":[]}"#.into()).0);
    assert_eq!(read("Ada Byron sang. Byron joined Acme."), ["(worksFor AdaByron Acme)"]);
    assert_eq!(read("Ada Byron sang. Mr Byron joined Acme."), ["(worksFor Byron Acme)"]);
    assert_eq!(read("Ada Byron sang. Anne Byron sang. Byron joined Acme."), ["(worksFor Byron Acme)"]);
}

#[test]
fn a_denial_goes_to_the_model_if_it_is_plain_and_otherwise_flags_the_line() {
    let (reading, _) = paired(&["Ada Byron works for Acme.", "It is not so that Ada Byron works for Acme."]);
    let denial = r#"{"facts":[["Ada Byron","not","worksFor","Acme"]]}"#;
    let (parts, _) = reading.read("Ada Byron never joined Acme.", |_| denial.into());
    assert_eq!(lines(&parts), ["(not (worksFor AdaByron Acme))"]);
    let (parts, _) = reading.read(&format!("Ada Byron never joined Acme, {FILLER}."), never);
    assert!(parts[0].lines[0].is_hesitant);
}

#[test]
fn the_model_is_asked_once_and_the_encoders_place_and_check_its_facts_in_their_surroundings() {
    let (reading, encoders) = paired(&["Kim works for Zenith."]);
    let answer = r#"{"facts":[["Zenith","hired","Kim"],["Zenith","basedIn","Kim"]]}"#;
    let (parts, prompts) = reading.read("# News\n\nZenith hired Kim.", |_| answer.into());
    assert_eq!((lines(&parts), prompts.len()), (vec!["(worksFor Kim Zenith)".to_owned()], 1));
    assert!(encoders.asked.lock().unwrap().iter().all(|(premise, _)| premise == "News: Zenith hired Kim."));
}

/// Gives each line, with a `?` after one that is flagged as hesitant.
fn read_by_encoders(entailed: &[&'static str], text: &str) -> Vec<String> {
    let (parts, _) = paired(entailed).0.read(text, |_| r#"{"facts":[]}"#.into());
    let all = parts.iter().flat_map(|part| &part.lines);
    all.map(|line| format!("{}{}", line.sentence, if line.is_hesitant { "?" } else { "" })).collect()
}

#[test]
fn a_reference_is_replaced_only_by_what_it_can_stand_for_and_a_guess_is_flagged() {
    let entailed = ["Ada Byron works for Acme.", "Theresa May works for Acme.", "Acme is based in Sund."];
    let cases: [(&str, &[&str]); 7] = [
        ("Ada Byron hired Bo Lind. He joined Acme.", &["(worksFor AdaByron Acme)?"]),
        ("Ada Byron sang. Theresa May sang. She joined Acme.", &["(worksFor TheresaMay Acme)"]),
        ("# Ada Byron\n\nShe joined Acme.", &["(worksFor AdaByron Acme)"]),
        ("Acme is a small yard in the north. The yard lies in Sund.", &["(basedIn Acme Sund)"]),
        ("Acme bought a ferry. The ferry lies in Sund.", &[]),
        ("Acme is a new yard. The new director lives in Sund.", &[]),
        (&format!("Ada Byron plans to join Acme, {FILLER}."), &["(worksFor AdaByron Acme)?"]),
    ];
    for (text, expected) in cases {
        assert_eq!(read_by_encoders(&entailed, text), expected, "{text}");
    }
}

#[test]
fn an_amount_keeps_its_currency_and_scale_and_a_count_is_no_year() {
    let cases = [
        (
            "Acme took $1.5bn.",
            "Acme has the amount $1.5bn as turnover.",
            r#"(turnover Acme "$1,500,000,000")"#,
        ),
        (
            "Acme has 5 yards and took $5 million.",
            "Acme has the amount $5 million as turnover.",
            r#"(turnover Acme "$5,000,000")"#,
        ),
        ("Acme employs 1400 people.", "Acme employs 1400 people.", "(staffCount Acme 1400)"),
    ];
    for (text, claim, line) in cases {
        assert_eq!(read_by_encoders(&[claim], text), [line]);
    }
}

#[test]
fn a_text_in_another_language_is_left_to_the_model() {
    let german = "Ada Byron arbeitet seit vielen Jahren bei Acme, einer kleinen Werft im Norden, wo sie nach ihrer \
                  Ausbildung zunächst als Lotsin und später als Leiterin einer Abteilung tätig war.";
    for text in [german, "艾达在这家位于北方的小型造船厂工作了很多年，先是领航员。"]
    {
        let (reading, encoders) = paired(&[]);
        let (_, prompts) = reading.read(text, |_| r#"{"facts":[]}"#.into());
        assert_eq!((prompts.len(), encoders.asked.lock().unwrap().len()), (1, 0));
    }
}

#[test]
fn a_line_with_a_name_that_only_the_model_saw_is_checked_by_the_model() {
    let answer = r#"{"there":"Acme","facts":[["Bo Lind","worksFor","Acme"]]}"#;
    let (parts, _) = paired(&[]).0.read("Acme is old. Bo Lind works there.", |prompt| {
        match (fenced(prompt, "claim"), fenced(prompt, "sentence")) {
            (Some(_), _) => "yes".into(),
            (None, Some("Acme is old.")) => r#"{"facts":[]}"#.into(),
            _ => answer.into(),
        }
    });
    assert_eq!(
        (lines(&parts), parts[1].lines[0].support),
        (vec!["(worksFor BoLind Acme)".to_owned()], Some(1.0))
    );
}

#[test]
fn a_sentence_with_a_glossed_relation_that_no_line_uses_goes_to_the_model() {
    let (reading, _) = paired(&["Acme is based in Sund."]);
    let answer = r#"{"facts":[]}"#;
    let asked = |text: &str| reading.read(text, |_| answer.into()).1.len();
    assert_eq!((asked("Acme lies in Sund."), asked("The pilot works for Acme in Sund.")), (0, 1));
}
