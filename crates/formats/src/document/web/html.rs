//! The prose of HTML.

use ego_tree::iter::Edge;
use scraper::node::Element;
use scraper::{ElementRef, Html, Node};

use super::controls;
use super::css::Sheet;
use super::furniture::{Furniture, Setting};
use super::html_structure::Structure;
use super::look::Look;
use crate::document::Document;
use crate::document::omission::Omission;
use crate::document::prose::{Prose, collapsed};

const NOT_PROSE: [&str; 8] = ["head", "script", "style", "template", "noscript", "button", "iframe", "rt"];

fn is_left_out(element: &Element) -> bool {
    let is_footnote_mark = element.name() == "sup"
        && element.classes().any(|class| class == "reference" || class.starts_with("footnote"));
    NOT_PROSE.contains(&element.name()) || is_footnote_mark
}

fn omission(element: &Element, look: &Look) -> Option<Omission> {
    match element.name() {
        _ if look.is_hidden || element.attr("hidden").is_some() => Some(Omission::Hidden),
        "dialog" if element.attr("open").is_none() => Some(Omission::Hidden),
        // A browser shows what is in these only if it cannot show them themselves, or when it is asked to.
        "video" | "audio" | "canvas" | "datalist" | "noembed" | "noframes" => Some(Omission::Hidden),
        _ if element.attr("popover").is_some() => Some(Omission::Hidden),
        "pre" => Some(Omission::Code),
        "math" => Some(Omission::Formula),
        "s" | "strike" | "del" => Some(Omission::Struck),
        _ => look.is_struck.then_some(Omission::Struck),
    }
}

/// To a browser, `<script/>` in HTML is an opening tag, and the rest of the page is that script.
fn has_swallowed_the_page(element: ElementRef) -> bool {
    let ends_the_page = |text: &str| ["</html>", "</body>"].iter().any(|tag| text.trim_end().ends_with(tag));
    element.text().last().is_some_and(ends_the_page)
        || element.descendent_elements().any(|inner| inner.value().name() == "body")
}

fn elements(page: &Html) -> impl Iterator<Item = ElementRef<'_>> {
    page.tree.root().descendants().filter_map(ElementRef::wrap)
}

fn links_to_a_sheet(page: &Html) -> bool {
    let is_sheet = |kind: &str| kind.eq_ignore_ascii_case("stylesheet");
    let mut links = elements(page).filter(|element| element.value().name() == "link");
    links.any(|link| link.attr("rel").is_some_and(|kinds| kinds.split_whitespace().any(is_sheet)))
}

pub fn extract(page: &Html, setting: Setting, remarks: &mut Vec<String>) -> Document {
    if links_to_a_sheet(page) {
        remarks.push(
            "links to a style sheet, which is not fetched, so text that only that hides may be read".into(),
        );
    }
    let mut prose = Prose::default();
    add(page, setting, &mut prose);
    let title = elements(page).find(|element| element.value().name() == "title");
    let title = title.and_then(|title| title.text().next()).map(collapsed).unwrap_or_default();
    Document { title, ..prose.finish(remarks) }
}

pub fn add(page: &Html, setting: Setting, prose: &mut Prose) {
    let (mut structure, mut furniture, mut skipping) =
        (Structure::new(prose), Furniture::of(page, setting), None);
    // The looks of the elements that are open, innermost last.
    let (sheet, mut looks) = (Sheet::of(page), Vec::<Look>::new());
    let window = Look::of_window(links_to_a_sheet(page));
    for edge in page.tree.root().traverse() {
        let (node, opens) = match edge {
            Edge::Open(node) => (node, true),
            Edge::Close(node) => (node, false),
        };
        if skipping.is_some() {
            skipping = skipping.filter(|skipped| *skipped != node.id());
            continue;
        }
        let (around, prose) = (looks.last().unwrap_or(&window), &mut *structure.prose);
        match (node.value(), ElementRef::wrap(node)) {
            (_, Some(_)) if opens && furniture.has_ended() => skipping = Some(node.id()),
            (_, Some(element)) if opens && is_left_out(element.value()) => {
                prose.omitted.add(Omission::Swallowed, usize::from(has_swallowed_the_page(element)));
                skipping = Some(node.id());
            }
            (_, Some(element)) if opens => {
                let look = sheet.look(element, around);
                if let Some(omission) =
                    furniture.omission(element).or_else(|| omission(element.value(), &look))
                {
                    if element.text().any(|text| !text.trim().is_empty()) {
                        prose.omit(omission);
                    }
                    if look.takes_room && matches!(element.value().name(), "td" | "th") {
                        structure.open(element, false);
                        structure.close(element, false);
                    }
                    skipping = Some(node.id());
                    continue;
                }
                if controls::add(element, prose) {
                    skipping = Some(node.id());
                    continue;
                }
                structure.open(element, look.is_block);
                looks.push(look);
            }
            (_, Some(element)) => structure.close(element, looks.pop().is_some_and(|look| look.is_block)),
            (Node::Text(_), _) if !opens || furniture.has_ended() => {}
            (Node::Text(text), _) if around.has_unseen_text() && !text.trim().is_empty() => {
                prose.omit(Omission::Hidden)
            }
            (Node::Text(text), _) if around.is_raised => prose.push_raised(text),
            (Node::Text(text), _) if around.is_lowered => prose.push_lowered(text),
            (Node::Text(text), _) if around.is_in_symbols => prose.push_in_font(text, "Symbol"),
            (Node::Text(text), _) => prose.push(text),
            _ => {}
        }
    }
}
