//! Which vocabulary packs are loaded. Each says so itself, as `(vocabularyPack ItsContext "name" version)`.

use std::collections::BTreeMap;

use lectern_logic::{Value, name};
use tonic::Status;

use crate::client::KbClient;
use crate::kb::{FindRequest, FindResponse};
use crate::logic::Pack;

impl Pack {
    /// Reads a pack from the arguments of its `vocabularyPack` fact.
    pub fn stated(arguments: &[Value]) -> Option<Self> {
        let [context, name, version] = arguments else { return None };
        Some(Self {
            name: name.as_string()?.into(),
            version: version.as_count()?.try_into().ok()?,
            context: context.as_symbol()?.to_string(),
        })
    }
}

/// Makes the query for the packs that a context sees. An empty context sees them all.
pub fn query(reference: &str, context: &str) -> FindRequest {
    FindRequest {
        kb: reference.into(),
        pattern: format!("({} ?context ?name ?version)", name::VOCABULARY_PACK),
        context: context.into(),
        every_context: context.is_empty(),
        page_size: crate::PAGE_SIZE,
        stored_only: true,
        allow_unknown_terms: true,
        ..FindRequest::default()
    }
}

/// Lists the packs in the answer to [`query`], by name, each at its newest version.
pub fn newest(found: &FindResponse) -> Vec<Pack> {
    let mut packs =
        Vec::from_iter(found.answers.iter().filter_map(|answer| Pack::stated(&answer.read_values())));
    packs.sort_by_key(|pack| pack.version);
    BTreeMap::from_iter(packs.into_iter().map(|pack| (pack.name.clone(), pack))).into_values().collect()
}

/// Asks the KB which packs a context sees.
pub async fn loaded(kb: &KbClient, reference: &str, context: &str) -> Result<Vec<Pack>, Status> {
    Ok(newest(kb.clone().find(query(reference, context)).await?.get_ref()))
}
