//! What the reader asks of the knowledge base: the narrow reads behind a prompt, and checks.

use std::collections::{BTreeSet, HashMap};

use lectern_api::client::KbClient;
use lectern_api::convert::strings;
use lectern_api::kb::*;
use lectern_api::logic::VerdictRow;
use lectern_logic::Name;
use lectern_logic::query::{self, Capped};
use lectern_reading::card::{self, COUNTED_PAST_CAP, Caps, Card, Slices};
use lectern_reading::resolution::{Resolution, Roster, Wanted};
use lectern_reading::segments::Segment;
use lectern_runtime::{Result, validate};

const SPELLINGS_AT_ONCE: usize = 20_000;
const SEGMENTS_AT_ONCE: usize = 40;
const TERMS_AT_ONCE: usize = 200;
/// In each of a term's lists, where the card shows only the first few.
pub const FEW: usize = 16;

#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    pub kb: &'a KbClient,
    pub reference: &'a str,
    /// Empty sees every context.
    pub context: &'a str,
}

/// A text that is too long to quote is never read.
pub fn wanted(texts: &[&str]) -> Wanted {
    let mut wanted = Wanted::default();
    texts.iter().filter(|text| text.len() <= validate::QUOTE_BYTES).for_each(|text| wanted.add(text));
    wanted
}

