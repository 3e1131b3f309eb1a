//! Workbooks as people keep them.

use super::saved::{saved, sentences};
use super::structure::units;
use super::*;

#[test]
fn a_workbook_is_read_as_it_is_shown() {
    for name in ["sheets-as-kept.xlsx", "sheets-as-kept.ods"] {
        let read = sentences(name).join("\n");
        for shown in [
            "Staff of the group, As of May\n",
            "Employer: Acme; Name: Ann Lee; Joined: 3 Apr 2019; Pay 2022: $50,000; Pay 2023: 12.5%\n",
            "\nEmployer: Acme; Name: Bo Dahl; ",
            "Pay 2022: 41,000.50 €; Pay 2023: 0.3; Note: left, Oslo\n",
            "Employer: Birch; Name: Cy Moe; Joined: 2020-05-06; Pay 2022: 123456789012; Pay 2023: 00007\n",
            "Ships\nShip: Tern; Length: 55\nSource: the annual report of the group.\n",
            "Card\nName: Ann\nTown: Oslo\n",
            "Name: Ann; Town: Oslo\nName: Bo; Town: Bergen\nShip: Tern; Port: Sund",
        ] {
            assert!(read.contains(shown), "{name} lacks {shown}: {read}");
        }
        assert!(
            ["Hidden", "Struck", "white", "Secret"].iter().all(|unseen| !read.contains(unseen)),
            "{read}"
        );
        let remarks = saved(name).remarks.join("\n");
        let told = ["struck-out", "hidden text", "filtered-out cell", "hidden sheet"];
        assert!(told.iter().all(|kind| remarks.contains(kind)), "{remarks}");
    }
    assert!(saved("sheets-as-kept.xlsx").remarks.join("\n").contains("without its result"));
}

#[test]
fn a_title_and_empty_rows_above_the_header_are_not_the_header() {
    let file = "Staff of Acme;;\n;;\nname;town;born\nAnn;Oslo;1980\n;;\nBo;Sund;1975\n";
    let rows = ["name: Ann; town: Oslo; born: 1980", "name: Bo; town: Sund; born: 1975"];
    assert_eq!(units(file, "csv")[1..], rows.map(|row| format!("Staff of Acme > {row}")));
}

#[test]
fn a_million_empty_rows_add_nothing() {
    let rows = [["Ship", "Port"], ["Tern", "Sund"]];
    let of_excel = |cells: [&str; 2]| {
        cells.map(|text| format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)).concat()
    };
    let excel =
        rows.map(|cells| format!("<row>{}</row>", of_excel(cells))).concat() + &"<row/>".repeat(1_000_000);
    let of_open = |cells: [&str; 2]| {
        cells.map(|text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>")).concat()
    };
    let open = rows.map(|cells| format!("<table:table-row>{}</table:table-row>", of_open(cells))).concat()
        + r#"<table:table-row table:number-rows-repeated="1048574"><table:table-cell table:number-columns-repeated="16384"/></table:table-row>"#;
    for (file, extension) in [(xlsx(&excel), "xlsx"), (ods(&open), "ods")] {
        assert_eq!(text(file, extension), "# Fleet\n\nShip: Tern; Port: Sund");
    }
}

#[test]
fn a_small_sheet_that_repeats_a_cell_without_end_is_refused() {
    let rows = r#"<table:table-row table:number-rows-repeated="1048576"><table:table-cell table:number-columns-repeated="16384"><text:p>Tern</text:p></table:table-cell></table:table-row>"#;
    assert!(extracted(ods(rows), "ods").unwrap_err().contains("blocks"));
}

#[test]
fn a_note_of_two_cells_above_the_header_is_not_the_header() {
    for notes in ["Staff\nPrepared by,Eva Berg", "Exported,2024-01-02"] {
        let read = text(format!("{notes}\nname,firm,town\nAnn,Acme,Oslo\nBo,Birch,Sund"), "csv");
        assert!(read.ends_with("name: Bo; firm: Birch; town: Sund"), "{read}");
    }
}

#[test]
fn a_cell_loses_its_struck_words_and_a_red_number_gets_its_sign() {
    let cell = r#"<row><c t="inlineStr"><is><r><t>Ann works for </t></r><r><rPr><strike/></rPr><t>Acme</t></r><r><t>Birch.</t></r></is></c></row>"#;
    assert_eq!(text(xlsx(cell), "xlsx"), "# Fleet\n\nAnn works for Birch.");
    let red = r#"<table:table-row><table:table-cell office:value="-5"><text:p>5.00</text:p></table:table-cell></table:table-row>"#;
    assert_eq!(text(ods(red), "ods"), "# Fleet\n\n-5.00");
}

#[test]
fn headers_on_two_lines_are_joined() {
    for (headers, row) in [
        ("Person,,Pay\nname,town,monthly", "Person name: Bo; Person town: Sund; Pay monthly: 7"),
        ("name,town,pay\n,,EUR", "name: Bo; town: Sund; pay EUR: 7"),
        ("name,town,pay\n-,-,-", "name: Bo; town: Sund; pay: 7"),
        ("name,town,pay\nCy,Moss,unknown", "name: Bo; town: Sund; pay: 7"),
    ] {
        assert_eq!(units(format!("{headers}\nAnn,Oslo,12.5\nBo,Sund,7"), "csv").last().unwrap(), row);
    }
}

#[test]
fn a_title_above_one_column_is_not_its_header() {
    let row = |(number, text)| {
        format!(r#"<row r="{number}"><c r="A{number}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    let rows = [(1, "Our staff"), (3, "Name"), (4, "Ann")].map(row).concat();
    assert_eq!(text(xlsx(&rows), "xlsx"), "# Fleet\n\nOur staff\n\nName\n\nAnn");
}
