//! The pool of models, seen from outside, and `lectern doctor`.

use lectern_api::reader::{ReadRequest, ReadingOptions};
use lectern_testkit::{Lectern, Reply, ScriptedModel, Stack, eventually, fenced};
use serde_json::json;

use crate::{LECTERN, lines, read, reading_of};

const KEY: &str = "sk-made-up-for-this-test";

async fn with_models(model: ScriptedModel, models: impl FnOnce(&str) -> String) -> Stack {
    let models = models(&model.url);
    let settings = |lectern: Lectern| {
        lectern.write("models.toml", models);
        lectern.write("key", format!("{KEY}\n"));
        lectern.with("LECTERN_MODEL_URL", "").with("LECTERN_MODELS_FILE", "models.toml").with("TEST_KEY", KEY)
    };
    Stack::configured(LECTERN, model, settings).await
}

#[tokio::test]
async fn a_caller_names_a_model_and_its_key_reaches_only_its_server() {
    let model = ScriptedModel::answering(|request, _| match fenced(request, "document") {
        "[0] Denied." => {
            Reply::Raw(401, json!({"error": {"message": format!("Incorrect API key provided: {KEY}")}}))
        }
        _ if request.get("temperature").is_some() => {
            Reply::Raw(400, json!({"error": {"message": "Unsupported value: 'temperature'"}}))
        }
        _ => Reply::Text(ScriptedModel::openly(request)),
    });
    let stack = with_models(model.await, |url| {
        format!(
            "default = 'first'
             models.first = {{api = 'openai', id = 'large-1', strategy = 'open', servers = [{{url = '{url}', key_env = 'TEST_KEY'}}]}}
             models.second = {{api = 'anthropic', servers = [{{url = '{url}', key_file = 'key'}}]}}"
        )
    })
    .await;
    let with = async |model: &str, text: &str| {
        let options = Some(ReadingOptions { model: model.into(), ..Default::default() });
        stack
            .reader()
            .read(ReadRequest { options, ..reading_of(text, text) })
            .await
            .map(|read| read.into_inner().job.unwrap())
    };
    for (model, text) in
        [("", "Ann works for Acme."), ("first", "Bo works for Birch."), ("second", "Cy works for Cole.")]
    {
        assert_eq!(lines(&with(model, text).await.unwrap()).len(), 1);
    }
    let calls = stack.model.calls();
    assert_eq!(calls.len(), 4, "the parameter that was turned down is not sent again");
    assert_eq!(
        (&calls[2].request["model"], calls[2].headers["authorization"].to_str().unwrap()),
        (&json!("large-1"), &*format!("Bearer {KEY}"))
    );
    assert_eq!(
        (calls[3].headers["x-api-key"].to_str().unwrap(), calls[3].headers.contains_key("anthropic-version")),
        (KEY, true)
    );
    assert!(
        with(&stack.model.url, "Di left.")
            .await
            .unwrap_err()
            .message()
            .contains("choose one that it has: first, second")
    );

    let denied = with("", "Denied.").await.unwrap().error;
    let log = std::fs::read_to_string(stack.lectern.folder().join("roles.log")).unwrap();
    assert!(denied.contains("provided: [key]") && !denied.contains(KEY), "{denied}");
    assert!(log.contains("MODEL_") && !log.contains("provided") && !log.contains(KEY), "{log}");
}

#[tokio::test]
async fn documents_are_read_side_by_side_around_a_sick_server_and_keep_their_own_lines() {
    let sick = ScriptedModel::answering(|_, _| Reply::Raw(503, json!({"error": "loading"}))).await;
    let script = |sentence: &str, before| {
        if sentence.starts_with("Ann") && before == 0 {
            Reply::Trickle
        } else {
            ScriptedModel::plainly(sentence)
        }
    };
    let stack = with_models(ScriptedModel::start(script).await, |url| {
        format!("models.small = {{timeout_seconds = 4, servers = [{{url = '{}'}}, {{url = '{url}', slots = 2}}]}}", sick.url)
    })
    .await;
    let second = async {
        eventually("the first was asked about", async || stack.model.requests().len() == 1).await;
        read(&stack, "b", "Bo works for Birch.").await
    };
    let (first, second) = tokio::join!(read(&stack, "a", "Ann works for Acme. Al works for Acme."), second);
    assert_eq!((lines(&first), lines(&second)), (vec!["(worksFor Al Acme)"], vec!["(worksFor Bo Birch)"]));
    let (first, second) = (first.reading.unwrap(), second.reading.unwrap());
    assert_eq!(
        [&first, &second].map(|reading| reading.candidates[0].citation.as_ref().unwrap().document.as_str()),
        ["a", "b"]
    );
    assert!(
        first.coverage.unwrap().uncovered[0].reason.contains("more than 4 seconds")
            && !sick.requests().is_empty()
    );
}

