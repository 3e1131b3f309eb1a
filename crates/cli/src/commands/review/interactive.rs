//! Bare `lectern review` at a terminal: one row at a time, with the web page's keys.

use std::time::Duration;

use anyhow::Result;
use lectern_api::client::is_passing;
use lectern_api::logic::Citation;
use lectern_api::reviewer::{Proposal, ProposedLine, Row, RowFilter, RowState};
use lectern_review_client::acts::{self, Act};
use lectern_review_client::text::numbered;
use lectern_review_client::{ReviewClient, notes};
use tonic::Status;

use super::screen::{self, Screen};
use super::seen::Seen;
use super::{chosen, graded, print, rows};
use crate::commands::request_id;
use crate::session::Clients;
use crate::show::{self, count};

const ROWS_SHOWN: i32 = 12;
const PATIENCE: Duration = Duration::from_secs(3);

struct Sitting {
    desk: ReviewClient,
    screen: Screen,
    proposal: Proposal,
    /// The current row, and those after it.
    rows: Vec<Row>,
    number: u32,
    message: String,
}

pub async fn run(clients: &Clients, named: Option<u64>) -> Result<()> {
    let (desk, id) = (clients.desk(), chosen(clients, named).await?);
    let proposal = graded(clients, id).await?;
    let mut sitting = Sitting {
        desk,
        screen: Screen::take()?,
        proposal,
        rows: Vec::new(),
        number: 0,
        message: String::new(),
    };
    sitting.open(id).await?;
    if named.is_none() && sitting.proposal.rows.is_some_and(|rows| rows.open + rows.accepted == 0) {
        sitting.open(0).await?;
    }
    sitting.sit().await?;
    let id = sitting.proposal.id;
    drop(sitting);
    let proposal = clients.desk().proposal(id).await?;
    Seen::update(
        clients,
        &proposal,
        &rows(clients, id, RowFilter { state: RowState::Accepted.into(), ..Default::default() }).await?.rows,
    );
    print::next_steps(clients, &proposal)
}

impl Sitting {
    /// 0 opens the next that is free.
    async fn open(&mut self, id: u64) -> Result<()> {
        let answer = self.desk.claim(request_id(), id, self.proposal.id).await?;
        let Some(proposal) = answer.proposal else {
            self.message = "No other proposal waits.".into();
            return Ok(());
        };
        if let Some(claim) = proposal.claim.as_ref().filter(|_| !answer.claimed) {
            self.message = format!("{} has this proposal open; n goes to the next.", claim.actor);
        }
        self.number = self.desk.next_open(proposal.id, &RowFilter::default(), 0).await?.unwrap_or(0);
        self.proposal = proposal;
        Ok(())
    }

    fn draw(&self, message: &str) -> Result<()> {
        self.screen.show(&screen::review(&self.proposal, &self.rows, message))
    }

    async fn sit(&mut self) -> Result<()> {
        loop {
            let id = self.proposal.id;
            self.proposal = self.desk.proposal(id).await?;
            (self.rows, _) =
                self.desk.stretch(id, &RowFilter::default(), self.number, false, ROWS_SHOWN).await?;
            let counts = self.proposal.rows.unwrap_or_default();
            let message = match std::mem::take(&mut self.message) {
                none if none.is_empty() && counts.open == 0 && counts.accepted > 0 => {
                    "Every row is decided; w stores the accepted ones.".into()
                }
                message => message,
            };
            self.draw(&message)?;
            let key = self.screen.key().await?;
            if key == 'q' {
                return Ok(());
            }
            match self.press(key, self.rows.first().cloned().unwrap_or_default()).await {
                Err(error) if error.downcast_ref().is_some_and(|status| !is_passing(status)) => {
                    self.message = show::explained(&error)
                }
                other => other?,
            }
        }
    }

