//! Bare `lectern review` at a terminal: one row at a time, with the web page's keys.

use std::time::Duration;

use anyhow::{Context, Result};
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

/// Lets a person decide row by row until they quit, and then prints what can be done next.
pub async fn run(clients: &Clients, named: Option<u64>) -> Result<()> {
    let id = chosen(clients, named).await?;
    let proposal = graded(clients, id).await?;
    let mut reviewing = Reviewing {
        client: clients.review(),
        screen: Screen::take()?,
        proposal,
        rows: Vec::new(),
        number: 0,
        message: String::new(),
    };
    reviewing.open(id).await?;
    if named.is_none() && reviewing.proposal.rows.is_some_and(|rows| rows.open + rows.accepted == 0) {
        reviewing.open(0).await?;
    }
    reviewing.take_keys().await?;
    let id = reviewing.proposal.id;
    drop(reviewing);
    let proposal = clients.review().proposal(id).await?;
    let accepted = RowFilter { state: RowState::Accepted.into(), ..Default::default() };
    Seen::update(clients, &proposal, &rows(clients, id, accepted).await?.rows);
    print::next_steps(clients, &proposal)
}

/// The state of a review at the terminal.
struct Reviewing {
    client: ReviewClient,
    screen: Screen,
    proposal: Proposal,
    /// The current row, and those after it.
    rows: Vec<Row>,
    number: u32,
    message: String,
}

impl Reviewing {
    /// Claims a proposal, and goes to its first open row. An id of 0 opens the next proposal that is free.
    async fn open(&mut self, id: u64) -> Result<()> {
        let answer = self.client.claim(request_id(), id, self.proposal.id).await?;
        let Some(proposal) = answer.proposal else {
            self.message = "No other proposal waits.".into();
            return Ok(());
        };
        if let Some(claim) = &proposal.claim
            && !answer.claimed
        {
            self.message = format!("{} has this proposal open; n goes to the next.", claim.actor);
        }
        self.go_to_open_row(proposal.id, 0, 0).await?;
        self.proposal = proposal;
        Ok(())
    }

    /// Goes to the proposal's next open row from the row `after`, or to the row `otherwise` if none is open.
    async fn go_to_open_row(&mut self, id: u64, after: u32, otherwise: u32) -> Result<()> {
        self.number = self.client.next_open(id, &RowFilter::default(), after).await?.unwrap_or(otherwise);
        Ok(())
    }

    fn draw(&self, message: &str) -> Result<()> {
        self.screen.show(&screen::review(&self.proposal, &self.rows, message))
    }

    async fn take_keys(&mut self) -> Result<()> {
        loop {
            let id = self.proposal.id;
            self.proposal = self.client.proposal(id).await?;
            (self.rows, _) =
                self.client.stretch(id, &RowFilter::default(), self.number, false, ROWS_SHOWN).await?;
            let counts = self.proposal.rows.unwrap_or_default();
            let mut message = std::mem::take(&mut self.message);
            if message.is_empty() && counts.open == 0 && counts.accepted > 0 {
                message = "Every row is decided; w stores the accepted ones.".into();
            }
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

    /// Sends a change, and sends it again under the same request id until it has an answer or the person
    /// gives up.
    async fn saved<T>(&self, send: impl AsyncFn(String) -> Result<T, Status>) -> Result<T> {
        let id = request_id();
        loop {
            match send(id.clone()).await {
                Err(status) if is_passing(&status) => {
                    self.draw("That may NOT be saved: the server does not answer. Any key sends it again, and q gives up.")?;
                    if self.screen.key().await? == 'q' {
                        return Err(status).context("your last decision may not have been saved");
                    }
                }
                answer => return Ok(answer?),
            }
        }
    }

    async fn perform(&mut self, row: &Row, act: Act) -> Result<()> {
        let id = row.proposal_id;
        self.saved(async |request| {
            self.client.perform(request, id, row.number, row.version, act.clone()).await
        })
        .await?;
        if !matches!(act, Act::Accept { .. }) {
            self.client.settled(id, PATIENCE).await?;
        }
        if act.settles() {
            self.go_to_open_row(id, row.number, row.number).await?;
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
                    self.client.stretch(id, &RowFilter::default(), row.number, key == 'k', 2).await?;
                self.number = beside.last().map_or(row.number, |other| other.number);
            }
            'R' => {
                if let Some(reason) = self.screen.ask("Reason", "").await? {
                    self.perform(&row, Act::Reject { reason }).await?;
                }
            }
            'e' if acts::is_editable(&row) => {
                let sentence = acts::sentence_of(acts::current_line(&row));
                if let Some(typed) = self.screen.ask("Line", &sentence).await? {
                    self.perform(&row, Act::Edit(acts::in_context_of(&row.line, &typed))).await?;
                }
            }
            'p' if acts::is_editable(&row) => {
                if let Some(typed) = self.screen.ask("When", &acts::period_of(&row.line)).await? {
                    match acts::with_period(acts::current_line(&row), &typed) {
                        Ok(line) => self.perform(&row, Act::Edit(line)).await?,
                        Err(why) => self.message = why,
                    }
                }
            }
            'f' if acts::has_effects(&row) => {
                self.screen.show(&screen::effects(&self.client.preview(id, row.number).await?))?;
                self.screen.key().await?;
            }
            'i' => self.add_line(&row).await?,
            'A' => self.accept_ok(&row).await?,
            'w' => {
                let queued = self.saved(async |request| self.client.apply(request, id).await).await?;
                self.message =
                    notes::of_application(&self.client.application(&queued.id, PATIENCE * 5).await?);
                self.client.settled(id, PATIENCE).await?;
                self.go_to_open_row(id, 0, row.number).await?;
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

    /// Asks for another line from the row's quote, and adds it to the proposal.
    async fn add_line(&mut self, row: &Row) -> Result<()> {
        let Some(typed) = self.screen.ask("Another line from this quote", "").await? else { return Ok(()) };
        let id = self.proposal.id;
        let citation =
            row.citation.clone().map(|cited| Citation { model: String::new(), confidence: None, ..cited });
        let line = ProposedLine { line: acts::beside(row.shown(), &typed), citation, ..Default::default() };
        self.number = self.saved(async |request| self.client.add(request, id, line.clone()).await).await?;
        self.client.settled(id, PATIENCE).await?;
        Ok(())
    }

    /// Accepts every open row that is ok and has no flag, if the person confirms that.
    async fn accept_ok(&mut self, row: &Row) -> Result<()> {
        let Proposal { id, version, bulk_acceptable, .. } = self.proposal;
        let rows = count(bulk_acceptable, "row");
        self.draw(&format!("Accept {rows} without reading them one by one? y does."))?;
        if self.screen.key().await? != 'y' {
            return Ok(());
        }
        let accepted = self.saved(async |request| self.client.accept_ok(request, id, version).await).await?;
        self.message = match accepted.rows.as_slice() {
            [] => "No open row is ok and unflagged.".into(),
            numbers => format!("Accepted {}.", numbered(numbers)),
        };
        self.go_to_open_row(id, 0, row.number).await
    }
}
