//! Storing what the critic said of rows.

use std::collections::BTreeSet;

use lectern_api::kb::{SuggestTermsResponse, Suggestion};
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{Proposal, Row};
use lectern_logic::dependencies::{self, Change};
use lectern_logic::flags::Flag;
use lectern_logic::{Line, flags, name, verdict};
use lectern_runtime::Result;
use lectern_runtime::postgres::Transaction;
use prost::Message;

use super::BY_NUMBER;
use crate::proposals::Key;

/// A row as it was read, and its new grade.
pub struct Graded<'a> {
    pub row: &'a Row,
    pub grade: VerdictRow,
    pub suggestions: Vec<Suggestion>,
}

impl Graded<'_> {
    fn removed(&self) -> Option<Line> {
        Line::parse(&self.row.removal.as_ref()?.line).ok()
    }

    fn chosen(&self) -> Option<Line> {
        Line::parse(&self.grade.chosen.as_ref()?.line).ok()
    }

    pub fn goes_first(&self) -> bool {
        Line::parse(&self.row.line).is_ok_and(|line| verdict::goes_first(&line))
    }

    pub fn touches(&self) -> BTreeSet<String> {
        let changes = [(self.chosen(), Change::Stated), (self.removed(), Change::Removed)];
        let touched = |(line, change): (Option<Line>, _)| {
            line.map(|line| dependencies::touched(&line.sentence, change))
        };
        changes.into_iter().filter_map(touched).flatten().collect()
    }

    /// Its own names too, on which its glosses and suggestions depend.
    pub fn watches(&self) -> BTreeSet<String> {
        let (names, _) = super::names_and_functors(&self.row.line);
        let read = self.grade.consulted.iter().chain(&self.grade.probes).cloned();
        let new = self.suggestions.iter().map(|new| dependencies::first_mention(&new.name));
        let removed =
            self.removed().into_iter().flat_map(|line| dependencies::watched_of_stored(&line.sentence));
        read.chain(names.split_whitespace().map(Into::into)).chain(new).chain(removed).collect()
    }

    /// The probes are kept among what the row watches, and are of no use to a client.
    fn kept_grade(&self) -> VerdictRow {
        VerdictRow { probes: Vec::new(), ..self.grade.clone() }
    }

    /// Whether the rows after it would now be judged beside something else.
    pub fn alters_company(&self) -> bool {
        let contribution = |grade: &VerdictRow| {
            grade.chosen.as_ref().filter(|_| grade.storable).map(|chosen| chosen.line.clone())
        };
        self.row.grade.as_ref().is_none_or(|old| contribution(old) != contribution(&self.grade))
    }

    fn looks_different(&self, proposal: &Proposal) -> bool {
        let visible =
            |grade: &VerdictRow| VerdictRow { consulted: Vec::new(), probes: Vec::new(), ..grade.clone() };
        self.row.grade.as_ref().map(visible) != Some(visible(&self.grade))
            || self.row.suggestions != self.suggestions
            || self.row.flags != self.flags(proposal)
    }

    /// Taking lines out is what an undo is for, so there it is no cause for doubt.
    fn flags(&self, proposal: &Proposal) -> Vec<String> {
        let citation = &self.row.citation;
        let shape = self.grade.chosen.clone().unwrap_or_default();
        let mut flags = self.grade.flags(
            &shape,
            self.row.doubts(),
            self.row.takes_out().is_some() && proposal.undoes == 0,
        );
        let is_uncited =
            citation.as_ref().is_some_and(|cited| !cited.document.is_empty() && cited.quote.is_empty());
        let is_similar = self.suggestions.iter().any(|new| name::is_individual(&new.name));
        let is_general =
            self.chosen().is_some_and(|line| flags::is_general(&line)) && !flags.contains(&Flag::Vocabulary);
        let location = citation.as_ref().and_then(|cited| cited.location.as_ref());
        let own = [
            (Flag::General, is_general),
            (Flag::Reworded, self.row.reworded),
            (Flag::Scanned, location.is_some_and(|own| own.medium() == lectern_api::logic::Medium::Scan)),
            (Flag::Similar, is_similar),
            (Flag::Uncited, is_uncited),
            (Flag::Unverified, self.row.unverified),
        ];
        flags.extend(own.into_iter().filter(|(_, is_raised)| *is_raised).map(|(flag, _)| flag));
        flags.sort();
        flags.iter().map(Flag::to_string).collect()
    }
}

/// Stores new grades on rows that are still at the version that was graded. A version is raised only if a
/// reviewer would see a difference.
pub async fn store(
    transaction: &Transaction<'_>,
    key: Key,
    proposal: &Proposal,
    graded: &[Graded<'_>],
) -> Result<()> {
    let joined = |terms: BTreeSet<String>| Vec::from_iter(terms).join(" ");
    let suggestions = |new: &Graded| {
        SuggestTermsResponse { suggestions: new.suggestions.clone(), revision: 0 }.encode_to_vec()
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
            goes_first = new.goes_first, line_key = new.line_key
        from unnest($3::integer[], $4::integer[], $5::boolean[], $6::bytea[], $7::bytea[], $8::integer[], $9::integer[], $10::text[], $11::text[], $12::text[], $13::text[], $14::boolean[], $15::bytea[])
            new (number, version, differs, grade, suggestions, verdict, coinages, flags, touches, watches, problems, goes_first, line_key)";
    let is_due = "
        rows.version = new.version and (
            stale or new.differs or rows.grade is distinct from new.grade or rows.watches <> string_to_array(new.watches, ' '))";
    transaction
        .execute(
            &format!("{update} {BY_NUMBER} and {is_due}"),
            &[
                &key.kb,
                &key.id,
                &Vec::from_iter(graded.iter().map(|new| new.row.number as i32)),
                &Vec::from_iter(graded.iter().map(|new| new.row.version as i32)),
                &Vec::from_iter(graded.iter().map(|new| new.looks_different(proposal))),
                &Vec::from_iter(graded.iter().map(|new| new.kept_grade().encode_to_vec())),
                &Vec::from_iter(graded.iter().map(suggestions)),
                &Vec::from_iter(graded.iter().map(|new| i32::from(new.grade.chosen_verdict()))),
                &Vec::from_iter(graded.iter().map(coinages)),
                &Vec::from_iter(graded.iter().map(|new| new.flags(proposal).join(" "))),
                &Vec::from_iter(graded.iter().map(|new| joined(new.touches()))),
                &Vec::from_iter(graded.iter().map(|new| joined(new.watches()))),
                &Vec::from_iter(graded.iter().map(problems)),
                &Vec::from_iter(graded.iter().map(Graded::goes_first)),
                &Vec::from_iter(graded.iter().map(|new| new.chosen().as_ref().map(super::line_key))),
            ],
        )
        .await?;
    Ok(())
}
