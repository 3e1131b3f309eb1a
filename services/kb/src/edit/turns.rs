//! Edits to one knowledge base queue here before they take a connection. The row lock is what makes them
//! take turns; this keeps those that wait from using up the connections that other knowledge bases need.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::OwnedMutexGuard;

/// A queue for each knowledge base that this process is editing, by name.
#[derive(Default)]
pub struct Turns(Mutex<HashMap<String, Weak<tokio::sync::Mutex<()>>>>);

impl Turns {
    /// Waits for the knowledge base's turn, which lasts until the guard is dropped.
    pub async fn wait(&self, kb: &str) -> OwnedMutexGuard<()> {
        let turn = {
            let mut turns = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            turns.retain(|_, turn| turn.strong_count() > 0);
            let turn = turns.get(kb).and_then(Weak::upgrade).unwrap_or_default();
            turns.insert(kb.into(), Arc::downgrade(&turn));
            turn
        };
        turn.lock_owned().await
    }
}
