//! An export's lines as rows of CSV.

use std::collections::HashMap;

use lectern_api::kb::SupportedSentex;
use lectern_logic::provenance::Provenance;
use lectern_logic::{Line, Literal, Name, Strength};

const COLUMNS: [&str; 8] =
    ["handle", "context", "sentence", "strength", "predicate", "subject", "object", "negated"];
const EVIDENCE_COLUMNS: [&str; 10] =
    ["document", "revision", "start", "end", "quote", "place", "confidence", "model", "actor", "time"];
const LAST_COLUMNS: [&str; 4] = ["subject_name", "object_name", "from", "until"];

/// Gives the names of the columns.
pub fn header(with_evidence: bool) -> Vec<&'static str> {
    [&COLUMNS[..], if with_evidence { &EVIDENCE_COLUMNS } else { &[] }, &LAST_COLUMNS].concat()
}

/// Gives a line's rows of CSV, one for each piece of evidence.
pub fn rows(
    line: &Line,
    supported: &SupportedSentex,
    with_evidence: bool,
    names: &HashMap<Name, String>,
) -> Vec<Vec<String>> {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let fact = Literal::parse(&line.sentence).ok();
    let term = |index: usize| fact.as_ref().filter(|fact| fact.args.len() <= 2)?.args.get(index);
    let argument = |index: usize| {
        term(index).map(|term| term.as_string().map_or_else(|| term.to_string(), str::to_owned))
    };
    let written = [0, 1].map(|index| cell(term(index).and_then(|term| names.get(term.as_symbol()?))));
    let last = [written, line.period().unwrap_or_default().texts().map(cell)].concat();
    let own = [
        cell(supported.sentex.as_ref().and_then(|sentex| sentex.handle())),
        line.context.to_string(),
        line.sentence.to_string(),
        if line.strength() == Ok(Some(Strength::Monotonic)) { "monotonic" } else { "default" }.into(),
        cell(fact.as_ref().map(Literal::head)),
        cell(argument(0)),
        cell(argument(1)),
        cell(fact.as_ref().map(|fact| fact.negated)),
    ];
    let row = |Provenance { cited, actor, time, .. }| {
        if !with_evidence {
            return [&own[..], &last].concat();
        }
        let revision = cited.as_ref().map(|cited| cited.revision);
        let cited = cited.unwrap_or_default();
        let (start, end) = cited.span.unzip();
        let evidence = [
            cited.document,
            cell(revision),
            cell(start),
            cell(end),
            cited.quote,
            cited.place,
            cell(cited.confidence),
            cited.model,
            actor,
            time,
        ];
        own.iter().cloned().chain(evidence).chain(last.clone()).collect()
    };
    if supported.evidence.is_empty() {
        return vec![row(Provenance::default())];
    }
    supported.evidence.iter().cloned().map(Provenance::from).map(row).collect()
}
