use crate::document::{Document, place_in_words};
use crate::outline::Outline;

fn around_the_last(document: &Document) -> Vec<String> {
    let surroundings = document.surroundings(document.units.last().unwrap());
    surroundings.iter().map(|around| format!("{:?} {}", around.kind, around.text)).collect()
}

#[test]
fn a_unit_stands_under_its_title_headings_lead_in_and_parent_items() {
    let text =
        "# Port\n\n## Old\n\n## Fleet\n\nRain fell. Acme runs:\n\n- Skua\n- Tern\n  - Crew:\n    - Ada\n";
    let document = Document::new("Handbook", text, Outline::of_plain_text(text));
    let expected = [
        "Title Handbook",
        "Heading Port",
        "Heading Fleet",
        "LeadIn Rain fell. Acme runs:",
        "ParentItem Tern",
        "ParentItem Crew:",
    ];
    assert_eq!(around_the_last(&document), expected);
    for around in &document.surroundings(document.units.last().unwrap())[1..] {
        assert_eq!(document.offsets().cut(around.span.as_ref().unwrap()), Some(around.text.as_str()));
    }
}

#[test]
fn a_lead_in_reaches_no_further_than_its_list() {
    assert_eq!(around_the_last(&Document::of_plain_text("Acme runs:\n\n- Tern\n\nRain fell.")), [""; 0]);
}

#[test]
fn a_lead_in_that_names_nobody_refers_back() {
    let last_refers_to = |lead_in: &str| {
        let text = format!("Team Red is new.\n\n{lead_in}\n\n- Ledger\n");
        let document = Document::of_plain_text(&text);
        document.antecedents(document.units.last().unwrap()).join(" ")
    };
    let lead_ins = ["It owns:", "The team owns:", "The following are owned by Acme:"];
    assert_eq!(lead_ins.map(last_refers_to), ["Team Red", "Team Red", ""]);
}

#[test]
fn surroundings_are_bounded_and_what_is_left_out_is_named() {
    let deep = String::from_iter((0..100).map(|depth| format!("{}- item {depth}\n", "  ".repeat(depth))));
    let document = Document::of_plain_text(&deep);
    let around = around_the_last(&document);
    assert_eq!((document.units.len(), around.len(), around[0].as_str()), (100, 7, "ParentItem item 0"));
    assert!(document.remarks()[0].contains("deeply nested"));

    let long = format!("# {}\n\nAda left.", "word ".repeat(10_000));
    let document = Document::of_plain_text(&long);
    assert!((400..520).contains(&around_the_last(&document)[0].len()));
    assert!(document.remarks()[0].contains("very long heading"));
}

#[test]
fn a_place_names_the_page_and_the_heading() {
    let places = |text: &str| {
        let document = Document::of_plain_text(text);
        Vec::from_iter(document.units.iter().map(|unit| place_in_words(&document.location(unit))))
    };
    let expected =
        ["page 1", "page 1", "page 1, under “Staff”", "page 2, under “Staff”", "page 4, under “Staff”"];
    assert_eq!(places("One.\n# Staff\nTwo runs\n\x0Con. Three.\n\x0C\x0CFour.\n\x0C"), expected);
    assert_eq!(places("One."), [""]);
}
