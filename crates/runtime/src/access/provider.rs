//! Tokens from the organisation's identity provider, checked against the keys that it publishes.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::{Duration, Instant};

use jsonwebtoken::Validation;
use lectern_api::Reason;
use reqwest::{Client, Url};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Mutex;

use super::keys::{self, PublicKey};
use super::{Caller, KeyError, Role};
use crate::error::root_cause;
use crate::{Error, Result};

/// So long may a withdrawn key go on working, while the provider answers.
const FRESH: Duration = Duration::from_secs(300);
/// Anyone can send a token under an unknown key, and must not be able to flood the provider that way.
const BETWEEN_FETCHES: Duration = Duration::from_secs(5);
const CLOCK_SKEW_SECONDS: u64 = 30;
const SET_BYTES: usize = 1024 * 1024;

/// The lists of names in a token that may grant roles.
fn lists<'a>(claims: &'a Value, audience: &str) -> impl Iterator<Item = &'a Value> {
    // Auth0 lets an action add only claims whose names are addresses.
    let is_list = |name: &str| {
        ["groups", "roles", "permissions"].contains(&name.rsplit('/').next().unwrap_or_default())
    };
    let at_the_top = claims.as_object().into_iter().flatten().filter(move |(name, _)| is_list(name));
    let of_keycloak = [&claims["realm_access"]["roles"], &claims["resource_access"][audience]["roles"]];
    at_the_top.map(|(_, list)| list).chain(of_keycloak)
}

/// Most providers can give only names, so `lectern:KB:ROLE` grants that. Keycloak writes a group's name after a slash.
fn grant(name: &Value) -> Option<(String, Role)> {
    let name = name.as_str()?;
    let (kb, role) = name.strip_prefix('/').unwrap_or(name).strip_prefix("lectern:")?.split_once(':')?;
    Some((kb.to_owned(), serde_json::from_value(role.into()).ok()?))
}

pub struct Provider {
    address: Url,
    client: Client,
    rules: Validation,
    audience: String,
    /// The claim that names a caller, where a token has it.
    subject_claim: String,
    /// The last that were fetched, and when.
    keys: RwLock<Option<(Arc<[PublicKey]>, Instant)>>,
    last_try: Mutex<Option<Instant>>,
}

impl Provider {
    pub fn new(address: &str, issuer: &str, audience: &str, subject_claim: &str) -> Result<Self, KeyError> {
        let address = Url::parse(address).map_err(|_| KeyError::Address)?;
        let is_local = matches!(address.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
        if !(address.scheme() == "https" || (address.scheme() == "http" && is_local)) {
            return Err(KeyError::Address);
        }
        #[expect(deprecated, reason = "ring is the one provider that the workspace builds")]
        let _already_installed = rustls::crypto::ring::default_provider().install_default();
        let client = Client::builder().timeout(BETWEEN_FETCHES).https_only(!is_local);
        let client = if is_local { client.no_proxy() } else { client };
        let mut rules = Validation::default();
        rules.set_issuer(&[issuer]);
        rules.set_audience(&[audience]);
        rules.set_required_spec_claims(&["exp", "aud", "iss", "sub"]);
        rules.leeway = CLOCK_SKEW_SECONDS;
        let client = client.build().map_err(|_| KeyError::Address)?;
        Ok(Self {
            address,
            client,
            rules,
            audience: audience.into(),
            subject_claim: subject_claim.into(),
            keys: RwLock::default(),
            last_try: Mutex::default(),
        })
    }

    /// None of a provider's tokens is a service's, whatever it claims.
    fn caller(&self, claims: &Value) -> Result<Caller> {
        let given = Caller::deserialize(claims)
            .map_err(|_| keys::invalid("one of the token's claims is missing or malformed"))?;
        let mut caller = Caller { delegate: false, service: false, ..given };
        if let Some(name) = claims[&self.subject_claim].as_str() {
            caller.subject = name.into();
        }
        for (kb, role) in
            lists(claims, &self.audience).filter_map(Value::as_array).flatten().filter_map(grant)
        {
            caller.kbs.entry(kb).or_default().push(role);
        }
        Ok(caller)
    }

    async fn fetch(&self) -> Result<Vec<PublicKey>, Box<dyn std::error::Error + Send + Sync>> {
        let (mut response, mut body) =
            (self.client.get(self.address.clone()).send().await?.error_for_status()?, Vec::new());
        while let Some(chunk) = response.chunk().await? {
            body.extend(chunk);
            if body.len() > SET_BYTES {
                return Err("it is larger than 1 MiB".into());
            }
        }
        Ok(PublicKey::read_set(std::str::from_utf8(&body)?)?)
    }

    /// While the provider is away, its last keys stay.
    async fn refresh(self: Arc<Self>) {
        let mut last_try = self.last_try.lock().await;
        if last_try.is_some_and(|last| last.elapsed() < BETWEEN_FETCHES) {
            return;
        }
        match self.fetch().await {
            Ok(keys) => {
                *self.keys.write().unwrap_or_else(PoisonError::into_inner) =
                    Some((keys.into(), Instant::now()))
            }
            Err(error) => {
                tracing::warn!(error = root_cause(&*error), "cannot fetch the keys at LECTERN_JWKS_URL")
            }
        }
        *last_try = Some(Instant::now());
    }

    fn known(&self) -> Option<(Arc<[PublicKey]>, Instant)> {
        self.keys.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// As [`keys::open`].
    pub(super) async fn open(self: &Arc<Self>, token: &str) -> Result<Option<Result<Caller>>> {
        let open = |keys: &[PublicKey]| {
            Some(keys::open(token, keys, &self.rules)?.and_then(|claims| self.caller(&claims)))
        };
        if let Some((keys, fetched)) = self.known()
            && let Some(opened) = open(&keys)
        {
            if fetched.elapsed() > FRESH {
                tokio::spawn(self.clone().refresh());
            }
            return Ok(Some(opened));
        }
        // In a task, so that a caller who hangs up cannot cut the fetch short.
        tokio::spawn(self.clone().refresh()).await.map_err(Error::internal)?;
        let away = || {
            Error::new(Reason::KeysUnavailable, "the identity provider's keys cannot be fetched; try again")
        };
        Ok(open(&self.known().ok_or_else(away)?.0))
    }
}
