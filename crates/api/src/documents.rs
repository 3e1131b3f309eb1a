//! Blocks, units and locations, between their messages and the types that the pure crates use.

use std::ops::Range;

use lectern_logic::location::{Location, Medium, Mention, Surrounding, SurroundingKind};
use lectern_text::anchoring::KeyedUnit;
use lectern_text::document::{Document, Unit, UnitKey, place_in_words};
use lectern_text::outline::{Block, BlockKind, Outline};

use crate::{logic, reader};

/// The most blocks or units in one message of a stream, which then stays under 1 MiB.
pub const BLOCKS_AT_ONCE: usize = 20_000;
/// A packed unit is two offsets of four bytes, and its key.
const PACKED_UNIT_BYTES: usize = 24;

const SURROUNDING_KINDS: [(SurroundingKind, logic::SurroundingKind); 7] = [
    (SurroundingKind::Title, logic::SurroundingKind::Title),
    (SurroundingKind::Heading, logic::SurroundingKind::Heading),
    (SurroundingKind::LeadIn, logic::SurroundingKind::LeadIn),
    (SurroundingKind::ParentItem, logic::SurroundingKind::ParentItem),
    (SurroundingKind::Caption, logic::SurroundingKind::Caption),
    (SurroundingKind::RowLabel, logic::SurroundingKind::RowLabel),
    (SurroundingKind::ColumnHeader, logic::SurroundingKind::ColumnHeader),
];

const BLOCK_KINDS: [(BlockKind, reader::BlockKind); 9] = [
    (BlockKind::Heading, reader::BlockKind::Heading),
    (BlockKind::Paragraph, reader::BlockKind::Paragraph),
    (BlockKind::ListItem, reader::BlockKind::ListItem),
    (BlockKind::Table, reader::BlockKind::Table),
    (BlockKind::Row, reader::BlockKind::Row),
    (BlockKind::Cell, reader::BlockKind::Cell),
    (BlockKind::Field, reader::BlockKind::Field),
    (BlockKind::Note, reader::BlockKind::Note),
    (BlockKind::Caption, reader::BlockKind::Caption),
];

impl From<Medium> for logic::Medium {
    fn from(medium: Medium) -> Self {
        match medium {
            Medium::Text => Self::Unspecified,
            Medium::Scan => Self::Scan,
            Medium::Sheet => Self::Sheet,
            Medium::Slide => Self::Slide,
        }
    }
}

impl From<logic::Medium> for Medium {
    fn from(sent: logic::Medium) -> Self {
        match sent {
            logic::Medium::Unspecified => Self::Text,
            logic::Medium::Scan => Self::Scan,
            logic::Medium::Sheet => Self::Sheet,
            logic::Medium::Slide => Self::Slide,
        }
    }
}

impl From<&Range<usize>> for logic::Span {
    fn from(span: &Range<usize>) -> Self {
        Self { start: span.start as u32, end: span.end as u32 }
    }
}

impl logic::Span {
    /// Gives the span as a range of code points.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl From<&Surrounding> for logic::Surrounding {
    fn from(around: &Surrounding) -> Self {
        let kind = SURROUNDING_KINDS.iter().find(|(kind, _)| *kind == around.kind);
        Self {
            kind: kind.map_or(0, |(_, sent)| (*sent).into()),
            span: around.span.as_ref().map(Into::into),
            text: around.text.clone(),
            mentions: around.mentions.iter().map(Into::into).collect(),
        }
    }
}

/// Converts surroundings from their messages. Those of a kind that this version lacks are left out.
pub fn surroundings(sent: &[logic::Surrounding]) -> Vec<Surrounding> {
    let surrounding = |around: &logic::Surrounding| {
        Some(Surrounding {
            kind: SURROUNDING_KINDS.iter().find(|(_, sent)| *sent == around.kind())?.0,
            span: around.span.map(logic::Span::range),
            text: around.text.clone(),
            mentions: around.mentions.iter().map(|mention| mention.range()).collect(),
        })
    };
    sent.iter().filter_map(surrounding).collect()
}

impl From<&Location> for logic::Location {
    fn from(location: &Location) -> Self {
        let mention = |own: &Mention| logic::Mention {
            words: own.words.clone(),
            span: own.span.as_ref().map(Into::into),
            readings: Vec::new(),
            quote: own.quote.clone(),
        };
        Self {
            page: location.page,
            medium: logic::Medium::from(location.medium).into(),
            sheet: location.sheet().unwrap_or_default().into(),
            cell: location.cell().unwrap_or_default(),
            headings: location.headings().map(Into::into).collect(),
            table: location.table,
            row: location.row,
            column: location.column,
            column_header: location.column_header.clone(),
            surroundings: location.surroundings.iter().map(Into::into).collect(),
            mentions: location.mentions.iter().map(mention).collect(),
            times: location.times.iter().map(mention).collect(),
            document_date: location.document_date.map(|date| date.to_string()).unwrap_or_default(),
        }
    }
}

