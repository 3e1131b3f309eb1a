//! CSV and TSV, as one table under its first row of headers.

use std::collections::HashMap;

use super::grid::{Grid, GridCell};
use super::headers::{self, is_figure};
use super::prose::{Prose, collapsed};
use super::{Document, DocumentError, sheet};

/// Where a file could be cut by several, the first of these is taken.
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
const ROWS_SAMPLED: usize = 50;
/// It is put after the file as a row of its own. A quotation mark that is never closed swallows it.
const LAST_ROW: &str = "\u{FFFF}";

fn reader(file: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(file.as_bytes())
}

/// Spreadsheets in much of Europe save with semicolons, so the separator is the one that cuts the most rows alike.
fn likeliest_separator(file: &str, usual: u8) -> u8 {
    let evenness = |separator: &u8| {
        let mut rows_of_width = HashMap::<usize, usize>::new();
        for row in reader(file, *separator).records().take(ROWS_SAMPLED).flatten() {
            *rows_of_width.entry(row.len()).or_default() += usize::from(row.len() > 1);
        }
        rows_of_width.into_values().max()
    };
    [usual].into_iter().chain(SEPARATORS).rev().max_by_key(evenness).unwrap_or(usual)
}

/// `usual` is the separator that the file's format is named after.
pub fn extract(file: &str, usual: u8, remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    let (first_line, below) = file.split_once('\n').unwrap_or((file, ""));
    // Excel takes such a line for the name of the separator.
    let (file, separator, lines_skipped) =
        match first_line.trim_end_matches('\r').trim_matches('"').as_bytes() {
            [b's', b'e', b'p', b'=', separator] => (below, *separator, 1),
            _ => (file, likeliest_separator(file, usual), 0),
        };
    let (mut rows, mut last_line) = (Vec::new(), 0);
    for record in reader(&format!("{file}\n{LAST_ROW}"), separator).records() {
        let record = record.map_err(|error| DocumentError::Damaged("table", error.to_string()))?;
        last_line = record.position().map_or(0, csv::Position::line) + lines_skipped;
        rows.push(Vec::from_iter(record.iter().map(collapsed)));
    }
    if rows.pop().is_none_or(|last| last != [LAST_ROW]) {
        return Err(DocumentError::UnclosedQuote(last_line));
    }
    let mut prose = Prose::default();
    prose.add_table(grid(rows));
    Ok(prose.finish(remarks))
}

fn grid(mut rows: Vec<Vec<String>>) -> Grid {
    let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
    // A table that was copied out of a chat or a wiki may bring its code fence along.
    rows.retain(|row| filled(row) > usize::from(row[0].starts_with("```")));
    let shapes = rows.iter().map(|row| sheet::RowShape {
        width: if is_comment(row) { 1 } else { filled(row) },
        first_column: row.iter().take_while(|cell| cell.is_empty()).count(),
        has_a_figure: row.iter().any(|cell| is_figure(cell)),
    });
    let notes = sheet::rows_above_headers(shapes).unwrap_or(0);
    let above = Vec::from_iter(rows.drain(..notes).flatten().filter(|cell| !cell.is_empty()));
    let row = |cells: Vec<String>| {
        Vec::from_iter(cells.into_iter().map(|text| GridCell { text, ..GridCell::new(false) }))
    };
    let mut rows = Vec::from_iter(rows.into_iter().map(row));
    headers::mark(&mut rows);
    Grid { caption: above.join(" "), rows, ..Grid::default() }
}

fn is_comment(row: &[String]) -> bool {
    row[0].starts_with("# ")
}
