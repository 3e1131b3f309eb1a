//! The prose of HTML.

use ego_tree::iter::Edge;
use scraper::node::Element;
use scraper::{Html, Node};

use super::Document;
use super::prose::{Prose, collapsed};

const NOT_PROSE: [&str; 14] = [
    "head", "script", "style", "template", "noscript", "svg", "math", "nav", "button", "select", "textarea",
    "iframe", "del", "rt",
];
const INLINE: [&str; 32] = [
    "a", "abbr", "acronym", "b", "bdi", "bdo", "big", "cite", "code", "data", "dfn", "em", "font", "i",
    "img", "ins", "kbd", "label", "mark", "q", "ruby", "s", "samp", "small", "span", "strong", "sub", "sup",
    "time", "tt", "u", "var",
];

fn heading_level(name: &str) -> Option<usize> {
    name.strip_prefix('h')?.parse().ok()
}

fn is_left_out(element: &Element) -> bool {
    let is_footnote_mark = element.name() == "sup"
        && element.classes().any(|class| class == "reference" || class.starts_with("footnote"));
    NOT_PROSE.contains(&element.name())
        || element.name() == "pre"
        || element.attr("hidden").is_some()
        || is_footnote_mark
}

pub fn extract(html: &str, remarks: &mut Vec<String>) -> Document {
    let page = Html::parse_document(html);
    let name = |node: &ego_tree::NodeRef<'_, Node>| {
        node.value().as_element().map(|element| element.name().to_owned()).unwrap_or_default()
    };
    let (mut prose, mut skipping, mut code_blocks, mut data_table) = (Prose::default(), None, 0, None);
    for edge in page.tree.root().traverse() {
        let (node, opens) = match edge {
            Edge::Open(node) => (node, true),
            Edge::Close(node) => (node, false),
        };
        match node.value() {
            _ if skipping.is_some() => skipping = skipping.filter(|skipped| *skipped != node.id()),
            Node::Text(text) if opens => prose.push(text),
            Node::Element(element) if is_left_out(element) => {
                skipping = Some(node.id());
                if element.name() == "pre" {
                    code_blocks += 1;
                    prose.end_block();
                }
            }
            Node::Element(element) => match (element.name(), opens) {
                ("br", _) => prose.push(" "),
                (inline, _) if INLINE.contains(&inline) => {}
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
    if code_blocks > 0 {
        remarks.push(format!("has code or preformatted text, which is not read (blocks: {code_blocks})"));
    }
    let title = page.tree.nodes().find(|node| name(node) == "title").and_then(|title| title.first_child());
    let title = title.and_then(|text| Some(collapsed(text.value().as_text()?))).unwrap_or_default();
    Document { title, text: prose.finish(), ..Document::default() }
}
