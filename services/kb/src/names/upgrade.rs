//! Bringing the individuals of a knowledge base from format 1 up to date, in the background.
//!
//! Each is filed under today's keys, and gets the spelling that its quotes agree on. `KubeApiserver`, whose quotes all
//! have "kube-apiserver", gets that as a label.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use lectern_api::kb::{Addition, EditRequest};
use lectern_logic::CoreFunctor::Label;
use lectern_logic::lookup::{Key, View};
use lectern_logic::name::{self, UNIVERSE_CONTEXT};
use lectern_logic::names::likeness::keys;
use lectern_logic::names::{is_private, is_spelled_from, label_for, spelled_out};
use lectern_logic::{Line, Name, Strength, Value, identity};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{KbId, Result};
use lectern_text::flow::one_line;
use lectern_text::mentions::spelled_as;

use crate::store::{self, Snapshot};
use crate::{Kb, edit};

/// Edits wait while so many names are done.
const NAMES_AT_ONCE: i64 = 500;
const PAUSE_AFTER_A_FAULT: Duration = Duration::from_secs(60);
/// The first few quotes of the first few lines that mention each name.
const QUOTES: &str = "
    select number, quote from unnest($2::bytea[], $3::bytea[]) with ordinality name (start, stop, number)
    cross join lateral (select handle from postings where kb = $1 and key >= start and key < stop and removed is null limit 16) line
    cross join lateral (select id from evidence where kb = $1 and handle = line.handle and removed is null limit 4) piece
    join quotes on quotes.kb = $1 and quotes.evidence = piece.id";

/// Upgrades every knowledge base that needs it, and then ends.
pub async fn upgrade_all(kb: Kb) {
    loop {
        match upgrade_some(&kb).await {
            Ok(true) => {}
            Ok(false) => return,
            Err(error) => {
                tracing::warn!(error = error.summary(), "could not upgrade a knowledge base's names");
                tokio::time::sleep(PAUSE_AFTER_A_FAULT).await;
            }
        }
    }
}

/// Upgrades the next few names, and says whether there may be more.
async fn upgrade_some(kb: &Kb) -> Result<bool> {
    let select = "select name from knowledge_bases where state = 'live' and names_upgraded_to is not null order by id limit 1";
    let Some(found) = kb.writers.connection().await?.query_opt(select, &[]).await? else { return Ok(false) };
    let reference: &str = found.get(0);
    let _turn = kb.turns.wait(reference).await;
    let mut connection = kb.writers.connection().await?;
    let transaction = connection.transaction().await?;
    let locked = store::knowledge_base(&transaction, reference, true).await?;
    let Some(after) = locked.get::<_, Option<&str>>("names_upgraded_to") else { return Ok(true) };
    let at = kb.declarations.snapshot(&transaction, &locked).await?;
    let select = "select name from terms where kb = $1 and name > $2 order by name limit $3";
    let rows = transaction.query(select, &[&at.kb, &after, &NAMES_AT_ONCE]).await?;
    let last: Option<&str> = rows.last().map(|row| row.get(0));
    transaction
        .execute("update knowledge_bases set names_upgraded_to = $2 where id = $1", &[&at.kb, &last])
        .await?;

    let names = rows.iter().map(|row| Name::from(row.get::<_, &str>(0)));
    let names = Vec::from_iter(names.filter(|own| name::is_individual(own) && !is_private(own)));
    let labels = |view: &mut View| Vec::from_iter(names.iter().map(|name| identity::labels(view, name)));
    let labels = at.solve(&transaction, labels).await?;
    file(&transaction, at.kb, &names, &labels).await?;
    let add = spellings(&transaction, at, &names, &labels).await?;
    let request =
        EditRequest { add, note: "names as their evidence writes them".into(), ..EditRequest::default() };
    let outcome = edit::apply(&transaction, at, &locked, "lectern", &request).await?;
    transaction.commit().await?;
    outcome.note_committed();
    Ok(true)
}

async fn file(
    transaction: &Transaction<'_>,
    kb: KbId,
    names: &[Name],
    labels: &[BTreeSet<String>],
) -> Result<()> {
    let mut filed = BTreeSet::new();
    for (name, labels) in names.iter().zip(labels) {
        let all = labels.iter().flat_map(|label| keys(label)).chain(keys(&spelled_out(name)));
        filed.extend(all.map(|key| (key, &**name)));
    }
    let (keys, names): (Vec<_>, Vec<_>) = filed.into_iter().unzip();
    let insert =
        "insert into likenesses select $1, * from unnest($2::text[], $3::text[]) on conflict do nothing";
    transaction.execute(insert, &[&kb, &keys, &names]).await?;
    Ok(())
}

/// Gives a label for each name that lacks one, and that all of its quotes write in one way.
async fn spellings(
    transaction: &Transaction<'_>,
    at: Snapshot,
    names: &[Name],
    labels: &[BTreeSet<String>],
) -> Result<Vec<Addition>> {
    let prefixes = Vec::from_iter(names.iter().map(|name| Key::mentions(name)));
    let starts = Vec::from_iter(prefixes.iter().map(Key::bytes));
    let stops = Vec::from_iter(prefixes.iter().map(Key::end));
    let mut writings = BTreeMap::<usize, BTreeSet<String>>::new();
    for row in transaction.query(QUOTES, &[&at.kb, &starts, &stops]).await? {
        let place = row.get::<_, i64>(0) as usize - 1;
        writings.entry(place).or_default().extend(spelled_as(&names[place], row.get(1)).map(one_line));
    }
    let label = |(place, writings): (usize, BTreeSet<String>)| {
        let name = &names[place];
        let is_certain =
            writings.len() == 1 && !labels[place].iter().any(|label| is_spelled_from(name, label));
        let words = label_for(name, writings.first().filter(|_| is_certain)?)?;
        let sentence = Value::call(Label, [Value::Symbol(name.clone()), Value::string(words)]);
        let line = Line::new(sentence, UNIVERSE_CONTEXT.into(), Strength::Default).to_string();
        Some(Addition { line, ..Addition::default() })
    };
    Ok(writings.into_iter().filter_map(label).collect())
}