impl Vocabulary<'_> {
    pub async fn check(
        &self,
        lines: impl Iterator<Item = String>,
        remove: Vec<u64>,
    ) -> Result<Vec<VerdictRow>> {
        let lines = lines.map(|line| CheckedLine { line, pick: None }).collect();
        let request = CheckRequest { kb: self.reference.into(), lines, remove, ..CheckRequest::default() };
        Ok(self.kb.clone().check(request).await?.into_inner().rows)
    }

    /// Each line as it is written, in plain words.
    pub async fn glosses(&self, lines: impl Iterator<Item = String>) -> Result<Vec<String>> {
        let lines = lines.map(|line| CheckedLine { line, pick: None }).collect();
        let request =
            CheckRequest { kb: self.reference.into(), lines, with_glosses: true, ..CheckRequest::default() };
        let rows = self.kb.clone().check(request).await?.into_inner().rows;
        Ok(rows.into_iter().map(|row| row.shapes.into_iter().next().unwrap_or_default().gloss).collect())
    }

    /// Of the lists that may be left out, they have only those that are `wanted`.
    pub async fn slices(
        &self,
        terms: &[Name],
        cap: usize,
        wanted: &[SliceList],
    ) -> Result<Vec<query::TermSlice>> {
        let lists = [SliceList::Children, SliceList::DisjointWith, SliceList::ArgumentOf, SliceList::Rules];
        let omit = Vec::from_iter(lists.into_iter().filter(|list| !wanted.contains(list)).map(i32::from));
        let mut slices = Vec::new();
        for terms in terms.chunks(TERMS_AT_ONCE).map(strings) {
            let request = GetSliceRequest {
                kb: self.reference.into(),
                context: self.context.into(),
                terms,
                cap: cap as u32,
                omit: omit.clone(),
                ..Default::default()
            };
            slices.extend(
                self.kb.clone().get_slice(request).await?.into_inner().terms.into_iter().map(Into::into),
            );
        }
        Ok(slices)
    }

    pub async fn declared(&self, cap: usize) -> Result<Capped<Name>> {
        let request = GetDeclaredRequest {
            kb: self.reference.into(),
            context: self.context.into(),
            cap: cap.max(1) as u32,
            min_revision: 0,
        };
        let found = self.kb.clone().get_declared(request).await?.into_inner();
        Ok(Capped {
            items: found.declarations.into_iter().map(|declaration| declaration.name.into()).collect(),
            cut: found.cut,
        })
    }

    /// The card for some resolved words, and the slices that it is rendered from.
    pub async fn card(&self, resolutions: &[Resolution], caps: Caps) -> Result<(Card, Slices)> {
        let (seeds, mut slices) = (card::seeds(resolutions.iter().map(|found| &found.term)), Slices::new());
        let far = caps.relations + COUNTED_PAST_CAP;
        self.add_slices(&mut slices, &seeds, far, &[SliceList::ArgumentOf]).await?;
        let types = card::types(&seeds, &slices);
        self.add_slices(&mut slices, &types, far, &[SliceList::ArgumentOf]).await?;
        let mut licensed = card::licensed(&types, &slices);
        licensed.cut |= licensed.items.len() > far;
        licensed.items.truncate(far);
        // One that is declared is known to be a relation, and needs a slice only if it is shown.
        let declared = self.declared(far).await?;
        let (is_declared, mut doubtful) = (BTreeSet::from_iter(&declared.items), licensed.items.clone());
        doubtful.retain(|name| !is_declared.contains(name));
        self.add_slices(&mut slices, &doubtful, FEW, &[]).await?;
        let card = Card::new(&seeds, &licensed, &declared, &slices, caps);
        self.add_slices(&mut slices, &card.relations.names, FEW, &[]).await?;
        Ok((card, slices))
    }

    async fn add_slices(
        &self,
        slices: &mut Slices,
        terms: &[Name],
        cap: usize,
        wanted: &[SliceList],
    ) -> Result<()> {
        let missing: Vec<_> = terms.iter().filter(|term| !slices.contains_key(*term)).cloned().collect();
        let fetched = self.slices(&missing, cap, wanted).await?;
        slices.extend(missing.into_iter().zip(fetched));
        Ok(())
    }

    /// In document order.
    pub async fn resolutions(&self, segments: &[Segment<'_>]) -> Result<Vec<Resolution>> {
        let mut found = Vec::new();
        for segments in segments.chunks(SEGMENTS_AT_ONCE) {
            let roster = self.roster(&Vec::from_iter(segments.iter().map(|segment| segment.text))).await?;
            found.extend(
                segments
                    .iter()
                    .filter(|segment| segment.text.len() <= validate::QUOTE_BYTES)
                    .flat_map(|segment| roster.resolve(segment)),
            );
        }
        Ok(found)
    }

    /// The terms that any stretch of the texts could name.
    pub async fn roster(&self, texts: &[&str]) -> Result<Roster> {
        self.resolve(wanted(texts)).await
    }

    /// The same, beside what is `known` from having `asked` before.
    pub async fn roster_beyond(&self, texts: &[&str], asked: &Wanted, known: &Roster) -> Result<Roster> {
        let mut roster = self.resolve(wanted(texts).without(asked)).await?;
        roster.spellings.extend(known.spellings.clone());
        roster.labels.extend(known.labels.clone());
        Ok(roster)
    }

    /// Of those names that the knowledge base has.
    pub async fn representatives(&self, names: impl Iterator<Item = &Name>) -> Result<HashMap<Name, Name>> {
        let wanted = Wanted { spellings: names.map(ToString::to_string).collect(), labels: BTreeSet::new() };
        Ok(self
            .resolve(wanted)
            .await?
            .spellings
            .into_iter()
            .map(|(name, representative)| (name.into(), representative))
            .collect())
    }

    pub async fn resolve(&self, wanted: Wanted) -> Result<Roster> {
        let (mut spellings, mut labels, mut roster) =
            (wanted.spellings.into_iter(), wanted.labels.into_iter(), Roster::default());
        while spellings.len() + labels.len() > 0 {
            let (spellings, labels) = (
                spellings.by_ref().take(SPELLINGS_AT_ONCE).collect(),
                labels.by_ref().take(SPELLINGS_AT_ONCE).collect(),
            );
            let request =
                ResolveNamesRequest { kb: self.reference.into(), spellings, labels, min_revision: 0 };
            let found = self.kb.clone().resolve_names(request).await?.into_inner();
            let entry = |Resolved { text, term }| (text, Name::from(term));
            roster.spellings.extend(found.spellings.into_iter().map(entry));
            roster.labels.extend(found.labels.into_iter().map(entry));
        }
        Ok(roster)
    }
}
