//! The encoders and heads that a process has in memory, for as long as jobs keep using them.

use std::collections::HashMap;
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::BoxFuture;
use lectern_api::Reason;
use lectern_encoder::{Embedder, Encoder, FILES, Heads, Pretrained};
use lectern_extraction::Interrupted;
use lectern_extraction::learned::{Excerpt, Finder, Found, Functor};
use lectern_runtime::postgres::Database;
use lectern_runtime::{Error, KbId, Result};
use tokio::sync::{Mutex, Semaphore};

use super::versions::{self, InUse};

/// What has not been asked for in this long is let go. So a retired version does not stay in memory either.
const IDLE: Duration = Duration::from_secs(60);

/// An excerpt takes every core, so reading several at once would only take more memory.
pub static READING: Semaphore = Semaphore::const_new(1);

/// Gives the folder of the encoder with this name, and first downloads these files of it if need be.
pub type LocateEncoder =
    Box<dyn Fn(String, &'static [&'static str]) -> BoxFuture<'static, Result<PathBuf>> + Send + Sync>;

/// The encoders that a process's workers share.
pub struct Encoders {
    /// The one that new versions are trained on. A version is always read with its own.
    pub(crate) for_training: String,
    /// The `paired` strategy's, for names, meanings and entailment.
    for_pairing: [String; 3],
    /// The one by which passages are found by meaning, if they are.
    for_searching: Option<String>,
    locate: LocateEncoder,
    embedder: Kept<(), Embedder>,
    pretrained: Kept<(), Pretrained>,
    encoders: Kept<String, Encoder>,
    heads: Kept<(KbId, u64), Heads>,
}

/// A version, ready to read.
#[derive(Clone)]
pub struct LoadedVersion {
    pub number: u64,
    pub encoder: Arc<Encoder>,
    pub heads: Arc<Heads>,
}

impl Encoders {
    /// Makes a set that has loaded nothing yet.
    pub fn new(
        for_training: String,
        for_pairing: [String; 3],
        for_searching: Option<String>,
        locate: LocateEncoder,
    ) -> Self {
        let (embedder, pretrained, encoders, heads) = (Kept::new(), Kept::new(), Kept::new(), Kept::new());
        Self { for_training, for_pairing, for_searching, locate, embedder, pretrained, encoders, heads }
    }

    /// Says whether passages are found by meaning.
    pub(crate) fn can_search(&self) -> bool {
        self.for_searching.is_some()
    }

    /// Gives the encoder by which passages are found by meaning, if there is one.
    pub(crate) async fn for_search(&self) -> Result<Option<Arc<Embedder>>> {
        let Some(name) = &self.for_searching else { return Ok(None) };
        let load = async {
            let folder = (self.locate)(name.clone(), &FILES).await?;
            computed(move || Embedder::load(&folder)).await
        };
        self.embedder.get((), load).await.map(Some)
    }

    /// Gives the `paired` strategy's encoders.
    pub(crate) async fn pretrained(&self) -> Result<Arc<Pretrained>> {
        let load = async {
            let mut folders = <[PathBuf; 3]>::default();
            for ((folder, name), files) in folders.iter_mut().zip(&self.for_pairing).zip(Pretrained::FILES) {
                *folder = (self.locate)(name.clone(), files).await?;
            }
            computed(move || Pretrained::load(&folders)).await
        };
        self.pretrained.get((), load).await
    }

    /// Gives the encoder with this name.
    pub(crate) async fn named(&self, name: &str) -> Result<Arc<Encoder>> {
        let load = async {
            let folder = (self.locate)(name.into(), &FILES).await?;
            computed(move || Encoder::load(&folder)).await
        };
        self.encoders.get(name.into(), load).await
    }

    /// Gives a version with the encoder that it was trained on.
    pub(crate) async fn version(
        &self,
        database: &Database,
        kb: KbId,
        version: &InUse,
    ) -> Result<LoadedVersion> {
        let (name, number) = (&version.summary.encoder, version.summary.number);
        let encoder = self.named(name).await?;
        if encoder.digest != version.digest {
            let message = format!(
                "the files of the encoder {name} are not those that version {number} was trained on; put those back, or train one to replace it"
            );
            return Err(Error::new(Reason::EncoderUnusable, message));
        }
        let load = async {
            let bytes = versions::heads(&database.connection().await?, kb, number).await?;
            computed(move || Heads::from_bytes(&bytes)).await
        };
        Ok(LoadedVersion { number, encoder, heads: self.heads.get((kb, number), load).await? })
    }

    /// Never ends, and lets go of what is no longer used.
    pub(crate) async fn keep_forgetting(&self) {
        loop {
            tokio::time::sleep(IDLE / 4).await;
            self.embedder.forget_idle().await;
            self.pretrained.forget_idle().await;
            self.encoders.forget_idle().await;
            self.heads.forget_idle().await;
        }
    }
}

#[async_trait::async_trait]
impl Finder for LoadedVersion {
    fn functors(&self) -> &[Functor] {
        self.heads.functors()
    }

    async fn find(&self, excerpt: Excerpt) -> Result<Found, Interrupted> {
        let Self { encoder, heads, .. } = self.clone();
        let _turn = READING.acquire().await?;
        Ok(computed(move || heads.find(&encoder, &excerpt)).await?)
    }
}

/// Runs long work on a thread of its own, so that the worker's leases are still renewed.
pub async fn computed<T: Send + 'static>(
    work: impl FnOnce() -> lectern_encoder::Result<T> + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(Error::internal)?.map_err(|error| match error {
        lectern_encoder::Error::Unusable(why) => Error::new(Reason::EncoderUnusable, why),
        other => Error::internal(other),
    })
}

/// Values that are loaded once, each with when it was last in use.
struct Kept<Key, Value>(Mutex<HashMap<Key, (Arc<Value>, Instant)>>);

impl<Key: Hash + Eq, Value> Kept<Key, Value> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    async fn get(&self, key: Key, load: impl Future<Output = Result<Value>>) -> Result<Arc<Value>> {
        let mut kept = self.0.lock().await;
        let value = match kept.get(&key) {
            Some((value, _)) => value.clone(),
            None => Arc::new(load.await?),
        };
        kept.insert(key, (value.clone(), Instant::now()));
        Ok(value)
    }

    async fn forget_idle(&self) {
        self.0.lock().await.retain(|_, (value, used)| {
            if Arc::strong_count(value) > 1 {
                *used = Instant::now();
            }
            used.elapsed() < IDLE
        });
    }
}
