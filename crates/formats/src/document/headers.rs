//! Which rows of a table are its headers, where its file does not say.

use super::grid::{GridCell, are_names_and_values};

/// Headers are seldom stacked higher.
const HEADER_ROWS: usize = 4;
/// A table's shape is judged by this many of its rows.
pub const ROWS_SAMPLED: usize = 50;
const HEADER_WORDS: usize = 8;

/// What a table's own settings say of its first row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstRow {
    Ordinary,
    /// The table is of a kind that seldom lacks headers, though nothing shows that it has them.
    UsuallyHeaders,
    SetApart,
}

/// Says whether the first row names the columns. `is_expected` is for a kind of table that nearly always has headers.
pub fn starts_with_headers(rows: &[Vec<GridCell>], is_expected: bool) -> bool {
    let Some((first, below)) = rows.split_first() else { return false };
    let below = &below[..below.len().min(ROWS_SAMPLED)];
    let is_named = |row: &Vec<GridCell>| {
        matches!(&row[..], [name, value] if name.text.ends_with(':') || name.is_bold && !value.is_bold)
            || are_names_and_values(&Vec::from_iter(row))
    };
    if is_named(first) && below.iter().all(is_named) {
        return false;
    }
    if is_bold(first) && !below.iter().all(|row| is_bold(row)) {
        return true;
    }
    // A value may come again in its column, and a header does only when its whole row is repeated.
    let shares_a_value = |row: &Vec<GridCell>| {
        let shared = first.iter().zip(row).filter(|(a, b)| !a.text.is_empty() && a.text == b.text).count();
        (1..filled(first).count()).contains(&shared)
    };
    let is_plain = first.iter().all(|cell| cell.columns == 1 && cell.rows == 1);
    let has_values = filled(first).any(|cell| is_amount(&cell.text));
    let repeats_a_value = is_plain && below.iter().skip(1).any(shares_a_value);
    if has_values || repeats_a_value || has_dates_as_values(first, below) {
        return false;
    }
    let is_short = filled(first).all(|cell| cell.text.split_whitespace().count() <= HEADER_WORDS);
    let is_wide = first.iter().map(|cell| cell.columns).sum::<usize>() > 2;
    // In two columns, figures in only some rows are the values of a list of names.
    let has_figures = |row: &&Vec<GridCell>| row.last().is_some_and(|cell| is_figure(&cell.text));
    let stands_over_figures = below.iter().filter(has_figures).count() * 4 > below.len() * 3;
    is_expected || is_short && (is_wide || stands_over_figures)
}

/// Says whether a year or a date in the first row is one more of its column's values. Otherwise it heads amounts, some
/// of which may look like years.
fn has_dates_as_values(first: &[GridCell], below: &[Vec<GridCell>]) -> bool {
    let dated = Vec::from_iter((0..first.len()).filter(|column| has_figure(first, *column)));
    let figures_under = |column: usize| {
        below.iter().filter(move |row| has_figure(row, column)).map(move |row| &row[column].text)
    };
    let amounts_under = |column: usize| figures_under(column).filter(|text| is_amount(text)).count();
    let years = Vec::from_iter(dated.iter().filter_map(|column| first[*column].text.parse::<i32>().ok()));
    let steps = Vec::from_iter(years.windows(2).map(|pair| pair[1] - pair[0]));
    let is_a_series = match steps[..] {
        [] => false,
        // Two years in a row may be when someone came and went.
        [step] => step.abs() == 1 && dated.iter().any(|column| amounts_under(*column) > 0),
        [step, ..] => step != 0 && steps.iter().all(|other| *other == step),
    };
    !is_a_series && dated.iter().any(|column| amounts_under(*column) * 2 < figures_under(*column).count())
}

/// Says whether only its place tells the first row from the others: it is not bold, and it heads no column of figures.
pub fn are_a_guess(rows: &[Vec<GridCell>]) -> bool {
    let [first, below @ ..] = rows else { return false };
    let below = &below[..below.len().min(ROWS_SAMPLED)];
    let heads_figures =
        |column| below.iter().filter(|row| has_figure(row, column)).count() * 4 > below.len() * 3;
    // In two short columns, a name beside a figure is as likely.
    let could_be_fields = first.len() == 2 && below.len() < 2;
    !below.is_empty() && !is_bold(first) && (could_be_fields || !(0..first.len()).any(heads_figures))
}

