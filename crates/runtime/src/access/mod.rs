//! Who is calling, and what they may do to which knowledge base.

mod keys;
mod provider;
mod verifier;

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
pub use keys::{KeyError, Signer};
use lectern_api::KbRequest;
use lectern_api::{READER, Reason};
pub use provider::Provider;
use serde::{Deserialize, Serialize};
use tonic::Request;
pub use verifier::Verifier;

use crate::{Error, Result, bases};

/// In a token's grants, every knowledge base.
pub const EVERY_KB: &str = "*";
pub const AUDIENCE: &str = "lectern";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Read,
    Propose,
    Review,
    Write,
    /// Includes the others.
    Admin,
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Read, Self::Propose, Self::Review, Self::Write, Self::Admin];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Propose => "propose",
            Self::Review => "review",
            Self::Write => "write",
            Self::Admin => "admin",
        }
    }
}

/// The claims of a token. A handler gets one only from [`check`] or [`caller`], once its signature is verified.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Caller {
    #[serde(rename = "sub")]
    pub subject: String,
    exp: u64,
    #[serde(default)]
    kbs: BTreeMap<String, Vec<Role>>,
    /// May write in the name of the person who decided.
    #[serde(default)]
    pub delegate: bool,
    /// One of Lectern's own roles. It calls for everyone, so no limit for one caller holds it back.
    #[serde(default)]
    pub service: bool,
}

/// The services' own identities, each with the least that it needs.
#[derive(Debug, Clone, Copy)]
pub enum Service {
    Reader,
    Reviewer,
    ReviewWorker,
}

impl Caller {
    pub fn new(subject: &str, kbs: &[impl ToString], roles: &[Role], lifetime: Duration) -> Self {
        let exp = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default()
            .saturating_add(lifetime)
            .as_secs();
        let kbs = kbs.iter().map(|kb| (kb.to_string(), roles.to_vec())).collect();
        Self { subject: subject.into(), exp, kbs, delegate: false, service: false }
    }

    pub fn service(service: Service, lifetime: Duration) -> Self {
        let (subject, roles): (_, &[Role]) = match service {
            Service::Reader => (READER, &[Role::Read, Role::Propose]),
            Service::Reviewer => ("lectern-reviewer", &[Role::Read]),
            Service::ReviewWorker => ("lectern-review-worker", &[Role::Read, Role::Write]),
        };
        Self {
            service: true,
            delegate: matches!(service, Service::ReviewWorker),
            ..Self::new(subject, &[EVERY_KB], roles, lifetime)
        }
    }

    /// Only the reader holds documents, so only its word on them is taken.
    pub fn is_reader(&self) -> bool {
        self.service && self.subject == READER
    }

    pub fn may(&self, kb: &str, role: Role) -> bool {
        let granted = [kb, EVERY_KB].into_iter().filter_map(|kb| self.kbs.get(kb));
        granted.flatten().any(|held| *held == role || *held == Role::Admin)
    }

    pub fn require(&self, reference: &str, roles: &[Role]) -> Result<()> {
        let (kb, _) = bases::parse_reference(reference)?;
        let Some(missing) = roles.iter().find(|role| !self.may(kb, **role)) else { return Ok(()) };
        let message = format!(
            "{} does not have the role `{}` on the knowledge base `{kb}`; ask for a token that does",
            self.subject,
            missing.as_str()
        );
        Err(Error::new(Reason::RoleMissing, message))
    }

    /// The knowledge bases that the caller may read, or `None` for all.
    pub fn readable(&self) -> Option<Vec<&str>> {
        let named = self.kbs.keys().map(String::as_str).filter(|kb| self.may(kb, Role::Read));
        (!self.may(EVERY_KB, Role::Read)).then(|| named.collect())
    }

    pub fn time_left(&self) -> Duration {
        Duration::from_secs(self.exp)
            .saturating_sub(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default())
    }
}

/// A role whose own token has run out can call no other, so its operator needs warning.
pub fn report_expiry(token: &str) {
    let claims = token.split('.').nth(1).and_then(|claims| URL_SAFE_NO_PAD.decode(claims).ok());
    if let Some(unverified) = claims.and_then(|claims| serde_json::from_slice::<Caller>(&claims).ok()) {
        crate::telemetry::metrics::meter()
            .u64_observable_gauge("lectern.token.time_left")
            .with_unit("s")
            .with_description("How long this process's own token will last")
            .with_callback(move |gauge| gauge.observe(unverified.time_left().as_secs(), &[]))
            .build();
    }
}

/// The verified caller, for a request that names no knowledge base, or a stream that has yet to.
pub fn caller<T>(request: Request<T>) -> Result<(Caller, T)> {
    let (_, mut extensions, message) = request.into_parts();
    Ok((
        extensions.remove().ok_or_else(|| Error::internal("a service was mounted without a verifier"))?,
        message,
    ))
}

/// The verified caller, if they hold all of `roles` on the knowledge base that the request names.
pub fn check<T: KbRequest>(request: Request<T>, roles: &[Role]) -> Result<(Caller, T)> {
    let (caller, message) = caller(request)?;
    caller.require(message.kb(), roles)?;
    Ok((caller, message))
}

/// For a step of a move or an erasure, which one service takes for another. Anyone else needs `admin`.
pub fn check_step<T: KbRequest>(request: Request<T>, is_due: fn(&Caller) -> bool) -> Result<(Caller, T)> {
    let (caller, message) = caller(request)?;
    caller.require(message.kb(), &[if is_due(&caller) { Role::Read } else { Role::Admin }])?;
    Ok((caller, message))
}
