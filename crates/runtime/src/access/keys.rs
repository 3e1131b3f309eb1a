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

pub(super) struct PublicKey {
    key: DecodingKey,
    /// Decided by the key's type, and never by a token.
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

    /// A set may also hold keys for other uses, which are passed over.
    pub fn read_set(text: &str) -> Result<Vec<Self>, KeyError> {
        let set: Value =
            serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| KeyError::Public)?;
        let keys = Vec::from_iter(set["keys"].as_array().into_iter().flatten().filter_map(Self::read));
        if keys.is_empty() { Err(KeyError::Public) } else { Ok(keys) }
    }
}

pub(super) fn invalid(why: &str) -> crate::Error {
    refused(Reason::TokenInvalid, why)
}

fn refused(reason: Reason, why: &str) -> crate::Error {
    crate::Error::new(reason, format!("{why}; `lectern token` makes one"))
}

/// Why a token that no key opens is refused.
pub(super) fn unopened(token: &str) -> crate::Error {
    let header = token.split('.').next().and_then(|header| URL_SAFE_NO_PAD.decode(header).ok());
    match header.and_then(|header| serde_json::from_slice::<Value>(&header).ok()) {
        Some(header) if header["alg"] == "ES512" => crate::Error::new(
            Reason::TokenInvalid,
            "the token is signed with ES512, which cannot be checked; have its provider use ES256, ES384, EdDSA or RSA",
        ),
        _ => invalid("the token is not one that this server's keys signed"),
    }
}

/// `None` if none of the keys signed it, and otherwise its claims or what is wrong with them.
pub(super) fn open<T: DeserializeOwned>(
    token: &str,
    keys: &[PublicKey],
    rules: &Validation,
) -> Option<crate::Result<T>> {
    let mut rules = rules.clone();
    let algorithm = jsonwebtoken::decode_header(token).ok()?.alg;
    (rules.algorithms, rules.validate_nbf) = (vec![algorithm], true);
    keys.iter().filter(|key| key.algorithms.contains(&algorithm)).find_map(|key| {
        Some(match jsonwebtoken::decode::<T>(token, &key.key, &rules).map_err(|error| error.into_kind()) {
            Ok(verified) => Ok(verified.claims),
            Err(ErrorKind::ExpiredSignature) => Err(refused(Reason::TokenExpired, "the token has expired")),
            Err(ErrorKind::ImmatureSignature) => Err(invalid("the token is not valid yet")),
            Err(ErrorKind::InvalidAudience) => Err(invalid("the token is for another audience")),
            Err(ErrorKind::InvalidIssuer) => Err(invalid("the token is from another issuer")),
            Err(ErrorKind::MissingRequiredClaim(_) | ErrorKind::Json(_)) => {
                Err(invalid("one of the token's claims is missing or malformed"))
            }
            Err(_) => return None,
        })
    })
}
