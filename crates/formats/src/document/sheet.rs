//! The tables on a sheet as people keep it: with titles, empty rows, notes, and one table below or beside another.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::{Grid, GridCell};
use super::headers::{self, is_figure};
use super::omission::Guess;
use super::prose::{Prose, cell_text};

const ROWS_SAMPLED: usize = 50;
/// So that a few merged ranges cannot swell to any size.
const COPIED_CELLS: usize = 1_000_000;

/// The cells that are not empty, by row and then by column, both counted from 0.
#[derive(Default)]
pub struct Sheet {
    pub rows: BTreeMap<u32, Row>,
}

pub type Row = BTreeMap<usize, GridCell>;

/// Rows that follow one another with no empty one between.
type Run = Vec<(u32, Row)>;

/// A table's rows, and the title or the notes above them.
#[derive(Default)]
struct Table {
    above: Vec<String>,
    rows: Run,
}

/// A number that is negative by its colour alone gets its sign, since text has no colour.
pub fn signed(shown: String, number: f64) -> String {
    let is_unsigned = is_figure(&shown) && !shown.contains(['-', '−', '(', '▼']);
    if number < 0.0 && is_unsigned && shown.contains(|c| matches!(c, '1'..='9')) {
        format!("-{}", shown.trim_start())
    } else {
        shown
    }
}

pub fn add(sheet: Sheet, prose: &mut Prose) {
    for side in sheet.repeating_merged_cells().side_by_side() {
        for table in side.tables() {
            table.add_to(prose);
        }
    }
}

/// What tells a note from a row of headers.
pub struct RowShape {
    /// The columns that its cells fill.
    pub width: usize,
    pub first_column: usize,
    pub has_a_figure: bool,
}

/// How many of the rows are a title or a note above the headers.
pub fn rows_above_headers(shapes: impl Iterator<Item = RowShape>) -> Option<usize> {
    let shapes = Vec::from_iter(shapes.take(ROWS_SAMPLED));
    let mut widths = Vec::from_iter(shapes.iter().map(|row| row.width).filter(|width| *width > 1));
    widths.sort_unstable();
    // A title fills one cell, or at most half as many as the rows below it do.
    let usual = *widths.get(widths.len() / 2)?;
    let titles = shapes.iter().position(|row| row.width > 1 && row.width * 2 > usual)?;
    // A wider note, such as "Prepared by" and a name, is told by a full row of words below it.
    let widest = *widths.last()?;
    let full = shapes.iter().position(|row| row.width == widest)?;
    let notes = &shapes[titles..full];
    let are_notes = !shapes[full].has_a_figure
        && full + 1 < shapes.len()
        && notes.iter().all(|note| note.width == 2 && note.first_column <= shapes[full].first_column)
        && (titles > 0 || notes.iter().any(|note| note.has_a_figure));
    Some(if are_notes { full } else { titles })
}

fn width(row: &Row) -> usize {
    if row.len() == 1 { 1 } else { row.values().map(|cell| cell.columns).sum() }
}

fn shape(row: &Row) -> RowShape {
    RowShape {
        width: width(row),
        first_column: row.keys().next().copied().unwrap_or(0),
        has_a_figure: row.values().any(|cell| is_figure(&cell.text)),
    }
}

fn words(row: &Row) -> String {
    Vec::from_iter(row.values().map(|cell| cell.text.as_str())).join(" ")
}

impl Sheet {
    pub fn insert(&mut self, row: u32, column: usize, cell: GridCell) {
        if !cell.text.is_empty() {
            self.rows.entry(row).or_default().insert(column, cell);
        }
    }

