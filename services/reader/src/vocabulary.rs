//! What the reader asks of the knowledge base: the narrow reads behind a prompt, and checks.

use std::collections::BTreeMap;

use lectern_api::client::KbClient;
use lectern_api::convert::strings;
use lectern_api::kb::*;
use lectern_api::logic::VerdictRow;
use lectern_extraction::Interrupted;
use lectern_logic::query::{self, Capped, List};
use lectern_logic::{Line, Name, Strength, Value, name};
use lectern_runtime::{Error, Result};
use lectern_text::resolution::{Roster, Wanted};

const SPELLINGS_AT_ONCE: usize = 20_000;
const TERMS_AT_ONCE: usize = 200;

/// One knowledge base's terms, as they are seen from one context.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    pub kb: &'a KbClient,
    pub reference: &'a str,
    /// An empty context sees every context.
    pub context: &'a str,
}

impl Vocabulary<'_> {
    /// Has the critic grade the lines, as if those with the handles in `remove` were gone. Nothing is stored.
    pub async fn check(
        &self,
        lines: impl Iterator<Item = impl Into<CheckedLine>>,
        remove: Vec<u64>,
    ) -> Result<Vec<VerdictRow>> {
        let lines = lines.map(Into::into).collect();
        let request = CheckRequest { kb: self.reference.into(), lines, remove, ..CheckRequest::default() };
        Ok(self.kb.clone().check(request).await?.into_inner().rows)
    }

    /// Gives what is stored about each term. Of the lists that a slice may leave out, it has only those that
    /// are `wanted`.
    pub async fn slices(&self, terms: &[Name], cap: usize, wanted: &[List]) -> Result<Vec<query::TermSlice>> {
        let lists = [
            (List::Children, SliceList::Children),
            (List::DisjointWith, SliceList::DisjointWith),
            (List::ArgumentOf, SliceList::ArgumentOf),
            (List::Rules, SliceList::Rules),
        ];
        let unwanted = lists.into_iter().filter(|(list, _)| !wanted.contains(list));
        let omit = Vec::from_iter(unwanted.map(|(_, list)| i32::from(list)));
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
            let found = self.kb.clone().get_slice(request).await?.into_inner();
            slices.extend(found.terms.into_iter().map(Into::into));
        }
        Ok(slices)
    }

    /// Finds the terms that the spellings and labels stand for.
    pub async fn resolve(&self, wanted: Wanted) -> Result<Roster> {
        Ok(self.resolve_with_namesakes(wanted).await?.0)
    }

    /// Does the same, and also gives the individuals that share each of the other labels.
    pub async fn resolve_with_namesakes(
        &self,
        wanted: Wanted,
    ) -> Result<(Roster, BTreeMap<String, Vec<Name>>)> {
        let mut shared = BTreeMap::<_, Vec<_>>::new();
        let (mut spellings, mut labels) = (wanted.spellings.into_iter(), wanted.labels.into_iter());
        let mut roster = Roster::default();
        while spellings.len() + labels.len() > 0 {
            let spellings = spellings.by_ref().take(SPELLINGS_AT_ONCE).collect();
            let labels = labels.by_ref().take(SPELLINGS_AT_ONCE).collect();
            let request =
                ResolveNamesRequest { kb: self.reference.into(), spellings, labels, min_revision: 0 };
            let found = self.kb.clone().resolve_names(request).await?.into_inner();
            let entry = |Resolved { text, term }| (text, Name::from(term));
            roster.spellings.extend(found.spellings.into_iter().map(entry));
            roster.labels.extend(found.labels.into_iter().map(entry));
            for (label, bearer) in found.shared_labels.into_iter().map(entry) {
                shared.entry(label).or_default().push(bearer);
            }
        }
        Ok((roster, shared))
    }
}

#[async_trait::async_trait]
impl lectern_extraction::Vocabulary for Vocabulary<'_> {
    async fn resolve(&self, wanted: Wanted) -> Result<Roster, Interrupted> {
        Ok(Self::resolve(self, wanted).await?)
    }

    async fn slices(
        &self,
        terms: &[Name],
        cap: usize,
        wanted: &[List],
    ) -> Result<Vec<query::TermSlice>, Interrupted> {
        Ok(Self::slices(self, terms, cap, wanted).await?)
    }

    async fn declared(&self, cap: usize) -> Result<Capped<Name>, Interrupted> {
        let request = GetDeclaredRequest {
            kb: self.reference.into(),
            context: self.context.into(),
            cap: cap.max(1) as u32,
            min_revision: 0,
        };
        let found = self.kb.clone().get_declared(request).await.map_err(Error::from)?.into_inner();
        let items = found.declarations.into_iter().map(|declaration| declaration.name.into());
        Ok(Capped { items: items.collect(), cut: found.cut })
    }

    async fn types(&self, cap: usize) -> Result<Capped<Name>, Interrupted> {
        let request = GetGenlClosureRequest {
            kb: self.reference.into(),
            context: self.context.into(),
            term: name::THING.into(),
            direction: Direction::Down.into(),
            cap: cap.max(1) as u32,
            min_revision: 0,
        };
        let found = self.kb.clone().get_genl_closure(request).await.map_err(Error::from)?.into_inner();
        let types = found.terms.unwrap_or_default();
        Ok(Capped { items: types.items.into_iter().map(Name::from).collect(), cut: types.cut })
    }

    async fn search(&self, text: &str) -> Result<Vec<Name>, Interrupted> {
        let request =
            SearchVocabularyRequest { kb: self.reference.into(), text: text.into(), min_revision: 0 };
        let found = self.kb.clone().search_vocabulary(request).await.map_err(Error::from)?.into_inner();
        Ok(found.terms.into_iter().map(Name::from).collect())
    }

    async fn glosses(&self, sentences: &[&Value]) -> Result<Vec<String>, Interrupted> {
        let line = |sentence: &&Value| {
            Line::new(Value::clone(sentence), self.context.into(), Strength::Default).to_string().into()
        };
        let lines = sentences.iter().map(line).collect();
        let request =
            CheckRequest { kb: self.reference.into(), lines, with_glosses: true, ..CheckRequest::default() };
        let rows = self.kb.clone().check(request).await.map_err(Error::from)?.into_inner().rows;
        Ok(rows.into_iter().map(|row| row.shapes.into_iter().next().unwrap_or_default().gloss).collect())
    }
}

/// Gives back the error that stopped a strategy.
pub fn resumed(interrupted: Interrupted) -> Error {
    interrupted.downcast::<Error>().map_or_else(Error::internal, |error| *error)
}
