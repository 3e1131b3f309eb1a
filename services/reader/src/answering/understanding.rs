//! Fetching the terms that a question's words may stand for.

use lectern_api::kb::ListTermsRequest;
use lectern_api::time::today;
use lectern_logic::words::capitalised;
use lectern_logic::{Name, name};
use lectern_questions::{AskedTime, Glossary, Plan, Question, tense, without_time};
use lectern_runtime::Result;

use super::ITEMS;
use crate::vocabulary::Vocabulary;

const SHORT_NAMES: usize = 4;

/// A question, with the terms that its words were taken for.
pub struct Understood {
    pub question: Question,
    pub time: AskedTime,
    /// Why the question's date could not be read.
    pub bad_date: Option<String>,
    /// Each word that was taken for the longer name which it starts.
    pub short_names: Vec<(String, Name)>,
}

/// Looks up a question's words in the vocabulary, and works out what it asks. It calls no model.
pub async fn understand(vocabulary: Vocabulary<'_>, text: &str) -> Result<Understood> {
    // A date may be a fact's own value, and "former" a part of a relation's name, so the whole is tried first.
    let whole = as_it_stands(vocabulary, text).await?;
    if whole.question.plan.is_some() && whole.question.unknown.is_empty() {
        return Ok(whole);
    }
    let (rest, time) = match without_time(text, today()) {
        Ok(Some(timed)) => timed,
        Ok(None) => return Ok(whole),
        // Passages may still answer a question whose time no line could be read at.
        Err(why) => return Ok(Understood { bad_date: Some(why), ..whole }),
    };
    let mut rest = as_it_stands(vocabulary, &rest).await?;
    let fits = time != AskedTime::Periods || matches!(rest.question.plan, Some(Plan::Verify(_)));
    rest.question.keywords.clone_from(&whole.question.keywords);
    Ok(if fits && rest.question.plan.is_some() { Understood { time, ..rest } } else { whole })
}

async fn as_it_stands(vocabulary: Vocabulary<'_>, text: &str) -> Result<Understood> {
    let roster = vocabulary.resolve(lectern_questions::wanted_by_question(text)).await?;
    let slices = vocabulary.slices(&Vec::from_iter(roster.all_terms()), ITEMS, &[]).await?;
    let mut glossary = Glossary::new(roster, slices);
    let question = Question::understand(text, &glossary);
    let mut short_names = Vec::new();
    let is_name = |word: &&String| {
        name::is_individual(&capitalised(word)) && text.rfind(&capitalised(word)).is_some_and(|at| at > 0)
    };
    for word in question.unknown.iter().filter(is_name).take(SHORT_NAMES) {
        let bearer = Vec::from_iter(only_bearer(vocabulary, &capitalised(word)).await?);
        for slice in vocabulary.slices(&bearer, ITEMS, &[]).await? {
            short_names.push((word.clone(), slice.representative.clone()));
            glossary.add_short_name(word, slice);
        }
    }
    let question = if short_names.is_empty() { question } else { Question::understand(text, &glossary) };
    Ok(Understood { question, time: tense(text), bad_date: None, short_names })
}

/// Finds the one individual whose name starts with this word, as `AdaLovelace` does with "Ada".
async fn only_bearer(vocabulary: Vocabulary<'_>, word: &str) -> Result<Option<Name>> {
    // Capitals sort first, so `Adam` cannot come between two Adas.
    let request = ListTermsRequest {
        kb: vocabulary.reference.into(),
        prefix: word.into(),
        page_size: 3,
        ..ListTermsRequest::default()
    };
    let mut found = vocabulary.kb.clone().list_terms(request).await?.into_inner().terms;
    found.retain(|own| {
        name::is_individual(&own.text) && own.text[word.len()..].starts_with(char::is_uppercase)
    });
    Ok(if let [only] = &found[..] { Some(only.term.as_str().into()) } else { None })
}
