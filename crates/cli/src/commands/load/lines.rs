//! Loading a file of lines.

use std::collections::BTreeSet;

use anyhow::{Result, anyhow};
use lectern_api::convert::items;
use lectern_api::kb::GetSliceRequest;
use lectern_logic::CoreFunctor::BinaryPredicate;
use lectern_logic::name::{CORE_CONTEXT, DEFAULT_CONTEXT, UNIVERSE_CONTEXT};
use lectern_logic::syntax::Position;
use lectern_logic::{Line, Name};

use super::edits::{Edits, Entry, Load};
use super::report::Loaded;
use crate::input::Input;
use crate::session::Clients;
use crate::show;

/// Parses the whole file, and gives the number of its lines.
pub async fn count(input: &Input) -> Result<u64> {
    let mut total = 0;
    for line in lines(input)? {
        line?;
        total += 1;
        // This lets Ctrl-C be heard during a long file.
        tokio::task::consume_budget().await;
    }
    Ok(total)
}

/// Sends the file's `total` lines as part of the load.
pub async fn load(clients: &Clients, input: &Input, total: u64, load: &mut Load) -> Result<Loaded> {
    let mut edits = Edits::new(clients, input, total, load);
    let mut vocabularies = BTreeSet::new();
    for line in lines(input)? {
        let (at, line) = line?;
        if line.sentence.as_call().is_some_and(|(functor, _)| functor == BinaryPredicate.as_ref()) {
            vocabularies.insert(line.context.clone());
        }
        edits.push(Entry { at, line: line.to_string() }).await?;
    }
    Ok(Loaded { vocabularies, ..edits.finish().await? })
}

/// Says so if the file declares relations in a context that documents are not read with.
pub async fn hint_at_unseen(clients: &Clients, vocabularies: &BTreeSet<Name>) {
    let terms = vec![DEFAULT_CONTEXT.into()];
    let request = GetSliceRequest { kb: clients.name.clone(), terms, cap: u32::MAX, ..Default::default() };
    // This is only a hint, so a token that may write but not read does not fail the load here.
    let Ok(slice) = clients.kb.clone().get_slice(request).await else { return };
    let seen = slice.get_ref().terms.iter().flat_map(|term| items(&term.sees)).map(String::as_str);
    let seen: Vec<_> = seen.chain([DEFAULT_CONTEXT, UNIVERSE_CONTEXT, CORE_CONTEXT]).collect();
    if let Some(unseen) = vocabularies.iter().find(|context| !seen.contains(&&***context)) {
        show::note(&format!(
            "To read with this vocabulary, pass --context {unseen}, or run: lectern context add {DEFAULT_CONTEXT} --sees {unseen}"
        ));
    }
}

fn lines(input: &Input) -> Result<impl Iterator<Item = Result<(Position, Line)>>> {
    let line = |(at, value)| {
        Ok((at, Line::from_value(value).map_err(|problem| anyhow!("{}: {problem}", input.place(at)))?))
    };
    Ok(input.values()?.map(move |value| value.and_then(line)))
}
