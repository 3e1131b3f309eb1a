use std::collections::BTreeSet;
use std::time::{Duration, SystemTime};

use lectern_prompt::{Fenced, LogProbs, Origin, Prompt};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::*;
use crate::api::{Fault, Reply, Request};

fn model(settings: &str) -> Model {
    Model::new("m", &Catalog::parse(&format!("[models.m]\n{settings}")).unwrap().models["m"]).unwrap()
}

#[test]
fn replies_are_told_apart() {
    let completion = |message: Value, reason: &str| json!({"choices": [{"message": message, "finish_reason": reason}], "usage": {"prompt_tokens": 9, "completion_tokens": 2}});
    let message = |reason: &str| {
        let usage = json!({"input_tokens": 2, "cache_read_input_tokens": 3, "cache_creation_input_tokens": 4, "output_tokens": 2});
        json!({"content": [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "yes"}], "stop_reason": reason, "usage": usage})
    };
    let error = |message: &str, kind: &str| json!({"error": {"message": message, "type": kind}});
    let cases = [
        (
            Api::Ollama,
            200,
            json!({"message": {"content": "yes"}, "done": true, "done_reason": "stop", "prompt_eval_count": 9, "eval_count": 2}),
            "yes",
        ),
        (
            Api::Ollama,
            200,
            json!({"message": {"content": "", "thinking": "yes"}, "done": true, "done_reason": "stop"}),
            "Empty",
        ),
        (Api::Ollama, 200, json!({"message": {"content": "{"}, "done": false}), "Unfinished"),
        (Api::Ollama, 200, json!({"error": "runner stopped"}), "Failed"),
        (Api::Ollama, 404, json!({"error": "model 'm' not found"}), "NoSuchModel"),
        (Api::Ollama, 404, error("File Not Found", "not_found_error"), "OtherApi"),
        (Api::OpenAi, 200, completion(json!({"content": "yes", "reasoning_content": "hm"}), "stop"), "yes"),
        (Api::OpenAi, 200, completion(json!({"content": "{"}), "length"), "CutOff"),
        (Api::OpenAi, 200, completion(json!({"content": null, "refusal": "No."}), "stop"), "Declined"),
        (Api::OpenAi, 200, completion(json!({"content": "a"}), "content_filter"), "Declined"),
        (Api::OpenAi, 200, completion(json!({"content": "a a a"}), "repetition"), "Unfinished"),
        (
            Api::OpenAi,
            400,
            error("request (733 tokens) exceeds the available context size", "exceed_context_size_error"),
            "Overflow",
        ),
        (
            Api::OpenAi,
            400,
            json!({"object": "error", "message": "This model's maximum context length is 4096"}),
            "Overflow",
        ),
        (Api::OpenAi, 429, error("slow down", "rate_limit_exceeded"), "Failed"),
        (Api::OpenAi, 429, error("see your plan", "insufficient_quota"), "Rejected"),
        (Api::OpenAi, 429, error("Request too large for m", "rate_limit_exceeded"), "Overflow"),
        (
            Api::OpenAi,
            504,
            json!(null),
            "Failed { cause: \"HTTP 504\", retry_after: None, is_overload: false",
        ),
        (Api::OpenAi, 401, json!(null), "Unauthorised"),
        (Api::OpenAi, 413, json!(null), "Overflow"),
        (Api::OpenAi, 422, json!({"detail": [{"msg": "bad field"}]}), "Rejected"),
        (Api::OpenAi, 405, json!({"detail": "Method Not Allowed"}), "OtherApi"),
        (Api::Anthropic, 200, message("end_turn"), "yes"),
        (Api::Anthropic, 200, message("max_tokens"), "CutOff"),
        (Api::Anthropic, 200, message("refusal"), "Declined"),
        (Api::Anthropic, 200, message("pause_turn"), "Unfinished"),
        (Api::Anthropic, 529, error("Overloaded", "overloaded_error"), "Failed"),
        (
            Api::Anthropic,
            400,
            error("prompt is too long: 9 tokens > 8 maximum", "invalid_request_error"),
            "Overflow",
        ),
        (Api::Anthropic, 200, completion(json!({"content": "yes"}), "stop"), "OtherApi"),
    ];
    for (api, status, body, expected) in cases {
        let outcome = match api.answer(
            &Reply::new(status, body.to_string().as_bytes(), None),
            LogProbs::None,
            10,
            Usage::default(),
        ) {
            Ok(answer) => {
                assert_eq!(answer.usage, Usage { prompt_tokens: 9, answer_tokens: 2 }, "{body}");
                answer.text
            }
            Err(Fault::Other(error)) => format!("{error:?}"),
            Err(fault) => format!("{fault:?}"),
        };
        assert!(outcome.starts_with(expected), "{body} gave {outcome}");
    }
}