/// Marks as headers the first row, and those that its merged cells reach into or stand over.
pub fn mark(rows: &mut [Vec<GridCell>]) {
    let mut reach = 1;
    if has_a_second_line(rows) {
        reach = 2;
        spread_over_blanks(rows);
    }
    let last = rows.len().saturating_sub(1).max(1);
    for (place, row) in rows.iter_mut().enumerate().take(last.min(HEADER_ROWS)) {
        let is_values = filled(row).any(|cell| is_amount(&cell.text));
        if place >= reach || place > 0 && is_values {
            return;
        }
        for cell in row {
            cell.is_header = true;
            let is_over_others = cell.columns > 1 && !cell.text.is_empty();
            reach = reach.max(place + cell.rows.max(1 + usize::from(is_over_others)));
        }
    }
}

/// Says whether the second row holds more names, or units, which shows in its words standing over columns of figures.
fn has_a_second_line(rows: &[Vec<GridCell>]) -> bool {
    let [first, second, below @ ..] = rows else { return false };
    let holds_figures =
        |column| below.len() > 1 && below.iter().take(ROWS_SAMPLED).all(|row| has_figure(row, column));
    let has_letters = |column: usize| second[column].text.contains(char::is_alphabetic);
    let names = (0..second.len()).filter(|column| holds_figures(*column) && has_letters(*column)).count();
    // A line of units has a dash for each column that has none.
    if filled(second).next().is_some() && filled(second).all(|cell| cell.text == "-") {
        return !below.is_empty();
    }
    let has_values = filled(second)
        .any(|cell| cell.text.contains(char::is_numeric) || cell.text.eq_ignore_ascii_case("n/a"));
    let is_under_groups =
        first.iter().skip(1).any(|cell| cell.text.is_empty()) && filled(second).count() == second.len();
    !has_values && (names > 1 || names == 1 && (is_under_groups || filled(second).count() == 1))
}

/// Repeats a group's name over its columns. Where cells cannot be merged, it is written only over the first.
fn spread_over_blanks(rows: &mut [Vec<GridCell>]) {
    let [first, second, ..] = rows else { return };
    if first.len() != second.len() || first.iter().any(|cell| cell.columns > 1) {
        return;
    }
    for column in 1..first.len() {
        let has_both_below = !second[column].text.is_empty() && !second[column - 1].text.is_empty();
        if first[column].text.is_empty() && has_both_below {
            first[column].text = first[column - 1].text.clone();
        }
    }
}

/// Says whether the text is a number, an amount or a date, perhaps with a short unit.
pub fn is_figure(text: &str) -> bool {
    let count = |is_so: fn(char) -> bool| text.chars().filter(|c| is_so(*c)).count();
    let letters = count(char::is_alphabetic);
    let starts_with_one = !text.starts_with(char::is_alphabetic);
    count(char::is_numeric) > 0 && (letters == 0 || letters <= 3 && starts_with_one)
}

/// Says whether the row has some text, all of it bold.
pub fn is_bold(row: &[GridCell]) -> bool {
    filled(row).next().is_some() && filled(row).all(|cell| cell.is_bold)
}

/// Says whether the text is a figure other than a year or a date. Those head columns, and other figures do not.
fn is_amount(text: &str) -> bool {
    let is_year = text.parse::<u32>().is_ok_and(|year| (1900..2100).contains(&year));
    let is_date = text.matches(['/', '-']).count() == 2 || text.contains(char::is_alphabetic);
    is_figure(text) && !is_year && !is_date
}

fn filled(row: &[GridCell]) -> impl Iterator<Item = &GridCell> {
    row.iter().filter(|cell| !cell.text.is_empty())
}

fn has_figure(row: &[GridCell], column: usize) -> bool {
    row.get(column).is_some_and(|cell| is_figure(&cell.text))
}

#[test]
fn years_head_amounts_that_look_like_years() {
    for (table, has_headers) in [
        ("Town 2021 2022, Sund 1950 2010, Oslo 1990 2400", true),
        ("Town 2000 2010 2020, Sund 1950 2010 2044", true),
        ("Town 2021, Sund 1950, Oslo 700, Holm 85", true),
        ("Ann 2019 2020, Bo 2012 2021", false),
    ] {
        let cell = |text: &str| GridCell { text: text.into(), ..GridCell::new(false) };
        let rows = Vec::from_iter(table.split(", ").map(|row| row.split(' ').map(cell).collect()));
        assert_eq!(starts_with_headers(&rows, true), has_headers, "{table}");
    }
}
