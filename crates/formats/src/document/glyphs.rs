//! One page of a PDF as text. The format has no notion of raised or struck-out text, so both are told by where
//! glyphs and lines are drawn.

use pdf_extract::{
    Document, MediaBox, ObjectId, OutputDev, OutputError, PlainTextOutput, Transform, output_doc_page,
};

use super::prose::raised;
use super::strokes::{Line, level_lines};
use super::unseen_ink::{self, Bounds, RAISED_AWAY};

/// Where a line through text lies, in font sizes above the baseline.
const STRIKE_HEIGHT: std::ops::Range<f64> = 0.15..0.5;
/// Enough to see a price before its cents.
const GLYPHS_BEFORE: usize = 16;
/// Smaller letters cannot be read.
const LEAST_POINTS: f64 = 2.0;

struct Glyph {
    matrix: Transform,
    width: f64,
    font_size: f64,
    text: String,
    starts_word: bool,
}

impl Glyph {
    fn size(&self) -> f64 {
        self.font_size * self.matrix.m22.abs()
    }

    fn middle(&self) -> f64 {
        self.matrix.m31 + self.width * self.size() / 2.0
    }

    fn is_raised_after(&self, before: &Self) -> bool {
        let (rise, gap) = (self.matrix.m32 - before.matrix.m32, self.middle() - before.middle());
        self.size() < 0.9 * before.size()
            && (0.2..0.7).contains(&(rise / before.size()))
            && (0.0..1.5).contains(&(gap / before.size()))
    }
}

#[derive(Default)]
struct Recorder {
    glyphs: Vec<Glyph>,
    page: Option<MediaBox>,
    starts_word: bool,
}

type Outcome = Result<(), OutputError>;

impl OutputDev for Recorder {
    fn begin_page(&mut self, _: u32, page: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Outcome {
        self.page = Some(*page);
        Ok(())
    }

    fn end_page(&mut self) -> Outcome {
        Ok(())
    }

    fn output_character(
        &mut self,
        matrix: &Transform,
        width: f64,
        _: f64,
        font_size: f64,
        text: &str,
    ) -> Outcome {
        let starts_word = std::mem::take(&mut self.starts_word);
        self.glyphs.push(Glyph { matrix: *matrix, width, font_size, text: text.into(), starts_word });
        Ok(())
    }

    fn begin_word(&mut self) -> Outcome {
        self.starts_word = true;
        Ok(())
    }

    fn end_word(&mut self) -> Outcome {
        Ok(())
    }

    fn end_line(&mut self) -> Outcome {
        Ok(())
    }
}

/// Takes out the glyphs that are raised away, off the page or too small to read, and counts their runs. `page` is
/// `None` where their places and sizes are not to be trusted.
fn remove_unseen(glyphs: &mut Vec<Glyph>, page: Option<MediaBox>, blots: &[Bounds]) -> usize {
    let is_tiny =
        |glyph: &Glyph| glyph.font_size.abs() * glyph.matrix.determinant().abs().sqrt() < LEAST_POINTS;
    // A font may have a scale of its own, and then most of a page seems tiny.
    let has_true_sizes = glyphs.iter().filter(|glyph| is_tiny(glyph)).count() * 10 < glyphs.len() * 9;
    let is_unseen = |glyph: &Glyph| {
        let (x, y) = (glyph.matrix.m31, glyph.matrix.m32);
        let is_outside = |at: f64, a: f64, b: f64| at < a.min(b) - glyph.size() || at > a.max(b);
        let is_under = |[left, bottom, right, top]: &Bounds| {
            (*left..*right).contains(&glyph.middle()) && (*bottom..*top).contains(&(y + glyph.size() / 3.0))
        };
        x.abs().max(y.abs()) > RAISED_AWAY
            || blots.iter().any(is_under)
            || page.is_some_and(|page| {
                is_outside(x, page.llx, page.urx)
                    || is_outside(y, page.lly, page.ury)
                    || has_true_sizes && is_tiny(glyph)
            })
    };
    let runs = glyphs.chunk_by(|a, b| is_unseen(a) == is_unseen(b)).filter(|run| is_unseen(&run[0]));
    let places = runs.filter(|run| run.iter().any(|glyph| !glyph.text.trim().is_empty())).count();
    glyphs.retain(|glyph| !is_unseen(glyph));
    places
}

/// Blanks the glyphs that a line runs through from end to end, and counts such lines. A chart's grid runs on.
fn strike_out(glyphs: &mut [Glyph], lines: &[Line]) -> usize {
    let mut count = 0;
    for line in lines {
        let is_crossed = |glyph: &&mut Glyph| {
            (line.left..line.right).contains(&glyph.middle())
                && STRIKE_HEIGHT.contains(&((line.y - glyph.matrix.m32) / glyph.size()))
        };
        let crossed: Vec<_> = glyphs.iter_mut().filter(is_crossed).collect();
        let covered: f64 = crossed.iter().map(|glyph| glyph.width * glyph.size()).sum();
        if covered > 0.7 * (line.right - line.left) && crossed.iter().any(|glyph| !glyph.text.is_empty()) {
            crossed.into_iter().for_each(|glyph| glyph.text.clear());
            count += 1;
        }
    }
    count
}

/// Counts the footnote marks that it drops.
fn mark_raised(glyphs: &mut [Glyph]) -> usize {
    let mut dropped = 0;
    for start in 1..glyphs.len() {
        let (before, rest) = glyphs.split_at_mut(start);
        if rest[0].is_raised_after(&before[start - 1]) {
            let height = rest[0].matrix.m32;
            let run = rest.iter_mut().take_while(|glyph| (glyph.matrix.m32 - height).abs() < 0.1);
            let text = String::from_iter(run.map(|glyph| std::mem::take(&mut glyph.text)));
            let before = before[start.saturating_sub(GLYPHS_BEFORE)..].iter().map(|glyph| &*glyph.text);
            rest[0].text = raised(&String::from_iter(before), &text);
            dropped += usize::from(rest[0].text.len() < text.len());
        }
    }
    dropped
}

pub struct Page {
    pub text: String,
    /// Whether all of its text could be checked for being hidden.
    pub is_checked: bool,
    pub hidden_places: usize,
    pub struck_places: usize,
    pub footnote_marks: usize,
}

pub fn read_page(pdf: &mut Document, number: u32, page: ObjectId) -> Result<Page, OutputError> {
    let mut recorder = Recorder::default();
    let blots = unseen_ink::raise_away(pdf, page)?;
    let is_checked = blots.is_some();
    output_doc_page(pdf, &mut recorder, number)?;
    let hidden_places =
        remove_unseen(&mut recorder.glyphs, recorder.page.filter(|_| is_checked), &blots.unwrap_or_default());
    let struck_places = strike_out(&mut recorder.glyphs, &level_lines(pdf, page)?);
    let footnote_marks = mark_raised(&mut recorder.glyphs);

    let mut text = String::new();
    let mut output = PlainTextOutput::new(&mut text);
    for glyph in &recorder.glyphs {
        if glyph.starts_word {
            output.begin_word()?;
        }
        output.output_character(&glyph.matrix, glyph.width, 0.0, glyph.font_size, &glyph.text)?;
    }
    Ok(Page { text, is_checked, hidden_places, struck_places, footnote_marks })
}
