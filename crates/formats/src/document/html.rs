//! The prose of HTML.

use ego_tree::iter::Edge;
use scraper::node::Element;
use scraper::{ElementRef, Html, Node};

use super::Document;
use super::css::{Look, Sheet};
use super::html_structure::Structure;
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

fn omission(element: &Element, look: Look) -> Option<Omission> {
    match element.name() {
        _ if look.is_hidden || element.attr("hidden").is_some() => Some(Omission::Hidden),
        "dialog" if element.attr("open").is_none() => Some(Omission::Hidden),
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

pub fn extract(html: &str, remarks: &mut Vec<String>) -> Document {
    let page = Html::parse_document(&with_end_tags(html));
    let (mut structure, mut skipping) = (Structure::default(), None);
    // The looks of the elements that are open, innermost last.
    let (sheet, mut looks) = (Sheet::of(&page), Vec::<Look>::new());
    for edge in page.tree.root().traverse() {
        let (node, opens) = match edge {
            Edge::Open(node) => (node, true),
            Edge::Close(node) => (node, false),
        };
        if skipping.is_some() {
            skipping = skipping.filter(|skipped| *skipped != node.id());
            continue;
        }
        let (around, prose) = (looks.last().copied().unwrap_or_default(), &mut structure.prose);
        match (node.value(), ElementRef::wrap(node)) {
            (_, Some(element)) if opens => {
                let mut look = sheet.look(element);
                look.is_raised |= around.is_raised || element.value().name() == "sup";
                look.is_sizeless = look.is_sizeless.or(around.is_sizeless);
                look.is_block |= around.is_container;
                let omitted = omission(element.value(), look).filter(|_| !is_left_out(element.value()));
                if omitted.is_some() || is_left_out(element.value()) {
                    let has_text = element.text().any(|text| !text.trim().is_empty());
                    omitted.into_iter().filter(|_| has_text).for_each(|omission| prose.omit(omission));
                    skipping = Some(node.id());
                    continue;
                }
                looks.push(look);
                structure.open(element, look.is_block);
            }
            (_, Some(element)) => structure.close(element, looks.pop().unwrap_or_default().is_block),
            (Node::Text(text), _) if opens && around.is_sizeless == Some(true) && !text.trim().is_empty() => {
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
