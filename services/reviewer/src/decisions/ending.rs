//! "It ended": giving the older of two facts an end, where it would otherwise be removed or refuse the newer.
//!
//! For example, row 1 removes `(leads Ann Etcd)`, which its page no longer says, and row 2 adds `(leads Bo Etcd)`. Ending
//! row 1 rejects it, adds a row that puts Ann's line back with an end and its evidence, and gives row 2 a start.

use lectern_api::kb::ListEvidenceRequest;
use lectern_api::kb::list_evidence_request::Subject;
use lectern_api::logic::{Citation, Evidence, Sentex};
use lectern_api::reviewer::{Action, Decision, EndFactRequest, EndFactResponse, ProposedLine, Removal, Row};
use lectern_api::time::{date_at, today};
use lectern_api::{PAGE_SIZE, RowKind};
use lectern_logic::time::succession::{self, Handover, Witnessed};
use lectern_logic::time::{Bound, Date, Day};
use lectern_logic::{Line, Literal, Period};
use lectern_runtime::access::Caller;
use lectern_runtime::bases::Base;
use lectern_runtime::requests::RequestId;
use lectern_runtime::{Error, Result, validate};

use super::bulk::decision;
use super::rules::check_seen;
use super::{Manner, Ruling, record};
use crate::Reviewer;
use crate::proposal_key::ProposalKey;
use crate::rows::{self, add};

const REASON: &str = "it was true, and has ended";

/// Edits and adds the rows that say that a fact has ended.
pub async fn end_fact(
    reviewer: &Reviewer,
    caller: &Caller,
    request: EndFactRequest,
) -> Result<EndFactResponse> {
    let said = validate::date("the date", &request.date)?;
    let id = RequestId::new(&request.request_id, caller, &request)?;
    let base = reviewer.base(&request.kb).await?;
    let key = ProposalKey::new(base.id, request.proposal_id);
    if let Some(first) = id.answered(&reviewer.database.connection().await?, base.id).await? {
        return Ok(first);
    }
    let row = rows::one(&reviewer.database.connection().await?, key, request.row).await?.row;
    check_seen(&row, request.version)?;
    let mut ending = Ending { reviewer, base: &base, key, said, decisions: Vec::new(), added: Vec::new() };
    match row.removes_an_open_fact() {
        Some(removal) => ending.in_place_of_removing(&row, removal).await?,
        None => ending.among_rivals(&row).await?,
    }
    let Ending { decisions, mut added, .. } = ending;
    if !added.is_empty() {
        add::prepare(reviewer, &base, &mut added).await?;
    }
    id.once(&reviewer.database, key.kb, async |transaction| {
        let proposal = key.lock(transaction).await?;
        check_seen(&rows::one(transaction, key, request.row).await?.row, request.version)?;
        let mut stored = Vec::new();
        for own in &decisions {
            stored.push(rows::one(transaction, key, own.row).await?);
        }
        let ruling = |(stored, own): (_, &Decision)| {
            Ruling::on(stored, own, None).map(|ruling| Ruling { pick: ruling.before.pick, ..ruling })
        };
        let rulings = stored.iter().zip(&decisions).map(ruling).collect::<Result<Vec<_>>>()?;
        record(transaction, key, &proposal, caller, rulings, Manner::InBulk).await?;
        let mut rows =
            Vec::from_iter(decisions.iter().filter(|own| own.action() == Action::Edit).map(|own| own.row));
        if !added.is_empty() {
            rows.extend(add::insert_own(transaction, key, caller, &added).await?);
        }
        Ok(EndFactResponse { rows })
    })
    .await
}

/// The changes to a proposal that have been worked out so far.
struct Ending<'a> {
    reviewer: &'a Reviewer,
    base: &'a Base,
    key: ProposalKey,
    said: Option<Date>,
    decisions: Vec<Decision>,
    added: Vec<ProposedLine>,
}

