# shellcheck shell=bash
# What building Lectern needs.

require_build_tools() {
    # rustup's folder is not on PATH until the shell after its installation.
    if ! has cargo; then export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"; fi
    has cargo || fail "cargo is missing" "Install Rust (https://rustup.rs) and run this again."

    # Being on PATH is not enough: macOS has a stub that only offers to install the compiler.
    # shellcheck disable=SC2086 # CC may be several words, such as "ccache gcc".
    ${CC:-cc} --version >/dev/null 2>&1 ||
        fail "there is no working C compiler (${CC:-cc}). Install one and run this again:" \
            "Debian, Ubuntu: sudo apt-get install build-essential" \
            "Fedora:         sudo dnf install gcc" \
            "macOS:          xcode-select --install"
}

# A relative CARGO_TARGET_DIR means relative to where the user was. It is always named outright, so that no
# cargo configuration can put the binary elsewhere.
enter_checkout() {
    CARGO_TARGET_DIR=$(absolute "${CARGO_TARGET_DIR:-$CHECKOUT/target}")
    export CARGO_TARGET_DIR
    cd "$CHECKOUT" || exit
}
