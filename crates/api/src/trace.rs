//! Carries a trace across a call or a queue, as a W3C `traceparent`.

use std::collections::HashMap;

use opentelemetry::global;
use opentelemetry::trace::TraceContextExt;
use tracing::Span;
use tracing_opentelemetry::OpenTelemetrySpanExt;

/// The header in which a call names its trace.
pub const HEADER: &str = "traceparent";

/// Gives the `traceparent` of the current span, if that is being traced.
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

tokio::task_local! {
    static POLLING: ();
}

/// Leaves a question that is asked again and again out of the trace, which it would flood.
pub async fn polling<T>(question: impl Future<Output = T>) -> T {
    POLLING.scope((), question).await
}

/// Makes the span only as part of something that is traced already, so that an idle worker starts no traces.
pub fn within(span: impl FnOnce() -> Span) -> Span {
    if Span::current().is_none() || POLLING.try_get().is_ok() { Span::none() } else { span() }
}

/// Moves a span that has not been entered into the trace that `parent` names, with a link to where it came from.
pub fn rejoin(span: &Span, parent: &str) {
    span.add_link(Span::current().context().span().span_context().clone());
    adopt(span, parent);
}
