//! When a text says that a fact holds.
//!
//! Take "Ann chaired the board until last year.", in a document of March 2024, and the fact that Ann chairs the board.
//!
//! 1. `dates` finds "last year", and `phrases` sees from "until" that it is an end.
//! 2. `clauses` finds the words that speak of this fact, and `verbs` that they are in the past tense.
//! 3. `prose` gives the period that ends in 2023, with the words "until last year".
//!
//! A table's row or a list's item has no verb, and `listings` takes its time from its cells and its headings. Where the
//! words leave the time open, the [`Timing`] has a [`Doubt`], and a person decides.

mod clauses;
mod dates;
mod listings;
mod phrases;
mod prose;
mod relation;
mod stated;
mod tokens;
mod typed;
mod verbs;

pub(crate) use dates::dates_in;
use lectern_logic::Period;
use lectern_logic::time::{Bound, Date};
pub use relation::RelationWords;
pub use stated::checked;
pub use typed::{date_from_words, named_date, period_from_words};

use crate::document::{Document, Unit};
use crate::values::Conventions;

/// The period that a text gives a fact.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Timing {
    pub period: Period,
    /// The words that gave it, as the unit or its surroundings have them.
    pub words: Vec<String>,
    /// The other periods that those words may mean.
    pub other_readings: Vec<Period>,
    pub doubt: Option<Doubt>,
    /// The words say that it holds no longer, so a denial of it means that it has ended.
    pub has_ceased: bool,
}

/// Why a person should check a fact's period. The words are shown on its row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Doubt {
    #[strum(to_string = "its date can be read in more than one way")]
    Ambiguous,
    #[strum(to_string = "its time is counted from the document's date, and the document gives none")]
    Undated,
    #[strum(to_string = "the words for its time name no exact date")]
    Vague,
    #[strum(to_string = "its dates do not exist, or end before they start")]
    Impossible,
    #[strum(to_string = "it is told in the past tense, so it may have ended")]
    Past,
    #[strum(to_string = "it may be only planned")]
    Planned,
    #[strum(to_string = "the text tells of a change, so check who or what began, and which ended")]
    Change,
    #[strum(to_string = "the text speaks of a time, which may or may not be this fact's")]
    Unattached,
    #[strum(to_string = "the model worked its dates out, and the text does not state them")]
    WorkedOut,
}

/// A fact whose time is wanted.
pub struct Claim<'a> {
    /// The words of its arguments.
    pub arguments: &'a [String],
    pub relation: &'a RelationWords,
}

/// What a text's dates are read against.
#[derive(Clone, Copy, Default)]
struct Calendar {
    /// The document's own date.
    now: Option<Date>,
    conventions: Conventions,
}

impl Calendar {
    fn of(document: &Document, unit: &Unit) -> Self {
        Self { now: document.date_at(unit), conventions: document.conventions() }
    }

    /// Gives the bound of something that has ended, or is still to start, at a date that the text does not give.
    fn beyond(self) -> Bound {
        self.now.map_or(Bound::Unknown, Bound::Beyond)
    }
}

/// Works out when the unit says that the fact holds.
pub fn timing(document: &Document, unit: &Unit, claim: &Claim) -> Timing {
    let calendar = Calendar::of(document, unit);
    if let Some(timing) = listings::of_cells(document, unit, claim, calendar) {
        return timing;
    }
    let own = prose::read(document, unit, claim, calendar);
    if own.is_settled {
        own.timing
    } else {
        listings::of_surroundings(document, unit, claim, calendar).unwrap_or(own.timing)
    }
}

/// Does the same for a row whose columns have known meanings, so that no header or other cell is read as a verb.
pub fn timing_of_row(document: &Document, unit: &Unit, claim: &Claim) -> Timing {
    let calendar = Calendar::of(document, unit);
    let can_end = !claim.relation.is_lasting && !claim.relation.has_its_own_time;
    listings::of_cells(document, unit, claim, calendar)
        .or_else(|| listings::of_surroundings(document, unit, claim, calendar).filter(|_| can_end))
        .unwrap_or_default()
}

impl Timing {
    fn in_doubt(doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..Self::default() }
    }

    fn doubting(mut self, doubt: Doubt) -> Self {
        self.doubt.get_or_insert(doubt);
        self
    }

    /// Sets the period, which keeps only a vague end if the two bounds cannot stand together.
    fn bound(&mut self, from: Option<Bound>, until: Option<Bound>) {
        match Period::new(from, until) {
            Ok(period) => self.period = period,
            // It began within the document's own date.
            Err(_) if matches!((from, until), (Some(Bound::In(_)), Some(Bound::Beyond(_)))) => {
                self.period = Period { from, until: Some(Bound::Unknown) };
            }
            Err(_) => {
                self.period = Period { from: None, until: Some(Bound::Unknown) };
                self.doubt = Some(Doubt::Impossible);
            }
        }
    }

    /// Gives it an end that has passed, unless it has an end.
    fn ended(mut self, calendar: Calendar) -> Self {
        self.bound(self.period.from, self.period.until.or(Some(calendar.beyond())));
        self
    }

    /// Gives it a start that is still to come, unless it has a start.
    fn planned(mut self, calendar: Calendar) -> Self {
        self.bound(self.period.from.or(Some(calendar.beyond())), self.period.until);
        self
    }

    fn citing(mut self, words: &str) -> Self {
        self.words.push(words.into());
        self
    }
}