#[test]
fn every_request_caps_its_output_and_sends_no_null() {
    let mut prompt = Prompt::new("Be brief.", Some(json!({"type": "object"})), 1024);
    prompt.ask([Fenced::new(Origin::Sentence, "Hello.")]);
    let request =
        Request { model: "m".into(), window: 8192, temperature: None, thinking_tokens: 100, threads: None };
    let cases: [(_, &[Quirk], _, _); 4] = [
        (Api::Ollama, &[], "/options/num_predict", "/format/type"),
        (Api::OpenAi, &[], "/max_tokens", "/response_format/json_schema/schema/type"),
        (Api::OpenAi, &api::OF_VENDORS, "/max_completion_tokens", "/response_format/json_schema/schema/type"),
        (Api::Anthropic, &api::OF_VENDORS, "/max_tokens", "/output_config/format/schema/type"),
    ];
    for (api, unwanted, cap, schema) in cases {
        let (_, body) = api.chat(&request, &prompt, &BTreeSet::from_iter(unwanted.iter().copied()));
        assert_eq!(
            (body.pointer(cap), body.pointer(schema)),
            (Some(&json!(1124)), Some(&json!("object"))),
            "{body}"
        );
        assert!(!body.to_string().contains("null") && !body.to_string().contains("temperature"), "{body}");
        assert_eq!(body["messages"][0]["role"], if api == Api::Anthropic { "user" } else { "system" });
    }
}

#[test]
fn anthropic_is_sent_no_bound_on_an_array_and_no_schema_once_it_has_refused_one() {
    let list = json!({"type": "array", "minItems": 3, "maxItems": 7});
    let prompt = Prompt::new("Be brief.", Some(json!({"properties": {"maxItems": list}})), 1024);
    let request =
        Request { model: "m".into(), window: 8192, temperature: None, thinking_tokens: 0, threads: None };
    let (_, body) = Api::Anthropic.chat(&request, &prompt, &BTreeSet::new());
    assert_eq!(
        body["output_config"]["format"]["schema"],
        json!({"properties": {"maxItems": {"type": "array"}}})
    );
    let refusal = json!({"error": {"message": "'m' does not support output format."}}).to_string();
    let unwanted = BTreeSet::from_iter(Reply::new(400, refusal.as_bytes(), None).turns_down(&body));
    assert_eq!(Api::Anthropic.chat(&request, &prompt, &unwanted).1.get("output_config"), None);
}

#[test]
fn retry_after_is_read_in_each_of_its_forms() {
    let read = |name, value: &str| {
        server::retry_after(&reqwest::header::HeaderMap::from_iter([(
            reqwest::header::HeaderName::from_static(name),
            value.parse().unwrap(),
        )]))
    };
    let millis = [
        ("retry-after", "2"),
        ("retry-after", "0.5"),
        ("retry-after-ms", "250"),
        ("retry-after", "-1"),
        ("retry-after", "1e9"),
    ];
    assert_eq!(
        millis.map(|(name, value)| read(name, value).map(|wait| wait.as_millis())),
        [Some(2000), Some(500), Some(250), None, Some(3_600_000)]
    );
    let in_ten_minutes = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(600));
    assert!((300..=600).contains(&read("retry-after", &in_ten_minutes).unwrap().as_secs()));
}

