//! Periods in the store: reading at a date and at a revision, timelines, exports, and questions with a tense.

use lectern_api::kb::*;
use lectern_api::logic::Time;
use lectern_logic::time::{Bound, Date};
use lectern_logic::{Line, Period};
use lectern_testkit::{Reply, ScriptedModel, Stack};

use crate::{LECTERN, PEOPLE, request_id};

const HISTORY: &str = r#"
    [(leads Ann Etcd) DefaultContext {:from 2009 :until 2014}] [(leads Bo Etcd) DefaultContext {:from 2014 :until "2019-06"}]
    [(leads Ann Etcd) DefaultContext {:from "2019-06"}] [(leads Cy Etcd) DefaultContext {:from 2999}]
    [(memberOf Di Etcd) DefaultContext {:until "past"}] [(founded Ann Etcd) DefaultContext]
    [(genl leads worksFor) DefaultContext]
    [(company Etcd) DefaultContext {:from "2005-02-03" :until "before 2020"}]"#;

async fn with_history() -> Stack {
    let stack = Stack::start(LECTERN).await;
    stack.store(&format!("{PEOPLE} {HISTORY}")).await;
    stack
}

const PROGRAM: [&str; 9] = [
    "(transitive within)",
    "(genl leads worksFor)",
    "(symmetric knows)",
    "(genl pilot crew)",
    "(implies (and (worksFor ?a ?b) (within ?b ?c)) (knows ?a ?c))",
    "(implies (and (crew ?a) (unknown (away ?a))) (aboard ?a))",
    "(set/defaultRule (implies (knows ?a ?b) (worksFor ?a ?b)))",
    "(exceptWhen (pilot ?b) (implies (leads ?a ?b) (not (within ?a ?b))))",
    "(implies (and (pilot ?a) (agg/count ?n ?b (leads ?a ?b)) (greaterThan ?n 0)) (busy ?a))",
];
const PATTERNS: [&str; 8] = [
    "(worksFor ?a ?b)",
    "(within ?a ?b)",
    "(not (within ?a ?b))",
    "(knows A ?b)",
    "(aboard ?a)",
    "(busy ?a)",
    "(crew B)",
    "(?relation A ?b)",
];

fn random_date(rng: &mut fastrand::Rng) -> Date {
    let (month, day) = (Some(rng.i8(1..=3)), Some(rng.i8(1..=3)));
    let (month, day) = [(None, None), (month, None), (month, day)][rng.usize(..3)];
    Date::new(rng.i16(2020..2023), month, day).unwrap()
}

fn random_line(rng: &mut fastrand::Rng) -> (String, Period) {
    let [a, b] = [(); 2].map(|()| ["A", "B", "C", "D"][rng.usize(..4)]);
    let sentence = match rng.usize(..8) {
        kind @ 0..3 => format!("({} {a})", ["pilot", "crew", "away"][kind]),
        7 => format!("(not (worksFor {a} {b}))"),
        kind => format!("({} {a} {b})", ["leads", "worksFor", "within", "knows"][kind - 3]),
    };
    let mut bound = || {
        [
            None,
            Some(Bound::In(random_date(rng))),
            Some(Bound::In(random_date(rng))),
            Some(Bound::Beyond(random_date(rng))),
        ][rng.usize(..4)]
    };
    (
        format!("[{sentence} DefaultContext]"),
        std::iter::repeat_with(|| Period::new(bound(), bound())).find_map(Result::ok).unwrap(),
    )
}

/// Works from the dates as they are written, and shares nothing with the store's numbers for days.
fn is_true_at(period: Period, date: Date) -> bool {
    let [first, last] = date.ends();
    let has_begun = match period.from {
        Some(Bound::In(start)) => start.ends()[0] <= last,
        Some(Bound::Beyond(start)) => start.ends()[1] < last,
        _ => true,
    };
    has_begun
        && match period.until {
            Some(Bound::In(end)) => first <= end.ends()[1],
            Some(Bound::Beyond(end)) => first < end.ends()[0],
            _ => true,
        }
}

async fn new_base(stack: &Stack, lines: &[String]) -> String {
    let name = format!("kb-{}", request_id());
    let request = CreateKnowledgeBaseRequest { kb: name.clone(), request_id: request_id() };
    stack.kb().create_knowledge_base(request).await.unwrap();
    let outcome = stack.edit(EditRequest { kb: name.clone(), ..Stack::adding(&lines.join("\n")) }).await;
    assert!(outcome.stored, "{outcome:#?}");
    name
}

async fn answers(stack: &Stack, kb: &str, pattern: &str, time: Option<Time>) -> Vec<(Vec<String>, Standing)> {
    let request = FindRequest {
        kb: kb.into(),
        pattern: pattern.into(),
        time,
        allow_unknown_terms: true,
        ..Default::default()
    };
    let found = stack.kb().find(request).await.unwrap().into_inner().answers;
    found
        .iter()
        .map(|own| (own.values.iter().map(|value| value.text.clone()).collect(), own.standing()))
        .collect()
}

