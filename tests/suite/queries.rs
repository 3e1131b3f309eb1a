//! Reading the knowledge base: narrow reads, patterns, the log and the audit.

use lectern_api::kb::*;
use lectern_testkit::Stack;
use tonic::Code;

use crate::{LECTERN, PEOPLE, request_id};

pub fn in_default(sentences: &str) -> String {
    lectern_logic::syntax::read_all(sentences)
        .map(|read| format!("[{} DefaultContext]\n", read.unwrap().1))
        .collect()
}

const FACTS: &str = "
    (person Ada) (university Uni) (leads Ada Uni) (worksFor Bo Uni) (marriedTo Bo Ada) (basedIn Uni Oslo) (capitalOf Oslo Norway)
    (locatedIn Norway Europe) (inverse employs worksFor) (employs Acme Cy) (sameAs Cy Cyrus) (birthDate Cyrus 1990) (birthDate Bo 1970)
    (not (worksFor Di Uni)) (implies (worksFor ?x ?y) (busy ?x))";

#[tokio::test]
async fn find_answers_through_the_declarations_and_the_rules() {
    let stack = Stack::start(LECTERN).await;
    stack.store(&format!("{PEOPLE} {}", in_default(FACTS))).await;
    let cases: [(&str, &[&str]); 14] = [
        ("(organisation ?x)", &["Uni"]),
        ("(worksFor ?who ?where)", &["Bo Uni", "Cy Acme"]),
        ("(employs Uni ?who)", &["Bo"]),
        ("(marriedTo Ada ?who)", &["Bo"]),
        ("(locatedIn Oslo ?where)", &["Europe", "Norway"]),
        ("(worksFor Cyrus ?where)", &["Acme"]),
        ("(and (locatedIn ?town Europe) (worksFor ?who ?where) (basedIn ?where ?town))", &["Oslo Bo Uni"]),
        ("(and (greaterThan ?year 1980) (birthDate ?who ?year))", &["1990 Cy"]),
        ("(not (employs Uni ?who))", &["Di"]),
        ("(genl university ?above)", &["organisation", "school", "thing"]),
        ("(busy ?who)", &["Bo", "Cy"]),
        ("(and (marriedTo Ada ?who) (lessThan \"1989-12\" \"1990\"))", &["Bo"]),
        ("(equals Cyrus Cy)", &[""]),
        ("(locatedIn Europe Oslo)", &[]),
    ];
    for (pattern, expected) in cases {
        assert_eq!(stack.find(pattern, "DefaultContext").await, expected, "{pattern}");
    }
    assert_eq!(stack.find("(worksFor ?who ?where)", "PeopleContext").await, [""; 0]);
    let shown = stack.lectern.run(&["find", "(locatedIn Oslo Europe)"]).await.ok();
    assert!(
        shown.starts_with("yes")
            && shown.contains("(capitalOf Oslo Norway)")
            && shown.contains("(locatedIn Norway Europe)"),
        "{shown}"
    );
    let chain = String::from_iter((0..700).map(|n| format!("(locatedIn N{n} N{})", n + 1)));
    stack.store(&in_default(&chain)).await;
    assert_eq!(stack.find("(and (locatedIn N0 N1) (locatedIn N0 N5))", "").await, [""]);
    stack.lectern.run(&["remove", "1"]).await.fails_with(&["core vocabulary"]);
    stack.lectern.run(&["find", "(?p ?x ?y)"]).await.fails_with(&["too open"]);
}