#[test]
fn a_vendors_model_reads_openly_and_any_other_is_guided() {
    let catalog = "default = 'b'\n[models.a]\napi = 'openai'\n[models.b]\napi = 'openai'\nservers = [{url = 'gpu:8000'}]\n[models.c]\n[models.d]\nstrategy = 'open'";
    let profiles = Catalog::parse(catalog).unwrap().profiles();
    let expected = [
        ("b", Strategy::Guided, 8192),
        ("a", Strategy::Open, 100_000),
        ("c", Strategy::Guided, 8192),
        ("d", Strategy::Open, 8192),
    ];
    assert_eq!(
        Vec::from_iter(profiles.iter().map(|profile| (&*profile.name, profile.strategy, profile.window))),
        expected
    );
    for (wrong, cause) in [
        ("[models.a]\n[models.b]", "default"),
        ("[models.a]\nservers = [{key = 'sk-secret'}]", "line 2: unknown field `key`"),
    ] {
        let error = Catalog::parse(wrong).unwrap_err().to_string();
        assert!(error.contains(cause) && !error.contains("sk-secret"), "{error}");
    }
}

#[tokio::test(start_paused = true)]
async fn the_least_loaded_server_is_chosen_and_among_equals_the_warm_one() {
    let model = model("servers = [{url = 'a', slots = 2}, {url = 'b'}]");
    let address = async |prefix| model.pool.acquire(prefix).await.unwrap().server().address.clone();
    let (first, second) = (model.pool.acquire(1).await.unwrap(), model.pool.acquire(2).await.unwrap());
    let third = model.pool.acquire(1).await.unwrap();
    assert_eq!(
        [&first, &second, &third].map(|slot| slot.server().address.as_str()),
        ["http://a", "http://b", "http://a"]
    );
    assert!(tokio::time::timeout(Duration::from_secs(600), address(1)).await.is_err(), "every slot is taken");
    drop((first, second, third));
    assert_eq!([address(2).await, address(1).await, address(2).await], ["http://b", "http://a", "http://b"]);
}

#[tokio::test(start_paused = true)]
async fn a_rate_is_kept_and_a_sick_server_is_rested_and_tried_again() {
    let (limited, start) =
        (model("servers = [{url = 'a', slots = 9, requests_per_minute = 30}]"), Instant::now());
    for _ in 0..4 {
        limited.pool.acquire(0).await.unwrap();
    }
    assert_eq!(start.elapsed().as_secs(), 6);

    let pair = model("servers = [{url = 'a'}, {url = 'b'}]");
    let asked = |seconds| ModelError::Failed {
        cause: "busy".into(),
        retry_after: Some(Duration::from_secs(seconds)),
        is_overload: true,
    };
    pair.pool.acquire(0).await.unwrap().rest(&asked(8));
    let (healthy, start) = (pair.pool.acquire(0).await.unwrap(), Instant::now());
    let rested = pair.pool.acquire(0).await.unwrap();
    assert_eq!([&healthy, &rested].map(|slot| slot.server().address.as_str()), ["http://b", "http://a"]);
    assert!((8..=10).contains(&start.elapsed().as_secs()));
    [healthy, rested].into_iter().for_each(|slot| slot.rest(&asked(600)));
    assert_eq!(pair.pool.acquire(0).await.err(), Some(asked(600)));
}

