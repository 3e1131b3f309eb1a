//! Getting a large file from the model hub: it resumes where it stopped, and is checked against the hub's hash.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use reqwest::header::RANGE;
use reqwest::redirect::Policy;
use reqwest::{Client, Method, RequestBuilder, StatusCode};
use sha2::{Digest, Sha256};

use super::Unavailable;

const SILENCE: Duration = Duration::from_secs(120);
const SPARE_BYTES: u64 = 300_000_000;

/// Downloads a file that the hub gives no hash for, such as a model's settings. `target` appears only once it is whole.
pub async fn download_small(path: &str, target: &Path) -> Result<()> {
    let answer = request(Method::GET, &url_of(path), Policy::default())?.send().await?;
    ensure!(!answer.status().is_client_error(), Unavailable(format!("the hub answers {}", answer.status())));
    let partial = target.with_extension("partial");
    fs::write(&partial, answer.error_for_status()?.bytes().await?)?;
    Ok(fs::rename(partial, target)?)
}

/// Downloads the file at this path of the hub, if the disk has room for so many `copies` of it. `target` appears only
/// once the whole of it has been checked.
pub async fn download(path: &str, target: &Path, copies: u64, announce: fn(String)) -> Result<()> {
    let url = url_of(path);
    // The hub gives the hash in the answer that redirects to the file.
    let about = request(Method::HEAD, &url, Policy::none())?.send().await?;
    ensure!(!about.status().is_client_error(), Unavailable(format!("the hub answers {}", about.status())));
    let about = about.error_for_status()?;
    let header = |names: [&str; 2]| names.iter().find_map(|name| about.headers().get(*name)?.to_str().ok());
    let size = header(["x-linked-size", "content-length"]).and_then(|size| size.parse::<u64>().ok());
    let digest = header(["x-linked-etag", "etag"]).map(|tag| tag.trim_start_matches("W/").trim_matches('"'));
    let digest = digest.filter(|own| own.len() == 64 && own.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let (size, digest) = size.zip(digest).context("the hub gives no size and hash to check the file by")?;

    // It is named by its hash, so that a newer upload is never appended to it.
    let partial_path = target.with_file_name(format!("{digest}.partial"));
    let mut partial = File::options().create(true).append(true).open(&partial_path)?;
    let held = partial.metadata()?.len();
    let disk = nix::sys::statvfs::fstatvfs(&partial)?;
    let needed = (size * copies).saturating_sub(held) + SPARE_BYTES;
    ensure!(
        disk.blocks_available() as u64 * disk.fragment_size() as u64 >= needed,
        Unavailable(format!(
            "it needs {:.1} GB of free disk; free some, or set LECTERN_HOME to a folder on a larger disk",
            needed as f64 / 1e9
        ))
    );
    if held < size {
        announce(format!("Downloading {:.2} GB of {path}", (size - held) as f64 / 1e9));
        // A connection that drops is taken up again, for as long as each try gets further.
        let mut reached = held;
        while let Err(cause) = fetch_the_rest(&url, &mut partial).await {
            let before = std::mem::replace(&mut reached, partial.metadata()?.len());
            if reached <= before {
                return Err(cause.context("the download stopped; run this again to resume it"));
            }
        }
    }
    let is_sound = sha256_of(&partial_path)? == digest;
    if !is_sound {
        fs::remove_file(&partial_path)?;
    }
    ensure!(is_sound, "the file did not match its hash, and was discarded");
    Ok(fs::rename(partial_path, target)?)
}

async fn fetch_the_rest(url: &str, partial: &mut File) -> Result<()> {
    let range = format!("bytes={}-", partial.metadata()?.len());
    let request = request(Method::GET, url, Policy::default())?.header(RANGE, range);
    let mut rest = request.send().await?.error_for_status()?;
    if rest.status() != StatusCode::PARTIAL_CONTENT {
        partial.set_len(0)?;
    }
    while let Some(piece) = rest.chunk().await? {
        partial.write_all(&piece)?;
    }
    Ok(())
}

/// Gives the hash of a file, in hexadecimal.
pub fn sha256_of(path: &Path) -> Result<String> {
    let mut file = File::open(path)?;
    let mut hash = Sha256::new();
    let mut piece = vec![0; 1 << 20];
    while let count @ 1.. = file.read(&mut piece)? {
        hash.update(&piece[..count]);
    }
    Ok(hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect())
}

/// Gives the process what its HTTP clients need for TLS, unless it has that already.
pub fn install_cryptography() {
    #[expect(deprecated, reason = "ring is the one provider that the workspace builds")]
    let _already_installed = rustls::crypto::ring::default_provider().install_default();
}

fn url_of(path: &str) -> String {
    let hub = std::env::var("HF_ENDPOINT").unwrap_or_else(|_| "https://huggingface.co".into());
    format!("{}/{path}", hub.trim_end_matches('/'))
}

fn request(method: Method, url: &str, redirects: Policy) -> Result<RequestBuilder> {
    let request = Client::builder().read_timeout(SILENCE).redirect(redirects).build()?.request(method, url);
    Ok(match std::env::var("HF_TOKEN") {
        Ok(token) if !token.is_empty() => request.bearer_auth(token),
        _ => request,
    })
}
