//! `lectern migrate`.

use anyhow::Result;

use crate::session::Session;
use crate::settings::Service;
use crate::show::out;

/// Brings the named services' schemas up to this version, or all of them if none is named.
pub async fn run(session: &Session, named: &[Service]) -> Result<()> {
    let mut names = Vec::new();
    for service in Service::ALL.into_iter().filter(|service| named.is_empty() || named.contains(service)) {
        session.migrate(service).await?;
        names.push(format!("{service:?}").to_lowercase());
    }
    if session.settings.json {
        return Ok(out!("{}", serde_json::json!({"schemas": names}))?);
    }
    Ok(out!("These schemas are up to date: {}", names.join(", "))?)
}
