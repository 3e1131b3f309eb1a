//! The rules of a new revision: which earlier rows and evidence are gone, and which rows a person is shown.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use lectern_api::kb::SupportedSentex;
use lectern_api::logic::Evidence;
use lectern_api::reviewer::{ProposeRevisionRequest, ProposedLine, Removal, RowState};
use lectern_logic::Line;
use lectern_runtime::Result;
use lectern_text::document::UnitKey;

use super::EarlierRow;
use super::anchors::Anchors;
use super::locator::Locator;
use crate::endings::whatever_its_documents_date;

/// A line, with the unit that it is read from.
type Offer<'a> = (Cow<'a, str>, Option<UnitKey>);

/// A stored line, and what this document has given it.
#[derive(Default)]
struct Supported<'a> {
    line: &'a str,
    gone: Vec<&'a Evidence>,
    has_other_evidence: bool,
}

/// A new revision of a document, ready to be compared with its earlier rows and its stored evidence.
pub struct Revision<'a> {
    request: &'a ProposeRevisionRequest,
    pub locator: Locator<'a>,
    offers: HashSet<Offer<'a>>,
}

impl<'a> Revision<'a> {
    /// Indexes the request's units and lines.
    pub fn of(request: &'a ProposeRevisionRequest) -> Result<Self> {
        let mut revision = Self { locator: Locator::of(request)?, offers: HashSet::new(), request };
        revision.offers = request.lines.iter().map(|line| revision.offer(line)).collect();
        Ok(revision)
    }

    /// Gives the unit that a line is read from.
    pub fn unit(&self, proposed: &ProposedLine) -> Option<UnitKey> {
        proposed.citation.as_ref().map(|cited| self.locator.key(cited))
    }

