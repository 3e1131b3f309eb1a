//! Turning the services' answers into what `lectern_eval` judges, and its results into JSON.

use anyhow::{Context, Result};
use lectern_api::kb::FindRequest;
use lectern_api::reader::Candidate;
use lectern_eval::{Judge, Judged, ReadLine, Statements};
use lectern_logic::{Line, Name, Value};
use serde_json::json;

use super::gold::Text;
use crate::commands::all_pages;
use crate::session::Clients;

/// Makes a judge for the vocabulary that the knowledge base holds.
pub async fn for_vocabulary(clients: &Clients) -> Result<Judge> {
    let first_name = |values: &Vec<Value>| -> Option<Name> { values.first()?.as_symbol().cloned() };
    let label = |values: &Vec<Value>| Some((first_name(values)?, values.get(1)?.as_string()?.to_owned()));
    let symmetric = Vec::from_iter(matches(clients, "(symmetric ?r)").await?.iter().filter_map(first_name));
    let binary =
        Vec::from_iter(matches(clients, "(binaryPredicate ?r)").await?.iter().filter_map(first_name));
    let labels = Vec::from_iter(matches(clients, "(label ?term ?label)").await?.iter().filter_map(label));
    Judge::new(&symmetric, &binary, labels)
        .context("the vocabulary's symmetric relations cannot be used for scoring")
}

/// Judges these candidates as the reading of the text.
pub fn judged<'a>(judge: &Judge, text: &Text, candidates: impl Iterator<Item = &'a Candidate>) -> Judged {
    let lines = Vec::from_iter(candidates.filter_map(to_be_stored));
    judge.judge(&text.document.text, &text.expected, &text.individuals, &lines)
}

/// Gives each statement as a gold set's file writes it.
pub fn written(statements: &Statements) -> Vec<serde_json::Value> {
    match statements {
        Statements::Triples(triples) => triples.iter().map(|triple| json!(triple)).collect(),
        Statements::Sentences(sentences) => sentences.iter().map(|each| json!(each.to_string())).collect(),
    }
}

/// Gives the values of the pattern's variables, for each match in any context.
async fn matches(clients: &Clients, pattern: &str) -> Result<Vec<Vec<Value>>> {
    let request = FindRequest {
        kb: clients.name.clone(),
        pattern: pattern.into(),
        every_context: true,
        stored_only: true,
        ..FindRequest::default()
    };
    let found = all_pages!(clients.kb, find, request, answers);
    Ok(found.answers.iter().map(|answer| answer.read_values()).collect())
}

/// Gives what accepting its row would store: the shape that the critic chose, unless it refuses that.
fn to_be_stored(candidate: &Candidate) -> Option<ReadLine> {
    let chosen = candidate.grade.as_ref().filter(|grade| grade.storable)?.chosen.as_ref()?;
    Some((Line::parse(&chosen.line).ok()?.sentence, candidate.words.clone()))
}
