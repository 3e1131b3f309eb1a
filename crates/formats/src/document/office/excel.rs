//! An Excel workbook, with each cell as it is shown. The library office_oxide reads it, and ssfmt formats its numbers.

use std::collections::HashMap;
use std::io::Cursor;

use lectern_logic::location::Medium;
use office_oxide::ir::VerticalAlign;
use office_oxide::xlsx::shared_strings::RichTextRun;
use office_oxide::xlsx::{
    Cell, CellRef, CellValue, SheetState, Worksheet, XlsxDocument, XlsxError, date, numfmt,
};
use ssfmt::{DateSystem, FormatOptions};

use super::excel_marks::{self, Hidden};
use super::explained;
use super::package::{Package, damaged};
use crate::document::colour::{self, Color, WHITE};
use crate::document::grid::GridCell;
use crate::document::omission::Omission;
use crate::document::prose::{Prose, cell_text, raised};
use crate::document::sheet::{self, Sheet};
use crate::document::{Document, DocumentError, symbols};

/// Excel keeps no more of a number.
const SIGNIFICANT_DIGITS: usize = 15;

pub fn extract(
    bytes: &[u8],
    package: &mut Package,
    main: &str,
    remarks: &mut Vec<String>,
) -> Result<Document, DocumentError> {
    let mut book = XlsxDocument::from_reader(Cursor::new(bytes)).map_err(|error| match error {
        XlsxError::Core(error) => explained(error),
        other => damaged(other),
    })?;
    book.ensure_styles();
    book.ensure_theme();
    if let Some((name, cause)) = book.unreadable_sheets.first() {
        return Err(damaged(format!("in the sheet {name}: {cause}")));
    }
    let (links, mut prose) = (package.links(main)?, Prose::default());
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
        let cells = cells(&book, worksheet, &hidden, &unstruck, &mut prose);
        if !cells.rows.is_empty() || !worksheet.text_shapes.is_empty() {
            prose.start_page(place + 1, Medium::Sheet, &worksheet.name);
            sheet::add(cells, &mut prose);
            worksheet.text_shapes.iter().for_each(|shape| prose.add_paragraph(&shape.text));
        }
        prose.omitted.add(Omission::Comment, worksheet.comments.len());
        prose.omitted.add(Omission::Picture, worksheet.images.len() + worksheet.cell_images.len());
    }
    Ok(prose.finish(remarks))
}

fn cells(
    book: &XlsxDocument,
    worksheet: &Worksheet,
    hidden: &Hidden,
    unstruck: &HashMap<String, String>,
    prose: &mut Prose,
) -> Sheet {
    let mut sheet = Sheet::default();
    // One formula may rightly give nothing. If all do, the program that wrote the file does not calculate.
    let formulas =
        || worksheet.rows.iter().flat_map(|row| &row.cells).filter(|cell| cell.formula().is_some());
    if formulas().all(|cell| shown(book, cell).is_empty()) {
        prose.omitted.add(Omission::Uncalculated, formulas().count());
    }
    for cell in worksheet.rows.iter().flat_map(|row| &row.cells) {
        let (CellRef { row, col }, text) = (cell.reference.clone(), shown(book, cell));
        let font = book.styles.as_ref().and_then(|styles| styles.font_for(cell.style_index.unwrap_or(0)));
        if text.trim().is_empty() {
            // A format may show nothing of a number.
            prose.omitted.add(
                Omission::Hidden,
                usize::from(matches!(cell.value, CellValue::Number(number) if number != 0.0)),
            );
            continue;
        }
        if hidden.rows.contains(&(row + 1)) || hidden.columns.iter().any(|own| own.contains(&(col + 1))) {
            prose.omit(Omission::HiddenCells);
        } else if font.is_some_and(|font| font.strike) {
            prose.omit(Omission::Struck);
        } else if is_unseen(book, worksheet, cell) {
            prose.omit(Omission::Hidden);
        } else {
            let kept = runs(book, cell).and_then(|_| unstruck.get(&book.format_cell_value(cell)));
            prose.omitted.add(Omission::Struck, usize::from(kept.is_some()));
            let (text, is_bold) =
                (cell_text(&prose.visible(kept.unwrap_or(&text))), font.is_some_and(|font| font.bold));
            sheet.insert(row, col as usize, GridCell { text, is_bold, ..GridCell::new(false) });
        }
    }
    for range in &worksheet.merged_cells {
        if let Some((Some(first), Some(last))) =
            range.split_once(':').map(|(a, b)| (CellRef::parse(a), CellRef::parse(b)))
            && let Some(cell) =
                sheet.rows.get_mut(&first.row).and_then(|row| row.get_mut(&(first.col as usize)))
        {
            cell.columns = last.col.saturating_sub(first.col) as usize + 1;
            cell.rows = last.row.saturating_sub(first.row) as usize + 1;
        }
    }
    sheet
}

/// A table's style or a conditional format may paint behind a cell, so on a sheet with either only its own fill counts.
fn is_unseen(book: &XlsxDocument, worksheet: &Worksheet, cell: &Cell) -> bool {
    let Some((styles, style)) = book.styles.as_ref().zip(cell.style_index) else { return false };
    let resolved = |own: &office_oxide::core::theme::ColorRef| {
        own.resolve_opt(book.theme.as_ref()).map(|rgb| Color::from(rgb.0))
    };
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
    match (&cell.value, runs(book, cell)) {
        (CellValue::Number(number), _) => {
            sheet::signed(formatted(book, *number, cell.style_index.unwrap_or(0)), *number)
        }
        (_, Some(runs)) => with_powers(runs),
        (_, None) => book.format_cell_value(cell),
    }
}

/// The parts of a text that has several formats.
fn runs<'a>(book: &'a XlsxDocument, cell: &'a Cell) -> Option<&'a [RichTextRun]> {
    match &cell.value {
        CellValue::SharedString(place) => {
            book.shared_strings.strings.get(*place as usize).and_then(|string| string.rich_text.as_deref())
        }
        _ => cell.rich_runs().map(|runs| &runs[..]),
    }
}

fn with_powers(runs: &[RichTextRun]) -> String {
    let is_raised = |run: &RichTextRun| run.vert_align == Some(VerticalAlign::Superscript);
    let mut text = String::new();
    for alike in runs.chunk_by(|a, b| is_raised(a) == is_raised(b)) {
        let words = String::from_iter(
            alike.iter().map(|run| symbols::drawn(&run.text, run.font_name.as_deref().unwrap_or_default())),
        );
        text += &if is_raised(&alike[0]) { raised(&text, &words) } else { words };
    }
    text
}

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
    has_format.then(|| ssfmt::format(shown, code, &options).ok()).flatten().unwrap_or_else(|| {
        format!("{number:.*e}", SIGNIFICANT_DIGITS - 1).parse().unwrap_or(number).to_string()
    })
}
