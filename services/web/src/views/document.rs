//! A document cut into pieces at every span that may be lit.
//!
//! Spans count code points and a browser counts UTF-16 units, so the cutting is done here and the script never counts.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use lectern_api::logic::{Citation, Coverage};
use lectern_api::reader;
use lectern_review_client::notes;
use lectern_text::document::{Document, Unit};
use lectern_text::outline::BlockKind;

/// A longer document is shown only around the spans that matter, so that a page's cost does not grow with it.
const WHOLE_SENTENCES: usize = 200;
const AROUND_LIT: usize = 10;
const AROUND_OTHERS: usize = 2;

/// A document that is to be shown.
pub struct Text<'a>(Document<'a>);

impl<'a> Text<'a> {
    /// Takes a document that was fetched with its blocks.
    pub fn new(document: &'a reader::Document) -> Self {
        Self(document.outlined())
    }

    /// Lists the document's units: its sentences, headings and rows.
    pub fn sentences(&self) -> &[Unit<'a>] {
        &self.0.units
    }

    /// Gives the index of the first sentence that ends after the offset, or else of the last.
    pub fn sentence_at(&self, offset: usize) -> usize {
        self.0.unit_at(offset).or(self.0.units.last()).map_or(0, |unit| unit.index)
    }

    /// Makes a person's citation of a sentence, counted from 1, in the revision that `like` cites.
    pub fn citing(&self, number: usize, like: &Citation) -> Option<Citation> {
        let unit = self.0.units.get(number.checked_sub(1)?)?;
        let (document, document_revision) = (like.document.clone(), like.document_revision);
        let cited = Citation { document, document_revision, ..Citation::default() };
        Some(cited.of_unit(unit, &self.0.location(unit)))
    }

    /// Lights a span, with the surroundings of the sentence that it starts in.
    pub fn lighting(&self, quote: Range<usize>) -> Lighting {
        let unit = if quote.is_empty() { None } else { self.0.unit_at(quote.start) };
        let around =
            unit.into_iter().flat_map(|unit| self.0.surroundings(unit)).filter_map(|around| around.span);
        Lighting { around: around.collect(), quote, mentions: Vec::new() }
    }

    /// Lights what a citation quotes. Anyone may propose, so a span is lit only if it does cut the words that are
    /// given for it.
    pub fn lighting_of(&self, cited: &Citation) -> Option<Lighting> {
        let cuts = |span: &Range<usize>, words: &str| self.0.offsets().cut(span) == Some(words);
        let quote = cited.span?.range();
        if !cuts(&quote, &cited.quote) {
            return None;
        }
        let mut lighting = Lighting { quote, ..Lighting::default() };
        for around in cited.surroundings() {
            if let Some(span) = around.span.map(|span| span.range()).filter(|span| cuts(span, &around.text)) {
                let is_within = |own: &Range<usize>| span.start <= own.start && own.end <= span.end;
                lighting.mentions.extend(around.mentions.iter().map(|own| own.range()).filter(is_within));
                lighting.around.push(span);
            }
        }
        Some(lighting)
    }

    fn shown(&self, lit: &Lighting, others: &[Lighting], is_whole: bool) -> BTreeSet<usize> {
        let count = self.0.units.len();
        if is_whole || count <= WHOLE_SENTENCES {
            return (0..count).collect();
        }
        let near = |span: &Range<usize>, margin: usize| {
            let last = self.sentence_at(span.end.saturating_sub(1));
            self.sentence_at(span.start).saturating_sub(margin)..count.min(last + margin + 1)
        };
        let around = others.iter().chain([lit]).flat_map(|each| &each.around).flat_map(|span| near(span, 0));
        let quoted = others.iter().flat_map(|other| near(&other.quote, AROUND_OTHERS));
        around.chain(quoted).chain(near(&lit.quote, AROUND_LIT)).collect()
    }

