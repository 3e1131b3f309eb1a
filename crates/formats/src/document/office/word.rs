//! The prose of a Word document, with its tracked changes accepted.

use roxmltree::Node;

use super::package::{Links, Package};
use super::word_numbering::Numbering;
use super::word_styles::{Styles, is_on, property};
use super::word_tables;
use super::xml::{self, attribute, child, is_named};
use crate::document::omission::Omission;
use crate::document::prose::Prose;
use crate::document::{Document, DocumentError, symbols};

const LEAST_RISE: i32 = 5;

pub fn extract(
    package: &mut Package,
    main: &str,
    body: Node,
    remarks: &mut Vec<String>,
) -> Result<Document, DocumentError> {
    let (links, mut prose) = (package.links(main)?, Prose::default());
    let sheet = links.of_kind("styles").next().map(|name| package.part(&name)).transpose()?.flatten();
    let sheet = sheet.as_deref().map(xml::parse).transpose()?;
    let styles = &Styles::of(sheet.as_ref());
    let lists = links.of_kind("numbering").next().map(|name| package.part(&name)).transpose()?.flatten();
    let lists = lists.as_deref().map(xml::parse).transpose()?;
    Walker { numbering: Numbering::of(lists.as_ref()), ..Walker::new(styles, &links, &mut prose) }.walk(body);
    prose.end_marked();
    prose.is_in_notes = true;
    for name in links.of_kind("footnotes").chain(links.of_kind("endnotes")) {
        if let Some(notes) = package.part(&name)? {
            Walker::new(styles, &package.links(&name)?, &mut prose).walk(xml::parse(&notes)?.root_element());
        }
    }
    for name in links.of_kind("header").chain(links.of_kind("footer")) {
        let part = package.part(&name)?.unwrap_or_default();
        if xml::parse(&part).is_ok_and(|tree| has_text(tree.root_element())) {
            prose.omit(Omission::PageHead);
        }
    }
    Ok(prose.finish(remarks))
}

fn is_a_bare_count(number: &str) -> bool {
    let is_mixed = number.contains(char::is_alphabetic) && number.contains(char::is_numeric);
    number.len() <= 8 && !is_mixed && !number.contains(' ')
}

fn has_text(node: Node) -> bool {
    node.descendants().any(|inner| is_named(&inner, "t") || is_named(&inner, "sym"))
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
    fn new(styles: &'a Styles<'a>, links: &'a Links, prose: &'a mut Prose) -> Self {
        Self {
            styles,
            numbering: Numbering::default(),
            links,
            prose,
            boxes: Vec::new(),
            tables_open: 0,
            is_joined: false,
        }
    }

    fn inside(&mut self, node: Node<'x, 'x>) {
        node.children().filter(Node::is_element).for_each(|child| self.walk(child));
    }

    fn walk(&mut self, node: Node<'x, 'x>) {
        match node.tag_name().name() {
            "t" => self.text(node),
            "sym" => {
                let code = attribute(node, "char").and_then(|code| u32::from_str_radix(code, 16).ok());
                self.symbol(attribute(node, "font").unwrap_or_default(), code.unwrap_or(0));
            }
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
                if let Some(gap) = word_tables::cell_before(node, word_tables::repeats_as_header(node)) {
                    self.prose.end_cell(gap);
                }
                self.inside(node);
                self.prose.end_row();
            }
            "tc" => {
                self.inside(node);
                let row = node.ancestors().find(|outer| is_named(outer, "tr"));
                let is_header = row.is_some_and(word_tables::repeats_as_header);
                self.prose.end_cell(word_tables::cell(node, is_header, self.styles));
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
        let (text, run) = (node.text().unwrap_or_default(), node.parent().unwrap_or(node));
        let font = self.styles.font(run).unwrap_or_default();
        // Some people raise a power by hand, in half points.
        let rise = property(run, "rPr", "position").and_then(|rise| rise.parse::<i32>().ok()).unwrap_or(0);
        if self.styles.has_value(run, "vertAlign", "superscript") || rise >= LEAST_RISE {
            self.prose.push_raised(&symbols::drawn(text, font));
        } else if self.styles.has_value(run, "vertAlign", "subscript") {
            self.prose.push_lowered(&symbols::drawn(text, font));
        } else {
            self.prose.push_in_font(text, font);
        }
    }

    /// The older kind of form keeps a field's state in its settings, and has no text for it.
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

    fn symbol(&mut self, font: &str, code: u32) {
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
        let properties = child(node, "pPr");
        let frame = properties.and_then(|properties| child(properties, "framePr"));
        let is_drop_cap =
            frame.and_then(|frame| attribute(frame, "dropCap")).is_some_and(|kind| kind != "none");
        let is_mark_deleted =
            properties.is_some_and(|properties| property(properties, "rPr", "del").is_some());
        if is_drop_cap || is_mark_deleted {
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
            std::mem::take(&mut self.boxes).into_iter().for_each(|content| self.inside(content));
        }
    }
}
