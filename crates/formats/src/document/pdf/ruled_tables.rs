//! Tables whose cells are parted by drawn lines.

use std::collections::{BTreeMap, HashSet};

use hayro::kurbo::Rect;

use super::drawing::Glyph;
use super::spans::{self, Object, Span};
use super::{direction, gathering};
use crate::document::grid::{Grid, GridCell};
use crate::document::headers::{self, is_figure};

/// Lines that come this close, in points, meet.
const SLACK: f64 = 3.0;
/// A page with more lines either way is a chart or a drawing.
const MOST_LINES: usize = 400;

/// A level or an upright line: where it lies, and from where to where it runs.
#[derive(Clone, Copy)]
struct Line {
    at: f64,
    from: f64,
    to: f64,
}

/// Lines that cross one another, the level ones first.
struct Lattice([Vec<Line>; 2]);

/// The top left of the places that one cell covers, by row and column.
type Corner = (usize, usize);

/// Takes the glyphs of each table out of the page's, and gives the tables.
pub fn take(
    glyphs: &mut Vec<Glyph>,
    rules: impl Iterator<Item = Rect>,
    note_marks: &HashSet<String>,
) -> Vec<Span> {
    let (mut level, mut upright) = (Vec::new(), Vec::new());
    for rule in rules {
        if rule.width() > rule.height() {
            level.push(Line { at: rule.center().y, from: rule.x0, to: rule.x1 });
        } else {
            upright.push(Line { at: rule.center().x, from: rule.y0, to: rule.y1 });
        }
    }
    let lines = [joined(level), joined(upright)];
    if lines.iter().any(|lines| lines.len() > MOST_LINES) {
        return Vec::new();
    }
    lattices(lines).into_iter().filter_map(|lattice| lattice.take_table(glyphs, note_marks)).collect()
}

/// Joins the pieces of each line, since lines are often drawn a cell at a time, and sometimes double.
fn joined(mut pieces: Vec<Line>) -> Vec<Line> {
    pieces.sort_by(|a, b| a.at.total_cmp(&b.at));
    let mut lines = Vec::<Line>::new();
    for alike in pieces.chunk_by_mut(|a, b| b.at - a.at < SLACK) {
        let at = alike[0].at;
        let first = lines.len();
        alike.sort_by(|a, b| a.from.total_cmp(&b.from));
        for piece in alike {
            match lines[first..].last_mut() {
                Some(last) if piece.from <= last.to + SLACK => last.to = last.to.max(piece.to),
                _ => lines.push(Line { at, ..*piece }),
            }
        }
    }
    lines
}

/// Groups the level and upright lines into those that cross one another.
fn lattices(mut left: [Vec<Line>; 2]) -> Vec<Lattice> {
    let reaches = |a: &Line, b: &Line| (a.from - SLACK..=a.to + SLACK).contains(&b.at);
    let mut found = Vec::new();
    while let Some(first) = left[1].pop() {
        let mut lattice = [Vec::new(), Vec::new()];
        let mut pending = vec![(1, first)];
        while let Some((way, line)) = pending.pop() {
            let crossing =
                left[1 - way].extract_if(.., |other| reaches(&line, other) && reaches(other, &line));
            pending.extend(crossing.map(|other| (1 - way, other)));
            lattice[way].push(line);
        }
        found.push(Lattice(lattice));
    }
    found
}

impl Lattice {
    /// Gives where the level lines (`way` 0) or the upright ones (1) lie. The table's edge counts, whether or not it is
    /// drawn.
    fn edges(&self, way: usize) -> Vec<f64> {
        let ends = || self.0[1 - way].iter().flat_map(|line| [line.from, line.to]);
        let outermost = ends().reduce(f64::min).into_iter().chain(ends().reduce(f64::max));
        let mut edges = Vec::from_iter(self.0[way].iter().map(|line| line.at).chain(outermost));
        edges.sort_by(f64::total_cmp);
        edges.dedup_by(|next, last| *next - *last < 2.0 * SLACK);
        edges
    }

    fn is_drawn(&self, way: usize, at: f64, between: &[f64]) -> bool {
        let middle = between[0].midpoint(between[1]);
        let mut near = self.0[way].iter().filter(|line| (line.at - at).abs() < 2.0 * SLACK);
        near.any(|line| (line.from..line.to).contains(&middle))
    }

    /// Gives the cell that covers each place. A cell goes on where no line ends it.
    fn corners(&self, tops: &[f64], lefts: &[f64]) -> Vec<Vec<Corner>> {
        let mut corners = Vec::<Vec<Corner>>::new();
        for row in 0..tops.len() - 1 {
            let mut own = Vec::<Corner>::new();
            for column in 0..lefts.len() - 1 {
                own.push(if column > 0 && !self.is_drawn(1, lefts[column], &tops[row..]) {
                    own[column - 1]
                } else if row > 0 && !self.is_drawn(0, tops[row], &lefts[column..]) {
                    corners[row - 1][column]
                } else {
                    (row, column)
                });
            }
            corners.push(own);
        }
        corners
    }