#[tokio::test]
async fn the_answers_at_a_date_are_those_of_the_lines_that_are_true_then() {
    let (stack, mut rng, mut compared) = (Stack::start(LECTERN).await, fastrand::Rng::with_seed(1), 0);
    for _ in 0..8 {
        let rules = PROGRAM.iter().filter(|_| rng.u8(..4) > 0);
        let rules = Vec::from_iter(rules.map(|rule| format!("[{rule} DefaultContext]")));
        let facts = Vec::from_iter((0..30).map(|_| random_line(&mut rng)));
        let dated = facts.iter().map(|(line, period)| Line::parse(line).unwrap().during(*period).to_string());
        let whole = new_base(&stack, &Vec::from_iter(rules.iter().cloned().chain(dated))).await;
        for date in [(); 5].map(|()| random_date(&mut rng)) {
            let true_then =
                facts.iter().filter(|(_, period)| is_true_at(*period, date)).map(|(line, _)| line);
            let part = new_base(&stack, &Vec::from_iter(rules.iter().chain(true_then).cloned())).await;
            for pattern in PATTERNS {
                let found =
                    answers(&stack, &whole, pattern, Some(Time { at: date.to_string(), ..Time::default() }))
                        .await;
                assert_eq!(
                    found,
                    answers(&stack, &part, pattern, None).await,
                    "{pattern} at {date} of {rules:#?} {facts:#?}"
                );
                compared += found.len();
            }
        }
    }
    assert!(compared > 400, "{compared}");
}

#[tokio::test]
async fn a_read_fixes_when_a_fact_held_or_when_it_was_known() {
    let stack = with_history().await;
    let leaders = async |options: &[&str]| {
        let shown = stack
            .lectern
            .run(&[&["find", "(worksFor ?who Etcd)", "--format", "csv"], options].concat())
            .await
            .ok();
        Vec::from_iter(shown.lines().skip(1).map(|row| row.replace('"', ""))).join("; ")
    };
    assert_eq!(leaders(&[]).await, "Ann,firm");
    assert_eq!(leaders(&["--at", "March 2016"]).await, "Bo,firm");
    assert_eq!(
        leaders(&["--at", "2014-05-06"]).await,
        "Ann,firm, uncertain at that date; Bo,firm, uncertain at that date"
    );
    assert_eq!(leaders(&["--ever"]).await, "Ann,firm; Bo,firm; Cy,firm");

    let before = stack.statistics().await.revision.to_string();
    stack.store("[(leads Eve Etcd) DefaultContext {:from 2015 :until 2017}]").await;
    assert_eq!(leaders(&["--at", "2016", "--revision", &before]).await, "Bo,firm");
    assert_eq!(leaders(&["--at", "2016", "--as-known", "today"]).await, "Bo,firm; Eve,firm");
    let backdate =
        format!("update lectern_kb.revisions set time = '2001-03-31T23:59:00Z' where number <= {before}");
    stack.database.client().await.batch_execute(&backdate).await.unwrap();
    assert_eq!(leaders(&["--at", "2016", "--as-known", "2001-03"]).await, "Bo,firm");
    stack
        .lectern
        .run(&["find", "(leads ?who Etcd)", "--as-known", "2001-03-30"])
        .await
        .fails_with(&["nothing was known then"]);
    let refused = stack.lectern.run(&["find", "(leads ?who Etcd)", "--at", "03/04/2021"]).await;
    assert!(
        refused.code == Some(2) && refused.stderr.contains("3 April 2021 or 4 March 2021"),
        "{refused:?}"
    );

    let why = stack.lectern.run(&["why", "(worksFor Bo Etcd)"]).await.ok();
    assert!(
        why.contains("Of another time, a line says that Bo leads Etcd, from 2014 until June 2019"),
        "{why}"
    );
    assert!(stack.lectern.run(&["why", "(worksFor Bo Etcd)", "--at", "2016"]).await.ok().starts_with("Yes"));
    let then = stack.lectern.run(&["describe", "Etcd", "--at", "2010"]).await.ok();
    let now = stack.lectern.run(&["describe", "Etcd"]).await.ok();
    assert!(then.contains("company") && !now.contains("company") && !now.contains("Bo"), "{then}{now}");
}

#[tokio::test]
async fn a_timeline_lists_starts_and_ends_in_order_over_its_pages() {
    let stack = with_history().await;
    let mut request =
        ListTimelineRequest { kb: "default".into(), term: "Etcd".into(), page_size: 2, ..Default::default() };
    let mut events = Vec::new();
    while events.is_empty() || !request.page_token.is_empty() {
        let page = stack.kb().list_timeline(request.clone()).await.unwrap().into_inner();
        events.extend(
            page.events.iter().map(|own| format!("{}{}", if own.ends { "-" } else { "+" }, own.date)),
        );
        request.page_token = page.next_page_token;
    }
    assert_eq!(
        events,
        ["-past", "+2005-02-03", "+2009", "-2014", "+2014", "-2019-06", "+2019-06", "-before 2020", "+2999"]
    );
}

