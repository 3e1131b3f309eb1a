//! The tools that find terms and describe them.

use lectern_api::convert::{items, strings};
use lectern_api::kb::*;
use lectern_api::{PAGE_SIZE, Reason};
use lectern_logic::words::{capitalised, words};
use lectern_logic::{IndividualName, name};
use lectern_review_client::text::safe;
use lectern_text::resolution::Wanted;
use lectern_text::stretch::{Stretch, written_words};
use rmcp::schemars;
use serde::Deserialize;
use serde_json::{Value, json};
use tonic::Status;

use super::{Agent, citing};

const MATCHES: usize = 12;
const TERMS_IN_A_PAGE: usize = 60;
const NAME_BYTES: usize = 1000;

#[derive(Deserialize, schemars::JsonSchema)]
pub struct LookUp {
    /// A name, the start of one, or words for a relation, such as "Ada Lovelace", "Ada" or "employer".
    words: String,
}

#[derive(Deserialize, schemars::JsonSchema)]
pub struct Describe {
    /// A symbol, such as AdaLovelace, person or worksFor. Leave it out for the whole vocabulary.
    #[serde(default)]
    term: String,
    /// The `next_page` of the result before.
    #[serde(default)]
    page: String,
}

/// Finds the terms that the words name exactly, and then those that come near.
pub async fn look_up(agent: Agent, LookUp { words: text }: LookUp) -> Result<Value, Status> {
    let all = words(&text);
    if all.is_empty() || text.len() > NAME_BYTES {
        return Err(Reason::InvalidArgument
            .status(format!("give a name, or a few words of at most {NAME_BYTES} bytes")));
    }
    let (mut client, kb) = (agent.services.kb.kb(), || agent.kb.clone());
    let mut wanted = Wanted::default();
    wanted.add_stretch(Stretch { text: &text, words: &all });
    let (spellings, labels) = (wanted.spellings.into_iter().collect(), wanted.labels.into_iter().collect());
    let found = client
        .resolve_names(ResolveNamesRequest { kb: kb(), spellings, labels, min_revision: 0 })
        .await?
        .into_inner();
    let exact = Vec::from_iter(
        [found.labels, found.shared_labels, found.spellings].concat().into_iter().map(|own| own.term),
    );

    let mut terms = exact.clone();
    let symbol = String::from_iter(written_words(&text).map(capitalised));
    if exact.is_empty() && symbol.parse::<IndividualName>().is_ok() {
        let names = vec![Sighting { name: symbol.clone(), words: text.clone(), aliases: Vec::new() }];
        let alike = client
            .identify_names(IdentifyNamesRequest { kb: kb(), names, min_revision: 0 })
            .await?
            .into_inner();
        terms.extend(alike.identities.into_iter().flat_map(|own| own.candidates).map(|own| own.term));
        let starting = ListTermsRequest {
            kb: kb(),
            prefix: symbol,
            page_size: MATCHES as i32 / 2,
            ..Default::default()
        };
        terms.extend(client.list_terms(starting).await?.into_inner().terms.into_iter().map(|own| own.term));
    }
    if exact.is_empty() {
        let request = SearchVocabularyRequest { kb: kb(), text: text.clone(), min_revision: 0 };
        terms.extend(client.search_vocabulary(request).await?.into_inner().terms);
    }
    let mut seen = std::collections::HashSet::new();
    terms.retain(|term| !name::is_structural(term) && seen.insert(term.clone()));
    terms.truncate(MATCHES);

    let individuals = terms.iter().filter(|term| name::is_individual(term));
    let names = individuals.map(|term| Sighting { name: term.clone(), ..Default::default() }).collect();
    let known =
        client.identify_names(IdentifyNamesRequest { kb: kb(), names, min_revision: 0 }).await?.into_inner();
    let entry = |slice: &TermSlice| {
        let identity = known.identities.iter().find(|own| own.name == slice.representative);
        let mut entry = summary(slice);
        entry["known_as"] = json!(identity.map(|own| safe(&own.known_as)));
        entry["is_only_near"] = json!(!exact.contains(&slice.name));
        entry
    };
    Ok(json!({"matches": Vec::from_iter(slices(&agent, terms).await?.iter().map(entry))}))
}

