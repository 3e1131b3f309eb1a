//! The time to prepare a prompt, or verdicts: at the large size over that at 10,000 sentexes, for the worst of them.

use std::time::Duration;

use lectern_api::kb::{CheckRequest, CheckedLine};
use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::{Document, PreviewPromptRequest, PreviewPromptResponse, ReadingOptions, Selection};

use crate::figures::{compare, milliseconds, timed};
use crate::scale::round_count;
use crate::site::{KB, OPEN_MODEL, SMALLEST, Site};

const ROUNDS: usize = 60;
/// For connections to be opened, and statements prepared.
const UNTIMED_ROUNDS: usize = 5;
const SENTENCES: usize = 30;
const SELECTED: usize = 20;
const LINES: usize = 100;

async fn preview(site: &Site, subject: Subject, options: Option<ReadingOptions>) -> PreviewPromptResponse {
    let request = PreviewPromptRequest { kb: KB.into(), subject: Some(subject), options, first_segment: 0 };
    site.fleet.reader.clone().preview_prompt(request).await.unwrap().into_inner()
}

pub async fn document_prompt(site: &Site, model: &str, context: String) {
    let document =
        Document { id: "preview".into(), text: site.asker().document(SENTENCES), ..Document::default() };
    let options = ReadingOptions { context, model: model.into(), ..ReadingOptions::default() };
    let card = preview(site, Subject::Document(document), Some(options)).await.card.unwrap();
    assert!(!card.relations.is_empty(), "{card:?}");
}

pub async fn selection_prompt(site: &Site, lines: usize) {
    // Past the vocabulary, which is a larger share of a small knowledge base.
    let (mut asker, size) = (site.asker(), site.world.size as u64);
    let handles = (0..lines).map(|_| asker.rng.u64(size * 2 / 3..size)).collect();
    let selection = Selection { handles, instruction: "Turn them round.".into(), ..Selection::default() };
    assert!(preview(site, Subject::Selection(selection), None).await.stale.is_empty());
}

pub async fn verdicts(site: &Site, context: String) {
    let mut asker = site.asker();
    let lines =
        (0..LINES).map(|_| CheckedLine { line: asker.line(&context), ..Default::default() }).collect();
    let request = CheckRequest { kb: KB.into(), lines, ..CheckRequest::default() };
    let summary = site.fleet.kb.clone().check(request).await.unwrap().into_inner().summary.unwrap();
    assert!(summary.ok as usize > LINES / 2, "{summary:?}");
}

async fn times(site: &Site) -> [Duration; 4] {
    let context = || site.asker().context();
    [
        timed(document_prompt(site, "", context())).await,
        timed(document_prompt(site, OPEN_MODEL, context())).await,
        timed(selection_prompt(site, SELECTED)).await,
        timed(verdicts(site, context())).await,
    ]
}

pub async fn ratio(large: &Site) -> f64 {
    let (small, mut rounds) = (Site::filled(SMALLEST).await, Vec::new());
    for _ in 0..round_count(UNTIMED_ROUNDS) + round_count(ROUNDS) {
        rounds.push([times(large).await, times(&small).await]);
    }
    let sizes = [large, &small].map(|site| format!("at {}", site.world.size));
    let tasks = ["a guided document prompt", "an open one", "a selection prompt", "verdicts for 100 lines"];
    let ratio = |(place, task)| {
        let rounds = rounds[round_count(UNTIMED_ROUNDS)..]
            .iter()
            .map(|round| round.map(|times: [_; 4]| milliseconds(times[place])));
        compare(&format!("milliseconds for {task}"), [&sizes[0], &sizes[1]], &Vec::from_iter(rounds))
    };
    tasks.into_iter().enumerate().map(ratio).fold(0.0, f64::max)
}