#[tokio::test]
async fn pages_stay_at_their_revision_and_a_query_past_its_limit_of_work_is_refused() {
    let stack = Stack::start(LECTERN).await;
    let handles =
        stack.store(&in_default(&String::from_iter((100..700).map(|n| format!("(pilot P{n})"))))).await;
    let mut request = FindRequest {
        kb: "default".into(),
        pattern: "(pilot ?who)".into(),
        page_size: 250,
        ..Default::default()
    };
    let mut names = Vec::new();
    for (page, handle) in handles.iter().rev().take(3).enumerate() {
        let found = stack.kb().find(request.clone()).await.unwrap().into_inner();
        assert_eq!(
            stack.kb().find(request.clone()).await.unwrap().into_inner(),
            found,
            "a page can be asked for again"
        );
        names.extend(found.answers.into_iter().map(|answer| answer.values[0].text.clone()));
        request.page_token = found.next_page_token;
        stack
            .edit(EditRequest {
                remove: vec![*handle],
                ..Stack::adding(&format!("[(pilot A{page}) DefaultContext]"))
            })
            .await;
        if page == 0 {
            let other = FindRequest { pattern: "(pilot ?other)".into(), ..request.clone() };
            assert_eq!(stack.kb().find(other).await.unwrap_err().code(), Code::InvalidArgument);
        }
    }
    assert_eq!(
        (names, request.page_token.as_str()),
        (Vec::from_iter((100..700).map(|n| format!("P{n}"))), "")
    );
    stack
        .lectern
        .run(&["find", "(and (pilot ?a) (pilot ?b) (pilot ?c))"])
        .await
        .fails_with(&["limit of 4000000 steps", "costliest goal is (pilot _)"]);
}

