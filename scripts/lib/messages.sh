# shellcheck shell=bash
# What the scripts tell the user.

step() {
    printf '==> %s\n' "$*"
}

# Takes the problem, then any number of lines that give the way out.
fail() {
    printf 'error: %s\n' "$1" >&2
    shift
    if [ $# -gt 0 ]; then printf '  %s\n' "$@" >&2; fi
    exit 1
}

fail_with_log() {
    local log=$1
    shift
    tail -n 25 "$log" >&2
    fail "$@" "The full output is in $log"
}

# Quotes a word so that it can be pasted into a shell.
quoted() {
    printf '%q' "$1"
}
