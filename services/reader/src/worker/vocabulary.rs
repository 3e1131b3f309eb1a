//! The narrow reads behind a prompt.

use lectern_api::client::KbClient;
use lectern_api::kb::{
    Direction, FindRequest, GetDeclaredRequest, GetGenlClosureRequest, GetSliceRequest, ResolveNamesRequest,
    Resolved, TermSlice,
};
use lectern_api::logic::term::Kind;
use lectern_api::{convert, logic};
use lectern_logic::{Name, name};
use lectern_reading::guided::{Card, Example, Relation};
use lectern_reading::resolution::{Roster, Wanted};
use lectern_runtime::Result;

/// Each list on the card. A larger schema slows a small model, and can crash its server.
const CARD_ENTRIES: u32 = 60;
const EXAMPLES: i32 = 12;
const LARGEST_ARITY: u32 = 5;
const SPELLINGS_AT_ONCE: usize = 20_000;

pub struct Vocabulary<'a> {
    pub kb: &'a KbClient,
    pub reference: &'a str,
    pub context: String,
}

impl Vocabulary<'_> {
    /// The context's card, and whether it had to be cut.
    pub async fn card(&self) -> Result<(Card, bool)> {
        let (kb, context) = (self.reference.to_owned(), self.context.clone());
        let declared = GetDeclaredRequest {
            kb: kb.clone(),
            context: context.clone(),
            cap: CARD_ENTRIES,
            min_revision: 0,
        };
        let declared = self.kb.clone().get_declared(declared).await?.into_inner();
        let types = GetGenlClosureRequest {
            kb,
            context,
            term: name::THING.into(),
            direction: Direction::Down.into(),
            cap: CARD_ENTRIES,
            min_revision: 0,
        };
        let types = self.kb.clone().get_genl_closure(types).await?.into_inner().terms.unwrap_or_default();
        let names = declared.declarations.into_iter().map(|declaration| declaration.name).chain(types.items);
        Ok((self.describe(names.collect()).await?, declared.cut || types.cut))
    }

    /// A card of those terms that are relations or types which the context sees.
    pub async fn describe(&self, terms: Vec<String>) -> Result<Card> {
        let mut card = Card::default();
        if terms.is_empty() {
            return Ok(card);
        }
        let request = GetSliceRequest {
            kb: self.reference.into(),
            context: self.context.clone(),
            terms,
            cap: 16,
            min_revision: 0,
        };
        for term in self.kb.clone().get_slice(request).await?.into_inner().terms {
            match term.arity {
                Some(arity @ 2..=LARGEST_ARITY) => card.relations.push(relation(&term, arity)),
                _ if term.is_type || term.arity == Some(1) => card.types.push(term.representative.into()),
                _ => {}
            }
        }
        Ok(card)
    }

    /// The context's `(workedExample order "text" "sentences")` facts, in order.
    pub async fn examples(&self) -> Result<Vec<Example>> {
        let pattern = "(workedExample ?order ?text ?sentences)".into();
        let request = FindRequest {
            kb: self.reference.into(),
            context: self.context.clone(),
            pattern,
            page_size: EXAMPLES,
            ..FindRequest::default()
        };
        let text = |value: Option<&logic::Sentence>| match value?.term.as_ref()?.kind.as_ref()? {
            Kind::Text(text) => Some(text.clone()),
            _ => None,
        };
        let answers = self.kb.clone().find(request).await?.into_inner().answers;
        Ok(answers
            .iter()
            .filter_map(|answer| {
                Some(Example { text: text(answer.values.get(1))?, sentences: text(answer.values.get(2))? })
            })
            .collect())
    }

    /// The terms that any stretch of the texts could name.
    pub async fn roster(&self, texts: &[&str]) -> Result<Roster> {
        let mut wanted = Wanted::default();
        texts.iter().for_each(|text| wanted.add(text));
        let (mut spellings, mut labels, mut roster) =
            (wanted.spellings.into_iter(), wanted.labels.into_iter(), Roster::default());
        while spellings.len() + labels.len() > 0 {
            let (spellings, labels) = (
                spellings.by_ref().take(SPELLINGS_AT_ONCE).collect(),
                labels.by_ref().take(SPELLINGS_AT_ONCE).collect(),
            );
            let found = self
                .kb
                .clone()
                .resolve_names(ResolveNamesRequest {
                    kb: self.reference.into(),
                    spellings,
                    labels,
                    min_revision: 0,
                })
                .await?
                .into_inner();
            let entry = |Resolved { text, term }| (text, Name::from(term));
            roster.spellings.extend(found.spellings.into_iter().map(entry));
            roster.labels.extend(found.labels.into_iter().map(entry));
        }
        Ok(roster)
    }
}

fn relation(term: &TermSlice, arity: u32) -> Relation {
    let wanted = |position| {
        term.constraints
            .iter()
            .find(|constraint| constraint.position == position)
            .map(|constraint| constraint.r#type.as_str().into())
    };
    Relation {
        name: term.representative.as_str().into(),
        arguments: (1..=arity).map(wanted).collect(),
        gloss: term.gloss.clone(),
        comment: convert::items(&term.comments).first().cloned().unwrap_or_default(),
    }
}
