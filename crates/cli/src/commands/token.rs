//! `lectern token`.

use std::time::Duration;

use anyhow::Result;
use lectern_runtime::access::{Caller, EVERY_KB};
use lectern_runtime::bases::parse_reference;

use crate::cli::Token;
use crate::session::{Session, user_name};
use crate::show::out;

pub fn run(session: &Session, token: Token) -> Result<()> {
    let signer = session.home.signer()?;
    if token.public_keys {
        return Ok(out!("{}", signer.public_keys())?);
    }
    let lifetime = Duration::from_secs(u64::from(token.hours) * 3600);
    let kb = if token.every_kb { EVERY_KB } else { parse_reference(&session.settings.kb)?.0 };
    let caller = match token.service {
        Some(service) => Caller::service(service.into(), lifetime),
        None => Caller::new(&token.subject.unwrap_or_else(user_name), &[kb], &token.roles, lifetime),
    };
    let signed = signer.sign(&caller)?;
    Ok(if session.settings.json {
        out!("{}", serde_json::json!({"token": signed}))
    } else {
        out!("{signed}")
    }?)
}
