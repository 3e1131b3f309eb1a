//! Answers as files, which outlast a scratch knowledge base.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use lectern_prompt::answer::Completion;
use serde::{Deserialize, Serialize};

/// What an answer cost when the model gave it.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Cost {
    pub prompt_tokens: u64,
    pub answer_tokens: u64,
    pub seconds: f64,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    answer: Completion,
    cost: Cost,
}

/// A folder with one JSON file for each answer.
#[derive(Debug)]
pub struct AnswerFolder {
    path: PathBuf,
    saved: Mutex<Cost>,
}

impl AnswerFolder {
    /// Opens the folder, and makes it if it is not there.
    pub fn open(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path).map(|()| Self { path: path.into(), saved: Mutex::default() })
    }

    /// Gives what the answers that were recalled had cost.
    pub fn saved(&self) -> Cost {
        *self.saved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn file(&self, key: &str) -> PathBuf {
        self.path.join(key).with_extension("json")
    }

    /// Reads the answer under this key. A file that was cut short does not parse, and so is no answer.
    pub(super) fn recall(&self, key: &str) -> Option<Completion> {
        let Entry { answer, cost } = serde_json::from_slice(&fs::read(self.file(key)).ok()?).ok()?;
        let mut saved = self.saved.lock().unwrap_or_else(PoisonError::into_inner);
        saved.prompt_tokens += cost.prompt_tokens;
        saved.answer_tokens += cost.answer_tokens;
        saved.seconds += cost.seconds;
        Some(answer)
    }

    /// Writes the answer under this key. A failure is only logged.
    pub(super) fn keep(&self, key: &str, answer: &Completion, cost: Cost) {
        let entry = serde_json::to_vec(&Entry { answer: answer.clone(), cost }).map_err(io::Error::from);
        if let Err(error) = entry.and_then(|entry| fs::write(self.file(key), entry)) {
            tracing::warn!(%error, "cannot keep an answer in {}", self.path.display());
        }
    }
}
