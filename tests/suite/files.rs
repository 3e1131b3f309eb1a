//! Files as documents.

use lectern_api::reader::{Document, GetDocumentRequest, ReadRequest};
use lectern_testkit::Stack;
use tonic::Code;

use crate::{LECTERN, PEOPLE, reading_of};

#[tokio::test]
async fn evidence_names_its_heading_and_a_bad_file_fails_alone() {
    let stack = Stack::start(LECTERN).await;
    let lectern = &stack.lectern;
    stack.store(PEOPLE).await;
    lectern.write("notes.md", "---\nnote: Al works for Acme.\n---\n## Staff\n```\nBo works for Birch.\n```\n**Ada** works for [Acme](acme.md).");
    lectern.write("broken.pdf", "%PDF-1.7\n");
    lectern
        .run(&["read", "broken.pdf", "notes.md"])
        .await
        .fails_with(&["cannot read broken.pdf", "notes.md has code"]);
    assert_eq!(stack.model.sentences(), ["Ada works for Acme."]);
    lectern.run(&["review", "accept", "--ok"]).await.ok();
    lectern.run(&["review", "apply"]).await.ok();
    let why = lectern.run(&["why", "--document", "notes.md"]).await.ok();
    assert!(why.contains("characters 10 to 29") && why.contains("place     under “Staff”"), "{why}");
}

#[tokio::test]
async fn every_encoding_gives_one_text_and_a_record_keeps_its_title_and_meta() {
    let stack = Stack::start(LECTERN).await;
    let record = r#"{"id": "staff", "title": "Staff", "text": "Zoë works for Acme.", "meta": {"rate": 1.50, "nul": "\u0000"}}"#;
    let utf16 = format!("\u{FEFF}{record}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [utf16, format!("\u{FEFF}{record}").into_bytes(), record.chars().map(|c| c as u8).collect()]
    {
        stack.lectern.write("staff.jsonl", bytes);
        stack.lectern.run(&["read", "staff.jsonl"]).await.ok();
    }
    let stored = stack
        .reader()
        .get_document(GetDocumentRequest {
            with_blocks: false,
            kb: "default".into(),
            document: "staff".into(),
            document_revision: 0,
        })
        .await
        .unwrap();
    let Document { text, title, meta, revision, .. } = stored.into_inner().document.unwrap();
    assert_eq!(
        (&*text, &*title, &*meta, revision),
        ("Zoë works for Acme.", "Staff", r#"{"rate": 1.50, "nul": "\u0000"}"#, 1)
    );

    for (title, meta) in [("a\0", ""), ("", "\"\0\""), ("", "{")] {
        let document = Some(Document {
            id: "a".into(),
            text: "Ann left.".into(),
            title: title.into(),
            meta: meta.into(),
            ..Document::default()
        });
        assert_eq!(
            stack.reader().read(ReadRequest { document, ..reading_of("", "") }).await.unwrap_err().code(),
            Code::InvalidArgument
        );
    }
}

#[tokio::test]
async fn a_parser_that_crashes_fails_only_its_file() {
    let stack = Stack::start(LECTERN).await;
    // Each message stands within the last, until the parser's stack runs out.
    stack.lectern.write("deep.eml", "Subject: a\r\nContent-Type: message/rfc822\r\n\r\n".repeat(400_000));
    stack.lectern.write("a.txt", "Ada works for Acme.");
    stack.lectern.run(&["read", "deep.eml", "a.txt"]).await.fails_with(&["cannot read deep.eml: its parser"]);
    assert_eq!(stack.model.requests().len(), 1);
}
