//! One page of a PDF as text. The format has no notion of raised or struck-out text, so both are told by where
//! glyphs and lines are drawn.

use pdf_extract::{
    Document, MediaBox, ObjectId, OutputDev, OutputError, PlainTextOutput, Transform, output_doc_page,
};

use super::prose::raised;
use super::strokes::{Line, level_lines};

/// Where a line through text lies, in font sizes above the baseline.
const STRIKE_HEIGHT: std::ops::Range<f64> = 0.15..0.5;
/// Enough to see a price before its cents.
const GLYPHS_BEFORE: usize = 16;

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
    starts_word: bool,
}

type Outcome = Result<(), OutputError>;

impl OutputDev for Recorder {
    fn begin_page(&mut self, _: u32, _: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Outcome {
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
    pub struck_places: usize,
    pub footnote_marks: usize,
}

pub fn read_page(pdf: &Document, number: u32, page: ObjectId) -> Result<Page, OutputError> {
    let mut recorder = Recorder::default();
    output_doc_page(pdf, &mut recorder, number)?;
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
    Ok(Page { text, struck_places, footnote_marks })
}
