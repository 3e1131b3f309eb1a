//! An e-mail's own words, and its attachments.

use super::*;

const HEADERS: &str =
    "From: Ann Lee <ann@example.org>\r\nDate: Tue, 3 May 2022 10:00:00 +0200\r\nSubject: Re: Staff\r\n";
const FIELDS: &str = "From: Ann Lee (ann@example.org)\nDate: 2022-05-03\nSubject: Re: Staff\n\n";

#[test]
fn an_earlier_message_is_left_out_however_it_is_quoted() {
    for (kind, body) in [
        ("plain", "Bo left.\r\n\r\nOn Monday, Cy <cy@example.org> wrote:\r\n> Bo stayed.\r\n"),
        ("plain", "> Bo stayed.\r\n\r\nBo left.\r\n"),
        ("plain", "Bo left.\r\n\r\n-----Original Message-----\r\nFrom: Cy\r\n\r\nBo stayed."),
        ("plain", "Bo left.\r\n\r\nFrom: Cy\r\nSent: Monday\r\nSubject: Staff\r\n\r\nBo stayed."),
        ("html", "<p>Bo left.</p><div class=gmail_quote>Cy wrote:<blockquote>Bo stayed.</blockquote></div>"),
        ("plain", "Bo left.\r\n\r\nVon: Cy\r\nGesendet: Montag\r\nBetreff: Staff\r\n\r\nBo stayed."),
        ("html", "<p>Bo left.</p><blockquote type=cite>Bo stayed.</blockquote>"),
    ] {
        let found = extracted(format!("{HEADERS}Content-Type: text/{kind}\r\n\r\n{body}"), "eml").unwrap();
        assert_eq!(found.documents[0].text, format!("{FIELDS}Bo left."), "{body}");
        assert!(found.remarks[0].contains("quoted earlier message"), "{body}");
    }
}

#[test]
fn each_attachment_is_a_document_and_one_that_cannot_be_read_fails_alone() {
    let attached = |name: &str, content: &str| {
        format!(
            "--cut\r\nContent-Type: application/octet-stream\r\nContent-Disposition: attachment; filename={name}\r\n\r\n{content}\r\n"
        )
    };
    let parts = [
        attached("a.csv", "ship,port\r\nTern,Sund"),
        attached("b.pdf", "%PDF-1.7"),
        attached("a.csv", "ship,port\r\nSkua,Oslo"),
    ];
    let file = format!(
        "{HEADERS}Content-Type: multipart/mixed; boundary=cut\r\n\r\n--cut\r\n\r\nSee these.\r\n{}--cut--\r\n",
        parts.concat()
    );
    let found = extracted(file, "eml").unwrap();
    assert_eq!(
        Vec::from_iter(found.documents.into_iter().map(|own| (own.place, own.text))),
        [
            (Place::Attachment("a.csv".into()), "ship: Tern; port: Sund".into()),
            (Place::Attachment("3 a.csv".into()), "ship: Skua; port: Oslo".into()),
            (Place::Whole, format!("{FIELDS}See these.")),
        ]
    );
    assert!(
        found.remarks[0].contains("b.pdf, which is not read: it is a damaged PDF"),
        "{:?}",
        found.remarks
    );
}

#[test]
fn a_senders_own_lines_stay_whole_and_apart() {
    let read =
        text(format!("{HEADERS}\r\n>10 mg is too much\r\n\r\nChair: Ann Lee\r\nBo Dahl, clerk\r\n"), "eml");
    assert_eq!(text(format!("{HEADERS}\r\nBo left.").replace('\n', ""), "eml"), format!("{FIELDS}Bo left."));
    assert_eq!(read, format!("{FIELDS}>10 mg is too much\n\nChair: Ann Lee\n\nBo Dahl, clerk"));
}
