//! `LECTERN_HOME` and the files in it.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lectern_runtime::access::Signer;

/// The folder in which the local stack keeps its data, keys, tools and logs.
#[derive(Debug, Clone)]
pub struct Home(PathBuf);

impl Home {
    /// Takes the named folder, or else the usual one. Nothing is created until it is needed.
    pub fn new(named: Option<&Path>) -> Result<Self> {
        let data = || std::env::var_os("XDG_DATA_HOME").filter(|data| !data.is_empty()).map(PathBuf::from);
        let usual =
            || Some(data().or_else(|| Some(std::env::home_dir()?.join(".local/share")))?.join("lectern"));
        let path = named.map(Path::to_owned).or_else(usual);
        Ok(Self(std::path::absolute(path.context("this user has no home folder; set LECTERN_HOME")?)?))
    }

    /// Gives the folder's absolute path.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Gives a folder in the home. If it is new, only its owner may enter it.
    pub(crate) fn folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.0.join(name);
        DirBuilder::new().recursive(true).mode(0o700).create(&folder).with_context(|| {
            format!("cannot create {}; set LECTERN_HOME to a folder that you can write", folder.display())
        })?;
        Ok(folder)
    }

    /// Opens or creates one of the files through which running commands find each other.
    pub(crate) fn run_file(&self, name: &str) -> Result<File> {
        let path = self.folder("run")?.join(name);
        let file = File::options().read(true).append(true).create(true).open(&path);
        file.with_context(|| format!("cannot open {}; does another user own LECTERN_HOME?", path.display()))
    }

    /// Gives the key that signs this home's tokens, which is made on first use.
    pub fn signer(&self) -> Result<Signer> {
        let folder = self.folder("keys")?;
        let path = folder.join("signing.der");
        if !path.exists() {
            let mut new = tempfile::NamedTempFile::new_in(&folder).with_context(|| {
                format!("cannot write in {}; does another user own LECTERN_HOME?", folder.display())
            })?;
            new.write_all(&Signer::generate()?)?;
            new.as_file().sync_all()?;
            // Of two commands that start at once, the first to get here wins, and both use its key.
            match new.persist_noclobber(&path) {
                Err(lost) if lost.error.kind() != ErrorKind::AlreadyExists => return Err(lost.error.into()),
                _ => {}
            }
        }
        let key = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Signer::new(&key)
            .with_context(|| format!("cannot use {}; delete it to have a new one made", path.display()))
    }

    /// Leaves a small note for a later command.
    pub fn remember(&self, name: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.folder("run")?.join(name), text)?)
    }

    /// Gives the note that an earlier command left with [`Self::remember`].
    pub fn recall(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.0.join("run").join(name)).ok()
    }

    /// Says whether the set-up has put models here, for a private Ollama.
    pub fn has_models(&self) -> bool {
        self.0.join("models").is_dir()
    }

    /// Gives the name of the model that the set-up chose.
    pub fn default_model(&self) -> Option<String> {
        let name = fs::read_to_string(self.0.join("default-model")).ok()?;
        if name.trim().is_empty() { None } else { Some(name.trim().to_owned()) }
    }
}

/// Says whether another process holds the file's exclusive lock.
pub(crate) fn is_locked(file: &File) -> Result<bool> {
    match file.try_lock_shared() {
        Ok(()) => Ok(file.unlock().map(|()| false)?),
        Err(TryLockError::WouldBlock) => Ok(true),
        Err(TryLockError::Error(error)) => {
            Err(error).context("cannot lock a file in LECTERN_HOME; put it on a local disk")
        }
    }
}

/// A message that holds only while the process that wrote it lives, because the kernel drops its lock
/// however that process ends.
pub struct Beacon {
    _locked: File,
}

impl Beacon {
    /// Publishes the message under this name until the beacon is dropped.
    pub fn light(home: &Home, name: &str, message: &str) -> Result<Self> {
        let mut file = home.run_file(name)?;
        file.set_len(0)?;
        file.write_all(message.as_bytes())?;
        file.lock()?;
        Ok(Self { _locked: file })
    }

    /// Gives the message under this name, if its writer still holds the beacon.
    pub fn read(home: &Home, name: &str) -> Result<Option<String>> {
        let file = home.run_file(name)?;
        if is_locked(&file)? { Ok(Some(std::io::read_to_string(file)?)) } else { Ok(None) }
    }
}
