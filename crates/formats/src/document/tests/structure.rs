//! The units that each format gives, with their surroundings.

use super::*;

/// Each unit after its surroundings.
pub fn units(bytes: impl AsRef<[u8]>, extension: &str) -> Vec<String> {
    let Document { title, text, blocks, .. } = extracted(bytes, extension).unwrap().documents.remove(0);
    let document = lectern_text::document::Document::new(&title, &text, Outline::new(&text, blocks).unwrap());
    let shown = |unit| {
        let around = document.surroundings(unit).into_iter().map(|around| around.text + " > ");
        String::from_iter(around) + unit.text
    };
    document.units.iter().map(shown).collect()
}

#[test]
fn every_format_gives_an_item_its_heading_lead_in_and_parent() {
    let markdown = "# Fleet\n\nAcme runs:\n\n- Tern\n  - Ada\n";
    let html = "<h1>Fleet</h1><p>Acme runs:<ul><li>Tern<ul><li>Ada</ul></ul>";
    let paragraph = |properties: &str, text: &str| {
        format!("<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>")
    };
    let item = |level: u32, text| {
        paragraph(&format!(r#"<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr>"#), text)
    };
    let word = [
        paragraph(r#"<w:pStyle w:val="Titre1"/>"#, "Fleet"),
        paragraph("", "Acme runs:"),
        item(0, "Tern"),
        item(1, "Ada"),
    ];
    let expected =
        ["Fleet", "Fleet > Acme runs:", "Fleet > Acme runs: > Tern", "Fleet > Acme runs: > Tern > Ada"];
    let record = serde_json::json!({"id": 1, "text": markdown}).to_string();
    for found in [
        units(markdown, "md"),
        units(markdown, "txt"),
        units(html, "html"),
        units(docx(&word.concat()), "docx"),
        units(record, "jsonl"),
    ] {
        assert_eq!(found, expected);
    }
}

#[test]
fn each_cell_of_a_table_stands_after_its_own_header() {
    for (table, expected) in [
        (
            "<tr><th>Firm<th>Reg. no.<th>Seat<tr><td>Acme Ltd. of Leeds<td>4471<td>Leeds",
            "Firm: Acme Ltd. of Leeds; Reg. no.: 4471; Seat: Leeds",
        ),
        (
            "<tr><th rowspan=2>Firm<th colspan=2>Staff<tr><th>2022<th>2023<tr><td>Acme<td>40<td>55",
            "Firm: Acme; Staff 2022: 40; Staff 2023: 55",
        ),
        (
            "<tr><th>Firm<th>Staff<tr><td>Acme<td>40<tr><th>Ship<th>Length<tr><td>Tern<td>55",
            "Firm: Acme; Staff: 40 | Ship: Tern; Length: 55",
        ),
        (
            "<tr><th>Firm<th>Ship<tr><td rowspan=2>Acme<td>Tern<tr><td>Skua",
            "Firm: Acme; Ship: Tern | Firm: Acme; Ship: Skua",
        ),
        (
            "<caption>Fleet</caption><tr><th>Ship<th>Length<tr><td>Tern<td>55",
            "Fleet | Fleet > Ship: Tern; Length: 55",
        ),
    ] {
        assert_eq!(units(format!("<table>{table}</table>"), "html").join(" | "), expected);
    }
}

#[test]
fn a_sheet_is_read_as_rows_however_it_was_saved() {
    for (file, extension) in [
        ("name,town\nAnn Lee,\"Oslo, Norway\"\nBo,Sund", "csv"),
        ("```csv\nname,town\nAnn Lee,\"Oslo, Norway\"\nBo,Sund\n```\n", "csv"),
        ("\u{FEFF}name;town\r\nAnn Lee;Oslo, Norway\r\n\r\nBo;Sund\r\n", "csv"),
        ("name\ttown\nAnn Lee\tOslo, Norway\nBo\tSund\n", "tsv"),
    ] {
        assert_eq!(
            units(file, extension),
            ["name: Ann Lee; town: Oslo, Norway", "name: Bo; town: Sund"],
            "{file}"
        );
    }
    assert!(extracted("name,town\nAnn,\"Oslo\nBo,Sund\n", "csv").unwrap_err().contains("line 2"));
}

#[test]
fn a_ragged_table_is_read_and_named() {
    let file = "name,town\nAnn\nBo,Sund,1980\n";
    assert_eq!(units(file, "csv"), ["name: Ann", "Bo; Sund; 1980"]);
    let remarks = extracted(file, "csv").unwrap().remarks.join("\n");
    assert!(
        remarks.contains("without headers: row 2") && remarks.contains("first headers: row 1"),
        "{remarks}"
    );
}

#[test]
fn a_very_wide_row_is_read_in_parts_that_know_their_row() {
    let cells = |word: &str| Vec::from_iter((0..300).map(|number| format!("{word}{number}"))).join(",");
    let found = units(format!("name,{}\nAnn,{}\n", cells("header"), cells("value")), "csv");
    assert!(
        found.len() > 3 && found.iter().all(|unit| unit.starts_with("name: Ann") && unit.len() < 1100),
        "{found:?}"
    );
    assert!(found.last().unwrap().ends_with("header299: value299"));
}

#[test]
fn front_matter_gives_the_title() {
    assert_eq!(
        units("---\ntitle: \"Tern: a ferry\"\nweight: 3\n---\nIt sank.", "md"),
        ["Tern: a ferry > It sank."]
    );
}

#[test]
fn a_links_target_and_inline_code_are_kept_where_they_carry_the_fact() {
    let file =
        "[Ann](mailto:ann@example.org) runs `#fleet`, as the [guide](https://example.org/a/guide.html) says.";
    assert_eq!(
        text("Ask [Bo](https://example.org/boek).", "md").trim(),
        "Ask Bo (https://example.org/boek)."
    );
    let read = text(file, "md");
    assert!(
        read.contains("ann@example.org") && read.contains("#fleet") && !read.contains("guide.html"),
        "{read}"
    );
}

#[test]
fn a_list_keeps_its_lead_in_across_code() {
    let found = units("Acme runs:\n\n1. Tern\n\n```\nsail\n```\n\n2. Skua\n", "md");
    assert_eq!(found.last().unwrap(), "Acme runs: > Skua");
}

#[test]
fn a_no_break_space_after_a_marker_is_a_space() {
    assert_eq!(units("##\u{A0}Fleet\n\n-\u{A0}Tern\n", "md"), ["Fleet", "Fleet > Tern"]);
}
