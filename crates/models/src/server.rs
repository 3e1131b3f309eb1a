//! One model server, over HTTP.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use lectern_prompt::Prompt;
use reqwest::header::{HeaderMap, HeaderValue};
use reqwest::{Client, Url};
use serde_json::Value;

use crate::api::{self, Fault, Quirk, Quirks, Reply, Request};
use crate::{Answer, Api, ModelError, ModelSettings, Profile, ServerSettings, SettingsError, Usage};

const REPLY_BYTES: usize = 4 * 1024 * 1024;
const CONNECT: Duration = Duration::from_secs(5);
const DESCRIBE: Duration = Duration::from_secs(15);
const MINUTE: Duration = Duration::from_secs(60);
const ANSWER_SECONDS: u64 = 900;
const HOSTED_SLOTS: usize = 4;
/// How often a request is sent again when its provider says to.
const REPEATS: usize = 2;
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(3600);

/// One address at which a model is served, with what has been learned of it.
pub struct Server {
    /// The address for messages, without any path or password.
    pub address: String,
    pub slots: usize,
    /// The least time between the starts of two requests.
    pub interval: Duration,
    api: Api,
    is_hosted: bool,
    request: Request,
    deadline: Duration,
    client: Client,
    root: String,
    key: Option<String>,
    quirks: Mutex<Quirks>,
}

impl Server {
    pub(crate) fn new(
        profile: &Profile,
        model: &ModelSettings,
        settings: &ServerSettings,
    ) -> Result<Self, SettingsError> {
        let scheme = if settings.url.contains("://") { "" } else { "http://" };
        let url = Url::parse(&format!("{scheme}{}", settings.url)).map_err(|_| SettingsError::Address)?;
        if !matches!(url.scheme(), "http" | "https") || url.query().is_some() {
            return Err(SettingsError::Address);
        }
        let api = model.api;
        let key = settings.key(api)?;
        let is_hosted = model.is_hosted();
        let mut headers = HeaderMap::new();
        for (name, value) in api.headers(key.as_deref(), settings.workspace()) {
            let mut value = HeaderValue::from_str(&value).map_err(|_| SettingsError::Key(name.into()))?;
            value.set_sensitive(true);
            headers.insert(name, value);
        }
        // Many hosted models take no temperature but their own.
        let usual_temperature = if is_hosted { None } else { Some(0.0) };
        let usual_thinking = if is_hosted { api::THINKING_TOKENS } else { 0 };
        let request = Request {
            model: model.id.clone().unwrap_or_else(|| profile.name.clone()),
            window: profile.window,
            temperature: model.temperature.or(usual_temperature),
            thinking_tokens: model.thinking_tokens.unwrap_or(usual_thinking),
            threads: model.threads,
        };
        Ok(Self {
            address: url.origin().ascii_serialization(),
            slots: settings.slots.unwrap_or(if is_hosted { HOSTED_SLOTS } else { 1 }),
            interval: settings.requests_per_minute.map_or(Duration::ZERO, |rate| MINUTE / rate),
            deadline: Duration::from_secs(model.timeout_seconds.unwrap_or(ANSWER_SECONDS)),
            client: client(&url, headers).map_err(|error| SettingsError::Invalid(root_cause(&error)))?,
            root: api.root(url.as_str()),
            quirks: Mutex::new(if settings.is_vendors(api) { api::OF_VENDORS.into() } else { Quirks::new() }),
            api,
            is_hosted,
            request,
            key,
        })
    }

    /// Tells this server from others at the same address. It may hold a password, so it is never shown or stored. A
    /// vendor limits each of its models apart, while the models of one's own server share its processors.
    pub fn identity(&self) -> String {
        if self.is_hosted { format!("{} {}", self.root, self.request.model) } else { self.root.clone() }
    }

    /// Makes sure that the server has the model, and gives the largest window that it allows, if it says.
    pub async fn window(&self) -> Result<Option<usize>, ModelError> {
        let (path, body) = self.api.describe(&self.request.model);
        let reply = self.look_up(&path, body.as_ref()).await?;
        self.api.window(&reply, &self.request.model).map_err(|fault| self.explain(fault))
    }

    /// Tells the weights that it now serves under the model's name from any others. It is empty if the server does
    /// not say.
    pub async fn digest(&self) -> Result<String, ModelError> {
        let (Some(path), false) = (self.api.listing(), self.is_hosted) else { return Ok(String::new()) };
        let digest = self.api.digest(&self.look_up(path, None).await?, &self.request.model);
        match digest.map_err(|fault| self.explain(fault)) {
            Err(error) if error.is_passing() => Err(error),
            digest => Ok(digest.unwrap_or_default()),
        }
    }

    async fn look_up(&self, path: &str, body: Option<&Value>) -> Result<Reply, ModelError> {
        match self.send(path, body, DESCRIBE).await {
            Err(ModelError::TimedOut(_)) => Err(self.unreachable("it did not reply".into())),
            outcome => outcome,
        }
    }

