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

/// Keys that are older than this are fetched again, so a withdrawn key works for about this long.
const FRESH: Duration = Duration::from_secs(300);
/// Anyone can send a token under an unknown key, and must not be able to flood the provider that way.
const BETWEEN_FETCHES: Duration = Duration::from_secs(5);
const CLOCK_SKEW_SECONDS: u64 = 30;
const SET_BYTES: usize = 1024 * 1024;

/// An identity provider whose tokens are accepted beside Lectern's own.
pub struct Provider {
    address: Url,
    client: Client,
    rules: Validation,
    audience: String,
    /// The claim that names a caller, where a token has it.
    subject_claim: String,
    /// The keys that were last fetched, and when that was.
    keys: RwLock<Option<(Arc<[PublicKey]>, Instant)>>,
    last_try: Mutex<Option<Instant>>,
}

impl Provider {
    /// Trusts the keys at `address`, which must be https or on this host. They are fetched when a token first needs
    /// them.
    pub fn new(address: &str, issuer: &str, audience: &str, subject_claim: &str) -> Result<Self, KeyError> {
        let address = Url::parse(address).map_err(|_| KeyError::Address)?;
        let is_local = matches!(address.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"));
        if !(address.scheme() == "https" || (address.scheme() == "http" && is_local)) {
            return Err(KeyError::Address);
        }
        #[expect(deprecated, reason = "ring is the one provider that the workspace builds")]
        let _already_installed = rustls::crypto::ring::default_provider().install_default();
        let mut client = Client::builder().timeout(BETWEEN_FETCHES).https_only(!is_local);
        if is_local {
            client = client.no_proxy();
        }
        let mut rules = Validation::default();
        rules.set_issuer(&[issuer]);
        rules.set_audience(&[audience]);
        rules.set_required_spec_claims(&["exp", "aud", "iss", "sub"]);
        rules.leeway = CLOCK_SKEW_SECONDS;
        Ok(Self {
            address,
            client: client.build().map_err(|_| KeyError::Address)?,
            rules,
            audience: audience.into(),
            subject_claim: subject_claim.into(),
            keys: RwLock::default(),
            last_try: Mutex::default(),
        })
    }

    /// Gives the caller whose token this is. If no known key signed it, the keys are fetched again first.
    pub(super) async fn open(self: &Arc<Self>, token: &str) -> Result<Caller> {
        if let Some((keys, fetched)) = self.known()
            && let Some(claims) = keys::open::<Value>(token, &keys, &self.rules)
        {
            if fetched.elapsed() > FRESH {
                tokio::spawn(self.clone().refresh());
            }
            return self.caller(&claims?);
        }
        // The fetch is a task of its own, so that a caller who hangs up cannot cut it short.
        tokio::spawn(self.clone().refresh()).await.map_err(Error::internal)?;
        let Some((keys, _)) = self.known() else {
            let message = "the identity provider's keys cannot be fetched; try again";
            return Err(Error::new(Reason::KeysUnavailable, message));
        };
        let claims = keys::open::<Value>(token, &keys, &self.rules).ok_or_else(|| keys::unopened(token))?;
        self.caller(&claims?)
    }

    /// None of a provider's tokens is a service's, whatever it claims.
    fn caller(&self, claims: &Value) -> Result<Caller> {
        let given = Caller::deserialize(claims).map_err(|_| keys::invalid(keys::MALFORMED))?;
        let mut caller = Caller { delegate: false, service: false, ..given };
        if let Some(name) = claims[&self.subject_claim].as_str() {
            caller.subject = name.into();
        }
        let names = role_lists(claims, &self.audience).filter_map(Value::as_array).flatten();
        for (kb, role) in names.filter_map(grant) {
            caller.kbs.entry(kb).or_default().push(role);
        }
        Ok(caller)
    }

    async fn fetch(&self) -> Result<Vec<PublicKey>, Box<dyn std::error::Error + Send + Sync>> {
        let mut response = self.client.get(self.address.clone()).send().await?.error_for_status()?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend(chunk);
            if body.len() > SET_BYTES {
                return Err("it is larger than 1 MiB".into());
            }
        }
        Ok(PublicKey::read_set(std::str::from_utf8(&body)?)?)
    }

    /// Fetches the keys, unless that has just been tried. While the provider is away, its last keys stay.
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
}

/// Gives the lists of names in a token that may grant roles.
fn role_lists<'a>(claims: &'a Value, audience: &str) -> impl Iterator<Item = &'a Value> {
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
