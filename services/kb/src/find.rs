//! Answering a pattern, a page at a time.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use lectern_api::convert::{each, sentexes, strings};
use lectern_api::kb::{Answer, FindRequest, FindResponse};
use lectern_logic::name::DEFAULT_CONTEXT;
use lectern_logic::query::{self, Pattern};
use lectern_logic::{Name, identity, limits, name};
use lectern_runtime::page::Page;
use lectern_runtime::postgres::Connection;
use lectern_runtime::{Error, KbId, KbRevision, Result};

use crate::Kb;
use crate::store::Snapshot;

/// A knowledge base, a revision, a pattern and a context.
type Question = (KbId, KbRevision, String, String);

/// Gives a page of a pattern's answers, each with the sentexes that it rests on.
pub async fn find(kb: &Kb, request: FindRequest) -> Result<FindResponse> {
    let pattern = Pattern::parse(&request.pattern)
        .map_err(|problem| Error::invalid(format!("the pattern is not valid: {problem}")))?;
    let context = match (request.context.as_str(), request.every_context) {
        ("", false) => DEFAULT_CONTEXT,
        ("", true) => "",
        (named, false) => named,
        (_, true) => return Err(Error::invalid("name a context or ask for every one, and not both")),
    };
    let (connection, at) = kb.at(&request.kb, request.min_revision, request.at_revision).await?;
    // One revision always gives the same answers in the same order, so a count is a stable cursor.
    let asked = ("find", at.kb, &request.pattern, context);
    let page = Page::<(KbRevision, usize)>::new(request.page_size, &request.page_token, asked)?;
    let (revision, given) = page.cursor.unzip();
    let at = at.rewound(revision);
    let question = (at.kb, at.revision, request.pattern, context.to_owned());
    let found = match kb.unfinished.take(&question) {
        Some(found) => found,
        None => {
            at.solve_in(&connection, context, |view, scope| query::find(view, scope, &pattern)).await?.into()
        }
    };
    let numbered = found.answers.iter().zip(1..).skip(given.unwrap_or(0));
    let (mut answers, next_page_token) = page.fill(numbered.map(|(answer, count)| {
        ((at.revision, count), Answer { values: each(&answer.values), sentexes: sentexes(&answer.sentexes) })
    }));
    if request.with_names {
        give_names(&connection, at, &mut answers).await?;
    }
    let remark = found.unlike.as_ref().map(|[a, b]| {
        format!("Some answers were left out, since values such as {a} and {b} do not compare.")
    });
    if !next_page_token.is_empty() {
        kb.unfinished.keep(question, found);
    }
    let variables = strings(&pattern.variables);
    Ok(FindResponse {
        variables,
        answers,
        next_page_token,
        revision: at.number(),
        remark: remark.unwrap_or_default(),
    })
}

/// Gives each value that is an individual its written name.
async fn give_names(connection: &Connection, at: Snapshot, answers: &mut [Answer]) -> Result<()> {
    let mut values = Vec::from_iter(answers.iter_mut().flat_map(|answer| &mut answer.values));
    values.retain(|value| name::is_individual(&value.text));
    let names = Vec::from_iter(values.iter().map(|value| Name::from(value.text.as_str())));
    let written: Vec<_> =
        at.solve(connection, |view| names.iter().map(|name| identity::written(view, name)).collect()).await?;
    for (value, written) in values.into_iter().zip(written) {
        value.gloss = written;
    }
    Ok(())
}

/// The answers of the last few queries that have pages still to come. Without them each page would answer the
/// whole pattern again, which it still does on another replica.
#[derive(Default)]
pub struct UnfinishedQueries(Mutex<VecDeque<(Question, Arc<query::Found>)>>);

impl UnfinishedQueries {
    const QUERIES: usize = 64;

    fn take(&self, question: &Question) -> Option<Arc<query::Found>> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let index = kept.iter().position(|(kept, _)| kept == question)?;
        kept.remove(index).map(|(_, answers)| answers)
    }

    fn keep(&self, question: Question, answers: Arc<query::Found>) {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.push_back((question, answers));
        while kept.len() > Self::QUERIES
            || kept.iter().map(|(_, found)| found.answers.len()).sum::<usize>() > limits::WORK
        {
            kept.pop_front();
        }
    }
}
