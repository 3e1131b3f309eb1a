//! What the reviewer's messages imply, for the service and its clients alike.

use lectern_logic::flags::{Doubts, Flag};
use lectern_logic::problem::Kind;
use lectern_logic::{Line, Period, Sentence};

use crate::kb::CheckedLine;
use crate::logic::{ChosenShape, Citation, Mention, Sentex};
use crate::reviewer::{Action, ProposedLine, Removal, Row, RowCounts, RowState};

/// Says whether two lines have the same sentence, context and period, whatever other options either has.
pub fn is_same_line(a: &str, b: &str) -> bool {
    let bare = |text| Line::parse(text).map(Line::bare);
    bare(a).is_ok_and(|a| bare(b) == Ok(a))
}

/// Says whether the text is a line that states a fact about the world.
fn can_have_a_period(line: &str) -> bool {
    Line::parse(line)
        .and_then(|line| Sentence::parse(&line.sentence))
        .is_ok_and(|own| own.can_have_a_period())
}

impl ProposedLine {
    /// Makes the row that puts a stored line back with another period, and keeps its evidence.
    pub fn restating(handle: u64, line: Line, period: Period) -> Self {
        Self {
            line: line.during(period).to_string(),
            removal: Some(Removal { handle, ends: true, ..Removal::default() }),
            inherits: vec![handle],
            ..Self::default()
        }
    }

    /// Lists the line's own citation, and those that it withdraws.
    pub fn citations_mut(&mut self) -> impl Iterator<Item = &mut Citation> {
        self.citation.iter_mut().chain(self.removal.iter_mut().flat_map(|removal| &mut removal.gone))
    }

    /// Gives the line's own citation, or else the one that it withdraws.
    pub fn cited(&self) -> Option<&Citation> {
        cited(self.citation.as_ref(), self.removal.as_ref())
    }

    /// Gives the line that is added, or else the one that is taken out.
    pub fn shown(&self) -> &str {
        shown(&self.line, self.removal.as_ref())
    }
}

/// Gives the mentions' words, less those that the line holds as strings. The channel "#audit" is not its team's name.
pub fn words_of_names<'a>(mentions: &'a [Mention], line: &str) -> impl Iterator<Item = &'a str> {
    let all = mentions.iter().map(|mention| mention.words.as_str());
    all.filter(move |words| !line.contains(&lectern_logic::Value::string(words).to_string()))
}

impl From<String> for CheckedLine {
    fn from(line: String) -> Self {
        Self { line, ..Self::default() }
    }
}

impl CheckedLine {
    /// Makes the request to grade a line, with the words that its citation has for its arguments.
    pub fn cited(line: &str, citation: Option<&Citation>, pick: Option<i32>) -> Self {
        Self {
            line: line.into(),
            pick,
            mentions: citation.map(Citation::mentions).unwrap_or_default().into(),
        }
    }
}

impl Citation {
    /// Gives the words that an individual of the line was spelled from, if they are among those that are cited.
    pub fn words_of(&self, symbol: &str, line: &str) -> Option<&str> {
        words_of_names(self.mentions(), line)
            .find(|words| lectern_logic::names::is_spelled_from(symbol, words))
    }

    /// Takes its document's new id, if the move is of the revision that it cites.
    pub fn follow(&mut self, moved: &crate::kb::Move) {
        if self.document == moved.document && self.document_revision <= moved.last_revision && !self.erased {
            self.document.clone_from(&moved.new_document);
            self.document_revision += moved.revision_offset;
        }
    }

    /// Blanks all that the citation quotes from its document, and marks it as erased.
    pub fn erase(&mut self) {
        *self = Self {
            span: None,
            quote: String::new(),
            place: String::new(),
            location: None,
            erased: true,
            ..std::mem::take(self)
        };
    }
}

/// Says whether a line's support falls short of what its model needs, or of the usual figure if it names none.
pub fn is_unsupported(support: Option<f64>, enough: Option<f64>) -> bool {
    support.is_some_and(|own| own < enough.unwrap_or(lectern_prompt::Thresholds::default().enough_support))
}

/// What a row of a proposal does to the knowledge base.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RowKind {
    /// It adds its line.
    Adds,
    /// It takes a stored line out, or withdraws some of that line's evidence.
    Removes,
    /// It adds its line in the place of a stored one.
    Replaces,
    /// It keeps a stored line, and puts new evidence in the place of the old.
    Renews,
}

