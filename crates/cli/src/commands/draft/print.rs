//! A draft in the terminal.

use anyhow::Result;
use console::style;
use lectern_api::reader::{DraftTable, DraftTerm, VocabularyDraft};

use crate::show::{self, bold, count, out, safe};

const NEXT: &str = "To change it: `lectern draft rename`, `merge`, `drop` or `column`. To store it and read the documents: \
                    `lectern draft accept`.";

/// Prints every term and table, and what to do next.
pub fn whole(draft: &VocabularyDraft) -> Result<()> {
    let new = |is_type: bool| draft.terms.iter().filter(move |term| term.is_type == is_type && !term.known);
    let (relations, types) =
        (count(new(false).count(), "new relation"), count(new(true).count(), "new type"));
    let tables = count(draft.tables.len(), "table");
    out!(
        "The draft for \"{}\", at version {}, has {relations}, {types} and {tables}.",
        safe(&draft.source),
        draft.version
    )?;
    new(false).chain(new(true)).try_for_each(term)?;
    draft.terms.iter().filter(|own| own.known && !own.labels.is_empty()).try_for_each(term)?;
    let reused = draft.terms.iter().filter(|term| term.known);
    let reused = show::joined(reused.map(|own| format!("{} ({})", own.name, count(own.uses, "use"))));
    if !reused.is_empty() {
        out!("\nReused from the vocabulary: {}.", safe(&reused))?;
    }
    (1..).zip(&draft.tables).try_for_each(|(number, own)| table(number, own))?;
    draft.notes.iter().try_for_each(|note| out!("\n{}", safe(note)))?;
    let is_empty =
        draft.tables.is_empty() && draft.terms.iter().all(|own| own.known && own.labels.is_empty());
    match () {
        () if draft.accepted => out!("\nIt has been accepted.")?,
        () if is_empty => out!("\nThe sample says nothing that needs a new word.")?,
        () => out!("\n{NEXT}")?,
    }
    Ok(())
}

/// Prints the terms and tables that a mend has changed.
pub fn changes(before: &VocabularyDraft, after: &VocabularyDraft) -> Result<()> {
    out!("The draft for \"{}\" is now at version {}.", safe(&after.source), after.version)?;
    after.terms.iter().filter(|own| !before.terms.contains(own)).try_for_each(term)?;
    let mut changed = (1..).zip(&after.tables).filter(|(_, own)| !before.tables.contains(own));
    changed.try_for_each(|(number, own)| table(number, own))
}

fn term(term: &DraftTerm) -> Result<()> {
    if term.dropped {
        return Ok(out!("\n{}  dropped", bold(&term.name))?);
    }
    out!("\n{}  {}  {}", bold(&term.name), safe(&term.meaning), style(count(term.uses, "use")).dim())?;
    let also = format!("Also said as: {}.", show::joined(&term.labels));
    let remarks = [
        (term.known, "The vocabulary has it already."),
        (!term.comment.is_empty(), term.comment.as_str()),
        (!term.labels.is_empty(), &also),
        (term.has_one_value, "Each has only one at a time."),
        (term.is_key, "It tells namesakes apart."),
    ];
    let remarks = Vec::from_iter(remarks.into_iter().filter_map(|(holds, words)| holds.then_some(words)));
    if !remarks.is_empty() {
        out!("    {}", safe(&remarks.join(" ")))?;
    }
    for quote in &term.quotes {
        out!("    “{}”  {}", safe(&quote.text), style(show::document(&quote.document)).dim())?;
    }
    Ok(())
}

fn table(number: usize, table: &DraftTable) -> Result<()> {
    let title = format!("Table {number}");
    out!("\n{}  {}, in {}", bold(&title), count(table.rows, "row"), show::document(&table.document))?;
    let open = Vec::from_iter(table.columns.iter().filter(|column| !column.settled));
    for column in &open {
        let header = if column.header.is_empty() { "each row" } else { &column.header };
        out!("    {}: {}", bold(header), safe(&column.meaning))?;
    }
    if open.len() < table.columns.len() {
        out!("    The other columns are read as before.")?;
    }
    if !table.first_facts.is_empty() {
        out!("    Its first rows give:")?;
    }
    Ok(table.first_facts.iter().try_for_each(|fact| out!("        {}", safe(fact)))?)
}
