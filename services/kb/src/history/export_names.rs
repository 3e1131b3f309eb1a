//! What an export to another tool needs of its lines' names. Those tools know nothing of merges.

use std::collections::{BTreeSet, HashMap};

use lectern_logic::lookup::View;
use lectern_logic::provenance::IRI;
use lectern_logic::{Line, Name, Value, identity, name};
use lectern_runtime::Result;

use crate::Kb;

/// Puts a representative in the place of each merged name. A line about the names themselves stays as it is.
pub async fn follow_merges(kb: &Kb, reference: &str, revision: u64, lines: &mut [Line]) -> Result<()> {
    let is_about_names = |line: &Line| {
        let head = line.sentence.as_call().map_or("", |(head, _)| head);
        name::is_vocabulary(head) || head == IRI
    };
    let mut lines = Vec::from_iter(lines.iter_mut().filter(|line| !is_about_names(line)));
    let names = BTreeSet::from_iter(lines.iter().flat_map(|line| line.sentence.symbols()).cloned());
    let (connection, at) = kb.at(reference, 0, revision).await?;
    let represent = |view: &mut View| {
        HashMap::<_, _>::from_iter(names.iter().map(|name| (name, view.representative(name))))
    };
    let representatives = at.solve(&connection, represent).await?;
    for line in &mut lines {
        line.sentence = line.sentence.map_symbols(&|name| Value::Symbol(representatives[name].clone()));
    }
    Ok(())
}

/// Gives each individual in the lines its name as it is written.
pub async fn written(
    kb: &Kb,
    reference: &str,
    revision: u64,
    lines: &[Line],
) -> Result<HashMap<Name, String>> {
    let symbols = lines.iter().flat_map(|line| line.sentence.symbols());
    let names = BTreeSet::from_iter(symbols.filter(|symbol| name::is_individual(symbol)));
    let (connection, at) = kb.at(reference, 0, revision).await?;
    let write = |view: &mut View| {
        names.iter().map(|name| (Name::clone(name), identity::written(view, name))).collect()
    };
    at.solve(&connection, write).await
}
