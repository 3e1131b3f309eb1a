# shellcheck shell=bash
# The folder that the scripts install into.

absolute() {
    case $1 in
        /*) printf '%s\n' "$1" ;;
        *) printf '%s\n' "$PWD/$1" ;;
    esac
}

default_home() {
    printf '%s\n' "${XDG_DATA_HOME:-$HOME/.local/share}/lectern"
}

open_home() {
    LECTERN_HOME=$(absolute "${LECTERN_HOME:-$(default_home)}")
    export LECTERN_HOME
    TOOLS=$LECTERN_HOME/tools
    SETUP_LOGS=$TOOLS/logs
    {
        mkdir -p "$(dirname "$LECTERN_HOME")" &&
            (umask 077 && mkdir -p "$LECTERN_HOME") &&
            mkdir -p "$SETUP_LOGS" &&
            [ -w "$SETUP_LOGS" ]
    } 2>/dev/null ||
        fail "cannot write to $LECTERN_HOME" "Set LECTERN_HOME to a folder of your own."
}

# Tests and checks keep away from the user's data, database and model server.
open_test_home() {
    unset LECTERN_DATABASE_URL LECTERN_ENCODER LECTERN_MODEL LECTERN_MODEL_API LECTERN_MODEL_URL LECTERN_MODELS_FILE
    LECTERN_HOME=${XDG_CACHE_HOME:-$HOME/.cache}/lectern-test
    open_home
}

# Two set-ups in one home would write the same files. The lock is a symlink to the owner's
# process id, because making one is atomic and macOS has no flock.
lock_home() {
    local lock=$TOOLS/setup.lock owner announced=""
    until ln -s "$$" "$lock" 2>/dev/null; do
        if ! owner=$(readlink "$lock"); then
            ln -s "$$" "$lock" || fail "cannot create $lock"
            break
        elif [ "$owner" = "$$" ] || ! is_running "$owner"; then
            rm -f "$lock"
        else
            [ -n "$announced" ] || step "Waiting for another set-up (process $owner holds $lock)"
            announced=yes
            sleep 1
        fi
    done
    at_exit unlock_home
}

unlock_home() {
    if [ "$(readlink "$TOOLS/setup.lock")" = "$$" ]; then rm -f "$TOOLS/setup.lock"; fi
}
