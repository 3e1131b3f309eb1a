//! Which vocabulary packs are loaded. Each says so itself, as `(vocabularyPack ItsContext "name" version)`.

use std::collections::BTreeMap;

use lectern_logic::{Value, name};
use tonic::Status;

use crate::client::KbClient;
use crate::kb::FindRequest;
use crate::logic::Pack;

impl Pack {
    /// From the arguments of the fact.
    pub fn stated(arguments: &[Value]) -> Option<Self> {
        let [context, name, version] = arguments else { return None };
        Some(Self {
            name: name.as_string()?.into(),
            version: version.as_count()?.try_into().ok()?,
            context: context.as_symbol()?.to_string(),
        })
    }
}

/// By name, each at its newest version. An empty context sees them all.
pub async fn loaded(kb: &KbClient, reference: &str, context: &str) -> Result<Vec<Pack>, Status> {
    let pattern = format!("({} ?context ?name ?version)", name::VOCABULARY_PACK);
    let request = FindRequest {
        kb: reference.into(),
        pattern,
        context: context.into(),
        every_context: context.is_empty(),
        page_size: crate::PAGE_SIZE,
        ..FindRequest::default()
    };
    let answers = kb.clone().find(request).await?.into_inner().answers;
    let mut packs = Vec::from_iter(answers.iter().filter_map(|answer| Pack::stated(&answer.read_values())));
    packs.sort_by_key(|pack| pack.version);
    Ok(BTreeMap::from_iter(packs.into_iter().map(|pack| (pack.name.clone(), pack))).into_values().collect())
}
