//! Signing and verifying tokens: JWTs under Ed25519 keys.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::jwk::{AlgorithmParameters, JwkSet};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use ring::rand::SystemRandom;
use ring::signature::{Ed25519KeyPair, KeyPair};
use tonic::service::Interceptor;
use tonic::{Code, Request, Status};

use super::{AUDIENCE, Caller};
use crate::Error;

#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error("it is not an Ed25519 key in PKCS#8 form")]
    Private,
    #[error("it is not a JSON Web Key Set of Ed25519 keys")]
    Public,
    #[error("the system gave no random numbers")]
    Random,
}

pub struct Signer {
    private: EncodingKey,
    public: String,
}

impl Signer {
    /// A new private key, in PKCS#8 form.
    pub fn generate() -> Result<Vec<u8>, KeyError> {
        Ok(Ed25519KeyPair::generate_pkcs8(&SystemRandom::new())
            .map_err(|_| KeyError::Random)?
            .as_ref()
            .to_vec())
    }

    pub fn new(pkcs8: &[u8]) -> Result<Self, KeyError> {
        let pair = Ed25519KeyPair::from_pkcs8_maybe_unchecked(pkcs8).map_err(|_| KeyError::Private)?;
        Ok(Self {
            private: EncodingKey::from_ed_der(pkcs8),
            public: URL_SAFE_NO_PAD.encode(pair.public_key()),
        })
    }

    pub fn sign(&self, caller: &Caller) -> Result<String, KeyError> {
        let mut claims = serde_json::json!(caller);
        claims["aud"] = AUDIENCE.into();
        jsonwebtoken::encode(&Header::new(Algorithm::EdDSA), &claims, &self.private)
            .map_err(|_| KeyError::Private)
    }

    /// The public key, as a JSON Web Key Set.
    pub fn public_keys(&self) -> String {
        serde_json::json!({"keys": [{"kty": "OKP", "crv": "Ed25519", "alg": "EdDSA", "x": self.public}]})
            .to_string()
    }
}

/// Refuses a request with no valid token, and attaches the [`Caller`] to the others.
#[derive(Clone)]
pub struct Verifier {
    keys: Arc<[DecodingKey]>,
    validation: Arc<Validation>,
}

impl Verifier {
    /// Trusts every key of these JSON Web Key Sets.
    pub fn new(key_sets: &[String]) -> Result<Self, KeyError> {
        let mut keys = Vec::new();
        for text in key_sets {
            let set = serde_json::from_str::<JwkSet>(text)
                .ok()
                .filter(|set| !set.keys.is_empty())
                .ok_or(KeyError::Public)?;
            for key in &set.keys {
                let is_edwards = matches!(key.algorithm, AlgorithmParameters::OctetKeyPair(_));
                keys.push(DecodingKey::from_jwk(key).ok().filter(|_| is_edwards).ok_or(KeyError::Public)?);
            }
        }
        let mut validation = Validation::new(Algorithm::EdDSA);
        validation.set_audience(&[AUDIENCE]);
        validation.set_required_spec_claims(&["exp", "aud", "sub"]);
        validation.leeway = 0;
        Ok(Self { keys: keys.into(), validation: Arc::new(validation) })
    }

    fn verify(&self, header: Option<&str>) -> Result<Caller, &'static str> {
        let bearer = header
            .and_then(|header| header.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let (_, token) = bearer.ok_or("the call has no `authorization: Bearer TOKEN` header")?;
        for key in self.keys.iter() {
            match jsonwebtoken::decode::<Caller>(token.trim(), key, &self.validation) {
                Ok(verified) => return Ok(verified.claims),
                Err(error) if *error.kind() == ErrorKind::ExpiredSignature => {
                    return Err("the token has expired");
                }
                Err(_) => {}
            }
        }
        Err("the token is not one that this server's keys signed for it")
    }
}

impl Interceptor for Verifier {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        let header = request.metadata().get("authorization").and_then(|header| header.to_str().ok());
        let refuse = |why| {
            Error::new(Code::Unauthenticated, "TOKEN_INVALID", format!("{why}; `lectern token` makes one"))
        };
        let caller = self.verify(header).map_err(refuse)?;
        request.extensions_mut().insert(caller);
        Ok(request)
    }
}
