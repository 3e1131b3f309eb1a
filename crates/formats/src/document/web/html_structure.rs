//! What each element of HTML does to the blocks: headings, lists, tables, links and code.

use scraper::ElementRef;

use super::elements::is_blank;
use crate::document::grid::GridCell;
use crate::document::headers::FirstRow;
use crate::document::prose::Prose;

/// The elements that are blocks. As in a browser, any other runs on with the text around it.
const BLOCKS: &str = "
    address article aside blockquote body caption center dd details dialog dir div dl dt fieldset figcaption figure footer form
    header hgroup hr legend li main menu ol option p section summary table td th tr ul";

/// The tables, lists and links that are open while a page's elements are written to the prose.
pub struct Structure<'a> {
    pub prose: &'a mut Prose,
    /// For each table that is open, whether it holds data and does not only lay the page out.
    tables: Vec<bool>,
    /// For each list that is open, the number of its next item, if it counts them.
    lists: Vec<Option<u64>>,
    /// Where each link and piece of code that is open began.
    inline_starts: Vec<(usize, usize)>,
}

impl<'a> Structure<'a> {
    /// Starts with nothing open.
    pub fn new(prose: &'a mut Prose) -> Self {
        Self { prose, tables: Vec::new(), lists: Vec::new(), inline_starts: Vec::new() }
    }

    /// Starts an element. `looks_like_a_block` is what CSS makes of it. Such a block may be a word of a sentence, so it
    /// is only set apart by spaces.
    pub fn open(&mut self, element: ElementRef, looks_like_a_block: bool) {
        let name = name_by_role(element);
        let prose = &mut self.prose;
        if !is_block(name) {
            if name == "br" {
                prose.break_line();
            } else if looks_like_a_block {
                prose.push(" ");
            }
            if matches!(name, "a" | "code") {
                self.inline_starts.push(prose.position());
            }
            return;
        }
        prose.end_block();
        prose.is_in_notes |= is_footnote(element);
        match name {
            "table" => {
                self.tables.push(holds_data(element));
                if self.tables.ends_with(&[true]) {
                    prose.begin_table();
                }
            }
            "ul" | "ol" | "menu" | "dir" | "dl" => {
                let start = element.attr("start").and_then(|start| start.parse().ok()).unwrap_or(1);
                self.lists.push((name == "ol").then_some(start));
                prose.list_depth += 1;
            }
            "li" | "dt" => {
                let next = self.lists.last_mut().and_then(Option::as_mut);
                let number = next.map(|next| std::mem::replace(next, next.saturating_add(1)));
                prose.mark_item(number.map(|number| format!("{number}.")));
            }
            // A definition stands under its term.
            "dd" => {
                prose.list_depth += 1;
                prose.mark_item(None);
            }
            "figcaption" => prose.mark_caption(),
            _ if let Some(level) = heading_level(name) => prose.mark_heading(level),
            _ => {}
        }
    }

    /// Ends an element that [`Self::open`] started.
    pub fn close(&mut self, element: ElementRef, looks_like_a_block: bool) {
        let name = name_by_role(element);
        let prose = &mut self.prose;
        let is_in_table = self.tables.ends_with(&[true]);
        match name {
            "a" => {
                let began = self.inline_starts.pop().unwrap_or_default();
                prose.end_link(began, element.attr("href").unwrap_or_default());
            }
            "code" => {
                let next = element.next_sibling().and_then(|next| next.value().as_text());
                let touches_next_word = next.is_some_and(|text| text.starts_with(char::is_alphanumeric));
                prose.end_code(self.inline_starts.pop().unwrap_or_default(), touches_next_word);
            }
            "table" => match self.tables.pop() {
                Some(true) => prose.end_table(FirstRow::Ordinary),
                _ => prose.end_block(),
            },
            "caption" if is_in_table => prose.end_caption(),
            "td" | "th" if is_in_table => prose.end_cell(cell(element)),
            "tr" if is_in_table => prose.end_row(),
            "ul" | "ol" | "menu" | "dir" | "dl" | "dd" => {
                prose.end_marked();
                prose.list_depth -= 1;
                if name != "dd" {
                    self.lists.pop();
                }
            }
            "li" | "dt" | "figcaption" => prose.end_marked(),
            _ if heading_level(name).is_some() => prose.end_marked(),
            _ if is_block(name) => prose.end_block(),
            _ => {}
        }
        prose.is_in_notes &= !is_footnote(element);
        if looks_like_a_block && !is_block(name) {
            prose.push(" ");
        }
    }
}

fn heading_level(name: &str) -> Option<usize> {
    name.strip_prefix('h')?.parse().ok()
}

fn is_block(name: &str) -> bool {
    heading_level(name).is_some() || BLOCKS.split_whitespace().any(|block| block == name)
}

/// Gives the element's name, or that of the part of a table whose role it has been given.
fn name_by_role<'e>(element: ElementRef<'e>) -> &'e str {
    match element.attr("role") {
        Some("table" | "grid") => "table",
        Some("row") => "tr",
        Some("cell" | "gridcell") => "td",
        Some("columnheader" | "rowheader") => "th",
        _ => element.value().name(),
    }
}

fn is_footnote(element: ElementRef) -> bool {
    element.value().classes().any(|class| class == "footnote-definition")
}

/// Says whether a table holds data. One that holds a heading only lays the page out, and so does one that holds a table
/// and has no headers of its own.
fn holds_data(table: ElementRef) -> bool {
    let inner = || table.descendent_elements().skip(1).map(|inner| inner.value().name());
    let mut own_cells =
        table.child_elements().flat_map(|group| group.child_elements()).flat_map(|row| row.child_elements());
    table.attr("role") != Some("presentation")
        && !inner().any(|name| heading_level(name).is_some())
        && (own_cells.any(|cell| cell.value().name() == "th") || !inner().any(|name| name == "table"))
}

fn cell(element: ElementRef) -> GridCell {
    let reach = |name| element.attr(name).and_then(|count| count.trim().parse::<usize>().ok());
    let group = element.parent().and_then(|row| row.parent()).and_then(ElementRef::wrap);
    let is_in_head = group.is_some_and(|group| group.value().name() == "thead");
    // The blank corner of a row of headers is often an ordinary cell.
    let is_corner = is_blank(element) && !element.prev_siblings().any(|before| before.value().is_element());
    GridCell {
        is_bold: is_bold(element),
        // HTML allows no wider cell.
        columns: reach("colspan").unwrap_or(1).min(1000),
        // A count of 0 rows means all that are left.
        rows: reach("rowspan").map_or(1, |rows| if rows == 0 { usize::MAX } else { rows }),
        ..GridCell::new(name_by_role(element) == "th" || is_in_head || is_corner)
    }
}

fn is_bold(cell: ElementRef) -> bool {
    let is_set_in_bold = |text: ego_tree::NodeRef<scraper::Node>| {
        let around = text.ancestors().take_while(|outer| outer.id() != cell.id());
        around.filter_map(ElementRef::wrap).any(|outer| matches!(outer.value().name(), "b" | "strong"))
    };
    let mut texts =
        cell.descendants().filter(|node| node.value().as_text().is_some_and(|text| !text.trim().is_empty()));
    texts.all(is_set_in_bold)
}
