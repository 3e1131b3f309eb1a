//! `lectern load`. Every file is parsed whole, and then stored whole or not at all.
//!
//! A file `ada.kb` that holds `[(person Ada) DefaultContext]` is counted by `lines`, sent by `edits`, and summed up by
//! `report` as "ada.kb: 1 line, 1 new; the knowledge base is at revision 3". A file of RDF goes to the KB as it is.
//!
//! Running it again is safe because storing a line, or its evidence, a second time changes nothing.

mod edits;
mod lines;
mod rdf;
mod report;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use edits::Load;
use lectern_logic::ContextName;
use report::Loaded;

use crate::cli::Tolerance;
use crate::input::Input;
use crate::session::{Clients, Session};
use crate::show::{self, out, safe};

/// Stores the files, and prints what became of each.
pub async fn run(
    session: &mut Session,
    files: &[PathBuf],
    context: Option<String>,
    tolerance: Tolerance,
) -> Result<()> {
    let context = context.as_deref().map(str::parse::<ContextName>).transpose()?;
    let inputs = parse(files, context.as_ref()).await?;
    let clients = session.clients().await?;
    for Loaded { whole, summary, remarks, .. } in
        store(&clients, &inputs, context.as_ref(), tolerance).await?
    {
        if clients.json {
            show::json(&whole)?;
            show::notes(&remarks);
        } else {
            [summary].iter().chain(&remarks).try_for_each(|line| out!("{}", safe(line)))?;
        }
    }
    Ok(())
}

/// A file that is known to parse.
pub struct Loadable(Input, Parsed);

enum Parsed {
    Lines { count: u64 },
    Rdf,
}

/// Opens the files, and makes sure that they parse before any is stored.
pub async fn parse(files: &[PathBuf], context: Option<&ContextName>) -> Result<Vec<Loadable>> {
    let mut inputs = Vec::new();
    for file in files {
        let input = Input::open(file).await?;
        let parsed = match input.rdf_format()? {
            // The KB parses the first before it stores any of it.
            Some(_) if inputs.is_empty() => Ok(Parsed::Rdf),
            Some(format) => rdf::require_parsing(&input, format).map(|()| Parsed::Rdf),
            None if context.is_some() => {
                bail!("--context is for RDF, and the lines of {} name their own; leave it out", input.name)
            }
            None => lines::count(&input).await.map(|count| Parsed::Lines { count }),
        };
        inputs.push(Loadable(input, parsed.map_err(|error| anyhow!("{error:#}. Nothing was stored"))?));
    }
    Ok(inputs)
}

/// Stores each run of files of lines in one transaction, and each file of RDF in one of its own.
pub async fn store(
    clients: &Clients,
    files: &[Loadable],
    context: Option<&ContextName>,
    tolerance: Tolerance,
) -> Result<Vec<Loaded>> {
    let mut loaded = Vec::new();
    let has_lines = |file: &Loadable| matches!(file.1, Parsed::Lines { .. });
    for together in files.chunk_by(|one, next| has_lines(one) && has_lines(next)) {
        let mut load = Load::default();
        let stored = loaded.len();
        for (place, Loadable(input, parsed)) in together.iter().enumerate() {
            load.tolerance = tolerance;
            load.has_more = place + 1 < together.len();
            let outcome = match parsed {
                Parsed::Lines { count } => lines::load(clients, input, *count, &mut load).await,
                Parsed::Rdf => rdf::load(clients, input, context, tolerance).await,
            };
            loaded.push(outcome.inspect_err(|_| note_what_stays(&files[..stored], place))?);
        }
    }
    for file in &loaded {
        lines::hint_at_unseen(clients, &file.vocabularies).await;
    }
    Ok(loaded)
}

fn note_what_stays(stored: &[Loadable], taken_back: usize) {
    for Loadable(input, _) in stored {
        show::note(&format!("{} is stored.", input.name));
    }
    if taken_back > 0 {
        show::note(&format!("Not stored either: {} before this one.", show::count(taken_back, "file")));
    }
}
