//! Logs to standard error, metrics for Prometheus, and OTLP when the standard `OTEL_*` variables name a collector.
//!
//! A process calls [`Telemetry::start`] once. With `LECTERN_LOG_FORMAT=json`, a server's
//! `tracing::warn!("cannot claim work")` then writes a line like this, with `trace_id` and `span_id` if it is in a span:
//!
//! ```text
//! {"time":"…","level":"WARN","target":"lectern_runtime::queue::worker","message":"cannot claim work"}
//! ```

mod json;
pub mod table_metrics;

use std::io::IsTerminal;
use std::sync::LazyLock;

use opentelemetry::trace::TracerProvider;
use opentelemetry_otlp::{ExporterBuildError, MetricExporter, SpanExporter, WithTonicConfig};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::error::OTelSdkError;
use opentelemetry_sdk::metrics::SdkMeterProvider;
use opentelemetry_sdk::propagation::TraceContextPropagator;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tonic::transport::ClientTlsConfig;
use tracing::Level;
use tracing_subscriber::filter::{FilterExt, Targets, filter_fn};
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;
use tracing_subscriber::{EnvFilter, Layer};

use crate::metrics;

static REGISTRY: LazyLock<prometheus::Registry> = LazyLock::new(prometheus::Registry::new);

/// Why logs, traces or metrics could not be set up.
#[derive(Debug, thiserror::Error)]
pub enum TelemetryError {
    #[error("cannot export over OTLP; check the OTEL_* variables")]
    Export(#[from] ExporterBuildError),
    #[error("cannot set up metrics")]
    Metrics(#[from] OTelSdkError),
    #[error("{0} is `{1}`, and only grpc is supported; set it to that, and name the collector's gRPC port")]
    Protocol(String, String),
    #[error("LECTERN_LOG_FORMAT is `{0}`; set it to text or json")]
    Format(String),
}

/// A process's exporters, which send the last spans and metrics when this is dropped.
pub struct Telemetry {
    tracers: Option<SdkTracerProvider>,
    meters: Option<SdkMeterProvider>,
}

impl Telemetry {
    /// Sets it all up, and must be called inside the Tokio runtime. A command logs nothing unless `LECTERN_LOG` asks,
    /// and has no metrics.
    pub fn start(service_name: &str, is_server: bool) -> Result<Self, TelemetryError> {
        let is_json = match setting("LECTERN_LOG_FORMAT").as_deref() {
            None | Some("text") => false,
            Some("json") => true,
            Some(other) => return Err(TelemetryError::Format(other.into())),
        };
        let resource = resource(service_name);
        let meters = if is_server { Some(start_meters(resource.clone())?) } else { None };

        let builder = SdkTracerProvider::builder().with_resource(resource);
        let tracers = match collector("TRACES")? {
            Some(address) => {
                let exporter = trusting(SpanExporter::builder().with_tonic(), &address).build()?;
                Some(builder.with_batch_exporter(exporter).build())
            }
            // The ids join the services' logs even where no spans are kept.
            None if is_json => Some(builder.build()),
            None => None,
        };
        opentelemetry::global::set_text_map_propagator(TraceContextPropagator::new());
        let traces = tracers.as_ref().map(|tracers| {
            let layer = tracing_opentelemetry::layer().with_tracer(tracers.tracer("lectern"));
            layer
                .with_location(false)
                .with_threads(false)
                .with_tracked_inactivity(false)
                .with_filter(Targets::new().with_target("lectern", Level::INFO))
        });

        let usual = if is_server { "warn,lectern=info" } else { "off" };
        let wanted = EnvFilter::try_from_env("LECTERN_LOG").unwrap_or_else(|_| EnvFilter::new(usual));
        let logs = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
        let logs = if is_json {
            logs.event_format(json::Json).boxed()
        } else {
            logs.with_ansi(std::io::stderr().is_terminal()).with_target(false).boxed()
        };
        let logs = logs.with_filter(wanted.and(filter_fn(|about| about.is_event())));
        tracing_subscriber::registry().with(traces).with(logs).init();
        if is_server {
            std::panic::set_hook(Box::new(log_panic));
        }
        Ok(Self { tracers, meters })
    }
}

impl Drop for Telemetry {
    fn drop(&mut self) {
        let ended =
            [self.tracers.take().map(|own| own.shutdown()), self.meters.take().map(|own| own.shutdown())];
        for error in ended.into_iter().flatten().filter_map(Result::err) {
            tracing::warn!(%error, "the last telemetry was not exported");
        }
    }
}

/// Gives every metric as Prometheus reads them, with fresh figures from the tables.
pub(crate) async fn scrape() -> prometheus::Result<String> {
    table_metrics::refresh().await;
    prometheus::TextEncoder::new().encode_to_string(&REGISTRY.gather())
}

fn resource(service_name: &str) -> Resource {
    let given = setting("OTEL_RESOURCE_ATTRIBUTES").unwrap_or_default();
    let own = [
        ("service.name", service_name.to_owned()),
        ("service.version", env!("CARGO_PKG_VERSION").into()),
        ("service.instance.id", uuid::Uuid::new_v4().to_string()),
    ];
    let is_given =
        |key: &str| given.contains(key) || (key == "service.name" && setting("OTEL_SERVICE_NAME").is_some());
    let left = own.into_iter().filter(|(key, _)| !is_given(key));
    Resource::builder().with_attributes(left.map(|(key, value)| metrics::KeyValue::new(key, value))).build()
}

fn start_meters(resource: Resource) -> Result<SdkMeterProvider, TelemetryError> {
    let scraped = opentelemetry_prometheus::exporter().with_registry(REGISTRY.clone());
    let scraped = scraped.scope_info_enabled(false).build()?;
    let mut meters = SdkMeterProvider::builder().with_resource(resource).with_reader(scraped);
    if let Some(address) = collector("METRICS")? {
        let exporter = trusting(MetricExporter::builder().with_tonic(), &address).build()?;
        meters = meters.with_periodic_exporter(exporter);
        tokio::spawn(table_metrics::keep_fresh());
    }
    let meters = meters.build();
    opentelemetry::global::set_meter_provider(meters.clone());
    Ok(meters)
}

/// Gives the collector's address for `TRACES` or `METRICS`, if they are to be sent.
fn collector(signal: &str) -> Result<Option<String>, TelemetryError> {
    let own_or_common = |what: &str| {
        let names = [format!("OTEL_EXPORTER_OTLP_{signal}_{what}"), format!("OTEL_EXPORTER_OTLP_{what}")];
        names.into_iter().find_map(|name| Some((setting(&name)?, name)))
    };
    let is_off = setting("OTEL_SDK_DISABLED").is_some_and(|value| value.eq_ignore_ascii_case("true"))
        || setting(&format!("OTEL_{signal}_EXPORTER")).is_some_and(|exporters| !exporters.contains("otlp"));
    match (own_or_common("ENDPOINT"), own_or_common("PROTOCOL")) {
        _ if is_off => Ok(None),
        (Some(_), Some((protocol, name))) if protocol != "grpc" => {
            Err(TelemetryError::Protocol(name, protocol))
        }
        (address, _) => Ok(address.map(|(address, _)| address)),
    }
}

/// Has an exporter trust the system's authorities. Left alone, it would trust none at all.
fn trusting<B: WithTonicConfig>(builder: B, address: &str) -> B {
    let tls = ClientTlsConfig::new().with_native_roots();
    if address.starts_with("https:") { builder.with_tls_config(tls) } else { builder }
}

fn setting(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// A panic's message may quote the text that was being cut, so it is logged only at the level `trace`.
fn log_panic(panic: &std::panic::PanicHookInfo<'_>) {
    tracing::error!(at = panic.location().map(ToString::to_string), "a task panicked");
    tracing::trace!(%panic);
}
