//! The text, reading and selection cases.

use lectern_api::logic::{Citation, Span, VerdictRow};
use lectern_api::reader::preview_prompt_request::Subject;
use lectern_api::reader::*;
use serde_json::{Value, json};
use tonic::{Code, Status};

use crate::{Runner, coinage, correction, lines, model_of, texts};

fn span(span: Option<Span>) -> Value {
    json!(span.map(|span| [span.start, span.end]))
}

fn status(outcome: Outcome) -> String {
    outcome
        .as_str_name()
        .trim_start_matches("OUTCOME_")
        .to_lowercase()
        .replace('_', "-")
        .replace("declined", "refused")
}

fn document(case: &Value) -> Document {
    Document {
        id: case["id"].to_string(),
        text: case["text"].as_str().unwrap().into(),
        ..Document::default()
    }
}

fn options(case: &Value) -> Option<ReadingOptions> {
    let cap = |name: &str| case[name].as_u64().map(|cap| cap as u32);
    Some(ReadingOptions {
        context: case["context"].as_str().unwrap().into(),
        model: model_of(case),
        dry_run: true,
        max_types: cap("max_types"),
        max_relations: cap("max_relations"),
        ..ReadingOptions::default()
    })
}

/// The two statuses that the API gives as errors.
fn refusal(status: &Status) -> &'static str {
    match status.code() {
        Code::NotFound if status.message().contains("not a known context") => "unknown-context",
        Code::InvalidArgument if status.message().contains("no text") => "no-text",
        _ => panic!("{status:?}"),
    }
}

fn at(index: usize, mut object: Value) -> Value {
    object["index"] = index.into();
    object
}

fn coined(grades: &[VerdictRow]) -> Value {
    grades
        .iter()
        .enumerate()
        .flat_map(|(index, grade)| grade.coined.iter().map(move |coined| at(index, coinage(coined))))
        .collect()
}

fn grade(candidate: &Candidate) -> VerdictRow {
    candidate.grade.clone().unwrap()
}

