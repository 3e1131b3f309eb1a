//! Reads a PDF as a person does. The format says only where each glyph is drawn, so all else is told from that.
//!
//! The library hayro draws each page, and the modules here take it from there in this order:
//!
//! ```text
//! drawing ─▶ visibility ─▶ ruled_tables ─▶ gathering ─▶ forms ─▶ margins ─▶ order ─▶ paragraphs ─▶ writing
//!    └─▶ scan ─────────────────────────────────────────────────────▲    aligned_tables              hyphens
//! ```
//!
//! For example, `BT /F 12 Tf 50 700 Td (Ann works.) Tj ET` draws ten glyphs. `visibility` keeps them all, since they are
//! black on white, and `gathering` makes them one span, since no wide gap parts them. That span is the page's only line
//! and paragraph, so `writing` gives the text "Ann works.", with one block on page 1.

mod aligned_tables;
mod direction;
mod drawing;
mod fonts;
mod forms;
mod gathering;
mod hyphens;
mod margins;
mod order;
mod paragraphs;
mod ruled_tables;
mod scan;
mod spans;
mod strings;
mod visibility;
mod writing;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use drawing::{Drawing, Glyph, Turn, UNNAMED};
use hayro::hayro_interpret::InterpreterCache;
use hayro::hayro_syntax::page::Page as PdfPage;
use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::kurbo::Rect;
use lectern_logic::location::Medium;
pub use scan::{NoScanner, Picture, ScanError, Scanner};
use spans::Span;

use super::omission::{Omission, Omissions, listed};
use super::{Document, DocumentError, Extracted};

/// A page with fewer glyphs, on a picture that fills it, is a scan with no more than a stamp or a number on it.
const FEW_GLYPHS: usize = 100;
const NEEDS_TESSERACT: &str =
    "which are read only where the reader's workers have Tesseract (the package tesseract-ocr)";

/// One page's text, before it is put in reading order.
#[derive(Default)]
struct Page {
    /// The text that runs the way that most of it does.
    spans: Vec<Span>,
    /// The page's bounds, turned so that this text runs to the right.
    bounds: Rect,
    /// The text that runs in each other direction.
    turned: Vec<Vec<Span>>,
    medium: Medium,
}

/// Why a page gave no text, or not all of it, worded to follow "has pages that". Remarks come in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
enum Fault {
    #[error("are damaged, and are not read")]
    Damaged,
    #[error("are scans, {}", NEEDS_TESSERACT)]
    NoScanner,
    #[error("are in fonts that do not name their letters, {}", NEEDS_TESSERACT)]
    UnnamedWithoutScanner,
    #[error("are pictures in which Tesseract is sure of no text, and are not read")]
    Illegible,
    #[error("are past the limit on scanned pages, and are not read; split the file")]
    TooManyScans,
    #[error("have signs that their fonts do not name, each written as \u{FFFD}")]
    SomeUnnamed,
}

/// A page, or why it gave no text. The outer error ends the whole file.
type PageOutcome = Result<Result<Page, Fault>, DocumentError>;

/// What is learned about a file as its pages are read.
#[derive(Default)]
struct PageReader {
    fonts: fonts::Fonts,
    omitted: Omissions,
    /// The numbers of the pages that have each fault.
    faults: BTreeMap<Fault, Vec<usize>>,
    scanned: Vec<usize>,
}

/// Gives the file's one document, and adds its remarks to `found`.
pub fn extract(
    bytes: &[u8],
    scanner: &mut dyn Scanner,
    found: &mut Extracted,
) -> Result<Document, DocumentError> {
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => DocumentError::Encrypted,
        LoadPdfError::Invalid => DocumentError::Damaged("PDF", "its pages cannot be found".into()),
    })?;
    let mut reader = PageReader::default();
    let cache = InterpreterCache::new();
    let mut pages = Vec::new();
    for (page, number) in pdf.pages().iter().zip(1..) {
        let outcome = catch_unwind(AssertUnwindSafe(|| reader.page(page, number, &cache, scanner)));
        pages.push(outcome.unwrap_or(Ok(Err(Fault::Damaged)))?.unwrap_or_else(|fault| {
            reader.faults.entry(fault).or_default().push(number);
            Page::default()
        }));
    }
    let body_size = spans::usual_size(pages.iter().flat_map(|page| &page.spans));
    let mut paragraphs = Vec::new();
    let heads = margins::take_running_heads(&mut pages, body_size, &mut reader.omitted);
    for ((page, heads), number) in pages.into_iter().zip(heads).zip(1..) {
        paragraphs.extend(paragraphs::of_page(page, heads, number, body_size));
    }
    let built = writing::write(paragraphs, body_size, &mut reader.omitted);
    let faults =
        reader.faults.iter().map(|(fault, pages)| format!("has pages that {fault}: {}", listed(pages)));
    let faults = Vec::from_iter(faults);
    if built.text.trim().is_empty() && !faults.is_empty() {
        return Err(DocumentError::NoPageRead(faults.join(", and ")));
    }
    let awaits_scanner = |fault: &Fault| matches!(fault, Fault::NoScanner | Fault::UnnamedWithoutScanner);
    found.is_incomplete |= reader.faults.keys().any(awaits_scanner);
    found.remarks.extend(reader.omitted.remarks().chain(built.remarks()).chain(faults));
    if !reader.scanned.is_empty() {
        let pages = listed(&reader.scanned);
        found.remarks.push(format!("has scanned pages, whose words may be misread: {pages}"));
    }
    Ok(Document { text: built.text, blocks: built.blocks, ..Document::default() })
}

