//! Answering a pattern, a page at a time.

use lectern_api::convert::{each, sentexes, strings};
use lectern_api::kb::{Answer, FindRequest, FindResponse};
use lectern_logic::query::{self, Pattern};
use lectern_runtime::page::Page;
use lectern_runtime::{Error, Result};

use crate::Kb;

pub async fn find(kb: &Kb, request: FindRequest) -> Result<FindResponse> {
    let pattern = Pattern::parse(&request.pattern)
        .map_err(|problem| Error::invalid(format!("the pattern is not valid: {problem}")))?;
    let (connection, at) = kb.newest(&request.kb, request.min_revision).await?;
    // One revision always gives the same answers in the same order, so a count is a stable cursor.
    let page = Page::<(i64, usize)>::new(
        request.page_size,
        &request.page_token,
        ("find", at.kb, &request.pattern, &request.context),
    )?;
    let (revision, given) = page.cursor.unzip();
    let at = at.rewound(revision);
    let found =
        at.solve_in(&connection, &request.context, |view, scope| query::find(view, scope, &pattern)).await?;
    let numbered = found.iter().zip(1..).skip(given.unwrap_or(0));
    let (answers, next_page_token) = page.fill(numbered.map(|(answer, count)| {
        ((at.revision, count), Answer { values: each(&answer.values), sentexes: sentexes(&answer.sentexes) })
    }));
    Ok(FindResponse {
        variables: strings(&pattern.variables),
        answers,
        next_page_token,
        revision: at.number(),
    })
}
