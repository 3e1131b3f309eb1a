//! Where in its document a quote stands, and the words around it that give it its meaning.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// What kind of page some words stand on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Medium {
    #[default]
    Text,
    /// A picture of a page. A program made out its words, and may have misread some.
    Scan,
    /// A workbook's sheet, whose name is the outermost heading. Its rows and columns have the sheet's own numbers.
    Sheet,
    Slide,
}

impl Medium {
    pub const ALL: [Self; 4] = [Self::Text, Self::Scan, Self::Sheet, Self::Slide];

    /// Exports hold these words, so this is a stored format.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Scan => "scan",
            Self::Sheet => "sheet",
            Self::Slide => "slide",
        }
    }
}

/// Each number is counted from 1, and is 0 where the quote has no such place.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Location {
    pub page: u32,
    pub medium: Medium,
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

    pub fn sheet(&self) -> Option<&str> {
        self.headings().next().filter(|_| self.medium == Medium::Sheet)
    }

    /// The cell of a sheet, as a spreadsheet names it: "B7".
    pub fn cell(&self) -> Option<String> {
        if self.medium != Medium::Sheet || self.row == 0 || self.column == 0 {
            return None;
        }
        let (mut name, mut column) = (self.row.to_string(), self.column);
        while column > 0 {
            name.insert(0, char::from(b'A' + ((column - 1) % 26) as u8));
            column = (column - 1) / 26;
        }
        Some(name)
    }
}
