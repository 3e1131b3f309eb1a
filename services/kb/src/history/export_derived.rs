//! The facts that rules conclude, for an export to a tool that runs none.

use std::collections::{BTreeSet, HashSet};

use lectern_api::PAGE_SIZE;
use lectern_api::kb::{Answer, FindRequest, Standing};
use lectern_logic::syntax::Sentence;
use lectern_logic::time::When;
use lectern_logic::{CoreFunctor, Line, Name, Strength, Value, name};
use lectern_runtime::Result;

use crate::Kb;
use crate::find::find;

/// The predicates that an export's rules conclude, each with its number of arguments.
#[derive(Default)]
pub struct Concluded(BTreeSet<(Name, usize)>);

impl Concluded {
    /// Notes what a line concludes, if it is a rule, or declares a relation transitive or another's inverse.
    pub fn note(&mut self, line: &Line) {
        if let Some((head, relations)) = line.sentence.as_call()
            && matches!(CoreFunctor::of(head), Some(CoreFunctor::Transitive | CoreFunctor::Inverse))
        {
            self.0.extend(relations.iter().filter_map(Value::as_symbol).map(|own| (own.clone(), 2)));
        }
        let Ok(Sentence::Rule(rule)) = Sentence::parse(&line.sentence) else { return };
        let plain = rule
            .concludes()
            .filter(|own| !own.negated && name::is_common(own.head()) && !name::is_structural(own.head()));
        self.0.extend(plain.map(|own| (own.head().into(), own.args.len())));
    }

    /// Gives a pattern for each.
    pub fn patterns(&self) -> Vec<Value> {
        let variables = |count: usize| (0..count).map(|place| Value::symbol(format!("?a{place}")));
        self.0.iter().map(|(head, count)| Value::call(head, variables(*count))).collect()
    }
}

/// Gives the facts that match a pattern only by rule or by declaration. One that is disputed is left out.
pub async fn facts(
    kb: &Kb,
    reference: &str,
    at_revision: u64,
    when: When,
    pattern: &Value,
) -> Result<Vec<Line>> {
    let request = FindRequest {
        kb: reference.into(),
        pattern: pattern.to_string(),
        page_size: PAGE_SIZE,
        at_revision,
        values_only: true,
        time: Some(when.into()),
        ..FindRequest::default()
    };
    let head = pattern.as_call().map_or("", |(head, _)| head);
    let unruled =
        all_answers(kb, FindRequest { stored_only: true, values_only: false, ..request.clone() }).await?;
    // A chain has several lines of the relation, and what follows from another relation has none.
    let opening = format!("[({head} ");
    let is_stored =
        |answer: &&Answer| answer.sentexes.iter().filter(|own| own.line.starts_with(&opening)).count() == 1;
    let stored = HashSet::<_>::from_iter(unruled.iter().filter(is_stored).map(Answer::read_values));
    let answers =
        all_answers(kb, request).await?.into_iter().filter(|own| own.standing() != Standing::Disputed);
    let derived = answers.map(|own| own.read_values()).filter(|values| !stored.contains(values));
    Ok(derived
        .map(|values| Line::new(Value::call(head, values), name::DEFAULT_CONTEXT.into(), Strength::Default))
        .collect())
}

async fn all_answers(kb: &Kb, mut request: FindRequest) -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    loop {
        let page = find(kb, request.clone()).await?;
        answers.extend(page.answers);
        request.page_token = page.next_page_token;
        if request.page_token.is_empty() {
            return Ok(answers);
        }
    }
}