impl From<&logic::Location> for Location {
    fn from(location: &logic::Location) -> Self {
        let mention = |own: &logic::Mention| Mention {
            words: own.words.clone(),
            span: own.span.map(logic::Span::range),
            quote: own.quote.clone(),
        };
        Self {
            page: location.page,
            medium: location.medium().into(),
            table: location.table,
            row: location.row,
            column: location.column,
            column_header: location.column_header.clone(),
            surroundings: surroundings(&location.surroundings),
            mentions: location.mentions.iter().map(mention).collect(),
            times: location.times.iter().map(mention).collect(),
            document_date: location.document_date.parse().ok(),
        }
    }
}

impl logic::Citation {
    /// Makes the citation quote this unit of its document.
    pub fn of_unit(self, unit: &Unit, location: &Location) -> Self {
        Self {
            segment: Some(unit.index as u32),
            span: Some((&unit.span).into()),
            quote: unit.text.into(),
            place: place_in_words(location),
            location: Some(location.into()),
            ..self
        }
    }

    /// Gives the title, headings and lead-in that the quote stands under.
    pub fn surroundings(&self) -> &[logic::Surrounding] {
        self.location.as_ref().map_or(&[], |location| &location.surroundings)
    }

    /// Gives the words of the line's arguments.
    pub fn mentions(&self) -> &[logic::Mention] {
        self.location.as_ref().map_or(&[], |location| &location.mentions)
    }

    /// Gives the words that gave the line its period.
    pub fn times(&self) -> &[logic::Mention] {
        self.location.as_ref().map_or(&[], |location| &location.times)
    }

    /// Gives the date of its document, if that is known.
    pub fn document_date(&self) -> Option<lectern_logic::time::Date> {
        self.location.as_ref()?.document_date.parse().ok()
    }

    /// Gives the key of the quoted unit, as that was when it was quoted.
    pub fn unit_key(&self) -> UnitKey {
        UnitKey::new(&self.quote, &surroundings(self.surroundings()))
    }
}

impl From<&Block> for reader::Block {
    fn from(block: &Block) -> Self {
        let kind = BLOCK_KINDS.iter().find(|(kind, _)| *kind == block.kind);
        Self {
            kind: kind.map_or(0, |(_, sent)| (*sent).into()),
            span: Some((&block.span).into()),
            level: block.level,
            number: block.number,
            label: block.label.as_ref().map(Into::into),
            page: block.page,
            medium: logic::Medium::from(block.medium).into(),
        }
    }
}

impl reader::Document {
    /// Converts the document's blocks. It gives `None` if one has no span, or a kind that this version lacks.
    pub fn typed_blocks(&self) -> Option<Vec<Block>> {
        let block = |block: &reader::Block| {
            Some(Block {
                kind: BLOCK_KINDS.iter().find(|(_, sent)| *sent == block.kind())?.0,
                span: block.span?.range(),
                level: block.level,
                number: block.number,
                label: block.label.map(logic::Span::range),
                page: block.page,
                medium: block.medium().into(),
            })
        };
        self.blocks.iter().map(block).collect()
    }

    /// Puts an outline's blocks and units into the message.
    pub fn set_outline(&mut self, outline: &Outline) {
        self.blocks = outline.blocks.iter().map(Into::into).collect();
        self.units = outline.units.iter().map(Into::into).collect();
    }

    /// Gives the text with its structure. The message must be one that the reader gave with its blocks.
    pub fn outlined(&self) -> Document<'_> {
        let units = self.units.iter().map(|unit| unit.range()).collect();
        let blocks = self.typed_blocks().unwrap_or_default();
        let meta: serde_json::Value = serde_json::from_str(&self.meta).unwrap_or_default();
        let stated = lectern_text::document::date_among(|key| meta[key].as_str().map(str::to_owned));
        Document::new(&self.title, &self.text, Outline { blocks, units }).dated(stated)
    }
}

/// Packs units into bytes, as `ProposeRevision` takes them. A long document has more than a request's lists may hold.
pub fn packed_units(units: &[KeyedUnit]) -> Vec<u8> {
    let mut packed = Vec::with_capacity(units.len() * PACKED_UNIT_BYTES);
    for KeyedUnit { span, key } in units {
        packed.extend([span.start, span.end].into_iter().flat_map(|offset| (offset as u32).to_be_bytes()));
        packed.extend(key.0);
    }
    packed
}

/// Reads what [`packed_units`] wrote, or gives `None` for any other bytes.
pub fn unpacked_units(packed: &[u8]) -> Option<Vec<KeyedUnit>> {
    let unit = |bytes: &[u8]| {
        let offset = |bytes| u32::from_be_bytes(bytes) as usize;
        let (start, rest) = bytes.split_first_chunk()?;
        let (end, key) = rest.split_first_chunk()?;
        Some(KeyedUnit { span: offset(*start)..offset(*end), key: UnitKey(key.try_into().ok()?) })
    };
    packed.chunks(PACKED_UNIT_BYTES).map(unit).collect()
}
