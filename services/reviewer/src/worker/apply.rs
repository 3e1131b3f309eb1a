//! Sends a frozen batch to the KB as one edit.
//!
//! The request id is the application's id and round, and the batch changes only together with the round.
//! So a worker that dies, or wakes late, can only repeat an edit whose outcome the KB has already fixed.

use std::collections::{BTreeMap, HashSet};

use lectern_api::RowKind;
use lectern_api::kb::{
    Addition, EditRequest, EditResponse, Expectation, Identity, IfLast, Opposites, Refusal, Withdrawal,
};
use lectern_api::reviewer::{Proposal, ProposedLine, Row};
use lectern_logic::CoreFunctor::Label;
use lectern_logic::problem::Kind;
use lectern_logic::{Line, Strength, Value, verdict};
use lectern_runtime::bases::Base;
use lectern_runtime::postgres::Transaction;
use lectern_runtime::queue::Lease;
use lectern_runtime::{Error, KbRevision, Result};
use prost::Message;
use uuid::Uuid;

use crate::proposal_key::ProposalKey;
use crate::rows::{BY_NUMBER, Parameters};
use crate::{Reviewer, endings, memory, rows, undo};

/// Sends an application's rows round after round, until the KB stores those that are left.
pub async fn run(reviewer: &Reviewer, lease: &Lease) -> Result<()> {
    let base = Base::held(&reviewer.database, lease.kb).await?;
    loop {
        let round =
            Round::current(&reviewer.database.connection().await?.transaction().await?, lease).await?;
        let outcome = round.send(reviewer, &base).await?;

        let mut connection = reviewer.database.connection().await?;
        let transaction = connection.transaction().await?;
        round.key.lock(&transaction).await?;
        lease.fence(&transaction).await?;
        if outcome.stored {
            round.mark_applied(&transaction, &outcome).await?;
            return lease.complete(transaction).await;
        }
        round.mark_last_evidence(&transaction, &outcome).await?;
        round.return_refused(&transaction, &outcome).await?;
        transaction.commit().await?;
    }
}

/// Notes why an application failed, and thaws its rows if the fault will last. A passing fault may have come
/// after the KB's commit, so the edit is sent again until it has an answer.
pub async fn record_fault(reviewer: &Reviewer, lease: &Lease, error: &Error) -> Result<()> {
    let mut connection = reviewer.database.connection().await?;
    let transaction = connection.transaction().await?;
    let Round { key, application, .. } = Round::current(&transaction, lease).await?;
    lease.fence(&transaction).await?;
    let record = "update applications set error = $3, ended = $4, error_reason = $5 where kb = $1 and id = $2 and not ended";
    transaction
        .execute(record, &[&key.kb, &application, &error.to_string(), &!error.is_passing(), &error.reason()])
        .await?;
    if error.is_passing() {
        return Ok(transaction.commit().await?);
    }
    let thaw = "update rows set state = 'accepted', application = null, version = version + 1 where kb = $1 and proposal = $2 and application = $3";
    transaction.execute(thaw, &[&key.kb, &key.id, &application]).await?;
    lease.complete(transaction).await
}

/// One try at storing an application's rows. Refused rows drop out, and the rest make the next round.
struct Round {
    key: ProposalKey,
    application: Uuid,
    number: i32,
    actor: String,
    proposal: Proposal,
    expect: Vec<Expectation>,
    rows: Vec<Row>,
}

/// The items of an edit, each with the number of the row that it is for. The proposal's own expectations have
/// 0.
#[derive(Default)]
struct Items {
    add: Vec<(u32, Addition)>,
    remove: Vec<(u32, u64)>,
    withdraw: Vec<(u32, Withdrawal)>,
    expect: Vec<(u32, Expectation)>,
}

/// Gives the number of the row that each item is for.
fn owners<T>(items: &[(u32, T)]) -> Vec<u32> {
    items.iter().map(|(row, _)| *row).collect()
}

/// Gives the labels that keep the spelling of the line's names, but for the names that are `labelled` already.
fn labels<'a>(row: &'a Row, line: &str, labelled: &mut HashSet<&'a str>) -> Vec<String> {
    let Ok(line) = Line::parse(line) else { return Vec::new() };
    let is_used = |name: &str| line.sentence.symbols().any(|symbol| &**symbol == name);
    let needed = row
        .identities
        .iter()
        .filter(|own| !own.label.is_empty() && is_used(&own.name) && labelled.insert(&own.name));
    let label = |own: &Identity| {
        let sentence = Value::call(Label, [Value::symbol(&own.name), Value::string(&own.label)]);
        Line::new(sentence, line.context.clone(), Strength::Default).to_string()
    };
    needed.map(label).collect()
}

