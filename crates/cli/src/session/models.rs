//! Opening the configured models.

use std::sync::Arc;

use anyhow::{Context, Result};
use lectern_api::Reason;
use lectern_local::setup::{is_an_outage, provide_encoder};
use lectern_local::{Hold, Home, Part};
use lectern_models::{Api, Model, ModelSettings, ServerSettings};
use tokio::sync::Mutex;

use super::{Holds, own_program};
use crate::settings::Settings;

/// Opens the configured models, and starts the private Ollama for those that need it.
#[derive(Clone)]
pub struct ModelSource {
    pub(super) settings: Settings,
    pub(super) home: Home,
    pub(super) holds: Arc<Mutex<Holds>>,
}

impl ModelSource {
    /// Opens every configured model.
    pub async fn all(&self) -> Result<Vec<Model>> {
        let mut models = Vec::new();
        for (name, settings) in self.settings.catalog(&self.home)?.models {
            models.push(self.model(&name, settings).await?);
        }
        Ok(models)
    }

    /// Opens the model of this name, or else the default one.
    pub async fn named(&self, name: Option<&str>) -> Result<Model> {
        let mut catalog = self.settings.catalog(&self.home)?;
        let name = name.unwrap_or(&catalog.default);
        let offered = Vec::from_iter(catalog.models.keys().cloned()).join(", ");
        let missing = || format!("there is no model `{name}`; choose one of: {offered}");
        self.model(name, catalog.models.remove(name).with_context(missing)?).await
    }

    /// An Ollama model with no address is on the private server, if there is one.
    async fn model(&self, name: &str, mut settings: ModelSettings) -> Result<Model> {
        if settings.api == Api::Ollama
            && settings.servers.iter().all(|server| server.url.is_empty())
            && self.home.has_models()
        {
            let mut holds = self.holds.lock().await;
            let held = match holds.ollama.take() {
                Some(held) => held,
                None => Hold::acquire(&self.home, Part::Ollama, &own_program()?).await?,
            };
            let url = holds.ollama.insert(held).1.clone();
            settings.servers = vec![ServerSettings { url, ..settings.servers.pop().unwrap_or_default() }];
        }
        Model::new(name, &settings).with_context(|| format!("cannot use the model `{name}`"))
    }

    /// Gives the function by which the reader service opens a model to answer a question.
    pub fn opener(self) -> lectern_reader::OpenModel {
        Arc::new(move |name| {
            let source = self.clone();
            Box::pin(async move { source.named(Some(&name)).await.map_err(|error| format!("{error:#}")) })
        })
    }
}

/// Gives the function by which a worker finds an encoder's files.
pub fn encoder_locator(home: Home) -> lectern_reader::LocateEncoder {
    Box::new(move |name, files| {
        let home = home.clone();
        Box::pin(async move {
            provide_encoder(&home, &name, files).await.map_err(|error| {
                let reason =
                    if is_an_outage(&error) { Reason::EncoderUnavailable } else { Reason::EncoderUnusable };
                lectern_runtime::Error::new(reason, format!("{error:#}"))
            })
        })
    })
}
