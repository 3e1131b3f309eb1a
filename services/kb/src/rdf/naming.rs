//! Naming an import's resources by what is stored. The load holds the knowledge base meanwhile, so two
//! imports at once never give one name to two IRIs.

use std::collections::BTreeSet;

use lectern_api::convert::strings;
use lectern_api::kb::{GetIrisRequest, ResolveNamesRequest};
use lectern_formats::rdf::{Import, Known, Named, Standing};
use lectern_logic::{ContextName, Name};
use lectern_runtime::Result;
use tokio::task::block_in_place;

use crate::edit::load::Load;
use crate::reads;

const LOOKUPS_AT_ONCE: usize = 10_000;

/// Gives each resource the name that its IRI has already, or else one that is safe to give it.
pub async fn name<'i>(
    load: &Load<'_>,
    import: &'i Import,
    context: Option<&ContextName>,
) -> Result<Named<'i>> {
    let mut known = Known::default();
    let mut iris = import.iris().peekable();
    while iris.peek().is_some() {
        let iris = iris.by_ref().take(LOOKUPS_AT_ONCE).collect();
        let request = GetIrisRequest { kb: load.reference.into(), iris, ..GetIrisRequest::default() };
        for bound in reads::iris(load.kb, request).await?.bindings {
            known.names.entry(bound.iri).or_default().push(bound.name.into());
        }
        load.keep_alive().await?;
    }
    loop {
        match block_in_place(|| import.name(&known, context)) {
            Ok(named) => return Ok(named),
            Err(wanted) => look_up(load, wanted, &mut known).await?,
        }
    }
}

/// Finds out whether each name is free, is mentioned by some line, or has an IRI already.
async fn look_up(load: &Load<'_>, wanted: BTreeSet<Name>, known: &mut Known) -> Result<()> {
    for names in Vec::from_iter(wanted).chunks(LOOKUPS_AT_ONCE) {
        known.standings.extend(names.iter().map(|name| (name.clone(), Standing::Free)));
        let spellings = strings(names);
        let request = ResolveNamesRequest { kb: load.reference.into(), spellings, ..Default::default() };
        let mentioned = reads::resolve_names(load.kb, request).await?.spellings;
        let names = Vec::from_iter(mentioned.into_iter().map(|found| found.text));
        known.standings.extend(names.iter().map(|name| (name.as_str().into(), Standing::Mentioned)));
        let request = GetIrisRequest { kb: load.reference.into(), names, ..GetIrisRequest::default() };
        let bound = reads::iris(load.kb, request).await?.bindings;
        known.standings.extend(bound.into_iter().map(|bound| (bound.name.into(), Standing::HasIri)));
        load.keep_alive().await?;
    }
    Ok(())
}