    fn take_table(&self, glyphs: &mut Vec<Glyph>, note_marks: &HashSet<String>) -> Option<Span> {
        let (tops, lefts) = (self.edges(0), self.edges(1));
        if tops.len() < 3 || lefts.len() < 3 {
            return None;
        }
        let bounds = Rect::new(lefts[0], tops[0], *lefts.last()?, *tops.last()?);
        let middle = |glyph: &Glyph| (glyph.left.midpoint(glyph.right), glyph.baseline - 0.3 * glyph.size);
        let corners = self.corners(&tops, &lefts);
        let mut by_cell = BTreeMap::<Corner, Vec<Glyph>>::new();
        for glyph in glyphs.iter().filter(|glyph| bounds.contains(middle(glyph))) {
            let place = |edges: &[f64], at: f64| edges.partition_point(|edge| *edge <= at) - 1;
            let corner = corners[place(&tops, middle(glyph).1)][place(&lefts, middle(glyph).0)];
            by_cell.entry(corner).or_default().push(glyph.clone());
        }
        let lines = |(corner, own)| (corner, spans::lines(gathering::spans(own, note_marks)));
        let cells =
            BTreeMap::from_iter(by_cell.into_iter().map(lines).filter(|(_, lines)| !lines.is_empty()));
        let all = HashSet::<&Corner>::from_iter(corners.iter().flatten());
        let rows_with_two =
            (0..corners.len()).filter(|row| cells.range((*row, 0)..(row + 1, 0)).count() > 1).count();
        let has_too_few_rows =
            rows_with_two == 0 || rows_with_two == 1 && cells.values().any(|lines| lines.len() > 3);
        if has_too_few_rows || cells.len() * 5 < all.len() {
            return None;
        }
        glyphs.retain(|glyph| !bounds.contains(middle(glyph)));
        let mut rows = Vec::from_iter((0..corners.len()).flat_map(|row| read_row(row, &corners, &cells)));
        rows.retain(|row| row.iter().any(|cell| !cell.text.is_empty()));
        Some(table(rows, bounds, spans::usual_size(cells.values().flatten())))
    }
}

/// Makes a table of the rows, with its headers marked.
pub fn table(mut rows: Vec<Vec<GridCell>>, bounds: Rect, size: f64) -> Span {
    if direction::is_leftward(rows.iter().flatten().map(|cell| cell.text.as_str())) {
        for row in &mut rows {
            row.reverse();
        }
    }
    if headers::starts_with_headers(&rows, false) {
        headers::mark(&mut rows);
    }
    let object = Some(Object::Table(Grid { rows, ..Grid::default() }));
    Span { bounds, baseline: bounds.y0, size, object, ..Span::default() }
}

/// Makes a cell of some lines. They are kept apart until the whole document tells how to join them.
pub fn cell<'a>(lines: impl IntoIterator<Item = &'a Span>, columns: usize) -> GridCell {
    let lines = Vec::from_iter(lines);
    let text = Vec::from_iter(lines.iter().map(|line| line.text.as_str())).join("\n");
    GridCell { text, is_bold: lines.iter().all(|line| line.is_bold), columns, ..GridCell::new(false) }
}

/// Reads one ruled row, which is several rows where figures stand under one another in it. A cell of one line then
/// belongs to them all.
fn read_row(row: usize, corners: &[Vec<Corner>], cells: &BTreeMap<Corner, Vec<Span>>) -> Vec<Vec<GridCell>> {
    let own = Vec::from_iter(corners[row].chunk_by(|a, b| a == b).map(|places| {
        (cells.get(&places[0]).map_or(&[][..], Vec::as_slice), places.len(), places[0].0 == row)
    }));
    let several = own.iter().filter(|(lines, _, starts_here)| *starts_here && lines.len() > 1);
    let several = Vec::from_iter(several.map(|(lines, ..)| *lines));
    let is_figures = |lines: &&&[Span]| lines.iter().all(|line| is_figure(&line.text));
    // A table with a line under its headers and no other has all its rows in one.
    let is_whole_body = corners.len() == 2 && row == 1 && several.len() == own.len();
    let leading = match several.iter().filter(is_figures).max_by_key(|lines| lines.len()) {
        Some(figures) if several.len() > 1 && row > 0 => *figures,
        _ if is_whole_body => several.iter().copied().min_by_key(|lines| lines.len()).unwrap_or_default(),
        _ => return vec![own.iter().map(|(lines, columns, _)| cell(*lines, *columns)).collect()],
    };
    let nearest = |line: &Span| {
        let distance = |place: &usize| (leading[*place].baseline - line.baseline).abs();
        let started = leading.iter().rposition(|lead| lead.baseline < line.baseline + 0.4 * line.size);
        started.or_else(|| (0..leading.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))))
    };
    let part = |place: usize| {
        let of_part = |(lines, columns, _): &(&[Span], usize, bool)| {
            let is_shared = lines.len() == 1
                && !(is_figure(&lines[0].text) && leading.iter().any(|lead| lead.is_level_with(&lines[0])))
                && leading.len() <= 4;
            cell(lines.iter().filter(|line| is_shared || nearest(line) == Some(place)), *columns)
        };
        own.iter().map(of_part).collect()
    };
    (0..leading.len()).map(part).collect()
}
