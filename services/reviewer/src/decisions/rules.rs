//! Whether a decision may be made, and what it does to its row.

use lectern_api::Reason;
use lectern_api::logic::VerdictRow;
use lectern_api::reviewer::{Action, Decision, Row, RowState};
use lectern_logic::Line;
use lectern_runtime::{Error, Result, validate};

use crate::rows::Stored;

/// A decision that is allowed, and the row as it leaves it.
pub struct Ruling<'a> {
    pub before: &'a Stored,
    pub action: Action,
    pub reason: String,
    pub state: RowState,
    pub line: String,
    pub pick: Option<i32>,
    pub declarations: Vec<String>,
    /// The grade of a shape that is accepted without having been chosen first.
    pub reshaped: Option<VerdictRow>,
}

impl<'a> Ruling<'a> {
    /// Works out what a decision does to its row, or says why it may not be made.
    pub fn on(before: &'a Stored, decision: &Decision, mut reshaped: Option<VerdictRow>) -> Result<Self> {
        let row = &before.row;
        let number = row.number;
        let action = validate::known("action", decision.action)?;
        check_seen(row, decision.version)?;
        // Only the opposites of the old shape were shown. Any other opens the row again when it is applied.
        if let Some(new) = reshaped.as_mut().and_then(|grade| grade.chosen.as_mut())
            && let Some(shown) = row.chosen()
        {
            new.contradicts
                .retain(|opposite| shown.contradicts.iter().any(|seen| seen.line == opposite.line));
        }
        let open = Self {
            before,
            action,
            reason: decision.reason.clone(),
            state: RowState::Open,
            line: row.line.clone(),
            pick: before.pick,
            declarations: Vec::new(),
            reshaped: None,
        };
        Ok(match action {
            Action::Accept => {
                let grade = grade_with_shape(row, reshaped.as_ref().or(row.grade.as_ref()), decision.shape)?;
                check_storable(row, grade)?;
                Self {
                    state: RowState::Accepted,
                    pick: if reshaped.is_some() { Some(decision.shape as i32) } else { before.pick },
                    declarations: if decision.declare { declarations(grade) } else { Vec::new() },
                    reshaped,
                    ..open
                }
            }
            Action::Reject => Self { state: RowState::Rejected, ..open },
            Action::Reopen => open,
            Action::Edit => Self { line: new_line(row, &decision.line)?, pick: None, ..open },
            Action::Choose if decision.shape > 0 => {
                grade_with_shape(row, row.grade.as_ref(), decision.shape)?;
                Self { pick: Some(decision.shape as i32), ..open }
            }
            Action::Choose => {
                let message = format!("say which shape of row {number} to choose, counted from 1");
                return Err(Error::invalid(message));
            }
            Action::Unspecified | Action::Add => {
                let message =
                    format!("the decision on row {number} must accept, reject, reopen, edit or choose");
                return Err(Error::invalid(message));
            }
        })
    }

    /// Says whether the row's grade is no longer about the line that would be stored.
    pub fn voids_grade(&self) -> bool {
        matches!(self.action, Action::Edit | Action::Choose)
    }

    /// Gives the row's line, unless that is the one that was proposed.
    pub fn edited(&self) -> Option<&str> {
        let row = &self.before.row;
        let proposed = if row.proposed_line.is_empty() { &row.line } else { &row.proposed_line };
        let is_same =
            *proposed == self.line || Line::parse(proposed).is_ok_and(|line| line.to_string() == self.line);
        if is_same { None } else { Some(&self.line) }
    }

    /// Gives the line that the decision is recorded with, which for an acceptance is the chosen shape.
    pub fn decided_line(&self) -> &str {
        let grade = self.reshaped.as_ref().or(self.before.row.grade.as_ref());
        match grade.and_then(|grade| grade.chosen.as_ref()) {
            Some(chosen) if self.action == Action::Accept => &chosen.line,
            _ => &self.line,
        }
    }

    /// Says whether the later rows of the proposal would now be judged beside something else.
    pub fn alters_company(&self) -> bool {
        self.reshaped.is_some()
            || (self.state == RowState::Rejected) != (self.before.row.state() == RowState::Rejected)
    }
}

/// Refuses a decision on a row that is frozen or closed, or that has changed since the person saw it.
pub fn check_seen(row: &Row, version: u32) -> Result<()> {
    let number = row.number;
    if version == 0 {
        return Err(Error::invalid(format!("the decision on row {number} lacks the version that was seen")));
    }
    if matches!(row.state(), RowState::Applying | RowState::Applied) {
        let message = format!(
            "row {number} has been applied, or is being applied, and cannot be decided again; undo the edit instead"
        );
        return Err(Error::new(Reason::RowFrozen, message));
    }
    if row.state() == RowState::Superseded {
        let message = format!(
            "row {number} is closed, because its document has changed; review the document's newest proposal"
        );
        return Err(Error::new(Reason::RowSuperseded, message));
    }
    if row.version != version {
        let latest = match &row.decision {
            Some(latest) => format!("; it was last {} by {}", latest.action().as_done(), latest.actor),
            None => String::new(),
        };
        let message = format!("row {number} has changed since you saw it{latest}; look at it again");
        return Err(Error::new(Reason::RowChanged, message));
    }
    Ok(())
}

/// Gives the row's grade, if it has one and that offers the shape. Shape 0 is the one that is chosen already.
fn grade_with_shape<'g>(row: &Row, grade: Option<&'g VerdictRow>, shape: u32) -> Result<&'g VerdictRow> {
    let number = row.number;
    match grade {
        None if row.state() == RowState::Rejected => Err(Error::new(
            Reason::RowRejected,
            format!("row {number} was rejected before it was graded; reopen it first"),
        )),
        None => Err(Error::new(
            Reason::NotGraded,
            format!("row {number} is not graded yet; try again, and check that a review worker is running"),
        )),
        Some(grade) if shape as usize > grade.shapes.len() => {
            Err(Error::invalid(format!("row {number} has no shape {shape}; it has {}", grade.shapes.len())))
        }
        Some(grade) => Ok(grade),
    }
}

fn check_storable(row: &Row, grade: &VerdictRow) -> Result<()> {
    if grade.storable {
        return Ok(());
    }
    let problem = grade.chosen.as_ref().and_then(|chosen| chosen.problems.first());
    let correction = grade.correction.as_ref().map_or("", |correction| correction.why.as_str());
    let why = problem.map_or(correction, |problem| problem.message.as_str());
    Err(Error::new(Reason::NotStorable, format!("row {} cannot be stored: {why}", row.number)))
}

/// Gives a declaration for each term that the line coins, in the line's own context.
fn declarations(grade: &VerdictRow) -> Vec<String> {
    let Some(chosen) = &grade.chosen else { return Vec::new() };
    let Ok(line) = Line::parse(&chosen.line) else { return Vec::new() };
    chosen.coined.iter().map(|coinage| format!("[{} {}]", coinage.declaration, line.context)).collect()
}

/// Gives the line that an edit asks for, as it is stored.
fn new_line(row: &Row, text: &str) -> Result<String> {
    let number = row.number;
    if row.line.is_empty() && row.removal.is_some() {
        let message =
            format!("row {number} only takes a line out, so it has none to edit; accept or reject it");
        return Err(Error::invalid(message));
    }
    let unreadable = |why| format!("row {number} is not changed, because its new line does not read: {why}");
    Ok(Line::parse(text).map_err(|problem| Error::invalid(unreadable(problem.message)))?.to_string())
}
