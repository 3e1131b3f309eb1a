//! The tables on a sheet as people keep it: with titles, empty rows, notes, and one table below or beside another.

use std::collections::{BTreeMap, BTreeSet};

use super::grid::{Grid, GridCell};
use super::headers::{self, ROWS_SAMPLED, is_figure};
use super::omission::Guess;
use super::prose::{Prose, cell_text};

/// At most this many cells are copied down, so that a few merged ranges cannot swell to any size.
const COPIED_CELLS: usize = 1_000_000;

/// A sheet's cells that are not empty, by row and then by column, both counted from 0.
#[derive(Default)]
pub struct Sheet {
    pub rows: BTreeMap<u32, Row>,
}

/// A row's cells that are not empty, by column.
pub type Row = BTreeMap<usize, GridCell>;

/// Rows that follow one another with no empty one between.
type Run = Vec<(u32, Row)>;

/// A table's rows, and the title or the notes above them.
#[derive(Default)]
struct Table {
    above: Vec<String>,
    rows: Run,
}

/// Finds the sheet's tables and notes, and adds them to the prose.
pub fn add(sheet: Sheet, prose: &mut Prose) {
    for side in sheet.repeating_merged_cells().side_by_side() {
        for table in side.tables() {
            table.add_to(prose);
        }
    }
}

/// Gives a minus sign to a number that is negative by its colour alone, since text has no colour.
pub fn signed(shown: String, number: f64) -> String {
    let is_unsigned = is_figure(&shown) && !shown.contains(['-', '−', '(', '▼']);
    let is_negative = number < 0.0 && shown.contains(|c| matches!(c, '1'..='9'));
    if is_negative && is_unsigned { format!("-{}", shown.trim_start()) } else { shown }
}

/// The measures of a row that tell a note from a row of headers.
pub struct RowShape {
    /// How many columns its cells fill.
    pub width: usize,
    pub first_column: usize,
    pub has_a_figure: bool,
}

/// Counts the rows that are a title or a note above the headers. It gives `None` if no row has two cells.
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

impl Sheet {
    /// Puts the cell in its place, unless it is empty.
    pub fn insert(&mut self, row: u32, column: usize, cell: GridCell) {
        if !cell.text.is_empty() {
            self.rows.entry(row).or_default().insert(column, cell);
        }
    }

    /// Copies each cell that is merged downwards into all of its rows.
    fn repeating_merged_cells(mut self) -> Self {
        let cells = self.rows.iter().flat_map(|(number, row)| cells_of(*number, row));
        let tall = cells.filter(|(.., cell)| cell.rows > 1);
        let mut room = COPIED_CELLS;
        for (number, column, cell) in
            Vec::from_iter(tall.map(|(row, column, cell)| (row, column, cell.clone())))
        {
            let end = number.saturating_add(cell.rows as u32);
            for (_, row) in self.rows.range_mut(number..end).take(room) {
                row.insert(column, GridCell { rows: 1, ..cell.clone() });
                room -= 1;
            }
        }
        self
    }

    /// Parts the tables that stand side by side. An empty column may only space one table out, so it parts two only if
    /// they have different rows.
    fn side_by_side(self) -> Vec<Self> {
        let wide_rows = || self.rows.iter().filter(|(_, row)| row.len() > 1);
        let cells = || wide_rows().flat_map(|(number, row)| cells_of(*number, row));
        let covered = cells().flat_map(|(_, column, cell)| column..column + cell.columns.min(ROWS_SAMPLED));
        let used = BTreeSet::from_iter(covered);
        let follows_a_gap = |column: &usize| *column == 0 || !used.contains(&(column - 1));
        let starts = Vec::from_iter(used.iter().copied().filter(follows_a_gap));
        let side_of = |column: usize| starts.partition_point(|start| *start <= column).saturating_sub(1);
        let mut last_rows = vec![0; starts.len()];
        for (number, column, _) in cells() {
            last_rows[side_of(column)] = number;
        }
        let are_wide = starts.iter().all(|start| used.contains(&(start + 1)));
        if !are_wide || last_rows.windows(2).all(|pair| pair[0] == pair[1]) {
            return vec![self];
        }
        let mut sides = Vec::from_iter(starts.iter().map(|_| Self::default()));
        for (number, row) in self.rows {
            for (column, cell) in row {
                sides[side_of(column)].insert(number, column, cell);
            }
        }
        sides
    }

    /// Parts the tables that stand one below another. A table with no rows holds only notes.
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
        let mut tables = Vec::<Table>::new();
        // These rows are too narrow to be headers, and belong to no table yet.
        let mut loose = Run::new();
        // This many of the loose rows stand above the last empty row among them.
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
        if tables.is_empty()
            && let [(first_number, first), (second_number, _), ..] = &loose[..]
            && first_number + 1 == *second_number
            && first.values().all(|cell| cell.text.split(' ').count() <= 4)
            && loose.iter().all(|(_, row)| row.keys().eq(first.keys()))
        {
            tables.push(Table { rows: loose, ..Table::default() });
        } else {
            tables.push(Table { above: loose.iter().map(|(_, row)| words(row)).collect(), rows: Run::new() });
        }
        tables
    }
}

impl Table {
    /// Says whether these rows, which come after an empty one, start with headers of their own.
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
            for note in &self.above {
                prose.add_paragraph(note);
            }
            return;
        }
        let cells = || self.rows.iter().flat_map(|(_, row)| row);
        let first = cells().map(|(column, _)| *column).min().unwrap_or(0);
        let end = cells().map(|(column, _)| column + 1).max().unwrap_or(0);
        let row_numbers = self.rows.iter().map(|(number, _)| number + 1).collect();
        let mut rows = Vec::new();
        let mut last = None;
        let mut may_be_two_tables = false;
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
        let caption = cell_text(&self.above.join("\n"));
        prose.add_table(Grid { caption, rows, row_numbers, columns_before: first });
    }
}

fn has_an_empty_column(rows: &[Vec<GridCell>]) -> bool {
    let is_empty =
        |column: usize| rows.iter().all(|row| row.get(column).is_some_and(|cell| cell.text.is_empty()));
    (2..rows[0].len().saturating_sub(2)).any(is_empty)
}

/// Gives a row's cells with one empty cell for each gap, so that a far-off cell costs nothing in the other rows.
fn filled_in(row: Row, columns: std::ops::Range<usize>) -> Vec<GridCell> {
    let mut cells = Vec::new();
    let mut reached = columns.start;
    let gap = |columns: usize| (columns > 0).then(|| GridCell { columns, ..GridCell::new(false) });
    for (column, cell) in row {
        cells.extend(gap(column.saturating_sub(reached)));
        reached = column.max(reached) + cell.columns;
        cells.push(cell);
    }
    cells.extend(gap(columns.end.saturating_sub(reached)));
    cells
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

/// Gives each of a row's cells with the row's number and its column.
fn cells_of(number: u32, row: &Row) -> impl Iterator<Item = (u32, usize, &GridCell)> {
    row.iter().map(move |(column, cell)| (number, *column, cell))
}