    /// Gives the quirks that the server's replies have shown so far.
    pub fn quirks(&self) -> Quirks {
        self.quirks.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    /// Sends one request, outside the pool. It is sent again for as long as a reply shows a way to mend it.
    pub async fn chat(&self, prompt: &Prompt) -> Result<Answer, ModelError> {
        // These are the request's own, since others that are in flight may learn the same thing first.
        let mut quirks = self.quirks();
        let (mut spent, mut repeats) = (Usage::default(), 0);
        loop {
            let (path, body) = self.api.chat(&self.request, prompt, &quirks);
            let output_tokens = self.request.output_tokens(prompt, &quirks);
            let reply = self.send(path, Some(&body), self.deadline).await?;
            if let Some(quirk) = self.api.quirk(&reply, &body) {
                quirks.insert(quirk);
                if self.api.chat(&self.request, prompt, &quirks).1 != body {
                    self.remember(quirk, prompt, &reply);
                    continue;
                }
            }
            match self.api.asks_for_another_try(&reply) {
                Some(usage) if repeats < REPEATS => (spent, repeats) = (spent + usage, repeats + 1),
                _ => {
                    let answer = self.api.answer(&reply, prompt.odds, output_tokens, spent);
                    return answer.map_err(|fault| self.explain(fault));
                }
            }
        }
    }

    /// Keeps a quirk for later requests, unless it is about one prompt's schema or temperature, which says nothing of
    /// the next prompt's.
    fn remember(&self, quirk: Quirk, prompt: &Prompt, reply: &Reply) {
        let is_the_prompts_own = match quirk {
            Quirk::Refuses("temperature") => prompt.temperature.is_some(),
            Quirk::Refuses(_) => reply.blames_the_schema(),
            Quirk::RefusesArrayBounds | Quirk::Thinks => false,
        };
        let is_news =
            is_the_prompts_own || self.quirks.lock().unwrap_or_else(PoisonError::into_inner).insert(quirk);
        if is_news && matches!(quirk, Quirk::Refuses("response_format" | "output_config")) {
            let server = &self.address;
            tracing::warn!(server, "the model server refused a schema, so it is asked without one");
        }
    }

    async fn send(&self, path: &str, body: Option<&Value>, deadline: Duration) -> Result<Reply, ModelError> {
        let broken = |error: reqwest::Error| self.broken(error, deadline);
        let url = format!("{}/{path}", self.root);
        let request = body.map_or_else(|| self.client.get(&url), |body| self.client.post(&url).json(body));
        let mut response = request.timeout(deadline).send().await.map_err(broken)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(broken)? {
            bytes.extend(chunk);
            if bytes.len() > REPLY_BYTES {
                return Err(ModelError::ReplyTooLong(REPLY_BYTES));
            }
        }
        let mut reply = Reply::new(response.status().as_u16(), &bytes, retry_after(response.headers()));
        // Some servers quote the key that they refuse.
        if let Some((error, key)) = reply.error.as_mut().zip(self.key.as_deref()) {
            *error = error.replace(key, "[key]");
        }
        Ok(reply)
    }

    fn broken(&self, error: reqwest::Error, deadline: Duration) -> ModelError {
        if error.is_connect() {
            self.unreachable(root_cause(&error.without_url()))
        } else if error.is_timeout() {
            ModelError::TimedOut(deadline)
        } else {
            // The prompt may be what broke the connection.
            let cause = root_cause(&error.without_url());
            ModelError::Failed { cause, retry_after: None, is_overload: false }
        }
    }

    fn unreachable(&self, cause: String) -> ModelError {
        ModelError::Unreachable { server: self.address.clone(), cause }
    }

    /// Makes an error that names this server, where that helps to mend the fault.
    fn explain(&self, fault: Fault) -> ModelError {
        let api = match self.api {
            Api::Ollama => "Ollama",
            Api::OpenAi => "OpenAI",
            Api::Anthropic => "Anthropic",
        };
        let server = self.address.clone();
        match fault {
            Fault::NoSuchModel => ModelError::NoSuchModel { server, model: self.request.model.clone() },
            Fault::OtherApi => ModelError::OtherApi { server, api },
            Fault::Other(error) => error,
        }
    }
}

fn client(url: &Url, headers: HeaderMap) -> reqwest::Result<Client> {
    // It fails only if a provider is installed already.
    #[expect(deprecated, reason = "the other provider, aws-lc, needs more than a C compiler on some targets")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut client = Client::builder()
        .default_headers(headers)
        .connect_timeout(CONNECT)
        .redirect(reqwest::redirect::Policy::none());
    if matches!(url.host_str(), Some("127.0.0.1" | "localhost" | "[::1]")) {
        client = client.no_proxy();
    }
    if url.scheme() == "http" {
        // Otherwise a machine with no CA certificates could not even build the client.
        client = client.tls_certs_only([]);
    }
    client.build()
}

/// Reads how long a server asks to be left alone: seconds, a fraction or a date, or milliseconds under another name.
pub(crate) fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| headers.get(name)?.to_str().ok();
    let seconds =
        |text: &str, scale: f64| Duration::try_from_secs_f64(text.trim().parse::<f64>().ok()? / scale).ok();
    let until = |date: &str| {
        Some(httpdate::parse_http_date(date).ok()?.duration_since(SystemTime::now()).unwrap_or_default())
    };
    let standard = || header("retry-after").and_then(|text| seconds(text, 1.0).or_else(|| until(text)));
    let asked = header("retry-after-ms").and_then(|text| seconds(text, 1000.0)).or_else(standard)?;
    Some(asked.min(LONGEST_RETRY_AFTER))
}

fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}
