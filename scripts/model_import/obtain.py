"""Produces a model's GGUF file from its publisher's weights."""

import shutil
from pathlib import Path

from .catalog import Model
from .convert import convert
from .download import Download, fetch, gigabytes, locate
from .errors import ModelUnavailableError

SPARE_BYTES = 300_000_000


def require_space(folder: Path, downloads: list[Download], result_bytes: int) -> None:
    """Refuse to start what the disk cannot hold: the downloads and what is made from them."""
    needed = sum(download.missing_bytes() for download in downloads) + result_bytes + SPARE_BYTES
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise ModelUnavailableError(
            f"it needs {gigabytes(needed)} free in {folder}, which has {gigabytes(free)}. "
            "Free some space, or set LECTERN_HOME to a folder on a larger disk"
        )


def obtain(model: Model, model_file: Path) -> None:
    """Make the GGUF file, carrying on from whatever an earlier run left beside it."""
    checkpoint = model_file.with_name("checkpoint")
    unfinished = model_file.with_suffix(".unfinished")
    # An interrupted conversion starts afresh, so its file must not count against the disk.
    unfinished.unlink(missing_ok=True)
    downloads = [locate(file, checkpoint) for file in model.source_files()]
    # Ollama's copy needs no room of its own: the larger checkpoint is gone by then.
    require_space(model_file.parent, downloads, model.converted_bytes)
    total = sum(download.size for download in downloads)
    print(f"Downloading the publisher's weights from {model.repository} ({gigabytes(total)})")
    for download in downloads:
        fetch(download)
    print(f"Converting to {model.quantisation.name}")
    convert(checkpoint, unfinished, model.quantisation)
    unfinished.replace(model_file)
    shutil.rmtree(checkpoint)
