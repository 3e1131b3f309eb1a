//! A table as its file lays it out, and as rows in which each cell has its column's header.

/// No sheet has more columns.
const WIDEST_CELL: usize = 16_384;
/// A header is written out in every row, so a longer one is cut.
const HEADER_CHARS: usize = 100;

/// A cell as its file gives it, with how many columns and rows it covers.
#[derive(Debug, Clone)]
pub struct GridCell {
    pub text: String,
    pub is_header: bool,
    pub is_bold: bool,
    pub columns: usize,
    pub rows: usize,
    /// It is the lower part of the cell above it, which is how Word merges cells downwards.
    pub continues_above: bool,
}

impl GridCell {
    /// Makes an empty cell that covers one column and one row.
    pub fn new(is_header: bool) -> Self {
        Self { text: String::new(), is_header, is_bold: false, columns: 1, rows: 1, continues_above: false }
    }
}

/// A table's cells, a row at a time.
#[derive(Debug, Clone, Default)]
pub struct Grid {
    pub caption: String,
    pub rows: Vec<Vec<GridCell>>,
    /// In a sheet, each row's own number. Other tables count their rows.
    pub row_numbers: Vec<u32>,
    /// In a sheet, how many columns lie to the left of the table.
    pub columns_before: usize,
}

/// A cell's text, with the header of its column.
pub struct LabelledCell {
    /// The column's number within its table, counted from 1.
    pub column: u32,
    pub header: String,
    pub text: String,
}

/// One line of a table as it is written in the stored text.
pub enum GridLine {
    /// One cell across the whole table, which heads the rows below it.
    Band(String),
    Field {
        name: String,
        value: String,
    },
    Row {
        cells: Vec<LabelledCell>,
        raggedness: Option<Raggedness>,
    },
}

/// How a row's cells differ from its table's columns, worded to follow "has rows with".
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub enum Raggedness {
    #[error("more cells than their table has columns, which are read without headers")]
    Long,
    #[error("fewer cells than their table has columns, which are read under its first headers")]
    Short,
}

/// A cell with the column where it starts, counted from 0.
#[derive(Clone)]
struct PlacedCell {
    column: usize,
    cell: GridCell,
}

/// The run of header rows that the rows below it stand under.
#[derive(Default)]
struct Headers {
    /// For each column, its headers from the top down.
    columns: Vec<Vec<String>>,
    /// The rows of headers, until a row of values has used them.
    unused: Vec<Vec<PlacedCell>>,
}

impl Grid {
    /// Gives each line in turn, with its row's number if that has one, for as long as `wants_more` says so.
    pub fn lines(self, mut wants_more: impl FnMut(Option<u32>, GridLine) -> bool) {
        let mut take = |place: usize, line| wants_more(self.row_numbers.get(place).copied(), line);
        let count = self.rows.len();
        let mut headers = Headers::default();
        let mut above = Vec::new();
        for (place, cells) in self.rows.into_iter().enumerate() {
            // A cell that only goes on from above has no text of its own yet.
            let adds_nothing = cells.iter().all(|cell| cell.text.is_empty());
            let is_header =
                adds_nothing && !headers.unused.is_empty() || cells.iter().all(|cell| cell.is_header);
            let row = placed(cells, &above);
            let mut lines = Vec::new();
            match &row[..] {
                _ if adds_nothing && (!is_header || filled(&row).next().is_some()) => {}
                [only] if only.cell.columns >= headers.columns.len().max(2) => {
                    lines.push(GridLine::Band(only.cell.text.clone()))
                }
                _ if is_header => headers.add(&row),
                _ => lines = headers.label(&row),
            }
            // Any lines before the last are the rows of headers above it.
            let first = (place + 1).saturating_sub(lines.len());
            if !lines.into_iter().zip(first..).all(|(line, place)| take(place, line)) {
                return;
            }
            above = row;
        }
        // A table of nothing but headers still says something.
        for (row, place) in headers.unused.iter().zip(count - headers.unused.len()..) {
            take(place, unlabelled(row, None));
        }
    }
}

/// Gives the row's own cells their columns, among the cells that reach down into it from the row above.
fn placed(cells: Vec<GridCell>, above: &[PlacedCell]) -> Vec<PlacedCell> {
    let mut reaching = above.iter().filter(|placed| placed.cell.rows > 1).peekable();
    let mut cells = cells.into_iter().peekable();
    let mut row = Vec::new();
    let mut column = 0;
    loop {
        let is_last = cells.peek().is_none();
        let mut cell = if let Some(upper) = reaching.next_if(|placed| placed.column <= column || is_last) {
            column = column.max(upper.column);
            GridCell { rows: upper.cell.rows - 1, ..upper.cell.clone() }
        } else if let Some(cell) = cells.next() {
            cell
        } else {
            return row;
        };
        if cell.continues_above
            && let Ok(upper) = above.binary_search_by_key(&column, |placed| placed.column)
        {
            cell.text.clone_from(&above[upper].cell.text);
        }
        cell.columns = cell.columns.clamp(1, WIDEST_CELL);
        let next = column + cell.columns;
        row.push(PlacedCell { column, cell });
        column = next;
    }
}

