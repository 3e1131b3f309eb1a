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
    pub fn on(before: &'a Stored, decision: &Decision, mut reshaped: Option<VerdictRow>) -> Result<Self> {
        let (row, action) = (&before.row, validate::known("action", decision.action)?);
        check_seen(row, decision.version)?;
        // Only the opposites of the old shape were shown. Any other opens the row again when it is applied.
        if let (Some(new), Some(shown)) =
            (reshaped.as_mut().and_then(|grade| grade.chosen.as_mut()), row.chosen())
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
                let grade = with_shape(row, reshaped.as_ref().or(row.grade.as_ref()), decision.shape)?;
                check_storable(row, grade)?;
                Self {
                    state: RowState::Accepted,
                    pick: reshaped.as_ref().map(|_| decision.shape as i32).or(before.pick),
                    declarations: if decision.declare { declarations(grade) } else { Vec::new() },
                    reshaped,
                    ..open
                }
            }
            Action::Reject => Self { state: RowState::Rejected, ..open },
            Action::Reopen => open,
            Action::Edit => Self { line: edited(row, &decision.line)?, pick: None, ..open },
            Action::Choose if decision.shape > 0 => {
                with_shape(row, row.grade.as_ref(), decision.shape)?;
                Self { pick: Some(decision.shape as i32), ..open }
            }
            Action::Choose => {
                return Err(Error::invalid(format!(
                    "say which shape of row {} to choose, counted from 1",
                    row.number
                )));
            }
            Action::Unspecified | Action::Add => {
                return Err(Error::invalid(format!(
                    "the decision on row {} must accept, reject, reopen, edit or choose",
                    row.number
                )));
            }
        })
    }

    /// Its grade is no longer about the line that would be stored.
    pub fn voids_grade(&self) -> bool {
        matches!(self.action, Action::Edit | Action::Choose)
    }

    /// Its line, unless that is the one that was proposed.
    pub fn edited(&self) -> Option<&str> {
        let row = &self.before.row;
        let proposed = if row.proposed_line.is_empty() { &row.line } else { &row.proposed_line };
        let is_same =
            *proposed == self.line || Line::parse(proposed).is_ok_and(|line| line.to_string() == self.line);
        (!is_same).then_some(&self.line)
    }

    /// For the record.
    pub fn decided_line(&self) -> &str {
        let chosen =
            self.reshaped.as_ref().or(self.before.row.grade.as_ref()).and_then(|grade| grade.chosen.as_ref());
        chosen.filter(|_| self.action == Action::Accept).map_or(&self.line, |chosen| &chosen.line)
    }

    /// Whether the rows after it would now be judged beside something else.
    pub fn alters_company(&self) -> bool {
        self.reshaped.is_some()
            || (self.state == RowState::Rejected) != (self.before.row.state() == RowState::Rejected)
    }
}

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
        let latest = row
            .decision
            .as_ref()
            .map(|latest| format!("; it was last {} by {}", latest.action().as_done(), latest.actor));
        let message = format!(
            "row {number} has changed since you saw it{}; look at it again",
            latest.unwrap_or_default()
        );
        return Err(Error::new(Reason::RowChanged, message));
    }
    Ok(())
}

fn with_shape<'g>(row: &Row, grade: Option<&'g VerdictRow>, shape: u32) -> Result<&'g VerdictRow> {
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
    let problems = grade.chosen.iter().flat_map(|chosen| &chosen.problems).map(|problem| &problem.message);
    let why = problems
        .chain(grade.correction.as_ref().map(|correction| &correction.why))
        .next()
        .cloned()
        .unwrap_or_default();
    Err(Error::new(Reason::NotStorable, format!("row {} cannot be stored: {why}", row.number)))
}

/// In the line's own context.
fn declarations(grade: &VerdictRow) -> Vec<String> {
    let Some((chosen, Ok(line))) = grade.chosen.as_ref().map(|chosen| (chosen, Line::parse(&chosen.line)))
    else {
        return Vec::new();
    };
    chosen.coined.iter().map(|coinage| format!("[{} {}]", coinage.declaration, line.context)).collect()
}

fn edited(row: &Row, text: &str) -> Result<String> {
    if row.line.is_empty() && row.removal.is_some() {
        return Err(Error::invalid(format!(
            "row {} only takes a line out, so it has none to edit; accept or reject it",
            row.number
        )));
    }
    let unreadable = |why| {
        Error::invalid(format!(
            "row {} is not changed, because its new line does not read: {why}",
            row.number
        ))
    };
    Ok(Line::parse(text).map_err(|problem| unreadable(problem.message))?.to_string())
}
