//! An edit's account of its plans: the handles and ids that it gives out, the rows to write, and what they
//! add up to.

use std::collections::HashMap;
use std::sync::Arc;

use lectern_api::kb::{EditCounts, EditResponse};
use lectern_api::logic::Evidence;
use lectern_logic::CoreFunctor::Label;
use lectern_logic::batch::Plan;
use lectern_logic::lookup::{Fetched, Handle, Key, Sentex, declared_under};
use lectern_logic::name;
use lectern_logic::names::is_spelled_from;
use lectern_logic::{Literal, Value};
use lectern_runtime::Result;
use lectern_runtime::postgres::{GenericClient, TracedClient, Transaction, pipelined};
use tokio_postgres::Row;
use tokio_postgres::types::ToSql;

use super::evidence::{NewEvidence, OfferedEvidence};
use super::names::{Names, NewNames};
use super::sentexes::NewSentexes;
use crate::store::{Mark, Snapshot};

const RECORD: &str = "
    with counted as (
        update knowledge_bases set
            revision = $2, edited = clock_timestamp(),
            last_handle = last_handle + $5::integer, last_evidence = last_evidence + $8::integer,
            sentexes = sentexes + $5 - $6::integer, evidence = evidence + $8 - $9::integer, rules = rules + $10::integer,
            vocabulary = case when $11 then $2 else vocabulary end
        where id = $1 returning edited, last_evidence)
    insert into revisions select $1, $2, edited, $3, $4, $5, $6, $7, $8, $9, last_evidence from counted returning time";

/// All that one edit has given out and counted so far, over one plan or several.
pub struct Ledger {
    at: Snapshot,
    last_handle: i64,
    new_handles: HashMap<Handle, i64>,
    /// The handle of each addition so far.
    handles: Vec<u64>,
    pub counts: EditCounts,
    more_rules: i32,
    changes_vocabulary: bool,
    changed_declarations: Vec<Key>,
    names: Names,
    pieces: OfferedEvidence,
}

/// The new rows of one plan.
pub struct Writes(NewNames, NewSentexes, NewEvidence);

impl Writes {
    /// Writes the names, the sentexes and the evidence, without waiting between them.
    pub async fn store(self, transaction: &Transaction<'_>) -> Result<()> {
        let Self(names, sentexes, evidence) = self;
        let others = pipelined(sentexes.store(transaction), evidence.store(transaction));
        pipelined(names.store(transaction), others).await.map(drop)
    }
}

/// What an edit did, which holds once its transaction commits.
pub struct Outcome {
    pub response: EditResponse,
    made: Option<(Snapshot, Mark, Vec<Key>)>,
}

impl From<EditResponse> for Outcome {
    fn from(response: EditResponse) -> Self {
        Self { response, made: None }
    }
}

impl Outcome {
    /// Tells the cache of declarations what the edit changed, which saves the next request from asking
    /// Postgres.
    pub fn note_committed(self) {
        if let Some((before, now, keys)) = self.made {
            before.note_changes(now, keys);
        }
    }
}

impl Ledger {
    /// Starts an edit's account. `locked` is the knowledge base's row.
    pub fn new(at: Snapshot, locked: &Row) -> Self {
        let last_handle = locked.get("last_handle");
        Self {
            at,
            last_handle,
            new_handles: HashMap::new(),
            handles: Vec::new(),
            counts: EditCounts::default(),
            more_rules: 0,
            changes_vocabulary: false,
            changed_declarations: Vec::new(),
            names: Names::default(),
            pieces: OfferedEvidence::after(last_handle, locked.get("last_evidence")),
        }
    }

    fn number(&self, handle: Handle) -> i64 {
        match handle {
            Handle::Stored(handle) => handle as i64,
            Handle::Added(_) => self.new_handles[&handle],
        }
    }

    fn count(&mut self, plan: &Plan) {
        let rules = |sentexes: &[Arc<Sentex>]| {
            sentexes.iter().filter(|sentex| sentex.sentence.as_fact().is_none()).count() as i32
        };
        self.counts.added += plan.created.len() as u32;
        self.counts.removed += plan.removed.len() as u32;
        self.counts.restated += plan.restated.len() as u32;
        self.more_rules += rules(&plan.created) - rules(&plan.removed);
        let mut facts =
            plan.created.iter().chain(&plan.removed).filter_map(|sentex| sentex.sentence.as_fact());
        self.changes_vocabulary |= facts.any(changes_readings);
        let changed = plan.created.iter().chain(&plan.removed).chain(&plan.restated);
        self.changed_declarations.extend(changed.flat_map(|sentex| declared_under(sentex)));
    }

    /// Counts a plan, gives its new sentexes their handles, and gives the rows to write. Each piece of
    /// `offered` has the place of its addition in the plan. `client` sees what the edit has withdrawn.
    pub async fn enter(
        &mut self,
        client: &TracedClient<impl GenericClient>,
        plan: &Plan,
        offered: Vec<(usize, Evidence)>,
        fetched: &Fetched,
    ) -> Result<Writes> {
        let next = self.at.next();
        let first_handle = self.last_handle + i64::from(self.counts.added) + 1;
        self.new_handles.extend(plan.created.iter().map(|sentex| sentex.handle).zip(first_handle..));
        self.count(plan);
        let handles = Vec::from_iter(plan.handles.iter().map(|handle| self.number(*handle)));
        self.handles.extend(handles.iter().map(|handle| *handle as u64));
        let offered = offered.into_iter().map(|(place, piece)| (handles[place], piece));
        let evidence = self.pieces.new_among(client, next, offered).await?;
        self.counts.evidence_added += evidence.count;
        let sentexes = NewSentexes::of(next, plan, |handle| self.number(handle))?;
        Ok(Writes(self.names.new_among(next.kb, &plan.created, fetched), sentexes, evidence))
    }

    /// Records the revision, if anything changed.
    pub async fn close(self, transaction: &Transaction<'_>, actor: &str, note: &str) -> Result<Outcome> {
        let Self { at, counts, handles, more_rules, changes_vocabulary, .. } = self;
        let response = |at: Snapshot| EditResponse {
            stored: true,
            revision: at.number(),
            handles,
            counts: Some(counts),
            ..EditResponse::default()
        };
        if counts == EditCounts::default() {
            return Ok(response(at).into());
        }
        let Snapshot { kb, revision, .. } = at.next();
        let parameters: &[&(dyn ToSql + Sync)] = &[
            &kb,
            &revision,
            &actor,
            &note,
            &(counts.added as i32),
            &(counts.removed as i32),
            &(counts.restated as i32),
            &(counts.evidence_added as i32),
            &(counts.evidence_withdrawn as i32),
            &more_rules,
            &changes_vocabulary,
        ];
        let recorded = transaction.query_one(&transaction.prepare_cached(RECORD).await?, parameters).await?;
        let made = Some((at, Mark { revision, time: recorded.get(0) }, self.changed_declarations));
        Ok(Outcome { response: response(at.next()), made })
    }
}

/// Says whether the fact may change what a document's reading gives. An individual's own spelling does not.
fn changes_readings(fact: &Literal) -> bool {
    match (fact.core(), &fact.args[..]) {
        (Some(Label), [Value::Symbol(own), Value::String(words)]) if name::is_individual(own) => {
            !is_spelled_from(own, words)
        }
        _ => {
            name::is_vocabulary(fact.head())
                || [name::WORKED_EXAMPLE, name::TABLE_COLUMN].contains(&fact.head())
        }
    }
}
