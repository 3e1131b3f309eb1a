//! Storing what the critic said of rows.

use std::collections::BTreeSet;

use lectern_api::kb::{IdentifyNamesResponse, Identity, SuggestTermsResponse, Suggestion};
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{Proposal, Row};
use lectern_logic::dependencies::{self, Change};
use lectern_logic::flags::Flag;
use lectern_logic::names::is_private;
use lectern_logic::{Line, flags, name, verdict};
use lectern_runtime::Result;
use lectern_runtime::postgres::Transaction;
use prost::Message;

use super::{BY_NUMBER, Parameters};
use crate::proposal_key::ProposalKey;

/// A row that casts doubt on a name touches that name after this sign. The doubt then holds for every row with the name.
pub const DOUBTED: char = '!';

/// Stores new grades on rows that are still at the version that was graded. A version is raised only if a
/// reviewer would see a difference.
pub async fn store(
    transaction: &Transaction<'_>,
    key: ProposalKey,
    proposal: &Proposal,
    graded: &[Graded<'_>],
) -> Result<()> {
    let joined = |terms: BTreeSet<String>| Vec::from_iter(terms).join(" ");
    let suggestions = |new: &Graded| {
        SuggestTermsResponse { suggestions: new.suggestions.clone(), revision: 0 }.encode_to_vec()
    };
    let identities = |new: &Graded| {
        IdentifyNamesResponse { identities: new.identities.clone(), revision: 0 }.encode_to_vec()
    };
    let coinages = |new: &Graded| new.grade.chosen.as_ref().map_or(0, |chosen| chosen.coined.len() as i32);
    let problems =
        |new: &Graded| joined(new.grade.problems.iter().map(|problem| problem.r#type.clone()).collect());
    let update = "
        update rows set
            version = rows.version + new.differs::integer, stale = false, grade = new.grade, suggestions = new.suggestions,
            verdict = new.verdict, first_verdict = coalesce(first_verdict, new.verdict), coinages = coalesce(rows.coinages, new.coinages),
            problems = coalesce(rows.problems, string_to_array(new.problems, ' ')),
            flags = string_to_array(new.flags, ' '), touches = string_to_array(new.touches, ' '), watches = string_to_array(new.watches, ' '),
            goes_first = new.goes_first, line_key = new.line_key, identities = new.identities
        from unnest($3::integer[], $4::integer[], $5::boolean[], $6::bytea[], $7::bytea[], $8::integer[], $9::integer[], $10::text[], $11::text[], $12::text[], $13::text[], $14::boolean[], $15::bytea[], $16::bytea[])
            new (number, version, differs, grade, suggestions, verdict, coinages, flags, touches, watches, problems, goes_first, line_key, identities)";
    let is_due = "
        rows.version = new.version and (
            stale or new.differs or rows.grade is distinct from new.grade or rows.identities <> new.identities
            or rows.watches <> string_to_array(new.watches, ' '))";
    let parameters: &Parameters = &[
        &key.kb,
        &key.id,
        &Vec::from_iter(graded.iter().map(|new| new.row.number as i32)),
        &Vec::from_iter(graded.iter().map(|new| new.row.version as i32)),
        &Vec::from_iter(graded.iter().map(|new| new.looks_different(proposal))),
        &Vec::from_iter(graded.iter().map(|new| new.grade.encode_to_vec())),
        &Vec::from_iter(graded.iter().map(suggestions)),
        &Vec::from_iter(graded.iter().map(|new| i32::from(new.grade.chosen_verdict()))),
        &Vec::from_iter(graded.iter().map(coinages)),
        &Vec::from_iter(graded.iter().map(|new| new.flags(proposal).join(" "))),
        &Vec::from_iter(graded.iter().map(|new| joined(new.touches.clone()))),
        &Vec::from_iter(graded.iter().map(|new| joined(new.watches()))),
        &Vec::from_iter(graded.iter().map(problems)),
        &Vec::from_iter(graded.iter().map(|new| new.goes_first)),
        &Vec::from_iter(graded.iter().map(|new| &new.line_key)),
        &Vec::from_iter(graded.iter().map(identities)),
    ];
    transaction.execute(&format!("{update} {BY_NUMBER} and {is_due}"), parameters).await?;
    Ok(())
}

/// A row as it was read, and its new grade.
pub struct Graded<'a> {
    pub row: &'a Row,
    grade: VerdictRow,
    pub suggestions: Vec<Suggestion>,
    pub identities: Vec<Identity>,
    /// The row's line is judged before the plain facts of its proposal, wherever it stands.
    pub goes_first: bool,
    /// The marks that storing the row would touch.
    pub touches: BTreeSet<String>,
    /// The marks that the grade depends on, but for those of the suggestions.
    watched: BTreeSet<String>,
    is_general: bool,
    line_key: Option<Vec<u8>>,
}

impl<'a> Graded<'a> {
    /// Works out, once, all that follows from the row's lines. The row keeps the suggestions and identities that it had.
    pub fn new(row: &'a Row, mut grade: VerdictRow) -> Self {
        // The probes are kept among what the row watches, and are of no use to a client.
        let mut watched = BTreeSet::from_iter(std::mem::take(&mut grade.probes));
        watched.extend(grade.consulted.iter().cloned());
        // Its glosses and suggestions depend on its own names.
        let (names, _) = super::names_and_functors(&row.line);
        watched.extend(names.split_whitespace().map(String::from));

        let chosen = grade.chosen.as_ref().and_then(|chosen| Line::parse(&chosen.line).ok());
        let mut touches = chosen
            .as_ref()
            .map(|line| dependencies::touched(&line.sentence, Change::Stated))
            .unwrap_or_default();
        if let Some(removed) = row.removal.as_ref().and_then(|removal| Line::parse(&removal.line).ok()) {
            touches.extend(dependencies::touched(&removed.sentence, Change::Removed));
            watched.extend(dependencies::watched_of_stored(&removed.sentence));
        }
        // A merge would settle its doubt without changing any other row.
        let doubts = grade.doubts.iter().filter(|doubt| doubt.merge.is_empty());
        touches.extend(doubts.map(|doubt| format!("{DOUBTED}{}", doubt.name)));
        Self {
            row,
            grade,
            suggestions: row.suggestions.clone(),
            identities: row.identities.clone(),
            goes_first: Line::parse(&row.line).is_ok_and(|line| verdict::goes_first(&line)),
            touches,
            watched,
            is_general: chosen.as_ref().is_some_and(flags::is_general),
            line_key: chosen.as_ref().map(super::line_key),
        }
    }

    /// Gives the marks that, when a change touches one of them, call for the row to be graded again.
    pub fn watches(&self) -> BTreeSet<String> {
        let new = self.suggestions.iter().map(|new| dependencies::first_mention(&new.name));
        let named = self.identities.iter().filter(|own| !is_private(&own.name));
        let alike = named.flat_map(|own| dependencies::watched_by_likeness(&own.written, own.is_known()));
        self.watched.iter().cloned().chain(new).chain(alike).collect()
    }

    /// Says whether the later rows of the proposal would now be judged beside something else.
    pub fn alters_company(&self) -> bool {
        let contribution = |grade: &VerdictRow| match &grade.chosen {
            Some(chosen) if grade.storable => Some(chosen.line.clone()),
            _ => None,
        };
        self.row.grade.as_ref().is_none_or(|old| contribution(old) != contribution(&self.grade))
    }

    fn looks_different(&self, proposal: &Proposal) -> bool {
        let visible =
            |grade: &VerdictRow| VerdictRow { consulted: Vec::new(), probes: Vec::new(), ..grade.clone() };
        // What is known of an individual grows with every edit, and is no reason to ask anyone to look again.
        let doubts = |all: &[Identity]| {
            Vec::from_iter(all.iter().map(|own| own.doubt.clone()).filter(|why| !why.is_empty()))
        };
        self.row.grade.as_ref().map(visible) != Some(visible(&self.grade))
            || self.row.suggestions != self.suggestions
            || doubts(&self.row.identities) != doubts(&self.identities)
            || self.row.flags != self.flags(proposal)
    }

    /// Gives the names of the row's flags, sorted: those of its grade, and those that come from the row
    /// itself.
    fn flags(&self, proposal: &Proposal) -> Vec<String> {
        let citation = &self.row.citation;
        let shape = self.grade.chosen.clone().unwrap_or_default();
        // Taking lines out is what an undo is for, so there it is no cause for doubt.
        let removes = self.row.takes_out().is_some() && proposal.undoes == 0;
        let mut flags = self.grade.flags(&shape, self.row.doubts(), removes);
        let is_uncited =
            citation.as_ref().is_some_and(|cited| !cited.document.is_empty() && cited.quote.is_empty());
        let is_similar = self.suggestions.iter().any(|new| name::is_individual(&new.name));

        let location = citation.as_ref().and_then(|cited| cited.location.as_ref());
        let own = [
            (Flag::Ambiguous, self.identities.iter().any(|own| !own.doubt.is_empty())),
            (Flag::General, self.is_general && !flags.contains(&Flag::Vocabulary)),
            (Flag::Reworded, self.row.reworded),
            (Flag::Scanned, location.is_some_and(|own| own.medium() == lectern_api::logic::Medium::Scan)),
            (Flag::Similar, is_similar),
            (Flag::Uncited, is_uncited),
            (Flag::Unverified, self.row.unverified),
        ];
        flags.extend(own.into_iter().filter(|(_, is_raised)| *is_raised).map(|(flag, _)| flag));
        flags.sort();
        flags.dedup();
        flags.iter().map(Flag::to_string).collect()
    }
}
