//! Tables that have no lines between their columns, and are told by how their cells line up.

use std::ops::Range;

use super::ruled_tables::{cell, table};
use super::spans::{self, Span, Strip, quantile, spans_in};
use crate::document::headers::is_figure;
use crate::document::wrapping::runs_on;

/// Rows that are further apart, in font sizes, are not of one table.
const ROW_GAP: f64 = 2.2;

/// Makes tables of the strips that line up as one, and lines of the rest.
pub fn lines_and_tables(mut strips: Vec<Strip>) -> Vec<Span> {
    drop_line_numbers(&mut strips);
    let mut found = Vec::new();
    let mut place = 0;
    while place < strips.len() {
        if let Some((table, count)) = table_at(&strips[place..]) {
            found.push(table);
            place += count;
        } else {
            found.extend(spans::lines(std::mem::take(&mut strips[place].spans)));
            place += 1;
        }
    }
    found
}

/// Takes out the numbers by which contracts and drafts count their lines. Unlike a table's numbered rows, such lines
/// run on.
fn drop_line_numbers(strips: &mut [Strip]) {
    let number = |strip: &Strip| match &strip.spans[..] {
        [number, _] => number.text.parse::<u32>().ok(),
        _ => None,
    };
    let is_next = |above: &Strip, strip: &Strip| {
        number(above).zip(number(strip)).is_some_and(|(above, own)| own.checked_sub(above) == Some(1))
    };
    for run in strips.chunk_by_mut(is_next).filter(|run| run.len() > 2) {
        let wraps = |pair: &&[Strip]| {
            let [line, next] = [&pair[0].spans[1], &pair[1].spans[1]];
            line.words() > 6 && runs_on(&line.text, &next.text)
        };
        if run.windows(2).filter(wraps).count() * 3 >= run.len() {
            for strip in run {
                strip.spans.remove(0);
                strip.bounds = strip.spans[0].bounds;
            }
        }
    }
}

/// Gives the table that starts with the first strip, and how many strips it takes.
fn table_at(strips: &[Strip]) -> Option<(Span, usize)> {
    let count = extent(strips);
    if count < 2 {
        return None;
    }
    let mut strips = strips[..count].to_vec();
    let had_one_span = strips[0].spans.len() == 1;
    let rough_columns = Columns::of(&strips[usize::from(had_one_span)..]);
    for strip in &mut strips {
        rough_columns.cut_between(&mut strip.spans);
    }
    let columns = Columns::of(&strips);
    let first = &strips[0];
    let size = first.spans[0].size;
    let is_a_header =
        first.spans.len() == columns.0.len() && first.spans.iter().all(|span| span.words() <= 3);
    if had_one_span && !is_a_header || is_justified(first) {
        return None;
    }
    let all = || spans_in(&strips);
    let rows = rows(&strips, &columns);
    let full_rows =
        rows.iter().filter(|row| row.iter().filter(|(lines, _)| !lines.is_empty()).count() > 1).count();
    let is_headed = first.spans.iter().all(|span| span.is_bold)
        || first.spans[0].text.ends_with(':')
        || columns.0.len() > 2;
    let is_numbering =
        |span: &Span| span.text.contains('.') && span.text.chars().all(|c| c.is_ascii_digit() || c == '.');
    let are_numbered_paragraphs =
        columns.0.len() == 2 && all().filter(|span| columns.under(span).start == 0).all(is_numbering);
    let is_a_table = columns.0.len() > 1
        && full_rows >= if is_headed { 2 } else { 3 }
        && all().filter(|span| columns.under(span).len() > 1).count() * 5 <= all().count()
        && columns.0.windows(2).all(|pair| pair[1].start - pair[0].end > 0.1 * size)
        && (0..columns.0.len()).all(|column| columns.is_lined_up(column, &strips))
        && !are_numbered_paragraphs;
    if !is_a_table {
        return None;
    }
    let rows = rows.into_iter().map(|row| row.into_iter().map(|(lines, width)| cell(lines, width)).collect());
    let bounds = strips.iter().fold(first.bounds, |all, strip| all.union(strip.bounds));
    Some((table(rows.collect(), bounds, size), count))
}

