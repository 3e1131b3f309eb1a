//! The elements of a page that show something other than their text: a form's controls, and pictures.

use scraper::ElementRef;

use crate::document::omission::Omission;
use crate::document::prose::Prose;

/// Their values are not shown, or are only what a button is called.
const WORDLESS_INPUTS: [&str; 9] =
    ["hidden", "password", "submit", "reset", "button", "image", "file", "color", "range"];

/// Adds what the element shows, and says whether it was one of these.
pub fn add(element: ElementRef, prose: &mut Prose) -> bool {
    let kind = element.attr("type").unwrap_or_default().to_lowercase();
    match (element.value().name(), kind.as_str()) {
        ("input", "checkbox" | "radio") => prose.push_check_box(element.attr("checked").is_some()),
        ("input", _) if WORDLESS_INPUTS.contains(&kind.as_str()) => {}
        ("input", _) => prose.push(element.attr("value").unwrap_or_default()),
        ("select", _) => add_choice(element, prose),
        ("img" | "svg", _) => match element.attr("alt").or(element.attr("aria-label")) {
            // An icon that fills a cell is that cell's value, such as yes or no.
            Some(words) if fills_a_cell(element) && words.split_whitespace().count() <= 2 => {
                prose.push(words)
            }
            // So a page marks a picture that only decorates it.
            Some("") => {}
            _ => prose.omit(Omission::Picture),
        },
        _ => return false,
    }
    true
}

fn add_choice(list: ElementRef, prose: &mut Prose) {
    let options = || list.descendent_elements().filter(|inner| inner.value().name() == "option");
    let mut chosen = Vec::from_iter(options().filter(|option| option.attr("selected").is_some()));
    if chosen.is_empty() && list.attr("multiple").is_none() {
        chosen.extend(options().next());
    }
    prose.push(&Vec::from_iter(chosen.iter().map(|option| String::from_iter(option.text()))).join(", "));
}

fn fills_a_cell(picture: ElementRef) -> bool {
    let cell =
        picture.ancestors().take(3).filter_map(ElementRef::wrap).find(|outer| outer.value().name() == "td");
    cell.is_some_and(|cell| cell.text().all(|text| text.trim().is_empty()))
}
