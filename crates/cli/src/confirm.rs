//! Asking before something that is hard to take back.

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};

use crate::show::safe;

/// Fails unless someone at the terminal types the word.
pub async fn by_typing(word: &str, loss: &str) -> Result<()> {
    ensure!(io::stdin().is_terminal(), "{loss}; pass --yes to go ahead");
    write!(io::stderr(), "Careful: {}. Type {} to go ahead: ", safe(loss), safe(word))?;
    let typed = tokio::task::spawn_blocking(|| io::stdin().lines().next().transpose()).await??;
    ensure!(typed.is_some_and(|typed| typed.trim() == word), "that is not “{word}”, so nothing was done");
    Ok(())
}
