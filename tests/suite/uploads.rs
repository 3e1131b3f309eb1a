//! Files that the reader service parses.

use lectern_api::reader::{File, UploadDocumentRequest};
use lectern_testkit::{Reply, ScriptedModel, Stack, fenced};
use serde_json::json;
use tonic::Code;

use crate::{LECTERN, PEOPLE, in_checkout, request_id};

fn saved(name: &str) -> String {
    in_checkout(&format!("tests/files/{name}")).display().to_string()
}

#[tokio::test]
#[ignore = "needs Python with examples/python/requirements.txt, in LECTERN_TEST_PYTHON"]
async fn a_program_with_only_the_protos_gets_rows_that_cite_page_sheet_and_cell() {
    let model = ScriptedModel::answering(|request, _| match fenced(request, "sentence") {
        "Ann Lee has worked for Acme since 2019." => Reply::Facts(json!([["Ann Lee", "worksFor", "Acme"]])),
        sentence if sentence.contains("Cedar") => Reply::Facts(json!([["Cy Moe", "worksFor", "Cedar"]])),
        sentence => ScriptedModel::plainly(sentence),
    });
    let stack = Stack::configured(LECTERN, model.await, |lectern| lectern).await;
    stack.store(PEOPLE).await;
    let token = stack.lectern.run(&["token"]).await.ok();
    let mut python = stack.lectern.with("LECTERN_SERVER", &stack.address).with("LECTERN_TOKEN", token.trim());
    python.program = std::env::var_os("LECTERN_TEST_PYTHON").expect("LECTERN_TEST_PYTHON").into();
    let program = in_checkout("examples/python/upload.py").display().to_string();
    let files = ["pdf-google-docs-width-ranges.pdf", "staff.xlsx", "docx-drop-cap.docx"].map(saved);
    assert_eq!(
        python.run(&[&program, &files[0], &files[1], &files[2]]).await.ok(),
        "pdf-google-docs-width-ranges.pdf, page 1: [(worksFor AnnLee Acme) DefaultContext {:from \"2019\"}]\n\
         staff.xlsx, sheet Staff, cell C5: [(worksFor CyMoe Cedar) DefaultContext]\n\
         docx-drop-cap.docx: [(worksFor JannaLee Acme) DefaultContext]\n"
    );
}

#[tokio::test]
async fn an_upload_that_cannot_be_read_says_why_and_leaves_nothing_behind() {
    let stack = Stack::start(LECTERN).await;
    let upload = UploadDocumentRequest {
        kb: "default".into(),
        request_id: request_id(),
        file: Some(File { name: "a.pdf".into(), ..File::default() }),
        content: b"%PDF-1.7\n".to_vec(),
        ..UploadDocumentRequest::default()
    };
    let refusal = stack.reader().upload_document(futures_util::stream::iter([upload])).await.unwrap_err();
    assert_eq!(refusal.code(), Code::InvalidArgument);
    assert!(refusal.message().contains("a.pdf") && refusal.message().contains("damaged PDF"), "{refusal}");
    let client = stack.database.client().await;
    lectern_testkit::eventually("its bytes were deleted", async || {
        client.query("select from lectern_reader.uploads", &[]).await.unwrap().is_empty()
    })
    .await;
}

#[tokio::test]
#[ignore = "needs Tesseract"]
async fn a_scans_rows_say_so_and_are_not_accepted_in_bulk() {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    stack.lectern.run(&["read", &saved("scan.pdf")]).await.ok();
    let shown = stack.lectern.run(&["review", "show"]).await.ok();
    assert!(shown.contains("BoDahl") && shown.contains("scanned: its quote"), "{shown}");
    stack.lectern.run(&["review", "accept", "--ok"]).await;
    stack.lectern.run(&["review", "apply"]).await;
    assert!(stack.find("(worksFor ?who ?where)", "DefaultContext").await.is_empty());
}

#[tokio::test]
async fn a_scan_without_tesseract_names_the_package() {
    let model = ScriptedModel::start(|sentence, _| ScriptedModel::plainly(sentence)).await;
    let stack = Stack::configured(LECTERN, model, |lectern| lectern.with("PATH", "/nowhere")).await;
    stack.lectern.run(&["read", &saved("scan.pdf")]).await.fails_with(&["scan.pdf", "tesseract-ocr"]);
}

