//! What the reviewer's messages imply, for the service and its clients alike.

use crate::logic::ChosenShape;
use crate::reviewer::{Action, ProposedLine, Removal, Row, RowCounts};

fn shown<'a>(line: &'a str, removal: Option<&'a Removal>) -> &'a str {
    removal.filter(|_| line.is_empty()).map_or(line, |removal| &removal.line)
}

impl ProposedLine {
    /// The line that it adds, or else the one that it takes out.
    pub fn shown(&self) -> &str {
        shown(&self.line, self.removal.as_ref())
    }
}

impl Row {
    /// The line that it adds, or else the one that it takes out.
    pub fn shown(&self) -> &str {
        shown(&self.line, self.removal.as_ref())
    }

    pub fn only_removes(&self) -> bool {
        self.line.is_empty() && self.removal.is_some()
    }

    pub fn chosen(&self) -> Option<&ChosenShape> {
        self.grade.as_ref()?.chosen.as_ref()
    }
}

impl RowCounts {
    pub fn total(&self) -> u32 {
        self.open + self.accepted + self.rejected + self.applying + self.applied
    }
}

impl Action {
    pub fn as_done(self) -> &'static str {
        match self {
            Self::Accept => "accepted",
            Self::Reject => "rejected",
            Self::Reopen => "reopened",
            Self::Edit => "edited",
            Self::Choose => "reshaped",
            Self::Add => "added",
            Self::Unspecified => "decided",
        }
    }
}
