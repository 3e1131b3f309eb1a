//! Loading RDF.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use lectern_api::convert::strings;
use lectern_api::kb::{GetIrisRequest, ResolveNamesRequest};
use lectern_formats::rdf::{Converted, Import, Known, Named, Phase, RdfFormat, Source, Standing};
use lectern_logic::Name;
use lectern_logic::provenance::{Cited, Provenance};

use super::Loaded;
use super::edits::{Edits, Entry, Load};
use crate::input::Input;
use crate::session::Clients;
use crate::show::count;

const LOOKUPS_AT_ONCE: usize = 10_000;
const ITEMS_SHOWN: usize = 8;

pub struct File {
    source: Source,
    import: Import,
}

impl File {
    pub fn survey(input: &Input, format: RdfFormat) -> Result<Self> {
        let source = Source {
            format,
            path: input.path.as_ref().map_or("/stdin".into(), |path| path.display().to_string()),
        };
        let import = tokio::task::block_in_place(|| Import::survey(|| Ok(source.triples(input.decoded()?))));
        let import = import.with_context(|| format!("cannot load {}", input.name))?;
        ensure!(
            import.triples > 0,
            "{} holds no triples; if it is JSON, give it a JSON-LD @context",
            input.name
        );
        Ok(Self { source, import })
    }

    pub async fn load(
        &self,
        clients: &Clients,
        input: &Input,
        context: Option<&Name>,
        load: &mut Load,
    ) -> Result<Loaded> {
        let named = self.name(clients, context).await?;
        // Not by its path, so that a copy in another folder adds no evidence.
        let document = input
            .path
            .as_ref()
            .and_then(|path| path.file_name())
            .map_or_else(|| input.name.clone(), |name| name.display().to_string());
        let provenance =
            Provenance { cited: Some(Cited { document, ..Cited::default() }), ..Provenance::default() };
        let entry = |Converted { line, is_axiom, is_glued }| Entry {
            at: None,
            line: provenance.attach(&line).to_string(),
            is_axiom,
            is_glued,
        };

        let mut edits = Edits::new(clients, input, named.line_count(), load);
        for converted in named.preamble() {
            edits.push(entry(converted)).await?;
        }
        for phase in [Phase::Types, Phase::Facts] {
            for triple in self.source.triples(input.text()?) {
                let lines = triple.and_then(|triple| named.data(&triple, phase));
                for converted in lines.with_context(|| format!("cannot load {}", input.name))? {
                    edits.push(entry(converted)).await?;
                }
            }
        }
        let mut loaded = edits.finish().await?;
        loaded.summary.extend(self.report(&named));
        Ok(loaded)
    }

    async fn name(&self, clients: &Clients, context: Option<&Name>) -> Result<Named<'_>> {
        let (mut known, mut iris) = (Known::default(), self.import.iris().peekable());
        while iris.peek().is_some() {
            let iris = iris.by_ref().take(LOOKUPS_AT_ONCE).collect();
            let request = GetIrisRequest { kb: clients.name.clone(), iris, ..GetIrisRequest::default() };
            for bound in clients.kb.clone().get_iris(request).await?.into_inner().bindings {
                known.names.entry(bound.iri).or_default().push(bound.name.into());
            }
        }
        loop {
            match self.import.name(&known, context) {
                Ok(named) => return Ok(named),
                Err(wanted) => look_up(clients, wanted, &mut known).await?,
            }
        }
    }

    fn report(&self, named: &Named) -> Vec<String> {
        let mut report = Vec::from_iter(
            named.vocabulary_context.iter().map(|context| format!("Its vocabulary is in {context}.")),
        );
        let renamed: Vec<_> = named
            .renamed()
            .map(|(iri, taken, name)| format!("  <{iri}> is {name}, as {taken} is taken"))
            .collect();
        if !renamed.is_empty() {
            report.push(format!("Kept apart under another name: {}", count(renamed.len(), "term")));
            report.extend(first(renamed, "  "));
        }
        if named.joined() > 0 {
            report.push(format!(
                "Taken to be those of the same name that were already stored: {}",
                count(named.joined(), "individual")
            ));
        }
        let left_out: u64 = self.import.left_out.values().flat_map(|counts| counts.values()).sum();
        if left_out > 0 {
            report.push(format!("Not carried over: {left_out} of {}", count(self.import.triples, "triple")));
        }
        for (reason, counts) in &self.import.left_out {
            let mut counts = Vec::from_iter(counts);
            counts.sort_by_key(|(_, number)| std::cmp::Reverse(**number));
            report.push(format!("  because {reason}:"));
            report.extend(first(
                counts.iter().map(|(what, number)| format!("  {number:>6} {what}")).collect(),
                "         ",
            ));
        }
        if self.import.untagged > 0 {
            report.push(format!(
                "Kept as plain strings, without their language or datatype: {}",
                count(self.import.untagged, "value")
            ));
        }
        report
    }
}

fn first(mut items: Vec<String>, indent: &str) -> Vec<String> {
    if items.len() > ITEMS_SHOWN + 1 {
        let more = items.split_off(ITEMS_SHOWN).len();
        items.push(format!("{indent}and {more} more"));
    }
    items
}

async fn look_up(clients: &Clients, wanted: BTreeSet<Name>, known: &mut Known) -> Result<()> {
    for names in Vec::from_iter(wanted).chunks(LOOKUPS_AT_ONCE) {
        known.standings.extend(names.iter().map(|name| (name.clone(), Standing::Free)));
        let request = ResolveNamesRequest {
            kb: clients.name.clone(),
            spellings: strings(names),
            ..ResolveNamesRequest::default()
        };
        let mentioned = clients.kb.clone().resolve_names(request).await?.into_inner().spellings;
        let names: Vec<_> = mentioned.into_iter().map(|found| found.text).collect();
        known.standings.extend(names.iter().map(|name| (name.as_str().into(), Standing::Mentioned)));
        let request = GetIrisRequest { kb: clients.name.clone(), names, ..GetIrisRequest::default() };
        let bound = clients.kb.clone().get_iris(request).await?.into_inner().bindings;
        known.standings.extend(bound.into_iter().map(|bound| (bound.name.into(), Standing::HasIri)));
    }
    Ok(())
}
