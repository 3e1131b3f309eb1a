//! Running rules on demand. Nothing that is derived outlives its request.
//!
//! Suppose that `(parentOf Ann Bo)`, `(parentOf Bo Cy)` and the rule for `grandparentOf` are stored, and the question
//! is `(grandparentOf Ann ?who)`. Each goal gets one table, which collects its answers:
//!
//! ```text
//! (grandparentOf Ann _)   has no stored fact, so it starts the rule, which waits on the next table
//! (parentOf Ann _)        gets Bo from the store. The rule goes on with Bo, and waits again
//! (parentOf Bo _)         gets Cy, so the rule concludes (grandparentOf Ann Cy)
//! ```
//!
//! A goal that is met again shares its table, so recursion ends. Work that lacks stored lines is set aside, and
//! [`Resumable::advance`] gives all that is lacking as one list of probes. The tables are kept while those are fetched.
//! Every way to reach an answer is recorded, and its [`Status`] and its proof are worked out from those afterwards.

mod bars;
mod clauses;
mod engine;
mod facts;
mod grades;
mod outcome;
mod planner;
mod proof;
mod reasons;
mod relations;
mod requirement;
mod restating;
mod rivals;
mod settled;
mod source;
mod steps;
mod tables;
mod terms;

pub use engine::{Failure, Inference, Progress, Resumable, Rules};
pub use grades::Status;
pub use outcome::{Grounds, Outcome, Row};
pub use proof::{Basis, Step};
pub use reasons::{Conflict, Explanation, Reason, ReasonKind};
pub use rivals::ClashKind;

pub(crate) use relations::{conclusions_run, is_transitive};
pub(crate) use requirement::Requirement;
pub(crate) use rivals::Rival;