impl Row {
    /// Lists the row's flags, but for any that only a later version knows.
    pub fn known_flags(&self) -> impl Iterator<Item = Flag> {
        self.flags.iter().filter_map(|name| name.parse().ok())
    }

    /// Gives the doubts that the reader had about the row's line.
    pub fn doubts(&self) -> Doubts {
        Doubts {
            ungrounded: !self.ungrounded.is_empty(),
            hesitant: self.hesitant,
            timing: !self.time_doubt.is_empty(),
            unsupported: is_unsupported(self.support, self.enough_support),
            unchecked: self.unchecked,
        }
    }

    /// Gives the row's own citation, or else the one that it withdraws.
    pub fn cited(&self) -> Option<&Citation> {
        cited(self.citation.as_ref(), self.removal.as_ref())
    }

    /// Gives the words of the row's document for an individual's symbol, if it was spelled from them.
    pub fn words_of(&self, symbol: &str) -> Option<&str> {
        self.citation.as_ref()?.words_of(symbol, &self.line)
    }

    /// Says whether a person has put this name into the row.
    pub fn was_given(&self, name: &str) -> bool {
        let lacks_it = |line: Line| line.sentence.symbols().all(|symbol| &**symbol != name);
        Line::parse(&self.proposed_line).is_ok_and(lacks_it)
    }

    /// Says what applying the row would do.
    pub fn kind(&self) -> RowKind {
        let Some(removal) = &self.removal else { return RowKind::Adds };
        if self.line.is_empty() {
            return RowKind::Removes;
        }
        let is_as_stored = self.proposed_line.is_empty() || is_same_line(&removal.line, &self.line);
        if !removal.gone.is_empty() && is_as_stored { RowKind::Renews } else { RowKind::Replaces }
    }

    /// Gives the stored line that the row is expected to take out.
    pub fn takes_out(&self) -> Option<&Removal> {
        let removal = self.removal.as_ref()?;
        let stays = removal.keep_line || removal.other_evidence || self.kind() == RowKind::Renews;
        if stays { None } else { Some(removal) }
    }

    /// Lists the facts that the row's line may have followed, or been followed by: those that it clashes with, and the
    /// lines of its own fact that disagree on whether that has ended.
    pub fn rivals_in_time(&self) -> Vec<&Sentex> {
        let Some(chosen) = self.chosen().filter(|chosen| can_have_a_period(&chosen.line)) else {
            return Vec::new();
        };
        let clashes =
            [Kind::Functional, Kind::Disjoint, Kind::Asymmetric, Kind::Contradiction].map(Kind::as_str);
        let problems = chosen.problems.iter().filter(|problem| clashes.contains(&problem.r#type.as_str()));
        let lines = problems
            .flat_map(|problem| &problem.causes)
            .chain(&chosen.contradicts)
            .chain(&chosen.other_periods);
        lines.filter(|other| can_have_a_period(&other.line)).collect()
    }

    /// Gives the fact that the row would only take out, if that could be given an end instead.
    pub fn removes_an_open_fact(&self) -> Option<&Removal> {
        let has_no_end =
            |line: &str| Line::parse(line).and_then(|own| own.period()).is_ok_and(|own| own.until.is_none());
        let removal = self.takes_out().filter(|own| self.kind() == RowKind::Removes && !own.inherited)?;
        (can_have_a_period(&removal.line) && has_no_end(&removal.line)).then_some(removal)
    }

    /// Says whether the row can still be decided.
    pub fn is_decidable(&self) -> bool {
        matches!(self.state(), RowState::Open | RowState::Accepted | RowState::Rejected)
    }

    /// Gives the line that the row adds, or else the one that it takes out.
    pub fn shown(&self) -> &str {
        shown(&self.line, self.removal.as_ref())
    }

    /// Gives the shape that would be stored, once the row has been graded.
    pub fn chosen(&self) -> Option<&ChosenShape> {
        self.grade.as_ref()?.chosen.as_ref()
    }
}

impl RowCounts {
    /// Counts the rows in every state.
    pub fn total(&self) -> u32 {
        self.open + self.accepted + self.rejected + self.applying + self.applied + self.superseded
    }
}

impl Action {
    /// Gives the action's past participle, as in "accepted by Ada".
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

fn shown<'a>(line: &'a str, removal: Option<&'a Removal>) -> &'a str {
    match removal {
        Some(removal) if line.is_empty() => &removal.line,
        _ => line,
    }
}

fn cited<'a>(citation: Option<&'a Citation>, removal: Option<&'a Removal>) -> Option<&'a Citation> {
    citation.or_else(|| removal?.gone.first())
}
