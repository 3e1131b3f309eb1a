//! Fetching all that a context can be trained on, within a bound on memory.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use lectern_api::client::ReviewerClient;
use lectern_api::reviewer::{ListExaminedDocumentsRequest, ListRowsRequest, Row, RowFilter};
use lectern_api::{PAGE_SIZE, Reason};
use lectern_encoder::Training;
use lectern_extraction::learned::{Functor, Judgement, Lesson, Lessons, Shape, Skill, Teaching, learnable};
use lectern_logic::words::count;
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Database;
use lectern_runtime::{DocumentRevision, Error, Result};
use lectern_text::sketch::Sketch;
use sha2::{Digest, Sha256};

use super::decisions::{ModelScores, Review, Taught};
use super::encoders::computed;
use super::labels;
use crate::corpus::documents;
use crate::vocabulary::{Vocabulary, resumed};

const LEAST_DOCUMENTS: usize = 8;
const LEAST_FACTS: usize = 30;
/// Of the reviewed documents, and again of the labelled ones, only this many of the newest are looked at.
const MOST_DOCUMENTS: usize = 10_000;
/// What the lessons may take while they are trained on. With the encoder and its attention, a worker stays under 1.5 GB.
const MOST_BYTES: usize = 560_000_000;
/// Texts that share this much of their wording are copies. One would give the other's answers away, so they share a fold.
const COPIES: f64 = 0.8;

/// Where the examples come from.
pub struct Sources<'a> {
    pub database: &'a Database,
    pub reviewer: &'a ReviewerClient,
    pub vocabulary: Vocabulary<'a>,
    pub base: &'a Base,
}

/// A document that is trained on.
pub struct Studied {
    pub id: String,
    pub revision: DocumentRevision,
    pub fold: usize,
    sketch: Sketch,
}

/// What a context can be trained on.
#[derive(Default)]
pub struct Gathered {
    /// In order of id, each with its lessons.
    pub documents: Vec<(Studied, Vec<Lesson>)>,
    pub functors: Vec<Functor>,
    pub model_scores: ModelScores,
    pub left_out: LeftOut,
}

/// What could not be learned from.
#[derive(Default)]
pub struct LeftOut {
    /// The stated facts of each relation that the vocabulary lacks.
    pub unknown: BTreeMap<String, usize>,
    pub unplaced: usize,
    /// The facts of each document that were both accepted and rejected.
    pub contradicted: BTreeMap<String, usize>,
    pub unexamined: usize,
    /// Examined rows whose sentences are gone.
    pub outdated: usize,
    /// Documents that have changed since they were labelled.
    pub stale_labels: usize,
    /// There were more documents than a training takes.
    pub has_older: bool,
}

/// One document, ready to be trained on.
struct Prepared {
    studied: Studied,
    lessons: Vec<Lesson>,
    scores: ModelScores,
}