    /// A cell that is merged downwards stands in each of its rows.
    fn repeating_merged_cells(mut self) -> Self {
        let tall = self.rows.iter().flat_map(|(number, row)| row.iter().map(move |cell| (*number, cell)));
        let tall = tall.filter(|(_, (_, cell))| cell.rows > 1);
        let mut room = COPIED_CELLS;
        for (number, column, cell) in
            Vec::from_iter(tall.map(|(row, (column, cell))| (row, *column, cell.clone())))
        {
            let end = number.saturating_add(cell.rows as u32);
            for (_, row) in self.rows.range_mut(number..end).take(room) {
                row.insert(column, GridCell { rows: 1, ..cell.clone() });
                room -= 1;
            }
        }
        self
    }

    /// An empty column may only space one table out, so it parts two only if they have different rows.
    fn side_by_side(self) -> Vec<Self> {
        let cells = || {
            self.rows.iter().filter(|(_, row)| row.len() > 1).flat_map(|(number, row)| {
                row.iter().map(move |(column, cell)| (*number, *column, cell.columns))
            })
        };
        let used = BTreeSet::from_iter(
            cells().flat_map(|(_, column, columns)| column..column + columns.min(ROWS_SAMPLED)),
        );
        let starts = Vec::from_iter(
            used.iter().copied().filter(|column| *column == 0 || !used.contains(&(column - 1))),
        );
        let side_of = |column: usize| starts.partition_point(|start| *start <= column).saturating_sub(1);
        let mut last_rows = vec![0; starts.len()];
        cells().for_each(|(number, column, _)| last_rows[side_of(column)] = number);
        let are_wide = starts.iter().all(|start| used.contains(&(start + 1)));
        if !are_wide || last_rows.windows(2).all(|pair| pair[0] == pair[1]) {
            return vec![self];
        }
        let mut sides = Vec::from_iter(starts.iter().map(|_| Self::default()));
        for (number, row) in self.rows {
            row.into_iter().for_each(|(column, cell)| sides[side_of(column)].insert(number, column, cell));
        }
        sides
    }

    fn tables(self) -> Vec<Table> {
        let mut runs = Vec::<Run>::new();
        for (number, row) in self.rows {
            match runs.last_mut() {
                Some(run) if run.last().is_some_and(|(last, _)| last + 1 == number) => {
                    run.push((number, row))
                }
                _ => runs.push(vec![(number, row)]),
            }
        }
        let (mut tables, mut loose) = (Vec::<Table>::new(), Run::new());
        // So many of the loose rows stand above the last empty row among them.
        let mut earlier = 0;
        for mut run in runs {
            let Some(titles) = rows_above_headers(run.iter().map(|(_, row)| shape(row))) else {
                earlier = loose.len();
                loose.append(&mut run);
                continue;
            };
            let rest = run.split_off(titles);
            let has_title = !loose.is_empty() || !run.is_empty();
            let notes = if run.is_empty() { earlier } else { loose.len() };
            loose.append(&mut run);
            match tables.last_mut() {
                Some(table) if !table.is_ended_by(&rest, has_title) => {
                    table.rows.extend(loose.drain(..).chain(rest));
                }
                _ => {
                    let mut above = loose.drain(..).map(|(_, row)| words(&row));
                    tables.push(Table { above: above.by_ref().take(notes).collect(), rows: Run::new() });
                    tables.push(Table { above: above.collect(), rows: rest });
                }
            }
            earlier = 0;
        }
        // A sheet of one column is a list, and what stands below the last table is a note.
        let is_a_list = match &loose[..] {
            [(first_number, first), (second_number, _), ..] if tables.is_empty() => {
                first_number + 1 == *second_number
                    && first.values().all(|cell| cell.text.split(' ').count() <= 4)
                    && loose.iter().all(|(_, row)| row.keys().eq(first.keys()))
            }
            _ => false,
        };
        if is_a_list {
            tables.push(Table { rows: loose, ..Table::default() });
        } else {
            tables.push(Table { above: loose.iter().map(|(_, row)| words(row)).collect(), rows: Run::new() });
        }
        tables
    }
}

