//! A request's span and metrics, by the semantic conventions for generative AI. No prompt or answer is in them.

use std::sync::LazyLock;
use std::time::Instant;

use opentelemetry::metrics::Histogram;
use opentelemetry::{KeyValue, global};
use tracing::Instrument;
use tracing::field::Empty;

use crate::{Answer, Api, ModelError};

/// The conventions' buckets, and four more, since a model on a CPU takes minutes.
static DURATION: LazyLock<Histogram<f64>> = LazyLock::new(|| {
    global::meter("lectern")
        .f64_histogram("gen_ai.client.operation.duration")
        .with_description("Time taken by a request to a model server")
        .with_unit("s")
        .with_boundaries((0..18).map(|power| 0.01 * 2f64.powi(power)).collect())
        .build()
});

static TOKENS: LazyLock<Histogram<u64>> = LazyLock::new(|| {
    global::meter("lectern")
        .u64_histogram("gen_ai.client.token.usage")
        .with_description("Tokens of a prompt or an answer, as the server counted them")
        .with_unit("{token}")
        .with_boundaries((0..11).map(|power| 4f64.powi(power)).collect())
        .build()
});

pub(crate) async fn observed(
    api: Api,
    model: &str,
    request: impl Future<Output = Result<Answer, ModelError>>,
) -> Result<Answer, ModelError> {
    let provider = api.as_str();
    let span = tracing::info_span!(
        "chat",
        otel.name = format!("chat {model}"),
        otel.kind = "client",
        otel.status_code = Empty,
        gen_ai.operation.name = "chat",
        gen_ai.provider.name = provider,
        gen_ai.request.model = model,
        gen_ai.usage.input_tokens = Empty,
        gen_ai.usage.output_tokens = Empty,
        "error.type" = Empty,
    );
    let began = Instant::now();
    let outcome = request.instrument(span.clone()).await;
    let mut labels = vec![
        KeyValue::new("gen_ai.operation.name", "chat"),
        KeyValue::new("gen_ai.provider.name", provider),
        KeyValue::new("gen_ai.request.model", model.to_owned()),
    ];
    let usage = outcome.as_ref().map_or_else(ModelError::usage, |answer| answer.usage);
    for (kind, count) in [("input", usage.prompt_tokens), ("output", usage.answer_tokens)] {
        if count > 0 {
            span.record(format!("gen_ai.usage.{kind}_tokens").as_str(), count as i64);
            TOKENS.record(count, &[&labels[..], &[KeyValue::new("gen_ai.token.type", kind)]].concat());
        }
    }
    if let Err(error) = &outcome {
        span.record("error.type", error.kind()).record("otel.status_code", "error");
        labels.push(KeyValue::new("error.type", error.kind()));
    }
    DURATION.record(began.elapsed().as_secs_f64(), &labels);
    outcome
}
