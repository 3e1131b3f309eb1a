//! Which tier answers, and that none but `passages` says anything false.

use super::*;

fn truth(answer: &AskResponse) -> String {
    answer.truth().as_str_name().trim_start_matches("TRUTH_").to_lowercase()
}

#[tokio::test]
async fn every_question_reaches_its_tier_and_its_answer() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    let cases = std::fs::read_to_string(format!("{QUESTIONS}/questions.jsonl")).unwrap();
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let answer =
            send(&stack, AskRequest { no_model: true, ..asking(case["question"].as_str().unwrap()) }).await;
        assert_eq!(answer.tier().words().replace(' ', "_"), case["tier"], "{case}: {answer:?}");
        assert_eq!(truth(&answer), case["truth"].as_str().unwrap_or("unspecified"), "{case}");
        // The quotes of evidence may hold any word, so they do not count.
        let lines =
            String::from_iter(answer.facts.iter().flat_map(|fact| &fact.sentex).map(|own| own.line.as_str()));
        let passages =
            String::from_iter(answer.passages.iter().map(|passage| passage.id.clone() + &passage.text));
        let (whole, says) = (
            format!("{} {} {lines} {passages} {:?}", answer.text, answer.values.join(" "), answer.terms),
            case["says"].as_array().unwrap(),
        );
        assert!(says.iter().all(|said| whole.contains(said.as_str().unwrap())), "{case}: {answer:?}");
        assert!(
            answer.values.iter().all(|value| says.contains(&json!(value.trim_matches('"')))),
            "{case}: {:?}",
            answer.values
        );
    }
    assert_eq!(stack.model.call_count(), 0);
}

#[tokio::test]
async fn a_question_is_answered_as_it_is_asked_or_not_at_all() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    let more = [
        "(jobTitle InesCarvalho Manager)",
        "(causedBy Incident43 Incident42)",
        "(sponsors QuillonSystems AldermoorUniversity)",
        "(hasSupervised Ann Cy)",
        "(hasSupervised Bob Ann)",
        "(foundingDate Oldco \"March 1950\")",
        "(label dependsOn \"requires\")",
    ];
    stack.store(&String::from_iter(more.map(|sentence| format!("[{sentence} DefaultContext]")))).await;
    let mut wrong = Vec::new();
    for (question, wanted) in [
        ("Who is Tomas Lindqvist's manager?", "Mira Okafor."),
        ("Who manages Tomas Lindqvist?", "Mira Okafor."),
        ("Whose mother is Mira Okafor?", "Felix Okafor and Lena Okafor."),
        ("For whom does Ines Carvalho work?", "Brindle Foods."),
        ("Can you tell me where Tomas Lindqvist works?", "Quillon Systems."),
        ("Who did Biscuit chase?", "Rusk."),
        ("What caused Incident 42?", "Expired Certificate."),
        ("When did Incident 42 begin?", "2024-03-09."),
        ("Where is Varnholm?", "Highfell and Valdoria."),
        ("Which cities are there?", "Eastmere and Varnholm."),
        ("Which database does Tillpoint depend on?", "Ledgerstore."),
        ("How many children does Mira Okafor have?", "2 are known, and there may be more"),
        ("Where does Jonas Weller live?", "The stored lines conflict."),
        ("Was Mira Okafor born in 1971?", "Yes."),
        ("Was Mira Okafor born on 23 April 1971?", "Yes."),
        ("Was Mira Okafor born on April 23, 1971?", "Yes."),
        ("Who was born in April 1971?", "Mira Okafor."),
        ("Is Tomas Lindqvist married?", "Yes."),
        ("Does Quillon have 240 employees?", "Yes."),
        ("Are Lena Okafor and Felix Okafor siblings?", "Yes."),
        ("Which country is Highfell in?", "Valdoria."),
        ("whos the leader of Quillon", "Mira Okafor."),
        ("Can a bird be a fish?", "No."),
        ("Has Incident 43 caused Incident 42?", "No."),
        ("What has caused Incident 42?", "Expired Certificate."),
        ("What was the root cause of Incident 42?", "Expired Certificate."),
        ("Who has Ann supervised?", "Cy."),
        ("Who is being chased by Biscuit?", "Rusk."),
        ("Is Aldermoor University sponsored?", "Yes."),
        ("Is Aldermoor University a sponsor?", "There is no ground"),
        ("Is Jonas Weller a resident?", "The stored lines conflict."),
        ("List the employees of Quillon Systems", "Mira Okafor and Tomas Lindqvist."),
        ("What does Authgate require?", "Ledgerstore."),
        ("Who was born in 1971?", "Mira Okafor."),
        ("Which companies were founded in 1998?", "Quillon Systems."),
        ("When was Oldco founded?", "March 1950."),
        ("In which country is Varnholm?", "Valdoria."),
        ("Are there any cats?", "Yes."),
        ("Who does Tomas report to?", "Mira Okafor. This takes “tomas” for Tomas Lindqvist."),
        ("Is Valdoria in Varnholm?", "No."),
        ("Is Felix Okafor the father of Mira Okafor?", "No."),
        ("Did Incident 42 cause Expired Certificate?", "No."),
        ("Was Tomas Lindqvist born on 1 May 1985?", "Not known"),
        ("Is an organisation a company?", "Not known"),
        ("Who chased Biscuit?", "None is known."),
        ("Who used to work for Quillon?", "None is known."),
        ("Will Tomas Lindqvist work for Quillon?", "None is known."),
        ("Does only Tomas Lindqvist work for Quillon?", "There is no ground"),
        ("Who works for Quillon in Varnholm?", "There is no ground"),
        ("Why does Tomas Lindqvist work for Quillon?", "There is no ground"),
        ("Does Mira Okafor parent Lena Okafor?", "There is no ground"),
        ("Who is the former head of Quillon?", "None is known."),
        ("What is machine learning?", "The vocabulary has no “machine learning”."),
        ("Who founded Quillon Labs?", "The vocabulary has no “labs”"),
    ] {
        let answer = ask(&stack, question).await;
        wrong.extend(
            (!answer.text.starts_with(wanted))
                .then(|| format!("{question} {} {:?}", answer.text, answer.patterns)),
        );
    }
    assert_eq!(wrong, [""; 0]);
}

