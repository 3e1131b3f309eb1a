//! From a call's `authorization` header to its caller.

use std::sync::Arc;

use jsonwebtoken::{Validation, get_current_timestamp};
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};

use super::keys::{self, PublicKey, invalid};
use super::{AUDIENCE, Caller, KeyError, Provider};
use crate::Result;

const TOKENS_KEPT: usize = 1000;

/// Checks tokens against the keys that it trusts, and then against the identity provider's.
pub struct Verifier {
    keys: Vec<PublicKey>,
    rules: Validation,
    provider: Option<Arc<Provider>>,
    /// The tokens that `keys` have passed, by hash. A signature takes longer to check than a narrow read does to
    /// answer.
    passed: Cache<[u8; 32], Caller>,
}

impl Verifier {
    /// Makes a verifier that trusts none of Lectern's own keys yet.
    pub fn new(provider: Option<Provider>) -> Self {
        let mut rules = Validation::default();
        rules.set_audience(&[AUDIENCE]);
        rules.set_required_spec_claims(&["exp", "aud", "sub"]);
        rules.leeway = 0;
        Self { keys: Vec::new(), rules, provider: provider.map(Arc::new), passed: Cache::new(TOKENS_KEPT) }
    }

    /// Accepts tokens that any key of this JSON Web Key Set has signed.
    pub fn trust(&mut self, key_set: &str) -> Result<(), KeyError> {
        self.keys.extend(PublicKey::read_set(key_set)?);
        Ok(())
    }

    fn open(&self, token: &str) -> Option<Result<Caller>> {
        let hash = Sha256::digest(token).into();
        if let Some(caller) = self.passed.get::<[u8; 32]>(&hash)
            && caller.exp > get_current_timestamp()
        {
            return Some(Ok(caller));
        }
        let opened = keys::open::<Caller>(token, &self.keys, &self.rules)?;
        Some(opened.inspect(|caller| self.passed.insert(hash, caller.clone())))
    }

    pub(crate) async fn verify(&self, header: Option<&str>) -> Result<Caller> {
        let token = match header.and_then(|header| header.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => token.trim(),
            _ => return Err(invalid("the call has no `authorization: Bearer TOKEN` header")),
        };
        let caller = match (self.open(token), &self.provider) {
            (Some(opened), _) => opened?,
            (None, Some(provider)) => provider.open(token).await?,
            (None, None) => return Err(keys::unopened(token)),
        };
        if caller.subject.is_empty() { Err(invalid("the token names no subject")) } else { Ok(caller) }
    }
}
