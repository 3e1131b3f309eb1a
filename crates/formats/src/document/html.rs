//! The prose of HTML.

use ego_tree::iter::Edge;
use scraper::node::Element;
use scraper::{ElementRef, Html, Node};

use super::Document;
use super::css::{Look, Sheet};
use super::prose::{Omission, Prose, collapsed};

const NOT_PROSE: [&str; 12] = [
    "head", "script", "style", "template", "noscript", "svg", "nav", "button", "select", "textarea",
    "iframe", "rt",
];
/// As in a browser, an element that is not listed runs on with the text around it.
const BLOCKS: [&str; 36] = [
    "address",
    "article",
    "aside",
    "blockquote",
    "body",
    "caption",
    "center",
    "dd",
    "details",
    "dialog",
    "dir",
    "div",
    "dl",
    "dt",
    "fieldset",
    "figcaption",
    "figure",
    "footer",
    "form",
    "header",
    "hgroup",
    "hr",
    "legend",
    "li",
    "main",
    "menu",
    "ol",
    "option",
    "p",
    "section",
    "summary",
    "table",
    "td",
    "th",
    "tr",
    "ul",
];

fn heading_level(name: &str) -> Option<usize> {
    name.strip_prefix('h')?.parse().ok()
}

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
    let name = |node: &ego_tree::NodeRef<'_, Node>| {
        node.value().as_element().map(|element| element.name().to_owned()).unwrap_or_default()
    };
    let (mut prose, mut skipping, mut data_table) = (Prose::default(), None, None);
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
        let around = looks.last().copied().unwrap_or_default();
        let look = match ElementRef::wrap(node) {
            Some(element) if opens => {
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
                look
            }
            Some(_) => looks.pop().unwrap_or_default(),
            None => around,
        };
        match node.value() {
            Node::Text(text) if opens && look.is_sizeless == Some(true) && !text.trim().is_empty() => {
                prose.omit(Omission::Hidden)
            }
            Node::Text(text) if opens && look.is_raised => prose.push_raised(text),
            Node::Text(text) if opens => prose.push(text),
            Node::Element(element) => match (element.name(), opens) {
                ("br", _) => prose.push(" "),
                // A block that only CSS makes may be a word of a sentence, so it is set apart and no more.
                (inline, _) if !BLOCKS.contains(&inline) && heading_level(inline).is_none() => {
                    prose.push(if look.is_block { " " } else { "" })
                }
                // One that holds a heading or another table only lays the page out.
                ("table", true)
                    if !node
                        .descendants()
                        .skip(1)
                        .map(|inner| name(&inner))
                        .any(|inner| inner == "table" || heading_level(&inner).is_some()) =>
                {
                    data_table = Some(node.id());
                    prose.begin_table();
                }
                ("table", false) if data_table.take().is_some() => prose.end_table(),
                ("td" | "th" | "caption", false) if data_table.is_some() => {
                    prose.end_cell();
                    if element.name() == "caption" {
                        prose.end_row(false);
                    }
                }
                ("tr", false) if data_table.is_some() => {
                    prose.end_row(node.children().all(|cell| name(&cell) != "td"))
                }
                (block, _) => {
                    prose.end_block();
                    heading_level(block)
                        .filter(|_| opens)
                        .into_iter()
                        .for_each(|level| prose.mark_heading(level));
                }
            },
            _ => {}
        }
    }
    let title = page.tree.nodes().find(|node| name(node) == "title").and_then(|title| title.first_child());
    let title = title.and_then(|text| Some(collapsed(text.value().as_text()?))).unwrap_or_default();
    Document { title, text: prose.finish(remarks), ..Document::default() }
}
