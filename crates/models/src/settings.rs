//! The models that an operator offers. Callers choose among them by name, and never give an address.

use std::collections::BTreeMap;
use std::path::PathBuf;

use lectern_prompt::Thresholds;
use serde::Deserialize;

use crate::Allowances;

const LOCAL_WINDOW: usize = 8192;
const HOSTED_WINDOW: usize = 100_000;

/// A vendor that serves OpenAI's API.
pub(crate) struct Vendor {
    /// Its host, or the end of its hosts' names.
    host: &'static str,
    /// Where the API is, for an address that gives only the host.
    pub path: &'static str,
    key_variable: Option<&'static str>,
}

static VENDORS: [Vendor; 5] = [
    Vendor { host: "api.openai.com", path: "/v1", key_variable: Some("OPENAI_API_KEY") },
    Vendor { host: "openai.azure.com", path: "/openai/v1", key_variable: None },
    Vendor { host: "services.ai.azure.com", path: "/openai/v1", key_variable: None },
    Vendor { host: "cognitiveservices.azure.com", path: "/openai/v1", key_variable: None },
    Vendor { host: "generativelanguage.googleapis.com", path: "/v1beta/openai", key_variable: None },
];

/// Why the settings of a model cannot be used. No message quotes a key.
#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("{0}")]
    Invalid(String),
    #[error(
        "a model server's address is not valid; write it as http://127.0.0.1:11434, and give any key apart from it"
    )]
    Address,
    #[error("the key in {0} is missing, or holds characters that no key has")]
    Key(String),
}

/// The protocol that a model's servers speak.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Api {
    #[default]
    Ollama,
    /// vLLM and llama.cpp speak this one too.
    OpenAi,
    Anthropic,
}

impl Api {
    /// Gives the API's name as settings spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Ollama => "ollama",
            Self::OpenAi => "openai",
            Self::Anthropic => "anthropic",
        }
    }

    fn usual_url(self) -> &'static str {
        match self {
            Self::Ollama => "http://127.0.0.1:11434",
            Self::OpenAi => "https://api.openai.com/v1",
            Self::Anthropic => "https://api.anthropic.com",
        }
    }
}

/// How a model is asked to read: `Guided` suits a small model, and `Open` a large one. `Paired` is `Guided` with most
/// prose left to pretrained encoders.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Strategy {
    Guided,
    Paired,
    Open,
}

impl Strategy {
    /// Gives the strategy's name as settings spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Guided => "guided",
            Self::Paired => "paired",
            Self::Open => "open",
        }
    }
}

/// The models file: every model that is offered, and what each knowledge base may use.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalog {
    /// The model that is used where none is named. It may be left out when there is only one.
    #[serde(default)]
    pub default: String,
    pub models: BTreeMap<String, ModelSettings>,
    #[serde(default)]
    pub kbs: Allowances,
}

/// One `[models.NAME]` table. What it leaves out depends on whether the model is a vendor's.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ModelSettings {
    pub api: Api,
    /// What its servers call it, if not its name here.
    pub id: Option<String>,
    pub strategy: Option<Strategy>,
    pub window: Option<usize>,
    pub temperature: Option<f64>,
    /// Output that a model may spend on thinking, beyond the answer.
    pub thinking_tokens: Option<usize>,
    pub threads: Option<usize>,
    pub timeout_seconds: Option<u64>,
    pub thresholds: Thresholds,
    pub servers: Vec<ServerSettings>,
    /// The encoders that it reads with if its strategy is `paired`. They are the process's, and not in the file.
    #[serde(skip)]
    pub encoders: String,
}

/// One of a model's servers: its address, its limits, and where its key is kept.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ServerSettings {
    pub url: String,
    pub slots: Option<usize>,
    pub requests_per_minute: Option<u32>,
    pub key_env: Option<String>,
    pub key_file: Option<PathBuf>,
    /// The workspace to use, for an Anthropic key that spans several.
    pub workspace: Option<String>,
}

/// All that is needed to write a model's prompts. It holds no address and no key.
#[derive(Debug, Clone, PartialEq)]
pub struct Profile {
    pub name: String,
    pub strategy: Strategy,
    /// Tokens of prompt and answer together.
    pub window: usize,
    /// What else decides its answers, so that a reading is not reused once that has changed. This is a stored format.
    pub version: String,
    pub thresholds: Thresholds,
}

impl Catalog {
    /// Reads and checks the text of a models file.
    pub fn parse(text: &str) -> Result<Self, SettingsError> {
        // The error's own text is not used: it quotes the line or the value, and so any key that was wrongly written
        // there.
        let invalid = |error: toml::de::Error| {
            let line = text[..error.span().map_or(0, |span| span.start)].matches('\n').count() + 1;
            let unquoted = match (error.message().split_once('"'), error.message().rsplit_once('"')) {
                (Some((before, _)), Some((_, after))) => format!("{}{after}", before.trim_end()),
                _ => error.message().into(),
            };
            SettingsError::Invalid(format!("line {line}: {unquoted}"))
        };
        let mut catalog: Self = toml::from_str(text).map_err(invalid)?;
        if catalog.default.is_empty() && catalog.models.len() == 1 {
            catalog.default = catalog.models.keys().cloned().collect();
        }
        catalog.check().map_err(SettingsError::Invalid)?;
        Ok(catalog)
    }