/// Counts the strips, from the first, that could be the rows of one table.
fn extent(strips: &[Strip]) -> usize {
    // Headers that are set close make one span, so the row below them may be the first to show the gaps.
    let Some(guide) = strips.iter().take(2).find(|strip| strip.spans.len() > 1) else { return 0 };
    let size = guide.spans[0].size;
    let could_be_a_cell =
        |span: &Span| span.object.is_none() && span.size < 1.25 * size && !span.text.contains('…');
    let could_be_a_row = |(place, strip): &(usize, &Strip)| {
        let crosses_a_gap =
            |pair: &[Span]| strip.bounds.x0 < pair[0].bounds.x1 && strip.bounds.x1 > pair[1].bounds.x0;
        let first = &strip.spans[0];
        let is_a_sentence = first.bounds.x0 < guide.spans[0].bounds.x1
            && first.words() > 2
            && first.text.starts_with(char::is_uppercase)
            && first.text.ends_with('.');
        let fits = || {
            strip.bounds.y0 - strips[place - 1].bounds.y1 < ROW_GAP * size
                && (strip.spans.len() > 1 || !guide.spans.windows(2).any(crosses_a_gap) && !is_a_sentence)
        };
        strip.spans.iter().all(could_be_a_cell) && (*place == 0 || fits())
    };
    let mut count = strips.iter().enumerate().take_while(could_be_a_row).count();
    while count > 1
        && strips[count - 1].spans.len() == 1
        && !goes_on_from(&strips[count - 2], &strips[count - 1], guide.spans[0].bounds.x1)
    {
        count -= 1;
    }
    count
}

/// Where the columns lie, from left to right.
struct Columns(Vec<Range<f64>>);

impl Columns {
    /// Finds the columns. The rows with the most cells tell the most, so they go first.
    fn of(strips: &[Strip]) -> Self {
        let mut columns = Self(Vec::new());
        let mut ordered = Vec::from_iter(strips);
        ordered.sort_by_key(|strip| std::cmp::Reverse(strip.spans.len()));
        for span in ordered.into_iter().flat_map(|strip| &strip.spans) {
            let met = columns.under(span);
            let (left, right) = (span.bounds.x0, span.bounds.x1);
            match &mut columns.0[met.clone()] {
                [] => columns.0.insert(met.start, left..right),
                [only] => *only = only.start.min(left)..only.end.max(right),
                _ => {}
            }
        }
        // A header in the middle of its column may stand clear of figures at the column's edge.
        let is_used = |column: &Range<f64>, strips: &[Strip]| {
            spans_in(strips).any(|span| column.start <= span.bounds.x0 && span.bounds.x1 <= column.end)
        };
        let (first, below) = strips.split_at(1);
        columns.0.dedup_by(|next, last| {
            let is_one = !is_used(last, below) && !is_used(next, first)
                || !is_used(last, first) && !is_used(next, below);
            if is_one {
                last.end = next.end;
            }
            is_one
        });
        columns
    }

    /// Parts the cells that stand so close that they were taken for one span.
    fn cut_between(&self, spans: &mut Vec<Span>) {
        for pair in self.0.windows(2) {
            let place = spans.partition_point(|span| span.bounds.x1 < pair[1].start - 0.5 * span.size);
            let crossing = spans.get_mut(place).filter(|span| span.bounds.x0 < pair[0].end);
            if let Some(rest) = crossing.and_then(|span| span.cut_within(pair[0].end..pair[1].start)) {
                spans.insert(place + 1, rest);
            }
        }
    }

    /// Gives the columns that the span reaches into.
    fn under(&self, span: &Span) -> Range<usize> {
        let first = self.0.partition_point(|column| column.end < span.bounds.x0);
        first..first + self.0[first..].partition_point(|column| column.start <= span.bounds.x1)
    }