impl Table {
    /// Whether these rows, which come after an empty one, start with headers of their own.
    fn is_ended_by(&self, run: &Run, has_title: bool) -> bool {
        let ([(_, first), (_, second), ..], [(_, headers), .., (_, last)]) = (&run[..], &self.rows[..])
        else {
            // A lone row above a wider table is a note, such as "Date: 3 May".
            return self.rows.len() == 1 && width(&self.rows[0].1) < width(&run[0].1);
        };
        let is_bold = |row: &Row| row.values().all(|cell| cell.is_bold);
        let figures = |row: &Row| row.values().filter(|cell| is_figure(&cell.text)).count();
        let has_other_columns =
            first.keys().any(|column| !headers.contains_key(column) && !last.contains_key(column));
        let names_figures = figures(first) == 0 && figures(second) > 0;
        let is_narrower = run.iter().all(|(_, row)| row.len() < last.len());
        let is_a_header = |cell: &GridCell| headers.values().any(|header| header.text == cell.text);
        let repeats_a_header = figures(first) == 0 && first.values().any(is_a_header);
        is_bold(first) && !is_bold(second) && (figures(first) == 0 || has_title)
            || repeats_a_header
            || figures(first) == 0 && has_other_columns
            || names_figures && (has_title || is_narrower || figures(last) > 1)
    }

    fn add_to(mut self, prose: &mut Prose) {
        if self.rows.is_empty() {
            return self.above.iter().for_each(|note| prose.add_paragraph(note));
        }
        let cells = || self.rows.iter().flat_map(|(_, row)| row);
        let first = cells().map(|(column, _)| *column).min().unwrap_or(0);
        let end = cells().map(|(column, _)| column + 1).max().unwrap_or(0);
        let row_numbers = self.rows.iter().map(|(number, _)| number + 1).collect();
        let (mut rows, mut last, mut may_be_two_tables) = (Vec::new(), None, false);
        for (number, mut row) in self.rows.drain(..) {
            let follows_a_gap = last.is_some_and(|last| last + 1 < number);
            may_be_two_tables |= follows_a_gap && row.len() > 1 && !shape(&row).has_a_figure;
            // A lone cell that is set apart heads the rows below it.
            if last.is_some()
                && row.len() == 1
                && let Some(cell) = row.get_mut(&first)
                && (follows_a_gap || cell.is_bold || cell.columns > 1)
            {
                cell.columns = end - first;
            }
            rows.push(filled_in(row, first..end));
            last = Some(number);
        }
        if headers::starts_with_headers(&rows, true) {
            if headers::are_a_guess(&rows) {
                prose.guesses.insert(Guess::PlainHeaders);
            }
            if rows[0].iter().all(|cell| cell.is_bold || cell.text.is_empty()) && has_an_empty_column(&rows) {
                prose.guesses.insert(Guess::SameRows);
            }
            if may_be_two_tables {
                prose.guesses.insert(Guess::SameTable);
            }
            headers::mark(&mut rows);
        }
        prose.add_table(Grid {
            caption: cell_text(&self.above.join("\n")),
            rows,
            row_numbers,
            columns_before: first,
        });
    }
}

fn has_an_empty_column(rows: &[Vec<GridCell>]) -> bool {
    let is_empty =
        |column: usize| rows.iter().all(|row| row.get(column).is_some_and(|cell| cell.text.is_empty()));
    (2..rows[0].len().saturating_sub(2)).any(is_empty)
}

/// One empty cell stands for each run of them, so that a far-off cell costs nothing in the other rows.
fn filled_in(row: Row, columns: std::ops::Range<usize>) -> Vec<GridCell> {
    let (mut cells, mut reached) = (Vec::new(), columns.start);
    let gap = |columns: usize| (columns > 0).then(|| GridCell { columns, ..GridCell::new(false) });
    for (column, cell) in row {
        cells.extend(gap(column.saturating_sub(reached)));
        reached = column.max(reached) + cell.columns;
        cells.push(cell);
    }
    cells.extend(gap(columns.end.saturating_sub(reached)));
    cells
}
