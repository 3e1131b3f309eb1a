mod hidden;
mod structure;

use std::io::Write;

use super::*;

fn extracted(bytes: impl AsRef<[u8]>, extension: &str) -> Result<Extracted, String> {
    extract(bytes.as_ref(), Format::of(bytes.as_ref(), extension)).map_err(|error| error.to_string())
}

fn text(bytes: impl AsRef<[u8]>, extension: &str) -> String {
    extracted(bytes, extension).unwrap().documents.remove(0).text
}

const PROSE: &str = "# Staff\n\nZoë works for Acme & Sons.\n\n- Bo left\n\nName: Cy; Town: Oslo\n\nThe end.";

fn docx(body: &str) -> Vec<u8> {
    let namespace = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main""#;
    let parts = [
        ("word/document.xml", format!("<w:document {namespace}><w:body>{body}</w:body></w:document>")),
        (
            "word/styles.xml",
            format!(
                r#"<w:styles {namespace}><w:style w:styleId="Titre1"><w:name w:val="heading 1"/></w:style>
                <w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>
                <w:style w:styleId="Aside"><w:basedOn w:val="Secret"/></w:style>
                <w:style w:styleId="Old"><w:basedOn w:val="Old"/><w:rPr><w:strike/></w:rPr></w:style>
                <w:style w:styleId="Power"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style></w:styles>"#
            ),
        ),
    ];
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each page is given as its content stream.
fn pdf(pages: &[&str], trailer: &str) -> Vec<u8> {
    pdf_with(pages, trailer, "", "")
}

/// Every page has these entries too, and may draw the form as `/X`.
fn pdf_with(pages: &[&str], trailer: &str, entries: &str, form: &str) -> Vec<u8> {
    let kids = String::from_iter((0..pages.len()).map(|index| format!("{} 0 R ", 3 + 2 * index)));
    let mut objects = vec![
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        format!("<</Type/Pages/Count {}/Kids[{kids}]>>", pages.len()),
    ];
    for page in pages {
        let font = format!(
            "<</XObject<</X {} 0 R>>/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>",
            3 + 2 * pages.len()
        );
        objects.push(format!(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]{entries}/Resources{font}/Contents {} 0 R>>",
            objects.len() + 2
        ));
        objects.push(format!("<</Length {}>>\nstream\n{page}\nendstream", page.len()));
    }
    objects.push(format!("<</Subtype/Form/Length {}>>\nstream\n{form}\nendstream", form.len()));
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), "0000000000 65535 f \n".to_owned());
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    let size = objects.len() + 1;
    format!(
        "{file}xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{}\n%%EOF",
        file.len()
    )
    .into_bytes()
}

#[test]
fn markdown_html_and_word_give_the_same_prose() {
    let markdown = "---\ntitle: Ann works for Birch.\n---\nStaff\n=====\n**Zoë** works\r\nfor [Acme &amp; Sons](acme.md).[^1]\n\n\
        ```\nrun(Ann);\n```\n- Bo ~~stayed~~ left\n\n| Name | Town |\n|--|--|\n| Cy | `Oslo` |\n\n<!-- Di left. -->\n\nThe end.\n\n[^1]:";
    let html = "<!DOCTYPE html><title>Staff list</title><style>p {}</style><nav>Home</nav><h1>Staff</h1><p><b>Zo&euml;</b> works<br>for Acme &amp; Sons.\
        <script>run()</script><pre>run(Ann);</pre><ul><li>Bo <span hidden>never</span> left</ul><table><tr><th>Name<th>Town<tr><td><p>Cy<td>Oslo</table>The end.";
    let paragraph = |text: &str| format!("<w:p><w:r><w:t>{text}</w:t></w:r></w:p>");
    let row = |properties: &str, cells: [&str; 2]| {
        format!(
            "<w:tr>{properties}{}</w:tr>",
            cells.map(|cell| format!("<w:tc>{}</w:tc>", paragraph(cell))).concat()
        )
    };
    let word = docx(&[
        r#"<w:p><w:pPr><w:pStyle w:val="Titre1"/></w:pPr><w:r><w:t>Staff</w:t></w:r></w:p>"#,
        "<w:p><w:r><w:t>Zo</w:t></w:r><w:r><w:t>ë works</w:t><w:br/><w:t>for Acme &amp; Sons.</w:t></w:r></w:p>",
        r#"<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr><w:r><w:t>Bo </w:t></w:r><w:del><w:r><w:delText>stayed</w:delText></w:r></w:del><w:ins><w:r><w:t>left</w:t></w:r></w:ins></w:p>"#,
        &format!("<w:tbl>{}{}</w:tbl>", row("<w:trPr><w:tblHeader/></w:trPr>", ["Name", "Town"]), row("", ["Cy", "Oslo"])),
        &paragraph("The end."),
    ]
    .concat());
    assert_eq!([text(markdown, "MD"), text(html, ""), text(word, "txt")], [PROSE; 3]);
    assert_eq!(extracted(markdown, "md").unwrap().remarks.len(), 2);
    assert_eq!(extracted(html, "htm").unwrap().documents[0].title, "Staff list");
}