fn proposed(candidate: &Candidate) -> Value {
    let Citation { segment, span: place, confidence, .. } = candidate.citation.clone().unwrap();
    let grade = grade(candidate);
    json!({
        "line": candidate.line,
        "provenance": {"source": "text", "segment": segment, "span": span(place), "confidence": confidence},
        "contradicts": lines(&grade.contradicts),
        "flags": candidate.flags,
        "problem": grade.problems.first().map(|problem| &problem.r#type),
        "correction": grade.correction.as_ref().map(correction),
    })
}

impl Runner {
    pub async fn text(&self, case: &Value) -> Value {
        let preview = async |options| {
            let request = PreviewPromptRequest {
                kb: "default".into(),
                subject: Some(Subject::Document(document(case))),
                options,
                first_segment: 0,
            };
            self.stack
                .reader()
                .preview_prompt(request)
                .await
                .map(tonic::Response::into_inner)
                .map_err(|status| refusal(&status))
        };
        let (found, is_known) = match preview(options(case)).await {
            Err("unknown-context") => (preview(None).await.unwrap_or_default(), false),
            found => (found.unwrap_or_default(), true),
        };
        let segments = found.segments.iter().enumerate().map(
            |(index, segment)| json!({"index": index, "text": segment.text, "span": span(segment.span)}),
        );
        let resolution = |found: &Resolution| json!({"surface": found.surface, "term": found.term, "segment": found.segment, "span": span(found.span)});
        // A case lists the types that its text calls for. They lead the card, and the rest follow as far as there is room.
        let called_for = case["card"]["types"].as_array().map_or(usize::MAX, Vec::len);
        let card = |card: &Card| {
            let types = &card.types[..called_for.min(card.types.len())];
            json!({
                "types": Vec::from_iter(types.iter().map(|kind| &kind.name)),
                "parents": Vec::from_iter(types.iter().map(|kind| Some(&kind.parent).filter(|parent| !parent.is_empty()))),
                "relations": card.relations,
                "dropped": {"relations": card.dropped_relations, "types": card.dropped_types},
            })
        };
        json!({
            "segments": Vec::from_iter(segments),
            "resolutions": is_known.then(|| Vec::from_iter(found.resolutions.iter().map(resolution))),
            "card": found.card.as_ref().filter(|_| is_known).map(card),
        })
    }

    pub async fn reading(&self, case: &Value) -> Value {
        let request = ReadRequest {
            kb: "default".into(),
            request_id: case["id"].to_string(),
            document: Some(document(case)),
            options: options(case),
        };
        let (status, reading) = match self.stack.reader().read(request).await {
            Ok(read) => {
                let job = read.into_inner().job.unwrap();
                let reading = job.reading.unwrap_or_else(|| panic!("{}: {}", case["id"], job.error));
                (status(reading.outcome()), reading)
            }
            Err(error) => (refusal(&error).into(), Reading::default()),
        };
        let (known, new): (Vec<_>, Vec<_>) =
            reading.candidates.iter().enumerate().partition(|(_, candidate)| candidate.known);
        let (admitted, refused): (Vec<_>, Vec<_>) =
            new.iter().enumerate().partition(|(_, (_, candidate))| grade(candidate).problems.is_empty());
        let grades: Vec<_> = admitted.iter().map(|(_, (_, candidate))| grade(candidate)).collect();
        let corrections = grades
            .iter()
            .enumerate()
            .filter_map(|(index, grade)| Some(at(index, correction(grade.correction.as_ref()?))));
        let corrections: Vec<_> = corrections.collect();
        let queued = |place: &u32| {
            let (index, flags) = (
                admitted.iter().position(|(_, (own, _))| *own == *place as usize)?,
                &reading.candidates[*place as usize].flags,
            );
            Some(json!({"index": index, "flagged": !flags.is_empty(), "flags": flags}))
        };
        let (usage, coverage) =
            (reading.usage.unwrap_or_default(), reading.coverage.clone().unwrap_or_default());
        let uncovered = coverage.uncovered.iter().map(|left| {
            json!({"index": left.segment, "text": left.text, "span": span(left.span), "reason": Some(&left.reason).filter(|reason| !reason.is_empty())})
        });
        let was_answered = ["ok", "invalid"].contains(&status.as_str());
        json!({
            "status": status,
            "attempts": usage.attempts,
            "turns": usage.turns,
            "min_turns": case["min_turns"].as_u64().map(|least| least.min(usage.turns.into())),
            "candidates": Vec::from_iter(admitted.iter().map(|(_, (_, candidate))| proposed(candidate))),
            "evidence": Vec::from_iter(known.iter().map(|(_, candidate)| proposed(candidate))),
            "repairs": Vec::from_iter(refused.iter().map(|(index, (_, candidate))| at(*index, proposed(candidate)))),
            "corrections": corrections,
            "coined": coined(&grades),
            "unreadable": reading.unreadable,
            "summary": was_answered.then(|| json!({
                "proposed": reading.candidates.len() + reading.duplicates as usize,
                "new": new.len(),
                "known": known.len(),
                "duplicate": reading.duplicates,
                "applicable": admitted.len(),
                "repairs": refused.len(),
                "corrections": corrections.len(),
            })),
            "coverage": was_answered.then(|| json!({"segments": coverage.segments, "covered": coverage.covered, "uncovered": Vec::from_iter(uncovered)})),
            "queue": Vec::from_iter(reading.queue.iter().filter_map(queued)),
        })
    }

    pub async fn selection(&self, case: &Value) -> Value {
        let handles = self.handles(&texts(&case["select"])).await;
        let selection = Selection {
            handles,
            instruction: "Tidy these.".into(),
            model: model_of(case),
            dry_run: true,
            ask_for_json: false,
        };
        let request = RewriteRequest {
            kb: "default".into(),
            request_id: case["id"].to_string(),
            selection: Some(selection),
        };
        let job = self.stack.reader().rewrite(request).await.unwrap().into_inner().job.unwrap();
        let rewrite = job.rewrite.unwrap_or_else(|| panic!("{}: {}", case["id"], job.error));
        let (usage, grades) = (
            rewrite.usage.unwrap(),
            Vec::from_iter(rewrite.add.iter().map(|added| added.grade.clone().unwrap())),
        );
        let restated: Vec<_> =
            (0..rewrite.add.len()).filter(|index| rewrite.add[*index].restates > 0).collect();
        let shown = |handle: &u64| {
            rewrite.shown.iter().find(|shown| shown.handle() == Some(*handle)).map(|shown| &shown.line)
        };
        let graded = || grades.iter().enumerate();
        json!({
            "shown": lines(&rewrite.shown),
            "status": status(rewrite.outcome()),
            "attempts": usage.attempts,
            "turns": usage.turns,
            "add": Vec::from_iter(rewrite.add.iter().map(|added| &added.line)),
            "restated": restated,
            "remove": Vec::from_iter(rewrite.remove.iter().map(shown)),
            "summary": (rewrite.returned > 0).then(|| json!({
                "selected": rewrite.shown.len(),
                "returned": rewrite.returned,
                "unchanged": rewrite.unchanged,
                "removed": rewrite.remove.len(),
                "added": rewrite.add.len() - restated.len(),
            })),
            "rejections": Vec::from_iter(graded().flat_map(|(index, grade)| grade.problems.iter().map(move |problem| json!({"index": index, "type": problem.r#type})))),
            "contradicts": Vec::from_iter(graded().filter(|(_, grade)| !grade.contradicts.is_empty()).map(|(index, grade)| json!({"index": index, "lines": lines(&grade.contradicts)}))),
            "coined": coined(&grades),
        })
    }
}
