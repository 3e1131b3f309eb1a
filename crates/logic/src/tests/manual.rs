//! The manual's examples do what it says they do.

use super::store;
use crate::correction::correction;
use crate::critic;
use crate::syntax::Line;

const MANUAL: &str = include_str!("../../../../docs/language.md");

#[test]
fn each_example_is_admitted_or_has_the_problem_in_its_comment() {
    let (mut store, mut refused) = (store(""), 0);
    for example in MANUAL.lines().filter(|line| line.starts_with('[')) {
        let stated =
            example.rsplit_once("; ").map(|(_, comment)| comment).filter(|comment| !comment.contains(' '));
        let problem = Line::parse(example)
            .and_then(|line| store.solve(|view| critic::check(view, &line)).unwrap())
            .err();
        assert_eq!(problem.map(|problem| problem.kind.as_str()), stated, "{example}");
        match stated {
            Some(_) => refused += 1,
            None => store.load(example).unwrap(),
        }
    }
    assert!(refused > 20);

    let corrections =
        MANUAL.split_once("## Corrections").unwrap().1.lines().filter(|line| line.starts_with("| `("));
    let corrections: Vec<Vec<_>> = corrections.map(|row| row.split('|').map(str::trim).collect()).collect();
    assert_eq!(corrections.len(), 4);
    for cells in corrections {
        let line = Line::parse(&format!("[{} HarbourContext]", cells[1].trim_matches('`'))).unwrap();
        let found = store.solve(|view| correction(view, &line)).unwrap().unwrap();
        assert_eq!(found.to.map(|to| to.to_string()).as_deref(), cells[2].split('`').nth(1), "{line}");
        assert!(cells[3].starts_with(&format!("{:?}", found.confidence).to_lowercase()), "{line}");
    }
}