#[tokio::test]
async fn periods_load_again_from_lines_and_from_rdf() {
    let stack = with_history().await;
    let dated = async |kb: &str| {
        let all = stack.lectern.run(&["--kb", kb, "export", "--no-evidence"]).await.ok();
        let mut lines = Vec::from_iter(
            all.lines()
                .filter(|line| line.contains(":from") || line.contains(":until"))
                .map(|line| line.replace(" DefaultContext", "")),
        );
        lines.sort();
        lines
    };
    let original = dated("default").await;
    assert_eq!(original.len(), 6);
    for file in ["copy.kb", "copy.ttl", "copy.jsonld", "copy.rdf"] {
        let kb = file.replace('.', "-");
        stack.lectern.run(&["export", file]).await.ok();
        stack.lectern.run(&["kb", "create", &kb]).await.ok();
        stack.lectern.run(&["--kb", &kb, "load", file]).await.ok();
        assert_eq!(dated(&kb).await, original, "{file}");
    }
    let triples = async |options: &[&str]| {
        stack.lectern.run(&[&["export", "--format", "ntriples"], options].concat()).await.ok()
    };
    let asserted = "<urn:lectern:term:Bo> <urn:lectern:term:leads>";
    assert!(!triples(&[]).await.contains(asserted) && triples(&["--at", "2016"]).await.contains(asserted));
}

#[tokio::test]
async fn a_question_is_answered_for_its_tense_and_its_date() {
    let stack = with_history().await;
    for (question, expected) in [
        ("Who leads Etcd?", "Ann."),
        ("Who led Etcd in 2016?", "Bo."),
        ("In March 2011, who led Etcd?", "Ann."),
        ("Who led Etcd in 2014?", "Ann (from 2009 until 2014) and Bo (from 2014 until June 2019)."),
        ("Who led Etcd?", "Ann (from 2009 until 2014) and Bo (from 2014 until June 2019)."),
        ("Who used to be a member of Etcd?", "Di (until some time in the past)."),
        ("Who will lead Etcd?", "Cy (from 2999)."),
        ("Who founded Etcd?", "Ann."),
        ("When did Ann lead Etcd?", "From 2009 until 2014 and from June 2019."),
        ("Did Bo lead Etcd?", "Yes, from 2014 until June 2019."),
        (
            "Does Bo still lead Etcd?",
            "Not at that time, as far as is known. It holds from 2014 until June 2019.",
        ),
    ] {
        let answer = stack.lectern.run(&["ask", "--no-model", question]).await.ok();
        assert_eq!(answer.lines().next(), Some(expected), "{question}");
    }
    stack.store("[(leads WillSmith UsaToday) DefaultContext {:from 2019}]").await;
    for (question, expected) in [
        ("Who led Etcd on 03/04/2021?", "may be 3 April 2021 or 4 March 2021"),
        ("Who led USA Today in 2020?", "Will Smith."),
        ("Did Will Smith lead USA Today in 2020?", "Yes"),
    ] {
        let answer = stack.lectern.run(&["ask", "--no-model", question]).await.stdout;
        assert!(answer.contains(expected), "{question} {answer}");
    }
}

#[tokio::test]
async fn a_new_declaration_is_checked_against_the_periods_of_many_lines() {
    let stack = Stack::start(LECTERN).await;
    let homes = |number| {
        format!(
            "[(livesIn P{number} Oslo) DefaultContext {{:until 2010}}] [(livesIn P{number} Rome) DefaultContext {{:from 2010}}]"
        )
    };
    stack.store(&String::from_iter((0..300).map(homes))).await;
    stack.store("[(functional livesIn) DefaultContext]").await;
}

#[tokio::test]
async fn a_rewrite_keeps_each_term_of_office_with_its_evidence() {
    const TERMS: [&str; 2] = [r#"{:from "2009", :until "2014"}"#, r#"{:from "2019"}"#];
    let terms = |fact: &str| TERMS.map(|period| format!("[{fact} DefaultContext {period}]")).join("\n");
    let renamed = "[(worksFor Ann Etcd) DefaultContext]\n".repeat(2);
    let answers = [terms("(leads Ann Etcd)"), terms("(worksFor Ann Etcd)"), renamed];
    let model = ScriptedModel::answering(move |_, calls| Reply::Text(answers[calls.len()].clone())).await;
    let stack = Stack::configured(LECTERN, model, |lectern| lectern).await;
    stack.store(PEOPLE).await;
    let handles = Vec::from_iter(stack.store(&terms("(leads Ann Etcd)")).await.iter().map(u64::to_string));
    let command = ["rewrite", &handles[0], &handles[1], "--instruction", "She only worked there."];
    let shown = stack.lectern.run(&command).await.ok();
    assert!(shown.contains("The model changed nothing"), "{shown}");
    for _ in 0..2 {
        let shown = stack.lectern.run(&command).await.ok();
        assert_eq!(shown.matches("keeps the evidence").count(), 2, "{shown}");
        assert!(shown.contains("from 2009 until 2014") && shown.contains("from 2019"), "{shown}");
    }
}