#[tokio::test]
async fn narrow_reads_see_from_a_context_and_say_when_they_cut() {
    let stack = Stack::start(LECTERN).await;
    stack.store(&format!("{PEOPLE} {}", in_default(r#"(comment person "Anyone.") (genl pilot person) (rewriteOf person human) (argIsa leads 1 pilot)"#))).await;
    let (mut kb, name) = (stack.kb(), || "default".to_owned());
    let strings =
        |items: &[&str], cut| Some(Strings { items: items.iter().map(|item| (*item).into()).collect(), cut });
    for (context, cap, expected) in [
        ("PeopleContext", 0, strings(&["A human being."], false)),
        ("", 1, strings(&["A human being."], true)),
    ] {
        let request = GetCommentRequest {
            kb: name(),
            term: "human".into(),
            context: context.into(),
            cap,
            min_revision: 0,
        };
        assert_eq!(kb.get_comment(request).await.unwrap().into_inner().comments, expected);
    }
    let closures = [
        ("university", Direction::Up, 0, strings(&["school", "organisation", "thing"], false)),
        ("organisation", Direction::Down, 3, strings(&["charity", "company", "school"], true)),
        ("person", Direction::Down, 0, strings(&[], false)),
    ];
    for (term, direction, cap, expected) in closures {
        let request = GetGenlClosureRequest {
            kb: name(),
            term: term.into(),
            direction: direction.into(),
            context: "PeopleContext".into(),
            cap,
            min_revision: 0,
        };
        assert_eq!(kb.get_genl_closure(request).await.unwrap().into_inner().terms, expected);
    }
    let request =
        GetArgConstraintsRequest { kb: name(), predicate: "leads".into(), cap: 2, ..Default::default() };
    let found = kb.get_arg_constraints(request).await.unwrap().into_inner();
    assert_eq!(
        (Vec::from_iter(found.constraints.iter().map(|found| found.r#type.as_str())), found.cut),
        (vec!["person", "pilot"], true)
    );

    let request = ResolveNamesRequest {
        kb: name(),
        spellings: vec!["human".into(), "Nobody".into(), "a b".into()],
        labels: vec!["FIRM".into()],
        min_revision: 0,
    };
    let found = kb.resolve_names(request).await.unwrap().into_inner();
    assert_eq!(
        Vec::from_iter(found.spellings.iter().chain(&found.labels).map(|found| found.term.as_str())),
        ["person", "company"]
    );
    for (prefix, expected) in
        [("found", &["founded", "foundingDate"][..]), ("%", &[]), ("_", &[]), ("'", &[])]
    {
        let found = kb
            .list_terms(ListTermsRequest { kb: name(), prefix: prefix.into(), ..Default::default() })
            .await
            .unwrap()
            .into_inner();
        assert_eq!(Vec::from_iter(found.terms.iter().map(|found| &found.text)), expected);
    }
    let ahead = GetSliceRequest { kb: name(), min_revision: 99, ..Default::default() };
    assert_eq!(kb.get_slice(ahead).await.unwrap_err().code(), Code::Unavailable);
}

#[tokio::test]
async fn reads_do_not_depend_on_the_order_of_arrival() {
    let stack = Stack::start(LECTERN).await;
    let mut lines =
        Stack::adding(&format!("{PEOPLE} {}", in_default(FACTS.rsplit_once("(implies").unwrap().0))).add;
    let mut answers = Vec::new();
    for kb in ["forward", "backward"].map(String::from) {
        stack
            .kb()
            .create_knowledge_base(CreateKnowledgeBaseRequest { kb: kb.clone(), request_id: request_id() })
            .await
            .unwrap();
        assert!(
            stack.edit(EditRequest { kb: kb.clone(), add: lines.clone(), ..Stack::adding("") }).await.stored
        );
        // The contexts have to come first.
        lines[2..].reverse();
        let terms = ["thing", "person", "place", "organisation", "worksFor", "Cyrus", "DefaultContext"]
            .map(String::from)
            .into();
        let context = || "DefaultContext".to_owned();
        let slice =
            GetSliceRequest { kb: kb.clone(), terms, context: context(), cap: 2, ..Default::default() };
        let declared = GetDeclaredRequest { kb: kb.clone(), context: context(), cap: 5, min_revision: 0 };
        let below = GetGenlClosureRequest {
            kb: kb.clone(),
            term: "thing".into(),
            direction: Direction::Down.into(),
            cap: 5,
            ..Default::default()
        };
        let found = FindRequest {
            kb,
            pattern: "(argIsa ?relation ?position ?type)".into(),
            page_size: 7,
            ..Default::default()
        };
        answers.push((
            stack.kb().get_slice(slice).await.unwrap().into_inner(),
            stack.kb().get_declared(declared).await.unwrap().into_inner(),
            stack.kb().get_genl_closure(below).await.unwrap().into_inner(),
            Vec::from_iter(
                stack
                    .kb()
                    .find(found)
                    .await
                    .unwrap()
                    .into_inner()
                    .answers
                    .into_iter()
                    .map(|answer| answer.values),
            ),
        ));
    }
    assert_eq!(answers[0], answers[1]);
}

#[tokio::test]
async fn audit_lists_what_a_later_declaration_type_or_merge_made_inadmissible() {
    let stack = Stack::start(LECTERN).await;
    let earlier = stack
        .store(&format!(
            "{PEOPLE} {}",
            in_default(
                "(flag Oslo 1) (flag Oslo 2) (livesIn Ada Bo) (birthDate Cy 1) (birthDate Di 2) (pilot Ed)"
            )
        ))
        .await;
    assert!(stack.lectern.run(&["audit"]).await.ok().contains("are admissible"));
    let breaking = Stack::adding(&in_default("(functional flag) (person Bo) (sameAs Cy Di)"));
    let later = stack.edit(EditRequest { allow_breaking: true, ..breaking }).await.handles;

    let audit = stack.lectern.run(&["audit", "--json"]).await;
    assert_eq!(audit.code, Some(1));
    let finding = |found: &serde_json::Value| {
        (
            found["sentex"]["handle"].as_str().unwrap().parse::<u64>().unwrap(),
            found["problem"]["type"].as_str().unwrap().to_owned(),
        )
    };
    let (handles, problems): (Vec<_>, Vec<_>) =
        audit.json()["findings"].as_array().unwrap().iter().map(finding).unzip();
    assert_eq!(handles, earlier[earlier.len() - 6..earlier.len() - 1]);
    assert_eq!(problems, ["functional", "functional", "arg-type", "functional", "functional"]);

    let removed = stack
        .lectern
        .run(&[
            "remove",
            &later[0].to_string(),
            &later[1].to_string(),
            &later[2].to_string(),
            "--note",
            "too strict",
        ])
        .await
        .ok();
    assert!(
        removed.contains("3 removed: too strict") && removed.contains("[(sameAs Cy Di) DefaultContext]"),
        "{removed}"
    );
    stack.lectern.run(&["audit"]).await.ok();
    stack
        .lectern
        .run(&["remove", &later[0].to_string()])
        .await
        .fails_with(&["no sentex has the handle", "Nothing was removed"]);
}

#[tokio::test]
async fn describe_and_log_show_what_is_stored() {
    let stack = Stack::start(LECTERN).await;
    let lectern = &stack.lectern;
    stack.store(PEOPLE).await;
    let mut follower = lectern.spawn(&["log", "--follow", "--after", "2", "--json"]);
    stack.store(&in_default(&format!("{FACTS} (genl leads worksFor)"))).await;
    let expected: [(&[&str], &[&str]); 5] = [
        (
            &["describe", "worksFor"],
            &[
                "a predicate of 2 arguments",
                "arguments 1 person, 2 organisation",
                "above     leads",
                "inverse   employs",
                "(busy ?x)",
            ],
        ),
        (&["describe", "Firm"], &["company  a type", "under     organisation, thing"]),
        (
            &["describe", "Cyrus"],
            &["Cy  an individual", "merged    Cyrus", "(birthDate Cyrus 1990)", "(employs Acme Cy)"],
        ),
        (&["log"], &["    3  ", "tester  16 added", "the core vocabulary"]),
        (&["log", "3"], &["+ #", " [(person Ada) DefaultContext]"]),
    ];
    for (arguments, fragments) in expected {
        let shown = lectern.run(arguments).await.ok();
        assert!(fragments.iter().all(|fragment| shown.contains(fragment)), "{shown}");
    }
    lectern.run(&["describe", "workFor"]).await.fails_with(&["no term", "worksFor"]);
    lectern.run(&["log", "4"]).await.fails_with(&["from 1 to 3"]);
    let followed: serde_json::Value = serde_json::from_str(&follower.first_line().await).unwrap();
    assert_eq!(
        (&followed["revision"]["number"], followed["changes"].as_array().unwrap().len()),
        (&"3".into(), 32)
    );
}

#[tokio::test]
async fn odd_text_gets_the_right_answer_or_a_named_refusal() {
    let stack = Stack::start(LECTERN).await;
    let (huge, mut kb) = ("x".repeat(1 << 20), stack.kb());
    let lines = [
        (r#"[(motto Club "a\u0000b '; drop table terms; -- 100%") DefaultContext]"#.to_owned(), ""),
        ("[(motto Club \"raw \0\")\r\n DefaultContext]\r\n".into(), ""),
        ("[(pilot A\0da) DefaultContext]".into(), "shape"),
        ("[(pilot O'Neill%) DefaultContext]".into(), "naming"),
        (format!("[(motto Club \"{huge}\") DefaultContext]"), "too-large"),
    ];
    for (line, problem) in lines {
        let outcome = stack
            .edit(EditRequest { add: vec![Addition { line, ..Default::default() }], ..Stack::adding("") })
            .await;
        assert_eq!(
            String::from_iter(
                outcome.add_refusals.into_iter().map(|refusal| refusal.problem.unwrap().r#type)
            ),
            problem
        );
    }
    assert_eq!(
        stack.find("(motto Club ?text)", "").await,
        [r#""a\u0000b '; drop table terms; -- 100%""#, r#""raw \u0000""#]
    );

    for text in ["\0", "a\0b", "'%", &huge, "\u{FEFF}"] {
        let (name, text) = (|| "default".to_owned(), || text.to_owned());
        let document = Some(list_evidence_request::Subject::Document(text()));
        let outcomes = [
            kb.list_terms(ListTermsRequest { kb: name(), prefix: text(), ..Default::default() })
                .await
                .map(drop),
            kb.get_slice(GetSliceRequest {
                kb: name(),
                terms: vec![text()],
                context: text(),
                ..Default::default()
            })
            .await
            .map(drop),
            kb.resolve_names(ResolveNamesRequest {
                kb: name(),
                spellings: vec![text()],
                labels: vec![text()],
                min_revision: 0,
            })
            .await
            .map(drop),
            kb.get_iris(GetIrisRequest { kb: name(), iris: vec![text()], ..Default::default() })
                .await
                .map(drop),
            kb.find(FindRequest { kb: name(), pattern: text(), page_token: text(), ..Default::default() })
                .await
                .map(drop),
            kb.list_evidence(ListEvidenceRequest { kb: name(), subject: document, ..Default::default() })
                .await
                .map(drop),
            kb.edit(EditRequest { note: text(), request_id: text(), ..Stack::adding("") }).await.map(drop),
            kb.get_knowledge_base(GetKnowledgeBaseRequest { kb: text() }).await.map(drop),
        ];
        for status in outcomes.into_iter().filter_map(Result::err) {
            assert!(matches!(status.code(), Code::InvalidArgument | Code::NotFound), "{status:?}");
        }
    }
    let too_many = EditRequest { remove: vec![1; lectern_api::BATCH_LINES + 1], ..Stack::adding("") };
    assert!(kb.edit(too_many).await.unwrap_err().message().contains("the limit is 20000"));
}
