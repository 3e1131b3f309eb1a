//! Logs to standard error, and traces over OTLP when the standard `OTEL_*` variables name a collector.

use std::io::IsTerminal;

use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{ExporterBuildError, SpanExporter};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::propagation::TraceContextPropagator;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, Layer};

/// Sends the last spans when it is dropped.
pub struct Telemetry(Option<SdkTracerProvider>);

impl Telemetry {
    /// `LECTERN_LOG` overrides `log_filter`. Call it inside the Tokio runtime.
    pub fn start(service_name: &str, log_filter: &str) -> Result<Self, ExporterBuildError> {
        let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let mut provider = None;
        if is_set("OTEL_EXPORTER_OTLP_ENDPOINT") || is_set("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") {
            let mut resource = Resource::builder();
            if !is_set("OTEL_SERVICE_NAME") {
                resource = resource.with_service_name(service_name.to_owned());
            }
            let exporter = SpanExporter::builder().with_tonic().build()?;
            provider = Some(
                SdkTracerProvider::builder()
                    .with_resource(resource.build())
                    .with_batch_exporter(exporter)
                    .build(),
            );
            opentelemetry::global::set_text_map_propagator(TraceContextPropagator::new());
        }
        let traces = provider.as_ref().map(|provider| {
            tracing_opentelemetry::layer()
                .with_tracer(provider.tracer("lectern"))
                .with_filter(Targets::new().with_target("lectern", Level::INFO))
        });
        let filter = EnvFilter::try_from_env("LECTERN_LOG").unwrap_or_else(|_| EnvFilter::new(log_filter));
        let logs = tracing_subscriber::fmt::layer()
            .with_writer(std::io::stderr)
            .with_ansi(std::io::stderr().is_terminal())
            .with_target(false);
        tracing_subscriber::registry().with(traces).with(logs.with_filter(filter)).init();
        Ok(Self(provider))
    }
}

impl Drop for Telemetry {
    fn drop(&mut self) {
        if let Some(Err(error)) = self.0.take().map(|provider| provider.shutdown()) {
            tracing::warn!(%error, "the last spans were not exported");
        }
    }
}
