//! An Excel workbook, with each cell as it is shown. The library office_oxide reads it, and ssfmt formats its numbers.

use std::collections::HashMap;
use std::io::Cursor;

use lectern_logic::location::Medium;
use office_oxide::core::theme::ColorRef;
use office_oxide::ir::VerticalAlign;
use office_oxide::xlsx::shared_strings::RichTextRun;
use office_oxide::xlsx::{
    Cell, CellRef, CellValue, SheetState, Worksheet, XlsxDocument, XlsxError, date, numfmt,
};
use ssfmt::{DateSystem, FormatOptions};

use super::errors::{Result, damaged, explained};
use super::excel_marks::{self, Hidden};
use super::package::Package;
use crate::document::colour::{self, Color, WHITE};
use crate::document::grid::GridCell;
use crate::document::omission::Omission;
use crate::document::prose::{Prose, cell_text, raised};
use crate::document::sheet::{self, Sheet};
use crate::document::symbols;

/// Excel keeps no more of a number.
const SIGNIFICANT_DIGITS: usize = 15;

/// Adds each visible sheet. `main` names the workbook's part.
pub fn add(bytes: &[u8], package: &mut Package, main: &str, prose: &mut Prose) -> Result<()> {
    let mut book = XlsxDocument::from_reader(Cursor::new(bytes)).map_err(|error| match error {
        XlsxError::Core(error) => explained(error),
        other => damaged(other),
    })?;
    book.ensure_styles();
    book.ensure_theme();
    if let Some((name, cause)) = book.unreadable_sheets.first() {
        return Err(damaged(format!("in the sheet {name}: {cause}")));
    }
    let links = package.links(main)?;
    prose.omitted.add(Omission::Damaged, book.unreadable_parts.len());
    prose.omitted.add(Omission::Chart, book.chart_text.len());
    let mut unstruck = HashMap::new();
    for strings in links.of_kind("sharedStrings") {
        unstruck.extend(excel_marks::unstruck(package, &strings)?);
    }
    for worksheet in &book.worksheets {
        if let Some(cause) = &worksheet.damage {
            return Err(damaged(format!("in the sheet {}: {cause}", worksheet.name)));
        }
        if worksheet.state != SheetState::Visible {
            prose.omit(Omission::HiddenSheet);
            continue;
        }
        let place = book.workbook.sheets.iter().position(|listed| listed.name == worksheet.name).unwrap_or(0);
        let part = book.workbook.sheets.get(place).and_then(|listed| links.target(&listed.rel_id));
        let part = links.resolved(part.unwrap_or_default());
        let hidden = Hidden::in_part(package, &part)?;
        if hidden.has_struck_runs {
            unstruck.extend(excel_marks::unstruck(package, &part)?);
        }
        let cells = cells(&book, worksheet, &hidden, &unstruck, prose);
        if !cells.rows.is_empty() || !worksheet.text_shapes.is_empty() {
            prose.start_page(place + 1, Medium::Sheet, &worksheet.name);
            sheet::add(cells, prose);
            for shape in worksheet.text_shapes.iter() {
                prose.add_paragraph(&shape.text);
            }
        }
        prose.omitted.add(Omission::Comment, worksheet.comments.len());
        prose.omitted.add(Omission::Picture, worksheet.images.len() + worksheet.cell_images.len());
    }
    Ok(())
}

/// Gives the cells that a person sees, and counts the others as left out.
fn cells(
    book: &XlsxDocument,
    worksheet: &Worksheet,
    hidden: &Hidden,
    unstruck: &HashMap<String, String>,
    prose: &mut Prose,
) -> Sheet {
    let mut sheet = Sheet::default();
    // One formula may rightly give nothing. If all do, the program that wrote the file does not calculate.
    let all = || worksheet.rows.iter().flat_map(|row| &row.cells);
    let formulas = || all().filter(|cell| cell.formula().is_some());
    if formulas().all(|cell| shown(book, cell).is_empty()) {
        prose.omitted.add(Omission::Uncalculated, formulas().count());
    }
    for cell in all() {
        let CellRef { row, col } = cell.reference.clone();
        let text = shown(book, cell);
        let font = book.styles.as_ref().and_then(|styles| styles.font_for(cell.style_index.unwrap_or(0)));
        if text.trim().is_empty() {
            // A format may show nothing of a number.
            let is_a_number = matches!(cell.value, CellValue::Number(number) if number != 0.0);
            prose.omitted.add(Omission::Hidden, usize::from(is_a_number));
        } else if hidden.hides(row + 1, col + 1) {
            prose.omit(Omission::HiddenCells);
        } else if font.is_some_and(|font| font.strike) {
            prose.omit(Omission::Struck);
        } else if is_unseen(book, worksheet, cell) {
            prose.omit(Omission::Hidden);
        } else {
            let kept = runs(book, cell).and_then(|_| unstruck.get(&book.format_cell_value(cell)));
            prose.omitted.add(Omission::Struck, usize::from(kept.is_some()));
            let text = cell_text(&prose.visible(kept.unwrap_or(&text)));
            let is_bold = font.is_some_and(|font| font.bold);
            sheet.insert(row, col as usize, GridCell { text, is_bold, ..GridCell::new(false) });
        }
    }
    for (first, last) in worksheet.merged_cells.iter().filter_map(|range| range.split_once(':')) {
        if let (Some(first), Some(last)) = (CellRef::parse(first), CellRef::parse(last))
            && let Some(row) = sheet.rows.get_mut(&first.row)
            && let Some(cell) = row.get_mut(&(first.col as usize))
        {
            cell.columns = last.col.saturating_sub(first.col) as usize + 1;
            cell.rows = last.row.saturating_sub(first.row) as usize + 1;
        }
    }
    sheet
}

