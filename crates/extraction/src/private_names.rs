//! Which individuals a document leaves nameless. Each gets a name that is private to that document.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use lectern_logic::{Literal, Name, Value};
use lectern_text::document::{Cell, Document, Unit};
use lectern_text::naming::without_article;
use lectern_text::resolution::Wanted;
use lectern_text::unnamed::{Descriptions, Unnamed, own_name};

use crate::lookup::{texts_around, wanted};
use crate::ports::{Interrupted, Vocabulary};

const UNITS_AT_ONCE: usize = 40;

/// Gives the private name of each nameless individual in the lines of these units. A line comes with its arguments'
/// words.
pub async fn private_names(
    vocabulary: &dyn Vocabulary,
    document_id: &str,
    document: &Document<'_>,
    units: Range<usize>,
    lines: &[(Value, Vec<String>)],
) -> Result<BTreeMap<Name, Name>, Interrupted> {
    let units = &document.units[units];
    let around = texts_around(document, units);
    let texts = Vec::from_iter(units.iter().map(|unit| unit.text).chain(around.iter().map(String::as_str)));
    let cells = Vec::from_iter(units.iter().flat_map(|unit| document.cells(unit)));
    let named = surely_named(&texts, &cells, lines);
    let descriptions = Descriptions::of(texts);
    let symbols = BTreeSet::from_iter(lines.iter().flat_map(|(sentence, _)| sentence.symbols()));
    let doubtful = symbols.into_iter().filter(|symbol| !named.contains(*symbol));
    let unnamed = Vec::from_iter(doubtful.filter_map(|symbol| Some((symbol, descriptions.unnamed(symbol)?))));

    let spellings = unnamed.iter().map(|(symbol, _)| symbol.to_string()).collect();
    let known = vocabulary.resolve(Wanted { spellings, ..Wanted::default() }).await?.spellings;
    // The text may name `Truck7` by a label, or by a name that was merged into it.
    let resolved = if known.is_empty() { HashSet::new() } else { resolved_in(vocabulary, units).await? };
    let is_named = |symbol: &str, why: Unnamed| {
        known.get(symbol).is_some_and(|term| why == Unnamed::Described || resolved.contains(term))
    };
    let nameless = unnamed.into_iter().filter(|(symbol, why)| !is_named(symbol, *why));
    Ok(nameless.map(|(symbol, _)| (symbol.clone(), own_name(symbol, document_id))).collect())
}

/// Finds the individuals whose words are a name, however common those words are elsewhere in the text: a heading, an
/// item or a cell that holds nothing else, or words that end in a figure of their own, as "1.21" does.
fn surely_named(texts: &[&str], cells: &[Cell], lines: &[(Value, Vec<String>)]) -> HashSet<Name> {
    let values = cells.iter().flat_map(|cell| cell.value.split([';', ',']));
    let texts = texts.iter().copied().chain(values).map(str::trim);
    let alone = HashSet::<&str>::from_iter(texts.filter(|text| without_article(text) == *text));
    let mut named = HashSet::new();
    for (sentence, words) in lines {
        let arguments = Literal::parse(sentence).map(|literal| literal.args).unwrap_or_default();
        for (term, written) in arguments.iter().zip(words) {
            let Some(symbol) = term.as_symbol() else { continue };
            let has_own_figure = written.ends_with(|c: char| c.is_ascii_digit()) && **written != **symbol;
            if has_own_figure || alone.contains(written.as_str()) {
                named.insert(symbol.clone());
            }
        }
    }
    named
}

/// Gives the terms that the units' words name.
async fn resolved_in(vocabulary: &dyn Vocabulary, units: &[Unit<'_>]) -> Result<HashSet<Name>, Interrupted> {
    let mut terms = HashSet::new();
    for units in units.chunks(UNITS_AT_ONCE) {
        let asked = wanted(units.iter().map(|unit| unit.text));
        let roster = vocabulary.resolve(asked).await?;
        terms.extend(units.iter().flat_map(|unit| roster.named_in(unit.text)));
    }
    Ok(terms)
}
