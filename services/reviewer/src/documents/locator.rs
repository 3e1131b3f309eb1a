//! Which unit of a new revision each earlier citation stands at, if any still does.

use std::collections::HashSet;

use lectern_api::TABLE;
use lectern_api::documents::unpacked_units;
use lectern_api::logic::Citation;
use lectern_api::reviewer::ProposeRevisionRequest;
use lectern_runtime::{Error, Result};
use lectern_text::anchoring::{KeyedUnit, UnitIndex};
use lectern_text::document::{Document, UnitKey};
use lectern_text::flow::one_line;
use lectern_text::outline::Outline;

use super::anchors::{Anchors, citation_id};

/// An index of a new revision's units, in which earlier citations are looked up.
pub struct Locator<'a> {
    request: &'a ProposeRevisionRequest,
    index: UnitIndex<'a>,
    redirected: HashSet<String>,
    /// The cells that a mapping has given this request's lines from.
    mapped: HashSet<UnitKey>,
    pub anchors: Anchors,
}

impl<'a> Locator<'a> {
    /// Indexes the units that the request gives, or else those that its text divides into.
    pub fn of(request: &'a ProposeRevisionRequest) -> Result<Self> {
        let malformed = || Error::invalid("`units` is not as the reader packs it; leave it empty");
        let units = if request.units.is_empty() {
            units_by_words(&request.text)?
        } else {
            unpacked_units(&request.units).ok_or_else(malformed)?
        };
        let citations = request.lines.iter().flat_map(|line| &line.citation);
        Ok(Self {
            index: UnitIndex::new(&request.text, units),
            redirected: request.redirected.iter().map(|sentence| one_line(sentence)).collect(),
            mapped: citations.filter(|cited| cited.model == TABLE).map(Citation::unit_key).collect(),
            anchors: Anchors::new(),
            request,
        })
    }

    fn knows_surroundings(&self) -> bool {
        !self.request.units.is_empty()
    }

    /// Says whether each citation that has a key of its own stands at that unit, if the revision has it.
    pub fn goes_by_own_keys(&self) -> bool {
        self.knows_surroundings() && self.anchors.is_empty()
    }

    /// Says whether the revision has this unit.
    pub fn has(&self, unit: UnitKey) -> bool {
        self.index.has(unit)
    }

    /// Gives the units that may now mean something else.
    pub fn redirected_units(&self) -> Vec<UnitKey> {
        if self.redirected.is_empty() { Vec::new() } else { self.index.worded_as(&self.redirected) }
    }

    /// Gives the key that the citation's anchor, or else the citation itself, has for its unit.
    fn known_key(&self, cited: &Citation) -> Option<UnitKey> {
        if !self.knows_surroundings() {
            return None;
        }
        let anchor = if self.anchors.is_empty() { None } else { self.anchors.get(&citation_id(cited)) };
        anchor.copied().or_else(|| cited.location.as_ref().map(|_| cited.unit_key()))
    }

    /// Finds the citation's unit. There is none if its text is gone, or now stands in other surroundings.
    fn unit(&self, cited: &Citation) -> Option<UnitKey> {
        let near = cited.span.unwrap_or_default().start as usize;
        let found = match (self.known_key(cited), cited.segment) {
            (Some(key), _) if self.index.has(key) => Some(key),
            (None, Some(_)) => self.index.holding(&cited.quote, near),
            (None, None) if self.index.has_words(&cited.quote) => Some(cited.unit_key()),
            _ => None,
        };
        if found.is_some() || !self.request.same_file {
            return found;
        }
        self.index.holding(&cited.quote, near).or_else(|| self.index.most_like(&cited.quote, near))
    }

    /// Gives a key that two citations share if they quote the same unit, whichever revisions they cite.
    pub fn key(&self, cited: &Citation) -> UnitKey {
        self.unit(cited).unwrap_or_else(|| cited.unit_key())
    }

    /// Says whether a mapping gave the citation, and has just read its cell again. A mapping reads alike every time, so a
    /// line that it no longer gives is one that a person has mended it not to give.
    pub fn is_mapped_again(&self, cited: &Citation) -> bool {
        cited.model == TABLE && self.mapped.contains(&cited.unit_key())
    }

    /// Says whether the cited text is gone. A line that a model read is also lost if its unit may now mean
    /// something else, unless it is given again.
    pub fn has_lost(&self, cited: &Citation, is_given_again: bool) -> bool {
        if cited.erased || self.request.text.trim().is_empty() {
            return true;
        }
        if !is_given_again && self.is_mapped_again(cited) {
            return true;
        }
        if self.request.same_file {
            return false;
        }
        let is_redirected = cited.document_revision < self.request.document_revision
            && !cited.model.is_empty()
            && self.redirected.contains(&one_line(&cited.quote));
        self.unit(cited).is_none() || (is_redirected && !is_given_again)
    }

    /// Gives the anchors that these citations need, for the next revision to find their units.
    pub fn new_anchors<'c>(&self, citations: impl Iterator<Item = &'c Citation>) -> Anchors {
        let anchor = |cited: &Citation| {
            let unit = self.unit(cited).filter(|unit| self.index.has(*unit))?;
            if self.known_key(cited) == Some(unit) { None } else { Some((citation_id(cited), unit)) }
        };
        if self.knows_surroundings() { citations.filter_map(anchor).collect() } else { Anchors::new() }
    }
}

/// Keys a text's units by their words alone, since a caller that gives no units gives no surroundings either.
fn units_by_words(text: &str) -> Result<Vec<KeyedUnit>> {
    let outline = Outline::new(text, Vec::new())
        .map_err(|fault| Error::too_large(format!("the document cannot be compared: {fault}")))?;
    let units = Document::new("", text, outline).units.into_iter();
    Ok(units.map(|unit| KeyedUnit { key: UnitKey::new(unit.text, &[]), span: unit.span }).collect())
}
