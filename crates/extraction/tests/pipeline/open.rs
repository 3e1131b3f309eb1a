//! The `open` strategy's windows, and the grounding of what it writes.

use lectern_prompt::answer::Completion;
use serde_json::json;

use crate::fixture::Reading;
use crate::{cut_off, fenced, lines};

pub fn answer(candidates: &[(&str, usize)]) -> Completion {
    let candidates = candidates.iter().map(|(sentence, unit)| json!({"sentence": sentence, "segment": unit}));
    json!({"candidates": Vec::from_iter(candidates)}).to_string().as_str().into()
}

#[test]
fn a_window_that_starts_below_a_heading_is_shown_it() {
    let items = String::from_iter((0..600).map(|number| format!("- Ferry {number}\n")));
    let (_, prompts) =
        Reading::open().read(&format!("# Fleet\n\nAda sailed these:\n\n{items}"), |_| answer(&[]));
    assert!(prompts.len() > 2);
    for prompt in &prompts[1..] {
        assert!(
            fenced(prompt, "document")
                .unwrap()
                .starts_with("Under Heading: Fleet > Lead-in: Ada sailed these:\n[")
        );
    }
}

#[test]
fn a_line_is_grounded_by_its_own_unit_its_surroundings_and_what_they_refer_back_to() {
    let text = "# Acme\n\nAda joined. She taught Bo.\n\n# Birch\n\nCy joined.";
    let written = [
        ("(worksFor Ada Acme)", 1),
        ("(taught Ada Bo)", 2),
        ("(worksFor Cy Acme)", 4),
        ("(taught Cy Bo)", 4),
        ("(worksFor Cy Birch)", 4),
    ];
    let expected = [
        "(worksFor Ada Acme)",
        "(taught Ada Bo)",
        "(worksFor Cy Acme)!",
        "(taught Cy Bo)!",
        "(worksFor Cy Birch)",
    ];
    assert_eq!(lines(&Reading::open().read(text, |_| answer(&written)).0), expected);
}

#[test]
fn a_window_whose_answer_lacks_room_is_halved() {
    let (parts, _) = Reading::open().read("Ada taught Bo. Cy taught Di.", |prompt| {
        match fenced(prompt, "document").unwrap() {
            "[0] Ada taught Bo." => answer(&[("(taught Ada Bo)", 0)]),
            "[1] Cy taught Di." => answer(&[("(taught Cy Di)", 1)]),
            _ => cut_off(r#"{"candidates":[{"sentence":"(taught Ada Bo)","segment":0},{"sen"#),
        }
    });
    assert_eq!(lines(&parts), ["(taught Ada Bo)", "(taught Cy Di)"]);
}

#[test]
fn a_unit_that_is_wider_than_the_window_is_named_and_the_rest_is_read() {
    let text = format!("Ada taught Bo.\n\n{}\n\nCy taught Di.", "12 34 ".repeat(2000));
    let (parts, _) = Reading::open().read(&text, |_| answer(&[]));
    let failed =
        Vec::from_iter(parts.iter().filter(|part| part.failure.is_some()).flat_map(|part| &part.uncovered));
    assert!(matches!(failed[..], [(1, reason)] if reason.contains("LECTERN_MODEL_WINDOW")), "{failed:?}");
    assert_eq!(parts.len(), 3);
}

#[test]
fn a_models_own_terms_get_back_the_signs_and_units_that_it_dropped() {
    let cases = [
        ("Ada sailed Unit 1-12.", "(sailed Ada Unit112)", "(sailed Ada Unit1Dash12)"),
        ("Ada sailed Level -2.", "(sailed Ada Level2)", "(sailed Ada LevelMinus2)"),
        ("Ada taught C++.", "(taught Ada C)", "(taught Ada CPlusPlus)"),
        ("The ferry 1.20 is new.", r#"(ferry "1.20")"#, "(ferry Ferry1Dot20)"),
        ("Ada gave $5 mn to Bo.", "(gave Ada 5000000 Bo)", r#"(gave Ada "$5,000,000" Bo)"#),
        ("Ada manages 1.5 thousand.", "(manages Ada 1500)", "(manages Ada 1500)"),
    ];
    for (text, written, expected) in cases {
        assert_eq!(lines(&Reading::open().read(text, |_| answer(&[(written, 0)])).0), [expected]);
    }
}