#[tokio::test]
async fn a_fact_comes_with_its_quote_and_only_in_a_context_that_sees_it() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    crate::read(&stack, "staff", "Ada works for Acme.").await;
    assert_eq!(ask(&stack, "Who works for Acme?").await.facts, []);
    stack.lectern.run(&["review", "accept", "1"]).await.ok();
    stack.lectern.run(&["review", "apply"]).await.ok();
    let said = stack.lectern.run(&["ask", "Who works for Acme?"]).await.ok();
    assert!(
        said.starts_with("Ada.\ntier: facts") && said.contains("“Ada works for Acme.”\n    staff"),
        "{said}"
    );

    let within = async |question| {
        send(&stack, AskRequest { context: "PeopleContext".into(), no_model: true, ..asking(question) })
            .await
            .tier()
    };
    assert_eq!(
        [within("Does Ada lead Acme?").await, within("What is a wolf?").await],
        [Tier::Facts, Tier::UnknownTerm]
    );
    assert_ne!(within("Who works for Acme?").await, Tier::Facts);
}

#[tokio::test]
async fn bad_questions_get_a_plain_answer_or_refusal() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    let long = "why ".repeat(200);
    for (arguments, cause) in [
        (&[" "][..], "the question is empty"),
        (&[&long], "at most 500 characters"),
        (&["Who?", "--context", "NoContext"], "NoContext"),
        (&["Who?", "--temperature", "3"], "from 0 to 2"),
        (&["Who?", "--max-tokens", "1"], "from 64 to 4096"),
    ] {
        stack.lectern.run(&[&["ask"], arguments].concat()).await.fails_with(&[cause]);
    }
    for question in [
        "誰がキロンを設立しましたか",
        "Кто основал эту компанию?",
        "Wo ist der Bahnhof in Berlin?",
        "???",
        "What is it that they would be doing?",
    ] {
        assert_eq!(ask(&stack, question).await.tier(), Tier::None, "{question}");
    }
    assert_eq!(tallies(&stack).await, [""; 0]);
    let said = stack.lectern.run(&["ask", "What is\u{1b} a quasar\u{202e}?"]).await.ok();
    assert!(
        said.contains("no “quasar”") && said.contains("kinship 1") && !said.contains(['\u{1b}', '\u{202e}']),
        "{said}"
    );
    assert_eq!(ask(&stack, "What\0is a quasar?").await.tier(), Tier::UnknownTerm);
    assert_eq!(tallies(&stack).await, ["quasar 0 2"]);
    let nearest = async |question| ask(&stack, question).await.unknown.remove(0).nearest;
    assert_eq!(
        [nearest("What is a univercity?").await, nearest("What is a commander?").await],
        [vec!["university".to_owned()], vec![]]
    );
    assert!(ask(&stack, &format!("What is {}?", "z".repeat(400))).await.text.ends_with("zzz...”."));
}

#[tokio::test]
async fn every_voice_keeps_a_relations_direction() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    let verbs = [
        ("(founded Ann Bix)", "found", "founded", "founder"),
        ("(leads Ann Bix)", "lead", "led", "leader"),
        ("(owns Ann Bix)", "own", "owned", "owner"),
        ("(reportsTo Bix Ann)", "manage", "managed", "manager"),
        ("(worksFor Bix Ann)", "employ", "employed", "employer"),
        ("(causedBy Bix Ann)", "cause", "caused", "cause"),
        ("(operatedBy Bix Ann)", "operate", "operated", "operator"),
    ];
    for (fact, verb, participle, noun) in verbs {
        let handles = stack.store(&format!("[{fact} DefaultContext]")).await;
        for (a, b, holds) in [("Ann", "Bix", true), ("Bix", "Ann", false)] {
            for question in [
                format!("Did {a} {verb} {b}?"),
                format!("Has {a} {participle} {b}?"),
                format!("Was {b} {participle} by {a}?"),
                format!("Has {b} been {participle}?"),
                format!("Is {a} the {noun} of {b}?"),
                format!("Is {a} {b}'s {noun}?"),
                format!("Is {a} a {noun}?"),
                format!("Does {b} have a {noun}?"),
            ] {
                let answer = ask(&stack, &question).await;
                assert_eq!(answer.truth() == Truth::Yes, holds, "{question} {:?}", answer.patterns);
            }
        }
        stack.remove(&handles).await;
    }
}

#[tokio::test]
async fn not_known_comes_with_the_passage_that_may_say() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    stack.lectern.write("in/new.txt", "Jonas Weller works for Quillon Systems as a designer.");
    stack.lectern.run(&["sync", "in", "--source", "new"]).await.ok();
    let said = stack.lectern.run(&["ask", "Does Jonas Weller work for Quillon?"]).await.ok();
    assert!(
        said.starts_with("Not known")
            && said.contains("nobody has reviewed")
            && said.contains("as a designer"),
        "{said}"
    );
}
