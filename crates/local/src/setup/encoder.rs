//! Getting the pretrained encoder that the learned reader stands on.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::download::{download, download_small, install_cryptography};
use crate::Home;

/// RoBERTa's base model, which is under the MIT licence, at a fixed revision.
pub const DEFAULT_ENCODER: &str = "FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b";

/// The `paired` strategy's models for names, meanings and entailment, at fixed revisions. docs/reading.md gives their
/// licences.
pub const PAIRED_ENCODERS: [&str; 3] = [
    "dslim/bert-base-NER@d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc",
    "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "MoritzLaurer/deberta-v3-base-zeroshot-v2.0@8e7e5af5983a0ddb1a5b45a38b129ab69e2258e8",
];

/// Says whether the named encoder's weights are on this machine. They are the last of its files to be downloaded.
pub fn has_encoder(home: &Home, name: &str) -> bool {
    home.path().join("encoders").join(name).join("model.safetensors").exists()
}

/// Gives the name under which every worker knows an encoder. A folder's is its absolute path.
pub fn encoder_name(given: &str) -> Result<String> {
    if given.starts_with(['/', '.']) {
        return Ok(std::path::absolute(given)?.display().to_string());
    }
    let is_word = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_alphanumeric())
            && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let (repository, revision) = given.split_once('@').unwrap_or((given, "main"));
    ensure!(
        repository
            .split_once('/')
            .is_some_and(|(owner, model)| [owner, model, revision].into_iter().all(is_word)),
        "name a model of the hub as OWNER/MODEL or OWNER/MODEL@REVISION, or a folder by a path that starts with / or ./"
    );
    Ok(given.into())
}

/// Gives the folder that has the named encoder's `files`. Those of the hub are downloaded into the home, once. The last
/// file holds the weights, and is checked against the hub's hash.
pub async fn provide_encoder(home: &Home, name: &str, files: &[&str]) -> Result<PathBuf> {
    let name = encoder_name(name)?;
    if Path::new(&name).is_absolute() {
        return Ok(name.into());
    }
    install_cryptography();
    let folder = home.folder(&format!("encoders/{name}"))?;
    let turn = home.run_file("encoder")?;
    let _turn = tokio::task::spawn_blocking(move || turn.lock().map(|()| turn)).await??;
    let (repository, revision) = name.split_once('@').unwrap_or((&name, "main"));
    for (place, file) in files.iter().enumerate().filter(|(_, file)| !folder.join(file).exists()) {
        let (path, target) = (format!("{repository}/resolve/{revision}/{file}"), folder.join(file));
        let fetched = match place + 1 == files.len() {
            true => download(&path, &target, 1, |_| {}).await,
            false => download_small(&path, &target).await,
        };
        fetched.with_context(|| {
            format!("cannot get {file} of the encoder {name}; check its name and the network, or name a folder that has it in its place")
        })?;
    }
    Ok(folder)
}

/// Says whether [`provide_encoder`] failed because the hub is away or failing, which may pass.
pub fn is_an_outage(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| cause.is::<reqwest::Error>())
}