impl Round {
    /// Reads the round that is due. It locks the proposal, so that the round and its rows are read as one.
    async fn current(transaction: &Transaction<'_>, lease: &Lease) -> Result<Self> {
        let application: Uuid = lease.subject.parse().map_err(Error::internal)?;
        let select = "
            select proposal, round, actor, (select expect from proposals where kb = $1 and id = proposal) as expect
            from applications where kb = $1 and id = $2";
        let id = transaction.query_one(select, &[&lease.kb, &application]).await?.get("proposal");
        let key = ProposalKey { kb: lease.kb, id };
        let proposal = key.lock(transaction).await?;
        let found = transaction.query_one(select, &[&lease.kb, &application]).await?;
        let condition = "state = 'applying' and application = $3";
        let frozen = rows::select(transaction, key, condition, &[&application]).await?;
        let expected: Vec<&[u8]> = found.get("expect");
        Ok(Self {
            key,
            application,
            number: found.get("round"),
            actor: found.get("actor"),
            proposal,
            expect: expected.into_iter().map(Expectation::decode).collect::<Result<_, _>>()?,
            rows: frozen.into_iter().map(|stored| stored.row).collect(),
        })
    }

    fn items(&self) -> Items {
        let mut items =
            Items { expect: self.expect.iter().map(|line| (0, line.clone())).collect(), ..Items::default() };
        let mut rows = Vec::from_iter(&self.rows);
        rows.sort_by_cached_key(|row| !Line::parse(&row.line).is_ok_and(|line| verdict::goes_first(&line)));
        let mut labelled = HashSet::new();
        for row in rows {
            let actor = row.decision.as_ref().map(|decision| decision.actor.clone()).unwrap_or_default();
            let plain =
                |line: &String| Addition { line: line.clone(), actor: actor.clone(), ..Addition::default() };
            items.add.extend(row.declarations.iter().map(|line| (row.number, plain(line))));
            if let Some(chosen) = row.chosen()
                && row.kind() != RowKind::Removes
            {
                items.add.extend(
                    labels(row, &chosen.line, &mut labelled).iter().map(|line| (row.number, plain(line))),
                );
                // The person saw these, and no other.
                let lines = chosen.contradicts.iter().map(|opposite| opposite.line.clone()).collect();
                let own = Addition {
                    citation: row.citation.clone(),
                    known_opposites: Some(Opposites { lines }),
                    inherits: row.inherits.clone(),
                    ..plain(&chosen.line)
                };
                items.add.push((row.number, own));
            }
            let Some(removal) = &row.removal else { continue };
            // A line goes only if the person was told that it would.
            let if_last = match row.takes_out() {
                Some(_) => IfLast::Remove,
                None if removal.keep_line => IfLast::Unspecified,
                None => IfLast::Refuse,
            };
            let withdrawal =
                |id: &u64| (row.number, Withdrawal { evidence_id: *id, if_last: if_last.into() });
            items.withdraw.extend(removal.evidence_ids.iter().map(withdrawal));
            if removal.evidence_ids.is_empty() {
                items.remove.push((row.number, removal.handle));
                let expectation = Expectation { handle: removal.handle, line: removal.line.clone() };
                items.expect.push((row.number, expectation));
            }
        }
        items
    }

    /// Sends the round's edit to the KB. With no rows left there is nothing to ask.
    async fn send(&self, reviewer: &Reviewer, base: &Base) -> Result<EditResponse> {
        fn bare<T>(items: Vec<(u32, T)>) -> Vec<T> {
            items.into_iter().map(|(_, item)| item).collect()
        }
        if self.rows.is_empty() {
            return Ok(EditResponse { stored: true, ..EditResponse::default() });
        }
        let items = self.items();
        let edit = EditRequest {
            kb: base.reference.clone(),
            request_id: format!("{}/{}", self.application, self.number),
            add: bare(items.add),
            remove: bare(items.remove),
            withdraw: bare(items.withdraw),
            expect: bare(items.expect),
            note: format!("proposal {}, applied by {}", self.key.id, self.actor),
            remove_unused_spellings: true,
            ..Default::default()
        };
        Ok(reviewer.kb.clone().edit(edit).await?.into_inner())
    }

