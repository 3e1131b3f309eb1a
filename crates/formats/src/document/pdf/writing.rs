//! Writes all the pages' paragraphs as blocks, with each sentence and table whole across columns and pages.

use lectern_text::invisible;
use lectern_text::outline::BlockKind;
use lectern_text::sentences::sentences;

use super::hyphens::Hyphens;
use super::paragraphs::{Paragraph, words_of};
use super::spans::{NOTE_MARK, Object, is_bullet};
use crate::document::builder::Builder;
use crate::document::grid::{Grid, GridCell};
use crate::document::headers;
use crate::document::omission::{Omission, Omissions};
use crate::document::prose::collapsed;
use crate::document::wrapping::{ends_a_sentence, runs_on};

/// This stands between two lines of a paragraph that are on different pages.
const PAGE_TURN: char = '\x0C';
/// At most this many notes, captions and tables may stand between the halves of a paragraph.
const MOST_BETWEEN: usize = 30;

/// Writes the whole document's paragraphs. `body_size` is the size that most of its text has.
pub fn write(paragraphs: Vec<Paragraph>, body_size: f64, omitted: &mut Omissions) -> Builder {
    let mut paragraphs = rejoined(paragraphs, body_size);
    unmark_bylines(&mut paragraphs);
    let hyphens = Hyphens::of(paragraphs.iter().map(|own| own.span.text.as_str()));
    let headings = paragraphs.iter().filter(|own| own.kind == BlockKind::Heading);
    let mut heading_sizes = Vec::from_iter(headings.map(|own| own.span.size.round() as u32));
    heading_sizes.sort_unstable_by(|a, b| b.cmp(a));
    heading_sizes.dedup();
    let mut writer =
        Writer { built: Builder::default(), hyphens, omitted, heading_sizes, indents: Vec::new() };
    for paragraph in paragraphs {
        writer.add(paragraph);
    }
    writer.built
}

/// Joins each paragraph that a column's end, a page's end or a table has cut in two.
fn rejoined(paragraphs: Vec<Paragraph>, body_size: f64) -> Vec<Paragraph> {
    let mut all = Vec::<Paragraph>::new();
    // The last paragraph or item of the running text, the page that it has reached, and whether a column or a table
    // has come since.
    let mut open = None::<(usize, u32, bool)>;
    for mut paragraph in paragraphs {
        if let Some((_, _, is_interrupted)) = &mut open {
            *is_interrupted |= paragraph.starts_column || paragraph.kind == BlockKind::Caption;
        }
        carry_headers_over(&all, &mut paragraph);
        let is_running = matches!(paragraph.kind, BlockKind::Paragraph | BlockKind::ListItem);
        let is_small = paragraph.span.size < 0.93 * body_size;
        match open {
            Some((place, page, true))
                if all.len() - place < MOST_BETWEEN
                    && paragraph.page <= page + 2
                    && goes_on(&all[place], &paragraph) =>
            {
                if page == paragraph.page {
                    all[place].span.text.push('\n');
                }
                all[place].span.text.extend((page..paragraph.page).map(|_| PAGE_TURN));
                all[place].span.text += &paragraph.span.text;
                all[place].ends_full = paragraph.ends_full;
                open = Some((place, paragraph.page, false));
                continue;
            }
            // Small type is a note that goes on from the page before, or the words of a figure.
            Some((place, ..)) if is_small && all[place].span.size > 1.05 * paragraph.span.size => {}
            _ if is_running => open = Some((all.len(), paragraph.page, false)),
            _ if paragraph.kind == BlockKind::Heading => open = None,
            _ => {}
        }
        all.push(paragraph);
    }
    all
}

/// Makes paragraphs of the author and the date under a title, which are set large too. They are told by heading nothing
/// before a larger heading.
fn unmark_bylines(paragraphs: &mut [Paragraph]) {
    let opening = paragraphs.iter().take_while(|own| own.kind == BlockKind::Heading).count();
    let [_title, between @ .., first_heading] = &mut paragraphs[..opening] else { return };
    for line in between.iter_mut().filter(|line| line.span.size < first_heading.span.size) {
        line.kind = BlockKind::Paragraph;
    }
}

fn goes_on(open: &Paragraph, next: &Paragraph) -> bool {
    let before = words_of(&open.span.text);
    next.kind == BlockKind::Paragraph
        && next.medium == open.medium
        && (open.span.size - next.span.size).abs() < 0.08 * open.span.size
        && !ends_a_sentence(before)
        && !before.contains(" … ")
        && (runs_on(before, &next.span.text) || open.ends_full && next.starts_column)
}