impl Sources<'_> {
    /// Gathers the newest documents that teach something. Each stays in the fold that `folds` gives it, so that the
    /// version in use can be scored on documents that it did not see.
    pub async fn gather(&self, folds: &HashMap<String, usize>) -> Result<Gathered> {
        let examined = self.examined().await?;
        let labelled =
            labels::documents(&self.database.connection().await?, self.base.id, MOST_DOCUMENTS).await?;
        let mut gathered = Gathered::default();
        gathered.left_out.has_older = examined.len().max(labelled.len()) >= MOST_DOCUMENTS;
        let is_examined = HashSet::<&String>::from_iter(&examined);
        // The two kinds take turns, so that neither crowds the other out.
        let mut ids = Vec::from_iter(examined.iter().enumerate());
        ids.extend(labelled.iter().filter(|id| !is_examined.contains(id)).enumerate());
        ids.sort_by_key(|(place, _)| *place);

        let mut terms = Terms::default();
        let mut room = MOST_BYTES;
        for (_, id) in ids {
            let prepared =
                self.prepare(id, is_examined.contains(id), &mut terms, &mut gathered.left_out).await?;
            let Some(Prepared { studied, mut lessons, scores }) = prepared else { continue };
            let wanted = lessons.len();
            lessons.retain(|lesson| {
                room.checked_sub(Training::bytes_of(lesson)).map(|left| room = left).is_some()
            });
            let is_full = lessons.len() < wanted;
            if !lessons.is_empty() {
                gathered.documents.push((studied, lessons));
                gathered.model_scores.models.extend(scores.models);
                for (relation, tally) in scores.by_relation {
                    let Some(Some((name, _))) = terms.0.get(&relation) else { continue };
                    *gathered.model_scores.by_relation.entry(name.clone()).or_default() += tally;
                }
            }
            if is_full {
                gathered.left_out.has_older = true;
                break;
            }
        }
        gathered.documents.sort_by(|(a, _), (b, _)| a.id.cmp(&b.id));
        gathered.deal(folds);
        gathered.functors = terms.functors(&gathered.documents);
        gathered.check_enough().map(|()| gathered)
    }

    /// Lists the newest documents that people have examined, in any context.
    async fn examined(&self) -> Result<Vec<String>> {
        let kb = self.base.reference.clone();
        let mut request =
            ListExaminedDocumentsRequest { kb, page_size: PAGE_SIZE, page_token: String::new() };
        let mut documents = Vec::new();
        loop {
            let page = self.reviewer.clone().list_examined_documents(request.clone()).await?.into_inner();
            documents.extend(page.documents);
            if page.next_page_token.is_empty() || documents.len() >= MOST_DOCUMENTS {
                return Ok(documents);
            }
            request.page_token = page.next_page_token;
        }
    }

    /// Makes one document's lessons, unless it is gone.
    async fn prepare(
        &self,
        id: &str,
        is_examined: bool,
        terms: &mut Terms,
        left_out: &mut LeftOut,
    ) -> Result<Option<Prepared>> {
        let connection = self.database.connection().await?;
        let stored = match documents::read(&connection, self.base.id, id, 0).await {
            Err(error) if error.has_reason(Reason::DocumentNotFound) => return Ok(None),
            stored => Arc::new(documents::with_outline(&connection, self.base.id, stored?).await?),
        };
        let labels = labels::of(&connection, self.base.id, id, &stored.text).await?;
        drop(connection);
        let mut taught = Taught::default();
        if is_examined {
            let (rows, undone) = (self.rows(id, false).await?, self.rows(id, true).await?);
            let (stored, context) = (stored.clone(), self.vocabulary.context.to_owned());
            taught = computed(move || Ok(Review::new(&stored.outlined(), &context, &rows, &undone).taught()))
                .await?;
        }
        let judgements = [labels.judgements, taught.judgements].concat();
        let judgements = terms.as_now_called(self.vocabulary, judgements, left_out).await?;
        left_out.unexamined += judgements.iter().filter(|one| one.teaching == Teaching::Unexamined).count();
        left_out.outdated += taught.outdated;
        left_out.stale_labels += usize::from(labels.is_stale);

        let (revision, fold) =
            (stored.revision.into(), usize::from(Sha256::digest(&stored.text)[0]) % Training::FOLDS);
        let work = move || Ok((Lessons::of(&stored.outlined(), &judgements), Sketch::of(&stored.text)));
        let (Lessons { mut lessons, unplaced, contradicted }, sketch) = computed(work).await?;
        lessons.iter_mut().for_each(|lesson| lesson.is_complete = labels.is_complete);
        left_out.unplaced += unplaced;
        left_out.contradicted.extend((contradicted > 0).then(|| (id.to_owned(), contradicted)));
        Ok(Some(Prepared {
            studied: Studied { id: id.into(), revision, fold, sketch },
            lessons,
            scores: taught.scores,
        }))
    }

    async fn rows(&self, document: &str, undone: bool) -> Result<Vec<Row>> {
        let filter = Some(RowFilter { document: document.into(), undone, ..RowFilter::default() });
        let kb = self.base.reference.clone();
        let mut request = ListRowsRequest { kb, filter, page_size: PAGE_SIZE, ..ListRowsRequest::default() };
        let mut rows = Vec::new();
        loop {
            let page = self.reviewer.clone().list_rows(request.clone()).await?.into_inner();
            rows.extend(page.rows);
            if page.next_page_token.is_empty() {
                rows.sort_by_key(|row| (row.proposal_id, row.number));
                return Ok(rows);
            }
            request.page_token = page.next_page_token;
        }
    }
}

