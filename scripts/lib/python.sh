# shellcheck shell=bash
# Private Python environments. Their programs are run as `python -m NAME`, since a script's
# first line cannot name an interpreter whose path has a space.

# Sets BASE_PYTHON. Debian packages ensurepip, which venv needs, separately.
find_python() {
    for BASE_PYTHON in "$TOOLS/python/bin/python3" python3 python3.{14,13,12,11,10}; do
        "$BASE_PYTHON" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))' \
            >/dev/null 2>&1 && return
    done
    return 1
}

ensure_python() {
    find_python && return
    install_with_conda python 'python=3.12' && find_python && return
    install_with_brew python@3.12 && find_python && return
    install_with_apt python3-venv && find_python && return
    fail "Python 3.10 or later is missing, and no package manager here could install it" \
        "Install it with its venv module, or install micromamba, and run this again."
}

# Takes a name and requirements files, and sets VENV_PYTHON.
ensure_venv() {
    local venv=$TOOLS/$1-venv log=$SETUP_LOGS/install-$1-venv.log
    shift
    VENV_PYTHON=$venv/bin/python
    if [ -x "$VENV_PYTHON" ] && cat "$@" | cmp -s - "$venv/installed.txt"; then return; fi
    ensure_python
    step "Installing Python packages into $venv"
    run create_venv "$venv" "$@" >"$log" 2>&1 ||
        fail_with_log "$log" "could not install the Python packages" \
            "Check the network and pip's settings, and run this again."
}

create_venv() {
    local venv=$1
    shift
    "$BASE_PYTHON" -m venv --clear "$venv" &&
        cat "$@" >"$venv/wanted.txt" &&
        "$venv/bin/python" -m pip install --no-compile --requirement "$venv/wanted.txt" &&
        mv "$venv/wanted.txt" "$venv/installed.txt"
}

ensure_importer_venv() {
    ensure_venv importer "$CHECKOUT/scripts/model_import/requirements.txt"
}
