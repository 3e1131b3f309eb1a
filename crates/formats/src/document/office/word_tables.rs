//! The cells of a Word table: how far each reaches, and which are headers.

use roxmltree::Node;

use super::word_styles::Styles;
use super::xml::{attribute, child, is_named, is_on, property};
use crate::document::grid::GridCell;
use crate::document::headers::FirstRow;

/// The bit of `tblLook` by which Word 2007 asks for a first row that is set apart.
const FIRST_ROW: u16 = 0x20;

/// Gives a cell's reach and weight, without its text.
pub fn cell(node: Node, styles: &Styles) -> GridCell {
    let is_header = node.ancestors().find(|outer| is_named(outer, "tr")).is_some_and(repeats_as_header);
    let mut runs = node.descendants().filter(|inner| is_named(inner, "r") && child(*inner, "t").is_some());
    GridCell {
        columns: property(node, "tcPr", "gridSpan").and_then(|count| count.parse().ok()).unwrap_or(1),
        continues_above: property(node, "tcPr", "vMerge").is_some_and(|merge| merge != "restart"),
        is_bold: runs.all(|run| styles.is_toggled(run, "b")),
        ..GridCell::new(is_header)
    }
}

/// Gives an empty cell for the columns that a row leaves out before its first.
pub fn cell_before(row: Node) -> Option<GridCell> {
    let columns = property(row, "trPr", "gridBefore")?.parse().ok().filter(|count| *count > 0)?;
    Some(GridCell { columns, ..GridCell::new(repeats_as_header(row)) })
}

/// Gives what the table's settings say of its first row. Few people mark a row to repeat as the header, and Word asks
/// for a first row that is set apart in every new table. So in two columns, which are often names and their values,
/// that counts only if the table's style does set it apart.
pub fn first_row(table: Node, styles: &Styles) -> FirstRow {
    let Some(look) = child(table, "tblPr").and_then(|properties| child(properties, "tblLook")) else {
        return FirstRow::Ordinary;
    };
    let bits = attribute(look, "val").and_then(|bits| u16::from_str_radix(bits, 16).ok()).unwrap_or(0);
    let is_asked = attribute(look, "firstRow").map_or(bits & FIRST_ROW != 0, |asked| is_on(Some(asked)));
    let columns = child(table, "tblGrid").map_or(0, |grid| grid.children().filter(Node::is_element).count());
    if is_asked && styles.sets_first_row_apart(table) {
        FirstRow::SetApart
    } else if is_asked && columns > 2 {
        FirstRow::UsuallyHeaders
    } else {
        FirstRow::Ordinary
    }
}

/// Says whether the row is marked to repeat at the top of each page.
fn repeats_as_header(row: Node) -> bool {
    is_on(property(row, "trPr", "tblHeader"))
}
