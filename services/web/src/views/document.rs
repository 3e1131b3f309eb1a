//! A document cut into pieces at every span that may be lit.
//!
//! Spans count code points and a browser counts UTF-16 units, so the cutting is done here and the script never counts.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use lectern_api::logic::{Citation, Coverage, Span};
use lectern_desk::notes;
use lectern_reading::places::places;
use lectern_reading::segments::{Segment, segments};

/// A longer document is shown only around the spans that matter, so that a page's cost does not grow with it.
const WHOLE_SENTENCES: usize = 200;
const AROUND_LIT: usize = 10;
const AROUND_OTHERS: usize = 2;

pub struct Piece {
    pub text: String,
    pub start: usize,
    pub end: usize,
    pub is_lit: bool,
}

pub struct SentenceView {
    /// Counted from 1.
    pub number: usize,
    pub pieces: Vec<Piece>,
    /// Why it gave no line, if it gave none.
    pub unread: String,
    pub has_failed: bool,
}

#[derive(Default)]
pub struct Block {
    /// Sentences that are left out before it.
    pub skipped: usize,
    pub is_heading: bool,
    pub sentences: Vec<SentenceView>,
}

pub struct Text<'a> {
    whole: &'a str,
    pub sentences: Vec<Segment<'a>>,
}

pub fn range(span: Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

impl<'a> Text<'a> {
    pub fn new(whole: &'a str) -> Self {
        Self { whole, sentences: segments(whole) }
    }

    fn byte_of(&self, sentence: &Segment) -> usize {
        sentence.text.as_ptr().addr() - self.whole.as_ptr().addr()
    }

    /// The index of the last sentence that starts at or before the offset.
    pub fn sentence_at(&self, offset: usize) -> usize {
        self.sentences.partition_point(|sentence| sentence.span.start <= offset).saturating_sub(1)
    }

    /// A person's citation of a sentence, counted from 1, of the revision that `like` cites.
    pub fn citing(&self, number: usize, like: &Citation) -> Option<Citation> {
        let sentence = self.sentences.get(number.checked_sub(1)?)?;
        Some(Citation {
            document: like.document.clone(),
            document_revision: like.document_revision,
            segment: Some(sentence.index as u32),
            span: Some(Span { start: sentence.span.start as u32, end: sentence.span.end as u32 }),
            quote: sentence.text.into(),
            place: places(self.whole, &self.sentences).swap_remove(sentence.index),
            ..Citation::default()
        })
    }

    /// Anyone may propose, and a span is lit only if it does cut its quote.
    pub fn bears_out(&self, cited: &Citation) -> bool {
        let Some(span) = cited.span.map(range) else { return false };
        let before = self
            .sentences
            .get(self.sentence_at(span.start))
            .filter(|sentence| sentence.span.start <= span.start);
        let (byte, offset) = before.map_or((0, 0), |sentence| (self.byte_of(sentence), sentence.span.start));
        self.whole[byte..].chars().skip(span.start - offset).take(span.len()).eq(cited.quote.chars())
    }

    fn starts_block(&self, index: usize) -> bool {
        let (sentence, Some(before)) =
            (&self.sentences[index], index.checked_sub(1).map(|index| &self.sentences[index]))
        else {
            return true;
        };
        let gap = &self.whole[self.byte_of(before) + before.text.len()..self.byte_of(sentence)];
        sentence.is_heading()
            || before.is_heading()
            || gap.matches(['\n', '\x0C']).count() > 1
            || (gap.contains('\n') && sentence.is_marked())
    }

    fn shown(&self, lit: &Range<usize>, others: &[Range<usize>], is_whole: bool) -> BTreeSet<usize> {
        let count = self.sentences.len();
        if is_whole || count <= WHOLE_SENTENCES {
            return (0..count).collect();
        }
        let around = |span: &Range<usize>, margin: usize| {
            self.sentence_at(span.start).saturating_sub(margin)
                ..count.min(self.sentence_at(span.end) + margin + 1)
        };
        others.iter().flat_map(|span| around(span, AROUND_OTHERS)).chain(around(lit, AROUND_LIT)).collect()
    }

    /// The last block may hold only the count of what is left out at the end.
    pub fn blocks(
        &self,
        lit: Range<usize>,
        others: &[Range<usize>],
        coverage: &Coverage,
        is_whole: bool,
    ) -> Vec<Block> {
        let cuts: BTreeSet<_> = others.iter().chain([&lit]).flat_map(|span| [span.start, span.end]).collect();
        let unread: HashMap<_, _> = coverage
            .uncovered
            .iter()
            .filter_map(|segment| Some((segment.span?.start as usize, segment)))
            .collect();
        let (mut blocks, mut next) = (Vec::<Block>::new(), 0);
        for index in self.shown(&lit, others, is_whole) {
            let sentence = &self.sentences[index];
            if index > next || self.starts_block(index) {
                blocks.push(Block {
                    skipped: index - next,
                    is_heading: sentence.is_heading(),
                    sentences: Vec::new(),
                });
            }
            let unread = unread.get(&sentence.span.start).filter(|_| !sentence.is_heading());
            let view = SentenceView {
                number: index + 1,
                pieces: pieces(sentence, &cuts, &lit),
                unread: unread.map(|segment| notes::why_unread(segment).into()).unwrap_or_default(),
                has_failed: unread.is_some_and(|segment| segment.failed),
            };
            blocks.last_mut().into_iter().zip([view]).for_each(|(block, view)| block.sentences.push(view));
            next = index + 1;
        }
        blocks.extend(
            (next < self.sentences.len())
                .then(|| Block { skipped: self.sentences.len() - next, ..Block::default() }),
        );
        blocks
    }
}

fn pieces(sentence: &Segment, cuts: &BTreeSet<usize>, lit: &Range<usize>) -> Vec<Piece> {
    let text = if sentence.is_heading() { sentence.text.trim_start_matches('#') } else { sentence.text };
    let (mut start, end, mut chars) =
        (sentence.span.start + sentence.text.len() - text.len(), sentence.span.end, text.chars());
    let ends = Vec::from_iter(cuts.range(start..end).copied().filter(|cut| *cut > start).chain([end]));
    let piece = |end: usize| {
        let start = std::mem::replace(&mut start, end);
        Piece {
            text: chars.by_ref().take(end - start).collect(),
            start,
            end,
            is_lit: lit.start <= start && end <= lit.end,
        }
    };
    ends.into_iter().map(piece).collect()
}
