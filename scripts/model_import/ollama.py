"""Creates a model over Ollama's HTTP API, so the server may be on another machine."""

import hashlib
import mmap
from pathlib import Path
from typing import Any

import requests

from .catalog import END_OF_TURN
from .download import hash_file
from .errors import ModelUnavailableError

# Seconds to connect, and then to wait while the server copies or loads gigabytes.
TIMEOUT = (30, 900)
# In a GGUF file a key follows its length, and all keys come before the weights.
TEMPLATE_KEY = b"tokenizer.chat_template"
KEYS_BYTES = 64 * 1024 * 1024


def hide_own_template(model_file: Path) -> None:
    """Rename the file's chat template, which Ollama 0.30 and later would prefer to ours."""
    counted = len(TEMPLATE_KEY).to_bytes(8, "little") + TEMPLATE_KEY
    with model_file.open("r+b") as opened, mmap.mmap(opened.fileno(), 0) as content:
        place = content.find(counted, 0, KEYS_BYTES)
        if place >= 0:
            content[place + len(counted) - 1] = ord("_")


class Ollama:
    """A running Ollama server."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._session = requests.Session()
        # A proxy configured for downloads must not be sent a model meant for this server.
        self._session.trust_env = url.startswith("https:")

    def create(self, name: str, model_file: Path, template: str) -> None:
        """Store the file under `name`. Without a template Ollama would send bare prompts."""
        hide_own_template(model_file)
        digest = "sha256:" + hash_file(model_file, hashlib.sha256())
        blob_url = f"{self._url}/api/blobs/{digest}"
        if not self._session.head(blob_url, timeout=TIMEOUT).ok:
            with model_file.open("rb") as content:
                _check(self._session.post(blob_url, data=content, timeout=TIMEOUT), "store")
        recipe = {
            "model": name,
            "files": {model_file.name: digest},
            "template": template,
            "parameters": {"stop": [END_OF_TURN]},
            "stream": False,
        }
        _check(self._call("POST", "create", recipe), "create")

    def keep_only_if_loadable(self, name: str) -> None:
        """Load the model once: Ollama also stores those that it is too old or too small to run."""
        options = {"num_ctx": 2048, "num_thread": 1}
        loaded = self._call("POST", "generate", {"model": name, "options": options})
        if loaded.ok:
            self._call("POST", "generate", {"model": name, "keep_alive": 0})
        else:
            self._call("DELETE", "delete", {"model": name})
        _check(loaded, "load")

    def _call(self, method: str, endpoint: str, body: dict[str, Any]) -> requests.Response:
        url = f"{self._url}/api/{endpoint}"
        return self._session.request(method, url, json=body, timeout=TIMEOUT)


def _check(response: requests.Response, action: str) -> None:
    if not response.ok:
        raise ModelUnavailableError(
            f"Ollama could not {action} it (HTTP {response.status_code}): {response.text.strip()}"
        )
