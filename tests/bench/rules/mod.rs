//! The time of queries that need rules, over that of SWI-Prolog with the same facts in memory. On the way, it holds
//! every answer against Prolog's, and times writes beside many rules.

mod prolog;
mod university;
mod writes;

use std::time::Instant;

use lectern_api::kb::FindRequest;
use prolog::Prolog;
use university::{INVERSES, Literal, OPEN, PINNED, RULES, TRANSITIVE, Universities, hierarchy, literals};

use crate::figures::{Spread, milliseconds};
use crate::scale::{round_count, scaled};
use crate::site::{KB, SMALLEST, Site};

const ROUNDS: usize = 11;

fn sentence(literal: &Literal) -> String {
    format!("({})", literal.join(" "))
}

fn conjunction(literals: &[Literal]) -> String {
    format!("(and {})", Vec::from_iter(literals.iter().map(sentence)).join(" "))
}

fn line(sentence: String) -> String {
    format!("[{sentence} DefaultContext]")
}

fn vocabulary() -> Vec<String> {
    let mut sentences =
        Vec::from_iter(hierarchy().iter().map(|[lower, upper]| format!("(genl {lower} {upper})")));
    sentences.extend(INVERSES.map(|[a, b]| format!("(inverse {a} {b})")));
    sentences.push(format!("(transitive {TRANSITIVE})"));
    sentences.extend(
        RULES
            .map(literals)
            .map(|rule| format!("(implies {} {})", conjunction(&rule[1..]), sentence(&rule[0]))),
    );
    sentences.into_iter().map(line).collect()
}

/// One size of data set, in both systems.
struct Contest {
    universities: Universities,
    site: Site,
    prolog: Prolog,
}

impl Contest {
    async fn with(size: usize) -> Self {
        let (universities, site) = (Universities::with(size), Site::empty(SMALLEST).await);
        let mut prolog =
            Prolog::with(&universities.facts, &site.fleet.lectern.folder().join("university.pl"));
        site.write(
            "university.kb",
            vocabulary().into_iter().chain(universities.facts.iter().map(sentence).map(line)),
        );
        site.load(KB, "university.kb").await;
        site.settle().await;
        prolog.ask(&literals("university ?x"), &["?x".into()]);
        Self { universities, site, prolog }
    }

    /// Gives the milliseconds that each system takes for all of a query's answers, and how many those are.
    async fn ask(&mut self, text: &str, round: usize) -> ([f64; 2], usize) {
        let query = self.universities.query(text, round);
        let (pattern, mut rows) = (conjunction(&query), Vec::new());
        let mut request = FindRequest {
            kb: KB.into(),
            pattern,
            values_only: true,
            page_size: 1000,
            ..FindRequest::default()
        };
        let began = Instant::now();
        let variables = loop {
            let page = self.site.fleet.kb.clone().find(request.clone()).await.unwrap().into_inner();
            rows.extend(page.answers);
            request.page_token = page.next_page_token;
            if request.page_token.is_empty() {
                break page.variables;
            }
        };
        let ours = milliseconds(began.elapsed());
        let mut rows = Vec::from_iter(
            rows.iter().map(|row| Vec::from_iter(row.values.iter().map(|own| own.text.as_str())).join(" ")),
        );
        rows.sort();
        let (theirs, expected) = self.prolog.ask(&query, &variables);
        assert!(
            rows == expected,
            "{} has {} answers, and {} in Prolog",
            request.pattern,
            rows.len(),
            expected.len()
        );
        ([ours, theirs], rows.len())
    }
}

fn geometric_mean(figures: impl Iterator<Item = f64>) -> f64 {
    let logarithms = Vec::from_iter(figures.map(f64::ln));
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}

pub async fn ratio(large: usize) -> f64 {
    let sizes = [large / 10, large];
    let mut contests = [Contest::with(sizes[0]).await, Contest::with(sizes[1]).await];
    let mut medians = [Vec::new(), Vec::new()];
    for query in PINNED {
        println!("{}", conjunction(&literals(query)));
        let mut rounds = [Vec::new(), Vec::new()];
        // The first round is not counted, since Prolog builds its indexes in it.
        for round in 0..=round_count(ROUNDS) {
            for (contest, own) in contests.iter_mut().zip(&mut rounds) {
                own.push(contest.ask(query, round).await);
            }
        }
        for ((size, rounds), medians) in sizes.iter().zip(&rounds).zip(&mut medians) {
            let [ours, theirs] =
                [0, 1].map(|side| Spread::from_iter(rounds[1..].iter().map(|(times, _)| times[side])));
            let answers = Spread::from_iter(rounds[1..].iter().map(|(_, count)| *count as f64)).median;
            println!("  {size} facts, {answers} answers: Lectern {ours} ms; Prolog {theirs}");
            medians.push([ours.median, theirs.median]);
        }
    }
    for query in OPEN {
        println!("{}", conjunction(&literals(query)));
        for (size, contest) in sizes.iter().zip(&mut contests) {
            let ([ours, theirs], answers) = contest.ask(query, 0).await;
            println!("  {size} facts, {answers} answers: Lectern {ours:.0} ms; Prolog {theirs:.0}");
        }
    }
    for (name, role) in contests[1].site.fleet.services.iter().filter(|(name, _)| *name == "kb") {
        println!("{name}: at most {:.0} MB", role.peak_megabytes());
    }
    let [small, large] =
        medians.map(|own| [0, 1].map(|side| geometric_mean(own.iter().map(|times| times[side]))));
    for (size, [ours, theirs]) in sizes.iter().zip([small, large]) {
        println!(
            "pinned queries at {size} facts: Lectern {ours:.2} ms; Prolog {theirs:.2}; {:.1} times as long",
            ours / theirs
        );
    }
    println!("from the small set to the large, Lectern's time grows {:.2} times", large[0] / small[0]);
    drop(contests);
    writes::beside_rules(scaled(400_000, 1000)).await;
    large[0] / large[1]
}
