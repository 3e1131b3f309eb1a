//! Headless Chromium, driven by its keyboard.

use std::process::Stdio;

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::{Client, ClientBuilder};
use hyper_util::client::legacy::connect::HttpConnector;
use nix::sys::signal::{Signal, killpg};
use nix::unistd::{Pid, Uid};
use serde_json::json;
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

use crate::process::comes_true;

pub struct Browser {
    pub client: Client,
    driver: Child,
    _profile: TempDir,
}

impl Browser {
    pub async fn start() -> Self {
        let mut command = Command::new("chromedriver");
        command.arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).process_group(0);
        let mut driver = command.spawn().expect("chromedriver is not on PATH; scripts/test installs it");
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines();
        let port = loop {
            let line = lines.next_line().await.unwrap().expect("chromedriver did not start");
            if let Some((_, port)) = line.split_once("started successfully on port ") {
                break port.trim_end_matches('.').to_owned();
            }
        };
        let profile = TempDir::new().unwrap();
        let own = format!("--user-data-dir={}", profile.path().display());
        let mut arguments = vec![
            "--headless=new",
            "--window-size=1400,900",
            "--disable-dev-shm-usage",
            "--no-proxy-server",
            &own,
        ];
        // Chromium has no sandbox for root.
        arguments.extend(Uid::effective().is_root().then_some("--no-sandbox"));
        let capabilities = json!({"goog:chromeOptions": {"args": arguments}}).as_object().unwrap().clone();
        let client = ClientBuilder::new(HttpConnector::new())
            .capabilities(capabilities)
            .connect(&format!("http://127.0.0.1:{port}"))
            .await
            .unwrap();
        Self { client, driver, _profile: profile }
    }

    /// The text of all that matches, joined; or nothing while a page is on its way.
    pub async fn text(&self, selector: &str) -> String {
        let script = "
            if (document.readyState !== 'complete' || document.body.ariaBusy === 'true' && arguments[0] !== '#unsaved') return '';
            return Array.from(document.querySelectorAll(arguments[0]), (found) => found.textContent).join('')";
        let text = self.client.execute(script, vec![selector.into()]).await;
        text.ok().and_then(|text| text.as_str().map(str::to_owned)).unwrap_or_default()
    }

    pub async fn sees(&self, selector: &str, wanted: &str) {
        let shown = comes_true(async || self.text(selector).await.contains(wanted)).await;
        assert!(
            shown,
            "{selector} never showed {wanted:?}; the page has:\n{}",
            self.client.source().await.unwrap()
        );
    }

    /// Types into whatever has the focus. `\n` is Enter and `\t` is Tab.
    pub async fn press(&self, keys: &str) {
        let code = |key| match key {
            '\n' => '\u{E007}',
            '\t' => '\u{E004}',
            other => other,
        };
        let strokes =
            keys.chars().map(code).flat_map(|value| [KeyAction::Down { value }, KeyAction::Up { value }]);
        self.client
            .perform_actions(strokes.fold(KeyActions::new("keyboard".into()), KeyActions::then))
            .await
            .unwrap();
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.driver.id().map(|id| killpg(Pid::from_raw(id as i32), Signal::SIGKILL));
    }
}