    fn check(&self) -> Result<(), String> {
        let mut servers = self.models.values().flat_map(|model| &model.servers);
        if servers.any(|server| server.slots == Some(0) || server.requests_per_minute == Some(0)) {
            return Err("`slots` and `requests_per_minute` must be at least 1".into());
        }
        if !self.models.values().all(|model| model.thresholds.are_odds()) {
            return Err("each of a model's `thresholds` must be from 0 to 1".into());
        }
        self.kbs.check(|model| self.models.contains_key(model))?;
        if !self.models.contains_key(&self.default) {
            return Err("it must start with `default = \"NAME\"`, naming one of its [models.NAME]".into());
        }
        Ok(())
    }

    /// Lists the models' profiles, with the default's first.
    pub fn profiles(&self) -> Vec<Profile> {
        let mut profiles = Vec::from_iter(self.models.iter().map(|(name, settings)| settings.profile(name)));
        profiles.sort_by_key(|profile| profile.name != self.default);
        profiles
    }
}

impl ModelSettings {
    /// Says whether this is a vendor's model, which can be taken to be large and to think.
    pub(crate) fn is_hosted(&self) -> bool {
        self.api == Api::Anthropic || self.servers().iter().all(|server| server.is_vendors(self.api))
    }

    pub(crate) fn profile(&self, name: &str) -> Profile {
        let (strategy, window) =
            if self.is_hosted() { (Strategy::Open, HOSTED_WINDOW) } else { (Strategy::Guided, LOCAL_WINDOW) };
        Profile {
            thresholds: self.thresholds,
            name: name.into(),
            strategy: self.strategy.unwrap_or(strategy),
            window: self.window.unwrap_or(window),
            version: serde_json::json!([self.api.as_str(), self.id, self.temperature, self.thinking_tokens])
                .to_string()
                + if self.strategy == Some(Strategy::Paired) { &self.encoders } else { "" },
        }
    }

    /// Lists the model's servers. There is at least one, and each has an address.
    pub(crate) fn servers(&self) -> Vec<ServerSettings> {
        let mut servers =
            if self.servers.is_empty() { vec![ServerSettings::default()] } else { self.servers.clone() };
        for server in servers.iter_mut().filter(|server| server.url.is_empty()) {
            server.url = self.api.usual_url().into();
        }
        servers
    }
}

impl ServerSettings {
    pub(crate) fn is_vendors(&self, api: Api) -> bool {
        match api {
            Api::Ollama => false,
            Api::OpenAi => vendor_at(&self.url).is_some(),
            Api::Anthropic => self.url.trim_end_matches('/').trim_end_matches("/v1") == api.usual_url(),
        }
    }

    pub(crate) fn workspace(&self) -> Option<String> {
        let named = self.workspace.clone().or_else(|| std::env::var("ANTHROPIC_WORKSPACE_ID").ok());
        named.filter(|id| !id.is_empty())
    }

    /// Reads the server's key. A vendor's own variable is read only for that vendor's server, so that its key goes
    /// nowhere else.
    pub(crate) fn key(&self, api: Api) -> Result<Option<String>, SettingsError> {
        let vendors = match api {
            Api::Anthropic if self.is_vendors(api) => Some("ANTHROPIC_API_KEY"),
            Api::OpenAi => vendor_at(&self.url).and_then(|vendor| vendor.key_variable),
            Api::Anthropic | Api::Ollama => None,
        };
        let (source, key) = match (&self.key_file, self.key_env.as_deref().or(vendors)) {
            // What does not look like a path may be the key itself.
            (Some(file), _) if !file.is_absolute() => {
                ("the file that key_file names".into(), std::fs::read_to_string(file).ok())
            }
            (Some(file), _) => (file.display().to_string(), std::fs::read_to_string(file).ok()),
            // What does not look like a variable's name may be the key itself.
            (None, Some(variable)) if variable.contains(char::is_lowercase) => {
                ("the variable that key_env names".into(), std::env::var(variable).ok())
            }
            (None, Some(variable)) => (variable.into(), std::env::var(variable).ok()),
            (None, None) => return Ok(None),
        };
        let key = key.unwrap_or_default().trim_start_matches('\u{FEFF}').trim().to_owned();
        let is_usable = !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic());
        if is_usable { Ok(Some(key)) } else { Err(SettingsError::Key(source)) }
    }
}

pub(crate) fn vendor_at(url: &str) -> Option<&'static Vendor> {
    let url = reqwest::Url::parse(url).ok().filter(|url| url.scheme() == "https")?;
    let host = format!(".{}", url.host_str()?);
    VENDORS.iter().find(|vendor| host.strip_suffix(vendor.host).is_some_and(|before| before.ends_with('.')))
}
