//! Carries a trace across a call or a queue, as a W3C `traceparent`.

use std::collections::HashMap;

use opentelemetry::global;
use tracing::Span;
use tracing_opentelemetry::OpenTelemetrySpanExt;

pub const HEADER: &str = "traceparent";

pub fn current() -> Option<String> {
    let mut carrier = HashMap::new();
    global::get_text_map_propagator(|propagator| {
        propagator.inject_context(&Span::current().context(), &mut carrier)
    });
    carrier.remove(HEADER)
}

/// Makes a span that has not been entered part of the trace that `parent` names.
pub fn adopt(span: &Span, parent: &str) {
    let carrier = HashMap::from([(HEADER.to_owned(), parent.to_owned())]);
    // This fails only when no exporter is set up, and then there is no trace to join.
    let _ = span.set_parent(global::get_text_map_propagator(|propagator| propagator.extract(&carrier)));
}
