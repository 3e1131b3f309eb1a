//! Putting what a training came to into the message that people are shown.

use lectern_api::reader::{CurvePoint, LearnedVersion, RelationScore, Score, Skill};
use lectern_encoder::Trained;
use lectern_eval::Tally;
use lectern_extraction::learned;
use lectern_logic::words::count;

use super::gathering::{Gathered, LeftOut};

/// A remark names at most this many relations or documents.
const NAMED: usize = 5;

/// Gives a version's scores and remarks.
pub fn scores(trained: &Trained, gathered: &Gathered) -> LearnedVersion {
    let by_model = &gathered.model_scores.by_relation;
    let functors = trained.heads.functors();
    let relation = |functor: &learned::Functor| RelationScore {
        relation: functor.name.clone(),
        learned: Some(score(trained.by_relation[&functor.name])),
        model: by_model.get(&functor.name).copied().map(score),
        skill: i32::from(match functor.skill {
            learned::Skill::None => Skill::None,
            learned::Skill::Weak => Skill::Weak,
            learned::Skill::Good => Skill::Good,
        }),
    };
    let mut relations = Vec::from_iter(functors.iter().map(relation));
    relations.sort_by_key(|own| std::cmp::Reverse(own.learned.map(|score| score.expected)));
    let mut of_models = Tally::default();
    by_model.values().for_each(|tally| of_models += *tally);
    let mut remarks = gathered.left_out.remarks();
    if let [only] = functors {
        remarks.push(format!(
            "Every example is of {}, so it learns nothing else, and may take other relations for that one. Review documents that state others.",
            only.name
        ));
    }
    LearnedVersion {
        score: Some(score(trained.overall)),
        model_score: (!by_model.is_empty()).then(|| score(of_models)),
        models: gathered.model_scores.models.iter().cloned().collect(),
        earlier_score: trained.earlier.map(score),
        curve: trained
            .curve
            .iter()
            .map(|(documents, f1)| CurvePoint { documents: *documents as u32, f1: *f1 })
            .collect(),
        relations,
        remarks,
        ..LearnedVersion::default()
    }
}

impl LeftOut {
    /// Says what was left out, and what to do about it.
    pub fn remarks(&self) -> Vec<String> {
        let named = |all: &std::collections::BTreeMap<String, usize>| {
            let first = Vec::from_iter(all.keys().take(NAMED).map(String::as_str)).join(", ");
            (
                count(all.values().sum::<usize>(), "fact"),
                if all.len() > NAMED { first + " and others" } else { first },
            )
        };
        let mut remarks = Vec::new();
        if !self.contradicted.is_empty() {
            let (facts, documents) = named(&self.contradicted);
            remarks.push(format!(
                "Left out: {facts} both accepted and rejected for one sentence, in {documents}. Reopen the wrong row of each."
            ));
        }
        if !self.unknown.is_empty() {
            let (facts, relations) = named(&self.unknown);
            remarks.push(format!(
                "Left out: {facts} of relations that the vocabulary does not declare: {relations}."
            ));
        }
        if self.unplaced > 0 {
            let facts = count(self.unplaced, "fact");
            remarks
                .push(format!("Left out: {facts} whose names were not both found within a few paragraphs."));
        }
        if self.outdated > 0 {
            remarks.push(format!(
                "Left out: {} whose sentences have since changed.",
                count(self.outdated, "row")
            ));
        }
        if self.stale_labels > 0 {
            let documents = count(self.stale_labels, "document");
            remarks.push(format!(
                "Left out: the labels of {documents} whose text has since changed. Give the gold set again."
            ));
        }
        if self.unexamined > 0 {
            let rows = count(self.unexamined, "row");
            remarks.push(format!(
                "Counted neither for nor against: {rows} still open, undone, or decided in bulk."
            ));
        }
        if self.has_older {
            remarks
                .push("There are more examples than one training holds, so the oldest are left out.".into());
        }
        remarks
    }
}

fn score(tally: Tally) -> Score {
    Score {
        correct: tally.correct as u32,
        read: tally.predicted as u32,
        expected: tally.expected as u32,
        precision: tally.precision(),
        recall: tally.recall(),
        f1: tally.f1(),
    }
}
