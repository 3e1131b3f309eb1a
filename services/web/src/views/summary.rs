//! A proposal at a glance.

use lectern_api::reviewer::{Proposal, RowCounts};
use lectern_review_client::notes;

use crate::html::{short_title, time};

/// One verdict's part of the bar.
pub struct Share {
    pub glyph: &'static str,
    pub name: &'static str,
    pub count: u32,
    pub offset: u32,
}

/// A proposal's title, counts and bar of verdicts, as the inbox and its own page show them.
pub struct Summary {
    pub proposal: Proposal,
    pub title: String,
    pub created: String,
    pub rows: RowCounts,
    pub states: String,
    pub shares: Vec<Share>,
}

impl From<Proposal> for Summary {
    fn from(proposal: Proposal) -> Self {
        let rows = proposal.rows.unwrap_or_default();
        let mut end = 0;
        let shares = notes::tally(proposal.verdicts.unwrap_or_default()).map(|(verdict, count)| {
            let (glyph, name) = notes::sign(verdict);
            end += count;
            Share { glyph, name, count, offset: end - count }
        });
        let title = match (short_title(&proposal.title), proposal.undoes) {
            ("", 0) => "Untitled".into(),
            (title, 0) => title.into(),
            (title, revision) => format!("Undo of revision {revision}: {title}"),
        };
        let created = time(proposal.create_time);
        Self { proposal, title, created, rows, states: notes::states(rows), shares: shares.into() }
    }
}