/// Says whether a cell's text has the colour of its background. A table's style or a conditional format may paint
/// behind a cell, so on a sheet with either only its own fill counts.
fn is_unseen(book: &XlsxDocument, worksheet: &Worksheet, cell: &Cell) -> bool {
    let Some((styles, style)) = book.styles.as_ref().zip(cell.style_index) else { return false };
    let resolved = |own: &ColorRef| own.resolve_opt(book.theme.as_ref()).map(|rgb| Color::from(rgb.0));
    let is_plain = worksheet.tables.is_empty() && worksheet.conditional_formats.is_empty();
    let background = match styles.fill_for(style) {
        Some(fill) if fill.pattern_type.as_deref() != Some("none") && fill.fg_color.is_some() => {
            fill.solid_color().and_then(resolved)
        }
        Some(fill) if fill.pattern_type.as_deref().is_some_and(|pattern| pattern != "none") => None,
        _ => is_plain.then_some(WHITE),
    };
    let ink = styles.font_for(style).and_then(|font| font.color.as_ref()).and_then(resolved);
    ink.is_some_and(|ink| colour::is_unseen(ink, background))
}

fn shown(book: &XlsxDocument, cell: &Cell) -> String {
    if let CellValue::Number(number) = cell.value {
        return sheet::signed(formatted(book, number, cell.style_index.unwrap_or(0)), number);
    }
    runs(book, cell).map_or_else(|| book.format_cell_value(cell), with_powers)
}

/// Gives the parts of a text that has several formats.
fn runs<'a>(book: &'a XlsxDocument, cell: &'a Cell) -> Option<&'a [RichTextRun]> {
    match &cell.value {
        CellValue::SharedString(place) => {
            book.shared_strings.strings.get(*place as usize)?.rich_text.as_deref()
        }
        _ => cell.rich_runs().map(|runs| &runs[..]),
    }
}

fn with_powers(runs: &[RichTextRun]) -> String {
    let is_raised = |run: &RichTextRun| run.vert_align == Some(VerticalAlign::Superscript);
    let drawn = |run: &RichTextRun| symbols::drawn(&run.text, run.font_name.as_deref().unwrap_or_default());
    let mut text = String::new();
    for alike in runs.chunk_by(|a, b| is_raised(a) == is_raised(b)) {
        let words = String::from_iter(alike.iter().map(drawn));
        text += &if is_raised(&alike[0]) { raised(&text, &words) } else { words };
    }
    text
}

/// Writes a number in its style's format.
fn formatted(book: &XlsxDocument, number: f64, style: u32) -> String {
    let styles = book.styles.as_ref();
    let id = styles.and_then(|styles| styles.number_format_id_for(style)).unwrap_or(0);
    let code = match styles.and_then(|styles| styles.number_format_override_for(style)) {
        Some(own) => own,
        // These follow the settings of whoever opens the file, so they are written in the one way that is never misread.
        None if id == 22 => "yyyy-mm-dd hh:mm",
        None if id == 14 || date::is_date_format_id(id) && ssfmt::format_code_from_id(id).is_none() => {
            "yyyy-mm-dd"
        }
        None => ssfmt::format_code_from_id(id).or(numfmt::builtin_format_code(id)).unwrap_or("General"),
    };
    if code.len() > 1 && code.trim_matches(';').is_empty() {
        return String::new();
    }
    let date_system = if book.workbook.date1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
    // What the general format shows depends on the column's width.
    let has_format = !code.eq_ignore_ascii_case("general") && code != "@";
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    // The library cuts a whole number short where a comma scales it to thousands, and rounds any other.
    let is_scaled =
        code.split([';', '"', '_', ' ', '\\']).any(|part| part.ends_with("0,") || part.ends_with("0,,"));
    let shown = if is_scaled && number != 0.0 { number.abs().next_up().copysign(number) } else { number };
    if has_format && let Ok(text) = ssfmt::format(shown, code, &options) {
        return text;
    }
    format!("{number:.*e}", SIGNIFICANT_DIGITS - 1).parse().unwrap_or(number).to_string()
}
