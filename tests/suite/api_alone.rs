//! What a caller can do with the generated clients and no command line.

use futures_util::stream::iter;
use lectern_api::kb::*;
use lectern_api::reader::{
    EraseDocumentRequest, File, GetJobRequest, SubmitReadingRequest, UploadDocumentRequest,
};
use lectern_api::reviewer::{AcceptOkRequest, ApplyRequest, GetProposalRequest};
use lectern_testkit::{Stack, eventually};
use tonic::{Code, Status};

use crate::{LECTERN, request_id};

const KB: &str = "default";

/// The file goes in two pieces.
async fn import(stack: &Stack, path: &str, file: &str) -> Result<ImportOutcome, Status> {
    let (start, rest) = file.as_bytes().split_at(file.len() / 2);
    let first =
        ImportRdfRequest { kb: KB.into(), name: path.into(), content: start.into(), ..Default::default() };
    let second = ImportRdfRequest { content: rest.into(), last: true, ..Default::default() };
    let mut answers = stack.kb().import_rdf(iter([first, second])).await?.into_inner();
    loop {
        if let Some(outcome) = answers.message().await?.unwrap().outcome {
            return Ok(outcome);
        }
    }
}

async fn export(stack: &Stack, format: ExportFormat) -> String {
    let request = ExportFileRequest { kb: KB.into(), format: format.into(), ..Default::default() };
    let (mut parts, mut file) = (stack.kb().export_file(request).await.unwrap().into_inner(), Vec::new());
    while let Some(part) = parts.message().await.unwrap() {
        file.extend(part.content);
    }
    String::from_utf8(file).unwrap()
}

async fn ended(stack: &Stack, job_id: &str) -> lectern_api::reader::Job {
    let request = GetJobRequest { kb: KB.into(), job_id: job_id.into() };
    let job = async || stack.reader().get_job(request.clone()).await.unwrap().into_inner().job.unwrap();
    eventually("the job ended", async || job().await.end_time.is_some()).await;
    job().await
}

#[tokio::test]
async fn it_loads_a_pack_and_an_ontology_uploads_reviews_exports_and_erases() {
    let stack = Stack::start(LECTERN).await;
    let packs = LoadPacksRequest { kb: KB.into(), names: vec!["kinship".into()], ..Default::default() };
    let loaded = stack.kb().load_packs(packs).await.unwrap().into_inner().outcomes;
    assert_eq!(Vec::from_iter(loaded.into_iter().map(|own| own.pack.unwrap().name)), ["people", "kinship"]);
    let ontology = import(&stack, "fleet.ttl", include_str!("../../examples/fleet.ttl")).await.unwrap();
    assert!(ontology.edit.unwrap().stored && ontology.remarks[0].contains("FleetContext"));

    let upload = UploadDocumentRequest {
        kb: KB.into(),
        request_id: request_id(),
        file: Some(File { name: "staff.html".into(), ..File::default() }),
        content: b"<p>Ada works for <b>Acme</b>.".into(),
        ..Default::default()
    };
    let uploaded = stack.reader().upload_document(iter([upload.clone()])).await.unwrap().into_inner();
    assert_eq!(stack.reader().upload_document(iter([upload])).await.unwrap().into_inner(), uploaded);
    let document = uploaded.result.unwrap().id;
    let reading = SubmitReadingRequest {
        kb: KB.into(),
        request_id: request_id(),
        stored_document: document.clone(),
        ..Default::default()
    };
    let job = stack.reader().submit_reading(reading).await.unwrap().into_inner().job.unwrap();
    let proposal_id = ended(&stack, &job.id).await.proposal_id;

    let asked = GetProposalRequest { kb: KB.into(), proposal_id };
    let proposal =
        async || stack.reviewer().get_proposal(asked.clone()).await.unwrap().into_inner().proposal.unwrap();
    eventually("it was graded", async || !proposal().await.grading).await;
    let accept = AcceptOkRequest {
        kb: KB.into(),
        request_id: request_id(),
        proposal_id,
        version: proposal().await.version,
    };
    stack.reviewer().accept_ok(accept).await.unwrap();
    stack
        .reviewer()
        .apply(ApplyRequest { kb: KB.into(), request_id: request_id(), proposal_id })
        .await
        .unwrap();
    let has_its_quote = async || export(&stack, ExportFormat::Csv).await.contains("Ada works for Acme.");
    eventually("it was stored", &has_its_quote).await;
    assert!(
        export(&stack, ExportFormat::NTriples)
            .await
            .contains("<urn:lectern:term:Ada> <urn:lectern:term:worksFor>")
    );

    let erasure = EraseDocumentRequest { kb: KB.into(), request_id: request_id(), document };
    ended(&stack, &stack.reader().erase_document(erasure).await.unwrap().into_inner().job_id).await;
    assert!(!has_its_quote().await);
    assert!(export(&stack, ExportFormat::Unspecified).await.contains("(worksFor Ada Acme)"));
}

#[tokio::test]
async fn ontologies_that_load_at_once_share_no_individual() {
    let stack = Stack::start(LECTERN).await;
    let file = |owner: &str| format!("@prefix : <https://example.org/{owner}#> . :tern a :Ship .");
    let files = ["fleet", "navy", "museum"].map(file);
    for outcome in
        futures_util::future::join_all(files.iter().map(|file| import(&stack, "a.ttl", file))).await
    {
        assert!(outcome.unwrap().edit.unwrap().stored);
    }
    let exported = export(&stack, ExportFormat::NTriples).await;
    for owner in ["fleet", "navy", "museum"] {
        assert!(
            exported
                .lines()
                .any(|line| line.contains(&format!("{owner}#tern>"))
                    && line.contains(&format!("{owner}#Ship>"))),
            "{exported}"
        );
    }
}

#[tokio::test]
async fn an_ontology_that_crashes_its_parser_or_is_cut_off_fails_alone_and_an_error_names_no_command() {
    let stack = Stack::start(LECTERN).await;
    let deep =
        format!(r#"{{"@context":{{"@vocab":"x:"}},{}"b":1{}"#, r#""a":{"#.repeat(60_000), "}".repeat(60_001));
    let refusal = import(&stack, "deep.jsonld", &deep).await.unwrap_err();
    assert!(
        refusal.code() == Code::InvalidArgument && refusal.message().contains("deep.jsonld"),
        "{refusal}"
    );
    let cut_off = ImportRdfRequest {
        kb: KB.into(),
        name: "a.nt".into(),
        content: b"<x:a> <x:b> <x:c> .".into(),
        ..Default::default()
    };
    let refusal =
        stack.kb().import_rdf(iter([cut_off])).await.unwrap().into_inner().message().await.unwrap_err();
    assert!(refusal.message().contains("`last`"), "{refusal}");
    let missing = stack
        .kb()
        .get_sentex(GetSentexRequest { kb: KB.into(), handle: 999_999, ..Default::default() })
        .await;
    assert!(!missing.unwrap_err().message().contains("lectern "));
}
