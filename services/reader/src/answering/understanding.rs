//! Fetching the terms that a question's words may stand for.

use std::collections::BTreeSet;

use lectern_api::kb::{IdentifyNamesRequest, ListTermsRequest, Sighting};
use lectern_api::time::today;
use lectern_logic::query::TermSlice;
use lectern_logic::words::{capitalised, label_surface};
use lectern_logic::{IndividualName, Name, name};
use lectern_questions::{AskedTime, Glossary, Plan, Question, tense, without_time};
use lectern_runtime::Result;

use super::ITEMS;
use crate::vocabulary::Vocabulary;

const SHORT_NAMES: usize = 4;
/// A part of a name that more individuals have than this names none of them.
const BEARERS: usize = 4;

/// A question, with the terms that its words were taken for.
pub struct Understood {
    pub question: Question,
    pub glossary: Glossary,
    pub time: AskedTime,
    /// Why the question's date could not be read.
    pub bad_date: Option<String>,
    /// The words that were taken for one longer name, each with that name as it is written.
    pub short_names: Vec<(String, String)>,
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
    let (roster, shared) =
        vocabulary.resolve_with_namesakes(lectern_questions::wanted_by_question(text)).await?;
    let slices = vocabulary.slices(&Vec::from_iter(roster.all_terms()), ITEMS, &[]).await?;
    let mut glossary = Glossary::new(roster, slices);
    for (label, bearers) in &shared {
        glossary.add_bearers(label, vocabulary.slices(bearers, ITEMS, &[]).await?);
    }
    let mut question = Question::understand(text, &glossary);
    let mut short_names = Vec::new();
    let is_name = |words: &String| {
        let first = capitalised(words.split(' ').next().unwrap_or_default());
        name::is_individual(&first) && text.rfind(&first).is_some_and(|at| at > 0)
    };
    for words in question.unknown.clone().into_iter().filter(is_name).take(SHORT_NAMES) {
        let bearers = bearers(vocabulary, &words).await?;
        if let [only] = &bearers[..] {
            short_names.push((words.clone(), only.written.clone()));
        }
        glossary.add_bearers(&words, bearers);
        question = Question::understand(text, &glossary);
    }
    Ok(Understood { question, glossary, time: tense(text), bad_date: None, short_names })
}

/// Finds the few individuals whose names have all of these words, as "Ada Lovelace" has "ada" and "lovelace".
async fn bearers(vocabulary: Vocabulary<'_>, words: &str) -> Result<Vec<TermSlice>> {
    let written = Vec::from_iter(words.split(' ').map(capitalised));
    let (symbol, kb) = (written.concat(), vocabulary.reference.to_owned());
    if symbol.parse::<IndividualName>().is_err() {
        return Ok(Vec::new());
    }
    // Capitals sort first, so `Adam` cannot come between two Adas.
    let page_size = BEARERS as i32 + 2;
    let starting =
        ListTermsRequest { kb: kb.clone(), prefix: symbol.clone(), page_size, ..Default::default() };
    let starting = vocabulary.kb.clone().list_terms(starting).await?.into_inner().terms;
    let names = vec![Sighting { name: symbol, words: written.join(" "), aliases: Vec::new() }];
    let alike =
        vocabulary.kb.clone().identify_names(IdentifyNamesRequest { kb, names, min_revision: 0 }).await?;
    let alike = alike.into_inner().identities.into_iter().flat_map(|identity| identity.candidates);
    let terms = starting.into_iter().map(|own| own.term).chain(alike.map(|own| own.term));
    let terms = BTreeSet::from_iter(terms.filter(|term| name::is_individual(term)).map(Name::from));
    let mut found = vocabulary.slices(&Vec::from_iter(terms), ITEMS, &[]).await?;
    found.retain(|slice| {
        let own = label_surface(&slice.written);
        words.split(' ').all(|word| own.split(' ').any(|other| other == word))
    });
    Ok(if found.len() > BEARERS { Vec::new() } else { found })
}
