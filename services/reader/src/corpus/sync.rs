//! Comparing a source with all that it should have.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use lectern_api::Reason;
use lectern_api::reader::{SyncEntry, SyncSourceRequest, SyncSourceResponse};
use lectern_runtime::access::Caller;
use lectern_runtime::postgres::{GenericClient, TracedClient};
use lectern_runtime::queue::Priority;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, KbId, Result, validate};

use super::identity::file_name;
use super::{LockedDocument, foreign, removal, repeated, source_named};
use crate::Reader;

const ENTRIES: usize = 200_000;
const RETAINED_NAMED: i64 = 1000;

/// Answers `SyncSource`. It says which files the caller must send, and deletes the documents that are no
/// longer listed.
pub async fn sync(
    reader: &Reader,
    caller: &Caller,
    request: SyncSourceRequest,
) -> Result<SyncSourceResponse> {
    let id =
        if request.dry_run { None } else { Some(RequestId::new(&request.request_id, caller, &request)?) };
    let kb = reader.base(&request.kb).await?.id;
    let mut connection = reader.database.connection().await?;
    if let Some(id) = &id
        && let Some(first) = id.answered(&connection, kb).await?
    {
        return Ok(first);
    }
    let plan = compare(&connection, kb, &request).await?;
    let Some(id) = id else { return Ok(plan) };
    if plan.removed.is_empty() {
        return Ok(plan);
    }
    if plan.removes_most && !request.allow_most {
        let message = format!(
            "this would remove {} documents, which is most of {}; set `allow_most` if it is meant",
            plan.removed.len(),
            source_named(&request.source)
        );
        return Err(Error::new(Reason::RemovesMost, message));
    }
    id.once_in(connection.transaction().await?, kb, async |transaction| {
        let ids = plan.removed.iter().cloned().collect();
        removal::delete_all(transaction, kb, &caller.subject, &request.source, &ids, Priority::Bulk).await?;
        Ok(plan)
    })
    .await
}

