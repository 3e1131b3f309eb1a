"""The command line. Exits with 3 when this model cannot be had but another might."""

import argparse
import sys
from pathlib import Path

import requests

from .catalog import MODELS
from .errors import ModelUnavailableError
from .obtain import obtain
from .ollama import Ollama

EXIT_MODEL_UNAVAILABLE = 3


def main() -> int:
    """Import one model and return the exit status."""
    parser = argparse.ArgumentParser(prog="model_import")
    parser.add_argument("name", choices=MODELS)
    parser.add_argument("--server", required=True, help="the URL of a running Ollama")
    parser.add_argument("--folder", required=True, type=Path, help="for intermediate files")
    arguments = parser.parse_args()
    model = MODELS[arguments.name]
    server = Ollama(arguments.server)
    try:
        arguments.folder.mkdir(parents=True, exist_ok=True)
        model_file = obtain(model, arguments.folder)
        print("Importing into Ollama and checking that it loads")
        server.create(arguments.name, model_file, model.template)
        server.keep_only_if_loadable(arguments.name)
    except ModelUnavailableError as error:
        print(f"Cannot set up {arguments.name}: {error}", file=sys.stderr)
        return EXIT_MODEL_UNAVAILABLE
    except requests.RequestException as error:
        print(f"Lost the connection to Ollama: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"Cannot write to {arguments.folder}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
