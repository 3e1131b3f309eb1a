//! Storing what the critic said of rows.

use std::collections::BTreeSet;

use lectern_api::kb::{SuggestTermsResponse, Suggestion};
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{Proposal, Row};
use lectern_logic::influence::{self, Change};
use lectern_logic::{Line, name};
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
    fn removed(&self) -> BTreeSet<String> {
        let removed = self.row.removal.iter().flat_map(|removal| Line::parse(&removal.line));
        removed.flat_map(|line| influence::touched(&line.sentence, Change::Removed)).collect()
    }

    pub fn touches(&self) -> BTreeSet<String> {
        let chosen = self.grade.chosen.iter().flat_map(|chosen| Line::parse(&chosen.line));
        chosen
            .flat_map(|line| influence::touched(&line.sentence, Change::Stated))
            .chain(self.removed())
            .collect()
    }

    /// Its own names too, on which its glosses and suggestions depend.
    pub fn watches(&self) -> BTreeSet<String> {
        let (names, _) = super::names_and_functors(&self.row.line);
        let coined =
            self.grade.coined.iter().chain(self.grade.chosen.iter().flat_map(|chosen| &chosen.coined));
        let consulted = self.grade.consulted.iter().map(String::as_str).chain(names.split_whitespace());
        &influence::watched(consulted, coined.map(|coinage| coinage.predicate.as_str())) | &self.removed()
    }

    /// Whether the rows after it would now be judged beside something else.
    pub fn alters_company(&self) -> bool {
        let contribution = |grade: &VerdictRow| {
            grade.chosen.as_ref().filter(|_| grade.storable).map(|chosen| chosen.line.clone())
        };
        self.row.grade.as_ref().is_none_or(|old| contribution(old) != contribution(&self.grade))
    }

    fn looks_different(&self) -> bool {
        let visible = |grade: &VerdictRow| VerdictRow { consulted: Vec::new(), ..grade.clone() };
        self.row.grade.as_ref().map(visible) != Some(visible(&self.grade))
            || self.row.suggestions != self.suggestions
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
        flags.extend(
            is_uncited.then(|| "uncited".into()).into_iter().chain(is_similar.then(|| "similar".into())),
        );
        flags.sort();
        flags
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
            flags = string_to_array(new.flags, ' '), touches = string_to_array(new.touches, ' '), watches = string_to_array(new.watches, ' ')
        from unnest($3::integer[], $4::integer[], $5::boolean[], $6::bytea[], $7::bytea[], $8::integer[], $9::integer[], $10::text[], $11::text[], $12::text[], $13::text[])
            new (number, version, differs, grade, suggestions, verdict, coinages, flags, touches, watches, problems)";
    let is_due = "rows.version = new.version and (stale or rows.grade is distinct from new.grade or rows.suggestions <> new.suggestions)";
    transaction
        .execute(
            &format!("{update} {BY_NUMBER} and {is_due}"),
            &[
                &key.kb,
                &key.id,
                &Vec::from_iter(graded.iter().map(|new| new.row.number as i32)),
                &Vec::from_iter(graded.iter().map(|new| new.row.version as i32)),
                &Vec::from_iter(graded.iter().map(Graded::looks_different)),
                &Vec::from_iter(graded.iter().map(|new| new.grade.encode_to_vec())),
                &Vec::from_iter(graded.iter().map(suggestions)),
                &Vec::from_iter(graded.iter().map(|new| i32::from(new.grade.chosen_verdict()))),
                &Vec::from_iter(graded.iter().map(coinages)),
                &Vec::from_iter(graded.iter().map(|new| new.flags(proposal).join(" "))),
                &Vec::from_iter(graded.iter().map(|new| joined(new.touches()))),
                &Vec::from_iter(graded.iter().map(|new| joined(new.watches()))),
                &Vec::from_iter(graded.iter().map(problems)),
            ],
        )
        .await?;
    Ok(())
}