/// Sorts the source's documents and the request's entries into the lists of the answer. It writes nothing.
async fn compare(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    request: &SyncSourceRequest,
) -> Result<SyncSourceResponse> {
    admit(request)?;
    let fallen = fallen_back(client, kb, request).await?;
    let mut entries = BTreeMap::new();
    for (place, entry) in request.entries.iter().enumerate() {
        let id = if fallen.contains(&place) { &entry.fallback_id } else { &entry.id };
        if entries.insert(id.as_str(), entry).is_some() {
            return Err(repeated(id));
        }
    }
    let unreadable = HashSet::<&str>::from_iter(request.unreadable.iter().map(String::as_str));
    let is_unreadable = |origin: &str| {
        unreadable.contains(origin)
            || origin.match_indices('/').any(|(end, _)| unreadable.contains(&origin[..=end]))
    };
    let select = "
        select id, stamp, origin, state = 'live', parser, text_hash is not null from documents
        where kb = $1 and source = $2 and state in ('live', 'erased') order by id";
    let mut plan = SyncSourceResponse::default();
    let mut live = 0;
    // By stamp, the documents whose files are no longer under their ids. Those that are to be removed come last.
    let mut displaced = HashMap::<_, VecDeque<_>>::new();
    let stored = client.query(select, &[&kb, &request.source]).await?;
    let by_id = HashMap::<&str, _>::from_iter(stored.iter().map(|row| (row.get("id"), row)));
    let listed = entries.clone();
    for row in &stored {
        let (id, stamp, is_live, has_text): (&str, &str, bool, bool) =
            (row.get(0), row.get(1), row.get(3), row.get(5));
        live += usize::from(is_live);
        if let Some((file, file_stamp)) = attached_to(id, stamp, &listed) {
            let same_file =
                by_id.get(file.id.as_str()).filter(|own| own.get::<_, &str>("stamp") == file.stamp);
            // Until all of its e-mail has been read, there is no telling whether it is still there.
            let list = match same_file {
                _ if file.stamp == file_stamp => Some(&mut plan.unchanged),
                None => continue,
                Some(own) if has_other_parser(file, own) => Some(&mut plan.kept),
                Some(_) => None,
            };
            if let Some(list) = list {
                list.extend(is_live.then(|| id.into()));
                continue;
            }
        }
        let may_have_moved = has_text && !stamp.is_empty() && !is_unreadable(row.get("origin"));
        match entries.get(id) {
            Some(given) if given.empty && has_text => plan.emptied.push(id.into()),
            // Records are left out, since one more at the top of a file may renumber them all.
            Some(given) if may_have_moved && given.stamp != stamp && given.origin.is_empty() => {
                displaced.entry(stamp).or_default().push_front(id)
            }
            None if may_have_moved => displaced.entry(stamp).or_default().push_back(id),
            _ => {}
        }
        let list = match entries.get(id) {
            Some(given) if given.stamp != stamp || stamp.is_empty() => continue,
            Some(given) if is_live && has_other_parser(given, row) => continue,
            Some(_) if is_live => &mut plan.unchanged,
            Some(_) => &mut plan.erased,
            None if !is_live => continue,
            None if request.keep_all || is_unreadable(row.get("origin")) => &mut plan.kept,
            None => &mut plan.removed,
        };
        list.push(id.into());
        entries.remove(id);
    }
    plan.stale = entries.keys().map(|id| (*id).into()).collect();
    plan.fallen_back = fallen.into_iter().map(|place| place as u32).collect();
    for (id, entry) in entries.into_iter().rev() {
        let old = displaced.get_mut(entry.stamp.as_str()).and_then(VecDeque::pop_back);
        plan.moved.extend(old.map(|old| (id.to_owned(), old.to_owned())));
    }
    // What has not been put under its new id by the second call is removed after all.
    let is_spared = |old: &&String| request.dry_run && plan.removed.binary_search(old).is_ok();
    let moving = plan.moved.values().filter(is_spared).count();
    plan.documents = live as u64;
    plan.removes_most = (plan.removed.len() - moving + plan.emptied.len()) * 2 > live;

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

/// Says whether the stored document was parsed otherwise than the entry would be, or only in part.
fn has_other_parser(entry: &SyncEntry, stored: &tokio_postgres::Row) -> bool {
    !entry.parser.is_empty() && entry.parser != stored.get::<_, &str>("parser")
}

fn admit(request: &SyncSourceRequest) -> Result<()> {
    validate::text("a source's name", &request.source, validate::NAME_BYTES)?;
    if request.entries.len().max(request.unreadable.len()) > ENTRIES {
        let message = format!("a source holds at most {ENTRIES} documents; divide them among several");
        return Err(Error::too_large(message));
    }
    if request.entries.is_empty() && request.unreadable.is_empty() && !request.allow_empty {
        let message = format!(
            "there are no documents, so all of {} would be removed; set `allow_empty` if it is meant",
            source_named(&request.source)
        );
        return Err(Error::new(Reason::EmptySync, message));
    }
    for entry in &request.entries {
        validate::document_id(&entry.id)?;
        validate::text("a fallback id", &entry.fallback_id, validate::ID_BYTES)?;
    }
    Ok(())
}

/// Gives the places of the entries that go by their fallback id. Of several with one id, the one whose file
/// it was stored from keeps it, then one whose file has that name, and otherwise the first.
async fn fallen_back(
    client: &TracedClient<impl GenericClient>,
    kb: KbId,
    request: &SyncSourceRequest,
) -> Result<BTreeSet<usize>> {
    let flexible = || request.entries.iter().enumerate().filter(|(_, entry)| !entry.fallback_id.is_empty());
    let ids = Vec::from_iter(flexible().flat_map(|(_, entry)| [entry.id.as_str(), &entry.fallback_id]));
    if ids.is_empty() {
        return Ok(BTreeSet::new());
    }
    let known = LockedDocument::read(client, kb, &ids).await?;
    let held = |id: &str| known.get(id).filter(|holder| holder.is_live || holder.is_erased);
    let is_owner = |entry: &SyncEntry| held(&entry.id).is_some_and(|holder| holder.origin == entry.origin);
    let fixed = request.entries.iter().filter(|entry| entry.fallback_id.is_empty());
    let mut taken: HashSet<_> = fixed.map(|entry| &entry.id).collect();
    let has_same_name = |entry: &SyncEntry| {
        held(&entry.id).is_some_and(|holder| file_name(&holder.origin) == file_name(&entry.origin))
    };
    let mut claimants = Vec::from_iter(flexible());
    claimants.sort_by_key(|(_, entry)| (!is_owner(entry), !has_same_name(entry)));
    let mut fallen = BTreeSet::new();
    for (place, entry) in claimants {
        let is_anothers = held(&entry.id).is_some_and(|holder| {
            let may_still_be_there = request.unreadable.contains(&holder.origin);
            holder.is_live && (holder.source != request.source || may_still_be_there && !is_owner(entry))
        });
        if held(&entry.fallback_id).is_some() || is_anothers || !taken.insert(&entry.id) {
            fallen.insert(place);
        }
    }
    Ok(fallen)
}

/// For an attachment that has no entry of its own, this gives its e-mail's entry and the stamp which that
/// had.
fn attached_to<'a>(
    id: &str,
    stamp: &'a str,
    entries: &BTreeMap<&str, &'a SyncEntry>,
) -> Option<(&'a SyncEntry, &'a str)> {
    let (file_stamp, _) = stamp.split_once('#')?;
    if entries.contains_key(id) {
        return None;
    }
    Some((id.match_indices('#').find_map(|(end, _)| entries.get(&id[..end]))?, file_stamp))
}