/// Gives a table that goes on at the top of the next page the headers that it had on the last.
fn carry_headers_over(before: &[Paragraph], paragraph: &mut Paragraph) {
    let last = before.iter().rfind(|own| own.kind != BlockKind::Note);
    let Some(last) = last.filter(|own| own.page + 1 == paragraph.page) else { return };
    let Some(Object::Table(earlier)) = &last.span.object else { return };
    let Some(Object::Table(grid)) = &mut paragraph.span.object else { return };
    let width = |grid: &Grid| grid.rows[0].iter().map(|cell| cell.columns).sum::<usize>();
    let is_repeated =
        grid.rows[0].iter().map(|cell| &cell.text).eq(earlier.rows[0].iter().map(|cell| &cell.text));
    if width(grid) == width(earlier) && !is_repeated && !headers::is_bold(&grid.rows[0]) {
        for cell in grid.rows.iter_mut().flatten() {
            cell.is_header = false;
        }
        let is_header = |row: &&Vec<GridCell>| row.iter().all(|cell| cell.is_header);
        grid.rows.splice(..0, earlier.rows.iter().take_while(is_header).cloned());
    }
}

struct Writer<'a> {
    built: Builder,
    hyphens: Hyphens,
    omitted: &'a mut Omissions,
    /// The font sizes of the headings, the largest first.
    heading_sizes: Vec<u32>,
    /// Where the markers of the open list items stand, the innermost last.
    indents: Vec<f64>,
}

impl Writer<'_> {
    fn cleaned(&mut self, text: &str) -> String {
        self.omitted.add(Omission::FootnoteMark, text.matches(NOTE_MARK).count());
        let mut text = text.replace(NOTE_MARK, "");
        self.omitted.add(Omission::Hidden, invisible::remove(&mut text));
        collapsed(&text)
    }

    fn add(&mut self, paragraph: Paragraph) {
        self.built.page = paragraph.page;
        self.built.medium = paragraph.medium;
        if paragraph.kind != BlockKind::ListItem && paragraph.kind != BlockKind::Note {
            self.indents.clear();
        }
        match paragraph.span.object {
            Some(Object::Table(mut grid)) => {
                for cell in grid.rows.iter_mut().flatten() {
                    cell.text = self.cleaned(&self.hyphens.joined(&cell.text));
                }
                self.built.table(grid, 0);
            }
            Some(Object::Field { name, value }) => {
                let (name, value) = (self.cleaned(&name), self.cleaned(&value));
                self.built.field(&name, &value);
            }
            None => self.add_words(&paragraph),
        }
    }

    fn add_words(&mut self, Paragraph { kind, span, .. }: &Paragraph) {
        let (level, marker, lines) = match (*kind, span.text.split_once([' ', '\n'])) {
            (BlockKind::Heading, _) => {
                let rank = self.heading_sizes.partition_point(|size| *size > span.size.round() as u32);
                let level = (rank + 1).min(6);
                (level, "#".repeat(level) + " ", &*span.text)
            }
            (BlockKind::ListItem, Some((marker, rest))) => {
                self.indents.retain(|outer| *outer < span.bounds.x0 - 0.5 * span.size);
                self.indents.push(span.bounds.x0);
                (self.indents.len(), format!("{} ", if is_bullet(marker) { "-" } else { marker }), rest)
            }
            _ => (0, String::new(), &*span.text),
        };
        // A block has one page, so what starts on the next page becomes a block of its own.
        let mut text = String::new();
        let mut turns = Vec::new();
        for (turned, part) in lines.split(PAGE_TURN).enumerate() {
            if turned > 0 {
                turns.push(text.len());
            }
            for line in part.split('\n').filter(|line| !line.is_empty()) {
                self.hyphens.join(&mut text, line);
            }
        }
        // The marks become spaces of the same length, since one after a full stop would hide the sentence's end.
        let unmarked = if turns.is_empty() { String::new() } else { text.replace(NOTE_MARK, " ") };
        let offset = |sentence: &str| sentence.as_ptr().addr() - unmarked.as_ptr().addr();
        let starts = Vec::from_iter(sentences(&unmarked).into_iter().map(offset));
        let ends =
            turns.iter().map(|turn| starts.iter().copied().find(|start| start >= turn).unwrap_or(text.len()));
        let mut start = 0;
        for end in ends.chain([text.len()]) {
            let words = self.cleaned(&text[start..end]);
            if !words.is_empty() {
                let (kind, marker) =
                    if start == 0 { (*kind, marker.as_str()) } else { (BlockKind::Paragraph, "") };
                self.built.block(kind, level as u32, marker, &words);
            }
            start = end;
            self.built.page += 1;
        }
    }
}
