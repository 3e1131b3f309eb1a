//! The prose of HTML.

use ego_tree::iter::Edge;
use scraper::node::Element;
use scraper::{ElementRef, Html, Node};

use super::Document;
use super::css::Sheet;
use super::html_structure::Structure;
use super::look::Look;
use super::prose::{Omission, collapsed};

const NOT_PROSE: [&str; 12] = [
    "head", "script", "style", "template", "noscript", "svg", "nav", "button", "select", "textarea",
    "iframe", "rt",
];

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

/// XHTML's `<script/>` is an opening tag to an HTML parser, and would swallow the rest of the page.
fn with_end_tags(html: &str) -> String {
    let mut closed = String::with_capacity(html.len());
    for piece in html.split_inclusive('>') {
        closed += piece;
        let tag = piece.strip_suffix("/>").and_then(|open| open.rsplit_once('<'));
        let name = tag.and_then(|(_, tag)| tag.split_whitespace().next());
        if let Some(name) = name.filter(|name| *name == "title" || NOT_PROSE.contains(name)) {
            closed.extend(["</", name, ">"]);
        }
    }
    closed
}

fn links_to_a_sheet(page: &Html) -> bool {
    let is_sheet = |kind: &str| kind.eq_ignore_ascii_case("stylesheet");
    let mut links =
        page.root_element().descendent_elements().filter(|element| element.value().name() == "link");
    links.any(|link| link.attr("rel").is_some_and(|kinds| kinds.split_whitespace().any(is_sheet)))
}

pub fn extract(html: &str, remarks: &mut Vec<String>) -> Document {
    let page = Html::parse_document(&with_end_tags(html));
    let (mut structure, mut skipping) = (Structure::default(), None);
    // The looks of the elements that are open, innermost last.
    let (sheet, mut looks) = (Sheet::of(&page), Vec::<Look>::new());
    let window = Look::of_window(links_to_a_sheet(&page));
    if links_to_a_sheet(&page) {
        remarks.push(
            "links to a style sheet, which is not fetched, so text that only that hides may be read".into(),
        );
    }
    for edge in page.tree.root().traverse() {
        let (node, opens) = match edge {
            Edge::Open(node) => (node, true),
            Edge::Close(node) => (node, false),
        };
        if skipping.is_some() {
            skipping = skipping.filter(|skipped| *skipped != node.id());
            continue;
        }
        let (around, prose) = (looks.last().unwrap_or(&window), &mut structure.prose);
        match (node.value(), ElementRef::wrap(node)) {
            (_, Some(element)) if opens => {
                let look = sheet.look(element, around);
                let omitted = omission(element.value(), &look).filter(|_| !is_left_out(element.value()));
                if omitted.is_some() || is_left_out(element.value()) {
                    let has_text = element.text().any(|text| !text.trim().is_empty());
                    omitted.into_iter().filter(|_| has_text).for_each(|omission| prose.omit(omission));
                    skipping = Some(node.id());
                    continue;
                }
                structure.open(element, look.is_block);
                looks.push(look);
            }
            (_, Some(element)) => structure.close(element, looks.pop().is_some_and(|look| look.is_block)),
            (Node::Text(text), _) if opens && around.has_unseen_text() && !text.trim().is_empty() => {
                prose.omit(Omission::Hidden)
            }
            (Node::Text(text), _) if opens && around.is_raised => prose.push_raised(text),
            (Node::Text(text), _) if opens => prose.push(text),
            _ => {}
        }
    }
    let title = page.root_element().descendent_elements().find(|element| element.value().name() == "title");
    let title = title.and_then(|title| title.text().next()).map(collapsed).unwrap_or_default();
    Document { title, ..structure.prose.finish(remarks) }
}
