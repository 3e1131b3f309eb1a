//! Whose tokens a service takes, and how many calls.

use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use lectern_runtime::access::{AUDIENCE, Provider, Verifier};
use lectern_runtime::serve::Limits;

use super::given;

const SUBJECT_CLAIM: &str = "sub";
const LIMITS: Limits = Limits {
    caller_rate: NonZeroU32::new(1000).unwrap(),
    caller_in_flight: NonZeroU32::new(100).unwrap(),
    in_flight: NonZeroU32::new(1000).unwrap(),
};

/// The flags that say whose tokens a service takes, and how many calls.
#[derive(Debug, Clone, Args)]
#[command(next_help_heading = "Access to a service")]
pub struct Admission {
    /// The public keys that it trusts, as JWKS files with commas between [default: the home's key]
    #[arg(long, env = "LECTERN_KEYS", value_name = "FILES", value_delimiter = ',')]
    keys: Vec<PathBuf>,
    /// Where your identity provider publishes its keys
    #[arg(long, env = "LECTERN_JWKS_URL", value_name = "URL")]
    jwks_url: Option<String>,
    /// The `iss` claim of that provider's tokens
    #[arg(long, env = "LECTERN_ISSUER", value_name = "TEXT")]
    issuer: Option<String>,
    /// The `aud` claim of that provider's tokens
    #[arg(long, env = "LECTERN_AUDIENCE", default_value = AUDIENCE, value_name = "TEXT")]
    audience: String,
    /// The claim of that provider's tokens that names a person, such as `preferred_username`
    #[arg(long, env = "LECTERN_SUBJECT_CLAIM", default_value = SUBJECT_CLAIM, value_name = "NAME")]
    subject_claim: String,
    /// The calls a second that one caller may make
    #[arg(long, env = "LECTERN_CALLER_RATE", default_value_t = LIMITS.caller_rate, value_name = "N")]
    caller_rate: NonZeroU32,
    /// The calls and streams that one caller may have at once
    #[arg(long, env = "LECTERN_CALLER_IN_FLIGHT", default_value_t = LIMITS.caller_in_flight, value_name = "N")]
    caller_in_flight: NonZeroU32,
    /// The calls and streams that all callers together may have at once
    #[arg(long, env = "LECTERN_IN_FLIGHT", default_value_t = LIMITS.in_flight, value_name = "N")]
    in_flight: NonZeroU32,
}

impl Default for Admission {
    fn default() -> Self {
        let Limits { caller_rate, caller_in_flight, in_flight } = LIMITS;
        Self {
            keys: Vec::new(),
            jwks_url: None,
            issuer: None,
            audience: AUDIENCE.into(),
            subject_claim: SUBJECT_CLAIM.into(),
            caller_rate,
            caller_in_flight,
            in_flight,
        }
    }
}

impl Admission {
    /// Says whether any file of keys is named. Lectern's own roles call one another under these, whatever
    /// provider there is.
    pub fn names_keys(&self) -> bool {
        !self.keys.is_empty()
    }

    /// Gives the limits on calls.
    pub fn limits(&self) -> Limits {
        let Self { caller_rate, caller_in_flight, in_flight, .. } = *self;
        Limits { caller_rate, caller_in_flight, in_flight }
    }

    /// Gives a verifier that trusts the named keys, and the provider if there is one.
    pub fn verifier(&self) -> Result<Verifier> {
        let mut verifier = Verifier::new(self.provider()?);
        for file in &self.keys {
            let name = file.display();
            let unusable =
                || format!("cannot use the keys in {name}, which `lectern token --public-keys` would print");
            let keys = crate::input::setting_text(file).with_context(unusable)?;
            verifier.trust(&keys).with_context(unusable)?;
        }
        Ok(verifier)
    }

    fn provider(&self) -> Result<Option<Provider>> {
        let Some(address) = given(&self.jwks_url) else { return Ok(None) };
        let issuer = given(&self.issuer).context(
            "LECTERN_JWKS_URL needs LECTERN_ISSUER; set it to the `iss` claim of the provider's tokens",
        )?;
        let provider = Provider::new(address, issuer, &self.audience, &self.subject_claim);
        Ok(Some(provider.context("cannot use LECTERN_JWKS_URL")?))
    }
}
