//! A private Ollama over the models that the set-up put in the home.

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use nix::sys::signal::Signal;

use crate::Home;
use crate::child::{Server, find_on_path};

const START: Duration = Duration::from_secs(60);

/// Gives the Ollama that the set-up installed, or else the machine's own.
pub fn find_program(home: &Home) -> Option<PathBuf> {
    let own = home.path().join("tools/ollama/bin/ollama");
    if own.is_file() { Some(own) } else { find_on_path("ollama") }
}

/// Starts the server, and gives it with its address once it answers.
pub fn start(home: &Home) -> Result<(Server, String)> {
    let program = find_program(home).context(
        "no `ollama` program was found; run `lectern setup`, or name a server with LECTERN_MODEL_URL",
    )?;
    let address = free_address(home)?;
    let mut command = Command::new(program);
    command
        .arg("serve")
        .env("OLLAMA_HOST", address.to_string())
        .env("OLLAMA_MODELS", home.path().join("models"))
        .env("OLLAMA_NO_CLOUD", "1")
        // From 0.30 it would otherwise prefer the template in a model's file, which may hold today's date.
        .env("OLLAMA_GO_TEMPLATE", "1")
        // It runs only while it is wanted, and reloading would lose the cached prompt.
        .env("OLLAMA_KEEP_ALIVE", "-1")
        // Keeps its key out of the user's own ~/.ollama.
        .env("HOME", home.folder("tools")?);
    let mut server = Server::spawn(command, Signal::SIGTERM, &home.folder("logs")?.join("ollama.log"))?;
    server.wait_until(START, || TcpStream::connect(address).is_ok())?;
    Ok((server, format!("http://{address}")))
}

/// Gives a free address. It prefers the last one, so that a command which outlives a restart still finds the
/// server.
fn free_address(home: &Home) -> Result<SocketAddr> {
    let last = std::io::read_to_string(home.run_file("ollama.ready")?)?;
    let last = last.trim_start_matches("http://").parse::<SocketAddr>().ok();
    let again = last.and_then(|last| TcpListener::bind(last).ok());
    Ok(again.map_or_else(|| TcpListener::bind("127.0.0.1:0"), Ok)?.local_addr()?)
}