    fn offer<'p>(&self, proposed: &'p ProposedLine) -> Offer<'p> {
        (whatever_its_documents_date(&proposed.line), self.unit(proposed))
    }

    /// Says whether the row is about text that is gone, or withdraws evidence whose text is back or which is
    /// withdrawn, or has been undone.
    pub fn outdates(&self, row: &EarlierRow) -> bool {
        match (&row.proposed.citation, &row.proposed.removal) {
            _ if row.is_undone => true,
            (Some(cited), _) => {
                self.locator.has_lost(cited, self.offers.contains(&self.offer(&row.proposed)))
            }
            (None, Some(removal)) => {
                let is_back = |cited| !self.request.same_file && !self.locator.has_lost(cited, false);
                row.state == RowState::Applied || removal.gone.iter().any(is_back)
            }
            (None, None) => false,
        }
    }

    /// Says whether a stored line may lose some of this evidence.
    pub fn may_lose(&self, supported: &SupportedSentex) -> bool {
        let Some(sentex) = &supported.sentex else { return false };
        supported.evidence.iter().flat_map(|piece| &piece.citation).any(|cited| {
            let offer = || (whatever_its_documents_date(&sentex.line), Some(cited.unit_key()));
            self.locator
                .has_lost(cited, self.locator.is_mapped_again(cited) && self.offers.contains(&offer()))
        })
    }

    /// Gives the shelved rows whose quotes are back, and whose place no other row has taken.
    pub fn revives<'e>(&self, rows: &'e [EarlierRow]) -> Vec<&'e EarlierRow> {
        let standing = rows.iter().filter(|row| !row.is_outdated);
        let mut taken: HashSet<_> = standing.map(|row| self.offer(&row.proposed)).collect();
        let is_back = |row: &&'e EarlierRow| {
            let (Some(cited), None) = (&row.proposed.citation, &row.proposed.removal) else { return false };
            let offer = self.offer(&row.proposed);
            let is_given = if cited.model.is_empty() {
                !self.request.same_file && !self.locator.has_lost(cited, true)
            } else {
                self.offers.contains(&offer)
            };
            is_given && taken.insert(offer)
        };
        let mut revived = Vec::from_iter(rows.iter().rev().filter(|row| row.is_shelved).filter(is_back));
        revived.reverse();
        revived
    }

    /// Gives the anchors that the rows and the evidence need. Evidence that a row withdraws gets none, since
    /// its text is gone.
    pub fn new_anchors(&self, earlier: &[EarlierRow], stored: &[SupportedSentex]) -> Anchors {
        let withdrawn: HashSet<_> = earlier.iter().flat_map(EarlierRow::withdrawn).collect();
        let evidence = stored.iter().flat_map(|supported| &supported.evidence);
        let evidence =
            evidence.filter(|piece| !withdrawn.contains(&piece.id)).flat_map(|piece| &piece.citation);
        self.locator.new_anchors(earlier.iter().flat_map(|row| &row.proposed.citation).chain(evidence))
    }

    /// Gives the sentexes that lines which no earlier row has offered would be stored as.
    pub fn given_anew(&self, earlier: &[EarlierRow], handles: &[Option<u64>]) -> HashSet<u64> {
        let offered: HashSet<_> = earlier.iter().map(|row| self.offer(&row.proposed)).collect();
        let new =
            self.request.lines.iter().zip(handles).filter(|(line, _)| !offered.contains(&self.offer(line)));
        new.filter_map(|(_, handle)| *handle).collect()
    }

    /// Gives the rows to propose, and how many lines are left out. `standing` are the earlier rows that are
    /// not closed, `stored` is the document's evidence, and `handles` has the sentex that each line is, if it
    /// is one.
    pub fn rows(
        &self,
        standing: &[&EarlierRow],
        stored: &[SupportedSentex],
        handles: &[Option<u64>],
    ) -> (Vec<ProposedLine>, usize) {
        let lines = || self.request.lines.iter().zip(handles.iter().copied().chain(std::iter::repeat(None)));
        // A line that a person corrected is given again if what they corrected is.
        let given: HashSet<_> = lines()
            .filter_map(|(line, handle)| Some((handle?, self.unit(line))))
            .chain(standing.iter().map(|row| (row.handle, self.unit(&row.proposed))))
            .collect();
        // A withdrawal that was turned down is not asked again, but one whose new evidence was turned down
        // is.
        let spoken_for =
            standing.iter().filter(|row| row.state != RowState::Rejected || row.only_withdraws());
        let spoken_for: HashSet<_> = spoken_for.flat_map(|row| row.withdrawn()).collect();

        let mut supported = BTreeMap::<u64, Supported>::new();
        let mut cited_already = HashSet::new();
        for SupportedSentex { sentex, evidence, supported_elsewhere } in stored {
            let Some(sentex) = sentex else { continue };
            let Some(handle) = sentex.handle() else { continue };
            let own = supported.entry(handle).or_default();
            own.line = &sentex.line;
            own.has_other_evidence |= *supported_elsewhere;
            for piece in evidence {
                let Some(cited) = &piece.citation else { continue };
                let place = (handle, Some(self.locator.key(cited)));
                if spoken_for.contains(&piece.id) && self.request.same_file {
                    continue;
                }
                if !self.locator.has_lost(cited, given.contains(&place)) {
                    own.has_other_evidence = true;
                    cited_already.insert(place);
                } else if !spoken_for.contains(&piece.id) {
                    own.gone.push(piece);
                }
            }
        }

        let mut withdrawals = BTreeMap::new();
        let mut by_hand = Vec::new();
        for (handle, own) in supported {
            let is_read = |piece: &&Evidence| piece.citation.iter().any(|cited| !cited.model.is_empty());
            let (read, entered): (Vec<_>, Vec<_>) = own.gone.into_iter().partition(is_read);
            let other_evidence = own.has_other_evidence || !entered.is_empty();
            if !read.is_empty() {
                withdrawals.insert(handle, Removal { other_evidence, ..withdrawal(handle, &read) });
            }
            if !entered.is_empty() {
                by_hand.push(restated(own.line, withdrawal(handle, &entered)));
            }
        }

        let offered: HashSet<_> = standing.iter().map(|row| self.offer(&row.proposed)).collect();
        let is_new = |(line, handle): &(&ProposedLine, Option<u64>)| {
            !offered.contains(&self.offer(line))
                && handle.is_none_or(|handle| !cited_already.contains(&(handle, self.unit(line))))
        };
        let renewing = |(line, handle): (&ProposedLine, Option<u64>)| ProposedLine {
            removal: handle.and_then(|handle| withdrawals.remove(&handle)),
            ..line.clone()
        };
        let new: Vec<_> = lines().filter(is_new).map(renewing).collect();
        let left_out = self.request.lines.len() - new.len();
        // The rest of the document may say a line in new words, but cannot change what one cell gives.
        if self.request.incomplete {
            withdrawals.retain(|_, own| own.gone.iter().all(|cited| self.locator.is_mapped_again(cited)));
            by_hand.clear();
        }
        // Removals go first, so that a line which takes the place of another is not judged to clash with it.
        let removing = withdrawals
            .into_values()
            .map(|removal| ProposedLine { removal: Some(removal), ..ProposedLine::default() });
        (removing.chain(by_hand).chain(new).collect(), left_out)
    }
}

fn withdrawal(handle: u64, pieces: &[&Evidence]) -> Removal {
    Removal {
        handle,
        evidence_ids: pieces.iter().map(|piece| piece.id).collect(),
        gone: pieces.iter().filter_map(|piece| piece.citation.clone()).collect(),
        ..Removal::default()
    }
}

/// A line that someone entered loses its quote and is stated without one, so that no later change offers it
/// for removal.
fn restated(line: &str, removal: Removal) -> ProposedLine {
    let plain = Line::parse(line).map(|line| line.bare().to_string());
    ProposedLine {
        line: plain.unwrap_or_else(|_| line.into()),
        removal: Some(Removal { keep_line: true, ..removal }),
        ..ProposedLine::default()
    }
}
