//! A page with no text that can be trusted, read from a picture of it.

use hayro::hayro_syntax::page::Page;
use hayro::kurbo::Rect;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache};

use super::direction;
use super::spans::{Span, quantile, usual_size};

/// The most scanned pages in one file.
pub const MOST_PAGES: usize = 1000;
/// Tesseract reads best at 300 dots to the inch.
const PIXELS_TO_A_POINT: f32 = 300.0 / 72.0;
const LONGEST_SIDE: f32 = 5000.0;
/// The least confidence, out of 100, that a page's words may have on average.
const LEAST_CONFIDENCE: f64 = 70.0;

/// A page in shades of grey, a row at a time.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

/// The reason why a picture could not be read.
#[derive(Debug)]
pub enum ScanError {
    NotInstalled,
    Failed(String),
}

/// Something that reads the words in a picture. This crate runs no programs, so the caller supplies it.
pub trait Scanner {
    /// Says whether pictures can be read at all, so that no page is drawn in vain.
    fn is_installed(&mut self) -> bool;

    /// Gives the picture's words, in Tesseract's `tsv` format.
    fn words(&mut self, picture: &Picture) -> Result<String, ScanError>;
}

/// A scanner for callers that do not read scanned pages.
pub struct NoScanner;

impl Scanner for NoScanner {
    fn is_installed(&mut self) -> bool {
        false
    }

    fn words(&mut self, _: &Picture) -> Result<String, ScanError> {
        Err(ScanError::NotInstalled)
    }
}

/// Gives the page's spans and its bounds, or `None` if it has no text that Tesseract is sure of.
pub fn read<'p>(
    page: &'p Page<'p>,
    scanner: &mut dyn Scanner,
) -> Result<Option<(Vec<Span>, Rect)>, ScanError> {
    if !scanner.is_installed() {
        return Err(ScanError::NotInstalled);
    }
    let (width, height) = page.render_dimensions();
    let scale = PIXELS_TO_A_POINT.min(LONGEST_SIDE / width.max(height));
    let settings = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let cache = RenderCache::new();
    let drawn = hayro::render(page, &cache, &Default::default(), &Default::default(), &settings);
    let grey =
        |pixel: &[u8]| ((u16::from(pixel[0]) + 2 * u16::from(pixel[1]) + u16::from(pixel[2])) / 4) as u8;
    let pixels = drawn.data_as_u8_slice().chunks_exact(4).map(grey).collect();
    let mut picture = Picture { width: drawn.width().into(), height: drawn.height().into(), pixels };
    // A page may have been scanned on its side or upside down.
    for _ in 0..4 {
        let listed = scanner.words(&picture)?;
        let words = Vec::from_iter(listed.lines().filter_map(|line| word(line, scale.into())));
        if words.is_empty() {
            break;
        }
        let long = Vec::from_iter(words.iter().filter(|word| word.text.len() > 3));
        let level = long.iter().filter(|word| word.bounds.width() > word.bounds.height()).count();
        let confidence: f64 = words.iter().map(|word| word.confidence).sum();
        if level * 2 > long.len() && confidence >= LEAST_CONFIDENCE * words.len() as f64 {
            let bounds = Rect::new(0.0, 0.0, picture.width as f64, picture.height as f64);
            return Ok(Some((spans(&words), bounds.scale_from_origin(1.0 / f64::from(scale)))));
        }
        picture = picture.turned();
    }
    Ok(None)
}

impl Picture {
    fn turned(&self) -> Self {
        let column = |x: usize| (0..self.height).rev().map(move |y| self.pixels[y * self.width + x]);
        Self { width: self.height, height: self.width, pixels: (0..self.width).flat_map(column).collect() }
    }
}

struct Word<'a> {
    /// The numbers of its block, paragraph and line.
    line: [u32; 3],
    bounds: Rect,
    confidence: f64,
    text: &'a str,
}

fn word(line: &str, scale: f64) -> Option<Word<'_>> {
    let fields = Vec::from_iter(line.split('\t'));
    let ["5", _, block, paragraph, line, _, left, top, width, height, confidence, text] = fields[..] else {
        return None;
    };
    if text.trim().is_empty() {
        return None;
    }
    let points = |pixels: &str| Some(pixels.parse::<f64>().ok()? / scale);
    Some(Word {
        line: [block.parse().ok()?, paragraph.parse().ok()?, line.parse().ok()?],
        bounds: Rect::from_origin_size((points(left)?, points(top)?), (points(width)?, points(height)?)),
        confidence: confidence.parse().ok()?,
        text: text.trim(),
    })
}

fn spans(words: &[Word]) -> Vec<Span> {
    let mut spans = Vec::new();
    for line in words.chunk_by(|a, b| a.line == b.line) {
        // Most words have a tall letter and none that hangs below the line.
        let baseline = quantile(line.iter().map(|word| word.bounds.y1), 0.3).unwrap_or(0.0);
        let height = quantile(line.iter().map(|word| word.bounds.height()), 0.5).unwrap_or(0.0);
        let size = (height / 0.75).round().max(4.0);
        let gap = |a: &Word, b: &Word| (b.bounds.x0 - a.bounds.x1).max(a.bounds.x0 - b.bounds.x1);
        for run in line.chunk_by(|a, b| gap(a, b) < 1.2 * size) {
            let bounds = run.iter().fold(run[0].bounds, |all, word| all.union(word.bounds));
            let mut text = String::new();
            for word in run {
                let is_unspaced =
                    text.ends_with(direction::is_unspaced) && word.text.starts_with(direction::is_unspaced);
                text.extend([if text.is_empty() || is_unspaced { "" } else { " " }, word.text]);
            }
            // A word's bounds are those of its ink, which is narrower than the word is set.
            let space = |pair: &[Word]| pair[0].bounds.x1 + 0.1 * size..pair[1].bounds.x0 - 0.1 * size;
            let spaces = run.windows(2).map(space).collect();
            spans.push(Span { spaces, ..Span::new(bounds.x0..bounds.x1, baseline, size, text) });
        }
    }
    // A line's height depends on its letters, so only one that differs much has another size.
    let usual = usual_size(spans.iter());
    for span in spans.iter_mut().filter(|span| (0.65..1.4).contains(&(span.size / usual))) {
        span.size = usual;
    }
    spans
}
