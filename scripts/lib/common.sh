# shellcheck shell=bash
# Loads the scripts' library. Everything here keeps to bash 3.2, which macOS ships.

CHECKOUT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

source "$CHECKOUT/scripts/lib/messages.sh"
source "$CHECKOUT/scripts/lib/processes.sh"
source "$CHECKOUT/scripts/lib/home.sh"
source "$CHECKOUT/scripts/lib/packages.sh"
source "$CHECKOUT/scripts/lib/rust.sh"
source "$CHECKOUT/scripts/lib/python.sh"
source "$CHECKOUT/scripts/lib/lectern.sh"
