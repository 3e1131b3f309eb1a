//! The support check.

use lectern_prompt::Prompt;
use lectern_prompt::answer::{Completion, Token};

use crate::fixture::Reading;
use crate::open::answer;
use crate::{fenced, last_message, tokens};

const LIST: &str = "Ada taught these:\n\n- Bo\n- Cy\n";
const LINES: [(&str, usize); 3] = [("(taught Ada Bo)", 1), ("(taught Bo Ada)", 1), ("(taught Ada Cy)", 2)];

/// Each line's support, and the checks that were sent.
fn checked(
    lines: &[(&str, usize)],
    check: impl Fn(&Prompt) -> Completion + Sync,
) -> (Vec<Option<f64>>, Vec<Prompt>) {
    let script =
        |prompt: &Prompt| if fenced(prompt, "document").is_some() { answer(lines) } else { check(prompt) };
    let (parts, mut prompts) = Reading { checks_support: true, ..Reading::open() }.read(LIST, script);
    (parts[0].lines.iter().map(|line| line.support).collect(), prompts.split_off(1))
}

#[test]
fn lines_are_asked_about_together_each_in_its_surroundings() {
    let said = [
        (r#"{"1":""#, 1.0),
        ("yes", 0.75),
        (r#"","2":""#, 1.0),
        ("no", 0.5),
        (r#"","3":""#, 1.0),
        ("yes", 1.0),
        (r#""}"#, 1.0),
    ];
    let (supports, checks) = checked(&LINES, |_| tokens(&said));
    assert_eq!((supports, checks.len()), (vec![Some(0.75), Some(0.5), Some(1.0)], 1));
    assert_eq!(fenced(&checks[0], "claims"), Some("1. Ada taught Bo\n2. Bo taught Ada"));
    assert_eq!(last_message(&checks[0]).matches("Lead-in: Ada taught these:").count(), 2);
}

#[test]
fn a_model_that_cannot_answer_so_is_asked_about_each() {
    let (supports, checks) = checked(&LINES, |prompt| {
        if fenced(prompt, "claim") == Some("Bo taught Ada") { "No." } else { "Yes" }.into()
    });
    assert_eq!((supports, checks.len()), (vec![Some(1.0), Some(0.0), Some(1.0)], 4));
}

#[test]
fn support_is_the_odds_of_yes_against_no() {
    let support = |said: Completion| checked(&LINES[..1], |_| said.clone()).0[0];
    let said = |text: &str, rivals: &[(&str, f32)]| {
        let rivals = rivals.iter().map(|(word, chance)| ((*word).to_owned(), *chance)).collect();
        let tokens = vec![
            Token { text: "\n".into(), probability: 1.0, rivals: Vec::new() },
            Token { text: text.into(), probability: 0.75, rivals },
        ];
        support(Completion { text: format!("\n{text}"), tokens, is_cut_off: false })
    };
    assert_eq!(said("yes", &[("yes", 0.25), ("The", 0.25), (" Yes", 0.125), ("no", 0.125)]), Some(0.75));
    assert_eq!(said("{", &[("{", 0.5), ("no", 0.375), ("yes", 0.125)]), Some(0.25));
    assert_eq!(said("No", &[]), Some(0.25));
    assert_eq!(said("no", &[("no", 0.75)]).unwrap().to_string(), "0");
    let plain = ["Yes.", "<think>yes?</think> no", "nothing", ""].map(|text| support(text.into()));
    assert_eq!(plain, [Some(1.0), Some(0.0), None, None]);
}