#[test]
fn a_key_that_is_written_in_the_wrong_place_is_not_repeated() {
    let parsed = Catalog::parse("[models.m]\nservers = [\"http://u:sk-secret@127.0.0.1\"]").unwrap_err();
    let catalog = Catalog::parse("[models.m]\nservers = [{ key_file = \"sk-secret\" }]").unwrap();
    let read = Model::new("m", &catalog.models["m"]).err().unwrap();
    assert!(!format!("{parsed} {read}").contains("secret"), "{parsed} {read}");
}

#[test]
fn a_server_that_refuses_schemas_is_asked_without_one() {
    let prompt = Prompt::new("Be brief.", Some(json!({"type": "object"})), 8);
    let request =
        Request { model: "m".into(), window: 8192, temperature: None, thinking_tokens: 0, threads: None };
    let refusal = Reply::new(400, br#"{"error": {"message": "response_format is not supported"}}"#, None);
    let refused = refusal.turns_down(&Api::OpenAi.chat(&request, &prompt, &BTreeSet::new()).1);
    let (_, again) = Api::OpenAi.chat(&request, &prompt, &BTreeSet::from_iter(refused));
    assert_eq!((refused, again.get("response_format")), (Some(Quirk::Refuses("response_format")), None));
}

#[test]
fn a_one_word_answer_is_whole_when_it_is_cut_off_and_comes_with_its_rivals() {
    let listed = json!([{"token": "yes", "logprob": 0.0, "top_logprobs": [{"token": "yes", "logprob": 0.0}, {"token": "no", "logprob": -9999.0}]}]);
    let bodies = [
        (
            Api::Ollama,
            json!({"message": {"content": "yes"}, "done": true, "done_reason": "length", "logprobs": listed}),
        ),
        (
            Api::OpenAi,
            json!({"choices": [{"message": {"content": "yes"}, "finish_reason": "length", "logprobs": {"content": listed}}]}),
        ),
    ];
    for (api, body) in bodies {
        let reply = Reply::new(200, body.to_string().as_bytes(), None);
        let answer = api.answer(&reply, LogProbs::OfRivalWords, 2, Usage::default()).unwrap();
        assert_eq!(answer.tokens[0].rivals, [("yes".into(), 1.0), ("no".into(), 0.0)]);
        assert!(api.answer(&reply, LogProbs::OfEachToken, 2, Usage::default()).is_err());
    }
    let refusal = json!({"error": {"message": "You are not allowed to request logprobs from this model"}});
    let refusal = Reply::new(403, refusal.to_string().as_bytes(), None);
    assert_eq!(refusal.turns_down(&json!({"logprobs": true})), Some(Quirk::Refuses("logprobs")));
}

#[test]
fn vendors_are_known_by_their_hosts_and_limit_each_model_apart() {
    for (url, root) in [
        ("https://eu.api.openai.com", Some("https://eu.api.openai.com/v1")),
        ("https://acme.openai.azure.com/", Some("https://acme.openai.azure.com/openai/v1")),
        (
            "https://generativelanguage.googleapis.com",
            Some("https://generativelanguage.googleapis.com/v1beta/openai"),
        ),
        ("https://api.openai.com.example.org", None),
        ("https://notopenai.azure.com", None),
    ] {
        let [one, other] = ["one", "other"].map(|id| {
            model(&format!("api = 'openai'\nid = '{id}'\nservers = [{{url = '{url}', key_env = 'PATH'}}]"))
        });
        assert_eq!(one.profile.strategy == Strategy::Open, root.is_some(), "{url}");
        assert_eq!(one.servers()[0].identity() != other.servers()[0].identity(), root.is_some(), "{url}");
        assert!(root.is_none_or(|root| Api::OpenAi.root(url) == root), "{url}");
    }
}

#[test]
fn a_name_that_the_list_of_models_lacks_may_still_be_served() {
    for listed in ["gpt-4o", "models/prod-reader"] {
        let reply = Reply::new(200, json!({"data": [{"id": listed}]}).to_string().as_bytes(), None);
        assert_eq!(Api::OpenAi.window(&reply, "prod-reader"), Ok(None));
    }
}
