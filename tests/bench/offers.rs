//! How right the offers to merge within a document are, on a gold set whose entities list the spans of their names.
//!
//! Each mention becomes a row, as a reader that copied every name rightly would propose it. An offer is right if both of
//! its names are one entity's. An entity with three symbols needs two merges, and recall is the share of the needed
//! merges that the right offers make.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use lectern_api::logic::{Citation, Location, Mention};
use lectern_api::reviewer::{CreateProposalRequest, ProposedLine, RowFilter};
use lectern_text::naming::{name_of_type, without_article};
use serde::Deserialize;

use crate::site::{KB, SMALLEST, Site, request_id};

#[derive(Deserialize)]
struct Gold {
    text: String,
    sentences: Vec<[usize; 2]>,
    entities: Vec<Entity>,
}

#[derive(Deserialize)]
struct Entity {
    r#type: String,
    spans: Vec<[usize; 2]>,
}

/// A document's rows in the text's order, and each entity's symbols.
fn rows(gold: &Gold) -> (Vec<ProposedLine>, Vec<BTreeSet<String>>) {
    let cut = |[start, end]: [usize; 2]| String::from_iter(gold.text.chars().take(end).skip(start));
    let (mut lines, mut entities) = (BTreeMap::new(), Vec::new());
    // Dates and numbers are values, and no individuals.
    for entity in gold.entities.iter().filter(|entity| !["TIME", "NUM"].contains(&entity.r#type.as_str())) {
        let mut symbols = BTreeSet::new();
        for span in &entity.spans {
            let words = cut(*span);
            let Some(symbol) = name_of_type(&words, "thing") else { continue };
            let sentence = gold.sentences.iter().find(|sentence| span[0] < sentence[1]).unwrap();
            let mentions = vec![Mention { words: without_article(&words).into(), ..Mention::default() }];
            let location = Some(Location { mentions, ..Location::default() });
            let citation = Some(Citation {
                document: "gold".into(),
                quote: cut(*sentence),
                location,
                ..Citation::default()
            });
            lines.insert(
                *span,
                ProposedLine {
                    line: format!("[(thing {symbol}) DefaultContext]"),
                    citation,
                    ..Default::default()
                },
            );
            symbols.insert(symbol.to_string());
        }
        entities.push(symbols);
    }
    (lines.into_values().collect(), entities)
}

async fn offers(site: &Site, lines: Vec<ProposedLine>) -> BTreeSet<[String; 2]> {
    let request =
        CreateProposalRequest { kb: KB.into(), request_id: request_id(), lines, ..Default::default() };
    let id =
        site.fleet.reviewer.clone().create_proposal(request).await.unwrap().into_inner().proposal.unwrap().id;
    site.desk().settled(id, Duration::MAX).await.unwrap();
    let (rows, _) = site.desk().stretch(id, &RowFilter::default(), 0, false, 1000).await.unwrap();
    let suggestions = rows.into_iter().flat_map(|row| row.suggestions);
    suggestions.flat_map(|own| own.terms.into_iter().map(move |term| [own.name.clone(), term])).collect()
}

/// Counts the merges that the offers make among one entity's symbols.
fn merges(symbols: &BTreeSet<String>, offers: &BTreeSet<[String; 2]>) -> usize {
    let mut groups = Vec::from_iter(symbols.iter().map(|symbol| vec![symbol]));
    for pair in offers {
        let [a, b] = pair.each_ref().map(|symbol| groups.iter().position(|group| group.contains(&symbol)));
        if let Some((a, b)) = a.zip(b).filter(|(a, b)| a != b) {
            let joining = groups.remove(a.max(b));
            groups[a.min(b)].extend(joining);
        }
    }
    symbols.len() - groups.len()
}

pub async fn report() {
    let path =
        std::env::var("LECTERN_BENCH_GOLD").expect("LECTERN_BENCH_GOLD must name a gold set in JSON Lines");
    let site = Site::empty(SMALLEST).await;
    let (mut offered, mut right, mut made, mut needed) = (0, 0, 0, 0);
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let (lines, entities) = rows(&serde_json::from_str(line).unwrap());
        let offers = offers(&site, lines).await;
        offered += offers.len();
        right += offers
            .iter()
            .filter(|[a, b]| entities.iter().any(|own| own.contains(a) && own.contains(b)))
            .count();
        made += entities.iter().map(|symbols| merges(symbols, &offers)).sum::<usize>();
        needed += entities.iter().map(|symbols| symbols.len().saturating_sub(1)).sum::<usize>();
    }
    println!("{right} of {offered} offers are right, and they make {made} of {needed} merges");
    println!(
        "offers precision={:.2} recall={:.2}",
        right as f64 / offered as f64,
        made as f64 / needed as f64
    );
}