#[test]
fn prose_is_not_mistaken_for_markup() {
    assert_eq!(text("One.\n\n---\nAnn left.\n\nBo left.\n---\n", "md"), "One.\n\nAnn left.\n\n## Bo left.");
    assert_eq!(
        text("<table><tr><td><h2>News</h2><p>One<p>Two<td>Side</table>", "html"),
        "## News\n\nOne\n\nTwo\n\nSide"
    );
    let plain = "  <b>Kept</b> **as it is**,\r\n\r\nto the byte. ";
    assert_eq!((text(plain, "txt").as_str(), text("One\r\rTwo", "").as_str()), (plain, "One\n\nTwo"));
}

#[test]
fn a_page_is_decoded_as_it_declares_and_utf_16_needs_no_mark() {
    let page = encoding_rs::ISO_8859_2.encode("<html><meta charset=iso-8859-2><p>Łódź").0;
    assert_eq!(text(page, ""), "Łódź");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(
            text(Vec::from_iter("<html><p>Zoë works.".encode_utf16().flat_map(order)), ""),
            "Zoë works."
        );
    }
}

#[test]
fn a_pdf_keeps_its_pages_and_names_those_that_gave_nothing() {
    let says = |words: &str| format!("BT /F 12 Tf 50 700 Td ({words}) Tj ET");
    let found = extracted(
        pdf(&[&says(r"Ann\000 works."), "", "BT /Missing 12 Tf (a) Tj ET", &says("Bo left.")], ""),
        "",
    )
    .unwrap();
    assert_eq!(found.documents[0].text, "Ann works.\n\x0C\x0C\x0CBo left.\n\x0C");
    assert!(
        matches!(&found.remarks[..], [blank, broken] if blank.ends_with(": 2") && broken.ends_with(": 3")),
        "{:?}",
        found.remarks
    );
}

