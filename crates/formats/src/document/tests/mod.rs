mod email;
mod hidden;
mod made;
mod saved;
mod sheets;
mod structure;

use made::*;

use super::*;

fn extracted(bytes: impl AsRef<[u8]>, extension: &str) -> Result<Extracted, String> {
    let format = Format::of(bytes.as_ref(), &format!("a.{extension}"));
    extract(bytes.as_ref(), format, &mut NoScanner).map_err(|error| error.to_string())
}

fn text(bytes: impl AsRef<[u8]>, extension: &str) -> String {
    extracted(bytes, extension).unwrap().documents.remove(0).text
}

const PROSE: &str = "# Staff\n\nZoë works for Acme & Sons.\n\n- Bo left\n\nName: Cy; Town: Oslo\n\nThe end.";

#[test]
fn markdown_html_and_word_give_the_same_prose() {
    let markdown = "---\ntitle: Ann works for Birch.\n---\nStaff\n=====\n**Zoë** works\r\nfor [Acme &amp; Sons](acme.md).[^1]\n\n\
        ```\nrun(Ann);\n```\n- Bo ~~stayed~~ left\n\n| Name | Town |\n|--|--|\n| Cy | `Oslo` |\n\n<!-- Di left. -->\n\nThe end.\n\n[^1]:";
    let html = "<!DOCTYPE html><title>Staff list</title><style>p {}</style><nav>Home</nav><h1>Staff</h1><p><b>Zo&euml;</b> works for Acme &amp; Sons.\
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
        "<w:p><w:r><w:t>Zo</w:t></w:r><w:r><w:t>ë works </w:t><w:t>for Acme &amp; Sons.</w:t></w:r></w:p>",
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
    assert_eq!((text(plain, "txt").as_str(), structure::units("One\r\rTwo", "").len()), (plain, 2));
    assert_eq!(text("A PDF starts with %PDF-1.7.", "md"), "A PDF starts with %PDF-1.7.");
}

#[test]
fn a_pdf_keeps_its_pages_and_names_those_that_gave_nothing() {
    let says = |words: &str| format!("BT /F 12 Tf 50 700 Td ({words}) Tj ET");
    let picture = "500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI";
    let found = extracted(pdf(&[&says("Ann works."), "", picture, &says("Bo left.")], ""), "").unwrap();
    assert_eq!(found.documents[0].text, "Ann works.\n\nBo left.");
    assert_eq!(Vec::from_iter(found.documents[0].blocks.iter().map(|block| block.page)), [1, 4]);
    let remarks = found.remarks.join("\n");
    assert!(found.is_incomplete && remarks.contains("tesseract-ocr") && remarks.contains('3'), "{remarks}");
}

#[test]
fn a_pages_menus_and_footer_are_left_out_and_reported() {
    for furniture in [
        "<nav>Home</nav>",
        "<div role=navigation>Home</div>",
        "<footer>All rights reserved.</footer>",
        "<div id=footer><a href=/a>Terms</a> <a href=/b>Privacy</a></div>",
    ] {
        let found = extracted(format!("<h1>Staff</h1><p>Ann left.</p>{furniture}"), "html").unwrap();
        assert_eq!(found.documents[0].text, "# Staff\n\nAnn left.", "{furniture}");
        assert!(found.remarks[0].contains("a menu"), "{furniture}");
    }
}

#[test]
fn a_page_is_read_as_a_browser_shows_it() {
    for (page, read) in [
        ("Signed: <input type=checkbox> Yes <input type=radio checked> No", "Signed: ☐ Yes ☒ No"),
        (
            "<input value=Ann> joined <select><option>Acme<option selected>Birch</select><input type=hidden value=7>",
            "Ann joined Birch",
        ),
        (
            "5 <font face=Symbol>m</font>g, 2<sup>1</sup>/<sub>2</sub> of 101<sub>2</sub> m<sup>2</sup>/s",
            "5 µg, 2 1/2 of 101_2 m^2/s",
        ),
        (
            "<table><tr><th>Plan<th>Audit<tr><td>Free<td><img src=a.png alt=No></table>",
            "Plan: Free; Audit: No",
        ),
        (
            "<table><tr><th>Name<th>Joined<th>Left<tr><td>Ann<td style=visibility:hidden>-<td>2021</table>",
            "Name: Ann; Left: 2021",
        ),
        (
            "<table><tr><th>Name<td>Ann<th>Town<td>Oslo<tr><th>Role<td>chair<th>Firm<td>Acme</table>",
            "Name: Ann; Town: Oslo\nRole: chair; Firm: Acme",
        ),
        (
            "<div role=table><p role=row><i role=columnheader>Count</i><i role=columnheader>Price</i><p role=row><i role=cell>12</i><i role=cell>50</i></div>",
            "Count: 12; Price: 50",
        ),
    ] {
        assert_eq!(text(page, "html"), read);
    }
    assert_eq!(text(encoding_rs::WINDOWS_1254.encode("<meta charset=windows-1254>Ayşe").0, "html"), "Ayşe");
}

