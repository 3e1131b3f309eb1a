//! Grades the open rows that a change has affected, against the KB and the earlier rows that are not
//! rejected.

use std::collections::{BTreeSet, HashMap};

use lectern_api::RowKind;
use lectern_api::kb::{CheckMode, CheckRequest, CheckedLine};
use lectern_api::logic::sentex::Place;
use lectern_api::logic::{Problem, Sentex, Verdict, VerdictRow};
use lectern_api::reviewer::{Row, RowState};
use lectern_runtime::bases::Base;
use lectern_runtime::queue::Lease;
use lectern_runtime::{Error, Result};

use super::affected::{self, Outline};
use super::{follow, identities, proposal_of, suggestions};
use crate::Reviewer;
use crate::proposal_key::ProposalKey;
use crate::rows::grades::{self, DOUBTED, Graded};
use crate::rows::{self, Parameters, Stored};

/// A new grade may show that more rows are involved. After so many tries, all are taken.
const NARROW_TRIES: usize = 4;

/// Grades the rows of one proposal that its changes have affected, and stores their grades.
pub async fn run(reviewer: &Reviewer, lease: &Lease) -> Result<()> {
    let key = proposal_of(lease)?;
    let base = Base::held(&reviewer.database, lease.kb).await?;
    while let Some(mut pending) = Pending::read(reviewer, key).await? {
        let mut wanted = affected::wanted(&pending.rows, &pending.touched);
        let batch = grade(reviewer, &base, key, &mut pending, &mut wanted).await?;
        let mut graded = Vec::from_iter(batch.open());
        let mut asked = Vec::from_iter(graded.iter_mut().filter(|new| wanted.contains(&new.row.number)));
        identities::give(reviewer, &base, key, &pending.rows, &mut asked).await?;
        suggestions::give(reviewer, &base, &mut asked).await?;

        let mut connection = reviewer.database.connection().await?;
        let transaction = connection.transaction().await?;
        let proposal = key.lock(&transaction).await?;
        // Later changes have queued their own grading. But if another worker has stored grades meanwhile,
        // these were worked out from rows that are out of date.
        let settle = "
            update proposals set graded = $4, touched = touched[$5::integer + 1:], grading_error = '', error_reason = ''
            where kb = $1 and id = $2 and graded = $3";
        let taken = pending.touched.len() as i32;
        let parameters: &Parameters = &[&key.kb, &key.id, &pending.graded, &pending.changes, &taken];
        if transaction.execute(settle, parameters).await? == 1 {
            grades::store(&transaction, key, &proposal, &graded).await?;
            let watched: BTreeSet<String> = graded.iter().flat_map(Graded::watches).collect();
            // Every open row that watched a touched term has just been graded, so none of them is missed here.
            let given_up = pending.touched.iter().filter(|term| !watched.contains(*term));
            follow::unwatch(&transaction, key, Vec::from_iter(given_up)).await?;
            follow::watch(&transaction, key, &proposal, watched, batch.revision).await?;
            return lease.complete(transaction).await;
        }
    }
    lease.complete(reviewer.database.connection().await?.transaction().await?).await
}

/// Notes on the proposal why its grading failed. After a lasting fault the touched terms and stale rows stay,
/// so the next change tries them again.
pub async fn record_fault(reviewer: &Reviewer, lease: &Lease, error: &Error) -> Result<()> {
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    // The fault may be the lost answer to a commit, and then no later grading would clear it.
    let record = "
        update proposals set grading_error = $3, error_reason = $5, graded = case when $4 then graded else changes end
        where kb = $1 and id = $2 and graded < changes";
    let key = proposal_of(lease)?;
    let parameters: &Parameters =
        &[&key.kb, &key.id, &error.to_string(), &error.is_passing(), &error.reason()];
    transaction.execute(record, parameters).await?;
    if error.is_passing() { Ok(transaction.commit().await?) } else { lease.complete(transaction).await }
}

/// Grades the wanted rows, and adds to them until no grade depends on, or bears on, a row that was left out.
async fn grade(
    reviewer: &Reviewer,
    base: &Base,
    key: ProposalKey,
    pending: &mut Pending,
    wanted: &mut BTreeSet<u32>,
) -> Result<Batch> {
    let mut batch = Batch::default();
    let mut checked = BTreeSet::new();
    for tries in 0.. {
        let mut company = affected::company(&pending.rows, wanted);
        if company.is_subset(&checked) {
            break;
        }
        if tries >= NARROW_TRIES {
            company = pending.rows.iter().map(|row| row.number).collect();
        }
        batch = Batch::check(reviewer, base, key, &company).await?;
        checked = company;
        let (mut altered, mut doubts_changed) = (BTreeSet::new(), Vec::new());
        for graded in batch.open() {
            if graded.alters_company() {
                altered.insert(graded.row.number);
            }
            if let Some(outline) = pending.row(graded.row.number) {
                outline.goes_first |= graded.goes_first;
                outline.watches.extend(graded.watches());
                let old =
                    BTreeSet::from_iter(outline.touches.extract_if(.., |mark| mark.starts_with(DOUBTED)));
                let new = BTreeSet::from_iter(
                    graded.touches.iter().filter(|mark| mark.starts_with(DOUBTED)).cloned(),
                );
                doubts_changed.extend(old.symmetric_difference(&new).cloned());
                outline.touches.extend(graded.touches);
            }
        }
        let doubted = affected::doubted(&doubts_changed).collect();
        wanted.extend(
            pending.rows.iter().filter(|row| row.is_open && row.has_any(&doubted)).map(|row| row.number),
        );
        wanted.extend(affected::dependents(&pending.rows, &altered));
    }
    Ok(batch)
}

