//! The prose of a Word document, with its tracked changes accepted.

use roxmltree::Node;

use super::errors::Result;
use super::package::{Links, Package};
use super::word_numbering::Numbering;
use super::word_styles::Styles;
use super::word_tables;
use super::xml::{self, attribute, child, is_named, is_on, property};
use crate::document::omission::Omission;
use crate::document::prose::Prose;
use crate::document::symbols;

/// Text that is raised by this many half points is a superscript.
const LEAST_RISE: i32 = 5;

/// Adds the body and then its notes. `main` names the document's part, and `body` is that part's root.
pub fn add(package: &mut Package, main: &str, body: Node, prose: &mut Prose) -> Result<()> {
    let links = package.links(main)?;
    let sheet = links.of_kind("styles").next().map(|name| package.part(&name)).transpose()?.flatten();
    let sheet = sheet.as_deref().map(xml::parse).transpose()?;
    let styles = &Styles::of(sheet.as_ref());
    let lists = links.of_kind("numbering").next().map(|name| package.part(&name)).transpose()?.flatten();
    let lists = lists.as_deref().map(xml::parse).transpose()?;
    Walker::new(styles, Numbering::of(lists.as_ref()), &links, prose).walk(body);
    prose.end_marked();
    prose.is_in_notes = true;
    for name in links.of_kind("footnotes").chain(links.of_kind("endnotes")) {
        if let Some(notes) = package.part(&name)? {
            let links = package.links(&name)?;
            Walker::new(styles, Numbering::default(), &links, prose).walk(xml::parse(&notes)?.root_element());
        }
    }
    for name in links.of_kind("header").chain(links.of_kind("footer")) {
        let part = package.part(&name)?.unwrap_or_default();
        if xml::parse(&part).is_ok_and(|tree| has_text(tree.root_element())) {
            prose.omit(Omission::PageHead);
        }
    }
    Ok(())
}

struct Walker<'a, 'x> {
    styles: &'a Styles<'a>,
    numbering: Numbering<'a>,
    links: &'a Links,
    prose: &'a mut Prose,
    /// The text boxes that were met in the open paragraph or table. They are read after it.
    boxes: Vec<Node<'x, 'x>>,
    tables_open: usize,
    /// The last paragraph goes on in the next.
    is_joined: bool,
}

impl<'a, 'x> Walker<'a, 'x> {
    fn new(styles: &'a Styles<'a>, numbering: Numbering<'a>, links: &'a Links, prose: &'a mut Prose) -> Self {
        Self { styles, numbering, links, prose, boxes: Vec::new(), tables_open: 0, is_joined: false }
    }

    fn inside(&mut self, node: Node<'x, 'x>) {
        for inner in node.children().filter(Node::is_element) {
            self.walk(inner);
        }
    }

    fn walk(&mut self, node: Node<'x, 'x>) {
        match node.tag_name().name() {
            "t" => self.text(node),
            "sym" => self.symbol(node),
            "tab" | "ptab" => self.prose.push_tab(),
            "ffData" => self.form_field(node),
            "br" | "cr" => self.prose.break_line(),
            "noBreakHyphen" => self.prose.push("-"),
            // A fallback repeats its sibling for older programs, and `rt` is a reading aid above the text.
            "del" | "moveFrom" | "Fallback" | "rt" | "pPr" | "rPr" | "sdtPr" => {}
            "r" => self.run(node),
            "sdt" if property(node, "sdtPr", "showingPlcHdr").is_some() => {
                self.prose.omit(Omission::Placeholder)
            }
            "oMath" => self.prose.omit(Omission::Formula),
            "altChunk" => self.prose.omit(Omission::Embedded),
            "OLEObject" => self.prose.omitted.add(Omission::Embedded, 1),
            "pic" => self.prose.omit(Omission::Picture),
            "chart" | "relIds" => self.prose.omit(Omission::Chart),
            "commentReference" => self.prose.omit(Omission::Comment),
            "txbxContent" => self.boxes.push(node),
            "hyperlink" => {
                let began = self.prose.position();
                self.inside(node);
                let target = attribute(node, "id").and_then(|id| self.links.target(id));
                self.prose.end_link(began, target.unwrap_or_default());
            }
            "p" => self.paragraph(node),
            "tbl" => self.table(node),
            "tr" if property(node, "trPr", "del").is_some() => {}
            "tr" => {
                if let Some(gap) = word_tables::cell_before(node) {
                    self.prose.end_cell(gap);
                }
                self.inside(node);
                self.prose.end_row();
            }
            "tc" => {
                self.inside(node);

                self.prose.end_cell(word_tables::cell(node, self.styles));
            }
            _ => self.inside(node),
        }
    }

