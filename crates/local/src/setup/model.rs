//! Choosing the Ollama and the model as the other commands will, and getting the model into that server.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

use super::catalog::{KnownModel, MODELS};
use super::download::download;
use super::ollama_api::Ollama;
use super::{Unavailable, packages, step};
use crate::{Hold, Home, Part, ollama};

const USUAL_URL: &str = "http://127.0.0.1:11434";
/// It names a program that is given a model's name and a folder, and leaves `model.gguf` there.
const CONVERTER_VARIABLE: &str = "LECTERN_MODEL_CONVERTER";

/// What the user has said about the model.
pub struct ModelChoice<'a> {
    /// The model that they ask to have set up.
    pub asked: Option<&'a str>,
    /// The model that their settings read with.
    pub configured: Option<&'a str>,
    /// The address of their own Ollama.
    pub url: Option<&'a str>,
}

/// Makes sure that Ollama has the model. `program` is the `lectern` binary, which keeps a private Ollama.
pub async fn provide_model(home: &Home, program: &Path, choice: ModelChoice<'_>) -> Result<()> {
    super::download::install_cryptography();
    let (server, _hold) = choose_server(home, program, choice.url).await?;
    let [preferred, fallback, _] = &MODELS;
    let recorded = home.default_model();
    let in_use = choice.configured.or(recorded.as_deref());
    let Some(name) = choice.asked.or(in_use) else {
        let mut chosen = preferred;
        if let Err(cause) = get(home, &server, preferred).await {
            if !cause.is::<Unavailable>() {
                return Err(cause);
            }
            step(format!(
                "Falling back to {}, which is smaller and reads less well: {cause:#}",
                fallback.name
            ));
            get(home, &server, fallback).await?;
            discard_downloads(home, preferred);
            step(format!(
                "To try {} again, delete default-model in the home, and run this again",
                preferred.name
            ));
            chosen = fallback;
        }
        return Ok(fs::write(home.path().join("default-model"), format!("{}\n", chosen.name))?);
    };

    // Nothing is imported into the user's own server unless they ask for that.
    let is_their_own = choice.asked.is_none() && choice.configured.is_some() && choice.url.is_some();
    match MODELS.iter().find(|known| known.name == name) {
        Some(known) if !is_their_own => get(home, &server, known).await?,
        _ if server.has(name).await => step(format!("Using your model {name}")),
        Some(_) => bail!("Ollama has no model named {name}; run `lectern setup {name}` to import it"),
        None => bail!(
            "Ollama has no model named {name}; run `ollama pull {name}` on the server that LECTERN_MODEL_URL names, or choose another in LECTERN_MODEL"
        ),
    }
    if name != in_use.unwrap_or(preferred.name) {
        step(format!("To read with it: export LECTERN_MODEL={name}"));
    }
    Ok(())
}

async fn choose_server(home: &Home, program: &Path, named: Option<&str>) -> Result<(Ollama, Option<Hold>)> {
    if let Some(url) = named {
        let server = Ollama::at(url).await.context(
            "no Ollama answers at LECTERN_MODEL_URL; start it with `ollama serve`, correct the address, or unset that to have a private one set up",
        )?;
        return Ok((server, None));
    }
    if !home.has_models()
        && let Some(server) = Ollama::at(USUAL_URL).await
    {
        step(format!("Using the Ollama server at {USUAL_URL}"));
        return Ok((server, None));
    }
    if ollama::find_program(home).is_none() {
        packages::install_ollama(home)?;
    }
    step(format!("Using a private Ollama, with the models in {}", home.folder("models")?.display()));
    let (hold, url) = Hold::acquire(home, Part::Ollama, program).await?;
    Ok((Ollama::at(&url).await.context("the private Ollama does not answer")?, Some(hold)))
}

async fn get(home: &Home, server: &Ollama, model: &KnownModel) -> Result<()> {
    let name = model.name;
    if !server.has(name).await {
        step(format!("Getting the model {name} (if this is interrupted, the next run resumes it)"));
        let folder = home.folder(&format!("downloads/{name}"))?;
        let file = folder.join("model.gguf");
        if !file.exists() {
            obtain(model, &folder, &file).await.with_context(|| format!("cannot get the model {name}"))?;
        }
        server.import(model, &file).await.with_context(|| format!("cannot import the model {name}"))?;
    }
    discard_downloads(home, model);
    step(format!("The model {name} is ready"));
    Ok(())
}

fn discard_downloads(home: &Home, model: &KnownModel) {
    let _were_there = fs::remove_dir_all(home.path().join("downloads").join(model.name));
}

async fn obtain(model: &KnownModel, folder: &Path, file: &Path) -> Result<()> {
    let cause = match model.ready_made {
        None => "nobody publishes it as a GGUF file".into(),
        // Ollama keeps a copy of its own.
        Some(path) => match download(path, file, 2, step).await {
            Err(cause) if cause.is::<Unavailable>() => cause.to_string(),
            outcome => return outcome,
        },
    };
    let Some(converter) = std::env::var_os(CONVERTER_VARIABLE) else {
        bail!(Unavailable(format!(
            "{cause}. You may name a mirror in HF_ENDPOINT. In a checkout, `scripts/setup` can also convert the publisher's weights"
        )));
    };
    step(format!("There is no ready-made file: {cause}"));
    let status = Command::new(converter).arg(model.name).arg(folder).status()?;
    ensure!(
        status.success(),
        Unavailable("its conversion stopped, for the reason above; run this again to resume".into())
    );
    Ok(())
}
