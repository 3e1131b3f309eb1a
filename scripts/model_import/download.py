"""Resumable, verified downloads from Hugging Face.

`hf_hub_download` discards a partial file when interrupted and checks no hash, so this uses
the functions beneath it.
"""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import get_hf_file_metadata, hf_hub_url
from huggingface_hub.file_download import http_get
from huggingface_hub.utils._headers import build_hf_headers

from .catalog import HubFile
from .errors import ModelUnavailableError

CHUNK_BYTES = 1 << 20
TIMEOUT_SECONDS = 120
SHA256_DIGITS = 64


@dataclass(frozen=True)
class Download:
    """A remote file and where it goes. `digest` is a SHA-256, or a git blob id if it is small."""

    url: str
    size: int
    digest: str
    target: Path

    @property
    def partial(self) -> Path:
        """The unfinished file, named by digest so that a newer upload is not appended to it."""
        return self.target.with_name(f"{self.digest}.partial")

    def missing_bytes(self) -> int:
        """Return how much has still to be fetched."""
        if self.target.exists():
            return 0
        return self.size - (self.partial.stat().st_size if self.partial.exists() else 0)


def locate(file: HubFile, folder: Path) -> Download:
    """Ask the hub for a file's size and hash."""
    url = hf_hub_url(file.repository, file.name)
    try:
        metadata = get_hf_file_metadata(url, timeout=TIMEOUT_SECONDS)
    except Exception as error:
        raise _unavailable(url, error) from error
    digest = metadata.etag or ""
    if metadata.size is None or not re.fullmatch("[0-9a-f]{40}|[0-9a-f]{64}", digest):
        raise ModelUnavailableError(f"{url} comes without a size and a hash to check it by")
    return Download(url, metadata.size, digest, folder / file.name)


def fetch(download: Download) -> None:
    """Complete the download. The target appears only after its hash has been checked."""
    if download.target.exists():
        return
    download.target.parent.mkdir(parents=True, exist_ok=True)
    if download.partial.exists():
        print(f"{download.target.name}: resuming, {gigabytes(download.missing_bytes())} to go")
    if download.missing_bytes() > 0:
        _transfer(download)
    if _digest_of_partial(download) != download.digest:
        download.partial.unlink()
        raise ModelUnavailableError(f"{download.url} did not match its hash and was discarded")
    download.partial.replace(download.target)


def hash_file(path: Path, hasher: "hashlib._Hash") -> str:
    """Feed a file to `hasher` and return the digest in hexadecimal."""
    with path.open("rb") as content:
        while chunk := content.read(CHUNK_BYTES):
            hasher.update(chunk)
    return hasher.hexdigest()


def gigabytes(size: int) -> str:
    """Format a number of bytes for a message."""
    return f"{size / 1e9:.2f} GB"


def _digest_of_partial(download: Download) -> str:
    if len(download.digest) == SHA256_DIGITS:
        return hash_file(download.partial, hashlib.sha256())
    git_blob = hashlib.sha1(b"blob %d\0" % download.size, usedforsecurity=False)
    return hash_file(download.partial, git_blob)


def _transfer(download: Download) -> None:
    try:
        with download.partial.open("ab") as partial:
            # Retries a dropped connection, and starts afresh if the server ignores the range.
            http_get(
                download.url,
                partial,
                resume_size=partial.tell(),
                headers=build_hf_headers(),
                expected_size=download.size,
                displayed_filename=download.target.name,
            )
    except Exception as error:
        raise _unavailable(download.url, error) from error


def _unavailable(url: str, error: Exception) -> ModelUnavailableError:
    # The library passes on its HTTP client's errors, whose types vary between releases.
    status = getattr(getattr(error, "response", None), "status_code", None)
    reason = f"HTTP {status}" if status else str(error) or type(error).__name__
    return ModelUnavailableError(f"cannot get {url} ({reason})")
