//! A person's correction belongs to a model's mistake. When the model makes it again, of the same sentence or
//! of that sentence in other words, the new row starts out corrected.

use std::collections::HashMap;

use lectern_api::reviewer::{Action, ProposedLine, RowState};
use lectern_runtime::postgres::Transaction;
use lectern_runtime::{ProposalId, Result};
use lectern_text::anchoring::is_rewording;

use super::EarlierRow;
use super::difference::Revision;
use crate::endings::whatever_its_documents_date;
use crate::proposal_key::ProposalKey;
use crate::rows::{BY_NUMBER, Parameters, names_and_functors};

/// The line that a person put in the place of a model's.
pub struct Correction {
    pub line: String,
    /// The row that a person edited.
    origin: (ProposalId, i32),
    is_reworded: bool,
}

/// A document's edited rows that no longer stand, by the line as it was proposed, with the latest last.
pub struct Corrections(HashMap<String, Vec<EarlierRow>>);

const CARRY: &str = "
    with carried as (
        select new.*, rows.version, editor.actor
        from unnest($4::integer[], $5::text[], $6::text[], $7::text[], $8::boolean[], $9::bigint[], $10::integer[])
            new (number, line, names, functors, reworded, origin, origin_number)
        cross join lateral (
            select version from rows where kb = $1 and proposal = $2 and number = new.number and state = 'open' and edited is null offset 0) rows
        cross join lateral (
            select actor from decisions where kb = $1 and proposal = origin and number = origin_number and action = $3
            order by version desc limit 1) editor),
    recorded as (
        insert into decisions (kb, proposal, number, version, action, actor, line, remembered_from)
        select $1, $2, number, version, $3, actor, line, origin from carried)
    update rows set
        version = rows.version + 1, edited = new.line, reworded = new.reworded, keeps_doubts = true,
        names = string_to_array(new.names, ' '), functors = string_to_array(new.functors, ' ')
    from carried new";

impl Corrections {
    /// Picks the corrections out of a document's rows that no longer stand.
    pub fn among(closed: impl Iterator<Item = EarlierRow>) -> Self {
        let mut by_line = HashMap::<_, Vec<_>>::new();
        for row in closed.filter(|row| row.edited.is_some() && row.state != RowState::Rejected) {
            by_line
                .entry(whatever_its_documents_date(&row.proposed.line).into_owned())
                .or_default()
                .push(row);
        }
        Self(by_line)
    }

    /// Gives the latest correction of this line for the same unit, or else for a sentence that the unit
    /// rewords.
    pub fn of(&self, revision: &Revision, proposed: &ProposedLine) -> Option<Correction> {
        let rows = self.0.get(&*whatever_its_documents_date(&proposed.line))?;
        let cited = proposed.citation.as_ref()?;
        let quoting = || rows.iter().rev().filter_map(|row| Some((row, row.proposed.citation.as_ref()?)));
        let same = quoting().find(|(_, old)| revision.locator.key(old) == revision.locator.key(cited));
        let reworded = || {
            quoting().find(|(_, old)| {
                revision.locator.has_lost(old, false) && is_rewording(&old.quote, &cited.quote)
            })
        };
        let (row, _) = same.or_else(reworded)?;
        Some(Correction {
            line: row.edited.clone()?,
            origin: (row.key.id, row.number),
            is_reworded: same.is_none(),
        })
    }

    /// Corrects the rows of a proposal that has just been made of these lines.
    pub async fn carry(
        &self,
        transaction: &Transaction<'_>,
        key: ProposalKey,
        revision: &Revision<'_>,
        lines: &[ProposedLine],
    ) -> Result<()> {
        let corrected =
            (1_i32..).zip(lines).filter_map(|(number, line)| Some((number, self.of(revision, line)?)));
        let (numbers, corrections): (Vec<_>, Vec<_>) = corrected.unzip();
        if numbers.is_empty() {
            return Ok(());
        }
        let lines = Vec::from_iter(corrections.iter().map(|correction| &correction.line));
        let (names, functors): (Vec<_>, Vec<_>) = lines.iter().map(|line| names_and_functors(line)).unzip();
        let (origins, origin_numbers): (Vec<_>, Vec<_>) =
            corrections.iter().map(|correction| correction.origin).unzip();
        let reworded = Vec::from_iter(corrections.iter().map(|correction| correction.is_reworded));
        let edit = i32::from(Action::Edit);
        let ProposalKey { kb, id } = &key;
        let parameters: &Parameters =
            &[kb, id, &edit, &numbers, &lines, &names, &functors, &reworded, &origins, &origin_numbers];
        transaction.execute(&format!("{CARRY} {BY_NUMBER}"), parameters).await?;
        Ok(())
    }
}