/// What waited to be graded at one moment.
struct Pending {
    changes: i32,
    graded: i32,
    touched: Vec<String>,
    rows: Vec<Outline>,
}

impl Pending {
    async fn read(reviewer: &Reviewer, key: ProposalKey) -> Result<Option<Self>> {
        let connection = reviewer.database.connection().await?;
        let select =
            "select changes, graded, touched from proposals where kb = $1 and id = $2 and graded < changes";
        let Some(proposal) = connection.query_opt(select, &[&key.kb, &key.id]).await? else {
            return Ok(None);
        };
        let select = "
            select number, state = 'open', stale, names, touches, watches, removes, goes_first from rows
            where kb = $1 and proposal = $2 and state in ('open', 'accepted', 'applying') order by number";
        let outline = |row: &tokio_postgres::Row| Outline {
            number: row.get::<_, i32>(0) as u32,
            is_open: row.get(1),
            is_stale: row.get(2),
            names: row.get(3),
            touches: row.get(4),
            watches: row.get(5),
            removes: row.get(6),
            goes_first: row.get(7),
        };
        let rows = connection.query(select, &[&key.kb, &key.id]).await?.iter().map(outline).collect();
        Ok(Some(Self { changes: proposal.get(0), graded: proposal.get(1), touched: proposal.get(2), rows }))
    }

    fn row(&mut self, number: u32) -> Option<&mut Outline> {
        let place = self.rows.binary_search_by_key(&number, |row| row.number).ok()?;
        self.rows.get_mut(place)
    }
}

/// Some rows, graded together.
#[derive(Default)]
struct Batch {
    rows: Vec<Stored>,
    grades: Vec<VerdictRow>,
    revision: u64,
}

impl Batch {
    /// Has the critic check these rows together, in order of number.
    async fn check(
        reviewer: &Reviewer,
        base: &Base,
        key: ProposalKey,
        numbers: &BTreeSet<u32>,
    ) -> Result<Self> {
        let mut rows = rows::numbered(&reviewer.database.connection().await?, key, numbers.clone()).await?;
        rows.retain(|stored| {
            matches!(stored.row.state(), RowState::Open | RowState::Accepted | RowState::Applying)
        });
        let removals = rows.iter().filter_map(|stored| stored.row.takes_out());
        let remove: Vec<_> = removals.map(|removal| removal.handle).collect();
        let adding = Vec::from_iter(rows.iter().filter(|stored| stored.row.kind() != RowKind::Removes));
        let checked_line =
            |own: &&Stored| CheckedLine::cited(&own.row.line, own.row.citation.as_ref(), own.pick);
        let check = CheckRequest {
            kb: base.reference.clone(),
            lines: adding.iter().map(checked_line).collect(),
            remove: remove.clone(),
            mode: CheckMode::Chosen.into(),
            with_glosses: true,
            ..Default::default()
        };
        let checked = reviewer.kb.clone().check(check).await?.into_inner();
        let mut gone = HashMap::<u64, Problem>::new();
        for refusal in checked.remove_refusals {
            gone.extend(refusal.problem.map(|problem| (remove[refusal.index as usize], problem)));
        }
        let numbers = Vec::from_iter(adding.iter().map(|stored| stored.row.number));
        let mut verdicts = checked.rows.into_iter().map(|grade| renumbered(grade, &numbers));
        let grade = |Stored { row, .. }: &Stored| {
            with_removal(row, if row.kind() == RowKind::Removes { None } else { verdicts.next() }, &gone)
        };
        let grades = rows.iter().map(grade).collect();
        Ok(Self { rows, grades, revision: checked.revision })
    }

    /// Gives the open rows with their new grades. A decided row keeps the grade that the person saw.
    fn open(&self) -> impl Iterator<Item = Graded<'_>> {
        let open =
            self.rows.iter().zip(&self.grades).filter(|(stored, _)| stored.row.state() == RowState::Open);
        open.map(|(stored, grade)| Graded::new(&stored.row, grade.clone()))
    }
}

/// Gives the grade with each line of the batch named by its row's number, less 1, whichever rows the batch
/// held.
fn renumbered(mut grade: VerdictRow, numbers: &[u32]) -> VerdictRow {
    let mut lines: Vec<&mut Sentex> = Vec::new();
    if let Some(chosen) = &mut grade.chosen {
        lines.extend(chosen.problems.iter_mut().flat_map(|problem| &mut problem.causes));
        lines.extend(chosen.contradicts.iter_mut().chain(&mut chosen.same_as));
    }
    lines.extend(grade.problems.iter_mut().flat_map(|problem| &mut problem.causes));
    lines.extend(grade.contradicts.iter_mut().chain(&mut grade.same_as));
    for line in lines {
        if let Some(Place::BatchIndex(index)) = &mut line.place {
            *index = numbers[*index as usize] - 1;
        }
    }
    VerdictRow { repeats: None, ..grade }
}

/// Gives a row's grade with its removal taken into account. A row that only removes has no line to grade, and
/// any removal is refused once its line has gone.
fn with_removal(row: &Row, grade: Option<VerdictRow>, gone: &HashMap<u64, Problem>) -> VerdictRow {
    let problems = Vec::from_iter(row.removal.iter().flat_map(|removal| gone.get(&removal.handle)).cloned());
    let storable = problems.is_empty();
    if storable && let Some(grade) = grade {
        return grade;
    }
    let verdict = if storable { Verdict::Ok } else { Verdict::Refused };
    let line = row.line.clone();
    let grade = VerdictRow { line, verdict: verdict.into(), problems, storable, ..VerdictRow::default() };
    VerdictRow { chosen: Some(grade.as_written()), ..grade }
}
