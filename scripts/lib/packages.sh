# shellcheck shell=bash
# Installs programs with whichever package manager is at hand. Each install_with_* function
# returns non-zero if its manager is absent or fails, so that the next can be tried.

has() {
    command -v "$1" >/dev/null 2>&1
}

is_root() {
    [ "$(id -u)" -eq 0 ]
}

as_root() {
    if is_root; then "$@"; else sudo "$@"; fi
}

report_failed_install() {
    tail -n 10 "$1" >&2
    printf 'That did not work. The full output is in %s\n' "$1" >&2
    return 1
}

conda_program() {
    local program
    # `conda` is often only a shell function, which leaves these variables behind.
    for program in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
        if has "$program"; then
            printf '%s\n' "$program"
            return
        fi
    done
    return 1
}

# Takes a name and package specifications. Each package gets a prefix
# of its own, as their libraries can clash, and $TOOLS/NAME appears only once it is complete.
install_with_conda() {
    local name=$1 specification=$2 prefix=$TOOLS/conda/$1
    local log=$SETUP_LOGS/install-$name.log conda
    conda=$(conda_program) || return 1
    step "Installing $name from conda-forge into $prefix"
    rm -rf "$prefix"
    run create_conda_prefix "$conda" "$prefix" "$specification" >"$log" 2>&1 ||
        report_failed_install "$log" || return 1
    ln -sfn "$prefix" "$TOOLS/$name"
}

create_conda_prefix() {
    local packages
    read -ra packages <<<"$3"
    mkdir -p "$(dirname "$2")" &&
        "$1" create --yes --prefix "$2" --override-channels --channel conda-forge "${packages[@]}"
}

can_use_apt() {
    has apt-get || return 1
    is_root && return
    has sudo || return 1
    sudo -n true 2>/dev/null || { [ -t 0 ] && step "apt needs your password" && sudo -v; }
}

# In the foreground, because dpkg must not be killed half-way.
install_with_apt() {
    local log=$SETUP_LOGS/install-$1.log
    can_use_apt || return 1
    step "Installing $1 with apt"
    {
        # One unreachable source fails the update, but need not fail the install.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$1"
    } </dev/null >"$log" 2>&1 || report_failed_install "$log"
}

install_with_brew() {
    local log=$SETUP_LOGS/install-$1.log
    has brew || return 1
    step "Installing $1 with Homebrew"
    run brew install "$1" >"$log" 2>&1 || report_failed_install "$log"
}

# Puts a program on PATH, installing the package of the same name if need be. Takes the name,
# the address of its own instructions, and optionally conda's package, if that has another name.
ensure_program() {
    local name=$1 instructions=$2 specification=${3:-$1}
    if [ ! -x "$TOOLS/$name/bin/$name" ] && ! has "$name"; then
        install_with_conda "$name" "$specification" ||
            install_with_brew "$name" ||
            install_with_apt "$name" ||
            fail "$name is missing, and no package manager here could install it" \
                "Install it ($instructions), or install micromamba, and run this again."
    fi
    if [ -x "$TOOLS/$name/bin/$name" ]; then export PATH="$TOOLS/$name/bin:$PATH"; fi
}

# The same, but Debian's package comes first, since the image and the docs name that build. Takes
# that package, and then the arguments of ensure_program.
ensure_debians_program() {
    local package=$1
    shift
    has "$1" || [ -x "$TOOLS/$1/bin/$1" ] || install_with_apt "$package" || true
    ensure_program "$@"
}
