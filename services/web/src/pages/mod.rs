//! One module for each page, with the forms that it posts.

pub mod ask;
pub mod deciding;
pub mod evidence;
pub mod gaps;
pub mod inbox;
pub mod job;
pub mod proposal;
pub mod queue;
pub mod reading;
pub mod sign_in;
pub mod term;

use axum::response::{IntoResponse, Redirect};

use crate::failure::Result;

fn go_to(address: &str) -> Result {
    Ok(Redirect::to(address).into_response())
}