impl Ending<'_> {
    /// Ends the line that the row would remove, and starts the proposal's lines that take its place.
    async fn in_place_of_removing(&mut self, row: &Row, removal: &Removal) -> Result<()> {
        let (line, period) = parsed(&removal.line)?;
        let mut successors = self.successors(&line).await?;
        let start = |own: &Row| match parsed(&own.line).ok()?.1.from? {
            Bound::In(date) => Some(date),
            Bound::Beyond(_) | Bound::Unknown => None,
        };
        let last_seen = removal.gone.iter().filter_map(Citation::document_date).max();
        // What began while this fact was still said to hold did not take its place.
        let held_on = period.first_day().max(last_seen.map_or(Day::MIN, Date::first_day));
        successors.retain(|own| start(own).is_none_or(|date| date.last_day() >= held_on));
        let taken_over = if let [only] = &successors[..] { start(only) } else { None };
        // A page whose own date has not moved on says nothing of when it changed.
        let revised = removal.document_date.parse().ok().filter(|date| Some(*date) > last_seen);
        let handover = match self.said.or(taken_over) {
            Some(date) => Handover::In(date),
            None => Handover::By(revised.unwrap_or_else(today)),
        };
        self.decisions.push(Decision { reason: REASON.into(), ..decision(row, Action::Reject) });
        self.added.push(ProposedLine::restating(
            removal.handle,
            line,
            handover.ends(period).map_err(Error::invalid)?,
        ));
        for own in &successors {
            self.give(own, handover.starts(parsed(&own.line)?.1).map_err(Error::invalid)?)?;
        }
        Ok(())
    }

    /// Gives the waiting rows that add a fact with no end, which differs from this one in one argument alone.
    async fn successors(&self, ended: &Line) -> Result<Vec<Row>> {
        let old = Literal::parse(&ended.sentence).map_err(Error::internal)?;
        let connection = self.reviewer.database.connection().await?;
        let condition = "state in ('open', 'accepted') and $3 = any(functors)";
        let alike = rows::select(&connection, self.key, condition, &[&old.head()]).await?;
        let succeeds = |row: &Row| {
            let Ok((line, period)) = parsed(&row.line) else { return false };
            let differs_once = |new: Literal| {
                let differing = new.args.iter().zip(&old.args).filter(|(new, old)| new != old).count();
                new.negated == old.negated
                    && new.args.len() == old.args.len()
                    && old.args.len() > 1
                    && differing == 1
            };
            let is_new =
                row.kind() == RowKind::Adds && row.chosen().is_none_or(|chosen| chosen.same_as.is_none());
            is_new && period.until.is_none() && Literal::parse(&line.sentence).is_ok_and(differs_once)
        };
        Ok(alike.into_iter().map(|stored| stored.row).filter(succeeds).collect())
    }

    /// Puts the row's line and each line that it runs into one after the other.
    async fn among_rivals(&mut self, row: &Row) -> Result<()> {
        let mut own = witnessed(row)?;
        let other_periods = row.chosen().map_or(&[][..], |chosen| &chosen.other_periods);
        // Becoming one with another line of the same fact may settle every other clash.
        let mut rivals = row.rivals_in_time();
        rivals.sort_by_key(|rival| !other_periods.contains(rival));
        for rival in rivals {
            let rivals_row = match rival.batch_index() {
                Some(index) => Some(
                    rows::one(&self.reviewer.database.connection().await?, self.key, index + 1).await?.row,
                ),
                None => None,
            };
            let other = match &rivals_row {
                Some(row) => witnessed(row)?,
                None => Witnessed { period: rival.typed_period(), on: self.newest_date(rival).await? },
            };
            let periods = match other_periods.contains(rival) {
                true if !own.period.is_at_odds_with(other.period) => continue,
                true => succession::of_one_fact(own, other, self.said),
                false if !own.period.surely_overlaps(other.period) => continue,
                false => succession::in_turn(own, other, self.said, today()),
            };
            let [period, rivals] = periods.map_err(|why| {
                Error::invalid(format!(
                    "row {} cannot be put before or after {}: {why}",
                    row.number, rival.line
                ))
            })?;
            own.period = period;
            match (&rivals_row, rival.handle()) {
                (Some(row), _) => self.give(row, rivals)?,
                (None, Some(handle)) if rivals != other.period => {
                    self.added.push(ProposedLine::restating(handle, parsed(&rival.line)?.0, rivals))
                }
                (None, _) => {}
            }
        }
        self.give(row, own.period)?;
        if self.decisions.is_empty() && self.added.is_empty() {
            let message = format!(
                "row {} neither removes a fact nor clashes with one; edit its period instead",
                row.number
            );
            return Err(Error::invalid(message));
        }
        Ok(())
    }

    /// Gives the latest date at which a stored line's evidence shows it. Evidence with no date counts from when it was
    /// stored, and a quote that its document has kept counts from that document's present date.
    async fn newest_date(&self, line: &Sentex) -> Result<Option<Date>> {
        let (kb, subject) = (self.base.reference.clone(), line.handle().map(Subject::Handle));
        let request = ListEvidenceRequest { kb, subject, page_size: PAGE_SIZE, ..Default::default() };
        let found = self.reviewer.kb.clone().list_evidence(request).await?.into_inner().sentexes;
        let evidence = || found.iter().flat_map(|own| &own.evidence);
        let date_of = |piece: &Evidence| {
            let written = piece.citation.as_ref().and_then(Citation::document_date);
            written.or_else(|| date_at(piece.time?.seconds))
        };
        let documents =
            Vec::from_iter(evidence().flat_map(|piece| &piece.citation).map(|own| own.document.as_str()));
        let connection = self.reviewer.database.connection().await?;
        let select = "select dated from documents where kb = $1 and id = any($2)";
        let rows = connection.query(select, &[&self.base.id, &documents]).await?;
        let present = rows.iter().filter_map(|row| row.get::<_, &str>("dated").parse().ok());
        Ok(evidence().filter_map(date_of).chain(present).max())
    }

    /// Edits a row, unless it has this period already.
    fn give(&mut self, row: &Row, period: Period) -> Result<()> {
        let (line, own) = parsed(&row.line)?;
        if own != period {
            let line = line.during(period).to_string();
            self.decisions.push(Decision {
                line,
                reason: "one fact followed the other".into(),
                ..decision(row, Action::Edit)
            });
        }
        Ok(())
    }
}

fn witnessed(row: &Row) -> Result<Witnessed> {
    Ok(Witnessed {
        period: parsed(&row.line)?.1,
        on: row.citation.as_ref().and_then(Citation::document_date),
    })
}

fn parsed(text: &str) -> Result<(Line, Period)> {
    let with_period = |line: Line| line.period().map(|period| (line, period));
    Line::parse(text)
        .and_then(with_period)
        .map_err(|problem| Error::invalid(format!("the row has no fact to end: {problem}")))
}
