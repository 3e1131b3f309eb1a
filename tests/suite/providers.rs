//! Providers' own replies, as their documentation and their users give them, from a local stand-in.

use std::time::Duration;

use lectern_models::{Catalog, Model, ModelError};
use lectern_prompt::{Fenced, LogProbs, Origin, Prompt};
use lectern_testkit::{Reply, ScriptedModel};
use serde_json::{Value, json};

/// `settings` are the model's, and `own` its server's.
async fn served(
    settings: &str,
    own: &str,
    script: impl Fn(&Value, usize) -> Reply + Send + Sync + 'static,
) -> (Model, ScriptedModel) {
    let server = ScriptedModel::answering(move |request, earlier| script(request, earlier.len())).await;
    let catalog = format!("[models.m]\n{settings}\nservers = [{{url = '{}', slots = 4{own}}}]", server.url);
    (Model::new("m", &Catalog::parse(&catalog).unwrap().models["m"]).unwrap(), server)
}

fn prompt(schema: Option<Value>, answer_tokens: usize, odds: LogProbs) -> Prompt {
    let mut prompt = Prompt::new("Be brief.", schema, answer_tokens);
    prompt.ask([Fenced::new(Origin::Sentence, "An example.")]);
    prompt.show_answer("no");
    prompt.ask([Fenced::new(Origin::Sentence, "Tern sails.")]);
    prompt.odds = odds;
    prompt
}

fn support_check() -> Prompt {
    prompt(None, 2, LogProbs::OfRivalWords)
}

fn yes() -> Reply {
    Reply::Text("yes".into())
}

fn refusal(status: u16, message: &str) -> Reply {
    Reply::Raw(status, json!({"error": {"message": message, "type": "invalid_request_error"}}))
}

const OPEN_AI: &str = "api = 'openai'";
const ANTHROPIC: &str = "api = 'anthropic'";

#[tokio::test]
async fn requests_in_flight_together_each_do_without_a_refused_parameter() {
    let (model, server) = served(OPEN_AI, "", |request, _| match request.get("logprobs") {
        Some(_) => Reply::After(
            Duration::from_millis(200),
            refusal(403, "You are not allowed to request logprobs from this model").into(),
        ),
        None => yes(),
    })
    .await;
    let check = support_check();
    for answer in futures_util::future::join_all([(); 4].map(|()| model.chat(&check))).await {
        assert_eq!(answer.unwrap().text, "yes");
    }
    assert_eq!(server.call_count(), 8);
}

#[tokio::test]
async fn a_refusal_of_what_must_be_sent_ends() {
    let (model, server) = served(ANTHROPIC, "", |_, _| refusal(400, "max_tokens: 2 is too few")).await;
    assert!(matches!(model.chat(&support_check()).await, Err(ModelError::Rejected(_))));
    assert_eq!(server.call_count(), 2, "itself, and the prompt that shows whether the server answers at all");
}

#[tokio::test]
async fn a_model_that_must_think_is_given_room_for_it() {
    let (azure, _server) = served(OPEN_AI, "", |request, _| match request["max_tokens"].as_u64() {
        Some(..16) => refusal(400, "Could not finish the message because max_tokens or model output limit was reached. Please try again with higher max_tokens."),
        _ => yes(),
    })
    .await;
    let (ollama, server) =
        served("id = 'gpt-oss:20b'", "", |request, _| match request["options"]["num_predict"].as_u64() {
            Some(..16) => Reply::Raw(
                200,
                json!({"message": {"content": "", "thinking": "We"}, "done": true, "done_reason": "length"}),
            ),
            _ => yes(),
        })
        .await;
    for model in [azure, ollama] {
        assert_eq!(model.chat(&support_check()).await.unwrap().text, "yes");
    }
    assert_eq!(server.requests()[0]["think"], "low");
}

