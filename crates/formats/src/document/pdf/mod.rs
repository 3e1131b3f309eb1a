//! A PDF as a person reads it. The format says only where each glyph is drawn, so all else is told from that.
//!
//! The library hayro draws each page, and the modules here take it from there in this order:
//!
//! ```text
//! drawing ─▶ visibility ─▶ ruled_tables ─▶ spans ─▶ forms ─▶ margins ─▶ order ─▶ paragraphs ─▶ writing
//!    └─▶ scan ───────────────────────────────▲                      aligned_tables            hyphens
//! ```

mod aligned_tables;
mod direction;
mod drawing;
mod fonts;
mod forms;
mod hyphens;
mod margins;
mod order;
mod paragraphs;
mod ruled_tables;
mod scan;
mod spans;
mod visibility;
mod writing;

use std::panic::{AssertUnwindSafe, catch_unwind};

use drawing::{Drawing, Glyph, Turn};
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

#[derive(Default)]
struct Page {
    /// The text that runs the way that most of it does, and the page as it is turned for that.
    spans: Vec<Span>,
    bounds: Rect,
    /// The text of each other way.
    turned: Vec<Vec<Span>>,
    medium: Medium,
}

/// Why a page gave no text, or not all of it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fault {
    Damaged,
    NoScanner,
    UnnamedWithoutScanner,
    Illegible,
    TooManyScans,
    SomeUnnamed,
}

const FAULTS: [(Fault, &str); 6] = [
    (Fault::Damaged, "are damaged, and are not read"),
    (
        Fault::NoScanner,
        "are scans, which are read only where the reader's workers have Tesseract (the package tesseract-ocr)",
    ),
    (
        Fault::UnnamedWithoutScanner,
        "are in fonts that do not name their letters, which are read only where the reader's workers have Tesseract (the package tesseract-ocr)",
    ),
    (Fault::Illegible, "are pictures in which Tesseract is sure of no text, and are not read"),
    (Fault::TooManyScans, "are past the limit on scanned pages, and are not read; split the file"),
    (Fault::SomeUnnamed, "have signs that their fonts do not name, each written as \u{FFFD}"),
];

struct Reading<'a> {
    scanner: &'a mut dyn Scanner,
    fonts: fonts::Fonts,
    omitted: Omissions,
    faults: Vec<(Fault, usize)>,
    scanned: Vec<usize>,
}

pub fn extract(
    bytes: &[u8],
    scanner: &mut dyn Scanner,
    found: &mut Extracted,
) -> Result<Document, DocumentError> {
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => DocumentError::Encrypted,
        LoadPdfError::Invalid => DocumentError::Damaged("PDF", "its pages cannot be found".into()),
    })?;
    let mut reading = Reading {
        scanner,
        fonts: Default::default(),
        omitted: Omissions::default(),
        faults: Vec::new(),
        scanned: Vec::new(),
    };
    let (cache, mut pages) = (InterpreterCache::new(), Vec::new());
    for (page, number) in pdf.pages().iter().zip(1..) {
        let outcome = catch_unwind(AssertUnwindSafe(|| reading.page(page, number, &cache)));
        pages.push(outcome.unwrap_or(Ok(Err(Fault::Damaged)))?.unwrap_or_else(|fault| {
            reading.faults.push((fault, number));
            Page::default()
        }));
    }
    let body_size = spans::usual_size(pages.iter().flat_map(|page| &page.spans));
    let mut paragraphs = Vec::new();
    let heads = margins::take_running_heads(&mut pages, body_size, &mut reading.omitted);
    for ((page, heads), number) in pages.into_iter().zip(heads).zip(1..) {
        paragraphs.extend(paragraphs::of_page(page, heads, number, body_size));
    }
    let built = writing::write(paragraphs, body_size, &mut reading.omitted);
    let faults = reading.remarks();
    if built.text.trim().is_empty() && !faults.is_empty() {
        return Err(DocumentError::NoPageRead(faults.join(", and ")));
    }
    let awaits_scanner =
        |(fault, _): &(Fault, usize)| matches!(fault, Fault::NoScanner | Fault::UnnamedWithoutScanner);
    found.awaits_scanner |= reading.faults.iter().any(awaits_scanner);
    found.remarks.extend(reading.omitted.remarks().chain(built.remarks()).chain(faults));
    if !reading.scanned.is_empty() {
        found
            .remarks
            .push(format!("has scanned pages, whose words may be misread: {}", listed(&reading.scanned)));
    }
    Ok(Document { text: built.text, blocks: built.blocks, ..Document::default() })
}

