//! How `guided` reads lists and tables.

use lectern_formats::document::{Format, NoScanner, extract};
use lectern_prompt::Prompt;
use lectern_prompt::answer::Completion;
use lectern_text::document::Document;
use lectern_text::outline::Outline;
use serde_json::json;

use crate::fixture::{Reading, Terms};
use crate::{fenced, lines, tokens};

/// For each entry, as it is asked about: its relation, and who stands in the relation's places.
type Meanings<'a> = &'a [(&'a str, &'a str, [&'a str; 2])];

fn answer(meanings: Meanings, prompt: &Prompt) -> Completion {
    if let Some(claim) = fenced(prompt, "claim") {
        return if claim.starts_with("Mailing list") { "no" } else { "yes" }.into();
    }
    let mut earlier = prompt.messages().iter().rev().map(|(_, text)| text);
    let asked = earlier.find(|text| text.contains("<entry>")).unwrap();
    let meaning = meanings.iter().find(|(entry, ..)| asked.contains(&format!("<entry>\n{entry}\n")));
    let answer = match (meaning, fenced(prompt, "pattern"), fenced(prompt, "entry")) {
        (Some((_, _, places)), Some(_), _) => {
            prompt.schema().unwrap()["properties"].as_object().unwrap().keys().zip(*places).collect()
        }
        (_, _, Some(_)) => json!({"relation": meaning.map_or("none", |(_, relation, _)| relation)}),
        _ => json!({"facts": []}),
    };
    answer.to_string().as_str().into()
}

/// The lines of a Markdown file, the labels that lack a relation, and how many prompts it took.
fn read(reading: &Reading, file: &str, meanings: Meanings) -> (Vec<String>, Vec<String>, usize) {
    let file = extract(file.as_bytes(), Format::Markdown, &mut NoScanner).unwrap().documents.remove(0);
    let document = Document::new(&file.title, &file.text, Outline::new(&file.text, file.blocks).unwrap());
    let (parts, prompts) = reading.read_document(&document, |prompt| answer(meanings, prompt));
    (
        lines(&parts),
        parts.into_iter().flat_map(|part| part.lacking).map(|(_, label)| label).collect(),
        prompts.len(),
    )
}

#[test]
fn a_table_costs_the_same_however_long_it_is() {
    let table = |rows: usize| {
        let rows = String::from_iter((0..rows).map(|number| format!("| Tern {number} | Ada | red |\n")));
        let meanings = [("Skipper: Ada", "sailed", ["Ada", "Tern 0"])];
        read(&Reading::guided(), &format!("| Boat | Skipper | Paint |\n|-|-|-|\n{rows}"), &meanings)
    };
    let (short, long) = (table(2), table(200));
    assert_eq!(short.0, ["(sailed Ada Tern0)", "(sailed Ada Tern1)"]);
    assert_eq!(short.1, ["Paint", "Paint"]);
    assert_eq!((long.0.len(), long.2), (200, short.2));
}

#[test]
fn an_items_subject_comes_from_its_lead_in_or_its_heading() {
    let file = "# Acme\n\n## Staff\n\n- Ada\n- Bo\n\n## School\n\nCy was the teacher of:\n\n- Di\n- Ed\n";
    let meanings =
        [("Staff: Ada", "worksFor", ["Ada", "Acme"]), ("Cy was the teacher of: Di", "taught", ["Cy", "Di"])];
    let expected = ["(worksFor Ada Acme)", "(worksFor Bo Acme)", "(taught Cy Di)", "(taught Cy Ed)"];
    assert_eq!(read(&Reading::guided(), file, &meanings).0, expected);
}

#[test]
fn a_subject_that_the_surroundings_lack_gives_no_line() {
    let meanings = [("Staff: Ada", "worksFor", ["Ada", "Birch"])];
    assert_eq!(read(&Reading::guided(), "# Acme\n\n## Staff\n\n- Ada\n", &meanings).0, [""; 0]);
}

#[test]
fn items_of_another_type_than_their_heading_calls_for_give_no_line() {
    let meanings = [("Captain: Mailing list", "captain", ["Tern", "Mailing list"])];
    assert_eq!(read(&Reading::guided(), "# Tern\n\n## Captain\n\n- Mailing list\n", &meanings).0, [""; 0]);
}

#[test]
fn a_cell_may_hold_several_values() {
    let file = "| Teacher | Pupils |\n|-|-|\n| Ada | Bo, Cy and Di |\n| Ed | Flo; Gus |\n";
    let found = read(&Reading::guided(), file, &[("Pupils: Bo", "taught", ["Ada", "Bo"])]).0;
    assert_eq!(
        found,
        ["(taught Ada Bo)", "(taught Ada Cy)", "(taught Ada Di)", "(taught Ed Flo)", "(taught Ed Gus)"]
    );
}

#[test]
fn with_no_vocabulary_a_header_names_the_relation() {
    let reading = Reading { vocabulary: Terms(Vec::new()), ..Reading::guided() };
    let found = read(&reading, "| Boat | Home port |\n|-|-|\n| Tern | Sund |\n", &[]);
    assert_eq!((found.0, found.2), (vec!["(homePort Tern Sund)".into()], 0));
}

#[test]
fn an_unsure_choice_stands_only_if_the_relation_has_the_labels_words() {
    let unsure = |label: &str| {
        let entry = format!("{label}: Ada");
        let (parts, _) = Reading::guided().read(&format!("# Tern\n\n- {entry}\n"), |prompt| {
            match fenced(prompt, "entry") {
                Some(_) => tokens(&[(r#"{"relation":""#, 1.0), ("captain", 0.5), (r#""}"#, 1.0)]),
                None => answer(&[(&entry, "captain", ["Tern", "Ada"])], prompt),
            }
        });
        lines(&parts).join(" ")
    };
    assert_eq!([unsure("Captain"), unsure("Cook")], ["(hasCaptain Tern Ada)", ""]);
}

#[test]
fn a_rows_subject_is_the_name_in_its_key_column() {
    let file = "| Note | Teacher | Pupil |\n|-|-|-|\n| | | Al |\n| | Ada | Bo |\n| new | Cy (on leave) | Di |\n\
                | | [Ed](https://example.org/e7) | Flo |\n| | TBD | Gus |\n";
    let found = read(&Reading::guided(), file, &[("Pupil: Bo", "taught", ["Ada", "Bo"])]).0;
    assert_eq!(found, ["(taught Ada Bo)", "(taught Cy Di)", "(taught Ed Flo)"]);
}

#[test]
fn a_placeholder_gives_no_line_and_decides_nothing() {
    let file = "| Teacher | Pupil |\n|-|-|\n| Al | TBD |\n| Ada | Bo |\n| Cy | n/a |\n| Di | no |\n| Ed | not Bo |\n";
    let found = read(&Reading::guided(), file, &[("Pupil: Bo", "taught", ["Ada", "Bo"])]).0;
    assert_eq!(found, ["(taught Ada Bo)", "(not (taught Ed Bo))"]);
    assert_eq!(read(&Reading::guided(), "# Ada\n\n- None\n- Pupil: unknown\n", &[]), (vec![], vec![], 0));
}

#[test]
fn a_comma_cuts_only_between_values() {
    let owned = |item: &str| {
        let meanings = [("Ada sailed: Tern", "sailed", ["Ada", "Tern"])];
        let found = read(&Reading::guided(), &format!("Ada sailed:\n\n- Tern\n- {item}\n"), &meanings).0;
        found[1..].join(" ").replace("(sailed Ada ", "").replace(')', "")
    };
    for (item, expected) in [
        ("Skua, Puffin and Auk", "Skua Puffin Auk"),
        ("Sea Holly, Deck and Engine", "SeaHolly"),
        ("Holm, Vik & Co", "HolmVikCo"),
        ("Skua 1,200", "Skua1Comma200"),
    ] {
        assert_eq!(owned(item), expected);
    }
    let file = "| Firm | Address |\n|-|-|\n| Acme | Vik |\n| Birch | Sund, D.C., Vik |\n";
    assert_eq!(read(&Reading::guided(), file, &[("Address: Vik", "location", ["Acme", "Vik"])]).0.len(), 2);
}

#[test]
fn a_value_that_its_aside_takes_back_is_flagged() {
    let text = "Ada taught:\n\n- Bo (at home)\n- Cy (not any more)\n- Di, until 2020\n";
    let meanings = [("Ada taught: Bo", "taught", ["Ada", "Bo"])];
    let (parts, _) = Reading::guided().read(text, |prompt| answer(&meanings, prompt));
    let flagged = parts.iter().flat_map(|part| &part.lines).map(|line| line.is_hesitant);
    assert_eq!(Vec::from_iter(flagged), [false, true, true]);
}

#[test]
fn a_column_takes_no_meaning_from_the_value_beside_it() {
    let file = "# Ada\n\n| Pupil | Nickname |\n|-|-|\n| Bo | Bo Peep |\n";
    assert_eq!(read(&Reading::guided(), file, &[("Pupil: Bo", "taught", ["Ada", "Bo Peep"])]).0, [""; 0]);
}

#[test]
fn a_field_under_a_member_is_about_that_member() {
    let file = "# Acme\n\nIt has these boats:\n\n## Tern\n\n- Captain: Ada\n";
    let found = read(&Reading::guided(), file, &[("Captain: Ada", "captain", ["Acme", "Ada"])]).0;
    assert_eq!(found, ["(hasCaptain Tern Ada)"]);
}

#[test]
fn a_row_of_totals_is_flagged() {
    let file =
        extract(b"Boss,Staff\nAda,4\nTotal,4\n", Format::Csv, &mut NoScanner).unwrap().documents.remove(0);
    let document = Document::new("", &file.text, Outline::new(&file.text, file.blocks).unwrap());
    let meanings = [("Staff: 4", "manages", ["Ada", "4"])];
    let (parts, _) = Reading::guided().read_document(&document, |prompt| answer(&meanings, prompt));
    let flagged = parts.iter().flat_map(|part| &part.lines).map(|line| line.is_hesitant);
    assert_eq!(Vec::from_iter(flagged), [false, true]);
}