#[tokio::test]
async fn an_emails_attachments_are_synced_erased_and_removed_with_it() {
    let stack = Stack::start(LECTERN).await;
    stack.store(PEOPLE).await;
    stack.lectern.write("mail/keep.txt", "Cy works for Cedar.");
    stack.lectern.write(
        "mail/a.eml",
        "Subject: Staff\r\nContent-Type: multipart/mixed; boundary=cut\r\n\r\n--cut\r\n\r\nAnn works for Acme.\r\n--cut\r\n\
         Content-Disposition: attachment; filename=more.txt\r\n\r\nBo works for Birch.\r\n--cut--\r\n",
    );
    let listed = async || {
        stack
            .lectern
            .run(&["sync", "mail", "--source", "mail", "--context", "DefaultContext", "--yes"])
            .await
            .ok();
        stack.lectern.run(&["document", "list"]).await.ok()
    };
    for _unchanged in 0..2 {
        let listed = listed().await;
        assert!(listed.contains("a.eml#more.txt"), "{listed}");
    }
    let is_read = async || stack.model.sentences().contains(&"Bo works for Birch.".into());
    lectern_testkit::eventually("the attachment was read", is_read).await;
    stack.lectern.write(
        "b.eml",
        std::fs::read_to_string(stack.lectern.folder().join("mail/a.eml"))
            .unwrap()
            .replace("Birch", "Quillon")
            .replace("Acme", "Dale"),
    );
    stack.lectern.run(&["read", "b.eml"]).await.ok();
    assert!(
        stack.lectern.run(&["document", "erase", "b.eml", "--yes"]).await.ok().contains("b.eml#more.txt")
    );
    assert_eq!(stack.database.tables_holding("works for Quillon").await, [""; 0]);
    std::fs::remove_file(stack.lectern.folder().join("mail/a.eml")).unwrap();
    let listed = listed().await;
    assert!(!listed.contains("a.eml"), "{listed}");
}

#[tokio::test]
async fn an_attachment_that_can_no_longer_be_read_is_kept_until_it_is_gone() {
    let stack = Stack::start(LECTERN).await;
    let synced_with = async |attachment: &str| {
        stack.lectern.write(
            "mail/a.eml",
            format!(
                "Subject: Staff\r\nContent-Type: multipart/mixed; boundary=cut\r\n\r\n--cut\r\n\r\nSee the list.\r\n\
                 {attachment}--cut--\r\n"
            ),
        );
        stack.lectern.run(&["sync", "mail", "--source", "mail", "--yes"]).await.ok()
    };
    let attached = |text: &str| {
        format!("--cut\r\nContent-Disposition: attachment; filename=staff.csv\r\n\r\n{text}\r\n")
    };
    synced_with(&attached("name,town\r\nAnn,Oslo")).await;
    for _again in 0..2 {
        let said = synced_with(&attached("name,town\r\n\"Ann,Oslo")).await;
        assert!(said.contains("0 removed") && said.contains("kept"), "{said}");
    }
    let said = synced_with("").await;
    assert!(said.contains("1 removed"), "{said}");
}

#[tokio::test]
async fn a_card_has_a_vocabularys_synonyms_and_hints_and_no_deprecated_term() {
    let stack = Stack::start(LECTERN).await;
    stack.lectern.write(
        "hints.ttl",
        "@prefix s: <https://schema.org/> . @prefix r: <http://www.w3.org/2000/01/rdf-schema#> .
         s:Hospital a r:Class . s:Clinic a r:Class .
         s:treats a <http://www.w3.org/1999/02/22-rdf-syntax-ns#Property> ; s:domainIncludes s:Hospital, s:Clinic .",
    );
    stack.lectern.run(&["load", &saved("rdf-obo-synonym-ignored.ttl"), "hints.ttl"]).await.ok();
    stack.lectern.write("a.txt", "Bo Dahl is a medical doctor who treats an obsolete leech.");
    let open = stack.lectern.with("LECTERN_MODEL_STRATEGY", "open");
    let prompt = open.run(&["read", "a.txt", "--show-prompt"]).await.ok();
    assert!(prompt.contains("physician") && prompt.contains("usually-clinic|hospital"), "{prompt}");
    assert!(!prompt.contains("obsolete_leech, a kind of"), "{prompt}");
    stack.store("[(physician Bo) DefaultContext] [(treats Bo Ann) DefaultContext]").await;
}
