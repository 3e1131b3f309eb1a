//! Walks a page's elements in order, and passes on the words that a browser shows.

use ego_tree::iter::Edge;
use scraper::node::Element;
use scraper::{ElementRef, Html, Node};

use super::boilerplate::{Boilerplate, PageKind};
use super::controls;
use super::css::Sheet;
use super::elements::{holds, in_page, is_blank};
use super::html_structure::Structure;
use super::look::Look;
use crate::document::Document;
use crate::document::omission::Omission;
use crate::document::prose::{Prose, collapsed};

const NOT_PROSE: [&str; 8] = ["head", "script", "style", "template", "noscript", "button", "iframe", "rt"];

/// Reads a whole page, with its title.
pub fn extract(page: &Html, kind: PageKind, remarks: &mut Vec<String>) -> Document {
    if links_to_a_sheet(page) {
        remarks.push(
            "links to a style sheet, which is not fetched, so text that only that hides may be read".into(),
        );
    }
    let mut prose = Prose::default();
    add(page, kind, &mut prose);
    let title = in_page(page, "title").next().and_then(|title| title.text().next());
    let date = lectern_text::document::date_among(|key| {
        let is_it = |meta: &ElementRef| {
            meta.attr("name").or(meta.attr("property")).is_some_and(|own| own.eq_ignore_ascii_case(key))
        };
        Some(in_page(page, "meta").find(is_it)?.attr("content")?.into())
    });
    Document { title: collapsed(title.unwrap_or_default()), ..prose.finish(remarks) }.dated(date)
}

/// Adds the page's visible words to the prose.
pub fn add(page: &Html, kind: PageKind, prose: &mut Prose) {
    let mut structure = Structure::new(prose);
    let mut boilerplate = Boilerplate::of(page, kind);
    let sheet = Sheet::of(page);
    let window = Look::of_window(links_to_a_sheet(page));
    // The looks of the elements that are open, innermost last.
    let mut looks = Vec::<Look>::new();
    // The element whose content is being passed over, until it closes.
    let mut skipped = None;
    for edge in page.tree.root().traverse() {
        let (Edge::Open(node) | Edge::Close(node)) = edge;
        let around = looks.last().unwrap_or(&window);
        match (edge, ElementRef::wrap(node), node.value()) {
            _ if skipped == Some(node.id()) => skipped = None,
            _ if skipped.is_some() => {}
            (Edge::Close(_), Some(element), _) => {
                structure.close(element, looks.pop().is_some_and(|look| look.is_block))
            }
            (Edge::Open(_), Some(_), _) if boilerplate.has_ended => skipped = Some(node.id()),
            (Edge::Open(_), Some(element), _) => {
                let look = sheet.look(element, around);
                if open(element, &look, &mut boilerplate, &mut structure) {
                    looks.push(look)
                } else {
                    skipped = Some(node.id())
                }
            }
            (Edge::Open(_), None, Node::Text(text)) if !boilerplate.has_ended => {
                add_text(text, around, structure.prose)
            }
            _ => {}
        }
    }
}

/// Opens an element or leaves it out, and says whether its content is to be read.
fn open(element: ElementRef, look: &Look, boilerplate: &mut Boilerplate, structure: &mut Structure) -> bool {
    if is_left_out(element.value()) {
        structure.prose.omitted.add(Omission::Swallowed, usize::from(has_swallowed_the_page(element)));
    } else if let Some(omission) = boilerplate.omission(element).or_else(|| omission(element.value(), look)) {
        if !is_blank(element) {
            structure.prose.omit(omission);
        }
        if look.takes_room && matches!(element.value().name(), "td" | "th") {
            structure.open(element, false);
            structure.close(element, false);
        }
    } else if !controls::add(element, structure.prose) {
        structure.open(element, look.is_block);
        return true;
    }
    false
}

fn add_text(text: &str, look: &Look, prose: &mut Prose) {
    if look.has_unseen_text() && !text.trim().is_empty() {
        prose.omit(Omission::Hidden);
    } else if look.is_raised {
        prose.push_raised(text);
    } else if look.is_lowered {
        prose.push_lowered(text);
    } else if look.is_in_symbols {
        prose.push_in_font(text, "Symbol");
    } else {
        prose.push(text);
    }
}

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

/// Says whether the element holds the rest of the page. To a browser, `<script/>` in HTML is an opening tag, and all
/// that follows is that script.
fn has_swallowed_the_page(element: ElementRef) -> bool {
    let ends_the_page = |text: &str| ["</html>", "</body>"].iter().any(|tag| text.trim_end().ends_with(tag));
    element.text().last().is_some_and(ends_the_page) || holds(element, "body")
}

fn links_to_a_sheet(page: &Html) -> bool {
    let is_sheet = |kind: &str| kind.eq_ignore_ascii_case("stylesheet");
    in_page(page, "link").filter_map(|link| link.attr("rel")).flat_map(str::split_whitespace).any(is_sheet)
}
