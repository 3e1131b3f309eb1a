//! Which tier answers, and that none but `passages` says anything false.

use super::*;

fn truth(answer: &AskResponse) -> String {
    answer.truth().as_str_name().trim_start_matches("TRUTH_").to_lowercase()
}

#[tokio::test]
async fn nine_questions_in_ten_reach_their_tier_and_no_answer_is_false() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    let cases = std::fs::read_to_string(format!("{QUESTIONS}/questions.jsonl")).unwrap();
    let mut missed = Vec::new();
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let answer =
            send(&stack, AskRequest { no_model: true, ..asking(case["question"].as_str().unwrap()) }).await;
        if answer.tier().words().replace(' ', "_") != case["tier"] {
            assert!(
                ![Tier::Facts, Tier::Vocabulary].contains(&answer.tier()),
                "{case} has no such answer: {answer:?}"
            );
            missed.push((case["question"].clone(), answer.tier()));
            continue;
        }
        assert_eq!(truth(&answer), case["truth"].as_str().unwrap_or("unspecified"), "{case}");
        let (whole, says) = (format!("{answer:?}"), case["says"].as_array().unwrap());
        assert!(says.iter().all(|said| whole.contains(said.as_str().unwrap())), "{case}: {answer:?}");
        assert!(
            answer.values.iter().all(|value| says.contains(&json!(value.trim_matches('"')))),
            "{case}: {:?}",
            answer.values
        );
    }
    println!("{} of {} reach their tier", cases.lines().count() - missed.len(), cases.lines().count());
    assert!(missed.len() * 10 <= cases.lines().count(), "{missed:?}");
    assert_eq!(stack.model.call_count(), 0);
}

#[tokio::test]
async fn a_question_is_answered_as_it_is_asked_or_not_at_all() {
    let stack = furnished(Stack::start(LECTERN).await).await;
    stack.store("[(jobTitle InesCarvalho Manager) DefaultContext]").await;
    let mut wrong = Vec::new();
    for (question, wanted) in [
        ("Who is Tomas Lindqvist's manager?", "Mira Okafor."),
        ("Who manages Tomas Lindqvist?", "Mira Okafor."),
        ("Whose mother is Mira Okafor?", "Lena Okafor."),
        ("For whom does Ines Carvalho work?", "Brindle Foods."),
        ("Can you tell me where Tomas Lindqvist works?", "Quillon Systems."),
        ("Who did Biscuit chase?", "Rusk."),
        ("What caused Incident 42?", "Expired Certificate."),
        ("When did Incident 42 begin?", "2024-03-09."),
        ("Where is Varnholm?", "Highfell and Valdoria."),
        ("Which cities are there?", "Eastmere and Varnholm."),
        ("Which database does Tillpoint depend on?", "Ledgerstore."),
        ("How many children does Mira Okafor have?", "No count is stored"),
        ("Where does Jonas Weller live?", "The stored lines conflict."),
        ("Was Mira Okafor born in 1971?", "Yes."),
        ("Was Mira Okafor born on 23 April 1971?", "Yes."),
        ("Is Tomas Lindqvist married?", "Yes."),
        ("Does Quillon have 240 employees?", "Yes."),
        ("Are Lena Okafor and Felix Okafor siblings?", "Yes."),
        ("Which country is Highfell in?", "Valdoria."),
        ("whos the leader of Quillon", "Mira Okafor."),
        ("Can a bird be a fish?", "No."),
        ("Is Valdoria in Varnholm?", "No."),
        ("Is Felix Okafor the father of Mira Okafor?", "No."),
        ("Did Incident 42 cause Expired Certificate?", "No."),
        ("Was Tomas Lindqvist born on 1 May 1985?", "Not known"),
        ("Is an organisation a company?", "Not known"),
        ("Who chased Biscuit?", "There is no ground"),
        ("Who does not work for Quillon?", "There is no ground"),
        ("Who used to work for Quillon?", "There is no ground"),
        ("Will Tomas Lindqvist work for Quillon?", "There is no ground"),
        ("Does only Tomas Lindqvist work for Quillon?", "There is no ground"),
        ("Where does Lena Okafor's mother live?", "There is no ground"),
        ("Who works for Quillon in Varnholm?", "There is no ground"),
        ("Why does Tomas Lindqvist work for Quillon?", "There is no ground"),
        ("Does Mira Okafor parent Lena Okafor?", "There is no ground"),
        ("Who is the former head of Quillon?", "The vocabulary has no “former”"),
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
    assert!(ask(&stack, &format!("What is {}?", "z".repeat(400))).await.text.ends_with("zzz...”."));
}
