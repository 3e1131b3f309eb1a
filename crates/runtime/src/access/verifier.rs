//! From a call's `authorization` header to its caller.

use std::sync::Arc;

use jsonwebtoken::Validation;
use tonic::Code;

use super::keys::{self, PublicKey};
use super::{AUDIENCE, Caller, KeyError, Provider};
use crate::{Error, Result};

pub struct Verifier {
    keys: Vec<PublicKey>,
    rules: Validation,
    provider: Option<Arc<Provider>>,
}

fn refused(why: &str) -> Error {
    Error::new(Code::Unauthenticated, "TOKEN_INVALID", format!("{why}; `lectern token` makes one"))
}

impl Verifier {
    pub fn new(provider: Option<Provider>) -> Self {
        let mut rules = Validation::default();
        rules.set_audience(&[AUDIENCE]);
        rules.set_required_spec_claims(&["exp", "aud", "sub"]);
        rules.leeway = 0;
        Self { keys: Vec::new(), rules, provider: provider.map(Arc::new) }
    }

    /// Every key of a JSON Web Key Set.
    pub fn trust(&mut self, key_set: &str) -> Result<(), KeyError> {
        self.keys.extend(PublicKey::read_set(key_set)?);
        Ok(())
    }

    pub(crate) async fn verify(&self, header: Option<&str>) -> Result<Caller> {
        let bearer = header
            .and_then(|header| header.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let token =
            bearer.ok_or_else(|| refused("the call has no `authorization: Bearer TOKEN` header"))?.1.trim();
        let opened = match (keys::open::<Caller>(token, &self.keys, &self.rules), &self.provider) {
            (None, Some(provider)) => provider.open(token).await?,
            (opened, _) => opened,
        };
        let caller =
            opened.unwrap_or(Err("the token is not one that this server's keys signed")).map_err(refused)?;
        if caller.subject.is_empty() { Err(refused("the token names no subject")) } else { Ok(caller) }
    }
}
