//! Who is calling, and what they may do to which knowledge base.
//!
//! A [`Verifier`] turns a call's token into a [`Caller`], and the handler then asks [`check`] for the roles that it needs.
//! A token with the claims `{"sub": "ada", "kbs": {"default": ["read"]}}` passes `check(request, &[Role::Read])` if the
//! request is about `default`. For `Role::Write`, or for another knowledge base, it is refused with `ROLE_MISSING`.

mod keys;
mod provider;
mod verifier;

use std::collections::BTreeMap;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

pub use keys::{KeyError, Signer};
use lectern_api::{KbRequest, READER, Reason};
pub use provider::Provider;
use serde::{Deserialize, Serialize};
use tonic::Request;
pub use verifier::Verifier;

use crate::{Error, Result, bases};

/// In a token's grants, this stands for every knowledge base.
pub const EVERY_KB: &str = "*";
/// The `aud` claim of Lectern's own tokens.
pub const AUDIENCE: &str = "lectern";

/// A right that a token grants on a knowledge base.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Read,
    Propose,
    Review,
    Write,
    /// This role includes the others.
    Admin,
}

impl Role {
    /// Lists the roles, with `admin` last.
    pub const ALL: [Self; 5] = [Self::Read, Self::Propose, Self::Review, Self::Write, Self::Admin];

    /// Gives the role's name as tokens spell it.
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
    /// Whether the caller may write in the name of the person who decided.
    #[serde(default)]
    pub delegate: bool,
    /// Whether the caller is a part of Lectern. That calls for everyone, so no limit for one caller holds it back.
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
    /// Describes a caller who has `roles` on each of `kbs`, from now until `lifetime` has passed.
    pub fn new(subject: &str, kbs: &[impl ToString], roles: &[Role], lifetime: Duration) -> Self {
        let exp = since_epoch().saturating_add(lifetime).as_secs();
        let kbs = kbs.iter().map(|kb| (kb.to_string(), roles.to_vec())).collect();
        Self { subject: subject.into(), exp, kbs, delegate: false, service: false }
    }

    /// Describes one of Lectern's own services as a caller.
    pub fn service(service: Service, lifetime: Duration) -> Self {
        let (subject, roles): (_, &[Role]) = match service {
            Service::Reader => (READER, &[Role::Read, Role::Propose]),
            Service::Reviewer => ("lectern-reviewer", &[Role::Read]),
            Service::ReviewWorker => ("lectern-review-worker", &[Role::Read, Role::Write]),
        };
        let delegate = matches!(service, Service::ReviewWorker);
        Self { service: true, delegate, ..Self::new(subject, &[EVERY_KB], roles, lifetime) }
    }

    /// Says whether this is the reader service. Only it holds documents, so only its word on them is taken.
    pub fn is_reader(&self) -> bool {
        self.service && self.subject == READER
    }

    /// Says whether the caller has a role on the knowledge base of this name.
    pub fn may(&self, kb: &str, role: Role) -> bool {
        let granted = [kb, EVERY_KB].into_iter().filter_map(|kb| self.kbs.get(kb));
        granted.flatten().any(|held| *held == role || *held == Role::Admin)
    }

    /// Fails unless the caller has all of `roles` on a knowledge base, which is given as `name` or `name@id`.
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

    /// Lists the knowledge bases that the caller may read, or gives `None` if they may read them all.
    pub fn readable(&self) -> Option<Vec<&str>> {
        let named = self.kbs.keys().map(String::as_str).filter(|kb| self.may(kb, Role::Read));
        if self.may(EVERY_KB, Role::Read) { None } else { Some(named.collect()) }
    }

    /// Gives the time until the caller's token expires.
    pub fn time_left(&self) -> Duration {
        Duration::from_secs(self.exp).saturating_sub(since_epoch())
    }
}

/// Gives the verified caller and the message, for a request that names no knowledge base, or a stream that has yet
/// to.
pub fn caller<T>(request: Request<T>) -> Result<(Caller, T)> {
    let (_, mut extensions, message) = request.into_parts();
    let Some(caller) = extensions.remove::<Caller>() else {
        return Err(Error::internal("a service was mounted without a verifier"));
    };
    Ok((caller, message))
}

/// Gives the verified caller and the message, if the caller has all of `roles` on the request's knowledge base.
pub fn check<T: KbRequest>(request: Request<T>, roles: &[Role]) -> Result<(Caller, T)> {
    let (caller, message) = caller(request)?;
    caller.require(message.kb(), roles)?;
    Ok((caller, message))
}

/// Checks a step of a move or an erasure. The service that `is_due` picks out needs only `read`, and anyone else
/// needs `admin`.
pub fn check_step<T: KbRequest>(request: Request<T>, is_due: fn(&Caller) -> bool) -> Result<(Caller, T)> {
    let (caller, message) = caller(request)?;
    caller.require(message.kb(), &[if is_due(&caller) { Role::Read } else { Role::Admin }])?;
    Ok((caller, message))
}

/// Publishes how long this process's own token will last. Without one it can call no other service, so its operator
/// needs warning.
pub fn report_expiry(token: &str) {
    if let Some(unverified) = keys::unverified_part::<Caller>(token, 1) {
        crate::metrics::meter()
            .u64_observable_gauge("lectern.token.time_left")
            .with_unit("s")
            .with_description("How long this process's own token will last")
            .with_callback(move |gauge| gauge.observe(unverified.time_left().as_secs(), &[]))
            .build();
    }
}

fn since_epoch() -> Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}
