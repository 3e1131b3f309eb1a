//! A drafting job. It stores nothing until its draft is whole, so a worker that takes it over starts it again.

use std::collections::HashSet;

use lectern_api::Reason;
use lectern_api::kb::ListPacksRequest;
use lectern_api::reader::{Progress, Reading};
use lectern_extraction::Model;
use lectern_extraction::drafting::{Drafter, Sampled, Survey, known_terms};
use lectern_models::Strategy;
use lectern_prompt::Instruction;
use lectern_runtime::{DocumentRevision, Error, Result};
use prost::Message;

use super::task::Task;
use crate::asking::{Asked, Caching};
use crate::cache::{Cache, ReadingCache};
use crate::corpus::documents;
use crate::drafting;
use crate::reading::mappings;
use crate::vocabulary::resumed;

/// So many documents are sampled. Each job takes others, so drafting again finds what the last sample missed.
const DOCUMENTS: i64 = 30;
/// Sheets are sampled apart, since their tables need no model.
const SHEETS: i64 = 300;
/// Of a long document's earlier answers, only so many are looked at.
const PARTS: i64 = 5000;

/// Drafts a vocabulary for the job's source, keeps it, and marks the job as done.
pub async fn to_the_end(task: &Task<'_>) -> Result<()> {
    let (kb, options) = (task.base.id, task.job.options.clone().unwrap_or_default());
    let select = "
        with own as (
            select id, revision, id ~* '[.](csv|tsv|xlsx|ods)$' as is_a_sheet, count(*) over () as documents,
                md5(id || coalesce((select version from drafts where kb = $1 and source = $2), 0)) as lot
            from documents where kb = $1 and source = $2 and state = 'live' and bytes > 0)
        (select * from own where is_a_sheet order by lot limit $4) union all (select * from own where not is_a_sheet order by lot limit $3)
        order by id";
    let sample = task
        .database()
        .connection()
        .await?
        .query(select, &[&kb, &task.job.source, &DOCUMENTS, &SHEETS])
        .await?;
    task.record("state = 'running', segments = $3, segments_done = 0", &[&(sample.len() as i32)]).await?;

    // An answer may be about several documents, so none is kept where an erasure would miss it.
    let model = task.metered().map(|metered| Caching {
        metered,
        digest: "",
        cache: ReadingCache { cache: &Cache::Off, ..task.cache() },
        erasures: None,
        usage: Default::default(),
    });
    let profile = model.as_ref().map(|own| &own.metered.model.profile);
    let vocabulary = task.vocabulary(&options.context);
    let listed = ListPacksRequest { kb: task.base.reference.clone(), files: Vec::new() };
    let packs = vocabulary.kb.clone().list_packs(listed).await?.into_inner().packs.into_iter();
    let unloaded = packs.filter(|own| own.loaded_version == 0);
    let drafter = Drafter {
        model: model.as_ref().map(|own| own as &dyn Model),
        is_capable: profile.is_some_and(|own| own.strategy == Strategy::Open),
        window: profile.map_or(0, |own| own.window),
        questions: Instruction::from_caller(Asked::Reading(&options)),
        question_words: &options.instruction,
        known: known_terms(&vocabulary).await.map_err(resumed)?,
        mappings: if options.afresh { Vec::new() } else { mappings::all(vocabulary).await? },
        packs: unloaded.map(|own| (own.pack.unwrap_or_default().name, own.phrases)).collect(),
        documents: sample.iter().filter(|row| !row.get::<_, bool>("is_a_sheet")).count(),
    };

    let (mut survey, mut progress) = (Survey::default(), Progress::default());
    let mut spent = || {
        *progress.usage.get_or_insert_default() +=
            model.as_ref().map(Caching::take_usage).unwrap_or_default();
        progress.windows_done = progress.usage.unwrap_or_default().turns;
        progress.encode_to_vec()
    };
    for (done, row) in (1_i32..).zip(&sample) {
        let (id, revision): (&str, DocumentRevision) = (row.get("id"), row.get("revision"));
        let Some(stored) = documents::outlined_revision(task.database(), kb, id, revision).await? else {
            continue;
        };
        let is_a_sheet: bool = row.get("is_a_sheet");
        let answered =
            if options.afresh || is_a_sheet { HashSet::new() } else { answered(task, id, revision).await? };
        let document = tokio::task::block_in_place(|| stored.outlined());
        let sampled = Sampled { id, revision: revision.into(), document: &document, answered };
        if is_a_sheet {
            survey.add_tables(&drafter, &sampled);
        } else {
            survey.add(&drafter, &sampled).await.map_err(resumed)?;
        }
        task.record("segments_done = $3, progress = $4, error = ''", &[&done, &spent()]).await?;
    }
    if let Some(all) =
        sample.first().map(|row| row.get::<_, i64>("documents")).filter(|all| *all > sample.len() as i64)
    {
        survey.notes.push(format!(
            "It is drafted from {} of {all} documents. The next draft takes another sample.",
            sample.len()
        ));
    }
    let draft = survey.into_draft(&drafter).await.map_err(resumed)?;

    let mut connection = task.database().connection().await?;
    let transaction = connection.transaction().await?;
    // The lock makes an erasure wait for the draft, or this find the document erased.
    let states = "select state from documents where kb = $1 and id = any($2) order by id for share";
    let ids = Vec::from_iter(sample.iter().map(|row| row.get::<_, &str>("id")));
    if transaction.query(states, &[&kb, &ids]).await?.iter().any(|row| row.get::<_, &str>(0) == "erased") {
        return Err(Error::new(
            Reason::ExamplesErased,
            "a document has been erased, so the draft is made afresh",
        ));
    }
    task.lease.fence(&transaction).await?;
    drafting::keep(&transaction, kb, &task.job, &draft).await?;
    let columns = "state = 'done', ended = now(), error = '', segments_done = segments, progress = $3";
    task.set(&transaction, columns, &[&spent()]).await?;
    task.lease.complete(transaction).await
}

/// Gives the units that an earlier reading got a line of, with no word that the vocabulary lacked.
async fn answered(task: &Task<'_>, id: &str, revision: DocumentRevision) -> Result<HashSet<usize>> {
    let select = "
        select reading from parts where kb = $1 and document = $2 and revision = $3 and vocabulary = (
            select max(vocabulary) from parts where kb = $1 and document = $2 and revision = $3) limit $4";
    let rows =
        task.database().connection().await?.query(select, &[&task.base.id, &id, &revision, &PARTS]).await?;
    let (mut answered, mut lacking) = (HashSet::new(), HashSet::new());
    for row in rows {
        let part = Reading::decode(row.get::<_, &[u8]>(0))?;
        answered
            .extend(part.candidates.iter().filter_map(|own| Some(own.citation.as_ref()?.segment? as usize)));
        lacking.extend(part.lacking.iter().map(|own| own.segment as usize));
    }
    Ok(&answered - &lacking)
}
