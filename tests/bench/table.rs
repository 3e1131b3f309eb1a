//! A sheet's way from its file to stored lines, through its draft and its review, over loading the same lines.

use std::time::Instant;

use lectern_testkit::Stack;

use crate::LECTERN;
use crate::scale::scaled;

/// A row gives its type and five facts.
const LINES_OF_A_ROW: usize = 6;

fn sheet(rows: usize, first_depot: usize) -> String {
    let row = |number: usize| {
        let (depot, day) = (if number == 0 { first_depot } else { number % 50 }, number % 28 + 1);
        format!(
            "Van{number},Driver{},Depot{depot},{},2020-03-{day:02},Maker{}\n",
            number / 2,
            900 + number % 700,
            number % 9
        )
    };
    "van,driver,depot,payload,bought,maker\n".to_owned() + &String::from_iter((0..rows).map(row))
}

pub async fn ratio(size: usize) -> f64 {
    let (stack, rows) = (Stack::start(LECTERN).await, scaled(size / 10, 20));
    let run = async |arguments: &[&str]| {
        let began = Instant::now();
        let output = stack.lectern.command(arguments).output().await.unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        (began.elapsed().as_secs_f64(), String::from_utf8(output.stdout).unwrap())
    };
    let step = async |arguments: &[&str]| {
        let seconds = run(arguments).await.0;
        println!("{}: {seconds:.1} s", arguments.join(" "));
        seconds
    };
    stack.lectern.write("fleet/vans.csv", sheet(rows, 0));
    let mut seconds = step(&["draft", "fleet", "--tables-only"]).await + step(&["draft", "accept"]).await;
    let (before, began) = (stack.statistics().await.sentexes, Instant::now());
    // Rows are graded after they are proposed, and one batch takes only so many.
    while stack.statistics().await.sentexes < before + (rows * LINES_OF_A_ROW) as u64 {
        assert!(began.elapsed().as_secs_f64() < 60.0 + 100.0 * seconds, "some rows are never accepted");
        stack.lectern.command(&["review", "accept-all", "--yes"]).output().await.unwrap();
        stack.lectern.command(&["review", "apply-all"]).output().await.unwrap();
    }
    println!("accepting and applying {rows} rows: {:.1} s", began.elapsed().as_secs_f64());
    seconds += began.elapsed().as_secs_f64();

    stack.lectern.write("same.kb", run(&["export"]).await.1);
    run(&["kb", "create", "loaded"]).await;
    let loading = step(&["load", "--kb", "loaded", "same.kb"]).await;

    stack.lectern.write("fleet/vans.csv", sheet(rows, 1));
    step(&["sync", "fleet", "--source", "fleet"]).await;
    println!("after one cell has changed:\n{}", run(&["review", "list"]).await.1.lines().nth(1).unwrap());
    seconds / loading
}
