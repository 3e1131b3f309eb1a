//! The elements of a page that show something other than their text: a form's controls, and pictures.

use scraper::ElementRef;

use super::elements::{is_blank, named};
use crate::document::omission::Omission;
use crate::document::prose::Prose;

/// The kinds of input whose values are not shown, or are only what a button is called.
const WORDLESS_INPUTS: [&str; 9] =
    ["hidden", "password", "submit", "reset", "button", "image", "file", "color", "range"];

/// Adds what a control or a picture shows, and says whether the element was one.
pub fn add(element: ElementRef, prose: &mut Prose) -> bool {
    let kind = element.attr("type").unwrap_or_default().to_lowercase();
    match (element.value().name(), kind.as_str()) {
        ("input", "checkbox" | "radio") => prose.push_check_box(element.attr("checked").is_some()),
        ("input", _) if WORDLESS_INPUTS.contains(&kind.as_str()) => {}
        ("input", _) => prose.push(element.attr("value").unwrap_or_default()),
        ("select", _) => add_choice(element, prose),
        ("img" | "svg", _) => match element.attr("alt").or(element.attr("aria-label")) {
            Some(words) if is_a_value(element, words) => prose.push(words),
            // An empty description is how a page marks a picture that only decorates it.
            Some("") => {}
            _ => prose.omit(Omission::Picture),
        },
        _ => return false,
    }
    true
}

fn add_choice(list: ElementRef, prose: &mut Prose) {
    let mut chosen = Vec::from_iter(named(list, "option").filter(|option| option.attr("selected").is_some()));
    if chosen.is_empty() && list.attr("multiple").is_none() {
        chosen.extend(named(list, "option").next());
    }
    prose.push(&Vec::from_iter(chosen.iter().map(|option| String::from_iter(option.text()))).join(", "));
}

/// Says whether the picture is an icon that fills a cell, so that its description, such as yes or no, is the cell's value.
fn is_a_value(picture: ElementRef, words: &str) -> bool {
    let mut around = picture.ancestors().take(3).filter_map(ElementRef::wrap);
    let cell = around.find(|outer| outer.value().name() == "td");
    cell.is_some_and(is_blank) && words.split_whitespace().count() <= 2
}
