//! Where in its document a quote stands, and the words around it that give it its meaning.

use std::ops::Range;

/// Each number is counted from 1, and is 0 where the quote has no such place.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Location {
    pub page: u32,
    pub table: u32,
    pub row: u32,
    /// The column that the line's value came from.
    pub column: u32,
    pub column_header: String,
    /// The outermost comes first.
    pub surroundings: Vec<Surrounding>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Surrounding {
    pub kind: SurroundingKind,
    /// In code points. A title has none, since it is not part of the text.
    pub span: Option<Range<usize>>,
    pub text: String,
    /// The spans within it that the line's arguments came from.
    pub mentions: Vec<Range<usize>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SurroundingKind {
    Title,
    Heading,
    /// The words that introduce a list, a table or a run of headings.
    LeadIn,
    /// The list item that it stands under, or the opening of its own.
    ParentItem,
    Caption,
    /// The first cell of a row that is read in several units.
    RowLabel,
    /// The header of a cell that is read in several units.
    ColumnHeader,
}

impl SurroundingKind {
    pub const ALL: [Self; 7] = [
        Self::Title,
        Self::Heading,
        Self::LeadIn,
        Self::ParentItem,
        Self::Caption,
        Self::RowLabel,
        Self::ColumnHeader,
    ];

    /// Exports and the keys of units hold these words, so this is a stored format.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Heading => "heading",
            Self::LeadIn => "lead-in",
            Self::ParentItem => "parent-item",
            Self::Caption => "caption",
            Self::RowLabel => "row-label",
            Self::ColumnHeader => "column-header",
        }
    }
}

impl Location {
    /// The outermost comes first.
    pub fn headings(&self) -> impl Iterator<Item = &str> {
        let headings = self.surroundings.iter().filter(|around| around.kind == SurroundingKind::Heading);
        headings.map(|heading| heading.text.as_str())
    }
}