impl Reading<'_> {
    /// The outer error ends the whole file.
    fn page<'p>(
        &mut self,
        page: &'p PdfPage<'p>,
        number: usize,
        cache: &InterpreterCache<'p>,
    ) -> Result<Result<Page, Fault>, DocumentError> {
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
        let unnamed =
            drawing.glyphs.iter().filter(|glyph| glyph.letter == char::REPLACEMENT_CHARACTER).count();
        let is_untrusted = unnamed * 5 > inked;
        let may_be_a_scan =
            inked == 0 && drawing.has_pictures() || inked < FEW_GLYPHS && drawing.is_filled_by_pictures();
        if is_untrusted || may_be_a_scan && !is_laid_over_a_scan {
            let has_own_text = !is_untrusted && inked > 0;
            match self.scan(page)? {
                Ok(scanned) if !has_own_text || scanned.letters() > inked * 2 => {
                    self.scanned.push(number);
                    return Ok(Ok(scanned));
                }
                Ok(_) | Err(Fault::Illegible) if has_own_text => {}
                Err(Fault::NoScanner) if is_untrusted => return Ok(Err(Fault::UnnamedWithoutScanner)),
                Err(fault) if has_own_text => self.faults.push((fault, number)),
                outcome => return Ok(outcome),
            }
        }
        self.faults.extend((unnamed > 0).then_some((Fault::SomeUnnamed, number)));
        self.scanned.extend(is_laid_over_a_scan.then_some(number));
        self.omitted.add(Omission::Picture, if is_laid_over_a_scan { 0 } else { drawing.pictures() });
        let medium = if is_laid_over_a_scan { Medium::Scan } else { Medium::Text };
        Ok(Ok(Page { medium, ..self.laid_out(drawing, &annotations) }))
    }

    fn scan<'p>(&mut self, page: &'p PdfPage<'p>) -> Result<Result<Page, Fault>, DocumentError> {
        if self.scanned.len() >= scan::MOST_PAGES {
            return Ok(Err(Fault::TooManyScans));
        }
        match scan::read(page, self.scanner) {
            Ok(Some((spans, bounds))) => {
                Ok(Ok(Page { spans, bounds, turned: Vec::new(), medium: Medium::Scan }))
            }
            Ok(None) => Ok(Err(Fault::Illegible)),
            Err(ScanError::NotInstalled) => Ok(Err(Fault::NoScanner)),
            Err(ScanError::Failed(cause)) => {
                Err(DocumentError::NoPageRead(format!("is a scan, and Tesseract failed ({cause})")))
            }
        }
    }

    fn laid_out(&mut self, drawing: Drawing, annotations: &forms::Annotations) -> Page {
        let mut by_turn = Turn::ALL.map(|turn| (turn, Vec::<Glyph>::new()));
        drawing.glyphs.into_iter().for_each(|glyph| by_turn[glyph.turn as usize].1.push(glyph));
        by_turn.sort_by_key(|(_, glyphs)| std::cmp::Reverse(glyphs.len()));
        let mut page =
            Page { bounds: by_turn[0].0.upright().transform_rect_bbox(drawing.bounds), ..Page::default() };
        for (place, (turn, mut glyphs)) in by_turn.into_iter().enumerate() {
            if place > 0 && glyphs.is_empty() {
                break;
            }
            let rules = drawing.rules.iter().map(|rule| turn.upright().transform_rect_bbox(*rule));
            let marks = spans::note_marks(&glyphs);
            let mut spans = ruled_tables::take(&mut glyphs, rules, &marks);
            spans.extend(spans::of_glyphs(glyphs, &marks));
            if place == 0 {
                annotations.add_fields(&mut spans, turn);
                page.spans = spans;
            } else {
                page.turned.push(spans);
            }
        }
        page
    }

    fn remarks(&self) -> Vec<String> {
        let remark = |(wanted, words): (Fault, &str)| {
            let pages =
                Vec::from_iter(self.faults.iter().filter(|(own, _)| *own == wanted).map(|(_, page)| *page));
            (!pages.is_empty()).then(|| format!("has pages that {words}: {}", listed(&pages)))
        };
        FAULTS.into_iter().filter_map(remark).collect()
    }
}

impl Page {
    fn letters(&self) -> usize {
        self.spans.iter().map(|span| span.text.chars().count()).sum()
    }
}