/// Lists a term's lines, or else the vocabulary.
pub async fn describe(agent: Agent, Describe { term, page }: Describe) -> Result<Value, Status> {
    if term.is_empty() {
        return vocabulary(&agent, &page).await;
    }
    let Some(slice) = slices(&agent, vec![term.clone()]).await?.pop().filter(|slice| slice.known) else {
        return Err(Reason::TermNotFound
            .status(format!("no stored line mentions {term}; find its symbol with `look_up`")));
    };
    let request = ListSentexesRequest {
        kb: agent.kb.clone(),
        term,
        page_size: citing::PAGE_SIZE,
        page_token: page,
        min_revision: 0,
    };
    let mut found = agent.services.kb.kb().list_sentexes(request).await?.into_inner();
    // The summary has what the declarations say.
    found.sentexes.retain(|own| {
        let head = own.line.trim_start_matches(['[', '(']).split(' ').next().unwrap_or_default();
        !["label", "comment", "gloss", "argIsa", "binaryPredicate"].contains(&head)
    });
    let mut result = summary(&slice);
    result["lines"] = citing::with_quotes(&agent, found.sentexes).await?.into();
    result["next_page"] = found.next_page_token.into();
    Ok(result)
}

async fn vocabulary(agent: &Agent, page: &str) -> Result<Value, Status> {
    let unfit = |_| {
        Reason::InvalidArgument.status("`page` is not the `next_page` of a list of the vocabulary".into())
    };
    let given: usize = if page.is_empty() { 0 } else { page.parse().map_err(unfit)? };
    let (mut client, cap) = (agent.services.kb.kb(), 2 * PAGE_SIZE as u32);
    let declared = client
        .get_declared(GetDeclaredRequest { kb: agent.kb.clone(), cap, ..Default::default() })
        .await?
        .into_inner();
    let (term, direction) = (name::THING.into(), Direction::Down.into());
    let below = GetGenlClosureRequest { kb: agent.kb.clone(), term, direction, cap, ..Default::default() };
    let types = client.get_genl_closure(below).await?.into_inner().terms.unwrap_or_default();
    let relations =
        declared.declarations.into_iter().map(|own| own.name).filter(|own| !name::is_annotation(own));
    let all = Vec::from_iter(relations.chain(types.items).skip(given).take(TERMS_IN_A_PAGE + 1));
    let next_page = (all.len() > TERMS_IN_A_PAGE).then(|| (given + TERMS_IN_A_PAGE).to_string());
    let terms = slices(agent, all.into_iter().take(TERMS_IN_A_PAGE).collect()).await?;
    let more = (next_page.is_none() && (declared.cut || types.cut))
        .then_some("There are more, which `look_up` finds.");
    Ok(json!({"terms": Vec::from_iter(terms.iter().map(summary)), "next_page": next_page, "note": more}))
}

async fn slices(agent: &Agent, terms: Vec<String>) -> Result<Vec<TermSlice>, Status> {
    let omit = [SliceList::Children, SliceList::DisjointWith, SliceList::ArgumentOf, SliceList::Rules]
        .map(i32::from)
        .into();
    let request = GetSliceRequest { kb: agent.kb.clone(), terms, cap: 8, omit, ..Default::default() };
    Ok(agent.services.kb.kb().get_slice(request).await?.into_inner().terms)
}

/// Says what a term is, and how a query uses it.
pub fn summary(slice: &TermSlice) -> Value {
    let term = &slice.representative;
    let listed = |all: &[String]| (!all.is_empty()).then(|| Vec::from_iter(all.iter().map(|own| safe(own))));
    let (labels, about) = (listed(items(&slice.labels)), items(&slice.comments).first().map(|own| safe(own)));
    if name::is_individual(term) {
        return json!({"term": term, "name": safe(&slice.written), "types": listed(items(&slice.types)), "labels": labels});
    }
    if slice.is_type {
        let above = Vec::from_iter(items(&slice.ancestors).iter().filter(|own| *own != name::THING));
        return json!({"term": term, "use": format!("({term} ?thing)"), "kind_of": listed(&strings(&above)), "about": about, "labels": labels});
    }
    let argument = |position: u32| {
        let wanted = slice.constraints.iter().chain(&slice.hints).find(|own| own.position == position);
        format!(" ?{}{position}", wanted.map_or("value", |own| &own.r#type))
    };
    let arguments = String::from_iter((1..=slice.arity.unwrap_or(2)).map(argument));
    json!({
        "term": term, "use": format!("({term}{arguments})"), "reads": safe(&slice.gloss), "about": about, "labels": labels,
        "properties": listed(&slice.properties),
    })
}
