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
use super::{Caller, KeyError};
use crate::error::root_cause;
use crate::{Error, Result};

/// So long may a withdrawn key go on working, while the provider answers.
const FRESH: Duration = Duration::from_secs(300);
/// Anyone can send a token under an unknown key, and must not be able to flood the provider that way.
const BETWEEN_FETCHES: Duration = Duration::from_secs(5);
const CLOCK_SKEW_SECONDS: u64 = 30;
const SET_BYTES: usize = 1024 * 1024;

#[derive(Deserialize)]
struct Claims {
    #[serde(flatten)]
    caller: Caller,
    #[serde(default)]
    groups: Value,
    #[serde(default)]
    roles: Value,
}

impl Claims {
    /// Most providers can give only a list of names, so `lectern:KB:ROLE` in one grants that. None of their tokens
    /// is a service's, whatever it claims.
    fn caller(self) -> Caller {
        let mut caller = Caller { delegate: false, service: false, ..self.caller };
        let grant = |name: &Value| {
            let (kb, role) = name.as_str()?.strip_prefix("lectern:")?.split_once(':')?;
            Some((kb.to_owned(), serde_json::from_value(role.into()).ok()?))
        };
        let names = [&self.groups, &self.roles].into_iter().filter_map(Value::as_array).flatten();
        for (kb, role) in names.filter_map(grant) {
            caller.kbs.entry(kb).or_default().push(role);
        }
        caller
    }
}

pub struct Provider {
    address: Url,
    client: Client,
    rules: Validation,
    /// The last that were fetched, and when.
    keys: RwLock<Option<(Arc<[PublicKey]>, Instant)>>,
    last_try: Mutex<Option<Instant>>,
}

impl Provider {
    pub fn new(address: &str, issuer: &str, audience: &str) -> Result<Self, KeyError> {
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
        Ok(Self { address, client, rules, keys: RwLock::default(), last_try: Mutex::default() })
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
        let open = |keys: &[PublicKey]| Some(keys::open(token, keys, &self.rules)?.map(Claims::caller));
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
