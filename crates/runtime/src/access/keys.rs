//! Signing keys, and the public keys that tokens are checked against.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::jwk::{AlgorithmParameters, Jwk, PublicKeyUse};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use lectern_api::Reason;
use ring::rand::SystemRandom;
use ring::signature::{Ed25519KeyPair, KeyPair};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{AUDIENCE, Caller};
use crate::{Error, Result};

pub(super) const MALFORMED: &str = "one of the token's claims is missing or malformed";

/// Why a key, or the address of a set of keys, cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum KeyError {
    #[error("it is not an Ed25519 key in PKCS#8 form")]
    Private,
    #[error("it is not a JSON Web Key Set with an Ed25519, RSA or ECDSA key for signatures")]
    Public,
    #[error("the system gave no random numbers")]
    Random,
    #[error("it is not an https address")]
    Address,
}

/// A private Ed25519 key, which makes Lectern's own tokens.
pub struct Signer {
    private: EncodingKey,
    public: String,
}

impl Signer {
    /// Makes a new private key, in PKCS#8 form.
    pub fn generate() -> Result<Vec<u8>, KeyError> {
        let pkcs8 = Ed25519KeyPair::generate_pkcs8(&SystemRandom::new()).map_err(|_| KeyError::Random)?;
        Ok(pkcs8.as_ref().to_vec())
    }

    /// Reads a private key such as [`Self::generate`] makes.
    pub fn new(pkcs8: &[u8]) -> Result<Self, KeyError> {
        let pair = Ed25519KeyPair::from_pkcs8_maybe_unchecked(pkcs8).map_err(|_| KeyError::Private)?;
        let public = URL_SAFE_NO_PAD.encode(pair.public_key());
        Ok(Self { private: EncodingKey::from_ed_der(pkcs8), public })
    }

    /// Makes a token that carries the caller's name, roles and expiry.
    pub fn sign(&self, caller: &Caller) -> Result<String, KeyError> {
        let mut claims = serde_json::json!(caller);
        claims["aud"] = AUDIENCE.into();
        jsonwebtoken::encode(&Header::new(Algorithm::EdDSA), &claims, &self.private)
            .map_err(|_| KeyError::Private)
    }

    /// Gives the public key, as a JSON Web Key Set.
    pub fn public_keys(&self) -> String {
        serde_json::json!({"keys": [{"kty": "OKP", "crv": "Ed25519", "alg": "EdDSA", "x": self.public}]})
            .to_string()
    }
}

pub(super) struct PublicKey {
    key: DecodingKey,
    /// The key's type decides these, and a token never does.
    algorithms: &'static [Algorithm],
}

impl PublicKey {
    fn read(written: &Value) -> Option<Self> {
        use Algorithm::*;
        let jwk: Jwk = serde_json::from_value(written.clone()).ok()?;
        let algorithms: &[_] = match jwk.algorithm {
            _ if jwk.common.public_key_use == Some(PublicKeyUse::Encryption) => return None,
            AlgorithmParameters::OctetKeyPair(_) => &[EdDSA],
            AlgorithmParameters::EllipticCurve(_) => &[ES256, ES384],
            AlgorithmParameters::RSA(_) => &[RS256, RS384, RS512, PS256, PS384, PS512],
            // A shared secret would let whoever verifies also sign.
            AlgorithmParameters::OctetKey(_) => return None,
        };
        Some(Self { key: DecodingKey::from_jwk(&jwk).ok()?, algorithms })
    }

    /// Reads a JSON Web Key Set. It may also hold keys for other uses, which are passed over.
    pub fn read_set(text: &str) -> Result<Vec<Self>, KeyError> {
        let set: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| KeyError::Public)?;
        let keys = Vec::from_iter(set["keys"].as_array().into_iter().flatten().filter_map(Self::read));
        if keys.is_empty() { Err(KeyError::Public) } else { Ok(keys) }
    }
}

/// Gives a token's claims, or what is wrong with them. It gives `None` if none of the keys signed the token.
pub(super) fn open<T: DeserializeOwned>(
    token: &str,
    keys: &[PublicKey],
    rules: &Validation,
) -> Option<Result<T>> {
    let algorithm = jsonwebtoken::decode_header(token).ok()?.alg;
    let mut rules = rules.clone();
    rules.algorithms = vec![algorithm];
    rules.validate_nbf = true;
    for key in keys.iter().filter(|key| key.algorithms.contains(&algorithm)) {
        let decoded = jsonwebtoken::decode::<T>(token, &key.key, &rules);
        let refusal = match decoded.map_err(|error| error.into_kind()) {
            Ok(verified) => return Some(Ok(verified.claims)),
            Err(ErrorKind::ExpiredSignature) => refused(Reason::TokenExpired, "the token has expired"),
            Err(ErrorKind::ImmatureSignature) => invalid("the token is not valid yet"),
            Err(ErrorKind::InvalidAudience) => invalid("the token is for another audience"),
            Err(ErrorKind::InvalidIssuer) => invalid("the token is from another issuer"),
            Err(ErrorKind::MissingRequiredClaim(_) | ErrorKind::Json(_)) => invalid(MALFORMED),
            Err(_) => continue,
        };
        return Some(Err(refusal));
    }
    None
}

/// Says why a token that no key opens is refused.
pub(super) fn unopened(token: &str) -> Error {
    if unverified_part::<Value>(token, 0).is_some_and(|header| header["alg"] == "ES512") {
        let message = "the token is signed with ES512, which cannot be checked; have its provider use ES256, ES384, EdDSA or RSA";
        return Error::new(Reason::TokenInvalid, message);
    }
    invalid("the token is not one that this server's keys signed")
}

/// Reads a token's header (part 0) or its claims (part 1), without checking its signature.
pub(super) fn unverified_part<T: DeserializeOwned>(token: &str, part: usize) -> Option<T> {
    serde_json::from_slice(&URL_SAFE_NO_PAD.decode(token.split('.').nth(part)?).ok()?).ok()
}

pub(super) fn invalid(why: &str) -> Error {
    refused(Reason::TokenInvalid, why)
}

fn refused(reason: Reason, why: &str) -> Error {
    Error::new(reason, format!("{why}; `lectern token` makes one"))
}
