//! Putting a model into Ollama over its HTTP API, so that the server may be on another machine.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};

use super::catalog::{END_OF_TURN, KnownModel};
use super::download::sha256_of;

/// A GGUF file has all its keys before its weights, and each key after its length.
const TEMPLATE_KEY: &[u8] = b"\x17\0\0\0\0\0\0\0tokenizer.chat_template";
const KEYS_BYTES: u64 = 64 * 1024 * 1024;

/// A running Ollama.
pub struct Ollama {
    client: Client,
    url: String,
}

impl Ollama {
    /// Gives the server at this address, if one answers there.
    pub async fn at(url: &str) -> Option<Self> {
        let mut client = Client::builder().connect_timeout(Duration::from_secs(20));
        if !url.starts_with("https:") {
            // A proxy that is meant for downloads must not be sent the model.
            client = client.no_proxy().tls_certs_only([]);
        }
        let server = Self { client: client.build().ok()?, url: url.trim_end_matches('/').into() };
        succeed(server.request(Method::GET, "version").timeout(Duration::from_secs(20))).await.ok()?;
        Some(server)
    }

    /// Says whether the server has a model of this name.
    pub async fn has(&self, name: &str) -> bool {
        self.post("show", json!({"model": name})).await.is_ok()
    }

    /// Stores the file as this model, and loads it once, since Ollama also stores models that it cannot run.
    pub async fn import(&self, model: &KnownModel, file: &Path) -> Result<()> {
        hide_own_template(file)?;
        let digest = format!("sha256:{}", sha256_of(file)?);
        let content = tokio::fs::File::open(file).await?;
        succeed(self.request(Method::POST, &format!("blobs/{digest}")).body(content)).await?;
        let name = model.name;
        let recipe = json!({
            "model": name, "files": {"model.gguf": digest}, "template": model.template(),
            "parameters": {"stop": [END_OF_TURN]}, "stream": false,
        });
        self.post("create", recipe).await?;
        let trial = json!({"model": name, "options": {"num_ctx": 2048, "num_thread": 1}});
        if let Err(cause) = self.post("generate", trial).await {
            succeed(self.request(Method::DELETE, "delete").json(&json!({"model": name}))).await?;
            return Err(super::Unavailable(format!("Ollama cannot load it: {cause}")).into());
        }
        self.post("generate", json!({"model": name, "keep_alive": 0})).await
    }

    async fn post(&self, endpoint: &str, body: Value) -> Result<()> {
        succeed(self.request(Method::POST, endpoint).json(&body)).await
    }

    fn request(&self, method: Method, endpoint: &str) -> RequestBuilder {
        self.client.request(method, format!("{}/api/{endpoint}", self.url))
    }
}

async fn succeed(request: RequestBuilder) -> Result<()> {
    // The address may hold a password.
    let answer = request.send().await.map_err(reqwest::Error::without_url)?;
    let status = answer.status();
    if !status.is_success() {
        bail!("Ollama answered {status}: {:?}", answer.text().await.unwrap_or_default().trim());
    }
    Ok(())
}

/// Renames the file's own chat template, which Ollama 0.30 and later would prefer to ours.
fn hide_own_template(path: &Path) -> Result<()> {
    let file = File::options().read(true).write(true).open(path)?;
    let mut keys = Vec::new();
    (&file).take(KEYS_BYTES).read_to_end(&mut keys)?;
    if let Some(start) = keys.windows(TEMPLATE_KEY.len()).position(|bytes| bytes == TEMPLATE_KEY) {
        file.write_all_at(b"_", (start + TEMPLATE_KEY.len() - 1) as u64)?;
    }
    Ok(())
}
