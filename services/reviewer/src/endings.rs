//! What is remembered of the lines that a person has given an end.

use std::borrow::Cow;
use std::collections::HashSet;

use lectern_api::kb::SupportedSentex;
use lectern_api::reviewer::Row;
use lectern_logic::time::Bound;
use lectern_logic::{Line, Period};
use lectern_runtime::postgres::{Connection, Transaction};
use lectern_runtime::{KbId, KbRevision, Result};

/// A condition on `rows`, which holds if the row was edited to have a start, and its line has since been given an end.
/// That start belongs to a term that is over, and is no correction to carry to the next.
pub const HAS_A_SPENT_START: &str = "coalesce(edited like '%:from %' and exists (select from endings where kb = $1 and ended = rows.handle offset 0), false)";

/// Gives what is left of such an edit with the period that was proposed, unless that is the proposed line itself.
pub fn without_spent_start(edited: &str, proposed: &str) -> Option<String> {
    let proposed = Line::parse(proposed).ok()?;
    let rest = Line::parse(edited).ok()?.during(proposed.period().ok()?);
    (rest != proposed).then(|| rest.to_string())
}

/// Gives a line as it is compared with those of other revisions. "A former chair" ends before its document's date, and
/// is the same line when that date moves.
pub fn whatever_its_documents_date(line: &str) -> Cow<'_, str> {
    let undated = || {
        let parsed = Line::parse(line).ok()?;
        let Period { from, until } = parsed.period().ok()?;
        let [from, until] = [from, until]
            .map(|bound| if let Some(Bound::Beyond(_)) = bound { Some(Bound::Unknown) } else { bound });
        Some(parsed.during(Period { from, until }).to_string())
    };
    let may_have_one = line.contains("\"before ") || line.contains("\"after ");
    may_have_one.then(undated).flatten().map_or(Cow::Borrowed(line), Cow::Owned)
}

/// Notes those of the applied rows that gave a line an end. Each comes with the handle that it is stored under.
pub async fn note<'r>(
    transaction: &Transaction<'_>,
    kb: KbId,
    revision: KbRevision,
    applied: impl Iterator<Item = (&'r Row, i64)>,
) -> Result<()> {
    let ending = |(row, handle): (&Row, i64)| {
        let removal = row.removal.as_ref().filter(|removal| removal.ends)?;
        Line::parse(&row.line).ok()?.period().ok()?.until.map(|_| (removal.handle as i64, handle))
    };
    let (ended, handles): (Vec<_>, Vec<_>) = applied.filter_map(ending).unzip();
    if !ended.is_empty() {
        let insert = "insert into endings select $1, ended, handle, $2 from unnest($3::bigint[], $4::bigint[]) new (ended, handle) on conflict do nothing";
        transaction.execute(insert, &[&kb, &revision, &ended, &handles]).await?;
    }
    Ok(())
}

/// Leaves out of a document's evidence what its lines kept when they were given an end.
pub async fn leave_out_kept(
    connection: &Connection,
    kb: KbId,
    stored: &mut Vec<SupportedSentex>,
) -> Result<()> {
    let dated = stored.iter().flat_map(|own| &own.sentex).filter(|line| line.period.is_some());
    let handles = Vec::from_iter(dated.filter_map(|line| Some(line.handle()? as i64)));
    if handles.is_empty() {
        return Ok(());
    }
    let select = "select handle, revision from endings where kb + 0 = $1 and handle = any($2)";
    let rows = connection.query(select, &[&kb, &handles]).await?;
    let kept = HashSet::<_>::from_iter(
        rows.iter().map(|row| (row.get::<_, i64>(0) as u64, row.get::<_, i64>(1) as u64)),
    );
    for own in stored.iter_mut() {
        own.evidence.retain(|piece| {
            !kept.contains(&(piece.handle, piece.revision)) || piece.citation.iter().any(|cited| cited.erased)
        });
    }
    stored.retain(|own| !own.evidence.is_empty());
    Ok(())
}
