//! From a person's words to terms, and what to tell them of a term.

use std::collections::BTreeSet;

use lectern_api::kb::{ArgConstraint, ResolveNamesRequest, Strings, SuggestTermsRequest, TermSlice};
use lectern_logic::syntax::read;
use lectern_logic::{Value, name};
use lectern_text::naming::{new_functor, new_term};
use tonic::Status;

use crate::ReviewClient;
use crate::text::count;

impl ReviewClient {
    /// Finds the term that has one of these spellings, or else has the words as a label. It refuses words that several
    /// individuals share, unless they are a symbol too.
    async fn named(&self, words: &str, spellings: Vec<String>) -> Result<Option<String>, Status> {
        let labels = vec![words.to_owned()];
        let request = ResolveNamesRequest { kb: self.name.clone(), spellings, labels, min_revision: 0 };
        let found = self.kb.clone().resolve_names(request).await?.into_inner();
        if !found.shared_labels.is_empty() && found.spellings.iter().all(|own| own.text != words) {
            let terms = Vec::from_iter(found.shared_labels.into_iter().map(|own| own.term)).join(" or ");
            return Err(Status::invalid_argument(format!(
                "more than one individual is called “{words}”; say {terms}"
            )));
        }
        Ok(found.spellings.into_iter().chain(found.labels).next().map(|resolved| resolved.term))
    }

    /// Finds the term that the words name. If there is none, the inner `Err` lists those that are nearest.
    pub async fn look_up(&self, words: &str) -> Result<Result<String, Vec<String>>, Status> {
        let individual = new_term(words).as_symbol().cloned();
        let spellings = [new_functor(words, 2), new_functor(words, 1), individual];
        let names = Vec::from_iter(spellings.iter().flatten().map(ToString::to_string));
        if let Some(term) = self.named(words, [&[words.to_owned()], &names[..]].concat()).await? {
            return Ok(Ok(term));
        }
        let request = SuggestTermsRequest { kb: self.name.clone(), names, min_revision: 0 };
        let found = self.kb.clone().suggest_terms(request).await?.into_inner().suggestions;
        let near = BTreeSet::from_iter(found.into_iter().flat_map(|suggestion| suggestion.terms));
        Ok(Err(near.into_iter().collect()))
    }

    /// Reads an argument as it was typed: an exact value, a known name or label, or else words to spell as the reader
    /// would.
    pub async fn argument(&self, words: &str) -> Result<Value, Status> {
        if let Ok(exact @ (Value::String(_) | Value::Integer(_) | Value::Float(_) | Value::List(_))) =
            read(words)
        {
            return Ok(exact);
        }
        let known = self.named(words, vec![words.into()]).await?;
        Ok(known.map_or_else(|| new_term(words), |term| Value::symbol(&term)))
    }

    /// Reads a relation or type as it was typed, or gives `None` if no name can be made of the words.
    pub async fn functor(&self, words: &str, arity: usize) -> Result<Option<Value>, Status> {
        let spelled = if name::is_common(words) { Some(words.into()) } else { new_functor(words, arity) };
        let known = self.named(words, Vec::from_iter(spelled.iter().map(ToString::to_string))).await?;
        Ok(known.filter(|term| name::is_common(term)).map(Into::into).or(spelled).map(Value::Symbol))
    }
}

/// Says what kind of term this is, such as "a predicate of 2 arguments".
pub fn role(slice: &TermSlice) -> String {
    match slice.arity {
        _ if name::is_context(&slice.representative) => "a context".into(),
        _ if name::is_individual(&slice.representative) => "an individual".into(),
        _ if slice.is_type => "a type".into(),
        Some(arity) if !slice.variable_arity => format!("a predicate of {}", count(arity, "argument")),
        _ => "a predicate".into(),
    }
}

/// One kind of thing that is known of a term.
pub struct Facet {
    pub name: &'static str,
    /// Each item is some words and then a term, and either may be empty.
    pub items: Vec<(String, String)>,
    pub cut: bool,
}

/// Lists the facets of a term that have anything to show. Its comments are not among them.
pub fn facets(slice: &TermSlice) -> Vec<Facet> {
    let of = |name, items: &[String], cut, are_terms: bool| {
        let item = |text: &String| {
            if are_terms { (String::new(), text.clone()) } else { (text.clone(), String::new()) }
        };
        Facet { name, items: items.iter().filter(|text| !text.is_empty()).map(item).collect(), cut }
    };
    let capped = |name, list: &Option<Strings>, are_terms| {
        let Strings { items, cut } = list.clone().unwrap_or_default();
        of(name, &items, cut, are_terms)
    };
    let constraint = |wanted: &ArgConstraint| {
        let under = if wanted.wants_subtype { "a type under " } else { "" };
        (format!("{} {under}", wanted.position), wanted.r#type.clone())
    };
    let arguments = slice.constraints.iter().map(constraint).collect();
    let all = [
        of("written", std::slice::from_ref(&slice.written), false, false),
        of("reads", std::slice::from_ref(&slice.gloss), false, false),
        capped("labels", &slice.labels, false),
        of("merged", &slice.merged, false, false),
        capped("types", &slice.types, true),
        capped("under", &slice.ancestors, true),
        capped("above", &slice.children, true),
        Facet { name: "arguments", items: arguments, cut: slice.constraints_cut },
        of("declared", &slice.properties, false, true),
        capped("inverse", &slice.inverses, true),
        capped("disjoint", &slice.disjoint_with, true),
        capped("wanted by", &slice.argument_of, true),
        capped("sees", &slice.sees, true),
    ];
    all.into_iter().filter(|facet| !facet.items.is_empty()).collect()
}