    /// Says whether most of a column's cells share their left edge, their right edge or their middle.
    fn is_lined_up(&self, column: usize, strips: &[Strip]) -> bool {
        let cells = Vec::from_iter(spans_in(strips).filter(|span| self.under(span) == (column..column + 1)));
        let edges: [fn(&Span) -> f64; 3] =
            [|span| span.bounds.x0, |span| span.bounds.x1, |span| span.bounds.center().x];
        let shares = |edge: fn(&Span) -> f64| {
            let usual = quantile(cells.iter().map(|span| edge(span)), 0.5).unwrap_or(0.0);
            let near = cells.iter().filter(|span| (edge(span) - usual).abs() < 0.2 * cells[0].size);
            near.count() * 5 >= cells.len() * 3
        };
        edges.into_iter().any(shares) || cells.iter().skip(1).all(|span| is_figure(&span.text))
    }
}

/// Says whether a line is only stretched to the margin, with gaps of one width between words that run on.
fn is_justified(strip: &Strip) -> bool {
    let gaps = Vec::from_iter(strip.spans.windows(2).map(|pair| pair[1].bounds.x0 - pair[0].bounds.x1));
    let small = strip.spans.iter().filter(|span| span.text.starts_with(char::is_lowercase)).count();
    gaps.len() > 2
        && gaps.iter().all(|gap| (gap - gaps[0]).abs() < 0.05 * gaps[0])
        && small * 2 > strip.spans.len()
}

/// Says whether the strip holds only the wrapped ends of cells in the one above.
fn goes_on_from(above: &Strip, strip: &Strip, first_column_end: f64) -> bool {
    let over = |span: &Span| {
        above.spans.iter().rfind(|own| own.bounds.x0 < span.bounds.x1 && span.bounds.x0 < own.bounds.x1)
    };
    let is_close = strip.bounds.y0 - above.bounds.y1 < 0.8 * strip.spans[0].size;
    let is_wrapped = |span: &Span| {
        over(span).is_some_and(|own| {
            runs_on(&own.text, &span.text) || own.text.ends_with([',', '-']) || span.text.starts_with('(')
        })
    };
    let lacks_a_first_cell = strip.bounds.x0 > above.spans[0].bounds.x1.min(first_column_end)
        || above.spans.len() == 1 && strip.spans.len() == 1;
    let is_words = |span: &Span| !is_figure(&span.text) && over(span).is_some_and(|own| own.words() > 2);
    is_close
        && (lacks_a_first_cell && strip.spans.iter().all(is_words)
            || (lacks_a_first_cell || strip.spans.len() < above.spans.len())
                && strip.spans.iter().all(is_wrapped))
}

/// Gives each cell's lines and how many columns it covers, a row at a time.
fn rows<'a>(strips: &'a [Strip], columns: &Columns) -> Vec<Vec<(Vec<&'a Span>, usize)>> {
    let mut rows = Vec::<Vec<(Vec<&Span>, usize)>>::new();
    for (place, strip) in strips.iter().enumerate() {
        if place == 0 || !goes_on_from(&strips[place - 1], strip, columns.0[0].end) {
            rows.push(vec![(Vec::new(), 1); columns.0.len()]);
        }
        let Some(row) = rows.last_mut() else { continue };
        let mut spans = Vec::from_iter(&strip.spans);
        spans.sort_by_key(|span| (span.baseline / span.size * 2.0) as i64);
        for span in spans {
            let under = columns.under(span);
            if let Some((lines, width)) = row.get_mut(under.start) {
                lines.push(span);
                *width = under.len().max(*width);
            }
        }
    }
    // A cell that covers several columns takes the places of the empty ones after it.
    for row in &mut rows {
        let mut column = 0;
        while column < row.len() {
            let reached = row[column + 1..].iter().take(row[column].1 - 1);
            let covered = reached.take_while(|(lines, _)| lines.is_empty()).count();
            row[column].1 = covered + 1;
            column += 1;
            row.drain(column..column + covered);
        }
    }
    rows
}