    fn run(&mut self, run: Node<'x, 'x>) {
        let omission = if self.styles.is_toggled(run, "vanish") || self.styles.is_unseen(run) {
            Omission::Hidden
        } else if self.styles.is_toggled(run, "strike") || self.styles.is_toggled(run, "dstrike") {
            Omission::Struck
        } else {
            return self.inside(run);
        };
        if has_text(run) {
            self.prose.omit(omission);
        }
    }

    fn text(&mut self, node: Node) {
        let text = node.text().unwrap_or_default();
        let run = node.parent().unwrap_or(node);
        let alignment = self.styles.setting(run, "vertAlign");
        let font = self.styles.font(run).unwrap_or_default();
        // Some people raise a power by hand, in half points.
        let rise = property(run, "rPr", "position").and_then(|rise| rise.parse::<i32>().ok()).unwrap_or(0);
        if alignment == Some("superscript") || rise >= LEAST_RISE {
            self.prose.push_raised(&symbols::drawn(text, font));
        } else if alignment == Some("subscript") {
            self.prose.push_lowered(&symbols::drawn(text, font));
        } else {
            self.prose.push_in_font(text, font);
        }
    }

    /// Adds a field of the older kind of form, which keeps its state in its settings and has no text for it.
    fn form_field(&mut self, field: Node) {
        let setting =
            |kind: &str, names: [&str; 2]| names.into_iter().find_map(|name| property(field, kind, name));
        if child(field, "checkBox").is_some() {
            self.prose.push_check_box(is_on(setting("checkBox", ["checked", "default"])));
        }
        if let Some(list) = child(field, "ddList") {
            let place = setting("ddList", ["result", "default"]).and_then(|place| place.parse().ok());
            let chosen = list.children().filter(|entry| is_named(entry, "listEntry")).nth(place.unwrap_or(0));
            self.prose.push(chosen.and_then(|entry| attribute(entry, "val")).unwrap_or_default());
        }
    }

    fn symbol(&mut self, node: Node) {
        let font = attribute(node, "font").unwrap_or_default();
        let code = attribute(node, "char").and_then(|code| u32::from_str_radix(code, 16).ok()).unwrap_or(0);
        // An ordinary font's symbol is given by its Unicode.
        let is_unicode = !symbols::is_symbolic(font) && (0x20..0xE000).contains(&code);
        match if is_unicode { char::from_u32(code) } else { symbols::drawn_by(font, code) } {
            Some(symbol) => self.prose.push(&symbol.to_string()),
            None => self.prose.omit(Omission::Symbol),
        }
    }

    fn paragraph(&mut self, node: Node<'x, 'x>) {
        if !std::mem::take(&mut self.is_joined) {
            self.prose.end_block();
        }
        if child(node, "pPr").is_some_and(goes_on_in_the_next) {
            self.inside(node);
            self.is_joined = true;
            return;
        }
        let item = self.styles.list_item(node);
        let mut number = item.as_ref().and_then(|item| self.numbering.next_marker(&item.list, item.level));
        match (self.styles.heading_level(node), item) {
            (Some(level), _) => self.prose.mark_heading(level),
            (None, Some(item)) => {
                self.prose.list_depth = item.depth;
                // A number such as "REQ-12" names its item, so only a short one stays outside the item's words.
                self.prose.mark_item(number.take_if(|own| self.tables_open == 0 && is_a_bare_count(own)));
            }
            (None, None) => {}
        }
        if let Some(number) = number {
            self.prose.push(&format!("{number} "));
        }
        self.inside(node);
        self.prose.end_marked();
        self.prose.list_depth = 0;
        self.read_boxes();
    }

    fn table(&mut self, node: Node<'x, 'x>) {
        self.prose.begin_table();
        self.tables_open += 1;
        self.inside(node);
        self.tables_open -= 1;
        self.prose.end_table(word_tables::first_row(node, self.styles));
        self.read_boxes();
    }

    fn read_boxes(&mut self) {
        if self.tables_open == 0 {
            for content in std::mem::take(&mut self.boxes) {
                self.inside(content);
            }
        }
    }
}

fn is_a_bare_count(number: &str) -> bool {
    let is_mixed = number.contains(char::is_alphabetic) && number.contains(char::is_numeric);
    number.len() <= 8 && !is_mixed && !number.contains(' ')
}

fn has_text(node: Node) -> bool {
    node.descendants().any(|inner| is_named(&inner, "t") || is_named(&inner, "sym"))
}

/// Says from a paragraph's properties whether it is only a large first letter, or its end has been deleted.
fn goes_on_in_the_next(properties: Node) -> bool {
    let drop_cap = child(properties, "framePr").and_then(|frame| attribute(frame, "dropCap"));
    drop_cap.is_some_and(|kind| kind != "none") || property(properties, "rPr", "del").is_some()
}