#[tokio::test]
async fn a_commands_job_goes_to_the_server_that_it_names_and_a_missing_one_is_not_waited_for() {
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let nowhere = format!("http://{}", closed.local_addr().unwrap());
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let stack =
        Stack::configured(LECTERN, model, |lectern| lectern.with("LECTERN_MODEL_URL", &nowhere)).await;
    stack.lectern.write("a.txt", "Ann works for Acme.");
    stack.lectern.run(&["read", "a.txt"]).await.fails_with(&["no model server answers", "was started with"]);
    let own = stack.lectern.with("LECTERN_MODEL_URL", &stack.model.url);
    stack.lectern.write("b.txt", "Bo works for Birch.");
    assert!(own.run(&["read", "b.txt", "--dry-run"]).await.ok().contains("(worksFor Bo Birch)"));
    assert!(own.run(&["read", "b.txt"]).await.ok().contains("Proposal 1"));
    assert_eq!(stack.model.sentences(), ["Bo works for Birch."; 2], "a dry run keeps no answer");
}

#[tokio::test]
async fn doctor_says_what_to_fix() {
    // The number of threads stands for a server's faults.
    let model = ScriptedModel::answering(|request, _| {
        let (threads, schema) = (request["options"]["num_thread"].as_u64(), &request["format"]["properties"]);
        Reply::Text(
            match threads {
                Some(1) => "Hello!",
                _ if schema.get("word").is_some() => r#"{"word": "quince"}"#,
                Some(3) => "Hello!",
                _ if schema.get("facts").is_some() => r#"{"facts": []}"#,
                Some(5) => "Hello!",
                _ => "yes",
            }
            .into(),
        )
    });
    let stack =
        Stack::configured(LECTERN, model.await, |lectern| lectern.with("LECTERN_NO_SUPPORT_CHECK", "false"))
            .await;
    assert_eq!(stack.lectern.run(&["doctor"]).await.ok().matches('✓').count(), 8);
    let faults = [
        ("LECTERN_MODEL_THREADS", "1", "set LECTERN_MODEL_STRATEGY=open"),
        ("LECTERN_MODEL_THREADS", "3", "to a reading's schema"),
        ("LECTERN_MODEL_THREADS", "5", "neither yes nor no"),
        ("LECTERN_MODEL_WINDOW", "9000", "set LECTERN_MODEL_WINDOW=8192"),
        ("LECTERN_MODEL", "nope", "no model `nope`"),
        ("LECTERN_KB", "other", "lectern kb create other"),
        ("LECTERN_DATABASE_URL", "nonsense", "write it as postgres://"),
    ];
    for (setting, value, advice) in faults {
        let output = stack.lectern.with(setting, value).run(&["doctor"]).await;
        assert!(output.code == Some(1) && output.stdout.contains(advice), "{output:?}");
    }
}

#[tokio::test]
async fn a_hung_server_is_passed_over() {
    let hung = ScriptedModel::answering(|_, _| Reply::Hang).await;
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let stack = with_models(model, |url| {
        format!(
            "models.small = {{timeout_seconds = 3, servers = [{{url = '{}'}}, {{url = '{url}'}}]}}",
            hung.url
        )
    })
    .await;
    let job = read(&stack, "a", "Ann works for Acme. Bo works for Birch.").await;
    assert_eq!((lines(&job).len(), hung.requests().len()), (2, 1));

    let mixed = stack.lectern.run(&["work", "reader", "--model-window", "4096"]).await;
    assert!(mixed.stderr.contains("LECTERN_MODEL_WINDOW has no effect beside"), "{}", mixed.stderr);
}
