//! One module for each page, with the forms that it posts.
//!
//! A form that succeeds leads on to another address, and one that is refused shows its own page again with the reason.
//! Accepting row 3 posts to `/kb/default/proposals/7?row=3`. [`deciding::submit`] sends that decision to the reviewer, and
//! redirects to `?row=4` if that is the next open row. If row 3 has changed since it was shown, the answer is the same
//! page, with status 409 and a banner that starts "Not saved."

pub mod ask;
pub mod deciding;
pub mod evidence;
pub mod gaps;
pub mod inbox;
pub mod job;
pub mod learning;
pub mod proposal;
pub mod queue;
pub mod reading;
pub mod sign_in;
pub mod term;

use std::time::Duration;

use axum::response::{IntoResponse, Redirect};

use crate::failure::Result;

/// How long an answer waits for the worker. After that the page is shown as it stands, and catches up by itself.
const PATIENCE: Duration = Duration::from_secs(3);

fn go_to(address: &str) -> Result {
    Ok(Redirect::to(address).into_response())
}
