//! Where in its document a quote stands, and the words around it that give it its meaning.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::time::Date;

/// Where a quote stands. Each number is counted from 1, and is 0 where the quote has no such place.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Location {
    pub page: u32,
    pub medium: Medium,
    pub table: u32,
    pub row: u32,
    /// The column that the line's value came from.
    pub column: u32,
    pub column_header: String,
    /// What the quote stands under, with the outermost first.
    pub surroundings: Vec<Surrounding>,
    /// The words of each argument, in the order of the line as it was read.
    pub mentions: Vec<Mention>,
    /// The words that gave the line its period.
    pub times: Vec<Mention>,
    /// The date that the document gives itself, or the part of it that the quote is in.
    pub document_date: Option<Date>,
}

/// The words of a document that one argument came from.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Mention {
    /// They are on one line, and are empty if the document does not have them.
    pub words: String,
    pub span: Option<Range<usize>>,
    /// The earlier sentence that they stand in, on one line. It is empty if they are in the quote or its surroundings.
    pub quote: String,
}

impl Location {
    /// Gives the headings above the quote, with the outermost first.
    pub fn headings(&self) -> impl Iterator<Item = &str> {
        let headings = self.surroundings.iter().filter(|around| around.kind == SurroundingKind::Heading);
        headings.map(|heading| heading.text.as_str())
    }

    /// Gives the name of the sheet, if the quote is in a workbook.
    pub fn sheet(&self) -> Option<&str> {
        if self.medium == Medium::Sheet { self.headings().next() } else { None }
    }

    /// Gives the cell of a sheet, as a spreadsheet names it: "B7".
    pub fn cell(&self) -> Option<String> {
        if self.medium != Medium::Sheet || self.row == 0 || self.column == 0 {
            return None;
        }
        let mut name = self.row.to_string();
        let mut column = self.column;
        while column > 0 {
            name.insert(0, char::from(b'A' + ((column - 1) % 26) as u8));
            column = (column - 1) / 26;
        }
        Some(name)
    }
}

/// What kind of page some words stand on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    /// Gives the variant's name in small letters. Exports hold these words, so they are a stored format.
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}

/// Words that a quote stands under, such as a heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Surrounding {
    pub kind: SurroundingKind,
    /// Where the words stand, in code points. A title has no span, since it is not part of the text.
    pub span: Option<Range<usize>>,
    pub text: String,
    /// The spans within it that the line's arguments came from.
    pub mentions: Vec<Range<usize>>,
}

/// How a surrounding stands to its quote.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum SurroundingKind {
    Title,
    Heading,
    /// The words that introduce a list, a table or a run of headings.
    LeadIn,
    /// The list item that the quote stands under, or the opening of the quote's own item.
    ParentItem,
    Caption,
    /// The first cell of a row that is read in several units.
    RowLabel,
    /// The header of a cell that is read in several units.
    ColumnHeader,
}

impl SurroundingKind {
    /// Gives the variant's name, as in `lead-in`. Exports and the keys of units hold these words, so they are a
    /// stored format.
    pub fn as_str(self) -> &'static str {
        self.into()
    }
}
