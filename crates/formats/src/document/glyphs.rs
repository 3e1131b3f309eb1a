//! One page of a PDF as text. The format has no notion of raised or struck-out text, so both are told by where
//! glyphs and lines are drawn.

use pdf_extract::content::Operation;
use pdf_extract::{
    Document, MediaBox, ObjectId, OutputDev, OutputError, PlainTextOutput, Transform, output_doc_page,
};

use super::prose::raised;

/// Where a line through text lies, in font sizes above the baseline.
const STRIKE_HEIGHT: std::ops::Range<f64> = 0.15..0.5;
/// A filled box that is taller, in points, is shading.
const THICKEST_LINE: f64 = 2.0;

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

struct Line {
    left: f64,
    right: f64,
    y: f64,
}

/// The library does not report the kind of fill that Word draws its lines with, so they are read here.
fn level_lines(operations: &[Operation]) -> Vec<Line> {
    let (mut matrix, mut saved) = (Transform::identity(), Vec::new());
    let (mut drawn, mut path, mut pen) = (Vec::new(), Vec::new(), (0.0, 0.0));
    for operation in operations {
        let numbers: Vec<_> =
            operation.operands.iter().flat_map(|operand| operand.as_float()).map(f64::from).collect();
        let Transform { m11, m12, m21, m22, m31, m32, .. } = matrix;
        let on_page = |x: f64, y: f64| (m11 * x + m21 * y + m31, m12 * x + m22 * y + m32);
        match (operation.operator.as_str(), numbers.as_slice()) {
            ("q", _) => saved.push(matrix),
            ("Q", _) => matrix = saved.pop().unwrap_or(matrix),
            ("cm", &[a, b, c, d, e, f]) => {
                matrix = matrix.pre_transform(&Transform::row_major(a, b, c, d, e, f))
            }
            ("m", &[x, y]) => pen = on_page(x, y),
            ("l", &[x, y]) => path.push((std::mem::replace(&mut pen, on_page(x, y)), pen)),
            ("re", &[x, y, width, height]) => path.push((on_page(x, y), on_page(x + width, y + height))),
            ("S" | "s" | "f" | "F" | "f*" | "B" | "B*" | "b" | "b*", _) => drawn.append(&mut path),
            ("n", _) => path.clear(),
            _ => {}
        }
    }
    let level = drawn.into_iter().filter(|(from, to)| (from.1 - to.1).abs() < THICKEST_LINE);
    level
        .map(|(from, to)| Line { left: from.0.min(to.0), right: from.0.max(to.0), y: (from.1 + to.1) / 2.0 })
        .collect()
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

fn mark_raised(glyphs: &mut [Glyph]) {
    for start in 1..glyphs.len() {
        let (before, rest) = glyphs.split_at_mut(start);
        let before = &before[start - 1];
        if rest[0].is_raised_after(before) {
            let height = rest[0].matrix.m32;
            let run = rest.iter_mut().take_while(|glyph| (glyph.matrix.m32 - height).abs() < 0.1);
            let text = String::from_iter(run.map(|glyph| std::mem::take(&mut glyph.text)));
            rest[0].text = raised(&before.text, &text);
        }
    }
}

/// The text, and how many places were struck out.
pub fn page_text(pdf: &Document, number: u32, page: ObjectId) -> Result<(String, usize), OutputError> {
    let mut recorder = Recorder::default();
    output_doc_page(pdf, &mut recorder, number)?;
    let struck =
        strike_out(&mut recorder.glyphs, &level_lines(&pdf.get_and_decode_page_content(page)?.operations));
    mark_raised(&mut recorder.glyphs);

    let mut text = String::new();
    let mut output = PlainTextOutput::new(&mut text);
    for glyph in &recorder.glyphs {
        if glyph.starts_word {
            output.begin_word()?;
        }
        output.output_character(&glyph.matrix, glyph.width, 0.0, glyph.font_size, &glyph.text)?;
    }
    Ok((text, struck))
}