impl PageReader {
    /// Reads one page, from a picture of it if its text cannot be trusted.
    fn page<'p>(
        &mut self,
        page: &'p PdfPage<'p>,
        number: usize,
        cache: &InterpreterCache<'p>,
        scanner: &mut dyn Scanner,
    ) -> PageOutcome {
        let mut drawing = Drawing::of(page, cache, &mut self.fonts);
        if drawing.is_damaged {
            return Ok(Err(Fault::Damaged));
        }
        let annotations = forms::Annotations::of(page);
        drawing.glyphs.retain(|glyph| !annotations.draws_a_value(glyph));
        self.omitted.add(Omission::Comment, annotations.comments);
        let is_laid_over_a_scan =
            visibility::keep_what_is_seen(&mut drawing, &annotations.strikes, &mut self.omitted);
        let inked = drawing.glyphs.iter().filter(|glyph| !glyph.letter.is_whitespace()).count();
        let unnamed = drawing.glyphs.iter().filter(|glyph| glyph.letter == UNNAMED).count();
        let is_untrusted = unnamed * 5 > inked;
        let may_be_a_scan =
            inked == 0 && drawing.has_pictures() || inked < FEW_GLYPHS && drawing.is_filled_by_pictures();
        if is_untrusted || may_be_a_scan && !is_laid_over_a_scan {
            let has_own_text = !is_untrusted && inked > 0;
            let letters =
                |page: &Page| page.spans.iter().map(|span| span.text.chars().count()).sum::<usize>();
            let is_past_the_limit = self.scanned.len() >= scan::MOST_PAGES;
            let outcome =
                if is_past_the_limit { Err(Fault::TooManyScans) } else { scan_page(page, scanner)? };
            match outcome {
                Ok(scanned) if !has_own_text || letters(&scanned) > inked * 2 => {
                    self.scanned.push(number);
                    return Ok(Ok(scanned));
                }
                Ok(_) | Err(Fault::Illegible) if has_own_text => {}
                Err(Fault::NoScanner) if is_untrusted => return Ok(Err(Fault::UnnamedWithoutScanner)),
                Err(fault) if has_own_text => self.faults.entry(fault).or_default().push(number),
                outcome => return Ok(outcome),
            }
        }
        if unnamed > 0 {
            self.faults.entry(Fault::SomeUnnamed).or_default().push(number);
        }
        if is_laid_over_a_scan {
            self.scanned.push(number);
            return Ok(Ok(laid_out(drawing, &annotations, Medium::Scan)));
        }
        self.omitted.add(Omission::Picture, drawing.picture_count());
        Ok(Ok(laid_out(drawing, &annotations, Medium::Text)))
    }
}

fn scan_page<'p>(page: &'p PdfPage<'p>, scanner: &mut dyn Scanner) -> PageOutcome {
    match scan::read(page, scanner) {
        Ok(Some((spans, bounds))) => Ok(Ok(Page { spans, bounds, turned: Vec::new(), medium: Medium::Scan })),
        Ok(None) => Ok(Err(Fault::Illegible)),
        Err(ScanError::NotInstalled) => Ok(Err(Fault::NoScanner)),
        Err(ScanError::Failed(cause)) => {
            Err(DocumentError::NoPageRead(format!("is a scan, and Tesseract failed ({cause})")))
        }
    }
}

/// Gathers the glyphs that run in each direction into tables and spans.
fn laid_out(drawing: Drawing, annotations: &forms::Annotations, medium: Medium) -> Page {
    let mut by_turn = Turn::ALL.map(|turn| (turn, Vec::<Glyph>::new()));
    for glyph in drawing.glyphs {
        by_turn[glyph.turn as usize].1.push(glyph);
    }
    by_turn.sort_by_key(|(_, glyphs)| std::cmp::Reverse(glyphs.len()));
    let spans_of = |turn: Turn, mut glyphs: Vec<Glyph>| {
        let rules = drawing.rules.iter().map(|rule| turn.upright().transform_rect_bbox(*rule));
        let marks = gathering::note_marks(&glyphs);
        let mut spans = ruled_tables::take(&mut glyphs, rules, &marks);
        spans.extend(gathering::spans(glyphs, &marks));
        spans
    };
    let [(usual, glyphs), others @ ..] = by_turn;
    let mut spans = spans_of(usual, glyphs);
    annotations.add_fields(&mut spans, usual);
    let others = others.into_iter().filter(|(_, glyphs)| !glyphs.is_empty());
    let turned = others.map(|(turn, glyphs)| spans_of(turn, glyphs)).collect();
    Page { spans, bounds: usual.upright().transform_rect_bbox(drawing.bounds), turned, medium }
}
