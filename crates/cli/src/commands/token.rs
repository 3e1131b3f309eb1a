//! `lectern token`.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use lectern_runtime::access::{Caller, EVERY_KB, Signer};
use lectern_runtime::bases::parse_reference;

use crate::cli::Token;
use crate::session::{Session, user_name};
use crate::show::{note, out};

/// Prints a signed token, or a public key.
pub fn run(session: &Session, token: Token) -> Result<()> {
    if let Some(path) = &token.new_key {
        create_key(path)?;
    }
    let named = token.new_key.as_deref().or(token.key.as_deref());
    let signer = named.map_or_else(|| session.home.signer(), read_key)?;
    if token.public_keys || token.new_key.is_some() {
        return Ok(out!("{}", signer.public_keys())?);
    }
    let lifetime = Duration::from_secs(u64::from(token.hours) * 3600);
    let kb = if token.every_kb { EVERY_KB } else { parse_reference(&session.settings.kb)?.0 };
    let caller = match token.service {
        Some(service) => Caller::service(service.into(), lifetime),
        None => Caller::new(&token.subject.unwrap_or_else(user_name), &[kb], &token.roles, lifetime),
    };
    if token.service.is_some() && kb != lectern_api::DEFAULT_KB {
        note(&format!("Warning: a service's token is good for every knowledge base, not only for {kb}."));
    }
    let signed = signer.sign(&caller)?;
    let printed =
        if session.settings.json { serde_json::json!({"token": signed}).to_string() } else { signed };
    Ok(out!("{printed}")?)
}

fn create_key(path: &Path) -> Result<()> {
    let unwritten = || {
        format!("cannot create {}; name a file that does not exist, in a folder that does", path.display())
    };
    let mut file =
        File::options().write(true).create_new(true).mode(0o600).open(path).with_context(unwritten)?;
    file.write_all(&Signer::generate()?)?;
    Ok(file.sync_all()?)
}

fn read_key(path: &Path) -> Result<Signer> {
    let unusable = || format!("cannot use {} as a key that `lectern token --new-key` made", path.display());
    Signer::new(&std::fs::read(path).with_context(unusable)?).with_context(unusable)
}
