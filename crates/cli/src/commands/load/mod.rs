//! `lectern load`. Every file is parsed whole, and then stored whole or not at all.
//!
//! Running it again is safe because storing a line, or its evidence, a second time changes nothing.

mod edits;
mod lines;
mod rdf;

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use lectern_api::kb::EditResponse;
use lectern_logic::{Name, name};

use crate::cli::Tolerance;
use crate::input::Input;
use crate::session::{Clients, Session};
use crate::show::{self, out, safe};

enum Parsed {
    Lines { count: u64 },
    Rdf(Box<rdf::File>),
}

pub async fn run(
    session: &mut Session,
    files: &[PathBuf],
    context: Option<String>,
    tolerance: Tolerance,
) -> Result<()> {
    let context = context.map(Name::from);
    if let Some(misnamed) = context.as_ref().filter(|context| !name::is_context(context)) {
        bail!(
            "`{misnamed}` is not a context's name: those start with a capital and end in Context, like SalesContext"
        );
    }
    let inputs = parse(files, context.as_ref()).await?;
    let clients = session.clients().await?;
    for file in &inputs {
        let Loaded { whole, summary } = file.store(&clients, context.as_ref(), tolerance).await?;
        if clients.json {
            show::json(&whole)?;
        }
        for (place, line) in summary.iter().enumerate() {
            match (clients.json, place) {
                (false, _) => out!("{}", safe(line))?,
                (true, 0) => {}
                (true, _) => show::note(line),
            }
        }
    }
    Ok(())
}

/// A file that is known to parse.
pub struct Loadable(Input, Parsed);

pub struct Loaded {
    /// Its edits, summed.
    whole: EditResponse,
    /// The same in a line, and then any remarks.
    summary: Vec<String>,
}

pub async fn parse(files: &[PathBuf], context: Option<&Name>) -> Result<Vec<Loadable>> {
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
        inputs.push(Loadable(input, parsed.map_err(|error| anyhow!("{error:#}. Nothing was stored"))?));
    }
    Ok(inputs)
}

impl Loadable {
    pub async fn store(
        &self,
        clients: &Clients,
        context: Option<&Name>,
        tolerance: Tolerance,
    ) -> Result<Loaded> {
        match &self.1 {
            Parsed::Lines { count } => lines::load(clients, &self.0, *count, tolerance).await,
            Parsed::Rdf(file) => file.load(clients, &self.0, context, tolerance).await,
        }
    }
}
