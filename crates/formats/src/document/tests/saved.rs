//! The files of `tests/files`, as other programs saved them, each with what a person reads in it.

use super::*;

pub fn saved(name: &str) -> Extracted {
    let bytes = std::fs::read(format!("{}/../../tests/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    extract(&bytes, Format::of(&bytes, name), &mut NoScanner).unwrap()
}

pub fn sentences(name: &str) -> Vec<String> {
    let Document { title, text, blocks, .. } = saved(name).documents.remove(0);
    let outline = match blocks.is_empty() {
        true => Outline::of_plain_text(&text),
        false => Outline::new(&text, blocks).unwrap(),
    };
    let document = lectern_text::document::Document::new(&title, &text, outline);
    document.units.iter().map(|unit| lectern_text::flow::one_line(unit.text)).collect()
}

#[track_caller]
fn assert_reads(extension: &str, cases: &[(&str, &str)]) {
    let read = |name: &str| sentences(&format!("{name}.{extension}")).join(" | ");
    let wrong =
        cases.iter().map(|(name, right)| (name, read(name), right)).filter(|(_, read, right)| read != *right);
    assert_eq!(Vec::from_iter(wrong), []);
}

#[test]
fn pdfs() {
    let since = "Ann Lee has worked for Acme since 2019.";
    let two = "Since the spring of last year, Ann Lee has no longer worked for Acme, the firm that her sister founded in \
        Oslo. | Bo Dahl lives in Bergen.";
    assert_reads(
        "pdf",
        &[
            ("pdf-google-docs-width-ranges", since),
            ("pdf-google-docs-control-width-lists", since),
            ("pdf-figure-line-strikes-body-text", "Staff by year | Ann Lee no longer works for Acme."),
            ("pdf-line-spacing-double", two),
            ("pdf-line-spacing-single", two),
            (
                "pdf-running-header",
                "Birch Holdings | The year went well. | Since May, Ann Lee has worked for Acme in Oslo. | \
            In June, Bo Dahl joined Cedar as a clerk. | Nobody left. | That is all.",
            ),
            (
                "pdf-footnote-inside-sentence",
                "Since May, Ann Lee has worked for Acme in Oslo. | 1 Figures from Birch",
            ),
            (
                "pdf-two-columns-drawn-by-row",
                "Ann Lee has worked since 2019 for Acme, which is based in Oslo. | \
            Bo Dahl has worked since 2021 for Birch, which is based in Bergen.",
            ),
            ("pdf-hebrew-reversed", "דנה עובדת בחיפה."),
            ("pdf-tex-accents", "Renée Müller works for Acme in Zürich."),
            ("pdf-filled-form", "Name: Ann Lee | Employer: Acme"),
            ("pdf-table-empty-cell", "Name: Ann Lee; Joined: 2019 | Name: Bo Dahl; Left: 2021"),
            (
                "pdf-hyphen-joined",
                "Ann Lee is a non-executive director. | \
            She runs both pre- and post-sale support, and is a long-standing member.",
            ),
            ("pdf-japanese-standard-cmap", "花子は東京に住む。"),
        ],
    );
    assert_eq!(sentences("pdf-contents-dot-leaders.pdf")[..2], ["Chapter 1 … 3", "Chapter 2 … 4"]);
    assert!(saved("pdf-running-header.pdf").remarks[0].contains("header or footer"));
}

#[test]
fn tables_without_lines_and_lines_with_numbers() {
    let read = sentences("pdf-tables-without-lines.pdf");
    let whole = "Name: Ann Lee; Role: Head of the regional sales office in northern Norway; Status: No longer employed by the company since May";
    assert_eq!(read.iter().filter(|row| *row == whole).count(), 2, "{read:#?}");
    assert!(read.contains(&"Other income; 2022: 45".into()), "{read:#?}");
    assert!(sentences("pdf-numbered-lines.pdf")[0].contains("Ann Lee has not worked for Acme"));
}

#[test]
fn a_page_whose_content_is_corrupt_is_reported() {
    let found = saved("pdf-corrupt-page.pdf");
    assert!(found.remarks.iter().any(|remark| remark.contains("are damaged")), "{:?}", found.remarks);
}

#[test]
fn word_files() {
    assert_reads(
        "docx",
        &[
            (
                "docx-symbol-dropped",
                "The dose is 50 µg a day. | The store is kept at −20 °C. | The tray is 3×4 cm. | \
            The film is 8 µm thick.",
            ),
            ("docx-word-online-document2", "Ann Lee works for Acme."),
            ("docx-table-plain-header", "Name: Ann Lee; Joined: 2019 | Name: Bo Dahl; Left: 2021"),
            (
                "docx-table-merged-down",
                "Employer: Acme; Name: Ann Lee; Role: chair | Employer: Acme; Name: Bo Dahl; Role: clerk",
            ),
            (
                "docx-table-nested",
                "Firm: Acme; Staff: As of May: (Ann Lee; chair) (Bo Dahl; clerk) | Firm: Birch; Staff: none",
            ),
            ("docx-text-box-cuts-sentence", "Ann Lee no longer works for Acme. | Birch is based in Oslo."),
            ("docx-drop-cap", "Janna Lee works for Acme."),
            ("docx-line-breaks-run-on", "Chair: Ann Lee | Bo Dahl, treasurer | Cy Moe, secretary"),
            ("docx-split-superscript", "The rate is 10^-3 per hour. | The count is 10^12 cells."),
            ("docx-placeholder-read", "The tenant is"),
        ],
    );
    assert!(saved("docx-placeholder-read.docx").remarks[0].contains("nobody has filled in"));
}

#[test]
fn pages_tables_and_messages() {
    assert_reads(
        "html",
        &[
            ("html-table-two-header-rows", "Firm: Acme; Staff 2022: 40; Staff 2023: 55"),
            (
                "html-table-spans-wrong-header",
                "Name / Born: Ann Lee and Bo Dahl; Born: 1980 | Firm: Acme; Staff: 40 | Ship: Tern; Length: 55",
            ),
            ("html-table-row-cut-at-stop", "Firm: Acme Ltd. of Leeds; Reg. no.: 4471; Seat: Leeds"),
        ],
    );
    let rows = "name: Ann Lee; employer: Acme; town: Oslo | name: Bo Dahl; employer: Birch; town: Bergen";
    assert_reads("csv", &[("csv-read-as-one-sentence", rows)]);
    let message = "From: a@example.org | Subject: Café | Renée Dahl works for Acme in Tromsø.";
    assert_reads("eml", &[("eml-quoted-printable", message)]);
}

#[test]
fn sentences_end_where_a_person_ends_them() {
    assert_eq!(sentences("split-company-and-title-abbreviations.txt").len(), 10);
    assert_eq!(sentences("split-citation-brackets.txt").len(), 3);
    assert_eq!(
        sentences("split-hard-wrapped-number.txt")[0],
        "The number of ships that Acme owns rose to 120."
    );
}

#[test]
fn slides_are_read_with_their_notes_and_without_hidden_ones() {
    let read =
        "Fleet | Acme runs: | Tern | Skua | Ann Lee works for Acme. | Lengths | Ship: Tern; Length: 55";
    assert_reads("pptx", &[("slides", read)]);
    let found = saved("slides.pptx");
    assert_eq!(found.documents[0].blocks.last().unwrap().page, 3);
    assert!(found.remarks[0].contains("hidden slide"));
}

#[test]
fn a_slide_loses_text_in_the_colour_behind_it_and_is_read_by_its_columns() {
    let read = "Colours | Ann works for Acme. | White on its fill. | White on a banner. | White on the night. | \
        Joined | Bo Dahl | Left | Cy Moe";
    assert_reads("pptx", &[("slides-colours-and-columns", read)]);
    let remarks = saved("slides-colours-and-columns.pptx").remarks;
    assert_eq!(remarks, ["has hidden text, which is not read (places: 6)"]);
}

#[test]
fn a_word_list_keeps_its_numbers_and_a_plain_first_row_is_a_guess() {
    let found = saved("docx-numbers-and-plain-tables.docx");
    let read = "1. Sign the form.\n2. Send it.\n- Keep a copy.\n\n\
        Ann; Acme; Oslo\nBo; Birch; Sund\nCy; Acme; Moss\n\nShip: Tern; Port: Sund; Owner: Acme";
    assert_eq!(found.documents[0].text, read);
    assert!(found.remarks[0].contains("plain first row"), "{:?}", found.remarks);
}

#[test]
fn a_plain_sheet_has_sections_a_second_table_and_rounded_thousands() {
    let found = saved("sheets-plain.xlsx");
    let read = "# Staff\n\nName: Ann; Town: Oslo\n\nFormer staff\nName: Bo; Town: Sund\n\nName: Tern; Port: Moss\n\n\
        # Sales\n\nFirm: Acme; Sales: 2k\nFirm: Birch; Sales: -3k";
    assert_eq!(found.documents[0].text, read);
}