impl Gathered {
    /// Settles each document's fold: the one that it had, else that of a copy, and else the one that its hash gave it.
    fn deal(&mut self, earlier: &HashMap<String, usize>) {
        let mut order = Vec::from_iter(self.documents.iter_mut().map(|(studied, _)| studied));
        order.sort_by_key(|studied| !earlier.contains_key(&studied.id));
        // Copies nearly always share one of their few least hashes, so only those that do are compared.
        let mut by_hash = HashMap::<i64, usize>::new();
        for place in 0..order.len() {
            let least = Vec::from_iter(order[place].sketch.0.iter().take(8).copied());
            let is_a_copy =
                |other: &&usize| order[**other].sketch.likeness(&order[place].sketch) >= Some(COPIES);
            let copy = least
                .iter()
                .filter_map(|hash| by_hash.get(hash))
                .find(is_a_copy)
                .map(|other| order[*other].fold);
            order[place].fold = earlier.get(&order[place].id).copied().or(copy).unwrap_or(order[place].fold);
            by_hash.extend(least.into_iter().map(|hash| (hash, place)));
        }
    }

    fn check_enough(&self) -> Result<()> {
        let facts_of = |lessons: &[Lesson]| lessons.iter().flat_map(stated_relations).count();
        let teaching = Vec::from_iter(self.documents.iter().filter(|(_, lessons)| facts_of(lessons) > 0));
        let facts = teaching.iter().map(|(_, lessons)| facts_of(lessons)).sum::<usize>();
        let folds = HashSet::<usize>::from_iter(teaching.iter().map(|(studied, _)| studied.fold));
        let message = if teaching.len() < LEAST_DOCUMENTS || facts < LEAST_FACTS {
            format!(
                "training needs {LEAST_FACTS} confirmed facts in {LEAST_DOCUMENTS} documents, and has {} in {}; \
                 accept more rows one by one, since a bulk accept teaches nothing, or give a gold set",
                count(facts, "fact"),
                count(teaching.len(), "document")
            )
        } else if folds.len() < 2 {
            "the reviewed documents are all copies of one text, so none can be set aside to score on; review others".into()
        } else {
            return Ok(());
        };
        let remarks = self.left_out.remarks();
        Err(Error::new(
            Reason::TooFewExamples,
            [message].into_iter().chain(remarks).collect::<Vec<_>>().join("\n"),
        ))
    }
}

fn stated_relations(lesson: &Lesson) -> impl Iterator<Item = &str> {
    let stated = lesson.marks.iter().filter(|(_, teaching)| **teaching == Teaching::Stated);
    stated.map(|(claim, _)| claim.relation.as_str())
}

/// The relations and types that the judgements use, each looked up once. Those that cannot be learned have `None`.
#[derive(Default)]
struct Terms(HashMap<String, Option<(String, Shape)>>);

impl Terms {
    /// Gives the judgements under the names that their relations now have, less those that the vocabulary lacks.
    async fn as_now_called(
        &mut self,
        vocabulary: Vocabulary<'_>,
        judgements: Vec<Judgement>,
        left_out: &mut LeftOut,
    ) -> Result<Vec<Judgement>> {
        let used = BTreeSet::from_iter(judgements.iter().map(|one| one.relation.as_str()));
        let new = Vec::from_iter(used.into_iter().filter(|name| !self.0.contains_key(*name)));
        let mut found = learnable(&vocabulary, &new).await.map_err(resumed)?;
        for name in new {
            let term = found.remove(name).map(|(slice, shape)| (slice.representative.to_string(), shape));
            self.0.insert(name.into(), term);
        }
        let mut kept = Vec::new();
        for one in judgements {
            match &self.0[&one.relation] {
                Some((name, shape)) if (*shape == Shape::Type) == (one.arguments.len() == 1) => {
                    kept.push(Judgement { relation: name.clone(), ..one });
                }
                _ if one.teaching == Teaching::Stated => {
                    *left_out.unknown.entry(one.relation).or_default() += 1
                }
                _ => {}
            }
        }
        Ok(kept)
    }

    /// Lists those that some lesson states, in order of name.
    fn functors(self, documents: &[(Studied, Vec<Lesson>)]) -> Vec<Functor> {
        let lessons = documents.iter().flat_map(|(_, lessons)| lessons);
        let stated = HashSet::<&str>::from_iter(lessons.flat_map(stated_relations));
        let known = BTreeMap::from_iter(self.0.into_values().flatten());
        let used = known.into_iter().filter(|(name, _)| stated.contains(name.as_str()));
        used.map(|(name, shape)| Functor { name, shape, skill: Skill::None }).collect()
    }
}