    async fn mark_applied(&self, transaction: &Transaction<'_>, outcome: &EditResponse) -> Result<()> {
        // A row's own line comes after its removal, its declarations and its labels, so its handle is the one that stays.
        let removed = self.rows.iter().filter_map(|row| Some((row.number, row.removal.as_ref()?.handle)));
        let stored =
            removed.chain(owners(&self.items().add).into_iter().zip(outcome.handles.iter().copied()));
        let stored: BTreeMap<_, _> = stored.map(|(row, handle)| (row as i32, handle as i64)).collect();
        let revision = KbRevision::from(outcome.revision);
        let applied = self.rows.iter().filter_map(|row| Some((row, *stored.get(&(row.number as i32))?)));
        endings::note(transaction, self.key.kb, revision, applied).await?;
        let (numbers, handles): (Vec<_>, Vec<_>) = stored.into_iter().unzip();
        let changed = outcome.counts.unwrap_or_default() != Default::default();
        let update = "
            with ended as (update applications set ended = true, error = '', error_reason = '', revision = $6, changed = $7, applied = $4 where kb = $1 and id = $3)
            update rows set state = 'applied', handle = new.handle, version = version + 1
            from unnest($4::integer[], $5::bigint[]) new (number, handle)";
        let parameters: &Parameters =
            &[&self.key.kb, &self.key.id, &self.application, &numbers, &handles, &revision, &changed];
        transaction.execute(&format!("{update} {BY_NUMBER}"), parameters).await?;
        if self.proposal.undoes > 0 {
            undo::note_applied(transaction, self.key, &handles).await?;
        }
        let corrected =
            self.rows.iter().filter(|row| !row.proposed_line.is_empty()).map(|row| row.number as i32);
        memory::queue_recalls(transaction, self.key, &Vec::from_iter(corrected)).await?;
        self.key.changed(transaction, &[]).await
    }

    /// Turns the withdrawals whose line has lost its other evidence into offers to remove it.
    async fn mark_last_evidence(&self, transaction: &Transaction<'_>, outcome: &EditResponse) -> Result<()> {
        let owners = owners(&self.items().withdraw);
        let is_last = |refusal: &&Refusal| {
            refusal.problem.iter().any(|problem| problem.r#type == Kind::Changed.as_str())
        };
        for refusal in outcome.withdraw_refusals.iter().filter(is_last) {
            let Some(&number) = owners.get(refusal.index as usize) else { continue };
            let number = number as i32;
            let ProposalKey { kb, id } = &self.key;
            let select = "select proposed from rows where kb = $1 and proposal = $2 and number = $3";
            let found = transaction.query_one(select, &[kb, id, &number]).await?;
            let mut proposed = ProposedLine::decode(found.get::<_, &[u8]>(0))?;
            if let Some(removal) = &mut proposed.removal {
                removal.other_evidence = false;
            }
            let update = "update rows set proposed = $4 where kb = $1 and proposal = $2 and number = $3";
            transaction.execute(update, &[kb, id, &number, &proposed.encode_to_vec()]).await?;
        }
        Ok(())
    }

    /// Reopens the refused rows. The rest go in the next round, unless the proposal goes in whole or has lost
    /// a line that it relies on.
    async fn return_refused(&self, transaction: &Transaction<'_>, outcome: &EditResponse) -> Result<()> {
        let items = self.items();
        let mut refused = BTreeMap::<i32, String>::new();
        for (owners, refusals) in [
            (owners(&items.add), &outcome.add_refusals),
            (owners(&items.remove), &outcome.remove_refusals),
            (owners(&items.withdraw), &outcome.withdraw_refusals),
            (owners(&items.expect), &outcome.expect_refusals),
        ] {
            for refusal in refusals {
                if let (Some(row), Some(problem)) = (owners.get(refusal.index as usize), &refusal.problem) {
                    refused.insert(*row as i32, problem.message.clone());
                }
            }
        }
        let for_all = match (refused.remove(&0), refused.keys().next()) {
            (Some(unmet_expectation), _) => Some(unmet_expectation),
            (None, Some(first)) if self.proposal.whole => {
                Some(format!("row {first} of the same change was refused"))
            }
            (None, Some(_)) => None,
            (None, None) => Some("the knowledge base gave no reason".into()),
        };
        if let Some(reason) = for_all {
            for row in &self.rows {
                refused.entry(row.number as i32).or_insert_with(|| reason.clone());
            }
        }
        let (numbers, reasons): (Vec<_>, Vec<_>) = refused.into_iter().unzip();
        let update = "
            with next as (update applications set round = round + 1, returned = returned || $4::integer[] where kb = $1 and id = $3)
            update rows set state = 'open', stale = true, application = null, declarations = '{}', returned = new.reason, version = version + 1
            from unnest($4::integer[], $5::text[]) new (number, reason)";
        let parameters: &Parameters = &[&self.key.kb, &self.key.id, &self.application, &numbers, &reasons];
        transaction.execute(&format!("{update} {BY_NUMBER}"), parameters).await?;
        self.key.changed(transaction, &[]).await
    }
}
