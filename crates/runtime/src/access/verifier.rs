//! From a call's `authorization` header to its caller.

use std::sync::Arc;

use jsonwebtoken::{Validation, get_current_timestamp};
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};

use super::keys::{self, PublicKey, invalid};
use super::{AUDIENCE, Caller, KeyError, Provider};
use crate::Result;

const TOKENS_KEPT: usize = 1000;

pub struct Verifier {
    keys: Vec<PublicKey>,
    rules: Validation,
    provider: Option<Arc<Provider>>,
    /// By hash, the tokens that `keys` have passed. A signature takes longer to check than a narrow read does to answer.
    passed: Cache<[u8; 32], Caller>,
}

impl Verifier {
    pub fn new(provider: Option<Provider>) -> Self {
        let mut rules = Validation::default();
        rules.set_audience(&[AUDIENCE]);
        rules.set_required_spec_claims(&["exp", "aud", "sub"]);
        rules.leeway = 0;
        Self { keys: Vec::new(), rules, provider: provider.map(Arc::new), passed: Cache::new(TOKENS_KEPT) }
    }

    /// Every key of a JSON Web Key Set.
    pub fn trust(&mut self, key_set: &str) -> Result<(), KeyError> {
        self.keys.extend(PublicKey::read_set(key_set)?);
        Ok(())
    }

    fn open(&self, token: &str) -> Option<Result<Caller>> {
        let hash = Sha256::digest(token).into();
        if let Some(caller) =
            self.passed.get::<[u8; 32]>(&hash).filter(|caller| caller.exp > get_current_timestamp())
        {
            return Some(Ok(caller));
        }
        let opened = keys::open::<Caller>(token, &self.keys, &self.rules)?;
        Some(opened.inspect(|caller| self.passed.insert(hash, caller.clone())))
    }

    pub(crate) async fn verify(&self, header: Option<&str>) -> Result<Caller> {
        let bearer = header
            .and_then(|header| header.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token =
            bearer.ok_or_else(|| invalid("the call has no `authorization: Bearer TOKEN` header"))?.1.trim();
        let opened = match (self.open(token), &self.provider) {
            (None, Some(provider)) => provider.open(token).await?,
            (opened, _) => opened,
        };
        let caller = opened.ok_or_else(|| keys::unopened(token))??;
        if caller.subject.is_empty() { Err(invalid("the token names no subject")) } else { Ok(caller) }
    }
}
