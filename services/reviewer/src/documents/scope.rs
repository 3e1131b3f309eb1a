//! The earlier rows and the evidence that one request about a revision can bear on.
//!
//! A long document is proposed in instalments, and a sheet may have 600,000 rows. So a request reads only what stands at
//! its own lines' units, and what has lost its unit. Finding the latter takes one pass over the document's rows and
//! evidence, a page at a time, which a request that continues an earlier one is spared.

use std::collections::{BTreeSet, HashSet};

use lectern_api::PAGE_SIZE;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::kb::{ListEvidenceRequest, SupportedSentex};
use lectern_api::reviewer::ProposeRevisionRequest;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{KbId, Result};
use lectern_text::document::UnitKey;

use super::difference::Revision;
use super::locator::Locator;
use crate::Reviewer;

const UNITS_IN_A_PAGE: i64 = 50_000;

/// Some of a document's rows.
pub enum Scope {
    Whole,
    /// Those at these units, and those that are filed under no unit.
    Units(BTreeSet<UnitKey>),
}

impl Scope {
    /// Works out the scope of a request. The caller has locked the document.
    pub async fn of(
        transaction: &Transaction<'_>,
        kb: KbId,
        request: &ProposeRevisionRequest,
        locator: &Locator<'_>,
    ) -> Result<Self> {
        if !locator.goes_by_own_keys() {
            return Ok(Self::Whole);
        }
        let cited = request.lines.iter().flat_map(|line| &line.citation);
        let mut units = BTreeSet::from_iter(cited.map(|cited| locator.key(cited)));
        if request.continues {
            return Ok(Self::Units(units));
        }
        units.extend(locator.redirected_units());
        let select = "
            select sought_by from rows where kb = $1 and document = $2 and sought_by > $3 and not outdated
            order by sought_by limit $4";
        let select = transaction.prepare_cached(select).await?;
        let mut after = Vec::<u8>::new();
        loop {
            let page =
                transaction.query(&select, &[&kb, &request.document, &after, &UNITS_IN_A_PAGE]).await?;
            let keys = page.iter().filter_map(|row| row.get::<_, &[u8]>(0).try_into().ok()).map(UnitKey);
            units.extend(keys.filter(|key| !locator.has(*key)));
            match page.last() {
                Some(last) if page.len() as i64 == UNITS_IN_A_PAGE => after = last.get(0),
                _ => return Ok(Self::Units(units)),
            }
        }
    }

    /// Takes in more units, and says whether any was new.
    pub fn widen(&mut self, more: impl Iterator<Item = UnitKey>) -> bool {
        let Self::Units(units) = self else { return false };
        let before = units.len();
        units.extend(more);
        units.len() > before
    }

    /// Gives the rows as a table named `rows`. `$1` is the knowledge base, `$2` the document and `$3` [`Self::keys`].
    pub fn rows(&self) -> &'static str {
        match self {
            Self::Whole => "(select * from rows where kb = $1 and document = $2 and $3::bytea[] = '{}') rows",
            Self::Units(_) => {
                "(select own.* from unnest($3::bytea[]) wanted cross join lateral (
                    select * from rows where kb = $1 and document = $2 and sought_by = wanted offset 0) own) rows"
            }
        }
    }

    /// Gives what the rows are sought by.
    pub fn keys(&self) -> Vec<&[u8]> {
        match self {
            Self::Whole => Vec::new(),
            Self::Units(units) => units.iter().map(|key| &key.0[..]).chain([&[][..]]).collect(),
        }
    }

    /// Gives the sentexes that the rows were stored as, outdated ones too.
    pub async fn handles(&self, transaction: &Transaction<'_>, kb: KbId, document: &str) -> Result<Vec<u64>> {
        let select = format!("select handle from {} where handle > 0", self.rows());
        let rows = transaction
            .query(&transaction.prepare_cached(&select).await?, &[&kb, &document, &self.keys()])
            .await?;
        Ok(rows.iter().map(|row| row.get::<_, i64>(0) as u64).collect())
    }
}

/// Gives the sentexes whose evidence may have lost its unit or found a new one, or `None` if the document is evidence
/// for nothing.
pub async fn unsettled_sentexes(
    reviewer: &Reviewer,
    base: &Base,
    request: &ProposeRevisionRequest,
    revision: &Revision<'_>,
) -> Result<Option<BTreeSet<u64>>> {
    let mut listing = listing(base, &request.document);
    if request.continues {
        listing.page_size = 1;
    }
    let mut unsettled = None::<BTreeSet<u64>>;
    loop {
        let page = reviewer.kb.clone().list_evidence(listing.clone()).await?.into_inner();
        for supported in &page.sentexes {
            let citations = supported.evidence.iter().flat_map(|piece| &piece.citation);
            let has_moved = !revision.locator.new_anchors(citations).is_empty();
            let own = supported.sentex.as_ref().filter(|_| has_moved || revision.may_lose(supported));
            unsettled.get_or_insert_default().extend(own.and_then(|sentex| sentex.handle()));
        }
        listing.page_token = page.next_page_token;
        if request.continues || listing.page_token.is_empty() {
            return Ok(unsettled);
        }
    }
}

/// Fetches the evidence that a document gives these sentexes.
pub async fn evidence_of(
    reviewer: &Reviewer,
    base: &Base,
    document: &str,
    handles: BTreeSet<u64>,
) -> Result<Vec<SupportedSentex>> {
    let mut found = Vec::new();
    for handles in Vec::from_iter(handles).chunks(PAGE_SIZE as usize) {
        let mut listing = ListEvidenceRequest { handles: handles.to_vec(), ..listing(base, document) };
        loop {
            let page = reviewer.kb.clone().list_evidence(listing.clone()).await?.into_inner();
            found.extend(page.sentexes);
            listing.page_token = page.next_page_token;
            if listing.page_token.is_empty() {
                break;
            }
        }
    }
    // Twins that were asked about in two calls have given their evidence twice.
    let mut seen = HashSet::new();
    for supported in &mut found {
        supported.evidence.retain(|piece| seen.insert(piece.id));
    }
    Ok(found)
}

fn listing(base: &Base, document: &str) -> ListEvidenceRequest {
    let subject = Some(Subject::Document(document.into()));
    ListEvidenceRequest { kb: base.reference.clone(), subject, page_size: PAGE_SIZE, ..Default::default() }
}
