//! Open rows keep up with the knowledge base and with each other.

use lectern_api::kb::{CheckMode, CheckRequest, CheckedLine};
use lectern_api::logic::Verdict;

use super::*;

#[tokio::test]
async fn a_change_to_the_knowledge_base_grades_only_the_rows_that_it_affects() {
    let review = Review::of(&["(person Ada)", "(person Bo)", "(admires Cy Di)"]).await;
    // A row that is graded again loses this mark.
    let database = review.0.database.client().await;
    database
        .batch_execute("update lectern_reviewer.rows set grade = grade || '\\x62016d'::bytea")
        .await
        .unwrap();
    let marked = async || {
        let rows = review
            .queue()
            .await
            .into_iter()
            .filter(|row| row.grade.as_ref().unwrap().consulted.contains(&"m".into()));
        Vec::from_iter(rows.map(|row| row.number))
    };
    let city = review.0.store("[(city Ada) DefaultContext] [(person Eve) DefaultContext]").await;
    assert_eq!(
        (review.row(1).await.flags, marked().await),
        (vec!["ambiguous".into(), "refused".into()], vec![3, 2])
    );
    review.0.store("[(admires Fay Gus) DefaultContext]").await;
    assert_eq!((review.row(3).await.grade.unwrap().verdict(), marked().await), (Verdict::Ok, vec![2]));
    review.0.remove(&city).await;
    assert_eq!(review.row(1).await.grade.unwrap().verdict(), Verdict::Ok);
}

#[tokio::test]
async fn a_name_that_was_new_to_a_proposal_stops_calling_for_its_grading_once_it_is_known() {
    let review = Review::of(&["(worksFor Ada Zenith)"]).await;
    let database = review.0.database.client().await;
    let gradings = async || {
        review.queue().await;
        database
            .query_one("select graded from lectern_reviewer.proposals", &[])
            .await
            .unwrap()
            .get::<_, i32>(0)
    };
    let at_first = gradings().await;
    review.0.store("[(worksFor Bo Zenith) DefaultContext]").await;
    let once_known = gradings().await;
    review.0.store("[(worksFor Cy Zenith) DefaultContext]").await;
    assert!(once_known > at_first);
    assert_eq!(gradings().await, once_known);
}

#[tokio::test]
async fn grading_only_what_is_affected_agrees_with_grading_everything() {
    let mut random = fastrand::Rng::with_seed(5);
    let sentence = |random: &mut fastrand::Rng| {
        let forms = [
            "(person X)",
            "(city X)",
            "(company X)",
            "(pilot X)",
            "(worksFor X Y)",
            "(livesIn X Y)",
            "(not (worksFor X Y))",
            "(bornIn X Y)",
            "(employeeCount X 1)",
            "(employeeCount X 2)",
            "(sameAs X Y)",
            "(genl pilot person)",
            "(functional livesIn)",
        ];
        let mut name = || ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus", "Hal"][random.usize(..8)];
        let (x, y) = (name(), name());
        forms[random.usize(..forms.len())].replace('X', x).replace('Y', y)
    };
    let sentences = Vec::from_iter((0..30).map(|_| sentence(&mut random)));
    let review = Review::of(&Vec::from_iter(sentences.iter().map(String::as_str))).await;
    let mut stored = Vec::new();
    for step in 0..40 {
        let (number, line) = (random.u32(1..=30), format!("[{} DefaultContext]", sentence(&mut random)));
        match random.u8(..7) {
            0 | 1 => review.act(1, number, REJECT).await.unwrap(),
            2 => review.act(1, number, Act::Reopen).await.unwrap(),
            3 | 4 => review.act(1, number, Act::Edit(line)).await.unwrap(),
            5 => stored.extend(review.0.edit(Stack::adding(&line)).await.handles),
            _ => drop(
                review
                    .0
                    .edit(lectern_api::kb::EditRequest {
                        remove: Vec::from_iter(stored.pop()),
                        ..Stack::adding("")
                    })
                    .await,
            ),
        }
        review.settled(1).await;
        let (mut rows, _) =
            review.desk(FIRST).stretch(1, &RowFilter::default(), 0, false, 100).await.unwrap();
        rows.sort_by_key(|row| row.number);
        let is_open = |row: &Row| row.state() == RowState::Open;
        let lines = rows.iter().map(|row| CheckedLine {
            line: if is_open(row) { row.line.clone() } else { String::new() },
            ..Default::default()
        });
        let whole = CheckRequest {
            kb: "default".into(),
            lines: lines.collect(),
            mode: CheckMode::Chosen.into(),
            ..Default::default()
        };
        let grades = review.0.kb().check(whole).await.unwrap().into_inner().rows;
        for (row, grade) in rows.iter().zip(&grades).filter(|(row, _)| is_open(row)) {
            assert_eq!(row.chosen(), grade.chosen.as_ref(), "row {} after step {step}", row.number);
        }
        let counts = review.settled(1).await;
        let verdicts = rows.iter().map(|row| row.grade.as_ref().unwrap().chosen_verdict()).collect();
        assert_eq!(
            (counts.verdicts, counts.rows.unwrap().open as usize),
            (Some(verdicts), rows.iter().filter(|row| is_open(row)).count())
        );
    }
}
