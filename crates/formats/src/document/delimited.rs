//! CSV and TSV, as one table under its first row of headers.

use std::collections::HashMap;

use super::grid::{Grid, GridCell};
use super::headers::{self, ROWS_SAMPLED, is_figure};
use super::prose::{Prose, collapsed};
use super::{Document, DocumentError, sheet};

/// The separators that are tried. Where several fit equally well, the first is taken.
const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// A row that is put after the file. If it goes missing, a quotation mark that is never closed swallowed it.
const LAST_ROW: &str = "\u{FFFF}";

/// Reads the file as one table. `usual` is the separator that the file's format is named after.
pub fn extract(file: &str, usual: u8, remarks: &mut Vec<String>) -> Result<Document, DocumentError> {
    let (first_line, below) = file.split_once('\n').unwrap_or((file, ""));
    // Excel takes a first line such as `sep=;` for the name of the separator.
    let first_line = first_line.trim_end_matches('\r').trim_matches('"');
    let (file, separator, lines_skipped) = match first_line.as_bytes() {
        [b's', b'e', b'p', b'=', separator] => (below, *separator, 1),
        _ => (file, likeliest_separator(file, usual), 0),
    };
    let mut rows = Vec::new();
    let mut last_line = 0;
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

/// Makes a table of the rows, with any title or notes above its headers as the caption.
fn grid(mut rows: Vec<Vec<String>>) -> Grid {
    let filled = |row: &Vec<String>| row.iter().filter(|cell| !cell.is_empty()).count();
    // A table that was copied out of a chat or a wiki may bring its code fence along.
    rows.retain(|row| filled(row) > usize::from(row[0].starts_with("```")));
    // A comment counts as a title, however many separators it has.
    let shapes = rows.iter().map(|row| sheet::RowShape {
        width: if row[0].starts_with("# ") { 1 } else { filled(row) },
        first_column: row.iter().take_while(|cell| cell.is_empty()).count(),
        has_a_figure: row.iter().any(|cell| is_figure(cell)),
    });
    let notes = sheet::rows_above_headers(shapes).unwrap_or(0);
    let above = Vec::from_iter(rows.drain(..notes).flatten().filter(|cell| !cell.is_empty()));
    let cell = |text: String| GridCell { text, ..GridCell::new(false) };
    let mut rows = Vec::from_iter(rows.into_iter().map(|row| Vec::from_iter(row.into_iter().map(cell))));
    headers::mark(&mut rows);
    Grid { caption: above.join(" "), rows, ..Grid::default() }
}

/// Gives the separator that cuts the most rows alike, since spreadsheets in much of Europe save with semicolons.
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

fn reader(file: &str, separator: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).from_reader(file.as_bytes())
}
