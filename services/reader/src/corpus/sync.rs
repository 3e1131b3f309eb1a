//! Comparing a source with all that it should have.

use std::collections::{BTreeMap, HashSet};

use lectern_api::Reason;
use lectern_api::reader::{SyncEntry, SyncSourceRequest, SyncSourceResponse};
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::{GenericClient, Link};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};

use super::{foreign, removal, repeated, source_named};
use crate::Reader;

const ENTRIES: usize = 200_000;
const RETAINED_NAMED: i64 = 1000;

/// The entries, by id.
fn admit(request: &SyncSourceRequest) -> Result<BTreeMap<&str, &SyncEntry>> {
    validate::text("a source's name", &request.source, validate::NAME_BYTES)?;
    if request.entries.len().max(request.unreadable.len()) > ENTRIES {
        return Err(Error::too_large(format!(
            "a source holds at most {ENTRIES} documents; divide them among several"
        )));
    }
    if request.entries.is_empty() && request.unreadable.is_empty() && !request.allow_empty {
        let message = format!(
            "there are no documents, so all of {} would be removed; set `allow_empty` if it is meant",
            source_named(&request.source)
        );
        return Err(Error::new(Reason::EmptySync, message));
    }
    let mut entries = BTreeMap::new();
    for entry in &request.entries {
        validate::document_id(&entry.id)?;
        if entries.insert(entry.id.as_str(), entry).is_some() {
            return Err(repeated(&entry.id));
        }
    }
    Ok(entries)
}

async fn compare(
    client: &Link<impl GenericClient>,
    kb: i32,
    request: &SyncSourceRequest,
) -> Result<SyncSourceResponse> {
    let (mut entries, unreadable) =
        (admit(request)?, HashSet::<&str>::from_iter(request.unreadable.iter().map(String::as_str)));
    let is_unreadable = |origin: &str| {
        unreadable.contains(origin)
            || origin.match_indices('/').any(|(end, _)| unreadable.contains(&origin[..=end]))
    };
    let select = "select id, stamp, origin, state = 'live', parser from documents where kb = $1 and source = $2 and state <> 'deleted' order by id";
    let (mut plan, mut live) = (SyncSourceResponse::default(), 0);
    for row in client.query(select, &[&kb, &request.source]).await? {
        let (id, stamp, is_live): (&str, &str, bool) = (row.get(0), row.get(1), row.get(3));
        live += usize::from(is_live);
        let list = match entries.get(id) {
            Some(given) if given.stamp != stamp || stamp.is_empty() => continue,
            Some(given) if is_live && !given.parser.is_empty() && given.parser != row.get::<_, &str>(4) => {
                continue;
            }
            Some(_) if is_live => &mut plan.unchanged,
            Some(_) => &mut plan.erased,
            None if !is_live => continue,
            None if request.keep_all || is_unreadable(row.get(2)) => &mut plan.kept,
            None => &mut plan.removed,
        };
        list.push(id.into());
        entries.remove(id);
    }
    plan.stale = entries.into_keys().map(Into::into).collect();
    plan.removes_most = plan.removed.len() * 2 > live;

    let taken = "select id, source from documents where kb = $1 and id = any($3) and state = 'live' and source <> $2 order by id limit 1";
    if let Some(other) = client.query_opt(taken, &[&kb, &request.source, &plan.stale]).await? {
        return Err(foreign(other.get(0), other.get(1)));
    }
    let others = "
        select id, count(*) over () from (
            select id from documents where kb = $1 and source < $2 and state = 'live'
            union all select id from documents where kb = $1 and source > $2 and state = 'live') others
        order by id limit $3";
    let others = client.query(others, &[&kb, &request.source, &RETAINED_NAMED]).await?;
    plan.retained_count = others.first().map_or(0, |row| row.get::<_, i64>(1) as u64);
    plan.retained = others.iter().map(|row| row.get(0)).collect();
    Ok(plan)
}

pub async fn sync(
    reader: &Reader,
    caller: &Caller,
    request: SyncSourceRequest,
) -> Result<SyncSourceResponse> {
    let id = (!request.dry_run).then(|| RequestId::new(&request.request_id, caller, &request)).transpose()?;
    let kb = reader.base(&request.kb).await?.id;
    let mut connection = reader.database.connection().await?;
    if let Some(id) = &id
        && let Some(first) = id.answered(&connection, kb).await?
    {
        return Ok(first);
    }
    let plan = compare(&connection, kb, &request).await?;
    let Some(id) = id.filter(|_| !plan.removed.is_empty()) else { return Ok(plan) };
    if plan.removes_most && !request.allow_most {
        let message = format!(
            "this would remove {} documents, which is most of {}; set `allow_most` if it is meant",
            plan.removed.len(),
            source_named(&request.source)
        );
        return Err(Error::new(Reason::RemovesMost, message));
    }
    let transaction = connection.transaction().await?;
    if let Some(first) = id.claim(&transaction, kb).await? {
        return Ok(first);
    }
    let ids = plan.removed.iter().cloned().collect();
    removal::delete_all(&transaction, kb, &caller.subject, &request.source, &ids, Priority::Bulk).await?;
    id.commit(transaction, kb, plan).await
}