fn filled(row: &[PlacedCell]) -> impl Iterator<Item = &PlacedCell> {
    row.iter().filter(|placed| !placed.cell.text.is_empty())
}

fn labelled(placed: &PlacedCell, header: String) -> LabelledCell {
    LabelledCell { column: placed.column as u32 + 1, header, text: placed.cell.text.clone() }
}

fn unlabelled(row: &[PlacedCell], raggedness: Option<Raggedness>) -> GridLine {
    GridLine::Row { cells: filled(row).map(|placed| labelled(placed, String::new())).collect(), raggedness }
}

impl Headers {
    fn add(&mut self, row: &[PlacedCell]) {
        if self.unused.is_empty() {
            self.columns.clear();
        }
        for PlacedCell { column, cell } in row {
            self.columns.resize(self.columns.len().max(column + cell.columns), Vec::new());
            let text = match cell.text.char_indices().nth(HEADER_CHARS) {
                Some((end, _)) => format!("{}…", &cell.text[..end]),
                None => cell.text.trim_end_matches(':').to_owned(),
            };
            for upper in &mut self.columns[*column..column + cell.columns] {
                if !text.is_empty() && text != "-" && upper.last() != Some(&text) {
                    upper.push(text.clone());
                }
            }
        }
        self.unused.push(row.to_vec());
    }

    fn header(&self, placed: &PlacedCell) -> String {
        let own = self.columns.iter().skip(placed.column).take(placed.cell.columns);
        let mut own = Vec::from_iter(own.filter(|parts| !parts.is_empty()).map(|parts| parts.join(" ")));
        own.dedup();
        own.join(" / ")
    }

    /// Gives the line for a row of values, after any rows of headers that it does not show in full.
    fn label(&mut self, row: &[PlacedCell]) -> Vec<GridLine> {
        let has_headers = self.columns.iter().any(|parts| !parts.is_empty());
        // With more values than columns, there is no telling which value is out of its place.
        let is_ragged = has_headers && filled(row).any(|placed| placed.column >= self.columns.len());
        // Headers that the first row does not show in full are written as a row, so that none of their words is lost.
        let is_shown = |header: &PlacedCell| {
            header.cell.text.is_empty() || (!is_ragged && header.cell.text.chars().count() <= HEADER_CHARS)
        };
        let hidden = self.unused.drain(..).filter(|headers| !headers.iter().all(is_shown));
        let mut lines = Vec::from_iter(hidden.map(|headers| unlabelled(&headers, None)));
        let name_in = |placed: &PlacedCell| placed.cell.text.trim_end_matches(':').to_owned();
        let cells = || Vec::from_iter(row.iter().map(|placed| &placed.cell));
        lines.push(match row {
            [name, value] if !has_headers && self.is_field(&name.cell, &value.cell) => {
                GridLine::Field { name: name_in(name), value: value.cell.text.clone() }
            }
            _ if !has_headers && are_names_and_values(&cells()) => {
                let pairs = row.chunks(2).map(|pair| labelled(&pair[1], name_in(&pair[0])));
                let cells = pairs.filter(|cell| !cell.text.is_empty()).collect();
                GridLine::Row { cells, raggedness: None }
            }
            _ if is_ragged => unlabelled(row, Some(Raggedness::Long)),
            _ => {
                let cells = filled(row).map(|placed| labelled(placed, self.header(placed))).collect();
                let width = row.last().map_or(0, |last| last.column + last.cell.columns);
                let is_short = self.columns.iter().skip(width).any(|parts| !parts.is_empty());
                GridLine::Row { cells, raggedness: is_short.then_some(Raggedness::Short) }
            }
        });
        lines
    }

    /// Says whether two cells are a name and its value. Markdown writes those as two columns under blank headers.
    fn is_field(&self, name: &GridCell, value: &GridCell) -> bool {
        let is_named = name.is_header
            || name.is_bold && !value.is_bold
            || name.text.ends_with(':')
            || self.columns.len() == 2;
        is_named && !name.text.is_empty() && !value.text.is_empty()
    }
}

/// Says whether a row of a form holds several names, each with its value in the next cell.
pub fn are_names_and_values(row: &[&GridCell]) -> bool {
    let is_a_name = |cell: &GridCell| {
        !cell.text.is_empty() && (cell.is_header || cell.is_bold || cell.text.ends_with(':'))
    };
    row.len() >= 4
        && row.chunks(2).all(|pair| matches!(pair, [name, value] if is_a_name(name) && !is_a_name(value)))
}