#[test]
fn json_lines_hold_several_documents_with_their_meta_verbatim() {
    let records = [
        r#"{"id": "a", "title": "A", "text": "One.", "meta": {"z": 1.50, "a": []}}"#,
        r#"{"id": 7, "text": "Two.", "meta": null, "more": 1}"#,
    ];
    let expected = [
        Document {
            id: Some("a".into()),
            title: "A".into(),
            text: "One.".into(),
            meta: r#"{"z": 1.50, "a": []}"#.into(),
            blocks: Vec::new(),
        },
        Document { id: Some("7".into()), text: "Two.".into(), ..Document::default() },
    ];
    for (file, extension) in [
        (records.join("\r\n\r\n"), "jsonl"),
        (records.join("\n"), ""),
        (format!("[{}]", records.join(",")), "json"),
    ] {
        assert_eq!(extracted(file, extension).unwrap().documents, expected);
    }
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let lock =
        format!("/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{0}>/U<{0}>>>", "ab".repeat(32));
    let mut other_archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    other_archive.start_file("a.txt", zip::write::SimpleFileOptions::default()).unwrap();
    let cases: [(Vec<u8>, &str, &str); 9] = [
        (pdf(&[""], ""), "pdf", "OCR"),
        (pdf(&["BT /F 12 Tf (a) Tj ET"], &lock), "pdf", "password"),
        (b"%PDF-1.7\nnothing more".into(), "pdf", "damaged PDF"),
        (docx("")[..100].into(), "docx", "damaged Word"),
        (docx(&" ".repeat(FILE_BYTES)), "docx", "unpacks to more"),
        (other_archive.finish().unwrap().into_inner(), "zip", "not a Word document"),
        (
            b"{\"id\": 1, \"text\": \"a\"}\n{\"id\": 2}".into(),
            "jsonl",
            "line 2 does not fit (missing field `text`)",
        ),
        (
            b"{\"id\": 1, \"text\": \"a\"}\n\n{\"id\": \"1\", \"text\": \"b\"}".into(),
            "jsonl",
            "line 3 repeats the id",
        ),
        (b"{\"id\": 1, \"text\": \"a\"}\n{oops}".into(), "jsonl", "line 2 is not valid JSON"),
    ];
    for (bytes, extension, cause) in cases {
        let error = extracted(bytes, extension).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_callout_is_read_without_its_marks() {
    let file = "!!! note \"Staff\"\n    Ann left.\n\n    Bo came.\nCy stayed.\n\n:::tip\nDi leads.\n:::\n\n??? Who knows\n";
    let extracted = extract(file.as_bytes(), Format::Markdown).unwrap();
    let blocks = Vec::from_iter(extracted.documents[0].text.trim().split("\n\n"));
    assert_eq!(blocks, ["Staff", "Ann left.", "Bo came.", "Cy stayed.", "Di leads.", "??? Who knows"]);
}

#[test]
fn formatting_does_not_change_what_a_text_says() {
    for (extension, file, read) in [
        (
            "html",
            "10<sup>6</sup> litres on the 2<sup>nd</sup>, at <s>100</s>80",
            "10^6 litres on the 2nd, at 80",
        ),
        ("html", "140<sup><a href=#n>2</a></sup> of 150", "140^2 of 150"),
        ("html", "$19.<sup>99</sup> in 2001.<sup>12</sup>", "$19.99 in 2001."),
        ("html", "Ac<wbr>me <nobr>since</nobr> <x-year>2001</x-year>", "Acme since 2001"),
        ("html", r#"<script src="a.js"/><p>Ann left.</p>"#, "Ann left."),
        ("html", "<table><tr><th>Ann<th>Acme</table>", "Ann; Acme"),
        ("html", "<table><tr><th colspan=2>Acme<tr><th>Seat<td>Oslo</table>", "Acme\nSeat: Oslo"),
        (
            "md",
            "A List<String> in <title>, <b>not</b> <del>this</del><script>f()</script>.",
            "A List<String> in <title>, not .",
        ),
        ("md", "- [ ] Ann signed", "- [ ] Ann signed"),
    ] {
        assert_eq!(text(file, extension), read);
    }
    let run = |properties, text| format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>");
    let runs = [
        run(r#"<w:vanish w:val="0"/>"#, "Not "),
        run("<w:vanish/>", "ever "),
        run("<w:strike/>", "100"),
        run("", "80"),
        run(r#"<w:vertAlign w:val="superscript"/>"#, "2"),
    ];
    let word = extracted(docx(&format!("<w:p>{}</w:p><w:altChunk/>", runs.concat())), "").unwrap();
    assert_eq!((word.documents[0].text.as_str(), word.remarks.len()), ("Not 80^2", 3));
}

#[test]
fn styles_count_as_formatting_does() {
    for (page, read) in [
        (r#"Ann <b style="color: red; DISPLAY : none">never </b>left"#, "Ann left"),
        (
            "<style><!-- .x, a[href] { visibility: hidden } --></style>Ann <i class=x>never </i>left",
            "Ann left",
        ),
        (
            "<style>p .old { text-decoration: red line-through } .up { vertical-align: super }</style><p><i class=old>5</i>10<i class=up>6</i>",
            "10^6",
        ),
        (
            "<style>.x { display: none } b { display: inline }</style>Ann <b class=x>never </b>left",
            "Ann left",
        ),
        (
            "<style>#y { display: inline } .x { display: none }</style>Ann <b class=x id=y>never </b>left",
            "Ann never left",
        ),
        (
            "<style>b { display: none !important }</style>Ann <b style='display: inline'>never </b>left",
            "Ann left",
        ),
        (
            "<style>@media print, tv { b { display: none } } b:hover { display: none } body { display: none }</style><b>Ann</b>",
            "Ann",
        ),
        (
            "<style>@layer base { @media screen and (min-width: 40em) { b { display: none } } }</style>Ann <b>never </b>left",
            "Ann left",
        ),
        (
            "<style>@media (max-width: 600px) { b { display: none } } @supports (display: grid) { i { opacity: 0 } }</style><b>Ann</b><i>e</i>",
            "Ann",
        ),
        ("<style>b { display: inline } @layer { p b { display: none } }</style><p><b>Ann</b>", "Ann"),
        (
            "<style>p, li { color: red; b { display: none } &.x i { display: none } }</style><b>Ann </b><p class=x><b>not </b><i>yet </i>left",
            "Ann\n\nleft",
        ),
        ("<p style='font-size: 0'>Never <b style='font-size: 1rem'>Ann</b> <i>ever</i>", "Ann"),
        (
            "<p style='display: flex'><i>140</i><i>150</i></p><i style='display: block'>1</i>2",
            "140 150\n\n1 2",
        ),
    ] {
        assert_eq!(text(page, "html"), read, "{page}");
    }
    assert!(extracted("Ann<p style=display:none>Bo", "html").unwrap().remarks[0].contains("hidden text"));
    assert_eq!(text("\x1B[1;32mAnn left.\x1B[0m Bo \x1B[came.", "txt"), "Ann left. Bo \x1B[came.");

    let run =
        |style, text| format!(r#"<w:r><w:rPr><w:rStyle w:val="{style}"/></w:rPr><w:t>{text}</w:t></w:r>"#);
    let first =
        [run("", "Not "), run("Aside", "ever "), run("Old", "5"), run("", "10"), run("Power", "6")].concat();
    let second = [run("", "Hidden."), run("Secret", "Shown.")].concat();
    let body = format!(r#"<w:p>{first}</w:p><w:p><w:pPr><w:pStyle w:val="Aside"/></w:pPr>{second}</w:p>"#);
    assert_eq!(text(docx(&body), ""), "Not 10^6\n\nShown.");
}

#[test]
fn a_pdf_is_read_as_it_looks() {
    // Helvetica's digits are 5.56 points wide at this size.
    let at = |x: f32, y: u32, size: u32, words: &str| format!("BT /F {size} Tf {x} {y} Td ({words}) Tj ET ");
    let page = [
        at(50.0, 700, 10, "10080 of 10") + &at(103.0, 704, 6, "6") + &at(110.0, 700, 10, "left."),
        at(126.5, 704, 6, "12") + &at(140.0, 700, 10, "Bo came."),
        "q 1 0 0 1 50 700 cm 0 2.6 16.7 0.5 re f* Q 0 703 m 600 703 l S 50 699 m 120 699 l S".into(),
    ];
    let found = extracted(pdf(&[&page.concat()], ""), "").unwrap();
    assert_eq!(found.documents[0].text, "80 of 10^6 left. Bo came.\n\x0C");
    assert!(found.remarks[0].contains("struck-out"), "{:?}", found.remarks);
    assert!(found.remarks[1].contains("footnote"), "{:?}", found.remarks);

    let (price, moved) = (at(50.0, 700, 10, "10080"), "q 1 0 0 1 50 700 cm /X Do Q");
    let marked = "/Annots[<</Subtype/StrikeOut/QuadPoints[50 709 66.7 709 50 697.5 66.7 697.5]>>]";
    for (page, entries, form) in [
        (price.clone(), marked, String::new()),
        (price.clone() + moved, "", "0 3 m 16.7 3 l S".into()),
        (moved.into(), "", price.clone() + "50 703 m 66.7 703 l S"),
    ] {
        assert_eq!(text(pdf_with(&[&page], "", entries, &form), ""), "80\n\x0C", "{page}");
    }
    assert_eq!(text("Ann left.<sup>1,2</sup> Bo came.", "html"), "Ann left. Bo came.");
}