    fn look(&self, unit: &Unit) -> &'static str {
        match unit.kind {
            BlockKind::Heading => "heading",
            BlockKind::ListItem if self.0.blocks[unit.block].level > 1 => "item nested",
            BlockKind::ListItem => "item",
            BlockKind::Row | BlockKind::Field => "tabular",
            _ => "",
        }
    }

    /// Lays out the text with `lit` lit, and cut so that the script can light any of `others`. The last block may
    /// hold only the count of what is left out at the end.
    pub fn blocks(
        &self,
        lit: &Lighting,
        others: &[Lighting],
        coverage: &Coverage,
        is_whole: bool,
    ) -> Vec<Block> {
        let spans = others.iter().chain([lit]).flat_map(Lighting::spans);
        let cuts = BTreeSet::from_iter(spans.flat_map(|span| [span.start, span.end]));
        let units = &self.0.units;
        let unread =
            coverage.uncovered.iter().filter_map(|segment| Some((segment.span?.start as usize, segment)));
        let unread = HashMap::<_, _>::from_iter(unread);
        let (mut blocks, mut next) = (Vec::<Block>::new(), 0);
        for index in self.shown(lit, others, is_whole) {
            let unit = &units[index];
            if index > next || index == 0 || units[index - 1].block != unit.block {
                blocks.push(Block { skipped: index - next, look: self.look(unit), sentences: Vec::new() });
            }
            let unread = if unit.is_heading() { None } else { unread.get(&unit.span.start) };
            let view = SentenceView {
                number: index + 1,
                pieces: pieces(unit, &cuts, lit),
                unread: unread.map(|segment| notes::why_unread(segment).into()).unwrap_or_default(),
                has_failed: unread.is_some_and(|segment| segment.failed),
            };
            if let Some(block) = blocks.last_mut() {
                block.sentences.push(view);
            }
            next = index + 1;
        }
        if next < units.len() {
            blocks.push(Block { skipped: units.len() - next, ..Block::default() });
        }
        blocks
    }
}

/// A stretch of a sentence that is lit, or not, as a whole.
pub struct Piece {
    pub text: String,
    pub start: usize,
    pub end: usize,
    /// Its classes, which say how it is lit.
    pub light: &'static str,
}

/// One sentence of the document, in its pieces.
pub struct SentenceView {
    /// The sentence's place in the document, counted from 1.
    pub number: usize,
    pub pieces: Vec<Piece>,
    /// Why it gave no line, if it gave none.
    pub unread: String,
    pub has_failed: bool,
}

/// Sentences that are shown together, such as a paragraph's.
#[derive(Default)]
pub struct Block {
    /// Sentences that are left out before it.
    pub skipped: usize,
    /// Its classes, which say what kind of block it is.
    pub look: &'static str,
    pub sentences: Vec<SentenceView>,
}

/// The spans that a line rests on.
#[derive(Clone, Default)]
pub struct Lighting {
    pub quote: Range<usize>,
    /// The words that the quote stands under.
    around: Vec<Range<usize>>,
    /// Those of them that the line's arguments came from.
    mentions: Vec<Range<usize>>,
}

impl Lighting {
    /// Writes the spans of the surroundings for the script, as in `0-12 40-55`.
    pub fn around_as_text(&self) -> String {
        as_text(&self.around)
    }

    /// Writes the spans of the mentions for the script, in the same form.
    pub fn mentions_as_text(&self) -> String {
        as_text(&self.mentions)
    }

    fn spans(&self) -> impl Iterator<Item = &Range<usize>> {
        [&self.quote].into_iter().chain(&self.around).chain(&self.mentions)
    }

    fn light_of(&self, piece: Range<usize>) -> &'static str {
        let holds = |span: &Range<usize>| span.start <= piece.start && piece.end <= span.end;
        if holds(&self.quote) {
            "lit"
        } else if self.mentions.iter().any(holds) {
            "around mention"
        } else if self.around.iter().any(holds) {
            "around"
        } else {
            ""
        }
    }
}

fn as_text(spans: &[Range<usize>]) -> String {
    Vec::from_iter(spans.iter().map(|span| format!("{}-{}", span.start, span.end))).join(" ")
}

fn pieces(unit: &Unit, cuts: &BTreeSet<usize>, lit: &Lighting) -> Vec<Piece> {
    let mut chars = unit.text.chars();
    let mut pieces = Vec::new();
    let mut start = unit.span.start;
    let within = cuts.range(unit.span.clone()).copied().filter(|cut| *cut > unit.span.start);
    for end in within.chain([unit.span.end]) {
        let text = chars.by_ref().take(end - start).collect();
        pieces.push(Piece { text, start, end, light: lit.light_of(start..end) });
        start = end;
    }
    pieces
}
