//! One trace follows a document through every process, and no telemetry holds its text.

use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, Mutex};

use lectern_api::reader::GetDocumentRequest;
use lectern_logic::words::hexadecimal;
use lectern_testkit::{Fleet, Pages, ScriptedModel, eventually};
use opentelemetry_proto::tonic::collector::trace::v1::trace_service_server::{
    TraceService, TraceServiceServer,
};
use opentelemetry_proto::tonic::collector::trace::v1::{
    ExportTraceServiceRequest, ExportTraceServiceResponse,
};
use opentelemetry_proto::tonic::common::v1::KeyValue;
use opentelemetry_proto::tonic::common::v1::any_value::Value::StringValue;
use opentelemetry_proto::tonic::trace::v1::Span;
use serde_json::Value;
use tonic::transport::server::{Server, TcpIncoming};
use tonic::{Request, Response, Status};

use super::run_main_job;
use crate::LECTERN;

/// Each span, with the name of its service.
#[derive(Clone, Default)]
struct Collector(Arc<Mutex<Vec<(String, Span)>>>);

fn attribute<'a>(attributes: &'a [KeyValue], key: &str) -> Option<&'a str> {
    match attributes.iter().find(|own| own.key == key)?.value.as_ref()?.value.as_ref()? {
        StringValue(text) => Some(text),
        _ => Some(""),
    }
}

#[tonic::async_trait]
impl TraceService for Collector {
    async fn export(
        &self,
        request: Request<ExportTraceServiceRequest>,
    ) -> Result<Response<ExportTraceServiceResponse>, Status> {
        for batch in request.into_inner().resource_spans {
            let service = attribute(&batch.resource.unwrap().attributes, "service.name").unwrap().to_owned();
            let spans = batch.scope_spans.into_iter().flat_map(|scope| scope.spans);
            self.0.lock().unwrap().extend(spans.map(|span| (service.clone(), span)));
        }
        Ok(Response::new(ExportTraceServiceResponse::default()))
    }
}

impl Collector {
    /// The trace of the model's request, once it has reached the edit and every span's parent has come.
    fn connected_trace(&self) -> Option<Vec<(String, Span)>> {
        let all = self.0.lock().unwrap();
        let id = &all.iter().find(|(_, span)| span.name == "chat m")?.1.trace_id;
        let trace = Vec::from_iter(all.iter().filter(|(_, span)| span.trace_id == *id).cloned());
        let by_id = HashMap::<_, _>::from_iter(trace.iter().map(|(_, span)| (&span.span_id, span)));
        let roots = trace.iter().filter(|(_, span)| !by_id.contains_key(&span.parent_span_id));
        let is_connected = Vec::from_iter(roots.map(|(_, span)| span.parent_span_id.len())) == [0];
        let has_edit =
            trace.iter().any(|(service, span)| service == "lectern-kb" && span.name.ends_with("/Edit"));
        (is_connected && has_edit).then_some(trace)
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn one_trace_runs_from_the_command_to_the_edit_and_holds_no_text() {
    let (collector, incoming) =
        (Collector::default(), TcpIncoming::bind(([127, 0, 0, 1], 0).into()).unwrap());
    let address = format!("http://{}", incoming.local_addr().unwrap());
    tokio::spawn(Server::builder().serve_with_incoming(TraceServiceServer::new(collector.clone()), incoming));
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let fleet = Fleet::start(LECTERN, model, "key_env = \"KEY\"", |lectern| {
        lectern
            .with("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT", address)
            .with("OTEL_BSP_SCHEDULE_DELAY", "100")
            .with("LECTERN_LOG_FORMAT", "json")
            .with("LECTERN_LOG", "lectern=debug")
            .with("LECTERN_ADMIN_LISTEN", "127.0.0.1:0")
            .with("KEY", "Xylophone")
    })
    .await;
    let _worker = fleet.worker(&[]).await;
    run_main_job(&fleet.lectern).await;
    eventually("the trace was whole", async || collector.connected_trace().is_some()).await;

    let trace = collector.connected_trace().unwrap();
    let steps = BTreeSet::from_iter(trace.iter().map(|(service, span)| format!("{service}: {}", span.name)));
    for step in [
        "lectern-cli: lectern",
        "lectern-reader: lectern.reader.v1.ReaderService/SubmitReading",
        "lectern-reader-worker: process ask m",
        "lectern-reviewer: lectern.reviewer.v1.ReviewerService/ProposeRevision",
        "lectern-review-worker: process grade",
        "lectern-reviewer: decide",
        "lectern-review-worker: process apply",
    ] {
        assert!(steps.contains(step), "no {step} in {steps:#?}");
    }
    let watches = Vec::from_iter(trace.iter().filter(|(_, span)| span.name.ends_with("/WatchJob")));
    assert!(!watches.is_empty());
    for (_, watch) in watches {
        let polls =
            trace.iter().filter(|(_, span)| span.parent_span_id == watch.span_id).map(|(_, span)| span);
        let polls = polls.filter_map(|span| attribute(&span.attributes, "db.query.text"));
        assert_eq!(polls.filter(|text| text.contains("jobs")).count(), 0);
    }
    for key in ["rpc.method", "db.system.name", "gen_ai.request.model", "gen_ai.usage.input_tokens"] {
        assert!(trace.iter().any(|(_, span)| attribute(&span.attributes, key).is_some()), "no {key}");
    }

    let request =
        GetDocumentRequest { kb: "default".into(), document: "Quillon".into(), ..Default::default() };
    let refusal = fleet.reader.clone().get_document(request).await.unwrap_err();
    assert!(refusal.message().contains("Quillon"));
    let has_come = || collector.0.lock().unwrap().iter().any(|(_, span)| span.name.ends_with("/GetDocument"));
    eventually("the refusal was exported", async || has_come()).await;

    let (log, id) = (fleet.lectern.log(), hexadecimal(&trace[0].1.trace_id));
    let lines = Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()));
    assert!(lines.iter().any(|line| line["trace_id"] == id), "{log}");
    let mut everything = format!("{log}{:?}", collector.0.lock().unwrap());
    for address in lines.iter().filter_map(|line| line["address"].as_str()) {
        everything += &Pages::new(&format!("http://{address}"), "").get("/metrics").await.text;
    }
    assert!(everything.contains("lectern_rows_total"));
    // Every token starts with `eyJ`.
    for private in ["Zanzibar", "Quillon", "Xylophone", "eyJ"] {
        assert!(!everything.contains(private), "{private} is in the telemetry");
    }
}
