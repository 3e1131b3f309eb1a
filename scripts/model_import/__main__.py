"""The command line, which `scripts/convert-model` runs."""

import argparse
import sys
from pathlib import Path

from .catalog import MODELS
from .errors import ModelUnavailableError
from .obtain import obtain


def main() -> int:
    """Convert one model and return the exit status."""
    parser = argparse.ArgumentParser(prog="scripts/convert-model")
    parser.add_argument("name", choices=MODELS)
    parser.add_argument("folder", type=Path, help="where model.gguf is left")
    arguments = parser.parse_args()
    try:
        arguments.folder.mkdir(parents=True, exist_ok=True)
        obtain(MODELS[arguments.name], arguments.folder / "model.gguf")
    except (ModelUnavailableError, OSError) as error:
        print(f"Cannot convert {arguments.name}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
