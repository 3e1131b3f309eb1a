//! `lectern load`. Every file is parsed whole, and then sent as ordinary edits of bounded size.
//!
//! Running it again is safe because storing a line, or its evidence, a second time changes nothing.

mod edits;
mod lines;
mod rdf;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use lectern_logic::{Name, name};

use crate::input::Input;
use crate::session::Session;

enum Parsed {
    Lines { count: u64 },
    Rdf(Box<rdf::File>),
}

pub async fn run(
    session: &mut Session,
    files: &[PathBuf],
    context: Option<String>,
    skip_refused: bool,
) -> Result<()> {
    let context = context.map(Name::from);
    if let Some(misnamed) = context.as_ref().filter(|context| !name::is_context(context)) {
        bail!(
            "`{misnamed}` is not a context's name: those start with a capital and end in Context, like SalesContext"
        );
    }
    let mut inputs = Vec::new();
    for file in files {
        let input = Input::open(file).await?;
        let parsed = match input.rdf_format()? {
            Some(format) => rdf::File::survey(&input, format).map(|file| Parsed::Rdf(Box::new(file))),
            None if context.is_some() => {
                bail!("--context is for RDF, and the lines of {} name their own; leave it out", input.name)
            }
            None => lines::count(&input).await.map(|count| Parsed::Lines { count }),
        };
        inputs.push((input, parsed.map_err(|error| anyhow!("{error:#}. Nothing was stored"))?));
    }
    let clients = session.clients().await?;
    for (input, parsed) in &inputs {
        match parsed {
            Parsed::Lines { count } => lines::load(&clients, input, *count, skip_refused).await?,
            Parsed::Rdf(file) => file.load(&clients, input, context.as_ref(), skip_refused).await?,
        }
    }
    Ok(())
}