#[test]
fn a_word_forms_choices_and_tabs_are_kept() {
    let field = |settings: &str| format!("<w:r><w:fldChar><w:ffData>{settings}</w:ffData></w:fldChar></w:r>");
    let list = field(
        r#"<w:ddList><w:result w:val="1"/><w:listEntry w:val="Fully"/><w:listEntry w:val="Not"/></w:ddList>"#,
    );
    let ticked = field("<w:checkBox><w:default w:val='0'/><w:checked/></w:checkBox>");
    let body = format!(
        "<w:p>{list}<w:r><w:t> signed </w:t></w:r>{ticked}</w:p><w:p><w:r><w:t>Bolts</w:t><w:tab/><w:t>12</w:t><w:tab/><w:t>500</w:t></w:r></w:p>"
    );
    assert_eq!(text(docx(&body), "docx"), "Not signed ☒\n\nBolts; 12; 500");
}

#[test]
fn a_deleted_paragraph_mark_joins_its_paragraphs() {
    let body = "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr><w:r><w:t>Ann does not </w:t></w:r></w:p>\
        <w:p><w:r><w:t>work for Acme.</w:t></w:r></w:p>";
    assert_eq!(text(docx(body), "docx"), "Ann does not work for Acme.");
}

#[test]
fn json_lines_hold_several_documents_with_their_meta_verbatim() {
    let records = [
        r#"{"id": "a", "title": "A", "text": "One.", "meta": {"z": 1.50, "a": []}}"#,
        r#"{"id": 7, "text": "Two.", "meta": null, "more": 1}"#,
    ];
    let expected = [
        Document {
            place: Place::Record("a".into()),
            title: "A".into(),
            text: "One.".into(),
            meta: r#"{"z": 1.50, "a": []}"#.into(),
            blocks: Vec::new(),
        },
        Document { place: Place::Record("7".into()), text: "Two.".into(), ..Document::default() },
    ];
    for (file, extension) in [(records.join("\r\n\r\n"), "jsonl"), (records.join("\n"), "")] {
        assert_eq!(extracted(file, extension).unwrap().documents, expected);
    }
}

#[test]
fn a_file_that_cannot_be_read_says_why() {
    let lock =
        format!("/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{0}>/U<{0}>>>", "ab".repeat(32));
    let cases: [(Vec<u8>, &str, &str); 9] = [
        (b"Z\0o\0e\0 \0l\0e\0f\0t\0".into(), "txt", "UTF-8"),
        (pdf(&["BT /F 12 Tf (a) Tj ET"], &lock), "pdf", "password"),
        (b"%PDF-1.7\nnothing more".into(), "pdf", "damaged PDF"),
        (docx("")[..100].into(), "docx", "damaged"),
        (docx(&" ".repeat(FILE_BYTES)), "docx", "unpacks to more"),
        (zipped([("a.txt", String::new())]), "zip", "not a DOCX"),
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
    let extracted = extracted(file, "md").unwrap();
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
        (
            "xhtml",
            r#"<html xmlns="http://www.w3.org/1999/xhtml"><script src="a.js"/><p>Ann left.</p></html>"#,
            "Ann left.",
        ),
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
    assert_eq!(text("\x1B[1;32mAnn left.\x1B[0m Bo came.", "txt"), "Ann left. Bo came.");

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
    assert_eq!(found.documents[0].text, "80 of 10^6 left. Bo came.");
    assert!(found.remarks[0].contains("struck-out"), "{:?}", found.remarks);
    assert!(found.remarks[1].contains("footnote"), "{:?}", found.remarks);

    let (price, moved) = (at(50.0, 700, 10, "10080"), "q 1 0 0 1 50 700 cm /X Do Q");
    let marked = "/Annots[<</Subtype/StrikeOut/QuadPoints[50 709 66.7 709 50 697.5 66.7 697.5]>>]";
    for (page, entries, form) in [
        (price.clone(), marked, String::new()),
        (price.clone() + moved, "", "0 3 m 16.7 3 l S".into()),
        ("/X Do".into(), "", price.clone() + "50 703 m 66.7 703 l S"),
    ] {
        assert_eq!(text(pdf_with(&[&page], "", entries, &form), ""), "80", "{page}");
    }
    assert_eq!(text("Ann left.<sup>1,2</sup> Bo came.", "html"), "Ann left. Bo came.");
}

#[test]
fn a_clauses_number_is_among_its_words() {
    let item = |(level, words)| {
        format!(
            r#"<w:p><w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="7"/></w:numPr></w:pPr><w:r><w:t>{words}</w:t></w:r></w:p>"#
        )
    };
    let clauses = docx(&[(0, "Pay"), (1, "Monthly"), (0, "Notice"), (1, "A week")].map(item).concat());
    assert_eq!(text(clauses, "docx"), "- Section 9. Pay\n  (a) Monthly\n- Section 10. Notice\n  (a) A week");
}
