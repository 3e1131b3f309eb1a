# shellcheck shell=bash
# Loads the set-up library. Everything here keeps to bash 3.2, which macOS ships.

CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# The binary unpacks only the scripts.
if [ -f "$CHECKOUT/Cargo.toml" ]; then SETUP_COMMAND=scripts/setup; else SETUP_COMMAND="lectern setup"; fi

source "$CHECKOUT/scripts/lib/messages.sh"
source "$CHECKOUT/scripts/lib/processes.sh"
source "$CHECKOUT/scripts/lib/home.sh"
source "$CHECKOUT/scripts/lib/packages.sh"
source "$CHECKOUT/scripts/lib/rust.sh"
source "$CHECKOUT/scripts/lib/postgres.sh"
source "$CHECKOUT/scripts/lib/python.sh"
source "$CHECKOUT/scripts/lib/ollama.sh"
source "$CHECKOUT/scripts/lib/model.sh"