    /// Sends it again, under the same request id, until it has an answer or the person gives up.
    async fn saved<T>(&self, send: impl AsyncFn(String) -> Result<T, Status>) -> Result<T> {
        let id = request_id();
        loop {
            match send(id.clone()).await {
                Err(status) if is_passing(&status) => {
                    self.draw("That may NOT be saved: the server does not answer. Any key sends it again, and q gives up.")?;
                    if self.screen.key().await? == 'q' {
                        return Err(
                            anyhow::Error::new(status).context("your last decision may not have been saved")
                        );
                    }
                }
                answer => return Ok(answer?),
            }
        }
    }

    async fn perform(&mut self, row: &Row, act: Act) -> Result<()> {
        let id = row.proposal_id;
        self.saved(async |request| {
            self.desk.perform(request, id, row.number, row.version, act.clone()).await
        })
        .await?;
        if act != (Act::Accept { declare: false }) && act != (Act::Accept { declare: true }) {
            self.desk.settled(id, PATIENCE).await?;
        }
        if act.settles() {
            self.number =
                self.desk.next_open(id, &RowFilter::default(), row.number).await?.unwrap_or(row.number);
        }
        Ok(())
    }

    async fn press(&mut self, key: char, row: Row) -> Result<()> {
        let id = self.proposal.id;
        self.number = row.number;
        if let Some(offer) = acts::offers(&row).into_iter().find(|offer| offer.key == Some(key)) {
            return self.perform(&row, offer.act).await;
        }
        match key {
            'j' | 'k' => {
                let (beside, _) =
                    self.desk.stretch(id, &RowFilter::default(), row.number, key == 'k', 2).await?;
                self.number = beside.last().map_or(row.number, |other| other.number);
            }
            'R' => {
                if let Some(reason) = self.screen.ask("Reason", "").await? {
                    self.perform(&row, Act::Reject { reason }).await?;
                }
            }
            'e' if acts::is_editable(&row) => {
                if let Some(typed) =
                    self.screen.ask("Line", &acts::sentence_of(acts::current_line(&row))).await?
                {
                    self.perform(&row, Act::Edit(acts::in_context_of(&row.line, &typed))).await?;
                }
            }
            'i' => {
                if let Some(typed) = self.screen.ask("Another line from this quote", "").await? {
                    let citation = row.citation.clone().map(|cited| Citation {
                        model: String::new(),
                        confidence: None,
                        ..cited
                    });
                    let line = ProposedLine {
                        line: acts::in_context_of(row.shown(), &typed),
                        citation,
                        ..Default::default()
                    };
                    self.number =
                        self.saved(async |request| self.desk.add(request, id, line.clone()).await).await?;
                    self.desk.settled(id, PATIENCE).await?;
                }
            }
            'A' => {
                self.draw(&format!(
                    "Accept {} without reading them one by one? y does.",
                    count(self.proposal.bulk_acceptable, "row")
                ))?;
                if self.screen.key().await? == 'y' {
                    let accepted = self
                        .saved(async |request| self.desk.accept_ok(request, id, self.proposal.version).await)
                        .await?;
                    self.message = if accepted.rows.is_empty() {
                        "No open row is ok and unflagged.".into()
                    } else {
                        format!("Accepted {}.", numbered(&accepted.rows))
                    };
                    self.number =
                        self.desk.next_open(id, &RowFilter::default(), 0).await?.unwrap_or(row.number);
                }
            }
            'w' => {
                let queued = self.saved(async |request| self.desk.apply(request, id).await).await?;
                self.message = notes::of_application(&self.desk.application(&queued.id, PATIENCE * 5).await?);
                self.desk.settled(id, PATIENCE).await?;
                self.number = self.desk.next_open(id, &RowFilter::default(), 0).await?.unwrap_or(row.number);
            }
            'n' => self.open(0).await?,
            '?' => {
                self.screen.show(&screen::help())?;
                self.screen.key().await?;
            }
            _ => self.message = "That key does nothing on this row; ? lists the keys.".into(),
        }
        Ok(())
    }
}
