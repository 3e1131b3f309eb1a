//! CSV that a spreadsheet opens as text.

use std::io::{self, Write};

/// A writer of CSV in which no cell can be taken for a formula.
pub struct Table<W: Write>(csv::Writer<W>);

impl<W: Write> Table<W> {
    /// Writes the header after a byte-order mark, without which Excel takes UTF-8 for a legacy encoding.
    pub fn new(mut output: W, header: &[&str]) -> io::Result<Self> {
        output.write_all("\u{FEFF}".as_bytes())?;
        // Every cell is quoted, so that a spreadsheet which splits at `;` cannot start a cell inside one.
        let writer = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(output);
        let mut table = Self(writer);
        table.row(header)?;
        Ok(table)
    }

    /// Writes one row, with a `'` before each cell that looks like a formula.
    pub fn row(&mut self, cells: &[impl AsRef<str>]) -> io::Result<()> {
        let guarded = |cell: &str| if is_formula(cell) { format!("'{cell}") } else { cell.to_owned() };
        self.0.write_record(cells.iter().map(|cell| guarded(cell.as_ref()))).map_err(|error| {
            match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            }
        })
    }

    /// Flushes the rows and gives the output back.
    pub fn finish(self) -> io::Result<W> {
        self.0.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// Says whether a spreadsheet would run the cell, as it does even in quotes. A leading `'` makes it text.
fn is_formula(cell: &str) -> bool {
    let starts = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let is_number = cell.parse::<f64>().is_ok_and(f64::is_finite);
    cell.starts_with(['\t', '\r', '\n']) || (cell.trim_start().starts_with(starts) && !is_number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_is_a_formula_and_numbers_stay_numbers() {
        let mut table = Table::new(Vec::new(), &["a", "b", "c", "d"]).unwrap();
        table.row(&["=1+1", " @SUM(A1)", "-2+3", "\t=x"]).unwrap();
        table.row(&["-2.5", "a;=b", "say \"50%\"", "-inf"]).unwrap();
        let text = String::from_utf8(table.finish().unwrap()).unwrap();
        let rows: Vec<_> = text.lines().skip(1).collect();
        assert_eq!(
            rows,
            ["\"'=1+1\",\"' @SUM(A1)\",\"'-2+3\",\"'\t=x\"", r#""-2.5","a;=b","say ""50%""","'-inf""#]
        );
    }
}