#[tokio::test]
async fn gemini_and_mistral_refuse_parameters_in_shapes_of_their_own() {
    let gemini = |message: &str| {
        Reply::Raw(400, json!([{"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}]))
    };
    let (gemini, _server) = served(OPEN_AI, "", move |request, _| {
        match (request.get("chat_template_kwargs"), request.get("logprobs")) {
            (Some(_), _) => gemini(
                "Invalid JSON payload received. Unknown name \"chat_template_kwargs\": Cannot find field.",
            ),
            (_, Some(_)) => gemini("Logprobs is not enabled for models/gemini-2.5-flash"),
            _ => yes(),
        }
    })
    .await;
    let (mistral, _server) = served(OPEN_AI, "", |request, _| {
        let fault = json!({"type": "extra_forbidden", "loc": ["body", "chat_template_kwargs"], "msg": "Extra inputs are not permitted"});
        match request.get("chat_template_kwargs") {
            Some(_) => Reply::Raw(422, json!({"object": "error", "message": {"detail": [fault]}, "type": "invalid_request_error"})),
            None => yes(),
        }
    })
    .await;
    for model in [gemini, mistral] {
        assert_eq!(model.chat(&support_check()).await.unwrap().text, "yes");
    }
}

#[tokio::test]
async fn an_answer_that_never_matched_its_schema_is_asked_for_again_and_paid_for() {
    let unmatched = json!({"content": [], "stop_reason": "schema_enforcement_failed", "usage": {"input_tokens": 5, "output_tokens": 700}});
    let (model, _server) =
        served(
            ANTHROPIC,
            "",
            move |_, earlier| if earlier == 0 { Reply::Raw(200, unmatched.clone()) } else { yes() },
        )
        .await;
    let answer = model.chat(&prompt(Some(json!({"type": "object"})), 800, LogProbs::None)).await.unwrap();
    assert_eq!((answer.text.as_str(), answer.usage.answer_tokens), ("yes", 710));
}

#[tokio::test]
async fn anthropic_is_told_the_workspace_what_to_cache_and_a_temperature_that_it_takes() {
    let (model, server) = served(ANTHROPIC, ", workspace = 'wrkspc_1'", |_, _| yes()).await;
    let mut heated = support_check();
    heated.temperature = Some(2.0);
    model.chat(&heated).await.unwrap();
    let call = server.calls().remove(0);
    assert_eq!(call.headers["anthropic-workspace-id"], "wrkspc_1");
    assert_eq!(call.request["messages"][1]["content"][0]["cache_control"]["type"], "ephemeral");
    assert_eq!(call.request["temperature"], 1.0);
}

#[tokio::test]
async fn a_spent_allowance_and_a_moderated_sentence_are_not_taken_for_other_faults() {
    let capped = json!({"type": "error", "error": {"type": "rate_limit_error", "message": "You have reached your API usage limits.", "details": {"error_code": "enforced_spend_limit_reached"}}});
    let moderated = json!({"error": {"code": 403, "message": "m requires moderation on OpenRouter. Your input was flagged for \"violence\"."}});
    let filtered = json!({"error": {"code": "content_filter", "message": "The response was filtered due to the prompt triggering Azure OpenAI's content management policy."}});
    for (api, status, body, expected) in [
        (ANTHROPIC, 429, capped, "Rejected"),
        (OPEN_AI, 403, moderated, "Declined"),
        (OPEN_AI, 400, filtered, "Declined"),
    ] {
        let (model, _server) = served(api, "", move |_, _| Reply::Raw(status, body.clone())).await;
        let error = model.chat(&support_check()).await.unwrap_err();
        assert!(format!("{error:?}").starts_with(expected) && !error.is_passing(), "{error:?}");
    }
}

#[tokio::test]
async fn one_schemas_fault_costs_no_other_prompt_its_schema() {
    let (model, server) = served(OPEN_AI, "", |request, _| match request["response_format"].to_string() {
        schema if schema.contains("maxItems") => refusal(
            400,
            "Invalid schema for response_format 'answer': In context=(), 'maxItems' is not permitted.",
        ),
        schema if schema.contains("enum") => {
            refusal(400, "Invalid schema for response_format 'answer': schema must have a 'type' key.")
        }
        _ => yes(),
    })
    .await;
    for schema in [json!({"enum": ["a"]}), json!({"type": "array", "maxItems": 3})] {
        model.chat(&prompt(Some(schema), 8, LogProbs::None)).await.unwrap();
    }
    let last = server.requests().pop().unwrap();
    assert_eq!(last["response_format"]["json_schema"]["schema"], json!({"type": "array"}));
}
